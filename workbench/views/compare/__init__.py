"""This package shows a comparison of two designs: as a chart, as HTML, as marked boards and as tables."""
