"""The emblems on the quest's tokens, in a square of 32 units."""

from workbench.printing.page_items import INK, WHITE


def emblem(shape: str, lines: str = "", fill: str = WHITE) -> str:
    """An outlined shape with lines on it. With the default fill it is black and white."""
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32">'
        f'<g stroke="{INK}" stroke-width="1.2" stroke-linecap="round" stroke-linejoin="round">'
        f'<path d="{shape}" fill="{fill}"/><path d="{lines}" fill="none"/></g></svg>'
    )


GEM = ("M8 4H24L31 13 16 31 1 13Z", "M8 4 10 8H22L24 4M1 13 10 8M31 13 22 8")
TEAR = ("M16 1Q28 13 28 20A12 11 0 0 1 4 20Q4 13 16 1Z", "")
EMPTY_CACHE = ("M3 16H29V29H3ZM3 16 6 4H26L29 16Z", "M7 16 9 8H23L25 16M14 16V21H18V16")
