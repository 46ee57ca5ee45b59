"""Parses XML that a stranger may have written, refusing whatever would swell when it is read."""

from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from workbench.errors import InputError
from workbench.files.maps.limits import MAX_NESTING, MAX_XML_ATTRIBUTES, MAX_XML_ELEMENTS


class XmlReader:
    """The limits hold for all that one reader parses, such as the parts of a workbook."""

    def __init__(self) -> None:
        self._elements = self._attributes = 0

    def tree(self, content: bytes | str) -> Element:
        """Tags lose their prefixes. Raises `ExpatError` if it is not XML.

        Namespaces are not resolved, because that would copy a long address into every tag.
        """
        # Counted beforehand, since the parser builds all of an element's attributes before it reports the element.
        self._attributes += content.count("=") if isinstance(content, str) else content.count(b"=")
        self._require_room()
        builder, depth = TreeBuilder(), 0

        def enter(name: str, attributes: dict[str, str]) -> None:
            nonlocal depth
            self._elements, depth = self._elements + 1, depth + 1
            self._require_room()
            if depth > MAX_NESTING:
                raise InputError(f"The file may be nested up to {MAX_NESTING} deep. Use fewer groups inside groups.")
            builder.start(name.rpartition(":")[2], attributes)

        def leave(name: str) -> None:
            nonlocal depth
            depth -= 1
            builder.end(name.rpartition(":")[2])

        parser = expat.ParserCreate()
        parser.buffer_text = True
        parser.StartElementHandler, parser.EndElementHandler = enter, leave
        parser.CharacterDataHandler, parser.StartDoctypeDeclHandler = builder.data, _refuse_declarations
        parser.Parse(content, True)
        return builder.close()

    def _require_room(self) -> None:
        if self._elements > MAX_XML_ELEMENTS or self._attributes > MAX_XML_ATTRIBUTES:
            raise InputError(
                f"The file is too large: it may have up to {MAX_XML_ELEMENTS:,} XML elements and "
                f"{MAX_XML_ATTRIBUTES:,} attributes. Save the map alone."
            )


def _refuse_declarations(_name: str, _system: str | None, _public: str | None, has_declarations: bool) -> None:
    # Old Tiled versions name an outside DTD. That is harmless, since expat never fetches one.
    if has_declarations:
        raise InputError(
            "The file declares XML entities or defaults of its own, which no map needs. "
            "Save it again from the program that it was drawn in."
        )
