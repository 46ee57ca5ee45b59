"""This module checks what a report is asked to show, and writes the command that asks for it again."""

import os
import re
import unicodedata
from contextlib import suppress
from dataclasses import dataclass

from workbench.analysis.compare.differences import require_same_game
from workbench.analysis.figures.metrics import metrics_of
from workbench.analysis.findings.criteria import criteria_of
from workbench.analysis.runs.runner import Bots
from workbench.analysis.training.policy import is_worth_training
from workbench.editing.rebuild import with_key
from workbench.files.designs.saving import design_text
from workbench.model.design import Design
from workbench.model.errors import InputError
from workbench.model.run_settings import (
    MAX_SECONDS_PER_TURN,
    checked_games,
    checked_seed,
    checked_whole,
    seat_bots,
    seat_count,
)
from workbench.play.replay import Replay, find_script, run_script

_LONGEST_STEM = 40


@dataclass(frozen=True)
class Attachment:
    """An `Attachment` is a file that the command reads, and that the page offers for download."""

    name: str
    text: str
    what: str


@dataclass(frozen=True)
class ReportRequest:
    """A `ReportRequest` holds the design and the settings of a report, all checked before any game is played."""

    design: Design
    games: int
    seed: int
    #: A bot for each seat of whichever design has more seats.
    bots: tuple[str, ...]
    seconds_per_turn: int
    #: Whether bots are trained, to confirm the findings and to show how much rests on the bots.
    train: bool
    before: Design | None
    #: The game that the designer chose, or None for a typical one.
    replay: Replay | None
    #: The attached files, by the option that names each; the design's own file is under "".
    files: dict[str, Attachment]

    @property
    def own_bots(self) -> tuple[str, ...]:
        """These are the bots for this design's own seats, without any that only the other design has."""
        return self.bots[: seat_count(self.design)]

    @property
    def report_file(self) -> str:
        """This is the report's usual file name, made from the design's name."""
        return f"{_stem(self.design)}-report.html"

    @property
    def command(self) -> str:
        """This is the command that makes the same report again.

        It holds none of the designer's text, so it means the same to sh, fish, cmd and PowerShell.
        """
        bots = self.bots[0] if len(set(self.bots)) == 1 else ",".join(self.bots)
        words = ["workbench", "report"]
        words += [word for option, file in self.files.items() for word in (option, file.name) if word]
        words += ["--games", str(self.games), "--seed", str(self.seed), "--bots", bots]
        if self.train != is_worth_training(self.design, self.games):
            words.append("--train" if self.train else "--no-train")
        words += ["--seconds-per-turn", str(self.seconds_per_turn), "-o", f"{_stem(self.design)}-again.html"]
        return " ".join(word if re.fullmatch(r"[\w.-]+", word) else f'"{word}"' for word in words)


def read_report_request(
    design: Design,
    games: int | None = None,
    seed: int = 0,
    bots: Bots = None,
    before: Design | None = None,
    replay: str | os.PathLike[str] | None = None,
    seconds_per_turn: int | None = None,
    train: bool | None = None,
) -> ReportRequest:
    """Check the designer's wishes. The game's usual games, bots and pace stand in for those that are None."""
    design = _playable(design)
    stem = _stem(design)
    files = {"": Attachment(f"{stem}-design.toml", design_text(design), "the design")}
    if before is not None:
        before = _playable(before)
        require_same_game(before, design)
        files["--compare"] = Attachment(f"{stem}-before.toml", design_text(before), "the design it is compared with")
    played = None
    if replay is not None:
        text, source = find_script(design, os.fspath(replay))
        played = run_script(design, text)
        if played.error:
            raise InputError(played.error_message(source))
        files["--replay"] = Attachment(f"{stem}-replay.txt", text, "the script of the replay")
    games = checked_games(criteria_of(design).games if games is None else games)
    seconds = metrics_of(design).pace.usual if seconds_per_turn is None else seconds_per_turn
    return ReportRequest(
        design=design,
        games=games,
        seed=checked_seed(seed),
        bots=_seated(design, before or design, bots),
        seconds_per_turn=checked_whole("The seconds a turn", seconds, 1, MAX_SECONDS_PER_TURN),
        train=is_worth_training(design, games, train),
        before=before,
        replay=played,
        files=files,
    )


def _playable(design: Design) -> Design:
    design.require_playable()
    # A design that is named after its file must keep that name in a file of another.
    with suppress(InputError):
        if not design.data().get("name"):
            return with_key(design, "name", design.name)
    return design


def _seated(design: Design, before: Design, bots: Bots) -> tuple[str, ...]:
    """Return a bot for each seat.

    Seats that only the other design has may be left out, and get the first seat's bot.
    """
    if seat_count(before) > seat_count(design):
        with suppress(InputError):
            return seat_bots(before, bots)
    own = seat_bots(design, bots)
    return own + own[:1] * (seat_count(before) - len(own))


def _stem(design: Design) -> str:
    letters = unicodedata.normalize("NFKD", design.name).encode("ascii", "ignore").decode().lower()
    return "-".join(re.findall("[a-z0-9]+", letters))[:_LONGEST_STEM].rstrip("-") or design.game_name
