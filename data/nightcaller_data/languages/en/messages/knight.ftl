role-knight = Knight
role-knight-does = Once, during a discussion, you may duel a player from **My seat**. A wolf dies and night falls; against anyone else you die, and the day goes on.
werewolf-choice-duel = Duel { $target }
werewolf-event-duel = ⚔️ **{ $seat }** is the Knight, and duels **{ $target }**. { $won ->
    [yes] A wolf falls, and the day ends.
   *[no] That is no wolf, so the Knight dies. The day goes on.
}
werewolf-story-duel = ⚔️ { $seat } duelled { $target }, and { $won ->
    [yes] won.
   *[no] lost.
}
werewolf-reason-duels-cornered = I was about to be exiled, so I duelled { $target } ({ $percent }% a wolf).
werewolf-typed-power-duel = duel | duel @ | duel with @ | challenge @ | challenge @ to a duel
