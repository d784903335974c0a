pieces:
  kind_of: |
    <a>|only|real|true|actual|one|and|plain|simple|regular|normal|ordinary|boring|basic|humble|lowly|poor|little|lil|old|ol|mere
    town|village|lonely|friendly|neighbou?rhood|innocent|good|confirmed|legit|genuine|in fact|playing|like|truly|but|nothing|powerless|useless|standard|random|clueless|beloved|local|resident|goddamn|bloody|another|bog|average|harmless
  a_role: (<kind_of> ){0,5}<what>
  not_mine: |
    [ ]?(s|claim|claims|check|checks|checked|hunting|read|lean|side|team|bait|target|main|fan)\b

claim:
  match: |
    (im|i be|<start>been(?= the)|this is (?=your|the <role> (speaking|here))|its me,?|ive been) ?<a_role>
    (i |i only |ive |<start>)(got|rolled|drew|pulled|have|playing|play|was dealt|was given|got dealt|got assigned|was assigned|landed) <a_role>(?=[,.]| (this|again|role|card|and|so|here|today|i|im|for the)\b)(?<!have a <wolf_role>)(?<!got a <wolf_role>)(?<!have the <wolf_role>)(?<!got the <wolf_role>)(?<!got <wolf_role>)
    (my (real |actual |true |official )?(role|card|claim|identity)( card)?( is| s|s| says)?|<start>role|<start>card says)[ ,]<a_role>
    (<start>|(i|im|ill|to|hard|and) )(hard ?|role ?)?(claim|claiming|claimed(?<=i claimed)|cc|ccing|counter ?claim(ing)?|hc|reveal(ing)?|outing|out|coming out|come out)( myself)?( as)?[ ,]<a_role>
    <start>(<kind_of> ){0,4}<what> (here|by role|speaking|reporting|checking in|btw|again|this (game|time|round)|cc(?! from)|claim (here|from me))
    <start>(and |so |but |speaking )?(as|being) ((the|your|a) )?(<kind_of> ){0,2}<what>(?=,? ?(i|im|id|my|ive|ill|vote|voting|lets)\b)
    (?<=^.)(real )?(?P<what><good_role>)(?=\.$|,(i|im|my|checked|n\d|night|last|<seat>|voting|(one|both|no|two) (pot|potion)s?)|( n\d| checked))
    (the )?(real |actual |true )?<what>( is|[,. ]thats| would be|[,.]its| s) (me|yours truly|right here)
    <a_role>( is| s|[,.]thats) (my (role|claim|card)|what i (am|got|rolled))
    (?<=^.)<a_role>[ ,](and|with|,) ?(i|im|proud|no)\b
    <start>(me,?|i) ?(the )?<what>(?=[,.]| and )
    im not (<a> )?<role>,(but )?(only )?(a|the) <a_role>(?=[,.])
    <start>i was (the (real |true |actual )?)(?P<what><good_role>)(?=[,.]| and | all along)
    i (said|told (you|yall|<you>)) (that )?i was <a_role>
    ((<seat> is|<seat> s|<you>re|youre) (not|no)|(<seat>|you) cant be) (the |a )?(real )?<what>,? ?(because )?im(?=[,.])
    (voting|vote|lynch|lynching|kill|killing|lose) (out )?(the|a) <what>,(aka |ie |which is |thats )?me(?=[,. ])
    (voting|vote|lynch|lynching|kill|killing|about to lose) (out )?your (own |only )?<what>(?=[,.])
  unless_before: |
    (not|dont|never|wont|cant|didnt|think|thinks|like|maybe|should|can|could|might|fake|to say|(cant|cannot) (prove|know|say)|assume|assuming|guess(?<!i guess)|acting like|would (say|claim)|(can|could) (type|say|write)|will (say|claim)) (that )?(to )?(hard )?
    (<seat>|<role>) (has |needs |is going )?(?=<match>(to |hard ))
  unless_after: <not_mine>

# Claims without "I". Deep in a speech such a clause continues a story about somebody else.
bare_claim:
  match: |
    <start>(no (powers?|role) |ordinary |only |a |plain |boring |regular |simple |normal |old |another |bog |standard |basic |humble ){0,3}(?P<what><villager>)(?=[,.]| and | with | voting| no | nothing)
    <start>(the )?(?P<what><good_role>)(?=\.|,$|,(and )?(i|im|ive|my)\b)
    <start>(only |another |but )?(a |another )(<kind_of> ){0,3}(?P<what><villager>)(?! (died|is|was|would|should|can|cant|has|will|got|dies|gets|down|dead|gone|lost|doesnt|wouldnt|never|does|voted|who))
    (?P<what><villager>)( card| role)? (for me|again|once again|life|gang|duty|here|btw)
    (?<=^.)(hard |official )?<what> (hard ?)?(claim|reveal)(?! (is|was|from|by|seems|looks|feels|sounds|makes|on))
    <start>(only|plain|boring|regular|simple|normal|vanilla) (?P<what><villager>)
  unless_before: |
    <seat>( <night>)?[,.?]|(<seat>|<not>|lost|killed|lynched|voted)( \w{1,6}){0,2}[ ]

# Only one role can say these.
giveaway:
  match: |
    (i|ive) (have|got|have got|used|hold) (both|my|the) (of my )?(?P<witch>pots|potions|antidote|poison|heal)
    (im|i have|i got) (?P<villager>no (role|power|powers|ability|abilities|night action)|roleless|powerless)
    <start>(?P<villager>no (role|powers?|ability|abilities)) (here|for me)
    (i|ive) (have|got|have got) (a|the|my) (?P<hunter>gun)
    (i|im the one (who|that)) (?P<guard>guards?|protects?)( people| someone| yall)? (at|every|each) night

blocked:
  match: |
    (\bi (was|got)|\bive been|<start>got) (role ?)?blocked

decline:
  match: |
    (not|wont|dont want to|rather not|refuse to|no need to|not going to) (be )?(claim|claiming|reveal|revealing|role ?claim(ing)?|(say|saying|tell|telling|share|sharing|give|giving|out|outing)( you| yall| <you>| anyone)? (my role|what i am|what im|my card))
    <start>no claim|(keep|keeping) my (role|card) (to myself|secret|hidden|private|quiet)|my (role|card) (stays|is) (secret|hidden|private|my business|with me)
  unless_before: |
    (<seat>|<role>|you|they|who|youre)( is| s| should| did)?[ ]
