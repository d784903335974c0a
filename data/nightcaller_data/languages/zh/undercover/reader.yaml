# How a clue in a player's own words is read. scripts/fit_clue_reader.py writes the weights.
# `vectors` says whether WordLlama's vectors cover the language.
vectors: false
weights:
  characters: 1.93
  terms: 1.13
  kin: 0.01
nonsense:
  always: -8.83
  substance: 0.21
  length: 3.86
  link_to_word: -2.56
  link_nearby: -1.92
  link_anywhere: 0.94
