"""The league that Werewolf's AI is fitted against: its own variants, and scripted players."""
