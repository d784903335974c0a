"""The Discord front end: the one place that imports discord."""

import nightcaller  # noqa: F401 (it keeps the old names of these modules importable too)
