"""How a seat is moved by what people say to it.

A line may cite grounds. `checking` holds each against the public record as it stood then (`record`), and
`points` works out for or against whom it was cited. `weighing` makes terms of those for the beliefs: a true
ground counts once, however often it is cited, and a false one counts against its speaker. All of that is
public, so it is done once for a table; a persona only scales it. `promises` keeps a seat to its word.
"""
