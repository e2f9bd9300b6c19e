"""The log: one JSON object a line. It holds no token, password, name or message of a player's."""

import json
import logging
from datetime import UTC, datetime

from aiohttp.http import HttpProcessingError


class JsonLines(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        line = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "event": record.getMessage(),
            **{key: getattr(record, key) for key in ("room", "game") if hasattr(record, key)},
        }
        if record.exc_info:
            line["traceback"] = self.formatException(record.exc_info)
        return json.dumps(line)


def start_logging(level: str) -> None:
    def ours(record: logging.LogRecord) -> bool:
        """aiohttp logs a malformed request in full, but that is the client's fault and business."""
        return not (record.exc_info and isinstance(record.exc_info[1], HttpProcessingError))

    handler = logging.StreamHandler()
    handler.setFormatter(JsonLines())
    handler.addFilter(ours)
    logging.basicConfig(handlers=[handler], level=logging.WARNING, force=True)
    logging.getLogger("aiohttp.websocket").setLevel(logging.ERROR)  # It quotes a client's headers.
    logging.getLogger("tercet").setLevel(level.upper())
