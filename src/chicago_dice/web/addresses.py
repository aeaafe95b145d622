"""Which address phones should be given. Read from the interfaces; nothing is sent."""

import re
from collections.abc import Iterable
from ipaddress import ip_address, ip_network

from chicago_dice.web.settings import Settings

_VIRTUAL = re.compile(
    r"^(docker|br-|bridge|veth|virbr|lx[cd]|cni|podman|u?tun|tap|ppp|ipsec|wg|zt|vmnet|vbox)"
    r"|tailscale|zerotier|wireguard|vpn|virtual|hyper-v|vmware|wsl|nordlynx",
    re.IGNORECASE,
)
_EVERYWHERE = {"0.0.0.0": "127.0.0.1", "::": "::1"}
_HOME_NETWORKS = [ip_network(net) for net in ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")]
# On a network with only IPv6, such as some iPhones' hotspots, a computer gives itself one of these
# addresses (RFC 7335). It means nothing to any other device.
_OWN_USE = ip_network("192.0.0.0/29")


def rank(interfaces: Iterable[tuple[str, str]]) -> list[str]:
    """The addresses of (interface, address) pairs that a phone might reach, likeliest first."""

    def unlikelihood(interface: tuple[str, str]) -> tuple[bool, list[bool]]:
        name, address = interface
        return bool(_VIRTUAL.search(name)), [ip_address(address) not in n for n in _HOME_NETWORKS]

    usable = [
        (name, address)
        for name, address in interfaces
        if not (is_private_to_this_computer(address) or ip_address(address).is_link_local)
    ]
    return list(dict.fromkeys(address for _, address in sorted(usable, key=unlikelihood)))


def is_private_to_this_computer(host: str) -> bool:
    try:
        address = ip_address(host)
    except ValueError:
        return host == "localhost" or host.endswith(".localhost")
    return address.is_loopback or address.is_unspecified or address in _OWN_USE


def is_stranded(settings: Settings) -> bool:
    """Whether the computer's only real network has given it no address that phones can use."""
    if settings.public_url or settings.host not in _EVERYWHERE:
        return False
    real = [(name, address) for name, address in _connected() if not _VIRTUAL.search(name)]
    return any(ip_address(address) in _OWN_USE for _, address in real) and not rank(real)


def lan_addresses(settings: Settings) -> list[str]:
    """The addresses at which this server can be reached from other devices."""
    if settings.host not in _EVERYWHERE:
        return [] if is_private_to_this_computer(settings.host) else [settings.host]
    return rank(_connected())


def _connected() -> list[tuple[str, str]]:
    """Interfaces and their IPv4 addresses. One that is unplugged may keep its address.

    Only psutil knows which are connected, and only ifaddr has the names that tell Windows'
    virtual adapters from real ones.
    """
    import ifaddr
    import psutil  # type: ignore[import-untyped]

    try:
        unplugged = {name for name, state in psutil.net_if_stats().items() if not state.isup}
    except (OSError, RuntimeError):
        unplugged = set()
    return [
        (adapter.nice_name, address.ip)
        for adapter in ifaddr.get_adapters()
        for address in adapter.ips
        if isinstance(address.ip, str) and address.nice_name not in unplugged
    ]


def url_at(host: str, port: int) -> str:
    return f"http://{f'[{host}]' if ':' in host else host}{'' if port == 80 else f':{port}'}"


def own_host(host: str) -> str:
    """Where a program on the server's own machine finds a server that listens on `host`."""
    return _EVERYWHERE.get(host, host)


def phones_url(settings: Settings, chosen: str = "", visited: str | None = None) -> str | None:
    """The site as a phone reaches it, or None if none can.

    The owner's word counts first, then the host's choice, then the address by which another
    device has really `visited`, and only then our guess.
    """
    if settings.public_url:
        return settings.public_url
    addresses = lan_addresses(settings)
    if chosen in addresses:
        return url_at(chosen, settings.port)
    return visited or (url_at(addresses[0], settings.port) if addresses else None)
