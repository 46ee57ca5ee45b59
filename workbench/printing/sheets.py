"""This module puts the fronts and backs of cards and tokens onto pages: on both sides of a sheet, or on its halves."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from workbench.printing.options import Options
from workbench.printing.page_items import MARGIN, VERSION_HEIGHT, Item, group, line


@dataclass(frozen=True)
class Sheet:
    """A `Sheet` is one piece of paper. Each back lies where its front would, mirrored about the upright middle line.

    So it is behind its front both after a flip on the long edge, and after a fold along that line.
    """

    fronts: list[Item] = field(default_factory=list)
    backs: list[Item] = field(default_factory=list)


def right_limit(options: Options) -> float:
    """Return how far to the right the fronts may reach: to the fold, or else to the margin."""
    return options.paper.width / 2 if options.fold_over else options.paper.width - MARGIN


def sheet_pages(sheets: Iterable[Sheet], options: Options) -> list[list[Item]]:
    """Return what is drawn on each page: one for a sheet that is folded, and else one for each of its sides."""
    paper, top = options.paper, MARGIN + VERSION_HEIGHT
    if options.fold_over:
        fold = line(paper.width / 2, top, 0, paper.height - MARGIN - top, dashed=True, thickness=0.3)
        return [[*sheet.fronts, *sheet.backs, fold] for sheet in sheets]
    sides = ((each.fronts, [group(each.backs, *options.back_offset, paper.width, paper.height)]) for each in sheets)
    return [page for pair in sides for page in pair]
