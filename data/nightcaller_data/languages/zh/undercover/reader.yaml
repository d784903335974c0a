# How a clue in a player's own words is read. scripts/fit_clue_reader.py writes the weights.
# `vectors` says whether WordLlama's vectors cover the language.
vectors: false
weights:
  characters: 2.15
  terms: 1.16
  kin: 0.02
nonsense:
  always: -8.48
  substance: -0.19
  length: 5.74
  link_to_word: -2.83
  link_nearby: -1.79
  link_anywhere: -0.39
