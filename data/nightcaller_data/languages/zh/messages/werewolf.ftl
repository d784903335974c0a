werewolf-title = 狼人杀
werewolf-icon = 🐺
werewolf-rules =
    🐺 **狼人杀。** 场上藏着几只狼。狼人每晚刀一个人；白天大家发言，然后投票放逐一个人。
    🌙 **夜晚。** 每个人都会收到私密提示，所以看不出谁有身份。狼人最多商量三轮，刀得票最多的人，平票随机。女巫在狼人之后行动。开启*首夜保护*时，AI 第一晚不会杀真人。
    ☀️ **白天。** 天亮公布死讯，不说死因。发言结束后投票，可以弃票。平票上 PK 台；再次平票或无人投票则无人出局。首夜死者、被放逐者和自爆的狼有遗言。
    🏆 **胜负。** 狼人全部出局，好人获胜。狼人的胜利条件：*人数持平*，狼人不少于其他人；*屠边*，平民或神职全部出局，或狼人多于其他人；*屠城*，好人全部出局。狼人只是人数占优时，有枪先开枪。到达轮数上限算平局。
    ⭐ **警长**（如开启）。第一天公布死讯前竞选，只有没上过警的人能投票。警长有 1.5 票，决定发言方向并最后归票，出局时移交或撕掉警徽。
    💥 **自爆**（如开启）。狼人可以在竞选或发言阶段自爆，当天直接入夜。警上自爆会把竞选推迟一天，双爆吞警徽。
    🎭 **第三方**（部分板子）。按顺序判定，先满足的获胜：小丑被放逐；场上只剩人狼恋的情侣（丘比特可以在场）；吹笛者迷惑了其他所有活人；除了连环杀手最多只剩一个人。人狼恋的情侣或连环杀手还活着时，好人和狼人都赢不了。

werewolf-side-village = 好人
werewolf-side-wolves = 狼人
werewolf-card = 🎭 你是 **{ $seat }**，底牌是 **{ $role }**。
werewolf-card-partners = 🐺 你的狼队友：**{ $partners }**。私信我的话会转给他们。
werewolf-card-allies = 🐺 其他狼人：**{ $allies }**。他们不认识你，你的私信也不会转给他们。
werewolf-card-was = -# 你原来的底牌是{ $role }。
werewolf-goal-village = 🏆 你是好人阵营，狼人全部出局就获胜；{ $victory ->
    [parity] 狼人数量追平好人就输。
    [sides] 被屠边（平民或神职全部出局）或狼人多于好人就输。
   *[all] 好人全部出局就输。
}
werewolf-goal-wolves = 🏆 你是狼人阵营，{ $victory ->
    [parity] 狼人数量不少于其他人就获胜。
    [sides] 屠边（平民或神职全部出局）或狼人多于其他人就获胜。
   *[all] 好人全部出局就获胜。
}
werewolf-room-team = 🐺 **{ $seat }**：{ $text }

werewolf-option-victory-parity = 人数持平
werewolf-option-victory-sides = 屠边
werewolf-option-victory-all = 屠城
werewolf-option-sheriff = 警长
werewolf-option-explode = 狼人自爆
werewolf-option-badge-explosions = 几爆吞警徽
werewolf-option-self-save = 女巫自救
werewolf-option-self-save-first-night = 仅首夜
werewolf-option-self-save-always = 可以
werewolf-option-self-save-never = 不可以
werewolf-option-reveal = 出局翻牌
werewolf-option-last-words = 遗言
werewolf-option-mercy = 首夜保护真人

werewolf-stage-dusk = 🌆 **入夜。** 有的身份要先行动：轮到你的话请看私信，或点 **我的座位**。其他人稍等。
werewolf-stage-night = 🌙 **第 { $round } 夜，天黑请闭眼。** 每个人都要操作：请看私信，或点 **我的座位**。
werewolf-stage-witch = 🧪 女巫请睁眼，其他人稍等。
werewolf-stage-talk = 💬 **自由发言。** 谁是狼？直接在频道里聊，聊够了就点 **可以投票了**。
werewolf-stage-shot = ⏳ 等待 **{ $seat }** 确认是否发动技能。
werewolf-stage-candidacy = ⭐ **警长竞选。** 警长有 1.5 票并最后归票。要上警吗？上警的人不能投票。
werewolf-stage-sheriff = { $runoff ->
    [yes] ⭐ **警长 PK 投票。** 警徽给谁？
   *[no] ⭐ **警下请投票。** 警徽给谁？
}
werewolf-stage-direction = ⭐ 请警长 **{ $seat }** 决定发言方向。
werewolf-stage-badge = ⭐ 请 **{ $seat }** 移交或撕掉警徽。

