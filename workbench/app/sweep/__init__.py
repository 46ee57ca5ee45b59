"""The Sweep page: curves and heat maps, and the ranking of parameters."""
