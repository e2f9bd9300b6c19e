"""The WebSockets of rooms and classes."""
