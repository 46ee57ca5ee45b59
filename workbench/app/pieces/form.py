"""This module lays out a thing's form from its kind's fields. Each edit goes into the design at once."""

from collections.abc import Sequence
from functools import partial
from typing import Any

import streamlit as st

from workbench.app.pictures.control import show_picture_control
from workbench.app.pieces.catalogue import Catalogue
from workbench.app.pieces.controls import Controls
from workbench.app.pieces.page_state import ThingEdits
from workbench.app.widgets.plain_text import plain
from workbench.app.widgets.sentences.editor import sentence_editor
from workbench.app.widgets.tab_state import attempt
from workbench.editing.common_fields import LOOKS_GROUP
from workbench.editing.kinds import Field, Thing
from workbench.model.pictures import CARD_SHAPE
from workbench.views.common.markup import tag

#: The kinds of field that have a heading and the form's whole width.
_WIDE = ("sentences", "goal", "goals", "rows")


class Form:
    """A `Form` shows a control for each field that a thing uses, and offers the others as buttons."""

    def __init__(self, edits: ThingEdits, catalogue: Catalogue, thing: Thing) -> None:
        self._edits, self._thing, self._catalogue = edits, thing, catalogue
        self._kind, self._place = edits.deck.kind, edits.deck.place
        self._controls = Controls(catalogue, self._kind, self._place)

    def show(self) -> None:
        """Show the main fields, the sentences, each group of optional fields, and the looks."""
        fields = [field for field in self._kind.fields if field.applies(self._thing.values) or self._is_used(field)]
        fields = [field for field in fields if field.key not in self._kind.locked.get(self._thing.id, ())]
        looks = [field for field in fields if field.is_look and field.kind not in ("picture", "crop")]
        fields = [field for field in fields if not field.is_look]
        self._show_row([field for field in fields if not field.group and field.kind not in _WIDE], "main")
        for field in fields:
            if field.kind in _WIDE:
                _heading(field.label)
                self._show_field(field)
        for group in dict.fromkeys(field.group for field in fields if field.group):
            self._show_group(group, [field for field in fields if field.group == group])
        if looks:
            self._show_group(LOOKS_GROUP, looks)
        if self._kind.field_of_kind("picture"):
            _heading("Picture")
            shape = 1 if self._kind.field_of_kind("symbol") else CARD_SHAPE
            show_picture_control(self._edits.deck.workspace, self._kind.key, self._thing.id, shape)
        self._controls.show_board()

    def _show_row(self, fields: Sequence[Field], name: str) -> None:
        with st.container(horizontal=True, vertical_alignment="bottom", key=f"fields-{name}"):
            for field in fields:
                self._show_field(field)

    def _show_group(self, title: str, fields: Sequence[Field]) -> None:
        revealed = self._place.revealed
        # A number stays on the form as it passes through 0.
        revealed += [field.key for field in fields if self._is_used(field) and field.key not in revealed]
        _heading(title)
        self._show_row([field for field in fields if not field.group or field.key in revealed], title)
        with st.container(horizontal=True, gap="xsmall", key=f"unused-{title}"):
            for field in fields:
                if field.group and field.key not in revealed:
                    tip, take_up = plain(field.help) or None, partial(self._take_up, field)
                    st.button(field.label, f"take-up-{field.key}", tip, attempt, (take_up,), icon=":material/add:")

    def _show_field(self, field: Field) -> None:
        # By its place and not its id, so that a rename does not replace the controls under the designer's hand.
        key = f"piece-{self._kind.key}-{self._place.index}-{field.key}"
        value, change = self._thing.values[field.key], partial(self._edits.set, field.key)
        design = self._catalogue.design
        if field.kind == "colour" and (symbol := self._catalogue.piece(self._thing).symbol):
            value = symbol.ground  # The file may leave it out, or give it by name.
        if field.kind == "sentences":
            scope = design.game.sentence_scope(design, self._kind.sentences)
            fires = scope.vocabulary.kind(scope.kind).fires
            st.caption(plain(field.help or f"Write it as on a card.{f' It happens {fires}.' * bool(fires)}"))
            sentence_editor(scope, value, change, key=key)
        elif field.kind == "number" and self._can_be_dropped(field):
            with st.container(horizontal=True, vertical_alignment="bottom", gap=None, width="content", wrap=False):
                self._controls.show(field, value, change, key)
                tip, drop = field.if_empty or "Take it off", partial(self._drop, field)
                st.button(tip, f"drop-{field.key}", tip, attempt, (drop,), icon=":material/close:", type="tertiary")
        else:
            self._controls.show(field, value, change, key)

    def _is_used(self, field: Field) -> bool:
        return bool(self._thing.values[field.key] != field.default_for(self._thing.values))

    def _can_be_dropped(self, field: Field) -> bool:
        """Tell whether the field can be left empty. A standard thing would fall back on its standard value."""
        if field.group:
            return True
        standard = self._kind.standard().get(self._thing.id, {}) if self._kind.shape == "table" else {}
        is_optional = field.default is None and not field.required and field.key not in standard
        return is_optional and self._thing.values[field.key] is not None

    def _take_up(self, field: Field) -> None:
        self._place.revealed.append(field.key)
        default: Any = field.default_for(self._thing.values)
        if field.kind == "number":
            self._edits.set(field.key, field.first or (default or 0) + 1)
        elif field.kind == "switch":
            self._edits.set(field.key, not default)

    def _drop(self, field: Field) -> None:
        self._edits.set(field.key, field.default_for(self._thing.values))
        self._place.revealed = [key for key in self._place.revealed if key != field.key]


def _heading(title: str) -> None:
    st.html(tag("h4", title, "piece-heading"))
