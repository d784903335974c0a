# How an AI seat talks in Undercover, whatever its word.
between: " "

# Left out when clues are compared.
empty_words: >-
  a an the it its s t i m d you your yours they them their we our us he she his her my me mine this that these
  those there is are was were be been being am has have had do does did don doesn can could will would might may
  must should of in on at to for from with by as into onto about and or but if so than then when while where who
  what which how not no one ones some any all very too also just often usually sometimes most more many much lot
  lots thing things something someone people get gets got go goes come comes make makes made use used uses like
  kind kinds find found good well other same way need needs take takes up out off re ve ll every after before
  known commonly typically generally frequently widely various variety certain specific particular especially
  associated related involves involve involving considered called said seen serves serve provides provide
  offers offer features feature featuring characterized characterised distinctive distinct unique type types
  form forms item items entity concept term word itself themselves such both each either only even still yet
  rather quite really pretty kinda through during within without over across among along around between upon
  it's its isn aren won cannot because though although whether think comes mind thing's lol tbh basically here
  ever never always whose whom why us u ur im mostly mainly ones anyone everyone anything let lets

# Left out as well when a player explains their clue.
pleading_words: >-
  meant mean means saying trying thinking going swear promise honest honestly guys please wait sorry okay look
  listen fit fits true sure right wrong purpose want wanted give away kept keep broad innocent believe trust know

# Clues that suit any word: for one that the seat does not know, or has run out of things to say about.
fillers:
  - Most people have heard of it
  - I could explain it to a child
  - Opinions on it differ
  - It has come up in conversation
  - I can picture it clearly
  - It brings back a memory
  - Some like it more than others
  - It could be a crossword answer
  - I knew it before I was ten
  - You could look it up
  - I wouldn't call it rare
  - It has its fans
  - I could try to draw it
  - It would be fun in charades
  - My grandparents would know it
  - It has been on a screen near you
  - Not everyone pictures it alike
  - There is more to it than you think
  - I rarely give it a thought
  - It has a name in most languages
  - Someone here has a story about it
  - You know it when you meet it
  - It's easier to name than to describe
  - Somebody has written about it
  - You'll find mine in a dictionary
  - Not a hard word to spell
  - Everyone here knows mine
  - Nothing very exotic
  - A word that I learned long ago
  - Mine would suit a quiz question
# For a thing that its word brings to mind.
associations:
  - "Here's a hint: {term}"
  - "“{term}” comes to mind"
  - "I'll just say “{term}”"
  - "My hint is “{term}”"

changed_mind: ["I've changed my mind.", Scratch what I said., "Okay, I'm switching.", I take that back.]

# Why it suspects a seat. `quoting` is used when the clue may be repeated.
grounds:
  misfit: [That clue doesn't fit what I have., That was about something else., I can't make that clue match.]
  nonsense: [That clue was nonsense., That fits nothing anywhere near my word., That was just made up., I have no idea what that was describing.]
  doubt:
    - That clue is a stretch for my word.
    - It's close, but it sounds like a neighbour of my word.
    - Not wrong exactly, but not what I'd say about mine.
    - That would suit a different word better.
  argued:
    - "{caller} has a point about them."
    - I checked what {caller} said, and it holds.
    - "{caller} talked me into it."
  vague: [That could describe anything., We got nothing to go on there., Too safe for my liking.]
  along:
    - I'm following {caller} on this one.
    - "{caller} called it, and I've nothing better."
    - I'll go with {caller} so we don't split the vote.
    - No better idea than the one {caller} had.
  record: [They helped send out a civilian., Look at their last vote., That last vote cost us a civilian.]
  framed:
    - They were in a real hurry to pin it on me.
    - My clue fits, so their push on me looks bad.
    - They came after me over an honest clue.
    - They pointed at me awfully fast.
  hunch: [It's only a feeling., I can't prove it yet., "Every clue fits, so I'm guessing.", Not much to go on.]
quoting:
  misfit:
    - “{clue}”? Not with my word.
    - “{clue}” is about something else.
    - I can't make “{clue}” fit.
    - “{clue}”? That's not mine at all.
    - “{clue}” gave it away.
  doubt:
    - “{clue}” is a bit of a stretch for mine.
    - “{clue}”... not the first thing I'd say.
    - “{clue}” sounds like the word next door.
    - I keep coming back to “{clue}”.
    - “{clue}” doesn't quite sit right.
  vague:
    - “{clue}” could be so many things.
    - “{clue}” is playing it very safe.
    - Anyone could say “{clue}”.
    - All we got was “{clue}”.
    - “{clue}” commits to nothing.

tones:
  analyst:
    vote: ["My vote is {who}.", "On the evidence, I vote {who}.", "I am voting for {who}."]
    suspect: ["I have doubts about {who}.", "{who} is the weakest link so far.", "I suspect {who}, tentatively."]
    defend: [Read my clues again and they hold., That would be a wasted vote., My clues agree with yours.]
  blunt:
    vote: ["Vote {who}.", "{who} goes.", "Get {who} out."]
    suspect: ["I'm watching {who}.", "Don't trust {who}.", "{who} is off."]
    defend: [Wrong target., Not me., Don't waste a vote on me.]
  warm:
    vote: ["Sorry, friend, but I'm voting {who}.", "No hard feelings, I vote {who}.", "I'm afraid my vote is {who}."]
    suspect: ["I do wonder about {who}.", "I'm a little worried about {who}.", "I'd love to hear more from {who}."]
    defend: ["Oh, I promise I'm with you.", "I think we have the same word, truly.", I meant what I said.]
  joker:
    vote: ["Pack your bags, {who}.", "And the award for best impostor goes to {who}.", "I vote {who}, with love."]
    suspect: ["{who} is sweating, I can tell.", "Blink twice if you're lost, {who}.", "Nice disguise, {who}."]
    defend: ["Me? I can't even keep a surprise party secret.", I'm flattered but innocent., "My clue was art, thank you."]
  timid:
    vote: ["Um, I think I'll vote {who}.", "Sorry, but I vote {who}.", "I suppose my vote is {who}."]
    suspect: ["Maybe it's {who}?", "I could be wrong, but I wonder about {who}.", "I'm not sure about {who}."]
    defend: ["Oh no, it really isn't me.", I only said what I have., "Please, I think I have your word."]
  casual:
    vote: ["voting {who}.", "yeah it's {who}.", "{who} has to go."]
    suspect: ["{who} is kinda sus.", "ngl {who} feels off.", "side-eyeing {who} rn."]
    defend: [lol not me., my clue was fine tho., nah you've got the wrong one.]
