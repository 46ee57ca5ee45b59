"""This module shows the control that suits each kind of field, from a number box to the drop-downs of a goal."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import streamlit as st

from engine.common.grid import Cell
from workbench.app.pieces.card_html import icon_source
from workbench.app.pieces.catalogue import Catalogue
from workbench.app.pieces.page_state import Place
from workbench.app.pieces.tiles import Tile, show_tiles
from workbench.app.widgets.board.view import board_view
from workbench.app.widgets.plain_text import plain
from workbench.app.widgets.tab_state import attempt, mirror, mirror_buttons, mirror_list
from workbench.editing.declarations import kind_of
from workbench.editing.field_values import read_value
from workbench.editing.goal_texts import goal_text, read_goal
from workbench.editing.kinds import Field, GoalForm, Kind
from workbench.editing.new_things import first_value
from workbench.editing.thing_lists import id_or_none, word_for
from workbench.files.designs.place_names import read_cell
from workbench.model.wording import capitalised
from workbench.views.common.markup import tag

Change = Callable[[Any], object]

_NUMBER_WIDTH, _LIST_WIDTH, _CELL_WIDTH = 132, 200, 120
_ICONS_HEIGHT = 300
#: More choices than this are offered in a list, and not as buttons.
_MOST_PILLS = 8
_AUTOMATIC = "automatic"


class Controls:
    """`Controls` shows the fields of one form. Each shows the design's value, and hands an edit to its `change`."""

    def __init__(self, catalogue: Catalogue, kind: Kind, place: Place) -> None:
        self._catalogue, self._design, self._kind, self._place = catalogue, catalogue.design, kind, place
        #: The label, the value and the change of the cell that is being picked on the board.
        self._picked: tuple[str, str, Change] | None = None

    def show(self, field: Field, value: Any, change: Change, key: str) -> None:
        """Show the control of one field."""
        label, tip = field.label, plain(field.help) or None
        match field.kind:
            case "number":
                # With bounds, the box would hold back a number outside them, and say nothing.
                tied = mirror(key, value, change)
                st.number_input(label, step=1, help=tip, placeholder=field.if_empty, width=_NUMBER_WIDTH, **tied)
            case "switch":
                st.toggle(label, help=tip, **mirror(key, bool(value), change))
            case "choice":
                options = self._options(field, [value] if value else [])
                options = options if field.required and value else {"": field.if_empty or "None"} | options
                tied = mirror_list(key, options, self._option(field, value) if value else "", change)
                st.selectbox(label, format_func=options.__getitem__, help=tip, width=_LIST_WIDTH, **tied)
            case "choices":
                self._show_several(field, value, change, key)
            case "cell":
                self._show_cell(field, value or "", change, key)
            case "colour":
                st.color_picker(label, help=tip, **mirror(key, value if str(value).startswith("#") else None, change))
            case "icon":
                self._show_icons(field, value, change, key)
            case "goal":
                self._show_goal(value, change, key)
            case "goals":
                first = partial(self._first_goal, self._kind.goal_forms[0])
                self._show_list(field, value, change, key, self._show_goal, first)
            case "rows":
                first_row = partial(self._first_values, field.columns)
                self._show_list(field, value, change, key, partial(self._show_cells, field.columns), first_row)
            case "symbol":
                st.text_input(label, max_chars=1, help=tip, width=90, **mirror(key, value or "", change))
            case _:
                show = st.text_area if "\n" in (value or "") else st.text_input
                show(label, max_chars=field.high or None, help=tip, **mirror(key, value or "", change))

    def show_board(self) -> None:
        """Show the board if a cell is being picked, and hand the cell that is clicked to its field."""
        if self._picked is None:
            return
        label, value, change = self._picked

        def pick(cell: Cell) -> None:
            self._place.picking = ""
            attempt(change, str(cell))

        design = self._design
        st.html(tag("h4", f"Click a cell for “{label}”", "piece-heading"))
        selected = read_cell(value, design.maps)
        board_view(design.maps, design.legend, key="piece-board", selected=selected, on_click=pick, names=design.names)

    def _options(self, field: Field, given: Sequence[str]) -> dict[str, str]:
        """Return the words of each choice, with those that the file gives though they are none."""
        options = {choice: capitalised(choice) for choice in field.choices}
        if field.names:
            kind = kind_of(self._design, field.names)
            options |= {word_for(kind, thing): capitalised(thing.name) for thing in self._catalogue.things[kind.key]}
        return {self._option(field, each): each for each in given if self._option(field, each) not in options} | options

    def _option(self, field: Field, given: str) -> str:
        if not field.names:
            return given
        kind, things = kind_of(self._design, field.names), self._catalogue.things[field.names]
        meant = id_or_none(given, kind, things)
        return next((word_for(kind, thing) for thing in things if thing.id == meant), given)

    def _show_several(self, field: Field, given: Sequence[str], change: Change, key: str) -> None:
        options, held = self._options(field, given), [self._option(field, each) for each in given]

        def choose(chosen: Sequence[str]) -> None:
            # A hero who starts with two of an item keeps both.
            change([each for each in held if each in chosen] + [each for each in chosen if each not in held])

        tied, tip = mirror_buttons(key, list(dict.fromkeys(held)), choose), plain(field.help) or None
        if len(options) <= _MOST_PILLS:
            words = {option: plain(words) for option, words in options.items()}
            st.pills(field.label, options, selection_mode="multi", format_func=words.__getitem__, help=tip, **tied)
        else:
            st.multiselect(field.label, options, format_func=options.__getitem__, help=tip, placeholder="None", **tied)

    def _show_cell(self, field: Field, value: str, change: Change, key: str) -> None:
        place = self._place
        with st.container(horizontal=True, vertical_alignment="bottom", gap="xxsmall", width="content", wrap=False):
            st.text_input(field.label, help=plain(field.help) or None, width=_CELL_WIDTH, **mirror(key, value, change))
            st.button(
                "Pick it on the board",
                f"pick-{key}",
                "Pick it on the board",
                partial(setattr, place, "picking", "" if place.picking == key else key),
                icon=":material/ads_click:",
                type="primary" if place.picking == key else "secondary",
            )
        if place.picking == key:
            self._picked = field.label, value, change

    def _show_icons(self, field: Field, value: str | None, change: Change, key: str) -> None:
        label = f"{field.label}: {value or _AUTOMATIC}"
        menu = st.popover(label, key="icon-menu", icon=":material/image:", on_change="rerun")
        # The box has its height before the icons come, so that it opens to the side where there is room.
        with menu, st.container(height=_ICONS_HEIGHT, border=False):
            if menu.open:
                tiles = [Tile(_AUTOMATIC, _AUTOMATIC, "Auto", is_chosen=not value)]
                for name in field.choices:
                    picture = f'<img src="{icon_source(name)}" alt="" title="{name}">'
                    tiles.append(Tile(name, name, picture, is_chosen=name == value))
                show_tiles("icons", "icons", tiles, lambda name: change(None if name == _AUTOMATIC else name))

    def _show_goal(self, text: str, change: Change, key: str) -> None:
        forms = {form.label: form for form in self._kind.goal_forms}
        if (reading := read_goal(text, forms.values())) is None:
            st.text_input(
                "Goal",
                help=plain(f"Such as: {self._first_goal(*list(forms.values())[:1])}"),
                **mirror(key, text, change),
            )
            return
        form, values = reading

        def fill(gap: Field, value: object) -> None:
            values[gap.key] = read_value(gap, value)
            change(goal_text(form, values))

        with st.container(horizontal=True, vertical_alignment="bottom"):
            tied = mirror_list(f"{key}-form", forms, form.label, lambda label: change(self._first_goal(forms[label])))
            st.selectbox("Way to win", width=240, **tied)
            for gap in form.gaps:
                self.show(gap, values[gap.key], partial(fill, gap), f"{key}-{gap.key}")

    def _first_goal(self, form: GoalForm) -> str:
        return goal_text(form, self._first_values(form.gaps))

    def _first_values(self, fields: Sequence[Field]) -> dict[str, Any]:
        return {field.key: first_value(self._design, field) for field in fields}

    def _show_cells(self, columns: Sequence[Field], row: dict[str, Any], change: Change, key: str) -> None:
        def fill(column: Field, value: object) -> None:
            change(row | {column.key: value})

        with st.container(horizontal=True, vertical_alignment="bottom", gap="xsmall"):
            for column in columns:
                self.show(column, row.get(column.key, column.default), partial(fill, column), f"{key}-{column.key}")

    def _show_list(
        self,
        field: Field,
        entries: Sequence[Any],
        change: Change,
        key: str,
        show: Callable[[Any, Change, str], None],
        first: Callable[[], object],
    ) -> None:
        """Show each entry with a button that removes it, and a button that adds the `first` one."""
        st.caption(plain(field.help))

        def put(index: int, *instead: object) -> None:
            change([*entries[:index], *instead, *entries[index + 1 :]])

        with st.container(gap="xsmall", key=f"list-{field.key}"):
            for index, entry in enumerate(entries):
                with st.container(horizontal=True, vertical_alignment="bottom", gap="xsmall", wrap=False):
                    show(entry, partial(put, index), f"{key}-{index}")
                    remove = f"drop-{field.key}-{index}"
                    st.button(
                        "Remove", remove, "Remove", attempt, (put, index), icon=":material/close:", type="tertiary"
                    )

        def add() -> None:
            change([*entries, first()])

        st.button("Add one", f"add-{field.key}", on_click=attempt, args=(add,), icon=":material/add:", type="tertiary")
