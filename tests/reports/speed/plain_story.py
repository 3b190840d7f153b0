"""The story's grammars as one plain Tracery grammar, which the peers can expand too."""

import json

from delvegen.content import Content
from delvegen.grammar.rules import Action, Tag, parse, walk

SHARED_MODIFIERS = ("a", "capitalize", "capitalizeAll", "s")
# The stock parser mishandles escapes, so what needed one is left out.
MARKS = str.maketrans("", "", "#[]\\")
COMMA = str.maketrans("", "", ",:")


def plain_story():
    """Tags are dropped, and a fact is its own name. `origin` is any symbol that no rule calls."""
    symbols = {}
    for key, rules in Content().grammar("story").items():
        symbols.setdefault(key.partition("+")[0], []).extend(map(parse, filter(None, rules)))
    pieces = [piece for rules in symbols.values() for rule in rules for piece in walk(rule)]
    called = dict.fromkeys(piece.symbol for piece in pieces if isinstance(piece, Tag))
    grammar = {symbol: list(map(written, rules)) for symbol, rules in symbols.items() if rules}
    origin = [f"#{symbol}#" for symbol in grammar if symbol not in called]
    return {fact: [fact] for fact in called if fact} | grammar | {"origin": origin}


def written(rule, dropped=MARKS):
    return "".join(piece_written(piece, dropped) for piece in rule)


def piece_written(piece, dropped=MARKS):
    if isinstance(piece, str):
        return piece.translate(dropped)
    if isinstance(piece, Action):
        options = ",".join(written(option, MARKS | COMMA) for option in piece.options)
        return f"[{piece.target}:{options or 'POP'}]" if piece.target else f"[{options}]"
    modifiers = [name for name, _ in piece.modifiers if name in SHARED_MODIFIERS]
    return f"#{''.join(map(piece_written, piece.actions))}{'.'.join([piece.symbol, *modifiers])}#"


if __name__ == "__main__":
    print(json.dumps(plain_story()))
