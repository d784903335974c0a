# Questions put to a seat, by what they ask for.
ask_vote:
  match: |
    (why|how come) <char>{0,24}(vote|voted|voting|switch|switched|abstain|abstained)
    (explain|justify|whats with|what was) (your|that|the|<he>|<seat> s) vote

ask_role:
  match: |
    (whats|what is|what s) (your|<seat> s) (role|claim|card)|what (role )?(are|r) (you|<you>)(?=[,.?]| then| claiming)|your role(?=\?)
    (are|r) (you|<you>) (<a> )?(real )?<role>|<you> (<a> )?<role>(?=\?)
    (?<=<seat>)[ ,](role|claim|claim now|claim your role|roleclaim|(can|will) <you> claim|(needs to|should|has to) claim)(?=[,.?]| or )

ask_opinion:
  match: |
    (what|who|how) (do|did|would|are|r) (you|<you>) (think|suspect|trust|reckon|feel|make|read|believe|voting|vote|want|going)
    (what|who) does <seat> (think|suspect|trust)|wdyt|(what|who) <you> (think|voting|got)|(what|how) about <you>
    (your|any) (thoughts|reads?|take|opinions?|ideas?|suspects?)|thoughts(?=[,.?]| on)|do (you|<you>) (think|trust|believe|agree|suspect)
    (whos|who is|who s) (sus|the <wolf_role>|a <wolf_role>|lying|your)|say something|speak up

# Words of the game, for telling a line that was not understood from small talk.
game_talk:
  match: |
    <role>|wolves|vot(e|es|ed|ing)|lynch\w{0,3}|elim\w{0,7}|exile|check(ed|s)?|peek\w{0,3}|claim\w{0,3}|sus|suspicious|suspect|trust|lying|liar|fake|poison\w{0,3}|heal(ed)?|protect\w{0,3}|potions?|badge|inno|innocent|guilty|town|evil|my (role|card|power|ability)|shady|sketchy|fishy|bluff\w{0,3}|believe|kill|rid|(?<=<seat> )(out|gone)|buy(ing)? (it|<seat>)|side with|clean|clear|red|green|rope

# These say something of the game even when no seat is named.
own_secret:
  match: |
    (i|im|ive|my|me)\b<char>{0,24}(<role>|role|card|potions?|gun|crystal ball|power|ability|checks?\b(?<=my check))|<role><char>{0,12}\b(me|myself|mine)

# Denials and memories are understood: they state nothing.
no_news:
  match: |
    (im|i was) not( <a>)? <role>|(dont|not|never|stop) (vote|voting|lynch) <seat>|voted( for)? <seat>|<seer> should <char>{0,30}
