"""This package finds ways across the table, for the rules and for the bots."""
