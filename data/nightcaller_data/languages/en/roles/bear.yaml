words: [bear tamer]
on_board: ['(?<!can.t )(?<!cant )(?<!cannot )(?<!to )bear(?! (?:with|in mind|it|that|this|tamer)\b)', '🐻']
in_talk: ['(?:(?<=the )|(?<=real )|(?<=claim ))bear']
in_boards: [bear]
spoken: bear
claimed: the bear
for_model: The table hears a growl at dawn if one of your two nearest living neighbours looks a wolf.
explained: The bear growls at dawn if the nearest living player on either side of him is a wolf. A dead bear is silent.
questions:
- about: \b(dead|dies|died|killed)\b
  answer: A dead bear is silent, and the night's dead are skipped when his neighbours are counted.
- about: \b(hidden|lycan|miller|minion)\b
  answer: 'The bear goes by looks: he growls at a lycan, but not at a hidden wolf or a minion.'
