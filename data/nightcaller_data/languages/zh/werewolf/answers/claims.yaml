# Reactions to a claim or a report. {role} is the role that is claimed.
counterclaims: |
  你不是，我才是{role}。
  别穿我衣服，我才是{role}。
that_is_my_card: |
  不可能，我说过了，我才是{role}。
  {role}只有一张，在我这。
check_on_me_is_false: |
  这个查杀是假的，我是好人，你在我这就是悍跳。
  我自己的牌我清楚，你这个查杀是编的。
so_you_are_my_vote: |
  今天我出你。
  我这票给你。
check_on_me_is_right: |
  我确实是好人，不过狼也知道这一点，这金水我先端着。
  给我的金水没报错。
which_claim: |
  你这是要跳身份吗？直接说是什么，我好记下来。
report_without_claim: |
  所以你是要跳身份？说清楚是什么。
claims_a_wolf: |
  你这是自认{role}？不管是不是玩笑，我先记上了。
claims_no_card: |
  这局没有{role}，你这身份不成立。
claim_has_changed: |
  你之前说的可是{role}，改口是要减分的。
plain_claim: |
  {role}，记下了。不过狼也爱这么说，我还是看你的票。
  你说你是{role}，这个谁都能认，说明不了太多。
claim_doubted: |
  你跳{role}暂时没人对跳，但我还不太信，{why}。
  你说你是{role}，我存疑，{why}。
claim_taken: |
  目前没人对跳{role}，我先信你。
  行，没人对跳的话，我先认你这个{role}。
two_claims: |
  那就是你和{o}对跳{role}，必有一个假的。
  你和{o}都跳{role}，只能信一个。
sides_with: |
  我暂时站{t}，{why}。
  我更信{t}，{why}。
follows_check: |
  那就跟你的查杀走，出{t}。
  有查杀先走查杀，我票{t}。
notes_werewolf: |
  {t}这个查杀我记下了。
notes_good: |
  那{t}我先当金水看。
notes_save: |
  那{t}是银水，偏好。
notes_poison: |
  {t}是你毒的，记下了。
notes_guard: |
  你守的{t}，记下了。
retraction_noted: |
  行，你退水了，{role}我给你划掉。
  所以你不是{role}，记下了。
retraction_with_reports: |
  行，你退水了，{role}和你报的信息我都划掉。
  所以你不是{role}，之前报的都不算。
retraction_costs: |
  主动退总比被拆穿好，但还是要扣点分。
  就算是诈身份，也把水搅浑了，我会多留意你。
still_my_vote: |
  我的票还是在你身上。
retraction_unclear: |
  你是要退水吗？那说清楚你到底是什么。
nothing_to_retract: |
  我这没记你跳过身份，没什么可退的。
still_takes_claim: |
  我认你是真{role}。
still_doubts_claim: |
  你这个{role}我还认不下。
