eye:
  is: body face pair round looking small natural everyone
  brings: blink, pupil, iris, wink, see, lash, lid, tear, blue, contact, patch, retina
  own: A window to the soul | It blinks
ear:
  is: body pair small curved natural everyone
  brings: hear, lobe, wax, pierce, van gogh, whisper, corn, canal, deaf, ring, wiggle, drum
  own: A painter lost one | It has a drum in it
nose:
  is: body face air essential natural everyone
  brings: smell, nostril, sneeze, runny, sniff, pinocchio, blow, pick, snot, rudolph, job, bridge
  own: It runs in winter | A puppet's grew
mouth:
  is: body face opens talking essential natural everyone
  brings: lips, eat, speak, kiss, chew, shut, tongue, smile, wash, river, big, breath
  own: Keep it shut while chewing | Dentists ask you to open it
tongue:
  is: body mouth pink wet talking natural everyone
  brings: taste, lick, stick out, bite, roll, tied, mother, tip, burn, saliva, buds, twister
  own: Stuck out to be rude | Words get stuck on its tip
lips:
  is: body mouth face pair pink soft natural everyone
  brings: kiss, chapped, balm, pout, gloss, sealed, read, whistle, smile, filler, pucker, sync
  own: They get chapped | Mine are sealed
tooth:
  is: body mouth white hard small many natural everyone
  brings: dentist, fairy, cavity, wisdom, brush, molar, bite, enamel, filling, ache, sweet, chew
  own: A fairy pays for it | You get two sets
hair:
  is: body grows soft fashion natural everyone
  brings: cut, blonde, curly, brush, bald, style, ponytail, dye, shampoo, gray, strand, salon
  own: It can have a bad day | Clogs the drain
beard:
  is: body face hair men grows rough grooming natural
  brings: shave, stubble, santa, goatee, trim, hipster, bushy, wizard, chin, oil, lumberjack, stroke
  own: Stroked while thinking | Crumbs get caught in it
mustache:
  is: body face hair men grows grooming fashion natural
  brings: handlebar, lip, movember, twirl, mario, wax, milk, shave, dali, tickle, upper, pencil
  own: Grown in November | Villains twirl it
eyebrow:
  is: body face hair pair curved natural everyone
  brings: raise, pluck, arch, frown, bushy, pencil, surprise, wax, forehead, furrow, uni, thread
  own: Raised in doubt | People pluck it into shape
eyelash:
  is: body hair tiny many face natural everyone lightweight
  brings: mascara, false, flutter, curl, wish, bat, extensions, lid, blink, long, glue, poke
  own: Make a wish on a fallen one | Some glue on extra
cheek:
  is: body face pair soft pink everyone
  brings: blush, dimple, pinch, kiss, rosy, chubby, peck, turn, slap, bone, tongue, butt
  own: Aunts pinch it | Turn the other one
chin:
  is: body face bones small everyone natural
  brings: jaw, cleft, beard, stubble, dimple, stroke, point, uppercut, double, up, strap, rest
  own: Keep it up | Some have a double
neck:
  is: body torso bones long everyone natural
  brings: throat, giraffe, stiff, collar, vampire, nape, crane, adam's apple, hickey, pain, bottle, turtle
  own: Stiff if you sleep wrong | A vampire's target
shoulder:
  is: body torso pair bones everyone natural
  brings: shrug, blade, dislocate, chip, strap, broad, parrot, massage, cry on, cold, pad, tap
  own: Something to cry on | You shrug with it
hand:
  is: body pair bones essential everyone natural
  brings: fingers, palm, wave, shake, clap, fist, left, right, hold, glove, wrist, high five
  own: Raise it to ask | Fortune tellers read it
foot:
  is: body pair bones legs floor everyone
  brings: toes, heel, sole, shoe, kick, arch, walk, ticklish, print, inches, ankle, bare
  own: It can fall asleep | It goes in a shoe
finger:
  is: body hands long many small everyone
  brings: point, index, ring, middle, pinky, print, snap, knuckle, cross, ten, nail, tip
  own: Crossed for luck | One of them is rude
