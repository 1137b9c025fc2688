"""A club night: its players, draw, results, standings and knockout. Nothing here is stored."""
