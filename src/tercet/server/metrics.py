"""Counts of what the server has done. They are plain numbers until Prometheus asks for them."""

from collections import defaultdict
from collections.abc import Iterator

TALLIES: dict[str, float] = defaultdict(float)
REFUSALS: dict[str, int] = defaultdict(int)

_MEANINGS = {
    "steps": "Changes stored",
    "store_seconds": "Time from deciding those changes to having stored them",
    "store_failures": "Moves refused because they could not be stored",
    "fenced": "Rooms lost to another server",
}


def exposition(rooms: int, sockets: int) -> bytes:
    from prometheus_client import CollectorRegistry, Metric, ProcessCollector, generate_latest
    from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily

    class Collector:
        def collect(self) -> Iterator[Metric]:
            yield GaugeMetricFamily("tercet_rooms", "Rooms in memory", rooms)
            yield GaugeMetricFamily("tercet_sockets", "Open sockets", sockets)
            for name, meaning in _MEANINGS.items():
                yield CounterMetricFamily(f"tercet_{name}", meaning, TALLIES[name])
            refusals = CounterMetricFamily("tercet_refusals", "Refusals", labels=["reason"])
            for reason, count in REFUSALS.items():
                refusals.add_metric([reason], count)
            yield refusals

    registry = CollectorRegistry()
    registry.register(Collector())
    ProcessCollector(registry=registry)
    return generate_latest(registry)
