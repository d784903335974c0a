# The spelling, then what it replaces, as regular expressions.
symbols:
  查杀: 查沙|茶杀|差杀|插杀|查鲨
  金水: 今水|进水(?<!子进水)|金氺
  归票: 规票|龟票
  我: 俺|本人|老子|老娘|偶(?=是)|窝(?=是)|本宝宝|在下(?=是)|咱(?=是|就是)
  # Traditional usage that folding leaves, since these are Simplified characters too.
  你: 妳
  着: 著
  什么: 甚么
  了: 啦|咯|喽|辣(?!鸡)
  昨晚: 昨天晚上|昨天夜里|昨天夜间|昨夜|昨儿晚上|昨个晚上
  今晚: 今天晚上|今夜|今晚上

# Chat puts a space where a comma would go, but also around a number or a name. These go, in this order.
idle_spaces: |
  (?<=[\u3400-\u9fff]) (?=[\ue000-\ue0ff](?: |$|[,.?]))(?<![杀水局吧] )|(?<=[是投给验我]) (?=[\ue000-\ue1ff])
  (?<=[\ue000-\ue0ff]) (?=[是和跟的吧了号]|(?:查杀|金水|银水|出局)(?![\ue000-\ue0ff]))
  (?<=[,.?][\ue000-\ue0ff]) (?![我你投出票别跟快])(?=[\u3400-\u9fff])
