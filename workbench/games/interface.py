"""What shared code needs from a game. Nothing outside a game's own folders knows its name."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from importlib import import_module
from typing import TYPE_CHECKING, Any

from engine.batch import Simulator
from engine.grid import Map
from engine.parameters import Parameter
from workbench.errors import Problem

if TYPE_CHECKING:
    from workbench.analysis.findings.checks import Checks
    from workbench.analysis.metrics import Metrics
    from workbench.analysis.probes import Probe
    from workbench.analysis.survey import Survey
    from workbench.analysis.tuning.knobs import Tunables
    from workbench.design import Design
    from workbench.editing.editor import Editor
    from workbench.play.stage import Stage
    from workbench.printing.kit import Kit
    from workbench.printing.rulebook import Rulebook
    from workbench.views.legend import Symbol


def lazily(module: str, name: str) -> Any:
    """A part of a game that is imported only when it is asked for, so that opening a design stays quick."""
    return getattr(import_module(module), name)


@dataclass(frozen=True)
class Bot:
    name: str
    description: str


@dataclass(frozen=True)
class Page:
    """A page of the app."""

    #: Its script under pages/, whose name is also its address.
    file: str
    title: str
    icon: str


@dataclass(frozen=True)
class Game:
    name: str
    title: str
    parameters: tuple[Parameter, ...]
    legend: "tuple[Symbol, ...]"
    bots: tuple[Bot, ...]
    default_bot: str
    #: The top-level keys of a design file that belong to this game.
    keys: tuple[str, ...]
    #: Validates those keys' values against the maps, and returns them in an immutable form (`Design.parts`),
    #: whose `unknown_keys` are the warnings about keys that it ignored.
    read_parts: Callable[[Mapping[str, Any], tuple[Map, ...]], Any]
    check: "Callable[[Design], list[Problem]]"
    #: A label for each player, such as "Home 1".
    seats: "Callable[[Design], tuple[str, ...]]"
    #: Takes a playable design and a bot's name for each seat. The game is compiled when it first plays.
    simulator: "Callable[[Design, Sequence[str]], Simulator]"
    #: False while the next games have a compilation ahead of them.
    is_compiled: Callable[[], bool]
    metrics: "Callable[[Design], Metrics]"
    #: What the findings look for in this game.
    checks: "Callable[[Design], Checks]"
    probes: "Callable[[Design], tuple[Probe, ...]]"
    #: What the tuner may change besides the parameters, and the targets that it starts from.
    tunables: "Callable[[Design], Tunables]"
    #: Sentences on how the game's own tables differ between two designs.
    differences: "Callable[[Design, Design], list[str]]"
    #: The cards, tokens and further maps to print.
    kit: "Callable[[Design], Kit]"
    rulebook: "Callable[[Design], Rulebook]"
    survey: "Callable[[], Survey]"
    editor: "Callable[[], Editor]"
    stage: "Callable[[], Stage]"
    #: Shown after the shared pages, while a design of this game is open.
    pages: tuple[Page, ...] = ()
    #: Warnings about a playable design that are slow to find, so that games do not wait for them.
    doubts: "Callable[[Design], list[Problem]]" = lambda design: []
