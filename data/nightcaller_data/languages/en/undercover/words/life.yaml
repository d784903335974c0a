wedding:
  is: event celebrate romantic formal pricey milestone dancing tradition social
  brings: bride, groom, vows, cake, ring, aisle, bouquet, reception, speech, guests, altar, marry
  own: Someone may object | Only one guest wears white
birthday:
  is: event celebrate holiday party kids happy everyone social
  brings: cake, candles, presents, age, wish, balloons, card, older, surprise, song, born, year
  own: You sit awkwardly while they sing | Less fun after thirty
anniversary:
  is: event celebrate holiday romantic adults happy tradition
  brings: years, golden, silver, married, forget, flowers, dinner, date, couple, paper, gift, remember
  own: Trouble if you forget it | Fifty is golden
funeral:
  is: event death sad formal church quiet tradition
  brings: coffin, eulogy, mourn, grave, hearse, flowers, wake, condolences, burial, tears, service, ashes
  own: The guest of honor misses it | Everyone says nice things
party:
  is: event fun loud night dancing celebrate weekend social
  brings: invite, guests, host, drinks, balloons, surprise, house, crash, dress, pooper, political, snacks
  own: The neighbors may complain | Some leave without saying goodbye
sleepover:
  is: event night kids fun sleep weekend teens social
  brings: pajamas, pillow fight, sleeping bag, friends, movies, secrets, snacks, slumber, stay up, giggle, dare, homesick
  own: Nobody actually rests | First to doze gets drawn on
picnic:
  is: event outdoors park summer relaxing weekend casual romantic social
  brings: blanket, basket, ants, sandwiches, grass, hamper, lemonade, wasps, checkered, teddy, thermos, spread
  own: Ants invite themselves | Lunch on a blanket
barbecue:
  is: event outdoors summer fire garden weekend casual fragrant social
  brings: grill, burgers, charcoal, smoke, dad, tongs, sausages, ribs, sauce, backyard, apron, burnt
  own: Dad takes charge | Burnt outside, raw inside
date:
  is: romantic restaurant stressful adults exciting social
  brings: dinner, movie, kiss, nervous, tinder, couple, bill, second, flowers, stood up, first, blind
  own: Who pays? | There's a blind kind
proposal:
  is: romantic milestone sudden stressful happy adults brief talking tradition
  brings: ring, knee, marry, yes, engaged, question, pop, surprise, diamond, box, fiance, business
  own: Done on one knee | Just one question
divorce:
  is: sad court adults stressful pricey milestone unwanted abstract
  brings: split, lawyer, custody, papers, ex, alimony, marriage, separate, settlement, prenup, half, court
  own: You lose half your stuff | The lawyers win
breakup:
  is: sad stressful unwanted milestone talking painful abstract
  brings: dumped, ex, heartbreak, ice cream, text, split, over, rebound, songs, cry, friends, closure
  own: It's not you, it's me | Inspires the best songs
reunion:
  is: event happy school embarrassing adults party celebrate social
  brings: high school, family, classmates, years, name tag, catch up, old friends, nostalgia, band, aged, gather, ten
  own: Everyone got old but you | Name tags help
baby shower:
  is: event baby party women celebrate happy social
  brings: gifts, pregnant, diapers, games, registry, onesie, mom-to-be, pink, blue, cake, bump, reveal
  own: No water is involved | The star hasn't arrived yet
music festival:
  is: event outdoors summer loud crowded ticket camp stage social
  brings: coachella, glastonbury, lineup, wristband, mud, tents, headliner, woodstock, bands, glitter, toilets, weekend
  own: You keep the wristband on for weeks | The toilets are legendary
election:
  is: event politics win news adults divisive tv rules
  brings: vote, ballot, candidate, poll, campaign, president, booth, debate, count, results, democracy, party
  own: You mark a box | Lots of promises beforehand
protest:
  is: event politics street loud crowded news outdoors divisive
  brings: march, signs, chant, rally, strike, demonstration, megaphone, activists, police, cause, banner, rights
  own: Bring a homemade sign | What do we want?
trial:
  is: event court formal talking crime stressful lengthy rules
  brings: jury, judge, verdict, witness, lawyer, guilty, evidence, oath, objection, defendant, free, testimony
  own: Twelve people decide | All rise
buffet:
  is: restaurant varieties waiting share vacation food
  brings: all you can eat, plates, self-serve, trays, tongs, seconds, hotel, line, sneeze guard, pile, spread, vegas
  own: Go back as often as you like | Don't fill up on bread
