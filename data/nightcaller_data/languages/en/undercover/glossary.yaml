# Undercover's jargon: a term's forms, in lower case, and what an AI seat says that it means.
clue | hint: A clue is a short description of your word that doesn't contain it.
blend in | blending: Blending in is describing the others' word once you've worked out that yours is different.
vague: A vague clue is one that would fit almost any word.
civ: Civ is short for civilian, someone with the majority's word.
