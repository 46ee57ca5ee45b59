"""This module writes files for people who do not have the workbench: the report, and the game itself."""

import warnings
from collections.abc import Iterable
from numbers import Real
from typing import TYPE_CHECKING

from workbench.analysis.runs.runner import Bots, ProgressHook
from workbench.api.arguments import (
    DesignLike,
    PathLike,
    as_bots,
    as_design,
    as_path,
    as_switch,
    as_whole,
    as_words,
    reading_files,
)
from workbench.api.playing import optional_games, optional_train, runner_for
from workbench.files.writing import require_writable

if TYPE_CHECKING:
    from workbench.printing.printout import Printout
    from workbench.printing.virtual_tabletop import VirtualGame
    from workbench.reporting.report import Report


def report(
    design: DesignLike,
    path: PathLike,
    games: int | None = None,
    seed: int = 0,
    bots: Bots = None,
    *,
    compare: DesignLike | None = None,
    replay: PathLike | None = None,
    train: bool | None = None,
    encoding: str | None = None,
    seconds_per_turn: int | None = None,
    workers: int | None = None,
    scheduler: str | None = None,
    progress: ProgressHook | None = None,
) -> "Report":
    """Write the analysis as one HTML file that opens with no server and no network.

    `compare` is an earlier design, and `replay` a script's name or file to show in place of a typical game.
    The other options are as for `findings`.

    `encoding` is as for `load`.

    >>> report = workbench.report("ooo", "report.html", games=100)
    >>> report.results.played
    100
    """
    from workbench.reporting.report import report_with
    from workbench.reporting.request import read_report_request

    opened, file = as_design(design, encoding=encoding), as_path(path)
    with reading_files(encoding):
        request = read_report_request(
            opened,
            optional_games(games),
            as_whole(seed, "seed"),
            as_bots(bots),
            None if compare is None else as_design(compare, "compare", encoding),
            replay if replay is None or isinstance(replay, str) else as_path(replay, "replay"),
            None if seconds_per_turn is None else as_whole(seconds_per_turn, "seconds_per_turn"),
            optional_train(train),
        )
    require_writable(file, ".html")
    with runner_for(workers, scheduler, progress) as runner:
        made = report_with(runner, request)
    made.save(file)
    return made


def print_game(
    design: DesignLike,
    path: PathLike,
    *,
    paper: str = "a4",
    cell_mm: float | None = None,
    low_ink: bool = False,
    parts: str | Iterable[str] | None = None,
    full_size: bool = False,
    card_size: str = "compact",
    cut_lines: bool = False,
    back_offset: tuple[float, float] = (0, 0),
    fold_over: bool = False,
    since: DesignLike | None = None,
) -> "Printout":
    """Write the game as a PDF to print and play.

    `paper` is "a4" or "letter". `cell_mm` is the side of a cell, for which each game has a default. `parts` are some
    of "boards", "cards", "tokens", "rules" and "playtests". A big table prints as a small map, unless `full_size` or
    `cell_mm` is given. A character that the fonts lack gives a warning.

    `card_size` is "compact", "poker", "bridge" or "mini". `cut_lines` draws each cut across the sheet of cards.
    `back_offset` moves the backs right and down by so many millimetres, which `parts="alignment"` prints a sheet to
    measure. `fold_over` puts the backs beside their fronts. With `since`, an earlier version, only what has changed
    is printed.

    >>> workbench.print_game("ooo", "tokens.pdf", parts="tokens").pdf[:4]
    b'%PDF'
    """
    from workbench.printing import printout as making

    opened, file = as_design(design), as_path(path)
    chosen = None if parts is None else as_words(parts, "parts", 'a list such as ["cards", "rules"]')
    side = float(cell_mm) if isinstance(cell_mm, Real) else cell_mm
    printout = making.print_game(
        opened,
        file,
        paper=paper,
        cell_mm=side,
        low_ink=as_switch(low_ink, "low_ink"),
        parts=chosen,
        full_size=as_switch(full_size, "full_size"),
        card_size=card_size,
        cut_lines=as_switch(cut_lines, "cut_lines"),
        back_offset=back_offset,
        fold_over=as_switch(fold_over, "fold_over"),
        since=None if since is None else as_design(since, "since"),
    )
    for message in printout.warnings:
        warnings.warn(message, stacklevel=2)
    return printout


def export_game(design: DesignLike, path: PathLike) -> "VirtualGame":
    """Write the game as a zip for a virtual tabletop: a PNG of each card, board and token, and each deck in sheets.

    A character that the fonts lack gives a warning.

    >>> sheet = workbench.export_game("ladders", "ladders.zip").sheets[0]
    >>> sheet.columns * sheet.rows > sheet.cards
    True
    """
    from workbench.printing import virtual_tabletop

    made = virtual_tabletop.export_game(as_design(design), as_path(path))
    for message in made.warnings:
        warnings.warn(message, stacklevel=2)
    return made
