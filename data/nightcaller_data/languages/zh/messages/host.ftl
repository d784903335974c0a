# Lobbies, private screens, and what the moderator says about the table itself.
nameless = 玩家
pace-fast = 快
pace-normal = 正常
pace-slow = 慢
level-gentle = 休闲
level-regular = 进阶
level-expert = 高手
level-option-gentle = 休闲：记不住细节，爱跟票
level-option-regular = 进阶：会玩，但盘得不细
level-option-expert = 高手：什么都记得，走一步想两步

button-join = 加入
button-leave = 退出
button-start = 开始
button-fill = AI 补位并开始
button-cancel = 解散
button-rules = 房间规则
button-deck = 切换词库
button-seat = 我的座位
button-refresh = 刷新座位
button-return = 返回座位
button-misheard = 我被听错了
button-back = 取消托管
button-notebook = 笔记
button-claim = 报信息
button-room-team = 给狼队友留言
button-room-dead = 和出局玩家聊天
button-after-watch = 上帝视角观战
button-after-skip = 直接看结果
button-after-again = 重新发牌
button-rematch = 再来一局
menu-choose = 请选择…
menu-size = 人数：{ $count }
size-option = { $count } 人
menu-level = AI 难度：{ $level }
menu-rule = 选一条要改的规则
menu-value = 改成…
menu-board = 换个板子
menu-pace = 调整节奏
menu-power = 发动技能…
menu-strike = 撤回被听错的话
form-text = 内容

board-name-auto = 自动配板
board-name-custom = 自定义
board-any-size = 自动配板：按人数配
board-label = { $board }，{ $count } 人：{ $roles }
lobby-title = { $icon } **{ $title }**，房主 { $host }
lobby-board = 🎴 { $count } 人局（{ $board }）：{ $roles }
lobby-rules = -# { $rules } · 节奏：{ $pace } · AI 难度：{ $level }
lobby-players = 👥 **{ $count }/{ $size }**：{ $names }
lobby-free = 点 **加入** 上桌。房主随时可以让 AI 补位开局。
lobby-full = 人齐了，房主可以点 **开始**。再有真人加入会顶掉一个 AI。
lobby-start-now = -# 不补位直接开始是 { $count } 人局：{ $roles }
lobby-provider = { $seated ->
    [yes] 🔎 部分 AI 使用大模型：本局的昵称和发言会发送给 { $provider }。
   *[no] -# 如果加入大模型 AI，本局的昵称和发言会发送给 { $provider }。
}
lobby-own-cards = 📚 本局使用服务器自己的词库（{ $count } 组）。
lobby-built-in-cards = 📚 本局使用内置词库。
lobby-own-cards-unknown = ⚠️ 不用大模型的话，AI 不认识其中一些词，描述会很差。可以加入大模型 AI，或点 **切换词库**。
lobby-dealt = { $icon } 这一桌已经发牌了。
lobby-closed-empty = 人都走了，房间已解散。
lobby-closed-idle = 一直没人开局，房间已解散。
lobby-closed-cancelled = 房间已解散。

game-begins = { $icon } **{ $title }开始。**{ $humans ->
    [0] {""}
   *[other] {" "}你的牌已私信给你，也可以随时点 **我的座位** 查看。
}
game-seats = 👥 { $names }
game-id = -# 对局 { $id }
werewolf-watch-night = 🌙 **第 { $round } 夜。**
deadline = ⏱️ { $time }截止
ai-line = 🤖 **{ $speaker }**：{ $text }
human-line = 🗣️ **{ $seat }**：{ $text }
speech-last-words = 🕯️ 遗言：{ $text }
speech-campaign = ⭐ { $text }
speech-sheriff-runoff = ⭐ { $text }
speech-runoff = ⚖️ { $text }
struck = ✏️ **{ $seat }** 表示被听错了，撤回：{ $text }
edited = ✏️ **{ $seat }** 修改了发言，收回：{ $text }
room-dead = 💀 **{ $seat }**：{ $text }
you-are-out = 💀 你出局了。请不要在频道里说话；私信我的话会转给其他出局的玩家。
filtered = 我的消息被服务器的 AutoMod 拦下了。点 **我的座位** 或用状态命令查看当前进度。

ballot-reactions = 点表情或用菜单投票，以最后一次为准，不投算弃票。
ballot-secret = 用菜单投票，结束后才公布票型，不投算弃票。
ballot-voted = ✅ 已投：{ $voters }
chosen = ✅ { $choice }
voted = ✅ 你的选择：**{ $choice }**。截止前可以改票。
ready = ✅ 收到。{ $missing ->
    [0] 等 AI 说完就开始投票。
   *[other] 还要等 { $missing } 个人。
}

