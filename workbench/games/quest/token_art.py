"""The emblems on the quest's tokens, in a square of 32 units."""

from workbench.printing.drawing import INK, WHITE


def emblem(shape: str, lines: str = "", fill: str = WHITE) -> str:
    """An outlined shape with lines on it. With the default fill it is black and white."""
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32">'
        f'<g stroke="{INK}" stroke-width="1.2" stroke-linecap="round" stroke-linejoin="round">'
        f'<path d="{shape}" fill="{fill}"/><path d="{lines}" fill="none"/></g></svg>'
    )


def _oval(x: float, y: float, across: float, down: float) -> str:
    return f"M{x - across} {y}a{across} {down} 0 1 0 {2 * across} 0a{across} {down} 0 1 0 {-2 * across} 0Z"


_PAW = "M16 16C21 16 26 24 23 27.5S18 28 16 28 12 31 9 27.5 11 16 16 16Z" + "".join(
    _oval(x, y, 3, 4) for x, y in ((5, 15), (12, 8), (20, 8), (27, 15))
)
#: For each hero in order: the shape, its lines, its fill and the token's ground.
HEROES = (
    ("M16 1 19.5 5V20H25V23.5H18V30H14V23.5H7V20H12.5V5Z", "M16 6V18M12.5 20H19.5", "#e3edf5", "#0072b2"),
    (_PAW, "", "#fff1c9", "#e69f00"),
    (
        "M16 27Q13 20 9 22Q7 17 1 19Q2 10 9 7Q10 12 13 12V6L15 9H17L19 6V12Q22 12 23 7Q30 10 31 19Q25 17 23 22Q19 20 16 27Z",  # noqa: E501
        "M14.5 13.5v.5M17.5 13.5v.5",
        "#d9d2e9",
        "#3d3450",
    ),
    (
        "M11 2H21V5H19.5V12L28 27Q29 30 26 30H6Q3 30 4 27L12.5 12V5H11Z",
        "M8 20H24M13 24v.3M19 26v.3",
        "#ffe0ef",
        "#e28bb8",
    ),  # noqa: E501
    (
        "M8 9H24Q29 9 31 22Q31 28 25 25L21 21H11L7 25Q1 28 1 22Q3 9 8 9Z",
        "M6 15H12M9 12V18M21 16.5v.3M24.5 13.5v.3",
        "#d9f5ea",
        "#00805d",
    ),
    (
        "M16 1 20 9 29 8.5 24 16 29 23.5 20 23 16 31 12 23 3 23.5 8 16 3 8.5 12 9Z",
        "M16 7V25M8 11.5 24 20.5M24 11.5 8 20.5",
        "#f0faff",
        "#7cc4ee",
    ),
    ("M8 25A6 6 0 0 1 6.5 13.2A7.5 7.5 0 0 1 21 10.5A7.3 7.3 0 1 1 24 25Z", "M9 20Q13 23 17 20", "#efe3ff", "#7d55b0"),
    (
        "M15 1Q25 9 22 15Q25 14 26 11Q33 29 16 31Q0 29 6 13Q7 16 10 17Q9 11 13 8Q16 5 15 1Z",
        "M16 28Q9 26 16 18Q23 26 16 28",
        "#ffe08a",
        "#c4470a",
    ),
)
GEM = ("M8 4H24L31 13 16 31 1 13Z", "M8 4 10 8H22L24 4M1 13 10 8M31 13 22 8")
TEAR = ("M16 1Q28 13 28 20A12 11 0 0 1 4 20Q4 13 16 1Z", "")
EMPTY_CACHE = ("M3 16H29V29H3ZM3 16 6 4H26L29 16Z", "M7 16 9 8H23L25 16M14 16V21H18V16")
