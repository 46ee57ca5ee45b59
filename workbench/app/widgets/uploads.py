"""This module holds the sizes that may be uploaded, and takes a large upload off the server's hands."""

from streamlit.runtime.scriptrunner_utils.script_run_context import get_script_run_ctx
from streamlit.runtime.uploaded_file_manager import UploadedFile

from workbench.files.pictures.limits import MAX_ZIP_BYTES

SHEET_MEGABYTES = 5
ZIP_MEGABYTES = MAX_ZIP_BYTES // 10**6


def taken(file: UploadedFile) -> bytes:
    """Return an upload's content, which Streamlit would otherwise keep in memory for as long as the tab is open."""
    if context := get_script_run_ctx():
        context.uploaded_file_mgr.remove_file(context.session_id, file.file_id)  # type: ignore[attr-defined]
    return file.getvalue()
