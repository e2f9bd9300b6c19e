"""A photograph of a table in, its cards out."""
