import pytest
from streamlit.testing.v1 import AppTest

from tests.app.find_widgets import mirrored
from workbench.app.workspace.host_files import AlreadyThereError, HostFiles
from workbench.files.designs.reading import load_design


def menu_alone():
    import streamlit as st

    from workbench.app.file_menu.menu import show_file_menu
    from workbench.app.widgets.tab_state import current_workspace

    show_file_menu(current_workspace(), st.session_state["host"])


@pytest.fixture
def host(tmp_path):
    return HostFiles(tmp_path, tmp_path / "data" / "recent.json")


@pytest.fixture
def menu(workspace, host):
    host.save(workspace, host.path_of("mine.toml"))
    app = AppTest.from_function(menu_alone, default_timeout=60)
    app.session_state["workspace"], app.session_state["host"] = workspace, host
    return app.run()


def press(menu, label):
    [*_, button] = (button for button in menu.button if button.label == label)
    assert not button.click().run().exception


def words(menu):
    return " ".join(each.value for each in [*menu.markdown, *menu.caption])


def test_the_list_of_designs_gives_each_back_as_it_was_left(menu, workspace):
    workspace.set_rule("start.gems", 3)
    mirrored(menu.selectbox, "design").select("ooo").run()
    assert workspace.design.source == "ooo"
    assert "Also unsaved: mine" in words(menu)
    mirrored(menu.selectbox, "design").select("mine.toml").run()
    assert (workspace.design.name, workspace.changed_rules) == ("Small example", {"start.gems": 3})


def test_saving_clears_the_mark_and_keeps_the_history_and_the_baseline(menu, workspace, tmp_path):
    workspace.set_rule("start.gems", 3)
    assert "Unsaved changes" in words(menu.run())
    press(menu, "Save")
    assert "Unsaved" not in words(menu)
    assert load_design(tmp_path / "mine.toml").changes == workspace.changed_rules == {"start.gems": 3}
    workspace.undo()
    assert "Unsaved changes" in words(menu.run())


@pytest.mark.parametrize(
    ("answers", "files", "open_here"),
    [
        (["Overwrite"], {"mine": 3}, [3]),
        (["Reload"], {"mine": 99}, [3, 99]),
        (["Save under another name", "Save"], {"mine": 99, "mine-2": 3}, [3]),
    ],
)
def test_each_way_out_of_a_conflict(menu, workspace, tmp_path, answers, files, open_here):
    workspace.set_rule("start.gems", 3)
    path = tmp_path / "mine.toml"
    path.write_text(path.read_text() + "[rules]\nstart.gems = 99\n")
    assert "changed on disk" in words(menu.run())
    for label in ["Save", *answers]:
        press(menu, label)
    assert {path.stem: load_design(path).rules["start.gems"] for path in tmp_path.glob("*.toml")} == files
    assert [each.design.rules["start.gems"] for each in workspace.documents.values()] == open_here


def test_a_design_whose_file_is_gone_is_unsaved_until_it_is_saved_again(menu, workspace, tmp_path):
    (tmp_path / "mine.toml").unlink()
    assert "Only in this tab" in words(menu.run()) and "moved or deleted" in words(menu)
    press(menu, "Save")
    assert "✓ Saved" in words(menu)
    assert load_design(tmp_path / "mine.toml") == workspace.design


def test_reloading_a_file_that_was_only_read_leaves_nothing_unsaved(menu, workspace, host, tmp_path):
    path = tmp_path / "theirs.toml"
    path.write_text((tmp_path / "mine.toml").read_text())
    host.open(workspace, path)
    path.write_text(path.read_text() + "[rules]\nstart.gems = 99\n")
    press(menu.run(), "Reload")
    assert (workspace.design.rules["start.gems"], list(workspace.documents)) == (99, ["mine.toml", "theirs.toml"])


def test_a_refusal_goes_when_the_design_changes(workspace):
    def page():
        import streamlit as st

        from workbench.app.widgets.tab_state import attempt, current_workspace, show_refusal

        show_refusal()
        st.button("Refused", on_click=attempt, args=(current_workspace().set_rule, "move.die", 99))

    app = AppTest.from_function(page, default_timeout=60)
    app.session_state["workspace"] = workspace
    press(app.run(), "Refused")
    assert len(app.error) == 1
    workspace.set_rule("move.die", 8)
    assert not app.run().error


def test_a_new_board_of_no_width_is_refused(menu, workspace):
    press(menu, "New…")
    menu.number_input("new-width").set_value(0)
    press(menu, "Create")
    assert (len(menu.error), workspace.label) == (1, "mine.toml")


def test_without_the_host_nothing_opens_or_saves_its_files(menu, workspace):
    workspace.set_rule("start.gems", 3)
    assert {"Open…", "Save", "Save as…"} <= {button.label for button in menu.run().button}
    menu.session_state["host"] = None
    labels = {button.label for button in menu.run().button}
    assert {"New…", "Upload…"} <= labels
    assert not {"Open…", "Save", "Save as…"} & labels


def test_another_file_is_replaced_only_when_asked(workspace, host, tmp_path):
    path = tmp_path / "theirs.toml"
    path.write_text("# theirs")
    with pytest.raises(AlreadyThereError):
        host.save(workspace, path)
    assert path.read_text() == "# theirs"
    host.save(workspace, path, overwrite=True)
    assert load_design(path) == workspace.design


def test_recent_files_come_first_and_missing_ones_are_left_out(workspace, host, tmp_path):
    for name in ("a.toml", "pyproject.toml", "notes.txt"):
        (tmp_path / name).touch()
    for name in ("gone.toml", "z.toml"):
        host.save(workspace, host.path_of(f' "{name}" '))
    (tmp_path / "gone.toml").unlink()
    assert list(map(host.shown, host.designs())) == ["z.toml", "a.toml"]
