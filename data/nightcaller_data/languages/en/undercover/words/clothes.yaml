T-shirt:
  is: clothing torso casual sleeves summer daily cheap wear fabric sizes
  brings: cotton, tee, logo, band, graphic, print, slogan, plain, souvenir, short, crew neck, merch
  says: clothing=It's a piece of clothing | torso=It goes on your top half | casual=It's really casual | sleeves=Your arms go through it | summer=Good for warm weather | daily=I wear one most days | cheap=Doesn't cost much | wear=You put it on | fabric=It's made of fabric | sizes=It comes in sizes
  own: Named after a letter | Been there, got one | Fired from cannons at games | Bands sell it at concerts
shirt:
  is: clothing torso buttons sleeves office wear fabric sizes
  brings: collar, iron, tuck, cuffs, tie, dress, oxford, hawaiian, flannel, pocket, crisp, starch
  says: clothing=It's a piece of clothing | torso=It goes on your top half | buttons=It usually has buttons | sleeves=It has sleeves | office=You could wear it to work | wear=You put it on | fabric=It's made of fabric | sizes=It comes in sizes
  own: Tuck it in | It needs ironing | There's a loud Hawaiian kind | Generous people give you theirs
sweater:
  is: clothing torso warming wool winter sleeves comfy soft wear fabric sizes
  brings: jumper, knit, ugly, christmas, itchy, cashmere, pullover, grandma, turtleneck, shrink, weather, cozy
  says: clothing=It's a piece of clothing | torso=It goes on your top half | warming=It keeps you warm | wool=Often made of wool | winter=Good for cold weather | sleeves=It has sleeves | comfy=It's so cozy | soft=It feels nice and soft | wear=You put it on | fabric=It's made of fabric | sizes=It comes in sizes
  own: There's an ugly festive kind | Shrinks in a hot wash | Mrs. Weasley knits one every year | Brits call it a jumper
hoodie:
  is: clothing torso casual warming teens sleeves comfy strings wear fabric sizes
  brings: hood, drawstring, pocket, sweatshirt, steal, boyfriend, zip, hacker, oversized, baggy, college, pouch
  says: clothing=It's a piece of clothing | torso=It goes on your top half | casual=It's really casual | warming=It keeps you warm | teens=Teenagers live in it | sleeves=It has sleeves | comfy=It's so cozy | strings=It often has strings | wear=You put it on | fabric=It's made of fabric | sizes=It comes in sizes
  own: Partners steal it | A hacker's uniform | Has a pouch like a kangaroo | Every college sells its own
cardigan:
  is: clothing torso wool buttons warming sleeves comfy wear fabric sizes
  brings: knit, grandpa, librarian, open, taylor swift, layer, rogers, pockets, shawl, cozy, front, patches
  says: clothing=It's a piece of clothing | torso=It goes on your top half | wool=Often made of wool | buttons=It usually has buttons | warming=It keeps you warm | sleeves=It has sleeves | comfy=It's so cozy | wear=You put it on | fabric=It's made of fabric | sizes=It comes in sizes
  own: A librarian's favorite | Opens down the front | Taylor Swift has a song about one | Mister Rogers always changed into one
coat:
  is: clothing warming winter sleeves torso buttons wear fabric sizes
  brings: trench, fur, hook, overcoat, rack, check, paint, parka, pockets, collar, wool, heavy
  says: clothing=It's a piece of clothing | warming=It keeps you warm | winter=Good for cold weather | sleeves=It has sleeves | torso=It covers your top half | buttons=It often has buttons | wear=You put it on | fabric=It's made of fabric | sizes=It comes in sizes
  own: Left at a cloakroom | It goes over everything else you wear | Paint may need a second one | Joseph had one of many colors
jacket:
  is: clothing torso sleeves warming leather wear fabric sizes
  brings: zip, denim, bomber, biker, blazer, potato, life, pockets, light, puffer, yellow, layer
  says: clothing=It's a piece of clothing | torso=It goes on your top half | sleeves=It has sleeves | warming=It keeps you warm | leather=Some are made of leather | wear=You put it on | fabric=Usually made of fabric | sizes=It comes in sizes
  own: Bikers like a tough one | Bring one just in case | Books and potatoes have one too | Golf's Masters winner gets a green one
raincoat:
  is: clothing rainy protects yellow sleeves outdoors torso wear fabric sizes
  brings: waterproof, hood, mac, poncho, slicker, drizzle, dry, plastic, boots, anorak, puddles, paddington
  says: clothing=It's a piece of clothing | rainy=Good for wet weather | protects=It keeps you protected | yellow=It's often yellow | sleeves=It has sleeves | outdoors=You wear it outside | torso=It covers your top half | wear=You put it on | fabric=It's made of special fabric | sizes=It comes in sizes
  own: Water runs right off it | The classic one is bright and shiny | Georgie wore one when he met Pennywise | Brits call it a mac
vest:
  is: clothing torso buttons fashion wear fabric sizes
  brings: waistcoat, sleeveless, bulletproof, three-piece, safety, hi-vis, fishing, pocket watch, life, puffer, finance, aladdin
  says: clothing=It's a piece of clothing | torso=It goes on your top half | buttons=It often has buttons | fashion=It can look stylish | wear=You put it on | fabric=It's made of fabric | sizes=It comes in sizes
  own: Its arms are missing | One kind stops bullets | The third piece of a three-piece | Road workers wear a neon one
suit:
  is: clothing formal office men pricey sleeves wedding wear fabric sizes
  brings: tie, jacket, tailor, interview, business, pinstripe, three-piece, lawyer, trousers, navy, briefcase, lapel
  says: clothing=It's a whole outfit | formal=It's pretty formal | office=You could wear it to work | men=More men wear it | pricey=A good one isn't cheap | sleeves=It has sleeves | wedding=You see it at weddings | wear=You put it on | fabric=It's made of fabric | sizes=It has to fit right
  own: For interviews and funerals | Best when tailored | A deck of cards has four | Barney Stinson is never without one
tuxedo:
  is: clothing formal black-white luxury men wedding sleeves wear fabric sizes
  brings: bow tie, bond, penguin, prom, rent, black tie, gala, cummerbund, oscars, groom, lapel, dinner
  says: clothing=It's a whole outfit | formal=It's really formal | black-white=It's usually black and white | luxury=It feels really fancy | men=More men wear it | wedding=You see it at weddings | sleeves=It has sleeves | wear=You put it on | fabric=It's made of fabric | sizes=It has to fit right
  own: Usually rented | A famous spy's evening wear | Penguins look born in one | The Canadian version is all denim
dress:
  is: clothing women fashion beautiful wear fabric sizes
  brings: gown, little black, twirl, prom, zip, hem, pockets, sun, cocktail, frock, maxi, strapless
  says: clothing=It's a piece of clothing | women=Mostly women wear it | fashion=It can look stylish | beautiful=It can be really pretty | wear=You put it on | fabric=It's made of fabric | sizes=It comes in sizes
  own: Even better if it has pockets | A little black one is a classic | The internet fought over one's colors | You may need help with the zipper
