T-shirt:
  is: clothing torso casual sleeves summer daily cheap wear fabric sizes
  brings: cotton, tee, logo, band, graphic, print, slogan, plain, souvenir, short, crew neck, merch
  own: Named after a letter | Been there, got one
shirt:
  is: clothing torso buttons sleeves office wear fabric sizes
  brings: collar, iron, tuck, cuffs, tie, dress, oxford, hawaiian, flannel, pocket, crisp, starch
  own: Tuck it in | It needs ironing
sweater:
  is: clothing torso warming wool winter sleeves comfy soft wear fabric sizes
  brings: jumper, knit, ugly, christmas, itchy, cashmere, pullover, grandma, turtleneck, shrink, weather, cozy
  own: There's an ugly festive kind | Shrinks in a hot wash
hoodie:
  is: clothing torso casual warming teens sleeves comfy strings wear fabric sizes
  brings: hood, drawstring, pocket, sweatshirt, steal, boyfriend, zip, hacker, oversized, baggy, college, pouch
  own: Partners steal it | A hacker's uniform
cardigan:
  is: clothing torso wool buttons warming sleeves comfy wear fabric sizes
  brings: knit, grandpa, librarian, open, taylor swift, layer, rogers, pockets, shawl, cozy, front, patches
  own: A librarian's favorite | Opens down the front
coat:
  is: clothing warming winter sleeves torso buttons wear fabric sizes
  brings: trench, fur, hook, overcoat, rack, check, paint, parka, pockets, collar, wool, heavy
  own: Left at a cloakroom | It goes over everything else you wear
jacket:
  is: clothing torso sleeves warming leather wear fabric sizes
  brings: zip, denim, bomber, biker, blazer, potato, life, pockets, light, puffer, yellow, layer
  own: Bikers like a tough one | Bring one just in case
raincoat:
  is: clothing rainy protects yellow sleeves outdoors torso wear fabric sizes
  brings: waterproof, hood, mac, poncho, slicker, drizzle, dry, plastic, boots, anorak, puddles, paddington
  own: Water runs right off it | The classic one is bright and shiny
vest:
  is: clothing torso buttons fashion wear fabric sizes
  brings: waistcoat, sleeveless, bulletproof, three-piece, safety, hi-vis, fishing, pocket watch, life, puffer, finance, aladdin
  own: Its arms are missing | One kind stops bullets
suit:
  is: clothing formal office men pricey sleeves wedding wear fabric sizes
  brings: tie, jacket, tailor, interview, business, pinstripe, three-piece, lawyer, trousers, navy, briefcase, lapel
  own: For interviews and funerals | Best when tailored
tuxedo:
  is: clothing formal black-white luxury men wedding sleeves wear fabric sizes
  brings: bow tie, bond, penguin, prom, rent, black tie, gala, cummerbund, oscars, groom, lapel, dinner
  own: Usually rented | A famous spy's evening wear
dress:
  is: clothing women fashion beautiful wear fabric sizes
  brings: gown, little black, twirl, prom, zip, hem, pockets, sun, cocktail, frock, maxi, strapless
  own: Even better if it has pockets | A little black one is a classic
skirt:
  is: clothing women legs fashion wear fabric sizes
  brings: mini, pleated, pencil, kilt, twirl, hem, waist, tutu, maxi, wind, tartan, knee
  own: Mini, midi or maxi | Scots have their own version
wedding dress:
  is: clothing white women pricey formal beautiful tradition wear fabric sizes
  brings: bride, veil, train, lace, gown, aisle, fitting, say yes, once, satin, bridal, corset
  own: Worn only once | One person mustn't see it early
jeans:
  is: clothing legs blue casual daily fashion wear fabric sizes
  brings: denim, levis, skinny, ripped, pockets, zipper, pants, baggy, bootcut, cowboy, wash, rivets
  own: Some are sold already ripped | Skinny or baggy?
shorts:
  is: clothing legs summer casual cooling wear fabric sizes
  brings: knees, cargo, denim, bermuda, pants, hot, running, youtube, pockets, cutoff, pale, board
  own: Your knees get some air | Some men wear them all winter
leggings:
  is: clothing legs stretchy gym comfy black wear fabric sizes
  brings: yoga, pants, tight, lycra, lululemon, spandex, workout, athleisure, tights, squat, high-waisted, skin
  own: Do they count as pants? | Like a second skin
