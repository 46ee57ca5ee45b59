"""What designers use."""
