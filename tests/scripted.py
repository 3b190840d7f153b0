"""A terminal that is typed at from a script, for tests of the game."""

import delvegen
from delvegen.game.terminal import Terminal


class Script(Terminal):
    """Each question of the Overseer gets answer 1, unless `answers` is off."""

    def __init__(self, *lines, answers=True):
        super().__init__()
        self.lines, self.answers, self.text = list(lines), answers, ""

    def write(self, text):
        self.text += text

    def read(self, prompt):
        if self.answers and prompt.startswith("Your answer"):
            line = "1"
        elif not self.lines:
            raise EOFError
        elif callable(line := self.lines.pop(0)):
            line = line()
        self.text += f"{prompt}{line}\n"
        return line

    @property
    def said(self):
        return " ".join(self.text.split())


def interrupt():
    raise KeyboardInterrupt


def founded(folder, seed=1, players=1, **pins):
    pins = delvegen.Pins(seed=str(seed), size=(14, 12), **{"biome": "mountains"} | pins)
    return delvegen.new_game(pins, folder, players=players)


def played(folder, *lines, answers=True, **options):
    script = Script(*lines, answers=answers)
    return script, delvegen.play(folder, terminal=script, **options).campaign


def of_kind(campaign, kind, hold="h1"):
    return [event for event in campaign.record.events if (event.kind, event.hold) == (kind, hold)]
