# 经典角色以外的技能：提示、选项、打字操作（写法同 moves.ftl）和播报。

werewolf-prompt-stab = 🔪 **第 { $round } 夜。** 你要刺杀谁？不选就不动手。
werewolf-choice-stab = 刺杀 { $target }
werewolf-choice-stab-pass = 不动手
werewolf-typed-stab = 刺@ | 杀@ | 杀掉@ | 刀@ | 捅@ | 选@
werewolf-typed-stab-pass = 不杀 | 不刺 | 空刀
werewolf-news-stabbed = 第 { $round } 夜：🔪 你刺杀了 { $target }。
werewolf-story-stabbed = 🔪 { $seat } 刺杀了 { $target }。

werewolf-prompt-fire = 🔫 **第 { $round } 夜。** 要开枪吗？打到好人，你也会死。不选就不开枪。
werewolf-choice-fire = 枪击 { $target }
werewolf-choice-fire-pass = 不开枪
werewolf-typed-fire = 开枪@ | 开枪打@ | 打@ | 枪@ | 崩@ | 杀@ | 选@
werewolf-typed-fire-pass = 压枪 | 不打 | 空枪
werewolf-news-fired = 第 { $round } 夜：🔫 你开枪打了 { $target }。
werewolf-story-fired = 🔫 { $seat } 开枪打了 { $target }。

werewolf-prompt-hunt = 🏹 **第 { $round } 夜。** 要狩猎谁？猎到狼，狼死；猎错了，你死。不选就不猎。
werewolf-choice-hunt = 狩猎 { $target }
werewolf-choice-hunt-pass = 不狩猎
werewolf-typed-hunt = 猎@ | 猎杀@ | 戳@ | 杀@ | 选@
werewolf-typed-hunt-pass = 不猎 | 空猎
werewolf-news-hunted = 第 { $round } 夜：🏹 你狩猎了 { $target }。
werewolf-story-hunted = 🏹 { $seat } 狩猎了 { $target }。

werewolf-prompt-treat = 🩺 **第 { $round } 夜。** 你要保护谁？今晚狼刀、刺杀和子弹都伤不到他。不选就不保护。
werewolf-choice-treat = 保护 { $target }
werewolf-choice-treat-pass = 不保护
werewolf-typed-treat = 保@ | 救@ | 治@ | 治疗@ | 守@ | 奶@ | 选@
werewolf-typed-treat-pass = 不保 | 不救 | 空守
werewolf-news-treated = 第 { $round } 夜：🩺 你保护了 { $target }。
werewolf-story-treated = 🩺 { $seat } 保护了 { $target }。

werewolf-prompt-shield = 💂 **第 { $round } 夜。** 你要护卫谁？他今晚遇袭的话，你替他死。不选就不护卫。
werewolf-choice-shield = 护卫 { $target }
werewolf-choice-shield-pass = 不护卫
werewolf-typed-shield = 保@ | 保护@ | 护@ | 守@ | 替@挡刀 | 给@挡刀 | 选@
werewolf-typed-shield-pass = 不保 | 不护 | 空守
werewolf-news-shielded = 第 { $round } 夜：💂 你护卫了 { $target }。
werewolf-story-shielded = 💂 { $seat } 护卫了 { $target }。

werewolf-prompt-charm = 💋 **第 { $round } 夜。** 你要魅惑谁？你今晚或明天出局，他会跟着殉情。不选就不魅惑。
werewolf-choice-charm = 魅惑 { $target }
werewolf-choice-charm-pass = 不魅惑
werewolf-typed-charm = 魅@ | 连@ | 睡@ | 迷@ | 选@
werewolf-typed-charm-pass = 不魅 | 不连 | 空魅
werewolf-news-charmed = 第 { $round } 夜：💋 你魅惑了 { $target }。
werewolf-story-charmed = 💋 { $seat } 魅惑了 { $target }。

werewolf-prompt-dream = 💤 **第 { $round } 夜。** 你要摄谁？只要你不死，他今晚就不会受伤。{ $last ->
    [none] {""}
   *[other] 再摄一次 **{ $last }**，他就会死。
}不选就不摄。
werewolf-choice-dream = 摄梦 { $target }
werewolf-choice-dream-pass = 不摄梦
werewolf-typed-dream = 摄@ | 梦@ | 保@ | 选@
werewolf-typed-dream-pass = 不摄 | 空摄
werewolf-news-dreamt = 第 { $round } 夜：💤 你摄了 { $target }。
werewolf-story-dreamt = 💤 { $seat } 摄了 { $target }。

