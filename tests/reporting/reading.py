"""Reads a report back as a browser would."""

import base64
import gzip
import json
from html.parser import HTMLParser

HOSTILE = "</script></style></pre><img src=x onerror=alert(1)> <b>\"'&amp; $x$ Ёж"


class Page(HTMLParser):
    def __init__(self, content):
        super().__init__()
        self.tags, self.text, self._open, self.by_id = [], "", None, {}
        self.feed(content.decode())

    def handle_starttag(self, tag, attributes):
        self.tags.append((tag, dict(attributes)))
        if tag in ("script", "pre") and "id" in dict(attributes):
            self._open = dict(attributes)["id"]
            self.by_id[self._open] = ""

    def handle_endtag(self, tag):
        if tag in ("script", "pre"):
            self._open = None

    def handle_data(self, data):
        if self._open:
            self.by_id[self._open] += data
        if self.cdata_elem is None:
            self.text += data

    def unpacked(self, name):
        return json.loads(gzip.decompress(base64.b64decode(self.by_id[f"packed-{name}"])))

    def downloads(self):
        links = (attributes for _, attributes in self.tags if "download" in attributes)
        return {link["download"]: base64.b64decode(link["href"].partition(",")[2]) for link in links}
