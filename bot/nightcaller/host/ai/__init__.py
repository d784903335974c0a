"""Runs a table's AI seats in real time. How they think is in `nightcaller.agents`."""
