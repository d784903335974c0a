"""The `free` brain: a model is told all that its seat knows, and decides and speaks for itself.

It knows no game. The rules, the seat's card, the events and the questions are the moderator's own words.
"""
