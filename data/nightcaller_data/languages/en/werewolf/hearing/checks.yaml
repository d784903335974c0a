pieces:
  checked: |
    checked|peeked( at)?|scanned|inspected|investigated|looked (into|at)|saw(?= <seat> <night>)|sniffed|seered|divined|viewed|copped|tested|probed|verified
    (used|spent|put|did) (my|a|the) (check|peek|scan|ability|power) on|(ran|did) a check on
  check: (?<=<seer> )(update|report|info|news|log)|checks?|peeks?|scans?|results?|investigations?|visions?|inspections?
  came: flipped(?= <verdict_word> (on|for|when))|(came|comes|come) (back|up|out)( as)?|showed( up)?( as)?|shows( as)?|turned (out|up)( to be)?|checked out( as)?|returned|popped|lit up|(peeked|checked|scanned)(?= <verdict_word>)
  colour: (?P<good>green|clear|inno|innocent|good|gold|town)|(?P<bad>red|guilty|<wolf_role>)
  not_mine: |
    (<not>|you|they|he|she|who|<role>|should|could|would|ill|to|be|get|got|gets|been|was|is)( have| has| had| even| ever| only)?[ ]
    (?<!on )<seat>( has| had| only)?[ ](?=<match>([a-z]{1,12}ed\b|got|has|found))

# The speaker checked somebody; the result is looked for nearby.
act:
  match: |
    (?<![a-z])(i|ive) (<night> |only |then |went and |did |have ){0,2}(<checked>|(check|peek)(?= <seat> (last|n\d|and)))[ ]<who>
    my (<night> |first |second |third |last |latest |other |only ){0,2}<check>( <night>| so far)?( (is|was|were|are|went|says?))?( on| for| to)?[ ,]<who>
    <one> (is|was) (who i <checked>|my (<night> )?<check>|the one i <checked>)
    i (saw|got) <who>(?= (as|<verdict_word>))
  unless_before: |
    (<not>|think|that)[ ]
  unless_after: |
    [ ](s|claim|messages?|profile|votes?|tonight)\b

# A chat line that opens with a check, result or none.
opening_act:
  match: |
    (?<=^.)(<night> )?(checked|peeked|scanned|inspected|investigated) <seat>(?! s\b)

# The same without "I": the speaker's own, unless the sentence is about somebody else.
bare_act:
  match: |
    (<checked>) <who>
    (<checked>) (?P<who><seat>(,then| and then|,and then) <seat>)
    <start>(<night> )?<check>( <night>)?( (is|was|were|are|on|for))?[ ,]<who>(?= <verdict_word>| is| <came>)
    <start>(n\d|night (\d|one|two)|last night|first night)( was| is)?[ ,]<who>(?=( is| was|,)? ?<verdict_word>)
  unless_before: <not_mine>
  unless_after: |
    [ ](s|claim|messages?|profile|votes?)\b

# Seat and result at once, in words that make it the speaker's own.
report:
  match: |
    (?P<who><you>)re my (<colour>)( <check>)?
    <all_of>( <is>|,)? ?(both )?my (<night> |first |second |other |two |\d |confirmed )?(<colour>)s?( <check>)?
    (i|ive) (got|have|have got|found|hit|pulled) (a |an |another |two )?(<colour>)s?( <check>)?( on| in| for|,) ?<who>
    my (<colour>)s?( <check>)?( <night>)?( is| was| are| on)?[ ,]<who>
    (i |ive |my <check> |<start>)(?P<good>cleared|greened|green ?checked) <who>
    (i|ive) (got|have|have got|had) <all_of> as (a |my )?(<colour>)s? <check>
    i (?P<bad>red ?checked|redded) <who>
  unless_before: |
    <not>[ ]
  unless_after: |
    [ ](read|lean|friend|buddy)

# Seat and result in a seer's jargon, without "I".
bare_report:
  match: |
    <start>(and |<night> )?(got|have|found|hit|pulled|landed) (a |an |another )?(<colour>)( <check>)?( on| in|,) ?<who>
    <start>(<colour>) (<check> on|(?<!good )check|on)[ ,]<who>
    <all_of>( <night>)? (<came>) (<verdict>)
    <start><all_of> (is )?(a )?(<colour>) check(?=[,.])
  unless_after: |
    [ ](from(?! me)|by|for(?! me)|according|to)\b

