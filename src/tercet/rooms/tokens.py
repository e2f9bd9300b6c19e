"""Room codes, and the tokens that hold a seat or the hosting. Only a token's hash is kept."""

import hashlib
import hmac
import re
import secrets

# Digits read aloud well in any language and bring up a phone's keypad. 0 and 1 look like letters.
_DIGITS = "23456789"
_LENGTH = 8

is_code = re.compile(f"[{_DIGITS}]{{{_LENGTH}}}").fullmatch


def new_code() -> str:
    return "".join(secrets.choice(_DIGITS) for _ in range(_LENGTH))


def new_token() -> str:
    return secrets.token_urlsafe(24)


def digest(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()


def derived(secret: str, purpose: str) -> str:
    """A token that only the secret's holder can work out, and that gives the secret to nobody."""
    return hmac.new(secret.encode(), purpose.encode(), "sha256").hexdigest()[:32]
