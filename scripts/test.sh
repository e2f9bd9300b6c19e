#!/bin/sh
# Find or install the programs that the tests drive, then run the tests. Arguments go to pytest.
set -eu
python=.venv/bin/python

has() {
    for program; do
        for found in "$program" "/usr/sbin/$program" /usr/lib/postgresql/*/bin/"$program"; do
            command -v "$found" >/dev/null && return 0
        done
    done
    return 1
}

stop() {
    echo "$1" >&2
    exit 1
}

# Ubuntu's package is a snap, which Playwright cannot drive, so there we take Playwright's own.
# Debian's headless shell is worth having even beside a whole Chromium, which takes more work.
has "${CHROMIUM:-chromium-headless-shell}" ||
    { grep -qs '^ID=debian' /etc/os-release && sh scripts/install.sh chromium-headless-shell; } ||
    has chromium chromium-browser google-chrome ||
    $python -m playwright install chromium ||
    stop "The tests need Chromium: 'apt install chromium', or set CHROMIUM to the path of Chrome."

has pdftoppm || sh scripts/install.sh poppler-utils ||
    stop "The tests need Poppler: 'apt install poppler-utils', or 'brew install poppler'."

has lou_translate || sh scripts/install.sh liblouis-bin ||
    stop "The tests need liblouis: 'apt install liblouis-bin', or 'brew install liblouis'."

sh scripts/fonts.sh

[ $# -gt 0 ] || node --test --test-reporter=dot tests/page/*.test.js

# The tests start many processes, and each would compile afresh.
unset PYTHONDONTWRITEBYTECODE
# Three even on two cores, since a browser waits for frames. One that has finished helps the others.
workers="-n 3 --dist worksteal"

if { has initdb || sh scripts/install.sh postgresql; } && { has nginx || sh scripts/install.sh nginx openssl; }; then
    exec $python -m pytest $workers "$@"
fi
[ -z "${CI:-}" ] || stop "CI leaves no test out, and PostgreSQL or nginx could not be installed."
$python -m pytest $workers -m "not cluster" "$@"
echo "Left out, for want of PostgreSQL and nginx ('apt install postgresql nginx'), tests in:"
$python -m pytest --collect-only -qq -m cluster
