piano:
  is: instrument keys black-white heavy orchestra big wood pricey music listen skill
  brings: grand, pedals, 88, chopin, lessons, ivory, scales, bench, upright, tuner, recital, man
  own: Movers dread it | It has three pedals
guitar:
  is: instrument strings band wood carry music listen skill
  brings: strum, chords, electric, acoustic, pick, six, solo, fender, air, riff, frets, hendrix
  own: Someone brings one to every party | You can play an air one
ukulele:
  is: instrument strings small wood tropical carry music listen skill
  brings: hawaii, strum, tiny, chords, luau, beginner, plinky, hipster, mini, island, four, rainbow
  own: Hawaii's favorite | Looks like it shrank in the wash
violin:
  is: instrument strings orchestra wood pricey carry music listen skill
  brings: bow, fiddle, chin, stradivarius, screech, rosin, quartet, smallest, concerto, vivaldi, case, sherlock
  own: Tucked under the chin | Painful to hear a beginner
cello:
  is: instrument strings orchestra wood big pricey music listen skill
  brings: bow, knees, yo-yo ma, deep, spike, quartet, bach, seated, case, low, wednesday, bass
  own: Held between the knees | Needs its own plane seat
harp:
  is: instrument strings orchestra big ancient relaxing music listen skill
  brings: angel, pluck, heaven, ireland, guinness, pedals, golden, glissando, cloud, lyre, frame, wedding
  own: Angels play it | On a famous Irish beer
banjo:
  is: instrument strings america carry western music listen skill
  brings: bluegrass, twang, pluck, hillbilly, dueling, kermit, folk, five, porch, picking, country, deliverance
  own: It twangs | Heard on a porch down South
drums:
  is: instrument hit loud band round stick music listen skill
  brings: beat, sticks, kit, snare, cymbal, rhythm, roll, bass, ringo, solo, neighbors, percussion
  own: The neighbors' nightmare | A roll builds suspense
tambourine:
  is: instrument hit round handheld band kids music listen
  brings: shake, jingle, percussion, rattle, dylan, man, cymbals, gospel, tap, backup, hip
  own: Given to the one who can't play | Shake it
xylophone:
  is: instrument hit colorful kids stick wood school music listen skill
  brings: mallets, bars, marimba, percussion, toy, skeleton, glockenspiel, plink, scale, keys, x, alphabet
  own: The star of alphabet books | Played with little mallets
trumpet:
  is: instrument blow metal loud shiny band orchestra golden music listen skill
  brings: brass, valves, jazz, armstrong, fanfare, mute, horn, bugle, cheeks, elephant, miles, toot
  own: It has three valves | Announces the king
saxophone:
  is: instrument blow metal curved band shiny golden music listen skill
  brings: jazz, reed, smooth, careless whisper, alto, tenor, solo, kenny g, brass, sexy, blues, lisa
  own: Lisa Simpson plays it | The sound of smooth jazz
trombone:
  is: instrument blow metal slides loud long orchestra music listen skill
  brings: brass, slide, marching, jazz, seventy-six, bell, arm, low, tuba, glissando, sad, wah
  own: It makes the sad wah-wah | Mind the person in front
flute:
  is: instrument blow metal long holes orchestra tube music listen skill
  brings: sideways, woodwind, piper, silver, high, magic, lizzo, champagne, piccolo, breath, pan, trill
  own: Held out to the side | You blow across a hole to play it
recorder:
  is: instrument blow plastic holes school kids annoying tube music listen skill
  brings: squeak, hot cross buns, elementary, woodwind, beginner, fingers, shrill, cheap, class, parents, soprano, whistle
  own: Every parent's dread | Three blind mice, badly
harmonica:
  is: instrument blow pocket metal small holes music listen skill
  brings: blues, mouth organ, dylan, reeds, campfire, cup, bend, folk, inhale, wail, hohner, prison
  own: Plays breathing in and out | A jail cell classic
bagpipes:
  is: instrument blow loud britain tradition divisive air music listen skill
  brings: scotland, kilt, drone, highland, tartan, funeral, squeeze, piper, parade, reeds, wail, amazing grace
  own: Best heard from far away | Played in a kilt
