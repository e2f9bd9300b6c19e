"""Game files, events, the state they fold into, the ways of playing, and views."""
