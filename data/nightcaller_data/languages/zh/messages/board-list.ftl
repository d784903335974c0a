# 板子的名字，以及一句话介绍（最多 100 个字，要放进菜单）。
werewolf-pitch-auto = 经典角色，按人数配好。
board-name-surprise = 惊喜局
werewolf-pitch-surprise = 每局从所有身份里随机配一套平衡的板子。
board-name-starter-4 = 新手局
werewolf-pitch-starter-4 = 一狼一预言家，五分钟一局，适合入门。
board-name-classic-6 = 经典局
werewolf-pitch-classic-6 = 节奏快，投错一票就可能输。
board-name-standard-9 = 预女猎
werewolf-pitch-standard-9 = 人人都会的板子：谁才是真预言家？
board-name-guard-9 = 预女守
werewolf-pitch-guard-9 = 守卫和狼人每晚互猜刀口。
board-name-standard-12 = 预女猎白
werewolf-pitch-standard-12 = 比赛标准局，有警长，轮流发言。
board-name-wolf-king-12 = 狼王守卫
werewolf-pitch-wolf-king-12 = 两边都有枪，开枪也证明不了身份。
board-name-white-wolf-12 = 白狼王骑士
werewolf-pitch-white-wolf-12 = 骑士和白狼王比谁白天先出手。
board-name-doctor-7 = 医生局
werewolf-pitch-doctor-7 = 小而经典：医生藏得住，预言家就敢跳。
board-name-arena-8 = 竞技场
werewolf-pitch-arena-8 = AI 比赛常用的板子，好人可以错一次。
board-name-vigilante-10 = 义警局
werewolf-pitch-vigilante-10 = 没有查验，全靠听发言，外加一把打错就赔命的枪。
board-name-masons-13 = 共济会
werewolf-pitch-masons-13 = 好人没有技能：三个互认的好人对三只狼。
board-name-party-13 = 派对局
werewolf-pitch-party-13 = 谁都不像自己：狼裔、被诅咒者、爪牙和小丑同场。
board-name-salem-15 = 塞勒姆
werewolf-pitch-salem-15 = 夜里最热闹：狼人、连环杀手和义警都会动手。
board-name-cupid-12 = 丘比特
werewolf-pitch-cupid-12 = 情侣同生共死，人狼恋要背叛两边。
board-name-wolf-beauty-12 = 狼美骑士
werewolf-pitch-wolf-beauty-12 = 推出狼美人要赔一个人，只有骑士能干净地解决她。
board-name-gargoyle-12 = 石像鬼守墓人
werewolf-pitch-gargoyle-12 = 石像鬼夜夜看底牌，守墓人天天验放逐。
board-name-nightmare-12 = 梦魇守卫
werewolf-pitch-nightmare-12 = 谁的技能都可能失灵，什么借口都可能是真的。
board-name-blood-moon-12 = 血月猎魔人
werewolf-pitch-blood-moon-12 = 猎魔人拿命赌狼，血月死前还有一刀。
board-name-dreamweaver-12 = 狼王摄梦人
werewolf-pitch-dreamweaver-12 = 摄一晚是保护，摄两晚是处决。
board-name-magician-12 = 狼王魔术师
werewolf-pitch-magician-12 = 换得好，狼刀就落在狼自己身上。
board-name-mech-wolf-12 = 机械狼通灵师
werewolf-pitch-mech-wolf-12 = 通灵师能查具体身份，可有只狼偷走了别人的身份和技能。
board-name-ghost-rider-12 = 恶灵骑士
werewolf-pitch-ghost-rider-12 = 验错狼、毒错狼，死的是自己。
board-name-crow-12 = 隐狼乌鸦
werewolf-pitch-crow-12 = 金水里藏着狼，乌鸦一票定胜负。
board-name-wild-child-12 = 预女猎白野
werewolf-pitch-wild-child-12 = 开局三只狼，死错一个人就变四只。
board-name-bear-12 = 熊隐狼
werewolf-pitch-bear-12 = 没有预言家：咆哮人人听得见，熊人人都能跳。
board-name-half-blood-12 = 预女猎白混
werewolf-pitch-half-blood-12 = 有个平民得先猜自己是哪边的。
board-name-silencer-12 = 预女猎禁
werewolf-pitch-silencer-12 = 每天有一个人只能用票说话。
board-name-piper-12 = 吹笛者
werewolf-pitch-piper-12 = 好人和狼人互斗，还得赶在笛声传遍全场之前。

board-any-size-surprise = 惊喜局：按人数随机配一套平衡的身份
menu-boards = 换个板子：{ $sizes ->
    [small] { $count } 人及以下
   *[large] { $count } 人及以上
}
boards-title = 🎴 **板子。** 开局时写板子的名字就行，也可以自己写配置：2狼 预言家 丘比特 4民。
boards-any-size = **人数不限**
boards-size = **{ $count } 人**
boards-row = • **{ $board }**{ $pitch ->
    [none] {""}
   *[other] {" "}· { $pitch }
}
boards-row-roles = -# { $roles }
command-boards = 板子 | 按人数查看板子，以及各自好玩在哪

werewolf-estimate = ⚖️ 预估胜率：好人 { $village }%，狼人 { $wolves }%{ $others ->
    [0] {""}
   *[other] ，第三方 { $others }%
}。按 AI 对局粗略估计，仅供参考。
werewolf-role-note = -# 📖 { $text }
werewolf-further-roles = 🎭 **更多身份：** { $roles }。填上身份名就能看说明。
