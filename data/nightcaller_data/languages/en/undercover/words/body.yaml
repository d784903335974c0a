eye:
  is: body face pair round looking small natural everyone
  brings: blink, pupil, iris, wink, see, lash, lid, tear, blue, contact, patch, retina
  says: body=It's part of you | face=It's on your face | pair=You have two | round=It's pretty round | looking=It helps you see | small=It's not very big | natural=You're born with it | everyone=We've all got one
  own: A window to the soul | It blinks | A needle has one too | Pirates cover one up
ear:
  is: body pair small curved natural everyone
  brings: hear, lobe, wax, pierce, van gogh, whisper, corn, canal, deaf, ring, wiggle, drum
  says: body=It's part of you | pair=You have two | small=It's not very big | curved=It's full of curves | natural=You're born with it | everyone=We've all got one
  own: A painter lost one | It has a drum in it | It pops on a plane | Corn comes in one
nose:
  is: body face air essential natural everyone
  brings: smell, nostril, sneeze, runny, sniff, pinocchio, blow, pick, snot, rudolph, job, bridge
  says: body=It's part of you | face=It's on your face | air=Air goes through it | essential=You'd really miss it | natural=You're born with it | everyone=We've all got one
  own: It runs in winter | A puppet's grew | Rudolph's is famous | Don't pick it in public
mouth:
  is: body face opens talking essential natural everyone
  brings: lips, eat, speak, kiss, chew, shut, tongue, smile, wash, river, big, breath
  says: body=It's part of you | face=It's on your face | opens=It opens and closes | talking=You need it to speak | essential=You'd really miss it | natural=You're born with it | everyone=We've all got one
  own: Keep it shut while chewing | Dentists ask you to open it | A river has one too | It waters when dinner smells good
tongue:
  is: body mouth pink wet talking natural everyone
  brings: taste, lick, stick out, bite, roll, tied, mother, tip, burn, saliva, buds, twister
  says: body=It's part of you | mouth=It's in your mouth | pink=It's usually pink | wet=It's always damp | talking=You need it to speak | natural=You're born with it | everyone=We've all got one
  own: Stuck out to be rude | Words get stuck on its tip | Has the cat got yours? | Shoes have one too
lips:
  is: body mouth face pair pink soft natural everyone
  brings: kiss, chapped, balm, pout, gloss, sealed, read, whistle, smile, filler, pucker, sync
  says: body=Part of your body | mouth=Right by your mouth | face=They're on your face | pair=You have two | pink=Usually a bit pink | soft=Soft to the touch | natural=You're born with them | everyone=We've all got them
  own: They get chapped | Mine are sealed | Some people can read them | You pucker them
tooth:
  is: body mouth white hard small many natural everyone
  brings: dentist, fairy, cavity, wisdom, brush, molar, bite, enamel, filling, ache, sweet, chew
  says: body=It's part of you | mouth=It's in your mouth | white=It's more or less white | hard=It's really hard | small=It's not very big | many=You have quite a few | natural=It grows in by itself | everyone=We've all had one
  own: A fairy pays for it | You get two sets | You might have a sweet one | It wobbles when you're six
hair:
  is: body grows soft fashion natural everyone
  brings: cut, blonde, curly, brush, bald, style, ponytail, dye, shampoo, gray, strand, salon
  says: body=It's part of you | grows=It keeps growing | soft=Soft to the touch | fashion=Styles come and go | natural=It comes in by itself | everyone=We've all got some
  own: It can have a bad day | Clogs the drain | Rapunzel let hers down | Humidity makes it frizz
beard:
  is: body face hair men grows rough grooming natural
  brings: shave, stubble, santa, goatee, trim, hipster, bushy, wizard, chin, oil, lumberjack, stroke
  says: body=It's on your body | face=It's on your face | hair=It's made of hair | men=Mostly men have it | grows=It keeps growing | rough=It can feel scratchy | grooming=It needs a trim sometimes | natural=It comes in by itself
  own: Stroked while thinking | Crumbs get caught in it | Every wizard needs one | Santa's is white
mustache:
  is: body face hair men grows grooming fashion natural
  brings: handlebar, lip, movember, twirl, mario, wax, milk, shave, dali, tickle, upper, pencil
  says: body=It's on your body | face=It's on your face | hair=It's made of hair | men=Mostly men have it | grows=It keeps growing | grooming=It needs a trim sometimes | fashion=It goes in and out of style | natural=It comes in by itself
  own: Grown in November | Villains twirl it | Milk can give you one | There's a handlebar kind
eyebrow:
  is: body face hair pair curved natural everyone
  brings: raise, pluck, arch, frown, bushy, pencil, surprise, wax, forehead, furrow, uni, thread
  says: body=It's part of you | face=It's on your face | hair=It's made of hair | pair=You have two | curved=It has a slight curve | natural=It comes in by itself | everyone=We've all got one
  own: Raised in doubt | People pluck it into shape | Frida Kahlo's met in the middle | Some people draw it on
eyelash:
  is: body hair tiny many face natural everyone lightweight
  brings: mascara, false, flutter, curl, wish, bat, extensions, lid, blink, long, glue, poke
  says: body=It's part of you | hair=It's a kind of hair | tiny=It's really tiny | many=You have loads of them | face=It's on your face | natural=It comes in by itself | everyone=We've all got them | lightweight=Weighs next to nothing
  own: Make a wish on a fallen one | Some glue on extra | Flirts flutter them | There's a scary-looking curler for it
cheek:
  is: body face pair soft pink everyone
  brings: blush, dimple, pinch, kiss, rosy, chubby, peck, turn, slap, bone, tongue, butt
  says: body=It's part of you | face=It's on your face | pair=You have two | soft=Soft to the touch | pink=It can go pink | everyone=We've all got one
  own: Aunts pinch it | Turn the other one | Hamsters stuff theirs | The French kiss it hello
chin:
  is: body face bones small everyone natural
  brings: jaw, cleft, beard, stubble, dimple, stroke, point, uppercut, double, up, strap, rest
  says: body=It's part of you | face=It's on your face | bones=You can feel the bone | small=It's not very big | everyone=We've all got one | natural=You're born with it
  own: Keep it up | Some have a double | A goatee grows there | A helmet strap goes under it
neck:
  is: body torso bones long everyone natural
  brings: throat, giraffe, stiff, collar, vampire, nape, crane, adam's apple, hickey, pain, bottle, turtle
  says: body=It's part of you | torso=It's above the waist | bones=There are bones in it | long=Some people's are long | everyone=We've all got one | natural=You're born with it
  own: Stiff if you sleep wrong | A vampire's target | Giraffes are famous for it | Bottles and guitars have one
shoulder:
  is: body torso pair bones everyone natural
  brings: shrug, blade, dislocate, chip, strap, broad, parrot, massage, cry on, cold, pad, tap
  says: body=It's part of you | torso=It's above the waist | pair=You have two | bones=You can feel the bone | everyone=We've all got one | natural=You're born with it
  own: Something to cry on | You shrug with it | You can give someone a cold one | A pirate's parrot sits there
hand:
  is: body pair bones essential everyone natural
  brings: fingers, palm, wave, shake, clap, fist, left, right, hold, glove, wrist, high five
  says: body=It's part of you | pair=You have two | bones=There are lots of bones in it | essential=You'd really miss it | everyone=We've all got one | natural=You're born with it
  own: Raise it to ask | Fortune tellers read it | Clocks have them too | You can lend one
foot:
  is: body pair bones legs floor everyone
  brings: toes, heel, sole, shoe, kick, arch, walk, ticklish, print, inches, ankle, bare
  says: body=It's part of you | pair=You have two | bones=There are lots of bones in it | legs=It's below the waist | floor=It's down near the ground | everyone=We've all got one
  own: It can fall asleep | It goes in a shoe | It's also twelve inches | Put your best one forward
finger:
  is: body hands long many small everyone
  brings: point, index, ring, middle, pinky, print, snap, knuckle, cross, ten, nail, tip
  says: body=It's part of you | hands=It's on your hand | long=Longer than it is wide | many=You have quite a few | small=It's not very big | everyone=We've all got them
  own: Crossed for luck | One of them is rude | A ring goes on it | It's rude to point it
