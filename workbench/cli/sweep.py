"""`workbench sweep`."""


def sweep() -> None:
    """Not built yet."""
