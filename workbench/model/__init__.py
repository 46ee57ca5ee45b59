"""This package says what a design is, and holds the words, errors and limits that every higher layer shares."""
