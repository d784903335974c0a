# Patterns for hearing humans.
question: \?|^\s*(why|what|how|explain)\b|\bexplain\b
idle: \b(if|unless|voted|said|says|thinks)\b
denial: \b(not|no|never|dont|isnt|wont|doubt(?= it))\b|n't\b
vote: \b(vote|voting|kick|eliminate|exile|boot)\b|\b(has|needs|got) to go\b|\bget \S+ out\b
misfit: (n't|\bnot|\bdoesnt|\bdidnt) (fit|match|make sense|add up)|\bno sense\b
suspect: \b(sus|suss|suspicious|suspect|undercover|spy|impost[eo]r|blank|odd|weird|strange|off|vague|fishy|lying|bluffing|it'?s|it is)\b(?! (fine|ok|okay|good|safe))
trust: \b(trust|believe|fine|safe|clear|cleared|innocent|civilian|legit|good|same word|fits|ok|okay)\b
# What follows the name of whoever is spoken to, and a word that opens a clause without a comma.
address: (?:why|what|how|you|your|explain)\b
new_clause: \bbut\b
teasing: \b(too|so|way|bit|kinda|very|super|pretty) (obvious|specific|easy)\b|\b(gave|gives?|giving) (it|the word) away\b