toe:
  is: body legs small many floor everyone
  brings: stub, pinky, nail, wiggle, piggy, sock, ten, ballet, foot, dip, big, tip
  says: body=It's part of you | legs=It's below the waist | small=It's not very big | many=You have quite a few | floor=It's down near the ground | everyone=We've all got them
  own: It finds furniture in the dark | Easy to stub | This little piggy is one | You dip it in to test the water
thumb:
  is: body hands pair small bones everyone
  brings: suck, hitchhike, opposable, rule, text, twiddle, sore, print, up, down, green, war
  says: body=It's part of you | hands=It's on your hand | pair=You have two | small=It's not very big | bones=There are bones in it | everyone=We've all got one
  own: Babies suck it | Hitchhikers stick it out | Good gardeners have a green one | It does all your scrolling
fingernail:
  is: body hands grows hard small many natural everyone
  brings: bite, clip, polish, manicure, scratch, file, cuticle, chalkboard, break, acrylic, keratin, paint
  says: body=It's part of you | hands=It's on your hand | grows=It keeps growing | hard=It's pretty hard | small=It's not very big | many=You have quite a few | natural=You're born with it | everyone=We've all got them
  own: Nervous people bite it | Awful on a chalkboard | Handy for scratch cards | Dirt gets stuck under it
arm:
  is: body torso pair long bones everyone
  brings: bicep, elbow, wrestle, hug, sleeve, pit, reach, fold, wave, limb, flex, cast
  says: body=It's part of you | torso=It's above the waist | pair=You have two | long=Longer than it is wide | bones=There are bones in it | everyone=We've all got one
  own: It goes in a sleeve | Folded when cross | You can wrestle with just one | A T. rex had tiny ones
leg:
  is: body pair long bones strong everyone
  brings: thigh, calf, walk, kick, break, shin, shave, pants, run, limb, cross, day
  says: body=It's part of you | pair=You have two | long=Longer than it is wide | bones=There are bones in it | strong=It can be really strong | everyone=We've all got one
  own: Actors are told to break one | Don't skip its day at the gym | Tables have them too | Jokers pull yours
knee:
  is: body legs pair bones everyone natural
  brings: bend, kneel, scrape, joint, propose, jerk, pad, surgery, reflex, weak, lap, cap
  says: body=It's part of you | legs=It's below the waist | pair=You have two | bones=You can feel the bone | everyone=We've all got one | natural=You're born with it
  own: Go down on one to propose | Kids scrape it | Doctors tap it with a hammer | It has its own cap
elbow:
  is: body pair bones pointy torso everyone
  brings: funny bone, nudge, joint, bend, table, macaroni, lick, patch, room, bump, tennis, grease
  says: body=It's part of you | pair=You have two | bones=You can feel the bone | pointy=It can be pretty pointy | torso=It's above the waist | everyone=We've all got one
  own: You can't lick your own | Keep it off the table | Banging it isn't funny at all | Scrubbing takes its grease
ankle:
  is: body legs pair bones floor everyone
  brings: sprain, twist, sock, joint, bracelet, roll, swollen, achilles, boot, monitor, brace, foot
  says: body=It's part of you | legs=It's below the waist | pair=You have two | bones=You can feel the bone | floor=It's down near the ground | everyone=We've all got one
  own: Easily twisted | Once scandalous to show | Short socks stop there | House arrest puts a tag on it
wrist:
  is: body hands pair bones everyone natural
  brings: watch, pulse, bracelet, flick, joint, sprain, slap, carpal, cuff, band, twist, perfume
  says: body=It's part of you | hands=Right by your hand | pair=You have two | bones=You can feel the bone | everyone=We've all got one | natural=You're born with it
  own: Where you check a pulse | Let off with a slap on it | Your watch goes there | A good throw takes a flick of it
belly button:
  is: body torso small everyone natural private
  brings: navel, innie, outie, lint, umbilical, pierce, stomach, cord, fluff, gaze, poke, tummy
  says: body=It's part of you | torso=It's around your middle | small=It's not very big | everyone=We've all got one | natural=You've had it since you were a baby | private=Usually kept covered
  own: Left over from before you were born | It collects fluff | Innie or outie? | A crop top shows it off
skin:
  is: body protects soft stretchy essential natural everyone
  brings: tan, pores, rash, dry, lotion, goosebumps, thick, layer, peel, tone, care, wrinkle
  says: body=It's part of you | protects=It keeps you protected | soft=Soft to the touch | stretchy=It has some give | essential=You can't live without it | natural=You're born with it | everyone=We've all got it
  own: Your largest organ | Critics need a thick one | Snakes shed theirs | It goes wrinkly in the bath
heart:
  is: body organ blood red essential romantic symbol natural everyone
  brings: beat, pump, love, broken, pulse, attack, valentine, chest, cardio, valve, emoji, gold
  says: body=It's part of you | organ=It's inside you | blood=Blood flows through it | red=I'd color it red | essential=You can't live without it | romantic=Love songs mention it | symbol=It stands for something bigger | natural=You're born with it | everyone=We've all got one
  own: It can be broken without a scratch | It never takes a break | The Tin Man wanted one | Some wear it on their sleeve
brain:
  is: body organ gray essential natural everyone
  brings: think, mind, neurons, skull, zombie, memory, smart, freeze, storm, cells, wash, lobes
  says: body=It's part of you | organ=It's inside you | gray=It's sort of gray | essential=You can't live without it | natural=You're born with it | everyone=We've all got one
  own: Zombies want it | You think with it | Ice cream can freeze it | It looks like a walnut
lungs:
  is: body organ air pair essential torso natural everyone
  brings: breathe, oxygen, smoke, inhale, chest, cough, asthma, capacity, scream, ribs, exhale, pneumonia
  says: body=Part of your body | organ=They're inside you | air=Air goes through them | pair=You have two | essential=You can't live without them | torso=They're above the waist | natural=You're born with them | everyone=We've all got them
  own: Smoking blackens them | They fill and empty all day | You shout at the top of them | Fish manage with gills instead
stomach:
  is: body organ torso essential natural everyone
  brings: belly, growl, digest, hungry, ache, acid, butterflies, tummy, full, upset, gut, empty
  says: body=It's part of you | organ=It's inside you | torso=It's around your middle | essential=You'd really miss it | natural=You're born with it | everyone=We've all got one
  own: It growls | Butterflies live there | Cows are said to have four | It's full of acid
liver:
  is: body organ essential torso brown natural
  brings: alcohol, detox, bile, transplant, filter, drinker, cirrhosis, regrow, cod, hepatitis, onions, pate
  says: body=It's part of you | organ=It's inside you | essential=You can't live without it | torso=It's above the waist | brown=It's a reddish brown | natural=You're born with it
  own: Drinkers apologize to it | Served with onions | It can grow back | Pâté is made from it
kidney:
  is: body organ pair essential curved natural
  brings: stone, donate, transplant, filter, urine, dialysis, sell, spare, pie, renal, pool, bean
  says: body=It's part of you | organ=It's inside you | pair=You have two | essential=You can't live without one | curved=It has a curved shape | natural=You're born with it
  own: You can spare one | A bean is named for it | It can get stones | The British put it in a pie
blood:
  is: body red liquid flows essential hospital gross natural everyone
  brings: vein, donate, type, vampire, pressure, cut, bleed, test, drop, cells, bank, plasma
  says: body=It's in your body | red=I'd color it red | liquid=It's a liquid | flows=It keeps on flowing | essential=You can't live without it | hospital=Nurses see a lot of it | gross=It makes some people queasy | natural=Your body makes it | everyone=We've all got it
  own: It comes in types | Thicker than water | Donate it and get a cookie | Mosquitoes are after it
bone:
  is: body hard white organ strong natural everyone
  brings: skeleton, break, dog, calcium, marrow, fracture, x-ray, funny, wish, rib, cast, joint
  says: body=It's part of you | hard=It's really hard | white=It's more or less white | organ=It's inside you | strong=It's surprisingly strong | natural=You're born with it | everyone=We've all got them
  own: You have over two hundred | Dogs bury it | Milk is supposed to help it | I have one to pick with you
muscle:
  is: body gym organ stretchy natural everyone
  brings: flex, bicep, abs, pull, sore, protein, cramp, bodybuilder, tone, memory, lift, tissue
  says: body=It's part of you | gym=Gym people care about it | organ=It's inside you | stretchy=It has some give | natural=You're born with it | everyone=We've all got some
  own: Shown off by flexing | You can pull one | Popeye's pops up after spinach | It has its own kind of memory
