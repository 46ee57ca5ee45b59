"""Streamlit never sends a number outside a field's bounds, so a field beside a button has none, and the app refuses."""

import pytest
from streamlit.testing.v1 import AppTest

from tests.app.find_widgets import mirrored
from workbench.files.designs.builtin import resource_folder


def print_panel():
    from workbench.app.share.print_panel import show_print_panel
    from workbench.app.widgets.tab_state import current_workspace

    show_print_panel(current_workspace())


def sidebar():
    import streamlit as st

    from workbench.app.frame.sidebar import show_sidebar
    from workbench.app.widgets.tab_state import current_workspace, show_refusal

    st.session_state["trial"] = True
    show_refusal()
    show_sidebar(current_workspace())


def shown(app, workspace):
    app.session_state["workspace"] = workspace
    return app.run(timeout=120)


def type_into(field, number):
    assert (field.min, field.max) == (None, None), "The browser would hold back a number outside these."
    return field.set_value(number).run(timeout=120)


@pytest.mark.parametrize("size", [2.0, 500.0])
def test_a_cell_size_out_of_bounds_is_refused_and_no_pdf_is_offered(workspace, size):
    app = type_into(shown(AppTest.from_function(print_panel), workspace).number_input[0], size)
    assert "cannot be printed" in app.warning[0].value and not app.button
    app = type_into(app.number_input[0], 20.0)
    assert app.button("print-make") and not app.warning


def test_a_seed_out_of_bounds_is_refused_and_the_field_springs_back(workspace):
    workspace.trial.seed = 7
    app = type_into(mirrored(shown(AppTest.from_function(sidebar), workspace).number_input, "seed"), -1)
    assert "The seed" in app.error[0].value
    assert workspace.trial.seed == mirrored(app.number_input, "seed").value == 7


def test_a_target_below_zero_starts_no_search(workspace):
    app = shown(AppTest.from_file(resource_folder("pages") / "tune.py"), workspace)
    app = type_into(app.number_input[0], -3.0).button("tune-start").click().run(timeout=120)
    assert "above 0" in app.error[0].value
    assert app.session_state["tune-searches"]["quest"].panel.job is None
