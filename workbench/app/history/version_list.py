"""This module shows a design's versions, and the field that keeps the present design as one."""

from collections.abc import Sequence
from functools import partial
from itertools import pairwise

import streamlit as st

from workbench.app.history.baselines import choose_baseline
from workbench.app.history.open_design import adopt_tab_snapshots, go_back, is_version_of, keep_present, open_beside
from workbench.app.widgets.membership import SignedForm, current_membership, signature
from workbench.app.widgets.next_steps import switch_to
from workbench.app.widgets.paging import one_page
from workbench.app.widgets.plain_text import plain
from workbench.app.widgets.tab_state import attempt, current_workspace
from workbench.files.designs.saving import design_zip
from workbench.files.spreadsheets import file_stem
from workbench.model.versions import code_of, version_code, version_id
from workbench.model.wording import counted, listed
from workbench.team.pictures import album_of_version
from workbench.team.store import Store
from workbench.team.versions import MAX_REASON_LENGTH, Version, content_of, delete_version, design_of
from workbench.views.common.markup import folded_bullets, tag

_VERSIONS_AT_ONCE = 10
_CHANGES_SHOWN = 3


def show_keep_form(versions: Sequence[Version]) -> None:
    """Say whether the present design is among its `versions`, and offer to keep it if it is not."""
    design, form = current_workspace().design, SignedForm("version")
    if any(each.id == version_id(design) for each in versions):
        st.markdown(f":material/check_circle: The present design is kept, as version **{version_code(design)}**.")
        return

    def keep() -> None:
        form.submit(partial(keep_present, reason=form.typed("reason")))

    seen_by = " Your whole team will see it." if current_membership().store.shared else ""
    with st.form(form.key("form"), border=False):
        form.ask_name()
        with st.container(horizontal=True, vertical_alignment="bottom", wrap=False):
            st.text_input(
                f"The present design, version **{version_code(design)}**, is not kept yet.{seen_by}",
                key=form.key("reason"),
                max_chars=MAX_REASON_LENGTH,
                placeholder="Why did you change it?",
            )
            st.form_submit_button("Keep this version", key=form.key("keep"), type="primary", on_click=keep)


def show_tab_snapshots() -> None:
    """Offer a visitor's own snapshots for download, and to put them into the team's history."""
    snapshots, form = current_workspace().snapshots, SignedForm("snapshots")
    if not snapshots:
        return
    with st.container(border=True):
        st.markdown(f"This tab holds {counted(len(snapshots), 'snapshot')}, which only you can see.")
        with st.container(horizontal=True):
            for each in snapshots:
                st.download_button(
                    plain(each.name), each.content, each.file_name, icon=":material/download:", type="tertiary"
                )
        form.ask_name()
        st.button("Put them into the history", key="adopt-snapshots", on_click=form.submit, args=(adopt_tab_snapshots,))


def show_versions(versions: Sequence[Version]) -> None:
    """Show a card for each version, the newest first."""
    children: dict[str | None, list[Version]] = {}
    for version in versions:
        children.setdefault(version.parent, []).append(version)
    before = {version.id: earlier.id for version, earlier in pairwise(versions)}
    for version in one_page("versions", versions, _VERSIONS_AT_ONCE):
        notes = [signature(version.author, version.time)]
        if version.parent and version.parent != before.get(version.id):
            notes.append(f"made from {code_of(version.parent)}")
        if version.parent and (rivals := [each.code for each in children[version.parent] if each is not version]):
            notes.append(f"beside {listed(rivals, 3)}")
        _show_version(version, " · ".join(notes))


def _show_version(version: Version, notes: str) -> None:
    membership, present, key = current_membership(), current_workspace().design, version.code
    is_present, is_own = version.id == version_id(present), is_version_of(version, present)
    button = partial(st.button, type="tertiary", on_click=attempt)
    with st.container(border=True, gap=None, key=f"version-card-{key}"):
        title = (
            f"{tag('code', version.code)} {tag('b', version.reason)}" + tag("mark", "the present design") * is_present
        )
        changes = folded_bullets(version.changes, _CHANGES_SHOWN)
        st.html(f'<div class="version"><p>{title}</p>{tag("small", notes)}{changes}</div>')
        with st.container(horizontal=True, gap="small", vertical_alignment="center"):
            if is_own and st.button("Compare", key=f"compare-{key}", type="tertiary", disabled=is_present):
                choose_baseline(version)
                switch_to("compare")
            if is_own:
                hint = "Makes it the present design. Undo takes that back."
                button("Restore", key=f"back-{key}", disabled=is_present, args=(go_back, version), help=hint)
            button("Open", key=f"open-{key}", args=(open_beside, version), help="Opens it beside the present design.")
            with st.popover("More", type="tertiary", key=f"more-{key}", on_change="rerun") as more:
                if more.open:
                    _offer_download(membership.store, version)
                    deleting = (delete_version, membership.store, membership.person, version.id)
                    button("Delete for good", key=f"delete-{key}", icon=":material/delete:", args=deleting)


def _offer_download(store: Store, version: Version) -> None:
    stem, has_pictures = file_stem(version.design, version.code), bool(album_of_version(store, version.id).held)

    def content() -> bytes:
        return design_zip(design_of(store, version.id), stem) if has_pictures else content_of(store, version.id)

    ending = "zip" if has_pictures else "toml"
    st.download_button(
        "Download with its pictures" if has_pictures else "Download as a design file",
        content,
        f"{stem}.{ending}",
        f"application/{ending}",
        f"download-{version.code}",
        icon=":material/download:",
        type="tertiary",
    )
