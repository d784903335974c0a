role-crow = Crow
role-crow-does = Each night you may mark one other player, never the same one two nights running. They get one more vote in the next day's ballot, which the tally shows. It does not count in a runoff, if you are dead by then, or if nobody votes.