werewolf-prompt-suspect = 🌙 **第 { $round } 夜。** 你怀疑谁？选谁都不影响结果，但所有人选完才会天亮。
werewolf-prompt-attack = { $attempt ->
    [1] 🌙 **第 { $round } 夜。** 今晚刀谁？不选就听队友的。
   *[other] 🌙 狼队刀口不统一。请再选一次，不选就维持刚才的选择。
}
werewolf-prompt-check = 🔮 **第 { $round } 夜。** 你要查验谁？不选就不验。
werewolf-prompt-protect = 🛡️ **第 { $round } 夜。** 你要守谁？不选算空守。
werewolf-prompt-potion = 🧪 要用药吗？不选就不用。
werewolf-prompt-block = 🌆 **第 { $round } 夜。** 你要恐惧谁？他今晚用不了技能。不选就不恐惧。
werewolf-prompt-swap = 🌆 **第 { $round } 夜。** 你要换哪两个人？先选第一个。不选就不换。
werewolf-prompt-swap-with = 🌆 把 **{ $other }** 和谁互换？不选就不换。
werewolf-prompt-model = 🌆 **第 { $round } 夜。** 你要认谁当榜样？不选就随机。
werewolf-prompt-shot = 🔫 你出局了，可以开枪带走一个人。不选算压枪。
werewolf-prompt-candidacy = 要上警吗？不选就留在警下。
werewolf-prompt-sheriff = 警徽给谁？不投算弃票。
werewolf-prompt-direction = 往哪个方向发言？不选就是顺序。
werewolf-prompt-badge = 警徽给谁？不选就撕掉。

werewolf-menu-sheriff = 警徽投给…
werewolf-choice-suspect = { $target }
werewolf-choice-suspect-pass = 还没想法
werewolf-choice-attack = 刀 { $target }
werewolf-choice-attack-pass = 空刀
werewolf-choice-check = 验 { $target }
werewolf-choice-check-pass = 不验
werewolf-choice-protect = 守 { $target }
werewolf-choice-protect-pass = 空守
werewolf-choice-heal = 救 { $target }
werewolf-choice-poison = 毒 { $target }
werewolf-choice-potion-pass = 不用药
werewolf-choice-block = 恐惧 { $target }
werewolf-choice-block-pass = 不恐惧
werewolf-choice-swap = 换 { $target }
werewolf-choice-swap-pass = 不换
werewolf-choice-swap-with-pass = 不换
werewolf-choice-model = 认 { $target } 当榜样
werewolf-choice-shoot = 带走 { $target }
werewolf-choice-shot-pass = 不开枪
werewolf-choice-stand = 上警
werewolf-choice-candidacy-pass = 不上警
werewolf-choice-sheriff-pass = 弃票
werewolf-choice-up = 顺序（1、2、3…）
werewolf-choice-down = 逆序（3、2、1…）
werewolf-choice-badge = 警徽给 { $target }
werewolf-choice-badge-pass = 撕警徽
werewolf-choice-withdraw = 退水
werewolf-choice-explode = { $target ->
    [none] 自爆
   *[other] 自爆并带走 { $target }
}

werewolf-event-named = { $target ->
    [none] 🐺 { $seat } 想空刀。
   *[other] 🐺 { $seat } 想刀 **{ $target }**。
}
werewolf-event-attacked = { $target ->
    [none] 🐺 今晚空刀。
   *[other] 🐺 今晚刀 **{ $target }**。
}
werewolf-event-checked = 🔮 **{ $target }** 是 { $result ->
    [werewolf] **狼人**。
   *[good] **好人**。
}
werewolf-event-victim-shown = { $target ->
    [none] 🧪 今晚没有人倒牌。
   *[other] 🧪 今晚 **{ $target }** 倒牌。
}
werewolf-event-blocked = 🚫 你今晚被封了技能：不管是什么身份，天亮前都用不了。
werewolf-event-attack-cancelled = 🚫 有狼人被恐惧，今晚不能刀人。
werewolf-event-model-chosen = 👣 你的榜样是 **{ $target }**。
werewolf-event-side-changed = 🔄 **你的身份变了。** 除了新队友，没有人知道。
werewolf-event-pack-met = 🐺 现在的狼队：**{ $seats }**。私信我的话会转给还在场的队友。
werewolf-event-dawn = ☀️ **第 { $round } 天，天亮了。** { $dead_count ->
    [0] 昨晚是平安夜。
   *[other] 昨晚 **{ $dead }** 死亡。
}
werewolf-event-out = { $role ->
    [none] {""}
   *[other] 🎭 { $seat } 的身份是 **{ $role }**。
}
werewolf-event-exiled = 🚪 **{ $seat }** 被放逐。
werewolf-event-spared = 🃏 **{ $seat }** 翻牌白痴，免于出局，之后可以发言，不能投票。
werewolf-event-shot = 🔫 **{ $seat }** 开枪带走了 **{ $target }**。
werewolf-event-exploded = 💥 **{ $seat }** 自爆{ $target ->
    [none] ！
   *[other] ，带走了 **{ $target }**！
}今天到此为止。
werewolf-event-candidates = ⭐ 上警的玩家：{ $seats }。想退水请点 **我的座位**。
werewolf-event-withdrew = ⭐ { $seat } 退水。
werewolf-event-elected = ⭐ **{ $seat }** 当选警长。
werewolf-event-election-put-off = ⭐ 警长竞选推迟到明天。
werewolf-event-badge-lost = ⭐ { $reason ->
    [no_candidates] 无人竞选
    [no_voters] 全员上警，无人投票
    [no_votes] 警下全部弃票
    [tie] 再次平票
    [exploded] 狼人自爆吞警徽
   *[other] 没有人能接警徽
}，本局没有警长。
werewolf-event-badge-passed = { $target ->
    [none] ⭐ { $seat } 撕掉了警徽。
   *[other] ⭐ { $seat } 把警徽交给了 **{ $target }**。
}
werewolf-ended-village = 🏆 **好人获胜！**
werewolf-ended-wolves = 🏆 **狼人获胜！**
werewolf-ended-draw = 🤝 **平局：** 已到轮数上限。

