"""What a front end passes on: commands, button presses and chat, with who may do what."""