skirt:
  is: clothing women legs fashion wear fabric sizes
  brings: mini, pleated, pencil, kilt, twirl, hem, waist, tutu, maxi, wind, tartan, knee
  says: clothing=It's a piece of clothing | women=Mostly women wear it | legs=It goes on your bottom half | fashion=It can look stylish | wear=You put it on | fabric=It's made of fabric | sizes=It comes in sizes
  own: Mini, midi or maxi | Scots have their own version | There's a pencil kind | Hula dancers wear a grass one
wedding dress:
  is: clothing white women pricey formal beautiful tradition wear fabric sizes
  brings: bride, veil, train, lace, gown, aisle, fitting, say yes, once, satin, bridal, corset
  says: clothing=It's a piece of clothing | white=It's usually white | women=Mostly women wear it | pricey=It can cost a fortune | formal=It's really formal | beautiful=It can be stunning | tradition=There are customs around it | wear=You put it on | fabric=It takes a lot of fabric | sizes=It has to fit right
  own: Worn only once | One person mustn't see it early | It may have its own train | A TV show says yes to it
jeans:
  is: clothing legs blue casual daily fashion wear fabric sizes
  brings: denim, levis, skinny, ripped, pockets, zipper, pants, baggy, bootcut, cowboy, wash, rivets
  says: clothing=They're a piece of clothing | legs=They go on your bottom half | blue=They're usually blue | casual=They're pretty casual | daily=I wear them most days | fashion=They never go out of style | wear=You put them on | fabric=They're made of tough fabric | sizes=They have to fit right
  own: Some are sold already ripped | Skinny or baggy? | First made for miners | They have one tiny useless pocket
shorts:
  is: clothing legs summer casual cooling wear fabric sizes
  brings: knees, cargo, denim, bermuda, pants, hot, running, youtube, pockets, cutoff, pale, board
  says: clothing=They're a piece of clothing | legs=They go on your bottom half | summer=Good for warm weather | casual=They're really casual | cooling=They keep you cool | wear=You put them on | fabric=They're made of fabric | sizes=They come in sizes
  own: Your knees get some air | Some men wear them all winter | Bermuda has its own kind | Bart Simpson says to eat his
leggings:
  is: clothing legs stretchy gym comfy black wear fabric sizes
  brings: yoga, pants, tight, lycra, lululemon, spandex, workout, athleisure, tights, squat, high-waisted, skin
  says: clothing=They're a piece of clothing | legs=They go on your bottom half | stretchy=They're really stretchy | gym=You see them at the gym | comfy=They're so comfy | black=They're often black | wear=You put them on | fabric=They're made of fabric | sizes=They come in sizes
  own: Do they count as pants? | Like a second skin | The unofficial yoga uniform | Good ones pass the squat test
sweatpants:
  is: clothing legs comfy casual soft gray wear fabric sizes
  brings: joggers, lazy, drawstring, elastic, couch, tracksuit, baggy, lounge, remote work, fleece, waistband, cuffs
  says: clothing=They're a piece of clothing | legs=They go on your bottom half | comfy=They're so comfy | casual=They're really casual | soft=They feel nice and soft | gray=They're often gray | wear=You put them on | fabric=They're made of fabric | sizes=They come in sizes
  own: The work-from-home uniform | An elastic waist forgives all | Seinfeld said they mean you've given up | Made for jogging, used for lounging
overalls:
  is: clothing farm strap casual wear fabric sizes
  brings: dungarees, bib, denim, mario, farmer, painter, minion, buckles, toddler, mechanic, pocket, one-piece
  says: clothing=They're a piece of clothing | farm=You'd see them on a farm | strap=They have straps | casual=They're really casual | wear=You put them on | fabric=They're made of tough fabric | sizes=They come in sizes
  own: A famous plumber wears them | Pants with a bib | The Minions all wear them | Nineties kids left one side undone
pajamas:
  is: clothing sleep night comfy soft bedroom wear fabric sizes
  brings: pjs, flannel, silk, onesie, matching, sleepover, striped, lazy, nightwear, cat, party, bananas
  says: clothing=They count as clothing | sleep=I wear them to sleep | night=They come out at night | comfy=They're so comfy | soft=They feel nice and soft | bedroom=Mine stay in the bedroom | wear=You put them on | fabric=They're made of fabric | sizes=They come in sizes
  own: Best worn all Sunday | Families get matching ones | Two TV bananas wear them | The dress code for a sleepover
bathrobe:
  is: clothing bathroom soft comfy morning fluffy sleeves wear fabric sizes
  brings: dressing gown, hotel, spa, belt, towel, terry, shower, steal, tie, lounge, slippers, white
  says: clothing=It counts as clothing | bathroom=Mine hangs near the shower | soft=It feels nice and soft | comfy=It's so cozy | morning=I wear it in the morning | fluffy=Best when it's fluffy | sleeves=It has sleeves | wear=You put it on | fabric=It's made of fabric | sizes=It comes in sizes
  own: Tempting to take from a hotel | Ties at the waist | The Dude went shopping in his | Everyone at the spa wears one
underwear:
  is: clothing private daily essential embarrassing wear fabric sizes
  brings: boxers, briefs, panties, drawer, clean, commando, captain, elastic, calvin klein, superman, pack, thong
  says: clothing=It counts as clothing | private=Not everyone gets to see it | daily=I wear it every day | essential=I'd struggle without it | embarrassing=It's awkward if it shows | wear=You put it on | fabric=It's made of fabric | sizes=It comes in sizes
  own: Pack extra, always | Superheroes wear it outside | Nervous speakers picture the audience in it | Going commando means skipping it
bra:
  is: clothing women private strap torso daily wear fabric sizes
  brings: cup, hook, support, underwire, sports, lace, clasp, lingerie, padded, push-up, victoria, fitting
  says: clothing=It counts as clothing | women=Mostly women wear it | private=Not everyone gets to see it | strap=It usually has straps | torso=It goes on your top half | daily=Many wear one every day | wear=You put it on | fabric=It's made of fabric | sizes=It has to fit right
  own: Taking it off is the day's best bit | Sized with a number and a letter | There's a sports kind | The wire eventually turns on you
swimsuit:
  is: clothing beach summer water stretchy vacation wet wear fabric sizes
  brings: bikini, pool, trunks, one-piece, speedo, tan lines, bathing, lycra, changing, dive, chlorine, cover-up
  says: clothing=It counts as clothing | beach=I take it to the beach | summer=Good for warm weather | water=It's made for the water | stretchy=It's pretty stretchy | vacation=I pack it for vacations | wet=It gets soaking wet | wear=You put it on | fabric=It's made of special fabric | sizes=It comes in sizes
  own: Hard to peel off wet | It leaves tan lines | Baywatch made a red one famous | Ends up smelling of chlorine
wetsuit:
  is: clothing water rubber black sea gear wear sizes
  brings: neoprene, surfer, diver, zip, tight, cold, seal, scuba, peel, pee, thick, triathlon
  says: clothing=It counts as clothing | water=It's made for the water | rubber=It feels rubbery | black=It's usually black | sea=People wear it in the sea | gear=A sports shop sells it | wear=You put it on | sizes=It has to fit right
  own: Makes you look like a seal | A struggle to get into | Surfers wear it half unzipped | Everyone denies peeing in it
