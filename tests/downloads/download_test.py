"""Unpacks a download and uses it as a player and an author would.

Usage: download_test.py ARCHIVE [--player-folder FOLDER] [-- LAUNCHER...]

LAUNCHER goes before each command, as `wine` does. A .deb must be installed where LAUNCHER leads.
The tests in a window need FOLDER, which is where the game will keep its saves, and an X display
that nothing else uses.
"""

import argparse
import json
import os
import pathlib
import shutil
import struct
import subprocess
import sys
import tempfile
import time
import unittest
from collections.abc import Callable

parser = argparse.ArgumentParser()
parser.add_argument("archive", type=pathlib.Path)
parser.add_argument("--player-folder", type=pathlib.Path)
parser.add_argument("launcher", nargs="*")
OPTIONS = parser.parse_intermixed_args()

TESTS = pathlib.Path(__file__).resolve().parents[1]
SCRATCH = tempfile.TemporaryDirectory()
UNPACKED = pathlib.Path(SCRATCH.name, "jeux vidéo", "игры")
FOR_WINDOWS = OPTIONS.archive.suffix == ".zip"
INSTALLED = OPTIONS.archive.suffix == ".deb"
TOP, GAME = {
    ".zip": (UNPACKED, UNPACKED / "yesterself.exe"),
    ".gz": (UNPACKED / "yesterself-linux", UNPACKED / "yesterself-linux/yesterself"),
    ".deb": (pathlib.Path("/usr"), pathlib.Path("yesterself")),
}[OPTIONS.archive.suffix]
CLI = TOP / "yesterself-cli.exe" if FOR_WINDOWS else GAME
PATIENCE_SECONDS = 120

# One jump takes the core, and all of it is inside the pod.
HOP = {"par": 1, "max_loops": 16, "map": ["#####", "#...#", "#C..#", "#P..#", "#####"]}


def setUpModule() -> None:
    if not INSTALLED:
        shutil.unpack_archive(OPTIONS.archive, UNPACKED)


def tearDownModule() -> None:
    SCRATCH.cleanup()


class InAFolder(unittest.TestCase):
    def setUp(self) -> None:
        self.folder = pathlib.Path(tempfile.mkdtemp(prefix="Zoë Ж ", dir=SCRATCH.name))

    def cli(self, *arguments: str, status: int = 0) -> str:
        """Both streams, with their line ends as they were written."""
        done = subprocess.run(
            [*OPTIONS.launcher, CLI, *arguments], cwd=self.folder, check=False,
            stdout=subprocess.PIPE, stderr=subprocess.STDOUT, timeout=5 * PATIENCE_SECONDS)
        printed = done.stdout.decode("utf-8")
        self.assertEqual(done.returncode, status, printed)
        return printed

    def names(self) -> list[str]:
        return sorted(path.name for path in self.folder.iterdir())


class Rules(InAFolder):
    def assert_all_pass(self, folder: pathlib.Path) -> None:
        count = sum(len(list(folder.rglob(f"*.{kind}.json"))) for kind in ("test", "solution"))
        self.assertIn(f"\n{count} passed, 0 failed\n", self.cli("test", str(folder)))

    def test_the_gameplay_tests_pass(self) -> None:
        shutil.copytree(TESTS / "gameplay", self.folder / "gameplay")
        self.assert_all_pass(self.folder / "gameplay")

    def test_the_golden_runs_give_their_hashes(self) -> None:
        releases = sorted(TESTS.glob("formats/*/golden"))
        self.assertTrue(releases)
        for golden in releases:
            shutil.copytree(golden, self.folder / golden.parent.name)
            self.assert_all_pass(self.folder / golden.parent.name)

    def test_the_campaigns_solutions_win(self) -> None:
        printed = self.cli("check", str(TOP / "share/yesterself/levels"))
        solutions = list(TESTS.parent.glob("levels/**/*.solution.json"))
        self.assertEqual(printed.count("the solution wins"), len(solutions))