accordion:
  is: instrument air keys strap retro buttons music listen skill
  brings: squeeze, bellows, polka, paris, weird al, folk, busker, pleats, tango, stretch, wheeze, box
  own: You squeeze it | The sound of a Paris street
jazz:
  is: genre band america relaxing skill music listen
  brings: saxophone, improvise, new orleans, swing, trumpet, smooth, club, blues, hands, armstrong, scat, miles
  own: Made up as it goes | Born in New Orleans
rap:
  is: genre talking teens america modern loud music listen
  brings: hip hop, rhyme, eminem, beat, bars, battle, flow, freestyle, drake, verse, diss, mic
  own: It has battles | Rhymes at speed
heavy metal:
  is: genre loud band divisive music listen
  brings: headbang, metallica, guitar, scream, mosh, long hair, horns, riff, leather, iron maiden, distortion, sabbath
  own: Bad for the neck | Band logos you can't read
country music:
  is: genre america singing story listen divisive
  brings: nashville, dolly, truck, cowboy, guitar, twang, boots, whiskey, heartbreak, fiddle, cash, banjo
  own: Trucks, beer and heartbreak | Nashville's business
K-pop:
  is: genre asia dancing teens singing modern music listen
  brings: korea, bts, blackpink, idol, seoul, fandom, choreography, gangnam, army, bias, trainee, lightstick
  own: Its stars are called idols | Its fans are an army
disco:
  is: genre dancing retro party night fun music listen
  brings: ball, seventies, bee gees, abba, fever, flares, travolta, glitter, floor, boogie, funk, platform
  own: It has a mirrored ball | Big collars, big flares
opera:
  is: genre singing stage italy luxury loud story music listen
  brings: soprano, aria, pavarotti, tenor, phantom, fat lady, sydney, diva, soap, carmen, glass, viking
  own: They sing while dying | Not over till the lady sings
ballet:
  is: genre dancing stage orchestra beautiful skill balance music
  brings: tutu, pointe, swan lake, nutcracker, pirouette, barre, toes, ballerina, leotard, plie, russian, slippers
  own: Done on tiptoe | Swans and nutcrackers
tango:
  is: genre dancing romantic skill adults activity social music
  brings: argentina, rose, partner, dip, ballroom, passion, steps, buenos aires, heels, close, latin, two
  own: It takes two | A rose between the teeth
breakdancing:
  is: genre dancing spins street skill teens exercise music
  brings: headspin, b-boy, hip hop, cardboard, battle, windmill, freeze, crew, boombox, olympics, worm, moves
  own: You spin on your head | Done on cardboard
musical:
  is: genre stage singing dancing story ticket show listen
  brings: broadway, hamilton, chorus, west end, cast, showtunes, les mis, overture, burst, cats, wicked, numbers
  own: People burst into song | Broadway's specialty
song:
  is: music listen brief creative abstract varieties
  brings: lyrics, chorus, verse, hit, stuck, radio, track, tune, single, catchy, favorite, theme
  own: It gets stuck in your head | About three minutes long
poem:
  is: writing creative books romantic brief document
  brings: rhyme, verse, stanza, haiku, sonnet, poet, roses, recite, line, meter, limerick, ode
  own: It doesn't have to rhyme | Roses are red, for one
lullaby:
  is: singing baby sleep quiet relaxing music night listen
  brings: rock-a-bye, hush, cradle, hum, soothe, twinkle, brahms, mother, gentle, bedtime, croon, nursery
  own: It works if nobody hears the end | One has a falling cradle
anthem:
  is: singing music politics formal stadium symbol tradition listen
  brings: national, stand, flag, hand on heart, country, patriotic, podium, banner, god save, lyrics, salute, before
  own: Everyone stands for it | Nobody knows the second verse
concert:
  is: music loud ticket crowded stage event listen
  brings: band, tour, encore, gig, front row, crowd, live, merch, setlist, arena, phones, opener
  own: Your ears ring afterwards | They leave, then come back for more
karaoke:
  is: singing bar embarrassing japan party fun
  brings: microphone, lyrics, drunk, off-key, booth, duet, bohemian, machine, courage, song, backing, stage
  own: Better after a few drinks | The words light up for you
choir:
  is: singing church team music listen stage social
  brings: harmony, soprano, alto, robes, hymn, gospel, conductor, voices, carols, rehearsal, preach, tenor
  own: No use preaching to it | Stands in rows
