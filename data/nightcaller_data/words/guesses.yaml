# What a blank may type around a guess, in any order: "is it ...?", "我猜是……吧".
en: >-
  a an the some is it its s was be could might must would i m im ll d we think guess guessing say bet believe reckon my
  your their final answer word civilian civilians maybe perhaps probably definitely surely sure pretty right correct then
  um umm uh hm hmm oh ok okay well so lol going gonna go with has have got to gotta that this
zh: >-
  我 我的 猜 猜测 觉得 认为 感觉 想 选 是 是不是 就是 不会是 该不会是 难道 莫非 应该 可能 也许 大概 估计 肯定 一定 会不会 那 那就 就
  答案 词 词语 平民 你们 他们 的 一个 个 吗 嘛 么 吧 呢 啊 呀 哦 啦 嗯 对吗 对吧 对不对