toe:
  is: body legs small many floor everyone
  brings: stub, pinky, nail, wiggle, piggy, sock, ten, ballet, foot, dip, big, tip
  own: It finds furniture in the dark | Easy to stub
thumb:
  is: body hands pair small bones everyone
  brings: suck, hitchhike, opposable, rule, text, twiddle, sore, print, up, down, green, war
  own: Babies suck it | Hitchhikers stick it out
fingernail:
  is: body hands grows hard small many natural everyone
  brings: bite, clip, polish, manicure, scratch, file, cuticle, chalkboard, break, acrylic, keratin, paint
  own: Nervous people bite it | Awful on a chalkboard
arm:
  is: body torso pair long bones everyone
  brings: bicep, elbow, wrestle, hug, sleeve, pit, reach, fold, wave, limb, flex, cast
  own: It goes in a sleeve | Folded when cross
leg:
  is: body pair long bones strong everyone
  brings: thigh, calf, walk, kick, break, shin, shave, pants, run, limb, cross, day
  own: Actors are told to break one | Don't skip its day at the gym
knee:
  is: body legs pair bones everyone natural
  brings: bend, kneel, scrape, joint, propose, jerk, pad, surgery, reflex, weak, lap, cap
  own: Go down on one to propose | Kids scrape it
elbow:
  is: body pair bones pointy torso everyone
  brings: funny bone, nudge, joint, bend, table, macaroni, lick, patch, room, bump, tennis, grease
  own: You can't lick your own | Keep it off the table
ankle:
  is: body legs pair bones floor everyone
  brings: sprain, twist, sock, joint, bracelet, roll, swollen, achilles, boot, monitor, brace, foot
  own: Easily twisted | Once scandalous to show
wrist:
  is: body hands pair bones everyone natural
  brings: watch, pulse, bracelet, flick, joint, sprain, slap, carpal, cuff, band, twist, perfume
  own: Where you check a pulse | Let off with a slap on it
belly button:
  is: body torso small everyone natural private
  brings: navel, innie, outie, lint, umbilical, pierce, stomach, cord, fluff, gaze, poke, tummy
  own: Left over from before you were born | It collects fluff
skin:
  is: body protects soft stretchy essential natural everyone
  brings: tan, pores, rash, dry, lotion, goosebumps, thick, layer, peel, tone, care, wrinkle
  own: Your largest organ | Critics need a thick one
heart:
  is: body organ blood red essential romantic symbol natural everyone
  brings: beat, pump, love, broken, pulse, attack, valentine, chest, cardio, valve, emoji, gold
  own: It can be broken without a scratch | It never takes a break
brain:
  is: body organ gray essential natural everyone
  brings: think, mind, neurons, skull, zombie, memory, smart, freeze, storm, cells, wash, lobes
  own: Zombies want it | You think with it
lungs:
  is: body organ air pair essential torso natural everyone
  brings: breathe, oxygen, smoke, inhale, chest, cough, asthma, capacity, scream, ribs, exhale, pneumonia
  own: Smoking blackens them | They fill and empty all day
stomach:
  is: body organ torso essential natural everyone
  brings: belly, growl, digest, hungry, ache, acid, butterflies, tummy, full, upset, gut, empty
  own: It growls | Butterflies live there
liver:
  is: body organ essential torso brown natural
  brings: alcohol, detox, bile, transplant, filter, drinker, cirrhosis, regrow, cod, hepatitis, onions, pate
  own: Drinkers apologize to it | Served with onions
kidney:
  is: body organ pair essential curved natural
  brings: stone, donate, transplant, filter, urine, dialysis, sell, spare, pie, renal, pool, bean
  own: You can spare one | A bean is named for it
blood:
  is: body red liquid flows essential hospital gross natural everyone
  brings: vein, donate, type, vampire, pressure, cut, bleed, test, drop, cells, bank, plasma
  own: It comes in types | Thicker than water
bone:
  is: body hard white organ strong natural everyone
  brings: skeleton, break, dog, calcium, marrow, fracture, x-ray, funny, wish, rib, cast, joint
  own: You have over two hundred | Dogs bury it
