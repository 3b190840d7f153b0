"""What happened: people, events, their causes and their changes."""
