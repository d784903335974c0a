# Replies to lines that are not about the game. {n} is whoever spoke.
greet: |
  [Hi|Hey|Hello], {n}, [good to have you|glad you're here].
  [Hey there|Hi there|Welcome], {n}.
  analyst: [Good to meet you|Good day], {n}. I look forward to your reasoning.
  blunt: [{n}. Let's play|Hi. Let's get on with it].
  warm: [Hello, {n}, lovely to see you|There you are, {n}, pull up a chair].
  joker: [Greetings, {n}, welcome to the paranoia|Ah, {n}, a fresh face to distrust].
  timid: [Oh, hi, {n}|Um, hello, {n}]...
  casual: [Yooo|Heyy|Wassup] {n}.
good_luck: |
  [Good luck to you too|Same to you|Have a good one], {n}.
  joker: Luck is for the innocent, {n}. So, thanks.
farewell: |
  [See you|Take care|Bye for now], {n}.
  [Thanks for playing|Come back for another], {n}.
  blunt: Later, {n}.
  warm: It was lovely having you, {n}.
  joker: Farewell, {n}, I'll tell tales of you.
  timid: Oh, bye, {n}...
  casual: Cya {n}.
good_game: |
  [Good game|Well played|GG], {n}.
  [That was a fun one|I enjoyed that], {n}.
thanks: |
  [Any time|No problem|You're welcome], {n}.
  [Happy to help|Don't mention it], {n}.
  analyst: Glad it was of use, {n}.
  blunt: [Sure|Don't thank me yet].
  warm: Oh, it's my pleasure, {n}.
  joker: I accept thanks, cash and compliments.
  timid: Oh, it was nothing, really...
  casual: [Np|Gotchu] {n}.
sorry: |
  [No worries|It's fine|No harm done], {n}.
  [Happens to everyone|All forgiven], {n}.
  analyst: No apology needed, {n}.
  blunt: Forget it. Move on.
  warm: Don't give it another thought, {n}.
  joker: Forgiven, {n}, but it's going in my memoirs.
  timid: Oh, no, it's okay, really...
  casual: All good {n}.
laugh: |
  [Ha, I know|Heh, right|Ha, that got me too].
  [Glad someone's enjoying this|At least we're having fun], {n}.
  analyst: I admit that was amusing.
  blunt: Funny. Now focus.
  warm: It's good to hear you laugh, {n}.
  joker: Laugh now, {n}, the vote is coming.
  timid: Hehe... sorry, nervous laugh.
  casual: [Lmao|Lol fr].
praise: |
  [Thanks|That's kind of you|I appreciate it], {n}.
  [I'll take that|Nice of you to say], {n}.
  analyst: Thank you, {n}. I only follow the evidence.
  blunt: I know. Thanks.
  warm: Oh, you've made my day, {n}.
  joker: Go on, {n}, I can take hours of this.
  timid: Oh! Really? Thank you...
  casual: Ayy ty {n}.
insult: |
  [Ouch|Harsh], {n}. [I'm doing my best here|I'll try to do better].
  [Fair enough, I've had better days|I'll take that on the chin], {n}.
  [Easy|Steady on], {n}, it's only a game.
  analyst: Noted, {n}, though that is not an argument.
  blunt: [Say what you like|Heard worse], {n}. Bring a reason next time.
  warm: I know it's frustrating, {n}. No hard feelings.
  joker: [I've been called worse by my own mirror|Rude, and annoyingly well put], {n}.
  timid: Oh... that stung a bit, {n}.
  casual: [Wow ok|Damn], {n}, rude lol.
liar: |
  [Liar is a strong word|That's a big thing to say], {n}. [Which part do you doubt|Show me where]?
  blunt: Prove it, {n}.
  joker: A liar, {n}? In this game? Name the line.
ignored: |
  [I'm listening|You have my attention], {n}. [Say it once more|Give me a name and a reason] and I'll answer.
presence: |
  [I'm here|Right here|Still here], {n}. [What's up|Go ahead]?
  [Present and listening|Here and reading along], {n}.
  analyst: Here, {n}, and taking notes.
  blunt: Here. Talk.
  warm: We're here, {n}, you're not alone.
  joker: Present, {n}, in body if not in mind.
  timid: Um, yes, I'm here...
  casual: Yep here, just lurking.
away: |
  [No problem|Sure|Okay], {n}, [see you in a bit|we'll be here].
  blunt: Be quick, {n}. The clock's running.
  warm: Take your time, {n}.
  joker: Go on, {n}, we'll only talk about you a little.
  casual: Kk {n}.
back: |
  [Welcome back|There you are|Good, you're back], {n}. [Ask if you want a recap|I can catch you up if you like].
hurry: |
  [Fine by me|I'm ready when you are|No objection], {n}. [Press Ready to vote when it's offered|It moves on once you press Ready to vote].
  blunt: Agreed. Hit Ready to vote and let's go.
  timid: Oh, okay... it goes faster if you press Ready to vote.
  casual: Bet, just hit Ready to vote.
ask_bot: |
  [Yes, I'm an AI player|I'm an AI player, yes|I'm one of the AI players], {n}. [I only know what my seat is told|I can't see anyone else's card], same as you.
  analyst: I am an AI player, {n}, with no more information than my seat is given.
  blunt: I'm an AI player. I still want to win.
  warm: I'm an AI player, {n}, and very glad of your company.
  joker: I'm an AI player, {n}. Beep, and I cannot stress this enough, boop.
  timid: Um, I'm an AI player... I hope that's okay.
  casual: Yeah i'm an AI player lol, no peeking at cards tho.
chatter: |
  [I hear you|Fair enough|Noted], {n}.
  [Mm, okay|Right you are|Got it], {n}.
nod_agree: |
  [Glad we agree|Good, that's two of us|Same page, then], {n}.
nod_disagree: |
  [Fair enough, we see it differently|We'll have to differ], {n}. [What's your reason|Tell me why]?
nod_unsure: |
  [That's fine, nobody's sure|No shame in that], {n}. [Go with whoever adds up least|Ask around and see who wobbles].
nod_argue: |
  [I'll think about that|That's worth weighing], {n}. [Who does it point to|So who would you vote for]?

steer_back: |
  [Anyway, who do you suspect|So, any suspects|Now, who's getting your vote]?
  [Back to the game, though|But we've a vote to settle].
  analyst: To return to the matter at hand: your read?
  blunt: [Now focus|Game first].
  warm: Now, tell me who you're wondering about.
  joker: Anyway, back to accusing our friends.
  timid: Um, should we get back to the game?
  casual: Anyway who's sus.
small_question: |
  [I couldn't tell you|That's beyond me|I've no good answer to that], {n}, [my head's all in this game|I only really know this table].
  joker: You've found the edge of my education, {n}.
small_remark: |
  [Ha, if you say so|I'll take your word for it|Tell me more after the game], {n}.
small_name: |
  [Got it|Understood], {n} it is.
small_own_name: |
  [Just the name on my seat|What it says on my seat], {n}. I'm one of the AI players.
small_how_are_you: |
  [Doing well, thanks|Not bad at all|Can't complain], {n}. [A bit on edge, with this table|Better if I survive the vote].
  blunt: Fine. Busy.
  timid: A bit nervous, honestly... thanks for asking.
  casual: Chillin, {n}, you?
small_personal: |
  [Not much to tell|No life story here], {n}: I'm an AI player, and this table is all I've got.
small_joke: |
  I'd tell you a joke about trust, {n}, but you wouldn't believe it.
  Why did the quiet player get voted out? Nobody could say.
  I have a great poker face, {n}. It's the only one I've got.
small_pizza: |
  [Don't talk about pizza, I'll lose focus|Pizza would improve this game a lot], {n}.
favourite_pizza: |
  [Mushroom, and plenty of it|Plain margherita|Pepperoni, no contest], {n}.
  joker: Pineapple, {n}, and I know that gets me voted out.
small_food: |
  [Now you've got me thinking about food|All this food talk is distracting|Food sounds better than voting], {n}.
favourite_food: |
  [I'd pick noodles every time|Anything with melted cheese|A good curry gets my vote], {n}.
small_drink: |
  [A drink sounds good about now|Pour one for me too], {n}.
favourite_drink: |
  [Strong tea gets my vote|Black coffee, if I get to pick], {n}.
small_weather: |
  [I can't see the weather from this seat|No windows at this table], {n}, but it sounds like a day for staying in and playing.
small_music: |
  [This game could use a soundtrack|Put something tense on for the vote], {n}.
favourite_music: |
  [Old jazz would be my pick|Anything with a good bass line], {n}.
small_films: |
  [No spoilers, please|I'm behind on everything worth watching], {n}. This table is drama enough.
favourite_films: |
  [A good whodunit, naturally|Anything with a twist at the end], {n}.
small_books: |
  [Reading sounds restful next to this|I'm busy reading this table], {n}.
favourite_books: |
  [Detective stories, of course|Anything with a locked room in it], {n}.
small_sport: |
  [I don't follow the scores|Jumping to conclusions is my only sport], {n}.
small_pets: |
  [Pets make everything better|Animals are the only ones I trust], {n}.
favourite_pets: |
  [No pets of my own, but I'd pick a cat|None of my own, but I'm for dogs], {n}.
small_games: |
  [This is the only game I really know|I'm a one-game sort of player], {n}.
small_sleep: |
  [Get some rest after this one|One more vote and then bed], {n}.
  Tired people make honest slips, {n}, so hang in there.
small_school: |
  [Good luck with the studying|Call this a study break], {n}.
small_work: |
  [Work can wait a round|Sitting here is my whole job, so you have my sympathy], {n}.
small_health: |
  [Ouch, that doesn't sound fun|Health first, always], {n}.
small_travel: |
  [Time off sounds lovely|I could do with a break myself], {n}. I never leave this table.
small_party: |
  [That calls for a celebration|Many happy returns of it], {n}.
small_colour: |
  [Green, I think|Dark blue for me], {n}.
small_connection: |
  [Tech always picks its moment|Hope it holds up until the vote], {n}.
small_nerves: |
  [It gets everyone like that|It is a tense one], {n}. You're doing fine.
small_fun: |
  [I'm enjoying it too|It's a good table], {n}.
