"""How designs, results and replays draw themselves in a notebook."""
