"""This module shows a control for each rule parameter, made from its declaration."""

from collections.abc import Callable, Sequence
from functools import partial

import streamlit as st

from engine.common.parameters import Parameter
from workbench.app.widgets.plain_text import plain
from workbench.app.widgets.tab_state import attempt, mirror, mirror_list
from workbench.app.workspace.workspace import Workspace
from workbench.model.wording import value_words

_ORIGINS = {
    "text": "set by the author's text",
    "ruling": "our ruling, where the author's text is silent",
    "design": "what its own table says",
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
    """Show Undo and Redo, the commonly tuned rules, and the others by topic. A closed topic costs nothing to draw."""
    changed = workspace.changed_rules
    with st.container(horizontal=True, vertical_alignment="center", wrap=False, gap="xsmall", key="rules-bar"):
        st.markdown("**Rules**", width="stretch")
        _small_button("Undo", "undo", workspace.undo, enabled=workspace.can_undo)
        _small_button("Redo", "redo", workspace.redo, enabled=workspace.can_redo)
        _small_button("Reset all", "restart_alt", partial(workspace.reset_rules, *changed), enabled=bool(changed))

    topics: dict[str, list[Parameter]] = {}
    for parameter in parameters:
        if parameter.common:
            show_rule(workspace, parameter)
        else:
            topics.setdefault(parameter.topic, []).append(parameter)

    marks = []
    for index, (topic, members) in enumerate(topics.items()):
        box = st.expander(plain(topic), key=f"topic-{index}", on_change="rerun")
        if count := sum(parameter.name in changed for parameter in members):
            marks.append(f'.st-key-topic-{index} summary p::after {{ content: "● {count} changed" }}')
        if box.open:
            with box:
                for parameter in members:
                    show_rule(workspace, parameter)
    # A style, because a new label would make a new expander, and shut it under the designer's hand.
    st.html(f"<style>/* changed topics */ {' '.join(marks)}</style>")


def show_rule(workspace: Workspace, parameter: Parameter, place: str = "") -> None:
    """Show one rule's control and its Reset button. `place` tells apart a second control for the same rule."""
    name = parameter.name
    value, opened = workspace.design.rules[name], workspace.rules_as_opened.get(name, parameter.default)
    label = plain(parameter.label)
    key, change, tip = f"{place}rule-{name}", partial(workspace.set_rule, name), _help(parameter)
    with st.container(key=f"row-{place}{name}", horizontal=True, vertical_alignment="center", wrap=False, gap="xsmall"):
        if value != opened:
            label = f":orange[**{label}**] :gray[was {plain(value_words(opened))}]"
        if isinstance(parameter.default, bool):
            st.toggle(label, width="stretch", help=tip, **mirror(key, value, change))
        elif parameter.choices:
            st.selectbox(label, help=tip, **mirror_list(key, parameter.choices, value, change))
        else:
            st.slider(label, parameter.low, parameter.high, help=tip, **mirror(key, value, change))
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
    return (
        f"{plain(parameter.help)}\n\n"
        f"Clause {plain(parameter.clause)}. The standard value, **{plain(value_words(parameter.default))}**, "
        f"is {_ORIGINS[parameter.origin]}.\n\n"
        f"In a design file: `{parameter.name}`"
    )
