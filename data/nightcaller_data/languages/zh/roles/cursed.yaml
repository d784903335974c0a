words: [诅咒者]
explained: 被诅咒者是平民，被狼刀中不会死，而是变成狼。
