"""Empty: the customs of one club's tables are no evidence. Release 0.1.0 had a module of this name."""
