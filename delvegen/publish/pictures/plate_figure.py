"""Dress one dwarf: the pieces of a fashion as layers of paint, back to front."""

from collections.abc import Iterator

from delvegen.culture.fashion import Fashion
from delvegen.publish.pictures.canvas import pattern
from delvegen.publish.pictures.drawings import Shape, Sketch, Sketchbook, Wash
from delvegen.publish.pictures.plate_art import PieceArt, Wardrobe

_PEN = 1.5
_GIRTH = 1.07
_HAIR = ("auburn", "flaxen", "chestnut", "grizzled", "ginger", "raven")
_SKIN = ("ruddy", "tawny", "fair", "umber")
_LIKENESS = 110  # nearer than this in red, green and blue, a beard is lost against its coat


class Figure:
    """`number` is its place in the row, which picks its looks and names its patterns."""

    def __init__(self, book: Sketchbook, fashion: Fashion, number: int) -> None:
        self.book, self.fashion, self.wardrobe = book, fashion, Wardrobe(book.content)
        self.tiles: dict[str, tuple[str, Sketch]] = {}  # by pattern id: its ground and its weave
        hair = self._hair(number)
        self.washes = {
            "main": self._cloth(f"main{number}", fashion.colour.hex, fashion.colour.hue, True),
            "trim": self._cloth(f"trim{number}", fashion.trim.hex, fashion.trim.hue, False),
            "jewel": book.tint(fashion.ornament.hex),
            "skin": book.wash(_SKIN[number % len(_SKIN)]),
            "hair": hair,
            "beard": hair,
        }

    def sketch(self) -> Sketch:
        return Sketch({"transform": f"scale({_GIRTH} 1)"}, list(self._layers()))

    def _layers(self) -> Iterator[Shape | Sketch]:
        fashion, piece = self.fashion, self.wardrobe.piece
        garment, hat, shoes, beard, hair, ornament = (
            piece(slot, fashion.piece(slot).shape)
            for slot in ("garment", "headwear", "footwear", "beard", "hair", "ornament")
        )
        token = None
        if worn := fashion.token:
            token = piece("token", *fashion.recent[-1:], f"{worn.shape}_{worn.at}", worn.shape)
            self.washes["token"] = self.book.tint(worn.hex or fashion.ornament.hex)
            if token.dyes:
                self.washes[token.dyes] = self.washes["token"]
        legs, arms, hands, head, face = (
            piece("body", part).strokes for part in ("legs", "arms", "hands", "head", "face")
        )
        body = (*garment.back, *hair.back, *legs, *shoes.strokes, *arms, *garment.strokes, *hands)
        if token and token.under:
            body, token = (*body, *token.strokes), None
        yield self._drawn((*body, *hat.back, *head, *hair.strokes, *(hair.crown * hat.open)))
        yield self._drawn((*beard.strokes, *face, *hat.strokes))
        yield from self._worn(ornament, ornament.at, garment)
        if token and worn:
            yield from self._worn(token, "body" if token.placed else worn.at, garment)
            if worn.at == "hand" and not token.placed:
                yield self._drawn(piece("body", "grip").strokes)

    def _worn(self, art: PieceArt, at: str, garment: PieceArt) -> Iterator[Sketch]:
        place = self.wardrobe.places[at]
        for x, y in place.spots:
            move = f"translate({x} {y + garment.hem * place.from_hem})"
            yield Sketch({"transform": move}, [self._drawn(art.strokes, place.scale)])

    def _drawn(self, strokes: tuple[str, ...], scale: float = 1) -> Sketch:
        return self.book.sketch(strokes, _PEN, scale, self.washes)

    def _cloth(self, name: str, colour: str, hue: str, woven: bool) -> Wash:
        """In colour a cloth shows its weave. In ink it is hatched for its hue, as arms are."""
        if self.book.style == "ink":
            colour, tile = "#fff", self.wardrobe.piece("hue", hue)
        elif woven:
            tile = self.wardrobe.piece("cloth", self.fashion.cloth.shape)
        else:
            return Wash(colour)
        self.tiles[name] = (colour, self.book.sketch(tile.strokes, 0.6))
        return Wash(pattern(name))

    def _hair(self, number: int) -> Wash:
        coat = _channels(self.fashion.colour.hex)
        turn = [_HAIR[(number + step) % len(_HAIR)] for step in range(len(_HAIR))]

        def stands_out(paint: str) -> bool:
            shade = _channels(self.book.paints[paint].colour)
            return sum(abs(a - b) for a, b in zip(shade, coat, strict=True)) > _LIKENESS

        return self.book.wash(next(filter(stands_out, turn), turn[0]))


def _channels(colour: str) -> bytes:
    return bytes.fromhex(colour[1:])
