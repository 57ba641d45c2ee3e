"""translations.py update|check PROGRAM: keeps assets/text in step with what the game says.

`update` writes the template, merges it into each language and writes languages.json. `check`
changes nothing, and fails on a missing or stale string or a wrong placeholder.
"""

import gettext
import io
import json
import re
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import cast

import polib

ROOT = Path(__file__).resolve().parent.parent
TEXT = ROOT / "assets" / "text"
PAGE = ROOT / "src" / "web" / "page"
TEMPLATE = TEXT / "yesterself.pot"
LIST = TEXT / "languages.json"
PAGE_LIST = TEXT / "page.json"
PAGE_CONTEXT = "page"
ENGLISH = {"X-Language-Name": "English", "Plural-Forms": "nplurals=2; plural=(n != 1);"}

# For translators, by the start of a key.
NOTES = {
    "play.thing.": "Fills {thing} in sentences, in this form only. {symbol} is a small picture",
    "play.seen.": "Fills {expected} and {found}, in this form only",
    "play.cause.": "Followed by one of the sentences whose key ends in .so",
    "editor.field.": "A label in a narrow column",
    "editor.brush.": "Unless it is help, a label under a small icon",
    "touch.": "On a small round button",
}


def plural_forms(entry: polib.POEntry) -> dict[int, str]:
    """polib's type stubs take this for a list."""
    return cast(dict[int, str], entry.msgstr_plural)


def interface_entries() -> Iterator[polib.POEntry]:
    english: dict[str, str] = json.loads((TEXT / "en.json").read_text("utf-8"))
    for key, text in english.items():
        if key.endswith(".one") or not text:
            continue
        note = next((note for start, note in NOTES.items() if key.startswith(start)), "")
        entry = polib.POEntry(msgctxt=key, msgid=english.get(key + ".one", text), comment=note)
        if key + ".one" in english:
            entry.msgid_plural = text
            plural_forms(entry).update({0: "", 1: ""})
        yield entry


def kind_entries() -> Iterator[polib.POEntry]:
    schema = json.loads((ROOT / "assets" / "level.schema.json").read_text("utf-8"))
    for name, kind in schema["definitions"].items():
        if name == "thing":
            continue
        for field, shape in kind["properties"].items():
            if field not in ("at", "id"):
                # The editor shows the help without the schema's word on what a field takes.
                text = shape["description"].split(" Takes ")[0]
                yield polib.POEntry(msgid=text, comment=f"Editor: help on {name}.{field}")


def page_entries() -> Iterator[polib.POEntry]:
    texts = re.findall(r"data-say[^>]*>([^<]+)<", (PAGE / "index.html").read_text("utf-8"))
    scripts = sorted(map(str, PAGE.glob("*.js")))
    marked = output_of("xgettext", "--from-code=UTF-8", "--keyword=say", "-o", "-", *scripts)
    for text in texts + [entry.msgid for entry in polib.pofile(marked)]:
        yield polib.POEntry(msgctxt=PAGE_CONTEXT, msgid=text, comment="The browser's page")


def output_of(*command: str) -> str:
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, encoding="utf-8").stdout


def template(program: str) -> polib.POFile:
    worlds = sorted((ROOT / "levels").iterdir(), key=lambda path: path.name.split("-")[0].zfill(2))
    campaign = polib.pofile(output_of(program, "text", *map(str, worlds)))
    pot = polib.POFile(wrapwidth=0)
    pot.metadata = {
        "Project-Id-Version": "Yesterself",
        "MIME-Version": "1.0",
        "Content-Type": "text/plain; charset=UTF-8",
        "Content-Transfer-Encoding": "8bit",
    }
    entries: dict[tuple[str | None, str], polib.POEntry] = {}
    for entry in [*interface_entries(), *kind_entries(), *page_entries(), *campaign]:
        entries.setdefault((entry.msgctxt, entry.msgid), entry)
    pot.extend(entries.values())
    return pot


def catalogues() -> dict[str, polib.POFile]:
    return {path.stem: polib.pofile(str(path)) for path in sorted(TEXT.glob("*.po"))}


def json_text(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, indent=2) + "\n"


def plural_table(formula: str) -> str:
    """The game reads no formulas: it gets the form that gettext picks for each count to 199."""
    probe = polib.POFile()
    probe.metadata = {"Plural-Forms": formula}
    probe.append(polib.POEntry(msgid="one", msgid_plural="many"))
    plural_forms(probe[0]).update({form: str(form) for form in range(6)})
    compiled = gettext.GNUTranslations(io.BytesIO(probe.to_binary()))
    return "".join(compiled.ngettext("one", "many", count) for count in range(200))


def language_list() -> str:
    listed = {}
    headers = {code: catalogue.metadata for code, catalogue in catalogues().items()}
    for code, header in {"en": ENGLISH, **headers}.items():
        listed[f"{code}.name"] = header["X-Language-Name"]
        listed[f"{code}.font"] = header.get("X-Font", "")
        listed[f"{code}.plurals"] = plural_table(header["Plural-Forms"])
    return json_text(listed)


def page_list() -> str:
    return json_text(
        {
            code: {e.msgid: e.msgstr for e in po.translated_entries() if e.msgctxt == PAGE_CONTEXT}
            for code, po in catalogues().items()
        }
    )


def placeholders(text: str) -> list[str]:
    return sorted(re.findall(r"\{[^{}]*\}", text))


def faults_of(catalogue: polib.POFile, pot: polib.POFile) -> Iterator[str]:
    known = {(entry.msgctxt, entry.msgid): entry for entry in catalogue if not entry.obsolete}
    for wanted in pot:
        name = wanted.msgctxt or wanted.comment
        entry = known.pop((wanted.msgctxt, wanted.msgid), None)
        if entry is None or not entry.translated() or entry.msgid_plural != wanted.msgid_plural:
            yield f"{name}: missing or stale: {wanted.msgid!r}"
            continue
        for text in plural_forms(entry).values() or [entry.msgstr]:
            if placeholders(text) != placeholders(wanted.msgid):
                yield f"{name}: expected {' '.join(placeholders(wanted.msgid))} in {text!r}"
    for _, text in known:
        yield f"no longer used: {text!r}"


def check(pot: polib.POFile) -> int:
    faults = [
        f"{path.name}: out of date; run ./run text"
        for path, text in ((TEMPLATE, str(pot)), (LIST, language_list()), (PAGE_LIST, page_list()))
        if path.read_text("utf-8") != text
    ]
    for code, catalogue in catalogues().items():
        output_of("msgfmt", "--check", "-o", "/dev/null", str(TEXT / f"{code}.po"))
        faults += [f"{code}.po: {fault}" for fault in faults_of(catalogue, pot)]
    print(*faults, sep="\n")
    return 1 if faults else 0


def update(pot: polib.POFile) -> int:
    TEMPLATE.write_text(str(pot), "utf-8")
    for path in TEXT.glob("*.po"):
        name = str(path)
        output_of("msgmerge", "-q", "--no-wrap", "--previous", "-o", name, name, str(TEMPLATE))
        output_of("msgattrib", "--no-obsolete", "--no-wrap", "-o", name, name)
    LIST.write_text(language_list(), "utf-8")
    PAGE_LIST.write_text(page_list(), "utf-8")
    return 0


if __name__ == "__main__":
    sys.exit({"check": check, "update": update}[sys.argv[1]](template(sys.argv[2])))
