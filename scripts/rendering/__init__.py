"""Renders whole games as Discord would show them, and the cards: `python -m scripts.rendering DIR`."""
