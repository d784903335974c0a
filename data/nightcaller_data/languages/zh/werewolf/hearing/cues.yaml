# The default language's cues.yaml explains the keys that have no comment here.
role_before: |
  我是?|跳
predicate: |
  [ ]?(?:[是的和]|查杀|金水|必须)
object_of: |
  [投票出给跟和]|怀疑|觉得
asking: |
  为什么|为啥
of_all: |
  [都全俩均]
# The space that sets "3号 小明" off from the rest of its sentence ends no clause.
clause_goes_on: |
  [ ](?![我你])[\u3400-\u9fff]

he_or_she: |
  (?<![a-z])ta(?![a-z])|(?<!其)[他她](?![们俩人])|这人|此人|这货
second_person: |
  [你您](?![们俩])
new_subject: |
  [我投出]
# Before a seat it adds nothing: 你3号.
idle_pronoun: |
  [你他她]
# The seat after it is spoken to.
addressing: |
  对话

moderator: |
  法官|主持人?|上帝|系统|裁判
quoted_i: |
  我
quoted_you: |
  你
question_ending: |
  吗|(?<![什那这怎多])么|对吧|是吧|对不对|是不是|咋办|怎么办|啥意思|什么意思
short_question_ending: |
  (?:干嘛|干啥|干吗|干什么)[啊呀]?
after_tag_question: |
  (?<=好吗)|(?<=行吗)|(?<=好不好)|(?<=行不行)|(?<=懂吗)|(?<=懂)

# Experts speak of themselves by number: "2号是村民".
own_seat:
  '我是{own}(?=[\ue100-\ue1ff])': 我是
  我?{own}: 我
name_trials: ["我是{name}"]
