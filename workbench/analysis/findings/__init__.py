"""What is wrong with a design, in plain sentences. docs/findings.md explains each check."""

from workbench.analysis.findings.better_play import recheck
from workbench.analysis.findings.report import Finding, Findings
from workbench.analysis.findings.search import find

__all__ = ["Finding", "Findings", "find", "recheck"]