class Files(InAFolder):
    def test_names_in_any_script_arrive_and_are_printed_intact(self) -> None:
        for name in ("café.json", "уровень 1.json", "家🙂.json"):
            self.assertIn(f"wrote {name};", self.cli("new", name))
            self.assertEqual(self.cli("check", name), f"ok   {name}: no solution yet\n")
            self.assertIn(name, self.names())

    def test_a_folder_may_look_like_a_list_or_an_option(self) -> None:
        self.cli("new", "[wip]/a.json")
        self.assertIn("[wip]", self.cli("check", "[wip]"))
        from_root = (self.folder / "[wip]").as_posix().removeprefix(self.folder.drive)
        self.assertIn("a.json", self.cli("check", from_root))

    def test_a_pattern_stands_for_the_files_that_match(self) -> None:
        if not FOR_WINDOWS:
            self.skipTest("the shell does that")
        self.cli("new", "один.json")
        self.cli("new", "two.json")
        self.assertEqual(self.cli("check", "*.json").count("ok "), 2)

    def test_new_never_overwrites(self) -> None:
        (self.folder / "мой.json").write_bytes(b"my work")
        self.assertIn("already exists", self.cli("new", "мой.json", status=2))
        self.assertEqual((self.folder / "мой.json").read_bytes(), b"my work")

    def test_a_file_is_replaced_and_never_written_into(self) -> None:
        untidy = json.dumps(HOP).encode()
        (self.folder / "é.json").write_bytes(untidy)
        os.link(self.folder / "é.json", self.folder / "old")
        self.cli("tidy", "é.json")
        tidied = (self.folder / "é.json").read_bytes()
        self.assertNotEqual(tidied, untidy)
        self.assertNotIn(b"\r", tidied)
        self.assertEqual((self.folder / "old").read_bytes(), untidy)
        self.assertEqual(self.names(), ["old", "é.json"])

    def test_shot_writes_its_picture(self) -> None:
        self.cli("new", "a.json")
        self.cli("shot", "a.json", "--size", "640x360", "--out", "кадр.png")
        picture = (self.folder / "кадр.png").read_bytes()
        self.assertEqual(struct.unpack(">4s12xII", picture[:24]), (b"\x89PNG", 640, 360))
        self.assertGreater(len(picture), 20_000, "it is nearly blank")

    @unittest.skipIf(INSTALLED, "its libraries are packages of their own")
    def test_each_library_has_its_licence(self) -> None:
        licences = {path.stem for path in TOP.glob("**/licences/*.txt") if path.stat().st_size}
        self.assertLessEqual(
            {"CLI11", "fmt", "font", "freetype", "gcc-runtime", "libsdl2", "libsdl2-image",
             "libsdl2-ttf", "libogg", "libvorbis", "giflib", "nlohmann-json", "utfcpp", "zlib"},
            licences)


def xdotool(*words: str) -> str:
    return subprocess.run(["xdotool", *words], capture_output=True, text=True, check=False).stdout


@unittest.skipUnless(OPTIONS.player_folder, "needs --player-folder and a display")
class Window(InAFolder):
    def await_that(self, condition: Callable[[], object], what: str) -> None:
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not condition():
            self.assertLess(time.monotonic(), deadline, f"gave up waiting for {what}")
            time.sleep(0.1)

    def win(self, name: str) -> None:
        """Plays a level of that name until its win is in progress.json."""
        (self.folder / f"{name}.json").write_text(json.dumps({"name": name, **HOP}))
        game = subprocess.Popen([*OPTIONS.launcher, GAME, "play", f"{name}.json"], cwd=self.folder)
        try:
            window = ("search", "--onlyvisible", "--name", "Loop .* Yesterself$")
            self.await_that(lambda: xdotool(*window) or game.poll() is not None, "the window")
            self.assertIsNone(game.poll())
            xdotool(*window, "windowfocus")

            def hop_and_warp() -> bool:
                # On a busy machine both keys may fall in one tick, which only costs a loop.
                xdotool("key", "--delay", "600", "space", "Return")
                return any(name in path.name for path in OPTIONS.player_folder.glob("replays/*"))

            self.await_that(hop_and_warp, "the win")
        finally:
            game.kill()
            game.wait()

    def test_a_level_is_won_and_its_replay_wins(self) -> None:
        self.win("прыжок")
        replay = next(OPTIONS.player_folder.glob("replays/*прыжок*"))
        self.assertEqual(json.loads(self.cli("replay", str(replay), "--json"))["outcome"], "won")


if __name__ == "__main__":
    unittest.main(argv=sys.argv[:1], verbosity=2)
