pieces:
  very: (so|very|super|kinda|kind of|pretty|a bit|a little|mad|hella|way too|too|most|more|quite|rather|probably|prob|prolly|likely|most likely|being|acting|looking|sounding|the most|sorta|to be|like|to me|almost certainly|certainly|surely|now|extremely|real)[ ]
  seems: <is>|seems?|looks?|sounds?|feels?|reads?( as)?|smells?|must be|has to be|might be|could be|has been|s been|acts?|comes across as
  shady: (<a> )?(<foe_role>|(third|3rd) party|3p)|sus|suss|sussy|suspicious|suspect|shady|sketchy|fishy|scummy|wolfy|wolfish|off|weird|lying|a liar|fake|faking|bluffing|dodgy|the fake|a fake|not (the |a )?(real )?<seer>|not (good|town|innocent|clean)|<bad>
  sound: (?!human)<good>|fine|legit|trustworthy|honest|genuine|towny|solid|sincere|not (sus|suspicious|lying)|telling the truth|(the |a )?(real |true )?(?!<seer>)<good_role>

suspect:
  match: |
    <all_of> ((<seems>) )?<very>{0,3}(<shady>)
    (?P<who><you>)re <very>{0,3}(<shady>)
    (suspect|sus of|sus on|suspicious of|sussing|fos|fos on|eye on|eyes on|wary of|doubt|doubts about|bad feeling about|bad vibes from|accuse|(dont|cant|never) (trust|believe|buy|like)|not buying|scumread|wolfread|wolf read on|worried about) <who>
    (wolves are|<wolf_role> is|wolf team is|suspects? (is|are)|money is on) <very>{0,2}<who>
    <one> s (claim|story|vote|logic) (is|seems|looks|sounds|feels|was) <very>{0,2}(<shady>)
  unless_before: |
    (<not>|doubt) (think |believe |say |even |sure )?(that )?

trust:
  match: |
    <all_of> ((<seems>) )?<very>{0,3}(<sound>)
    (?P<who><you>)re <very>{0,3}(<sound>)
    (trust|trusting|vouch for|townread|town read on|good feeling about|good vibes from|(?<=i )like|no problem with|dont suspect|(dont think|dont believe|doubt) (its|it is|it was)|it cant be|dont think(?= <seat> (is|s) (a )?(<wolf_role>|sus|lying))) <who>
  unless_before: |
    (<not>|doubt) (think |believe |say |even |sure |fully )?(that )?
  unless_after: |
    [ ](morning|night|evening|luck|point|idea|game|job|call|at|by (the|a) (fake|<wolf_role>))\b

back:
  match: |
    (i|im|ill|we|lets|<start>) ?(do |fully |going to |have to )?(believe|believing|back|backing|side with|siding with|stand with|standing with|follow|following|sheep|sheeping|buy) <one>(?=[,.]| (s|and|over|more|as|on|here|now|for|about|too|today|not|this|fully|completely|all|is (the|real|telling))\b)
    im (with|on team|team) <one>
    <one> (<seems>) <very>{0,2}(the |our |my |a )?(real |true |actual |legit )?<seer>
    (real|true|actual|my) <seer> is <one>
    <one> s (<seer> )?claim (is|seems|looks|sounds|feels) <very>{0,2}(real|true|legit|good|solid|believable|better)
    trust <one>(?= s (<seer> )?(claim|check)| as (the )?<seer>)
  unless_before: |
    (<not>|doubt) (think |believe |say |even |sure |fully )?(that )?
  unless_after: |
    [ ](is|s) <very>{0,2}(<shady>|<sound>)
