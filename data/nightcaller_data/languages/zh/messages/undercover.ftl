undercover-title = 谁是卧底
undercover-icon = 🕵️
undercover-rules =
    🕵️ **谁是卧底。** 多数人拿到同一个词，卧底拿到一个相近的词。你只知道自己的词，不知道自己的身份。
    💡 **描述。** 每轮大家依次描述自己的词，不能带出这个词，也不能重复别人说过的。说得太明白，卧底就猜到了；说得太含糊，你就像卧底。
    🗳️ **投票。** 简短讨论后一起投票，可以弃票。平票进入 PK，再平票则无人出局。出局者公布身份，不公布词。
    🏆 **胜负。** 卧底和白板全部出局，平民获胜。卧底一方的胜利条件：*人数持平* 是不少于平民，*人数反超* 是多于平民，*撑到三人* 是留到最后三人（不足六人的局是最后两人）。到轮数上限则为平局。

undercover-card-word =
    🎭 你是 **{ $seat }**。你的词：**{ $word }**
    你可能是平民，也可能是卧底，只能从别人的描述里判断。描述时别把词说出来；发现自己不一样，就想办法混进去。
undercover-card-table = 👥 本局配置：{ $board }。
undercover-goal = 🏆 平民把其他人全部投出即获胜；卧底一方{ $victory ->
    [outnumber] 人数多于平民即获胜。
    [last_three] 留到最后三人（不足六人的局是最后两人）即获胜。
   *[parity] 人数不少于平民即获胜。
}

undercover-option-blank = 白板
undercover-option-undercovers = 卧底人数
undercover-option-victory-parity = 人数持平
undercover-option-victory-outnumber = 人数反超
undercover-option-victory-last-three = 撑到三人

undercover-stage-clue = 💡 轮到 **{ $seat }**，点 **我来描述** 填写，别带出自己的词。
undercover-stage-guess = 🎯 **{ $seat }** 有一次机会猜平民词，大家别提示！
undercover-stage-talk = 💬 **讨论。** 谁的描述不对劲？直接在频道里聊，别说出自己的词，聊够了就点 **可以投票了**。
undercover-prompt-clue = 用一句话描述你的词，不能带出这个词，也不能重复别人的。不回答算跳过。
undercover-prompt-guess = 平民词是什么？猜中你就独自获胜。
undercover-prompt-exile = 谁的描述最不对劲？不投算弃票。
undercover-choice-clue-write = 我来描述
undercover-choice-guess-write = 猜词
undercover-choice-guess-pass = 放弃

undercover-board-title = { $since ->
    [1] 📋 **目前的描述**
   *[other] 📋 **第 { $since } 轮以来的描述**（完整记录见笔记）
}
undercover-board-row = { $out ->
    [yes] 💀 { $seat }：{ $clues }
   *[no] **{ $seat }**：{ $clues }
}
undercover-was = { $side ->
    [undercover] **卧底**
    [blank] **白板**
   *[civilians] **平民**
}
undercover-event-clue-order = 🔔 **第 { $round } 轮。** 每人一句描述，顺序：{ $seats }。
undercover-event-clue = 🗨️ **{ $seat }**：{ $text }
undercover-event-no-clue = 🤐 **{ $seat }** 没有描述。
undercover-event-out = 🚪 **{ $seat }** 被投出局，身份是 { undercover-was }。
undercover-event-guess = 🎯 { $seat } 猜 **{ $text }**：{ $right ->
    [yes] 猜中了！
   *[no] 没猜中。
}
undercover-event-no-guess = 🎯 { $seat } 没有猜词。
undercover-event-ended = { $winner ->
    [civilians] 🏆 **平民获胜！**
    [undercover] 🏆 **卧底获胜！**
    [blank] 🏆 **白板获胜！**
   *[draw] 🤝 **平局：** 已到轮数上限。
}
undercover-words = 🔑 平民词是 **{ $civilian_word }**，卧底词是 **{ $undercover_word }**。

undercover-story-clue = { $seat }：{ $text }
undercover-story-no-clue = { $seat } 没有描述。
undercover-story-runoff = ⚖️ { $seats } 上了 PK 台。
undercover-story-out = 🚪 { $seat } 被投出局，是 { undercover-was }。
undercover-story-no-exile = 🤷 无人出局。
undercover-story-guess = 🎯 { $seat } 猜了“{ $text }”，{ $right ->
    [yes] 猜中了。
   *[no] 没猜中。
}

note-section-clues = 描述
undercover-note-clue = 第 { $round } 轮，{ $seat }
undercover-note-no-clue = 第 { $round } 轮，{ $seat } 跳过
undercover-note-votes = 第 { $round } 轮{ $runoff ->
    [yes] {" "}PK
   *[no] {""}
}：{ $target } ← { $seats }
undercover-note-out = 第 { $round } 轮：{ $seat } 出局，是 { undercover-was }