sweatpants:
  is: clothing legs comfy casual soft gray wear fabric sizes
  brings: joggers, lazy, drawstring, elastic, couch, tracksuit, baggy, lounge, remote work, fleece, waistband, cuffs
  own: The work-from-home uniform | An elastic waist forgives all
overalls:
  is: clothing farm strap casual wear fabric sizes
  brings: dungarees, bib, denim, mario, farmer, painter, minion, buckles, toddler, mechanic, pocket, one-piece
  own: A famous plumber wears them | Pants with a bib
pajamas:
  is: clothing sleep night comfy soft bedroom wear fabric sizes
  brings: pjs, flannel, silk, onesie, matching, sleepover, striped, lazy, nightwear, cat, party, bananas
  own: Best worn all Sunday | Families get matching ones
bathrobe:
  is: clothing bathroom soft comfy morning fluffy sleeves wear fabric sizes
  brings: dressing gown, hotel, spa, belt, towel, terry, shower, steal, tie, lounge, slippers, white
  own: Tempting to take from a hotel | Ties at the waist
underwear:
  is: clothing private daily essential embarrassing wear fabric sizes
  brings: boxers, briefs, panties, drawer, clean, commando, captain, elastic, calvin klein, superman, pack, thong
  own: Pack extra, always | Superheroes wear it outside
bra:
  is: clothing women private strap torso daily wear fabric sizes
  brings: cup, hook, support, underwire, sports, lace, clasp, lingerie, padded, push-up, victoria, fitting
  own: Taking it off is the day's best bit | Sized with a number and a letter
swimsuit:
  is: clothing beach summer water stretchy vacation wet wear fabric sizes
  brings: bikini, pool, trunks, one-piece, speedo, tan lines, bathing, lycra, changing, dive, chlorine, cover-up
  own: Hard to peel off wet | It leaves tan lines
wetsuit:
  is: clothing water rubber black sea gear wear sizes
  brings: neoprene, surfer, diver, zip, tight, cold, seal, scuba, peel, pee, thick, triathlon
  own: Makes you look like a seal | A struggle to get into
uniform:
  is: clothing school military wear fabric sizes
  brings: matching, police, badge, blazer, dress code, nurse, same, army, team, work, issue, smart
  own: Everyone looks the same in it | No choosing what to wear
costume:
  is: clothing halloween party fun stage colorful wear fabric sizes
  brings: dress up, disguise, cosplay, mask, character, fancy, superhero, contest, wig, rent, theater, homemade
  own: You get to be someone else | There may be a prize for the best
apron:
  is: clothing kitchen protects strings wear fabric
  brings: chef, tie, bib, flour, kiss the cook, stains, barista, pocket, waist, barbecue, butcher, grandma
  own: Tied at the back | May say kiss the cook
kimono:
  is: clothing japan tradition beautiful sleeves wear fabric sizes
  brings: silk, obi, robe, geisha, sash, wrap, floral, ceremony, kyoto, wide, yukata, fold
  own: Tied with a wide sash | Takes help to put on properly
sock:
  is: clothing footwear pair lost soft smelly daily wear fabric sizes
  brings: hole, ankle, puppet, dryer, stocking, sandals, wool, drawer, dobby, matching, heel, odd
  own: Its partner vanishes in the wash | Makes a simple puppet
glove:
  is: clothing hands pair warming winter lost leather wear fabric sizes
  brings: fingers, mitten, boxing, rubber, baseball, latex, fit, oven, compartment, michael jackson, surgeon, gardening
  own: It has five fingers | A perfect fit is like one
mittens:
  is: clothing hands pair warming winter wool wear fabric sizes
  brings: thumb, string, snowball, knit, oven, bernie, fingers, snow, clumsy, lost, cozy, kittens
  own: Only the thumb gets its own room | Joined by a string for kids
scarf:
  is: clothing neck warming winter wool long accessory wear fabric
  brings: wrap, knit, silk, tassels, snowman, stripes, football, muffler, shawl, loop, hogwarts, wind
  own: A beginner knitter's first project | Snowmen wear one
hat:
  is: clothing head accessory fashion covers wear fabric sizes
  brings: brim, top, cowboy, fedora, sun, tip, trick, rabbit, straw, sorting, bowler, cat
  own: Taken off as a mark of respect | Magicians pull things from it
cap:
  is: clothing head casual accessory wear fabric sizes
  brings: baseball, visor, backwards, brim, snapback, logo, peak, graduation, bottle, trucker, team, lie
  own: Some wear it backwards | Shades your eyes
