"""This package shows sweeps and rankings, each as a chart and as tables."""
