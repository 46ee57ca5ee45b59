"""Everything that `import workbench` offers has an example in its docstring, and the example runs."""

import doctest

import pytest

import workbench

pytestmark = pytest.mark.thorough


@pytest.mark.parametrize("name", ["workbench", *workbench.__all__])
def test_the_example_runs(name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    offered = workbench if name == "workbench" else getattr(workbench, name)
    runner = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE)
    for examples in doctest.DocTestFinder().find(offered, name, globs={"workbench": workbench}):
        runner.run(examples)
    assert runner.tries, f"{name} has no example."
    assert not runner.failures
