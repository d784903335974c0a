# Why an AI seat acted, for the powers and goals that only some boards have.

werewolf-reason-stops-menace = { $target } 可能是第三方，再不处理就晚了，我算的有 { $percent }%。
werewolf-reason-explodes-to-block = 今天肯定出我，不如自爆，封住神职一晚。
werewolf-reason-saves-lover = { $target } 不能死，必须救。
werewolf-reason-spares-lover = 能选的都是我得保的人，不选。
werewolf-reason-nobody-to-die-for = 没有比我更值得保的人，不挡刀。
werewolf-reason-seeks-friend-or-power = { $target } 的身份我最看不清，可能是队友，也可能是神。
werewolf-reason-hides-from-pack = 狼队不认识我，守自己，免得被误刀。
werewolf-reason-dreams-again = { $target } 狼面有 { $percent }%，连摄两晚带走。
werewolf-reason-dreams-of-foe = { $target } 狼面有 { $percent }%，先摄一晚：再摄能带走，我倒牌也能带走。
werewolf-reason-charms-next-victim = 除了今晚的刀口，{ $target } 对好人最重要，我出局就带走这张牌。
werewolf-reason-reveals-as-proof = 光说没人信，直接翻牌。
werewolf-reason-reveals-for-votes = 人不多了，多一票比藏身份更重要。
werewolf-reason-trusts-model = 我跟 { $other } 同赢，就当这张牌是好人来盘，该出的是 { $target }。
werewolf-reason-sides-with-model = 我的榜样 { $other } 像狼，那我就帮狼，投 { $target }。
werewolf-reason-enchants-survivor = { $target } 不像会被推，也不像会被刀，吹这张牌不浪费。
werewolf-reason-thins-the-pack = 狼快控票了，{ $target } 狼面有 { $percent }%，先杀狼。
werewolf-reason-kills-the-trusted = { $target } 在场上狼面只有 { $percent }%，不可能替我被推，只能夜里解决。
