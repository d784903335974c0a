# Answers about the roles that only some boards have. The same lines serve a true claim and a false one.
myself: |
  自己
themselves: |
  自己
told_inspect: |
  {s}报{t}是{role}
told_grave_werewolf: |
  {s}报{t}是狼走的
told_grave_good: |
  {s}报{t}是好人走的
told_dream: |
  {s}说{night}摄了{t}
told_hunt: |
  {s}说猎了{t}
told_fire: |
  {s}说打了{t}
told_mark: |
  {s}说{night}诅咒了{t}
told_silence: |
  {s}说{night}禁言了{t}
told_swap: |
  {s}说{night}换了{t}
told_link: |
  {s}说连的是{t}
told_mason: |
  {s}说{t}是会友
told_lover: |
  {s}说和{t}是情侣
told_model: |
  {s}说榜样是{t}
told_enchanted: |
  {s}说{t}被吹了
report_untold: |
  这只有{role}知道，目前还没报过。
  这得{role}自己说，现在还没信息。
lovers_untold: |
  只有丘比特和情侣自己知道，还没人报过。
  链子还没人报，可以留意谁和谁从来不互投。
enchanted_untold: |
  还没人报。被吹的人互相知道，最好都报出来。
nobody_silenced: |
  {day}没人被禁言。
was_silenced: |
  {day}被禁言的是{t}，不能发言，但可以投票。
died_of_grief: |
  {t}是跟着{o}殉情的，链子就是这两张。
died_of_charm: |
  {t}是被{o}魅惑带走的。
fate_grief: |
  {s}{day}殉情
fate_charm: |
  {s}{day}被魅惑带走
growl_untold: |
  熊叫没叫，天亮公布死讯时才知道。
growl_heard: |
  {day}熊叫了，说明它左右最近的两个活人里有狼。
growl_unheard: |
  {day}熊没叫，要么两边看着都是好人，要么熊已经倒了。
growl_points_at: |
  {t}真是熊的话，{seats}里就有狼。
growl_clears: |
  {t}真是熊的话，熊没叫，{seats}就偏好。
growl_points_at_mine: |
  叫的是我，所以{seats}里有狼。
growl_clears_mine: |
  熊是我，我还在，所以{seats}偏好。
growl_unplaced: |
  场上还没人跳熊，定不了位置。
vote_is_doubled: |
  {t}翻了市长，一票算两票。
vote_was_marked: |
  {day}{t}被乌鸦诅咒，多了一票。
vote_of_sheriff: |
  {t}有警徽，算1.5票。
no_extra_vote: |
  到现在还没出现过多的票。
wolves_may_grow: |
  这个板子有人会变狼，所以可能比开局多。
cause_other_saves: |
  这个板子里，也可能跟{roles}有关。
cause_other_deaths: |
  死因不公布。除了狼刀，这个板子里{roles}也会造成死亡。
cause_either_killer: |
  {t}可能是狼刀的，也可能是连环杀手干的，死因不公布。
no_inspect: |
  我还没有可报的查验。
no_grave: |
  还没有守墓信息，有人被放逐的当晚我才拿得到。
no_dream: |
  昨晚没有可报的梦游者。
no_hunt: |
  没有可报的狩猎，猎错我自己会死，得挑准了。
no_fire: |
  没有可报的枪，打到好人我也得陪葬。
no_mark: |
  昨晚没有可报的诅咒。
no_silence: |
  昨晚没有可报的禁言。
no_swap: |
  昨晚没有可报的交换，每个号只能换一次，得省着用。
no_link: |
  链子我不报，报了狼一刀就是两条命。
no_mason: |
  会友我先不报，报一个就多一个刀口。
no_model: |
  榜样是谁我先不说。
no_lover: |
  是不是我都不会说，链子一露就是一刀两命。
  这个谁都别答，排除一个就帮狼一次。
no_enchanted: |
  被吹的名单，我这没有要补的。
why_swap: |
  想让冲着{t}来的落到{o}身上，{o}在我这更不做好。
why_link: |
  没什么理由，首夜谁都没发言，随手连的。
why_model: |
  没什么理由，首夜谁都没发言，随手选的。
why_mason: |
  这不是我选的，开局就互认了。
why_grave: |
  这不是我选的，谁被放逐我就看到谁。
why_lover: |
  这得问丘比特，不是我选的。
why_enchanted: |
  这得问吹笛者，不是我选的。
why_blind: |
  当时没信息，{t}是盲选的。
why_shelter: |
  想保一下{t}，梦游的人吃不了刀。
why_doubtful: |
  没什么硬逻辑，那晚就{t}最让我不放心。
why_suspected: |
  选{t}是因为{why}。
no_choice_tonight: |
  今晚没有这个可选。
plan_is_secret: |
  提前说了狼就绕开了，不能说。
plan_is_theirs: |
  我没跳这个身份，有这个技能的也别提前说。
plan_is_open: |
  看完票型再定，现在还没有够把握的目标。
may_aim: |
  要动手的话多半是{t}，{why}。
will_weigh_it: |
  晚上我会考虑，但不当众答应。