undercover-reason-own-side = 我估计自己是卧底的概率为 { $percent }%。
undercover-reason-clue-own = 我照自己的词来描述。
undercover-reason-clue-vague = 我怀疑自己的词不一样，又猜不出另一个，所以说得含糊。
undercover-reason-clue-borrowed = 我猜平民词是“{ $word }”，就照着这个词描述。
undercover-reason-clue-shared = 我怀疑自己的词和大家不同，就挑了一个平民的词多半也有的特点。
undercover-reason-clue-bluff = 我没有词，只能顺着听到的说。
undercover-reason-clue-spare = 关于这个词，我没有新的可说了。
undercover-reason-guess = 这个词和大家的描述最吻合。
undercover-reason-vote-misfit = { $target } 第 { $when } 轮的描述像是在说另一个词（嫌疑 { $percent }%）。
undercover-reason-vote-nonsense = { $target }第 { $when } 轮的描述跟我的词完全不沾边（嫌疑 { $percent }%）。
undercover-reason-vote-doubt = { $target }第 { $when } 轮的描述放在别的词上更合适一些（嫌疑 { $percent }%）。
undercover-reason-vote-argued = { $seats }指出了{ $target }的问题，我核对后觉得属实（嫌疑 { $percent }%）。
undercover-reason-vote-vague = { $target } 的描述比别人含糊（嫌疑 { $percent }%）。
undercover-reason-vote-along = 我跟着 { $seats } 投了 { $target }（嫌疑 { $percent }%）。
undercover-reason-vote-framed = { $target } 带头踩我（嫌疑 { $percent }%）。
undercover-reason-vote-record = { $target } 参与投走过平民（嫌疑 { $percent }%）。
undercover-reason-vote-hunch = 看不出明显差别，我凭直觉选了 { $target }（嫌疑 { $percent }%）。
undercover-reason-vote-cover = 为了自保，我投了看起来最容易出局的 { $target }。
undercover-reason-model = 这是模型做的选择。

refusal-only-auto-board = 谁是卧底没有“{ $board }”这个板子。请设置人数，以及 blank 和 undercovers 两条房规。
refusal-too-few-civilians = { $count } 人里有 { $hidden } 个卧底或白板，平民太少了。请加人，或者减少卧底、去掉白板。
refusal-clue-holds-word = 描述里带了你的词，换个说法吧。
refusal-line-holds-word = 这句话里带了你的词，没有发出去，换个说法吧。
said-own-word = ⚠️ 你刚才在频道里说出了自己的词。消息还在的话快删掉，别再说漏嘴了。
refusal-clue-repeated = 这条已经有人说过了，说点新的吧。
refusal-text-too-long = 写了 { $count } 个字，最多 { $most } 个。
refusal-words-none = 没有找到词语{ $left_out ->
        [0] 。
       *[other] ，只有“{ $row }”这样的表头、标题或注释。
    }请每行写两个词，例如：太阳，月亮
refusal-words-too-many-comments = 文件里的注释超过 { $most } 行，请删掉一些。
refusal-words-too-big = 文件超过 1 MB，请拆成几份。
refusal-words-too-many = 文件里超过 { $most } 对词，请拆成几份。
refusal-words-not-text = 这是表格、文档或图片，不是文本文件。请另存为 CSV 或纯文本。
refusal-words-encoding = 第 { $line } 行有无法识别的字符。请另存为 UTF-8 文本。
refusal-words-not-a-pair = 第 { $line } 行应该有两个词，却有 { $count } 个：“{ $row }”。两个词之间用一个逗号隔开；词里带逗号的请加英文引号。
refusal-words-open-quote = 第 { $line } 行的引号没有闭合。每对词请写在同一行。
refusal-words-too-long = 第 { $line } 行有超过 { $most } 个字的词。
refusal-words-no-letters = 第 { $line } 行有个词里没有文字或数字：“{ $row }”。
refusal-words-same = 第 { $line } 行的两个词一样：“{ $row }”。
read-as-legacy = 文件不是 UTF-8 编码，已按 { $encoding } 读取：“{ $row }”。如果是乱码，请另存为 UTF-8。
row-left-out = 跳过了第 { $line } 行（{ $why }）：“{ $row }”
rows-left-out = 还跳过了这些行（{ $why }）：
left-out-header = 表头
left-out-title = 标题，或者写法和下面的词不一样
left-out-comment = 注释
left-out-total = 合计
left-out-repeat = 和前面的重复
left-out-other-key = 不属于词语列表
left-out-already-here = 本服务器已经有这组词
refusal-words-bad-yaml = 第 { $line } 行不是词语列表的 YAML 写法。每对请写成：- [太阳, 月亮]
