"""What is wrong with a design, in plain sentences."""
