"""This package reads and writes files: designs, scripts, imported maps, spreadsheets and shared links."""
