words: [bear tamer]
on_board: ['(?<!can.t )(?<!cant )(?<!cannot )(?<!to )bear(?! (?:with|in mind|it|that|this|tamer)\b)', '🐻']
in_talk: ['(?<=the )bear']
in_boards: [bear]
spoken: bear
claimed: the bear
for_model: The table hears a growl at dawn if one of your two nearest living neighbours looks a wolf.
explained: The bear growls at dawn if the nearest living player on either side of him is a wolf. A dead bear is silent.
