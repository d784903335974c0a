"""Everything that has reached one user's screen, in order."""

from .waiting import Signal


class Feed:
    def __init__(self):
        self.changed = Signal()
        # Messages and the user's own actions by id, in the order of their first appearance.
        self.timeline = {}
        # (message, whether only its reactions changed)
        self.updates = []

    def show(self, message, *, reaction=False):
        self.timeline.setdefault(message.id, message)
        self.updates.append((message, reaction))
        self.changed.fire()

    def reader(self):
        """A function that gives the updates since it was last called."""
        position = 0

        def unread():
            nonlocal position
            fresh, position = self.updates[position:], len(self.updates)
            return fresh

        return unread
