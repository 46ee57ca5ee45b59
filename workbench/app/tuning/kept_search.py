"""This module packs a search for the tab's draft, and reopens one from there or from a saved file."""

import base64
import zlib
from copy import deepcopy
from dataclasses import dataclass, field
from uuid import uuid4

from workbench.analysis.tuning.journal import Journal, read_saved
from workbench.analysis.tuning.request import TuningRequest, read_tuning_request
from workbench.app.tuning.form import TuneForm
from workbench.files.designs.reading import parse_design
from workbench.files.designs.saving import design_text
from workbench.model.design import Design
from workbench.model.errors import InputError

#: A journal must never crowd a design out of a visitor's draft. What it measures beyond this is played again.
MOST_JOURNAL_BYTES = 1_000_000
_NAME = "This tab's draft"


@dataclass
class KeptSearch:
    """A `KeptSearch` holds all that is needed to go on with a search, or to show its result again."""

    #: The file's text of the design that is searched, its name, and what messages call it.
    design: str
    name: str
    source: str
    #: The form as it was when the search began.
    form: TuneForm
    packed_journal: str = ""
    #: Whether the designer pressed Stop. A search that anything else cut short goes on by itself.
    stopped: bool = False
    #: Whether it has no more to give, because it was applied or found no change.
    spent: bool = False
    key: str = field(default_factory=lambda: uuid4().hex)

    @classmethod
    def of(cls, design: Design, form: TuneForm) -> "KeptSearch":
        """Return a new search on this design, with its own copy of the form and no journal yet."""
        return cls(design_text(design), design.name, design.source, deepcopy(form))

    def keep(self, journal: bytes) -> None:
        """Pack the journal in place of the last one, unless it has grown too large for a draft."""
        packed = base64.b64encode(zlib.compress(journal)).decode()
        if len(packed) <= MOST_JOURNAL_BYTES:
            self.packed_journal = packed

    def reopen(self) -> tuple[TuningRequest, Journal]:
        """Return the search's request and journal, or raise `InputError` if the draft's copy is damaged."""
        try:
            content = zlib.decompress(base64.b64decode(self.packed_journal))
        except (ValueError, zlib.error):
            raise InputError("The search in this tab's draft is damaged. Press Search to start a new one.") from None
        return reopened(parse_design(self.design, self.source), content, _NAME)


def reopened(design: Design, content: bytes, name: str) -> tuple[TuningRequest, Journal]:
    """Return a saved search's request and journal on this design, with all the settings that it was started with."""
    request = read_tuning_request(design, **read_saved(content, name, design)["arguments"])
    journal = Journal(request)
    journal.restore(content, name)
    return request, journal
