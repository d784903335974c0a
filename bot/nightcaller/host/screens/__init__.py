"""What players see: announcements, the lobby, the ballot, and each seat's private screens."""
