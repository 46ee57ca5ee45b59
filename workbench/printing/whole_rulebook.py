"""This module adds a designer's story and house rules to a game's rules, and the credit where it is due."""

from dataclasses import replace
from functools import cache
from typing import cast

from engine.common.grid import Map
from workbench.files.designs.reading import load_design
from workbench.model.design import Design
from workbench.model.language.catalogues import SOURCE_LANGUAGE
from workbench.model.language.voice import voice_of
from workbench.printing.rulebook import HasRulebook, Origin, Rulebook, listing, present, section, sections_of

_built_in = cache(load_design)


def rulebook_of(design: Design) -> Rulebook:
    """Return the whole rulebook of a design."""
    say, own, book = voice_of(design), design.own_words, cast(HasRulebook, design.game).rulebook(design)
    origin = book.origin if book.origin and _comes_from(design, book.origin) else None
    sections = sections_of(
        section(say("The story"), *own.story),
        *book.sections,
        section(say("House rules"), listing(*own.house_rules)),
        section(
            say("About this game"),
            origin.credit if origin else None,
            say.language != SOURCE_LANGUAGE
            and say.meaning("who made this catalogue", "The standard texts are translated from English."),
        ),
    )
    author = bool(own.author) and say("By {author}", author=own.author)
    subtitle = " · ".join(present(origin.title if origin else None, book.subtitle, author))
    return replace(book, subtitle=subtitle, sections=sections, origin=origin)


def credits_fan_work(design: Design) -> bool:
    """Tell whether a design's rulebook says that it comes from a fan work."""
    return rulebook_of(design).origin is not None


def _comes_from(design: Design, origin: Origin) -> bool:
    """Go by the design's own word, or else by whether it has kept the name or much of a map of ours."""
    if design.own_words.fan_work is not None:
        return design.own_words.fan_work
    ours = _built_in(origin.design)
    pairs = ((_painted(grid), _painted(own)) for grid in ours.maps if (own := design.map_named(grid.name)))
    return design.name == ours.name or any(2 * len(first & second) > len(first | second) for first, second in pairs)


def _painted(grid: Map) -> set[tuple[int, int, str]]:
    return {(x, y, symbol) for y, row in enumerate(grid.rows) for x, symbol in enumerate(row) if symbol != "."}
