# Who is at a table: kicking a player, and the ping for the next lobby.
command-kick = 踢人 | 把玩家请出房间；对局中由 AI 接手座位（房主或管理员）
command-option-who = 玩家 | 要踢的玩家
kicked-from-lobby = 👋 **{ $name }** 被请出了房间。
seat-kicked = 🤖 **{ $seat }** 被请出了对局，座位由 AI 接手。
seat-barred = 👋 **{ $seat }** 的玩家被请出了对局。
refusal-kicked = 你已被请出这一桌，下一局可以再来。
refusal-kick-self = 自己要走的话，用 `/{ $game } leave`。
refusal-kick-stranger = 这个人不在这一桌。

command-notify = 开局叫我 | 这个频道下次开房时 @ 你一次；再用一次即取消
notify-on = 🔔 { $days } 天内这个频道下次开{ $title }，我会 @ 你一次。再用一次 `/{ $game } notify` 就取消。
notify-off = 🔕 已取消，不会 @ 你了。
notify-lobby-open = 🔔 { $title }开房了，点上面的 **加入** 上桌。说好的提醒，只此一次。