idea_is_good: |
  选{t}我没意见，{why}。
idea_is_bad: |
  我不建议选{t}，{why}。
idea_is_early: |
  {t}我还没那么大把握。
not_that_one: |
  不是，我不是{role}。
  不是。不过真{role}也不会认。
  joker: 不是，你太抬举我了。
holder_may_be: |
  {role}的话，我会先看{t}，只是猜的。
  {t}有可能是{role}，没有实锤。
holder_no_sign: |
  有可能，但{t}不比别人更像{role}。
holder_unknown: |
  {role}是谁，现在还看不出来。
  目前没什么线索指向{role}。
tip_be_exiled: |
  谁太想吃票，就得小心。
tip_outlive_all: |
  狼刀不动他，只能靠我们找。
tip_enchant_all: |
  肯定在没被吹的人里。
claims_to_seek_exile: |
  真{role}不会自己说，狼倒是巴不得我们不敢投，我看你的行为。
  是真的，投你就是送你赢；不过狼也爱穿这件衣服。
claims_an_excuse: |
  这能解释你身上的查杀，可狼也正想这么说，报得越早我越信。
claims_a_fellow: |
  那关键时候得有会友出来认你，现在还只是你一个人说。
claims_with_fellows: |
  这个一对就知道，我先信你。
claims_a_loose_side: |
  记下了，不过{role}最后不一定站好人，我还得看你的票。
claims_what_can_be_shown: |
  那你翻牌就行，翻了没人能质疑。
claim_is_shown: |
  牌都翻了，大家都认。
named_in_report: |
  你点到我了，这个我不当场认，也不否认。
notes_swap: |
  那当晚冲{t}去的都落在{o}身上，反过来也一样。
notes_link: |
  那{t}和{o}就是一根绳上的了。
notes_lover: |
  那你和{t}就是一根绳上的了，不过是不是人狼恋还不好说。
notes_mason: |
  那就等{seats}出来认你。
notes_enchanted: |
  是真的话，{seats}就不是吹笛者。
notes_grave_werewolf: |
  那{t}那一轮走对了。
notes_grave_good: |
  那{t}那一轮走错了。
notes_dream: |
  记下了，连摄两晚{t}就没了。
notes_hunt: |
  你还活着，按你的说法{t}就是狼。
notes_fire: |
  你那枪给的{t}，记下了。
notes_mark: |
  那票型里{t}应该会多一票。
notes_silence: |
  {t}是你禁的，记下了。
notes_model: |
  那你跟{t}同输赢，我把你俩放一起看。
no_seer_yet_without_checks: |
  这局没有能验人的身份，没边可站。
convince_ballot_without_checks: |
  {t}把那一票解释清楚，或者别人有更硬的狼点，我就改。
convince_explain_without_checks: |
  {t}拍得出站得住的身份，或者别人身上有更硬的狼点，我就改。
pack_strangers: |
  {roles}也是咱们这边的，不过不知道是谁，别误伤。
pack_i_turned: |
  我本来是{role}，现在变狼了，跟你们一伙。
pack_own_business: |
  这个不管是不是，我在这儿也不说。
no_third_side: |
  没有，这局就是好人对狼人。
rule_victory role=jester: |
  小丑被投出去就直接单独获胜。
rule_victory role=serial_killer: |
  连环杀手活到只剩他和最多一个人就赢，他活着，好人和狼都赢不了。
rule_victory role=piper: |
  其他活人全被迷惑，吹笛者就单独获胜。
rule_victory role=cupid: |
  如果是人狼恋，情侣和丘比特就是第三方，要活到最后才赢。
rule_lovers role=cupid: |
  情侣互相知道是谁，但不知道身份，一个死另一个殉情。同阵营就跟着本阵营赢；人狼恋的话，和丘比特算第三方，要活到最后才赢。
no_lovers: |
  这局没有情侣，有丘比特才有。情侣同生共死，人狼恋的话要活到最后才赢。
card_is_elsewhere: |
  不可能，{role}的牌{t}已经翻过了。
lovers_agree: |
  按目前报的，链子是{seats}。
notes_link_over: |
  对得上，{t}和{o}是一起走的。
notes_link_false: |
  可情侣是要一起走的，{t}和{o}没有。
notes_inspect: |
  你报{t}是{role}，记下了。
asks_for_votes: |
  有{role}的板子还主动要票？那我得再想想。
  这话太像{role}了，当然也可能是狼在装。
  joker: 红鼻子露出来了。
enchanted_told: |
  目前报过被吹的有{seats}。
enchanted_not: |
  剩下{seats}。
notes_dream_over: |
  梦游的人吃不了刀，那{t}就不是狼刀的。
holder_is_in: |
  {role}还在，{t}翻过牌了。
holder_is_out: |
  {role}已经走了，就是{t}。
holder_must_be_in: |
  {role}肯定还在场上，出局的人里没有能是他的。
holder_may_be_out: |
  不好说，{role}可能还在场上，也可能在{seats}里。
has_not_claimed_it: |
  {t}没跳过{role}。
nothing_of_that_night: |
  那一晚我没什么要补充的。
