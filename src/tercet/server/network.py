"""Where a server listens, and the address at which others can reach it."""

import errno
import re
import socket
from collections.abc import Iterable
from contextlib import suppress
from ipaddress import IPv4Address, IPv4Network, IPv6Network, ip_address, ip_network
from urllib.parse import urlsplit

import ifaddr

from tercet.errors import TercetError, quoted
from tercet.language import N_, _

BACKLOG = 1024

EVERYWHERE = {"0.0.0.0": "127.0.0.1", "::": "::1"}

# Containers, virtual machines and tunnels have private addresses too, which phones cannot reach.
_VIRTUAL = re.compile(
    r"docker|podman|br-|br\d|bridge|veth|vmnet|vmware|vbox|virtual|hyper-v|cni|flannel|"
    r"tun|tap|wg|wireguard|vpn|tailscale|zt|zerotier|wsl|bluetooth"
)
_WIRELESS = re.compile(r"^wl|^en0$|wi-?fi|wireless|802\.11")
_WIRED = re.compile(r"^en|eth")

_IN_USE = N_("Port {port} is in use: stop the program that has it, or choose another with --port.")
_RESERVED = N_("Port {port} is not allowed: try --port {other}.")
_NOT_HERE = N_("{host} is no address of this computer: check --host.")


class PortInUseError(TercetError):
    """Another program listens there, which may be Tercet itself."""


class PortReservedError(TercetError):
    """The system keeps it: a low port, or on Windows one of the blocks that Hyper-V takes."""


def host_to_listen_on(host: str | None, lan: bool) -> str:
    host = host or ("0.0.0.0" if lan else "127.0.0.1")
    if lan and is_loopback(host):
        raise TercetError(f"With --host {host}, --lan can let nobody in: leave one out.")
    return host


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    # On "::" the address that is announced is an IPv4 one, so the socket must take both kinds.
    both = family == socket.AF_INET6 and socket.has_dualstack_ipv6()
    try:
        return socket.create_server(
            (host, port), family=family, backlog=BACKLOG, dualstack_ipv6=both
        )
    except (OSError, UnicodeError, TypeError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            raise PortInUseError(_(_IN_USE, port=port)) from None
        if isinstance(error, PermissionError):
            other = 8381 if port < 1024 else 9381 + port % 50_000
            raise PortReservedError(_(_RESERVED, port=port, other=other)) from None
        raise TercetError(_(_NOT_HERE, host=quoted(host))) from None


def urls(host: str, port: int, adapters: Iterable[ifaddr.Adapter]) -> tuple[str, str | None]:
    """Where this computer reaches a server, and where others do, if they can."""
    if host in EVERYWHERE:
        outside = next(iter(lan_addresses(adapters)), None)
        return url(EVERYWHERE[host], port), outside and url(outside, port)
    return url(host, port), None if is_loopback(host) else url(host, port)


def hostname(url: str) -> str:
    try:
        return urlsplit(url).hostname or ""
    except ValueError:
        return ""


def is_loopback(host: str) -> bool:
    try:
        return ip_address(host.removeprefix("::ffff:")).is_loopback
    except ValueError:
        return host == "localhost" or host.endswith(".localhost")


def lan_addresses(adapters: Iterable[ifaddr.Adapter]) -> dict[str, str]:
    """This computer's addresses, each with its network card's name, the likeliest first."""
    found = []
    for adapter in adapters:
        name = adapter.nice_name.lower()
        for ip in (IPv4Address(ip.ip) for ip in adapter.ips if isinstance(ip.ip, str)):
            if not (ip.is_loopback or ip.is_link_local):
                # A computer is the first address of a network mostly when it made that network.
                rank = [bool(_VIRTUAL.search(name)), not ip.is_private, not _WIRELESS.search(name)]
                rank += [not _WIRED.search(name), ip.packed[3] == 1, ip.packed[0] != 192]
                found.append((rank, str(ip), adapter.nice_name))
    return {ip: name for _rank, ip, name in sorted(found)}


def url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def public_url(text: str) -> str:
    """An address in the form that browsers send as their Origin."""
    try:
        parts = urlsplit(text.strip().lower())
        usual = {"http": 80, "https": 443}[parts.scheme]
        plain = re.fullmatch(r"[\w.:\[\]-]+", parts.netloc, re.ASCII)
        if plain and parts.hostname and parts.path in ("", "/") and not parts.query:
            netloc = parts.netloc.rpartition(":")[0] if parts.port == usual else parts.netloc
            return f"{parts.scheme}://{netloc}"
    except (KeyError, ValueError):
        pass
    raise TercetError("Give --public-url in ASCII and without a path, such as https://example.org.")


def tunnel_url(pasted: str) -> str:
    """The address in a line that a tunnel printed. A bare name is taken to have HTTPS."""
    found = re.search(r"https?://[^\s|,]+", pasted, re.IGNORECASE)
    named = re.fullmatch(r"[\w.-]+\.[a-z]+/?", pasted.strip(), re.IGNORECASE)
    with suppress(TercetError):
        address = public_url(found[0] if found else f"https://{named[0]}" if named else "")
        if not is_loopback(hostname(address)):
            return address
    raise TercetError(
        _("Paste the public address that your tunnel shows, such as https://example.org.")
    )


def proxy_network(text: str) -> IPv4Network | IPv6Network:
    try:
        return ip_network(text, strict=False)
    except ValueError:
        advice = "give --trusted-proxy as 10.0.0.5 or 10.0.0.0/24."
        raise TercetError(f"{quoted(text)} is not an address: {advice}") from None
