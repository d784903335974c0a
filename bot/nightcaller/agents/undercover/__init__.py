"""AI seats for Who is the Undercover."""
