"""Features, decks, the rule and its explanation, and the ways people write cards."""
