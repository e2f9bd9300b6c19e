"""Measurements of speed and memory, and the servers and bots that tests share with them."""
