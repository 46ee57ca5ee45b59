"""Bots for the skirmish. They read only the table and their own hand."""
