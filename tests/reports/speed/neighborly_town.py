"""Time neighborly on a small town, since it ships with none. Run by peers.py in its own venv."""

import json
import tempfile
import time
from pathlib import Path

from neighborly import loaders
from neighborly.components.character import Character
from neighborly.config import LoggingConfig, SimulationConfig
from neighborly.ecs import Active
from neighborly.plugins import default_character_names, default_events, default_traits
from neighborly.simulation import Simulation

YEARS = 40
TOWN = {
    "characters": {"person": {"species": "human"}},
    "residences": {"house": {"display_name": "House"}},
    "job_roles": {"smith": {"display_name": "Smith"}},
    "businesses": {"forge": {"name": "Forge", "owner_role": "smith"}},
    "districts": {
        "street": {
            "name": "Street",
            "business_slots": 2,
            "residential_slots": 18,
            "character_types": [{"with_id": "person"}],
            "residence_types": [{"with_id": "house"}],
            "business_types": [{"with_id": "forge"}],
        }
    },
    "settlements": {"town": {"display_name": "Town", "districts": [{"with_id": "street"}]}},
}

town = Simulation(SimulationConfig(1, LoggingConfig(logging_enabled=False), "town"))
with tempfile.TemporaryDirectory() as folder:
    for subject, definitions in TOWN.items():
        path = Path(folder, f"{subject}.json")
        path.write_text(json.dumps(definitions))
        getattr(loaders, f"load_{subject}")(town, path)
for plugin in (default_traits, default_character_names, default_events):
    plugin.load_plugin(town)
town.initialize()
start = time.process_time()
for _ in range(12 * YEARS):
    town.step()
print(YEARS / (time.process_time() - start), len(town.world.get_components((Character, Active))))
