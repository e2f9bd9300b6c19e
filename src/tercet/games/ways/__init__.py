"""Ways of playing."""
