"""Not built yet."""


def print_game() -> None:
    """Not built yet."""
