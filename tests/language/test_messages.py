"""The source hands its messages over in a way that reaches the catalogues."""

import ast
import re

import pytest

from scripts.messages import FUNCTIONS, PACKAGE, gather, in_python, in_script, nouns, script_calls
from tercet.language.nouns import both_forms
from tercet.language.translation import forms, places

WORDED = {*FUNCTIONS, "known"} - {"N_"}
NOUN_PLACES = {"noun", "nouns", "a_noun"}


def calls(node, loading=True):
    """Each call of a plain name, and whether it runs while its module loads."""
    if isinstance(node, ast.Call) and isinstance(node.func, ast.Name):
        yield node, loading
    for field, value in ast.iter_fields(node):
        later = field == "body" and isinstance(
            node, ast.FunctionDef | ast.AsyncFunctionDef | ast.Lambda
        )
        for child in value if isinstance(value, list) else [value]:
            if isinstance(child, ast.AST):
                yield from calls(child, loading and not later)


def marks(source):
    """Whether a module marks messages with N_, or reads a table or a kind of claim that does."""
    reads = r"^(from \S+ )?import .*\b[A-Z_]{4,}\b|\bkind\.(\w*note|group_names)\b"
    return "N_(" in source or re.search(reads, source, re.M)


def python_faults(path):
    source = path.read_text("utf-8")
    if "tercet.language" not in source or path.parent == PACKAGE / "language":
        return
    extracted = set(in_python(path))
    for call, loading in calls(ast.parse(source)):
        name, where = call.func.id, f"{path.name}:{call.lineno}"
        if name in WORDED and loading:
            yield f"{where} is worded while the module loads: use N_"
        if name not in FUNCTIONS:
            continue
        context, count = FUNCTIONS[name]
        given = call.args[: context + count]
        if all(isinstance(argument, ast.Constant) for argument in given):
            strings = [argument.value for argument in given]
            english = both_forms(*strings) if name == "plural" else tuple(strings[context:])
            if (strings[0] if context else "", english) not in extracted:
                yield f"{where} is not extracted: take it out of the f-string or the outer call"
            wanted = {place.strip("{}") for place in places(english)} - (
                {"n", "count"} if len(english) > 1 else set()
            )
            wanted = {"noun" if place.lower() in NOUN_PLACES else place for place in wanted}
            filled = {keyword.arg for keyword in call.keywords}
            if name != "N_" and None not in filled and wanted - filled:
                yield f"{where} leaves a place unfilled"
        elif any(isinstance(a, ast.JoinedStr | ast.BinOp | ast.IfExp) for a in given):
            yield f"{where} assembles its message"
        elif not marks(source):
            yield f"{where} looks up a message that no N_ has marked"


def script_faults(path):
    source = path.read_text("utf-8")
    for name, strings, following in script_calls(path):
        if len(strings) >= sum(FUNCTIONS[name]) or path.name == "language.js":
            continue
        if following[0] in "`\"'" or not marks(source):
            yield f"{path.name}: {name}({following}…) takes a whole literal, or one marked by N_"
    for line in re.findall(r"^(?:export )?(?:const|let) \w+ = (?:_|\w+gettext)\(.*", source, re.M):
        yield f"{path.name}: {line} is worded while the module loads: use N_"


def test_every_message_is_a_whole_literal_that_is_worded_when_it_is_needed():
    faults = [fault for path in PACKAGE.rglob("*.py") for fault in python_faults(path)]
    faults += [fault for path in PACKAGE.glob("web/**/*.js") for fault in script_faults(path)]
    assert not faults, "\n".join(faults)


@pytest.mark.parametrize(
    ("name", "line"),
    [
        ("a.py", 'HELLO = _("Hello.")'),
        ("a.py", 'def f(greeting=_("Hello.")): pass'),
        ("a.py", 'def f(x): _(f"Hello, {x}.")'),
        ("a.py", 'def f(x): _("Hello, " + x)'),
        ("a.py", "def f(x): _(x)"),
        ("a.py", 'def f(x): _("Hello, {name}.", nom=x)'),
        ("a.js", "const f = (x) => _(`Hello, ${x}.`);"),
        ("a.js", 'const f = (x) => _("Hello, " + x);'),
        ("a.js", "const f = (x) => _(x);"),
        ("a.js", 'const HELLO = _("Hello.");'),
    ],
)
def test_each_mistake_is_noticed(tmp_path, name, line):
    path = tmp_path / name
    path.write_text(f"import tercet.language\n{line}\n")
    assert list((python_faults if name.endswith("py") else script_faults)(path))


def test_calls_inside_calls_and_templates_are_extracted(tmp_path):
    path = tmp_path / "a.js"
    path.write_text("""_("A {b}", { b: ngettext("b", "bs", f(1)) }); `${pgettext("c", 'd')}`;""")
    assert list(in_script(path)) == [("", ("A {b}",)), ("", ("b", "bs")), ("c", ("d",))]


def test_translators_get_a_sentence_for_each_noun():
    english = [form for message in gather() for form in forms(message.id)]
    assert {"set", "trio", "ultra set"} <= set(nouns())
    assert {"{name} found a set.", "{name} found an ultra set."} <= set(english)
    assert not [form for form in english if re.search(r"nouns?\}", form, re.I)]
