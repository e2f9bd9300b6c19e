"""Draws scenes, and trains the model that reads photographs on them."""
