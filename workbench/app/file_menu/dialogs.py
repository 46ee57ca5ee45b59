"""This module asks the File menu's questions. One is open at a time, until it is answered or dismissed."""

import re
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Literal

import streamlit as st

from workbench.app.file_menu.encoding_picker import pick_encoding
from workbench.app.file_menu.map_import import ask_for_map
from workbench.app.widgets.plain_text import plain
from workbench.app.widgets.tab_state import attempt
from workbench.app.widgets.uploads import taken
from workbench.app.workspace.host_files import AlreadyThereError, HostFiles
from workbench.app.workspace.sources import builtin_source, new_source, uploaded_source
from workbench.app.workspace.workspace import Workspace
from workbench.editing.declarations import editor_of
from workbench.editing.edits import blank_design
from workbench.files.designs.builtin import builtin_names
from workbench.files.designs.saving import ChangedOnDiskError, design_bytes, design_zip
from workbench.files.designs.table_schema import MAX_NAME_LENGTH
from workbench.files.pictures.zips import require_room_in_zip
from workbench.model.design import GAMES
from workbench.model.errors import InputError

Question = Literal["new", "open", "save as", "replace", "conflict", "upload", "import", "discard"]

_ASKED = "file-question"
_BLANK = "A blank board"


def ask(question: Question, about: str = "") -> None:
    """Open a question's dialog at the next redraw. `about` names the file or design that it concerns."""
    st.session_state[_ASKED] = (question, about)


def show_asked(workspace: Workspace, host: HostFiles | None) -> None:
    """Draw the dialog of the open question, if there is one."""
    asked = st.session_state.get(_ASKED)

    def show(title: str, body: Callable[[], None], width: Literal["small", "large"] = "small") -> None:
        @st.dialog(title, width=width, on_dismiss=_dismiss)
        def dialog() -> None:
            if st.session_state.get(_ASKED) is not asked:
                st.rerun()  # A second click, on a question that has been answered.
            body()

        dialog()

    match asked:
        case "new", _:
            show("New design", partial(_new, workspace))
        case "upload", _:
            show("Upload a design", partial(_upload, workspace))
        case "import", _:
            show("Import a map", partial(_import, workspace), "large")
        case "discard", label:
            show("Discard the changes?", partial(_discard, workspace, label))
        case "open", _ if host:
            show("Open a design", partial(_open, workspace, host))
        case "save as", name if host:
            show("Save as", partial(_save_as, workspace, host, name))
        case "replace", path if host:
            show("Replace the file?", partial(_replace, workspace, host, Path(path)))
        case "conflict", _ if host and workspace.saved and workspace.saved.path:
            show("The file changed on disk", partial(_conflict, workspace, host, workspace.saved.path))


def file_name(workspace: Workspace) -> str:
    """Return the name of the design's file, or else suggest one from the design's name."""
    if workspace.saved and workspace.saved.path:
        return workspace.saved.path.name
    words = re.findall(r"\w+", workspace.design.name.lower())
    return f"{'-'.join(words) or 'design'}.toml"


def offer_download(workspace: Workspace, label: str, key: str, kind: Literal["secondary", "tertiary"]) -> None:
    """Draw a button that downloads the design: as a zip if it has pictures, and else as its file."""
    name = Path(file_name(workspace))
    is_zip = any(not each.file.absence for each in workspace.design.pictures)

    def like() -> bytes:
        return workspace.saved.content if workspace.saved else b""

    def text() -> bytes:
        return design_bytes(workspace.design, like())

    st.download_button(
        f"{label} with pictures" if is_zip else label,
        (lambda: design_zip(workspace.design, name.stem, like())) if is_zip else text,
        f"{name.stem}.zip" if is_zip else name.name,
        "application/zip" if is_zip else "application/toml",
        key=key,
        icon=":material/download:",
        type=kind,
        # A download that fails gives no cause, so the page does.
        on_click=attempt,
        args=(lambda: require_room_in_zip(text(), workspace.design.pictures),),
    )


def _dismiss() -> None:
    st.session_state.pop(_ASKED, None)


def _answer(action: Callable[[], None]) -> None:
    """Close the dialog, unless the action is refused or asks something else."""
    asked = st.session_state.get(_ASKED)
    try:
        action()
    except InputError as error:
        st.error(plain(error), icon=":material/error:")
        return
    if st.session_state.get(_ASKED) is asked:
        _dismiss()
    st.rerun()


