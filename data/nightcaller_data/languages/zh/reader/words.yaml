# What the learned reader knows of Chinese before it is fitted. English's words.yaml explains the form.
# A character that is in no listed word is a token by itself.

own_name: 我

question_signs: 吗 么 呢 几 多少 哪

sorts:
  me: 我 俺 本人 老子 老娘
  we: 我们 咱们 咱 咱俩 我俩
  i: 我觉得 我认为 我感觉 我看 我想 我猜 我估计 我寻思 我个人
  you: 你 您 妳 你俩 你们俩 你们两个 你自己
  all: 你们 大家 各位 诸位 所有人 有人 有没有人 兄弟们 家人们 大伙 大伙儿 朋友们
  he: 他 她 ta 这人 此人 这货 那人 这家伙
  they: 他们 她们 他俩 她俩 其他 其他人 别人
  and: 和 与 、 还有 以及 或者 或 /
  but: 但是 但 可是 不过 却 然而 结果 转头 反而 反手
  tell: 告诉我 跟我说 给我说 给我讲 我想问 我问 我想知道 我想听 给我个 给我一个 给我解释 请问 问一下 问下
  honest: 相信我 说实话 讲道理 说真的 讲真 老实说 有一说一
  particle: 啊 呀 啦 哦 噢 哈 嘛 呗 咯 哇 哎 唉 诶 额 呃 喔
  asks: 吗 么
  laugh: 哈哈 笑死 hh 233 嘿嘿 呵呵 乐了 绷不住 😂 🤣
  hello: 你好 你们好 大家好 哈喽 嗨 hello hi 晚上好 早上好 下午好
  "yes": 同意 赞同 没错 确实 附议 有道理 说得对 说的对 是的 对的 认同 赞成
  not: 不 没 没有 未
  dont: 别 不要 甭 不许 不能 先别 不准
  think: 觉得 认为 感觉 估计 寻思
  maybe: 可能 也许 大概 应该 多半 八成 大概率 好像 或许 似乎
  surely: 肯定 一定 绝对 必然 铁定 明显 显然 百分百 绝壁 妥妥
  very: 很 太 挺 非常 特别 有点 有些 比较 十分 超级 贼 蛮 这么 那么
  if: 如果 要是 假如 假设 万一 除非 就算 即使 的话
  because: 因为 毕竟 由于
  why: 为什么 为啥 为何 凭什么 凭啥 干嘛 干吗 为毛 怎么就 咋就
  reason: 理由 原因 依据 根据 逻辑 心路历程 心路 动机
  explain: 解释 说说 聊聊 讲讲 说一下 聊一下 讲一下 说下 聊下 讲下 交代
  what: 什么 啥
  how: 怎么 咋 如何 怎样
  view: 怎么看 咋看 怎么想 咋想 看法 想法 意见 评价 怎么样 咋样
  who: 谁 哪个 哪位 几号 哪些 哪几个 哪张
  rule: 规则 机制 玩法
  win: 赢 获胜 胜利 屠边 屠城
  alive: 活着 存活 还剩 剩下 在场
  thanks: 谢谢 多谢 感谢 谢了
  sorry: 抱歉 对不起 不好意思
  bye: 再见 拜拜 晚安 溜了 gg
  hurry: 快点 赶紧 搞快 抓紧
  many: 几 多少
  whether: 是不是 有没有 能不能 会不会 要不要 可不可以 是否 行不行 好不好
  foe: 卧底 坏人 匪 凶手 杀手 内鬼 间谍
  pack: 狼坑 狼队 狼队友 队友 同伙 团队
  good: 好人 好牌 好身份 做好 偏好 阳光 清白 自己人 靠谱 可信 没问题 没毛病 真诚
  shady: 可疑 有问题 不对劲 有鬼 不做好 心虚 聊爆 嫌疑 露馅 不干净 诡异 奇怪 怪怪 反常
  lie: 撒谎 说谎 骗人 骗子 胡说 瞎编 瞎说 编的
  suspect: 怀疑 质疑 起疑
  accuse: 踩 咬 针对 攻击 泼脏水 抗推 扛推 污蔑 冤枉
  trust: 相信 信任 信 认下 认好 信得过
  back: 站边 支持 力挺 撑 捞 保
  follow: 跟票 跟风 跟着 冲票 绑票
  oust: 投 票 出 推 归票 投票 上票 挂票 放逐 公投 淘汰 投出 票出 推出 送走 抬走 打飞 投死 票死 出掉 全票
  out: 出局 出去
  appear: 出来 出现 看出 说出 找出 听出 得出 给出 指出
  tally: 票型 票数 投票结果
  tie: 平票 pk 同票
  abstain: 弃票 压手 弃权
  kill: 刀 杀 砍 击杀 落刀
  dead: 死 倒牌 倒了 没了 挂了
  quiet: 划水 沉默 潜水 安静 不说话 没说话 没发言 不发言 不吭声 没吭声 话少 一言不发 装死
  said: 说 声称 表示 让 叫
  talk: 发言 说话 讲话 开口
  change: 变票 改票 改口 变卦 换票 反水 倒戈 改站边 回头
  clash: 矛盾 前后不一 对不上 言行不一 说不通 不一致 双标 打脸
  check: 验 查验 查 摸 验人
  cleared: 金水
  found: 查杀
  saved: 银水
  save: 救 解药
  poison: 毒 毒药 撒毒 泼毒 开毒
  protect: 守 守护 保护 盾
  shoot: 开枪 带走 崩 枪
  claim: 跳 起跳 拍 亮 报
  fake: 悍跳 假跳 假
  counter: 对跳 单边
  card: 身份 底牌 角色
  retract: 退水 诈身份 炸身份 脱衣服 收回
  defence: 表水 表个水 辩解 自证 自辩
  sell: 倒钩 卖 做身份
  explode: 自爆 爆
  bot: 机器人 ai 人机 真人 bot 电脑 人工智能 程序
  clue: 描述 线索 提示 形容
  sheriff: 警长 警徽 上警 警上 警下 竞选
  past: 昨天 上轮 上一轮 之前 刚才 刚刚 刚 前面 第一天 前天
  night: 昨晚 昨夜 首夜 第一晚 昨天晚上
  tonight: 今晚 今夜 晚上 今天晚上
  later: 明天 下轮 下一轮 待会 等会
  now: 今天 现在 这轮 本轮 这一轮 目前
  rude: 菜 笨 蠢 傻 垃圾 废物 离谱 猪
  nice: 厉害 牛 漂亮 优秀 聪明 666 棒
