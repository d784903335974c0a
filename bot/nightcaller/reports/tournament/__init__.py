"""Tournaments between brains and models: docs/research.md.

`file` reads what is to be played, `schedule` says who plays which side of which deal, and `runner` plays the
games that the `folder` lacks. Each is measured once (`outcome`), and the `summary` follows from those alone.
"""
