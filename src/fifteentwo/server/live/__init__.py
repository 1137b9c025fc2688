"""Open tables kept up to date over WebSockets, and who is present at them."""
