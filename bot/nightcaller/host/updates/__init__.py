"""The changes that people and the clock can make to a table. Each works on a draft."""