skull:
  is: body bones hard white protects death pirates halloween natural everyone
  brings: head, crossbones, cranium, hamlet, brain, poison, sockets, jaw, tattoo, thick, sugar, emoji
  says: body=It's part of you | bones=It's made of bone | hard=It's really hard | white=It's more or less white | protects=It protects something important | death=A bit morbid to look at | pirates=Pirates are fond of it | halloween=You see it at Halloween | natural=You're born with it | everyone=We've all got one
  own: Hamlet talked to one | Printed on poison | Mexico makes sugar ones | It always seems to be grinning
sweat:
  is: wet smelly gym skin summer liquid everyone
  brings: perspire, armpit, drip, deodorant, hot, nervous, workout, stain, cold, beads, sauna, forehead
  says: wet=It leaves you damp | smelly=It can smell bad | gym=You see it at the gym | skin=It shows up on your skin | summer=Worse in warm weather | liquid=It's a liquid | everyone=It happens to us all
  own: It leaves patches on shirts | Your built-in cooling | It forms in beads | You can break into a cold one
tears:
  is: wet eyes liquid clear falls everyone
  brings: cry, weep, onion, tissue, sob, cheek, drop, duct, wipe, stream, joy, crocodile
  says: wet=They leave you damp | eyes=They start in your eyes | liquid=Mostly just water | clear=You can see through them | falls=They run downwards | everyone=We've all had them
  own: Onions bring them on | They can be of joy | Crocodiles have fake ones | They taste salty
freckles:
  is: skin face spotted tiny many brown cute
  brings: redhead, sun, nose, dots, ginger, cheeks, pale, sprinkle, pippi, fair, melanin, speckled
  says: skin=They show up on your skin | face=Often on your face | spotted=They look like dots | tiny=They're really tiny | many=You rarely see just one | brown=Usually light brown | cute=I think they're adorable
  own: The sun brings them out | Common on redheads | Pippi Longstocking has plenty | Some people draw on fake ones
pimple:
  is: skin face teens annoying embarrassing small gross
  brings: zit, acne, pop, squeeze, spot, puberty, patch, pus, breakout, date, concealer, forehead
  says: skin=It shows up on your skin | face=Often on your face | teens=Teenagers know it well | annoying=So annoying when you get one | embarrassing=You hope nobody notices | small=It's not very big | gross=It's a bit disgusting
  own: Don't squeeze it | Shows up before picture day | Concealer might hide it | Some dab toothpaste on it
wrinkle:
  is: skin face elderly many everyone unwanted
  brings: age, lines, botox, cream, crow's feet, forehead, iron, crease, laugh, prune, frown, time
  says: skin=It shows up on your skin | face=Often on your face | elderly=Older people have more | many=You rarely see just one | everyone=We all get them | unwanted=Nobody really wants one
  own: Creams promise to erase it | Laughing leaves them | An iron gets it out of a shirt | Botox is its enemy
scar:
  is: skin body small identity hospital unwanted
  brings: wound, mark, stitches, heal, potter, lion king, surgery, fade, tissue, battle, cut, permanent
  says: skin=It shows up on your skin | body=It can be anywhere on you | small=Mine's pretty small | identity=It could help identify you | hospital=You might leave hospital with one | unwanted=Nobody really wants one
  own: Every one has a story | A boy wizard has a famous one | Simba's uncle is named for one | It fades but never quite goes
tattoo:
  is: skin painful fashion adults symbol divisive pricey
  brings: ink, needle, permanent, sleeve, regret, parlor, design, sailor, laser, anchor, temporary, name
  says: skin=It goes on your skin | painful=Getting one hurts | fashion=It's a style choice | adults=You have to be old enough | symbol=It often has a meaning | divisive=Not to everyone's taste | pricey=A good one isn't cheap
  own: Don't get your partner's name | Check the spelling first | Sailors went for anchors | Enough of them make a sleeve
sneeze:
  is: reflex loud sudden brief face everyone
  brings: achoo, bless you, pepper, tissue, allergy, nose, cold, dust, elbow, tickle, pollen, gesundheit
  says: reflex=You can't help it | loud=Some people's are so loud | sudden=It comes out of nowhere | brief=Over in a second | face=Your face scrunches up | everyone=We all do it
  own: Strangers bless you for it | Your eyes shut for it | Pepper sets it off | So frustrating when it gets stuck
cough:
  is: reflex loud ailment mouth winter annoying everyone
  brings: syrup, throat, drop, cover, hack, tickle, dry, phlegm, smoker, ahem, cold, fit
  says: reflex=You can't help it | loud=The whole room hears it | ailment=A sign you're unwell | mouth=It comes out of your mouth | winter=More common in winter | annoying=It gets on everyone's nerves | everyone=We've all had one
  own: There's a syrup for it | Always strikes in a quiet theater | It can be dry or chesty | A fake one gets attention
hiccup:
  is: reflex annoying sudden funny brief embarrassing everyone
  brings: hic, scare, hold breath, water, diaphragm, cure, spasm, drunk, upside down, dragon, glitch, repeat
  says: reflex=You can't help it | annoying=It gets annoying fast | sudden=It comes out of nowhere | funny=It makes people giggle | brief=Over in a second | embarrassing=Awkward in a quiet room | everyone=It happens to us all
  own: Everyone has a cure for it | A fright might stop it | Try holding your breath | Cartoon drunks always have it
burp:
  is: reflex loud mouth embarrassing air funny gross everyone
  brings: belch, soda, gas, excuse me, baby, pardon, rude, fizzy, alphabet, pat, beer, meal
  says: reflex=Hard to hold back | loud=Some people's are so loud | mouth=It comes out of your mouth | embarrassing=Awkward in a quiet room | air=It's mostly just air | funny=It makes people giggle | gross=It's a bit disgusting | everyone=We all do it
  own: Babies get patted for it | Fizzy drinks bring it on | Some can do the alphabet in one | You taste lunch again
fart:
  is: reflex smelly embarrassing air funny gross invisible everyone
  brings: gas, beans, toot, silent, deadly, blame, dog, whoopee, wind, elevator, pass, stink
  says: reflex=Hard to hold back | smelly=It can smell bad | embarrassing=Awkward in a quiet room | air=It's mostly just air | funny=It makes people giggle | gross=It's a bit disgusting | invisible=You can't see it | everyone=We all do it
  own: The dog gets the blame | Silent ones are worst | Beans are famous for it | A crime in an elevator
yawn:
  is: reflex sleep contagious mouth brief everyone
  brings: tired, bored, stretch, sleepy, cover, wide, lecture, jaw, drowsy, catch, rude, oxygen
  says: reflex=Hard to hold back | sleep=It happens around bedtime | contagious=One person sets everyone off | mouth=You use your mouth | brief=Over in a few seconds | everyone=We all do it
  own: Reading about it makes you do it | Cover your mouth | Rude during someone's story | Hippos have an impressive one
snoring:
  is: reflex sleep loud night annoying bedroom funny
  brings: earplugs, partner, nose, apnea, elbow, zzz, strips, back, deny, grandpa, rumble, saw
  says: reflex=You can't help it | sleep=It happens while you're in bed | loud=You can hear it through walls | night=Mostly happens after dark | annoying=It gets on everyone's nerves | bedroom=You hear it in the bedroom | funny=It can sound hilarious
  own: The guilty one never hears it | It earns an elbow in the ribs | Also called sawing logs | Rolling over might stop it
goosebumps:
  is: reflex skin cold brief many everyone
  brings: chills, shiver, hair, arms, stine, bumps, music, creepy, tingle, prickle, stand up, thrill
  says: reflex=You can't help it | skin=They show up on your skin | cold=A chill brings them on | brief=They don't last long | many=You never get just one | everyone=We all get them
  own: A great song can cause them | Named after a bird | Your hairs stand on end | Also a spooky kids' book series
headache:
  is: ailment painful annoying everyone invisible unwanted
  brings: migraine, aspirin, temples, throb, pounding, splitting, tension, ibuprofen, excuse, forehead, screen, dark room
  says: ailment=You feel rough with it | painful=It can really hurt | annoying=It can ruin your day | everyone=We've all had one | invisible=Nobody else can see it | unwanted=Nobody wants one
  own: It can be splitting | A classic excuse | You rub your temples | Skipping coffee can cause it
