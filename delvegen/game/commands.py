"""The words that a player can type at the season's prompt, and the help on them."""

from typing import NamedTuple

from delvegen.errors import DelvegenError, unknown
from delvegen.game.answers import is_square
from delvegen.game.terminal import Terminal


class Command(NamedTuple):
    example: str
    does: str
    also: tuple[str, ...] = ()  # other words for it


WORKS = {
    "dig": Command("dig F2", "Dig one square. `dig down 3` heads down for three seasons"),
    "build": Command("build", "List the rooms, or name one: `build forge E2`"),
    "hire": Command("hire", "Fill a post in one of your rooms", ("recruit",)),
    "research": Command("research", "Try for a craft. Failure costs only time", ("study", "learn")),
    "wait": Command("wait 2 years", "Do no work. Enter alone waits one season", ("rest", "pass")),
    "auto": Command("auto 5 years", "Leave every choice to your council for a time"),
}
FREE = {
    "survey": Command("survey F5", "Draw a square's card. `survey off` stops the miners doing it"),
    "map": Command("map", "The whole section, with its key", ("section",)),
    "look": Command("look F2", "What is in one square"),
    "hold": Command("hold", "Offices, rooms, crafts and neighbours", ("status", "stores")),
    "cards": Command("cards", "Change between a real deck and the game's own", ("deck",)),
    "help": Command("help", "This list. `help figures` explains morale, lore and the rest", ("?",)),
    "quit": Command("quit", "Stop, and read the chronicle. Every finished season is saved"),
}
LOOKING = ("map", "look", "hold", "help")  # which change nothing, and so are good at any prompt
_FIGURES = {
    "♥ and ♦": "Resources pay for rooms, and trade goods for hiring and research. Both are dug"
    " up, and each winter brings in more, unless the stores are full",
    "Dig Strength": "Must be higher than a square's Dig Value, which grows with depth",
    "food, beds": "How many dwarves the hold can keep. Births and settlers stop at either limit",
    "morale, cheer": "High morale draws settlers and helps in a fight. It drifts toward cheer",
    "might, watch": "Strength in a fight, and the chance of catching a thief",
    "healing": "Saves some of those whom an event would kill",
    "lore, magic": "The chance that research succeeds, and the spells that can be tried",
    "trade": "Brings in ♦ and settlers",
    "peril": "How often raiders come",
}


def read_command(text: str) -> tuple[str, str]:
    """The command, and the words that follow it. Its first letters are enough."""
    if not text or is_square(text) or text.partition(" ")[0] == "down":
        return "dig" if text else "wait", text
    word, _, rest = text.partition(" ")
    commands = WORKS | FREE
    found = [name for name, command in commands.items() if word in (name, *command.also)]
    found = found or [name for name in commands if name.startswith(word)]
    if len(found) > 1:
        raise DelvegenError(f"'{word}' could be {' or '.join(found)}.")
    if not found:
        raise DelvegenError(unknown("command", word, commands))
    return found[0], rest


def show_help(terminal: Terminal, topic: str) -> None:
    if topic and not any(name.startswith(topic) for name in WORKS | FREE):
        for name, meaning in _FIGURES.items():
            terminal.say(meaning, lead=f"  {name:<15}")
        return
    for title, commands in (("Each season, one of these:", WORKS), ("At any time:", FREE)):
        terminal.say(title, "strong")
        for command in commands.values():
            terminal.say(command.does, lead=f"  {command.example:<14}")
