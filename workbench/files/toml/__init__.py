"""This package parses TOML with messages for designers, and edits it without losing comments or layout."""
