"""What a GM plays from: packets, keys and prompts.

The two names below are imported when first used, since opening a save needs only `packet`.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from delvegen.prep.rollable import die_tables, roll_again
else:

    def __getattr__(name):
        if name not in __all__:
            raise AttributeError(f"module 'delvegen.prep' has no attribute '{name}'")
        from delvegen.prep import rollable

        return getattr(rollable, name)


__all__ = ["die_tables", "roll_again"]
