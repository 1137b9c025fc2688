"""Compiled code: arrays in, arrays out. The modules at this level serve every form of the game."""