muscle:
  is: body gym organ stretchy natural everyone
  brings: flex, bicep, abs, pull, sore, protein, cramp, bodybuilder, tone, memory, lift, tissue
  own: Shown off by flexing | You can pull one
skull:
  is: body bones hard white protects death pirates halloween natural everyone
  brings: head, crossbones, cranium, hamlet, brain, poison, sockets, jaw, tattoo, thick, sugar, emoji
  own: Hamlet talked to one | Printed on poison
sweat:
  is: wet smelly gym skin summer liquid everyone
  brings: perspire, armpit, drip, deodorant, hot, nervous, workout, stain, cold, beads, sauna, forehead
  own: It leaves patches on shirts | Your built-in cooling
tears:
  is: wet eyes liquid clear falls everyone
  brings: cry, weep, onion, tissue, sob, cheek, drop, duct, wipe, stream, joy, crocodile
  own: Onions bring them on | They can be of joy
freckles:
  is: skin face spotted tiny many brown cute
  brings: redhead, sun, nose, dots, ginger, cheeks, pale, sprinkle, pippi, fair, melanin, speckled
  own: The sun brings them out | Common on redheads
pimple:
  is: skin face teens annoying embarrassing small gross
  brings: zit, acne, pop, squeeze, spot, puberty, patch, pus, breakout, date, concealer, forehead
  own: Don't squeeze it | Shows up before picture day
wrinkle:
  is: skin face elderly many everyone unwanted
  brings: age, lines, botox, cream, crow's feet, forehead, iron, crease, laugh, prune, frown, time
  own: Creams promise to erase it | Laughing leaves them
scar:
  is: skin body small identity hospital unwanted
  brings: wound, mark, stitches, heal, potter, lion king, surgery, fade, tissue, battle, cut, permanent
  own: Every one has a story | A boy wizard has a famous one
tattoo:
  is: skin painful fashion adults symbol divisive pricey
  brings: ink, needle, permanent, sleeve, regret, parlor, design, sailor, laser, anchor, temporary, name
  own: Don't get your partner's name | Check the spelling first
sneeze:
  is: reflex loud sudden brief face everyone
  brings: achoo, bless you, pepper, tissue, allergy, nose, cold, dust, elbow, tickle, pollen, gesundheit
  own: Strangers bless you for it | Your eyes shut for it
cough:
  is: reflex loud ailment mouth winter annoying everyone
  brings: syrup, throat, drop, cover, hack, tickle, dry, phlegm, smoker, ahem, cold, fit
  own: There's a syrup for it | Always strikes in a quiet theater
hiccup:
  is: reflex annoying sudden funny brief embarrassing everyone
  brings: hic, scare, hold breath, water, diaphragm, cure, spasm, drunk, upside down, dragon, glitch, repeat
  own: Everyone has a cure for it | A fright might stop it
burp:
  is: reflex loud mouth embarrassing air funny gross everyone
  brings: belch, soda, gas, excuse me, baby, pardon, rude, fizzy, alphabet, pat, beer, meal
  own: Babies get patted for it | Fizzy drinks bring it on
fart:
  is: reflex smelly embarrassing air funny gross invisible everyone
  brings: gas, beans, toot, silent, deadly, blame, dog, whoopee, wind, elevator, pass, stink
  own: The dog gets the blame | Silent ones are worst
yawn:
  is: reflex sleep contagious mouth brief everyone
  brings: tired, bored, stretch, sleepy, cover, wide, lecture, jaw, drowsy, catch, rude, oxygen
  own: Reading about it makes you do it | Cover your mouth
snoring:
  is: reflex sleep loud night annoying bedroom funny
  brings: earplugs, partner, nose, apnea, elbow, zzz, strips, back, deny, grandpa, rumble, saw
  own: The guilty one never hears it | It earns an elbow in the ribs
goosebumps:
  is: reflex skin cold brief many everyone
  brings: chills, shiver, hair, arms, stine, bumps, music, creepy, tingle, prickle, stand up, thrill
  own: A great song can cause them | Named after a bird
