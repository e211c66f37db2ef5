"""The `fairdraw` command."""
