"""What a GM plays from: hooks, rumours, keys and prompts."""