headache:
  is: ailment painful annoying everyone invisible unwanted
  brings: migraine, aspirin, temples, throb, pounding, splitting, tension, ibuprofen, excuse, forehead, screen, dark room
  own: It can be splitting | A classic excuse
toothache:
  is: ailment painful mouth annoying invisible unwanted
  brings: dentist, cavity, throb, jaw, root canal, swollen, sweets, clove, nerve, filling, cheek, chew
  own: Cold drinks make it worse | Only one dreaded visit ends it
flu:
  is: ailment contagious winter tiring hospital everyone unwanted
  brings: virus, shot, fever, aches, bed, season, chills, influenza, soup, bird, man, tissues
  own: There's a yearly shot for it | A week in bed
fever:
  is: ailment hot hospital tiring everyone unwanted
  brings: temperature, thermometer, forehead, chills, sweat, burning, degrees, saturday night, hay, cabin, high, dream
  own: Checked with a hand on the forehead | You burn and shiver at once
allergy:
  is: ailment annoying spring hospital sudden unwanted
  brings: pollen, peanut, sneeze, hives, epipen, cats, reaction, itchy, hay fever, antihistamine, dust, swell
  own: Waiters ask about it | Your body overreacting
hangover:
  is: ailment morning adults painful weekend tiring embarrassing unwanted
  brings: alcohol, headache, regret, never again, greasy, vegas, nausea, water, party, cure, drunk, sunglasses
  own: Never again, you say | The price of a big night out
sunburn:
  is: ailment skin red summer painful beach unwanted
  brings: peel, aloe, lobster, sunscreen, tan, uv, blister, shoulders, lines, sting, shade, forgot
  own: You peel afterwards | Aloe helps
bruise:
  is: ailment skin purple painful everyone unwanted
  brings: bump, black and blue, knock, ice, shin, tender, mark, yellow, fade, banana, ego, shiner
  own: No idea how I got it | It goes through several colors
blister:
  is: ailment skin painful small annoying everyone unwanted
  brings: heel, shoes, pop, rub, hike, bubble, fluid, plaster, burn, friction, walk, pack
  own: New shoes give you one | Tempting to pop
insomnia:
  is: ailment night sleep tiring annoying stressful lengthy unwanted
  brings: awake, sheep, clock, melatonin, sleepless, 3am, thoughts, pills, restless, toss, turn, ceiling
  own: You keep counting the hours left | Sheep don't help
jet lag:
  is: ailment airport tiring vacation sleep annoying modern unwanted
  brings: time zone, flight, body clock, awake, adjust, groggy, nap, east, long-haul, melatonin, hours, travel
  own: Wide awake at four, abroad | Worse going east
virus:
  is: ailment contagious tiny invisible hospital lab dangerous unwanted
  brings: covid, germ, infection, pandemic, vaccine, mutate, mask, outbreak, quarantine, malware, immune, computer
  own: Too small for a normal microscope | Antibiotics don't touch it
bandage:
  is: heals hospital covers white pharmacy disposable protects
  brings: wrap, gauze, wound, mummy, plaster, band-aid, cut, first aid, dressing, roll, sprain, rip
  own: Mummies wear a lot of it | Keeps a wound clean
cast:
  is: heals hospital white bones protects wear
  brings: plaster, broken, arm, sign, itch, six weeks, sling, fracture, leg, saw, actors, set
  own: Friends sign it | It itches underneath
pill:
  is: heals tiny pharmacy hospital white round
  brings: tablet, swallow, capsule, medicine, dose, prescription, water, red, blue, painkiller, bottle, daily
  own: Can be hard to swallow | Taken with a glass of water
vitamin:
  is: healthy tiny pharmacy daily bottle varieties
  brings: supplement, gummy, tablet, deficiency, multi, sunshine, orange, b12, minerals, immune, c, d
  own: Named with letters | Sunshine gives you one
syringe:
  is: hospital sharp pointy scary tube disposable plastic heals
  brings: needle, injection, shot, jab, plunger, vaccine, blood, arm, prick, dose, nurse, flick
  own: Look away, small pinch | Flicked before use
