# Words that settle what a line is about where its reading does not. Each line is a regular expression, and in
# each group the first entry that matches wins.
signs:
  question: |
    \?|^(?:\w+,? )?(?:who|what|whats|why|how|when|where|which|can|could|do|does|did|is|are|wdym)\b
  meaning: |
    \bmeans?\b|\bmeaning\b|\bstands? for\b|\bdefine\b|\bwhat(?:'?s| is| are) (?:an? )?"?[\w-]+"?\W*$|\bwhat(?:'?s| is) an? \w+(?: \w+)?[?,]
  on_the_board: |
    \b(?:is|are) there\b|\bdo we (?:even )?have\b|\bhow many (?!pot|time|people|shot|check|bullet)|\b(?:is|are) .*\bin (?:this|the) (?:game|setup|board)|\bin play\b|\bany \w+ in\b
  numbered_day: |
    \b(?:day|night|round|d|n) ?\d\d?\b
  first_day: |
    \b(?:day|night|round) one\b|\bfirst (?:day|night|round)\b
  election: |
    \b(?:sheriff|badge|election|mayor)\b
  negation: |
    \b(?:didn'?t|did not|wasn'?t)\b
  about_turn: |
    \b(?:contradict\w*|chang\w+|switch\w*|flip\w*|earlier|before|yesterday|now)\b
  checking: |
    \b(?:check|peek|result|seer|look(?:ing)? at)\w*
  why_claim: |
    \b(?:why|how come)\b[^.?]{0,30}\b(?:out yourself|claim(?:ed|ing)?(?! (?:is|was|over|weaker|better))|reveal\w*|c[ao]me out)\b(?<!'s claim)(?<!his claim)(?<!her claim)(?<!my claim)(?<!their claim)
  counter: |
    \b(?:counter\w*|cc\w*|contest\w*|dispute|else|another)\b
  advice: |
    \b(?:should|good idea|bad idea|is it (?:smart|bad|better|wise))\b
  voting: |
    \bvot\w+
  instead: |
    \b(?:instead|what about|how about)\b
  who_voted: |
    \bwho (?:all |else )?(?:voted|was on|went for)\b
  cause: |
    \b(?:how|why|cause|poison\w*|who killed)\b
  past: |
    \b(?:voted|did (?:you|u) vote|why'?d|last (?:round|time|vote)|earlier round|round \d|yesterday)\b
  second: |
    \b(?:second|2nd|two|top 2|top 3|else|other|next|backup|suspects|list)\b
  clue: |
    \b(?:clues?|hints?|descri\w+)\b
  comparing: |
    \b(?:mine|yours|my word|your word)\b
  game: |
    \b(?:vot\w+|wol(?:f|ves)|seers?|witch|hunter|villagers?|sheriff|claim\w*|check\w*|clear\w*|sus\w*|undercover|civilians?|spy|impost[eo]r|clues?|vague|lying|liar|accus\w+|reasons?|logic|evidence|proof|flip\w*|fake|trust\w*|innocent|guilty|kill\w*|poison\w*|heal\w*|lynch\w*|bandwagon\w*|scapegoat|cop(?:y|ied|ying)|words?)\b
  # Any ordinary sentence has one of these. A line without is gibberish.
  words: |
    \b(?:i|im|you|u|we|he|she|they|it|its|that|thats|this|the|a|an|is|are|was|do|does|did|not|no|dont|to|of|in|on|and|but|so|me|my|your|ur|what|whats|why|how|who|where|when|really|seriously|just)\b
  at_you: |
    \b(?:you'?re|youre|ur|you (?:are|r|just|all|two|three))\b
  agreement: |
    \bagree\b|\bthink\b|\bright\?
  together: |
    \bwith me\b|\btogether\b|\bwho'?s (?:in|with)\b|\b(?:you|u) in\b|\blet'?s\b
  word: |
    \b(?:word|letters?|spell|got|have)\b
  favourite: |
    \bfav\w*|\bbest\b|\bprefer\b|\brecommend|\bdo (?:you|u) (?:like|love|have|play|watch|listen)\b|\bwhat (?:kind|sort|type)\b
  back: |
    \b(?:i'?m back|back now|was (?:afk|away|gone|eating|busy|getting)|here now)\b|^back\b
  liar: |
    \b(?:liar|lying|lies|cap)\b
  ignored: |
    \b(?:ignor\w+|listen\w*|nobody answer\w*)\b
  good_game: |
    \b(?:gg\w*|wp|good game|well played)\b
  good_luck: |
    \b(?:gl|glhf|good luck|have fun)\b

# Questions about this game that sound like ones about a rule.
outlook:
  stakes: |
    \b(?:wrong|miss|mess (?:this |it )?up)\b.*\b(?:lose|lost|over)\b|\b(?:do|will|would) we lose\b|\b(?:how many|any) (?:more )?(?:misses|mistakes|chances|tries|wrong votes)\b|\bcan we afford\b|\blast chance\b|\bif we (?:get|vote|guess) .{0,12}wrong\b
  potions: |
    \b(?:still (?:has|have|got)|already used?|use[d]? (?:her|the|a|both|your))\b.{0,12}\b(?:potions?|poison|heal|antidote)\b|\b(?:potions?|poison|heal|antidote) (?:left|gone)\b|\bwitch saved (?:someone|anyone)\b
  cause: |
    \b(?:how come|why did|why'?d|why has) (?:nobody|no ?one)\b.{0,6}\bdie|\bhow did \w+ die\b|\bwho (?:poisoned|killed|attacked)\b|\bwhy (?:did )?(?:two|2) (?:people )?d(?:ie|eath)

# What a line does with the remark that it follows.
disputes:
  ask_proof: |
    \bquote\b|\bprove\b|\bproof\b|\bevidence\b|\bbased on what\b|\bwhat did i (?:even )?(?:say|do)\b
  deny: |
    \bi (?:never|didn'?t|did not) (?:say|said|claim\w*|accus\w+|mean\w*)\b|\bwhen did i\b|\bi meant\b|\bi (?:was )?(?:only|just) (?:ask|jok|kidd)

ask_fact:
  wolves: |
    \bhow many (?:\w+ )?(?:wol[fv]|werewol|mafia|undercover|spies|impost)|\b(?:wolves|undercovers?|spies) (?:are )?(?:left|remain)
  summary: |
    \b(?:recap|summar\w+|catch me up|what did i miss|what'?s going on|tl;?dr|fill me in)\b
  night: |
    \b(?:happened|died|killed|dead|deaths?) (?:last night|overnight|at night|in the night)\b
  calls: |
    \bwho(?:'?s| is| are (?:we|people)) voting\b|\bvotes (?:stand|at|right now|so far)\b|\bvote count\b
  tally: |
    \b(?:last|yesterday'?s|the) (?:vote|tally|ballot)\b|\bwho voted\b
  voted: |
    \bdid \w+ vote\b
  checks: |
    \b(?:the|any|what|which) (?:checks|results)\b|\b(?:been|was|got) (?:checked|cleared)\b
  claims: |
    \bclaim(?:ed|s|ing)\b
  sheriff: |
    \bwho(?:'?s| is| has| got) (?:the |our )?(?:sheriff|badge)\b
  alive: |
    \b(?:alive|still in|who(?:'?s| is) left|how many (?:of us|people|players))\b
  dead: |
    \bwho(?:'?s| is| has| got| was)? (?:died|dead|out|eliminated|voted out|lynched)\b
  board: |
    \b(?:what|which) (?:roles|board|setup)\b|\bthe (?:setup|board)\b
  clues: |
    \b(?:the|everyone'?s|all) clues\b
  said: |
    \bwhat did \w+ say\b
  day: |
    \b(?:what|which) (?:day|round)\b

ask_rule:
  tie: |
    \b(?:ties?|tied|runoff|same number of votes)\b
  last_words: |
    \b(?:last|final) words\b
  explode: |
    \b(?:explo[ds]\w+|self.?destruct)\b
  reveal: |
    \b(?:roles?|cards?|words?) (?:\w+ )?(?:reveal\w*|shown|flip\w*)\b|\b(?:find out|see|told) (?:\w+ ){0,3}roles?\b
  sheriff: |
    \b(?:sheriff|badge|mayor)\b
  victory: |
    \b(?:how (?:do|does|can|to) (?:\w+ ){0,2}win|win con\w*|game end|the goal)\b
  dead: |
    \b(?:when|if|once|after) (?:i|you|we)(?:'m|'re| am| are| get)? (?:die|dead|out|killed|voted out)\b|\bcan (?:the )?dead\b
  voting: |
    \b(?:how|where|when) (?:do|can|to) (?:\w+ )?vote\b|\b(?:abstain|skip (?:the )?vot\w+|have to vote|change my vote)\b
  night: |
    \bhappens at night\b|\bnights? works?\b|\bdo at night\b
  clues: |
    \b(?:can|may) (?:i|we|my clue) (?:say|repeat|use|lie)\b|\bclues? (?:work|rules?)\b
  term: |
    \bwhat (?:does|do) (?!you|u\b).{1,30}\b(?:mean|stand for)\b
  help: |
    \bhow (?:do (?:i|you|we)|to) play\b|\bwhat (?:do|should|am) (?:i|we) (?:supposed to )?do\b|\b(?:i'?m new|first (?:time|game)|how does this work|the rules)\b

small_talk:
  name: |
    \bmy name\b|\bcall me\b
  own_name: |
    \b(?:your|ur) name\b|\bwho are (?:you|u)\b
  how_are_you: |
    \bhow(?:'?s| is| are| r|'re) (?:you|u|ya|it going|everyone|everybody|things|life|your (?:day|night|evening))\b|\b(?:what'?s up|wassup|sup|you ok|hru)\b|\bhow was your\b
  personal: |
    \bhow old\b|\bwhere (?:are|r|do) (?:you|u) (?:from|live)\b|\b(?:single|married|boyfriend|girlfriend)\b
  joke: |
    \b(?:a|any) jokes?\b|\bmake me laugh\b
  pizza: |
    \b(?:pizzas?|toppings?)\b
  drink: |
    \b(?:coffee|tea|beers?|wine|drinks?|drinking|thirsty|drunk)\b
  food: |
    \b(?:food|eat\w*|ate|hungry|starving|lunch|dinner|breakfast|snacks?|sandwich\w*|burgers?|tacos?|sushi|cook\w*|cake|biscuits?|ice cream|pasta|chocolate)\b
  weather: |
    \b(?:weather|rain\w*|snow\w*|sunny|freezing|storm\w*|thunder|so (?:hot|cold)|(?:hot|cold) (?:here|out|today))\b
  music: |
    \b(?:music|songs?|bands?|album|playlist|sing\w?|singing|concert|spotify|guitar|piano)\b
  films: |
    \b(?:movies?|films?|netflix|anime|tv|episode|series|cinema)\b
  books: |
    \b(?:books?|novels?|manga)\b
  sport: |
    \b(?:football|soccer|basketball|sports?|tennis|gym|nba|workout|the match)\b
  pets: |
    \b(?:cats?|dogs?|pupp(?:y|ies)|kittens?|pets?|hamster|animals?)\b
  games: |
    \b(?:video ?games?|board ?games?|other games?|fav\w* game|minecraft|fortnite|valorant|among us|chess|gaming|hobb(?:y|ies)|for fun)\b
  sleep: |
    \b(?:tired|sleepy?|sleeping|slept|bed|nap|exhausted|yawn\w*|\d ?am)\b
  school: |
    \b(?:school|homework|exams?|class|study\w*|uni|college|essay)\b
  work: |
    \b(?:(?:at|from|to|after|have|got) work|my (?:job|boss|shift)|your job|meeting|deadline|office|for a living)\b
  health: |
    \b(?:sick|headache|flu|hurts?|elbow|hospital|dentist|a doctor|a cold)\b
  travel: |
    \b(?:holidays?|vacation|travel\w*|trip|beach|weekend)\b
  party: |
    \b(?:birthday|christmas|new year|halloween)\b
  colour: |
    \bcolou?rs?\b
  connection: |
    \b(?:lag\w*|wi-?fi|internet|battery|keyboard|autocorrect|my phone)\b
  nerves: |
    \b(?:nervous|scared|stress\w*|intense|so hard|confusing)\b
  fun: |
    \b(?:this is (?:so )?fun|having fun|love this game|enjoying)\b

# What the dead ask each other.
dead_room:
  my_win: |
    \b(?:did|do|can|have|will) i (?:still |just )?(?:win|won|lose|lost)\b
  my_exit: |
    \b(?:why|who)\b.*\b(?:kill(?:ed)?|vote[d]?|attack(?:ed)?|got|pick(?:ed)?) me\b|\bwhy me\b|\b(?:how|why) did i die\b|\bwhy am i (?:dead|out)\b
  your_exit: |
    \b(?:why|who)\b.*\b(?:killed|got|they (?:kill|vote)) (?:you|u)\b|\b(?:how|why) did (?:you|u) die\b|\bwhat happened to (?:you|u)\b
  winner: |
    \bwho\b.*\bwin(?:s|ning)?\b|\b(?:can|will|are|do) (?:we|they|the \w+) (?:still )?(?:win|lose|winning|losing|going to win|gonna win)\b
  next_out: |
    \bwho\b.*\b(?:getting|gets|get|be) (?:voted|lynched|exiled)\b|\bwho(?:'?s| is| goes| dies) next\b|\bwho (?:will|are) they\b.*\bvot
  unheard: |
    \bcan (?:they|the living|anyone|the others) (?:hear|see|read)\b|\bcan i (?:still )?(?:talk to|tell|warn|vote)\b
  waiting: |
    \bbor(?:ed|ing)\b|\bwhat (?:do (?:we|i) do )?now\b|\bhow (?:long|much longer)\b
  sympathy: |
    \bi told (?:them|you)\b|\bwent (?:badly|well|great)\b|\bunfair\b|\bsucks\b|\bnobody (?:listened|believed)\b|^(?:ugh|rip|damn|oof)\W*$

# Questions that are known by their words, whatever the reader made of them.
always:
  time: |
    \bhow (?:much time|long do (?:we|i) have)\b|\btime (?:is )?left\b
  own_attack: |
    \b(?:can|could)\b.{0,12}\bwolves\b.{0,12}\b(?:themselves|their own|each other)\b|\bwolves (?:can|could)\b.{0,12}\b(?:themselves|their own|each other)\b.*\?
