"""This module parses XML that a stranger may have written. defusedxml refuses entities, and this limits the size."""

from xml.etree.ElementTree import Element, TreeBuilder

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import DefusedXMLParser

from workbench.files.maps.limits import MAX_NESTING, MAX_XML_ATTRIBUTES, MAX_XML_ELEMENTS
from workbench.files.xml_swelling import can_swell
from workbench.model.errors import InputError

_DECLARES = "The file declares XML entities or defaults of its own, which no map needs. Save it again."


class XmlReader:
    """An `XmlReader` holds its limits over all that it parses, such as the parts of one workbook."""

    def __init__(self) -> None:
        self._elements = self._attributes = 0

    def tree(self, content: bytes, encoding: str | None = None) -> Element:
        """Return the root element. Raise `ParseError` if the content is not XML."""
        signs = content.replace(b"\0", b"")  # so that UTF-16 is counted too
        self._elements += signs.count(b"<") - signs.count(b"</")
        self._attributes += signs.count(b"=")
        if self._elements > MAX_XML_ELEMENTS or self._attributes > MAX_XML_ATTRIBUTES:
            raise InputError(
                f"The file is too large: it may have up to {MAX_XML_ELEMENTS:,} XML elements and "
                f"{MAX_XML_ATTRIBUTES:,} attributes. Save the map alone."
            )
        if can_swell(content):
            raise InputError(_DECLARES)
        parser = DefusedXMLParser(target=TreeBuilder(), encoding=encoding)
        try:
            parser.feed(content)
            root: Element = parser.close()
        except DefusedXmlException:
            raise InputError(_DECLARES) from None
        level = [root]
        for _ in range(MAX_NESTING):
            level = [child for element in level for child in element]
        if level:
            raise InputError(f"The file may be nested up to {MAX_NESTING} deep. Use fewer groups inside groups.")
        return root
