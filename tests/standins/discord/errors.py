"""What can go wrong: for the bot (ApiError) and for a scripted user (Impossible, Unanswered)."""

CODES = {
    0: (401, "401: Unauthorized"),
    10003: (404, "Unknown Channel"),
    10004: (404, "Unknown Guild"),
    10007: (404, "Unknown Member"),
    10008: (404, "Unknown Message"),
    10013: (404, "Unknown User"),
    10014: (400, "Unknown Emoji"),
    10015: (404, "Unknown Webhook"),
    10062: (404, "Unknown interaction"),
    20009: (400, "Explicit content cannot be sent to the desired recipient(s)"),
    30007: (400, "Maximum number of webhooks reached (15)"),
    30008: (400, "Maximum number of emojis reached"),
    30010: (403, "Maximum number of reactions reached (20)"),
    40005: (413, "Request entity too large"),
    40060: (400, "Interaction has already been acknowledged."),
    50001: (403, "Missing Access"),
    50003: (403, "Cannot execute action on a DM channel"),
    50005: (403, "Cannot edit a message authored by another user"),
    50006: (400, "Cannot send an empty message"),
    50007: (403, "Cannot send messages to this user"),
    50013: (403, "Missing Permissions"),
    50024: (400, "Cannot execute action on this channel type"),
    50027: (401, "Invalid Webhook Token"),
    50035: (400, "Invalid Form Body"),
    50083: (400, "Thread is archived"),
    50278: (403, "Cannot send messages to this user due to having no mutual guilds"),
    160002: (403, "Cannot reply without permission to read message history"),
    160005: (403, "Thread is locked"),
    200000: (400, "Message was blocked by automatic moderation"),
}

# No change in the world explains these: the request was wrong when the bot made it.
MISTAKES = {10014, 40005, 40060, 50003, 50005, 50006, 50024, 50027, 50035}


class ApiError(Exception):
    """Discord refuses a request of the bot's."""

    def __init__(self, code, detail="", *, mistake=None):
        self.code = code
        self.status, message = CODES[code]
        self.mistake = code in MISTAKES if mistake is None else mistake
        super().__init__(f"{message}: {detail}" if detail else message)


class Impossible(AssertionError):
    """The script asked for something that Discord's client would not let a user do."""


class Unanswered(TimeoutError):
    """The user saw "This interaction failed", or the bot was thinking for ever."""
