"""How much an imported file may hold. Each limit is checked before the work that it guards."""

from collections import Counter
from xml.parsers import expat

from workbench.errors import InputError

MAX_FILE_BYTES = 5_000_000
MAX_UNPACKED_BYTES = 20_000_000
MAX_SIDE = 128
#: In a whole sheet, empty ones too, or in all layers of a Tiled map.
MAX_CELLS = 500_000
MAX_SHEET_ROWS = 5_000
MAX_XML_ELEMENTS = 150_000
MAX_NESTING = 32


def require_map_size(width: int, height: int) -> None:
    if max(width, height) > MAX_SIDE:
        raise InputError(
            f"The map is {width:,} cells wide and {height:,} high, and the most is {MAX_SIDE} each way. "
            "Make it smaller, or remove stray cells far from the rest."
        )


def require_sheet_size(rows: int, cells: int) -> None:
    if rows > MAX_SHEET_ROWS or cells > MAX_CELLS:
        raise InputError(
            f"A sheet may have up to {MAX_SHEET_ROWS:,} rows and {MAX_CELLS:,} cells, empty ones included. "
            "Copy the map alone into a new file."
        )


def count_xml_elements(content: bytes | str, most: int = MAX_XML_ELEMENTS) -> Counter[str]:
    """Count elements by name, refusing XML that would swell when read. Raises `ExpatError` if it is not XML."""
    names: Counter[str] = Counter()
    total = depth = 0

    def enter(name: str, _attributes: object) -> None:
        nonlocal total, depth
        names[name.rpartition(":")[2]] += 1
        total, depth = total + 1, depth + 1
        if total > most:
            raise InputError(
                f"The file is too large: it may have up to {MAX_XML_ELEMENTS:,} XML elements. Save the map alone."
            )
        if depth > MAX_NESTING:
            raise InputError(f"The file may be nested up to {MAX_NESTING} deep. Use fewer groups inside groups.")

    def leave(_name: str) -> None:
        nonlocal depth
        depth -= 1

    def doctype(_name: str, _system: str | None, _public: str | None, has_declarations: bool) -> None:
        # Old Tiled versions name an outside DTD. That is harmless, since expat never fetches one.
        if has_declarations:
            raise InputError(
                "The file declares XML entities or defaults of its own, which no map needs. "
                "Save it again from the program that it was drawn in."
            )

    parser = expat.ParserCreate()
    parser.StartElementHandler, parser.EndElementHandler, parser.StartDoctypeDeclHandler = enter, leave, doctype
    parser.Parse(content, True)
    return names
