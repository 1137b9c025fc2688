"""The application in a browser, with no server: its routes, its store and its kernels."""
