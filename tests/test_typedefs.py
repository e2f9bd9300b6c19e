"""The page's types are those of the structs that the server sends."""

from typing import Any, Literal

import pytest
from msgspec import UNSET, Struct, UnsetType, defstruct

from scripts.typedefs import TARGET, module, typedefs


def test_the_pages_types_are_not_stale():
    assert TARGET.read_text("utf-8") == module(), "Run `make format`."


def test_a_field_is_optional_only_if_the_json_can_lack_it():
    class Inner(Struct, omit_defaults=True):
        pair: tuple[int, float] | None = None

    class Outer(Struct, tag="outer", rename={"places": "table"}):
        places: tuple[str | None, ...]
        inner: dict[str, Inner]
        always: Literal["a", "b"] = "a"
        sometimes: bool | UnsetType | None = UNSET

    lines = "".join(typedefs(Outer)).splitlines()
    assert [line.removeprefix(" * @") for line in lines if "@" in line] == [
        "typedef {object} Outer",
        'property {"outer"} type',
        "property {(string | null)[]} table",
        "property {Record<string, Inner>} inner",
        'property {"a" | "b"} always',
        "property {boolean | null} [sometimes]",
        "typedef {object} Inner",
        "property {[number, number]} [pair]",
    ]


def test_an_untyped_field_or_a_shared_name_is_refused():
    with pytest.raises(TypeError, match="no type for"):
        list(typedefs(defstruct("Loose", [("anything", Any)])))
    with pytest.raises(TypeError, match="Two structs"):
        list(typedefs(defstruct("Twin", ["a"]), defstruct("Twin", ["b"])))
