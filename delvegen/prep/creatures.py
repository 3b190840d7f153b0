"""What each creature in a packet is like, in words that fit any game system."""

from collections.abc import Iterator

from delvegen.grammar import Fact, english
from delvegen.prep.packet import Item
from delvegen.prep.situation import Situation
from delvegen.story.subjects import Labelled
from delvegen.triggers.entries import Monster

_GUARD = 3  # the power of one trained dwarf with an axe


def beast_facts(now: Situation, monster: Monster) -> dict[str, Fact]:
    """`beasts` has dice for its number, and `some` is for reading aloud."""
    now.creatures.append(monster.id)
    one, many = english.with_article(monster.name), monster.label.plural
    alone = monster.number == "1"
    return {
        "beast": Labelled(monster.label),
        "beasts": one if alone else f"{monster.number} {many}",
        "some": one if alone else many,
        "it": "it" if alone else "they",
        "them": "it" if alone else "them",
        "its": "its" if alone else "their",
        "is": "is" if alone else "are",
        "has": "has" if alone else "have",
    }


def beast_tags(monster: Monster) -> tuple[str, ...]:
    mind = "speaks" if "speaks" in monster.tags else "mute"
    return (monster.tactic, mind, "one" if monster.number == "1" else "many", *monster.tags)


def creatures(now: Situation) -> Iterator[Item | None]:
    """The hold's own foes, and every kind that has been named so far."""
    monsters = now.content.table("monsters", Monster)
    named = dict.fromkeys([*(foe.foe.monster.id for foe in now.hold.foes), *now.creatures])
    for monster in sorted(filter(None, map(monsters.get, named)), key=lambda each: each.name):
        guards = (monster.power + 1) // _GUARD
        might = "weak" if not guards else "even" if guards == 1 else "strong"
        tags, stream = (monster.id, might, *beast_tags(monster)), now.stream("creature", monster.id)
        facts: dict[str, Fact] = {"beast": Labelled(monster.label), "guards": guards}
        yield now.say("creature", stream, facts, tags)