def _new(workspace: Workspace) -> None:
    games = {GAMES[name].title: name for name in GAMES}
    game = games[
        st.radio("Game", games, list(GAMES).index(workspace.design.game_name), horizontal=True, key="new-game")
    ]
    copies = (name for name in builtin_names() if builtin_source(name).design.game_name == game)
    models = {_BLANK: "", **{f"A copy of {plain(name)}": name for name in copies}}
    builtin = models[st.radio("Start from", models, horizontal=True, key=f"new-model-{game}")]
    columns, rows = editor_of(GAMES[game]).blank_size
    if st.session_state.get("new-size-for") != game or "new-width" not in st.session_state:
        st.session_state.update({"new-size-for": game, "new-width": columns, "new-height": rows})

    def create() -> None:
        model = builtin_source(builtin).design if builtin else blank_design(game, width, height)
        workspace.open(new_source(name, model))

    with st.form("new-design", border=False):
        name = st.text_input("Name", "My board", max_chars=MAX_NAME_LENGTH, key="new-name")
        # With bounds, a number outside them would never be sent, and the one before it would be used.
        with st.container(horizontal=True):
            width = st.number_input("Columns", step=1, key="new-width", disabled=bool(builtin))
            height = st.number_input("Rows", step=1, key="new-height", disabled=bool(builtin))
        if st.form_submit_button("Create", type="primary"):
            _answer(create)


def _open(workspace: Workspace, host: HostFiles) -> None:
    paths, encoding = host.designs(), pick_encoding("open-encoding")
    st.caption(f"{'Recent files, and those' if paths else 'There are no .toml files'} in {plain(host.folder)}")
    with st.container(gap=None, height=280 if len(paths) > 7 else "content", border=False):
        chosen = [
            path
            for path in paths
            if st.button(plain(host.shown(path)), key=f"open-{path}", icon=":material/draft:", type="tertiary")
        ]
    if chosen:
        _answer(partial(host.open, workspace, chosen[0], encoding))
    with st.form("open-design", border=False):
        typed = st.text_input("Path of a design file", key="open-path")
        if st.form_submit_button("Open", type="primary"):
            _answer(lambda: host.open(workspace, host.path_of(typed), encoding))


def _upload(workspace: Workspace) -> None:
    encoding = pick_encoding("upload-encoding")
    if file := st.file_uploader("A design file (.toml), or one with its pictures (.zip)", key="upload"):
        _answer(partial(attempt, lambda: workspace.open(uploaded_source(file.name, taken(file), encoding))))


def _import(workspace: Workspace) -> None:
    if ask_for_map(workspace):
        _dismiss()
        st.rerun()


def _save_as(workspace: Workspace, host: HostFiles, name: str) -> None:
    def save() -> None:
        path = host.path_of(typed)
        if typed.rstrip().endswith(("/", "\\")) or not path.name:
            raise InputError(f"{path} is a folder. Add a name for the file.")
        if path.suffix.lower() != ".toml":
            path = path.with_name(f"{path.name}.toml")
        try:
            host.save(workspace, path)
        except AlreadyThereError:
            ask("replace", str(path))
        except ChangedOnDiskError:
            ask("conflict")

    own = workspace.saved and workspace.saved.path
    with st.form("save-design", border=False):
        typed = st.text_input("File name", name or (host.shown(own) if own else file_name(workspace)), key="save-path")
        st.caption(f"It goes in {plain(host.folder)}, unless you type a whole path.")
        if st.form_submit_button("Save", type="primary"):
            _answer(save)


def _replace(workspace: Workspace, host: HostFiles, path: Path) -> None:
    st.markdown(f"There is already a file called **{plain(host.shown(path))}**. Replacing it cannot be undone.")
    _choices(
        {
            "Choose another name": partial(ask, "save as", host.shown(path)),
            "Replace": partial(host.save, workspace, path, overwrite=True),
        }
    )


def _conflict(workspace: Workspace, host: HostFiles, path: Path) -> None:
    st.markdown(
        f"Another program or tab has changed **{plain(host.shown(path))}** since you opened or saved it.\n\n"
        "**Reload** opens that version, and keeps yours in the list of designs. **Overwrite** replaces it for good."
    )
    _choices(
        {
            "Save under another name": partial(ask, "save as", host.shown(path.with_stem(f"{path.stem}-2"))),
            "Reload": partial(host.reload, workspace, path),
            "Overwrite": partial(host.save, workspace, path, overwrite=True),
        }
    )


def _discard(workspace: Workspace, label: str) -> None:
    st.markdown(f"The changes to **{plain(label)}** have not been saved.")
    if document := workspace.documents.get(label):
        _choices({"Keep": _dismiss, "Discard": partial(workspace.close, document)})


def _choices(actions: dict[str, Callable[[], None]]) -> None:
    """Draw a row of buttons, of which the first is the safe one."""
    with st.container(horizontal=True):
        pressed = [
            action
            for place, (label, action) in enumerate(actions.items())
            if st.button(label, key=f"answer-{label}", type="secondary" if place else "primary")
        ]
    if pressed:
        _answer(pressed[0])