breakfast:
  is: morning daily food everyone essential cafe home
  brings: cereal, eggs, toast, coffee, bacon, pancakes, skip, bed, important, continental, juice, club
  own: Called the most important one | Nice in bed
dinner:
  is: daily food everyone restaurant home social
  brings: supper, evening, meal, cook, family, plate, date, reservation, leftovers, dessert, ready, candlelit
  own: What's for it? | Don't spoil it with snacks
lunch:
  is: daily food everyone office school table
  brings: noon, sandwich, break, midday, packed, free, cafeteria, desk, salad, hour, meal, box
  own: No such thing as a free one | Sadly eaten at a desk
leftovers:
  is: fridge food lunch home dinner kitchen
  brings: reheat, tupperware, microwave, yesterday, doggy bag, foil, thanksgiving, sniff, cold, remains, scraps, forgotten
  own: Sniff before you trust them | Yesterday, reheated
cooking:
  is: activity kitchen daily hobby creative skill messy hot
  brings: recipe, stove, chop, stir, chef, pan, ingredients, taste, season, meal, simmer, apron
  own: An hour's work, gone in ten minutes | Too many spoil it
baking:
  is: activity kitchen hobby fragrant messy creative skill
  brings: oven, flour, cake, cookies, dough, knead, rise, measure, mixer, bread, whisk, recipe
  own: You get to lick the bowl | More science than art
shopping:
  is: activity money weekend addictive fashion fun tiring
  brings: mall, cart, bags, sale, buy, browse, window, list, spree, checkout, retail, fitting
  own: Called a kind of therapy | Done till you drop
reading:
  is: activity quiet solo relaxing hobby learn story
  brings: novel, chapter, page, library, glasses, bookmark, bed, kindle, words, aloud, skim, literacy
  own: Just one more chapter | You're doing it right now
studying:
  is: activity school books solo tiring brainy quiet boring stressful
  brings: exam, notes, cram, flashcards, revise, library, memorize, highlight, all-nighter, focus, textbook, test
  own: Suddenly your room needs cleaning | Best not left to the last night
singing:
  is: activity music listen hobby mouth skill fun stage loud
  brings: voice, shower, karaoke, tune, choir, lyrics, pitch, hum, notes, off-key, belt, vocal
  own: Everyone's good in the shower | Some can't carry it
dancing:
  is: activity music party exercise fun social hobby skill
  brings: moves, floor, rhythm, club, waltz, salsa, partner, steps, two left feet, groove, twirl, dad
  own: Do it like nobody's watching | Hard with two left feet
whistling:
  is: activity mouth music air listen skill
  brings: lips, tune, pucker, fingers, wolf, work, dog, bird, kettle, blow, casual, dwarfs
  own: Done to look innocent | Impossible while smiling
walking:
  is: activity outdoors exercise free daily legs healthy park
  brings: steps, stroll, dog, feet, pace, sidewalk, ten thousand, wander, hike, shoes, pedestrian, dead
  own: Ten thousand a day | Learned at about one
driving:
  is: activity adults daily skill rules dangerous stressful
  brings: wheel, license, road, steer, brake, traffic, test, lane, speed, park, commute, signal
  own: Everyone thinks they're above average | Some do it from the back seat
gardening:
  is: activity outdoors hobby relaxing dirty digs spring weekend
  brings: plants, weeds, soil, seeds, flowers, gloves, trowel, water, compost, prune, green thumb, vegetables
  own: Hard on the knees | A war on weeds
meditation:
  is: activity quiet relaxing solo healthy asia free ancient
  brings: breathe, mindfulness, om, zen, calm, cross-legged, mantra, focus, monk, thoughts, app, empty
  own: Trying hard to do nothing | Your mind keeps wandering
prayer:
  is: activity church quiet tradition ancient talking private
  brings: amen, kneel, god, grace, bless, worship, rosary, bow, faith, bedtime, answered, beads
  own: It ends with amen | Often said kneeling
sleep:
  is: activity night essential everyone daily free relaxing lengthy
  brings: bed, dream, eight hours, snore, tired, pillow, rem, deep, doze, wake, rest, slumber
  own: A third of your life | Never enough of it
nap:
  is: activity sleep relaxing brief free solo
  brings: afternoon, siesta, couch, doze, cat, snooze, twenty, groggy, toddler, rest, quick, power
  own: You wake not knowing the year | Kids hate it, adults crave it
dream:
  is: sleep night mystery abstract everyone private
  brings: rem, lucid, flying, wake, forget, subconscious, wish, job, interpret, weird, day, american
  own: Gone by breakfast | Boring when it's someone else's
