"""This package has the Sweep page's two views: curves and heat maps, and the ranking of parameters."""