vaccine:
  is: hospital protects lab painful healthy liquid
  brings: shot, jab, booster, immunity, dose, arm, covid, flu, needle, pfizer, antibodies, polio
  own: May need a booster | A sore arm for a day
thermometer:
  is: measures hospital numbers glass pharmacy handheld
  brings: temperature, fever, mercury, degrees, tongue, celsius, fahrenheit, armpit, digital, meat, rise, hot
  own: Goes under the tongue | Once full of mercury
stethoscope:
  is: hospital listen neck cold tool rubber
  brings: heartbeat, doctor, chest, breathe, lungs, earpieces, checkup, disc, deep breath, pulse, examine, hang
  own: Always cold on your chest | Deep breath in, please
wheelchair:
  is: wheels sit hospital folds metal vehicle
  brings: ramp, disabled, push, access, mobility, paralympics, electric, parking, spokes, brake, hawking, lift
  own: It needs a ramp | It has its own parking sign
crutches:
  is: hospital pair long metal heals legs
  brings: broken leg, armpit, hobble, injury, lean, limp, support, hop, cast, sprain, walk, stairs
  own: Hard on the armpits | Friends want a go on them
X-ray:
  is: hospital photos black-white lab airport looking
  brings: radiation, scan, skeleton, fracture, lead, vision, superman, film, dentist, security, chest, see through
  own: You wear a lead apron | It sees right through you
surgery:
  is: hospital heals blood scary lengthy pricey skill dangerous
  brings: operation, scalpel, anesthesia, stitches, theater, plastic, knife, recovery, gown, transplant, scrubs, table
  own: Count backwards from ten | No eating the night before
braces:
  is: mouth metal teens wear pricey painful shiny embarrassing
  brings: teeth, orthodontist, straighten, wire, retainer, brackets, rubber bands, smile, tighten, crooked, invisalign, popcorn
  own: No popcorn for two years | They get tightened
contact lenses:
  is: eyes looking tiny clear pair wear lost daily
  brings: solution, case, glasses, prescription, dry, soft, disposable, finger, colored, optician, blink, poke
  own: Don't sleep in them | You have to touch your eye
soap:
  is: cleaning bathroom slippery foamy fragrant daily refill
  brings: bar, wash, suds, lather, opera, dish, dove, drop, germs, liquid, rinse, scrub
  own: Shrinks to a sliver | It works up a lather
shampoo:
  is: hair bathroom foamy bottle fragrant cleaning liquid grooming
  brings: lather, rinse, repeat, conditioner, dandruff, scalp, eyes, shower, dry, hotel, wash, tears
  own: Lather, rinse, repeat | It stings your eyes
toothbrush:
  is: mouth bathroom bristles daily plastic cleaning grooming
  brings: teeth, paste, electric, dentist, two minutes, gums, cup, share, rinse, plaque, scrub, forget
  own: You'd never share it | Twice a day
comb:
  is: hair teeth grooming plastic pocket cheap bathroom
  brings: tangle, part, brush, barber, knots, lice, over, honey, fine, rooster, slick, style
  own: Bald men don't need it | Finds every knot
toothpaste:
  is: mouth bathroom white daily refill cleaning
  brings: mint, squeeze, colgate, fluoride, whitening, cap, spit, pea, stripes, orange juice, brush, cavity
  own: Ruins orange juice | You can't put it back in
floss:
  is: mouth strings bathroom cleaning long disposable pharmacy
  brings: teeth, dentist, gums, thread, between, mint, dance, waxed, lie, bleed, plaque, pick
  own: We all lie about using it | It gets between your teeth
razor:
  is: sharp cuts bathroom grooming hair handle skin
  brings: shave, blade, stubble, gillette, foam, nick, legs, beard, disposable, electric, occam, burn
  own: Now with five blades | It leaves little nicks
tweezers:
  is: metal small grooming tool pointy handheld pharmacy
  brings: pluck, eyebrow, splinter, pinch, tick, pull, grip, stray, precise, operation, tips, stamp
  own: Gets a splinter out | One hair at a time
perfume:
  is: fragrant bottle luxury gift liquid makeup pricey
  brings: scent, spray, chanel, cologne, wrist, spritz, fragrance, notes, duty free, french, dab, musk
  own: Its ads make no sense | Dabbed on the wrists
