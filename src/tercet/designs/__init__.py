"""Files for designers: commented game files, and boardgameBuilder files in and out."""