toothache:
  is: ailment painful mouth annoying invisible unwanted
  brings: dentist, cavity, throb, jaw, root canal, swollen, sweets, clove, nerve, filling, cheek, chew
  says: ailment=You feel rough with it | painful=It can really hurt | mouth=You feel it in your mouth | annoying=It can ruin your day | invisible=Nobody else can see it | unwanted=Nobody wants one
  own: Cold drinks make it worse | Only one dreaded visit ends it | You chew on the other side | Clove oil is an old remedy
flu:
  is: ailment contagious winter tiring hospital everyone unwanted
  brings: virus, shot, fever, aches, bed, season, chills, influenza, soup, bird, man, tissues
  says: ailment=You feel rough with it | contagious=You can catch it from someone | winter=More common in winter | tiring=It wipes you out | hospital=You might see a doctor for it | everyone=Most of us have had it | unwanted=Nobody wants it
  own: There's a yearly shot for it | A week in bed | There's a bird kind | Men supposedly get it worse
fever:
  is: ailment hot hospital tiring everyone unwanted
  brings: temperature, thermometer, forehead, chills, sweat, burning, degrees, saturday night, hay, cabin, high, dream
  says: ailment=You feel rough with it | hot=It makes you feel hot | hospital=You might see a doctor for it | tiring=It wipes you out | everyone=We've all had one | unwanted=Nobody wants one
  own: Checked with a hand on the forehead | You burn and shiver at once | There's a Saturday night kind | You feel better when it breaks
allergy:
  is: ailment annoying spring hospital sudden unwanted
  brings: pollen, peanut, sneeze, hives, epipen, cats, reaction, itchy, hay fever, antihistamine, dust, swell
  says: ailment=You feel rough with it | annoying=It can ruin your day | spring=Often worse in spring | hospital=You might see a doctor for it | sudden=It can flare up fast | unwanted=Nobody wants one
  own: Waiters ask about it | Your body overreacting | Peanuts are a common culprit | It's why some can't have cats
hangover:
  is: ailment morning adults painful weekend tiring embarrassing unwanted
  brings: alcohol, headache, regret, never again, greasy, vegas, nausea, water, party, cure, drunk, sunglasses
  says: ailment=You feel rough with it | morning=You wake up with it | adults=Only grown-ups get it | painful=It can really hurt | weekend=Common on a Sunday | tiring=It wipes you out | embarrassing=It comes with some shame | unwanted=Nobody wants one
  own: Never again, you say | The price of a big night out | A greasy breakfast helps | Hair of the dog is one cure
sunburn:
  is: ailment skin red summer painful beach unwanted
  brings: peel, aloe, lobster, sunscreen, tan, uv, blister, shoulders, lines, sting, shade, forgot
  says: ailment=You feel rough with it | skin=It shows up on your skin | red=It turns you red | summer=Worse in warm weather | painful=It can really hurt | beach=You might get it at the beach | unwanted=Nobody wants it
  own: You peel afterwards | Aloe helps | You look like a lobster | It shows where your straps were
bruise:
  is: ailment skin purple painful everyone unwanted
  brings: bump, black and blue, knock, ice, shin, tender, mark, yellow, fade, banana, ego, shiner
  says: ailment=It's a minor injury | skin=It shows up on your skin | purple=It can look purple | painful=It hurts when you press it | everyone=We've all had one | unwanted=Nobody wants one
  own: No idea how I got it | It goes through several colors | Bananas get them too | Your ego can get one
blister:
  is: ailment skin painful small annoying everyone unwanted
  brings: heel, shoes, pop, rub, hike, bubble, fluid, plaster, burn, friction, walk, pack
  says: ailment=It's a minor injury | skin=It shows up on your skin | painful=It hurts when you press it | small=It's not very big | annoying=So annoying when you get one | everyone=We've all had one | unwanted=Nobody wants one
  own: New shoes give you one | Tempting to pop | Hikers dread it | A little bubble of fluid
insomnia:
  is: ailment night sleep tiring annoying stressful lengthy unwanted
  brings: awake, sheep, clock, melatonin, sleepless, 3am, thoughts, pills, restless, toss, turn, ceiling
  says: ailment=You feel rough with it | night=It strikes after dark | sleep=It messes with your sleep | tiring=It wipes you out | annoying=It's so frustrating | stressful=Worrying makes it worse | lengthy=It goes on for hours | unwanted=Nobody wants it
  own: You keep counting the hours left | Sheep don't help | You get to know the ceiling | Late coffee brings it on
jet lag:
  is: ailment airport tiring vacation sleep annoying modern unwanted
  brings: time zone, flight, body clock, awake, adjust, groggy, nap, east, long-haul, melatonin, hours, travel
  says: ailment=You feel rough with it | airport=Frequent flyers know it well | tiring=It wipes you out | vacation=It can spoil a trip | sleep=It messes with your sleep | annoying=It can ruin your day | modern=Our ancestors never had it | unwanted=Nobody wants it
  own: Wide awake at four, abroad | Worse going east | Your body clock stayed home | You want dinner at breakfast
virus:
  is: ailment contagious tiny invisible hospital lab dangerous unwanted
  brings: covid, germ, infection, pandemic, vaccine, mutate, mask, outbreak, quarantine, malware, immune, computer
  says: ailment=It can make you ill | contagious=You can catch it from someone | tiny=It's really tiny | invisible=You can't see it | hospital=Doctors know all about it | lab=Scientists study it | dangerous=It can be deadly | unwanted=Nobody wants one
  own: Too small for a normal microscope | Antibiotics don't touch it | Computers get them too | One shut the world down
bandage:
  is: heals hospital covers white pharmacy disposable protects
  brings: wrap, gauze, wound, mummy, plaster, band-aid, cut, first aid, dressing, roll, sprain, rip
  says: heals=It's for when you're hurt | hospital=Nurses use it a lot | covers=It covers something up | white=It's usually white | pharmacy=A drugstore sells it | disposable=You throw it away afterwards | protects=It keeps you protected
  own: Mummies wear a lot of it | Keeps a wound clean | It comes in a roll | Wrap it snug but not too tight
cast:
  is: heals hospital white bones protects wear
  brings: plaster, broken, arm, sign, itch, six weeks, sling, fracture, leg, saw, actors, set
  says: heals=It's for when you're hurt | hospital=You get it at the hospital | white=It's usually white | bones=It's good for your bones | protects=It keeps you protected | wear=You wear it for a while
  own: Friends sign it | It itches underneath | You shower with a bag over it | It comes off with a saw
pill:
  is: heals tiny pharmacy hospital white round
  brings: tablet, swallow, capsule, medicine, dose, prescription, water, red, blue, painkiller, bottle, daily
  says: heals=It helps you get better | tiny=It's really tiny | pharmacy=A drugstore sells it | hospital=A doctor might give you one | white=It's often white | round=It's often round
  own: Can be hard to swallow | Taken with a glass of water | You hide it in cheese for the dog | Neo chose the red one
vitamin:
  is: healthy tiny pharmacy daily bottle varieties
  brings: supplement, gummy, tablet, deficiency, multi, sunshine, orange, b12, minerals, immune, c, d
  says: healthy=Supposed to be good for you | tiny=It's really tiny | pharmacy=A drugstore sells it | daily=Some have it every day | bottle=Often comes in a bottle | varieties=There are lots of kinds
  own: Named with letters | Sunshine gives you one | Kids get the gummy kind | Oranges are famous for one
syringe:
  is: hospital sharp pointy scary tube disposable plastic heals
  brings: needle, injection, shot, jab, plunger, vaccine, blood, arm, prick, dose, nurse, flick
  says: hospital=Nurses use it a lot | sharp=Careful, it's sharp | pointy=It has a pointy end | scary=Some people are terrified of it | tube=Shaped like a tube | disposable=You throw it away afterwards | plastic=Mostly made of plastic | heals=It can help you get better
  own: Look away, small pinch | Flicked before use | It has a little plunger | It can draw as well as deliver
vaccine:
  is: hospital protects lab painful healthy liquid
  brings: shot, jab, booster, immunity, dose, arm, covid, flu, needle, pfizer, antibodies, polio
  says: hospital=A nurse might give you one | protects=It keeps you protected | lab=Scientists came up with it | painful=It can hurt a little | healthy=It helps keep you well | liquid=It's a liquid
  own: May need a booster | A sore arm for a day | It wiped out smallpox | You need some before traveling
