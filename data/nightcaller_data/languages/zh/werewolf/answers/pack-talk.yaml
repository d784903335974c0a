# What a wolf tells a partner who asks.

# The attack, and why.
pack_victim: |
  我想刀{t}。
  要我说就刀{t}。
  blunt: 刀{t}。
  joker: 今晚的夜宵就{t}了。
  timid: 要不刀{t}？
pack_rather: |
  我更想刀{t}，不过你点谁我跟谁。
pack_attacked: |
  今晚刀的是{t}。
pack_no_victim: |
  照现在这样是空刀。
pack_why_yours: |
  你定的，我跟你。
pack_why_claimed: |
  {t}跳了{role}，我看是真的。
  {t}认了{role}，留着是祸害。
pack_why_power: |
  我抿{t}是{role}。
pack_why_seeker: |
  {t}像是想被推出去，那样咱们就输了。
pack_why_blind: |
  首夜没信息，盲刀的。
  没什么理由，第一晚全靠蒙。
pack_why_sheriff: |
  {t}拿着警徽。
pack_why_trusted: |
  {t}身份太好，白天推不动。
pack_why_count: |
  没抿出身份，不过剩下的人里，{t}倒了好人最亏。
pack_made_up: |
  那都是我编的，怎么对咱们有利怎么报。

# The day.
pack_lie_low: |
  没安排人悍跳，都装好人就行。
  其余的就装平民。
pack_story_stands: |
  {role}的戏接着演。
pack_i_claim: |
  我来跳{role}，你装好人就行。
pack_you_claim: |
  你跳{role}，我不跳。
pack_partner_claims: |
  {t}跳{role}，咱俩装好人。
pack_vote_too_early: |
  还早，先听发言。你要有目标就报号，我跟票。
pack_no_vote_planned: |
  我还没想好投谁，你报个号。
pack_my_vote: |
  我打算投{t}。
  我的票准备挂{t}。
pack_why_agreed: |
  不是你让我这么投的嘛。
pack_why_story: |
  我给{t}发了查杀，戏得做全。
pack_why_sold: |
  场上风向已经不对了，硬保我也得搭进去。
  对不住，眼看保不住了，倒钩至少能藏住一个。
pack_why_distance: |
  做个身份而已，免得被人看出咱们是一伙的。
pack_why_win: |
  再推一个好人咱们基本就赢了。
pack_why_cover: |
  好人也会这么投，不暴露我。
  这票说得通，又不伤咱们自己人。
pack_can_stop: |
  你要我保你就说一声。
pack_never_did: |
  我没踩过{t}啊。
  不是我，我没打过{t}，也没投过。
pack_only_cover: |
  台面上的话都是演给好人看的。
pack_same_side: |
  别急，咱们是一伙的。你说怎么打。
  自己人，你要我怎么配合？
pack_settled: |
  好，就这么定。
  那就这么打。
pack_what_instead: |
  行，那你想怎么打？
  那你说，我听你的。
pack_claim_off: |
  行，那就当你不跳了。
pack_greet: |
  队友好。
  来了，这局咱们好好配合。
  joker: 嗷呜，小点声。
  timid: 你好，希望我别露馅。

# Who is who.
pack_members: |
  狼队现在是{seats}。
  咱们的人：{seats}。
pack_my_role: |
  我底牌是{role}啊。
pack_not_in_game: |
  这局没有{role}。
pack_holder_unknown: |
  还没抿出{role}是谁。
  {role}藏得挺好，看不出来。
pack_holder_claimed: |
  {t}吧，跳了{role}，又不是咱们的人。
pack_holder_guess: |
  我看{t}是{role}。
pack_holder_dead: |
  {role}应该是{t}，已经出局了。
pack_was_dead: |
  {o}已经出局了，不用管。
pack_no_read: |
  还没人发言，看不出什么。
pack_wolf_in_trouble: |
  场上已经盯上{t}了，有点危险。
pack_pushable: |
  场上在怀疑{t}，可以拿来扛推。
pack_table_trusts: |
  {t}现在在场上身份挺好。
pack_table_unsure: |
  场上对{t}还没定论。
pack_threat: |
  对咱们威胁最大的是{t}。
pack_go_ahead: |
  行，你看着来，能赢就行。
  可以，你放手打。
pack_your_say: |
  你想换个打法就说。
  你有别的想法也行。
pack_not_sure: |
  这个我也说不好。刀谁、谁跳、票谁，这些你尽管问。
  不好说。你有想法就讲，我配合。
pack_holder_too_early: |
  还没人发言，抿不出{role}。白天看谁像有信息的。
  现在谁都可能是{role}，等白天聊一轮再抿。
pack_side_open: |
  我看场上风向站边，要我给{t}冲锋就说一声。

# Advice.
pack_no_faker: |
  咱们没人悍跳，不用编信息。
pack_check_mine: |
  发金水还是查杀，我到发言的时候看情况定。你想查杀谁就报号。
pack_check_theirs: |
  {t}到发言的时候看情况定。你想查杀谁就报号。
pack_check_yours: |
  你来悍跳，每晚都得报一个验人。给好人发金水能拉票，发查杀就是硬刚。
pack_found_as_faker: |
  咬死你才是真的，对面是悍跳。报过的验人千万别改。
pack_found_with_faker: |
  就说自己是平民，查杀是假的，然后站边{t}。两边对跳，好人也分不清。
pack_found_alone: |
  先认平民，说他是乱发的。实在要被推了就拍个神，把真的逼出来。
pack_keep_claim: |
  报过什么就咬死什么，改口最容易露馅。
pack_be_villager: |
  装平民就行：点一个怀疑的，给个理由，说投谁就投谁。别太用力保队友。
pack_no_election: |
  这局没有警长。
pack_election_over: |
  警长竞选已经结束了。
pack_do_stand: |
  上，悍跳不抢警徽太假了。
pack_stay_down: |
  我建议你待在警下，上警就没票了，你那一票还能上给{t}。
pack_may_stand: |
  都行。上警多一次发言，警下多一张票。
pack_bait_is_risky: |
  自刀是能骗药，可女巫不救咱们就白少一狼。我不太想赌，你真要刀就报号，我跟。
pack_bait_is_useless: |
  估计没解药可骗了，自刀就是白送。
pack_heads: |
  现在咱们{wolves}个，对面{others}个。
pack_hunt_powers: |
  我算着还剩{powers}神{villagers}民，屠哪边都赢，我倾向屠神。
pack_hunt_villagers: |
  我算着还剩{powers}神{villagers}民，屠民更快。
pack_ahead: |
  咱们赢面不小。
pack_level: |
  现在五五开。
pack_behind: |
  咱们有点劣势，得让好人推错人。
pack_no_night_yet: |
  今晚什么结果，得天亮才知道。
pack_attacked_nobody: |
  咱们空刀了。
pack_got: |
  咱们刀的{t}，刀中了。
pack_missed: |
  咱们刀的是{t}，看来被人保下来了。
pack_not_ours: |
  {t}不是咱们动的手。
pack_no_potions: |
  这局没有药。
pack_antidote_left: |
  咱们的刀还没被救过，解药应该还在。
pack_antidote_gone: |
  咱们有一刀没刀死，解药已经没了。
pack_antidote_unsure: |
  咱们有一刀没刀死，可能是解药，也可能是守中了。
pack_poison_left: |
  毒还没见着，别聊得太像狼。
pack_poison_gone: |
  死过一个不是咱们刀的，毒多半用掉了。
