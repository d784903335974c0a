note-section-claims = 跳身份
note-section-checks = 报出的查验和夜间信息
note-section-contradictions = 矛盾点

werewolf-note-claim = { $seat }{ $out ->
        [yes] （已出局）
       *[no] {" "}
    }第{ $day }天自称**{ $role }**。
werewolf-note-retracted = { $seat } 跳过{ $role }，第{ $day }天退水了。
werewolf-note-shown-role = { $seat } 已坐实是**{ $role }**。
werewolf-note-shown-side = { $seat } 已坐实是{ $side ->
        [wolves] **狼人**
       *[village] **好人**
    }。

werewolf-note-check = 第{ $day }天：{ $seat } 给 { $target } 发{ $result ->
        [werewolf] **查杀**
       *[good] **金水**
    }。
werewolf-note-save = 第{ $day }天：{ $seat } 报 { $target } 是银水。
werewolf-note-poison = 第{ $day }天：{ $seat } 说毒了 { $target }。
werewolf-note-guard = 第{ $day }天：{ $seat } 说守了 { $target }。
werewolf-note-badge-plan = 第{ $day }天：{ $seat } 留警徽流 { $seats }。
werewolf-note-badge-passed = 第{ $day }天：{ $seat } 把警徽给了 { $target }。
werewolf-note-badge-torn = 第{ $day }天：{ $seat } 撕了警徽。

werewolf-note-ballot = { $occasion ->
       *[exile] 第{ $day }天
        [exile_runoff] 第{ $day }天PK
        [sheriff] 警长竞选
        [sheriff_runoff] 警长竞选PK
    }
werewolf-note-voted = { werewolf-note-ballot }：{ $seats } 投 **{ $target }**。
werewolf-note-abstained = { werewolf-note-ballot }：{ $seats } 弃票。

werewolf-note-changed-claim = 第{ $day }天：{ $seat } 先跳{ $other_role }，又改口说是{ $role }。
werewolf-note-changed-check = 第{ $day }天：{ $seat } 把 { $target } 从{ $result ->
        [werewolf] 金水改成了查杀
       *[good] 查杀改成了金水
    }。
werewolf-note-too-many-checks = 第{ $day }天：才过了{ $nights }晚，{ $seat } 却报了{ $count }个查验。
werewolf-note-broken-call = 第{ $day }天：{ $seat } 归票 { $target }，自己却投了 { $other }。
werewolf-note-voted-cleared = 第{ $day }天：{ $seat } 投了自己的金水 { $target }。
werewolf-note-rival-claims = { $count ->
        [0] { $seats } 跳了{ $role }，但本局没有这个身份。
       *[other] { $seats } 对跳{ $role }，但本局只有{ $count }个。
    }
