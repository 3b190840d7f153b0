"""Load and merge the built-in tables and grammars, and GMs' packs."""

from delvegen.content.library import Content
from delvegen.content.table import Entry, Schema, Table

__all__ = ["Content", "Entry", "Schema", "Table"]
