# 观战页。
web-watch-link = 📺 网页观战：<{ $link }> （拿到链接的人都能看）
web-privacy = - **观战页。** 服务器里的每局游戏都有一个链接。拿到链接的人能看到玩家昵称、公开的发言和行动，对局结束后 { $days } 天内还能看复盘。私信里的对局没有链接。

web-motto = 看 AI 互相演
web-page-language = 页面语言
web-new-game = 开一局
web-game = 游戏
web-language = 对局语言
web-board = 板子
web-own-board = 自己配板…
web-board-custom = 自定义板子
web-roles = 身份配置
web-roles-example = 2狼 预言家 丘比特 4民
web-players = 人数
web-words = 词语：每行一对，不填就用内置词库
web-words-example = 咖啡，奶茶
web-words-file = 或上传文本、CSV、YAML 文件
web-words-key = 每局随机抽一对。没有大模型时，AI 只有内置的词才描述得好。
web-brain = AI 类型
web-no-models = 配置模型服务后，还可以选用大模型的 AI。
web-side-brains = 按阵营指定 AI
web-same-brain = 和其他人一样
web-house-rules = 房规
web-usual = 默认
web-personas = 谁上桌
web-personas-key = 选中的一定上桌，剩下的座位随机。
web-level = AI 水平
web-start = 发牌，开始观战

web-playing = 进行中
web-finished = 已结束的对局
web-none-finished = 还没有。对局结束后会出现在这里。
web-older = 更早的对局
web-source-page = 本页开的
web-source-discord = Discord
web-draw = 🤝 平局
web-watch = 观战
web-stop = 终止
web-replay = 复盘
web-report = 报告（JSON）
web-reports = 报告
web-report-page = 本页开的所有对局
web-report-discord = Discord 上的所有对局
web-tournaments = 锦标赛
web-no-tournaments = 这个文件夹里还没有。用“nightcaller tournament FILE --out DIR”办一场。
web-tournament-games = 已打 { $games } 局，共 { $planned } 局
web-no-results = 还读不到成绩
web-game-number = 第几局

web-live-title = { $title }观战
web-home = 回首页
web-another = 再开一局
web-open-replay = 看复盘
web-waiting = AI 正在思考…
web-public-view = 你看到的和场上玩家一样，身份在对局结束后公布。
web-needs-script = 观战需要开启 JavaScript。
web-state-connecting = 连接中
web-state-live = 直播中
web-state-paused = 已暂停
web-state-behind = 追进度中
web-state-lost = 重连中
web-state-full = 观战人数已满，稍后自动重试
web-state-finished = 已结束
web-state-stopped = 已终止
web-state-gone = 链接已失效
web-state-broken = 这局无法显示

web-secret = 口令
web-enter = 进入
web-notice-secret = 这里只对 Nightcaller 的运营者开放。请输入 NIGHTCALLER_WEB_SECRET 里的口令。
web-notice-wrong-secret = 口令不对。
web-notice-closed = 这里只能在运行 Nightcaller 的电脑上通过 localhost 打开。要让别人访问，或放在反向代理后面，请设置 NIGHTCALLER_WEB_SECRET。
web-notice-other-site = 这个请求来自别的网站，所以没有执行。
web-notice-not-found = 这个地址没有内容。
web-notice-no-link = 这个链接没有对应的对局：可能没复制完整，可能对局结束已超过 { $days } 天，也可能已被删除。
web-notice-not-over = 对局还没结束，结束后才有复盘。
web-notice-stopped = 这局被终止了，没有复盘。
web-notice-starting = 暂时显示不了这局，请稍后再试。
web-notice-damaged = 这些文件已损坏，或者不是 Nightcaller 生成的。
web-notice-bad-request = 无法识别这个请求。
web-notice-too-large = 内容太大了，词语文件最多 1 MB。
web-notice-trouble = { $cause }

refusal-web-busy = { $most ->
    [0] 本页的开局功能已关闭。
   *[other] 已有 { $most } 局在进行，到上限了。等一局结束，或先终止一局。
}
refusal-web-not-offered = “{ $field }”的值不在本页提供的选项里。
refusal-web-no-roles = 请写出板子的身份配置，比如：2狼 预言家 女巫 3民。
refusal-web-too-many-personas = 你选了 { $count } 位玩家，但这桌只有 { $size } 个座位。
refusal-web-no-model = 选中的玩家里有人需要大模型，但还没有配置模型服务。
