"""What shared code needs from a game. Nothing outside a game's own folders knows its name."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from importlib import import_module
from typing import TYPE_CHECKING, Any, NoReturn

from engine.batch import Simulator
from engine.grid import Map
from engine.parameters import Parameter
from workbench.errors import InputError, Problem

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
    from workbench.views.overlay import Overlay


def lazy_function(module: str, name: str) -> Callable[..., Any]:
    """Its module is imported when it is first called, so that opening a design stays quick."""
    return lambda *arguments: getattr(import_module(module), name)(*arguments)


def lazy_value(module: str, name: str) -> Callable[[], Any]:
    """As `lazy_function`, for a declaration."""
    return lambda: getattr(import_module(module), name)


def _not_printable(design: "Design") -> NoReturn:
    raise InputError(f"{design.game.title} cannot be printed yet.")


@dataclass(frozen=True)
class _NoParts:
    unknown_keys: tuple[()] = ()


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


@dataclass(frozen=True, kw_only=True)
class Game:
    name: str
    title: str
    parameters: tuple[Parameter, ...]
    legend: "tuple[Symbol, ...]"
    bots: tuple[Bot, ...]
    default_bot: str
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
    #: What the tuner may change besides the parameters, and the targets that it starts from.
    tunables: "Callable[[Design], Tunables]"
    survey: "Callable[[], Survey]"
    editor: "Callable[[], Editor]"
    stage: "Callable[[], Stage]"

    # A game can do without the rest.

    #: The top-level keys of a design file that belong to this game.
    keys: tuple[str, ...] = ()
    #: Validates those keys' values against the maps, and returns them in an immutable form (`Design.parts`),
    #: whose `unknown_keys` are the keys that it does not know.
    read_parts: Callable[[Mapping[str, Any], tuple[Map, ...]], Any] = lambda tables, maps: _NoParts()
    #: Sentences on how those tables differ between two designs.
    differences: "Callable[[Design, Design], list[str]]" = lambda before, after: []
    #: Warnings about a playable design that are slow to find, so that games do not wait for them.
    doubts: "Callable[[Design], Iterable[Problem]]" = lambda design: ()
    probes: "Callable[[Design], tuple[Probe, ...]]" = lambda design: ()
    #: The overlays that a report shows, each with its title.
    report_maps: "Callable[[Design], Iterable[tuple[str, Overlay]]]" = lambda design: ()
    #: The cards, tokens and further maps to print.
    kit: "Callable[[Design], Kit]" = _not_printable
    rulebook: "Callable[[Design], Rulebook]" = _not_printable
    #: Shown after the shared pages, while a design of this game is open.
    pages: tuple[Page, ...] = ()
