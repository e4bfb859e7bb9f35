"""Which code is mutated, and the mutants of it."""

import ast
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from fnmatch import fnmatchcase
from itertools import product
from pathlib import Path

from cosmic_ray.ast import ast_nodes, get_ast
from cosmic_ray.mutating import mutate_code

from .operators import operators

#: The modules that hold rules, each with its functions that hold none. The solver holds only searches.
SCOPE = {
    "tiles": ("format_*",),  # The notation for people.
    "sets": ("nearer_kind", "_fault"),  # They choose a refusal's reason.
    "position": ("Player", "Result", "State", "Action"),  # Plain records.
    "turns": (),
    "opening": ("_why_too_low",),
    "jokers": (),
    "timeouts": (),
    "game": (),
    "scoring": (),
    "match": (),
    "dealing": (),
}


@dataclass(frozen=True)
class Mutant:
    module: str
    #: The module and its top-level definition, and the line as mutated. Together they name the mutant.
    where: str
    change: str
    source: str


def path_of(package: Path, module: str) -> Path:
    return package / f"{module}.py"


def find_mutants(package: Path, module: str) -> Iterator[Mutant]:
    source = path_of(package, module).read_text(encoding="utf-8")
    tree, statements = ast.parse(source), get_ast(source).children
    codes = [statement.get_code() for statement in statements]
    nodes = [list(ast_nodes(statement)) for statement in statements]
    idle, seen, names = list(_idle_parts(tree)), {source}, Counter[tuple[str, str]]()
    # Each mutation parses its code anew, so it is given one top-level statement and not the whole module.
    for operator, index in product(operators(), range(len(statements))):
        places = [start for node in nodes[index] for start, _ in operator.mutation_positions(node)]
        for occurrence, place in enumerate(places):
            owner = next((getattr(part, "name", "") for part in tree.body if _holds(part, place)), "")
            is_out_of_scope = any(fnmatchcase(owner, name) for name in SCOPE[module])
            if is_out_of_scope or any(_holds(part, place) for part in idle):
                continue
            code = mutate_code(codes[index], operator, occurrence)
            mutated = "".join([*codes[:index], code, *codes[index + 1 :]])
            if mutated in seen or not _compiles(code):
                continue
            seen.add(mutated)
            where, change = f"{module}.{owner}".rstrip("."), _changed_line(source, mutated)
            names[where, change] += 1
            again = f"  ({names[where, change]})" if names[where, change] > 1 else ""
            yield Mutant(module, where, change + again, mutated)


def _idle_parts(tree: ast.Module) -> Iterator[ast.expr]:
    """What no answer depends on: annotations, the words of refusals and errors, decorators' settings."""
    for node in ast.walk(tree):
        if isinstance(node, ast.Call) and ast.unparse(node.func) in (
            "refuse",
            "ValueError",
            "NotOffered",
            "dataclass",
            "lru_cache",
        ):
            yield from (*node.args, *(keyword.value for keyword in node.keywords))
        elif annotation := getattr(node, "annotation", None) or getattr(node, "returns", None):
            yield annotation


def _holds(node: ast.stmt | ast.expr, place: tuple[int, int]) -> bool:
    first = min(part.lineno for part in (node, *getattr(node, "decorator_list", ())))
    return (first, node.col_offset) <= place < (node.end_lineno or 0, node.end_col_offset or 0)


def _compiles(source: str) -> bool:
    try:
        ast.parse(source)
    except SyntaxError:
        return False
    return True


def _changed_line(source: str, mutated: str) -> str:
    pairs = zip(source.splitlines(), mutated.splitlines(), strict=False)
    old, new = next((old, new) for old, new in pairs if old != new)
    return f"without {old.strip()}" if old.strip().startswith("@") else " ".join(new.split("  # ")[0].split())
