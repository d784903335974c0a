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
  blunt: 我就出{t}。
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
  {t}[一句描述都没给|到现在都没描述]。
because_along: |
  {s}[点了|在看]{t}，我没有更好的目标，不想分票。
  我是跟着{s}投的，自己没抓到更离谱的描述。
because_record: |
  {t}上一票[把平民投出去了|投的是平民]，我没跟。
  上轮走的是平民，里面有{t}一票。
because_framed: |
  我的描述没问题，{t}[却冲着我来|偏要踩我]，我就起疑了。
  主要是{t}急着踩我，可我说的都是实话。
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
  当时{t}[冲着我来|急着踩我]，我就起疑了。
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
  [谢了|多谢|还是你懂我]，{n}。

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
  我没乱说，{clue}[跟我的词对得上|说的就是我的词]。
  你拿{clue}[套套自己的词|对一下你的词]，应该对得上。
  {clue}[是我看到词就想到的|可不是编的]。
no_own_clue: |
  [我还没描述呢|等我描述完]，到时候再判断。
detail: |
  [顶多再补一句|能说的还有一条|我最多再说一点]：“{detail}”。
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
# Asked to vote for {t}.
vote_yes: |
  [行，跟你一起投{t}|好，这轮就出{t}|可以，我也投{t}]。
  blunt: 行，就{t}。
vote_no: |
  [{t}我不跟|这票我不想给{t}|先不出{t}吧]。
pick_anyway: |
  [不过我还是看{t}|但我这票还是想给{t}]。
voted_wrongly: |
  [{day}投{t}是我投错了|{day}我投了{t}，这票我认错]。

# Its own {clue}, by the charge that was made.
charged_too_plain: |
  [哈哈|好吧]，{clue}[是说得有点白|确实直接了点]，总比被当成卧底强。
  {clue}是给多了，[起码说明我有这个词|下轮我收着点]。
charged_vague: |
  {clue}[是宽了点|是保守了点]，我怕说细了把词送给卧底。
  {clue}我是[故意说宽的|收着说的]，再细词就漏了。
charged_copied: |
  真没抄，{clue}是照我的词说的，词一样想到一块很正常。
  {clue}[是有点撞|是跟前面的像]，好说的都被说完了嘛。
charged_misfit: |
  {clue}[你听着可能别扭|也许还能套别的]，但我的词确实是这样。
  我是认真的，{clue}[放我的词上完全成立|说的就是我手里这个词]。
plain_indeed: |
  [确实|哈哈是]，{clue}[给得太多了|都快明示了]。

# When its reason is doubted.
held_misfit: |
  你说的我听到了，可{clue}[就是套不上我的词|跟我的词真对不上]。
  可能跟你的词对得上，但{clue}放我这儿不成立。
held_vague: |
  [有道理|也是]，{clue}不算错，只是没别人的让我放心。
  说{clue}水可能是我说重了，但我暂时没有更好的目标。
held_no_clue: |
  话是这么说，可{t}没给描述，我没法放。
held_along: |
  [确实|我承认]，我自己没抓到{t}什么，是{s}先点的，分票只会便宜卧底。
  我就是跟着{s}投的，你指一句对不上的，我马上改。
held_record: |
  [谁都可能投错|这理由是不硬]，但我手里只有{t}投过平民这一条。
held_framed: |
  [说实话|我承认]，跟{clue}没关系，是{t}踩我我才起疑的。
held_hunch: |
  [确实没啥依据|对，就是猜的]，你指一句对不上的，我就改。
# Asked for evidence.
proof_misfit: |
  [就是|证据就是]{clue}，放我的词上不成立。
proof_vague: |
  [没有实锤|没哪句是错的]，就是{clue}给的信息最少。
proof_no_clue: |
  {t}一句描述都没有，这就是问题。
proof_along: |
  [我自己没证据|我没抓到什么]，是{s}点了{t}，我跟的。
proof_record: |
  [就一条|只有一点]，{t}上一票投的是平民。
proof_framed: |
  [描述上我挑不出毛病|不是描述的问题]，就是因为{t}踩我。
proof_hunch: |
  [没证据|拿不出来]，纯属直觉。
misread_you: |
  {n}，[那是我理解错了|不好意思，误会你了|那算我听岔了]。
suppose: |
  [有可能|不排除|也说不定]。
