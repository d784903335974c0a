"""Turns a typed slash command into an interaction's data, refusing what the client would refuse."""

from .errors import Impossible
from .messages import File

SUBCOMMAND, GROUP, STRING, INTEGER, BOOLEAN, USER, CHANNEL, ROLE = range(1, 9)
NUMBER, ATTACHMENT = 10, 11
PLAIN = {STRING: (str,), INTEGER: (int,), BOOLEAN: (bool,), NUMBER: (int, float)}
IN_GUILDS, IN_DMS = 0, 1


def command_data(user, channel, line, values, *, focused=None):
    """`focused` names the option that is still being typed, for autocomplete."""
    first, *rest = line.removeprefix("/").split()
    command = _named(user, user.discord.commands, first, "command")
    _check_offered(user, channel, command)
    data = {"id": command["id"], "name": command["name"], "type": 1}
    spec, level = command, data
    for word in rest:
        spec = _named(user, _subcommands(spec), word, f"subcommand of {spec['name']}")
        level["options"] = [{"name": spec["name"], "type": spec["type"]}]
        level = level["options"][0]
    if choices := _subcommands(spec):
        raise Impossible(f"/{line} needs one of {[each['name'] for each in choices]}")

    offered, resolved = spec.get("options") or [], {}
    level["options"] = []
    for name, value in values.items():
        option = _named(user, offered, name, f"option of /{line}")
        entry = {"name": option["name"], "type": option["type"]}
        if name != focused:
            entry["value"] = _value(user, channel, option, value, resolved)
        elif option.get("autocomplete"):
            entry |= {"value": str(value), "focused": True}
        else:
            raise Impossible(f"{name} has no autocomplete")
        level["options"].append(entry)
    given = {entry["name"] for entry in level["options"]}
    missing = [each["name"] for each in offered if each.get("required") and each["name"] not in given]
    if missing and not focused:
        raise Impossible(f"/{line} requires {missing}")
    return data | ({"resolved": resolved} if resolved else {})


def typed(line, values):
    """The command as its user would write it."""
    words = [
        f"{name}:{value.name if isinstance(value, File) else getattr(value, 'mention', value)}"
        for name, value in values.items()
    ]
    return " ".join([f"/{line.removeprefix('/')}", *words])


def shown_name(user, spec):
    return (spec.get("name_localizations") or {}).get(user.locale, spec["name"])


def _subcommands(spec):
    return [each for each in spec.get("options") or () if each["type"] in (SUBCOMMAND, GROUP)]


def _named(user, specs, name, what):
    for spec in specs:
        if name in (spec["name"], spec["name"].replace("-", "_"), shown_name(user, spec)):
            return spec
    raise Impossible(f"{name!r} is no {what}; there are {[spec['name'] for spec in specs]}")


def _check_offered(user, channel, command):
    contexts = command.get("contexts")
    if contexts is None:
        contexts = [IN_GUILDS] if command.get("dm_permission") is False else [IN_GUILDS, IN_DMS]
    if (IN_GUILDS if channel.guild else IN_DMS) not in contexts:
        raise Impossible(f"/{command['name']} is not offered in {channel.label}")
    needed = command.get("default_member_permissions")
    if channel.guild and needed is not None and not channel.permits(user, "administrator"):
        needed = int(needed)
        if not needed or channel.permissions(user) & needed != needed:
            raise Impossible(f"/{command['name']} is hidden from {user.name}")


def _value(user, channel, option, value, resolved):
    if choices := option.get("choices"):
        for choice in choices:
            if value in (choice["value"], choice["name"], shown_name(user, choice)):
                return choice["value"]
        raise Impossible(f"{option['name']} is one of {[each['value'] for each in choices]}, not {value!r}")
    if option["type"] in PLAIN:
        return _plain(option, value)

    if option["type"] == ATTACHMENT:
        value = value.upload(user.discord)
        found = {"attachments": value.payload(user.discord)}
    elif option["type"] == CHANNEL:
        if value.type not in (option.get("channel_types") or [value.type]):
            raise Impossible(f"{option['name']} does not take a channel like {value.label}")
        found = {"channels": value.payload() | {"permissions": str(value.permissions(user))}}
    elif option["type"] == ROLE:
        found = {"roles": value.payload()}
    else:
        found = {"users": value.payload()}
        if channel.guild and value in channel.guild.members:
            permissions = {"permissions": str(channel.permissions(value))}
            found["members"] = channel.guild.member_payload(value) | permissions
    for kind, payload in found.items():
        resolved.setdefault(kind, {})[str(value.id)] = payload
    return str(value.id)


def _plain(option, value):
    kinds = PLAIN[option["type"]]
    if type(value) not in kinds:
        raise Impossible(f"{option['name']} takes {kinds[0].__name__}, not {value!r}")
    if option["type"] == STRING:
        size, low, high = len(value), option.get("min_length", 1), option.get("max_length", 6000)
    else:
        size, low, high = value, option.get("min_value"), option.get("max_value")
    if (low is not None and size < low) or (high is not None and size > high):
        raise Impossible(f"{option['name']} must be within {low} and {high}, not {size}")
    return value
