# A game alone in a DM. There, a message solo-<id> stands in for <id>.
heard-by-team = -# 🤫 这句只有狼队友听到。
heard-by-dead = -# 💀 这句只有出局的玩家听到。
heard-by-table = -# 📣 这句全场都听到了。
heard-at-daybreak = -# 🤫 怕你是夜里没打完的话，这句只发给了狼队友。想对全场说就再发一遍。
from-server-game = -# ↓ 来自服务器里的对局。回话请用“回复”或“我的座位”。
gone-quiet = 💤 你连续两次没投票，还在吗？不在的话就由 AI 托管打完，我只把结果发给你。
refusal-nobody-hears = 🤫 这句没人听到。白天直接打字（别回复私聊的消息），全场才听得到。
refusal-servers-only = 这个只能在服务器里用。私信里可以用 `开局`、`设置`、`战绩`、`历史`，以及本局的各项命令。
refusal-dms-busy = { $most ->
    [0] 部署者关闭了私信对局，请到服务器里开局。
   *[other] 现在已有 { $most } 局私信对局，到上限了。过会儿再试，或者到服务器里开局。
}

solo-lobby-opened = ✅ 发牌了。没收到牌的话，请在隐私设置里允许我给你发私信。
solo-game-begins = { $icon } **{ $title }开始**，除了你都是 AI。
solo-option-ballot-secret = 菜单
solo-deaf = {""}
solo-ballot-secret = 用菜单投票，或直接发“投”加号码，不投算弃票。
solo-voted = ✅ 你的选择：**{ $choice }**。
solo-ready = ✅ 等 AI 说完就开始投票。
solo-room-dead = 💀 **{ $seat }**（亡灵频道）：{ $text }
solo-no-humans-left = 🪦 你出局了，现在说话只有出局的玩家听得到。接下来怎么办？不选就直接看结果。
solo-paused = ⏸️ 已暂停。用 `/{ $game } resume` 继续，{ $minutes } 分钟后也会自动继续。
solo-extended = ⏳ 已加时。
solo-seat-back = 👋 欢迎回来。
solo-stopped-deserted = 🛑 你离开了，本局结束。大家的身份：
solo-stopped-gone = 🛑 你的对局结束了：我访问不了那个私信了。
solo-stopped-blocked = 🛑 你的对局结束了：我的私信发不到你那里。
solo-alert-server-budget = ⚠️ 私信对局今天的 token 额度用完了，明天（UTC）之前 AI 不再使用大模型。
solo-move-unclear = 🤔 这条没有算数：我不确定你要选哪个。请在这里选，或者只发操作本身。
solo-prompt-talk = 打字说说你的看法，聊够了就点下面的按钮。
solo-stage-talk = 💬 **自由发言。** 直接打字，全场都听得到，聊够了就点 **可以投票了**。

solo-werewolf-card-partners = 🐺 你的狼队友：**{ $partners }**。夜里打字只有他们听得到；白天想私聊，就回复狼队的消息，或点 **我的座位**。
solo-werewolf-card-allies = 🐺 其他狼人：**{ $allies }**。他们不认识你，你也没法和他们私聊。
solo-werewolf-event-pack-met = 🐺 现在的狼队：**{ $seats }**。夜里打字只有他们听得到。
solo-werewolf-room-team = 🐺 **{ $seat }**（狼队私聊）：{ $text }
solo-werewolf-stage-dusk = 🌆 **入夜。** 有的身份要先行动。
solo-werewolf-stage-night = 🌙 **第 { $round } 夜，天黑请闭眼。**
solo-werewolf-stage-witch = 🧪 女巫请睁眼。
solo-werewolf-stage-talk = 💬 **自由发言。** 谁是狼？直接打字，全场都听得到，聊够了就点 **可以投票了**。
solo-werewolf-prompt-suspect = 🌙 **第 { $round } 夜。** 你怀疑谁？选谁都不影响结果，选完就等天亮。
solo-undercover-stage-clue = 💡 轮到 **{ $seat }**，你发的下一条消息就是描述，别带出自己的词。
solo-undercover-stage-talk = 💬 **讨论。** 谁的描述不对劲？直接打字聊，别说出自己的词，聊够了就点 **可以投票了**。
solo-undercover-stage-guess = 🎯 **{ $seat }**，你有一次机会猜平民词，发的下一条消息就是答案。

solo-refusal-no-game = 私信里现在没有对局。用 `/werewolf start` 或 `/undercover start` 和 AI 来一局吧。
solo-refusal-channel-busy = 你这里还有一局没打完，可以用 `/{ $game } status` 查看，或用 `/{ $game } stop` 结束。
solo-refusal-already-started = 你这里还有一局没打完。先打完，或者用终止命令结束。
solo-refusal-line-holds-word = 这句话带出了你的词，我没让大家听到。换个说法吧。
solo-stats-none = **{ $name }** 还没有在这个私信里打完过{ $title }。用 `/{ $game } start` 开一局吧。
solo-stats-rating = ⭐ 私信对局积分 **{ $rating }**（计分局 { $rated } 局）
solo-history-none = 私信里还没有打完的{ $title }对局。用 `/{ $game } start` 开一局吧。
solo-settings =
    ⚙️ **你的设置**，对私信里新开的对局生效。
    语言：{ $language }
    板子：{ $board }
    房间规则：{ $rules }
    节奏：{ $pace }
    默认 AI：{ $brain }
    AI 难度：{ $level }
    笔记：{ $notebook }
    -# 运行本命令时填上对应选项即可修改。`重置` 会把两个游戏的设置都恢复默认。
solo-language-host = 跟随你的 Discord
solo-help =
    🎲 **一个人玩**
    用 `/{ $game ->
        [undercover] 谁是卧底
       *[werewolf] 狼人杀
    } 开局` 就在这里发牌，其他座位都是 AI。人数、板子、节奏和难度可以在命令选项里改。
    { $game ->
        [undercover] 轮到你时直接发描述。讨论时打字就是对全场发言，也可以回复某一条。
       *[werewolf] 白天打字就是对全场发言，也可以回复某一条。夜里只有狼队友听得到；出局后只有出局的玩家听得到。
    }
    投票用菜单或直接打字。**我的座位** 里有你的底牌、笔记和技能。
    📖 `规则` 看玩法 · `状态` 看场上情况 · `身份` 打开座位
    ⏯️ `暂停` · `继续` · `加时` · `终止`
    📊 `战绩` · `历史` · `设置` · `隐私` · `删除我的数据`
    -# 想和朋友一起玩，就到服务器里开局。
