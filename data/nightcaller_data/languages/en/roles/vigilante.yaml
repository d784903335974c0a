words: [vig, vigi]
spoken: vigilante
claimed: the vigilante
for_model: You may shoot one seat each night. If it is a village seat, you die too.
explained: The vigilante can shoot someone each night. If he hits a good player, he dies too.
questions:
- about: \b(have to|must|every night|how (many|often))\b
  answer: The vigilante may shoot every night, and never has to.
- about: \b(jester|tanner|killer|sk|piper)\b
  answer: The vigilante dies only for hitting a village player or the minion. A third side is fair game.
