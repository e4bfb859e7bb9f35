"""Each scenario's "Try it" link, put to a playground that is running."""

import json
import re
from urllib.parse import parse_qsl, urlsplit

from rummispec.spec.suite import load_suite
from tools.site.pages.addresses import playground_address

ASK_ALL = """async (forms) => {
  const replies = [];
  self.postMessage = (reply) => replies.push(reply);
  for (const form of JSON.parse(forms)) await onmessage({ data: { form } });
  return JSON.stringify(replies);
}"""


def headline_of(case):
    """What the scenario's written answer should read as."""
    answer = case.op.write_answer(case.answers[0].answer, case.position)
    if "tiles" in answer:
        return {0: "No play", 1: "At best 1 tile"}.get(answer["tiles"], f"At best {answer['tiles']} tiles")
    if "valid" in answer:
        return f"A set, worth {answer['value']}" if answer["valid"] else "Not a set"
    if not answer["legal"]:
        return "Not allowed"
    return "Allowed" if "opened=yes" in playground_address(case) else "Opens"


def headline_in(reply):
    found = (
        re.search(r'class="headline">(.*?)</p>', json.loads(reply["html"])["html"])
        if "html" in reply
        else None
    )
    return re.sub("<[^>]+>", "", found[1]) if found else reply


def assert_every_link_gets_its_scenarios_verdict(worker):
    linked = {address: case for case in load_suite().cases if (address := playground_address(case))}
    assert len(linked) > 500
    forms = [{"profile": "tournament", **dict(parse_qsl(urlsplit(address).query))} for address in linked]
    replies = json.loads(worker.evaluate(ASK_ALL, json.dumps(forms)))
    wrong = {
        case.id: headline_in(reply)
        for case, reply in zip(linked.values(), replies, strict=True)
        if headline_in(reply) != headline_of(case)
    }
    assert not wrong, wrong