uniform:
  is: clothing school military wear fabric sizes
  brings: matching, police, badge, blazer, dress code, nurse, same, army, team, work, issue, smart
  says: clothing=It's a whole outfit | school=Some schools require it | military=Soldiers wear it | wear=You put it on | fabric=It's made of fabric | sizes=It comes in sizes
  own: Everyone looks the same in it | No choosing what to wear | Detectives get to stop wearing it | Often comes with a name tag
costume:
  is: clothing halloween party fun stage colorful wear fabric sizes
  brings: dress up, disguise, cosplay, mask, character, fancy, superhero, contest, wig, rent, theater, homemade
  says: clothing=It's a whole outfit | halloween=Big in late October | party=Some parties call for it | fun=It's fun to wear | stage=You see it on stage | colorful=It can be really colorful | wear=You put it on | fabric=Usually made of fabric | sizes=It comes in sizes
  own: You get to be someone else | There may be a prize for the best | Comic Con is full of them | Couples do matching ones
apron:
  is: clothing kitchen protects strings wear fabric
  brings: chef, tie, bib, flour, kiss the cook, stains, barista, pocket, waist, barbecue, butcher, grandma
  says: clothing=It goes with your clothes | kitchen=Mine's in the kitchen | protects=It keeps you protected | strings=It has strings | wear=You put it on | fabric=It's made of fabric
  own: Tied at the back | May say kiss the cook | Starbucks has a green one | MasterChef contestants fight for one
kimono:
  is: clothing japan tradition beautiful sleeves wear fabric sizes
  brings: silk, obi, robe, geisha, sash, wrap, floral, ceremony, kyoto, wide, yukata, fold
  says: clothing=It's a piece of clothing | japan=It comes from Japan | tradition=It's very traditional | beautiful=It can be stunning | sleeves=It has sleeves | wear=You put it on | fabric=It takes a lot of fabric | sizes=It comes in sizes
  own: Tied with a wide sash | Takes help to put on properly | Always wrapped left over right | Geishas are known for it
sock:
  is: clothing footwear pair lost soft smelly daily wear fabric sizes
  brings: hole, ankle, puppet, dryer, stocking, sandals, wool, drawer, dobby, matching, heel, odd
  says: clothing=It counts as clothing | footwear=It goes on your foot | pair=It comes in twos | lost=I'm always losing one | soft=It feels nice and soft | smelly=It can really stink | daily=I wear it every day | wear=You put it on | fabric=It's made of fabric | sizes=It comes in sizes
  own: Its partner vanishes in the wash | Makes a simple puppet | It set Dobby free | A wet one ruins your day
glove:
  is: clothing hands pair warming winter lost leather wear fabric sizes
  brings: fingers, mitten, boxing, rubber, baseball, latex, fit, oven, compartment, michael jackson, surgeon, gardening
  says: clothing=It counts as clothing | hands=It goes on your hand | pair=It comes in twos | warming=It keeps you warm | winter=Good for cold weather | lost=I'm always losing one | leather=Some are made of leather | wear=You put it on | fabric=Often made of fabric | sizes=It comes in sizes
  own: It has five fingers | A perfect fit is like one | Michael Jackson wore just one | Cars have a compartment named for it
mittens:
  is: clothing hands pair warming winter wool wear fabric sizes
  brings: thumb, string, snowball, knit, oven, bernie, fingers, snow, clumsy, lost, cozy, kittens
  says: clothing=They count as clothing | hands=They go on your hands | pair=They come in twos | warming=They keep you warm | winter=Good for cold weather | wool=Often made of wool | wear=You put them on | fabric=They're made of fabric | sizes=They come in sizes
  own: Only the thumb gets its own room | Joined by a string for kids | Three little kittens lost theirs | Bernie Sanders went viral in his
scarf:
  is: clothing neck warming winter wool long accessory wear fabric
  brings: wrap, knit, silk, tassels, snowman, stripes, football, muffler, shawl, loop, hogwarts, wind
  says: clothing=It counts as clothing | neck=It goes round your neck | warming=It keeps you warm | winter=Good for cold weather | wool=Often made of wool | long=It can be really long | accessory=It finishes off an outfit | wear=You put it on | fabric=It's made of fabric
  own: A beginner knitter's first project | Snowmen wear one | Soccer fans hold it overhead | Also means to eat fast
hat:
  is: clothing head accessory fashion covers wear fabric sizes
  brings: brim, top, cowboy, fedora, sun, tip, trick, rabbit, straw, sorting, bowler, cat
  says: clothing=It counts as clothing | head=It goes on your head | accessory=It finishes off an outfit | fashion=It can look stylish | covers=It covers part of you | wear=You put it on | fabric=Often made of fabric | sizes=It comes in sizes
  own: Taken off as a mark of respect | Magicians pull things from it | One sorts the students at Hogwarts | Three goals make its trick
cap:
  is: clothing head casual accessory wear fabric sizes
  brings: baseball, visor, backwards, brim, snapback, logo, peak, graduation, bottle, trucker, team, lie
  says: clothing=It counts as clothing | head=It goes on your head | casual=It's really casual | accessory=It finishes off an outfit | wear=You put it on | fabric=It's made of fabric | sizes=It has to fit right
  own: Some wear it backwards | Shades your eyes | Graduates throw theirs | Also slang for a lie
beanie:
  is: clothing head winter wool warming casual stretchy wear fabric sizes
  brings: knit, bobble, pom-pom, ears, hipster, ski, toque, slouchy, hat hair, babies, skater, cuff
  says: clothing=It counts as clothing | head=It goes on your head | winter=Good for cold weather | wool=Often made of wool | warming=It keeps you warm | casual=It's really casual | stretchy=It's pretty stretchy | wear=You put it on | fabric=It's made of fabric | sizes=One size usually fits
  own: May have a pom-pom | Pulled down over the ears | Hipsters wear it even in July | Canadians call it a toque
tie:
  is: clothing neck formal men office long accessory striped wear fabric
  brings: knot, windsor, silk, suit, clip, father, loosen, collar, draw, gift, noose, business
  says: clothing=It counts as clothing | neck=It goes round your neck | formal=It's pretty formal | men=More men wear it | office=You could wear it to work | long=It's long and thin | accessory=It finishes off an outfit | striped=It often has stripes | wear=You put it on | fabric=It's made of fabric
  own: A default Father's Day gift | Loosened after work | Also a game nobody wins | The Windsor is one way to do it
bow tie:
  is: clothing neck formal men accessory small wedding wear fabric
  brings: tuxedo, clip-on, knot, waiter, professor, polka dot, butterfly, pasta, doctor who, dapper, spin, clown
  says: clothing=It counts as clothing | neck=It goes round your neck | formal=It's really formal | men=More men wear it | accessory=It finishes off an outfit | small=It's pretty small | wedding=You see it at weddings | wear=You put it on | fabric=It's made of fabric
  own: Many are clip-ons | A pasta is shaped like it | Bill Nye's trademark | A clown's one might spin
