# Moods that punctuation shows, in any language. The words that they lean on are pieces from each cues.yaml.

# Somebody else's words, set out as theirs. Read before punctuation is simplified.
quotation:
  match: |
    "[^"\n]{0,200}"|“[^”\n]{0,200}”|「[^」\n]{0,200}」|~~[^~\n]{0,200}~~
    (?m:^>[^\n]{0,2000})
    (?m:^)\W{0,3}<moderator>( ?(:|\]|】))[^\n]{0,2000}
    (?m:^)[\[【]?<named>[\]】]? ?: ?<quoted_i>(?![a-z])(?![^\n]{0,40}<quoted_you>)[^\n]{0,2000}

# A clause that ends as a question and holds none of a language's openers is a question from its start.
bare_question:
  match: |
    <start><char>{1,80}((?=\?)|<question_ending><end>)
    <start>[^,.?]{1,12}<short_question_ending><end>
  unless_after: |
    <after_tag_question>
