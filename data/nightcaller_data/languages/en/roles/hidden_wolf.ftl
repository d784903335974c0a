role-hidden-wolf = Hidden Wolf
role-hidden-wolf-does = You know the other wolves, but they do not know you, and the Seer sees you as good. You attack only once the pack is dead.
