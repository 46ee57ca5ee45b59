"""This package draws the File menu and its dialogs."""
