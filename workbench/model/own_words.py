"""This module holds what a designer has written for the players, none of which affects play."""

from dataclasses import dataclass

from workbench.model.language.voice import ENGLISH, Voice


@dataclass(frozen=True)
class OwnWords:
    """`OwnWords` are a design's language and terms, its author, story and house rules, and its maps' titles."""

    voice: Voice = ENGLISH
    author: str = ""
    #: Each of these is a paragraph.
    story: tuple[str, ...] = ()
    house_rules: tuple[str, ...] = ()
    #: Whether the rulebook credits the fan work that its game comes from. None leaves that to be judged by the maps.
    fan_work: bool | None = None
    #: The name of each map that has a title, with that title.
    titles: tuple[tuple[str, str], ...] = ()

    def title_of(self, map_name: str) -> str:
        """Return the title that the designer gave a map, or "" if there is none."""
        return dict(self.titles).get(map_name, "")
