"""This package makes a design into a PDF to print and play. `printout` is the way in, and `booklet` lays out pages."""
