"""This package has what the views of every subject share: markup, chart style, units and wording."""
