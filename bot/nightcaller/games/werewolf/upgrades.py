"""Rewrites the states that earlier versions saved. It names stored keys outright, since they are history."""

from nightcaller.engine import State


def _marks_become_intents(state: State) -> None:
    """Format 1 kept the night's targets without their actors, and the guard's last one on his seat."""
    guards = []
    for seat in state.seats:
        target = seat.marks.pop("protected", None)
        # A dead guard still has the mark of his last night.
        if target and seat.alive:
            guards.append({"effect": "protect", "actor": seat.number, "target": target, "other": None})
    tonight = state.memory.get("tonight")
    if tonight is None:
        state.memory["last_night"] = guards
        return
    intents = guards
    for effect in ("attack", "heal", "poison"):
        for target in tonight.get(effect, ()):
            intents.append({"effect": effect, "actor": None, "target": target, "other": None})
    state.memory["tonight"] = {"intents": intents, "named": tonight.get("named", {})}


BY_FORMAT = {2: _marks_become_intents}