deodorant:
  is: fragrant grooming daily bathroom pharmacy refill morning skin
  brings: armpit, sweat, roll-on, spray, stick, odor, axe, antiperspirant, marks, gym, fresh, 48 hours
  own: Teen boys overdo it | Leaves white marks on black
sunscreen:
  is: skin summer protects beach pharmacy bottle vacation
  brings: spf, lotion, burn, uv, rub, reapply, factor, coconut, back, tan, greasy, block
  own: Someone has to do your back | It has a factor
lotion:
  is: skin bottle fragrant pharmacy grooming makeup
  brings: moisturizer, dry, rub, hands, cream, pump, body, nivea, absorb, elbows, hydrate, shea
  own: You rub it in | Winter hands need it
lipstick:
  is: makeup mouth red women tube pocket face fashion
  brings: kiss, shade, gloss, twist, smudge, matte, pout, mirror, stain, teeth, pig, collar
  own: Leaves a mark on the glass | You twist it up
mascara:
  is: makeup eyes black women bristles tube face pocket
  brings: lashes, wand, waterproof, run, clump, volume, cry, smudge, panda, curl, maybelline, coat
  own: It runs when you cry | Applied with your mouth open
nail polish:
  is: makeup hands smelly bottle women shiny liquid
  brings: manicure, remover, chip, coat, dry, gel, toes, varnish, brush, acetone, salon, glitter
  own: Don't touch anything for ten minutes | It chips
tissue:
  is: paper soft white disposable pocket packet lightweight
  brings: kleenex, nose, blow, sneeze, box, cry, cold, hanky, wipe, snot, crumple, wash
  own: Needed for sad films | A disaster in the laundry
diaper:
  is: baby smelly disposable wear gross pharmacy
  brings: nappy, change, pampers, poop, rash, wipes, potty, leak, cloth, absorbent, tabs, bag
  own: Whose turn is it to change it? | You sniff to check
pacifier:
  is: baby mouth rubber small lost plastic
  brings: dummy, binky, suck, soothe, crying, maggie, wean, clip, teat, spit out, nipple, calm
  own: A mute button for little ones | Maggie Simpson's favorite
haircut:
  is: hair grooming fashion activity changes everyone
  brings: trim, barber, scissors, bangs, fade, salon, bob, mullet, fringe, buzz, chair, grow back
  own: You say you love it either way | It'll grow back
massage:
  is: relaxing hands skin luxury activity gift
  brings: spa, back, oil, knots, rub, table, shoulders, deep tissue, thai, therapist, knead, chair
  own: Face down through a hole | It gets the knots out
head:
  is: body round hard bones essential everyone
  brings: skull, nod, shake, hat, ache, brain, bang, top, shoulders, tails, chief, count
  own: Don't lose it | You nod it
face:
  is: body identity everyone photos daily natural
  brings: eyes, nose, expression, wash, mask, smile, poker, book, recognize, features, cheeks, palm
  own: It unlocks your phone | You can save it or lose it
forehead:
  is: body face flat bones everyone natural
  brings: brow, wrinkles, fever, bangs, kiss, slap, frown, sweat, temple, hairline, scar, botox
  own: Felt to check for fever | Bangs hide it
throat:
  is: body neck tube everyone organ essential
  brings: sore, swallow, clear, lozenge, frog, tonsils, voice, cough, lump, gargle, choke, strep
  own: You might have a frog in it | Cleared before a speech
back:
  is: body torso bones everyone painful natural
  brings: spine, ache, scratch, pain, massage, posture, pat, behind, stab, lower, slouch, piggy
  own: You can't scratch the middle | It goes out after thirty
spine:
  is: body bones long organ essential curved natural
  brings: backbone, vertebrae, posture, chiropractor, disc, cord, chill, book, tingle, column, crack, nerve
  own: Shivers run down it | It keeps you upright
chest:
  is: body torso bones everyone gym natural
  brings: ribs, heart, pecs, hair, breath, treasure, bench, thump, drawers, lungs, puff, breast
  own: Get it off yours | It rises when you breathe
