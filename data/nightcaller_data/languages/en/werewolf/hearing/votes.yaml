pieces:
  oust: |
    vote|voting|lynch|lynching|elim|elimming|eliminate|eliminating|exile|exiling|hang|hanging|execute|banish
    yeet|yeeting|kick|kicking|boot|booting|hammer|hammering|eject|get rid of|getting rid of|wagon|bandwagon|vtl|take out|throw out|rope|string up|nominate|nominating|boot out|axe|oust|lunch|hanging|voteing|executing|banishing|ejecting
  my_vote: (my|our|the|all|your|todays) (final )?(votes?|lynch|elim)|mine|my (pick|choice)
  onto: on|onto|to|for|at|over to|towards|against|toward

call:
  match: |
    (<oust>)( out| off| for| on| up| against| goes to| is)?[ ,]?(the (fake |real )?<role> |that <role> |the (?=<seat> (guy|girl|dude|person))|that (liar|guy|snake) |our (boy|friend) |good old )?<who>
    (?<!take )(?!the vote on|your vote on)(<my_vote>)( today| now| this round| for today)?( is| s|s| goes| go| will go| stays| remains| is going| is staying| will be| going| should go| should be| has to be| needs to be| lands| sits)?( <onto>)?[ ,]<who>
    (switch|switching|switched|swap|swapping|swapped|change|changing|changed|move|moving|moved|shift|shifting|flip|flipping|swing|hop|hopping)( <my_vote>| votes?)?( over| back)?( (from|off|off of) <seat>)?( and)? (to|onto|on) <who>
    (vote|votes)( from| off) <seat> (to|onto) <who>
    (put|putting|park|parking|lock|locking|cast|casting|throw|throwing|drop|dropping|keep|keeping|place|placing)( in)? (<my_vote>|a vote|votes)( in)? <onto> <who>
    (everyone|all|all in|pile|piling|pile up|stack|stack up|<start>votes|more votes|join me|with me|consolidate|focus|lets go|lets all go|get|hop|jump|dogpile|all votes|lock in|locking in|locked in|locked) (on|onto) <who>
    (lock|locking|locked) (in )?<who>
    (get|getting|take|send|sending|want|throw|kick|need|lets have) <all_of> (out|gone|home|packing|off|lynched|voted out|eliminated|to the (gallows|noose|rope))
    <one> needs (voting|lynching|to be) ?(out|gone)?(?=[,.]| today)
    (one|a|another) vote (for|on) <one> from me
    <one> (has to|needs to|must|should|got to|is going to have to) (go(?! (first|next|on|ahead))|die|hang|leave|be (voted|lynched|eliminated|exiled|the (vote|lynch|elim)))
    <one>( gets| has| got|ve got| can have| is getting|re getting| get| have| is|re| s) (my vote|(the|our|todays) (best |only |obvious |right )?(vote|lynch|elim|play)|my pick|who im voting|(the one|who) (to|(we|i) (should|need to|have to|want to|will|are)) (vote|lynch|voting|lynching))
    (<start>(so |then |its |it s |yeah |yea |yep |guess |i guess )?|i (say|think|vote) )<one> (out|goes|it is|today|out today|goes today|for me|for me today|wagon|train|for the (vote|lynch|elim))(?=[,.]| then| now| and)
    (im on|im pushing|im pushing for|im for|im going|im going for|ill be on|ill go|ill take|ill do|i go) <one>(?=[,.]| today| too| now| this| for| as well| because)
    (im |ill |lets |<start>)(going to )?(going|go|sticking|stick) (with|for|on) <one>(?= today| for (the|my|todays) (vote|lynch|elim)| this (round|time)| on this)
    (lets |lets all |we |should |need to |<start>)(kill|do|push|flip|get|remove|yeet|bury) <one>(?=[,.]| today| first| now| then)
    \+1 (on |to |for )?<one>
    (has|got|going to have) to be <one>(?= today| this round)
    <start>(off <seat>,?( and)? )?onto <one>
    (my votes?|im voting|i vote|ill vote|lets vote|lets lynch)( (?!<not>|with|like|from|off|because|was|when|after|until|unless|and|the same|whoever|as|is not|counts?|matters?)<word>){1,4} <one>(?=[,.]| today| now)
    <one>( (?!<not>|and|with|stole|copied|followed|lost|knows|wants|is following)<word>){1,3} my vote(?=[,.]| today| now)
    (in on|in for|down for|up for|support|second|joining|all for|(sticking|stick|staying|going) with|keeping|stand by) (the|a|my) <one> (vote|lynch|elim)
    (i|ill) (pick|choose) <one>(?=[,.]| today)
    (on|join|joining|start|starting) (the|a) <one> (wagon|train|bandwagon)
    <one>,(vote|lynch)( out)?(?=\.)
    <start><one>\.(voted|locked)(?=[,.]$)
    <one>( <no_seat>{1,20})?[,.](<plain>{1,20}[,.])?(so )?thats (where )?my (final )?(vote|lynch)
    <one>,? ?but (<you>|you)(re getting| get| have| got) my vote
    ((we|yall|everyone) (should|need to|have to)|lets)( all)? be on <one>(?! s\b)
    (changed my mind|final answer|on second thoughts?)[,.](its )?<one>(?=\.)
    lets (all )?go <one>(?=[,.]| today| then| and| this| first)
    ((?<=off me and )|(?<=off <seat> and ))(put|move|putting|moving) it <onto> <who>
  unless_before: |
    (not|dont|never|wont|cant|didnt|doesnt|shouldnt|wouldnt|no(?= votes?)|stop|nobody|noone|no one|without|against|instead of|rather than|before|after|regret|quit|avoid|no (reason|need|point|way))( (ever|even|be|to|in|going|want|you|yall|<you>|dare|think|we|should|go|all|im|i|need|ready|have|us|see|why|a|comfortable|try|sure|about|let|them|make|me|anyone|gonna|rush|waste|time|your|on|feel|like|good|idea|smart|worth|for|okay|with|down|would|is)){0,5}[ ]
    (<other>|they|who|whoever|people|anyone|those|wolves|<wolf_role>|he|she)( is| s| are| was| were| will| keeps| kept| might| would| did| has been| is going to| to| tried to| is trying to)[ ]
    (who|whoever|people|anyone|those|wolves|they|everyone (is|was)|youre|<you>re|was|were|been|for|(?<!how )(?<!what )about|did|his|their|<he>|<seat> s|tried to|trying to|might|could|may|maybe)[ ]
    (<past>|<later>),?( i| we| ill| well)?[ ]
    (<other>|he|she|they|who|<you>|you|then|and)[ ](?=<match>(switched|swapped|changed|moved|locked|votes ))
    (that|this|the|your|his|<he>|their|<seat> s|one|\d) (?=<match>vote (on|for|off|against))|(my|the) (?=<match>vote off)|(that|this|the|no) (?=<match>(wagon|lynch))|(?<=[a-z] )(take|taking|get|remove|pull|pulling) (?=<match>(my))
  unless_after: |
    [ ](out |off )?(<past>|tomorrow|later|next(?! to)|was|would|makes no|last game|got us|lost us|again and|s (?=[a-z]{1,12}[,.])|is (a |so |such a )?(bad|dumb|stupid|mistake|wrong|throw|waste|sus|weird|not|pointless)|for (sheriff|mayor|badge|captain)|as (sheriff|mayor)|and (we|you|youll|yall) (lose|regret))\b

# Marks a call as the speaker's own word on today's vote.
firm:
  match: |
    today|i|im|ill|my|lets|we|everyone|now

# An order stands wherever it comes in a long line, but does not outweigh a later call.
order:
  match: |
    ^(please |kindly |so )?(vote|voting|get|yeet|pile|all votes|swapping)|has to go
