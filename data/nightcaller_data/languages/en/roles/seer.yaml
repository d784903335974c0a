words: [seer, cop, prophet, oracle, fortune teller, detective, yyj, 🔮]
well_known: true
also_means: [psychic]
spoken: seer
claimed: the seer
for_model: You check one seat each night. Your results help only once you report them.
explained: The seer checks one other player each night and learns whether they're a wolf. Anyone can claim seer, though, so wolves often do.
questions:
- about: \b(exact|which role|what role|their role|the role|roles)\b
  answer: The seer only learns wolf or good, never the exact role.
- about: self\b|\bdead\b|\bhow (many|often)\b
  answer: The seer checks one player a night, who has to be alive and someone else.
- about: \b(lie|fake|two|2|both|wrong)\b
  answer: Anyone can claim seer and make up results, and wolves often do. Only the real one gets checks.
