words: [hunter, huntsman]
spoken: hunter
claimed: the hunter
for_model: You may shoot as you die, unless poisoned.
