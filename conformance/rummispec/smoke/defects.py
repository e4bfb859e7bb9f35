"""The usual ways in which an adapter is broken, each with its fix."""

from collections.abc import Sequence
from typing import NamedTuple

from ..render.blocks import Row

#: Each defect's name, what is wrong, and what to do.
DEFECTS = {
    "not-flushed": (
        "The reply stays in a buffer: it comes out only when stdin closes or more output follows.",
        "Flush stdout after each reply, as with print(..., flush=True). Read stdin by lines, not by blocks.",
    ),
    "reads-all-input": (
        "The adapter answers only once stdin has closed.",
        "Read one line, answer it, and repeat. The kit waits for each reply before it sends more.",
    ),
    "no-newline": ("The reply has no newline after it.", "End each reply with \\n."),
    "pretty-printed": ("The reply is spread over several lines.", "Write the JSON without indentation."),
    "shares-a-line": (
        "The reply shares its line with other text.",
        "Send logging to stderr, or write a newline before each reply as well as after it.",
    ),
    "not-json": (
        "The reply is not a JSON object. It looks like the language's own way of printing a value.",
        "Encode it once, with json.dumps, JSON.stringify or the like.",
    ),
    "not-utf-8": ("The output is not UTF-8. It may be UTF-16.", "Write stdout as UTF-8."),
    "id-missing": ("The reply has no id.", "Copy the request's id into every reply."),
    "id-is-text": ("The reply's id is a string.", "Copy the id as the number that it is."),
    "id-differs": ("The reply's id is not the request's.", "Copy the request's id into every reply."),
    "op-echoed": (
        "The reply has an op, so it is taken for a logged request.",
        "Leave op out. Build a new object, and do not add to the request.",
    ),
    "reply-on-stderr": ("The reply went to stderr.", "Write replies to stdout."),
    "exits-early": (
        "The adapter exits after one request.",
        "Loop until stdin closes. One process answers all the requests.",
    ),
    "crashes": (
        "The adapter stopped before it replied.",
        "Read its stderr. Catch exceptions around each request, and reply with an error.",
    ),
    "silent": (
        "No reply came in time.",
        "Answer each request on stdout. If the engine is only slow, raise --timeout or --start-timeout.",
    ),
    "wrong-shape": (
        "The reply lacks a field, or has one of the wrong type.",
        "Use the names and types of the example.",
    ),
    "copy-letters": (
        "The answers are right only when the tiles have no copy letter.",
        "Read R13a as a red 13 and Ja as a joker. The last letter tells two copies apart.",
    ),
    "refusal-as-error": (
        "The reply is an error just where it should be a refusal.",
        "If your engine refuses by throwing, catch that exception and answer false.",
    ),
    "error-reply": ("The reply is an error.", "Look for its cause in the adapter's call to your engine."),
    "always-true": (
        "Every answer is true.",
        "Check that the adapter returns your function's verdict, not an object, a promise or a constant.",
    ),
    "always-false": (
        "Every answer is false.",
        "Check how the adapter makes your engine's tiles, and that no exception is being taken for a no.",
    ),
    "keeps-state": (
        "The same request got another answer in a new process, so something stays from earlier requests.",
        "Make a new game for each request, and set all of it from the request, the opened flag included.",
    ),
    "stale-state": (
        "The action was accepted, but the state is as it was before.",
        "Read the state after the action has taken effect. If a server has the game, wait for its answer.",
    ),
    "deck-not-followed": (
        "The engine says deck in hello, but the kit cannot stack one for it.",
        "Put the request's deck where your engine shuffles, and let no later step shuffle again or pick a "
        "tile by chance. Clear what an earlier game left. Until then, leave deck out of hello.",
    ),
    "needs-both": (
        "Live games need both start and act.",
        "Fill in the other one, and name it among the ops of hello.",
    ),
    "wrong-answer": (
        "The reply is well formed, but its answer is wrong.",
        "If the adapter passes this position on faithfully, the fault is in the engine's rules.",
    ),
}


class Defect(NamedTuple):
    #: A key of `DEFECTS`.
    name: str
    #: Labelled lines that show it.
    evidence: Sequence[Row] = ()

    @property
    def blames_adapter(self) -> bool:
        return self.name != "wrong-answer"
