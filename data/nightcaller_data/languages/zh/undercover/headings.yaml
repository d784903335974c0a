# The default language's headings.yaml explains the keys that have no comment here.
side: |
  平民|好人|[卧臥]底|[间間][谍諜]|多[数數]派?|少[数數]派?|pingmin|wodi
kind: |
  正常|普通|相似|相近|近[义義]|干[扰擾]
word: |
  [词詞][语語汇彙条條]?|[单單][词詞]
number: |
  [12ab一二]
column: |
  列|単語
before_word: |
  的|玩家
# A label that is not made of those parts.
label: |
  第[一二12](?:[个個]?[词詞][语語]?|列)
companion: |
  .+[词詞][语語]?
title: |
  \d{4}年\d|[谁誰]是[卧臥]底|[词詞](?:[库庫表]|[语語]表)
total: |
  [合总總共小][计計数數]|共
total_unit: |
  [组組对對条條]