orchestra:
  is: music listen team stage formal skill
  brings: conductor, symphony, violins, baton, strings, brass, pit, tuning, philharmonic, section, beethoven, tux
  own: Follows a little stick | Sometimes sits in a pit
band:
  is: music team stage loud listen social
  brings: drummer, guitarist, gig, garage, rock, tour, breakup, boy, marching, lead, rehearse, beatles
  own: Splits over creative differences | Starts in a garage
microphone:
  is: stage singing talking handheld gadget music
  brings: mic, drop, feedback, stand, testing, karaoke, podcast, mute, tap, speech, record, amplify
  own: Is this thing on? | Dropped after a great line
vinyl record:
  is: music round black spins retro collect flat listen
  brings: turntable, needle, groove, album, scratch, lp, sleeve, crackle, b-side, hipster, dj, broken
  own: You flip it halfway | Fans say it sounds warmer
cassette:
  is: music retro plastic boxy listen small
  brings: tape, mixtape, rewind, walkman, pencil, side a, eighties, ribbon, deck, record, chewed, boombox
  own: Fixed with a pencil | Made as a mix for a crush
movie:
  is: show screen story ticket lengthy fun varieties
  brings: film, cinema, actor, director, popcorn, sequel, trailer, oscar, scene, credits, hollywood, blockbuster
  own: The book was better | It ends with credits
cartoon:
  is: show kids tv colorful funny screen story fun
  brings: animation, saturday morning, anvil, disney, drawn, characters, voice, network, bugs, tom, jerry, looney
  own: Nobody gets hurt by the anvil | A Saturday morning ritual
anime:
  is: show japan cartoon screen story teens genre
  brings: manga, naruto, subtitles, ghibli, otaku, big eyes, one piece, dub, cosplay, goku, episodes, hair
  own: Subs or dubs? | Huge eyes, wild hair
horror movie:
  is: show scary screen story halloween dark genre night
  brings: jump scare, scream, slasher, ghost, gore, killer, basement, haunted, blood, nightmare, conjuring, sequel
  own: Watched through your fingers | They always split up
documentary:
  is: show learn screen tv genre lengthy
  brings: narrator, attenborough, true, nature, facts, interview, footage, crime, real, history, netflix, film
  own: It has a soothing narrator | All true, supposedly
sitcom:
  is: show funny tv screen story genre fun
  brings: laugh track, friends, episode, seinfeld, couch, season, rerun, catchphrase, half-hour, roommates, comedy, office
  own: It tells you when to laugh | Everyone shares one couch
soap opera:
  is: show tv story screen genre addictive
  brings: drama, daytime, affair, amnesia, evil twin, cliffhanger, telenovela, episodes, melodrama, slap, grandma, plot
  own: The dead often come back | It runs for decades
reality show:
  is: show tv screen genre divisive addictive modern
  brings: kardashians, drama, contestants, vote, island, big brother, survivor, confessional, scripted, bachelor, eviction, trashy
  own: Not here to make friends | Someone gets voted off
quiz show:
  is: show tv win brainy screen learn fun
  brings: host, buzzer, jeopardy, questions, millionaire, contestant, trivia, final answer, lifeline, prize, round, wheel
  own: You shout answers from the couch | Is that your final answer?
news:
  is: show tv daily talking screen stressful
  brings: anchor, headlines, breaking, report, weather, fake, bulletin, cnn, evening, current, reporter, bad
  own: It's often breaking | An anchor reads it out
advertisement:
  is: tv annoying brief money screen creative
  brings: commercial, ad, skip, jingle, billboard, slogan, sell, brand, pop-up, marketing, sponsor, banner
  own: Skip in five seconds | It has a jingle
trailer:
  is: movies brief screen show exciting online
  brings: preview, teaser, spoilers, coming soon, clip, voiceover, hype, release, cut, cinema, sneak, park
  own: Gives away the best bits | Shown before the main film
spoiler:
  is: annoying unwanted online movies sudden abstract
  brings: alert, ending, twist, ruin, reveal, dies, plot, leak, warning, finale, car, tell
  own: It comes with an alert | It ruins the ending
