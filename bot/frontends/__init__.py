"""Each front end only translates: its own input to events, and replies to its own output."""
