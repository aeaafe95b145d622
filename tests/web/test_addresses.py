"""Which address the QR code carries."""

from types import SimpleNamespace

import ifaddr
import psutil
import pytest

from chicago_dice.web import addresses
from chicago_dice.web.settings import Settings
from tests.support.client import http, open_table

INTERFACES = [
    ("lo", "127.0.0.1"),
    ("docker0", "172.17.0.1"),
    ("VirtualBox Host-Only Ethernet Adapter", "192.168.56.1"),
    ("utun3", "10.8.0.2"),
    ("eth1", "169.254.3.4"),
    ("wlan0", "10.0.0.23"),
]
EVERYWHERE = Settings("0.0.0.0", 7777)


def plug_in(monkeypatch, interfaces, unplugged=()):
    """As on Windows, an adapter's description is not the name by which its state is known."""
    adapters = [
        ifaddr.Adapter(
            name, name, [ifaddr.IP(each, 24, f"Link to {ip}") for each in (ip, ("::1", 0, 0))]
        )
        for name, ip in interfaces
    ]
    states = {f"Link to {ip}": SimpleNamespace(isup=ip not in unplugged) for _, ip in interfaces}
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    monkeypatch.setattr(psutil, "net_if_stats", lambda: states)


@pytest.fixture(autouse=True)
def _a_developers_laptop(monkeypatch):
    plug_in(monkeypatch, INTERFACES)


def test_an_unplugged_adapter_that_kept_its_address_is_passed_over(monkeypatch):
    interfaces = [("Realtek Ethernet", "192.168.1.23"), ("Intel Wi-Fi", "172.20.10.2")]
    plug_in(monkeypatch, interfaces, unplugged=["192.168.1.23"])
    assert addresses.lan_addresses(EVERYWHERE) == ["172.20.10.2"]


def test_the_real_network_comes_before_docker_and_a_vpn():
    ranked = ["10.0.0.23", "192.168.56.1", "10.8.0.2", "172.17.0.1"]
    assert addresses.lan_addresses(EVERYWHERE) == ranked
    assert addresses.phones_url(EVERYWHERE) == "http://10.0.0.23:7777"


def test_the_host_can_pick_another_of_the_computers_addresses_but_no_other():
    assert addresses.phones_url(EVERYWHERE, "10.8.0.2") == "http://10.8.0.2:7777"
    assert addresses.phones_url(EVERYWHERE, "203.0.113.9") == "http://10.0.0.23:7777"


def test_an_iphones_hotspot_gives_no_address_and_is_noticed_beside_a_virtual_network(monkeypatch):
    hotspot = [("lo0", "127.0.0.1"), ("en0", "192.0.0.2")]
    plug_in(monkeypatch, hotspot)
    assert addresses.phones_url(EVERYWHERE) is None
    for other, is_stranded in [(("docker0", "172.17.0.1"), True), (("en1", "192.0.0.8"), False)]:
        plug_in(monkeypatch, [*hotspot, other])
        assert addresses.lan_addresses(EVERYWHERE) == [other[1]]
        assert addresses.is_stranded(EVERYWHERE) is is_stranded


@pytest.mark.parametrize("host", ["127.0.0.1", "localhost", "::1", "192.0.0.2"])
def test_a_server_that_no_phone_can_reach_gives_no_address(host):
    assert addresses.phones_url(Settings(host, 7777)) is None


def test_the_invitation_never_says_localhost(server):
    code = open_table(server.url).code
    url = f"{server.url}/api/pages/{code}/invitation"
    for host in "localhost:7777", "192.0.0.2:7777":
        assert http.get(url, headers={"Host": host}).json()["url"] is None
    assert http.get(url, headers={"Host": "tv.lan:81"}).json()["url"] == f"http://tv.lan:81/{code}"
