# How a clue in a player's own words is read. scripts/fit_clue_reader.py writes the weights.
# `vectors` says whether WordLlama's vectors cover the language.
vectors: true
weights:
  terms: 1.24
  synonyms: 1.76
  kin: -0.11
  gist: 4.38
nonsense:
  always: -1.5
  substance: 5.86
  length: -9.91
  link_to_word: -2.15
  link_nearby: -1.86
  link_anywhere: 1.48
