# Weighing a case aloud. {fact} is a clause of findings.yaml. {t} and {o} may be "you".
point_taken: |
  有道理，{fact}。
  确实，{fact}。
  这点你说得对，{fact}。
  {fact}，这个我之前没太当回事。
  analyst: 记录对得上，{fact}。
  blunt: 没错，{fact}。
  warm: 你看得真细，{fact}。
  joker: 哟，有实锤，{fact}。
  timid: 啊……还真是，{fact}。
  casual: 还真是，{fact}。
point_granted: |
  对，{fact}。
  {fact}，这是事实。
  是，{fact}。
point_repeated: |
  {fact}，这点我已经算进去了。
  听到了，{fact}，再说一遍也不会更重。
  这个说过了，{fact}，我记着呢。
  blunt: {fact}，知道了，别复读。
premise_suspect: |
  {fact}是没错，可我不信{o}，这条在我这不成立。
  对，{fact}，但前提得是{o}是好人，我不这么看。
premise_trust: |
  {fact}是没错，可{o}在我这是好人，这条不成立。
  对，{fact}，但前提得是{o}是狼，我不这么看。
premise_is_me: |
  对，{fact}，可这得我是狼才成立，我不是。
point_from_suspect: |
  {fact}是事实，但我不信你，不想被你带着走。
  对，{fact}，可这话从你嘴里说出来像在转移视线。
point_unsettled: |
  这个我从场上的信息对不出来。
  这点现在没法证实。
point_nonsense: |
  这跟这局有什么关系？
  这也算理由？
  joker: 好逻辑，可惜跟狼人杀没关系。
  timid: 呃……这个好像不算理由吧。
  casual: 笑死，这算啥理由。
point_mistaken: |
  不太对，{fact}。
  你可能记岔了，{fact}。
  我记的不是这样，{fact}。
point_false: |
  不对，{fact}。
  你这说的不是事实，{fact}。
  翻翻记录，{fact}。
  blunt: 胡说，{fact}。
  warm: 这个真不是，{fact}。
  joker: 故事编得不错，可惜{fact}。
  timid: 那个……不是这样的，{fact}。
  casual: 别编了，{fact}。
point_false_again: |
  再说一遍也不是真的，{fact}。
  还是不对，{fact}。
falsehood_costs: |
  编事实只会让你更像狼。
  这一下你在我这减分了。
  为什么要歪曲？我开始怀疑你了。
  你这样我反而要盯你了。
talked_round: |
  你说服我了，我从{o}改票到{t}。
  听你这么一盘，我不出{o}了，改出{t}。
  就冲你这点，我的票从{o}换到{t}。
voting_the_liar: |
  所以我从{o}改票到{t}。
  就凭这个，我不出{o}了，出{t}。
breaks_vote: |
  我答应过出{t}，这话我得收回。
breaks_spare: |
  我答应过不出{t}，这话我得收回。
looks_worse: |
  {t}在我这狼面涨了。
  这条确实对{t}不利。
  {t}我会多盯一眼。
looks_better: |
  {t}在我这加分了。
  这条确实对{t}有利。
  那我先把{t}放一放。
vote_stays: |
  不过我的票还是给{t}，{why}。
  但还排不到{t}前面，{why}。
  今天我还是想先出{t}，{why}。
vote_is_elsewhere: |
  我的票在{t}身上，{why}。
  我更想出{t}，{why}。
vote_for_now: |
  目前我还是出{t}，{why}。
  眼下我的票给{t}，{why}。
shares_doubt: |
  我也怀疑{t}，{why}。
  我也觉得{t}有问题，{why}。
speaks_up_for: |
  {t}我不觉得是狼，{why}。
  {t}我不同意打，{why}。
  我倒想保一下{t}，{why}。
not_sold: |
  光凭这个我打不动{t}。
  {t}我还定不了。
wants_a_reason: |
  为什么是{t}？给点票型或者发言上的依据。
  {t}有可能，但光你一句话不够。
  没有实在的依据，{t}我打不动。
