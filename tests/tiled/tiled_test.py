"""Tests the extension in assets/tiled through Tiled's own command line."""

import json
import os
import shutil
import subprocess
import tempfile
import unittest
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

ROOT = Path(__file__).resolve().parents[2]
EXTENSION = ROOT / "assets" / "tiled"
ROOM = ["........", "........", "P......C", "########"]
Json = dict[str, Any]


def drawn(objects: str, tiles: str = "6,0,0,0,0,7", attributes: str = "") -> str:
    """A TMX map of 6 by 3, as someone would draw it in Tiled."""
    return f"""<map version="1.8" orientation="orthogonal" width="6" height="3"
          tilewidth="32" tileheight="32" {attributes}>
        <tileset firstgid="1" source="{EXTENSION / 'tiles.tsx'}"/>
        <tileset firstgid="20" name="other" tilewidth="32" tileheight="32"><tile id="0"/></tileset>
        <layer name="Floor" width="6" height="3">
          <data encoding="csv">0,0,0,0,0,0,{tiles},1,1,1,1,1,1</data>
        </layer>
        <group name="Group"><objectgroup name="Objects">{objects}</objectgroup></group>
      </map>"""


def thing(kind: str, place: str = 'x="32" y="32" width="32" height="32"', **fields: str) -> str:
    listed = "".join(f"<property name='{name}' value='{fields[name]}'/>" for name in fields)
    return f"""<object id="7" name="mine" type="{kind}" {place}>
        <properties>{listed}</properties></object>"""


