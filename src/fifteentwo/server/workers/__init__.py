"""Work done in the background: the engine's processes and the computers' turns."""
