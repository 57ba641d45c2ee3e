"""Follows a page of the docs as a reader would, and fails where the program disagrees with it.

Usage: follow_page.py PROGRAM PAGE [FOLDER]

A block fenced as `LANGUAGE NAME` is saved as that file. In one fenced as `console`, each line after
`$` is run, and the lines below it are its output, where `...` stands for any text.
The files are left in FOLDER if one is given.
"""

import os
import pathlib
import re
import shlex
import subprocess
import sys
import tempfile

BLOCK = re.compile(r"^```(\w+) ?(\S*)\n(.*?)^```$", re.MULTILINE | re.DOTALL)


def follow(program: str, page: pathlib.Path, folder: pathlib.Path) -> None:
    commands = 0
    programs = {"yesterself": program, "python3": sys.executable}
    path = str(pathlib.Path(program).resolve().parent) + os.pathsep + os.environ["PATH"]
    for language, name, body in BLOCK.findall(page.read_text(encoding="utf-8")):
        if name:
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_text(body, encoding="utf-8")
        if language != "console":
            continue
        for example in re.split(r"^\$ ", body, flags=re.MULTILINE)[1:]:
            line, shown = example.split("\n", 1)
            command, *arguments = shlex.split(line)
            printed = subprocess.run([programs[command], *arguments], cwd=folder, check=False,
                                     env={**os.environ, "PATH": path}, timeout=240,
                                     stdout=subprocess.PIPE, stderr=subprocess.STDOUT,
                                     encoding="utf-8").stdout
            if not re.fullmatch(".*".join(map(re.escape, shown.split("..."))), printed, re.DOTALL):
                sys.exit(f"{page}: {line}\nshown:\n{shown}printed:\n{printed}")
            commands += 1
    if commands == 0:
        sys.exit(f"{page}: no commands to follow")


with tempfile.TemporaryDirectory() as scratch:
    follow(sys.argv[1], pathlib.Path(sys.argv[2]), pathlib.Path((sys.argv[3:] or [scratch])[0]))