hip:
  is: body bones pair everyone legs natural
  brings: joint, replacement, shake, hula, shakira, waist, pelvis, sway, hop, bump, cool, hands
  own: Shakira's don't lie | Grandma got a new one
butt:
  is: body soft round everyone funny natural
  brings: bottom, sit, cheeks, rear, bum, squat, kick, behind, glutes, twerk, seat, moon
  own: You're sitting on it | Goes numb on long flights
heel:
  is: body legs floor pair everyone natural
  brings: achilles, foot, blister, shoe, cracked, high, back, click, dog, dig, sole, bread
  own: A Greek hero's weak spot | New shoes rub it
armpit:
  is: body torso smelly pair everyone natural
  brings: deodorant, sweat, shave, tickle, underarm, odor, stain, sniff, fart, thermometer, hollow, crutch
  own: Sniffed in secret | Kids make noises with it
fist:
  is: body hands round hard combat hit
  brings: punch, clench, bump, knuckles, shake, pump, fight, raise, tight, rock, iron, angry
  own: Bumped as a greeting | Shaken in anger
fingerprint:
  is: body hands identity crime small everyone natural
  brings: unique, dust, scan, whorl, ink, smudge, unlock, evidence, detective, thumb, glove, ridges
  own: Even twins differ | Detectives dust for it
vein:
  is: body blood blue tube organ natural
  brings: artery, needle, pulse, nurse, varicose, pop, wrist, vessel, circulation, leaf, forehead, gold
  own: Nurses hunt for a good one | One pops out when you're angry
dimple:
  is: body face cute small skin pair
  brings: smile, cheek, chin, dent, golf ball, grin, inherit, poke, charming, crease, baby, hollow
  own: Only shows when you smile | A little dent that people find cute
voice:
  is: body listen talking identity everyone invisible essential
  brings: speak, vocal, lose, deep, hoarse, recording, accent, throat, tone, raise, mail, crack
  own: You hate yours on recordings | You can lose it by shouting
ponytail:
  is: hair long women casual grooming fashion
  brings: tie, elastic, high, scrunchie, swish, ariana, horse, pull, back, hairstyle, bun, band
  own: Named for an animal's rear | It swishes when you jog
braid:
  is: hair long spiral women grooming fashion
  brings: plait, french, three, strands, pigtails, weave, elsa, cornrows, fishtail, bread, rope, twist
  own: Takes three strands | There's a French kind
baldness:
  is: hair men shiny smooth elderly embarrassing
  brings: head, receding, wig, comb-over, shave, toupee, patch, transplant, dome, genes, rock, hairline
  own: Saves on shampoo | A comb-over fools no one
dandruff:
  is: hair white tiny embarrassing annoying skin unwanted
  brings: flakes, scalp, shoulders, itchy, shampoo, snow, black shirt, scratch, brush, head, shake, collar
  own: Avoid black shirts | Your own little snowfall
snot:
  is: gross green sticky wet everyone natural
  brings: booger, nose, mucus, tissue, runny, sniff, blow, pick, cold, sleeve, bubble, slime
  own: Toddlers wipe it on sleeves | Endless when you have a cold
saliva:
  is: mouth wet liquid gross everyone natural body
  brings: spit, drool, swallow, dribble, lick, watering, dna, pavlov, glands, pillow, slobber, digest
  own: Ends up on your pillow | Lemons get it going
itch:
  is: skin annoying everyone sudden unwanted ailment
  brings: scratch, bite, rash, mosquito, wool, tickle, cream, back, reach, seven year, flea, irritate
  own: Always where you can't reach | Scratching makes it worse
rash:
  is: skin red ailment annoying spotted unwanted
  brings: itchy, hives, cream, allergy, diaper, bumps, ivy, eczema, heat, scratch, ointment, spread
  own: Don't look it up online | A cream may calm it
cramp:
  is: painful sudden ailment brief unwanted annoying everyone
  brings: muscle, calf, period, stitch, stretch, spasm, swim, charley horse, banana, night, seize, style
  own: Wakes you by the calf | Stretching eases it
