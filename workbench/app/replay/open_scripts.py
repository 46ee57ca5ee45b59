"""This module holds the scripts that one browser tab has open, both those saved in its design and unsaved ones."""

import zlib
from dataclasses import dataclass, field
from itertools import chain, count
from typing import Annotated

from pydantic import Field

from workbench.model.design import Design

_TITLE_LENGTH = 80
#: Only so many unchanged uploads and bots' games stay open, so that a tab's draft does not grow for ever.
MOST_GIVEN = 30


def checksum(text: str) -> int:
    """Return a number by which this text can be recognised without keeping it."""
    return zlib.crc32(text.encode(errors="replace"))


@dataclass
class OpenScript:
    """An `OpenScript` is a script on the Replay page, with the step on show and what is known of where it came from."""

    title: str
    text: str
    #: The step on show. It may lie beyond the last one while a line is being retyped.
    step: int = 0
    #: The text that the design had under this title, if the script came from there or was saved there.
    saved_text: str | None = None
    #: Whether this tab saved it, so that undoing the save must not lose it.
    saved_here: bool = False
    #: The players whom people play; None unless the game is being played on.
    people: set[int] | None = None
    #: The text before each of the people's decisions. They are too many for the draft, and undo works without them.
    earlier: Annotated[list[str], Field(exclude=True)] = field(default_factory=list)
    #: The first step that the last decision brought about.
    news_from: int | None = None
    #: The first step of the phase or turn that was just stepped over.
    since: int | None = None
    #: The `checksum` of the text as it came from a file or a simulation, where it can be had again.
    given: int | None = None
    #: What to look for in it, from the page that opened it.
    note: str = ""

    @property
    def holds_work(self) -> bool:
        """This is true if the design does not have the script as it now reads."""
        return self.text != self.saved_text

    @property
    def exists_only_here(self) -> bool:
        """This is true if neither the design, nor a file, nor a simulation could give this text again."""
        return self.holds_work and checksum(self.text) != self.given

    def rewrite(self, text: str) -> None:
        """Replace the text by the same game in other words, which does not count as work of the designer's."""
        if checksum(self.text) == self.given:
            self.given = checksum(text)
        self.text, self.earlier = text, []


@dataclass
class OpenScripts:
    """These are a tab's open scripts for one game, by title. They are kept in the tab's draft."""

    scripts: dict[str, OpenScript] = field(default_factory=dict)
    selected: str = ""

    @property
    def current(self) -> OpenScript | None:
        """This is the selected script, or None if there are no scripts."""
        return self.scripts.get(self.selected)

    def follow(self, design: Design) -> None:
        """Catch up with the design's scripts, after an undo or a change of design. Typed text always stays."""
        for title, script in list(self.scripts.items()):
            saved = design.scripts.get(title)
            if script.holds_work:
                script.saved_text = saved if script.saved_text is not None or saved == script.text else None
            elif saved is None and not script.saved_here:
                del self.scripts[title]
            elif saved is None:
                script.saved_text = None
            else:
                script.text = script.saved_text = saved
        for title, text in design.scripts.items():
            if title in self.scripts and self.scripts[title].saved_text is None:
                self.rename(self.scripts[title], self._free_title(title))
            self.scripts.setdefault(title, OpenScript(title, text, saved_text=text))
        if self.current is None:
            self.selected = next(iter(self.scripts), "")

    def select(self, title: str) -> None:
        """Select the script with this title, if there still is one."""
        if title in self.scripts:
            self.selected = title

    def select_saved(self, title: str, design: Design) -> None:
        """Select the design's own text of this title. One that was typed over it stays open, under another title."""
        if title in design.scripts and self.scripts[title].holds_work:
            self.rename(edited := self.scripts[title], self._free_title(title))
            edited.saved_text = None
            self.follow(design)
        self.select(title)

    def add(self, title: str, text: str, *, given: bool = False) -> OpenScript:
        """Open a script and select it, or the same one if it is open already. A `given` one can be had again."""
        title = " ".join(title.split())[:_TITLE_LENGTH] or "Script"
        if title not in self.scripts or self.scripts[title].text != text:
            title = self._free_title(title)
            self.scripts[title] = OpenScript(title, text, given=checksum(text) if given else None)
            self._drop_oldest_given()
        self.select(title)
        return self.scripts[title]

    def rename(self, script: OpenScript, title: str) -> None:
        """Give the script another title. If it was selected, it stays so."""
        if self.selected == script.title:
            self.selected = title
        del self.scripts[script.title]
        script.title = title
        self.scripts[title] = script

    def work(self) -> list[str]:
        """Name the scripts that would be lost with this tab, in the words of the offer to restore them."""
        only_here = (each for each in self.scripts.values() if each.exists_only_here)
        return [f"{'script' if each.people is None else 'game'} “{each.title}”" for each in only_here]

    def _drop_oldest_given(self) -> None:
        given = [title for title, each in self.scripts.items() if each.holds_work and not each.exists_only_here]
        for title in given[:-MOST_GIVEN]:
            del self.scripts[title]

    def _free_title(self, title: str) -> str:
        numbered = (f"{title} ({number})" for number in count(2))
        return next(each for each in chain([title], numbered) if each not in self.scripts)
