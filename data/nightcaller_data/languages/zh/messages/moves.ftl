# Moves that are typed instead of clicked. Phrases are parted by |, @ stands for a seat,
# and (self) marks a phrase that aims at the typist.
# A choice's own label can always be typed, and every language's phrases work at every table.
move-not-here = 🤫 这条没有算数：这个操作要保密，不能在公屏上做。请在这里或 **我的座位** 里选，也可以私信我。
move-unclear = 🤔 这条没有算数：我不确定你要选哪个。请在这里或 **我的座位** 里选，或者只发操作本身。
move-not-now = 🤔 这条没有算数：你现在不能这样做，或者已经选过了。点 **我的座位** 看看能做什么。

# What may stand before and after a move, what starts its reason, and what makes it a question.
move-before = 我 | 要 | 想 | 选择 | 决定 | 那 | 就 | 先 | 也 | 还是 | 好 | 好的 | 行 | 今晚 | 今天 | 这轮 | 直接 | 改 | 改成 | 不对
move-after = 吧 | 了 | 啦 | 啊 | 哈 | 谢谢 | 过
move-reason = 因为
move-question = 吗 | 呢
move-and = 和 | 跟 | 与 | 、
move-me = 我
move-myself = 自己 | 我自己

typed-pass = 过 | 不选 | 放弃
typed-done = 过 | 过麦 | 跳过 | 说完了 | 发言完毕 | 发言结束 | 结束发言
typed-talk-done = 准备 | 准备好了 | 可以投票 | 可以投了 | 开始投票
typed-vote = 自票 (self) | 投@ | 投给@ | 投票@ | 投票给@ | 票@ | 票给@ | 上票@ | 上票给@ | 投@一票 | 改投@ | 改票@ | 选@
typed-exile-vote = 出@ | 放逐@ | 投出@
typed-exile-pass = 弃权 | 不投 | 不投票 | 压手

werewolf-typed-suspect = 怀疑@ | 选@
werewolf-typed-suspect-pass = 没想法 | 不知道
werewolf-typed-attack = 杀@ | 杀掉@ | 刀掉@ | 刀了@ | 砍@ | 击杀@ | 袭击@ | 自刀 (self) | 选@
werewolf-typed-attack-pass = 不刀 | 不杀 | 不刀人 | 不杀人
werewolf-typed-check = 查@ | 查验@ | 验一下@ | 查一下@ | 验人@ | 摸@ | 选@
werewolf-typed-check-pass = 不查 | 不验人 | 空验
werewolf-typed-block = 恐@ | 封@ | 吓@ | 选@
werewolf-typed-block-pass = 空恐 | 不恐
werewolf-typed-swap = 交换@ | 和@换 | 跟@换 | 选@
werewolf-typed-swap-pass = 空换 | 不换人
werewolf-typed-model = 认@ | 榜样@ | 榜样选@ | 榜样是@ | 跟@ | 选@
werewolf-typed-protect = 自守 (self) | 守护@ | 保护@ | 保@ | 盾@ | 选@
werewolf-typed-protect-pass = 不守 | 不守人
werewolf-typed-heal = 自救 (self) | 救 | 救人 | 救他 | 救她 | 捞@ | 解药 | 用解药 | 使用解药 | 解药救@ | 用解药救@ | 解药给@ | 对@用解药
werewolf-typed-poison = 毒死@ | 毒掉@ | 毒杀@ | 撒毒@ | 用毒药毒@ | 毒药给@ | 对@用毒药
werewolf-typed-potion-pass = 不用 | 不开药 | 都不用 | 不救不毒 | 不救也不毒
# These answer only half of her question, so they are no choice, and earn a hint.
werewolf-typed-half-a-potion = 毒 | 用毒 | 用毒药 | 不救 | 不毒
werewolf-typed-shoot = 开枪 | 开枪@ | 开枪带走@ | 开枪带@ | 开枪打@ | 带@ | 枪@ | 崩@ | 打@ | 杀@ | 选@
werewolf-typed-shot-pass = 压枪 | 不带人
werewolf-typed-stand = 竞选 | 参选 | 竞选警长
werewolf-typed-candidacy-pass = 不上 | 不竞选 | 警下 | 留在警下
werewolf-typed-sheriff-vote = 警徽给@ | 警徽票给@ | 选@当警长
werewolf-typed-sheriff-pass = 弃权 | 不投 | 不投票 | 压手
werewolf-typed-up = 顺序 | 正序 | 顺序发言 | 顺时针 | 从小到大
werewolf-typed-down = 逆序 | 倒序 | 逆序发言 | 逆时针 | 从大到小
werewolf-typed-badge = 警徽@ | 给@ | 移交@ | 移交给@ | 警徽移交给@ | 移交警徽给@ | 警徽传给@ | 警徽飞@ | 飞@ | 把警徽给@
werewolf-typed-badge-pass = 撕 | 撕掉 | 撕掉警徽 | 撕毁警徽 | 警徽撕掉
werewolf-typed-power-withdraw = 退水 | 退选 | 退出竞选
werewolf-typed-power-explode = 自爆 | 自爆@ | 自爆带@ | 自爆带走@ | 自爆并带走@ | 自爆，带走@