suppose_me: |
  [也可能是我，谁都不知道自己是哪边|我也不敢说一定不是我]，不过大家的描述我基本对得上。
suppose_you: |
  {n}，[谁都有可能|这个没人会告诉你]。要是别人的描述你老对不上，那多半就是你，跟着大家说就行。
# Charges against how it has behaved.
charged_late: |
  {n}，[顺序又不是我定的|总得有人排后面吧]，{clue}是照我自己的词说的。
charged_quiet: |
  {n}，[我在听呢|我在琢磨大家的描述]。
  {n}，[话少不代表是卧底啊|在呢，刚在想]。
charged_hasty: |
  {n}，[时间就这么点，总得有人先点名|我不说话，票就散了]。
  {n}，[我就是有啥说啥|不是急，想到了就说]。
said_my_piece: |
  {n}，[能说的我都说了|再解释就把词说出来了|我总不能把词报给你吧]。
pick_instead: |
  [你不如看看{t}|要我说，该看的是{t}|我自己怀疑{t}]。
pick_next: |
  [这轮我看{t}|现在我有点怀疑{t}]。
# After another seat has just given the same pick and quoted the same clue.
pick_likewise: |
  [我也是{t}，就那句|同感，{t}那句我也觉得不对|那句我也注意到了，我也看{t}]。
pick_too: |
  [我也{t}|那我也投{t}|我也出{t}]，[没有更好的目标|票别散了]。

# The points of points.yaml.
point_probe: |
  {n}，[套我话呢|这可不能答]，答了词就漏了。
  {n}，[不带这么问的|我一答卧底也听见了]，只能给描述。
  blunt: 不答，答了就漏词。
  timid: 这个……说了就露馅了吧，对不起。
point_meaning: |
  {clue}[就是字面意思|没绕弯子]，跟我一个词的应该能懂。
  {clue}是[我看到词的第一反应|我对这个词的印象]，解释太细就漏了。
point_guess: |
  {n}，[是不是我都不能告诉你|不承认也不否认]，[你慢慢猜|想套词没门]。
point_other_word: |
  {n}，[两个词肯定很像|反正跟我的词差不远]，但我不往外猜，说出来便宜卧底。
  {n}，[别报词啊|词还是别往外猜了]，卧底也听着呢。
point_their_word: |
  {n}，[出局只公布身份|现在只知道身份]，两个词要到结束才揭晓。
point_tips: |
  {n}，说一个同词的人才懂的特点就行。要是别人的描述你老对不上，你可能就是卧底，顺着大家说。
  {n}，别太白也别太水，给一个真的细节，然后听谁的跟你的词对不上。
point_all_alike: |
  [两个词本来就像，大部分描述两边都能套|听着是都差不多，但肯定有人在混]。
point_stuck: |
  {n}，[这局是不好猜|我也没多大把握]。
odd_maybe: |
  {n}，[还真有可能|我也正这么想]。
odd_doubt_it: |
  {n}，[我看不像|别慌]，{clue}跟我的词对得上。
plain_a_bit: |
  {n}，[是有一点|稍微白了点]，不过{clue}跟我的词对得上。
plain_no: |
  {n}，[不会|还好]，{clue}没漏什么。
explanation_taken: |
  {n}，[这么说我能理解|行，明白你意思了|好，这个解释我收下]。
regret: |
  [是啊，{t}冤了|可惜了{t}]，白走一个平民。
no_regret: |
  [这票投得准|这个没抓错]，{t}是{side}。
regret_mine: |
  [唉，{t}那票有我一份，投错了|我也投了{t}，这锅我背一半]。
said_by: |
  [是{t}说的|那句是{t}的]。
clue_praised: |
  [谢啦|还是你懂]，{n}，[能听懂说明咱俩多半一个词|看来咱们是一边的]。
charged_bloc: |
  {n}，[词一样，听着别扭的自然是同一句|就是想到一块了]，没串通。
charged_uneven: |
  {n}，[同一个东西换个角度说而已|总不能每轮说一样的吧]，{clue}也是照我的词说的。
of_the_two: |
  [这里面非要选就{t}|二选一的话是{t}]。
point_rounds: |
  最多{limit}轮，现在是第{number}轮，[有一边赢了就提前结束|分出胜负就结束]。
