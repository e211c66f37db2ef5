"""Some machines side by side."""
