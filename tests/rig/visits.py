"""Browsers at tables that a test has made over HTTP."""

import json


def link(caller, ending=""):
    return f"{caller.server.url}/t/{caller.id}{ending}"


def seated(device, *callers):
    """Opens the table on a device that holds these callers' seats."""
    first = callers[0]
    tokens = [caller.token for caller in callers]
    ticket = {"tokens": tokens, "commitment": first.commitment, "randomness": [], "seen": 0, "listed": True}
    device.page.goto(first.server.url)
    device.page.evaluate(
        "kept => localStorage.setItem('fairwind.seats', kept)", json.dumps({first.id: ticket})
    )
    device.page.goto(link(first))
    return device
