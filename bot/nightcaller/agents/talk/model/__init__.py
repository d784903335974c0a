"""A model's answers, in either game: `answering` asks for them, and `checks` decides whether they stand."""