cape:
  is: clothing comics halloween long wear fabric
  brings: superhero, cloak, superman, dracula, flutter, fly, batman, edna, shoulders, matador, swish, red
  says: clothing=It counts as clothing | comics=You see it in comics | halloween=Big in late October | long=It can be really long | wear=You put it on | fabric=It's made of fabric
  own: Not all heroes wear one | It flutters behind you | Edna Mode forbids it | Matadors wave one
veil:
  is: clothing wedding white head covers women clear wear fabric
  brings: bride, lace, lift, face, tulle, train, mourning, mystery, net, aisle, sheer, kiss
  says: clothing=It's part of an outfit | wedding=You see it at weddings | white=It's often white | head=It goes on your head | covers=It covers part of you | women=Mostly women wear it | clear=It's often pretty sheer | wear=You put it on | fabric=It's made of fine fabric
  own: Lifted before the kiss | Thin enough to see through | Beekeepers wear one too | Widows once wore a black one
boot:
  is: footwear leather winter outdoors wear pair sizes
  brings: cowboy, hiking, wellington, mud, ankle, laces, kick, italy, snow, puss, trunk, combat
  says: footwear=It goes on your foot | leather=Often made of leather | winter=Good for cold weather | outdoors=You wear it outside | wear=You put it on | pair=It comes in twos | sizes=It has to fit right
  own: A country is shaped like one | Made for walking | Woody has a snake in his | Brits keep their luggage in it
sandal:
  is: footwear summer beach strap casual leather vacation wear pair sizes
  brings: toes, socks, open, birkenstock, roman, buckle, gladiator, tan, sole, greek, velcro, cork
  says: footwear=It goes on your foot | summer=Good for warm weather | beach=I take it to the beach | strap=It has straps | casual=It's pretty casual | leather=Often made of leather | vacation=I pack it for vacations | wear=You put it on | pair=It comes in twos | sizes=It comes in sizes
  own: Not with socks, please | Romans marched in it | Gives you a stripy tan | Get a pedicure first
flip-flops:
  is: footwear summer beach rubber cheap casual lightweight wear pair sizes
  brings: thongs, toe, slap, pool, havaianas, shower, sound, foam, break, sand, strap, politician
  says: footwear=They go on your feet | summer=Good for warm weather | beach=I take them to the beach | rubber=Often made of rubber | cheap=They don't cost much | casual=They're really casual | lightweight=They weigh next to nothing | wear=You put them on | pair=They come in twos | sizes=They come in sizes
  own: Named for their sound | They go between your toes | Australians call them thongs | Essential for hostel showers
slippers:
  is: footwear comfy soft home warming indoors fluffy wear pair sizes
  brings: house, fuzzy, hotel, grandpa, shuffle, dog, fetch, moccasin, pipe, bunny, cinderella, glass
  says: footwear=They go on your feet | comfy=They're so comfy | soft=They feel nice and soft | home=I wear them at home | warming=They keep you warm | indoors=They belong indoors | fluffy=Best when they're fluffy | wear=You put them on | pair=They come in twos | sizes=They come in sizes
  own: The dog might fetch them | Never meant to go outside | Cinderella's were glass | Some look like bunnies
sneakers:
  is: footwear casual gym comfy collect fashion wear pair sizes
  brings: nike, trainers, laces, adidas, running, jordans, converse, sole, white, kicks, squeak, tennis
  says: footwear=They go on your feet | casual=They're pretty casual | gym=You see them at the gym | comfy=They're so comfy | collect=Some people collect them | fashion=They can look stylish | wear=You put them on | pair=They come in twos | sizes=They have to fit right
  own: People line up for rare ones | They squeak on a court | White ones never stay white | Brits call them trainers
high heels:
  is: footwear women fashion painful formal balance wear pair sizes
  brings: stiletto, pumps, click, blisters, taller, louboutin, wobble, platform, inches, red sole, strut, ankle
  says: footwear=They go on your feet | women=Mostly women wear them | fashion=They can look stylish | painful=They can really hurt | formal=They're pretty dressy | balance=You need good balance | wear=You put them on | pair=They come in twos | sizes=They have to fit right
  own: Carried home at the end of the night | They add a few inches | They sink into the lawn | Barbie's feet are shaped for them
Crocs:
  is: footwear holes casual comfy divisive brand wear pair sizes
  brings: clogs, ugly, charms, foam, nurse, garden, strap, sport mode, jibbitz, chef, reptile, slip-on
  says: footwear=They go on your feet | holes=They have holes in them | casual=They're really casual | comfy=They're so comfy | divisive=You love them or hate them | brand=It's a brand name | wear=You put them on | pair=They come in twos | sizes=They come in sizes
  own: They have a sport mode | Decorated with little charms | Nurses and chefs swear by them | Named after a reptile
shoe:
  is: footwear leather daily essential fashion wear pair sizes
  brings: laces, sole, heel, polish, tie, box, horn, shine, cobbler, horse, tongue, loafer
  says: footwear=It goes on your foot | leather=Often made of leather | daily=I wear it every day | essential=I'd struggle without it | fashion=It can look stylish | wear=You put it on | pair=It comes in twos | sizes=It has to fit right
  own: It has a tongue | If it fits, wear it | An old woman lived in one | You wait for the other to drop
ring:
  is: jewelry hands round wedding valuable small romantic wear shiny metal gift
  brings: finger, engagement, diamond, propose, band, lord, boxing, signet, gollum, knee, onion, promise
  says: jewelry=It's a piece of jewelry | hands=It goes on your hand | round=It's perfectly round | wedding=You see it at weddings | valuable=It can be worth a lot | small=It's pretty small | romantic=It can be romantic | wear=You put it on | shiny=It catches the light | metal=Usually made of metal | gift=Makes a special present
  own: Offered on one knee | One ruled them all | Boxers fight in one | Soap helps when it's stuck
necklace:
  is: jewelry neck hangs valuable accessory wear shiny metal gift
  brings: chain, pendant, pearls, locket, clasp, choker, beads, tangle, charm, diamond, titanic, string
  says: jewelry=It's a piece of jewelry | neck=It sits just below your chin | hangs=It hangs down a bit | valuable=It can be worth a lot | accessory=It finishes off an outfit | wear=You put it on | shiny=It catches the light | metal=Often made of metal | gift=Makes a nice present
  own: It tangles in the box | The clasp is fiddly | Rose dropped one in the ocean | Kids make it from macaroni
bracelet:
  is: jewelry ring accessory hands small wear shiny metal gift
  brings: wrist, bangle, charm, friendship, beads, cuff, clasp, jingle, tennis, swap, band, ankle
  says: jewelry=It's a piece of jewelry | ring=It forms a loop | accessory=It finishes off an outfit | hands=You wear it near your hand | small=It's pretty small | wear=You put it on | shiny=It catches the light | metal=Often made of metal | gift=Makes a nice present
  own: Friends make them for each other | It jingles when you wave | Some collect charms on it | One kind is named after tennis
earrings:
  is: jewelry pair small hangs women accessory lost wear shiny metal gift
  brings: pierced, hoops, studs, lobe, dangle, back, pearl, clip-on, ears, hole, drop, pirate
  says: jewelry=They count as jewelry | pair=They come in twos | small=They're pretty small | hangs=Some kinds dangle | women=More women wear them | accessory=They finish off an outfit | lost=I'm always losing one | wear=You put them on | shiny=They catch the light | metal=Usually made of metal | gift=They make a nice present
  own: Hoops or studs? | You need holes for most | Taken off before a fight | The little backs always vanish
