option-theme = 主题
option-theme-any = 不限
option-theme-food = 美食饮品
option-theme-animals = 动物
option-theme-nature = 自然
option-theme-home = 家居日用
option-theme-clothes = 服饰
option-theme-body = 身体健康
option-theme-people = 人物职业
option-theme-places = 地点
option-theme-travel = 交通出行
option-theme-sports = 运动游戏
option-theme-arts = 文艺影音
option-theme-school = 校园职场
option-theme-tech = 数码科技
option-theme-stories = 故事节日
option-theme-life = 生活情感
option-difficulty = 词语难度
option-difficulty-any = 不限
option-difficulty-easy = 简单
option-difficulty-medium = 中等
option-difficulty-hard = 困难
command-option-theme = 主题 | 用哪一类词
command-option-difficulty = 词语难度 | 两个词有多难分辨

words-known = 🤖 这份词表共 { $total } 个词，在“{ $language }”对局里，AI 玩家认识其中 { $known } 个{ $unknown ->
    [0] 。
   *[other] 。遇到其余的词（如“{ $example }”），它们描述得比较空泛，投票也没那么准；接入语言模型会有帮助。
}
