"""A live room: commands in, stored steps and views out."""
