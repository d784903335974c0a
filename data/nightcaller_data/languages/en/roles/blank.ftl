role-blank = Blank
role-blank-does = You have no word and never speak first. You share the undercover's win if you are still in, and win alone if you hold out without them, or guess the civilians' word when voted out.
undercover-side-blank = Blank
undercover-card-blank =
    🎭 You are **{ $seat }**, the **Blank**: you have no word.
    Listen to the clues and bluff. If you are voted out, you get one guess at the civilians' word, and win if it is right.
