words:
- mr white
explained: The blank has no word and bluffs from the others' clues. If voted out they get one guess at the civilians' word, and win if it's right.
