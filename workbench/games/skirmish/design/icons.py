"""This module draws the art of the skirmish's table, as plain SVG shapes in a square of 32 units."""

_INK = 'stroke="#33291f" stroke-width="1.1"'

_BOULDER = (
    f'<path d="M3 26 5 13 13 5 23 6 29 16 28 26 16 29Z" fill="#b3ada0" {_INK}/>'
    '<path d="M23 6 29 16 28 26 16 29 19 16Z" fill="#746e63"/><path d="M5 13 13 5 23 6 19 16Z" fill="#d3cec2"/>'
    f'<path d="M3 26 5 13 13 5 23 6 29 16 28 26 16 29Z" fill="none" {_INK}/>'
)
_RUINED_WALL = (
    f'<path d="M3 28V5H12V11H21V16H29V28Z" fill="#c9c2b2" {_INK}/>'
    '<path d="M3 11H12M3 16.5H21M3 22H29M9 11V16.5M15 16.5V22M9 22V28M22 22V28" fill="none" stroke="#5f584c"/>'
)
COVER = (_BOULDER, _RUINED_WALL)


def _ledge(edge: str, hatching: str) -> str:
    """Draw a brink, with the hatching that maps use for a drop."""
    return (
        f'<path d="{hatching}" fill="none" stroke="#96703c" stroke-width="1.8"/>'
        f'<path d="{edge}" fill="none" stroke="#684619" stroke-width="2.4"/>'
    )


LEDGES = (
    _ledge("M4 13 11 9 19 13 28 9", "M6 13V22M12 10V25M19 13V21M26 11V24"),
    _ledge("M4 10 13 13 20 9 28 12", "M6 11V24M13 13V21M20 10V25M26 12V21"),
)
