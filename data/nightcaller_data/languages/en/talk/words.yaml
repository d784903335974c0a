# The small words from which an AI seat's lines are put together, in any game.
seat: seat {number}
named_seat: "{name}"
# For a name that is also a word, such as Will or Hunter.
numbered_name: "{name} ({number})"
you: you
me: me
I: I
space: " "
and: ", and "
but: ", but "
comma: ", "
last_comma: " and "
semicolon: "; "
stop: "."
today: today
yesterday: yesterday
day: on day {number}
