"""This package makes the report: one HTML file that needs no server and no network.

Start at `report`. It takes a `request`, gathers the `contents`, and has `page` put the sections together.
"""
