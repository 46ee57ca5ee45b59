"""This package finds what is wrong with a design, and says it in plain sentences.

`search` plays the games, the modules of `checks` ask questions of them, and `judging` turns the answers into the
findings of `results`. Each game says in its `criteria` what to look for.
"""
