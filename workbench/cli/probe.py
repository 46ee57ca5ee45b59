"""`workbench probe`."""


def probe() -> None:
    """Not built yet."""
