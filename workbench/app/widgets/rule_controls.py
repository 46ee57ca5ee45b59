"""This module shows a control for each rule parameter, made from its declaration."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from itertools import chain

import streamlit as st

from engine.common.parameters import Parameter
from workbench.app.widgets.plain_text import plain
from workbench.app.widgets.tab_state import attempt, mirror, mirror_list, remembered_list
from workbench.app.workspace.workspace import Workspace
from workbench.model.spellings import keyword, without_signs
from workbench.model.thing_numbers import ThingNumber, usual_range
from workbench.model.wording import capitalised, value_words

_IDLE = "Not in play in this design"
_MOST_AT_ONCE = 10
_MOST_FOUND = 15
_ORIGINS = {
    "text": "set by the author's text",
    "ruling": "our ruling, where the author's text is silent",
    "design": "that of the author's game",
}


def changes_in_words(workspace: Workspace) -> list[str]:
    """Return each rule that has changed since the design was opened, as its label and its old and new values."""
    changed, opened = workspace.changed_rules, workspace.rules_as_opened
    return [
        f"{one.label} {value_words(opened.get(one.name, one.default))} → {value_words(changed[one.name])}"
        for one in workspace.design.parameters
        if one.name in changed
    ]


def show_rules(workspace: Workspace, parameters: Sequence[Parameter]) -> None:
    """Show Undo and Redo, a search, the common rules and the others by topic. A closed topic costs nothing to draw."""
    changed = workspace.changed_rules
    with st.container(horizontal=True, vertical_alignment="center", wrap=False, gap="xsmall", key="rules-bar"):
        st.markdown("**Rules**", width="stretch")
        _small_button("Undo", "undo", workspace.undo, enabled=workspace.can_undo)
        _small_button("Redo", "redo", workspace.redo, enabled=workspace.can_redo)
        _small_button("Reset all", "restart_alt", partial(workspace.reset_rules, *changed), enabled=bool(changed))

    search = st.text_input(
        "Find a rule",
        key="rule-search",
        placeholder="Find a rule or a thing",
        icon=":material/search:",
        label_visibility="collapsed",
        max_chars=100,
    )
    if search.strip():
        _show_found(workspace, parameters, search)
    else:
        _show_topics(workspace, parameters)


def _show_found(workspace: Workspace, parameters: Sequence[Parameter], search: str) -> None:
    words = keyword(search).split()
    texts = {one: keyword(f"{one.label} {one.name} {one.topic}") for one in parameters}
    found = [one for one, text in texts.items() if all(word in text for word in words)]
    for parameter in found[:_MOST_FOUND]:
        show_rule(workspace, parameter)
    if len(found) > _MOST_FOUND:
        st.caption(f"{len(found) - _MOST_FOUND} more. Type another word to narrow them down.")
    elif not found:
        st.caption("No rule and no number of a thing has these words. Empty the field to see them all.")


def _show_topics(workspace: Workspace, parameters: Sequence[Parameter]) -> None:
    design, changed = workspace.design, workspace.changed_rules
    # A rule that is being changed stays where it is, under the designer's hand.
    idle = set(design.game.idle_rules(design)).difference(changed)
    topics: dict[str, list[Parameter]] = {one.topic: [] for one in (*design.settable, *parameters)} | {_IDLE: []}
    for parameter in parameters:
        if parameter.common and parameter.name not in idle:
            show_rule(workspace, parameter)
        else:
            topics[_IDLE if parameter.name in idle else parameter.topic].append(parameter)

    marks = []
    for index, (topic, members) in enumerate(topics.items()):
        if not members:
            continue
        box = st.expander(plain(topic), key=f"topic-{index}", on_change="rerun")
        if count := sum(parameter.name in changed for parameter in members):
            marks.append(f'.st-key-topic-{index} summary p::after {{ content: "● {count} changed" }}')
        if box.open:
            with box:
                _show_topic(workspace, topic, members)
    # A style, because a new label would make a new expander, and shut it under the designer's hand.
    st.html(f"<style>/* changed topics */ {' '.join(marks)}</style>")


def _show_topic(workspace: Workspace, topic: str, parameters: Sequence[Parameter]) -> None:
    """Show a topic's rules. Of many things, one is shown at a time, so that forty items draw as fast as four."""
    things: dict[str, list[ThingNumber]] = {}
    for one in parameters:
        if isinstance(one, ThingNumber) and one.name.startswith(f"{one.kind}."):
            things.setdefault(f"{one.kind}.{one.id}", []).append(one)
        else:
            show_rule(workspace, one)
    if sum(map(len, things.values())) <= _MOST_AT_ONCE:
        for one in chain.from_iterable(things.values()):
            show_rule(workspace, one)
        return
    # The designer's own things come first.
    order = sorted(things, key=lambda thing: all(one.is_standard for one in things[thing]))
    names = Counter(numbers[0].thing for numbers in things.values())
    titles = {key: one.thing + f" ({one.id})" * (names[one.thing] > 1) for key, (one, *_) in things.items()}
    choice = remembered_list(f"thing-of-{topic}", order)
    st.selectbox(plain(topic), format_func=titles.__getitem__, label_visibility="collapsed", **choice)
    changed, chosen = workspace.changed_rules, order[choice["index"]]
    for one in things[chosen]:
        show_rule(workspace, one, title=capitalised(one.short_label))
    if others := [one for key in order if key != chosen for one in things[key] if one.name in changed]:
        st.caption("Also changed")
        for one in others[:_MOST_FOUND]:
            show_rule(workspace, one)


