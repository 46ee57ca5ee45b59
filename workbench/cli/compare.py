"""`workbench compare`."""


def compare() -> None:
    """Not built yet."""
