# The small words from which an AI seat's lines are put together, in any game.
seat: "{number}号"
named_seat: "{number}号"
numbered_name: "{number}号"
you: 你
me: 我
I: 我
space: ""
and: ，
but: ，
comma: 、
last_comma: 、
semicolon: ；
stop: 。
today: 今天
yesterday: 昨天
day: 第{number}天
