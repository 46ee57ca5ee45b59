"""This module replays scripts, and the games behind a result."""

import os
from typing import TYPE_CHECKING, Any

from workbench.analysis.findings.results import Findings
from workbench.analysis.probes.probing import ProbeResults
from workbench.analysis.runs.results import Example, Results
from workbench.api.arguments import DesignLike, PathLike, as_design, as_index, as_path, as_whole, reading_files, refusal
from workbench.files.text import read_text
from workbench.model.design import Design
from workbench.model.errors import InputError, did_you_mean
from workbench.model.keyed_errors import shown
from workbench.model.text import folded
from workbench.play import replay as scripts
from workbench.play.script_writing import record

if TYPE_CHECKING:
    import pandas as pd


class Replay:
    """A `Replay` is a script played to its end. Step 0 is the set-up. A notebook shows controls to step through it.

    >>> trip = workbench.replay("ooo", "first-trip")
    >>> list(trip.frame().columns)
    ['step', 'round', 'line', 'clause', 'text']
    """

    def __init__(self, played: scripts.Replay, title: str) -> None:
        self._played, self._title = played, title

    @property
    def design(self) -> Design:
        """This is the design that was played, with the rules that the script sets."""
        return self._played.design

    @property
    def script(self) -> str:
        """This is the text of the script, which `replay` can play again."""
        return self._played.text

    def __len__(self) -> int:
        return len(self._played.steps)

    def __repr__(self) -> str:
        return f"<Replay of {self.design.name!r}: {self._title}, steps 0 to {len(self) - 1}>"

    def _repr_html_(self) -> str:
        from workbench.views.replay.html import replay_html

        return replay_html(self._played, self._title)

    def at(self, step: int) -> "ReplayStep":
        """Return the game as it stands after this step. -1 is the last."""
        return ReplayStep(self._played, as_index(step, "step", len(self)))

    def frame(self) -> "pd.DataFrame":
        """Return a table with a row for each thing that happens."""
        import pandas as pd

        rows = [
            (number, step.round, step.line.number, sentence.clause, sentence.text)
            for number, step in enumerate(self._played.steps)
            for sentence in step.happened.sentences
        ]
        return pd.DataFrame(rows, columns=["step", "round", "line", "clause", "text"])

    def summary(self) -> dict[str, Any]:
        """Return the state at the end, as `--json` prints it."""
        return self.at(-1).summary()


class ReplayStep:
    """A `ReplayStep` is one moment of a replay. A notebook shows it as a still picture.

    >>> workbench.replay("ooo", "first-trip").at(1)
    <Step 1: ...Sveta...C4...>
    """

    def __init__(self, played: scripts.Replay, step: int) -> None:
        self._played, self._step = played, step

    def __repr__(self) -> str:
        told = " ".join(sentence.text for sentence in self._played.steps[self._step].happened.sentences)
        return f"<Step {self._step}: {told}>"

    def _repr_html_(self) -> str:
        from workbench.views.replay.html import step_html

        return step_html(self._played, self._step)

    def summary(self) -> dict[str, Any]:
        """Return the state of the game as plain JSON values."""
        return self._played.position(self._step).summary()


def replay(
    source: DesignLike | Results | Findings | ProbeResults, which: PathLike | int, *, encoding: str | None = None
) -> Replay:
    """Play one game step by step.

    Of a design, `which` is a script: its name under [scripts], its file, or its text.
    Of `simulate`'s results, it is a game's number, or "shortest", "typical", "longest" or "unfinished".
    Of findings, it is a finding's rank, and of probes a probe's key: they give the game that shows it.

    `encoding` is as for `load`.

    >>> results = workbench.simulate("ooo", games=20)
    >>> workbench.replay(results, 3)
    <Replay of ...: Game 3 of seed 0, steps 0 to ...>
    """
    if isinstance(source, Results | Findings | ProbeResults):
        design, game = source.design, _game_of(source, which)
        text = record(design, game.seed, game.number, game.bots)
        title = called = f"Game {game.number} of seed {game.seed}"
    else:
        design = as_design(source, "source", encoding)
        with reading_files(encoding):
            text, called, title = _script_of(design, which)
    played = scripts.run_to_the_end(design, text)
    if played.error:
        raise InputError(played.error_message(called))
    return Replay(played, title)


def _script_of(design: Design, which: object) -> tuple[str, str, str]:
    """Return a script's text, what messages call it, and a title."""
    if isinstance(which, os.PathLike) or (isinstance(which, str) and which.startswith("~")):
        path = as_path(which)
        return read_text(path), str(path), path.name
    if not isinstance(which, str) or not which:
        mistake = refusal("A script", "a name under [scripts], a file or a text", which)
        raise InputError(f"{mistake} For a game by its number, replay the results of simulate.")
    is_saved = folded(which) in map(folded, design.scripts)
    # os.path, unlike pathlib, says no to a name that is too long for a file.
    is_file = os.path.lexists(which)
    if "\n" in which or not (is_saved or is_file or (len(which) < 200 and _may_be_a_name(which))):
        return which, "The script", "A script"
    return *scripts.find_script(design, which), which


def _may_be_a_name(text: str) -> bool:
    """Tell a name from a line of script, which has several words and no file's ending."""
    return len(text.split()) == 1 or text.endswith(".txt")


def _game_of(source: Results | Findings | ProbeResults, which: object) -> Example:
    if isinstance(source, Results):
        number = _notable(source, which) if isinstance(which, str) else as_index(which, "The game", source.played)
        return Example(source.bots, source.seed, number)
    if isinstance(source, ProbeResults):
        examples = {one.probe.key: one.example for one in source.results}
        if not isinstance(which, str) or which not in examples:
            raise InputError(f"There is no probe {shown(which)}. The probes: {', '.join(examples) or 'none'}.")
        return examples[which]
    rank = as_whole(which, "A finding's rank")
    watchable = {place: one.example for place, one in enumerate(source.findings, 1) if one.example}
    if rank not in watchable:
        ranks = ", ".join(map(str, watchable)) or "none"
        raise InputError(f"There is no game to show for a finding {rank}. The findings that have one: {ranks}.")
    return watchable[rank]


def _notable(results: Results, word: str) -> int:
    games = results.notable_games()
    if word not in games:
        raise InputError(
            f"There is no game called {shown(word)}.{did_you_mean(word, games)} "
            f"Give a game's number, or one of: {', '.join(games)}."
        )
    if (number := games[word]) is None:
        raise InputError(f"There is no {word} game: {'every' if word == 'unfinished' else 'no'} game was finished.")
    return number
