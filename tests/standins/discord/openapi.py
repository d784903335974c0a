"""Checks requests against Discord's own OpenAPI file, when the reference data is at hand."""

import json
import os
from functools import cache
from pathlib import Path


def find_spec():
    folder = os.environ.get("NIGHTCALLER_REFERENCE_DATA")
    return Path(folder, "discord", "openapi.json") if folder else None


def problems(spec_path, call):
    method, template = call.method.lower(), call.route.template
    query_schemas, body_validator = _operation(spec_path, method, template)
    for name, text in call.query.items():
        if name not in query_schemas:
            yield f"unknown query parameter {name}"
            continue
        # A query has only text, so a value is right if any reading of it is.
        readings = [text, *([int(text)] if text.isdecimal() else [])]
        readings += [text.lower() in ("1", "true")] if text.lower() in ("0", "1", "true", "false") else []
        if not any(map(query_schemas[name].is_valid, readings)):
            yield f"bad query parameter {name}={text}"
    if body_validator:
        for error in body_validator.iter_errors(_coerced(call.body)):
            deepest = max(_leaves(error), key=lambda leaf: len(leaf.absolute_path))
            yield f"{deepest.json_path}: {deepest.message[:300]}"


def _leaves(error):
    """The causes of an error, without the branches of a union that were meant for another `type`."""
    causes = error.context
    strays = {cause.relative_schema_path[0] for cause in causes if list(cause.relative_path) == ["type"]}
    causes = [cause for cause in causes if cause.relative_schema_path[0] not in strays]
    return [leaf for cause in causes for leaf in _leaves(cause)] or [error]


def _coerced(value, key=""):
    """Discord takes ids as numbers and permissions as text, though its file says otherwise."""
    if isinstance(value, dict):
        # A component's `id` is a real integer, and so is no snowflake.
        return {k: v if k == "id" and "type" in value else _coerced(v, k) for k, v in value.items()}
    if isinstance(value, list):
        return [_coerced(each, key) for each in value]
    if type(value) is int and (key in ("id", "users", "roles") or key.endswith("_id")):
        return str(value)
    if isinstance(value, str) and key == "default_member_permissions":
        return int(value)
    return value


@cache
def _spec(path):
    return json.loads(path.read_text(encoding="utf-8"))


@cache
def _operation(path, method, template):
    # Imported late: it is slow to load, and a run without validation does not need it.
    from jsonschema import Draft202012Validator

    spec = _spec(path)
    operation = spec["paths"][template][method]

    def validator(schema):
        return Draft202012Validator(schema | {"components": spec["components"]})

    parameters = operation.get("parameters", ())
    query = {each["name"]: validator(each["schema"]) for each in parameters if each["in"] == "query"}
    body = operation.get("requestBody", {}).get("content", {}).get("application/json")
    return query, validator(body["schema"]) if body else None
