"""This package shows findings and exploit probes: as HTML, in the terminal and in spreadsheets."""
