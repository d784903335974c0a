# Tells a seat from an ordinary word or number. Each line of a cue is a regular expression that ends where
# the doubtful form starts (*_before) or starts where it ends (*_after).

number_words: one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen
  sixteen seventeen eighteen

# What makes a number a seat: a word, which may also precede a number word, or its short form.
seat_word: |
  seat|player|number
seat_word_short: |
  num|no\.
seat_letter: |
  p
# Ways to mark a doubtful form as a seat.
as_seat: ["seat {}"]
# A name that a player may not have, since it would pass for a seat.
seat_like: |
  (?:seat|no\.?) ?\d+

# A number that counts something.
count_before: |
  \b(?:night|nite|day|round|game|turn|phase|level|top|last|past|next|first|only|(?<!lock )(?<!locking )(?<!locked )in|within|brb|about|least|these|those|other|all|the|gimme|need|every|there'?s|there (?:are|is)|(?:give|gave) (?:me|us)|wait|have) (?=\Z)
  (?:[a-z]|\d[.:/-]|\$)
count_after: |
  (?:[a-rt-z%]|s[a-z]|[.:/]\d\d|\.\d\b|-\d)
  [ ]?(?:min(?:ute)?s?|sec(?:ond)?s?|hours?|hrs?|days|nights|rounds|games?|times?|votes|people|ppl|players|of|more|left|wolves|reds|greens|goods|villagers|seers|claims(?! \w)|checks(?! out)|peeks|pots?|potions?|things?|reasons?|vs?|years?|[ap]m|percent|o'?clock|out of|alive|dead)\b
  (?<=1) (?:night|day|round|vote|person|check|(?:wolf|\w+) (?:left|down))\b

# A name that is also a word counts as the object or the subject of something, or when it stands alone.
object_before: |
  @
  \b(?:vot(?:e|ed|ing)|vtoe|lynch\w{0,3}|elim\w{0,7}|exil\w{1,3}|execut\w{1,3}|banish\w{0,3}|eject\w{0,3}|hammer\w{0,3}|hang(?:ing)?|kick(?:ing)?|boot(?:ing)?|yeet(?:ing)?|kill\w{0,3}|push\w{0,3}|check\w{0,3}|peek\w{0,3}|scann?\w{0,3}|inspect\w{0,3}|investigat\w{1,3}|clear\w{0,3}|sav(?:e|ed|ing)|heal\w{0,3}|poison\w{0,3}|guard(?:ed|ing)|protect\w{0,3}|trust\w{0,3}|believ\w{1,3}|suspect\w{0,3}|sus|back(?:ing|ed)?|on|onto|for|to|from|with|into|out|of|about|against|than|not|and|or|think|get|send|leave|hey|want|(?:vote|check|pick|far) is|[nd]\d|night \d|was|it'?s|far|checks|results?):?[ ]
subject_after: |
  [ ]\(\d\d?\)
  's\b
  [ ]?[=:]
  ,? (?:is|isn'?t|was|wasn'?t|has|had|needs|gets|got|did|does|can|must|should|seems|looks|sounds|feels|said|says|claim(?:s|ed)|voted|checked|came|comes|flipped|and|or|why|what|who|ur|you'?re|good|bad|wolf|town|red|green|clear|clean|inno|sus|out|today|gotta|goes|lynched|it is|lit|checks|please|pls)\b
  [ ]?[✅🐺🟢🔴❌]
  , (?:you|u|i|are|do)\b
edge_before: |
  (?:^|[,.!?:;。\n] ?|\d |\b(?:ok|okay|so|yeah|fine|then|sorry|sry|thanks|bye|gg) )
edge_after: |
  (?:$|[,.!?;。\n])
word_before: |
  \b(?:i|we|they|he|she|it|that|who|(?:my|your|ur|the|this|that|his|her) (?:vote|check)|a|my|your|free)[ ]
word_after: |
  [ ](?:be|have|do(?! you)|go|take|tell|shoot|die|win|lose|never|probably|see|know|(?:vote|check) (?:\d|for|him|her|you))\b

# Never read as a typo or the start of a name; as somebody's name, only where a name can stand.
ordinary_words: >-
  a about actually after again against agree alive all alone already also always am an and another any
  anyone anything are around art as ask at away back bad be because been before being believe best bet better
  big bill bit black blue both boy bro but by call came can cant car case cat chance chat check checked claim
  clean clear close come cool could dark dawn day dead deal did didnt die died do does dog doing done dont down
  dude each early easy else end even ever every everyone evil fact fair fake far fast feel few find fine first for
  free from fun game gave get girl give go goes going gold gone gonna good got great green guess guy guys had
  half happy hard has hat have he hear help her here hes hey hi him his hit hold home hope hot how hunt i idk if
  ill im in into is it its ive job join joke just keep kept kid kill kind king know lady last late later lead leave
  left less let lets liar lie life like line list little live lmao lol long look lose lost lot love luck lucky
  lying mad made main make man many mark may maybe me mean might mind mine miss more most move mr much must my
  name need never new next nice night no nobody none noo noob noon nope not nothing now of off oh ok okay old
  on once one only or other our out over own part pass pat people pick plan play player please point poor pretty
  pro push put question quick quiet quite rather read ready real really reason red rest right role room round run
  sad safe said same save saw say says see seem seen self set shade shall she shes should side since small so some
  someone soon sorry star start stay still stop such super sure sus take talk team tell than thank thanks that
  thats the their them then there these they thing think this those though time to today told tomorrow tonight too
  took top town tried true trust try turn up us use used very vote voted votes voting wait want was watch way we
  weird well went were what when where which while white who whole why wild will win with without wolf word work
  would wow wrong yeah yes yet you your