nightmare:
  is: sleep night scary abstract unwanted everyone stressful
  brings: bad dream, wake, sweat, scream, chased, falling, terror, elm street, monster, recurring, freddy, teeth
  own: You wake in a cold sweat | Your legs won't run
laundry:
  is: activity chore cleaning home boring water everyone
  brings: wash, fold, basket, dryer, socks, detergent, load, pile, hang, whites, iron, dirty
  own: It's never really done | Don't air it in public
washing dishes:
  is: activity chore cleaning kitchen water daily boring foamy wet
  brings: sink, sponge, soap, plates, scrub, soak, rinse, dry, gloves, pile, pots, rack
  own: I'm letting it soak | The cook is excused
recycling:
  is: activity chore green plastic home daily
  brings: bin, sort, bottles, cans, reuse, cardboard, environment, arrows, rinse, waste, planet, collection
  own: Three chasing arrows | Which bin does this go in?
moving house:
  is: activity stressful tiring milestone pricey adults lengthy
  brings: boxes, truck, pack, movers, address, tape, unpack, keys, sofa, lease, friends, relocate
  own: You learn who your friends are | Paid for in pizza
commute:
  is: activity daily boring morning office crowded adults waiting
  brings: traffic, train, rush hour, work, bus, drive, subway, podcast, delay, hour, route, home
  own: Twice a day, unpaid | Remote workers skip it
diet:
  is: activity healthy adults rules annoying abstract
  brings: calories, weight, keto, lose, cheat day, salad, carbs, scale, monday, fasting, hungry, coke
  own: It starts on Monday | It has cheat days
procrastination:
  is: activity everyone annoying office stressful abstract
  brings: later, tomorrow, delay, deadline, put off, lazy, avoid, scroll, last minute, distraction, stall, excuse
  own: I'll give my clue later | Gets the house very clean
gossip:
  is: activity talking social addictive contagious sneaky
  brings: rumor, whisper, tea, scandal, secret, spread, behind back, juicy, tabloid, girl, grapevine, drama
  own: You didn't hear it from me | The juicier the better
argument:
  is: talking loud stressful unwanted everyone duel annoying
  brings: fight, shout, disagree, quarrel, debate, row, last word, couple, point, make up, yell, heated
  own: You win it later in the shower | Everyone wants the last word
flirting:
  is: activity romantic talking fun bar social embarrassing adults
  brings: wink, tease, pickup line, smile, compliment, charm, crush, hint, banter, eye contact, hair, signals
  own: Or were they just being nice? | Some never notice it
prank:
  is: activity funny sneaky fun sudden annoying kids embarrassing
  brings: trick, joke, april, whoopee, call, gotcha, hidden camera, victim, bucket, fool, setup, practical
  own: Funny for one side only | Someone falls for it
whisper:
  is: activity quiet talking private mouth listen
  brings: secret, ear, hush, soft, library, careless, asmr, murmur, psst, voice, breath, low
  own: It tickles your ear | Starts with psst
scream:
  is: activity loud mouth sudden brief reflex
  brings: yell, shriek, horror, munch, roller coaster, lungs, fright, shout, pillow, ghostface, ice cream, help
  own: In space nobody hears it | You let one out when terrified
hug:
  is: activity polite social free brief happy relaxing torso
  brings: embrace, arms, squeeze, cuddle, bear, group, comfort, hold, awkward, tight, tree, xo
  own: There's a bear kind | Who lets go first?
kiss:
  is: activity romantic mouth free brief happy
  brings: lips, smooch, french, first, cheek, peck, mistletoe, blow, frog, goodnight, chef, band
  own: You remember your first | It can fix a frog
handshake:
  is: activity hands polite formal brief office social free
  brings: firm, grip, deal, greet, limp, sweaty, secret, meet, agree, palm, business, introduce
  own: It should be firm | It seals a deal
high five:
  is: activity hands polite brief casual social free
  brings: slap, up top, palm, hanging, too slow, clap, teammate, miss, raise, air, smack, congrats
  own: Don't leave me hanging | Two palms meet in the air
applause:
  is: activity hands loud polite contagious happy
  brings: clap, ovation, audience, cheer, round, bravo, encore, standing, slow, curtain, sign, thunderous
  own: It comes in rounds | Nobody wants to start it
wink:
  is: activity eyes face brief message sneaky
  brings: blink, flirt, one eye, nudge, signal, cheeky, emoji, secret, hint, forty, joke, lid
  own: Half a blink | Some can't do it
