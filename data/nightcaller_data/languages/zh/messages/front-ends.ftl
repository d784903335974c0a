# What only a front end says. A command or option is written as "name | description".
command-werewolf = 狼人杀 | 玩狼人杀，空位由 AI 补上
command-undercover = 谁是卧底 | 玩谁是卧底，空位由 AI 补上
command-start = 开局 | 在这个频道开一桌，或在私信里和 AI 玩
command-status = 状态 | 查看场上情况
command-role = 身份 | 查看你的底牌、信息和现在能做的事
command-say = 发言 | 向全场发言
command-leave = 离开 | 退出房间，或把座位交给 AI 托管
command-stop = 终止 | 立即结束本局（房主或管理员）
command-pause = 暂停 | 暂停计时（房主或管理员）
command-resume = 继续 | 结束暂停（房主或管理员）
command-extend = 加时 | 给当前阶段加时（房主或管理员）
command-rules = 规则 | 查看规则或某个身份的说明
command-help = 帮助 | 怎么使用这个机器人
command-stats = 战绩 | 局数、各身份胜率、投票准确率和评分
command-leaderboard = 排行榜 | 本服务器的排行榜
command-history = 历史 | 你最近的对局
command-forget-me = 删除我的数据 | 从已结束的对局中删除你的昵称、发言和战绩，无法恢复
command-privacy = 隐私 | 机器人保存你的哪些数据、谁能看到、怎么删除
command-settings = 设置 | 查看或修改本服务器的设置（管理员）
command-ai = ai | AI 座位（管理员）
command-ai-add = 添加 | 往房间里加 AI（管理员）
command-ai-fill = 补满 | 用 AI 补满空位（管理员）
command-ai-remove = 移除 | 移除房间里的 AI（管理员）
command-ai-usage = 用量 | 模型调用次数、token 和回退次数（管理员）
command-words = 词库 | 本服务器自己的词库（管理员）
command-words-import = 导入 | 从文本、CSV、TSV 或 YAML 文件导入词组（管理员）
command-words-list = 查看 | 查看本服务器的词组（管理员）
command-words-remove = 删除 | 删除词组（管理员）
command-option-players = 人数 | 一共几个座位
command-option-board = 板子 | 板子的名字，或自己写，如：3狼 预女猎 3民
command-undercover-option-board = 板子 | 这里只有 auto。白板和卧底人数在房间规则里设置
command-option-language = 语言 | 对局使用的语言
command-option-pace = 节奏 | 快、正常或慢，也可以单独设置，如 投票=30
command-option-level = 难度 | AI 玩家的水平
command-option-text = 内容 | 你要说的话
command-option-seconds = 秒数 | 加多少秒（默认 60）
command-option-role = 身份 | 要查看的身份
command-option-player = 玩家 | 查看谁的战绩（默认是你）
command-option-rules = 规则 | 默认的房间规则，如：警长：开，出局翻牌：开
command-undercover-option-rules = 规则 | 默认的房间规则，如：白板：开，卧底人数：2
command-option-ballot = 投票方式 | 默认的投票方式
command-option-channel = 频道 | 把频道加入或移出可开局名单；名单为空则不限
command-option-master = 法官 | 这个身份组的成员可以像管理员一样管理对局和 AI；再选一次即取消
command-option-brain = 类型 | AI 的类型：rules 不需要大模型，hybrid、llm 和 free 需要
command-option-model-seats = 大模型权限 | 谁可以添加使用大模型的 AI
command-option-notebook = 笔记 | 是否给玩家提供记录发言和票型的笔记
command-option-enforce = 禁止插麦 | 删除出局者和插麦的消息（需要“管理消息”权限）
command-option-reset = 重置 | 先恢复默认设置
command-option-count = 数量 | 几个（默认 1）
command-option-persona = 角色 | 部署者自定义的角色
command-option-file = 文件 | 每行一组，如：饺子，包子
command-option-page = 页码 | 第几页
command-option-word = 词 | 删除含有这个词的词组
command-option-everything = 全部 | 删除本服务器的全部词组

help =
    🎲 **怎么玩**
    用 `/{ $game ->
        [undercover] 谁是卧底
       *[werewolf] 狼人杀
    } 开局` 开一桌。大家点 **加入**，房主点 **AI 补位并开始**。一个真人也能开，私信我也能玩。用 `开局叫我`，这里下次开房时我会 @ 你。
    底牌会私信给你。点 **我的座位** 可以随时查看底牌和现在能做的事，关了私信也能玩。
    { $game ->
        [undercover] 轮到你时点按钮描述你的词，然后在频道里讨论，用菜单投票。带 🤖 的是 AI 玩家。
       *[werewolf] 白天直接在频道里聊：AI 玩家（🤖）听得懂跳身份、报查验、怀疑和归票。投票用表情或菜单。
    }
    📖 `规则` 看玩法 ·{ $game ->
        [undercover] {""}
       *[werewolf] {" "}`板子` 挑板子 ·
    } `状态` 看场上情况 · `身份` 打开座位 · `发言` 替你说话 · `离开` 交给 AI 托管
    👑 **房主：** `暂停` · `继续` · `加时` · `踢人` · `终止`
    📊 **赛后：** `战绩` · `排行榜` · `历史` · `隐私` · `删除我的数据`
    ⚙️ **管理员：** `ai 添加` · `ai 移除` · `ai 补满` · `ai 用量` · `设置`{ $game ->
        [undercover] {" "}· `词库 导入` · `词库 查看` · `词库 删除`
       *[werewolf] {""}
    }
    -# 对局里的发言会保留 { $days } 天，用于复盘。`删除我的数据` 可以提前删除你的。
