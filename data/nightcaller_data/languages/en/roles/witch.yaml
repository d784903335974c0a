words: [witch, wich, wtich]
well_known: true
spoken: witch
claimed: the witch
for_model: You have one antidote and one poison.
explained:
  self_save=first_night: The witch has one antidote and one poison, uses at most one a night, and sees the victim while she has the antidote. In this game the witch can heal herself on the first night only.
  self_save=always: The witch has one antidote and one poison, uses at most one a night, and sees the victim while she has the antidote. In this game the witch can heal herself on any night.
  self_save=never: The witch has one antidote and one poison, uses at most one a night, and sees the victim while she has the antidote. In this game the witch can't heal herself.
questions:
- about: self\b
  answer:
    self_save=first_night: In this game the witch can heal herself on the first night only.
    self_save=always: In this game the witch can heal herself on any night.
    self_save=never: In this game the witch can't heal herself.
- about: \b(both|same night|two potions|twice|how many)\b
  answer: The witch has one antidote and one poison for the whole game, and can use only one of them a night.
- about: \b(know|see|told|learn)s?\b
  answer: The witch is told who was attacked as long as she still has the antidote. After that she isn't.
