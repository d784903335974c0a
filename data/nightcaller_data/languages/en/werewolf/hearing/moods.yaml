# What is said without being asserted. A rule has `match` lines, and may have `unless_before` and
# `unless_after` lines, which veto a match by what touches it.

pieces:
  # Chat runs its clauses together. A mood ends where a new one plainly starts.
  fresh: |
    (?<!type)(?<!think)(?<!thinks)(?<!said)(?<!says)(?<!say)(?<!saying)(?<!that)(?<!if)(?<!claims)(?<!know)(?<!like)(?<!how)(?<!why)(?<!and)(?<!believe)(?<!imagine)(?<!suppose)(?<!pretend)(?<!whether)(?<!unless)(?<!assuming)(?<!mean)(?<!sure)(?<!claiming)(?<!apparently) (im|i (checked|peeked|vote)|my vote|lets)\b
    (?<=<role>|<he>) (vote|lynch) <he>
  rest: ((?!<fresh>)<char>){0,80}

# A condition that takes nothing away from what follows it.
aside:
  match: |
    (if|in case|before) (i|im) (die|dead|go|get (killed|voted out|lynched|hit))( tonight| today)?
    if (you|yall|<you>|anyone) (must know|(is |are )?wondering|missed it|cares?|ask me|want to (win|live)|(trust|believe) me)

supposition:
  match: |
    (if|unless|suppose|supposing|imagine|assuming|pretend|wish|whether|hypothetically|lets say|<start>say(?= im| i )|even when)\b<rest>
    (i |im |we )?(would(ve| have)|could(ve| have)|should(ve| have)|was going to|wanted to|almost|nearly|thought about|tempted to|thinking (about|of))\b<rest>
    <char>{0,40}\b(last|previous|next|other) (game|match|lobby)<rest>
    (if|unless) <char>{0,40},and im (<a> )?(real )?<role>(?= (you|we|then|thats))
    <char>{0,40},?(jk|kidding|/s)(?=[,.])
  unless_before: |
    not[ ]

# The rest of a sentence that began with a condition.
consequence:
  match: |
    (if|unless|otherwise|or else)[ ,][^.?]{0,120}

question:
  match: |
    (why(?! dont we| not vote)|(?<!thats )(?<!is )(who|whos|what|whats|how(?! about)|when did|since when|where))\b<rest>(?=\?)
    <start>(and |so |but |wait )?((?<!thats )why(?! dont we)|(?<!<seat>,)who|who(?! is| came| was)|whos|what(?! a)|how come|how do|how is|when did|since when|should (i|we)|am i|is it|is <seat>|are we|do we|did i|(is |are |does |did )?(anyone|anybody|everyone(?<=is everyone)|people(?<=are people))|did <seat>|does|was <seat>|has <seat>|wasnt|didnt <seat>|is not <seat>)\b<rest>
    ((?<!thats )why|(?<!<seat>,)(?<!<seat> )who) (did|do|would|are|is|should|you|yall|<you>|we|people|everyone|they)\b<rest>
    (did|do|are|would) (you|yall|<you>)\b<rest>

# A request in the shape of a question.
request:
  match: |
    (can|could) (we|yall|everyone)( all)?(?= (vote|lynch|get|elim|kick|pile|agree))|why dont we

report:
  match: |
    ((?<!check on )(?<!peek on )<seat>|you|they|he|she|<seer>|someone|people|everyone|yall|who|wolves|<wolf_role>|youre|<you>re) ((is |are |was |keeps? |has |had |even )?(said|says|say|saying|claims|claimed|claiming|thinks?|thought|told|tells|telling|wants?|wanted|tried|trying|pushing|pushed|suggest(s|ed)|yelled|typed|wrote|goes(?= im)|calls?|called|calling|insists?|asked|pretend\w{0,3}))\b<rest>
    (according to|apparently|supposedly|allegedly|never (said|claimed)|didnt (say|claim)|not (saying|claiming)|doesnt mean|i heard|per <seat>|when did i say)\b<rest>

# A sentence that tells another seat's story: a verb without a subject is then theirs.
hearsay:
  match: |
    (<other> (is |has )?(said|says|claim(s|ed|ing)|(checked|peeked)(?! <verdict_word>)|got|(the |a )?<good_role>)|according to)((?!\b(i|im|my|ive)\b)[^.?]){0,120}