crown:
  is: jewelry head royal golden valuable symbol wear shiny metal
  brings: king, queen, jewels, coronation, throne, tiara, netflix, tooth, monarch, heavy, paper, velvet
  says: jewelry=It's covered in gems | head=It goes on your head | royal=Royals wear it | golden=It's usually golden | valuable=It's worth a lot | symbol=It stands for something bigger | wear=You put it on | shiny=It really sparkles | metal=Usually made of metal
  own: Heavy is the head that wears it | Often set with jewels | Dentists fit one too | A burger chain hands out paper ones
watch:
  is: time strap accessory numbers wear metal gift
  brings: wrist, rolex, hands, tick, swiss, smart, dial, pocket, band, glance, wind, casio
  says: time=It's all about the time | strap=It has a strap | accessory=It finishes off an outfit | numbers=It has numbers on it | wear=You put it on | metal=Often made of metal | gift=Makes a nice present
  own: Glancing at it looks rude | The Swiss are known for it | Mine counts my steps | A gold one means retirement
glasses:
  is: accessory eyes looking wear glass face fragile lost clear
  brings: lenses, frames, prescription, spectacles, reading, optician, fog, nerd, four eyes, blurry, nose, smudge
  says: accessory=They can be part of your look | eyes=They're for your eyes | looking=They help you see | wear=You put them on | face=They go on your face | fragile=They break easily | lost=I'm always losing mine | clear=You can see through them
  own: You need them to find them | They fog up indoors | Clark Kent's entire disguise | Velma is helpless without hers
sunglasses:
  is: accessory eyes summer wear protects face fashion beach
  brings: shades, ray-ban, aviator, uv, cool, tinted, glare, celebrity, lenses, polarized, disguise, hangover
  says: accessory=They finish off an outfit | eyes=They're for your eyes | summer=Good for warm weather | wear=You put them on | protects=They keep you protected | face=They go on your face | fashion=They can look stylish | beach=I take them to the beach
  own: Celebrities hide behind them | Worn indoors by the very cool | Poker players like them | The Men in Black need theirs
belt:
  is: accessory leather wear long fastens holes
  brings: buckle, waist, pants, loops, notch, black, karate, seat, tighten, conveyor, champion, trousers
  says: accessory=It finishes off an outfit | leather=Often made of leather | wear=You put it on | long=It's long and thin | fastens=It holds things in place | holes=It has holes in it
  own: Loosened after a big meal | A black one means an expert | Boxing champions win one | It comes off at airport security
suspenders:
  is: accessory wear stretchy fastens men retro torso
  brings: braces, clips, snap, trousers, shoulders, firefighter, hipster, banker, elastic, clown, grandpa, hold up
  says: accessory=They finish off an outfit | wear=You put them on | stretchy=They're pretty stretchy | fastens=They hold things in place | men=More men wear them | retro=They're a bit old-fashioned | torso=They go on your top half
  own: Fun to snap | They work from the shoulders | Steve Urkel's trademark | Brits call them braces
handbag:
  is: accessory carry women leather fashion container strap luxury
  brings: purse, gucci, designer, clutch, tote, shoulder, chanel, rummage, birkin, lipstick, zip, snatch
  says: accessory=It finishes off an outfit | carry=You carry it around | women=Mostly women have one | leather=Often made of leather | fashion=It can look stylish | container=You put things in it | strap=It usually has a strap | luxury=It can be really fancy
  own: Everything's at the bottom of it | Designer ones have waiting lists | The Queen signaled her staff with hers | Tiny dogs ride in it
wallet:
  is: money pocket leather lost container carry
  brings: cash, cards, billfold, id, pickpocket, back pocket, receipts, empty, photo, coins, purse, license
  says: money=I keep money in it | pocket=It fits in a pocket | leather=Often made of leather | lost=Losing it is a nightmare | container=You put things in it | carry=You carry it around
  own: Pickpockets want it | Fat with old receipts | Cheap dates conveniently forget it | Dads keep photos in theirs
backpack:
  is: accessory carry strap school container fabric camp torso
  brings: rucksack, shoulders, zip, books, hiking, dora, knapsack, hostel, heavy, pockets, bag, laptop
  says: accessory=It counts as an accessory | carry=You carry it around | strap=It has straps | school=You'd see it at school | container=You put things in it | fabric=Usually made of fabric | camp=I'd bring it camping | torso=It goes on your top half
  own: Cool kids used one strap | Leaves your hands free | Dora's one can talk | Gap year travelers live out of it
umbrella:
  is: accessory rainy protects opens handle carry lost folds
  brings: brolly, parasol, inside out, spokes, wind, indoors, canopy, shade, drip, dry, poppins, rihanna
  says: accessory=It counts as an accessory | rainy=Good for wet weather | protects=It keeps you protected | opens=It opens and closes | handle=It has a handle | carry=You carry it around | lost=I'm always losing mine | folds=You can fold it up
  own: Unlucky to open indoors | Wind turns it inside out | Mary Poppins travels by it | Rihanna offered to share hers
wig:
  is: accessory hair head wear stage covers
  brings: fake, bald, toupee, blonde, clown, disguise, synthetic, lace, blow off, curls, judge, drag
  says: accessory=It can change your whole look | hair=It's all about the hair | head=It goes on your head | wear=You put it on | stage=You see it on stage | covers=It covers part of you
  own: Some judges wear one | Beware a strong wind | Drag queens own dozens | Hannah Montana's entire disguise
headband:
  is: accessory head hair wear stretchy curved cheap
  brings: sweat, tennis, bow, elastic, forehead, bangs, eighties, rambo, push back, plastic, alice, ears
  says: accessory=It finishes off an outfit | head=You wear it up top | hair=It goes in your hair | wear=You put it on | stretchy=It's often stretchy | curved=It has a curve to it | cheap=Doesn't cost much
  own: Keeps it out of your eyes | An eighties workout must | Alice wears one in Wonderland | Some come with cat ears
helmet:
  is: head protects hard wear strap gear plastic round
  brings: bike, crash, motorcycle, visor, chin, knight, hard hat, football, skull, viking, safety, concussion
  says: head=It goes on your head | protects=It keeps you safe | wear=You put it on | strap=It has a strap | gear=A sports shop sells it | plastic=Often made of plastic | round=It's more or less round
  own: Replace it after a crash | It ruins your hair | Vikings didn't really have horns on theirs | Daft Punk never took theirs off
mask:
  is: accessory face covers wear halloween hospital
  brings: disguise, covid, surgical, masquerade, ski, zorro, robber, phantom, gas, hide, elastic, carnival
  says: accessory=It can be part of an outfit | face=It goes on your face | covers=It covers part of you | wear=You put it on | halloween=Big in late October | hospital=You'd see it in a hospital
  own: We all wore one for a while | Bank robbers like it | Jim Carrey found a magic one | Venice has a carnival full of them
