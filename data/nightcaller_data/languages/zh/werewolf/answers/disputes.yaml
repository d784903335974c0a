# Answers to somebody who disputes a reason, asks for proof, denies a charge or supposes something.
# {t} and {o} may be 你.
disputed_own_knowledge: |
  你可以不信，但在我的视角里这不是猜的。
  在你那儿只是我一句话，我知道，可在我这儿是确定的。
disputed_order: |
  对，谁先跳说明不了真假，只是狼常等别人跳了再跟，我当个小参考。
  光看起跳顺序确实单薄，我只是分不清的时候拿它比一比。
disputed_contest: |
  确实，两边各说各的，我也可能站反。
  谁真谁假我证明不了，但总得站一边。
disputed_uncontested: |
  跳了不等于是真的，我同意。但要是假的，真身份没理由不出来拍。
  是有可能穿衣服，不过风险太大。
disputed_check: |
  对，报出来的信息可不可信，全看报的人。
  是，这得建立在我没站错边的前提上。
disputed_ballot: |
  好人也会投错，我知道，但票是唯一做不了假的东西。
  一张票定不了身份，不过总比嘴上说的实在。
disputed_myself: |
  对我什么态度确实不算证据，可我唯一能确定的就是自己的底牌。
  是带点个人视角，我知道自己是什么，所以这条对我有用。
disputed_company: |
  好人也会站错边，这我认，只能算个线索。
  对，这条得我别的判断没错才成立。
disputed_following: |
  我承认有跟票的成分，但票一散就便宜狼了。
  是参考了别人的意见，我不想把票浪费掉。
disputed_guess: |
  你说得对，理由是有点薄。
  确实，依据不多。
  joker: 被你发现了，我主要靠玄学。
  timid: 我知道……是没什么依据，对不起。
disputed_record: |
  我明白你的意思，但这事确实发生了，我不能当没看见。
  也许有别的解释，但我只能按发生过的事来盘。
more_to_suspect: |
  不过我怀疑{t}不止这一条，{why}。
  就算抛开这条，{why}。
more_to_trust: |
  不过我认{t}不止这一条，{why}。
  就算抛开这条，{why}。
no_more_to_suspect: |
  对{t}我目前就这一条，你拿票型或者发言指出更像的，我就改。
  关于{t}我没有更多了，你有更硬的理由我听。
no_more_to_trust: |
  我认{t}目前就凭这个，有票型或者发言对不上，我会重新盘。
  关于{t}我没有更多了，你有反过来的理由我听。
grants_doubt: |
  你说的有道理，{t}我还没定。
  也是，对{t}我还没有准的判断。
proof_is_mine: |
  底牌没法亮给你看，但{why}。
  只能凭我这句话：{why}。
no_proof: |
  证据没有，{why}。
  实锤确实没有，{why}。
evidence_is: |
  实锤没有，依据是{why}。
  我能指出来的是，{why}。
has_no_case: |
  关于{t}我手上没有证据，也没下结论。
record_against_you: |
  可能我没说清楚，我记下的是：{why}。
  我只按记录说话，{why}。
takes_the_denial: |
  行，你没说的我不往你头上安。
  好，可能是我理解错了。
only_a_feeling: |
  我怀疑{t}只是凭感觉。
if_both_fake: |
  两个都假也不是没可能，但那样真的就得一直憋着不跳，我觉得不像。
supposes_me_wolf: |
  你这么盘没问题，但我是好人。
if_wolf_then_worse: |
  {t}要是狼，下一个我看{o}。
if_wolf_then_better: |
  {t}要是狼，那{o}就干净多了。
if_wolf_then_little: |
  {t}是狼也有可能，不过带不出别人的身份。
if_good_then_worse: |
  {t}要是好人，那我就得看{o}了。
if_good_then_better: |
  {t}要是好人，那{o}也跟着做好。
if_good_then_little: |
  {t}要是好人，我就得重新盘，暂时没有第二个人选。
takes_the_answer: |
  也对，从你的视角是这样。
  行，这个回答我接受。
what_was_false: |
  按我的理解，{t}说的跟实际对不上，实际是{fact}。
