"""The sampling engine's kernels: dealing the hidden cards, and playing deals out."""