seat-left = 🤖 **{ $seat }** 离开了，由 AI 托管。回来后可在 **我的座位** 取消托管。
seat-idle = 🤖 **{ $seat }** 连续两次没投票，由 AI 托管。可在 **我的座位** 取消托管。
seat-back = 👋 **{ $seat }** 回来了。
new-host = 👑 { $seat } 成为房主。
no-humans-left = 🪦 场上没有真人了，接下来怎么办？没人选就直接看结果。
watching = 👀 **上帝视角**（随时可以点上面的 **直接看结果**）：
paused = ⏸️ 已暂停。房主用 `/{ $game } resume` 继续，{ $minutes } 分钟后也会自动继续。
resumed = ▶️ 游戏继续。
extended = ⏳ 房主加时了。
back-again = 🔌 刚才掉线了一会儿。进度都在，时间也补给大家了。
stopped-host = 🛑 本局已终止。大家的身份：
stopped-deserted = 🛑 所有人都离开了，本局结束。大家的身份：
stopped-bug = 🛑 抱歉，这一局出了故障，只能终止。原因记在机器人的日志里。
stopped-gone = 🛑 你的对局结束了：频道被删除，或者我被移出了服务器。
shut-out = ⚠️ 我在对局的频道里发不了言，计时先停下了。请管理员恢复权限或解锁子区；{ $minutes } 分钟后还不行，本局就结束。
stopped-blocked = 🛑 你的对局结束了：我没有在那个频道发言的权限了。

panel-waiting = 现在不用你操作。
panel-out = 你已经出局，可以继续观战，也可以和其他出局的玩家聊天。
panel-substituted = 🤖 你的座位正由 AI 托管。
note-heading = 📓 **{ $name }**
note-quote = -# “{ $text }”
notebook-own = 你自己的信息
notebook-empty = 📓 还没有可记的。之后大家报的信息和票型都会记在这里。
claim-screen = 📣 用菜单向全场报信息，不会被听错。可以说假话。
claim-kind-claim = 跳身份
claim-kind-check-werewolf = 报查杀
claim-kind-check-good = 发金水
claim-kind-vote = 归票
claim-kind-trust = 保人
misheard-screen = { $count ->
    [0] ✏️ 你的发言里还没有被记下的信息，没什么可撤回的。
   *[other] ✏️ 这些是 AI 和笔记从你的发言里记下的。不是你的意思就撤回，全场都会看到。
}
left = ✅ 你已退出。
left-game = ✅ 你已离开，座位由 AI 托管。
status-title = 📋 **{ $title }**，第 { $round } 轮：{ $roles }
status-living = 🙂 { $names }
status-living-ai = 🤖 { $names }
status-out = 💀 { $names }
status-paused = ⏸️ 游戏暂停中。

alert-game-budget = ⚠️ 本局的 token 额度用完了，AI 会不用大模型继续玩。
alert-server-budget = ⚠️ 本服务器今天的 token 额度用完了，明天（UTC）之前 AI 不再使用大模型。
alert-bot-budget = ⚠️ 机器人今天的 token 额度用完了，明天（UTC）之前 AI 不再使用大模型。
alert-quota = ⚠️ 模型服务商提示余额不足。AI 会不用大模型继续玩，稍后自动重试。
alert-key = ⚠️ 模型服务商拒绝了机器人的密钥。AI 会不用大模型继续玩；部署者可以用 `nightcaller doctor` 检查。
alert-down = ⚠️ 模型服务商没有响应。AI 会不用大模型继续玩，稍后自动重试。
usage-title = { $provider ->
    [none] 📈 **模型用量。** 还没有配置模型服务商。
   *[other] 📈 **模型用量**（{ $provider }）
}
provider-compatible = 部署者指定的模型服务
usage-limits = 模型：{ $model }。额度（token）：每局 { $per_game }，本服务器每天 { $per_server }，整个机器人每天 { $per_bot }。
usage-row = { $days ->
    [1] 今天（UTC）
   *[other] 最近 { $days } 天
}：{ $games } 局，调用 { $calls } 次，{ $tokens } token，回退到规则 { $fallbacks } 次
usage-note = -# 进行中的对局不计入。

