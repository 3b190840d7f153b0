"""How it is told: the built-in Tracery grammars."""
