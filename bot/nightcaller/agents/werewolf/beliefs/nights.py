"""Evidence from who died and how, and from how well reported nights fit the dawns."""

from nightcaller.agents.werewolf.accounts import GUARD, WITCH
from nightcaller.agents.werewolf.beliefs.evidence import Evidence
from nightcaller.agents.werewolf.beliefs.facts import Standpoint
from nightcaller.agents.werewolf.notebook import Notebook
from nightcaller.games.werewolf.role import all_roles


def weigh_nights(standpoint: Standpoint, evidence: Evidence) -> None:
    notebook = standpoint.notebook
    for day in notebook.dawns:
        _weigh_dawn(standpoint, day, evidence)
    for seat in notebook.seats:
        if seat != standpoint.seat and notebook.accounts[seat].acts:
            _weigh_reports(notebook, seat, evidence)
    shooters = {shot.seat for shot in notebook.shots}
    for shot in notebook.shots:
        if standpoint.seat != shot.seat != shot.target:
            evidence.ties.append(("shoots", shot.seat, shot.target, 1.0))
    for seat, death in notebook.deaths.items():
        role = all_roles().get(notebook.claim(seat) or "")
        had_the_chance = bool(notebook.undecided) and seat not in notebook.undecided[-1]
        if role and role.shoots_when and had_the_chance and seat not in (*shooters, standpoint.seat):
            evidence.marks.append(
                ("no_shot" if death.cause in role.shoots_when else "no_shot:night", seat, 1.0)
            )


def _weigh_dawn(standpoint: Standpoint, day: int, evidence: Evidence) -> None:
    notebook, own = standpoint.notebook, standpoint.own
    when = "first" if day == 1 else "later"
    dead = notebook.dawns[day]
    unexplained = [seat for seat in dead if seat != own.poisoned.get(day)]
    sole_witch = own.role == WITCH and notebook.roles[WITCH] == 1
    victim = own.victims.get(day)
    if not victim and len(unexplained) == 1 and (sole_witch or not notebook.roles[WITCH]):
        victim = unexplained[0]
    if victim:
        evidence.marks.append((f"attacked:{when}", victim, 1.0))
    elif len(dead) == 1 and unexplained:
        evidence.marks.append((f"died_alone:{when}", dead[0], 1.0))
        if own.protected.get(day) == dead[0]:
            evidence.marks.append(("died_protected", dead[0], 1.0))
    elif len(dead) > 1:
        evidence.marks += [(f"died_together:{when}", seat, 1.0) for seat in unexplained]
        all_wolves = evidence.teams[:, [seat - 1 for seat in dead]].prod(axis=1)
        evidence.patterns.append(("only_wolves_died", all_wolves))
    elif not dead and day in own.protected:
        evidence.marks.append((f"protected_in_peace:{when}", own.protected[day], 1.0))


def _weigh_reports(notebook: Notebook, seat: int, evidence: Evidence) -> None:
    account = notebook.accounts[seat]
    latest = {(said.kind, said.day if said.kind == "guard" else 0): said for said in account.acts}
    for said in latest.values():
        if said.target is None or account.role != (GUARD if said.kind == "guard" else WITCH):
            continue
        dawns = [dead for day, dead in notebook.dawns.items() if day <= said.day]
        if said.target != seat:
            evidence.ties.append((said.kind, seat, said.target, 1.0))
        if said.day not in notebook.dawns:
            continue
        if said.kind == "save":
            fits = any(not dead for dead in dawns)
        elif said.kind == "poison":
            fits = any(said.target in dead for dead in dawns)
        else:
            fits = said.target not in notebook.dawns[said.day]
        evidence.marks.append((f"{said.kind}_{'fits' if fits else 'misfits'}", seat, 1.0))
