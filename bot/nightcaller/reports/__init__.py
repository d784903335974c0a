"""What is computed from games: simulation, review, metrics, ratings and the replay page."""
