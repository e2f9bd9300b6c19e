"""Where a server listens, and the address at which others can reach it."""

import errno
import re
import socket
from ipaddress import IPv4Address, IPv4Network, IPv6Network, ip_network
from urllib.parse import urlsplit

import ifaddr

from tercet.errors import TercetError, quoted

BACKLOG = 1024

# Containers, virtual machines and tunnels have private addresses too, which phones cannot reach.
_VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "virtual", "tun", "tap", "wg", "wsl")


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    both = host == "::" and socket.has_dualstack_ipv6()
    try:
        return socket.create_server(
            (host, port), family=family, backlog=BACKLOG, dualstack_ipv6=both
        )
    except (OSError, UnicodeError, TypeError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            advice = "stop the program that has it, or choose another with --port"
            raise TercetError(f"Port {port} is in use: {advice}.") from None
        if isinstance(error, PermissionError):
            raise TercetError(f"Port {port} is not allowed: try --port 8381.") from None
        raise TercetError(f"{quoted(host)} is no address of this computer: check --host.") from None


def lan_address() -> str | None:
    """This computer's likeliest address on the local network, read from its interfaces."""
    found = [
        (any(word in adapter.nice_name.lower() for word in _VIRTUAL), IPv4Address(ip.ip))
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str)
    ]
    usable = [
        (virtual, not ip.is_private, ip.packed[0] != 192, str(ip))
        for virtual, ip in found
        if not (ip.is_loopback or ip.is_link_local)
    ]
    return min(usable)[-1] if usable else None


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


def proxy_network(text: str) -> IPv4Network | IPv6Network:
    try:
        return ip_network(text, strict=False)
    except ValueError:
        raise TercetError(
            f"{quoted(text)} is not an address: give --trusted-proxy as 10.0.0.5 or 10.0.0.0/24."
        ) from None
