"""This package finds the smallest change that mends a finding, by setting the tuner on the finding's own questions.

`search` runs the tuner with the `knobs` that bear on the finding, `measuring` reads its questions as the tuner's
targets, and `result` says what came of it.
"""
