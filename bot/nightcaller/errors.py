"""The one kind of error that is shown to whoever runs a command, without a traceback."""


class UserError(Exception):
    """A mistake in what the user gave or set up. The message is one line that names the cause."""
