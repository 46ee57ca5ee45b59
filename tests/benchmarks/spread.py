"""How a benchmark writes several tries of one thing."""

import statistics


def spread(values, digits=2, unit=""):
    """The median and the range."""
    return f"{statistics.median(values):,.{digits}f}{unit} ({min(values):,.{digits}f} to {max(values):,.{digits}f})"
