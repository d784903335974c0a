"""AI seats: they hear, remember, believe, decide and speak, always from a view."""
