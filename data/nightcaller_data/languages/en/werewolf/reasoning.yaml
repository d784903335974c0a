# Familiar lines of reasoning that cite no fact. The first that fits is answered by the slot theme_<name>.
themes:
  bussing: \bbus(s?ed|s?ing)?\b|why would (a wolf|i|wolves|he|she|they)|(no|a) wolf would(n'?t| never)|if i (was|were) a wolf
  losing_a_power: (lose|losing|waste|wasting) (your|our|the|a) (only )?(info|seer|power|role|check)|(lynch|vote|kill) me tomorrow
  cheap_claim: any(one|body) (can|could) (claim|say)|easy (to )?(claim|fake)
  bought: only (believe|trust|back|side)|pocket|buddy(ing)?\b
  late_claim: hadn'?t (typed|spoken)|was (afk|away|typing)|(typ\w+|claim\w*) (slow|late|first)|slow typ
  consolidating: consolidat|split(ting)? (the |our )?vote|only (real )?wagon|nobody followed|went with the (majority|crowd)
  trolling: \btroll|just (new|a noob|joking|messing|bad at)|\bnewbie|(i'?m|i am) new|first (game|time)
  still_alive: still alive|(not|isn'?t|aren'?t) (he |she |you )?dead|would (have|'ve) (been )?killed
  framed: \bfram(e|ed|ing)\b|set (me |him |her |them )?up|too obvious
  ballots: (vote|voting) (pattern|record|count)|voted as a bloc
  bandwagon: wagon|sheep|pil(e|ed|ing) on|too (easy|fast|quick)|just follow
  one_of_two: one of (them|those|these|you)|either .* or|can'?t both
  last_chance: \b[lm]ylo\b|last chance|(we|town|village) (will )?loses?\b|game over
  manner: \b(weird|nervous|defensive|aggressive|eager|vibes?|gut|tone|acting|feels? off|too nice|pushy|shifty)\b
# What a "what if" supposes.
supposed:
  both_fake: \b(both|neither)\b.{0,24}\b(fake|lying|liars|wolves|real)\b
  wrong: \bwrong\b|\bmistake
  good: \b(good|town|villager|innocent|real|legit|truth|green|clean|not (a |the )?wolf)\b
  wolf: \b(wolf|wolves|werewolf|fake|faking|lying|lied|liar|bluffing|scum|mafia|evil|red|bad)\b
# What follows "because", and the words of which it must have one to be about the game.
reason: \b(?:because|cause|cuz|coz|bc|since)\b(.{6,})
of_the_game: \d|\b(i|me|my|we|us|u)\b|\b(vot|wol|check|claim|sa(y|id)|talk|sp(eak|oke)|quiet|silen|push|sus|trust|lie|lying|liar|die|dead|kill|night|day|defen|accus|back|side|sound|seem|look|act|feel|keep|chang|follow|agree|answer|reason|logic|story|town|vill|good|fake|real|role|clear|save|nobody|everyone|always|never|too\b|hid|dodg)