class TiledTest(unittest.TestCase):
    def setUp(self) -> None:
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.installed = self.folder / "tiled" / "extensions" / "yesterself"
        shutil.copytree(EXTENSION, self.installed)

    def export(self, source: Path, target: Path) -> subprocess.CompletedProcess[str]:
        homes = ["XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME", "XDG_RUNTIME_DIR"]
        settings = {"QT_QPA_PLATFORM": "offscreen", **dict.fromkeys(homes, str(self.folder))}
        form = "tmx" if target.suffix == ".tmx" else "yesterself"
        return subprocess.run(["tiled", "--export-map", form, source, target],
                              env={**os.environ, **settings}, capture_output=True, text=True,
                              timeout=60)

    def converted(self, source: Path, name: str) -> str:
        run = self.export(source, self.folder / name)
        self.assertEqual(run.returncode, 0, f"{source}: {run.stderr}")
        return (self.folder / name).read_text(encoding="utf-8")

    def file(self, name: str, text: str) -> Path:
        (self.folder / name).write_text(text, encoding="utf-8")
        return self.folder / name

    def through_tmx(self, level: Json) -> Any:
        self.converted(self.file("in.json", json.dumps(level)), "level.tmx")
        return json.loads(self.converted(self.folder / "level.tmx", "out.json"))

    def test_every_campaign_level_comes_back_byte_for_byte(self) -> None:
        levels = [path for path in sorted(ROOT.glob("levels/*/*.json"))
                  if path.suffixes == [".json"] and path.name != "pack.json"]
        self.assertGreaterEqual(len(levels), 48)
        with ThreadPoolExecutor(os.cpu_count()) as pool:
            texts = pool.map(lambda path: self.converted(path, path.parent.name + path.name),
                             levels)
            for path, text in zip(levels, texts):
                self.assertEqual(text, path.read_text(encoding="utf-8"), path)

    def test_awkward_values_survive_a_tmx_file(self) -> None:
        level = {
            "name": "12", "author": "Zoë <&> \"𝄞\" // /* */", "seed": 4294967295, "max_loops": 9,
            "hints": ["two\nlines", "[1]"] + [f"hint {number}" for number in range(10)],
            "map": ROOM,
            "things": [
                {"type": "button", "at": [1, 2], "signal": "1", "seconds": 2},
                {"type": "lever", "id": "true", "at": [2, 2], "signal": '["1"]', "on": False},
                {"type": "door", "at": [3, 0], "when": "1", "size": [2, 3]},
                {"type": "door", "at": [5, 1], "when": '["1"]'},
                {"type": "stasis", "at": [6, 0], "size": [1, 1], "when": ["!1"], "rate": 0.5},
                {"type": "mover", "at": [0, 0], "path": [[2, 0], [2, 1]], "seconds": 1.15},
                {"type": "sign", "at": [1, 1], "text": "null"},
            ],
            "props": [{"prop": "bench", "at": [2, 2], "mirrored": True}, {"prop": "lamp"}]}
        self.assertEqual(self.through_tmx(level), level)
        door = ElementTree.parse(self.folder / "level.tmx").findall(".//object[@type='door']")[0]
        self.assertEqual([door.get(name) for name in ("x", "y", "width", "height")],
                         ["96", "0", "64", "96"])
        seconds = ElementTree.parse(self.folder / "level.tmx").findall(".//*[@name='seconds']")[0]
        self.assertEqual(seconds.get("type"), "float", "Tiled would take only whole seconds")

    def test_a_new_kind_and_a_new_list_need_only_the_schema(self) -> None:
        path = self.installed / "level.schema.json"
        schema = json.loads(path.read_text(encoding="utf-8"))
        shared = schema["definitions"]["thing"]["properties"]
        shared["type"]["enum"].append("fan")
        schema["definitions"]["fan"] = {"properties": {"gusts": {"type": "array"}}}
        schema["properties"]["birds"] = {
            "type": "array", "items": {"properties": {"at": shared["at"], "song": {}}}}
        path.write_text(json.dumps(schema), encoding="utf-8")
        level = {"map": ROOM, "things": [{"type": "fan", "at": [2, 2], "gusts": [1, 2]}],
                 "birds": [{"at": [3, 0], "song": "tweet"}]}
        self.assertEqual(self.through_tmx(level), level)

    def test_comments_and_a_byte_order_mark_are_read(self) -> None:
        source = self.file("in.json", '\ufeff{ // mine\r\n"map": ["P C", /* floor */ "###"]}')
        self.assertEqual(json.loads(self.converted(source, "out.json")), {"map": ["P.C", "###"]})

    def test_a_map_drawn_in_tiled_becomes_a_level(self) -> None:
        objects = (thing("plate", 'x="35" y="30" width="60" height="33"', signal="a", weight="2")
                   + thing("door", 'x="150" y="20"', when="a").replace("mine", ""))
        self.assertEqual(
            json.loads(self.converted(self.file("in.tmx", drawn(objects)), "out.json")),
            {"map": ["......", "P....C", "######"],
             "things": [{"type": "plate", "id": "mine", "at": [1, 1], "signal": "a", "weight": 2,
                         "width": 2},
                        {"type": "door", "at": [4, 0], "when": "a"}]})

    def test_a_map_that_cannot_be_a_level_says_why_and_overwrites_nothing(self) -> None:
        cases = [
            (drawn(thing("dragon")), 'Object 7 (dragon "mine" at [1, 1]): its type cannot be'),
            (drawn(thing("plate")), '"mine" at [1, 1]): "signal" is missing'),
            (drawn(thing("crate", colour="red")), '"mine" at [1, 1]): there is no field "colour"'),
            (drawn(thing("spring", height="99")), "cannot be 99. It takes a whole number from 1"),
            (drawn(thing("door", when="!a")), 'at [1, 1]): nothing drives the signal of "!a"'),
            (drawn(thing("crate") * 2), "another object has the same name"),
            (drawn(thing("crate", 'x="320" y="0"')), '"at" at [10, 0] it is outside the map'),
            (drawn(thing("mover", seconds="2", path="[[9, 1]]")), '"path" at [9, 1] it is outside'),
            (drawn(thing("crate", 'x="0" y="0" rotation="45"')), "and not rotated"),
            (drawn(thing("crate", 'x="0" y="0" width="64" height="32"')), "one tile in size"),
            (drawn("", "6,0,0,0,0,6"), "The map needs one pod, and has 2."),
            (drawn("", "6,0,20,0,0,7"), 'Layer "Floor": the tile at [2, 1] is not one of'),
            (drawn("", attributes='infinite="1"'), "not infinite"),
        ]
        target = self.file("kept.json", "as it was")
        for text, message in cases:
            with self.subTest(message):
                run = self.export(self.file("in.tmx", text), target)
                self.assertNotEqual(run.returncode, 0)
                self.assertIn(message, run.stderr)
                self.assertEqual(target.read_text(), "as it was")

    def test_a_file_that_is_no_level_is_refused_with_the_reason(self) -> None:
        for text, message in [('{"loops": []}', 'it has no "map"'),
                              ('{"map": ["P?C"]}', '"?" at [1, 0] is not a tile'),
                              ('{"map": ["PC"], "things": [{}]}', 'things[0] has no "at"')]:
            with self.subTest(message):
                run = self.export(self.file("in.json", text), self.folder / "out.tmx")
                self.assertNotEqual(run.returncode, 0)
                self.assertIn(message, run.stderr)


if __name__ == "__main__":
    unittest.main()
