"""This module leads from a figure or a chart to a game behind it, on the Replay page."""

import streamlit as st

from workbench.analysis.figures.estimate_text import games_text
from workbench.analysis.figures.metrics import Bar, Chart
from workbench.analysis.runs.results import Example, Results
from workbench.app.replay.from_other_pages import watch_game
from workbench.app.widgets.plain_text import plain
from workbench.model.errors import InputError
from workbench.model.run_settings import MAX_GAMES, checked_seed, checked_whole
from workbench.model.wording import counted

_ALL_AT_LIMIT = "Every game reached the round limit."
_NOTABLE = {
    "shortest": ("shortest", "The game that ended soonest.", _ALL_AT_LIMIT),
    "typical": ("typical", "A game of median length.", "No game was played."),
    "longest": ("longest", "The longest game that ended before the round limit.", _ALL_AT_LIMIT),
    "unfinished": ("{at_limit}", "A game that the round limit stopped.", "No game reached the round limit."),
}


def open_game(results: Results, seed: int, number: int, why: str = "") -> None:
    """Switch to the game with this seed and number, played by the bots of these results. `why` joins its title."""
    watch_game(results.design, Example(seed=seed, number=number, bots=results.bots), why)


def open_example(results: Results, chart: Chart, index: int) -> None:
    """Switch to a game that counts towards the chart's bar at this index, or say that none does."""
    bar, _ = results.bars(chart)[index]
    number = results.example(bar)
    if number is None:
        st.toast(plain(f"None of the {games_text(results.played)} counts towards {_name(bar)}."))
    else:
        open_game(results, results.seed, number, f"{chart.title}, {_name(bar)}")


def show_games_to_open(results: Results) -> None:
    """Show buttons for the notable games, such as the shortest, and menus that open any other."""
    with st.container(key="games-to-open", horizontal=True, vertical_alignment="center"):
        st.markdown("**Watch a game**", width="content")
        for kind, number in results.notable_games().items():
            name, meaning, if_none = _NOTABLE[kind]
            name = name.format(at_limit=results.metrics.at_limit)
            label = name.capitalize()
            if number is not None:
                bound = "" if results.metrics.finished(results.sample)[number] else "at least "
                label += f" :gray[{bound}{counted(int(results.sample['rounds'][number]), 'round')}]"
            hint = if_none if number is None else meaning
            if st.button(label, key=f"open-{kind}", help=hint, disabled=number is None) and number is not None:
                open_game(results, results.seed, number, name)
        with st.popover("By number"):
            _ask_for_number(results)
        with st.popover("From a chart", key="open-from-chart", on_change="rerun") as picker:
            if picker.open:
                _ask_for_bar(results)
        st.caption("or click a chart", width="content")


def _ask_for_number(results: Results) -> None:
    with st.form("open-by-number", border=False):
        seed = st.number_input("Seed", value=results.seed, step=1, key=f"open-seed-{results.seed}")
        number = st.number_input("Game, counted from 0", value=0, step=1, key="open-number")
        if st.form_submit_button("Open this game", key="open-numbered", type="primary"):
            # Streamlit would not send a number outside a field's bounds, and the one before it would be opened.
            try:
                checked = checked_seed(seed), checked_whole("The game's number", number, 0, MAX_GAMES - 1)
            except InputError as error:
                st.error(plain(str(error)))
            else:
                open_game(results, *checked)


def _ask_for_bar(results: Results) -> None:
    """Offer what a click on a chart does, for the keyboard and for bars too small to hit."""
    charts = results.metrics.charts
    chart = charts[
        st.selectbox("Chart", charts, format_func=lambda key: charts[key].title, key="open-chart", width=300)
    ]
    indices = {_name(bar): index for index, (bar, one) in enumerate(results.bars(chart)) if one.value > 0}
    name = st.selectbox("Bar, point or cell", indices, key=f"open-bar-{chart.key}", width=300)
    if st.button("Open an example", key="open-example", type="primary", disabled=name is None) and name is not None:
        open_example(results, chart, indices[name])


def _name(bar: Bar) -> str:
    return f"{bar.label} ({bar.series})" if bar.series else bar.label