Oscar:
  is: prize golden movies america famous shiny
  brings: academy, award, statue, speech, red carpet, envelope, nominee, best picture, slap, actor, ceremony, thank
  own: Winners get played off | Handed out once a year in Hollywood
circus:
  is: show kids ticket colorful fun exciting funny
  brings: clown, tent, acrobat, ringmaster, trapeze, elephant, juggler, big top, lion tamer, soleil, popcorn, run away
  own: People run away to join it | It has three rings
juggling:
  is: circus throw skill hands activity hobby fun
  brings: balls, clubs, three, drop, torches, catch, clown, toss, busker, chainsaws, tasks, cascade
  own: Start with three | Busy people do it with tasks
book:
  is: pages paper story learn writing boxy gift
  brings: read, chapter, cover, author, novel, library, spine, shelf, paperback, mark, club, title
  own: Don't judge it by its front | It has a spine
newspaper:
  is: news paper pages daily morning folds retro
  brings: headline, front page, column, print, times, editor, crossword, tabloid, delivery, ink, obituary, article
  own: Out of date by tomorrow | Spies hide behind it
magazine:
  is: pages paper photos fashion subscription document
  brings: glossy, vogue, cover, issue, article, waiting room, gossip, monthly, ads, time, quiz, newsstand
  own: Old ones fill waiting rooms | Comes in issues
comic book:
  is: pages story colorful collect paper kids hobby fun
  brings: superhero, panels, marvel, speech bubble, manga, issue, dc, pow, graphic, strip, mint, villain
  own: People talk in bubbles | Worth more in plastic
diary:
  is: writing private pages paper solo document
  brings: journal, dear, lock, secrets, entry, anne frank, wimpy, crush, date, thoughts, hide, snoop
  own: You call it dear | It has a tiny lock
dictionary:
  is: books pages learn school paper document
  brings: words, definition, alphabetical, oxford, webster, spelling, look up, meaning, a to z, thesaurus, entry, urban
  own: It ends with Z | Settles word game fights
fairy tale:
  is: story kids magic books sleep abstract
  brings: once upon, happily ever after, grimm, princess, witch, moral, castle, andersen, fable, wolf, ending, prince
  own: Always starts the same way | Darker in the original
joke:
  is: funny talking brief abstract creative fun
  brings: punchline, knock knock, pun, dad, laugh, tell, bar, chicken, gag, inside, setup, groan
  own: Ruined if you explain it | Dads have their own kind
riddle:
  is: brainy mystery talking abstract brief fun
  brings: answer, sphinx, puzzle, clue, what am i, solve, guess, gollum, tom, batman, trick, wordplay
  own: You have to work out the answer | Obvious once you know
painting:
  is: artwork wall colorful creative valuable flat decor beautiful
  brings: canvas, oil, frame, brush, portrait, museum, picasso, easel, landscape, masterpiece, auction, watercolor
  own: Thieves cut it from its frame | Oil or watercolor
photograph:
  is: photos flat wall boxy paper gift decor
  brings: picture, camera, album, snapshot, frame, memory, print, smile, polaroid, develop, thousand words, pose
  own: Worth a thousand words | Someone always blinks
statue:
  is: artwork stone heavy decor symbol hard
  brings: sculpture, marble, bronze, pedestal, david, pigeon, monument, carve, pose, bust, chisel, still
  own: Pigeons love it | Old ones are missing arms
Mona Lisa:
  is: artwork famous france italy valuable female mystery tourists
  brings: smile, louvre, da vinci, portrait, painting, eyebrows, leonardo, stolen, glass, eyes, renaissance, paris
  own: Smaller than you'd expect | Is she smiling?
graffiti:
  is: artwork street wall colorful creative divisive
  brings: spray paint, tag, banksy, vandal, mural, can, train, stencil, illegal, urban, bridge, scribble
  own: Vandalism or art? | Appears overnight
origami:
  is: paper japan folds hobby creative skill hands artwork
  brings: crane, fold, square, crease, swan, thousand, frog, boat, no glue, shapes, diagram, delicate
  own: No scissors, no glue | A thousand cranes
pottery:
  is: artwork ceramic hobby messy spins creative hands ancient
  brings: clay, wheel, kiln, glaze, vase, ghost, throw, bowl, fire, mold, studio, mug
  own: A famous ghost scene has it | It ends in a kiln
