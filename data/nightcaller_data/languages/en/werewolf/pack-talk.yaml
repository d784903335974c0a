# The stock phrases of the pack's room. Each line is a regular expression for a whole clause, in lower case and
# without apostrophes, in which @ is a seat, # a good role and % a wolf's role.

# What ends a clause.
break: |
  [,.;:!?]+| - | (?:and|but|so|because|cause|then) (?!@)| (?=ill |i will )
# The seats that a clause opens with.
call: |
  @(?: (?:and |& )?@)* ?
# Words that may come before a phrase, and after it.
lead: |
  ok(?:ay)?|no|nah|yes|yeah|hey|so|and|but|well|actually|wait|pls|please|guys|pack|team|wtf|lol|just|now|go ahead|fine
  tonight|today|tomorrow|lets(?: all| both)?|i think|i say|maybe|both(?: of you)?|all|everyone
  (?:can|could|will|would) (?:you|u)|i (?:want|need) (?:you|u) to
  (?:we|you|u)(?: two| both| guys| all)?(?: should| can| gotta| have to| need to)?
tail: |
  tonight|today|tomorrow|tmrw?|now|first|instead|then|please|pls|plz|ok(?:ay)?|guys|yet|lol|sorry|again|myself|for me|for now
  this (?:time|round|night|game)|in the morning|on day \w+|after all|out there|though|too

acts:
  ask_plan:claim: |
    who(?:s| is| will| should| wants to)?(?: gonna| going to)? (?:fake ?claim|claim|fake|cc|counter ?claim)(?:s|ing)?(?: #)?
    (?:should|shall|do) (?:i|we) (?:fake ?claim|claim|fake|cc)(?: #)?
    are (?:you|u)(?: gonna| going to)? (?:claim|fake)(?:ing)?(?: #)?
  ask_plan:day: |
    whats (?:the|our|your|ur) (?:plan|play|move|strategy)|(?:any )?plans?|what (?:should|do) (?:i|we) (?:do|say)|what now
  ask_role: |
    who(?:s| is)(?: the)?(?: real)? #|who do (?:you|u) think (?:is )?(?:the )?(?:real )?#(?: is)?
    any (?:idea|guess|clue)s? (?:who|on) (?:is )?(?:the )?#(?: is)?
  ask_fact:wolves: |
    who(?:s| is| are)(?: else)? (?:on|in) (?:our|my|the) (?:team|pack|side)|who (?:are|is) (?:my|the other) (?:partners?|teammates?|%)
  ask_attack: |
    why (?:kill|attack) @
  why_vote: |
    (?:sold me(?: out)?|bussed me|threw me under the bus|betrayed me|turned on me|voted (?:for )?me)
    why (?:are|r|did|would|were) (?:you|u)(?: both| two| guys| all)? (?:bus|buss|sell|vot|push|betray|accus|turn)(?:e|ing)?(?: on| for| against)? me(?: out)?
  retract: |
    i (?:wont|will not) claim(?: #)?|im not claiming(?: #)?
  plan_own: |
    (?:im gonna|im going to|ill|i will|i might) (?:bus|sell|back|defend|vote|push|accuse) (?:you|u)(?: out| up)?
    (?:im gonna|im going to|ill|i will) (?:lie low|lay low|stay quiet|explode|back (?:your|ur) claim)
  plan_no_claim: |
    (?:dont|do not|no need to|never) (?:fake ?claim|claim|fake|cc|counter ?claim|jump)(?: as)?(?: the)?(?: #| anything)?
    (?:nobody|no one) (?:else )?(?:claims?|fakes?)(?: #)?
  plan_i_claim: |
    (?:ill|i will|im gonna|im going to|let me|i want to|i wanna|id rather|i can) (?:fake ?claim|claim|fake|cc|counter ?claim)(?: as)?(?: the)?(?: #| it)?
    (?:ill|i will|let me|i want to|id like to|i can) (?:do it|take it|do that|be the #)|i will|i want (?:to|it)|leave (?:it|that) to me
    im (?:claiming|faking)(?: #)?
  plan_hide: |
    (?:stay|keep|be) (?:quiet|low|hidden|(?:a |as )?(?:plain )?#s?)|(?:lie|lay) low|keep (?:your|ur) heads? down|blend in
  plan_you_claim: |
    (?:fake ?claim|claim|fake|cc|counter ?claim)(?: as)?(?: the)?(?: #)?|(?:you|u) (?:do it|take it|be the #)
  plan_no_explode: |
    (?:dont|do not|never) (?:explode|blow up|self.?destruct)
  plan_explode: |
    (?:explode|blow up|self.?destruct)(?: on @)?
  plan_spare: |
    (?:dont|do not|never|not|shouldnt) (?:attack|kill|hit|bite|eat|touch|target|go for|pick) @(?: (?:or|and) @)*
    leave @ (?:alone|alive|be)|(?:spare|not|anyone but) @|keep @ alive
  plan_attack: |
    (?:attack|kill|hit|bite|eat|take out) @
  request_spare: |
    (?:dont|do not) (?:vote|push|lynch)(?: for)? (?:@|me)
  plan_back: |
    (?:back|support|defend|vouch for|side with|cover for) (?:me|@|my claim)(?: up)?
    (?:dont|do not|stop) (?:bus|sell|accus|push|vot)(?:s?ing|e)? (?:me|@)(?: out)?
  plan_sell: |
    (?:bus|sell|turn on) (?:me|@)(?: out)?|throw (?:me|@) under the bus
  vote: |
    (?:vote|push|lynch)(?: for| out)? @(?: out)?
