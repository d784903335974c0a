option-theme = Theme
option-theme-any = any
option-theme-food = food & drink
option-theme-animals = animals
option-theme-nature = nature
option-theme-home = home & tools
option-theme-clothes = clothes
option-theme-body = body & health
option-theme-people = people & jobs
option-theme-places = places
option-theme-travel = travel
option-theme-sports = sports & games
option-theme-arts = music & arts
option-theme-school = school & work
option-theme-tech = technology
option-theme-stories = stories & festivals
option-theme-life = life & feelings
option-difficulty = Difficulty
option-difficulty-any = any
option-difficulty-easy = easy
option-difficulty-medium = medium
option-difficulty-hard = hard
command-option-theme = theme | What the words are about
command-option-difficulty = difficulty | How hard the two words are to tell apart

words-known = 🤖 In games in { $language }, AI seats know { $known } of the { $total } words in this list{ $unknown ->
    [0] .
   *[other] . For the rest, such as “{ $example }”, their clues are vague and their votes less sure. A language model would help with those.
}
