"""This package shows what each thing is worth."""
