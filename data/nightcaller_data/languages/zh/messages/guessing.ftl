werewolf-button-guess = 盘狼坑
undercover-button-guess = 猜卧底
werewolf-guess-screen = 🔍 **谁是狼？** 一共最多点 { $most } 个人。
undercover-guess-screen = 🔍 **谁是卧底？** 一共最多点 { $most } 个人，白板也算。
guess-terms = -# 只有你自己看得到，结束时会带上你的名字公布成绩。再选一次就是取消。已出局的、你已知身份的玩家，不能点也不能取消。
guess-so-far = ✅ 你点了（{ $seats_count }/{ $most }）：**{ $seats }**
guess-nothing-left = 🔍 你知道得太多了，没什么可猜的。
menu-guess = 点一个人…
guess-option = { $named ->
    [yes] 取消 { $seat }
   *[no] { $seat }
}
werewolf-guess-scores = 🔍 **场外盘狼坑**
undercover-guess-scores = 🔍 **场外猜卧底**
guess-onlooker = 👀 { $name }
guess-mark = { $right ->
    [yes] ✅
   *[no] ❌
} { $seat }
guess-score = { $who }：**{ $count } 中 { $hits }**（{ $marked }）
guess-scores-more = -# 还有 { $count } 人。
refusal-guess-while-playing = 这是给观众和出局玩家猜的。你还在场上呢。
refusal-guess-too-late = 场上已经没有真人，竞猜结束了。之前猜的仍然算数。
refusal-guess-closed = 这位玩家已经出局，或者你已经知道其身份，不能再改了。
refusal-guess-full = 最多点 { $most } 个人，你已经点满了。先取消一个。
refusal-guess-crowded = 已经有 { $most } 人在猜了，名额已满。
