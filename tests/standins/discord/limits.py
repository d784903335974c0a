"""Discord's documented limits on what a bot sends, many of which its OpenAPI file leaves out."""

import base64
import re
import struct
import unicodedata

from .errors import ApiError
from .messages import ATTACHED, BUTTON, SELECT, embed_lines, embed_pictures

FILE_BYTES = 10 * 1024 * 1024
EMOJI_BYTES, EMOJI_PIXELS, MOST_EMOJIS = 256 * 1024, 128, 2000
PNG = b"\x89PNG\r\n\x1a\n"
COMPONENTS_V2 = 1 << 15
ROW, TEXT_INPUT, LABEL = 1, 4, 18
COMMAND_NAME = re.compile(r"[-_'\w]{1,32}")
MESSAGE_KEYS = {
    *("content", "embeds", "components", "attachments", "allowed_mentions", "flags", "tts", "poll"),
    *("nonce", "enforce_nonce", "message_reference", "sticker_ids"),
    *("username", "avatar_url", "thread_name", "applied_tags"),
}


def _need(condition, problem):
    if not condition:
        raise ApiError(50035, problem)


def _size(what, value, high, low=0):
    size = len(value or ())
    _need(low <= size <= high, f"{what} has length {size}, outside {low} to {high}")


def _distinct(what, values):
    _need(len(set(values)) == len(values), f"{what} is repeated in {values}")


def is_emoji(text):
    """A loose test, which catches words, digits and circled numbers offered as emoji."""
    symbol = bool(text) and unicodedata.category(text[0]) in ("So", "Cn")
    return symbol or text[1:] in ("\ufe0f", "\u20e3", "\ufe0f\u20e3") or bool(re.fullmatch(r"\w+:\d+", text))


def check_message(body, files, *, editing=None):
    _need(body.keys() <= MESSAGE_KEYS, f"unknown fields {sorted(body.keys() - MESSAGE_KEYS)}")
    _need(not (body.get("flags") or 0) & COMPONENTS_V2, "the stand-in has classic components only")
    _size("content", body.get("content"), 2000)
    _size("nonce", str(body.get("nonce") or ""), 25)
    _size("files", files, 10)
    if any(len(file.data) > FILE_BYTES for file in files):
        raise ApiError(40005)
    _check_embeds(body.get("embeds") or [])
    kept = editing.kept_files(body) if editing else []
    _check_pictures(body.get("embeds", getattr(editing, "embeds", None)) or [], [*kept, *files])
    _check_rows(body.get("components") or [])
    allowed = body.get("allowed_mentions") or {}
    for kind in ("users", "roles"):
        _size(f"allowed_mentions.{kind}", allowed.get(kind), 100)
        _need(
            not (allowed.get(kind) and kind in (allowed.get("parse") or ())), f"{kind} is parsed and listed"
        )

    content, embeds, rows = (
        body.get(key, getattr(editing, key, None)) for key in ("content", "embeds", "components")
    )
    if not ((content or "").strip() or embeds or rows or files or (editing and editing.kept_files(body))):
        raise ApiError(50006)


def _check_embeds(embeds):
    _size("embeds", embeds, 10)
    for embed in embeds:
        _need(embed_lines(embed) or embed_pictures(embed), "an embed is empty")
        _need(0 <= (embed.get("color") or 0) <= 0xFFFFFF, "an embed's colour is none")
        _size("embed title", embed.get("title"), 256)
        _size("embed description", embed.get("description"), 4096)
        _size("embed footer", (embed.get("footer") or {}).get("text"), 2048)
        _size("embed author", (embed.get("author") or {}).get("name"), 256)
        _size("embed fields", embed.get("fields"), 25)
        for field in embed.get("fields") or ():
            _size("field name", field["name"], 256)
            _size("field value", field["value"], 1024)
    _size("the text of all embeds", "".join(line for embed in embeds for line in embed_lines(embed)), 6000)


def _check_pictures(embeds, files):
    """Stricter than Discord, which shows nothing for a picture that it cannot find or read."""
    _size("attachments", files, 10)
    _distinct("a file's name", [file.name for file in files])
    for file in files:
        _size("alt text", file.alt, 1024)
    by_address = {ATTACHED + file.name: file for file in files}
    for address in (address for embed in embeds for address in embed_pictures(embed).values()):
        _need(address in by_address, f"{address} is not among the message's files")
        _need(re.fullmatch(r"[\w.-]+\.png", by_address[address].name, re.ASCII), f"{address} is a bad name")
        _need(by_address[address].data.startswith(PNG), f"{address} is no picture")


def png_size(data):
    return struct.unpack(">II", data[16:24])


