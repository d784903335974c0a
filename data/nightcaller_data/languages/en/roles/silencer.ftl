role-silencer = Silencer
role-silencer-does = Each night you may silence one other player, never the same one two nights running. They are named at dawn and cannot speak for the rest of that day, but keep their vote, powers and last words.
