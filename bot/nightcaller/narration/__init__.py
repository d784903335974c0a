"""Turns events and prompts into words, in a language."""
