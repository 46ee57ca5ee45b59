"""This module measures what things are worth on the Pieces page: one beside its card, or a kind above its deck."""

from dataclasses import replace
from functools import lru_cache, partial

import streamlit as st

from workbench.analysis.figures.estimate_text import games_text
from workbench.analysis.worth.experiments import experiments_of, is_measured
from workbench.analysis.worth.measuring import measure_worth
from workbench.analysis.worth.results import ThingWorth, Worth
from workbench.app.pieces.catalogue import Catalogue
from workbench.app.pieces.page_state import DeckEdits
from workbench.app.widgets.downloads import downloadable
from workbench.app.widgets.job_panel import JobPanel, job_panel
from workbench.app.widgets.out_of_date import Origin, seed_and_bots
from workbench.app.widgets.plain_text import plain
from workbench.app.widgets.tab_state import attempt
from workbench.app.widgets.undo_button import UndoableChange, show_undo
from workbench.app.workspace.workspace import Workspace
from workbench.editing.kinds import Thing
from workbench.editing.things import change_thing
from workbench.model.design import Design
from workbench.model.errors import InputError
from workbench.model.wording import counted
from workbench.views.common.markup import bullets, styled_table, tag
from workbench.views.worth.tables import worth_note, worth_spreadsheet, worth_tables

_MEASURE_ALL, _MEASURE_ONE = "Measure their worth", "Measure its worth"
_ICON = ":material/balance:"
#: **More games** plays this many times as many, which halves an interval, up to a limit.
_MORE, _MOST_GAMES = 4, 200_000


def show_deck_button(deck: DeckEdits, catalogue: Catalogue) -> None:
    """Show the button that measures every thing of the open kind."""
    if is_measured(catalogue.design, deck.kind.key) and catalogue.things[deck.kind.key]:
        st.button(
            _MEASURE_ALL,
            "measure-deck",
            "Bots play with each and without it, on the same luck.",
            _measure,
            (deck.workspace, _deck_panel(deck), deck.kind.key),
            icon=_ICON,
            disabled=bool(catalogue.errors()),
        )


def show_deck_worth(deck: DeckEdits) -> None:
    """Show the table of the open kind, once it has been asked for."""

    def show(worth: Worth) -> None:
        for table in worth_tables(worth):
            numbers, note = partial(worth_spreadsheet, worth), worth_note(worth)
            with downloadable("worth", "What each is worth", note, table=numbers, design_name=worth.design.name):
                st.html(styled_table(table.headings, table.rows, "worth") + bullets([*table.notes, note], "worth"))

    with st.container(key="deck-worth"):
        _deck_panel(deck).show(_now(deck.workspace), show, f"Press **{_MEASURE_ALL}** again.")


def show_card_worth(deck: DeckEdits, catalogue: Catalogue, thing: Thing) -> None:
    """Show what one thing is worth, or the button that finds out."""
    if not is_measured(catalogue.design, thing.kind):
        return
    workspace, own = deck.workspace, job_panel(f"worth-{thing.kind}.{thing.id}", Worth)
    panels = [panel for panel in (own, _deck_panel(deck)) if panel is own or _result(panel, thing)]
    panel = next((each for each in panels if each.holds(_now_but_for_price(workspace, each, thing))), own)
    now = _now_but_for_price(workspace, panel, thing)
    measure = partial(_measure, workspace, own, f"{thing.kind}.{thing.id}")
    result = _result(panel, thing) if panel.holds(now) else None

    def show(worth: Worth) -> None:
        if found := worth.of_thing(thing.kind, thing.id):
            st.html(_card_html(found, thing.values.get("price") if result else None, worth))

    st.html(tag("h4", "What it is worth", "piece-heading"))
    if panel is own:
        own.show(now, show)
    elif panel.job and panel.job.value:
        show(panel.job.value)
    if result and (result.fair or not result.experiment.pricing):
        _show_next_steps(workspace, own, thing, result, measure)
    elif not (own.running and own.holds(now)):
        st.button(_MEASURE_ONE, "measure-piece", on_click=measure, icon=_ICON, disabled=bool(catalogue.errors()))