smile:
  is: face mouth free contagious polite photos everyone
  brings: grin, teeth, cheese, beam, dimples, fake, lips, frown, mona lisa, smirk, emoji, camera
  own: A frown upside down | The real one reaches the eyes
laughter:
  is: happy contagious loud free everyone reflex social
  brings: giggle, joke, chuckle, haha, medicine, lol, snort, tickle, belly, comedy, cackle, tears
  own: The best medicine | Worse when you mustn't
tickle:
  is: activity funny hands kids annoying brief fun
  brings: feet, ribs, giggle, feather, armpit, squirm, laugh, stop, elmo, fingers, sensitive, fight
  own: You can't do it to yourself | You laugh but hate it
secret:
  is: abstract private mystery sneaky talking everyone
  brings: keep, tell, whisper, hidden, confess, reveal, spill, shh, top, santa, promise, safe
  own: Hard to keep | Gone once you share it
lie:
  is: abstract talking sneaky unwanted everyone stressful
  brings: fib, truth, liar, pinocchio, detector, deceive, false, pants, bluff, cheat, caught, white
  own: A white one is harmless | It sets pants on fire
promise:
  is: abstract talking polite everyone wedding romantic
  brings: keep, break, pinky, swear, vow, word, oath, commit, cross my heart, trust, empty, pledge
  own: Sealed with a pinky | Easier made than kept
apology:
  is: abstract talking polite free embarrassing everyone
  brings: sorry, forgive, regret, fault, accept, flowers, mistake, amends, sincere, owe, canadian, excuse
  own: The hardest word | Ruined by a but
compliment:
  is: abstract talking polite free happy wanted
  brings: praise, flatter, nice, blush, backhanded, fishing, thank, kind, admire, chef, looks, sweet
  own: Some fish for it | Can be backhanded
advice:
  is: abstract talking learn free polite everyone
  brings: tip, suggest, wisdom, unsolicited, column, follow, ignore, counsel, should, guidance, mentor, two cents
  own: Easier to give than take | Often unasked for
excuse:
  is: abstract talking sneaky free everyone annoying
  brings: reason, late, traffic, lame, alibi, blame, made up, pardon, justify, sorry, dog ate, sick
  own: The dog ate it, for example | Often lame
mistake:
  is: abstract unwanted everyone embarrassing learn annoying stressful
  brings: error, oops, wrong, typo, blunder, fix, regret, slip, learn, eraser, fault, honest
  own: You learn from it, supposedly | Bob Ross never made one
surprise:
  is: abstract sudden exciting happy brief fun
  brings: shock, unexpected, gasp, jump out, gift, reveal, spoil, birthday, egg, twist, element, boo
  own: Ruined if you know | People hide behind the sofa for it
luck:
  is: abstract mystery wanted free invisible everyone
  brings: fortune, clover, horseshoe, chance, beginner, fingers crossed, charm, lottery, irish, seven, bad, break a leg
  own: Beginners have it | You knock on wood for it
wish:
  is: abstract magic private tale everyone happy
  brings: star, candles, genie, three, well, hope, desire, dandelion, bone, list, true, careful
  own: Don't tell or it won't work | Be careful what you make
memory:
  is: abstract private everyone lost invisible happy
  brings: remember, forget, recall, past, nostalgia, brain, childhood, lane, ram, foam, flashback, goldfish
  own: It has its own lane | A smell can bring it back
idea:
  is: creative brainy sudden invisible everyone wanted
  brings: light bulb, thought, eureka, brainstorm, plan, inspiration, bright, concept, shower, steal, clue, invent
  own: Comes in the shower | Drawn as a bulb
time:
  is: abstract invisible everyone essential wanted numbers
  brings: clock, hours, flies, minutes, waste, heal, travel, tick, past, future, spare, money
  own: It flies | Said to heal everything
silence:
  is: abstract quiet invisible free relaxing embarrassing
  brings: awkward, hush, mute, pin drop, library, minute, sound, lambs, still, treatment, shh, golden
  own: Say its name and it's gone | Said to be golden
freedom:
  is: abstract wanted politics happy essential invisible
  brings: liberty, rights, speech, independence, eagle, prison, chains, braveheart, choice, escape, fight, flag
  own: Braveheart yelled it | Prisoners dream of it
peace:
  is: abstract wanted relaxing happy invisible essential
  brings: dove, war, treaty, sign, hippie, nobel, olive branch, calm, harmony, rest, truce, world
  own: It has a two-finger sign | Pageant queens wish for it
war:
  is: combat dangerous politics sad death unwanted news
  brings: battle, soldiers, world, army, bombs, trenches, peace, cold, invasion, civil, front, tug
  own: What is it good for? | There was a cold one
