# A seat's role and its nights. The same lines serve a true claim and a false one.
i_am: |
  我是{role}。
  那我拍了，我是{role}。
i_am_still: |
  我说过了，我是{role}。
  身份我拍过，我是{role}。
i_found_werewolf: |
  我验了{t}，查杀。
i_found_good: |
  我验了{t}，金水。
i_save: |
  我救了{t}。
i_save_self: |
  我自救了。
i_poison: |
  我毒了{t}。
i_poison_self: |
  我毒了自己。
i_guard: |
  我守了{t}。
i_guard_self: |
  我守了自己。
i_blocked: |
  我昨晚被封了技能。
no_claim: |
  身份先不拍，拍了只会方便狼找刀。
  我是好人牌，具体身份先不说。
  blunt: 不拍，狼也听着呢。
not_that_role: |
  我不是{role}。
role_not_dealt: |
  这局没有{role}。
no_counterclaim: |
  我不对跳。目前跳{role}的是{seats}。
nobody_claims: |
  还没人跳{role}。是不是我先不说，狼正等着找呢。
nobody_claims_nor_i: |
  不是我，到现在也没人跳{role}。
my_side: |
  我站边{t}。
not_a_wolf: |
  不是，我是好人。
  我不是狼。
  joker: 不是，我只是毛多了点。
  timid: 真不是我……
i_am_good: |
  我表个水，我是好人，出我就浪费一轮。
  我是好人牌，说下我的视角。
speaking_up: |
  好，我说两句。
  在的，刚才在听。
look_at: |
  我更怀疑{t}，{why}。
  要找狼不如看{t}，{why}。
nothing_to_report: |
  我没有夜间信息可以报。
no_check: |
  我没有验人结果可报。
no_save: |
  我没救过人。
no_poison: |
  我没毒过人。
no_guard: |
  我没守过人。
never_claimed: |
  我没跳{role}，没什么可报的。
  我可没说我是{role}。
they_found_werewolf: |
  {o}报的是{t}查杀。
they_found_good: |
  {o}报的是{t}金水。
they_save: |
  {o}报的银水是{t}。
they_poison: |
  {o}说毒的是{t}。
they_guard: |
  {o}说守的是{t}。
ask_claimant: |
  跳这个身份的是{t}。
nobody_has_yet: |
  到现在还没人跳。
not_that_seat: |
  不是{t}，是{o}。
checked_blind: |
  首夜没有任何信息，{t}是我盲验的。
  第一晚谁都没发言，验{t}就是随手摸的。
checked_by_plan: |
  验{t}是按我留的警徽流走的。
checked_in_doubt: |
  验{t}是因为我看不清{them}，验这种位置信息量最大。
checked_because: |
  验{t}是想定一下身份，{why}。
poisoned_because: |
  毒{t}是因为{they}在我这狼面最大，{why}。
saved_because: |
  救{t}是因为吃刀的多半是好人，能保一个是一个。
saved_self_because: |
  刀的是我，当然自救。
guarded_because: |
  守{t}是因为我觉得{they}最可能吃刀。
guarded_self_because: |
  我觉得那晚狼会来刀我。
shot_because: |
  带走{t}是因为{why}。
never_shot: |
  我没开过枪。
will_shoot: |
  我要是出局就带{t}，{why}。
would_aim: |
  我没跳这个身份，不过换我会选{t}，{why}。
may_poison: |
  要开毒的话多半是{t}，{why}。
poison_is_gone: |
  我的毒已经用掉了。
guard_is_secret: |
  守谁不能说，说了狼就换刀了。
would_guard: |
  我没跳这个身份，换我会守{t}。
will_check: |
  今晚大概验{t}，这个位置信息量最大，看完票型可能会调。
  暂定验{t}，这张牌我最看不清。
  想摸一下{t}，等投完票再最后定。
will_check_by_plan: |
  按警徽流，今晚验{t}。
would_check: |
  我没跳这个身份，不过我希望验一下{t}。
nobody_to_check: |
  已经没什么值得验的位置了。
plans_to_learn: |
  因为{seats}我还定不了身份，验出来信息量最大，不是在打谁。
  验人就得验看不清的，我最拿不准的就是{seats}。
plans_because: |
  想验{t}是因为{why}。
why_i_live: |
  这得问狼。我猜就是故意留着我，让你们这么想。
  我也不知道，可能怕我有人保，也可能想留着我抗推。
claimed_by: |
  目前跳{role}的是{seats}。
no_guessing_powers: |
  还没人跳{role}，当众猜身份只会帮狼找神。
agrees_to_hide: |
  同意，神没必要的时候先藏着。
  对，别给狼送刀口。
hears_the_plan: |
  记下了，明早等你的结果。
  行，到时候看你怎么做。
claimed_nothing_to_hide: |
  平民没什么好藏的，拍了也方便大家排坑。
claimed_after_hiding: |
  {role}一亮就是狼的刀口，所以能藏就先藏了，早跳晚跳都有风险。
claimed_second: |
  对方比我先开口而已，衣服都被穿了，我不能不出来。
potion_held_back: |
  药就一瓶，一直没有够把握的目标，没舍得用。
took_it_back: |
  我是跳过{role}，已经退了，没有信息可报。
only_holder_knows: |
  这只有{role}自己知道。
guesses_at_shot: |
  这得问{o}，估计是觉得{t}最像狼。
checker_should_claim: |
  我觉得{role}该跳，验人不报就没用，当然也容易吃刀。
power_should_wait: |
  我觉得{role}先别跳，除非能捞好人，亮了就是刀口。
