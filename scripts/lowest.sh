#!/bin/sh
# Test the commands, paper, pictures and server on the lowest versions that pyproject.toml allows.
set -eu
.venv/bin/python -m venv --clear --without-pip .venv/lowest
lowest=$(.venv/bin/python -c '
import re, tomllib
wanted = tomllib.load(open("pyproject.toml", "rb"))["project"]["dependencies"]
print(*(f"{name}=={least}" for name, least in re.findall(r"([\w-]+)(?:\[\w+\])?>=([\d.]+)", " ".join(wanted))))')
# shellcheck disable=SC2086
.venv/bin/python -m pip --python .venv/lowest/bin/python install --quiet --disable-pip-version-check \
    --editable . $lowest hypothesis pillow psutil pytest pytest-aiohttp
.venv/lowest/bin/python -m pytest -q tests/cli/test_kit.py tests/cli/test_misreads.py \
    tests/cli/test_design.py tests/language/test_translation.py tests/server/test_protocol.py \
    tests/server/test_host.py tests/server/test_guards.py tests/test_text.py \
    tests/pictures/test_cleaning.py tests/server/test_fonts.py tests/photos/test_files.py