zipper:
  is: fastens metal teeth opens slides small daily
  brings: zip, fly, stuck, jacket, pull, jeans, ykk, snag, tab, lips, tent, bag
  says: fastens=It holds things together | metal=Often made of metal | teeth=It has teeth | opens=It opens and closes | slides=It slides up and down | small=It's pretty small | daily=I use one every day
  own: It catches on the fabric | Embarrassing when left down | Most say YKK on them | You sit on the suitcase to close it
button:
  is: fastens round small holes plastic lost daily
  brings: sew, shirt, pop, spare, belly, press, cute, hole, thread, coat, undo, snap
  says: fastens=It holds things together | round=It's usually round | small=It's pretty small | holes=It has holes in it | plastic=Often made of plastic | lost=It's always going missing | daily=I use one most days
  own: A spare comes with the shirt | Pops off after a big meal | Your belly has one | Grandma keeps a tin full
shoelace:
  is: long fastens strings cheap daily lightweight
  brings: tie, knot, bow, undone, trip, bunny ears, aglet, loop, double, sneakers, eyelet, velcro
  says: long=It's long and thin | fastens=It holds things together | strings=It's basically a cord | cheap=Costs next to nothing | daily=I use it most days | lightweight=Weighs next to nothing
  own: Kids learn it with bunny ears | Trips you when undone | Its plastic tip is called an aglet | A double knot keeps it in line
pocket:
  is: container fabric small storage daily opens
  brings: hands, keys, change, lint, pick, money, pants, back, hole, watch, knife, tissue
  says: container=You put things in it | fabric=It's made of fabric | small=It's pretty small | storage=I keep my stuff in it | daily=I use one every day | opens=It has an opening
  own: Dresses never have enough | Check it before the wash | Where you find forgotten money | A pool table has six
silk:
  is: material smooth luxury soft shiny asia lightweight fashion
  brings: worm, scarf, sheets, satin, tie, china, cocoon, pillowcase, delicate, thread, spider, road
  says: material=Things are made from it | smooth=It feels really smooth | luxury=It feels really fancy | soft=It's lovely and soft | shiny=It has a soft shine | asia=It comes from Asia | lightweight=Weighs next to nothing | fashion=Designers love it
  own: Made by worms | A trade route is named for it | Pillowcases of it are kind to hair | Spiders make their own
wool:
  is: material warming soft winter natural farm fluffy
  brings: sheep, knit, yarn, itchy, sweater, shear, merino, ball, shrink, fleece, moth, eyes
  says: material=Things are made from it | warming=It keeps you warm | soft=It can be really soft | winter=Good for cold weather | natural=It's all natural | farm=It starts out on a farm | fluffy=It can be fluffy
  own: It can be itchy | Pulled over people's eyes | A nursery rhyme has three bags full | Moths love to eat it
leather:
  is: material brown smooth pricey strong fashion
  brings: cow, hide, jacket, boots, tan, sofa, suede, saddle, vegan, belt, biker, genuine
  says: material=Things are made from it | brown=It's often brown | smooth=It feels really smooth | pricey=The good stuff isn't cheap | strong=It's really tough | fashion=Designers love it
  own: Vegans buy the fake kind | Ages nicely with wear | Car seats of it burn in summer | Bikers dress in it
blouse:
  is: clothing women torso sleeves buttons office wear fabric sizes
  brings: silk, top, collar, ruffles, floral, shirt, chiffon, tuck, bow, skirt, sheer, smart
  says: clothing=It's a piece of clothing | women=Mostly women wear it | torso=It goes on your top half | sleeves=It usually has sleeves | buttons=It often has buttons | office=You could wear it to work | wear=You put it on | fabric=It's made of fabric | sizes=It comes in sizes
  own: Often silky with a bow | Pairs with a pencil skirt | There's a floaty peasant kind | Rhymes with where you live
tank top:
  is: clothing torso summer casual gym cooling cheap wear fabric sizes
  brings: sleeveless, vest, straps, shoulders, muscles, armpits, undershirt, singlet, tan, guns, camisole, ribbed
  says: clothing=It's a piece of clothing | torso=It goes on your upper half | summer=Good for warm weather | casual=It's really casual | gym=You see it at the gym | cooling=It keeps you cool | cheap=Doesn't cost much | wear=You put it on | fabric=It's made of fabric | sizes=It comes in sizes
  own: Shows off your arms | Named like an army vehicle | Bruce Willis wore one in Die Hard | Your shoulders get sunburnt in it
polo shirt:
  is: clothing torso casual buttons sleeves wear fabric sizes
  brings: collar, golf, preppy, ralph lauren, lacoste, pop, logo, dad, horse, pique, club, tuck
  says: clothing=It's a piece of clothing | torso=It goes on your top half | casual=It's fairly casual | buttons=It has a few buttons | sleeves=It has sleeves | wear=You put it on | fabric=It's made of fabric | sizes=It comes in sizes
  own: Some pop its collar | A golfer's uniform | Might have a little crocodile on it | Named for a sport on horseback
turtleneck:
  is: clothing torso neck warming sleeves winter wear fabric sizes
  brings: steve jobs, roll, collar, sweater, hickey, polo, high, fold, poet, snug, chin, beatnik
  says: clothing=It's a piece of clothing | torso=It goes on your top half | neck=It covers your throat | warming=It keeps you warm | sleeves=It has sleeves | winter=Good for cold weather | wear=You put it on | fabric=It's made of fabric | sizes=It comes in sizes
  own: A tech founder's look | Hides a hickey | Named after a slow animal | Feels like being gently strangled all day
jersey:
  is: clothing torso stadium sleeves wear fabric sizes
  brings: number, name, fan, kit, swap, player, shirt, retire, home, away, sponsor, new
  says: clothing=It's a piece of clothing | torso=It goes on your top half | stadium=Stadiums are full of them | sleeves=It usually has sleeves | wear=You put it on | fabric=It's made of fabric | sizes=It comes in sizes
  own: Players swap them after a match | Has someone else's name on the back | The Tour de France leader's is yellow | America has a new one
blazer:
  is: clothing torso formal buttons sleeves office school wear fabric sizes
  brings: jacket, navy, lapel, crest, smart casual, brass, shoulder pads, uniform, prep, pocket, trail, tailored
  says: clothing=It's a piece of clothing | torso=It goes on your top half | formal=It's fairly formal | buttons=It has buttons | sleeves=It has sleeves | office=You could wear it to work | school=Some schools require it | wear=You put it on | fabric=It's made of fabric | sizes=It has to fit right
  own: Makes jeans look smart | May have a crest | Classically navy, and loved at yacht clubs | Had huge shoulder pads in the eighties
poncho:
  is: clothing torso mexico rainy covers casual outdoors wear fabric
  brings: blanket, plastic, disposable, cape, fringe, eastwood, festival, ride, drape, andes, hole, head
  says: clothing=It's a piece of clothing | torso=It covers your top half | mexico=You'd see it in Mexico | rainy=Good for wet weather | covers=It goes over you | casual=It's really casual | outdoors=You wear it outside | wear=You put it on | fabric=Often made of fabric
  own: A blanket with a head hole | Sold at wet theme parks | Clint Eastwood made it cool | Handed out at Niagara Falls
