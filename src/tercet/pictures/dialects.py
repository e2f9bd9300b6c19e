"""Rewriting what drawing programs put in an SVG that resvg cannot read: colours, flowed text."""

import re
import textwrap
from collections import ChainMap
from xml.etree.ElementTree import Element, SubElement

from coloraide import Color

from tercet.pictures import PictureError

_NAMES = "var|light-dark|icc-color|device-cmyk|color-mix|color|rgba?|hsla?|hwb|(?:ok)?l(?:ab|ch)"
_INNERMOST_CALL = re.compile(rf"\b({_NAMES})\(([^()]*)\)", re.IGNORECASE)
_VARIABLE = re.compile(r"(?<![\w-])(--[\w-]+)\s*:([^;{}]{1,200})")
_DEEPEST_CALL, _LONGEST_VALUE = 5, 40
_UNSET = "\0"  # No XML can hold it.
_LETTER, _LEADING = 0.5, 1.25  # In ems.


def plain_colours(root: Element) -> None:
    """Every colour as a code. resvg paints one that it cannot read black, fallback or not."""
    variables = ChainMap[str, str]()
    for sheet in root.iter("style"):
        sheet.text = _declarations(sheet.text or "", variables)
    _plain_attributes(root, variables)


def _plain_attributes(element: Element, inherited: ChainMap[str, str]) -> None:
    variables = inherited.new_child()
    style = _declarations(element.attrib.pop("style", ""), variables)
    values = {name: _value(value, variables) for name, value in element.items()}
    element.attrib = {name: value for name, value in values.items() if _UNSET not in value}
    element.set("style", style)
    for child in element:
        _plain_attributes(child, variables)


def _declarations(css: str, variables: ChainMap[str, str]) -> str:
    """Adds to `variables`. The first value holds, as a later one is usually for a dark screen."""
    for name, value in _VARIABLE.findall(css):
        plain = _value(value, variables)[:_LONGEST_VALUE]
        variables.maps[0].setdefault(name, _UNSET if "var(" in plain.lower() else plain)
    parts = re.split("(?<=[;{])|(?=})", _value(_VARIABLE.sub("", css), variables))
    return "".join(part for part in parts if _UNSET not in part and part.strip() != ";")


def _value(css: str, variables: ChainMap[str, str]) -> str:
    def result(call: re.Match[str]) -> str:
        first, _, rest = (part.strip() for part in call[2].partition(","))
        match call[1].lower():
            case "var":
                return variables.get(first, rest or _UNSET)
            case "light-dark":
                return first
            case "icc-color" | "device-cmyk":  # These follow a plain colour.
                return ""
        if _UNSET in call[2]:
            return _UNSET
        try:
            return Color(call[0]).convert("srgb").to_string(hex=True, fit="clip")
        except ValueError:
            raise PictureError(
                f"has a colour, {call[0][:60]}, that cannot be read: save it as a PNG."
            ) from None

    for _ in range(_DEEPEST_CALL):
        css = _INNERMOST_CALL.sub(result, css)
    return css.strip()


def unflow(flow: Element) -> None:
    """Turn Inkscape's flowed text into lines of ordinary text, broken by a letter's usual width."""
    frame, paragraphs = flow.find("flowRegion/rect"), flow.findall(".//flowPara")
    if frame is None:
        raise PictureError("has text that flows into a shape: turn the text into paths.")
    left, y, width = (_length(frame.get(name, ""), 0) for name in ("x", "y", "width"))
    flow.tag, flow[:] = "text", []
    for paragraph in paragraphs:
        size = _length(_property("font-size", paragraph, flow), 16) or 16
        anchor = _property("text-anchor", paragraph, flow)
        x = left + width * {"middle": 0.5, "end": 1}.get(anchor, 0)
        letters = max(1, int(width / size / _LETTER))
        for line in textwrap.wrap("".join(paragraph.itertext()), letters) or [""]:
            SubElement(flow, "tspan", paragraph.attrib, x=str(x), y=str(y + size)).text = line
            y += size * _LEADING


def _property(name: str, *elements: Element) -> str:
    styles = "".join(f";{each.get('style', '')};{name}:{each.get(name, '')}" for each in elements)
    found = re.search(rf";\s*{name}\s*:\s*([^;\s]+)", styles)
    return found[1] if found else ""


def _length(text: str, otherwise: float) -> float:
    number = re.match(r"-?\d{1,9}(\.\d{1,9})?", text)
    return float(number[0]) if number else otherwise
