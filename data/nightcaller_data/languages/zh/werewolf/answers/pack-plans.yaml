# A wolf's answers to a partner's plans.

# Yes. {t} is the seat that the plan is about, and {o} another.
pack_yes: |
  [好|行|可以]。
  [收到|没问题|听你的]。
  blunt: 成。
  warm: 好呀。
  joker: 够坏，我喜欢。
  timid: 嗯，好的。
  analyst: 有道理。
pack_noted: |
  [收到|知道了|明白]。
  行，我心里有数了。
pack_attack: |
  今晚[就|咱们]刀{t}。
  那就{t}，我跟你的刀。
pack_attack_own: |
  今晚自刀{t}，有点险，骗到药就赚了。
pack_attack_next: |
  下一刀给{t}。
  下个晚上刀{t}。
pack_attack_pick_too: |
  我已经点过了，你直接点{t}，重选的时候我跟你。
pack_spare: |
  不刀{t}。
  {t}先留着，我不动。
pack_spare_instead: |
  不刀{t}，那我刀{o}。
  {t}留着，换{o}。
pack_spare_pick_another: |
  不过刀已经点在{t}身上了，你得点个别人，比如{o}，重选的时候我跟你。
pack_spare_too_late: |
  可今晚来不及了，刀已经落在{t}身上。之后我不会再动{t}。
pack_own_claim: |
  你跳{role}，我不跳。
  {role}交给你，我不起跳。
  那{role}你来，我不抢。
pack_own_claim_second: |
  不过我已经跳了{role}。你一跳，我就退水认民。
pack_claim: |
  我来跳{role}。
  {role}我来跳，你配合一下。
pack_claim_stands: |
  我已经跳了{role}，会一直跳到底。
pack_no_claim: |
  我不跳{role}。
  {role}我就不跳了。
pack_no_claim_at_all: |
  我不跳神。
  我不起跳，就装平民。
pack_hide: |
  我低调点，装个平民。
  我潜着，不跳神。
pack_back: |
  我给{t}冲锋。
  白天我站{t}这边。
  我保{t}。
pack_back_after_all: |
  我不踩你了，接下来站你这边。
pack_sell: |
  我打倒钩，踩{t}，票也挂上去。
  那我卖{t}了，票也会投，别怪我。
pack_vote: |
  今天我投{t}。
  我的票挂{t}。
pack_vote_and_report: |
  我给{t}发查杀，票也挂过去。
pack_vote_with_report: |
  让{o}发查杀，我跟着投{t}。
pack_vote_tomorrow: |
  下一轮投票我投{t}。
  白天我的票挂{t}。
pack_no_vote: |
  我不投{t}。
  票不会挂{t}。
pack_explode: |
  能爆我就爆，后面靠你了。
  我自爆，你稳住。
pack_no_explode: |
  我不爆。
  不自爆，我扛着。

# No, with the reason and what it does instead.
pack_partner_cannot: |
  {t}那边不行，跟之前报的对不上。
pack_is_dead: |
  {o}已经出局了，我先照原样打。你是不是说别人？
  {o}都死了，换个人吧，不然我照旧。
pack_nobody_else: |
  没别人能刀了，只能是{t}。
pack_attack_too_late: |
  来不及了，今晚已经定了刀{o}。下一晚你再提。
pack_mercy: |
  首夜不刀真人，这是房规。我刀{o}。
pack_no_such_role: |
  这局没有{role}，跳了没人信。换个身份吧，不然我照旧。
pack_no_seer: |
  跳什么？这局没人能验人。你说个身份，不然我照旧。
pack_has_claimed: |
  不行，我已经认了{role}，改口就是送，我只能咬死。
pack_claim_taken: |
  咱们已经有人跳{role}了，再跳就是狼咬狼，我不跳。
pack_role_shown: |
  真{role}都翻牌了，跳了没人信，我还是装平民。
pack_found_wolf: |
  不行，我已经给{t}发了查杀，只能接着推。
pack_cleared: |
  不行，{t}是我发的金水，投了我就穿帮，我投别人。
pack_found_other: |
  不行，我给{o}发了查杀，不投{o}我就穿帮了。
pack_cannot_be_exiled: |
  {t}已经推不出去了，我投别人。
pack_not_in_runoff: |
  {t}不在PK台上，我只能在平票的人里选。
pack_has_voted: |
  来不及了，这轮我已经投完了。
pack_wants_exile: |
  不行，{t}像是求着被推，推出去咱们就输了，我投别人。
pack_cannot_explode: |
  这局我不能自爆，只能靠发言扛。
pack_last_wolf: |
  就剩我一头狼了，爆了直接输，我不爆。
pack_can_win: |
  别，这是把赢局送掉。今天一起冲{o}基本就赢了，我投{o}。
pack_whom: |
  你说谁？报个号。
  哪个？给个号码。
pack_name_one: |
  你报个号，我照办。
