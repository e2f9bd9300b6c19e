"""What load balancers and Prometheus ask."""

from collections.abc import Iterator

from aiohttp import web

from tercet.games.commands import RefusalError
from tercet.server.requests import ServerRequest

_MEANINGS = {
    "steps": "Changes stored",
    "store_seconds": "Time from deciding those changes to having stored them",
    "store_failures": "Moves refused because they could not be stored",
    "fenced": "Rooms lost to another server",
}


async def health(request: ServerRequest) -> object:
    if request.rooms.draining or not await request.rooms.store.healthy():
        raise RefusalError("store-failed", "Moves cannot be stored just now.")
    return {"status": "ready"}


async def prometheus(request: ServerRequest) -> web.Response:
    if not request.settings.metrics:
        raise web.HTTPNotFound
    from prometheus_client import Metric, ProcessCollector, generate_latest
    from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily

    counts = request.rooms.runtime.counts

    class Collector:
        def collect(self) -> Iterator[Metric]:
            yield GaugeMetricFamily("tercet_rooms", "Rooms in memory", len(request.rooms.held))
            yield GaugeMetricFamily("tercet_sockets", "Open sockets", request.limits.sockets.held)
            for name, meaning in _MEANINGS.items():
                yield CounterMetricFamily(f"tercet_{name}", meaning, getattr(counts, name))
            refusals = CounterMetricFamily("tercet_refusals", "Refusals", labels=["reason"])
            for reason, count in counts.refusals.items():
                refusals.add_metric([reason], count)
            yield refusals
            yield from ProcessCollector(registry=None).collect()

    body = generate_latest(Collector())
    return web.Response(body=body, headers={"Content-Type": "text/plain; version=0.0.4"})
