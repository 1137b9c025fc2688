"""Kernels for two players: solving the play, reading the solution, and searching."""
