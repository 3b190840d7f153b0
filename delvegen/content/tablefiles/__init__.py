"""Read and roll tables as GMs save them.

Each format's reader gives drafts. `keys` reads their keys, and `layout` settles the die.
"""
