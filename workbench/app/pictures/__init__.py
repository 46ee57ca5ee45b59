"""This package lets the designer drop pictures on the Pieces and Board pages, and crop them."""
