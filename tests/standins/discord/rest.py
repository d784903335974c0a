"""The way of one HTTP request: token, rate limits, injected faults, validation, and its handler."""

import asyncio
import json
import traceback
from functools import partial

from aiohttp import web

from . import limits, openapi, routes_account, routes_channels, routes_webhooks  # noqa: F401 (they add routes)
from .errors import ApiError
from .messages import File
from .ratelimits import TooManyRequests
from .routing import ROUTES, Call
from .traffic import Refusal

PREFIX = "/api/v10"


def application(discord):
    # Above Discord's own limit, so that a large file is refused with Discord's error and not aiohttp's.
    app = web.Application(client_max_size=10 * limits.FILE_BYTES)
    for route in ROUTES:
        app.router.add_route(route.method, PREFIX + route.template, partial(_serve, discord, route))
    app.router.add_get("/gateway", discord.gateway.serve)
    app.router.add_get("/gateway/", discord.gateway.serve)
    app.router.add_get("/attachments/{id:[0-9]+}/{name}", partial(_download, discord))
    app.router.add_route("*", "/{path:.*}", partial(_unknown, discord))
    return app


def _reply(data, status=200, headers=None):
    # discord.py retries a 429 only with Via, and reads JSON only if the type has no charset.
    headers = {"Via": "1.1 google", **(headers or {})}
    if data is None:
        return web.Response(status=204, headers=headers)
    headers["Content-Type"] = "application/json"
    return web.Response(body=json.dumps(data).encode(), status=status, headers=headers)


async def _unknown(discord, request):
    discord.violations.append(f"{request.method} {request.path}: the stand-in has no such route")
    return _reply({"code": 0, "message": "404: Not Found"}, 404)


async def _download(discord, request):
    file = discord.files.get(int(request.match_info["id"]))
    return web.Response(body=file.data) if file else web.Response(status=404)


async def _read(request):
    if request.content_type != "multipart/form-data":
        raw = await request.read()
        return json.loads(raw) if raw else {}, []
    body, files = {}, []
    async for part in await request.multipart():
        data = bytes(await part.read())
        if part.name == "payload_json":
            body = json.loads(data)
        else:
            files.append(File(part.filename, data))
    for attachment in (body.get("data") or body).get("attachments") or ():
        # A new file's id is its place among the uploads.
        if int(attachment["id"]) < len(files):
            files[int(attachment["id"])].alt = attachment.get("description")
    return body, files


async def _serve(discord, route, request):
    try:
        body, files = await _read(request)
    except ConnectionError:
        # The bot died while sending, so the request never happened.
        return web.Response(status=400)
    path = request.path.removeprefix(PREFIX)
    call = Call(discord, route, request.method, path, request.match_info, request.query, body, files)
    discord.traffic.count(call)
    if route.needs_token and request.headers.get("Authorization") != f"Bot {discord.token}":
        return _refuse(call, ApiError(0))
    try:
        headers = None if call.interaction else discord.rate_limits.admit(call)
    except TooManyRequests as refusal:
        return _slow_down(call, refusal)
    if fault := next((fault for fault in discord.faults if fault.strikes(call)), None):
        return await _inject(fault, call, request, headers)
    return _perform(call, headers)


async def _inject(fault, call, request, headers):
    if call.interaction:
        call.interaction.disturbed = True
    if fault.kind == 429:
        return _slow_down(call, TooManyRequests(fault.seconds, "shared"))
    if fault.kind == "automod":
        return _refuse(call, ApiError(200000), headers)
    if fault.kind == "picture":
        return _refuse(call, ApiError(20009), headers)
    reply = _perform(call, headers) if fault.after else None
    if fault.kind == "delay":
        await asyncio.sleep(fault.seconds)
        return reply if fault.after else _perform(call, headers)
    if fault.kind == "drop":
        if request.transport:
            request.transport.abort()
        return web.Response()
    return _reply({"code": 0, "message": f"{fault.kind}: Server Error"}, fault.kind)


def _perform(call, headers):
    discord = call.discord
    try:
        if discord.spec:
            problems = openapi.problems(discord.spec, call)
            discord.violations += [f"{call}: OpenAPI: {problem}" for problem in problems]
        return _reply(call.route.handler(call), headers=headers)
    except ApiError as error:
        return _refuse(call, error, headers)
    except Exception:
        # A body of the wrong shape, or a bug here: either way a test must not pass over it.
        return _refuse(call, ApiError(50035, traceback.format_exc()), headers)


def _refuse(call, error, headers=None):
    call.discord.traffic.refusals.append(Refusal(str(call), error.code))
    if error.mistake:
        call.discord.violations.append(f"{call}: {error.code} {error}")
    return _reply({"code": error.code, "message": str(error)}, error.status, headers)


def _slow_down(call, refusal):
    call.discord.traffic.too_many += 1
    return _reply(refusal.body, 429, refusal.headers)
