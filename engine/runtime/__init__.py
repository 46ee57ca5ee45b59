"""This package lets one source of rules run as plain Python or compiled, and caches the code and the tables."""
