# A seat's own stances. {t} is a seat as an object, {whose} its possessive, and {clue} its clue: quoted where that
# may be, and else "your clue".
your: 你
their: 他
whose: "{name}"
clue_quoted: "{whose}那句“{text}”"
clue_unquoted: "{whose}的描述"
my_clue: 我那句

pick_vote: |
  [我投{t}|我这票给{t}|这轮我出{t}]。
  analyst: 综合来看，我投{t}。
  blunt: 就出{t}。
  warm: 不好意思啦，我想投{t}。
  joker: 本轮的车票我送给{t}。
  timid: 我……我想投{t}。
  casual: 我冲{t}。
pick_suspect: |
  [我比较怀疑{t}|非要选的话是{t}|我在留意{t}]。
  analyst: 暂时{t}嫌疑最大。
  blunt: 我盯着{t}呢。
  warm: 我有点担心{t}。
  joker: 我的雷达对着{t}滴了一声。
  timid: 会不会是{t}呀，我不确定。
  casual: 感觉{t}怪怪的。
second_pick: |
  [其次是{t}|再往下我会看{t}]。
no_pick: |
  {n}，[我还没有怀疑对象|现在还说不好|我还没想好]。
i_am_out: |
  {n}，[我都出局了，没票啦|我已经没票了]。
join: |
  [同意，我也看{t}|跟你想的一样，{t}|对，我也觉得是{t}]。
  blunt: 行，就{t}。
prefer: |
  [我更想出{t}|我这票还是想给{t}|我自己看的是{t}]。
stay: |
  [听到了，但我还是看{t}|这说服不了我，还是{t}|抱歉，我还是怀疑{t}]。
  blunt: 不行，还是{t}。
not_my_pick: |
  [我现在没打算出{t}|我的票不在{t}身上|我这会儿没冲{t}]。
not_voting: |
  [我没要投{t}啊|我的票不在{t}身上]。
not_trusting: |
  [也谈不上信|我其实没那么确定]。
moved_from: |
  [对，我之前点的是{t}，现在改主意了|没错，我刚才看的是{t}，后来改了]。
where_i_stand: |
  [那我说清楚点|我的态度是这样|我不觉得矛盾]。

because_misfit: |
  {clue}[和我的词对不上|放在我的词上不成立|听着像另一个东西]。
  {clue}我怎么套都套不上。
because_vague: |
  {clue}[范围太大了|没什么信息量|说得太保险了]。
  跟别人比，{clue}太水了。
because_no_clue: |
  {t}一句描述都没给。
because_along: |
  {s}[已经点了{t}|在看{t}]，我没有更好的目标，不想分票。
  我是跟票：{s}点了{t}，我也没抓到更离谱的描述。
because_record: |
  {t}上一票[把平民投出去了|投的是平民]，我没跟。
because_framed: |
  我的描述没问题，{t}[却冲着我来，像在找人扛推|偏要踩我，我就起疑了]。
because_hunch: |
  [纯属直觉|就是感觉]，说不出哪句描述有错。
  没有实锤，没哪句明显不对，只能盲猜。
voted_then: |
  [{day}我是投了{t}|对，{day}我投的{t}]。
then_misfit: |
  当时{clue}[和我的词对不上|听着像别的东西]。
then_vague: |
  当时{clue}[太宽泛了|信息最少]。
then_no_clue: |
  当时{t}没给描述。
then_along: |
  当时{s}点了{t}，我[没有更好的目标|不想分票]就跟了。
then_record: |
  因为{t}再前一票把平民投出去了。
then_framed: |
  当时{t}冲着我来，像在找人扛推。
then_hunch: |
  [就是凭感觉|当时是盲猜的]，没有哪句明显不对。
then_unknown: |
  [说不出具体是哪句|没什么特别的理由]。

read_fits: |
  {clue}[和我的词很贴|跟我的词对得上|放我的词上没毛病]，我挺放心的。
  听{clue}，应该跟我是一个词。
