"""Runs a script that was just lengthened or edited, without playing its unchanged start again."""

from bisect import bisect_right
from collections import deque

from workbench.design import Design
from workbench.files.script_text import blaming
from workbench.files.text import decode_text
from workbench.play.replay import _KEPT_EVERY, Replay, _first_word, _lines_of

_REPLAYS_KEPT = 6


class _Continued(Replay):
    """Takes over the steps up to `step` from a replay whose text is the same that far."""

    def __init__(self, design: Design, text: str, earlier: Replay, step: int) -> None:
        self._earlier: Replay | None = earlier
        self._step = step
        super().__init__(design, text)

    def _run(self) -> None:
        earlier, self._earlier = self._earlier, None  # Or each replay would keep all before it alive.
        assert earlier is not None
        design, self.design, self.seed, self.number = self.design, earlier.design, earlier.seed, earlier.number
        self.steps, self._kept = earlier.steps[: self._step + 1], earlier._kept[: self._step // _KEPT_EVERY + 1]
        position, done = self.position(), self.steps[-1].line.number
        for line in _lines_of("\n" * done + "\n".join(self.text.split("\n")[done:])):
            if _first_word(line) in ("set", "seed", *design.game.stage().set_up_words):
                self.design, self.steps, self._kept = design, [], []
                super()._run()  # It has the words for this mistake.
                return
            with blaming(line.number):
                self._keep(position, line, position.perform(line))


class RecentReplays:
    """`run_script` for one person, whose next script is mostly like one of the last."""

    def __init__(self) -> None:
        self._recent: deque[tuple[Design, str, Replay]] = deque(maxlen=_REPLAYS_KEPT)

    def run(self, design: Design, text: str) -> Replay:
        alike = {known: replay for its, known, replay in self._recent.copy() if its is design or its == design}
        if text in alike:
            return alike[text]
        clean = decode_text(text, "The script")
        shared = {replay: _last_shared_step(replay, clean) for replay in alike.values()}
        best = max(shared, key=shared.__getitem__, default=None)
        # The set-up is only known to be complete once an action follows it.
        replay = _Continued(design, clean, best, shared[best]) if best and shared[best] > 0 else Replay(design, clean)
        self._recent.append((design, text, replay))
        return replay


def _last_shared_step(replay: Replay, text: str) -> int:
    ours, theirs = replay.text.split("\n"), text.split("\n")
    pairs = enumerate(zip(ours, theirs, strict=False))
    same_lines = next((index for index, (old, new) in pairs if old != new), min(len(ours), len(theirs)))
    return bisect_right(replay.steps, same_lines, key=lambda step: step.line.number) - 1
