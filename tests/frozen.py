"""What earlier releases stored, and how to hold this one to it."""

from pathlib import Path

FIXTURES = Path(__file__).parent / "fixtures"


def without_additions(now, then):
    """Later releases may add fields, but must keep those that there were."""
    if isinstance(now, dict) and isinstance(then, dict):
        return {key: without_additions(now[key], then[key]) for key in then if key in now}
    if isinstance(now, list) and isinstance(then, list) and len(now) == len(then):
        return [without_additions(*pair) for pair in zip(now, then, strict=True)]
    return now
