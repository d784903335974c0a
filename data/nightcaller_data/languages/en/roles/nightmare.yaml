in_talk: ['(?<!a )nightmare']
in_boards: [nightmare, nightmare wolf]
spoken: nightmare
claimed: the nightmare
for_model: You are a wolf who blocks one seat's power each night. Blocking a wolf cancels the attack.
