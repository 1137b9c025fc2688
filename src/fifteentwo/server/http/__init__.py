"""What every request passes through: middleware, request bodies, replies and errors."""
