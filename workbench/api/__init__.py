"""What `import workbench` offers, by topic. Each function checks its arguments, and calls what the app calls."""
