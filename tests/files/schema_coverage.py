"""schema_coverage.py PROGRAM: holds the schemas of replays, tests, packs and themes to the program.

Every such file of the project must be valid, and what the loader refuses by its form must not be.
"""

import json
import pathlib
import re
import subprocess
import sys
import tempfile
from typing import Any

import jsonschema

ROOT = pathlib.Path(__file__).resolve().parents[2]
PROGRAM = sys.argv[1]
NAMES = {"replay": ["*.solution.json", "*.bypass*.json", "*.replay.json"], "test": ["*.test.json"],
         "pack": ["pack.json"], "theme": ["theme.json"]}
TEST = {"level": {"map": ["PC"]}, "loops": [{"keys": []}], "expect": {"loop": 1}}
WRONG: dict[str, list[dict[str, Any]]] = {
    "a.test.json": [TEST | change for change in list[dict[str, Any]]([
        {"rules": 99}, {"seed": -1}, {"seed": 2**32}, {"sweep": 1}, {"loops": []}, {"loops": [{}]},
        {"loops": [{"keys": [["fly", 0, 1]]}]}, {"loops": [{"keys": [["left", 0, 0]]}]},
        {"loops": [{"plan": [1]}]}, {"checks": [[[0, "0"]]]}, {"until": 216001}, {"expcet": {}},
        {"expect": {}}, {"expect": {"in_loop": 0, "loop": 1}}, {"expect": {"events": ["flew"]}},
        {"expect": {"never": [{"event": "won", "times": 1}]}},
        {"expect": {"events": [{"event": "won", "tick": {}}]}}])],
    "pack.json": [{"nmae": ""}, {"id": "a" * 121}, {"order": "a"}, {"description": "a" * 1001}],
}


def printed(*arguments: str) -> str:
    return subprocess.check_output([PROGRAM, *arguments], encoding="utf-8")


def parsed(file: pathlib.Path) -> object:
    text = file.read_text("utf-8-sig")
    return json.loads(re.sub(r'("(?:\\.|[^"\\])*")|//.*|/\*[\s\S]*?\*/', r"\1", text))


def main() -> int:
    faults = []
    schemas = {}
    for stored in (ROOT / "assets").glob("*.schema.json"):
        kind = stored.name.split(".")[0]
        schema = schemas[kind] = json.loads(printed("schema", kind))
        assert schema == parsed(stored), kind
        jsonschema.Draft7Validator.check_schema(schema)
        files = [file for folder in ("assets", "levels", "tests/gameplay", "tests/formats")
                 for name in NAMES.get(kind, []) for file in (ROOT / folder).rglob(name)]
        assert files or kind == "level", kind
        validator = jsonschema.Draft7Validator(schema)
        faults += [f"{file}: {error.message}"
                   for file in files for error in validator.iter_errors(parsed(file))]
    for part in ("properties", "definitions"):
        assert schemas["replay"][part] == schemas["test"][part], "a test is a replay"

    for name, cases in WRONG.items():
        validator = jsonschema.Draft7Validator(schemas[name.split(".")[-2]])
        for case in cases:
            with tempfile.TemporaryDirectory() as folder:
                pathlib.Path(folder, name).write_text(json.dumps(case))
                run = subprocess.run([PROGRAM, "check", "--strict", folder], capture_output=True)
            if run.returncode != 2 or validator.is_valid(case):
                faults.append(f"{case}: status {run.returncode}, valid {validator.is_valid(case)}")
    print(*faults, sep="\n")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
