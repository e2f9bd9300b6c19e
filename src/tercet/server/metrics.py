"""The rooms' counts, in the form that Prometheus asks for."""

from collections.abc import Iterator

from tercet.rooms.registry import Rooms

_MEANINGS = {
    "steps": "Changes stored",
    "store_seconds": "Time from deciding those changes to having stored them",
    "store_failures": "Moves refused because they could not be stored",
    "fenced": "Rooms lost to another server",
}


def exposition(rooms: Rooms, sockets: int) -> bytes:
    from prometheus_client import CollectorRegistry, Metric, ProcessCollector, generate_latest
    from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily

    counts = rooms.runtime.counts

    class Collector:
        def collect(self) -> Iterator[Metric]:
            yield GaugeMetricFamily("tercet_rooms", "Rooms in memory", len(rooms.held))
            yield GaugeMetricFamily("tercet_sockets", "Open sockets", sockets)
            for name, meaning in _MEANINGS.items():
                yield CounterMetricFamily(f"tercet_{name}", meaning, getattr(counts, name))
            refusals = CounterMetricFamily("tercet_refusals", "Refusals", labels=["reason"])
            for reason, count in counts.refusals.items():
                refusals.add_metric([reason], count)
            yield refusals

    registry = CollectorRegistry()
    registry.register(Collector())
    ProcessCollector(registry=registry)
    return generate_latest(registry)
