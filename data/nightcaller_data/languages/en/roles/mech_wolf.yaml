words: [mecha wolf, robot wolf, mechwolf, mech werewolf]
on_board: ['mecha?(?! (?:wol|were))']
in_boards: [mech, mech wolves, mechanical wolves]
spoken: mechanical wolf
claimed: the mechanical wolf
for_model: You are a wolf outside the pack. You learn one seat's role on the first night, look like it, and may borrow its power.
explained: The mechanical wolf doesn't know the pack. On the first night he learns someone's role, and after that he looks like it and can use its check, guard, poison or shot.
questions:
- about: \b(check\w*|show\w*|seen|sees?|looks?|appears?)\b|inspect
  answer: The mechanical wolf shows as the role that he has learnt, from the night that he learns it.
