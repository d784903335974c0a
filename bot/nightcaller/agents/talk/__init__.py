"""Conversation, as both games share it.

A line is understood once, as a `Reading`, which is stored beside it with the seats that are to answer.
`Conversation` reads those back from a view, so a restart forgets no question. Who answers follows from
public facts alone; what a seat then says is its game's business.
"""
