"""This module holds what the things of a design were found to be worth, and puts it into words."""

import math
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from workbench.analysis.figures.estimate_text import difference_interval_text, difference_text
from workbench.analysis.figures.estimates import Estimate
from workbench.analysis.worth.experiments import Experiment
from workbench.analysis.worth.fair_price import FairPrice
from workbench.files.designs.looks import blank_to_bots
from workbench.model.design import Design
from workbench.model.wording import counted

if TYPE_CHECKING:
    import pandas as pd

#: The gain of a thing that is known to do nothing, with no game played.
NOTHING = Estimate(0.0, 0.0, 0.0, 0)


@dataclass(frozen=True)
class ThingWorth:
    """A `ThingWorth` has the share of the wins that one thing adds, and the price that would cancel that."""

    experiment: Experiment
    #: This is UNKNOWN for a thing that cannot be measured.
    gain: Estimate
    fair: FairPrice | None = None

    @property
    def price(self) -> int | None:
        """This is what the design asks for the thing, or None if it is not bought."""
        return self.experiment.pricing.price if self.experiment.pricing else None

    @property
    def gain_words(self) -> tuple[str, str]:
        """These are the gain, as in "+4.2 points", and its interval or why it has none."""
        if math.isnan(self.gain.value):
            return "–", "not measured"
        if not self.gain.games:
            return "0", "exact"
        return difference_text(self.gain, "share"), difference_interval_text(self.gain, "share")

    @property
    def price_words(self) -> tuple[str, str]:
        """These are the fair price, as in "6 gems", and its interval or why there is none. Both are empty with none."""
        if not (self.fair and self.experiment.pricing):
            return "", ""
        estimate, coin = self.fair.estimate, self.experiment.pricing.coin
        low = counted(int(estimate.low), coin)
        match self.fair.verdict:
            case "found":
                return counted(round(estimate.value), coin), f"{estimate.low:,.0f} to {estimate.high:,.0f}"
            case "useless":
                return "none", "it does not help even when free"
            case "priceless":
                return "none", f"it still pays at {low}"
        return "unclear", f"at least {low}" if estimate.low else "too few games, or the price hardly matters"

    def as_json(self) -> dict[str, Any]:
        """Return the result as plain JSON values."""
        experiment, fair = self.experiment, self.fair
        return {
            "kind": experiment.kind,
            "id": experiment.id,
            "name": experiment.name,
            "note": experiment.note,
            "gain": self.gain.as_json(),
            "price": self.price,
            "fair_price": fair and fair.estimate.as_json() | {"verdict": fair.verdict},
            "gain_by_price": fair and {str(price): gain.as_json() for price, gain in fair.gains.items()},
        }


@dataclass(frozen=True, repr=False)
class Worth:
    """`Worth` holds what each thing of a design adds to its holder's chance of winning, and its fair price.

    `low` and `high` always bound a 95% interval.

    >>> import workbench
    >>> worth = workbench.worth("ooo", games=40, things=["canoe"])
    >>> worth.frame().loc["canoe", "kind"]
    'items'
    """

    design: Design
    seed: int
    bots: tuple[str, ...]
    #: By id. A thing whose id an earlier kind has too is under `KIND.ID`.
    things: dict[str, ThingWorth]
    #: False if the work was cancelled or is still going on, and so some things are missing.
    complete: bool = True

    def __repr__(self) -> str:
        lines = (
            "{}: {} ({}; {:,} games)".format(one.experiment.name, *one.gain_words, one.gain.games)
            for one in self.things.values()
        )
        return "\n".join([f"<Worth of the things of {self.design.name!r}>", *lines])

    def of_thing(self, kind: str, thing_id: str) -> ThingWorth | None:
        """Return one thing's result, if it was measured."""
        found = (one for one in self.things.values() if (one.experiment.kind, one.experiment.id) == (kind, thing_id))
        return next(found, None)

    def frame(self) -> "pd.DataFrame":
        """Return a frame with a row for each thing, by its key in `things`."""
        import pandas as pd

        def row(one: ThingWorth) -> list[object]:
            gain, fair = one.gain, one.fair and one.fair.estimate
            prices = (fair.value, fair.low, fair.high) if fair else (math.nan,) * 3
            named = one.experiment.kind, one.experiment.name
            return [*named, gain.value, gain.low, gain.high, gain.games, one.price, *prices]

        columns = ["kind", "name", "gain", "low", "high", "games", "price", "fair_price", "fair_low", "fair_high"]
        return pd.DataFrame([row(one) for one in self.things.values()], list(self.things), columns)

    def summary(self) -> dict[str, Any]:
        """Return what `--json` prints."""
        return {
            "design": self.design.name,
            "seed": self.seed,
            "bots": list(self.bots),
            **blank_to_bots(self.design),
            "complete": self.complete,
            "things": {key: one.as_json() for key, one in self.things.items()},
        }
