# How a clue in a player's own words is read. scripts/fit_clue_reader.py writes the weights.
# `vectors` says whether WordLlama's vectors cover the language.
vectors: false
weights:
  characters: 2.08
  terms: 1.18
  kin: 0.03
nonsense:
  always: -8.18
  substance: -0.13
  length: 5.23
  link_to_word: -2.44
  link_nearby: -2.13
  link_anywhere: -0.14
