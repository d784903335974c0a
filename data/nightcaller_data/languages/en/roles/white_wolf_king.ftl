role-white-wolf-king = White Wolf King
role-white-wolf-king-does = You attack with the pack each night. During the election or the discussion you may explode and take one player with you.
