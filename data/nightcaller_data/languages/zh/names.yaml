# From 1 up. Unlike number words, they need no space round them.
numerals: 一 二 三 四 五 六 七 八 九 十 十一 十二 十三 十四 十五 十六 十七 十八 十九
# What follows a number to make it a seat, and what may follow that.
seat_suffix: 号
after_seat_suffix: 玩家|位|牌
as_seat: ["{}号"]
seat_like: |
  (?:seat|no\.?)? ?[\d一二三四五六七八九十]+ ?号位?

# X is the telling character of a two-character name, which is none of those that follow: 王 in 老王.
pet_names: X哥 X姐 X总 X宝 X酱 X兄 X妹 小X 老X 阿X XX
name_prefixes: 小 老 阿 大
name_suffixes: 子 儿

count_before: |
  (?:[第剩有共等这那俩]|剩下|最后|(?<![\d号])\+)
count_after: |
  [ ]?(?:个|分(?!析|明|票)|秒|小时|天|晚|夜|轮|局|把(?![\d我你他她])|次|遍|票(?![\d型])|人|张|头|只(?![能是有会要])|匹|条|瓶|位|名|岁|年|月|块|楼|倍|连|点(?![了的评])|比\d|对\d|神|选)

# A numeral without 号, or a mistyped name.
numeral_before: |
  (?:[投票出推验查守救毒]|[投票验查守救毒][了的给]|查杀|金水|站边)
numeral_after: |
  (?:$|[^\w\u3400-\u9fff]|[吧啊呀了哈]|是|查杀|金水|出局)
han_typo_cue: |
  (?:归票|[验查守救毒][了的]|查杀|投给?|票给?|出)

object_before: |
  [\u3400-\u9fff&] ?(?<![\u3400-\u9fff]{24})(?<=[投票出验查了的是给和跟杀水边&])
subject_after: |
  [ ]?[\u3400-\u9fff]

# Names that are things: 喝可乐, 七七八八.
thing_before: |
  (?:[喝吃买]|[喝吃买][了点口个]|[瓶杯罐碗])
thing_after: |
  八八

ordinary_words: >-
  大事 大招 大家 大神 大佬 大哥 大狼 大的 小心 小狼 小号 小的 老狼 老子 老师 老大 可以 可能 可疑 团队 样子
  今天 我们 你们 他们 一个 好人 不是 什么 这个 那个 没有 知道 投票 查杀 金水
