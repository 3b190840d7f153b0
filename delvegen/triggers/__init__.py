"""Conditions, casting and effects: how an entry in a table becomes an event."""