fame:
  is: abstract wanted movies tv music exciting
  brings: celebrity, star, paparazzi, spotlight, fifteen minutes, fortune, hall, walk, fans, viral, known, autograph
  own: Everyone gets fifteen minutes | It has a hall
friendship:
  is: abstract social wanted free happy everyone fun essential
  brings: friends, bond, trust, bracelet, buddy, loyal, pals, bff, support, zone, companion, lifelong
  own: It has its own bracelet | Board games can end it
childhood:
  is: abstract everyone school fun happy cartoon
  brings: young, memories, toys, innocent, growing up, nostalgia, playground, home, sweetheart, youth, trauma, bedtime
  own: You couldn't wait for it to end | Therapists ask about it
pregnancy:
  is: baby women hospital milestone tiring adults
  brings: nine months, bump, test, ultrasound, cravings, trimester, kick, due, expecting, morning sickness, labor, belly
  own: Two lines announce it | Eating for two
horoscope:
  is: abstract luck mystery space daily divisive
  brings: zodiac, sign, astrology, stars, leo, mercury, retrograde, prediction, virgo, birth, chart, newspaper
  own: Vague enough to fit anyone | Blames Mercury
nickname:
  is: abstract identity funny social casual embarrassing
  brings: call, alias, short, pet name, stuck, friends, handle, tease, moniker, buddy, known as, title
  own: You don't get to pick yours | It sticks
Monday:
  is: abstract period morning office annoying everyone
  brings: week, start, blues, garfield, work, alarm, manic, coffee, cyber, dread, first, sunday
  own: A cartoon cat hates it | Diets start then
Friday:
  is: abstract period happy office everyone fun
  brings: tgif, weekend, thirteenth, payday, night, fish, freaky, week, end, good, black, casual
  own: Thank goodness for it | Unlucky on the thirteenth
weekend:
  is: abstract period relaxing happy fun wanted everyone
  brings: saturday, sunday, sleep in, plans, off, brunch, long, getaway, chores, two days, break, warrior
  own: Always too short | Two days out of seven
midnight:
  is: abstract night dark time quiet sleep
  brings: twelve, clock, strike, cinderella, snack, new year, witching, hour, oil, late, chime, blue
  own: When coaches become pumpkins | It has its own snack
love:
  is: emotion happy wanted wedding free abstract everyone
  brings: heart, kiss, valentine, cupid, blind, first sight, adore, crush, true, letter, tennis, fall
  own: Said to be blind | All you need
crush:
  is: emotion romantic teens private embarrassing exciting abstract everyone
  brings: like, butterflies, blush, secret, admirer, celebrity, note, daydream, flirt, stare, orange, candy
  own: You act weird around them | Your friends tease you for it
happiness:
  is: emotion wanted free contagious abstract everyone
  brings: joy, smile, glad, bliss, pursuit, money, content, cheerful, sunshine, delight, laugh, key
  own: Money can't buy it | People pursue it
sadness:
  is: emotion sad blue unwanted abstract everyone
  brings: cry, tears, down, gloomy, sorrow, grief, frown, depressed, heartbreak, rain, mope, inside out
  own: Calls for ice cream | Rainy windows suit it
loneliness:
  is: emotion sad unwanted quiet abstract everyone
  brings: alone, isolated, empty, miss, company, solitude, nobody, friendless, crowd, single, island, ache
  own: You can feel it in a crowd | A pet helps
anger:
  is: emotion red stressful abstract everyone unwanted
  brings: mad, rage, furious, temper, shout, fume, management, steam, hulk, fists, slam, count
  own: Count to ten | There are classes to manage it
jealousy:
  is: emotion green unwanted stressful abstract everyone
  brings: envy, ex, suspicious, possessive, covet, rival, compare, bitter, insecure, want, sibling, monster
  own: A monster with colored eyes | You want what they have
fear:
  is: emotion scary unwanted stressful abstract everyone
  brings: afraid, phobia, terror, spiders, heights, panic, scream, tremble, face, fright, dread, freeze
  own: You're told to face it | Dogs can smell it
stress:
  is: emotion office unwanted tiring adults abstract everyone
  brings: pressure, anxiety, deadline, tension, ball, burnout, worry, overwhelmed, cortisol, headache, gray hair, relax
  own: There's a ball for it | It turns hair gray
boredom:
  is: emotion boring unwanted school abstract everyone
  brings: yawn, nothing, dull, clock, doodle, tedious, restless, sigh, twiddle, scroll, rainy, monotony
  own: Makes the clock stop | Sends you to the fridge
