# Questions about the roles that only some boards have. They are tried in this order, on boards with such a role.
pieces:
  u: you|<you>|yall
  rare: (?P<what><rare_role>)
  # "Jo is" tells, and "Jo, is" asks.
  opening: <start>((so|and|but|wait|also|hm+|um+|uh)[ ,]){0,2}((<seat>|<role>)(,| (?=wh|how|swap|shoot|mark|silence|hunt|protect)|(?=<char>{1,60}\?) ))?
  asks: what|whats|how|hows|can|cant|could|does|doesnt|do|will|would|is|are|when|explain|who (does|do|can)
  lovers: lovers?|couple|lovebirds
  third: (third|3rd) (party|parties|sides?|faction)|neutrals?|3p|solo roles?

on_the_board:
  match: |
    (is there|are there|do we have|have we got|how many) (even |an? |any |the )?<what>(?! (claim|claims|left|alive|still|s|are left|remain)\b)(?<!<werewolf>)
    is (the |an? )?<rare> in (this|the|play)
    <start>any <rare>(?=\?| in)

own_role:
  match: |
    (are|r) <u> (the|an?) <rare>
    <u> (the|an?) <rare>(?=\?)

holder:
  match: |
    (whos|who is|who s|who are|who (do <u> think|else) is|which (one|of us|of <u>) is|who (could|might) be) (the |our |an? )?<rare>(?! s\b)(?=[,.?]| then| here)
    who (do <u> think )?(the|our) <rare> (is|could be|might be)
    (is|could|might|(do <u>|anyone) think) <other> (be |is )?(the|an?) <rare>
    what if <other> (is|s) (the|an?) <rare>
    <other> (could|might|may) (well )?be (the|a) (?P<what><jester>)

still_in:
  match: |
    is (the|our) <rare> (alive|dead|out|gone|in the game|around|with us)
    (did|has) (the|our) <rare> (die|died|been killed)

is_real:
  match: |
    is (the|our|that) <rare>( claim)? (real|fake|lying|legit|true)
    do (<u>|we) (believe|trust|buy) the <rare>

lovers_rule:
  match: |
    (how (do|does|can)|what (do|does|happens|if|about|are|is)|can|do|does|will|when do) <no_seat>{0,24}(?<![a-z])(?<!your )(<lovers>)

third_sides:
  match: |
    (is there|are there|any|do we have|what|whats|who|whos|how) <no_seat>{0,24}(<third>)

extra_vote:
  match: |
    (why|where|what|whats|how|who|whose) <char>{0,30}((extra|additional|bonus|phantom|double|two) votes?|counts? (twice|double|as two|for two))

followed:
  match: |
    (why|how come|how) (did )?<seat> (die|died|go|drop|dropped)( out)? (too|as well|with|right after|after)

role_rule:
  match: |
    <opening>(<asks>) (?!<u> (think|believe|trust))(?!we |about |did |should |i (claim|vote))<no_seat>{0,40}?<rare>(?![^,.?]{0,40}(<seat>|growl(ed)? (today|this|last|yesterday)|claim|alive|dead\?|\b(real|fake|lying|legit|still|think|trust|me|us)\b))
    (if|when) (we |i |<u> |the |an? |wolves |<role> )<no_seat>{0,30}?<rare><no_seat>{0,30}[ ,](what|do|does|will|is|who|can)\b
  unless_before: |
    (?=<match>[a-z ]{0,8}(who do|what do <u>))

growl:
  match: |
    (why|how come|did|didnt|was there|is there|any|what|whats|who|whos|which|where) <char>{0,30}(growl\w{0,3}|roar\w{0,3})
    (who|whos|which) <char>{0,20}(next to|beside|neighbou?rs?( of)?) (the <bear>|<u>(?=[,.?]))
    <start>(the <bear> (growled|didnt growl|is quiet|was quiet)|no growl)( again| today)?(?=[.?]$)

term:
  match: |
    what (does|do) (?!your|my|that|this|it)<no_seat>{1,24} mean|what(s| is) (a |an )?(growl|swap|model|sleeper|charm)(?=[,.?])

any_night:
  match: |
    what (did|have) <u> (do|done|get|got|learn|find)( <night>| at night)?(?=[,.?])|what (do <u> have|have <u> got)( for (us|me))?(?=[,.?])
    <start>(<seat>[ ,])?(any (news|info|results?)|your (report|results?|info))(?=\?)

