"""A Discord on loopback, and a driver for the people who use it. See docs/stand-in.md."""

from .channels import Channel
from .errors import Impossible, Unanswered
from .guilds import Guild, Role
from .interactions import Interaction, Modal
from .messages import File, Message
from .process import BotProcess
from .server import Discord
from .users import User

__all__ = [
    "BotProcess",
    "Channel",
    "Discord",
    "File",
    "Guild",
    "Impossible",
    "Interaction",
    "Message",
    "Modal",
    "Role",
    "Unanswered",
    "User",
]
