"""This package reads design files, and saves designs with the designer's comments and spelling kept."""
