"""Runs docs/reference/tour.ipynb as Jupyter would."""

from pathlib import Path

import nbformat
import pytest
from nbclient import NotebookClient

pytestmark = pytest.mark.thorough


TOUR = Path(__file__).parents[2] / "docs" / "reference" / "tour.ipynb"


def code_cells(notebook):
    return [cell for cell in notebook.cells if cell.cell_type == "code"]


def test_the_tour_is_stored_without_outputs():
    assert not any(cell.outputs or cell.execution_count for cell in code_cells(nbformat.read(TOUR, 4)))


def test_the_tour_runs_without_warnings_and_writes_only_into_its_temporary_folder(tmp_path, monkeypatch):
    here, temporary = tmp_path / "here", tmp_path / "temporary"
    here.mkdir()
    temporary.mkdir()
    monkeypatch.setenv("TMPDIR", str(temporary))
    monkeypatch.setenv("IPYTHONDIR", str(tmp_path / "ipython"))
    tour = NotebookClient(nbformat.read(TOUR, 4), timeout=900, resources={"metadata": {"path": here}}).execute()

    cells = code_cells(tour)
    assert all(cell.outputs for cell in cells[1:])
    # A drawing that fails is shown as an error, but does not stop the notebook.
    outputs = [output for cell in cells for output in cell.outputs]
    assert [one for one in outputs if one.output_type == "error" or one.get("name") == "stderr"] == []
    assert list(here.iterdir()) == []
    assert sorted(file.suffix for file in temporary.glob("workbench-tour-*/*")) == [".html", ".pdf", ".toml"]
