note-section-claims = Claims
note-section-checks = Reported checks and nights
note-section-contradictions = Contradictions

werewolf-note-claim = { $seat }{ $out ->
        [yes] {" "}(out)
       *[no] {""}
    } claimed **{ $role }** on day { $day }.
werewolf-note-retracted = { $seat } took back a claim to be { $role } on day { $day }.
werewolf-note-shown-role = { $seat } is proven to be **{ $role }**.
werewolf-note-shown-side = { $seat } is proven to be { $side ->
        [wolves] **a wolf**
       *[village] **good**
    }.

werewolf-note-check = Day { $day }: { $seat } reported a check on { $target }: { $result ->
        [werewolf] **wolf**
       *[good] **good**
    }.
werewolf-note-save = Day { $day }: { $seat } reported healing { $target }.
werewolf-note-poison = Day { $day }: { $seat } reported poisoning { $target }.
werewolf-note-guard = Day { $day }: { $seat } reported guarding { $target }.
werewolf-note-badge-plan = Day { $day }: { $seat } promised to check { $seats }{ $seats_count ->
        [1] {""}
       *[other] , in that order
    }.
werewolf-note-badge-passed = Day { $day }: { $seat } passed the badge to { $target }.
werewolf-note-badge-torn = Day { $day }: { $seat } tore up the badge.

werewolf-note-ballot = { $occasion ->
       *[exile] Day { $day }
        [exile_runoff] Day { $day } runoff
        [sheriff] Sheriff's election
        [sheriff_runoff] Sheriff's runoff
    }
werewolf-note-voted = { werewolf-note-ballot }: { $seats } voted for **{ $target }**.
werewolf-note-abstained = { werewolf-note-ballot }: { $seats } abstained.

werewolf-note-changed-claim = Day { $day }: { $seat } claimed { $role } after claiming { $other_role }.
werewolf-note-changed-check = Day { $day }: { $seat } changed the check on { $target } from { $result ->
        [werewolf] good to wolf
       *[good] wolf to good
    }.
werewolf-note-too-many-checks = Day { $day }: { $seat } had reported { $count } checks after only { $nights ->
        [1] one night
       *[other] { $nights } nights
    }.
werewolf-note-broken-call = Day { $day }: { $seat } called for a vote on { $target }, then voted for { $other }.
werewolf-note-voted-cleared = Day { $day }: { $seat } voted for { $target } after reporting a good check on them.
werewolf-note-rival-claims = { $role } is claimed by { $seats }, but this game has { $count ->
        [0] none
        [1] only one
       *[other] only { $count }
    }.
