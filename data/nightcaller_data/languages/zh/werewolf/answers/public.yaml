# Facts and rules of Werewolf. A rule's answer is each of its slots whose conditions hold, in this order.
fate_night: "{s}第{number}晚倒牌"
fate_shot: "{s}{day}被枪带走"
fate_explode: "{s}{day}自爆"
fate_blast: "{s}{day}被自爆带走"
fate_duel: "{s}{day}在决斗中出局"
last_night: 昨晚
on_night: 第{number}晚
night_untold: |
  [那晚的死讯还没公布|夜里的情况还没报呢]。
night_peaceful: |
  {night}[是平安夜|平安夜，没人倒牌]。
night_deaths: |
  {night}[倒牌的是|走的是]{s}。
causes_untold: 死因是不公布的。
plainly: "{deeds}。"
cause_healed: |
  [多半是|大概率是]狼刀了人，{role}救了，不过法官不会公布。
  平安夜[一般就是|基本是]{role}开了解药。
cause_missed: |
  [要么刀口被保住了，要么狼空刀|可能没刀成，也可能是空刀]，法官不会说。
cause_attacked: |
  只倒了一个，{t}[多半是|大概率是]被狼刀的，死因不公布。
cause_poisoned: |
  不止倒一个，[多半是|应该是]一刀一毒。谁吃的毒，只有{role}知道。
cause_claimed: |
  [死因不公布，就看这话信不信了|目前只有这个说法]。
potions_none: 这个板子没有药。
potions_unknown: |
  [这只有{role}自己知道|这得{role}自己说]，还没人报过用药。
potions_heal_likely: 有过平安夜，解药多半没了。
potions_poison_likely: 出过双死，毒药估计用了。
potions_save_told: |
  是真的话解药就没了，[毒还没人报过|毒药没听说用]。
potions_poison_told: |
  是真的话毒就没了，[解药还没人报过|解药没听说用]。
potions_both_told: 是真的话，两瓶药都没了。
stakes_now: |
  [有可能直接输|很可能就没了]，场上最多还有{count}狼，这票错不起。
stakes_by_dawn: |
  不会当场输，但场上最多还有{count}狼，出错再挨一刀[就可能结束了|可能就没了]。
stakes_safe: |
  [不会，还能错一次|错一轮还输不了]，算上今晚一刀也够。
stakes_sides: |
  按人数还能错一次，不过这局屠边，神或者民走光就直接输。
claimed: "{s}跳了{role}"
claims: |
  [目前|到现在，|报过身份的：]{deeds}。
no_claim_from: |
  {t}[还没报过身份|没跳过身份]。
no_claim_of: |
  [还没人跳{role}|目前没人认{role}]。
no_claims: |
  [还没人跳身份|目前没人报身份]。
found_werewolf: "{t}查杀"
found_good: "{t}金水"
reported: "{s}报了{deeds}"
checks: |
  [目前的查验|报出来的验人]：{deeds}。
no_check_of: |
  [还没人报过{t}的查验|{t}身上还没有查验]。
no_checks_yet: |
  [还没人报查验|目前没有验人信息]。
told_save: "{s}说救了{t}"
told_poison: "{s}说毒了{t}"
told_guard: "{s}说守了{t}"
wolves_all: |
  [一共{count}狼|开局{count}狼]，现在还没人出局。
wolves_known: |
  开局{total}狼，按场上的信息算，[现在就剩{count}个|肯定还有{count}个]。
wolves_between: |
  [没人能确定|这个说不准]，出局的不是都翻牌。开局{total}狼，现在最少{fewest}个，最多{most}个。
  开局{total}狼，现在在{fewest}到{most}个之间，有的牌没翻，没法确定。
sheriff_is: |
  [现在警长是{t}|警徽在{t}手上]。
badge_gone: |
  [警徽已经没了|警徽流失了]，这局不会再有警长。
sheriff_candidates: |
  还没选出来，警上还有{seats}。
no_sheriff_yet: 警长还没选呢。

rule_victory: 狼全部出局，好人就赢。
rule_victory victory=parity: 狼的人数追平其他人，狼就赢。
rule_victory victory=sides: 这局是屠边，平民全死或者神全死狼就赢，狼比其他人多也算赢。
rule_victory victory=all: 这局是屠城，狼要杀光所有好人才赢。
rule_voting sheriff=on: 警长算1.5票。
rule_sheriff sheriff=off: |
  [这局没有警长|这局不选警长]，每人都是一票。
rule_sheriff sheriff=on: |
  警长第一天由警下的人投票选出，算1.5票，出局时可以移交警徽，也可以撕掉。
rule_sheriff sheriff=on discussion=turns: 警长还决定发言顺序，自己最后归票。
rule_night: |
  晚上狼人商量刀人，有技能的各自行动，都是私下的。每个人都会收到提示，照着选就行。天亮只报谁死了，不报死因。
rule_night mercy=on: 这局首夜AI不会杀真人玩家。
rule_explode explode=off: 这局没开自爆，普通狼不能自爆。
rule_explode explode=on: 狼可以在发言阶段从“我的座位”自爆，亮身份出局，当天不投票直接入夜。
rule_explode explode=on sheriff=on badge_explosions=1: 竞选时自爆一次就吞警徽。
rule_explode explode=on sheriff=on badge_explosions=2: 竞选时自爆，竞选推迟一天，双爆吞警徽。
rule_last_words last_words=on: 被投出局的、自爆的和首夜死的有遗言，之后夜里死的没有。
rule_last_words last_words=off: 这局没有遗言。
rule_reveal reveal=on: 这局是明牌，出局就翻身份。
rule_reveal reveal=off: 这局是暗牌，出局不翻身份，结束了才全部公布。
rule_clues: 狼人杀不用描述词，靠听发言、看票型找狼。
rule_help asker=in room=table: 我们中间藏着狼，好人要把狼投出去。你的身份在“我的座位”里看。
rule_help asker=in room=team: 咱们是狼队，晚上商量好刀谁，各自在提示里选他，白天装好人就行。
rule_help stage=talk room=table: 现在是自由讨论，说说你怀疑谁，也可以随便问人，聊够了点“可以投票了”。
rule_help stage=turn room=table: 现在轮流发言，轮到你就说说信谁、怀疑谁，说完点“过”。
rule_help stage=candidacy: 现在选要不要上警，不上也没关系。
rule_help stage=sheriff: 现在警下的人投警长，投你最信的那个。
rule_help stage=night room=table: 现在是晚上，照私信里的提示选就行。
game_is_open: |
  还没定，两边都有机会。
  胜负还不好说。
own_attack: |
  可以，狼能自刀骗解药，不过风险大，所以银水还是偏好。