votes_there_too: |
  同意，我也出{t}，{why}。
  {t}我跟你一起出，{why}。
  我也是这么想的，票给{t}，{why}。
votes_there_anyway: |
  不过{t}我本来就要出，{why}。
  我出{t}有自己的理由，{why}。
decided_by_point: |
  那我听你的，今天出{t}。
  你这条让我定了，票给{t}。
surer_by_point: |
  又多一条出{t}的理由。
  我本来就想出{t}，现在更确定了。
  那{t}这票我投得更踏实了。
word_is_not_enough: |
  听到了，可狼也会这么说。
  我也想信你，但光表水不够。
  blunt: 谁都这么说。
  timid: 对不起……我也想信你。
vouching_is_not_enough: |
  {t}我认不下。
  光你保，{t}在我这还洗不白。
helps_but_stands: |
  这能加点分，但我还是怀疑{t}，{why}。
  不过还不够洗白{t}，{why}。
charge_stands: |
  我还是怀疑{t}，{why}。
  {t}的疑点还在，{why}。
  我暂时还放不下{t}，{why}。
shares_trust: |
  我也认{t}是好人，{why}。
  {t}在我这没问题，{why}。
not_accusing: |
  收到，我还不能认你好，但也没想打你。
  行，你现在不在我的狼坑里。
not_clearing: |
  有可能，{t}我不打，但也还认不下。
  {t}我还看不清，先听你的放一放。
thanks_for_trust: |
  谢了，你没看错，我是好人。
  你认我认对了。
  blunt: 对，我是好人。
  joker: 终于有人识货了。
trust_not_returned: |
  不过我还认不下{t}，{why}。
come_with_me: |
  可以跟我一起出{t}，{why}。
  我建议看{t}，{why}。
only_a_theory: |
  有这种可能，但只是推测，我没法拿票型或者发言去对。
  你的思路我懂，不过反过来盘也说得通。
  可以这么盘，但还缺实在的依据。
glad_you_agree: |
  好，那咱们想到一块了。
  行，看法一致。
  blunt: 好。
let_us_vote: |
  那就一起出{t}。
  票别散，给{t}。
where_am_i_wrong: |
  你觉得我哪里盘错了？
  哪里不对你指出来，我听。
what_is_your_view: |
  那你怎么看？
  说说你的想法？
no_shame: |
  没事，大家都还看不清。
  正常，信息还不够。
theme_bussing: |
  倒钩、卖队友都是狼的常规操作，这个正反都能盘。
  会玩的狼专干“狼不会干”的事，这个定不了身份。
theme_losing_a_power: |
  出错神确实亏，我知道。可狼被逼急了也是这套说法。
theme_cheap_claim: |
  对，谁都能跳。不过穿衣服也得冒被真身份拍的风险。
theme_bought: |
  狼确实会发金水拉票，光一个金水证明不了发的人。
theme_late_claim: |
  也是，谁先开口说明不了太多，不过原因我没法核实。
theme_consolidating: |
  不想分票是个正当理由，但狼也爱拿它当借口。
theme_trolling: |
  玩得生不等于是狼，这我同意，不过狼也会装萌新。
theme_still_alive: |
  谁没吃刀确实值得想，但狼也会故意留着人抗推。
theme_framed: |
  有可能是被做局，也可能就是看上去那样。
theme_ballots: |
  票型是该盘，不过狼有冲票的，也有分开藏票的。
theme_bandwagon: |
  跟风的确实要留意，不过好人觉得有道理也会跟。
theme_one_of_two: |
  里面很可能有狼，问题是哪一个。
theme_last_chance: |
  这轮出错代价很大，我同意，所以我只看实在的信息。
theme_manner: |
  状态这东西不太靠得住，好人也会发挥不好。
  光凭听感我不敢定。
point_near_enough: |
  差不多，{fact}，这条我认。
  准确说是{fact}，不过你的意思我认。
record_shows: |
  这我不敢说，不过{fact}倒是真的。
  没你说的那么绝对，但{fact}，这没错。
eases_off: |
  行，今天先不动{t}。
  好，今天先放过{t}。
