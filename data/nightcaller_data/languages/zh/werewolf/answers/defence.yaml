# An accused seat's answer to the charge.
owns_it: |
  对，{fact}。
  {fact}，这我认。
  没错，{fact}。
  timid: 是……{fact}。
owned_already: |
  {fact}，这个已经聊过了。
  {fact}，我从来没否认。
own_reason: |
  我当时的理由是{why}。
  那是因为{why}。
own_reason_for: |
  我选{t}是因为{why}。
not_my_doing: |
  对，{fact}，可别人怎么做我管不了，这不能说明我是狼。
proves_nothing: |
  但这不能说明我是狼。
  好人也完全可能这样。
excuse_quiet: |
  我刚才在听，现在说我的看法。
excuse_abstained: |
  那票没投是我的问题，但不代表我是狼。
excuse_cleared_by: |
  可谁给我发金水不是我能选的，假的也会给好人发金水。
excuse_found_by: |
  那个查杀是假的，我是好人，该查的是{o}。
excuse_accused_by: |
  那只是看错了人。
excuse_accuser_died: |
  刀踩我的人等于自己往枪口上撞，这更像是有人要脏我。
excuse_claimed_late: |
  后跳不等于是假的。
excuse_changed_claim: |
  我现在说的是真的，我知道这不好看。
mocks_charge: |
  就凭这个打我？这跟这局有什么关系。
  这都能算狼，那全场都是狼了，来点正经理由。
  joker: 好家伙，神探啊。有没有正经点的理由？
  timid: 这……我都不知道怎么表水了。
  casual: 笑死，换个正经理由再来。
denies: |
  你打错人了，我是好人。
  我不是狼。
  我是好人牌，别在我身上浪费轮次。
  blunt: 打错了，我好人。
  warm: 真不是我，你误会了。
  joker: 我？我连狗都怕。
  timid: 真的不是我……
  casual: 不是我啊。
remember_that: |
  别忘了，{why}。
  提醒一下，{why}。
turns_it_back: |
  我倒更怀疑{t}，{why}。
  反过来我还想问{t}呢，{why}。
asks_for_ground: |
  我到底哪里像狼了？
  我哪一票、哪句话有问题，你指出来。
  你给个理由，我来解释。
owns_nearly: |
  准确说，{fact}。
so_not_me: |
  拿这个打我不成立。
  要打我得换个理由。
