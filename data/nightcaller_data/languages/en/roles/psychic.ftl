role-psychic = Psychic
role-psychic-does = Each night you may learn one other player's exact role. Only the Mechanical Wolf can fool you.