thermometer:
  is: measures hospital numbers glass pharmacy handheld
  brings: temperature, fever, mercury, degrees, tongue, celsius, fahrenheit, armpit, digital, meat, rise, hot
  says: measures=It gives you a reading | hospital=Nurses use it a lot | numbers=It has numbers on it | glass=Old ones are made of glass | pharmacy=A drugstore sells it | handheld=You hold it in your hand
  own: Goes under the tongue | Once full of mercury | It decides if you skip school | Cooks stick one in the turkey
stethoscope:
  is: hospital listen neck cold tool rubber
  brings: heartbeat, doctor, chest, breathe, lungs, earpieces, checkup, disc, deep breath, pulse, examine, hang
  says: hospital=Doctors use it a lot | listen=It helps you hear | neck=It hangs around the neck | cold=It can feel chilly | tool=A tool of the trade | rubber=Part of it is rubbery
  own: Always cold on your chest | Deep breath in, please | Movie safecrackers use one | It picks up every beat
wheelchair:
  is: wheels sit hospital folds metal vehicle
  brings: ramp, disabled, push, access, mobility, paralympics, electric, parking, spokes, brake, hawking, lift
  says: wheels=It rolls along | sit=You sit in it | hospital=Hospitals have lots of them | folds=Many of them fold up | metal=It has a metal frame | vehicle=It helps you get around
  own: It needs a ramp | It has its own parking sign | Professor X uses one | Paralympians race in them
crutches:
  is: hospital pair long metal heals legs
  brings: broken leg, armpit, hobble, injury, lean, limp, support, hop, cast, sprain, walk, stairs
  says: hospital=You get them at the hospital | pair=They come in twos | long=Long and thin | metal=Usually made of metal | heals=They're for when you're hurt | legs=They give your legs a hand
  own: Hard on the armpits | Friends want a go on them | You can't carry a coffee on them | A souvenir of many ski trips
X-ray:
  is: hospital photos black-white lab airport looking
  brings: radiation, scan, skeleton, fracture, lead, vision, superman, film, dentist, security, chest, see through
  says: hospital=You get it at the hospital | photos=It's a kind of picture | black-white=Usually black and white | lab=A scientist discovered it | airport=Airports use it too | looking=It helps you see something
  own: You wear a lead apron | It sees right through you | Superman has this kind of vision | It shows what the dog swallowed
surgery:
  is: hospital heals blood scary lengthy pricey skill dangerous
  brings: operation, scalpel, anesthesia, stitches, theater, plastic, knife, recovery, gown, transplant, scrubs, table
  says: hospital=It happens at the hospital | heals=It helps you get better | blood=Expect some blood | scary=The thought of it scares me | lengthy=It can take hours | pricey=It can cost a fortune | skill=It takes years of training | dangerous=There's always some risk
  own: Count backwards from ten | No eating the night before | There's a plastic kind | Everyone scrubs in first
braces:
  is: mouth metal teens wear pricey painful shiny embarrassing
  brings: teeth, orthodontist, straighten, wire, retainer, brackets, rubber bands, smile, tighten, crooked, invisalign, popcorn
  says: mouth=They go in your mouth | metal=Usually made of metal | teens=Teenagers know them well | wear=You wear them for a while | pricey=They can cost a fortune | painful=They hurt at first | shiny=They catch the light | embarrassing=They can make you self-conscious
  own: No popcorn for two years | They get tightened | A retainer comes next | You pick the band colors
contact lenses:
  is: eyes looking tiny clear pair wear lost daily
  brings: solution, case, glasses, prescription, dry, soft, disposable, finger, colored, optician, blink, poke
  says: eyes=They're for your eyes | looking=They help you see | tiny=They're really tiny | clear=You can see through them | pair=They come in twos | wear=You wear them all day | lost=So easy to lose | daily=Part of the daily routine
  own: Don't sleep in them | You have to touch your eye | They soak overnight in solution | They can turn brown to blue
soap:
  is: cleaning bathroom slippery foamy fragrant daily refill
  brings: bar, wash, suds, lather, opera, dish, dove, drop, germs, liquid, rinse, scrub
  says: cleaning=It gets things clean | bathroom=It lives in the bathroom | slippery=It's slippery when wet | foamy=It makes bubbles | fragrant=It smells nice | daily=I use it every day | refill=You have to keep buying more
  own: Shrinks to a sliver | It works up a lather | It comes in a bar | A kind of TV drama shares its name
shampoo:
  is: hair bathroom foamy bottle fragrant cleaning liquid grooming
  brings: lather, rinse, repeat, conditioner, dandruff, scalp, eyes, shower, dry, hotel, wash, tears
  says: hair=It's for your hair | bathroom=It lives in the bathroom | foamy=It makes bubbles | bottle=It comes in a bottle | fragrant=It smells nice | cleaning=It gets things clean | liquid=It's a thick liquid | grooming=Part of getting ready
  own: Lather, rinse, repeat | It stings your eyes | There's a dry kind for lazy days | The baby kind promises no tears
toothbrush:
  is: mouth bathroom bristles daily plastic cleaning grooming
  brings: teeth, paste, electric, dentist, two minutes, gums, cup, share, rinse, plaque, scrub, forget
  says: mouth=It goes in your mouth | bathroom=It lives in the bathroom | bristles=It has bristles | daily=I use it every day | plastic=Mostly made of plastic | cleaning=It gets things clean | grooming=Part of getting ready
  own: You'd never share it | Twice a day | Leaving one at theirs means it's serious | Replace it every three months
comb:
  is: hair teeth grooming plastic pocket cheap bathroom
  brings: tangle, part, brush, barber, knots, lice, over, honey, fine, rooster, slick, style
  says: hair=It's for your hair | teeth=It has teeth | grooming=Part of getting ready | plastic=Usually made of plastic | pocket=It fits in a pocket | cheap=It costs next to nothing | bathroom=It lives in the bathroom
  own: Bald men don't need it | Finds every knot | Roosters have one too | It makes a neat parting
toothpaste:
  is: mouth bathroom white daily refill cleaning
  brings: mint, squeeze, colgate, fluoride, whitening, cap, spit, pea, stripes, orange juice, brush, cavity
  says: mouth=It goes in your mouth | bathroom=It lives in the bathroom | white=It's usually white | daily=I use it every day | refill=You have to keep buying more | cleaning=It gets things clean
  own: Ruins orange juice | You can't put it back in | Squeeze from the bottom, please | A pea-sized amount is enough
floss:
  is: mouth strings bathroom cleaning long disposable pharmacy
  brings: teeth, dentist, gums, thread, between, mint, dance, waxed, lie, bleed, plaque, pick
  says: mouth=It goes in your mouth | strings=It's basically string | bathroom=It lives in the bathroom | cleaning=It gets things clean | long=Long and thin | disposable=You throw it away afterwards | pharmacy=A drugstore sells it
  own: We all lie about using it | It gets between your teeth | A dance shares its name | Needed after corn on the cob
razor:
  is: sharp cuts bathroom grooming hair handle skin
  brings: shave, blade, stubble, gillette, foam, nick, legs, beard, disposable, electric, occam, burn
  says: sharp=Careful, it's sharp | cuts=It's made for cutting | bathroom=It lives in the bathroom | grooming=Part of getting ready | hair=It keeps hair under control | handle=It has a handle | skin=It touches your skin
  own: Now with five blades | It leaves little nicks | The refills cost more than it does | Sweeney Todd's favorite tool
tweezers:
  is: metal small grooming tool pointy handheld pharmacy
  brings: pluck, eyebrow, splinter, pinch, tick, pull, grip, stray, precise, operation, tips, stamp
  says: metal=Usually made of metal | small=They're not very big | grooming=They help you look tidy | tool=A handy little tool | pointy=They have a pointy end | handheld=You hold them in your fingers | pharmacy=A drugstore sells them
  own: Gets a splinter out | One hair at a time | You need them to play Operation | They keep a unibrow at bay
perfume:
  is: fragrant bottle luxury gift liquid makeup pricey
  brings: scent, spray, chanel, cologne, wrist, spritz, fragrance, notes, duty free, french, dab, musk
  says: fragrant=It smells lovely | bottle=It comes in a bottle | luxury=It feels like a real treat | gift=Makes a nice present | liquid=It's a liquid | makeup=Look in the beauty aisle | pricey=A good one isn't cheap
  own: Its ads make no sense | Dabbed on the wrists | Duty-free is full of it | Number five is a famous one
