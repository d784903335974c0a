# What a blank may type around a guess, in any order: "is it ...?".
padding: >-
  a an the some is it its s was be could might must would i m im ll d we think guess guessing say bet believe reckon my
  your their final answer word civilian civilians maybe perhaps probably definitely surely sure pretty right correct then
  um umm uh hm hmm oh ok okay well so lol going gonna go with has have got to gotta that this

# A regular expression for what may open a word that is typed by itself.
article: (?:an?|the)\s+
