"""The benchmark. Every target is a ratio to a yardstick timed in the same run."""