deodorant:
  is: fragrant grooming daily bathroom pharmacy refill morning skin
  brings: armpit, sweat, roll-on, spray, stick, odor, axe, antiperspirant, marks, gym, fresh, 48 hours
  says: fragrant=It smells nice | grooming=Part of getting ready | daily=I use it every day | bathroom=It lives in the bathroom | pharmacy=A drugstore sells it | refill=You have to keep buying more | morning=I use it first thing | skin=It goes on your skin
  own: Teen boys overdo it | Leaves white marks on black | Spray or roll-on? | It claims to last forty-eight hours
sunscreen:
  is: skin summer protects beach pharmacy bottle vacation
  brings: spf, lotion, burn, uv, rub, reapply, factor, coconut, back, tan, greasy, block
  says: skin=It goes on your skin | summer=You need it in warm weather | protects=It keeps you protected | beach=Take it to the beach | pharmacy=A drugstore sells it | bottle=It comes in a bottle | vacation=I pack it for vacations
  own: Someone has to do your back | It has a factor | Reapply after swimming | You find out later where you missed
lotion:
  is: skin bottle fragrant pharmacy grooming makeup
  brings: moisturizer, dry, rub, hands, cream, pump, body, nivea, absorb, elbows, hydrate, shea
  says: skin=It goes on your skin | bottle=It comes in a bottle | fragrant=It smells nice | pharmacy=A drugstore sells it | grooming=Part of getting ready | makeup=Look in the beauty aisle
  own: You rub it in | Winter hands need it | You can't open doors afterwards | Often has shea butter in it
lipstick:
  is: makeup mouth red women tube pocket face fashion
  brings: kiss, shade, gloss, twist, smudge, matte, pout, mirror, stain, teeth, pig, collar
  says: makeup=Look in the beauty aisle | mouth=It goes near your mouth | red=It's often red | women=Mostly women use it | tube=It comes in a tube | pocket=It fits in a small purse | face=It goes on your face | fashion=It finishes off a look
  own: Leaves a mark on the glass | You twist it up | Suspicious on a collar | It won't improve a pig
mascara:
  is: makeup eyes black women bristles tube face pocket
  brings: lashes, wand, waterproof, run, clump, volume, cry, smudge, panda, curl, maybelline, coat
  says: makeup=Look in the beauty aisle | eyes=It goes near your eyes | black=It's usually black | women=Mostly women use it | bristles=It comes with a little brush | tube=It comes in a tube | face=It goes on your face | pocket=It fits in a small purse
  own: It runs when you cry | Applied with your mouth open | It promises length and volume | Don't sneeze right after applying
nail polish:
  is: makeup hands smelly bottle women shiny liquid
  brings: manicure, remover, chip, coat, dry, gel, toes, varnish, brush, acetone, salon, glitter
  says: makeup=Look in the beauty aisle | hands=It makes your hands look nice | smelly=It has a strong smell | bottle=It comes in a bottle | women=Mostly women use it | shiny=It's usually glossy | liquid=It's a thick liquid
  own: Don't touch anything for ten minutes | It chips | Doing your other hand is hard | Acetone takes it off
tissue:
  is: paper soft white disposable pocket packet lightweight
  brings: kleenex, nose, blow, sneeze, box, cry, cold, hanky, wipe, snot, crumple, wash
  says: paper=It's made of paper | soft=Soft to the touch | white=It's usually white | disposable=You throw it away afterwards | pocket=It fits in a pocket | packet=It comes in a pack | lightweight=Weighs next to nothing
  own: Needed for sad films | A disaster in the laundry | Pull one and the next pops up | Grandma keeps one up her sleeve
diaper:
  is: baby smelly disposable wear gross pharmacy
  brings: nappy, change, pampers, poop, rash, wipes, potty, leak, cloth, absorbent, tabs, bag
  says: baby=New parents know it well | smelly=It can smell bad | disposable=You throw it away afterwards | wear=Somebody has to wear it | gross=It's a bit disgusting | pharmacy=A drugstore sells it
  own: Whose turn is it to change it? | You sniff to check | Astronauts use them too | Potty training ends it
pacifier:
  is: baby mouth rubber small lost plastic
  brings: dummy, binky, suck, soothe, crying, maggie, wean, clip, teat, spit out, nipple, calm
  says: baby=New parents know it well | mouth=It goes in the mouth | rubber=Part of it is rubbery | small=It's not very big | lost=It's always going missing | plastic=Partly made of plastic
  own: A mute button for little ones | Maggie Simpson's favorite | The British call it a dummy | Giving it up is a battle
haircut:
  is: hair grooming fashion activity changes everyone
  brings: trim, barber, scissors, bangs, fade, salon, bob, mullet, fringe, buzz, chair, grow back
  says: hair=It's all about your locks | grooming=It keeps you looking tidy | fashion=Styles come and go | activity=You make an appointment for it | changes=You look different afterwards | everyone=We've all had one
  own: You say you love it either way | It'll grow back | They show you the back in a mirror | The bowl kind haunts old photos
massage:
  is: relaxing hands skin luxury activity gift
  brings: spa, back, oil, knots, rub, table, shoulders, deep tissue, thai, therapist, knead, chair
  says: relaxing=It helps me unwind | hands=It's done by hand | skin=You feel it on your skin | luxury=It feels like a real treat | activity=You make an appointment for it | gift=Makes a nice present
  own: Face down through a hole | It gets the knots out | There's a hot stone kind | Is the pressure okay?
head:
  is: body round hard bones essential everyone
  brings: skull, nod, shake, hat, ache, brain, bang, top, shoulders, tails, chief, count
  says: body=It's part of you | round=It's pretty round | hard=It's pretty hard | bones=You can feel the bone | essential=You can't live without it | everyone=We've all got one
  own: Don't lose it | You nod it | Two are better than one | A beer has one too
face:
  is: body identity everyone photos daily natural
  brings: eyes, nose, expression, wash, mask, smile, poker, book, recognize, features, cheeks, palm
  says: body=It's part of you | identity=People know you by it | everyone=We've all got one | photos=It's in lots of pictures | daily=You see it every day | natural=You're born with it
  own: It unlocks your phone | You can save it or lose it | Poker players keep a straight one | A clock has one too
forehead:
  is: body face flat bones everyone natural
  brings: brow, wrinkles, fever, bangs, kiss, slap, frown, sweat, temple, hairline, scar, botox
  says: body=It's part of you | face=It's on your face | flat=It's fairly flat | bones=You can feel the bone | everyone=We've all got one | natural=You're born with it
  own: Felt to check for fever | Bangs hide it | Harry Potter's scar is there | You slap it when you forget
throat:
  is: body neck tube everyone organ essential
  brings: sore, swallow, clear, lozenge, frog, tonsils, voice, cough, lump, gargle, choke, strep
  says: body=It's part of you | neck=It's around the neck area | tube=Shaped like a tube | everyone=We've all got one | organ=It's inside you | essential=You can't live without it
  own: You might have a frog in it | Cleared before a speech | Honey and lemon soothe it | Sad films put a lump in it
back:
  is: body torso bones everyone painful natural
  brings: spine, ache, scratch, pain, massage, posture, pat, behind, stab, lower, slouch, piggy
  says: body=It's part of you | torso=It's above the waist | bones=There are lots of bones in it | everyone=We've all got one | painful=It often aches | natural=You're born with it
  own: You can't scratch the middle | It goes out after thirty | People talk behind it | Good work earns a pat there
spine:
  is: body bones long organ essential curved natural
  brings: backbone, vertebrae, posture, chiropractor, disc, cord, chill, book, tingle, column, crack, nerve
  says: body=It's part of you | bones=It's made of bone | long=Long and thin | organ=It's inside you | essential=You can't live without it | curved=It has a slight curve | natural=You're born with it
  own: Shivers run down it | It keeps you upright | Books have one too | Chiropractors make a living from it
chest:
  is: body torso bones everyone gym natural
  brings: ribs, heart, pecs, hair, breath, treasure, bench, thump, drawers, lungs, puff, breast
  says: body=It's part of you | torso=It's above the waist | bones=There are bones in it | everyone=We've all got one | gym=Gym people work on it | natural=You're born with it
  own: Get it off yours | It rises when you breathe | Gorillas beat theirs | Pirates keep treasure in one
