# Why a seat said or did a thing, and its answers to a challenge.
voting_because: |
  投{t}是因为{why}。
  我点{t}，是因为{why}。
  出{t}的理由是{why}。
voted_because: |
  那票投{t}是因为{why}。
  我投了{t}，是因为{why}。
called_because: |
  我之前点{t}，是因为{why}。
elected_because: |
  警徽票给{t}，是因为{why}。
but_voted: |
  不过{day}的票我投了{t}，因为{why}。
but_voting: |
  不过现在我的票在{t}身上，因为{why}。
never_voted: |
  我没投{t}啊。
  我没投过{t}。
voted_instead: |
  我{day}投的是{t}，因为{why}。
voting_instead: |
  我点的是{t}，因为{why}。
not_voted_yet: |
  我还没投过谁。
why_abstained: |
  我那轮弃票了，没有拿得准的人。
one_at_a_time: |
  {t}我也怀疑，但票只有一张。
suspect_because: |
  怀疑{t}是因为{why}。
  我打{t}的点是{why}。
trust_because: |
  信{t}是因为{why}。
  我认{t}好，是因为{why}。
believe_because: |
  站边{t}是因为{why}。
  我信{t}，是因为{why}。
did_suspect: |
  我之前是怀疑过{t}，因为{why}。
did_trust: |
  我之前是信过{t}，因为{why}。
never_suspect: |
  我没踩过{t}啊。
  我没说过怀疑{t}。
never_trust: |
  我没说过信{t}啊。
  我可没保过{t}。
said_nothing_of: |
  我还没聊过{t}。
why_decline: |
  因为身份拍得越多，狼越好找刀。
why_claim: |
  因为这就是我的牌，说出来大家才好投票。
why_ask: |
  因为听了回答我才好判断身份。
nothing_to_explain: |
  我还没表过态呢。你想问我对谁的看法？
turned_against: |
  对，我对{t}改看法了。
  没错，我之前是认{t}的。
turned_for: |
  对，我对{t}改看法了。
  没错，我之前是怀疑{t}的。
switched_vote: |
  对，我从{o}改到了{t}。
  没错，我先点的{o}，后来改了{t}。
switched_side: |
  对，我先站的{o}，后来改站{t}。
what_changed: |
  让我改主意的是，{why}。
  变的原因是{why}。
thought_again: |
  我重新盘了一遍，{why}。
split_from_seer: |
  问得对。我是站{o}，但票给{t}是因为{why}。
you_have_talked: |
  对，你是发过言的，我不拿不说话打你。
no_contradiction: |
  我不觉得哪里矛盾。
  这点上我没改过口。
stands_by_it: |
  我知道看着有点怪，但我还是这个看法。
  在我的视角里是说得通的。
changed_my_plan: |
  到了晚上，我觉得验{t}比验{o}更有用。
