"""This module shows the exploit probes on the Findings page, and opens a game in which a probe's trick is used."""

from functools import partial

import streamlit as st

from workbench.analysis.probes.probing import NOTICEABLE_GAIN, ProbeResult, ProbeResults
from workbench.app.replay.from_other_pages import watch_game
from workbench.app.widgets.downloads import downloadable
from workbench.app.widgets.plain_text import plain
from workbench.model.design import Design
from workbench.model.wording import listed
from workbench.play.replay import Replay
from workbench.views.findings.spreadsheets import probes_table

_BADGES = {
    "exploit": ":red-badge[:material/warning: Exploit]",
    "unclear": ":orange-badge[:material/help: Unclear]",
    "harmless": ":green-badge[:material/check: Harmless]",
    "backfires": ":green-badge[:material/check: Backfires]",
}


def show_probes(results: ProbeResults) -> None:
    """Show every probe, also those that gain nothing. The page gives the heading."""
    note = f"Seed {results.seed}. A trick and honest play get the same dice."
    table = partial(probes_table, results)
    downloadable("probes", "Exploit probes", note, table=table, design_name=results.design.name).caption(
        "Bots try each trick, and honest bots play the same dice. A trick is an exploit if it wins at least "
        f"{NOTICEABLE_GAIN * 100:g} more games in 100, and by more than luck. Ranges are 95% intervals."
    )
    if not results.results:
        st.markdown("No probe applies to this design." if results.complete else "No probe was finished.")
    for result in results.results:
        with st.container(border=True, key=f"probe-{result.probe.key}", gap="xsmall"):
            _show_probe(results, result)


def _show_probe(results: ProbeResults, result: ProbeResult) -> None:
    probe = result.probe
    with st.container(horizontal=True, vertical_alignment="center"):
        st.markdown(f"{_BADGES[result.verdict]} **{plain(probe.title)}**", width="stretch")
        if st.button("Watch a game", key=f"watch-probe-{probe.key}", icon=":material/play_circle:"):
            watch_trick(results.design, result)
    st.markdown(f"{plain(probe.trick)}  \n{plain(result.sentence)}")
    labels = {parameter.name: parameter.label for parameter in results.design.parameters}
    rules = "; ".join(labels[name] for name in probe.parameters)
    st.caption(plain("\n".join([*result.evidence, *([f"Rules that bear on it: {rules}."] if rules else [])])))


def watch_trick(design: Design, result: ProbeResult) -> None:
    """Switch to the Replay page, with the probe's example game at the step where the trick is first used."""
    watch_game(design, result.example, result.probe.title, partial(first_use, result))


def first_use(result: ProbeResult, replay: Replay) -> tuple[int, str]:
    """Return the step of the example game at which the trick is first used, and words that say who plays it."""
    probe, position = result.probe, replay.position(0)
    seats = next(seating.seats for seating in probe.seatings if seating.bots == result.example.bots)
    names = listed(position.players[seat] for seat in seats)
    if names == probe.who:
        who = f"The trick is played by {names}."
    else:
        who = f"In this game, {probe.who} {'are' if len(seats) > 1 else 'is'} {names}."
    for number, step in enumerate(replay.steps[1:], 1):
        position.perform(step.line)
        if probe.just_used(position, seats):
            return number, f"{who} The trick is first used at step {number}, in round {step.round}."
    return 0, f"{who} The chance to use the trick never comes."
