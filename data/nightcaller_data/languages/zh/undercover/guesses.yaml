padding: >-
  我 我的 猜 猜测 觉得 认为 感觉 想 选 是 是不是 就是 不会是 该不会是 难道 莫非 应该 可能 也许 大概 估计 肯定 一定 会不会 那 那就 就
  答案 词 词语 平民 你们 他们 的 一个 个 吗 嘛 么 吧 呢 啊 呀 哦 啦 嗯 对吗 对吧 对不对

# Padding that makes another word of a single character: 酒吧 is a bar, not a hesitant 酒.
word_endings: [吧]
# Regular expressions for what may touch a single character that is a word by itself.
before_lone_character: '[是词到的个只]'
after_lone_character: '[吗呢啊呀啦哦嘛]'
