"""This package opens links that carry a design, and has the browser's code for opening and copying them."""
