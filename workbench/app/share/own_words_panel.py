"""This module lets a designer edit what only players read: the language, story, house rules, terms and titles."""

from collections.abc import Callable
from functools import partial
from typing import Any

import streamlit as st
from babel import Locale

from engine.common.grid import MAIN
from workbench.app.share.print_panel import printed_components
from workbench.app.widgets.plain_text import plain
from workbench.app.widgets.tab_state import mirror, mirror_list
from workbench.app.workspace.workspace import Workspace
from workbench.editing.own_words import with_language, with_term, with_text, with_title
from workbench.editing.rebuild import with_key
from workbench.files.designs.own_words import MAX_PROSE_LENGTH, RENAMEABLE
from workbench.model.design import Design
from workbench.model.language.catalogues import languages
from workbench.model.language.nouns import COUNTED, TERMS
from workbench.model.wording import capitalised
from workbench.printing.whole_rulebook import credits_fan_work


def show_own_words_panel(workspace: Workspace) -> None:
    """Show a field for each of the design's own words. Each edit is a step that can be undone."""
    design, own = workspace.design, workspace.design.own_words
    is_playable = not any(problem.severity == "error" for problem in design.quick_problems())

    def edit(change: Callable[..., Design], *where: object) -> Callable[[Any], None]:
        return lambda value: workspace.change(change(workspace.design, *where, value))

    st.subheader("Your own words", anchor=False)
    st.caption("For the cards, the rulebook and the story of each game. They change no result.")
    left, right = st.columns(2)
    left.selectbox(
        "Players' language",
        format_func=lambda code: capitalised(Locale(code).display_name or code),
        help="The standard texts were translated by a language model. Your own print as you write them.",
        **mirror_list("words-language", languages(), own.voice.language, edit(with_language)),
    )
    right.text_input("Author", **mirror("words-author", own.author, edit(with_text, "author")))
    written = design.data()
    for key, label, hint in (
        ("story", "Story", "It opens the rulebook."),
        ("house_rules", "House rules", "One on each line. They end the rulebook, and bots do not play them."),
    ):
        text = written.get(key, "")
        text = text if isinstance(text, str) else "\n".join(text)
        st.text_area(
            label, max_chars=MAX_PROSE_LENGTH, placeholder=hint, **mirror(f"words-{key}", text, edit(with_text, key))
        )
    in_use = printed_components(design).terms if is_playable else ()
    if terms := [term for term in RENAMEABLE if term in in_use or own.voice.own_word(term)]:
        _show_terms(design, terms, partial(edit, with_term))
    columns = st.columns(3)
    for index, grid in enumerate(design.maps):
        label = "Title of the board" if grid.name == MAIN else f"Title of {plain(grid.name)}"
        title = mirror(f"words-title-{index}", own.title_of(grid.name), edit(with_title, grid.name))
        columns[index % 3].text_input(label, **title)
    if is_playable:
        st.checkbox(
            "Credit the fan work that this game comes from",
            help="It is on for a design that has kept the name or a map of a built-in one.",
            **mirror("words-fan-work", credits_fan_work(design), edit(with_key, "fan_work")),
        )


def _show_terms(design: Design, terms: list[str], edit: Callable[[str, int], Callable[[str], None]]) -> None:
    say = design.own_words.voice
    for term in (term for term in terms if term in COUNTED):
        examples, forms = say.forms_to_give, say.own_word(term)
        st.caption(f"Your word for {term}, in the form that each example shows")
        for place, (column, example) in enumerate(
            zip(st.columns(len(examples), vertical_alignment="bottom"), examples, strict=True)
        ):
            field = mirror(f"words-{term}-{place}", forms[place] if forms else "", edit(term, place))
            column.text_input(f"{capitalised(term)}: “{example}”", **field)
    if names := [term for term in terms if term not in COUNTED]:
        for column, term in zip(st.columns(3, vertical_alignment="bottom"), names, strict=False):
            field = mirror(f"words-{term}", "".join(say.own_word(term)), edit(term, 0))
            column.text_input(f"Your word for the {TERMS[term]}", help="Leave out “the”.", **field)