def _show_next_steps(
    workspace: Workspace, panel: JobPanel[Worth], thing: Thing, result: ThingWorth, measure: partial[None]
) -> None:
    fair, pricing = result.fair.rounded if result.fair else None, result.experiment.pricing

    def adopt() -> None:
        before = workspace.design
        workspace.change(change_thing(before, thing.kind, thing.id, {"price": fair}))
        panel.adopted = UndoableChange(before, workspace.design)

    with st.container(horizontal=True, gap="xsmall"):
        if pricing and result.price is not None and fair is not None and fair != thing.values["price"]:
            label = plain(f"Price it at {counted(fair, pricing.coin)}")
            st.button(label, "adopt-price", on_click=attempt, args=(adopt,), type="primary", icon=":material/sell:")
        if 0 < result.gain.games < _MOST_GAMES and not panel.running:
            usual = experiments_of(workspace.design).games
            more = min(_MORE * max(result.gain.games, usual), _MOST_GAMES)
            st.button("More games", "more-worth-games", "They narrow the intervals.", partial(measure, more))
    if panel.adopted:
        show_undo(workspace, panel.adopted, "It has its fair price.", "undo-price")


def _card_html(result: ThingWorth, price: int | None, worth: Worth) -> str:
    def figure(label: str, words: tuple[str, str], meaning: str, side: str = "") -> str:
        value, basis = tag("b", words[0]), tag("small", words[1])
        return f'<div class="piece-figure {side}">{tag("span", label)}{value}{basis}{tag("small", meaning)}</div>'

    gain, experiment = result.gain, result.experiment
    side = "above" if gain.low > 0 else "below" if gain.high < 0 else ""
    value, interval = result.gain_words
    basis = f"{interval} · {games_text(gain.games)}" if gain.games else interval
    figures = figure("Win chance", (value, basis), experiment.note, side)
    if result.fair and experiment.pricing:
        fault = "" if price is None or result.price is None else result.fair.judge(price)
        verdict = f" At {price:,} it is {fault}." if fault else ""
        figures += figure("Fair price", result.price_words, experiment.pricing.meaning + verdict)
    note = tag("p", worth_note(worth), "piece-status") if gain.games else ""
    return f'<div class="piece-tiles figures">{figures}</div>{note}'


def _deck_panel(deck: DeckEdits) -> JobPanel[Worth]:
    return job_panel(f"worth-{deck.kind.key}", Worth)


def _result(panel: JobPanel[Worth], thing: Thing) -> ThingWorth | None:
    worth = panel.job and panel.job.value
    return worth.of_thing(thing.kind, thing.id) if worth else None


def _now(workspace: Workspace) -> Origin:
    return Origin(workspace.design, seed_and_bots(workspace.trial, workspace.design), play_only=True)


def _now_but_for_price(workspace: Workspace, panel: JobPanel[Worth], thing: Thing) -> Origin:
    """Return the present origin, less a change of the thing's own price. That has no part in its experiment."""
    now, result = _now(workspace), _result(panel, thing)
    if not (panel.origin and result and result.price is not None) or panel.holds(now):
        return now
    then = panel.origin.design
    is_alike = _unpriced(then, thing.kind, thing.id) == _unpriced(now.design, thing.kind, thing.id)
    return replace(now, design=then) if is_alike and thing.values.get("price") is not None else now


@lru_cache(maxsize=8)
def _unpriced(design: Design, kind: str, thing_id: str) -> str:
    """Return the fingerprint of the design with the thing at one fixed price."""
    try:
        return change_thing(design, kind, thing_id, {"price": 1}).fingerprint
    except InputError:
        return design.fingerprint


def _measure(workspace: Workspace, panel: JobPanel[Worth], name: str, games: int | None = None) -> None:
    design, trial = workspace.design, workspace.trial
    seed, bots = trial.seed, trial.bots(design)
    panel.start(_now(workspace), lambda runner: measure_worth(runner, design, games, seed, bots, [name]))
