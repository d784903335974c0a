# A reason is a clause that can follow 因为. {they} is the seat that it is about, 他 or 你. A slot that ends in
# _then is for a reason that held at the time and may not hold now; one in _past for a contest of which a side
# is out; one in _why for another seat's opinion with the {fact} that it gave.
pronouns_they: 他 他 他的
pronouns_you: 你 你 你的
whose: "{name}的"
whose_mine: 我的
whose_yours: 你的
reason: "{why}。"
also: |
  而且{why}。
  另外，{why}。
  再说了，{why}。
as_for: |
  至于{t}，{why}。
  {t}的话，{why}。

because_my_check: |
  {they}是我的查杀
  我亲手验出{they}是狼
because_shown_wolf: |
  {their}牌大家都看到了
because_checked_wolf: |
  {they}是{os}查杀
  {o}{day}给{them}发了查杀
because_passed_over: |
  {o}警徽流留的是{them}，警徽却没给{them}
because_rival_claim: |
  {role}是我，{they}在穿我衣服
  {they}跟我对跳{role}，在我眼里就是悍跳
because_called_me_wolf: |
  {they}给我发查杀，可我是好人，那{they}只能是悍跳
  {they}给我的查杀是编的
because_counterclaim_of: |
  {they}和{o}对跳{role}，两边比下来我更信{o}
  {they}跟{o}对跳，必有一假，我站{o}这边
because_rival_died: |
  {they}和{o}对跳，夜里倒的却是{o}
because_claimed_wolf: |
  {they}报的身份，这局的好人里根本没有
because_changed_claim: |
  {they}前后报了两个身份
because_changed_check: |
  {they}对{o}的验人结果改过口
because_too_many_checks: |
  {they}报的验人比过的夜还多
because_wrong_check: |
  {they}给{o}的结果跟翻出来的牌对不上
because_voted_cleared: |
  {they}给{o}发了金水，{day}却投了{o}
because_voted_good: |
  {they}{day}投了{o}，结果{o}是好人
because_voted_apart: |
  {they}{day}投了{o}，可{o}根本出不去，这是在分票
  {they}{day}的票飞到{o}身上，狼最爱这么躲票型
because_voted_friend: |
  {they}{day}投了{o}，而{o}在我这偏好
  {they}{day}的票上在{o}身上，我看{o}不像狼
because_voted_me: |
  {they}{day}投了我，而我是好人
  {they}{day}想把我这个好人推出去
because_backed_foe: |
  {they}{day}站的是{o}那边，而我不信{o}
  {they}{day}保过{o}，{o}在我这狼面不小
because_elected_foe: |
  {they}警徽票上给了{o}，而我不信{o}
because_cleared_by_foe: |
  {their}金水是{o}发的，而我不信{o}
because_checked_friend: |
  {they}给{o}发查杀，可我看{o}像好人
because_accused_friend: |
  {they}{day}踩过{o}，而{o}在我这偏好
  {they}{day}打过{o}，我看{o}不像狼
because_accused_me: |
  {they}{day}踩我，而我是好人
  {they}{day}冲着我这张好人牌来
because_foe_trusts: |
  {o}{day}保过{them}，而我不信{o}
because_friend_accuses: |
  我自己没抓到点，是跟着{o}{day}的怀疑走的
  {o}{day}点了{them}，我手上也就这一条
because_unvouched: |
  {they}身上没金水，别人又比{them}做好，排除法排到{them}
because_unvouched_then: |
  当时{they}身上没金水，排除法排到了{them}
because_crowd: |
  {o}已经先点了{them}，分票只会便宜狼
  {o}先归了{them}，票集中才推得动
because_crowd_then: |
  当时{o}已经先点了{them}，我不想分票
because_hunch: |
  我直觉{they}不太对，没有硬逻辑
  眼下没实锤，我只能凭感觉
because_hunch_then: |
  当时没什么信息，我是凭感觉
  那会儿没实锤，只能先猜一个

because_my_clear: |
  {they}是我的金水
  我验过{them}，是好人
because_shown_good: |
  {their}牌大家都看到了
because_checked_good: |
  {they}是{os}金水
  {o}{day}给{them}发了金水
because_heir: |
  {o}警徽流留的是{them}，警徽也给了{them}
because_saved: |
  {they}是{o}报的银水
because_died_at_night: |
  {they}是夜里倒的牌，狼很少自刀
because_uncontested: |
  {they}跳{role}，到现在没人对跳
  {they}是单边{role}
because_uncontested_then: |
  {they}跳{role}，当时没人对跳
because_cleared_me: |
  {they}给我发了金水，这个结果是对的
because_check_proved: |
  {they}给{o}的结果已经应验了
because_better_story: |
  {they}和{o}二选一，比下来{they}更可信
because_voted_wolf: |
  {they}{day}投了{o}，这票我认
because_foe_attacked: |
  {o}{day}打过{them}，而我不信{o}
because_found_by_foe: |
  给{them}发查杀的是{o}，而我不信{o}
because_agrees: |
  {they}{day}打过{o}，我也怀疑{o}
because_backed_friend: |
  {they}站{o}那边，{o}在我这也偏好
because_backed_me: |
  {they}保过我，这点{they}没看错
because_friend_trusts: |
  我自己没什么依据，是看{o}{day}保了{them}
  {o}{day}替{them}说了话，我手上也就这一条
because_good_hunch: |
  目前没什么指向{them}，不过只是感觉
  别人比{them}更可疑，硬信息我也没有
because_good_hunch_then: |
  当时没什么指向{them}，也只是感觉

because_me_cleared: |
  我是{os}金水
  {o}给我发过金水
because_me_voted_wolf: |
  我{day}投的{o}，翻出来就是狼
because_argued_against: |
  {fact}，这点{o}没说错
  就像{o}说的，{fact}
because_argued_for: |
  {fact}，这点{o}没说错
  就像{o}说的，{fact}
because_false_ground: |
  {they}说的事跟记录对不上
because_retracted: |
  {they}跳了身份又退水
because_defended: |
  {they}表水说的没错，{fact}
because_counterclaim_of_past: |
  {they}{day}跟{o}对跳过{role}，那组对跳我站的是{o}
  {day}那组对跳，{they}没聊过{o}
because_better_story_past: |
  {they}{day}跟{o}对跳，比下来是{they}更可信
because_friend_accuses_then: |
  当时我自己没抓到点，跟的是{os}思路
because_friend_accuses_why: |
  {o}点{them}的理由是{fact}，我跟了这个思路
because_friend_trusts_then: |
  当时我自己没什么依据，听的是{os}意见
because_friend_trusts_why: |
  {o}保{them}的理由是{fact}，这条我认
because_just_told: |
  道理也是刚才那条
