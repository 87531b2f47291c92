"""This machine's addresses on the local network. They are read from its interfaces: nothing is sent anywhere."""

from __future__ import annotations

import os
import socket
from ipaddress import IPv4Address

import psutil

ADDRESS_VARIABLE = "CARDLAB_CLASS_ADDRESS"

# How the interfaces of virtual machines, containers and VPNs usually begin. No tablet is behind them.
_VIRTUAL_PREFIXES = (
    "docker",
    "br-",
    "veth",
    "virbr",
    "vmnet",
    "vmware",
    "vbox",
    "virtualbox",
    "tun",
    "utun",
    "wg",
    "tailscale",
)


def local_addresses() -> dict[str, str]:
    """The name of each IPv4 address's interface, the likeliest first. `CARDLAB_CLASS_ADDRESS` stands for them all."""
    if chosen := os.environ.get(ADDRESS_VARIABLE, "").strip():
        return {chosen: ADDRESS_VARIABLE}
    working = {name for name, status in psutil.net_if_stats().items() if status.isup}
    found = [
        (IPv4Address(entry.address), name)
        for name, entries in psutil.net_if_addrs().items()
        for entry in entries
        if entry.family == socket.AF_INET and name in working
    ]
    # A machine gives itself a link-local address when it finds no network.
    usable = [(ip, name) for ip, name in found if not (ip.is_loopback or ip.is_link_local or ip.is_unspecified)]
    usable.sort(key=lambda each: (each[1].lower().startswith(_VIRTUAL_PREFIXES), not each[0].is_private))
    return {str(ip): name for ip, name in usable}