embarrassment:
  is: emotion red unwanted sudden abstract everyone
  brings: blush, cringe, awkward, shame, trip, mortified, humiliate, hide, oops, secondhand, cheeks, fly
  own: You relive it at 3 a.m. | You want the floor to open
guilt:
  is: emotion unwanted sad stressful abstract everyone
  brings: conscience, sorry, blame, remorse, confess, shame, pleasure, regret, fault, sin, dog, trip
  own: Mothers send you on its trip | Dogs show it well
pride:
  is: emotion happy win abstract everyone private
  brings: proud, ego, sin, rainbow, achievement, chest, boast, lions, parade, prejudice, fall, swallow
  own: It comes before a fall | Hard to swallow
hope:
  is: emotion wanted happy invisible abstract everyone essential
  brings: optimism, wish, faith, believe, future, light, fingers crossed, glimmer, lose, pandora, dream, false
  own: The last thing left in the box | Comes in glimmers
curiosity:
  is: emotion learn kids mystery abstract everyone
  brings: wonder, question, nosy, why, explore, rover, peek, interest, george, inquisitive, snoop, cat
  own: Bad for cats | It makes you ask questions
nostalgia:
  is: emotion retro sad happy abstract everyone
  brings: memories, good old days, childhood, past, throwback, longing, photos, remember, bittersweet, nineties, reminisce, rose-tinted
  own: Not what it used to be | An old song sets it off
hunger:
  is: unwanted daily annoying abstract everyone invisible
  brings: starving, stomach, growl, food, appetite, hangry, games, craving, empty, famished, eat, pangs
  own: Don't shop with it | Your stomach growls with it
thirst:
  is: unwanted dry water abstract everyone invisible
  brings: drink, parched, quench, dehydrated, throat, desert, gulp, sip, salty, glass, trap, knowledge
  own: You quench it | Salty snacks bring it on
déjà vu:
  is: emotion mystery brief sudden invisible abstract
  brings: again, familiar, before, repeat, glitch, matrix, memory, already, strange, seen, eerie, loop
  own: Haven't I said this before? | A glitch in the Matrix
courage:
  is: emotion wanted invisible free abstract everyone
  brings: brave, bold, fear, guts, nerve, hero, daring, medal, liquid, dog, valor, lion
  own: A lion went looking for it | There's a liquid kind
brunch:
  is: food weekend restaurant social cafe casual
  brings: mimosa, eggs benedict, sunday, avocado, bottomless, late, pancakes, line, friends, waffles, eleven, hangover
  own: Two meals in one | Can be bottomless
bachelor party:
  is: event men wedding night adults celebrate social
  brings: stag, vegas, groom, best man, hangover, last, strip, drinks, weekend, prank, lads, freedom
  own: One last night of freedom | No photos, please
garage sale:
  is: event cheap weekend outdoors money street
  brings: yard, junk, bargain, stickers, driveway, haggle, secondhand, declutter, signs, table, neighbors, quarter
  own: Your junk, their treasure | Early birds show up at six
blackout:
  is: dark sudden night unwanted emergency annoying
  brings: power, outage, candles, flashlight, storm, fuse, grid, generator, fridge, cut, curtains, electricity
  own: You still flip the switch | Out come the candles
fire drill:
  is: school office loud event boring rules sudden
  brings: alarm, evacuate, exit, practice, line, assembly, roll call, stairs, test, warden, parking lot, calm
  own: Always when it's raining | Walk, don't run
accident:
  is: sudden unwanted dangerous emergency painful car hospital scary
  brings: crash, oops, insurance, injury, mishap, collision, spill, fault, ambulance, slip, happy, prone
  own: Nobody meant it | Some are waiting to happen
robbery:
  is: crime money scary dangerous sudden movies unwanted
  brings: heist, bank, mask, getaway, hands up, vault, steal, loot, daylight, hostage, alarm, stickup
  own: Nobody move | There's a daylight kind
queue:
  is: waiting boring crowded annoying daily everyone
  brings: line, wait, cut, next, turn, stand, checkout, number, ropes, front, skip, patience
  own: The other one moves faster | Four of its letters are silent
small talk:
  is: boring social office brief casual embarrassing
  brings: weather, chitchat, elevator, awkward, weekend, chat, strangers, how are you, introvert, pleasantries, party, filler
  own: Nice weather we're having | Introverts dread it
speech:
  is: talking stage formal stressful wedding event listen
  brings: podium, toast, microphone, notes, audience, nervous, address, applause, best man, freedom, dream, cue cards
  own: Picture them in their underwear | Best kept short
