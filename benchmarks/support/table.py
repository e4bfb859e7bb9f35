"""A right engine that offers only live games: ``table.py MANNER [deck]``."""

import json
import sys
from dataclasses import replace

from tools.engines.manners import MANNERS, Dealer, TableEngine

if __name__ == "__main__":
    manner = MANNERS[sys.argv[1]]
    engine = TableEngine(replace(manner, dealer=Dealer()) if sys.argv[2:] else manner)
    for request in map(json.loads, sys.stdin):
        print(json.dumps({"id": request["id"], **engine(request)}), flush=True)