knitting:
  is: hobby wool elderly relaxing hands creative activity solo
  brings: needles, yarn, purl, stitch, scarf, sweater, grandma, pattern, crochet, row, ball, click
  own: Don't drop a stitch | Cats sabotage it
sewing:
  is: hobby hands creative activity skill repair solo
  brings: needle, thread, stitch, button, hem, machine, thimble, patch, pattern, seam, mend, pins
  own: Threading is the hard part | A thimble helps
drawing:
  is: hobby artwork creative paper activity skill solo hands
  brings: sketch, pencil, doodle, shade, stick figure, eraser, portrait, line, charcoal, pad, trace, outline
  own: Hands are the hardest part | Mine are stick figures
paint:
  is: liquid colorful messy drawing wall smelly artwork shed
  brings: brush, coat, roller, can, dry, acrylic, splatter, palette, primer, spray, drip, swatch
  own: Dull to watch it dry | Needs a second coat
glitter:
  is: shiny tiny messy powder colorful many decor
  brings: sparkle, craft, glue, sequins, makeup, card, shimmer, gold, vacuum, festival, everywhere, bomb
  own: You'll find it for years | It sparkles and sticks to everything
Shakespeare:
  is: person famous male writing britain stage school bearded books
  brings: hamlet, romeo, juliet, bard, playwright, sonnet, globe, macbeth, stratford, thou, quill, william
  own: To be, or not | He made up lots of words
Mozart:
  is: person famous male music orchestra europe creative clever
  brings: composer, vienna, wig, prodigy, symphony, amadeus, piano, requiem, austria, magic flute, salzburg, classical
  own: Composing at five | Said to make babies smarter
Beethoven:
  is: person famous male music orchestra europe creative clever
  brings: deaf, composer, fifth, symphony, piano, ode to joy, moonlight, german, elise, dog, ludwig, hair
  own: Couldn't hear his own work | Da-da-da-dum
Picasso:
  is: person famous male artwork europe creative drawing rich
  brings: cubism, painter, spanish, guernica, blue period, faces, abstract, pablo, canvas, modern, striped, bull
  own: Put both eyes on one side | Had a blue period
Van Gogh:
  is: person famous male artwork europe creative drawing bearded
  brings: ear, sunflowers, starry night, dutch, painter, vincent, swirls, self-portrait, amsterdam, yellow, poor, brush
  own: Barely sold a thing in his life | Short of one ear
Elvis:
  is: person famous male music singing america performer retro dancing
  brings: king, rock and roll, graceland, hips, vegas, impersonator, jumpsuit, memphis, hound dog, sideburns, suede, presley
  own: He has left the building | Much impersonated
Michael Jackson:
  is: person famous male music singing dancing america performer rich
  brings: moonwalk, thriller, glove, pop, king, billie jean, neverland, beat it, hee-hee, five, bad, fedora
  own: Walked backwards in style | Wore just one glove
Taylor Swift:
  is: person famous female music singing america performer rich teens
  brings: eras, swifties, exes, shake it off, albums, bracelets, country, version, tour, blonde, kelce, pop
  own: Her exes end up in songs | Her fans swap bracelets
Beatles:
  is: famous music band britain singing retro performer team
  brings: john, paul, ringo, george, liverpool, abbey road, yellow submarine, hey jude, fab four, yesterday, sixties, mop
  own: Four lads from Liverpool | They crossed a road
Einstein:
  is: person famous male lab clever learn
  brings: relativity, genius, physics, hair, tongue, mc2, albert, nobel, theory, german, light, equation
  own: Stuck his tongue out for a photo | His name means genius
Newton:
  is: person famous male lab clever britain learn
  brings: apple, gravity, laws, motion, isaac, physics, calculus, prism, tree, force, cradle, wig
  own: Had an idea under a tree | Has three laws
Napoleon:
  is: person famous male france military leader hatted politics europe
  brings: short, emperor, waterloo, bonaparte, exile, josephine, complex, hand, general, elba, russia, dynamite
  own: Not actually that short | Kept a hand in his coat
