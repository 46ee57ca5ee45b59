"""What the Board page can show about a skirmish design."""

from workbench.analysis.survey import Survey
from workbench.games.skirmish.armies import pieces
from workbench.games.skirmish.graphs import army_network, land_notes, table_graph

SURVEY = Survey(overlays=(), tables=(), graph=table_graph, network=army_network, notes=land_notes, pieces=pieces)
