# The guesses of those who are out or only watching.
werewolf-button-guess = Guess the wolves
undercover-button-guess = Guess the undercover
werewolf-guess-screen = 🔍 **Who are the wolves?** Name up to { $most } in all.
undercover-guess-screen = 🔍 **Who is undercover?** Name up to { $most } in all. A blank counts too.
guess-terms = -# Nobody sees this until the end, when it is scored under your name. Pick a player again to take them back. Those who are out, or whose side you have been told, cannot be named or taken back.
guess-so-far = ✅ Your guess ({ $seats_count } of { $most }): **{ $seats }**
guess-nothing-left = 🔍 You know too much: there is nobody left for you to guess.
menu-guess = Name a player…
guess-option = { $named ->
    [yes] Take back { $seat }
   *[no] { $seat }
}
werewolf-guess-scores = 🔍 **Who guessed the wolves**
undercover-guess-scores = 🔍 **Who guessed the undercover**
guess-onlooker = 👀 { $name }
guess-mark = { $right ->
    [yes] ✅
   *[no] ❌
} { $seat }
guess-score = { $who }: **{ $hits } of { $count }** ({ $marked })
guess-scores-more = -# And { $count } more.
refusal-guess-while-playing = That is for onlookers and players who are out. You still have a game to win.
refusal-guess-too-late = The guessing is over, since the game has gone on without its humans. A guess that you have made still counts.
refusal-guess-closed = That player is out, or you have been told their side, so your guess about them stays as it is.
refusal-guess-full = You may name { $most }, and you have. Take one back first.
refusal-guess-crowded = { $most } people are guessing already, which is the limit.
