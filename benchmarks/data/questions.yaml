# Model-written lines that a player puts to AI seats. {to} is the seat spoken to, and {other} any other.
en:
  to_a_seat:
    - "{to}, who do you suspect?"
    - "{to} who do you trust"
    - "{to}, who are you voting for?"
    - "{to} why are you voting like that?"
    - "{to}, what do you think of {other}?"
    - "{to} why do you suspect {other}?"
    - "{to}, why do you trust {other}?"
    - "{to} which seer do you believe?"
    - "{to}, what's your role?"
    - "{to} are you a wolf?"
    - "{to}, what did you do last night?"
    - "{to} defend yourself"
    - "{to}, what would change your mind?"
    - "{to} you're a wolf, you've been too quiet"
    - "{to}, vote {other} with me"
    - "{to} I'll vote with you today if you back me tomorrow, deal?"
    - "{to}, how many wolves are left?"
    - "{to} what happens on a tie?"
    - "hey {to}, how's it going"
  to_the_table:
    - witch, who did you save last night?
    - who do you all suspect?
    - who died last night?
    - anyone there?
zh:
  to_a_seat:
    - "{to}你怀疑谁？"
    - "{to}你觉得谁是好人"
    - "{to}你今天投谁？"
    - "{to}你为什么这么投？"
    - "{to}你怎么看{other}？"
    - "{to}你为什么怀疑{other}？"
    - "{to}你为什么信{other}？"
    - "{to}你站哪个预言家？"
    - "{to}你什么身份？"
    - "{to}你是不是狼？"
    - "{to}你昨晚干了什么？"
    - "{to}你表个水吧"
    - "{to}怎样你才肯改票？"
    - "{to}你就是狼，一直在划水"
    - "{to}跟我一起投{other}吧"
    - "{to}今天我跟你票，明天你保我，行不行？"
    - "{to}场上还有几只狼？"
    - "{to}平票了怎么办？"
    - "{to}你好呀"
  to_the_table:
    - 女巫，你昨晚救了谁？
    - 大家都怀疑谁？
    - 昨晚谁死了？
    - 有人在吗？
