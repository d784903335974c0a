words:
- spy
- impostor
- imposter
explained: The undercover has a slightly different word and isn't told so. They have to notice, blend in and survive the votes.
questions:
- about: \b(each other|same word|partner)\b
  answer: Undercover players all have the same word, but aren't told about each other, or even about themselves.
- about: \b(know|told)\b
  answer: The undercover isn't told. Everyone just gets a word, and has to work out their side from the clues.
