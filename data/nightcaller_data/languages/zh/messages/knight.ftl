role-knight = 骑士
role-knight-does = 发言阶段可以在 **我的座位** 发起一次决斗。对方是狼，狼人出局并直接入夜；对方是好人，你以死谢罪，白天继续。
werewolf-choice-duel = 决斗 { $target }
werewolf-event-duel = ⚔️ **{ $seat }** 翻牌骑士，决斗 **{ $target }**。{ $won ->
    [yes] 戳中狼人，今天到此为止。
   *[no] 对方是好人，骑士以死谢罪，白天继续。
}
werewolf-story-duel = ⚔️ { $seat } 决斗 { $target }，{ $won ->
    [yes] 戳中狼人。
   *[no] 以死谢罪。
}
werewolf-reason-duels-cornered = 眼看要被出局，我决斗了 { $target }（{ $percent }% 是狼）。
werewolf-typed-power-duel = 决斗 | 决斗@ | 和@决斗 | 跟@决斗 | 与@决斗 | 翻牌决斗@ | 戳@ | 撞@