hip:
  is: body bones pair everyone legs natural
  brings: joint, replacement, shake, hula, shakira, waist, pelvis, sway, hop, bump, cool, hands
  says: body=It's part of you | bones=You can feel the bone | pair=You have two | everyone=We've all got one | legs=It's below the waist | natural=You're born with it
  own: Shakira's don't lie | Grandma got a new one | It keeps a hula hoop going | Best friends are joined there
butt:
  is: body soft round everyone funny natural
  brings: bottom, sit, cheeks, rear, bum, squat, kick, behind, glutes, twerk, seat, moon
  says: body=It's part of you | soft=It's fairly soft | round=It's pretty round | everyone=We've all got one | funny=It makes kids giggle | natural=You're born with it
  own: You're sitting on it | Goes numb on long flights | Squats are meant to help it | It sometimes dials your phone
heel:
  is: body legs floor pair everyone natural
  brings: achilles, foot, blister, shoe, cracked, high, back, click, dog, dig, sole, bread
  says: body=It's part of you | legs=It's below the waist | floor=It's down near the ground | pair=You have two | everyone=We've all got one | natural=You're born with it
  own: A Greek hero's weak spot | New shoes rub it | You say it to a dog | Socks wear out there first
armpit:
  is: body torso smelly pair everyone natural
  brings: deodorant, sweat, shave, tickle, underarm, odor, stain, sniff, fart, thermometer, hollow, crutch
  says: body=It's part of you | torso=It's above the waist | smelly=It can smell bad | pair=You have two | everyone=We've all got one | natural=You're born with it
  own: Sniffed in secret | Kids make noises with it | A very ticklish spot | You get one in your face on the subway
fist:
  is: body hands round hard combat hit
  brings: punch, clench, bump, knuckles, shake, pump, fight, raise, tight, rock, iron, angry
  says: body=It's part of you | hands=You use your hand | round=It's sort of round | hard=It's pretty hard | combat=It's used in a fight | hit=You can hit things with it
  own: Bumped as a greeting | Shaken in anger | It's rock in a playground game | Dictators rule with an iron one
fingerprint:
  is: body hands identity crime small everyone natural
  brings: unique, dust, scan, whorl, ink, smudge, unlock, evidence, detective, thumb, glove, ridges
  says: body=It's part of you | hands=It's on your hand | identity=It could help identify you | crime=The police take an interest in it | small=It's not very big | everyone=We've all got one | natural=You're born with it
  own: Even twins differ | Detectives dust for it | Burglars wear gloves because of it | All loops and whorls
vein:
  is: body blood blue tube organ natural
  brings: artery, needle, pulse, nurse, varicose, pop, wrist, vessel, circulation, leaf, forehead, gold
  says: body=It's part of you | blood=Blood flows through it | blue=It can look blue | tube=Shaped like a tube | organ=It's inside you | natural=You're born with it
  own: Nurses hunt for a good one | One pops out when you're angry | Leaves have them too | There's a varicose kind
dimple:
  is: body face cute small skin pair
  brings: smile, cheek, chin, dent, golf ball, grin, inherit, poke, charming, crease, baby, hollow
  says: body=Some people are born with it | face=It's on your face | cute=I think it's adorable | small=It's not very big | skin=It shows up on your skin | pair=Often comes in twos
  own: Only shows when you smile | A little dent that people find cute | Golf balls have hundreds | Some have one in their chin
voice:
  is: body listen talking identity everyone invisible essential
  brings: speak, vocal, lose, deep, hoarse, recording, accent, throat, tone, raise, mail, crack
  says: body=It's part of you | listen=You can hear it | talking=You need it to speak | identity=People know you by it | everyone=We've all got one | invisible=You can't see it | essential=You'd really miss it
  own: You hate yours on recordings | You can lose it by shouting | Helium makes it funny | It breaks in teenage boys
ponytail:
  is: hair long women casual grooming fashion
  brings: tie, elastic, high, scrunchie, swish, ariana, horse, pull, back, hairstyle, bun, band
  says: hair=It's made of hair | long=It needs some length | women=You see it more on women | casual=Nothing fancy about it | grooming=It keeps you looking tidy | fashion=It's a style choice
  own: Named for an animal's rear | It swishes when you jog | All you need is a scrunchie | Ariana Grande's trademark
braid:
  is: hair long spiral women grooming fashion
  brings: plait, french, three, strands, pigtails, weave, elsa, cornrows, fishtail, bread, rope, twist
  says: hair=It's made of hair | long=It needs some length | spiral=It has a twist to it | women=You see it more on women | grooming=It keeps you looking tidy | fashion=It's a style choice
  own: Takes three strands | There's a French kind | Elsa wears one over her shoulder | Undo it and you get waves
baldness:
  is: hair men shiny smooth elderly embarrassing
  brings: head, receding, wig, comb-over, shave, toupee, patch, transplant, dome, genes, rock, hairline
  says: hair=It's a hair issue | men=Mostly men have it | shiny=It catches the light | smooth=Smooth to the touch | elderly=More common as you age | embarrassing=It can make you self-conscious
  own: Saves on shampoo | A comb-over fools no one | People fly to Turkey to fix it | The Rock makes it look good
dandruff:
  is: hair white tiny embarrassing annoying skin unwanted
  brings: flakes, scalp, shoulders, itchy, shampoo, snow, black shirt, scratch, brush, head, shake, collar
  says: hair=It's a hair issue | white=It's usually white | tiny=It comes in tiny bits | embarrassing=You hope nobody notices | annoying=It keeps coming back | skin=It starts with your skin | unwanted=Nobody wants it
  own: Avoid black shirts | Your own little snowfall | It settles on your shoulders | There's a special shampoo for it
snot:
  is: gross green sticky wet everyone natural
  brings: booger, nose, mucus, tissue, runny, sniff, blow, pick, cold, sleeve, bubble, slime
  says: gross=It's a bit disgusting | green=It can be green | sticky=It's pretty sticky | wet=It's wet and slimy | everyone=We've all had it | natural=Your body makes it
  own: Toddlers wipe it on sleeves | Endless when you have a cold | You sniff to keep it in | It dries into boogers
saliva:
  is: mouth wet liquid gross everyone natural body
  brings: spit, drool, swallow, dribble, lick, watering, dna, pavlov, glands, pillow, slobber, digest
  says: mouth=It's in your mouth | wet=It keeps things moist | liquid=It's a liquid | gross=Other people's is disgusting | everyone=We've all got it | natural=Your body makes it | body=It comes from you
  own: Ends up on your pillow | Lemons get it going | Pavlov's dogs made plenty | Ancestry tests want a tube of it
itch:
  is: skin annoying everyone sudden unwanted ailment
  brings: scratch, bite, rash, mosquito, wool, tickle, cream, back, reach, seven year, flea, irritate
  says: skin=You feel it on your skin | annoying=It drives you mad | everyone=We've all had one | sudden=It comes out of nowhere | unwanted=Nobody wants one | ailment=It's a minor complaint
  own: Always where you can't reach | Scratching makes it worse | Mosquitoes leave you with one | There's a seven-year kind
rash:
  is: skin red ailment annoying spotted unwanted
  brings: itchy, hives, cream, allergy, diaper, bumps, ivy, eczema, heat, scratch, ointment, spread
  says: skin=It shows up on your skin | red=It's usually red | ailment=A sign something's wrong | annoying=It drives you mad | spotted=It can look spotty | unwanted=Nobody wants one
  own: Don't look it up online | A cream may calm it | Poison ivy gives you one | Babies get it from diapers
cramp:
  is: painful sudden ailment brief unwanted annoying everyone
  brings: muscle, calf, period, stitch, stretch, spasm, swim, charley horse, banana, night, seize, style
  says: painful=It can really hurt | sudden=It comes out of nowhere | ailment=It's a minor complaint | brief=It doesn't last long | unwanted=Nobody wants one | annoying=So annoying when you get one | everyone=We've all had one
  own: Wakes you by the calf | Stretching eases it | Swimmers dread it | Bananas supposedly prevent it
splinter:
  is: tiny sharp painful skin annoying unwanted
  brings: tweezers, finger, sliver, deck, needle, stuck, pull, rat, turtles, plank, barefoot, shard
  says: tiny=It's really tiny | sharp=Careful, it's sharp | painful=It hurts when you press it | skin=It gets into your skin | annoying=So annoying when you get one | unwanted=Nobody wants one
  own: Tweezers to the rescue | You get it from rough timber | The Ninja Turtles' master shares its name | Don't go barefoot on an old deck