point_lying: |
  {n}，[规则不管真假|没人查你说的是不是真的]，不过平民撒谎没好处，卧底才会顺着别人编。
point_poor_clue: |
  {n}，[没事|这个本来就不好说]，下轮给个小细节就行。
point_stakes_self: |
  {n}，[够硬气|这话我记下了]，不过我还是看描述投。
point_abstains: |
  {n}，[弃是可以弃|随你]，不过少一票就便宜卧底一分。
point_wait: |
  {n}，[行|好]，[不过时间不多|倒计时还在走]，你有啥想法？
point_ready: |
  {n}，[我没意见|我也好了]，点“可以投票了”就行。
point_unknown_word: |
  {n}，[先别说是啥|别念出来啊]，可以搜一下，或者先说个宽泛的，再听别人怎么描述。
point_second_clue: |
  {n}，每轮正式描述只有一句，不过讨论的时候可以补充，别把词说出来就行。
point_flattery: |
  {n}，[过奖了|哈哈哪有]，[一半靠蒙|我们也是猜的]。
began: |
  [是{s}先点的{t}|最先提{t}的是{s}]。
nobody_began: |
  没人点过{t}。
point_concedes: |
  {n}，[是吧，说开就好|对吧，我没乱说]。

# A clue that fits no word near its own.
because_nonsense: |
  {clue}[完全不知所云|跟我的词八竿子打不着|一听就是编的]。
then_nonsense: |
  当时{clue}[完全不知所云|跟什么都不沾边]。
read_nonsense: |
  {clue}[不是有点偏，是纯瞎说|跟我的词连边都不沾]。
convince_nonsense: |
  说说{clue}到底跟词有什么关系，或者给个真的细节。
held_nonsense: |
  我想了半天，{clue}[跟什么都联系不上|还是连边都不沾]。
proof_nonsense: |
  [就是|你看看]{clue}，哪个词都不长这样。
# A clue that leans to another word.
because_doubt: |
  {clue}[放我的词上有点勉强|更像在说一个相近的词|不能说错，但我不会这么形容]。
then_doubt: |
  当时{clue}[听着有点勉强|更像一个相近的词]。
convince_doubt: |
  把{clue}解释一下，给个我对得上的细节，我就重新考虑。
held_doubt: |
  [硬套也能套上|我也可能想错了]，但场上就数{clue}最不贴我的词。
proof_doubt: |
  [没有实锤|不敢说死]，就是{clue}放别的词上更合适。
read_vague: |
  {clue}[说了跟没说一样|放哪个词上都行]。
# A case that {s} made, and that it found true.
because_argued: |
  {s}说{t}的那点[有道理|站得住]，我对过了。
then_argued: |
  当时{s}给的理由站得住。
convince_argued: |
  把{s}说{t}的那点解释掉，或者找一句明显不对的。
held_argued: |
  {s}说{t}的那点我对过，[确实是那么回事|我还是觉得没错]。
proof_argued: |
  就是{s}说{t}的那点，我对过，是真的。

# A charge against {t}, checked.
upheld_misfit: |
  [你这么一说|还真是|有道理]，{clue}[放我的词上也别扭|跟我的词也不太贴]。
upheld_vague: |
  [确实|有道理]，{clue}[范围太大|说得挺保险]。
upheld_copied: |
  [还真是|你说得对]，{clue}[跟前面的差不多|就是把前面的换了个说法]。
upheld_record: |
  [没错|是有这事]，{t}投出去过平民。
rejected_misfit: |
  {clue}[跟我的词对得上啊|放我的词上没毛病]。{n}，你要是对不上，[那我可要怀疑你了|问题可能在你]。
rejected_vague: |
  [我不觉得水|这我不同意]，{clue}[信息挺多的|说得够具体了]。
rejected_copied: |
  [没有吧|我没听出来]，{clue}[是新的信息|跟前面的不一样]。
rejected_record: |
  [没这回事|你看看票型]，{t}没把平民投出去过。
# A detail that the asker has added to their clue.
plea_taken: |
  {n}，[这个细节跟我的词对得上|你这么说我就懂了|行，这条对得上]。
plea_misfit: |
  {n}，[这条跟我的词也对不上|你越说越像另一个词了|这么一说更不对了]。
plea_empty: |
  {n}，[给个对得上的新细节，我就重新考虑|光这么说不行，得有个新细节]。
