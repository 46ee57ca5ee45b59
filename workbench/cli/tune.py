"""`workbench tune`."""


def tune() -> None:
    """Not built yet."""
