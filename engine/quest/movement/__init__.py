"""This package works out where rolls lead on a board, and from that the exact travel times and the graphs."""