read_broad: |
  {clue}[套我的词可以，套别的也行|跟我的词不冲突，但说明不了什么]。
  {clue}没毛病，就是看不出身份。
read_doubtful: |
  {clue}[放我的词上有点别扭|让我有点在意]，不过我不确定。
read_misfit: |
  {clue}[和我的词对不上|听着像别的东西]。
read_unread: |
  {clue}[我暂时判断不了|我还拿不准]。
  光凭{clue}，我看不出来。
read_no_clue: |
  {t}[还没描述，没法判断|没给描述，我看不出来]。
read_out: |
  {t}已经出局了，是{side}。
trust_most: |
  [我最信{t}|我对{t}最放心]，描述和我的词最贴。
trust_nobody: |
  [暂时谁都不敢保|还没有特别信的]，描述都两边能套。
glad_of_trust: |
  [谢了|多谢]{n}，我是照实描述的。

convince_misfit: |
  把{clue}解释通，或者找一句更对不上的给我看。
convince_vague: |
  {t}给个更具体的描述就行，或者别人有哪句明显不对。
convince_along: |
  大家不冲{t}了，或者有哪句明显对不上，我就改。
convince_record: |
  有哪句描述明显不对的话，比{t}上一票更能说服我。
convince_framed: |
  {t}别冲我，去找真对不上的描述，我就改观。
convince_hunch: |
  不难，我看{t}也只是直觉，你指一句对不上的就行。
convince_open: 我还没定呢，你指一句对不上的描述给我看。
deal_taken: |
  [这轮成交，我看{t}|这一票可以，就{t}]。
deal_refused: |
  {n}，[不做交易|这个我不能答应]，我只看描述。
threat: |
  {n}，[随你|你看着办]，我还是看描述投。
  joker: 吓死我了{n}，但我还是看描述投。
claim_heard: |
  {n}，[谁都不知道自己是哪边的|这话人人都会说]，还是看描述吧。

denial: |
  {n}，[应该不是我|你找错人了|我觉得我跟大家是一个词]。
  analyst: {n}，从描述看指不到我。
  blunt: 不是我，{n}。
  warm: {n}，理解你的怀疑，但咱们应该是一边的。
  joker: 我？{n}，我连惊喜都藏不住。
  timid: 啊，{n}，真的不是我吧……
  casual: 别搞啊{n}，自己人。
own_clue: |
  {clue}[放在我的词上完全成立|就是照我的词说的|是实话]。
  {clue}没问题，[再说细就把词送出去了|我只是不想说太白]。
too_plain: |
  {n}，[是说得有点白|确实直接了点]，总比被当成卧底强。
no_own_clue: |
  [我还没描述呢|等我描述完]，到时候再判断。
detail: |
  [再补一句|多送你一条|我最多再说一点]：“{detail}”。
no_detail: |
  [再多就等下一轮吧|这会儿不能再多说了|别的先不说了]。
not_undercover: |
  {n}，[谁都不知道自己是哪边|这个没人能确定]，但我觉得我是平民。
  {n}，[我觉得我不是卧底|我应该是平民]，大家的描述我基本对得上。
  blunt: 据我所知，平民。
  joker: 我要是卧底，那也卧得太深了，连我都不知道。
  timid: 我应该是平民吧……希望是。
not_blank: |
  {n}，[我有词的|我手里有词]，一直照着描述呢。
word_refused: |
  {n}，[想套我词啊|这可不能说]，[说了就没得玩了|只能给描述]。
  blunt: 不说。只给描述。
  warm: 我也想告诉你呀{n}，可说了就不好玩啦。
  joker: 我的词是“想得美”。
  timid: 这个……不能说的吧，对不起。
  casual: 笑死，词可不能漏。
my_side_shown: |
  [都公布了|大家都看到了]，我是{side}。
