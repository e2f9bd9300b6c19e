"""Game files, events, the table they fold into, the three ways of playing, and views."""
