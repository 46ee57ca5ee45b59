from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from workbench.app.server import launcher
from workbench.files.text import reading_as


def test_each_tab_reads_the_first_design_in_the_chosen_encoding(small_path, tmp_path, monkeypatch):
    comment = "# Света идёт к реке, а потом возвращается в город.\n".encode("cp1251")
    path = tmp_path / "old.toml"
    path.write_bytes(comment + Path(small_path).read_text(encoding="utf-8").encode("cp1251"))
    starts = []
    monkeypatch.setattr(launcher, "_serve", lambda start, *_: starts.append(start))
    with reading_as("windows-1252"):
        launcher.launch(str(path), [], None, open_browser=False)
    with ThreadPoolExecutor() as tab:
        document = tab.submit(starts[0]).result()
    assert document.design.text.startswith(comment.decode("cp1252"))
    saved = launcher.for_a_visitor(document).source.saved
    assert (saved.encoding, saved.path) == ("windows-1252", None)
