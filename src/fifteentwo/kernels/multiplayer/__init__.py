"""Kernels for three and four players: sampling deals and playing them out."""
