"""This package holds the games, a folder each, and enters them in `GAMES`.

They are the top layer: each uses the shared code, which imports none of them. Both folders have the same shape, and
`game.py` is the index of each.
"""

from typing import TYPE_CHECKING

from workbench.games.quest.game import HandbookQuest
from workbench.games.skirmish.game import FantasySkirmish
from workbench.model.design import GAMES

_OURS = (HandbookQuest(), FantasySkirmish())
GAMES.update({game.name: game for game in _OURS})

if TYPE_CHECKING:
    from workbench.games.interface import WholeGame

    _checked: tuple[WholeGame, ...] = _OURS
