"""This package finds what each thing is worth, by handing it to one player and playing the same luck without it."""
