# How a clue in a player's own words is read. scripts/fit_clue_reader.py writes the weights.
# `vectors` says whether WordLlama's vectors cover the language.
vectors: true
weights:
  terms: 1.19
  synonyms: 1.62
  kin: 0.18
  gist: 5.71
nonsense:
  always: -2.87
  substance: 4.44
  length: -8.75
  link_to_word: -2.32
  link_nearby: -1.82
  link_anywhere: 3.06
