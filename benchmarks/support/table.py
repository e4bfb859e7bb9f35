"""A right engine that offers only live games: ``table.py MANNER``."""

import json
import sys

from tools.engines.manners import MANNERS, TableEngine

if __name__ == "__main__":
    engine = TableEngine(MANNERS[sys.argv[1]])
    for request in map(json.loads, sys.stdin):
        print(json.dumps({"id": request["id"], **engine(request)}), flush=True)
