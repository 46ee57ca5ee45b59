"""These panels of the Arena page show the fighters, their odds and the two charts."""

from functools import lru_cache, partial
from html import escape

import streamlit as st

from workbench.analysis.figures.estimate_text import COMPILING, exact_text, interval_text, value_text
from workbench.analysis.figures.estimates import Estimate
from workbench.analysis.figures.metrics import Unit
from workbench.analysis.runs.results import Results
from workbench.app.widgets.downloads import downloadable
from workbench.app.widgets.live_chart import Drawing, drawing_of, live_chart
from workbench.app.widgets.plain_text import plain
from workbench.app.widgets.tab_state import mirror, mirror_list
from workbench.app.workspace.workspace import Trial
from workbench.games.quest.app.choices import ArenaChoices, rivals_of
from workbench.games.quest.app.spreadsheets import bonus_words, duel_note, odds_table, tears_table
from workbench.games.quest.odds.bets import on_the_floor, toe_to_toe
from workbench.games.quest.odds.duel import Duel, hero_cards_of
from workbench.games.quest.odds.floor_fights import LENGTH, MEDIAN_LENGTH, simulate_fights
from workbench.games.quest.odds.tears_chart import tears_chart
from workbench.model.wording import counted
from workbench.views.statistics.charts import figure
from workbench.views.statistics.tables import chart_table

#: The page waits for its fights, so it plays no more than this, however many games the sidebar asks for.
MOST_FIGHTS = 20_000


def show_fighters(duel: Duel, choices: ArenaChoices) -> None:
    """Show the controls that choose the two fighters and their tears."""
    labels, candidates = ("Acts first", "Against"), (duel.heroes, rivals_of(duel.design, duel.fighters[0]))
    for side, (name, tears) in enumerate(zip(duel.fighters, duel.tears, strict=True)):
        who, how_strong = st.columns([3, 2])
        choose = partial(choices.choose_fighter, duel, side)
        who.selectbox(labels[side], **mirror_list(f"fighter-{side}", candidates[side], name, choose))
        tied = mirror(f"tears-{side}", tears, partial(choices.choose_tears, duel.design, name))
        how_strong.number_input("Tears", step=1, **tied)
        if name in duel.heroes and (cards := hero_cards_of(duel.design)):
            tied = mirror_list(f"card-{side}", ["", *cards], duel.cards[side], partial(choices.choose_card, name))
            st.selectbox(f"{name} plays", format_func=lambda card: card or "A plain hero", **tied)
        if bonuses := bonus_words(duel.bonuses[side]):
            st.caption(bonuses)


def play_fights(duel: Duel, trial: Trial) -> Results:
    """Simulate the fight as often as the sidebar asks, up to `MOST_FIGHTS`, behind a spinner."""
    with st.spinner("Fighting…" if duel.design.game.is_compiled() else COMPILING):
        return simulate_fights(duel, min(trial.games, MOST_FIGHTS), trial.seed)


def show_odds(duel: Duel, fights: Results) -> None:
    """Show the exact toe-to-toe odds beside those simulated on the arena's floor."""
    exact, floor, rules = toe_to_toe(duel), on_the_floor(fights), duel.design.rules
    rows = [
        (f"{escape(name)} wins", f"<b>{exact_text(toe.value)}</b>", _with_interval(real, "share"))
        for name, toe, real in zip(duel.fighters, exact.wins, floor.wins, strict=True)
    ]
    rows.append(
        (
            f"Void after round {rules['arena.max_rounds']}",
            "always" if exact.void.value else "no limit",
            _with_interval(floor.void, "share"),
        )
    )
    rows.append(("Median length", "", _with_interval(MEDIAN_LENGTH.estimate(fights.sample), "rounds")))
    body = "".join(f"<tr><th>{label}</th><td>{toe}</td><td>{real}</td></tr>" for label, toe, real in rows)
    downloadable("fight", "Odds of the fight", duel_note(duel, fights), table=partial(odds_table, duel, fights)).html(
        '<table class="arena-odds"><tr><td></td><th>Toe to toe<small>exact: both always have a shot</small></th>'
        f"<th>On the {rules['arena.width']} × {rules['arena.height']} floor"
        f"<small>{counted(fights.played, 'fight')} between bots; 95% intervals</small></th></tr>{body}</table>"
    )


def _with_interval(estimate: Estimate, unit: Unit) -> str:
    return f"<b>{value_text(estimate, unit)}</b> <span>{interval_text(estimate, unit)}</span>"


def show_length(duel: Duel, fights: Results) -> None:
    """Chart how many rounds the simulated fights took."""
    table, picture = partial(chart_table, LENGTH, fights), partial(_length_drawing, fights)
    with downloadable("length", LENGTH.title, duel_note(duel, fights), table=table, picture=picture, beside=False):
        st.markdown(f"**{LENGTH.title}, on the floor**", help=LENGTH.help)
    live_chart(_length_drawing(fights), "fight-length")


def show_tears_chart(duel: Duel, choices: ArenaChoices) -> None:
    """Chart the first fighter's exact chance by both fighters' tears. A click tries those tears."""
    title = f"{duel.fighters[0]}'s chance, by tears"
    table, picture = partial(tears_table, duel), partial(_map_drawing, duel)
    with downloadable("tears", title, duel_note(duel), table=table, picture=picture, beside=False):
        st.markdown(f"**{plain(title)}**", help="The ring marks this fight.")
    if click := live_chart(_map_drawing(duel), "odds-map", clickable=True):
        choices.tears.update(zip(duel.fighters, map(int, click.mark.split(",")), strict=True))
        st.rerun()


@lru_cache(maxsize=4)
def _length_drawing(fights: Results) -> Drawing:
    return drawing_of(figure(LENGTH, fights))


@lru_cache(maxsize=4)
def _map_drawing(duel: Duel) -> Drawing:
    return drawing_of(tears_chart(duel))
