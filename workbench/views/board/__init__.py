"""This package draws a board as SVG, with its overlays and its network, and exports it to other programs."""
