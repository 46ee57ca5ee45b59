"""The pictures on cards."""

ICON_NAMES = ("star",)


def icon_svg(name: str, low_ink: bool = False) -> str:
    """A square SVG document with a clear background. The low-ink form is a line drawing."""
    fill = "#fff" if low_ink else "#f6c445"
    star = "M32 6l8 17 18 2-13 13 3 19-16-9-16 9 3-19L6 25l18-2z"
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 64 64"><path d="{star}" fill="{fill}" stroke="#333"/></svg>'
