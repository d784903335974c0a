# The points that people make in Undercover, by their words. Each line is a regular expression, in which @ is a
# seat that is named. The first point that matches, and has the seat that it needs, wins.
points:
  who_said: |
    \bwho (?:said|gave|wrote)\b|\bwhose clue (?:was|is)\b
  who_began: |
    \bwho (?:started|began|led|first|brought up|(?:named|accused|said) @ first)\b
  tally: |
    \bwho (?:all )?voted (?:for |out )?@
  their_word: |
    \bwhat (?:was|were) (?:@|his|her|their)\S* word|\bwhat word did\b|\bwhat did (?:@|he|she|they) have\b
  other_word: |
    \b(?:two|both) words\b
    \b(?:other|second|undercover'?s?|spy'?s?|impost[eo]r'?s?) word (?:is|was|could|might|must|may|even)\b
    \bwhat(?:'?s| is| was) the (?:\S+ )?word\b|\b(?:know|guess(?:ed)?|figured out) (?:what )?the (?:\S+ )?word\b|\bthe (?:two )?words are\b
  rounds: |
    \bhow many (?:more )?rounds\b|\bround limit\b|\bhow long (?:is|does) (?:the|a|this) game\b
  wolves: |
    \b(?:both|any|an?|the|another|other) (?:undercovers?|spy|spies|blank) (?:still (?:in|here|alive|left)|left)\b
  unknown_word: |
    \b(?:don'?t|do not|no idea) (?:even )?(?:know |understand )?(?:what )?(?:my|this) word\b|\bnever heard of (?:my|this) word\b
  second_clue: |
    \b(?:can|may|could) i (?:give|add|say|do|change|redo|edit) (?:an?other|one more|a second|my|more)\b(?! word| vote)
  help: |
    \bwhat (?:happens|do i do) now\b|\bwhat now\b
  flattery: |
    \b(?:you guys|y'?all|you all|you lot|you)(?:'?re| are| r) (?:all )?(?:too |so |really )?good at this\b
  clues: |
    \b(?:see|show|list|repeat|read)(?: me| us)? (?:all )?the clues\b
  lying: |
    \b(?:can|may|allowed to|ok to)\b.{0,20}\b(?:lie|bluff|make (?:it|stuff|something) up)\b|\b(?:have|has) to be true\b|\b(?:lying|bluffing) allowed\b
  stakes_self: |
    \bif i'?m wrong\b|\bvote me (?:out )?next\b
  am_i_odd: |
    \bdoubt\w* my (?:own )?word\b
    \bam i (?:the |an? )?(?:odd|undercover|spy|impost|one\b|different)|\bis it (?:@ or )?me\b|\b(?:what if|maybe|hope) (?:it'?s|its) (?:not )?me\b
    \b(?:think|feel like|guess|maybe|what if|worried|afraid|sure|wait|oh no),? (?:i'?m|i am|i (?:might|may|could) be) (?:the |an? )?(?:odd|undercover|spy|impost)
    \bi (?:might|may|could) be (?:the |an? )?(?:odd|undercover|spy|impost)|\bi (?:might |may )?have (?:a|the) (?:different|other|wrong) word
    \b(?:none of (?:the|these|your|those)\w*(?: clues)?|nothing|nobody'?s clue) (?:really )?(?:fits?|match\w*)
  was_i_plain: |
    \b(?:was|is) (?:i|mine|my \w+) (?:\w+ ){0,2}(?:obvious|specific|easy|much)\b|\bdid i (?:give|say) (?:it|too|the word)
  my_clue: |
    \brate my\b
    \b(?:how (?:was|is|about)|how'?s|what about|think (?:of|about)|thoughts on|like|get|understand) (?:my (?:clue|hint)|mine)\b(?<!like mine)
    \b(?:was|is|does|did) (?:my (?:clue|hint)|mine) (?:ok|okay|good|fine|alright|bad|fit|make sense|work|match)
  same_word: |
    \bare we (?:good|a team|together)\b
    \b(?:we|you and (?:i|me)|me and (?:you|u)) (?:both |two )?(?:have|got|share|are on) (?:the |a )?same\b|\bare we on the same\b
  explains: |
    \A(?:(?:but|no|well|ok|okay|wait|guys|also|look|and)\W+)*(?:mine|my (?:word|one|thing)) (?:also )?(?:is|has|can|comes|goes|lives|needs|makes|gets)\b(?!'| (?:not|the same|\w* ?(?:bad|terrible|awful|dumb|stupid|rubbish|weak|lame)\b))(?!.*\?)
    \b(?:another|extra|one more) (?:hint|detail)\b(?!.*\?)\W+\w|\bi said (?:that|it) (?:because|cause|cuz)\b|\bto (?:clarify|explain)\b(?!.*\?)
    \bi (?:went|was|stayed) \w+ on purpose\b
    \bmy (?:clue|hint) (?:was|is) about\b
    \bi (?:only |just )?meant\b|\bwhat i mean\b|\bi was (?:thinking of|going for|trying (?:not )?to)\b|\bi (?:kept|made) (?:it|mine)\b
    \bi didn'?t (?:want to|wanna) (?:give|be|make)\b|\bi (?:panicked|couldn'?t think)\b
  poor_clue: |
    \b(?:my (?:clue|hint)|mine) (?:was|is) (?:\w+ ){0,2}(?:bad|terrible|awful|dumb|stupid|rubbish|weak|lame)\b|\bmy (?:clue|hint) suck|\bi'?m (?:so )?bad at this\b
  civilian: |
    \b(?:i'?m|i am) (?:\w+ ){0,2}(?:civ|civilian|innocent)\b|\b(?:i'?m|i am) (?:\w+ )?not (?:the |an? )?(?:undercover|spy|impost)
  ally: |
    @ is(?: \w+)?(?: not|n'?t) (?:it|the one)\b
    @ (?:and|&) (?:i|me)\b.{0,20}\bsame\b|\b(?:me|i) and @.{0,20}\bsame\b|@ (?:\w+ )?has (?:my word|the same word)|\bsame word as @
  either: |
    ^(?:(?:so|ok|is it|it'?s|its|either),? )*@,? or @|\bbetween @ (?:and|or) @|^@,? @ or @
  overlooked: |
    \b(?:nobody|no ?one)(?:'s| is)? (?:\w+ ){0,2}(?:talk|suspect|sus|look|mention|question)\w*(?: \w+)? @
  followers: |
    \b(?:all|everyone\S*|everybody\S*|guys)(?: \w+){0,2} (?:follow|sheep|copy|listen)\w*(?: to)? @
  hear_them: |
    \b(?:hear|hearing) (?:more )?from @|\blet @ (?:speak|talk|explain)\b
  concedes: |
    \b(?:kinda|kind of|sort of|does|could) (?:works?|fits?)\b.*\bi (?:guess|suppose)\b|\bthat makes sense\b|\bi see what (?:you|u) mean\b
  whats_wrong: |
    \bwhat(?:'?s| is| was) (?:so |even )?(?:wrong|bad|off|sus|weird) (?:with|about)\b
  groundless: |
    \b(?:only|just) .{0,25}because i\b
    \b(?:no|without an?|without any) (?:real |good )?reason\b|\b(?:just|only|randomly) guessing\b|\brandom (?:vote|guess|pick)\b|\bif (?:every\w+|it all|they all)(?: \w+)? fits?\b
  evidence: |
    \b(?:any|what|your|got|where'?s the) (?:\w+ )?(?:evidence|proof)\b|\bprove it\b|\bbased on what\b
  denies: |
    \bi (?:never|didn'?t|did not) (?:say|said|accus\w+|call\w*|mean)\b|\bnot what i (?:said|meant)\b|\bwhen did i\b
  follows: |
    ^(?:\w+,? )?(?:i'?ll |let'?s |i'?m )?(?:just )?(?:follow(?:ing)?|listen to) @
  rally: |
    \b(?:any ?(?:one|body)|who'?s|who is|who else) (?:else )?(?:with me|agrees?)\b|\bback me up\b
  abstains: |
    \bi(?:'?ll| will|'?m going to|'?m gonna|'?m| might)? (?:just )?(?:abstain|skip|sit this)\w*(?!.*\?)
  ready: |
    ^(?:\w+,? )?(?:i'?m ready|let'?s (?:just )?vote(?: now| already)?)\W*$
  wait: |
    \b(?:not|n'?t|no) (?:rush|hurry)\b|\bn'?t vote yet\b|^(?:wait|hold on|hang on|slow down)(?: (?:wait|guys|a sec\w*))*\W*$|\blet me think\b
  all_alike: |
    \b(?:everyone\S*|everybody\S*|all|every)(?: \w+){0,3} (?:fits?|match\w*|the same|sounds? (?:fine|right|legit|ok)|seems? (?:fine|right|legit|ok))\b
    \bnothing (?:stands|stood|sticks) out\b|\bno ?(?:one|body) (?:stands out|seems (?:off|sus))\b
  stuck: |
    \bi'?m torn\b|\bcan'?t decide\b|\bgo with the (?:majority|flow|table|group)\b|\b(?:impossible|hard) to describe\b
    \b(?:no (?:idea|clue)|idk|dunno|don'?t know|can'?t tell) who\b|^(?:\w+ ){0,3}no (?:idea|clue)\W*$|\b(?:this is|that'?s|it'?s) (?:so |really |too )?(?:hard|tough|tricky)\b|\bi'?m (?:so |totally )?(?:lost|stuck|stumped)\b
  tips: |
    \b(?:any|some|got) (?:tips|advice)\b|\bwhat (?:should|do|can) i (?:even )?(?:say|write|put)\b|\b(?:good|best) (?:strategy|way to)\b|\bwhat makes a good\b
    \bhow (?:vague|specific|obvious) should\b|\bhow do i (?:know|tell) (?:if|who)\b
  regret: |
    ^(?:oh no|oops|whoops|welp|damn|ugh|rip|no+|yikes|well)\b.*\b(?:civilian|innocent|wrong)\b|\b(?:sorry|rip|poor) @\W*$|\bwe (?:got (?:it|that) wrong|messed up|screwed up|(?:voted|kicked) (?:out )?(?:a civ|the wrong))
  guess: |
    \bis (?:your|ur) word\b|\b(?:your|ur) word is\b|\b(?:do|did) (?:you|u) (?:have|get) \w+\W*$|\bi (?:bet|think) (?:you|u) (?:have|got) \w+\W*$
  too_plain: |
    \b(?:too|so|way|bit|kinda|very|super|pretty) (?:obvious|specific|easy)\b|\b(?:gave|gives?|giving) (?:it|the (?:whole )?(?:word|thing|game)) away\b|\bgiveaway\b|\b(?:basically|just|almost) (?:said|says?) (?:it|the word)\b
  copied: |
    \bcop(?:y|ied|ying|ies|ycat)\b|\bstole\b|\btook (?:my|mine|@)|\bsame (?:thing )?as (?:mine|my|me|@)|\b(?:repeat|reword|rephras|piggyback)\w*|\bsaid (?:\w+ )?the same\b
  vague: |
    \b(?:vague\w*|generic|broad|lazy|filler|too safe|it safe|non.?answer)\b|\b(?:be|to|fits?|describes?|of) (?:\w+ )?(?:anything|everything)\b
    \b(?:says?|said|tells? (?:us|me)|means?) nothing\b|\bthat'?s (?:it|all)\?|\b(?:doesn'?t|didn'?t) (?:help|narrow|tell us)\b|\bnot helpful\b
  late: |
    \b(?:went|go|goes|going|spoke|was|were) last\b|\bblend(?:ed|ing)? in\b
  quiet: |
    \b(?:quiet|silent)\b|\b(?:haven'?t|hasn'?t) (?:said|spoken|talked)\b
  hasty: |
    \bjump\w* on\b
    \b(?:quick|fast|eager|keen) to\b|\bso (?:defensive|aggressive|pushy)\b|\bpushing (?:so |too |really )?hard\b|\bdeflect\w*
  bloc: |
    \bvot\w+ (?:together|the same)\b|\b(?:working|teaming|ganging) (?:together|up)\b
  record: |
    \b(?:were|was|got it) wrong (?:last|before|about)
    \b(?:wrong|bad|every|each) votes?\b|\b(?:led|started|leading)\b|(?:@|\byou|\bu) (?:\w+ )?voted\b|\bbandwagon\w*|\bsheep\w*|\b(?:just|always|only|keeps?) follow\w*
  uneven: |
    \bclues\b.{0,12}(?:n'?t (?:go together|match|add up|agree)|contradict)|\bchang\w+ (?:your|their|his|her) (?:clue|word)
  misfit: |
    \b(?:one|clue|that) (?:is|was|seems|feels) (?:\w+ )?off\b|\ba stretch\b|\bnot buying\b
    \bsounds? (?:more )?like (?:an?|something)\b|\b(?:could|might) (?:also |just )?be (?!@|you|me\b|it\b|the |right|wrong|lying|either|any)|(?:n'?t|\bnot|\bdoesnt) (?:really |quite )?(?:fit|match|make sense)|\bno sense\b
    \bmine (?:is|does|has|can)n'?t\b|\bnot (?:my word|mine)\b|\b(?:has|have|got) (?:a|the) (?:different|other) word\b|\bsince when\b
  meaning: |
    \ba joke\b
    \bwhat (?:do|did|does) .{0,40}\bmean\b|\bwdym\b|\bexplain\b|\belaborate\b|\bwhat(?:'?s| is| are) (?:an? )?\S+\W*$|\bhow (?:is|does|do)\b|\bdon'?t (?:get|understand)\b|\bwhy did (?:you|u) say\b
  more: |
    \b(?:different|another) way\b
    \banything (?:else|to add|more)\b
    \b(?:another|one more|better|second|extra) (?:hint|clue)\b|\b(?:more|be) specific\b|\b(?:give|tell) (?:us|me) (?:\w+ ){0,2}more\b|\bmore details?\b
  praise: |
    \bmade me laugh\b|\bknows what'?s up\b
    \b(?:clue|hint|one) (?:was|is) (?:the best|so good|great|perfect)\b
    \b(?:is|was|that'?s) (?:so |really |pretty )?(?:clever|smart|genius|brilliant)\b
    \b(?:nice|good|great|clever|smart|solid|lovely) (?:clue|hint|one)\b|\b(?:love|like|liked) (?:that|your|ur|@'?s) (?:clue|hint|one)\b
  probe: |
    ^(?:@,? |so |ok )?(?:is|does|can|would) it (?!@|you\b|u\b|me\b|my\b|possible|ok|allowed|time|over|matter|count|make sense|fit|be\b|the |really @|just|sus|too |true|round|still)
    ^(?:@,? |so |ok )?(?:is it (?:something|an? |big|small|alive|edible|used|made|for )|where (?:\w+ ){1,3}(?:it|one)\b|(?:what|how) (?:colou?r|big|heavy|much|often) )
    \b(?:does|is|are|do) (?:everyone|everybody|anyone|your|y'?all)\S* (?:else'?s )?words? (?:have|something|an? |alive|big|edible)
    (?:^|@,? )(?:is|does|do|can|could|would|has|are|where|what|how|when)\b(?! about| (?:do )?(?:you|u) think).*\b(?:yours|urs|your (?:thing|one))\b
    \byours\b.*\bright\?|^@,? (?:can|do|would) (?:you|u) (?:eat|drink|wear|hold|buy|ride|use|find|own) (?:it|one)\b|^@,? (?:is it|does it)(?! you| u\b| me\b| @)

signs:
  you: |
    \b(?:you|u|your|ur|yours)\b(?! (?:all|guys))
  clue: |
    \b(?:clues?|hints?)\b
  # The words of a charge, in a line that denies it or speaks of one against the speaker.
  no_charge: |
    (?:n'?t|\bnot|\bnever|\bhow is)(?: \S+){0,2} (?:vague|generic|broad|obvious|cop[yi]\w*|quiet)\b|\b(?:my clue|mine|i) (?:is|was|am)(?! ?n'?o?t)\b|\bwho(?:'?s|se)?\b|\bwhich\b
  retort: |
    ^(?:\w+,? )?but\b|^(?:so|still|then|nah|come on)\b|\b(?:you'?re|youre|ur|you|u) (?:just|only|sound|keep)\b
  of_a_thing: |
    ^(?:@,? |\w+,? )?(?:(?:is|are|does|do|did|can|could|would|have|has) (?:you|u|an?|most|people)|where|when|how|what)\b.*\b(?:it|one|yours|them)\b
  not_fishing: |
    \b(?:me|my|mine|we|us|think|who|why|mean|going)\b|\bit(?: is|'s| be| was)? @
  asks_who: |
    \bwho\b