Cleopatra:
  is: person famous female ancient royal africa leader rich
  brings: egypt, queen, asp, caesar, antony, nile, milk, eyeliner, pharaoh, snake, carpet, alexandria
  own: Said to bathe in milk | A snake ended her story
tuba:
  is: instrument blow metal big heavy orchestra loud music
  brings: brass, oompah, low, marching, bass, sousaphone, deep, bell, polka, valves, huge, lungs
  own: It goes oom-pah | The lowest of the brass
clarinet:
  is: instrument blow black long orchestra music tube skill
  brings: reed, woodwind, squidward, squeak, jazz, keys, band, benny goodman, licorice, mouthpiece, klezmer, oboe
  own: Squidward plays it badly | Needs a wet reed
organ:
  is: instrument keys church big loud music listen
  brings: pipes, pedals, cathedral, bach, stops, phantom, hymn, donor, ballpark, wedding, bellows, grinder
  own: Played with the feet too | It has rows of pipes
cymbals:
  is: instrument metal loud round pair hit music orchestra
  brings: crash, clash, drum kit, hi-hat, monkey, brass, percussion, finale, ba-dum, plates, ride, clang
  own: Waits all night for one crash | A toy monkey bangs them
maracas:
  is: instrument pair handheld mexico music kids dancing
  brings: shake, rattle, beads, latin, gourd, salsa, percussion, rhythm, fiesta, seeds, samba, painted
  own: Just shake them | Rattles for grown-ups
gong:
  is: instrument metal round loud hit asia
  brings: mallet, bong, temple, dinner, bronze, strike, ring, show, meditation, vibrate, disc, bath
  own: One hit is enough | Announces dinner grandly
reggae:
  is: genre music listen tropical relaxing band singing
  brings: jamaica, bob marley, dreadlocks, rasta, offbeat, one love, ska, island, bass, kingston, dub, chill
  own: Don't worry about a thing | Jamaica's gift
punk:
  is: genre music loud band teens listen divisive
  brings: mohawk, safety pin, ramones, anarchy, pistols, leather, rebel, three chords, spikes, mosh, daft, steam
  own: Three chords and a mohawk | Held together by safety pins
techno:
  is: genre music dancing night loud modern listen party
  brings: rave, berlin, beat, electronic, dj, club, synth, bass, repetitive, warehouse, edm, thump
  own: Untz untz untz | Berlin never stops playing it
waltz:
  is: dancing music formal romantic spins europe retro
  brings: ballroom, vienna, danube, partner, box step, glide, strauss, gown, first dance, matilda, twirl, three
  own: One-two-three, one-two-three | Vienna's specialty
tap dance:
  is: stage skill retro music legs activity exercise
  brings: shoes, click, astaire, shuffle, metal, rhythm, broadway, heel, toe, rain, clack, routine
  own: Your shoes are the instrument | Done while singing in the rain
jukebox:
  is: music retro bar buttons listen big colorful
  brings: coin, diner, records, select, fifties, neon, quarter, song, fonzie, wurlitzer, play, hero
  own: Drop in a coin and choose | The Fonz just hit it
CD:
  is: music round shiny flat retro plastic spins listen
  brings: disc, scratch, burn, album, case, skip, player, rainbow, laser, nineties, track, walkman
  own: You used to burn them | It skips when scratched
lyrics:
  is: singing writing music creative abstract listen
  brings: words, song, verse, chorus, misheard, rhyme, memorize, sing along, genius, line, booklet, meaning
  own: Often misheard | You mumble the ones you don't know
audition:
  is: stage stressful event waiting talking brief
  brings: casting, callback, role, judges, monologue, tryout, nervous, next, script, talent, rejection, part
  own: Don't call us | You hope for a callback
talent show:
  is: show win tv singing event school fun exciting
  brings: judges, buzzer, act, contestant, golden, vote, idol, magic, sob story, audition, got, simon
  own: A sob story helps | Beware the buzzer
red carpet:
  is: floor long luxury fashion photos event
  brings: premiere, celebrities, gown, paparazzi, oscars, roll out, pose, vip, gala, interview, flash, rope
  own: Who are you wearing? | Rolled out for big names
autograph:
  is: writing collect valuable identity paper movies
  brings: signature, celebrity, sign, fan, sharpie, book, jersey, scribble, ebay, selfie, star, ask
  own: Selfies replaced it | A scribble worth money
