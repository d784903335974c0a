explained: Civilians have the word that most players have, and win by voting out everyone who doesn't. Nobody is told that they are one.
