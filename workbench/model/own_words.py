"""This module holds what a designer has written for the players, none of which affects play."""

from dataclasses import dataclass

from workbench.model.language.voice import ENGLISH, Voice
from workbench.model.map_looks import look_for_names


@dataclass(frozen=True)
class OwnWords:
    """`OwnWords` are a design's language and terms, author, story and house rules, and the maps' titles and looks."""

    voice: Voice = ENGLISH
    author: str = ""
    #: Each of these is a paragraph.
    story: tuple[str, ...] = ()
    house_rules: tuple[str, ...] = ()
    #: Whether the rulebook credits the fan work that its game comes from. None leaves that to be judged by the maps.
    fan_work: bool | None = None
    #: The name of each map that has a title, with that title.
    titles: tuple[tuple[str, str], ...] = ()
    #: The name of each map whose look was chosen, with that look.
    looks: tuple[tuple[str, str], ...] = ()

    def title_of(self, map_name: str) -> str:
        """Return the title that the designer gave a map, or "" if there is none."""
        return dict(self.titles).get(map_name, "")

    def look_of(self, map_name: str) -> str:
        """Return the look that the designer chose for a map, or else the one that suits its title or its name."""
        return dict(self.looks).get(map_name) or look_for_names(self.title_of(map_name), map_name)