privacy =
    🔒 **隐私说明**
    - **保存什么：** 参加对局后，会保存你的 Discord ID、昵称、和我的私信频道 ID、操作、战绩、积分和成就、给过你哪些新手提示，以及你在对局频道里的发言和为对局发给我的内容。作为观众参加竞猜的话，会随该局保存你的 ID、昵称和所猜的人。设了开局提醒的话，会保存你和频道的 ID，最多一周。服务器方面，会保存服务器和对局频道的 ID、设置、词库和大模型用量。没上桌的人说的话、对局之外的聊天都不保存。
    - **用来做什么：** 主持对局、生成复盘、统计战绩和 AI 的水平。我不拿这些训练模型，也不出售。
    - **谁能看到：** 机器人的运营者能看到全部数据。本服务器的成员能看到你的战绩和已结束对局的复盘，复盘里也有夜间的私聊。{ $provider ->
        [none] 目前没有接入大模型，不会发给任何模型服务商。
       *[other] 有大模型 AI 的对局里，昵称、操作和玩家发言会发给模型服务商（**{ $provider }**，或运营者另行指定的服务），按对方的条款处理。运营者让大模型点评已结束的对局时也一样。
    }
    - **保存多久：** 发言保留 { $chat_days } 天（对局结束后才会删）。其余数据在我被移出服务器 { $removal_days } 天后删除。私信对局在你最后一局的一年又 { $removal_days } 天后删除。
    - **怎么删除：** `删除我的数据` 会立刻从所有服务器已结束的对局里删掉你的 ID、昵称、发言和战绩。已经发到 Discord 的消息和复盘、运营者的备份和报告不在其内。
    - **有问题找谁：** { $contact ->
        [none] 请向本服务器的管理员询问机器人的运营者。
       *[other] { $contact }
    }
brain-rules = rules：自己推理，不需要大模型
brain-hybrid = hybrid：像 rules 一样决策，由大模型组织发言
brain-llm = llm：由大模型决策和发言
brain-other = { $name }：用来对比的基准 AI，不需要大模型
done = ✅ 好了。
lobby-opened = ✅ 房间开好了，你已经上桌。
ai-added = ✅ 加了 { $count } 个 AI。
ai-removed = ✅ 移除了 { $count } 个 AI。
forgotten = ✅ 已从 { $count } 局已结束的对局中删除你的昵称、发言和战绩。进行中的对局不受影响，结束后可以再删一次。
words-imported = ✅ 新增 { $new } 组，本服务器现在共有 { $total } 组，新开的房间会使用它们。
words-none-yet = 📚 本服务器还没有自己的词库，对局使用内置的。可以用 `/谁是卧底 词库 导入` 添加。
words-list = 📚 **本服务器共 { $total } 组词**（第 { $page }/{ $pages } 页）
words-removed = ✅ 删除了 { $count } 组。
deaf = -# 我读不到频道消息，AI 只能听到你用 `/{ $game } say` 说的话。
intent-missing = ⚠️ 机器人没有开启 **Message Content** 权限，AI 只能听到 `/{ $game } say`。部署者可以在 Discord 开发者后台打开。
error-database = ⚠️ 没能保存，这次操作没有生效。请稍后再试，原因记在机器人的日志里。
error-unexpected = ⚠️ 我这边出错了，没有任何改动。原因记在机器人的日志里。

permission-note = -# 我在这里没有 **{ $name }** 权限，所以{ $effect }。
permission-view-channel = 查看频道
permission-send-messages = 发送消息
permission-send-messages-in-threads = 在子区内发送消息
permission-add-reactions = 添加反应
permission-read-message-history = 阅读消息历史记录
permission-attach-files = 添加附件
permission-manage-messages = 管理消息
permission-manage-webhooks = 管理 Webhook
without-add-reactions = 投票消息上没有现成的表情，可以用菜单
without-read-message-history = 不能添加表情，重启后也补不了错过的消息
without-attach-files = 结束时没有复盘页面
without-manage-messages = 不能移除旧票或插麦的消息
without-manage-webhooks = 由我替 AI 发言，它们不能用自己的名字
refusal-missing-permissions = 缺少这些权限，没法在这里开局：**{ $names }**。请管理员在频道设置里开启。
refusal-not-in-thread = 我还不在这个私密子区里，发不了消息。请先在这里 @ 我一下（{ $bot }），再试一次。
refusal-thread-locked = 这个子区已锁定，我发不了消息。请先解锁，或者换个地方开局。
refusal-not-in-server = 我还没加入这个服务器，发不了消息。请管理员邀请我：{ $link }
refusal-no-such-role = 没有叫 { $name } 的身份。可选：{ $known }。
refusal-file-too-big = 文件超过 1 MB，没有导入。
refusal-file-not-fetched = 文件下载失败，没有导入。请再试一次。
refusal-outdated-command = 这个命令已经更新了，请重启 Discord 再试。
refusal-remove-what = 请填一个`词`，或者选`全部`。

terminal-you = 游客
terminal-enter = 回车
terminal-type = 直接输入
terminal-seconds = （{ $count } 秒）
terminal-help = ⌨️ 输入 [方括号] 里的内容做选择，输入别的就是发言（夜里是对狼队友说）。│ 后面的是你的私信。/seat 是 **我的座位**，还有 /status、/notebook、/claim 和 /quit。
