"""An engine with mistakes of the catalogue: ``planted OPERATION,... [MISTAKE...]``."""

import json
import sys

from tools.engines.catalogue import ALL_MISTAKES
from tools.engines.planting import mistaken_engine

if __name__ == "__main__":
    engine = mistaken_engine(
        [mistake for mistake in ALL_MISTAKES if mistake.name in sys.argv[2:]], sys.argv[1].split(",")
    )
    for request in map(json.loads, sys.stdin):
        print(json.dumps({"id": request["id"], **engine(request)}), flush=True)