beanie:
  is: clothing head winter wool warming casual stretchy wear fabric sizes
  brings: knit, bobble, pom-pom, ears, hipster, ski, toque, slouchy, hat hair, babies, skater, cuff
  own: May have a pom-pom | Pulled down over the ears
tie:
  is: clothing neck formal men office long accessory striped wear fabric
  brings: knot, windsor, silk, suit, clip, father, loosen, collar, draw, gift, noose, business
  own: A default Father's Day gift | Loosened after work
bow tie:
  is: clothing neck formal men accessory small wedding wear fabric
  brings: tuxedo, clip-on, knot, waiter, professor, polka dot, butterfly, pasta, doctor who, dapper, spin, clown
  own: Many are clip-ons | A pasta is shaped like it
cape:
  is: clothing comics halloween long wear fabric
  brings: superhero, cloak, superman, dracula, flutter, fly, batman, edna, shoulders, matador, swish, red
  own: Not all heroes wear one | It flutters behind you
veil:
  is: clothing wedding white head covers women clear wear fabric
  brings: bride, lace, lift, face, tulle, train, mourning, mystery, net, aisle, sheer, kiss
  own: Lifted before the kiss | Thin enough to see through
boot:
  is: footwear leather winter outdoors wear pair sizes
  brings: cowboy, hiking, wellington, mud, ankle, laces, kick, italy, snow, puss, trunk, combat
  own: A country is shaped like one | Made for walking
sandal:
  is: footwear summer beach strap casual leather vacation wear pair sizes
  brings: toes, socks, open, birkenstock, roman, buckle, gladiator, tan, sole, greek, velcro, cork
  own: Not with socks, please | Romans marched in it
flip-flops:
  is: footwear summer beach rubber cheap casual lightweight wear pair sizes
  brings: thongs, toe, slap, pool, havaianas, shower, sound, foam, break, sand, strap, politician
  own: Named for their sound | They go between your toes
slippers:
  is: footwear comfy soft home warming indoors fluffy wear pair sizes
  brings: house, fuzzy, hotel, grandpa, shuffle, dog, fetch, moccasin, pipe, bunny, cinderella, glass
  own: The dog might fetch them | Never meant to go outside
sneakers:
  is: footwear casual gym comfy collect fashion wear pair sizes
  brings: nike, trainers, laces, adidas, running, jordans, converse, sole, white, kicks, squeak, tennis
  own: People line up for rare ones | They squeak on a court
high heels:
  is: footwear women fashion painful formal balance wear pair sizes
  brings: stiletto, pumps, click, blisters, taller, louboutin, wobble, platform, inches, red sole, strut, ankle
  own: Carried home at the end of the night | They add a few inches
Crocs:
  is: footwear holes casual comfy divisive brand wear pair sizes
  brings: clogs, ugly, charms, foam, nurse, garden, strap, sport mode, jibbitz, chef, reptile, slip-on
  own: They have a sport mode | Decorated with little charms
shoe:
  is: footwear leather daily essential fashion wear pair sizes
  brings: laces, sole, heel, polish, tie, box, horn, shine, cobbler, horse, tongue, loafer
  own: It has a tongue | If it fits, wear it
ring:
  is: jewelry hands round wedding valuable small romantic wear shiny metal gift
  brings: finger, engagement, diamond, propose, band, lord, boxing, signet, gollum, knee, onion, promise
  own: Offered on one knee | One ruled them all
necklace:
  is: jewelry neck hangs valuable accessory wear shiny metal gift
  brings: chain, pendant, pearls, locket, clasp, choker, beads, tangle, charm, diamond, titanic, string
  own: It tangles in the box | The clasp is fiddly
bracelet:
  is: jewelry ring accessory hands small wear shiny metal gift
  brings: wrist, bangle, charm, friendship, beads, cuff, clasp, jingle, tennis, swap, band, ankle
  own: Friends make them for each other | It jingles when you wave
earrings:
  is: jewelry pair small hangs women accessory lost wear shiny metal gift
  brings: pierced, hoops, studs, lobe, dangle, back, pearl, clip-on, ears, hole, drop, pirate
  own: Hoops or studs? | You need holes for most
crown:
  is: jewelry head royal golden valuable symbol wear shiny metal
  brings: king, queen, jewels, coronation, throne, tiara, netflix, tooth, monarch, heavy, paper, velvet
  own: Heavy is the head that wears it | Often set with jewels
