# Reports of the powers that only some boards have. A kind's own rule claims the role that makes it;
# `<kind>_after_claim` is heard only from whoever claims that role.
pieces:
  i: (i|ive) (<night> |only |then |have |did |went and |had ){0,2}|<start>(and |so |<night> ){0,2}|((?<=im <role> )|(?<=im the <role> )|(?<=<role> here ))(and )?
  me: myself|me|i
  with: '[ ,]and | with | to | for | x |[ ]?[/+、,][ ]?| '
  pair: (?P<who><seat><with><seat>|<me><with><seat>|<seat><with><me>(?! (am|think|was|did|have|will|vote)\b))
  several: (?P<who>(<me><with>)?<seat>((,|,and | and |[ ]?[/+、][ ]?| )<seat>){0,5}(<with><me>)?)
  me_and: (?P<who>(me|i)<with><seat>(<with><seat>)?|<seat>(<with><seat>)?<with>(me|i))
  by_day: '[ ](s|today|by voting|with my vote|down|a message|for (the vote|later)|as (sus|suspicious|a|my|good|town))\b'
  doubted: (<not>|<hedge>|doubt)( that)?[ ]
  looked: checked|inspected|peeked( at)?|scanned|investigated|looked (into|at)|saw|read|viewed|divined
  shown: |
    (and|<he>|he|she|they|who|is|s|was|came (back|up|out)|showed( up)?|shows|turned out|to be|as|the|a|an|our|it|its|card|role|exact|says|said|i|got|plain|regular|result|reads)[ ,]
  lovers: (the |a )?(lovers|couple|in love|linked|pair|lovebirds)
  piped: enchanted|charmed|piped|fluted|hypnoti[sz]ed|under the (spell|tune)
  exiled: |
    (yesterdays|the|our|last|that|day \d) (exile|lynch|elim|elimination|grave|corpse|body|flip)|(the (one|guy|person|player|seat)|who|whoever) (that )?we (voted (out|off)|lynched|exiled|hanged|buried)

# Only one role can say these.
giveaway:
  match: |
    (that|the|todays|this mornings) (?P<bear>growl|growling|roar) (was|is|came from) (me|mine)
    <i>(?P<bear>growled)
    <i>(?P<bodyguard>shielded|bodyguarded)
    <i>(?P<doctor>treated|doctored|docd)(?= <seat>)

guard:
  match: |
    <i>(treated|doctored|docd|bodyguarded|patched up) <one>

guard_after_claim:
  match: |
    <i>(healed|saved|protected|guarded|shielded|covered|watched over|stood (by|over|in front of)|looked after|kept) <one>(?! s\b)
  unless_after: <by_day>

inspect:
  match: |
    <i>(<looked>) <one>( s (card|role))?( <night>)?[ ,.]<shown>{0,7}<what>
    my (<night> )?(check|inspection|result|reading)( <night>)?( is| was| on| of| says| said| shows| showed){0,2}[ ,]<one>[ ,.]<shown>{0,7}<what>
    <i>(<looked>) the card of <one>[ ,.]<shown>{0,7}<what>
  unless_after: |
    [ ](s|claim|claims)\b

inspect_after_claim:
  match: |
    <one>( s (exact )?(card|role))?( <night>)?[ ,]((is|s|was|came (back|up|out)( as)?|showed( up)?( as)?|says|reads|holds|has) )?((the|a|an|our|plain) ){0,2}<what>(?=[,.]| (and|card)\b)
  unless_before: |
    <doubted>|(vote|voting|lynch|believe|trust)[ ]

grave:
  match: |
    <i>(dug up|exhumed|(checked|read|opened) the grave of) <one>( <night>)?[ ,.]<shown>{0,5}(<verdict>)
    <i>(dug up|checked|read|opened) <one> s (grave|body|corpse)( <night>)?[ ,.]<shown>{0,5}(<verdict>)
    <one> s grave (says|said|showed|shows|held|was|is|came back)[ ,](<verdict>)
    my grave( result| check| info)?( on <one>)?( says| said| showed| is| was)?[ ,](<verdict>)

grave_after_claim:
  match: |
    <all_of>(,whom? we <word>( out)?,|[ ,])((was|is|s|flipped|came back|died|went out|turned out)( as| to be)? )?(<verdict>)(?=[,.]| (and|so|too|after)\b)
    (<exiled>)( yesterday)?[ ,](was|is|flipped|came back|says|said|showed|shows)?[ ]?(<verdict>)
    we (got|hit|caught|voted out|lynched|exiled|buried) (<verdict>)(?=[,.]| yesterday)
  unless_before: <doubted>

dream:
  match: |
    <i>(put|sent) <one> to (sleep|bed|dreamland)
    <i>(put|sent) <one> (in|into) (a|the|my) dream
    <i>(dreamed|dreamt|dreamwalked)( on)? <one>
    <one> (is|was) my (sleeper|dream|sleepwalker)
    my (sleeper|dream)( <night>)? (is|was|went to|was on) <one>

dream_after_claim:
  match: |
    <one> (was|is) (asleep|sleeping|dreaming|in my dream)
    <i>(slept|dreamed (of|about)|dreamt (of|about)) <one>

hunt:
  match: |
    <i>hunted( down)? <one>
    <one> (is|was) my hunt
    my hunt( <night>)? (was|was on|got|hit|killed) <one>

hunt_after_claim:
  match: |
    <i>(killed|got|stabbed|took out|shot|hit) <one>
    <one> (is|was) (my (kill|doing)|me|mine)
  unless_after: <by_day>

