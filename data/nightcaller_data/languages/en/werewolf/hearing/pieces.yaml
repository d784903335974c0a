# This language's named pieces. hearing/pieces.yaml, beside languages/, explains the notation.
word: '[a-z0-9]{1,14}'
who: (?P<who><seat>(( and | or |,then | and then |[ ]?[/+、][ ]?|,| )<seat>(?! (is|was|has|you|youre|s|can|should|seems|looks|next|tomorrow)\b)){0,3}?(?! and <seat>(?! (is|was|has|s|can|should|next|tomorrow)\b))(?! or <seat>))
all_of: (?P<who><seat>(( and |[/+、])<seat>){0,3})
not: not|dont|never|wont|cant|didnt|doesnt|shouldnt|wouldnt|wasnt|havent|no|stop|nobody|noone|neither|nor
a: a|an|the|your|our
night: last night|(on |in )?(the )?(night (\d|one|two|three|four)|n\d|(first|second|third|1st|2nd|3rd) night)|overnight|yesterday
past: yesterday|earlier|last (round|time|game|day|vote)|(on )?(day \d|d\d|day one)
later: tomorrow|tonight|later|next|after that|afterwards
bad: (<a> )?(confirmed |dirty |filthy |lying |stinking |whole |big |fat |bad ){0,2}(<wolf_role>|wolves|reds?|evil|guilty|bad( guy| news)?|baddie|furry|killer|murderer|wolf pack)|one of (them|the wolves)|on the (<wolf_role>|wolves|evil) (side|team)|with the wolves
good: |
  (not|no|cant be|never|wasnt) (<a> |one of the )?(<wolf_role>|wolves|evil|bad|red)
  one of us|on our (side|team)|with us|(on )?(the )?(good|town|village) (side|team|aligned)|(<a> )?good (guy|one|egg)
  (<a> )?(confirmed |plain |regular |normal |squeaky |all ){0,2}(goods?|greens?|clear(ed|s)?(?! (<seat>|me|up))|clean|inno|innocents?|town|safe|checks out|checked out|legit|fine|human|village|<villager>|villagers|gold)
verdict: (?P<good><good>)|(?P<bad><bad>|not (good|town|clean|innocent))
verdict_word: <good>|<bad>
is: is|s|was|are|were|is both|are both|were both|both|are all
hedge: think|thinks|bet|guess|feel|feels|maybe|probably|prob|prolly|might|could|suspect|reckon|seems?|looks?|likely|sure|hope
