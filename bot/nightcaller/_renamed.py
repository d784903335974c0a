"""Keeps an argument or an attribute working under the name that it had in a release."""

import inspect
from collections.abc import Callable, Mapping
from functools import wraps
from typing import Any, TypeVar

T = TypeVar("T", bound=Callable[..., Any])


def formerly(**old_names: str) -> Callable[[T], T]:
    """`@formerly(new="old")`: on a function for its arguments, on a class for its attributes as well."""

    def decorate(target: Any) -> Any:
        if not inspect.isclass(target):
            return _taking_old_arguments(target, old_names)
        for name, member in list(vars(target).items()):
            if inspect.isfunction(member):
                setattr(target, name, _taking_old_arguments(member, old_names))
        for new, old in old_names.items():
            setattr(target, old, _standing_for(new))
        return target

    return decorate


def _taking_old_arguments(function: Callable[..., Any], old_names: Mapping[str, str]) -> Callable[..., Any]:
    parameters = inspect.signature(function).parameters
    renamed = {old: new for new, old in old_names.items() if new in parameters}
    if not renamed:
        return function

    @wraps(function)
    def call(*arguments: Any, **keywords: Any) -> Any:
        for old, new in renamed.items():
            if old in keywords:
                keywords[new] = keywords.pop(old)
        return function(*arguments, **keywords)

    return call


def _standing_for(new: str) -> property:
    return property(lambda self: getattr(self, new), lambda self, value: setattr(self, new, value))
