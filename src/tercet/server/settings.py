"""How a server was asked to run."""

from collections.abc import Mapping
from ipaddress import IPv4Network, IPv6Network

from msgspec import Struct

from tercet.games.game import Game
from tercet.server.limits import AddressLimits


class Settings(Struct, frozen=True, kw_only=True):
    """`address` is where other devices reach the server, if they can."""

    games: Mapping[str, Game]
    loopback: bool = True
    address: str | None = None
    proxies: tuple[IPv4Network | IPv6Network, ...] = ()
    address_limits: AddressLimits = AddressLimits()
    metrics: bool = False