debate:
  is: talking win duel politics school brainy rules tv
  brings: argue, moderator, rebuttal, podium, team, motion, candidates, points, sides, opponent, club, topic
  own: You may argue a side you hate | It has a moderator
bet:
  is: luck money win exciting adults addictive abstract
  brings: wager, gamble, odds, stake, bookie, dare, shake, lose, horse, ten bucks, double, sure
  own: Shake on it | Loser pays
invitation:
  is: paper mail party wedding document polite social
  brings: rsvp, card, envelope, guest, plus one, date, invite, address, formal, decline, cordially, event
  own: Please reply by | May include a plus-one
bouquet:
  is: gift fragrant romantic wedding colorful beautiful handheld
  brings: flowers, roses, bride, toss, bunch, florist, vase, ribbon, catch, apology, stems, wrap
  own: Catch it and you're next | Dead in a week
resolution:
  is: winter abstract tradition healthy everyone adults
  brings: new year, january, goal, gym, quit, broken, promise, diet, february, habit, list, screen
  own: Forgotten by February | Made at New Year
habit:
  is: daily abstract everyone addictive annoying free
  brings: routine, bad, break, nail biting, kick, form, creature, nun, repeat, old, automatic, smoking
  own: Old ones die hard | You do it without thinking
superstition:
  is: luck abstract tradition mystery ancient magic
  brings: black cat, ladder, thirteen, mirror, knock on wood, salt, omen, jinx, belief, umbrella, stevie wonder, crack
  own: Why there's no 13th floor | Knock on wood
karma:
  is: abstract asia luck invisible mystery church
  brings: comes around, payback, deeds, fate, instant, universe, reddit, chameleon, justice, rebirth, deserve, balance
  own: What goes around | Best when instant
revenge:
  is: abstract story movies emotion combat unwanted
  brings: payback, vengeance, grudge, plot, eye, retaliate, avenge, sith, petty, sweet, dish, even
  own: Best served chilled | Said to be sweet
trust:
  is: abstract wanted fragile invisible emotion essential
  brings: faith, believe, earn, betray, rely, honest, break, fund, loyal, issues, confide, fall
  own: Years to build, seconds to lose | Tested by falling backwards
patience:
  is: abstract wanted quiet invisible emotion everyone
  brings: virtue, wait, calm, temper, thin, saint, endure, grasshopper, solitaire, tolerance, lose, test
  own: Said to be a virtue | It wears thin
shyness:
  is: emotion abstract quiet embarrassing private stressful
  brings: timid, blush, introvert, wallflower, quiet, bashful, hide, awkward, nervous, shell, mumble, strangers
  own: You hide behind mom's leg | Keeps you in your shell
excitement:
  is: emotion abstract happy everyone wanted contagious
  brings: thrill, eager, buzz, can't wait, jump, anticipation, hype, giddy, squeal, butterflies, adrenaline, eve
  own: You can't sleep the night before | Hard to contain
disgust:
  is: emotion abstract face unwanted everyone sudden
  brings: ew, yuck, gag, revolted, nose, nausea, repulsed, grimace, broccoli, inside out, vile, cringe
  own: It wrinkles your nose | Ew
confusion:
  is: emotion abstract everyone face unwanted stressful
  brings: puzzled, lost, huh, baffled, muddle, scratch head, bewildered, mixed up, unclear, what, dazed, instructions
  own: You scratch your head | Wait, what?
regret:
  is: emotion abstract sad unwanted everyone adults
  brings: if only, mistake, hindsight, sorry, remorse, tattoo, should have, past, missed, piaf, buyer, wish
  own: If only | Sinatra had a few
relief:
  is: emotion abstract happy relaxing everyone wanted
  brings: phew, sigh, finally, safe, exhale, comic, pain, over, false alarm, ease, aid, weight
  own: Phew | Comes with a sigh
laziness:
  is: abstract relaxing weekend everyone slow sleep
  brings: couch, sloth, idle, bed, slacker, effort, potato, lounge, sin, bum, unmotivated, sunday
  own: One of seven sins | Can't be bothered to finish this
greed:
  is: abstract money unwanted emotion addictive invisible
  brings: sin, more, selfish, hoard, avarice, gold, midas, scrooge, wealth, want, gekko, grab
  own: Never enough | One film said it's good
homesickness:
  is: emotion abstract sad vacation unwanted private
  brings: miss, family, camp, away, longing, abroad, college, call, mom, cry, bed, far
  own: Strikes at summer camp | Cured by going back
