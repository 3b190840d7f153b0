"""Time every command, the library and the peers, side by side and on fresh seeds.

bench.py [commands] [library] [peers] [GRAMMAR.json ...]
"""

import platform
import sys
from pathlib import Path

from speed import commands, library, peers

from delvegen.chance import fresh_seed

PARTS = {"commands": commands, "library": library, "peers": peers}

if __name__ == "__main__":
    first = int(fresh_seed())
    print(f"Python {platform.python_version()} on {platform.machine()}, seeds from {first}")
    grammars = [Path(word) for word in sys.argv[1:] if word not in PARTS]
    for part in [word for word in sys.argv[1:] if word in PARTS] or PARTS:
        print()
        PARTS[part].report(first, *(grammars if part == "peers" else ()))
