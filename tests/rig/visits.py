"""Browsers at tables that a test has made over HTTP."""


def link(caller, ending=""):
    return f"{caller.server.url}/t/{caller.id}{ending}"


def seated(device, *callers):
    """Opens the table on a device that holds these callers' seats."""
    return device.sit(*callers, until="[data-frame], [data-chair]")
