"""This package draws what is round every page: the navigation, the sidebar, the styles and the scripts."""
