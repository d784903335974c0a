# Statistics, the replay page and the overview page.
stats-title = 📈 **{ $name }** · { $title }战绩
stats-none = **{ $name }** 还没有在本服务器打完过{ $title }。用 `/{ $game } start` 开一局吧。
stats-rating = ⭐ 积分 **{ $rating }**，本服第 { $rank } 名（计分局 { $rated } 局）
stats-unrated = ⭐ 暂无积分。
    { stats-what-is-rated }
stats-games = 🏆 { $games } 局 **{ $wins }** 胜（胜率 { $percent }%）
werewolf-stats-votes = 🗳️ 当好人时投了 { $games } 票，**{ $wins }** 票投中狼（{ $percent }%）
undercover-stats-votes = 🗳️ 当平民时投了 { $games } 票，**{ $wins }** 票投中卧底或白板（{ $percent }%）
stats-role = • { $role }：{ $games } 局 { $wins } 胜（{ $percent }%）
stats-what-is-rated = -# 有 `random` 等基准 AI、自定义板子或双方人数悬殊的对局不计分。
stats-levels = -# 比起高手难度，休闲和进阶难度赢了加分少，输了扣分多。
leaderboard-title = 🏆 **{ $title }排行榜**
leaderboard-none = 本服务器还没有人拿到{ $title }积分。用 `/{ $game } start` 开一局吧。
leaderboard-row = { $rank ->
    [1] 🥇
    [2] 🥈
    [3] 🥉
   *[other] #{ $rank }
} **{ $name }** · { $rating } 分 · { $games } 局 { $wins } 胜（{ $percent }%）
history-title = 📜 **最近的对局** · { $title }
history-none = 在本服务器还没有打完的{ $title }对局。用 `/{ $game } start` 开一局吧。
history-row = { $outcome ->
    [won] 🏆 胜
    [lost] 💀 负
    [quit] 🚪 中途放弃
   *[drew] 🤝 平
} · **{ $role }**{ $substituted ->
    [yes] （AI 托管）
   *[no] {""}
} · { $change ->
    [none] 不计分
   *[other] { $change }
} · { $day }{ $outcome ->
    [quit] {""}
   *[other] {" "}· `{ $id }`
}
history-replay = -# 机器人的管理员可以用 `nightcaller replay 对局编号` 生成复盘页面。

replay-title = { $title }复盘
replay-round = 第 { $round } 轮
replay-deal = 发牌
replay-end = 结局
replay-step = 步骤
replay-rounds = 轮次
replay-back = 上一步
replay-next = 下一步
replay-secrets = 带这种底色的内容在对局中是保密的。
replay-help = 点“下一步”、左右滑动，或按 ← → 键翻页。
replay-forgotten = 匿名玩家
replay-erased = （已删除）
replay-out = 已出局
replay-won = 获胜
replay-abstained = 弃票
replay-player = { $player ->
    [ai] AI
    [substitute] 真人，后由 AI 托管
   *[human] 真人
}
replay-why = AI 是怎么想的
replay-matrix = 谁在怀疑谁
replay-course = 嫌疑走势
replay-step-talk = 发言
replay-step-turn = { $occasion ->
    [discussion] 发言
    [campaign] 警长竞选
   *[other] {""}
}
replay-step-exile = { $runoff ->
    [yes] PK 投票
   *[no] 投票
}
replay-speech-said = { $room ->
    [team] 狼队夜聊
    [dead] 出局玩家私聊
   *[table] { $occasion ->
        [last_words] 遗言
        [runoff] PK 发言
        [sheriff_runoff] PK 发言
       *[other] {""}
    }
}
replay-choice-vote = 投 { $choice }
replay-event-timed-out = ⌛ { $seat } 超时未操作。
replay-event-runoff = ⚖️ { $seats } 平票，上 PK 台。

werewolf-replay-step-dusk = { werewolf-replay-step-night }
werewolf-replay-event-blocked = {""}
werewolf-replay-event-pack-met = 🐺 现在的狼队：{ $seats }。
werewolf-replay-step-night = 夜晚
werewolf-replay-step-candidacy = 警长竞选
werewolf-replay-step-sheriff = 警长投票
werewolf-replay-choice-suspect = 怀疑：{ $choice }
werewolf-replay-event-candidates = ⭐ 上警：{ $seats }。
werewolf-replay-event-victim-shown = {""}
werewolf-replay-event-pack-split = 🐺 狼队意见不一，重新选刀。
werewolf-replay-matrix-key = 每行是一个 AI：它认为各个座位是狼的概率（%）。方形号码是狼人。
werewolf-replay-course-key = 好人阵营的 AI 对各个座位的平均怀疑度。点步骤编号可以跳转。

undercover-replay-step-clue = 描述
undercover-replay-speech-clue = {""}
undercover-replay-choice-write = { $prompt ->
    [guess] 猜词
   *[clue] 描述
}
undercover-replay-dealt = { $word ->
    [none] {""}
   *[other] { $word }
}
undercover-replay-event-clue-order = {""}
undercover-replay-matrix-key = 每行是一个 AI：它认为各个座位不是平民的概率（%）。带框的格子是它对自己的怀疑。方形号码是卧底或白板。
undercover-replay-course-key = 平民 AI 对各个座位的平均怀疑度。点步骤编号可以跳转。

overview-title = 对局总览
overview-none = 还没有打完的对局。
overview-games = 共 { $games } 局
overview-quality = 质量分
overview-quality-key = 满分 100，综合平衡度、身份判断和发言多样性。
overview-balance = 平衡度
overview-balance-key = 100% 减去各阵营的胜率差。
overview-votes = 投票命中率
overview-votes-key = 多数阵营的票投中隐藏阵营的比例。
overview-judge = 模型评分
overview-judge-key = 大模型的主观评价，满分 10。
overview-critiques = 模型最近的点评
overview-wins = 各阵营胜率
overview-wins-key = 细线是 95% 置信区间。
overview-draws = 平局
overview-share = { $percent }（{ $count }/{ $games }）
overview-identification = AI 每一轮的身份判断
overview-identification-key = 看别人全靠瞎猜的话是 50%。点越小样本越少；靠后的轮次只来自打得久的对局。
overview-self = 认清自己
overview-others = 看清别人
overview-trend = 每轮 { $points } 个百分点
overview-speech = 发言多样性
overview-within-speech = 单次发言里不重复的字
overview-across-game = 整局里不重复的相邻两字
overview-speech-key = 共统计 { $speeches } 条发言和描述。
overview-lengths = 对局打了几轮
overview-lengths-key = 平均 { $rounds } 轮。
