"""This package has what `import workbench` offers. Each function checks its arguments, and calls what the app calls."""

import workbench.api.drawing  # noqa: F401  Whatever these functions return can then draw itself.