watch:
  is: time strap accessory numbers wear metal gift
  brings: wrist, rolex, hands, tick, swiss, smart, dial, pocket, band, glance, wind, casio
  own: Glancing at it looks rude | The Swiss are known for it
glasses:
  is: accessory eyes looking wear glass face fragile lost clear
  brings: lenses, frames, prescription, spectacles, reading, optician, fog, nerd, four eyes, blurry, nose, smudge
  own: You need them to find them | They fog up indoors
sunglasses:
  is: accessory eyes summer wear protects face fashion beach
  brings: shades, ray-ban, aviator, uv, cool, tinted, glare, celebrity, lenses, polarized, disguise, hangover
  own: Celebrities hide behind them | Worn indoors by the very cool
belt:
  is: accessory leather wear long fastens holes
  brings: buckle, waist, pants, loops, notch, black, karate, seat, tighten, conveyor, champion, trousers
  own: Loosened after a big meal | A black one means an expert
suspenders:
  is: accessory wear stretchy fastens men retro torso
  brings: braces, clips, snap, trousers, shoulders, firefighter, hipster, banker, elastic, clown, grandpa, hold up
  own: Fun to snap | They work from the shoulders
handbag:
  is: accessory carry women leather fashion container strap luxury
  brings: purse, gucci, designer, clutch, tote, shoulder, chanel, rummage, birkin, lipstick, zip, snatch
  own: Everything's at the bottom of it | Designer ones have waiting lists
wallet:
  is: money pocket leather lost container carry
  brings: cash, cards, billfold, id, pickpocket, back pocket, receipts, empty, photo, coins, purse, license
  own: Pickpockets want it | Fat with old receipts
backpack:
  is: accessory carry strap school container fabric camp torso
  brings: rucksack, shoulders, zip, books, hiking, dora, knapsack, hostel, heavy, pockets, bag, laptop
  own: Cool kids used one strap | Leaves your hands free
umbrella:
  is: accessory rainy protects opens handle carry lost folds
  brings: brolly, parasol, inside out, spokes, wind, indoors, canopy, shade, drip, dry, poppins, rihanna
  own: Unlucky to open indoors | Wind turns it inside out
wig:
  is: accessory hair head wear stage covers
  brings: fake, bald, toupee, blonde, clown, disguise, synthetic, lace, blow off, curls, judge, drag
  own: Some judges wear one | Beware a strong wind
headband:
  is: accessory head hair wear stretchy curved cheap
  brings: sweat, tennis, bow, elastic, forehead, bangs, eighties, rambo, push back, plastic, alice, ears
  own: Keeps it out of your eyes | An eighties workout must
helmet:
  is: head protects hard wear strap gear plastic round
  brings: bike, crash, motorcycle, visor, chin, knight, hard hat, football, skull, viking, safety, concussion
  own: Replace it after a crash | It ruins your hair
mask:
  is: accessory face covers wear halloween hospital
  brings: disguise, covid, surgical, masquerade, ski, zorro, robber, phantom, gas, hide, elastic, carnival
  own: We all wore one for a while | Bank robbers like it
zipper:
  is: fastens metal teeth opens slides small daily
  brings: zip, fly, stuck, jacket, pull, jeans, ykk, snag, tab, lips, tent, bag
  own: It catches on the fabric | Embarrassing when left down
button:
  is: fastens round small holes plastic lost daily
  brings: sew, shirt, pop, spare, belly, press, cute, hole, thread, coat, undo, snap
  own: A spare comes with the shirt | Pops off after a big meal
shoelace:
  is: long fastens strings cheap daily lightweight
  brings: tie, knot, bow, undone, trip, bunny ears, aglet, loop, double, sneakers, eyelet, velcro
  own: Kids learn it with bunny ears | Trips you when undone
pocket:
  is: container fabric small storage daily opens
  brings: hands, keys, change, lint, pick, money, pants, back, hole, watch, knife, tissue
  own: Dresses never have enough | Check it before the wash
silk:
  is: material smooth luxury soft shiny asia lightweight fashion
  brings: worm, scarf, sheets, satin, tie, china, cocoon, pillowcase, delicate, thread, spider, road
  own: Made by worms | A trade route is named for it
wool:
  is: material warming soft winter natural farm fluffy
  brings: sheep, knit, yarn, itchy, sweater, shear, merino, ball, shrink, fleece, moth, eyes
  own: It can be itchy | Pulled over people's eyes
