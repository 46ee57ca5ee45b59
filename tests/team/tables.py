"""Opens tables and plays at them, as the tests of the dealer, the routes and the archive all do."""

import random
from pathlib import Path
from unittest import mock

import workbench
from workbench.team.people import Person
from workbench.team.store import new_id
from workbench.team.tables import seating_at
from workbench.team.versions import keep_version

ANNA, BORIS = Person("anna", "Anna"), Person("boris", "Борис")
SMALL = workbench.load(Path(__file__).parents[1] / "designs" / "small.toml")


def open_table(dealer, design=SMALL, people=(0, 1), seed=0):
    """Return the table's id, and the tokens of its seats and then of its onlookers. A seed gives the same dice."""
    table, bots = new_id(), [design.game.default_bot] * len(design.game.seats(design))
    with mock.patch("secrets.randbelow", random.Random(seed).randrange):
        dealer.open_table(ANNA, table, keep_version(dealer.store, ANNA, design, "to play"), bots, set(people))
    dealer.play_on(table)
    with dealer.store.reading() as records:
        return table, [seat.token for seat in seating_at(records, table).seats]


def to_act(dealer, tokens):
    """Return the sitting of the person who must decide, or None once the game is over."""
    actor = dealer.sitting(tokens[0]).replay.position().actor
    return None if actor is None else dealer.sitting(tokens[actor])


def play(dealer, tokens, decisions, seed=0):
    """Make random decisions for whoever is to act."""
    luck = random.Random(seed)
    for _ in range(decisions):
        if (sitting := to_act(dealer, tokens)) is None:
            return
        choice = luck.choice(sitting.choices())
        dealer.choose(sitting.seat.token, sitting.seating.table.move, choice.line, choice.amounts and choice.amounts[0])
        dealer.play_on(sitting.seating.table.id)
