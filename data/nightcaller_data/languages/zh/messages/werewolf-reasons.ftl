# Why an AI seat acted, in its own words. They are shown after the game.

werewolf-reason-by-lot = 随便选的。
werewolf-reason-by-score = 按我记的嫌疑分，选了 { $target }。
werewolf-reason-by-habit = 照常规来。
werewolf-reason-no-choice = 没有值得选的人。
werewolf-reason-nothing-to-go-on = 还没有任何信息。
werewolf-reason-most-suspect = { $target } 狼面最大，有 { $percent }%。
werewolf-reason-keeps-word = 我后来更想出 { $other }，但已经点了 { $target }（狼面 { $percent }%），说到做到。
werewolf-reason-joins-vote = 我更怀疑 { $other } 一点，但 { $target }（狼面 { $percent }%）推得动，不分票。
werewolf-reason-spares-power = { $other } 可能是真{ $role }，先出 { $target }（狼面 { $percent }%）更稳。
werewolf-reason-last-chance = 生死轮了，只能选狼面最大的：{ $target }，{ $percent }%。
werewolf-reason-too-unsure = 最可疑的 { $target } 狼面也只有 { $percent }%，怕误伤好人。
werewolf-reason-most-trusted = 我最信 { $target }，狼面只有 { $percent }%。
werewolf-reason-was-asked = 白天有人提了，所以选 { $target }。
werewolf-reason-teaches-most = { $target } 身份看不清（狼面 { $percent }%），验这张牌信息量最大。
werewolf-reason-saves-self = 刀口是我自己，自救。
werewolf-reason-likely-good = { $target } 狼面只有 { $percent }%，值得用解药。
werewolf-reason-keeps-antidote = { $target } 可能是自刀骗药，解药留给信得过的人。
werewolf-reason-keeps-potions = 今晚没有合适的用药对象。
werewolf-reason-leaves-night-to-witch = 首夜女巫多半会救，我空守，免得同守同救。
werewolf-reason-likeliest-victim = 我要是狼，就会刀 { $target }。

werewolf-reason-wants-badge = 预言家拿到警徽，死了还能多报一晚查验。
werewolf-reason-wants-floor = 上警是想早点发言。
werewolf-reason-keeps-vote = 留在警下，手里有一票。
werewolf-reason-badge-is-for-seer = 警上有预言家，警徽给他更有用，我退水。
werewolf-reason-best-sheriff = 警徽给 { $target } 最有用，狼面 { $percent }%。
werewolf-reason-suspects-speak-first = 从这边开始，可疑的人得先发言。
werewolf-reason-keeps-badge-plan = 警徽流留的是 { $target }，照着验。
werewolf-reason-badge-tells-check = 昨晚验出 { $target } 是金水，用警徽告诉大家。
werewolf-reason-no-heir = 没有信得过的人，撕警徽。

werewolf-reason-follows-partner = 跟 { $other } 的刀。
werewolf-reason-keeps-plan = 这是和 { $other } 商量好的。
werewolf-reason-mercy = 能刀的只剩真人玩家，首夜保护，空刀。
werewolf-reason-draws-antidote = 自刀 { $target }，骗解药，顺便做个银水。
werewolf-reason-feigns-antidote = 空刀，让场上以为解药已经用了。
werewolf-reason-first-victim = 首夜没信息，盲刀 { $target }。
werewolf-reason-hunts-power = 我抿 { $target } 有 { $percent }% 是{ $role }。
werewolf-reason-hurts-village-most = 带走 { $target } 对好人伤害最大，在好人眼里这张牌狼面是 { $percent }%。
werewolf-reason-keeps-cover = 好人坐我这个位置也可能投 { $target }，场上看这张牌狼面有 { $percent }%。
werewolf-reason-pack-can-carry = 队友带队出 { $target }，狼队一起冲票推得动。
werewolf-reason-pack-goes-for-win = 推掉 { $target } 基本就赢了，不用再藏。
werewolf-reason-partner-is-doomed = 好人眼里 { $target } 狼面已经有 { $percent }%，我倒钩卖队友，做高身份。
werewolf-reason-backs-partner = 想让队友 { $target } 拿警徽。
werewolf-reason-votes-like-villager = 平民会怎么投，我就怎么投。
werewolf-reason-denies-badge = 警徽给好人是帮他们，给队友又会暴露，撕了。
werewolf-reason-explodes-for-badge = 反正已经暴露，自爆不让预言家拿警徽。
werewolf-reason-explodes-for-silence = 今天肯定出我，自爆不让 { $target } 报查验。
werewolf-reason-explodes-with-prey = 今天肯定出我，自爆带走 { $target }。
werewolf-reason-explodes-for-win = 带走 { $target } 就能定胜负。
werewolf-reason-joins-pack-unseen = 狼队不认识我，但 { $other } 归票 { $target }，推掉基本就赢了，我跟票。

werewolf-reason-blocks-blind = 首夜没信息，盲封 { $target }，封到神的赚头比封到狼的风险大。
werewolf-reason-block-too-risky = 封谁都更可能坑到自己人，不封。
werewolf-reason-keeps-swap = 每个人只能换一次，现在还没有值得换的两张牌。
werewolf-reason-swaps-away-from = 我觉得今晚有人要动 { $target }。
werewolf-reason-swaps-onto-foe = 冲着 { $other } 来的，让 { $target } 去挨。

werewolf-reason-avoids-exile-seeker = { $other } 更像狼，但可能是故意找推，所以出 { $target }（狼面 { $percent }%）。
werewolf-reason-denies-exile = { $target } 有 { $percent }% 是被推就赢的牌，又没有更好的人选，弃票。
werewolf-reason-kills-exile-seeker = { $target } 有 { $percent }% 是被推就赢的牌，不能推，只能直接带走。
werewolf-reason-courts-suspicion = 投 { $target } 显得我像狼。好人眼里我的狼面是 { $percent }%。
werewolf-reason-tips-own-exile = 我眼看就要被推出去了，自己再补一票。
werewolf-reason-sides-oddly = 故意站错边，装成一匹不会玩的狼。

werewolf-reason-model-choice = 这是模型做的选择。
