# A line for a newcomer, at the first moment of each kind: tip-<prompt>, or else tip-<form of the stage>.
tip = -# 🔰 { $text }
tip-welcome = 第一次玩？每到一个新环节我会提示一次。底牌别告诉别人，玩法见 `/{ $game } rules`。
solo-tip-welcome = 第一次玩？每到一个新环节我会提示一次。玩法见 `/{ $game } rules`，想歇会儿用 `/{ $game } pause`。
tip-secret = 从菜单里选，或者私信我号码。别人不知道我问了你这个。
solo-tip-secret = 从菜单里选，或者直接发号码。别人不知道我问了你这个。
tip-open = 大家在等你选：去对局频道，点我最新那条消息下面的按钮。
solo-tip-open = 这个选择是公开的，全场都看得到。
tip-turn = 对局频道里轮到你发言了。说说你信谁、怀疑谁、为什么，说完点“过”。
solo-tip-turn = 说说你信谁、怀疑谁、为什么，说完点“过”。
tip-ballot = 对局频道里开始投票了，从那里的菜单选一个人。连续两次不投，座位会交给 AI 托管。
solo-tip-ballot = 投完会公布票型，别人会看你的票来判断你。

werewolf-tip-talk = 去对局频道里聊，大白话就行：“我怀疑4号”“2号你为什么”，AI（🤖）会接话。身份可以随便跳，别人也一样。
solo-werewolf-tip-talk = 大白话就行：“我怀疑4号”“2号你为什么”，他们会接话。身份可以随便跳，别人也一样。
werewolf-tip-suspect = 夜里每个人都要操作，这样才看不出谁有技能。随便选一个就行。
werewolf-tip-attack = 从菜单里选刀谁。有队友的话，商量一下，统一刀口。白天记得装好人。
werewolf-tip-check = 查验结果只有你知道。白天看时机报出来，不过报了狼就会盯上你。
werewolf-tip-potion = 解药和毒药整局各只有一瓶，也可以先留着。
werewolf-tip-shot = 有把握再开枪，宁可压枪也别带走自己人。
werewolf-tip-candidacy = 有信息要报就上警。拿不准就别上，留在警下还能投票。
werewolf-tip-sheriff = 这一轮是选警长，没人出局。投给你最信的那个。

undercover-tip-clue = 轮到你了，去对局频道点“我来描述”。说一句符合你的词、换个相近的词也说得通的话。
solo-undercover-tip-clue = 说一句符合你的词、换个相近的词也说得通的话，毕竟卧底可能就是你。
undercover-tip-talk = 去对局频道里说说谁的描述和你的词对不上。要是多数人都对不上，卧底多半就是你。
solo-undercover-tip-talk = 说说谁的描述和你的词对不上。要是多数人都对不上，卧底多半就是你。
undercover-tip-guess = 想想大家的描述都指向哪个词，猜中就是你一个人赢。
