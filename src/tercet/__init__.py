"""Play, print and study the card games in which three cards match."""