def show_rule(workspace: Workspace, parameter: Parameter, place: str = "", title: str = "") -> None:
    """Show one rule's control and its Reset button. `place` tells apart a second control for the same rule."""
    name = parameter.name
    value, opened = workspace.design.rules[name], workspace.rules_as_opened.get(name, parameter.default)
    label = plain(title or parameter.label)
    key, change, tip = f"{place}rule-{name}", partial(workspace.set_rule, name), _help(parameter)
    with st.container(key=f"row-{place}{name}", horizontal=True, vertical_alignment="center", wrap=False, gap="xsmall"):
        if value != opened:
            label = f":orange[**{label}**] :gray[was {plain(value_words(opened))}]"
        if isinstance(parameter.default, bool):
            st.toggle(label, width="stretch", help=tip, **mirror(key, value, change))
        elif parameter.choices:
            st.selectbox(label, help=tip, **mirror_list(key, parameter.choices, value, change))
        else:
            st.slider(label, *usual_range(parameter, value), help=tip, **mirror(key, value, change))
        st.button(
            f"Reset {plain(parameter.label)}",
            icon=":material/restart_alt:",
            key=f"reset-{place}{name}",
            help=f"Back to {plain(value_words(opened))}" if value != opened else None,
            type="tertiary",
            disabled=value == opened,
            on_click=attempt,
            args=(workspace.reset_rules, name),
        )


def _small_button(label: str, icon: str, action: Callable[[], None], *, enabled: bool) -> None:
    st.button(
        label,
        key=icon,
        icon=f":material/{icon}:",
        type="tertiary",
        disabled=not enabled,
        on_click=attempt,
        args=(action,),
    )


def _help(parameter: Parameter) -> str:
    default = f"**{plain(value_words(parameter.default))}**"
    source = f"Clause {plain(parameter.clause)}. The standard value, {default}, is {_ORIGINS[parameter.origin]}."
    if isinstance(parameter, ThingNumber) and parameter.origin == "design":
        source = (
            "Its own table gives no value."
            if parameter.blank
            else f"Its own table, on the Pieces page, says {default}."
        )
    return f"{plain(parameter.help)}\n\n{source}\n\nIn a design file: `{without_signs(parameter.name)}`"
