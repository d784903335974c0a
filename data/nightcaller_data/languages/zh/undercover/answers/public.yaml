# Facts and rules of Undercover. A rule's answer is each of its slots whose conditions hold, in this order.
today: 这轮
yesterday: 上一轮
day: 第{number}轮
what_day: |
  [现在是|已经]第{number}轮，场上还有{count}个人。
side_civilians: 平民
side_undercover: 卧底
side_blank: 白板
quoted: “{text}”
gave: "{s}说的是{clues}"
besides: 另外，{deeds}。
no_clues: |
  [那轮还没人描述|还没有描述呢]。
no_clue_from: |
  {t}[还没描述过|还没给描述]。
clues_in_notebook: |
  [原话|完整的描述]在“我的座位”的笔记里能看到。
rest_in_notebook: 其他的在“我的座位”的笔记里。
undercover_left: |
  开局{total}个卧底，[现在还剩{count}个|场上还有{count}个]。
blank_in: 白板也还在。
blank_out: 白板已经出局了。
stakes_last: |
  [这是最后的机会了|这轮错不起了]，再出一个平民，平民就输。
stakes_spare: |
  [这轮投错还不会输|错一次还没事]，会接着下一轮，平民还能错{count}次。
voted_out_by: |
  {s}投了{t}，票最多就出局了。
no_potions_here: 这游戏没有药，只有描述和投票。
no_claims_here: 这游戏没身份可跳，谁都不知道自己是哪边的。

rule_victory blank=off: 卧底全部出局，平民就赢。
rule_victory blank=on: 卧底和白板全部出局，平民就赢。
rule_victory victory=parity: 卧底那边人数追平平民，就是他们赢。
rule_victory victory=outnumber: 卧底那边人数超过平民，就是他们赢。
rule_victory victory=last_three: 卧底那边撑到最后三人就赢，不到六人的局是最后两人。
rule_victory blank=on asker=in: 白板被投出去时猜中平民词也算赢。
rule_sheriff: 这游戏没有警长，每人都是一票。
rule_night: 这游戏没有夜晚，也没有查验，每轮就是描述、讨论、投票。
rule_explode: 这游戏不能自爆，只会被投出局。
rule_last_words blank=off: 这游戏没有遗言。
rule_last_words blank=on: 没有遗言，不过白板被投出去时可以猜一次词。
rule_reveal: 出局时会公布是不是卧底，但不公布词，两个词结束了才揭晓。
rule_clues: |
  描述里不能带自己的词，也不能和前面的重复。说太明白卧底就猜到了，太模糊又容易被当成卧底。
rule_help asker=in: 多数人拿同一个词，卧底的词很像但不一样，谁都不知道自己是哪边。
rule_help stage=clue: 现在轮流描述，轮到你就形容一下你的词，别把词说出来。
rule_help stage=talk: 现在是讨论，说说谁的描述和你的词对不上，聊完点“可以投票了”。