def emoji_picture(body):
    """Check a new emoji, and return its picture."""
    _need(re.fullmatch(r"\w{2,32}", body["name"], re.ASCII), f"{body['name']!r} is no name for an emoji")
    data = base64.b64decode(body["image"].removeprefix("data:image/png;base64,"), validate=True)
    _need(data.startswith(PNG), "the emoji is no picture")
    _size("the emoji", data, EMOJI_BYTES)
    _need(png_size(data) == (EMOJI_PIXELS, EMOJI_PIXELS), f"the emoji measures {png_size(data)}")
    return data


def _check_rows(rows):
    _size("rows", rows, 5)
    for row in rows:
        _need(row["type"] == ROW, "a component is outside an action row")
        items = row["components"]
        _size("a row", items, 5 if all(item["type"] == BUTTON for item in items) else 1, 1)
        for item in items:
            _check_control(item)
    ids = [item["custom_id"] for row in rows for item in row["components"] if "custom_id" in item]
    _distinct("a custom_id", ids)


def _check_control(item):
    if not item.get("url"):
        _size("custom_id", item.get("custom_id"), 100, 1)
    _check_emoji(item)
    if item["type"] == BUTTON:
        _size("button label", item.get("label"), 80, 0 if item.get("emoji") else 1)
    elif item["type"] == SELECT:
        options = item.get("options")
        _size("placeholder", item.get("placeholder"), 150)
        _size("options", options, 25, 1)
        _need(item.get("min_values", 1) <= item.get("max_values", 1) <= len(options), "max_values is off")
        _distinct("an option's value", [option["value"] for option in options])
        for option in options:
            _size("option label", option["label"], 100, 1)
            _size("option value", option["value"], 100, 1)
            _size("option description", option.get("description"), 100)
            _check_emoji(option)


def _check_emoji(item):
    emoji = item.get("emoji")
    _need(not emoji or emoji.get("id") or is_emoji(emoji["name"]), f"{emoji} is no emoji")


def text_input(row):
    """The text input in one of a modal's parts, which is a label or an action row."""
    field = row["component"] if row["type"] == LABEL else (row.get("components") or [row])[0]
    return field if field["type"] == TEXT_INPUT else None


def check_modal(modal):
    _size("modal title", modal.get("title"), 45, 1)
    _size("custom_id", modal.get("custom_id"), 100, 1)
    _size("modal components", modal.get("components"), 5, 1)
    for row in modal["components"]:
        if field := text_input(row):
            _size("input label", (row if row["type"] == LABEL else field).get("label"), 45, 1)
            _size("input description", row.get("description"), 100)
            _size("custom_id", field.get("custom_id"), 100, 1)
            _size("input placeholder", field.get("placeholder"), 100)
            _size("input value", field.get("value"), 4000)
            _need((field.get("max_length") or 0) <= 4000, "max_length is over 4000")


def check_choices(choices):
    _size("choices", choices, 25)
    for choice in choices:
        for name in _translations(choice, "name"):
            _size("choice name", name, 100, 1)
        _size("choice value", str(choice["value"]), 100)


def check_webhook_name(name):
    _size("webhook name", (name or "").strip(), 80, 1)
    _need(not re.search("clyde|discord", name, re.IGNORECASE), f"the name {name!r} is not allowed")


def check_commands(commands):
    _size("commands", commands, 100)
    _check_names(commands)
    for command in commands:
        size = _check_command(command)
        _need(size <= 8000, f"/{command['name']} has {size} characters, over 8000")


def _translations(spec, key):
    return [spec.get(key) or "", *(spec.get(f"{key}_localizations") or {}).values()]


def _check_names(siblings):
    locales = {locale for each in siblings for locale in each.get("name_localizations") or ()}
    for locale in (None, *locales):
        names = [(each.get("name_localizations") or {}).get(locale, each["name"]) for each in siblings]
        _distinct("a name", names)
        for name in names:
            _need(COMMAND_NAME.fullmatch(name) and name == name.lower(), f"{name!r} is no valid name")


def _check_command(spec):
    """Check a command or an option, and return the characters that count towards the 8000."""
    options, choices = spec.get("options") or [], spec.get("choices") or []
    for description in _translations(spec, "description"):
        _size(f"the description of {spec['name']}", description, 100, 1)
    _size(f"the options of {spec['name']}", options, 25)
    _check_names(options)
    check_choices(choices)
    required = [bool(option.get("required")) for option in options]
    _need(required == sorted(required, reverse=True), f"{spec['name']} has a required option last")
    texts = [_translations(spec, "name"), _translations(spec, "description")]
    texts += [_translations(choice, "name") for choice in choices]
    texts += [[str(choice["value"])] for choice in choices]
    return sum(max(map(len, each)) for each in texts) + sum(map(_check_command, options))
