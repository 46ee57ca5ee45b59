"""The File menu and its dialogs."""