pants:
  is: clothing legs daily essential long wear fabric sizes
  brings: trousers, pockets, zipper, belt, waist, khakis, slacks, fire, hem, pair, cargo, fancy
  says: clothing=They're a piece of clothing | legs=They go on your bottom half | daily=I wear them most days | essential=I'd struggle without them | long=They're pretty long | wear=You put them on | fabric=They're made of fabric | sizes=They have to fit right
  own: One leg at a time | A liar's are on fire | Donald Duck never bothers with them | Brits think you mean underwear
tights:
  is: clothing legs stretchy women wear fabric sizes
  brings: pantyhose, nylon, sheer, stockings, ballet, denier, snag, robin hood, fishnet, opaque, ladder, run
  says: clothing=They count as clothing | legs=They go on your bottom half | stretchy=They're really stretchy | women=Mostly women wear them | wear=You put them on | fabric=They're made of fine fabric | sizes=They come in sizes
  own: One snag and they're done | Robin Hood's men wore them | Ballet dancers live in them | Clear nail polish stops a run
kilt:
  is: clothing legs britain men tradition wool wear fabric sizes
  brings: scottish, tartan, plaid, bagpipes, sporran, pleats, highland, clan, underneath, pin, braveheart, wind
  says: clothing=It's a piece of clothing | legs=It goes on your bottom half | britain=You'd see it in Britain | men=More men wear it | tradition=It's very traditional | wool=Usually made of wool | wear=You put it on | fabric=It takes a lot of fabric | sizes=It has to fit right
  own: What's worn under it? | Don't call it a skirt | Goes with bagpipes | Its pattern shows your clan
bikini:
  is: clothing beach summer women vacation wear fabric sizes
  brings: two-piece, swimsuit, string, tan, polka dot, wax, atoll, pool, strap, body, top, bottom
  says: clothing=It counts as clothing | beach=You see it at the beach | summer=Good for warm weather | women=Mostly women wear it | vacation=People pack it for vacations | wear=You put it on | fabric=It doesn't take much fabric | sizes=It comes in sizes
  own: Comes in two pieces | Named after an atoll | A song has a yellow polka dot one | SpongeBob's town is named after it
tutu:
  is: clothing dancing pink stage women kids wear fabric sizes
  brings: ballet, tulle, skirt, ballerina, twirl, net, layers, swan, recital, stiff, frilly, desmond
  says: clothing=It's a piece of clothing | dancing=Dancers wear it | pink=It's often pink | stage=You see it on stage | women=Mostly women wear it | kids=Little kids love it | wear=You put it on | fabric=It's made of fine fabric | sizes=It comes in sizes
  own: Sticks straight out | Made of tulle | A famous archbishop shared the name | Fantasia's hippos wore one
toga:
  is: clothing ancient white italy wear fabric
  brings: roman, sheet, drape, senator, laurel, caesar, shoulder, frat, greek, sandals, wrap, college
  says: clothing=It's a piece of clothing | ancient=It goes back thousands of years | white=It's usually white | italy=It was worn in Italy | wear=You put it on | fabric=It takes a lot of fabric
  own: A bedsheet will do | College parties borrow it | Caesar was stabbed in his | Goes with a laurel wreath
onesie:
  is: clothing baby comfy soft cute casual wear fabric sizes
  brings: snaps, jumpsuit, animal, zip, bodysuit, romper, pajamas, hood, all-in-one, infant, feet, toilet
  says: clothing=It's a whole outfit | baby=Babies wear it | comfy=It's so cozy | soft=It feels nice and soft | cute=It's pretty cute | casual=It's really casual | wear=You put it on | fabric=It's made of fabric | sizes=It comes in sizes
  own: Awkward for bathroom trips | Adults get animal ones | Has snaps along the bottom | Outgrown within weeks
bib:
  is: clothing baby neck protects wear fabric
  brings: drool, feeding, velcro, spill, toddler, tie, stain, catch, race, number, dribble, lobster
  says: clothing=It goes with your clothes | baby=Babies wear it | neck=It goes round your neck | protects=It protects what's underneath | wear=You put it on | fabric=Often made of fabric
  own: Lobster eaters get one too | Catches what misses | Marathon runners pin one on | Ends up covered in puree
lab coat:
  is: clothing white lab protects sleeves buttons hospital wear fabric sizes
  brings: scientist, doctor, pockets, pens, chemistry, goggles, stains, long, badge, mad, experiment, authority
  says: clothing=It's a piece of clothing | white=It's usually white | lab=Scientists wear it | protects=It protects what's underneath | sleeves=It has sleeves | buttons=It has buttons | hospital=You'd see it in a hospital | wear=You put it on | fabric=It's made of fabric | sizes=It comes in sizes
  own: Makes anyone look like an expert | Has pens in its pocket | Goes with safety goggles | Actors wear it in toothpaste ads
spacesuit:
  is: clothing space white protects heavy wear
  brings: astronaut, helmet, visor, oxygen, nasa, moon, pressurized, bulky, gloves, walk, tether, diaper
  says: clothing=It's a whole outfit | space=It's made for leaving Earth | white=It's usually white | protects=It keeps you safe | heavy=It's really heavy | wear=You put it on
  own: You can't scratch your nose in it | Has a gold visor | Costs millions and comes with a diaper | Buzz Lightyear is always in his
top hat:
  is: accessory head black formal retro men wear
  brings: magician, lincoln, rabbit, monopoly, victorian, tails, brim, silk, ringmaster, mad hatter, tip, gentleman
  says: accessory=It finishes off an outfit | head=It goes on your head | black=It's usually black | formal=It's really formal | retro=It's pretty old-fashioned | men=More men wear it | wear=You put it on
  own: Rabbits come out of it | Lincoln's look | It's a Monopoly piece | Slash never plays without his
beret:
  is: accessory head france round wool fashion wear
  brings: artist, paris, mime, army, green, raspberry, tilt, felt, che, painter, stalk, poet
  says: accessory=It finishes off an outfit | head=It goes on your head | france=It's very French | round=It's more or less round | wool=Usually made of wool | fashion=It can look stylish | wear=You put it on
  own: Worn at a tilt by painters | Soldiers have green ones | Prince sang about a raspberry one | Che Guevara's had a star
sombrero:
  is: accessory head mexico round tradition wear
  brings: brim, wide, mariachi, straw, shade, fiesta, siesta, dance, hat, embroidered, souvenir, tassels
  says: accessory=It finishes off an outfit | head=It goes on your head | mexico=You'd see it in Mexico | round=It's big and round | tradition=It's very traditional | wear=You put it on
  own: Brings its own shade | Awkward souvenir to fly home | Mariachi bands wear it | Restaurants put it on you for birthdays
tiara:
  is: accessory head jewelry royal shiny women wedding wear
  brings: princess, crown, pageant, diamonds, sparkle, bride, prom, rhinestone, queen, band, birthday, plastic
  says: accessory=It finishes off an outfit | head=It goes on your head | jewelry=It's a piece of jewelry | royal=Royals wear it | shiny=It really sparkles | women=Mostly women wear it | wedding=You see it at weddings | wear=You put it on
  own: Pageant winners get one | Brides sometimes wear one | Birthday girls get a plastic one | Wonder Woman throws hers