werewolf-prompt-link = 💘 **第 { $round } 夜。** 你要连哪两个人当情侣？先选第一个，可以选自己。不选就随机。
werewolf-prompt-link-with = 💘 把 **{ $other }** 和谁连在一起？不选就随机。
werewolf-choice-link = 连 { $target }
werewolf-typed-link = 连接@ | 链@ | 和@ | 跟@ | 和@连 | 跟@连 | 自连 (self) | 选@
werewolf-event-linked = 💘 **{ $target }** 和 **{ $other }** 成了情侣。
werewolf-news-linked = { werewolf-event-linked }
werewolf-story-linked = 💘 { $seat } 把 { $target } 和 { $other } 连成了情侣。
werewolf-event-in-love = 💘 你和 **{ $lover }** 是情侣，对方也知道。一人出局，另一人殉情。你不知道对方的身份：如果你们阵营不同，就只能一起活到最后（丘比特可以在场）才算赢。
werewolf-news-in-love = { werewolf-event-in-love }
werewolf-event-followed = { $cause ->
    [grief] 💔 **{ $seat }** 是 { $after } 的情侣，殉情出局。
   *[charm] 💋 **{ $seat }** 被 { $after } 魅惑，跟着出局。
}
werewolf-story-followed = { $cause ->
    [grief] 💔 { $seat } 为 { $after } 殉情。
   *[charm] 💋 { $seat } 被魅惑，跟着 { $after } 出局。
}

werewolf-card-fellows = 🤝 其他{ $role }：**{ $fellows }**。他们也认识你，但你们不能私聊。

werewolf-prompt-inspect = 👁️ **第 { $round } 夜。** 你要查看谁的具体身份？不选就不查。
werewolf-choice-inspect = 查看 { $target }
werewolf-choice-inspect-pass = 不查看
werewolf-typed-inspect = 验@ | 查@ | 查验@ | 看@ | 通灵@ | 摸@ | 选@
werewolf-typed-inspect-pass = 不查 | 不验 | 空验
werewolf-event-inspected = 👁️ **{ $target }** 的身份是 **{ $role }**。
werewolf-news-inspected = 第 { $round } 夜：{ werewolf-event-inspected }
werewolf-story-inspected = 👁️ { $seat } 查看了 { $target }：{ $role }。

werewolf-event-grave-read = 🪦 白天被放逐的 **{ $target }** 是 { $result ->
    [werewolf] **狼人**。
   *[good] **好人**。
}
werewolf-news-grave-read = 第 { $round } 夜：{ werewolf-event-grave-read }
werewolf-story-grave-read = 🪦 { $seat } 得知 { $target } 是{ $result ->
    [werewolf] 狼人。
   *[good] 好人。
}

werewolf-event-bear-heard = { $growled ->
    [yes] 🐻 **熊咆哮了：** 熊的身边有狼。
   *[no] 🐻 熊没有咆哮。
}
werewolf-story-bear-heard = { $growled ->
    [yes] 🐻 熊咆哮了。
   *[no] {""}
}

werewolf-prompt-learn = ⚙️ **第 { $round } 夜。** 你要学习谁？只有这一次机会。不选就不学。
werewolf-choice-learn = 学习 { $target }
werewolf-choice-learn-pass = 不学习
werewolf-typed-learn = 学@ | 模仿@ | 复制@ | 选@
werewolf-typed-learn-pass = 不学 | 空学
werewolf-event-learnt = ⚙️ **{ $target }** 的身份是 **{ $role }**。从现在起，别人查你都会看到这个身份。
werewolf-news-learnt = { werewolf-event-learnt }
werewolf-story-learnt = ⚙️ { $seat } 学习了 { $target }：{ $role }。

werewolf-prompt-maul = 🐾 狼崽死了，今晚狼队有两刀。第二刀刀谁？不选就听队友的。
werewolf-choice-maul = 再刀 { $target }
werewolf-choice-maul-pass = 不用第二刀
werewolf-typed-maul = 刀@ | 杀@ | 砍@ | 再杀@ | 第二刀@ | 第二刀刀@ | 选@
werewolf-typed-maul-pass = 空刀 | 不刀 | 不杀
werewolf-event-named-second = { $target ->
    [none] 🐾 { $seat } 不想用第二刀。
   *[other] 🐾 { $seat } 第二刀想刀 **{ $target }**。
}
werewolf-event-mauled = { $target ->
    [none] 🐾 第二刀空刀。
   *[other] 🐾 第二刀刀 **{ $target }**。
}
werewolf-news-named-second = 第 { $round } 夜：{ werewolf-event-named-second }
werewolf-news-mauled = 第 { $round } 夜：{ werewolf-event-mauled }
werewolf-story-mauled = { $target ->
    [none] {""}
   *[other] 🐾 为了给狼崽报仇，狼人又刀了 { $target }。
}

werewolf-event-village-blocked = 🌑 { $seat } 是 **血月使徒**。今晚所有好人的技能都被封印。
werewolf-story-village-blocked = 🌑 血月封印了好人一晚的技能。
werewolf-event-lingers = 🌑 { $seat } 是 **血月使徒**，也是最后一只狼。他今晚还能再刀一次，天亮才出局。
werewolf-story-lingers = 🌑 { $seat } 是最后一只狼，多活了一晚。

