"""This package holds what each browser tab is working on, and keeps it in a draft so that no work is lost."""
