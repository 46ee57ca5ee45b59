"""These panels of the Arena page show what the bets are worth, and one fight that settles them."""

import math
from functools import partial
from operator import setitem

import streamlit as st

from workbench.analysis.figures.estimates import Estimate
from workbench.analysis.runs.results import Results
from workbench.app.replay.viewer import show_viewer
from workbench.app.widgets.downloads import downloadable
from workbench.app.widgets.plain_text import plain
from workbench.app.widgets.tab_state import mirror, mirror_buttons, mirror_list
from workbench.games.quest.app.choices import ArenaChoices
from workbench.games.quest.app.spreadsheets import bets_table, duel_note
from workbench.games.quest.odds.bets import FightOdds, bank_expects, bank_gains, on_the_floor, toe_to_toe, worth_of
from workbench.games.quest.odds.duel import Bet, Duel
from workbench.games.quest.odds.stepped_fight import one_fight
from workbench.model.wording import counted

VIEWER_HEIGHT = 420
_WIDTHS = (2, 3, 4, 3, 5, 5)
_HEADINGS = {
    "Who": "Bets go round from the hero whose turn it is (Q11.2).",
    "Stake": "In gems; 0 is no bet. Each hero is taken to have that many.",
    "On": "A fighter may bet only on themself (Q11.2).",
    "Payout": "What the bank hands back for a win, the stake included (Q11.5).",
    "Fair payout": "The payout at which neither the bettor nor the bank would gain in the long run.",
    "Expected gain": "The bettor's average gain or loss, in gems a fight. A void fight returns the stake.",
}


def show_bets(duel: Duel, fights: Results, choices: ArenaChoices) -> None:
    """Show each hero's bet with its payout and expected gain, and what the bank expects."""

    def choose_odds(exact: bool | None) -> None:
        choices.exact_bets = bool(exact)

    odds = toe_to_toe(duel) if choices.exact_bets else on_the_floor(fights)
    with st.container(horizontal=True, vertical_alignment="center"):
        st.segmented_control(
            "Odds that the bets rest on",
            [False, True],
            format_func=lambda exact: "Toe to toe" if exact else "On the floor",
            required=True,
            label_visibility="collapsed",
            **mirror_buttons("bet-odds", choices.exact_bets, choose_odds),
        )
        simulated = f"the odds of {counted(fights.played, 'fight')} on the floor, with 95% intervals in grey"
        st.caption(f"These figures rest on {'the toe-to-toe odds, and are exact' if odds.exact else simulated}.")
    if duel.pays_from_pot:
        st.caption("The house rule is on: winnings come only out of the losing stakes, so each bet changes the others.")
    note, table = duel_note(duel, None if odds.exact else fights), partial(bets_table, duel, choices.bets(duel), odds)
    with downloadable("bets", "Bets", note, table=table), st.container(key="bets", gap="xsmall"):
        for place, (heading, meaning) in zip(st.columns(_WIDTHS), _HEADINGS.items(), strict=True):
            place.markdown(f"**{heading}**", help=meaning)
        for bettor in duel.bettors:
            _show_bet(duel, bettor, odds, choices)
    _show_bank(duel, choices.bets(duel), odds)


def _show_bet(duel: Duel, bettor: str, odds: FightOdds, choices: ArenaChoices) -> None:
    who, stake, on, pays, fair, gain = st.columns(_WIDTHS, vertical_alignment="center")
    bet, allowed = Bet(bettor, choices.backed_by(duel, bettor), choices.stakes.get(bettor, 0)), duel.may_back(bettor)
    who.markdown(plain(bettor))
    tied = mirror(f"stake-{bettor}", bet.stake, partial(choices.choose_stake, bettor))
    stake.number_input(plain(f"{bettor}'s stake"), step=1, label_visibility="collapsed", **tied)
    tied = mirror_list(f"backs-{bettor}", allowed, bet.fighter, partial(setitem, choices.backs, bettor))
    on.selectbox(plain(f"{bettor} bets on"), label_visibility="collapsed", disabled=len(allowed) == 1, **tied)
    if not bet.stake:
        pays.markdown(":gray[no bet]")
        return
    value = worth_of(duel, bet, odds, choices.bets(duel))
    pays.markdown(f"{value.payout:,}")
    fair.markdown(_gems(value.fair_payout, odds))
    gain.markdown(_gems(value.expected_gain, odds, "+"))


def _show_bank(duel: Duel, bets: tuple[Bet, ...], odds: FightOdds) -> None:
    endings = [
        f"If {plain(name)} wins, it {'gains' if gain >= 0 else 'loses'} {abs(gain):,}."
        for name, gain in zip(duel.fighters, bank_gains(duel, bets), strict=True)
    ]
    with st.container(key="bank"):
        expects = _gems(bank_expects(duel, bets, odds), odds, "+")
        st.markdown(f"**The bank** expects {expects} gems a fight. {' '.join(endings)}" if bets else "Nobody bets.")


def _gems(estimate: Estimate, odds: FightOdds, sign: str = "") -> str:
    def number(value: float) -> str:
        return "over a million" if value > 1e6 and not sign else f"{value:{sign}z,.2f}".replace("-", "−")

    if math.isnan(estimate.value):
        return ":gray[every fight was void]"
    if odds.exact:
        return f"**{number(estimate.value)}**"
    if math.isinf(estimate.value):
        return f"never won :gray[({number(estimate.low)} or more)]"
    return f"**{number(estimate.value)}** :gray[({number(estimate.low)} to {number(estimate.high)})]"


def show_one_fight(duel: Duel, choices: ArenaChoices, seed: int) -> None:
    """Show a fight to step through, with a button that draws another."""
    another = partial(setattr, choices, "fight_number", choices.fight_number + 1)
    with st.container(horizontal=True, vertical_alignment="center"):
        st.button("Another fight", key="another-fight", icon=":material/casino:", on_click=another)
        st.caption(
            f"Fight {choices.fight_number + 1}, with your bets. Its last step shows who staked and received what."
        )
    show_viewer(one_fight(duel, choices.bets(duel), seed, choices.fight_number), "arena-fight", VIEWER_HEIGHT)
