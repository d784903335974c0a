# How many suspects a question asks for. The first pattern that is found counts; with none, it is one.
three: '\b(top|name|your|give \w+|pick) (3|three)\b|\b(3|three) (wolves|suspects|names|people|reads)\b'
two: '\b(top|name|your|give \w+|pick) ?(2|two)\b|\b(2|two|couple of) (wolves|suspects|names|people|reads)\b'
next: '\b(second|2nd|next|else|another|other|besides|apart from|after that|partner)\b|#2'
all: '\b(wolves|suspects|team|pack|list|reads|rank\w*|order)\b'
