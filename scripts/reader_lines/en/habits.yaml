# How the lines are varied for fitting. "..." is the line; in `lists`, each {} is a seat.
roles: [seer, seer, seer, witch, witch, hunter, hunter, guard, villager, knight, doctor, wolf king]
lists: ["{} and {}", "{} and {}", "{} or {}", "{}, {} and {}", "{} {} {}", "{} & {}"]
to_a_listener: ["{to} ...", "{to} ...", "{to} ...", "{to}, ...", "{to}, ...", "... {to}", "..., {to}", "hey {to} ...",
  "{to}: ...", "ok {to}, ...", "{to} and {to2}, ...", "{to}, {to2}: ...", "{to} {to2} ...", "question for {to}: ..."]
to_a_listener_apart: ["{to}, ...", "{to}, ...", "{to} ...", "..., {to}", "listen {to}, ...", "{to}, {to2}: ..."]
openers: ["ok ", "ok so ", "so ", "wait ", "hmm ", "lol ", "well ", "honestly ", "ngl ", "bro ", "guys ", "also ", "and ",
  "but ", "alright, ", "uh ", "tbh ", "btw ", "oh ", "right so ", "look, ", "anyway ", "omg ", "wait wait "]
closers: [" lol", " tbh", " tho", " haha", " bro", "!!", "...", " then", " btw", " :)", " fr", " man", " lmao", " guys", " 😅"]
joints: [". ", ". ", ", ", ". also ", " and ", " "]