leather:
  is: material brown smooth pricey strong fashion
  brings: cow, hide, jacket, boots, tan, sofa, suede, saddle, vegan, belt, biker, genuine
  own: Vegans buy the fake kind | Ages nicely with wear
blouse:
  is: clothing women torso sleeves buttons office wear fabric sizes
  brings: silk, top, collar, ruffles, floral, shirt, chiffon, tuck, bow, skirt, sheer, smart
  own: Often silky with a bow | Pairs with a pencil skirt
tank top:
  is: clothing torso summer casual gym cooling cheap wear fabric sizes
  brings: sleeveless, vest, straps, shoulders, muscles, armpits, undershirt, singlet, tan, guns, camisole, ribbed
  own: Shows off your arms | Named like an army vehicle
polo shirt:
  is: clothing torso casual buttons sleeves wear fabric sizes
  brings: collar, golf, preppy, ralph lauren, lacoste, pop, logo, dad, horse, pique, club, tuck
  own: Some pop its collar | A golfer's uniform
turtleneck:
  is: clothing torso neck warming sleeves winter wear fabric sizes
  brings: steve jobs, roll, collar, sweater, hickey, polo, high, fold, poet, snug, chin, beatnik
  own: A tech founder's look | Hides a hickey
jersey:
  is: clothing torso stadium sleeves wear fabric sizes
  brings: number, name, fan, kit, swap, player, shirt, retire, home, away, sponsor, new
  own: Players swap them after a match | Has someone else's name on the back
blazer:
  is: clothing torso formal buttons sleeves office school wear fabric sizes
  brings: jacket, navy, lapel, crest, smart casual, brass, shoulder pads, uniform, prep, pocket, trail, tailored
  own: Makes jeans look smart | May have a crest
poncho:
  is: clothing torso mexico rainy covers casual outdoors wear fabric
  brings: blanket, plastic, disposable, cape, fringe, eastwood, festival, ride, drape, andes, hole, head
  own: A blanket with a head hole | Sold at wet theme parks
pants:
  is: clothing legs daily essential long wear fabric sizes
  brings: trousers, pockets, zipper, belt, waist, khakis, slacks, fire, hem, pair, cargo, fancy
  own: One leg at a time | A liar's are on fire
tights:
  is: clothing legs stretchy women wear fabric sizes
  brings: pantyhose, nylon, sheer, stockings, ballet, denier, snag, robin hood, fishnet, opaque, ladder, run
  own: One snag and they're done | Robin Hood's men wore them
kilt:
  is: clothing legs britain men tradition wool wear fabric sizes
  brings: scottish, tartan, plaid, bagpipes, sporran, pleats, highland, clan, underneath, pin, braveheart, wind
  own: What's worn under it? | Don't call it a skirt
bikini:
  is: clothing beach summer women vacation wear fabric sizes
  brings: two-piece, swimsuit, string, tan, polka dot, wax, atoll, pool, strap, body, top, bottom
  own: Comes in two pieces | Named after an atoll
tutu:
  is: clothing dancing pink stage women kids wear fabric sizes
  brings: ballet, tulle, skirt, ballerina, twirl, net, layers, swan, recital, stiff, frilly, desmond
  own: Sticks straight out | Made of tulle
toga:
  is: clothing ancient white italy wear fabric
  brings: roman, sheet, drape, senator, laurel, caesar, shoulder, frat, greek, sandals, wrap, college
  own: A bedsheet will do | College parties borrow it
onesie:
  is: clothing baby comfy soft cute casual wear fabric sizes
  brings: snaps, jumpsuit, animal, zip, bodysuit, romper, pajamas, hood, all-in-one, infant, feet, toilet
  own: Awkward for bathroom trips | Adults get animal ones
bib:
  is: clothing baby neck protects wear fabric
  brings: drool, feeding, velcro, spill, toddler, tie, stain, catch, race, number, dribble, lobster
  own: Lobster eaters get one too | Catches what misses
lab coat:
  is: clothing white lab protects sleeves buttons hospital wear fabric sizes
  brings: scientist, doctor, pockets, pens, chemistry, goggles, stains, long, badge, mad, experiment, authority
  own: Makes anyone look like an expert | Has pens in its pocket
