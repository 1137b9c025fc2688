"""The web server: it translates HTTP and WebSockets into calls of the application."""
