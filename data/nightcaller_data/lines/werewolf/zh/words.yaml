words:
  seat: "{number}号"
  named_seat: "{number}号"
  space: ""
  and: ，
  but: ，
  stop: 。
  today: 今天
  yesterday: 昨天
  day: 第{number}天
# A role by itself, then as it is claimed.
roles:
  villager: [平民, 平民]
  seer: [预言家, 预言家]
  witch: [女巫, 女巫]
  hunter: [猎人, 猎人]
  guard: [守卫, 守卫]
  idiot: [白痴, 白痴]
  knight: [骑士, 骑士]
  werewolf: [狼人, 狼人]
  wolf_king: [狼王, 狼王]
  white_wolf_king: [白狼王, 白狼王]
# Grounds in plain words, for a model that speaks as 你.
descriptions:
  checked_wolf: "{o}给{t}发了查杀"
  rival_claim: "{t}和你对跳{role}"
  called_me_wolf: "{t}给你发了查杀，你不认"
  counterclaim_of: "{t}和{o}对跳{role}"
  changed_claim: "{t}前后报了两个身份"
  changed_check: "{t}对{o}报过两种结果"
  too_many_checks: "{t}报的验人比夜数还多"
  wrong_check: "{t}给{o}的结果已被证明是错的"
  voted_cleared: "{t}给{o}发过金水，{day}却投了{o}"
  broken_call: "{t}{day}号召投{o}，自己却投了别人"
  voted_good: "{t}{day}投了{o}，而{o}已被证明是好人"
  pushed_exile: "{t}{day}最先号召放逐{o}"
  voted_friend: "{t}{day}投了你认可的{o}"
  voted_me: "{t}{day}投了你"
  backed_foe: "{t}支持过你不信任的{o}"
  elected_foe: "{t}把警徽票给了你不信任的{o}"
  cleared_by_foe: "{t}的金水来自你不信任的{o}"
  voted_with_foe: "{t}{day}和{o}票型一致"
  rival_died: "和{t}对跳的{o}死在夜里"
  accuser_died: "{o}踩过{t}，当晚就死了"
  accused_friend: "{t}踩过你认可的{o}"
  accused_me: "{t}踩过你"
  abstained: "{t}{day}弃票"
  quiet: "{t}今天还没发言"
  no_stance: "{t}发过言，但一直没表态"
  crowd: "{o}也号召投{t}"
  unvouched: "没有人报过{t}的查验"
  hunch: "你对{t}只有直觉，没有证据"
  checked_good: "{o}给{t}发了金水"
  saved: "{o}自称救过{t}"
  shown_good: "{t}已被证明是好人"
  uncontested: "只有{t}跳{role}"
  cleared_me: "{t}给你发了金水"
  check_proved: "{t}给{o}的结果已被证实"
  voted_wolf: "{t}{day}投了你不信任的{o}"
  foe_attacked: "你不信任的{o}踩过{t}"
  claimed_first: "{t}比{o}先起跳"
  better_story: "你觉得{t}比{o}可信，但没有证据"
  agrees: "{t}和你一样怀疑{o}"
  voted_alike: "{t}{day}和你票型一致"
  good_hunch: "你对{t}只有好印象，没有证据"
  my_check: "你报过对{t}的查验"
  followed: "你当时跟着{o}投了{t}"
  past_hunch: "你当时投{t}只是凭感觉"
  me_cleared: "{o}给你发过金水"
  me_voted_wolf: "你{day}投了{o}，而{o}已被证明是狼"
  threat_claim: "{t}跳了{role}"
  threat_sheriff: "{t}是警长"
  threat_cleared: "{t}有金水，白天很难推出去"
  accused: "{o}怀疑你，你要为自己辩解"
  why_voted: "有人问你为什么投了{t}"
  why_abstained: "有人问起你的票，而你弃票了"
  mourning: "{o}昨晚死了"
  peaceful: "昨晚是平安夜"
  open_dispute: "{o}和{t}对跳"
  no_checks: "还没有人报过查验"
