"""The `rules` brain: from beliefs to choices and plans, by their consequences.

Nothing here is written for a role. `Play` is how any village seat plays; `goals/` holds what a seat with
another goal does differently, and `abilities/` how each ability is used. `assembly` makes one class of those
that a role declares.
"""