# What a seat is, said flatly.
result:
  match: |
    <all_of>( <night>)?(,| and|,and|,who| who)? ?((<is>|<came>|flipped|as|to be|for|got|and got|i got|its|it was|result|said|says)[ ,])?(<verdict>)
    <all_of>[,.]neither (of them )?(is|was|are) (?P<good>(a )?(<wolf_role>|wolves|red|evil))
    (?P<who><you>)re (<verdict>)
    i can (?P<good>clear|confirm(?= <seat>[,.])) <all_of>
  unless_before: |
    <hedge>( that)?[ ]
  unless_after: |
    [ ](at|luck|point|idea|game|job|call|vibes?|flag|s)\b

# A result that names no seat.
bare_result:
  match: |
    (<start>|(?<= ))(and |but )?((the |my )?(<check>|it|thats|its|he|she|they|both|all|got|i got|found|two|three|\d|yep|yup|surprise)[ ,]){0,3}((<is>|<came>|says|said|of them are)[ ,])?(both |all )?(<verdict>)(?=[,.]| (<check>|and|so|i|im|vote|lynch|both|too|as|in|last)\b)
  unless_before: |
    (<hedge>|im|not|<not>|the|very|so|be|a|fake)[ ]

# The speaker refers to a check of their own, in any words. In chat, the line's verdicts are then results.
mention:
  match: |
    my (<night> |first |second |last |latest |<seer> ){0,2}(<check>|ability|power|crystal ball|info)(?! (tonight|will|is going|tomorrow))
    (i|ive|(im|i was) the one (who|that)) (<night> )?(<checked>|saw (<seat> s|your|his|their|<he>) (card|role|alignment))
    <start>(and |so )?(<checked>) ((<word> ){0,2}(called|named|boy|girl|friend|man|on|out) )?<seat>
    i (hit|found|caught) a <wolf_role> <night>|<seat> to (check|peek)(?= and)
    my (n\d|night \d)(?=[,.]| (is|was))|(i|ive) (got|have) (a |two |my )?<check>|<check> (says|said|came|shows)(?<!s check says)
    (?<![a-z] the )(?<![a-z] his )the (check|result|peek) (was|is|says|said|came)|(?<=and )the result
    (i|ive) (went (for|with|on)|picked|chose|targeted|visited|hit|tried|did) <seat>( <night>)?(?=,| and| <seat>)(?=[^.?]{0,40}(came|result|showed|bot (told|said|says)))
    <start>(<night> ?s? |new |todays |<seer> |two |both |three |\d |first |second )?(<check>)( so far|( from| for| of)? <night>)?(?=[ ,](was |is |are |were |on |says? |came )?(<seat>|<verdict_word>|back))
    <seat> (<came>) <verdict_word>( for me)?( <night>)?(?=[,.])
  unless_before: |
    (<not>|not on|<seat> s|<seer>s|his|their|your|<he>)[ ]

# Enough of a mention from somebody who claims to be the seer.
night_told:
  match: <night>|<check>|<came>

any_seats:
  match: <all_of>
  unless_before: |
    (vote|voting|lynch|unlike|not)[ ]

# Any word for a result.
any_result:
  match: |
    (<verdict>)(?! (luck|point|idea|game|job|at))
  unless_before: |
    (im|not|<not>|<hedge>|cant be)( a| the)?[ ]

# A verdict that is argued, not seen.
deduction:
  match: |
    so|then|means|must

badge:
  match: |
    (ill|im going to|i plan to|i want to|im|going to|planning to|i intend to) (be )?(check|checking|peek|peeking|scan|inspect|investigate|look at|look into) (?P<who><seat>(( tonight| first| next)?,?( ?and)?( ?then| ?and after that)?[ ,]<seat>(?! (is|was)\b)){0,2})
    (badge (plan|flow|order|route)|my next checks?|next checks?|<start>checking)( is| are| will be| goes)?[ ,](first |tonight )?(?P<who><seat>(( tonight| first)?,?( ?and)?( ?then)?[ ,]<seat>(?! (is|was)\b)){0,2})
    (tonight|next) i (check|peek|look at) (?P<who><seat>(,?( ?and)?( ?then)[ ,]<seat>){0,2})
    <one> is my next (check|peek)
