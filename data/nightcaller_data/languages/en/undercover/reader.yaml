# How a clue in a player's own words is read. scripts/fit_clue_reader.py writes the weights.
# `vectors` says whether WordLlama's vectors cover the language.
vectors: true
weights:
  terms: 1.16
  synonyms: 1.7
  kin: -0.01
  gist: 5.59
nonsense:
  always: -0.99
  substance: 4.47
  length: -9.13
  link_to_word: -2.12
  link_nearby: -1.69
  link_anywhere: 2.08
