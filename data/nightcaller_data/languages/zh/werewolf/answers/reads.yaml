# What a seat thinks of others, and its vote. {t} and {o} may be "you", and {why} is a reason.
said_before: |
  刚才说过了。
  还是那句话。
  blunt: 说过一遍了。
  timid: 我的想法还没变……
read_suspect: |
  {t}我觉得像狼，{why}。
  我怀疑{t}，因为{why}。
  {t}在我这狼面偏大，{why}。
  timid: 我有点怀疑{t}……{why}。
read_trust: |
  {t}我觉得是好人，{why}。
  {t}在我这偏好，因为{why}。
  {t}我暂时认好，{why}。
read_suspect_now: |
  我改看法了，现在怀疑{t}，因为{why}。
read_trust_now: |
  我改看法了，现在觉得{t}偏好，因为{why}。
read_suspect_dead: |
  {t}我认为走的是狼，{why}。
read_trust_dead: |
  {t}我认为走的是好人，{why}。
read_unsure: |
  {t}我还看不清。
  {t}我暂时定不了身份。
  {t}好坏我还拿不准。
read_unsure_silent: |
  {t}还没发过言，我判断不了。
  {t}还没开口，等听了再说。
one_doubt: |
  唯一的疑点是{why}。
  有一点我比较在意：{why}。
one_point: |
  加分的地方是{why}。
first_suspect: |
  我最怀疑{t}，{why}。
  我第一个点{t}，因为{why}。
  狼面最大的是{t}，{why}。
weak_suspect: |
  还没有特别像狼的，硬要点就{t}，{why}。
  我还没把握，稍微偏向{t}，{why}。
second_suspect: |
  除了{o}，我再点{t}，{why}。
  {o}之后就是{t}，因为{why}。
suspects: |
  我的狼坑是{seats}。
  我点{seats}，越靠前越像。
each_suspect: |
  点{t}是因为{why}。
after_that: |
  再往后我会看{t}。
of_those: |
  这里面我更怀疑{t}，{why}。
most_trusted: |
  我最信{t}，{why}。
  {t}在我这最做好，因为{why}。
trusted_too: |
  其次是{t}。
  {t}也还行。
trusts_nobody: |
  现在还没有能完全信的，相对放心的是{t}。
my_vote: |
  我投{t}，{why}。
  我这票给{t}，因为{why}。
  今天我出{t}，{why}。
would_vote: |
  现在让我投的话就投{t}，{why}。
vote_moved: |
  我现在从{o}改票到{t}，因为{why}。
vote_later: |
  放逐还没到，目前我怀疑{t}，{why}。
no_vote_yet: |
  我现在还没有想投的人。
lead: |
  行，那我归票{t}，{why}。
  那就跟我出{t}，因为{why}。
  timid: 我来吗……那就出{t}吧，{why}。
plan_for_day: |
  我的想法是今天先出{t}，{why}。
  今天就出{t}，因为{why}。
no_seer_yet: |
  现在还没人起跳，没边可站。
seer_is_me: |
  我自己就是{role}，当然站自己。
rival_is_fake: |
  {t}是悍跳。
believes: |
  我站边{t}，{why}。
  我信{t}，因为{why}。
disbelieves: |
  我不信{t}，{why}。
believes_neither: |
  两边我都还不信。就说{t}，{why}。
convince_never: |
  说实话，{t}这张牌我不会改看法。
convince_doubt_seer: |
  能盘出{o}是假的，我就重新看{t}。
convince_contest: |
  除非{ts}信息应验，或者{o}那边聊爆。
convince_ballot: |
  {t}把那一票解释清楚，或者有可信的金水，我就改。
convince_numbers: |
  有比{t}更像狼、票又推得动的人，我就改。
convince_easily: |
  不难，给我一条别人比{t}更像狼的硬逻辑就行。
convince_explain: |
  {t}拿到可信的金水，或者别人身上有更硬的狼点，我就改。
as_it_stands: |
  现在的问题是{why}。
  眼下{why}。
very_sure: |
  基本可以定了。
  把握很大。
fairly_sure: |
  有六七成吧，不敢打包票。
  可能性过半，但没定死。
not_sure: |
  说实话把握不大。
  只是有点倾向，谈不上确定。
paired: |
  {t}和{o}像是共边的，一个是狼，另一个也跟着做坏。
maybe_paired: |
  有可能，不过我没看出{t}和{o}有什么关联。
not_paired: |
  {t}和{o}不太像一伙的，一个是狼，另一个反而做好。
not_paired_with_me: |
  我不是狼，跟谁都不是队友。
no_skipping: |
  别弃票，好人只能靠票出狼，狼晚上照样刀人。
  不建议弃票，等于白送狼一个晚上。
