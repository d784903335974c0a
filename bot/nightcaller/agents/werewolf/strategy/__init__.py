"""The `rules` brain: from beliefs to choices and plans, by their consequences.

What all roles share is here; what one role does is its file in `plays/`.
"""
