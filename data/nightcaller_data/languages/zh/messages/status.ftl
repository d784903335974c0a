button-status = 局势
status-heading = 📋 **场上局势**
status-shown = { $seat }（{ $role }）
status-claimant = { $out ->
    [yes] 💀{"\u00A0"}{ $seat }
   *[no] { $seat }
}
status-claim = 🎭 自称**{ $role }**：{ $who }
status-claim-with-checks =
    🎭 自称**{ $role }**：{ $who }
    ↳ { $checks }
status-check = { $result ->
    [werewolf] **{ $number }号查杀**
   *[good] { $number }号金水
}
status-call = 🗳️ 想出 **{ $target }**（{ $count } 人）：{ $who }

ballot-ai-voting = -# 🤖 { $count } 位 AI 正在投票…
ballot-ai-voted = -# 🤖 { $count } 位 AI 已投票，票型结束后公布。
solo-ballot-ai-voting = -# 🤖 AI 同时暗投，也看不到你的票。
