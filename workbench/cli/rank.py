"""`workbench rank`."""


def rank() -> None:
    """Not built yet."""
