"""This package has a module for each kind of fault, with its limits and its sentences."""
