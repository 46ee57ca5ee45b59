"""This package shows designs and results: as pictures, charts, HTML, terminal tables and spreadsheets.

It has a folder for each subject. The app, the commands, notebooks and the report all draw on it.
"""