settings =
    ⚙️ **本服务器的设置**，对新开的房间生效。
    语言：{ $language }
    板子：{ $board }
    房间规则：{ $rules }
    节奏：{ $pace }
    可开局的频道：{ $channels }
    法官身份组：{ $master }
    默认 AI：{ $brain }
    AI 难度：{ $level }
    谁能加大模型 AI：{ $model_seats }
    笔记：{ $notebook }
    删除出局者和插麦的消息：{ $enforce }
    -# 运行本命令时填上对应选项即可修改。`重置` 会把两个游戏的设置都恢复默认。
setting-unset = 未设置
setting-anywhere = 不限
setting-best-brain = 已配置的最强 AI
language-en = English
language-zh = 中文
language-host = 跟随房主
who-admins = 管理员和法官
who-everyone = 所有房主
who-nobody = 都不能

refusal-no-game = 这个频道没有对局。用 `/werewolf start` 或 `/undercover start` 开一局吧。
refusal-dm-no-game = 你不在任何对局里。在这里用 `/werewolf start` 或 `/undercover start` 就能和 AI 来一局，也可以去服务器里开。
refusal-which-game = 你同时在几局游戏里，这条消息我没有转发。请到对应的那一局点 **我的座位**，从那里留言。
refusal-no-room = 这里没人听得到。想发言请到对局的频道里说。
refusal-channel-busy = 这个频道已经有一局了，可以用 `/{ $game } status` 查看。换个频道或子区就能另开一局。
refusal-server-busy = 本服务器已有 { $most } 局在进行，到上限了。等一局结束再试。
refusal-too-many-lobbies = 你已经开了 { $most } 个房间，到上限了。先开始或解散一个。
refusal-wrong-channel = 本服务器不允许在这个频道开局。管理员可以用 `/{ $game } settings` 修改。
refusal-not-started = 游戏还没开始。
refusal-already-started = 游戏已经开始了。用 `开局叫我` 命令，这里下次开房时我会 @ 你。
refusal-already-in = 你已经在桌上了。
refusal-table-full = 人已经满了。
refusal-not-playing = 你不在这一局里。
refusal-substituted = 你的座位正由 AI 托管。点 **我的座位** 可以取消托管。
refusal-not-substituted = 你没有被托管的座位。
refusal-roles-shown = 这一局已经交给 AI 打完，不能再取消托管了。
refusal-too-many-joined = 已经有 { $count } 个人加入，人数不能比这更少。
refusal-too-few-players = 需要 { $needed } 个人，现在只有 { $count } 个。再等等，或者点 **AI 补位并开始**。
refusal-not-enough-seats = 只剩 { $free } 个空位。可以在房间的人数菜单里加座位。
refusal-no-ai-seats = 桌上没有 AI。
refusal-host-only = 只有房主、管理员或法官能这样做。
refusal-admins-only = 这需要“管理服务器”权限或法官身份组。
refusal-settings-admins-only = 设置需要“管理服务器”权限。
refusal-unknown-brain = 没有叫 { $name } 的 AI 类型。可选：{ $known }。
refusal-unknown-persona = 部署者没有定义叫 { $name } 的角色。
refusal-no-provider = 这种 AI 需要大模型，但机器人还没有配置模型服务商。`rules` 不需要。
refusal-server-not-listed = 部署者没有对本服务器开放大模型。`rules` 不需要大模型，可以照常用。
refusal-models-forbidden = 按本服务器的设置，你不能添加大模型 AI。
refusal-bad-level = 没有“{ $name }”这个 AI 难度，可以选 { $levels }。
refusal-bad-pace = 看不懂节奏里的“{ $part }”。可以填 快、正常、慢，或单独的计时，如 `投票=30`（1 到 { $most } 秒）。计时项：{ $timers }。
refusal-already-paused = 游戏暂停中。
refusal-not-paused = 游戏没有暂停。
refusal-too-long = 一个阶段最长 { $minutes } 分钟。需要更久请暂停。
refusal-too-fast = 一分钟内超过 { $most } 条消息，这条没有记入对局。慢一点。
refusal-dead = 你已经出局，场上听不到你说话。
refusal-not-your-turn = 现在轮到别人发言。
refusal-no-notebook = 本服务器关闭了笔记。
refusal-rematch-expired = 那一局太久了，请用开局命令重新开一桌。
refusal-too-many-cards = 一个服务器最多保存 { $most } 组词，加上这个文件就超了。没有导入任何内容。
refusal-no-such-card = 服务器词库里没有这个词。
