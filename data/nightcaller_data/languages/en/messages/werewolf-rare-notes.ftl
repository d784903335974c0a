# The notebook and the Claim menus, for the reports and public facts that only some boards have.
note-section-signs = Seen and heard by all
werewolf-note-inspect = Day { $day }: { $seat } reported inspecting { $seats }: **{ $role }**.
werewolf-note-grave = Day { $day }: { $seat } reported the grave of { $seats }: { $result ->
        [werewolf] **wolf**
       *[good] **good**
    }.
werewolf-note-dream = Day { $day }: { $seat } reported putting { $seats } to sleep.
werewolf-note-hunt = Day { $day }: { $seat } reported hunting { $seats }.
werewolf-note-fire = Day { $day }: { $seat } reported shooting { $seats }.
werewolf-note-mark = Day { $day }: { $seat } reported marking { $seats }.
werewolf-note-silence = Day { $day }: { $seat } reported silencing { $seats }.
werewolf-note-swap = Day { $day }: { $seat } reported swapping { $seats }.
werewolf-note-link = Day { $day }: { $seat } reported linking { $seats }.
werewolf-note-mason = Day { $day }: { $seat } named { $seats } among the Masons.
werewolf-note-lover = Day { $day }: { $seat } claimed to be the lover of { $seats }.
werewolf-note-model = Day { $day }: { $seat } named { $seats } as their model.
werewolf-note-enchanted = Day { $day }: { $seat } listed { $seats } as enchanted.
werewolf-note-growl = Day { $day }: { $heard ->
        [yes] the Bear **growled**
       *[no] no growl
    }.
werewolf-note-beside = ↳ { $seat }, who claims it, then sat between { $seats }.
werewolf-note-silenced = Day { $day }: { $seats } could not speak.
werewolf-note-grief = Day { $day }: { $seat } died of grief for { $after }.
werewolf-note-charm = Day { $day }: { $seat } died under the charm of { $after }.
werewolf-note-no-powers = Night { $day }: no village power worked.
werewolf-note-marked = Day { $day }: the Crow's mark added a vote against { $seats }.
werewolf-statement-inspect = I inspected { $target }: { $role }
werewolf-statement-grave = The grave of { $target }: { $value ->
    [werewolf] wolf
   *[good] good
}
werewolf-statement-dream = I put { $target } to sleep
werewolf-statement-hunt = I hunted { $target }
werewolf-statement-fire = I fired at { $target }
werewolf-statement-mark = I marked { $target }
werewolf-statement-silence = I silenced { $target }
werewolf-statement-swap = One of the two I swapped is { $target }
werewolf-statement-link = One of my lovers is { $target }
werewolf-statement-mason = { $target } is my fellow Mason
werewolf-statement-lover = { $target } is my lover
werewolf-statement-model = My model is { $target }
werewolf-statement-enchanted = { $target } is enchanted
claim-kind-guard = Report whom you protected
claim-kind-grave-werewolf = Report a grave: wolf
claim-kind-grave-good = Report a grave: good
claim-kind-dream = Report your sleeper
claim-kind-hunt = Report your hunt
claim-kind-fire = Report your shot
claim-kind-mark = Report your mark
claim-kind-silence = Report whom you silenced
claim-kind-swap = Report a swap: choose each of the two
claim-kind-link = Name the lovers: choose each of the two
claim-kind-mason = Name a fellow Mason
claim-kind-model = Name your model
werewolf-note-protect = Day { $day }: { $seat } reported protecting { $target }.
