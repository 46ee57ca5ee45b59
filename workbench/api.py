"""All that `import workbench` offers."""

from workbench.analysis.comparing import Comparison as Comparison
from workbench.analysis.comparing import compare as compare
from workbench.analysis.findings.report import Findings as Findings
from workbench.analysis.findings.search import findings as findings
from workbench.analysis.probes import ProbeResults as ProbeResults
from workbench.analysis.probes import probe as probe
from workbench.analysis.ranking import Ranking as Ranking
from workbench.analysis.ranking import rank as rank
from workbench.analysis.results import Results as Results
from workbench.analysis.runner import simulate as simulate
from workbench.analysis.sweeping import Sweep as Sweep
from workbench.analysis.sweeping import sweep as sweep
from workbench.analysis.tuning.outcome import Tuning as Tuning
from workbench.analysis.tuning.tuner import tune as tune
from workbench.design import Design as Design
from workbench.errors import InputError as InputError
from workbench.files.design_file import load_design

load = load_design
