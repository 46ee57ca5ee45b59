"""This package has what several pages share: controls, charts, downloads, long work, and a tab's state."""
