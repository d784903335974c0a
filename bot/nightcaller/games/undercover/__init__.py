"""The rules of Who is the Undercover."""
