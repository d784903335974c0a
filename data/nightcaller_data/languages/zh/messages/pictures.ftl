alt-card = 你的身份牌：{ $role }。
alt-card-word = 你的牌：一个秘密词语。
alt-table = { $count } 人桌。
alt-votes = 投给 { $number } 号（{ $total } 票）：{ $voters }。
alt-just-out = 刚出局：{ $numbers }。
alt-out = 已出局：{ $numbers }。
alt-badge = 警长：{ $numbers }。
alt-won = 获胜：{ $numbers }。
alt-role = { $number } 号{ $role }
alt-roles = 身份：{ $roles }。

permission-embed-links = 嵌入链接
without-embed-links = 我的消息没有彩色卡片
