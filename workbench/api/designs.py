"""This module opens, describes and saves designs."""

from pathlib import Path
from typing import TYPE_CHECKING

from workbench.analysis.board_survey import survey_of
from workbench.api.arguments import DesignLike, PathLike, as_design, as_path
from workbench.model.design import Design
from workbench.model.rule_values import allowed_values

if TYPE_CHECKING:
    import networkx as nx
    import pandas as pd


def load(design: DesignLike, *, encoding: str | None = None) -> Design:
    """Open a design file or its zip, or a built-in design such as "ooo", "ladders" or "legend".

    A file that is not Unicode is read in `encoding`, such as "windows-1251". Without it, a warning names the guess.

    >>> workbench.load("legend").game_name
    'skirmish'
    """
    return as_design(design, encoding=encoding)


def save(design: DesignLike, path: PathLike) -> Path:
    """Write a design file in UTF-8, with the comments that the design came with. A file at `path` is replaced.

    Its pictures go into the folder beside it. If `path` ends in .zip, the design and its pictures go into that.

    >>> richer = workbench.load("ooo").with_rules({"start.gems": 15})
    >>> workbench.load(workbench.save(richer, "richer.toml")) == richer
    True
    """
    from workbench.files.designs.saving import save_file_or_zip
    from workbench.files.writing import require_writable

    opened, file = as_design(design), as_path(path)
    require_writable(file, ".toml")
    save_file_or_zip(opened, file)
    return file


def parameters(design: DesignLike) -> "pd.DataFrame":
    """Return a table with a row for each rule and each number of a thing, by the name that `Design.with_rules` takes.

    >>> workbench.parameters("ooo").loc["rail.enabled", "allowed"]
    'true or false'
    """
    import pandas as pd

    opened = as_design(design)
    rows = {
        one.name: [one.label, opened.rules[one.name], one.default, allowed_values(one), one.origin, one.clause]
        for one in opened.parameters
    }
    return pd.DataFrame.from_dict(rows, "index", columns=["label", "value", "default", "allowed", "origin", "clause"])


def graph(design: DesignLike) -> "nx.MultiDiGraph[str]":
    """Return the board as a networkx graph, with a node for each cell or place. It is the caller's own to change.

    >>> workbench.graph("ooo").has_edge("C4", "C5")
    True
    """
    opened = as_design(design)
    return survey_of(opened.game).graph(opened)
