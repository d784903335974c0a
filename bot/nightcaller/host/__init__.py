"""Runs games in real time: lobbies, timers, AI seats and the outbox."""