werewolf-prompt-mark = 🪶 **第 { $round } 夜。** 你要诅咒谁？明天放逐投票时，他会多一票。不选就不诅咒。
werewolf-choice-mark = 诅咒 { $target }
werewolf-choice-mark-pass = 不诅咒
werewolf-typed-mark = 咒@ | 诽谤@ | 标记@ | 标@ | 选@
werewolf-typed-mark-pass = 不咒 | 不标记 | 不诽谤
werewolf-news-marked = 第 { $round } 夜：🪶 你诅咒了 { $target }。
werewolf-story-marked = 🪶 { $seat } 诅咒了 { $target }。
werewolf-tally-mark = 🪶 乌鸦的诅咒

werewolf-choice-reveal = 翻牌亮身份
werewolf-typed-power-reveal = 翻牌 | 亮牌 | 亮身份 | 翻牌市长 | 市长翻牌
werewolf-event-revealed = 🎩 **{ $seat }** 翻牌市长，之后放逐投票一票算 { $votes } 票。
werewolf-story-revealed = 🎩 { $seat } 翻牌市长。
tally-weighted = { $seat }（×{ $votes }）

werewolf-prompt-enchant = 🎶 **第 { $round } 夜。** 你要迷惑谁？先选一个，之后还能再选一个。不选就不吹笛。
werewolf-choice-enchant = 迷惑 { $target }
werewolf-choice-enchant-pass = 不吹笛
werewolf-typed-enchant = 吹@ | 迷@ | 魅惑@ | 催眠@ | 和@ | 选@
werewolf-typed-enchant-pass = 不吹 | 不迷惑
werewolf-news-enchanting = 第 { $round } 夜：🎶 你迷惑了 { $target }。
werewolf-story-enchanting = 🎶 { $seat } 迷惑了 { $target }。
werewolf-prompt-enchant-more = 🎶 除了 **{ $other }**，还要迷惑谁？不选就只迷惑这一个。
werewolf-choice-enchant-more-pass = 就这一个
werewolf-event-enchanted = 🎶 被吹笛者迷惑的人：**{ $seats }**。身份和阵营都不变，但其他活人全被迷惑时，吹笛者获胜。
werewolf-news-enchanted = 第 { $round } 天：🎶 被迷惑的有 { $seats }。

werewolf-prompt-follow = 🌆 **第 { $round } 夜。** 你要混谁？他赢你就赢，但你不知道他的阵营。不选就随机。
werewolf-choice-follow = 混 { $target }
werewolf-typed-follow = 认@ | 榜样@ | 榜样选@ | 榜样是@ | 跟@ | 选@
werewolf-event-following = 👣 你的榜样是 **{ $target }**，他赢你就赢。
werewolf-news-following = { werewolf-event-following }
werewolf-story-following = 👣 { $seat } 混了 { $target }。

werewolf-side-lovers = 情侣
werewolf-mixed-couple = 💘 **{ $target }** 和 **{ $other }** 是不同阵营的情侣，{ $own ->
    [yes] 两人
   *[no] 和丘比特 **{ $seat }** 一起
}成了第三方，好人赢、狼人赢都不算他们赢。
werewolf-ended-lovers = 💘 **情侣获胜！** 有情人活到了最后。赢家：{ $seats }。

werewolf-prompt-silence = 🤐 **第 { $round } 夜。** 你要禁言谁？他明天不能发言，但可以投票。不选就不禁言。
werewolf-choice-silence = 禁言 { $target }
werewolf-choice-silence-pass = 不禁言
werewolf-typed-silence = 禁@ | 封@ | 选@
werewolf-typed-silence-pass = 不禁 | 空禁
werewolf-news-silencing = 第 { $round } 夜：🤐 你禁言了 { $target }。
werewolf-story-silencing = 🤐 { $seat } 禁言了 { $target }。
werewolf-event-silenced = 🤐 **{ $seat }** 被禁言，今天不能发言，但可以投票。
refusal-silenced = 🤐 你被禁言了，今天的发言不算数，但可以投票。

werewolf-borrowed = { $power ->
    [check] 从第二晚起，你可以像预言家一样查验。
    [inspect] 从第二晚起，你可以查看别人的具体身份。
    [protect] 从第二晚起，你可以像守卫一样守人。
    [poison] 从第二晚起，你有一瓶毒药。
    [shoot] 从第二晚起，你出局时可以像猎人一样开枪。
   *[none] 这个身份没有你能学的技能。
}

werewolf-story-died = { $fate ->
    [grief] 💔 { $seat } 殉情。
    [charm] 💋 { $seat } 被魅惑，跟着狼美人出局。
    [dream] 💤 { $seat } 死在了梦里。
    [sacrifice] 💂 { $seat } 替别人挡了一刀。
    [backlash] 💢 { $seat } 选错了目标，赔上了自己。
   *[none] {""}
}
werewolf-replay-mark = 🪶 乌鸦给 { $target } 加了一票
werewolf-replay-event-in-love = {""}
werewolf-replay-event-enchanted = 🎶 目前被迷惑的人：{ $seats }。

werewolf-prompt-attack-lone = 🌙 **第 { $round } 夜。** 狼队已经没人了，轮到你带刀。今晚刀谁？不选就不刀。
