"""The engine for two players, which works from trained tables."""
