"""How often the intervals of a match hold, for a bot against itself: ``python -m tools.matches``."""

from .coverage import GAMES, SIZES, coverage, self_play

print("| bots | games | win rate | points | every lead in wins | every lead in points |")
print("|---|---|---|---|---|---|")
for players in (2, 4):
    played = self_play(players, GAMES)
    for games in SIZES:
        shares = " | ".join(f"{share:.1%}" for share in coverage(played, games, matches=1_000))
        print(f"| {players} | {games:,} | {shares} |", flush=True)
