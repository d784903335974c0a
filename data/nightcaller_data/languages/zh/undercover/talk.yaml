# How an AI seat talks in Undercover, whatever its word.
between: ""

# Left out when clues are compared.
empty_words: >-
  的 了 是 在 有 它 他 她 我 你 们 这 那 个 一 很 也 都 就 和 与 会 能 要 得 着 过 把 被 不 没 之 而 又 还 才 最 些 么 吗 呢 吧 啊 可 以 种
  东西 时候 经常 特别 比较 常见 常用 用来 起来 多人 里面 上面 出来 容易 喜欢 为 让 从 对 给 所 其 此 但 却 或 及 总 常 跟 啦 呀 哈 嘛 通常 往往 非常 人们 有关 相关

# Left out as well when a player explains their clue.
pleading_words: 意思, 想说, 说的, 那句, 故意, 真的, 相信, 大家, 别投, 补充, 其实, 就是, 因为, 冤枉, 发誓, 解释, 再说, 一下, 好人, 不敢

# Clues that suit any word: for one that the seat does not know, or has run out of things to say about.
fillers:
  - 大部分人都听说过
  - 跟小孩也解释得清
  - 每个人看法不一样
  - 聊天时提到过
  - 我脑子里有画面了
  - 让我想起一件往事
  - 有人喜欢有人无感
  - 可以拿来出谜语
  - 我十岁前就知道了
  - 网上一搜就有
  - 不算冷门
  - 它有自己的爱好者
  - 我可以试着画出来
  - 适合玩你比我猜
  - 爷爷奶奶也知道
  - 刷视频刷到过
  - 大家想到的样子未必相同
  - 细说起来门道不少
  - 我平时不太会想到
  - 翻成外语也有说法
  - 在座肯定有人熟
  - 遇到了就认得出
  - 叫得出名字却不好形容
  - 有人专门写过它
# For a thing that its word brings to mind.
associations:
  - 关键词：{term}
  - 让我想到“{term}”
  - 跟“{term}”有点关系
  - 给个提示：{term}

changed_mind: [我改主意了。, 刚才的不算。, 行，我改票。, 我收回刚才的话。]

# Why it suspects a seat. `quoting` is used when the clue may be repeated.
grounds:
  misfit: [那条描述和我的词对不上。, 说的像是别的东西。, 我怎么想都套不上。]
  nonsense: [那句纯属瞎说。, 那句跟我的词八竿子打不着。, 一听就是编的。, 完全不知道在描述什么。]
  doubt: [那句放我的词上有点勉强。, 沾点边，但更像隔壁那个词。, 不能说错，但我不会这么形容。, 那句换个词更合适。]
  argued: ["{caller}说得有道理。", "我对了一下，{caller}没说错。", "我被{caller}说服了。"]
  vague: [说了跟没说一样。, 描述太水了。, 说得也太保险了。]
  along: ["我跟{caller}的票。", "{caller}先点的，我没有更好的目标。", "跟着{caller}走，票别分散了。", "自己没听出来，先信{caller}一回。"]
  record: [上轮把平民票走的就有这位。, 看看上轮的票型。, 上一票投错了人。]
  framed: [这么急着踩我，心虚了吧。, 我的描述没问题，偏要带我的节奏。, 我照实说的还被踩，不对劲。, 上来就带节奏，不像好人。]
  hunch: [纯属直觉。, 暂时没有实锤。, 都对得上，只能盲猜。, 信息太少，先猜一个。]
quoting:
  misfit:
    - “{clue}”？我的词可不这样。
    - “{clue}”说的是别的东西吧。
    - “{clue}”我怎么都对不上。
    - 哪来的“{clue}”？
    - 一句“{clue}”就露馅了。
  doubt:
    - “{clue}”，放我的词上有点勉强。
    - “{clue}”……反正我不会这么说。
    - “{clue}”更像隔壁那个词。
    - 我一直在琢磨那句“{clue}”。
    - “{clue}”，听着有点别扭。
  vague:
    - “{clue}”，范围也太大了。
    - “{clue}”，明显在划水。
    - “{clue}”谁都会说。
    - 就给了一句“{clue}”。
    - “{clue}”，太保险了。

tones:
  analyst:
    vote: ["我这票给{who}。", "综合来看，投{who}。", "我的结论是出{who}。"]
    suspect: ["我对{who}有疑问。", "目前{who}嫌疑最大。", "暂时怀疑{who}。"]
    defend: [回头看我的描述，都站得住。, 投我是浪费一轮。, 我的描述和大家不矛盾。]
  blunt:
    vote: ["投{who}。", "{who}，出局。", "直接出{who}。"]
    suspect: ["我盯着{who}呢。", "{who}有问题。", "{who}不对劲。"]
    defend: [找错人了。, 不是我。, 别在我身上浪费票。]
  warm:
    vote: ["不好意思啦，我投{who}。", "别往心里去，这票给{who}。", "只好委屈一下{who}了。"]
    suspect: ["我有点担心{who}。", "想再听{who}多说两句。", "{who}让我有点拿不准。"]
    defend: [哎呀，我真是自己人。, 咱们的词肯定一样的。, 我可是照实说的呀。]
  joker:
    vote: ["{who}，收拾行李吧。", "本届最佳卧底颁给{who}。", "含泪投{who}。"]
    suspect: ["{who}汗流浃背了吧。", "{who}，是卧底你就眨眨眼。", "{who}演得不错啊。"]
    defend: [我？我连惊喜都藏不住。, 多谢抬举，可惜我是良民。, 我那叫描述的艺术。]
  timid:
    vote: ["那个……我想投{who}。", "对不起，我投{who}。", "那我就投{who}吧。"]
    suspect: ["会不会是{who}呀？", "可能是我想多了，{who}有点怪。", "我不太放心{who}。"]
    defend: [啊，真的不是我。, 我就是照着词说的。, 别投我，我们的词应该一样。]
  casual:
    vote: ["冲{who}。", "就{who}了。", "{who}走好。"]
    suspect: ["{who}有点可疑哈。", "感觉{who}怪怪的。", "{who}不太对味。"]
    defend: [笑死，真不是我。, 我描述没毛病啊。, 别搞，自己人。]
