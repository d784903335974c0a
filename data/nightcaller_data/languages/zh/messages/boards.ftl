# 板子或房规被拒绝的原因。

refusal-unknown-board = 没有“{ $board }”这个板子。可以选现成的，比如 **自动**、**9人标准局**，也可以直接写配置：3狼 预女猎 3民。
refusal-unknown-role = 不认识“{ $word }”这个身份。配置可以这样写：3狼 预女猎 3民。
refusal-misspelt-role = 不认识“{ $word }”这个身份。是想写 **{ $role }** 吗？
refusal-stray-count = 看不出“{ $word }”是哪个身份的人数。请把数字写在身份旁边：3狼 预女猎 3民。
refusal-huge-count = 这个数字太大了，一桌坐不下。
refusal-board-too-long = 板子写得太长了，最多 { $most } 个字。
refusal-seats-total = 写的是 { $said } 人局，但身份加起来是 { $count } 人。
refusal-specials-total = 写的是 { $said } 神，但列出了 { $count } 个。请写明是哪几个神，比如预女猎。
refusal-table-size = 这个游戏要 { $least } 到 { $most } 人，{ $count } 人开不了。
refusal-board-size = 这个板子要 { $needed } 人，现在这桌是 { $count } 人。
refusal-one-a-board = 一个板子里只能有一个{ $role }。
refusal-no-wolf = 板子里至少要有一只狼。
refusal-already-decided = 这个板子还没入夜狼人就赢了。请减少狼人，或者多加好人。
refusal-unknown-option = 没有“{ $name }”这条房规。可以设置的有：{ $known }。
refusal-bad-option = 房规 { $name } 不能设为“{ $value }”。可选：{ $known }。

# 能开，但不平衡的板子。

werewolf-lopsided-wolves = ⚠️ 这个板子不平衡，狼人赢面太大。可以减狼、加神，或者换个胜利条件。
werewolf-lopsided-village = ⚠️ 这个板子不平衡，好人赢面太大。可以加狼，或者减神。
