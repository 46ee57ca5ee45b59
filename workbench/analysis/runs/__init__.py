"""This package plays many games, on threads or on a cluster, and gathers their results."""