future:
  is: abstract time mystery scifi everyone scary
  brings: tomorrow, predict, ahead, plan, crystal ball, back, flying cars, destiny, next, tense, bright, unknown
  own: It never quite arrives | Marty went back to it
age:
  is: numbers abstract everyone private grows time
  brings: old, young, years, birthday, wrinkles, guess, limit, ice, stone, middle, id, lie
  own: Just a number | Rude to ask
language:
  is: talking learn abstract everyone varieties message
  brings: speak, foreign, fluent, words, grammar, translate, accent, tongue, sign, body, french, bilingual
  own: You learn the swear words first | Your body has one
accent:
  is: talking listen identity abstract everyone varieties
  brings: british, southern, pronounce, foreign, dialect, thick, imitate, twang, regional, voice, posh, mark
  own: Everyone has one but you | It gives away where you're from
sunbathing:
  is: activity beach summer relaxing hot skin vacation free
  brings: tan, towel, lounger, lotion, burn, lie, flip, bronze, rays, lines, pool, bask
  own: Turn over halfway | Slowly roasting on purpose
stargazing:
  is: activity night sky outdoors hobby quiet romantic free
  brings: telescope, constellations, blanket, dark, milky way, shooting, orion, astronomy, lie, planets, dipper, wish
  own: Best far from the city | Gives you a stiff neck
birdwatching:
  is: activity hobby outdoors quiet waiting relaxing forest
  brings: binoculars, species, list, rare, hide, twitcher, feathers, guide, spot, call, dawn, warbler
  own: It creeps up on you at forty | Keep a life list
daydreaming:
  is: activity abstract school free relaxing solo
  brings: zone out, window, fantasy, imagine, stare, wander, clouds, distracted, drift, snap out, reverie, believer
  own: Miles away | The teacher calls your name
sleepwalking:
  is: activity night reflex mystery dangerous funny
  brings: asleep, wander, wake, trance, fridge, remember, stairs, zombie, somnambulist, bed, unconscious, arms
  own: You won't remember the trip | They say don't wake them
shaving:
  is: activity grooming bathroom morning hair skin daily
  brings: razor, cream, stubble, beard, legs, nick, smooth, aftershave, mirror, blade, tissue, grain
  own: Go with the grain | Ends with bits of tissue
packing:
  is: activity vacation chore stressful boring home
  brings: suitcase, list, forget, toothbrush, boxes, zip, overpack, night before, clothes, cram, light, roll
  own: You always forget one thing | Twelve pairs for three days
crying:
  is: activity sad wet eyes baby everyone reflex loud
  brings: tears, sob, weep, onions, tissue, bawl, wail, sniffle, shoulder, spilled milk, wolf, ugly
  own: The first thing you ever did | You feel better after
stretching:
  is: activity exercise healthy free gym relaxing solo
  brings: warm up, flexible, toes, hamstring, yawn, reach, limber, muscles, cat, cool down, splits, loosen
  own: Touch your toes | Cats do it best
hypnosis:
  is: mystery sleep stage relaxing talking abstract
  brings: trance, sleepy, pendulum, snap, suggestion, spiral, chicken, subconscious, quit, count, spell, watch
  own: You are getting very drowsy | Ends with a finger snap
kindness:
  is: abstract free happy wanted social
  brings: generous, gentle, help, caring, act
honesty:
  is: abstract wanted polite
  brings: truth, sincere, integrity, policy
wisdom:
  is: abstract wanted
  brings: age, experience, owl, judgment, tooth
justice:
  is: court abstract wanted
  brings: scales, fair, law, court, blind
loyalty:
  is: abstract wanted essential friendly
  brings: faithful, dog, devotion, stand by, card
envy:
  is: emotion unwanted abstract
  brings: green, want, sin, covet, compare
anxiety:
  is: emotion unwanted abstract everyone
  brings: worry, nervous, panic, overthink, racing heart
grief:
  is: emotion sad unwanted quiet abstract everyone
  brings: loss, mourn, stages, tears, death
joy:
  is: emotion happy wanted contagious abstract everyone
  brings: delight, smile, celebrate, bliss
gratitude:
  is: emotion abstract happy everyone wanted polite
  brings: thanks, appreciate, blessing, grateful
shame:
  is: emotion unwanted abstract everyone
  brings: disgrace, hide, blush, exposed
ambition:
  is: abstract everyone invisible
  brings: goal, drive, career, success, climb
confidence:
  is: emotion abstract everyone invisible wanted
  brings: self-belief, assured, posture, bold
