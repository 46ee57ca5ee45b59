"""Plotly figures as a notebook or a saved page shows them."""

import plotly.graph_objects as go
import pytest

import workbench

pytestmark = pytest.mark.thorough


def test_our_plots_have_no_button_that_uploads_them_and_other_figures_are_left_alone(browser):
    with browser.new_context(offline=True) as context:
        page = context.new_page()

        def buttons(figure):
            page.set_content(figure.to_html())
            page.wait_for_selector(".modebar-btn", state="attached")
            return page.locator(".modebar-btn").evaluate_all("all => all.map((one) => one.dataset.title)")

        ours = buttons(workbench.simulate("ooo", 20).plot())
        theirs = buttons(go.Figure(go.Bar(y=[1])))
    assert "Download plot as a PNG" in ours
    assert "Share chart..." in set(theirs) - set(ours)
