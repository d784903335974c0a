# The status message, and what the ballot says of AI seats.
button-status = Status
status-heading = 📋 **The table**
status-shown = { $seat } ({ $role })
status-claimant = { $out ->
    [yes] 💀{"\u00A0"}{ $seat }
   *[no] { $seat }
}
status-claim = 🎭 Claiming **{ $role }**: { $who }
status-claim-with-checks =
    🎭 Claiming **{ $role }**: { $who }
    ↳ { $checks }
status-check = { $result ->
    [werewolf] **{ $number } is a wolf**
   *[good] { $number } is good
}
status-call = 🗳️ Calls against **{ $target }** ({ $count }): { $who }

ballot-ai-voting = -# 🤖 { $count ->
    [1] The AI seat is
   *[other] The { $count } AI seats are
} voting…
ballot-ai-voted = -# 🤖 { $count ->
    [1] The AI seat has
   *[other] The { $count } AI seats have
} voted. For whom stays hidden until the close.
solo-ballot-ai-voting = -# 🤖 The AI seats vote unseen, and do not see your vote.
