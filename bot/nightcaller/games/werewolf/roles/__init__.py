"""One file a role. Each defines `ROLE`, and is found without being listed anywhere."""
