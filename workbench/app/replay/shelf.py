"""The scripts that one browser tab has in hand, beside those that are saved in its design."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from itertools import chain, count
from typing import Any

from workbench.design import Design

_TITLE_LENGTH = 80


@dataclass
class Script:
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
    #: The text before each of the people's decisions.
    earlier: list[str] = field(default_factory=list)
    #: The first step that the last decision brought about.
    news_from: int | None = None
    #: The first step of the phase or turn that was just stepped over.
    since: int | None = None
    #: The text as it came from a file or a simulation, where it can be had again.
    given_text: str | None = None

    @property
    def holds_work(self) -> bool:
        return self.text != self.saved_text

    @property
    def exists_only_here(self) -> bool:
        return self.holds_work and self.text != self.given_text


class ScriptShelf:
    """Shows the scripts of the open design's game. Those of other games wait until a design of theirs is open."""

    def __init__(self) -> None:
        self.game = ""
        self._waiting: dict[str, tuple[dict[str, Script], str, bool, bool]] = {}
        self.scripts: dict[str, Script] = {}
        self.selected = ""
        #: Whether the browser has handed back what it held before a refresh.
        self.restored = False
        self._chosen = False

    @property
    def current(self) -> Script | None:
        return self.scripts.get(self.selected)

    def follow(self, design: Design) -> None:
        """Catch up with the design's scripts, after an undo or a change of design. Typed text always stays."""
        self._turn_to(design.game.name)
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
            self.scripts.setdefault(title, Script(title, text, saved_text=text))
        if self.current is None:
            self.selected = next(iter(self.scripts), "")

    def _turn_to(self, game: str) -> None:
        if self.game and game != self.game:
            self._waiting[self.game] = self.scripts, self.selected, self.restored, self._chosen
            self.scripts, self.selected, self.restored, self._chosen = self._waiting.pop(game, ({}, "", False, False))
        self.game = game

    def select(self, title: str) -> None:
        if title in self.scripts:
            self.selected, self._chosen = title, True

    def add(self, title: str, text: str, *, given: bool = False) -> Script:
        """Select a new script. One that is on the shelf already is used again."""
        title = " ".join(title.split())[:_TITLE_LENGTH] or "Script"
        if title not in self.scripts or self.scripts[title].text != text:
            title = self._free_title(title)
            self.scripts[title] = Script(title, text, given_text=text if given else None)
        self.select(title)
        return self.scripts[title]

    def rename(self, script: Script, title: str) -> None:
        if self.selected == script.title:
            self.selected = title
        del self.scripts[script.title]
        script.title = title
        self.scripts[title] = script

    def restore(self, kept: Iterable[Mapping[str, Any]], selected: str) -> None:
        """Take back what the browser held. A script that was opened meanwhile stays on show as it is."""
        if self.restored:
            return
        self.restored = True
        for each in kept:
            title, text = str(each["title"]), str(each["text"])
            known = self.scripts.get(title)
            on_show = self._chosen and title == self.selected
            if on_show and known and (known.text == text or not each["holdsWork"]):
                if each["holdsWork"] and each.get("onlyHere", True):
                    known.given_text = None
                continue
            if each["holdsWork"]:
                if known is None or on_show or (known.holds_work and known.text != text):
                    title = self._free_title(title)
                known = self.scripts.setdefault(title, Script(title, text))
                known.text, known.given_text = text, None if each.get("onlyHere", True) else text
            elif known is None:
                continue
            known.step = max(0, int(each["step"]))
            known.people = None if each["people"] is None else set(map(int, each["people"]))
        if not self._chosen:
            self.select(selected)

    def _free_title(self, title: str) -> str:
        numbered = (f"{title} ({number})" for number in count(2))
        return next(each for each in chain([title], numbered) if each not in self.scripts)
