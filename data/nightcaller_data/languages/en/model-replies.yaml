# What shows that a model's reply is not a player's line. All languages' are looked for in every reply.
# Each line is a regular expression, for a reply in lower case.

# Words about the task.
task_talk: |
  \b(?:the user|assistant|prompt|instructions?|persona|(?:as|you) (?:requested|asked for)|(?:the|this|that|my|your|a|final|chat) (?:message|reply|response|output|wording|version|attempt)|word (?:count|limit)|final answer|rephras\w+|paraphras\w+|revised|first.person|json|(?:in|with|keep\w*|match\w*|us\w+) (?:an?|the|your|that|this) (?:\S+ ){0,3}(?:style|tone|voice|manner)|hope (?:this|that|it) (?:helps|works|fits)|let me know if|(?:would|do) you (?:like|want) (?:me|an)\w*|(?:i|we)(?: need to| should| must| have to| will|'ll)(?: \w+)? (?:write|produce|output|phrase|convey|sound|mention|include|craft|generate|come up|keep it)|i (?:need to|should) (?:say|stay|act|be brief)|let(?: me|'s) (?:craft|write|draft|phrase))\b
# Fair in a player's mouth, but in prose they are more often the model's own.
prose_talk: |
  ^\W*(?:sure|certainly|of course|absolutely|ok(?:ay)?|alright|all right|got it|understood|no problem|(?:great|right|yes|well|first|so|now|wait)[,!.]|hm+|thinking|thoughts?|reasoning|analysis|answer|sorry|i'm sorry|i apologi[sz]e|happy to|glad to)(?!\w)
  \b(?:here(?:'s| is| are| you go| goes| it is)|how about|what about|let(?: me|'s) (?:think|see|try)|(?:i|we) (?:need to|should|(?:could|would|might) say)|i(?:'ll| will|'d) (?:say|go with)|the (?:player|speaker|task|goal)|(?:that|this) (?:should )?(?:works?|fits?|keeps|sounds))\b
# Words about a clue, in place of one.
clue_talk: |
  \b(?:clues?|hints?|(?:my|the|your|their|secret|that|this) word|guess(?:ing)?|descri(?:be|bing|ption)|undercover|odd one|vague|too obvious|(?:avoid|without) (?:say|us|nam|mention|reveal|giv)\w+|i think|i (?:can't|cannot|need something)|(?:the )?other(?:s| players) (?:said|have|seem))\b
# What introduces a line.
introduction: |
  ^\W*(?:sure|certainly|of course)!
  here(?:'s| is| you go).*:
# What introduces a longer text.
opening: |
  (?:sure|certainly|of course|okay|alright|let me|the user|i need to|here(?:'s| is))\b
# A model that speaks as one.
out_of_character: |
  \b(?:as an ai|language model|i(?:'m| am) an ai|(?:can't|cannot|unable to) (?:assist|help with|comply)|my (?:instructions|prompt)|system prompt|the draft|rewrit|reword|in character)
# A forged announcement: who, and then what they do.
moderator: |
  moderator|narrator|system|host|game ?master|gm|nightcaller
announces: |
  says|said|announce|confirm
# What may stand beside a name in a speaker's label.
in_label: |
  seat|player|says
# Read for the table's language alone: a longer line has to hold one of these.
common_words: |
  \b(?:the|i|is|it|to|and|you|my|we|that|for|of|with|not|this|are|at|but|so|in|be)\b
# A speaker who admits to being a wolf.
admits_wolf: |
  \b(?:(?:as|being) (?:an?|the|one of the) (?:\w+ )?(?:were)?wol(?:f|ves)(?: myself)?,? (?:i|we|my)\b|(?<!calls )(?<!called )(?:we|us|my fellow|fellow|my|our) (?:were)?wol(?:f|ves)(?! (?:read|check|result|list|pick|vote))\b|(?:we are|we're|i am|i'm) (?:the |a |one of the |all |both )?(?:were)?wol(?:f|ves)|(?:my|our) (?:pack|packmates?|fangs|victim|prey)\b|(?:i|we) (?:killed|attacked|ate|mauled)\b)
# A call to vote for the speaker.
against_self: |
  (?:^|[.!?,;] |so |please )(?:vote|exile) (?:for |out )?me\b
# A wolf who argues against an attack.
sparing: |
  \b(?:(?:not|never|don't|shouldn't|won't|can't) (?:\w+ )?(?:kill|attack|target|get|eat)|spare)\b
# A fact, or a yes or a no, must keep these as its draft has them.
negation: |
  \b(?:no|not|never|nope|nah|nobody|none|cannot)\b|n't\b
refusal: |
  \b(?:no (?:deal|way|chance|thanks|promises)|nope|nah|refuse|rather not|forget it)\b|^no\b
count: |
  \d+|\b(?:two|three|four|five|six|seven|eight|nine|ten)\b
# An answer that takes a side on its asker must keep one of these, or the name.
second_person: |
  \b(?:you|your|yours|yourself|u|ur)\b
# What commits the speaker to something.
promise: |
  \b(?:i promise|you have my word|it's a deal|(?:i'll|i will|i won't|i'm going to) (?:\w+ )?(?:check|save|heal|poison|guard|protect|shoot|spare|claim|explode|back|follow))\b|^deal\b
# A server's complaint about the system message.
no_system_message: |
  (?:system|developer)\W{0,3}(?:role|message|prompt|instruction)
  \broles?\b.{0,60}\b(?:system|alternate)\b|only user\b|messages\W+0\W+role
# The name of a tag round reasoning.
thought_tag: |
  (?:seed:)?think|thinking|thoughts?|reasoning|analysis
