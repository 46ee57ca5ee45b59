"""The report: one HTML file that needs no server and no network. docs/report.md describes it."""
