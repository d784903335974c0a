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
# What shows a question that has no question mark.
question: |
  ^(?:@ )?(?:who|what|why|how|when|which|should|shall|do|does|did|is|are)s?\b

# Questions on how to play. These words may stand anywhere in a line that holds no stock phrase.
questions:
  found: |
    \b(?:checks?|finds?|catch(?:es)?|accuses?|outs?|suspects?) (?:me|us|one of us)\b.*\bwhat\b|\bif\b.*\b(?:checks?|finds?|catch(?:es)?|accuses?|outs?) (?:me|us|one of us)\b
    \bi(?:m| am| get| got|ve been) (?:checked|caught|accused|red ?checked|outed)\b|\bdefend myself\b
  check: |
    \b(?:what|which) (?:fake )?(?:check|result)\b|\bfake (?:check|result)\b|\b(?:accuse|clear|name|report)\b.* as (?:the )?#
    \bwho\b.*\b(?:you|u)\b.*\b(?:check(?:ed|ing)?|clear(?:ing)?)\b
  bait: |
    \bself.?(?:knife|kill|attack|stab)|\b(?:kill|attack) (?:myself|ourselves|one of us|our own)\b|\bbait\b
  badge: |
    \b(?:run|stand|go|running) for (?:sheriff|the badge|mayor)\b
  night: |
    \b(?:nobody|no ?one) die|\bwho (?:poisoned|saved|healed)\b|\b(?:still alive|survived?)\b|\bhappened last night\b|\b(?:did we|we) (?:kill|attack|hit)\b.* last night\b
  poison: |
    \b(?:poison|antidote|potions?)\b
  count: |
    \b(?:powers|gods|specials|special roles) or\b|\bor (?:the )?(?:powers|gods|specials)\b|\bhow many\b.*\b(?:more|need|win)\b
    \b(?:are|can|will|do) we (?:still )?(?:win|winning|lose|losing|ahead|behind)\b|\bhow are we doing\b|\bour (?:odds|chances)\b
  cover: |
    \bwhat (?:role )?(?:should|do|can) i (?:claim|pretend|tell them)\b|\bnever (?:played|been)\b|\b(?:im new|first time|any tips)\b

acts:
  ask_attack:why: |
    why (?:kill|attack) (?:@|him|her|them)
  ask_attack: |
    (?:whats the plan(?: for)?|what (?:should|do) we do) tonight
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
    give @ a (?:red|wolf|% )(?: ?check)?|red.?check @|(?:call|report) @ (?:as )?(?:a )?%|say (?:that )?@ is (?:a )?%