splinter:
  is: tiny sharp painful skin annoying unwanted
  brings: tweezers, finger, sliver, deck, needle, stuck, pull, rat, turtles, plank, barefoot, shard
  own: Tweezers to the rescue | You get it from rough timber
cavity:
  is: mouth painful unwanted small ailment annoying
  brings: tooth, dentist, filling, sugar, decay, drill, hole, candy, brush, ache, enamel, x-ray
  own: It needs filling | Too much sugar causes it
chickenpox:
  is: ailment contagious spotted red skin unwanted annoying hospital
  brings: itchy, spots, calamine, scratch, childhood, shingles, scars, blisters, oatmeal, once, vaccine, mittens
  own: Most get it only once | Named for a bird, unfairly
stitches:
  is: hospital heals skin painful fastens emergency
  brings: wound, sew, cut, needle, scar, thread, removed, snitches, laugh, dissolve, suture, gash
  own: Snitches get them | People boast how many
dentures:
  is: mouth elderly wear white pricey embarrassing
  brings: false, teeth, glass, grandpa, glue, adhesive, gums, soak, fall out, clack, plate, chatter
  own: They sleep in a glass | A removable smile
hearing aid:
  is: listen elderly battery tiny wear gadget pricey hospital
  brings: ear, deaf, whistle, volume, amplify, grandpa, audiologist, turn off, feedback, device, discreet, loss
  own: Grandpa turns it off on purpose | Sometimes whistles
inhaler:
  is: air heals mouth pocket plastic emergency pharmacy
  brings: asthma, puff, breathe, wheeze, lungs, shake, attack, spray, pump, dose, nerd, ventolin
  own: Shake, then puff | Two puffs and you're fine
cough syrup:
  is: liquid heals bottle pharmacy spoon winter
  brings: medicine, dose, drowsy, throat, cold, nyquil, cap, gross, measure, grape, tickle, cherry
  own: Claims to taste of cherry | Comes with a tiny cup
first aid kit:
  is: emergency container heals carry pharmacy camp opens
  brings: bandages, cross, gauze, antiseptic, box, plasters, scissors, injury, car, supplies, wipes, safety
  own: Has a cross on the lid | Everything in it has expired
mouthwash:
  is: mouth liquid bathroom bottle cleaning grooming pharmacy refill
  brings: gargle, rinse, listerine, mint, spit, swish, burn, breath, cap, germs, blue, thirty seconds
  own: Thirty seconds of burning | Swish and spit
lip balm:
  is: mouth pocket lost tube winter pharmacy small
  brings: chapstick, chapped, dry, beeswax, vaseline, apply, moisturize, twist, flavor, gloss, cracked, cherry
  own: Nobody ever finishes one | For when they're chapped
hairbrush:
  is: hair bristles handle grooming bathroom daily handheld
  brings: tangles, knots, strokes, paddle, microphone, detangle, mirror, strands, round, comb, static, sing
  own: Doubles as a microphone | A hundred strokes a night
nail clippers:
  is: metal small cuts grooming bathroom hands sharp lost
  brings: trim, toenail, snip, clip, file, lever, fingernail, fly, manicure, hangnail, click, cuticle
  own: Bits go flying | Not for use on the bus
cotton swab:
  is: white small stick bathroom disposable cleaning soft pharmacy
  brings: q-tip, ear, wax, bud, test, makeup, dna, tip, nose, dab, double, canal
  own: Used just how the box forbids | Fluffy at both ends
earplugs:
  is: pair tiny soft sleep protects pharmacy cheap
  brings: foam, noise, snoring, concert, block, squish, orange, muffle, flight, swim, roll, silence
  own: They save marriages | Roll them up first
cigarette:
  is: fire smelly addictive adults tube dangerous mouth packet
  brings: smoke, tobacco, nicotine, lighter, ash, butt, quit, puff, filter, break, lungs, marlboro
  own: Earns some people extra breaks | Its box carries a warning
conditioner:
  is: bottle fragrant grooming
  brings: hair, silky, tangles, rinse, soft
hand sanitizer:
  is: cleaning hands bottle
  brings: alcohol, germs, gel, pandemic, rub
