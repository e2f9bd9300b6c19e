"""What has happened in a room: events, the state they fold into, records and reviews."""