bandana:
  is: accessory head fabric western neck pirates wear
  brings: cowboy, paisley, tie, bandit, square, biker, sweat, knot, dog, kerchief, rambo, fold
  says: accessory=It finishes off an outfit | head=It can go on your head | fabric=It's made of fabric | western=Cowboys wear it | neck=It can go round your neck | pirates=Pirates wear it | wear=You put it on
  own: Bandits pull it over their nose | Dogs look good in one | Usually has a paisley print | One letter more than a fruit
earmuffs:
  is: accessory head winter warming fluffy pair protects wear
  brings: ears, band, furry, cold, noise, snow, fuzzy, hair, headphones, muffle, pads, cover
  says: accessory=They count as an accessory | head=They go on your head | winter=Good for cold weather | warming=They keep you warm | fluffy=They're often fluffy | pair=There's one for each side | protects=They keep you protected | wear=You put them on
  own: Like headphones with no music | They spare your hairdo | Shooting ranges hand out a serious kind | Needed for repotting Mandrakes at Hogwarts
hair tie:
  is: accessory stretchy ring small lost women cheap wear
  brings: ponytail, elastic, scrunchie, wrist, bun, band, snap, bobble, borrow, braid, cat, loop
  says: accessory=It counts as an accessory | stretchy=It's really stretchy | ring=It forms a loop | small=It's pretty small | lost=I'm always losing mine | women=More women use it | cheap=Costs next to nothing | wear=You can wear it all day
  own: Lives on your wrist | Buy fifty, find none | Two loops are loose, three too tight | No ponytail without it
eye patch:
  is: pirates black face covers strap small wear
  brings: pirate, injury, elastic, villain, arr, string, socket, one, fury, lazy, captain, depth
  says: pirates=Pirates wear it | black=It's usually black | face=It goes on your face | covers=It covers part of you | strap=It has a strap | small=It's pretty small | wear=You put it on
  own: Ruins your depth perception | Goes with a parrot | Nick Fury's trademark | Some kids wear one to train their vision
badge:
  is: accessory metal small identity shiny symbol wear
  brings: police, sheriff, pin, scout, name, flash, id, honor, lanyard, merit, star, security
  says: accessory=It counts as an accessory | metal=Often made of metal | small=Fits in my palm | identity=It shows who you are | shiny=It's often shiny | symbol=It stands for something bigger | wear=You put it on
  own: Cops flash it | Scouts earn them | A sheriff's is a star | I swipe mine to get into work
fanny pack:
  is: accessory strap vacation retro container divisive carry wear
  brings: waist, bum bag, tourist, zip, belt, pouch, nineties, dad, hands-free, neon, hip, festival
  says: accessory=It counts as an accessory | strap=It has a strap | vacation=People take it on vacation | retro=It was big in the nineties | container=You put things in it | divisive=You love it or hate it | carry=You carry it around | wear=You put it on
  own: A tourist giveaway | Sits on your waist | Cool kids now wear it across the chest | Its name makes Brits giggle
tote bag:
  is: accessory carry fabric container handle casual cheap lightweight
  brings: canvas, reusable, shopping, shoulder, free, bookstore, logo, groceries, eco, slogan, market, cotton
  says: accessory=It counts as an accessory | carry=You carry it around | fabric=Usually made of fabric | container=You put things in it | handle=It has handles | casual=It's really casual | cheap=Doesn't cost much | lightweight=Weighs very little when empty
  own: You own far too many | Bookshops give them out | Keeps sliding off my shoulder | A farmers market essential
cane:
  is: accessory elderly wood handle long carry
  brings: walking, limp, lean, grandpa, candy, sugar, tap, hook, chaplin, blind, support, shake
  says: accessory=It can be part of a look | elderly=Older people often use it | wood=Often made of wood | handle=It has a handle | long=It's long and thin | carry=You carry it around
  own: Shaken at kids on the lawn | A third leg for the old | Charlie Chaplin twirled his | There's a striped candy version
ribbon:
  is: accessory long fabric colorful decor fastens lightweight
  brings: bow, gift, tie, cut, satin, curl, hair, wrap, blue, awareness, ceremony, gymnast
  says: accessory=It can finish off an outfit | long=It's long and thin | fabric=Usually made of fabric | colorful=Comes in lots of colors | decor=People decorate with it | fastens=It holds things together | lightweight=Weighs next to nothing
  own: Cut with giant scissors | A blue one means first | Gymnasts twirl one | The last touch on a present
cleats:
  is: footwear pair gear outdoors sizes dirty wear
  brings: studs, soccer, spikes, grip, boots, mud, turf, football, laces, clack, baseball, grass
  says: footwear=They go on your feet | pair=They come in twos | gear=A sports shop sells them | outdoors=You wear them outside | sizes=They have to fit right | dirty=They get pretty filthy | wear=You put them on
  own: They clack on concrete | Spiky underneath | Bang them together to lose the mud | Retiring soccer players hang them up
piercing:
  is: accessory jewelry metal painful teens small fashion wear
  brings: nose, ear, needle, stud, hole, belly, tongue, ring, eyebrow, infection, punk, septum
  says: accessory=It can be part of your look | jewelry=You put jewelry in it | metal=There's usually metal in it | painful=It can really hurt | teens=Teenagers often want one | small=It's pretty small | fashion=It can look stylish | wear=You wear it all the time
  own: Your parents won't like it | It closes up if neglected | Tattoo shops often do it too | Also describes a scream or a stare
cotton:
  is: material soft white fluffy natural crop lightweight
  brings: plant, shirt, swab, field, candy, breathable, thread, egyptian, shrink, bud, fabric, ball
  says: material=Things are made from it | soft=It's lovely and soft | white=It starts out white | fluffy=It can be fluffy | natural=It's all natural | crop=Farmers grow fields of it | lightweight=It's nice and light
  own: Grows as puffs on a bush | Egypt's is prized | A fairground candy is named after it | Most T-shirts are made of it
velvet:
  is: material soft smooth luxury fashion fabric
  brings: plush, curtain, cushion, rich, blue, jacket, cake, rope, crushed, underground, stroke, nap
  says: material=Things are made from it | soft=It's lovely and soft | smooth=It feels really smooth | luxury=It feels really fancy | fashion=Designers love it | fabric=It's a kind of fabric
  own: A red cake is named for it | Stroke it one way only | Nightclub ropes are covered in it | Elvis gets painted on it
Velcro:
  is: fastens rough loud brand kids modern
  brings: rip, hook, loop, shoes, strip, lint, burr, fastener, tear, wallet, toddler, nasa
  says: fastens=It holds things together | rough=It feels scratchy | loud=It's surprisingly noisy | brand=It's a brand name | kids=Kids find it handy | modern=It's a fairly modern invention
  own: Impossible to open quietly | For those who can't tie laces | Inspired by burrs stuck to a dog | Tiny hooks meet tiny loops
yarn:
  is: material soft long
  brings: knit, ball, cat, crochet, skein
  says: material=Things are made from it | soft=It's lovely and soft | long=It can be really long
  own: Kittens love a ball of it | Also a tall tale
