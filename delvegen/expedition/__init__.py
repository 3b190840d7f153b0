"""The DIG rules: characters, fights, the Deep Sea, tinkering, and voyages of the Bore."""
