role-knight = Knight
role-knight-does = Once, during a discussion, you may duel a player from **My seat**. A wolf dies and night falls; against anyone else you die, and the day goes on.