sequel:
  is: movies story show abstract screen divisive
  brings: part two, franchise, follow-up, original, trilogy, return, worse, cash grab, prequel, next, continue, strikes back
  own: Rarely as good | Has a 2 in it
subtitles:
  is: movies screen writing tv white learn
  brings: captions, foreign, translate, read, bottom, dub, text, dialogue, language, deaf, sync, anime
  own: I can't hear without them | They spoil the punchline
script:
  is: writing stage pages story document paper creative
  brings: screenplay, lines, dialogue, actor, scene, draft, memorize, read-through, improvise, stick to, writer, rehearse
  own: Actors go off it | Stick to it
Star Wars:
  is: movies scifi famous story combat brand show exciting
  brings: jedi, force, lightsaber, vader, luke, yoda, lucas, galaxy, droids, empire, trilogy, wookiee
  own: It began with part four | Has its own day in May
Lord of the Rings:
  is: movies books magic famous story lengthy combat show
  brings: frodo, hobbit, gandalf, mordor, tolkien, gollum, precious, elves, shire, sauron, fellowship, trilogy
  own: A long walk to return jewelry | Why not use the eagles?
Jurassic Park:
  is: movies famous scary story exciting show books
  brings: dinosaurs, t-rex, raptor, spielberg, amber, island, dna, fence, jeep, goldblum, clone, gate
  own: Life finds a way | They spared no expense
Lion King:
  is: movies disney africa cartoon famous singing story kids
  brings: simba, mufasa, scar, hakuna matata, pride rock, timon, pumbaa, nala, rafiki, circle, hyenas, stampede
  own: Everyone holds up their cat like it | A cub grows up to rule
Toy Story:
  is: movies disney cartoon famous kids funny show
  brings: woody, buzz, andy, pixar, infinity, cowboy, claw, sid, potato head, rex, friend, alive
  own: They freeze when you walk in | To infinity
bookmark:
  is: books flat paper small cheap lost
  brings: page, place, ribbon, dog-ear, tassel, save, browser, chapter, slip, tab, keep, receipt
  own: Any receipt will do | Saves your place
recipe:
  is: cooking document kitchen baking books home
  brings: ingredients, steps, cookbook, grandma, secret, follow, measure, serves, instructions, blog, disaster, card
  own: Online, it follows a life story | Grandma's is secret
portrait:
  is: artwork face wall photos decor identity
  brings: painting, sit, pose, frame, likeness, family, dorian gray, mode, landscape, oil, royal, self
  own: Its eyes follow you | You sit for it
easel:
  is: artwork wood drawing folds hobby creative
  brings: canvas, painter, stand, tripod, studio, bob ross, legs, prop, palette, flip chart, hold, outdoors
  own: Stands on three legs | Holds work in progress
coloring book:
  is: pages kids drawing relaxing paper hobby cheap
  brings: crayons, lines, outline, mandala, adult, fill, pencils, pictures, inside, scribble, activity, markers
  own: Stay inside the lines | Adults have them now
calligraphy:
  is: writing artwork skill beautiful hobby asia ancient hands
  brings: ink, brush, nib, lettering, script, strokes, invitations, flourish, pen, handwriting, scroll, elegant
  own: Seen on wedding invitations | Thick down, thin up
palette:
  is: drawing colorful creative flat
  brings: mix, colors, thumb hole, artist
canvas:
  is: creative flat white
  brings: blank, stretched, fabric, oil, frame
watercolor:
  is: colorful artwork
  brings: wash, transparent, wet, brush, bleed
viola:
  is: instrument strings orchestra wood pricey music
  brings: alto, bow, strings, orchestra, middle
oboe:
  is: instrument blow long orchestra music tube skill
  brings: double reed, tune, woodwind, nasal
bass guitar:
  is: instrument strings carry music listen skill
  brings: low, groove, four strings, rhythm
sculpture:
  is: artwork creative beautiful
  brings: carve, clay, marble, three-dimensional, gallery
novel:
  is: pages paper books
  brings: chapters, fiction, plot, author, characters
mural:
  is: artwork wall colorful creative
  brings: wall, large, public, street, fresco
monument:
  is: stone outdoors big
  brings: memorial, honor, stone, landmark, history
