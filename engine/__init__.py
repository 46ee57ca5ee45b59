"""Rules and mathematics. No files, no pandas, no plotting."""
