"""Permission bits, under the names that discord.py gives them."""

BITS = {
    "administrator": 3,
    "manage_channels": 4,
    "manage_guild": 5,
    "add_reactions": 6,
    "view_channel": 10,
    "send_messages": 11,
    "manage_messages": 13,
    "embed_links": 14,
    "attach_files": 15,
    "read_message_history": 16,
    "mention_everyone": 17,
    "connect": 20,
    "manage_webhooks": 29,
    "use_application_commands": 31,
    "manage_threads": 34,
    "send_messages_in_threads": 38,
}


def bits(*names):
    return sum(1 << BITS[name] for name in set(names))


ALL = (1 << 53) - 1
ADMINISTRATOR = bits("administrator")
VIEW = bits("view_channel")
LOST_WITH_SENDING = bits("embed_links", "attach_files", "mention_everyone")
# What a new server gives to everyone, as far as the stand-in tells permissions apart.
ORDINARY = LOST_WITH_SENDING | bits(
    "add_reactions",
    "view_channel",
    "send_messages",
    "read_message_history",
    "connect",
    "use_application_commands",
    "send_messages_in_threads",
)
