# Tells the headers, titles and totals of a word list from its pairs. Each line is a regular expression.
# A column's name is read in lower case, without spaces or punctuation.

# The parts of a label, such as `spy_word`, `fake word` or `column 2`.
side: |
  civilians?|citizens?|villagers?|undercovers?|spy|spies
  impost[eo]rs?|majority|minority|decoy|first|second|other
kind: |
  common|normal|regular|main|real|fake|odd|similar|secret
word: |
  words?|terms?
number: |
  one|two
column: |
  col|column|wort|mot|palabra|palavra
# What may stand between a side and the word for "word", in either order.
before_word: |
  s
after_word: |
  for|of
# A plain name with a number after it.
numbered: |
  field|item|option|card|pair|team|group|side|player
# A column's name only beside another.
companion: |
  pair|partner|match
# What makes `word_count` no column of words.
statistic: |
  count|length|type|class|id|number|category|difficulty
title: |
  \bword ?(?:list|pairs|pack)\b|\bwho is the (?:undercover|spy)\b|\b(?:party|game|undercover) words\b
  \A(?:title|author|exported|generated|created|updated)(?: by| on| at|:)
# A total: the word before its number, and the word after.
total: |
  total|count
total_unit: |
  pairs?|rows?