fire:
  match: |
    <i>(vigged|fired (at|on)) <one>
    <i>shot <one>(?= <night>| (in|during) the night| at night)
    (?<=night )i shot <one>
    my bullet( <night>)? (went to|hit|got|was for|killed) <one>

fire_after_claim:
  match: |
    <i>(shot( at)?|killed|took out|hit|capped|took a shot at) <one>
    <one> (is|was) (my (kill|shot|bullet|doing)|me|mine)
  unless_after: <by_day>

mark:
  match: |
    <i>(marked|crowed|put (my|the|a) (mark|extra vote|feather) on) <one>
    (the|that) (extra vote|mark) on <one> (is|was) (mine|me|from me)
    <one> (has|got|carries) my mark
    my mark( <night>)? (is on|was on|went (to|on)) <one>
  unless_after: <by_day>

mark_after_claim:
  match: |
    <i>(cursed|hexed|tagged) <one>

silence:
  match: |
    (<i>|im (the one )?(who|that) )(silenced|muted|gagged) <one>
    <one> s silence (is|was) (mine|me|my doing)

silence_after_claim:
  match: |
    <i>(shut|kept) <one> (up|quiet)

swap:
  match: |
    <i>(swapped|swaped|switched|exchanged)( around)? <pair>
    <i>(swapped|switched|traded) (places|seats) with <one>
    my swap( <night>)?( was| is)?[ ,]<pair>
  unless_before: |
    votes?[ ,]

swap_after_claim:
  match: |
    <start>(<night>|it)( was| it was)?[ ,]<pair>(?=[,.])
    <i>(did|picked|chose|flipped|moved) <pair>
    <pair> (were|got|are) (swapped|switched)
  unless_before: <doubted>

link:
  match: |
    <i>(linked|paired|coupled|matched|shipped|married|bound)( up)? <pair>
    <i>made <pair> (the |fall in )?(lovers|love|a couple)
    (<i>(shot|put|used) )?my arrows? (at|on|in|hit|went to) <pair>
    my (lovers|couple|pair|link) (are|is|was|were)[ ,]<pair>

link_after_claim:
  match: |
    (the )?(lovers|couple|pair)( are| is| was| were)?[ ,]<pair>
    <pair> (are|were) <lovers>
    <i>(picked|chose|shot|did|hit|put) <pair>
    <start><pair>( <lovers>)?(?=[,.]$)
  unless_before: <doubted>

mason:
  match: |
    <all_of> (is|are|s) my (fellow |other |co )?<mason>
    my (fellow|other|co) <mason> (is|are) <all_of>
    <me_and> are (the |both |all )?<mason>
    (?<=<mason> )(along |together )?with <all_of>
    <all_of> (is|are) (a |the )?<mason> with me
    <all_of> (is|are) in the lodge with me
    (the )?<mason> are <me_and>

mason_after_claim:
  match: |
    <all_of> (is|are|s) (the other|another|a|my fellow) (<mason>|ones?)
    <all_of> (is|are) (<mason> too|my (partners?|fellows?|brothers?)|with me)
    (the others?( <mason>| ones?)?|my (partners?|fellows?|brothers?)) (is|are) <all_of>
    so (is|are) <all_of>
  unless_before: <doubted>

model:
  match: |
    my (role )?(model|idol)( is| was)?[ ,]<one>
    <one> (is|was|s) my (role )?(model|idol)
    <i>(took|picked|chose) <one> (as|for) (my |a )?(role )?(model|idol)

model_after_claim:
  match: |
    (im|<i>)[ ]?(following|followed|tied to|win with) <one>

# "I picked Jo", from whoever has a power that takes one seat.
deed_after_claim:
  match: |
    <i>(picked|chose|targeted|visited|went (for|with|on|to)|was on|been on|stuck with|sat on|stayed on|used (it|my (power|ability)) on) <one>
    (my (<night> )?(target|pick)( <night>)?|<start><night>)( was| is| it was| on)?[ ,]<one>(?=[,.]| again)
    <start>(on )?<one>( again)? <night>(?=[,.])
  unless_after: <by_day>

lover:
  match: |
    <one> (is|was|s) my (lover|love|soulmate|valentine|other half|sweetheart)
    my (lover|soulmate) (is|was) <one>
    <me_and> (are|were|r) <lovers>
    (im|i was|i got) (in love|linked|paired|coupled|lovers|a lover) (with|to) <one>
    <cupid> (linked|paired|matched|shot|picked|put|tied|chose) <me_and>
    im (a lover|one of the lovers|in the couple|in love)[ ,](and )?(with|(the other( one)?|my partner|its)( is)?) <one>
    (the )?(lovers|couple) (are|is) <me_and>
  unless_before: <doubted>

enchanted:
  match: |
    <several> (is|are|was|were|got|has been|have been)( all| both)? (<piped>)
    (<piped>)( ones| players| list| seats| so far| <night>| now){0,2}( are| is| were)?[ ,]<several>(?=[,.])
    (<piped>)( <night>)?[ ,](along |together )?with <several>
    <piper> (got|enchanted|charmed|has) <several>
  unless_before: <doubted>

enchanted_self:
  match: |
    (im|i was|i got|ive been|i have been|<start>got) (<piped>)
    ((me|i)<with>(<seat><with>){0,4}<seat>|<seat><with>(me|i)) (are|were|got|have been)( all| both)? (<piped>)
    (<piped>)( ones| players| list| seats| so far| <night>| now){0,2}( are| is| were)?[ ,](<seat><with>){0,5}me
    <piper> (got|enchanted|charmed|has) (<seat><with>){0,3}me
  unless_before: <doubted>