cavity:
  is: mouth painful unwanted small ailment annoying
  brings: tooth, dentist, filling, sugar, decay, drill, hole, candy, brush, ache, enamel, x-ray
  says: mouth=It's in your mouth | painful=It can really hurt | unwanted=Nobody wants one | small=It starts out small | ailment=It needs treating | annoying=So annoying when you get one
  own: It needs filling | Too much sugar causes it | Out comes the drill | Fluoride helps prevent it
chickenpox:
  is: ailment contagious spotted red skin unwanted annoying hospital
  brings: itchy, spots, calamine, scratch, childhood, shingles, scars, blisters, oatmeal, once, vaccine, mittens
  says: ailment=You feel rough with it | contagious=You can catch it from someone | spotted=It leaves you spotty | red=You see a lot of red | skin=It shows up on your skin | unwanted=Nobody wants it | annoying=It drives you mad | hospital=You might see a doctor for it
  own: Most get it only once | Named for a bird, unfairly | Oatmeal baths and calamine help | It can come back as shingles
stitches:
  is: hospital heals skin painful fastens emergency
  brings: wound, sew, cut, needle, scar, thread, removed, snitches, laugh, dissolve, suture, gash
  says: hospital=You get them at the hospital | heals=They're for when you're hurt | skin=They go in your skin | painful=They can hurt a bit | fastens=They hold things together | emergency=You may need them after an accident
  own: Snitches get them | People boast how many | Some dissolve by themselves | A good joke leaves you in them
dentures:
  is: mouth elderly wear white pricey embarrassing
  brings: false, teeth, glass, grandpa, glue, adhesive, gums, soak, fall out, clack, plate, chatter
  says: mouth=They go in your mouth | elderly=Mostly older people have them | wear=You wear them all day | white=They're mostly white | pricey=Good ones aren't cheap | embarrassing=They can make you self-conscious
  own: They sleep in a glass | A removable smile | A big sneeze can launch them | George Washington had a famous set
hearing aid:
  is: listen elderly battery tiny wear gadget pricey hospital
  brings: ear, deaf, whistle, volume, amplify, grandpa, audiologist, turn off, feedback, device, discreet, loss
  says: listen=It helps with sound | elderly=Mostly older people have it | battery=It runs on a battery | tiny=It's really tiny | wear=You wear it all day | gadget=A clever bit of tech | pricey=A good one isn't cheap | hospital=A doctor might suggest it
  own: Grandpa turns it off on purpose | Sometimes whistles | Saves you saying pardon all day | Take it out before you shower
inhaler:
  is: air heals mouth pocket plastic emergency pharmacy
  brings: asthma, puff, breathe, wheeze, lungs, shake, attack, spray, pump, dose, nerd, ventolin
  says: air=It helps you get air | heals=It helps you feel better | mouth=It goes to your mouth | pocket=It fits in a pocket | plastic=Mostly made of plastic | emergency=It can save you in a crisis | pharmacy=You get it at the pharmacy
  own: Shake, then puff | Two puffs and you're fine | The blue one is for wheezing | Movie nerds always carry one
cough syrup:
  is: liquid heals bottle pharmacy spoon winter
  brings: medicine, dose, drowsy, throat, cold, nyquil, cap, gross, measure, grape, tickle, cherry
  says: liquid=It's a thick liquid | heals=It helps you feel better | bottle=It comes in a bottle | pharmacy=A drugstore sells it | spoon=You take a spoonful | winter=You need it more in winter
  own: Claims to taste of cherry | Comes with a tiny cup | It may make you drowsy | The cap is always sticky
first aid kit:
  is: emergency container heals carry pharmacy camp opens
  brings: bandages, cross, gauze, antiseptic, box, plasters, scissors, injury, car, supplies, wipes, safety
  says: emergency=It's for when things go wrong | container=It has lots of things inside | heals=It's for when you're hurt | carry=You can take it with you | pharmacy=A drugstore sells it | camp=Take it when you go camping | opens=You have to open it up
  own: Has a cross on the lid | Everything in it has expired | Keep one in the car | Full of gauze and tiny scissors
mouthwash:
  is: mouth liquid bathroom bottle cleaning grooming pharmacy refill
  brings: gargle, rinse, listerine, mint, spit, swish, burn, breath, cap, germs, blue, thirty seconds
  says: mouth=It's good for your gums | liquid=It's a liquid | bathroom=It lives in the bathroom | bottle=It comes in a bottle | cleaning=It gets things clean | grooming=Part of getting ready | pharmacy=A drugstore sells it | refill=You have to keep buying more
  own: Thirty seconds of burning | Swish and spit | You gargle with it | You measure it in the cap
lip balm:
  is: mouth pocket lost tube winter pharmacy small
  brings: chapstick, chapped, dry, beeswax, vaseline, apply, moisturize, twist, flavor, gloss, cracked, cherry
  says: mouth=It goes near your mouth | pocket=It fits in a pocket | lost=It's always going missing | tube=It comes in a tube | winter=You need it more in winter | pharmacy=A drugstore sells it | small=It's not very big
  own: Nobody ever finishes one | For when they're chapped | Often made with beeswax | The cherry one is tempting to eat
hairbrush:
  is: hair bristles handle grooming bathroom daily handheld
  brings: tangles, knots, strokes, paddle, microphone, detangle, mirror, strands, round, comb, static, sing
  says: hair=It sorts out your bedhead | bristles=It has bristles | handle=It has a handle | grooming=Part of getting ready | bathroom=It lives in the bathroom | daily=I use it every day | handheld=You hold it in your hand
  own: Doubles as a microphone | A hundred strokes a night | Kids run when it finds tangles | Comes in paddle or round
nail clippers:
  is: metal small cuts grooming bathroom hands sharp lost
  brings: trim, toenail, snip, clip, file, lever, fingernail, fly, manicure, hangnail, click, cuticle
  says: metal=Usually made of metal | small=They're not very big | cuts=They're made for cutting | grooming=They help you look tidy | bathroom=They live in the bathroom | hands=They keep your hands neat | sharp=Careful, they're sharp | lost=They're always going missing
  own: Bits go flying | Not for use on the bus | A tiny file folds out | Your socks last longer thanks to them
cotton swab:
  is: white small stick bathroom disposable cleaning soft pharmacy
  brings: q-tip, ear, wax, bud, test, makeup, dna, tip, nose, dab, double, canal
  says: white=It's usually white | small=It's not very big | stick=It's basically a little stick | bathroom=It lives in the bathroom | disposable=You throw it away afterwards | cleaning=It gets things clean | soft=Part of it is soft | pharmacy=A drugstore sells it
  own: Used just how the box forbids | Fluffy at both ends | Good for fixing smudged eyeliner | Detectives collect DNA with one
earplugs:
  is: pair tiny soft sleep protects pharmacy cheap
  brings: foam, noise, snoring, concert, block, squish, orange, muffle, flight, swim, roll, silence
  says: pair=They come in twos | tiny=They're really tiny | soft=Soft and squishy | sleep=Some use them in bed | protects=They keep you protected | pharmacy=A drugstore sells them | cheap=They cost next to nothing
  own: They save marriages | Roll them up first | Smart to bring to a concert | You might miss your alarm
cigarette:
  is: fire smelly addictive adults tube dangerous mouth packet
  brings: smoke, tobacco, nicotine, lighter, ash, butt, quit, puff, filter, break, lungs, marlboro
  says: fire=You need a flame for it | smelly=It has a strong smell | addictive=Hard to stop once you start | adults=You have to be old enough | tube=Shaped like a tube | dangerous=It's really bad for you | mouth=It goes in your mouth | packet=It comes in a pack
  own: Earns some people extra breaks | Its box carries a warning | They used to allow it on planes | Patches help you give it up
conditioner:
  is: bottle fragrant grooming
  brings: hair, silky, tangles, rinse, soft
  says: bottle=It comes in a bottle | fragrant=It smells nice | grooming=Part of getting ready
  own: It's step two in the shower | There's a leave-in kind
hand sanitizer:
  is: cleaning hands bottle
  brings: alcohol, germs, gel, pandemic, rub
  says: cleaning=It gets things clean | hands=It goes on your palms | bottle=It comes in a bottle
  own: It finds every paper cut | It sold out in 2020
