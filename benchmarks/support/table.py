"""A right engine that offers only live games: ``table BEHAVIOUR [deck]``."""

import json
import sys
from dataclasses import replace

from tools.engines.behaviours import BEHAVIOURS, Dealer, TableEngine

if __name__ == "__main__":
    behaviour = BEHAVIOURS[sys.argv[1]]
    engine = TableEngine(replace(behaviour, dealer=Dealer()) if sys.argv[2:] else behaviour)
    for request in map(json.loads, sys.stdin):
        print(json.dumps({"id": request["id"], **engine(request)}), flush=True)
