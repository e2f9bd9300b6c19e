"""Every released command, flag and library argument is there, in its place and with its default."""

import inspect

import typer

import tercet
from tercet.cli import COMMANDS, make_app
from tests.frozen import FIXTURES, hold


def flags(name, command):
    yield name
    for parameter in command.params:
        for flag in parameter.opts if parameter.param_type_name == "option" else ():
            yield f"{name} {flag}"
            yield from (f"{name} {flag} {word}" for word in getattr(parameter.type, "choices", ()))
    for word, subcommand in getattr(command, "commands", {}).items():
        yield from flags(f"{name} {word}", subcommand)


def command_line():
    return flags("tercet", typer.main.get_command(make_app(COMMANDS)))


def library():
    for name in tercet.__all__:
        yield f"tercet.{name}"
        if inspect.isfunction(function := getattr(tercet, name)):
            for place, given in enumerate(inspect.signature(function).parameters.values(), 1):
                where = "by name" if given.kind is given.KEYWORD_ONLY else f"in place {place}"
                yield f"tercet.{name}: {given.replace(annotation=given.empty)} {where}"


def test_what_was_released_is_offered_and_nothing_is_offered_by_accident():
    released = (FIXTURES / "promises-1.txt").read_text("utf-8").splitlines()
    hold("command line", command_line(), [line for line in released if "tercet." not in line])
    hold("library", library(), [line for line in released if "tercet." in line])