werewolf-news-checked = 第 { $round } 夜：{ werewolf-event-checked }
werewolf-news-protected = 第 { $round } 夜：🛡️ 你守了 { $target }。
werewolf-news-healed = 第 { $round } 夜：🧪 你救了 { $target }。
werewolf-news-poisoned = 第 { $round } 夜：☠️ 你毒了 { $target }。
werewolf-news-victim-shown = 第 { $round } 夜：{ werewolf-event-victim-shown }
werewolf-news-blocking = 第 { $round } 夜：🚫 你恐惧了 { $target }。
werewolf-news-blocked = 第 { $round } 夜：🚫 你被封了技能。
werewolf-news-attack-cancelled = 第 { $round } 夜：🚫 有狼人被恐惧，没能刀人。
werewolf-news-swapping = 第 { $round } 夜：🔀 你选择互换 { $target } 和 { $other }。
werewolf-news-model-chosen = { werewolf-event-model-chosen }
werewolf-news-named = 第 { $round } 夜：{ werewolf-event-named }
werewolf-news-attacked = 第 { $round } 夜：{ werewolf-event-attacked }

werewolf-story-round = **第 { $round } 天**
werewolf-story-model-chosen = 👣 { $seat } 认 { $target } 当榜样。
werewolf-story-blocking = 🚫 { $seat } 恐惧了 { $target }。
werewolf-story-attack-cancelled = 🐺 狼人没能刀人。
werewolf-story-swapping = 🔀 { $seat } 选择互换 { $target } 和 { $other }。
werewolf-story-side-changed = 🔄 { $seat } 变成了{ $role }。
werewolf-story-protected = 🛡️ { $seat } 守了 { $target }。
werewolf-story-checked = 🔮 { $seat } 验了 { $target }：{ $result ->
    [werewolf] 查杀。
   *[good] 金水。
}
werewolf-story-attacked = { $target ->
    [none] 🐺 狼人空刀。
   *[other] 🐺 狼人刀了 { $target }。
}
werewolf-story-healed = 🧪 { $seat } 救了 { $target }。
werewolf-story-poisoned = ☠️ { $seat } 毒了 { $target }。
werewolf-story-dawn = { $dead_count ->
    [0] ☀️ 平安夜。
   *[other] ☀️ { $dead } 死亡。
}
werewolf-story-elected = ⭐ { $seat } 当选警长。
werewolf-story-badge-passed = { $target ->
    [none] ⭐ { $seat } 撕了警徽。
   *[other] ⭐ { $seat } 把警徽给了 { $target }。
}
werewolf-story-exploded = { $target ->
    [none] 💥 { $seat } 自爆。
   *[other] 💥 { $seat } 自爆带走了 { $target }。
}
werewolf-story-shot = 🔫 { $seat } 开枪带走了 { $target }。
werewolf-story-exiled = 🚪 { $seat } 被放逐。
werewolf-story-spared = 🃏 { $seat } 被投出，翻牌白痴免死。
werewolf-story-no-exile = 🤷 无人被放逐。

werewolf-statement-claim = 我是{ $role }
werewolf-statement-check = 我验了 { $target }：{ $value ->
    [werewolf] 查杀
   *[good] 金水
}
werewolf-statement-back = 我站边 { $target }
werewolf-statement-save = 我救了 { $target }
werewolf-statement-poison = 我毒了 { $target }
werewolf-statement-guard = 我守了 { $target }
werewolf-statement-blocked = 我昨晚被恐惧了
werewolf-statement-badge = 警徽流 { $target }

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
