"""AI seats for Werewolf."""
