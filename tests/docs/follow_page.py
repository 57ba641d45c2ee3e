"""Follows a page of the docs as a reader would, and fails where the program disagrees with it.

Usage: follow_page.py PROGRAM PAGE [FOLDER]

A block fenced as `json NAME` is saved as that file. In one fenced as `console`, each line after
`$ yesterself` is run, and the lines below it are its output, where `...` stands for any text.
The files are left in FOLDER if one is given.
"""

import pathlib
import re
import shlex
import subprocess
import sys
import tempfile

BLOCK = re.compile(r"^```(\w+) ?(\S*)\n(.*?)^```$", re.MULTILINE | re.DOTALL)


def follow(program: str, page: pathlib.Path, folder: pathlib.Path) -> None:
    commands = 0
    for language, name, body in BLOCK.findall(page.read_text(encoding="utf-8")):
        if name:
            (folder / name).write_text(body, encoding="utf-8")
        if language != "console":
            continue
        for example in body.split("$ yesterself ")[1:]:
            arguments, shown = example.split("\n", 1)
            printed = subprocess.run([program, *shlex.split(arguments)], cwd=folder, check=False,
                                     stdout=subprocess.PIPE, stderr=subprocess.STDOUT,
                                     encoding="utf-8").stdout
            if not re.fullmatch(".*".join(map(re.escape, shown.split("..."))), printed, re.DOTALL):
                sys.exit(f"{page}: yesterself {arguments}\nshown:\n{shown}printed:\n{printed}")
            commands += 1
    if commands == 0:
        sys.exit(f"{page}: no commands to follow")


with tempfile.TemporaryDirectory() as scratch:
    follow(sys.argv[1], pathlib.Path(sys.argv[2]), pathlib.Path((sys.argv[3:] or [scratch])[0]))
