"""`workbench findings`."""


def findings() -> None:
    """Not built yet."""
