"""Caching by a game, deck or feature without keeping it, since its pictures may be megabytes."""

from collections.abc import Callable
from functools import wraps
from typing import Any, TypeVar, cast
from weakref import ref

F = TypeVar("F", bound=Callable[..., Any])


def weakly(cache: Callable[[Any], Any]) -> Callable[[F], F]:
    """Use a cache, such as `lru_cache(64)`, whose keys hold the first argument only weakly."""

    def decorate(function: F) -> F:
        @cache
        def by_reference(first: ref[Any], *others: Any) -> Any:
            return function(first(), *others)

        @wraps(function)
        def call(first: Any, *others: Any) -> Any:
            return by_reference(ref(first), *others)

        return cast(F, call)

    return decorate
