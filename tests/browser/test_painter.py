import pytest
from playwright.sync_api import expect

from tests.browser import file_menu
from tests.browser.app_driver import FIRST_COMPILE_MS, go_to, headline_values, wait_for_all_games
from tests.browser.board_driver import board, drag, paint, rows, start_painting, wait_until_still
from workbench.files.designs.reading import load_design


def blank_board(page, width, height):
    wait_until_still(page)
    file_menu.new_blank(page, width, height)
    expect(page.locator(".palette")).to_be_visible()
    wait_until_still(page)
    assert rows(page) == ["." * width] * height


@pytest.mark.thorough
def test_a_board_is_painted_from_blank_saved_reopened_and_played(app, page, open_tab, tmp_path):
    blank_board(page, 9, 9)
    expect(page.locator(".board-problems")).to_contain_text("Paint the shop")
    page.get_by_label("Symmetry").select_option("four-fold")
    paint(page, "r1", "A1", "B2")
    paint(page, "bx", "E2")
    page.get_by_label("Symmetry").select_option("none")
    paint(page, "$", "E5")
    for cell in ("C3", "G3", "C7", "G7", "A5", "I5"):
        paint(page, "#", cell)
    paint(page, "~", "C9", "G9")
    painted = ["11.....22", "11..x..22", "..#...#..", ".........", "#x..$..x#", ".........", "..#...#..", "44..x..33"]
    assert rows(page) == [*painted, "44~~~~~33"]

    for key in ("Control+z", "Control+z", "Control+y", "Control+z", "Control+Shift+z"):
        page.keyboard.press(key)
    painted.append("44.....33")
    assert rows(page) == painted
    expect(page.locator('.board-glance[data-state="done"]')).to_contain_text("1,000 games", timeout=FIRST_COMPILE_MS)

    page.reload()
    assert rows(page) == painted
    path = tmp_path / "mine.toml"
    file_menu.save_as(page, path)
    assert list(load_design(path).maps[0].rows) == painted

    other = open_tab(app)
    wait_until_still(other)
    file_menu.open_file(other, path)
    other.wait_for_function("box => box.board.data.maps.length === 1", arg=board(other).element_handle())
    assert rows(other) == painted
    go_to(other, "Statistics")
    wait_for_all_games(other)
    assert any(char.isdigit() for char in headline_values(other)[0])


@pytest.mark.thorough
def test_no_stroke_is_lost_or_repeated_when_messages_are_dropped(page):
    blank_board(page, 10, 3)
    # Two messages in three never leave the browser, and the others are sent twice.
    board(page).evaluate("""({ board: { outbox } }) => {
      let post = outbox.post, count = 0;
      const lossy = (message) => ++count % 3 || [post(message), post({ ...message, message: -count })];
      Object.defineProperty(outbox, "post", { get: () => lossy, set: (real) => (post = real) });
    }""")
    for column in "ABCDEFGHIJ":
        paint(page, "#", f"{column}1")
        paint(page, "~", f"{column}2")
        paint(page, "x", f"{column}3")
        page.keyboard.press("Control+z")
    assert rows(page) == ["#" * 10, "~" * 10, "." * 10]


@pytest.mark.thorough
def test_each_tool_paints_its_shape_and_a_selection_moves_and_pastes(page):
    blank_board(page, 8, 5)
    page.keyboard.press("r")
    page.keyboard.down("Shift")
    drag(page, "A1", "D4")
    page.keyboard.up("Shift")
    paint(page, "f~", "B2")
    paint(page, "l=", "F1", "H3")
    paint(page, "b", "A5")
    drag(page, "A1", button="right")
    assert rows(page) == [".###.=..", "#~~#.==.", "#~~#..==", "####....", "=......."]

    paint(page, "m", "A3", "B4")
    drag(page, "A3", "E4")
    assert rows(page) == [".###.=..", "#~~#.==.", "..~#..==", "..###~..", "=...##.."]
    page.keyboard.press("Control+x")
    page.keyboard.press("Control+v")
    drag(page, "H5")  # In the corner, so the copy is pushed back inside.
    assert rows(page) == [".###.=..", "#~~#.==.", "..~#..==", "..##..#~", "=.....##"]
    page.keyboard.press("Control+a")
    page.keyboard.press("Delete")
    assert rows(page) == ["." * 8] * 5


@pytest.mark.thorough
def test_arrow_keys_carry_a_selection_over_other_cells_and_the_board_keeps_its_place(page):
    blank_board(page, 6, 2)
    paint(page, "~", "B1", "C1")
    paint(page, "#", "A1")
    paint(page, "m", "A1")
    for key in ["ArrowRight"] * 3:
        page.keyboard.press(key)
        rows(page)
    assert rows(page) == [".~~#..", "......"]
    page.keyboard.press("Control+z")
    assert rows(page) == ["#~~...", "......"]

    paint(page, "m", "A1")
    for key in ("ArrowRight", "ArrowRight", "ArrowDown", "Enter", "ArrowRight", "Escape"):
        page.keyboard.press(key)
    assert rows(page) == [".~~...", "...#.."]
    page.keyboard.press("Control+z")
    assert rows(page) == [".~~...", "..#..."]
    expect(page.locator(".draft use")).to_have_count(0)

    # At every width, the palette is as high with one symbol's name as with another's.
    heights = board(page).evaluate("""({ board: { painter, symbols } }) => {
      const palette = painter.bar.held.parentElement;
      return Array.from({ length: 40 }, (_, step) => {
        palette.style.width = `${400 + 15 * step}px`;
        return new Set([...symbols.keys()].map((char) => (painter.takeSymbol(char), palette.offsetHeight))).size;
      });
    }""")
    assert set(heights) == {1}


@pytest.mark.parametrize(("answer", "symbol"), [("Leave it as it was", "."), ("Change it anyway", "#")])
@pytest.mark.thorough
def test_painting_over_a_cell_that_a_card_names_asks_first(page, answer, symbol):
    start_painting(page)
    paint(page, "#", "ice:E5")
    expect(board(page).locator("dialog[open]")).to_contain_text("Ice Kingdom")
    page.get_by_role("button", name=answer).click()
    assert rows(page, 1)[4][4] == symbol
    expect(page.locator(".draft use")).to_have_count(0)


@pytest.mark.thorough
def test_a_refused_stroke_is_taken_back_with_its_reason(page):
    blank_board(page, 40, 40)
    paint(page, "fx", "A1")
    expect(page.locator(".refusal")).to_contain_text("cache")
    assert rows(page) == ["." * 40] * 40
    expect(page.locator(".draft use")).to_have_count(0)
