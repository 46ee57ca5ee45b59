"""The report: one HTML file that needs no server and no network. docs/reference/report.md describes it."""
