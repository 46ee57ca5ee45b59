"""This module lists all that the shared code asks of a game, besides what `Game` has.

Each layer declares its own part. Only the type checker reads this file, to hold each game to it.
"""

from typing import Protocol

from workbench.analysis.board_survey import HasSurvey
from workbench.analysis.compare.differences import HasDifferences
from workbench.analysis.figures.metrics import HasMetrics
from workbench.analysis.findings.criteria import HasCriteria
from workbench.analysis.probes.declarations import HasProbes
from workbench.analysis.training.syllabus import HasSyllabus
from workbench.analysis.tuning.knobs import HasTunables
from workbench.analysis.worth.experiments import HasExperiments
from workbench.cli.options import HasCommands
from workbench.editing.declarations import HasEditor
from workbench.play.position import HasScripts
from workbench.printing.card_faces import HasFaces
from workbench.printing.components import HasComponents
from workbench.printing.rulebook import HasRulebook
from workbench.reporting.contents import HasReportMaps


class WholeGame(
    HasEditor,
    HasScripts,
    HasSurvey,
    HasMetrics,
    HasCriteria,
    HasProbes,
    HasSyllabus,
    HasExperiments,
    HasTunables,
    HasFaces,
    HasComponents,
    HasRulebook,
    HasDifferences,
    HasReportMaps,
    HasCommands,
    Protocol,
):
    """A game that serves every layer has all of these."""
