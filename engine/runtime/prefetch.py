"""A hint to the processor, which does nothing in plain Python. `compiler` gives it its compiled form."""


def prefetch(table: list[int], index: int) -> None:
    """Have the processor fetch a part of a big table that will soon be read. It changes nothing but the speed."""
