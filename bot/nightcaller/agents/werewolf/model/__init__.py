"""What a model does for a Werewolf seat: it hears, words plans and, as `llm`, decides."""
