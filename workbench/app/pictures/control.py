"""This module shows one picture's control: where to drop it, and the frame to crop it in, whose half is in crop.js."""

import json
from collections.abc import Callable
from pathlib import Path

import streamlit as st

from workbench.app.pictures.drops import drop_target
from workbench.app.widgets.plain_text import plain
from workbench.app.widgets.tab_state import attempt
from workbench.app.workspace.workspace import Workspace
from workbench.editing.pictures import with_crop, without_picture
from workbench.model.crop import LEAST_ZOOM, MOST_ZOOM, Crop
from workbench.model.pictures import Drawn, Picture
from workbench.views.common.markup import tag

_SCRIPT = Path(__file__).with_name("crop.js").read_text(encoding="utf-8")
#: The longer side of the whole picture as it is sent to be cropped, and of a trial that only finds its shape.
_PIXELS, _TRIAL_PIXELS = 720, 96


def show_picture_control(workspace: Workspace, kind: str, own_id: str, shape: float) -> None:
    """Show the control of the picture at one place, whose frame is `shape` times as wide as it is high."""
    picture, key = workspace.design.picture(kind, own_id), f"picture-{kind}"
    if picture is None:
        st.html(drop_zone(kind, own_id, "Drop a PNG, JPEG or SVG here, or choose one"))
        return

    def crop_to(crop: Crop) -> None:
        workspace.change(with_crop(workspace.design, kind, own_id, crop))

    def remove() -> None:
        workspace.change(without_picture(workspace.design, kind, own_id))

    trial = picture.drawn(*_size(shape, _TRIAL_PIXELS))
    with st.container(horizontal=True, vertical_alignment="top"):
        if not trial.trouble:
            with st.container(width=340):
                _show_cropper(picture, trial, shape, crop_to, f"{key}-crop")
        with st.container(width=260, gap="xsmall"):
            if trial.trouble:
                st.warning(plain(picture.problem(trial.trouble).message))
            else:
                st.caption(f"Drag the picture to crop it.  \n{plain(picture.path)}")
            st.html(drop_zone(kind, own_id, "Drop or choose another"))
            with st.container(horizontal=True, gap="xsmall"):
                is_whole = picture.crop == Crop()
                st.button("Reset the crop", f"{key}-reset", on_click=attempt, args=(crop_to, Crop()), disabled=is_whole)
                st.button("Remove", f"{key}-remove", on_click=attempt, args=(remove,), icon=":material/delete:")


def drop_zone(kind: str, own_id: str, words: str) -> str:
    """Return the HTML of a box to drop pictures on, which opens the browser's own list of files when clicked."""
    return f'<div class="picture-zone" {drop_target(kind, own_id)}>{tag("button", words, "choose-picture")}</div>'


def _show_cropper(picture: Picture, trial: Drawn, shape: float, change: Callable[[Crop], None], key: str) -> None:
    target = json.dumps([picture.kind, picture.id])

    def receive() -> None:
        sent = st.session_state[key].get("crop")
        if sent and (sent["target"], sent["path"]) == (target, picture.path):
            attempt(change, Crop(*(float(sent[name]) for name in Crop._fields)))

    data = {
        "target": target,
        "path": picture.path,
        "whole": picture.file.drawn(Crop(zoom=100), *_size(trial.shape, _PIXELS)).uri,
        "pictureShape": trial.shape,
        "frameShape": shape,
        "crop": picture.crop._replace(zoom=picture.crop.zoom or trial.zoom)._asdict(),
        "zooms": (LEAST_ZOOM, MOST_ZOOM),
    }
    mount = st.components.v2.component("picture_crop", js=_SCRIPT, isolate_styles=False)
    mount(key=key, data=data, on_crop_change=receive)


def _size(shape: float, longer: int) -> tuple[int, int]:
    return (longer, max(1, round(longer / shape))) if shape > 1 else (max(1, round(longer * shape)), longer)
