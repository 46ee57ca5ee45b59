"""Not built yet."""


def report() -> None:
    """Not built yet."""
