alt-card = Your card: { $role }.
alt-card-word = Your card: a secret word.
alt-table = A table of { $count } seats.
alt-votes = Votes for { $number } ({ $total }): { $voters }.
alt-just-out = Just out: { $numbers }.
alt-out = Out: { $numbers }.
alt-badge = Sheriff: { $numbers }.
alt-won = Winners: { $numbers }.
alt-role = { $number } { $role }
alt-roles = Roles: { $roles }.

permission-embed-links = Embed Links
without-embed-links = my messages have no colours
