"""This package is the command line. Each command is a thin function in a module of its own."""
