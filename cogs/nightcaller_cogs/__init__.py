"""The Discord front end: the one place that imports discord."""
