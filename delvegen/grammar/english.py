"""The rules of English that a generator trips over."""

import re
from functools import lru_cache

_SMALL = (
    "no one two three four five six seven eight nine ten eleven twelve thirteen fourteen"
    " fifteen sixteen seventeen eighteen nineteen"
).split()
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety".split()


def _pairs(text: str) -> dict[str, str]:
    return dict(pair.split(":") for pair in text.split())


_ORDINALS = _pairs(
    "one:first two:second three:third five:fifth eight:eighth nine:ninth twelve:twelfth"
)
_PLURALS = _pairs(
    "child:children foot:feet goose:geese louse:lice man:men mouse:mice ox:oxen person:people"
    " tooth:teeth woman:women deer:deer fish:fish sheep:sheep folk:folk fungus:fungi die:dice"
    " staff:staves hoof:hooves thief:thieves leaf:leaves loaf:loaves sheaf:sheaves life:lives"
    " hero:heroes echo:echoes potato:potatoes volcano:volcanoes human:humans shaman:shamans"
    " talisman:talismans monarch:monarchs stomach:stomachs epoch:epochs loch:lochs"
)
_PASTS = _pairs(
    "be:was bear:bore begin:began bind:bound bite:bit break:broke bring:brought build:built"
    " buy:bought catch:caught choose:chose come:came cut:cut dig:dug do:did draw:drew drink:drank"
    " drive:drove eat:ate fall:fell feed:fed feel:felt fight:fought find:found flee:fled fly:flew"
    " forget:forgot get:got give:gave go:went grow:grew have:had hear:heard hide:hid hit:hit"
    " hold:held keep:kept know:knew lay:laid lead:led leave:left lose:lost make:made meet:met"
    " pay:paid put:put ride:rode rise:rose run:ran say:said see:saw seek:sought sell:sold"
    " send:sent set:set shoot:shot sing:sang sink:sank sit:sat slay:slew sleep:slept speak:spoke"
    " stand:stood steal:stole strike:struck swear:swore swim:swam take:took teach:taught"
    " tell:told think:thought throw:threw wake:woke wear:wore weep:wept win:won write:wrote"
)
_VOWEL_SOUND = re.compile(
    r"\W*(?!e[uw]|one\b|once|uni(?![mn]|d[el])|unanim|u[bkrst][aeiou])"
    r"([aeiouàáâäèéêëìíîïòóôöùúûü]|heir|honest|hono|hour|8|1[18](\d{3})*(?!\d))",
    re.IGNORECASE,
)


@lru_cache(maxsize=1024)
def with_article(text: str) -> str:
    return f"{'an' if _VOWEL_SOUND.match(text) else 'a'} {text}" if text else text


def capitalize(text: str) -> str:
    return text[:1].upper() + text[1:]


def capitalize_all(text: str) -> str:
    return re.sub(r"(?<![\w'’])\w", lambda letter: letter[0].upper(), text)


def title_case(text: str) -> str:
    small = "a an and at by for from in of on or the to with".split()
    return " ".join(word if word in small else capitalize_all(word) for word in text.split(" "))


def _irregular(text: str, forms: dict[str, str]) -> str | None:
    head, space, word = text.rpartition(" ")
    form = forms.get(word.lower())
    return form and head + space + (capitalize(form) if word[0].isupper() else form)


@lru_cache(maxsize=1024)
def plural(text: str) -> str:
    if not text:
        return text
    if irregular := _irregular(text, _PLURALS):
        return irregular
    lower = text.lower()
    if lower.endswith("man"):
        return text[:-2] + "en"
    if lower.endswith(("arf", "elf", "olf", "alf")):
        return text[:-1] + "ves"
    if lower.endswith(("knife", "wife")):
        return text[:-2] + "ves"
    if lower.endswith(("s", "x", "z", "ch", "sh")):
        return text + "es"
    return text[:-1] + "ies" if re.search(r"[^aeiou]y$", lower) else text + "s"


def past(text: str) -> str:
    """The past tense of the first word, so that "dig in" gives "dug in"."""
    verb, space, rest = text.partition(" ")
    if not verb:
        return text
    if irregular := _irregular(verb, _PASTS):
        verb = irregular
    elif re.search(r"[^aeiou]y$", verb):
        verb = verb[:-1] + "ied"
    elif re.fullmatch(r"[^aeiou]+[aeiou][bdgmnprt]", verb):
        verb += verb[-1] + "ed"
    else:
        verb += "d" if verb.endswith("e") else "ed"
    return verb + space + rest


def is_past(word: str) -> bool:
    return word.endswith("ed") or word in _PASTS.values()


def possessive(text: str, is_plural: bool = False) -> str:
    return text and text + ("'" if is_plural and text.endswith("s") else "'s")


def number(amount: int) -> str:
    """A count in words. Zero is "no", as in "no miners"."""
    if amount < 0:
        return f"minus {number(-amount)}"
    if amount < 20:
        return _SMALL[amount]
    if amount < 100:
        tens, units = divmod(amount, 10)
        return _TENS[tens - 2] + (f"-{_SMALL[units]}" if units else "")
    size, unit = (100, "hundred") if amount < 1000 else (1000, "thousand")
    many, rest = divmod(amount, size)
    tail = f"{' and' if rest < 100 else ''} {number(rest)}" if rest else ""
    return f"{number(many)} {unit}{tail}"


def ordinal(amount: int) -> str:
    words = number(amount) if amount else "zero"
    last = re.split(r"[ -]", words)[-1]
    ending = _ORDINALS.get(last) or (last[:-1] + "ieth" if last.endswith("y") else last + "th")
    return words.removesuffix(last) + ending


def counted(amount: int, one: str, many: str = "") -> str:
    return f"{number(amount)} {one if amount == 1 else many or plural(one)}"


def signed(amount: int) -> str:
    return f"{amount:+}".replace("-", "−")


def roman(amount: int) -> str:
    numerals = "M CM D CD C XC L XL X IX V IV I".split()
    written = ""
    for numeral, value in zip(
        numerals, (1000, 900, 500, 400, 100, 90, 50, 40, 10, 9, 5, 4, 1), strict=True
    ):
        times, amount = divmod(amount, value)
        written += numeral * times
    return written


def separators(count: int) -> list[str]:
    """What goes before each item of a list: nothing, then commas, then "and"."""
    return ["", *[", "] * (count - 2), " and "][:count]


def listed(items: list[str]) -> str:
    return "".join(gap + item for gap, item in zip(separators(len(items)), items, strict=True))