spacesuit:
  is: clothing space white protects heavy wear
  brings: astronaut, helmet, visor, oxygen, nasa, moon, pressurized, bulky, gloves, walk, tether, diaper
  own: You can't scratch your nose in it | Has a gold visor
top hat:
  is: accessory head black formal retro men wear
  brings: magician, lincoln, rabbit, monopoly, victorian, tails, brim, silk, ringmaster, mad hatter, tip, gentleman
  own: Rabbits come out of it | Lincoln's look
beret:
  is: accessory head france round wool fashion wear
  brings: artist, paris, mime, army, green, raspberry, tilt, felt, che, painter, stalk, poet
  own: Worn at a tilt by painters | Soldiers have green ones
sombrero:
  is: accessory head mexico round tradition wear
  brings: brim, wide, mariachi, straw, shade, fiesta, siesta, dance, hat, embroidered, souvenir, tassels
  own: Brings its own shade | Awkward souvenir to fly home
tiara:
  is: accessory head jewelry royal shiny women wedding wear
  brings: princess, crown, pageant, diamonds, sparkle, bride, prom, rhinestone, queen, band, birthday, plastic
  own: Pageant winners get one | Brides sometimes wear one
bandana:
  is: accessory head fabric western neck pirates wear
  brings: cowboy, paisley, tie, bandit, square, biker, sweat, knot, dog, kerchief, rambo, fold
  own: Bandits pull it over their nose | Dogs look good in one
earmuffs:
  is: accessory head winter warming fluffy pair protects wear
  brings: ears, band, furry, cold, noise, snow, fuzzy, hair, headphones, muffle, pads, cover
  own: Like headphones with no music | They spare your hairdo
hair tie:
  is: accessory stretchy ring small lost women cheap wear
  brings: ponytail, elastic, scrunchie, wrist, bun, band, snap, bobble, borrow, braid, cat, loop
  own: Lives on your wrist | Buy fifty, find none
eye patch:
  is: pirates black face covers strap small wear
  brings: pirate, injury, elastic, villain, arr, string, socket, one, fury, lazy, captain, depth
  own: Ruins your depth perception | Goes with a parrot
badge:
  is: accessory metal small identity shiny symbol wear
  brings: police, sheriff, pin, scout, name, flash, id, honor, lanyard, merit, star, security
  own: Cops flash it | Scouts earn them
fanny pack:
  is: accessory strap vacation retro container divisive carry wear
  brings: waist, bum bag, tourist, zip, belt, pouch, nineties, dad, hands-free, neon, hip, festival
  own: A tourist giveaway | Sits on your waist
tote bag:
  is: accessory carry fabric container handle casual cheap lightweight
  brings: canvas, reusable, shopping, shoulder, free, bookstore, logo, groceries, eco, slogan, market, cotton
  own: You own far too many | Bookshops give them out
cane:
  is: accessory elderly wood handle long carry
  brings: walking, limp, lean, grandpa, candy, sugar, tap, hook, chaplin, blind, support, shake
  own: Shaken at kids on the lawn | A third leg for the old
ribbon:
  is: accessory long fabric colorful decor fastens lightweight
  brings: bow, gift, tie, cut, satin, curl, hair, wrap, blue, awareness, ceremony, gymnast
  own: Cut with giant scissors | A blue one means first
cleats:
  is: footwear pair gear outdoors sizes dirty wear
  brings: studs, soccer, spikes, grip, boots, mud, turf, football, laces, clack, baseball, grass
  own: They clack on concrete | Spiky underneath
piercing:
  is: accessory jewelry metal painful teens small fashion wear
  brings: nose, ear, needle, stud, hole, belly, tongue, ring, eyebrow, infection, punk, septum
  own: Your parents won't like it | It closes up if neglected
cotton:
  is: material soft white fluffy natural crop lightweight
  brings: plant, shirt, swab, field, candy, breathable, thread, egyptian, shrink, bud, fabric, ball
  own: Grows as puffs on a bush | Egypt's is prized
velvet:
  is: material soft smooth luxury fashion fabric
  brings: plush, curtain, cushion, rich, blue, jacket, cake, rope, crushed, underground, stroke, nap
  own: A red cake is named for it | Stroke it one way only
Velcro:
  is: fastens rough loud brand kids modern
  brings: rip, hook, loop, shoes, strip, lint, burr, fastener, tear, wallet, toddler, nasa
  own: Impossible to open quietly | For those who can't tie laces
yarn:
  is: material soft long
  brings: knit, ball, cat, crochet, skein
