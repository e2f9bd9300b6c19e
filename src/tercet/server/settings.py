"""How a server was asked to run."""

from collections.abc import Mapping
from ipaddress import IPv4Network, IPv6Network

from msgspec import Struct, field

from tercet.games.game import Game
from tercet.rooms.tokens import new_token
from tercet.server.designs import DesignLimits
from tercet.server.limits import AddressLimits


class Settings(Struct, kw_only=True):
    """`address` is where other devices reach the server, if they can.

    The host may change it while the server runs, unless it is a `public` one that was given.
    The `tunnel` that she last named stays open to its visitors, whatever the address is now.
    `launch` is the same for two starts that ask for the same games, store and addresses.
    Whoever shows the `secret` is the host, who may also change `open_designs`.
    """

    games: Mapping[str, Game]
    loopback: bool = True
    address: str | None = None
    public: bool = False
    tunnel: str | None = None
    launch: str = ""
    secret: str = field(default_factory=new_token)
    proxies: tuple[IPv4Network | IPv6Network, ...] = ()
    address_limits: AddressLimits = AddressLimits()
    metrics: bool = False
    lists_rooms: bool = True
    open_designs: bool = False
    design_limits: DesignLimits = DesignLimits()
