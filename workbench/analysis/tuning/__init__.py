"""This package searches for the smallest change that makes a design meet its targets.

Start at `tuner`. A `request` holds the `targets` and the `allowed_changes`, which are among the game's `knobs`. The
`search` takes edits from `proposals`, plays them through `measuring`, scores them by their `shortfall`, and keeps every
reading in a `journal`.
"""
