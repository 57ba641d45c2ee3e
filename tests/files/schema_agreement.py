"""schema_agreement.py PROGRAM: holds the schema and the loader to the same verdicts.

Each field of the level and of every kind of thing is left out, and given each of many values.
"""

import json
import pathlib
import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from typing import Any

import jsonschema

Object = dict[str, Any]

ROOT = pathlib.Path(__file__).resolve().parents[2]
MAP = ["." * 40] * 12 + ["PC" + "." * 38]
VALUES: list[object] = [
    None, True, -1, 0, 0.25, 0.5, 1, 2.0, 2.5, "", "a", "!a", "!!a", "left", "up", "past", "weight",
    "я" * 120, "я" * 121, [], [1], [1, 1], [0, -1], [1, 1.5], [1, 1, 1], ["a", "!b"], ["P C"],
    ["PCx"], [[1, 1]], [[1]], {},
]  # fmt: skip
# How fields fit together is beyond a schema.
BETWEEN_FIELDS = re.compile(
    r'outside the map|leave the map| drives "|no pod|no core|"max_loops" is')


def edges(rule: Object) -> Iterator[object]:
    """Values on and just beyond each bound that the rule states."""
    for bound in (rule[name] for name in ("minimum", "maximum") if name in rule):
        yield from (bound + step for step in (-1, -0.001, 0, 0.001, 1))
    if "maxLength" in rule:
        yield from ("a" * (rule["maxLength"] + step) for step in (0, 1))
    if "maxItems" in rule:
        for item in ("..", "a", [1, 1]):
            yield from ([item] * (rule["maxItems"] + step) for step in (0, 1))
        yield from ([edge] * max(rule["minItems"], 1) for edge in edges(rule["items"]))
    for choice in rule.get("anyOf", []):
        yield from edges(choice)
    yield from rule.get("enum", [])


def variations(sample: Object, rules: Object) -> Iterator[Object]:
    """The sample with one field changed."""
    yield sample
    yield {**sample, "unheard_of": 1}
    for name, rule in rules.items():
        if rule is not True:
            yield {key: value for key, value in sample.items() if key != name}
            yield from ({**sample, name: value} for value in [*VALUES, *edges(rule)])


def levels(schema: Object) -> Iterator[Object]:
    frozen = json.loads((ROOT / "tests/formats/1/every-thing.json").read_text("utf-8"))
    samples = {thing["type"]: thing for thing in frozen["things"]}
    yield from variations({"map": MAP}, schema["properties"])
    for name, definition in schema["definitions"].items():
        rules = dict(definition["properties"])
        if name != "thing":
            del rules["type"]
        for thing in variations(samples.get(name, samples["crate"]), rules):
            yield {"map": MAP, "things": [thing]}


def errors_of(program: str, cases: list[Object]) -> list[list[str]]:
    """The loader's errors, a list for each case."""
    with tempfile.TemporaryDirectory() as folder:
        for number, level in enumerate(cases):
            pathlib.Path(folder, f"{number}.json").write_text(json.dumps(level))
        run = subprocess.run([program, "check", folder], capture_output=True, encoding="utf-8")
    assert run.returncode == 2, run
    errors: list[list[str]] = [[] for _ in cases]
    for number, message in re.findall(r"(\d+)\.json: (.*)", run.stderr):
        if "warning: " not in message:
            errors[int(number)].append(message)
    return errors


def main() -> int:
    schema = json.loads((ROOT / "assets/level.schema.json").read_text("utf-8"))
    jsonschema.Draft7Validator.check_schema(schema)
    validator = jsonschema.Draft7Validator(schema)
    cases = list(levels(schema))
    accepted = disagreements = 0
    for level, errors in zip(cases, errors_of(sys.argv[1], cases)):
        valid = validator.is_valid(level)
        accepted += valid
        if not (all(map(BETWEEN_FIELDS.search, errors)) if valid else errors):
            disagreements += 1
            changed = {key: value for key, value in level.items() if value is not MAP}
            print(f"{changed}: the schema says {valid}, and the loader {errors}")
    print(f"{len(cases)} levels, {accepted} valid, {disagreements} disagreements")
    return 0 if accepted and not disagreements else 1


if __name__ == "__main__":
    sys.exit(main())
