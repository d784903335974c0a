# What the learned reader knows of English before it is fitted. After a change, run scripts/fit_reader.py.
# Entries are parted by spaces, in lower case and without apostrophes; "_" joins the words of a phrase.

own_name: me

# A clause is a question if it opens with one of the first, or holds one of the second or a question word.
question_openers: is are was were do does did can could will would should has have any anyone anybody isnt arent
  didnt doesnt wasnt
question_signs: where when how_many how_much

# The spelling, then what is typed for it.
spellings:
  you: u ya yu yoy yuo
  your: ur yur
  are: r
  why: y wy whyy whyyy
  why did: whyd
  who is: whos
  what is: whats
  what: wat wut wht
  what do you think: wdyt
  what do you mean: wdym
  what about you: wbu hbu
  i dont know: idk dunno
  please: pls plz plss pleasee
  because: bc cuz cause coz cos bcs becuase becouse beacuse
  going to: gonna gunna
  want to: wanna
  has to: gotta
  im going to: imma
  the: teh da tha thr
  with: w
  tonight: tonite tn
  tomorrow: tmr tmrw
  yesterday: yday
  night: nite
  though: tho
  people: ppl
  about: abt
  think: thing thnk thik tink
  it is: its
  he is: hes
  she is: shes
  they are: theyre
  you are: youre
  you have: youve
  is not: isnt aint
  are not: arent
  suspicious: suspicous suspicios suspecious suspisious suspicius suspiscious sucpicious suspcious
  anyone: any1
  vote: vot vte vode voye vtoe

# Words of one sort are alike to the reader. The code knows those that words.py and ear.py name.
sorts:
  i: i ill ive id
  me: me my myself mine im am_i i_am think_i do_i did_i
  you: you your yours yourself youll youd
  all: you_all you_guys yall everyone everybody anyone anybody guys folks you_people all_of_you any_of_you
    none_of_you someone somebody you_lot
  he: he him his she her hers they them their himself herself that_guy this_guy
  and: and or nor & / plus
  but: but however although yet
  tell: tell_me give_me tell_us give_us show_me remind_me let_me_know help_me_understand walk_me_through
    explain_to_me convince_me
  honest: trust_me believe_me i_swear i_promise if_you_ask_me hear_me_out
  filler: tbh ngl imo imho btw fr honestly literally actually basically lowkey highkey bro bruh dude man mate
    um uh hmm hm well anyway like_seriously seriously just
  laugh: lol lmao lmfao rofl haha hahaha hahahaha hehe hihi xd jaja 😂 🤣 💀 😭
  hello: hi hii hello helloo hey heyy hiya yo sup howdy greetings
  "yes": yes yeah yea yep yup ye yess yeh true exactly agree agreed indeed facts correct
  "no": disagree no nope nah noo
  ok: ok okay k kk alright
  not: not dont doesnt didnt never cant cannot wont wasnt werent havent hasnt hadnt shouldnt wouldnt couldnt
  be: is are was were be been being s
  seem: seems seem seemed looks look looked looking sounds sound sounded sounding feels smells acts acting acted
    behaving
  think: think believe_that feel reckon guess bet suppose figure say assume feeling hunch gut
  maybe: maybe probably prob prolly perhaps possibly might could likely
  surely: definitely def deffo definetly definately totally obviously clearly surely certainly absolutely for_sure
    100
  very: very so soo too really super pretty quite kinda kind_of a_bit a_little way extremely awfully hella mad
    rather suspiciously
  must: must should has_to have_to needs_to need_to ought_to got_to
  if: if unless suppose supposing assuming imagine whether
  because: because since
  why: why how_come what_for what_made_you what_makes_you reason_for for_what_reason reasoning justify
  who: who whom whod which whose
  what: what whatd
  how: how hows
  many: how_many how_much number_of
  explain: explain elaborate clarify
  view: thoughts opinion opinions impression reads read_on take_on
  able: can may allowed able_to possible
  rule: rule rules work works mechanic mechanics
  win: win wins winning won victory
  alive: alive living remaining remain survivors still_in
  thanks: thanks thank_you thx ty tysm thnx tyvm cheers
  sorry: sorry sry my_bad mb apologies apologize
  bye: bye goodbye cya gg ggs ggwp good_night gn
  away: brb afk bbl
  hurry: hurry faster speed move_on
  retract: retract rescind unclaim unclaiming withdraw take_it_back take_that_back scratch_that
  convince: convince persuade change_your_mind
  sell: bus bussing bussed sell distance
  foe: wolves werewolves mafias mafioso killer killers murderer murderers assassin undercover undercovers spy spies
    impostor imposter impostors traitor bad_guy bad_guys baddie culprit villain evil guilty odd_one_out
  role: bystander bystanders villagers civilian civilians townies citizens
  shady: sus suss sussy suspicious shady sketchy fishy scummy wolfy wolfish dodgy shifty sneaky untrustworthy
    questionable
  odd: weird weirdly strange strangely odd oddly off nervous defensive aggressive hostile eager pushy evasive vague
    jumpy desperate
  lie: lying liar lies lied lie bluffing faking fake pretending hiding deflecting manipulating
  good: innocent inno good town towny clean legit safe trustworthy honest genuine sincere solid fine
  suspect: suspect suspects suspecting suspected doubt doubting distrust sussing suspicion suspicions fos
  accuse: accuse accusing accused accuses blame blaming blamed push pushing pushed pushes targeting targeted
    tunneling tunnelling attacking framing
  trust: trust trusting trusts trusted believe believing believes believed buy
  back: back backing backed backs defend defending defended defends side_with siding_with sided_with sides_with
    stand_with vouch vouching vouched support supporting supported covering
  follow: vote_with voting_with follow following followed follows sheep sheeping sheeped copy copying copied
  oust: vote lynch eliminate elim exile hang execute banish yeet kick boot eject hammer get_rid_of remove oust
  ousting: voting lynching eliminating exiling hanging kicking yeeting votes
  ousted: voted lynched eliminated exiled hanged executed kicked banished
  kill: kill killing attack eat bite murder hit take_out nk stab
  dead: dead died die dies killed murdered gone rip
  quiet: quiet silent silence lurking lurker inactive mute
  talk: talk talking talked speak speaking spoke spoken typing typed writing write writes talks
  said: thinks said says saying told mentioned stated
  change: switch switched switching change changed changing flip flipped flipping swap swapped swapping moved
  check: check checking peek scan inspect investigate
  checked: checked checks peeked scanned inspected investigated
  cleared: cleared greened green clear clears gold
  save: save saved saving heal healed healing antidote rescue
  poison: poison poisoned poisoning
  protect: protect protected protecting guarded guarding shield
  shoot: shoot shot shooting gun bullet
  claim: claim claims claimed claiming
  counter: cc ccd counterclaim counterclaimed counter contested uncontested unopposed dispute
  explode: explode exploding exploded self_destruct boom blow_up
  bot: bot bots ai robot robots llm llms gpt chatgpt model machine human npc
  clue: clue clues hint hints description descriptions
  sheriff: sheriff badge mayor captain
  tie: tie tied ties draw runoff
  past: yesterday earlier last_round last_time before previously
  later: tomorrow later next
  now: now today rn this_round this_time
  rude: stupid dumb idiots moron clown trash useless noob annoying terrible awful clueless
  nice: nice great awesome amazing smart clever brilliant cool
