# Brings sloppy typing to the one spelling that the patterns expect.

# Typos of these words are mended: swapped, doubled, and in long words dropped or wrong letters.
keywords: vote voting voted lynch lynching eliminate check checked peeked scanned inspected investigated
  wolf werewolf seer witch hunter guard bodyguard villager vanilla innocent good green clear poisoned healed
  protected guarded switching claiming night trust
not_typos: village villages villagers checker chucked cheeked checks checking peeled peeped seek veto guards
  protects protect inspect investigate switch witching claims hunted hunters hunger insect infected projected
  poisons vanish guarding eliminated eliminates lunching werewolfs innocence scammed canned head healer heated
  investigates inspector protector

# The spelling, then what it replaces: whole words, as regular expressions.
words:
  im a villager: (?:im|i am) just town
  im: i am but|im but|i happen to be|(?:youre|ur) (?:looking at|talking to)|i am|iam|i m|i really am|i actually am
  ill: i will|i shall
  id: i would
  ive: i have(?= \w{2,12}ed\b)
  i have: ive(?= (?:a|an|two) )
  looked at: (?:had|took) a (?:look|peek) at
  im a: ima(?= (?:vill|town|vt|wolf|seer|witch|hunter|guard|plain|simple|regular))
  im going to: imma|ima
  going to: gonna|gunna|gon|finna
  want to: wanna
  has to: s gotta|s got to|gotta|has got to
  we are: (?<![a-z] )were(?= (?:all )?(?:voting|lynching|going))
  lets: let us
  out of: outta
  you: u|ya|yu
  good: (?:a )?good(?:ie|y)
  youre: you are|u are|u r|ur(?= (?:an?|the|not|so|my|good|clear|town|red|green|wolf|sus|lying|evil|inno|getting|going|next)\b)
  your: ur
  yall: you guys|u guys|you all|u all|y all
  he is: hes
  she is: shes
  they is: theyre|they are|they re
  is not: isnt|aint|arent
  dont: do not
  cant: cannot|can not
  wont: will not
  because: bc|cuz|cause|coz|cos|bcs|becuase
  the: teh|da|tha
  and: n(?= [^\d])|nd
  with: w
  last night: ln|last nite|lastnight|yesterday night
  night: nite
  tonight: tonite|2nite|tn
  tomorrow: tmr|tmrw|tomoro|tmw
  yesterday: yday|ystd
  today: 2day|tdy
  everyone: everybody|every1|evryone
  voting: votin|vting
  vote: vot|vte|voye|vite|vore
  checked: chked|chkd|ckd|chekd|chckd|chk
  villager: (?:plain|regular|normal|basic|simple) town
  why: y(?= (?:did|do|are|u|you|would))
  ",": lo+l+|lmf?a+o+|haha\w{0,9}|ngl|tbh|imo|btw|fyi|bro|bruh|dude|buddy|guys|folks|smh|omg|fr|sry|sorry|im afraid|since you (?:insist|asked)|anyway|anyways|tho|though|ok|okay|alright|fine(?= im?\b)|ffs|sadly|unfortunately|honest(?=\W*$)|i swear|i promise|trust me|believe me(?<!dont believe me)|fwiw|rn|xd|guess what|surprise surprise|and boom|turns out|yo|hey|welp
  "": just|literally|actually|really|honestly|definitely|def|deffo|totally|obviously|obv|clearly|legit(?= the)|please|pls|plz|still|already|also|simply|seriously|absolutely|indeed|officially|straight up|freaking|fucking|damn|100%|for sure|lowkey|highkey

symbols:
  " good ": ✅|🟢|💚|🟩|😇
  " red ": 🔴|🟥|❌
  " and ": "&"

# Spelt out before apostrophes go, since they would then be other words.
contractions:
  we're: we are
  we'll: we will
