"""What is kept about one table, the working copy that an input changes, and when it is next due."""