# A call for one's own exile, where that is somebody's goal.
dare:
  match: |
    <start>(go on |go ahead and |come on |then |so |everyone |yall |<u> (can|should) )?(vote( for)?|lynch|exile|hang) me( out| off)?( then| today| already)?(?=[,.])

# What a role has done, where no kind of report tells of it.
secret_deed:
  match: |
    (who|whom|what) (did|has) the <rare> (?!say|claim|vote)

# The verbs, by kind of report. Those of a `maybe_` rule have another sense by day, so they need `at_night`.
at_night:
  match: <night>|tonight|at night|<rare_role>
of_lover:
  match: |
    (?<!make )(?<!made )(lovers?|lovebirds|the couple|in love|linked(?=[,.?]| with))
of_link:
  match: link(ed)?(?= <seat>|[,.?]| up| together)|arrows?|(make|made) lovers|(?<=<you> )(pair|match|ship)(?=[,.?]| up)|(?<=you )(pair|match|ship)(?=[,.?]| up)
of_swap:
  match: swap\w{0,4}
  unless_after: |
    [ ](to|from|your|votes?|sides?|off|onto)\b
maybe_swap:
  match: switch(ed)?
  unless_after: |
    [ ](to|from|your|votes?|sides?)\b
of_inspect:
  match: inspect\w{0,4}
of_grave:
  match: graves?|dig up|dug up|(exile|lynch|one we voted out) (a )?(<wolf_role>|good)
of_dream:
  match: dream(ed|t)?(?! (of|about|team|job))|put <char>{0,8}to sleep|sleeper
of_hunt:
  match: (?<!<wolf_role> )(?<!<witch> )hunt(ed)?
maybe_hunt:
  match: hunting
of_fire:
  match: fire at|fired|vigged
maybe_fire:
  match: shoot|shot|shooting|bullet
of_mark:
  match: mark|marked|marking
of_silence:
  match: silenced|silencing|(?<=<you> )silence|(?<=you )silence|silence(?= <seat>)|mute|muted|cant (<seat> )?(talk|speak)
of_model:
  match: (your|my|whose|role|s|as) (model|idol)
of_mason:
  match: (other|fellow) <mason>|lodge
of_enchanted:
  match: enchant\w{0,3}|charmed|piped
of_guard:
  match: (who|whom|whod) <char>{0,10}(protect|shield|treat)(ed)?(?=[,.?]| <night>)
maybe_guard:
  match: protect\w{0,3}|shield\w{0,3}|treat|treated|cover|covered|(were|are) <u> on|heal(ed)?
shooting:
  match: shoot|shot|shooting|bullet
of_me:
  match: me
  unless_before: |
    (tell|with)[ ]

# The frames, of which the first that fits is taken.
rule:
  match: |
    <opening>(can|do|does|is) (a|an|someone|i still|they still) (?!<char>{0,40}(<seat>|<night>|today))
    what (happens )?if (?!<char>{0,40}<seat>)

why:
  match: |
    (why|whyd|how come) (did |didnt |would |do |have |on earth did )?<u>
    <opening>why (swap|link|pair|shoot|mark|silence|hunt|dream|protect|shield|inspect)

plan:
  match: |
    (who|whom|whos|what|which|will|are) <char>{0,12}<u> <char>{0,30}(tonight|next)
    (who|whom|what) (will <u>|are <u> going to|<u> going to)

request:
  match: |
    (<opening>|should |could |(can|could|will) <u> |needs? to |<role> )(swap|shoot|mark|silence|mute|hunt|dream|protect|shield|inspect|cover|put) (<seat>|me)
  unless_before: |
    (i|ill|<not>)[ ]

report:
  match: |
    (who|whom|whod|whos|what|whats|which) <char>{0,24}(<u>|your)
    (did|have|are|were|r) <u>
    (tell|give|show) (us|me) <char>{0,12}(<u>|your)
    (your|any) (\w{2,8} )?(swaps?|graves?|model|results?|reports?)(?=\?)

record:
  match: |
    <opening>(who|whom|whos|whose|which|what|whats|why|was|were|is|are|am|did|has|have|any|anyone|do we know)\b
