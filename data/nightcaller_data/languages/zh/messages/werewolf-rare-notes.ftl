# The notebook and the Claim menus, for the reports and public facts that only some boards have.
note-section-signs = 公开信息
werewolf-note-inspect = 第{ $day }天：{ $seat } 报 { $seats } 是**{ $role }**。
werewolf-note-grave = 第{ $day }天：{ $seat } 报被放逐的 { $seats } 是{ $result ->
        [werewolf] **狼人**
       *[good] **好人**
    }。
werewolf-note-dream = 第{ $day }天：{ $seat } 说摄了 { $seats }。
werewolf-note-hunt = 第{ $day }天：{ $seat } 说狩猎了 { $seats }。
werewolf-note-fire = 第{ $day }天：{ $seat } 说夜里打了 { $seats }。
werewolf-note-mark = 第{ $day }天：{ $seat } 说诅咒了 { $seats }。
werewolf-note-silence = 第{ $day }天：{ $seat } 说禁言了 { $seats }。
werewolf-note-swap = 第{ $day }天：{ $seat } 说换了 { $seats }。
werewolf-note-link = 第{ $day }天：{ $seat } 说连的是 { $seats }。
werewolf-note-mason = 第{ $day }天：{ $seat } 说 { $seats } 是会友。
werewolf-note-lover = 第{ $day }天：{ $seat } 说和 { $seats } 是情侣。
werewolf-note-model = 第{ $day }天：{ $seat } 说榜样是 { $seats }。
werewolf-note-enchanted = 第{ $day }天：{ $seat } 说 { $seats } 被迷惑了。
werewolf-note-growl = 第{ $day }天：{ $heard ->
        [yes] 熊**咆哮了**
       *[no] 熊没有咆哮
    }。
werewolf-note-beside = ↳ 跳熊的 { $seat } 当时两边是 { $seats }。
werewolf-note-silenced = 第{ $day }天：{ $seats } 被禁言。
werewolf-note-grief = 第{ $day }天：{ $seat } 随 { $after } 殉情。
werewolf-note-charm = 第{ $day }天：{ $seat } 被 { $after } 魅惑带走。
werewolf-note-no-powers = 第{ $day }晚：好人的技能全部被封。
werewolf-note-marked = 第{ $day }天：{ $seats } 被乌鸦诅咒，多了一票。
werewolf-statement-inspect = 我查了 { $target }：{ $role }
werewolf-statement-grave = 被放逐的 { $target }：{ $value ->
    [werewolf] 狼人
   *[good] 好人
}
werewolf-statement-dream = 我摄了 { $target }
werewolf-statement-hunt = 我狩猎了 { $target }
werewolf-statement-fire = 我夜里朝 { $target } 开了枪
werewolf-statement-mark = 我诅咒了 { $target }
werewolf-statement-silence = 我禁言了 { $target }
werewolf-statement-swap = 我换的两人之一是 { $target }
werewolf-statement-link = 我连的两人之一是 { $target }
werewolf-statement-mason = { $target } 是我的会友
werewolf-statement-lover = { $target } 是我的情侣
werewolf-statement-model = 我的榜样是 { $target }
werewolf-statement-enchanted = { $target } 被迷惑了
claim-kind-guard = 报保护了谁
claim-kind-grave-werewolf = 报守墓信息：狼人
claim-kind-grave-good = 报守墓信息：好人
claim-kind-dream = 报摄了谁
claim-kind-hunt = 报狩猎了谁
claim-kind-fire = 报打了谁
claim-kind-mark = 报诅咒了谁
claim-kind-silence = 报禁言了谁
claim-kind-swap = 报交换：两人各选一次
claim-kind-link = 报情侣：两人各选一次
claim-kind-mason = 报会友
claim-kind-model = 报榜样
werewolf-note-protect = 第{ $day }天：{ $seat } 说保护了 { $target }。
