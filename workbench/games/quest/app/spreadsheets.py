"""This module lays out the Arena page's numbers as tables to download."""

from collections.abc import Sequence

from engine.quest.things import Bonuses
from workbench.analysis.figures.estimates import Estimate
from workbench.analysis.runs.results import Results
from workbench.files.spreadsheets import DataTable
from workbench.games.quest.odds.bets import FightOdds, bank_expects, on_the_floor, toe_to_toe, worth_of
from workbench.games.quest.odds.duel import Bet, Duel
from workbench.games.quest.odds.floor_fights import MEDIAN_LENGTH
from workbench.games.quest.odds.tears_chart import tears_chart
from workbench.model.wording import counted
from workbench.views.common.units import bound_note, headings_of, numbers


def bonus_words(bonuses: Bonuses) -> str:
    """Write a fighter's bonuses, as in "range 3, +1 armour". It is empty for a plain one."""
    added = (
        f"{value:+} {key}"
        for key in ("attack", "defence", "armour", "damage", "steps")
        if (value := getattr(bonuses, key))
    )
    return ", ".join([*[f"range {bonuses.range}"] * bool(bonuses.range), *added])


def duel_note(duel: Duel, fights: Results | None = None) -> str:
    """Say which fight a download is about, and what it rests on. Without `fights`, its figures are exact."""
    first, second = (
        f"{name} ({', '.join(filter(None, (card, counted(tears, 'tear'), bonus_words(bonuses))))})"
        for name, card, tears, bonuses in zip(duel.fighters, duel.cards, duel.tears, duel.bonuses, strict=True)
    )
    basis = f"{counted(fights.played, 'fight')} on the floor, on seed {fights.seed}" if fights else "Exact, toe to toe"
    return f"{first} acts first against {second}. {basis}."


def odds_table(duel: Duel, fights: Results) -> DataTable:
    """Tabulate each fighter's chance, the void fights and the median length."""
    exact, floor = toe_to_toe(duel), on_the_floor(fights)
    rows = [
        [f"{name} wins", "%", toe.value * 100, *numbers(real, "share")]
        for name, toe, real in zip(duel.fighters, exact.wins, floor.wins, strict=True)
    ]
    rows.append(["Void", "%", None, *numbers(floor.void, "share")])
    length = MEDIAN_LENGTH.estimate(fights.sample)
    rows.append(["Median length", f"rounds{bound_note(length)}", None, *numbers(length, "rounds")])
    return DataTable("Odds of the fight", ["Figure", "Unit", "Toe to toe (exact)", *headings_of("On the floor")], rows)


def tears_table(duel: Duel) -> DataTable:
    """Tabulate the first fighter's exact chance for each pair of tears on the chart."""
    cells, (first, second) = tears_chart(duel).data[0], duel.fighters
    rows = [
        [own, other, chance * 100]
        for other, chances in zip(cells.y, cells.z, strict=True)
        for own, chance in zip(cells.x, chances, strict=True)
    ]
    return DataTable("Odds by tears", [f"{first}'s tears", f"{second}'s tears", f"{first} wins (%, exact)"], rows)


def bets_table(duel: Duel, bets: Sequence[Bet], odds: FightOdds) -> DataTable:
    """Tabulate each bet's payout, fair payout and expected gain, and what the bank expects."""

    def gems(estimate: Estimate) -> list[object]:
        return [estimate.value] if odds.exact else numbers(estimate, "count")

    rows = []
    for bet in bets:
        value = worth_of(duel, bet, odds, bets)
        rows.append(
            [bet.bettor, bet.stake, bet.fighter, value.payout, *gems(value.fair_payout), *gems(value.expected_gain)]
        )
    bank = gems(bank_expects(duel, bets, odds))
    rows.append(["The bank", None, None, None, *[None] * len(bank), *bank])
    names = ("Fair payout", "Expected gain")
    headings = [f"{name} (exact)" for name in names] if odds.exact else headings_of(*names)
    return DataTable("Bets", ["Who", "Stake", "On", "Payout", *headings], rows)
