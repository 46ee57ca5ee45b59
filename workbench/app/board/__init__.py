"""This package has the parts of the Board page. The board component itself is in `widgets.board`."""
