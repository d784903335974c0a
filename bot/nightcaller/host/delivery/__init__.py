"""Gets stored messages to the front end."""
