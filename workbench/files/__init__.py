"""Design files, scripts, imports and exports."""
