"""Keeps the Japanese in step with the source. docs/maintainers/translating.md says how.

python -m tests.trainer.language.catalogues update [AREA...]
python -m tests.trainer.language.catalogues check [AREA...]
python -m tests.trainer.language.catalogues stamp LESSON...
"""

import hashlib
import re
import sys
from difflib import get_close_matches
from io import BytesIO
from string import Formatter

import click
from babel.messages import Catalog
from babel.messages.pofile import read_po, write_po

from tests.trainer.language.extraction import uses
from trainer.app.views.lessons import LESSONS
from trainer.language.translation import LOCALE

JAPANESE = LOCALE / "ja"
# A file belongs to the first area that it is under, and a message to the first that uses it.
AREAS = {
    "course": ("drills/",),
    "screens": tuple(
        f"trainer/{name}/" for name in ("app", "drill", "review", "learn", "settings", "language")
    ),
    "input": ("trainer/input/", "db/", "engine/"),
    "commands": ("trainer/cli/",),
    "tools": ("trainer/",),
}
_HEADER = r"""msgid ""
msgstr ""
"Project-Id-Version: icmdrill\n"
"Language: ja\n"
"Plural-Forms: nplurals=1; plural=0;\n"
"MIME-Version: 1.0\n"
"Content-Type: text/plain; charset=utf-8\n"
"Content-Transfer-Encoding: 8bit\n"

"""
_STAMP = re.compile(r"<!-- English: \w+ -->\n")


def wanted(found):
    """For each area, its messages' English forms, and the files that use each."""
    forms, paths = {}, {}
    # test_messages.py reports those that are not literals.
    for use in (use for use in found if None not in use.english):
        singular = use.english[0]
        forms[singular] = max(forms.get(singular, ()), use.english, key=len)
        paths.setdefault(singular, set()).add(use.path)
    areas = {area: {} for area in AREAS}
    for singular, using in paths.items():
        area = next(area for area in AREAS if any(path.startswith(AREAS[area]) for path in using))
        areas[area][forms[singular]] = sorted(using)
    return areas


def entries(area, folder=JAPANESE):
    """By the English forms: the translation, whether it is stale, and the translator's comments."""
    path = folder / f"{area}.po"
    if not path.exists():
        return {}
    with path.open("rb") as file:
        found = [each for each in read_po(file, abort_invalid=True) if each.id]
    return {
        _forms(each.id): (_forms(each.string)[0], each.fuzzy, each.user_comments) for each in found
    }


def update(areas, found, folder=JAPANESE):
    """A translation follows its message to another area. If the English changed, it is stale."""
    messages = wanted(found)
    known = {
        forms: entry for area in AREAS for forms, entry in entries(area, folder).items() if entry[0]
    }
    current = {forms for area in AREAS for forms in messages[area]}
    left_over = {" ".join(forms): known[forms] for forms in known if forms not in current}
    for area in areas:
        catalog = Catalog(locale="ja")
        for forms, paths in messages[area].items():
            words, stale, comments = known.get(forms) or _nearest(forms, left_over)
            entry = catalog.add(
                forms if len(forms) > 1 else forms[0],
                (words,) if len(forms) > 1 else words,
                [(path, None) for path in paths],
                user_comments=comments,
            )
            entry.flags = {"fuzzy"} if stale else set()
        written = BytesIO()
        write_po(written, catalog, width=None, omit_header=True)
        (folder / f"{area}.po").write_bytes(_HEADER.encode() + written.getvalue().rstrip() + b"\n")


def faults(area, found, folder=JAPANESE):
    messages, there = wanted(found)[area], entries(area, folder)
    for forms in there.keys() - messages.keys():
        yield f"not a message of this area: {forms[0]}"
    for forms, paths in messages.items():
        words, stale, _ = there.get(forms, ("", False, []))
        if not words or stale:
            yield f"{'stale' if stale else 'missing'}: {forms[0]}"
        elif not _same_parameters(forms, words, paths):
            yield f"other parameters: {forms[0]}"


def lesson_faults(folder=LESSONS):
    english, japanese = (
        {path.stem: path.read_text("utf-8") for path in (folder / code).glob("*.md")}
        for code in ("en", "ja")
    )
    for name in japanese.keys() - english.keys():
        yield f"no English lesson: {name}"
    for name, text in sorted(english.items()):
        if name not in japanese:
            yield f"missing: {name}"
        elif not japanese[name].startswith(_stamp_of(text)):
            yield f"stale: {name}"
        elif _cards_in(text) != _cards_in(japanese[name]):
            yield f"other parameters: {name}"


def stamp(name, folder=LESSONS):
    """Record that the Japanese lesson says what the English one says now."""
    english, japanese = (folder / code / f"{name}.md" for code in ("en", "ja"))
    text = _stamp_of(english.read_text("utf-8")) + _STAMP.sub("", japanese.read_text("utf-8"))
    japanese.write_text(text, "utf-8", newline="\n")


def _forms(text):
    return (text,) if isinstance(text, str) else tuple(text)


def _nearest(forms, left_over):
    near = get_close_matches(" ".join(forms), left_over, n=1, cutoff=0.7)
    return (left_over[near[0]][0], True, left_over[near[0]][2]) if near else ("", False, [])


def _same_parameters(forms, words, paths):
    try:
        english, japanese = _parameters(forms[-1]), _parameters(words)
    except ValueError:  # A stray brace.
        return False
    if paths == ["trainer/cli/language.py"]:
        # Click fills some of its parameters with English.
        return japanese <= english
    if paths == ["trainer/language/dates.py"]:
        return {name for name, *_ in japanese} == {name for name, *_ in english}
    return japanese == english


def _parameters(text):
    return {tuple(field) for _, *field in Formatter().parse(text) if field[0] is not None}


def _cards_in(lesson):
    return re.findall(r"^\{\w+\}$", lesson, re.MULTILINE)


def _stamp_of(english):
    return f"<!-- English: {hashlib.sha256(english.encode()).hexdigest()[:10]} -->\n"


@click.group()
def main():
    pass


@main.command("update")
@click.argument("areas", nargs=-1, type=click.Choice([*AREAS]))
def update_command(areas):
    update(areas or AREAS, uses())


@main.command("check")
@click.argument("areas", nargs=-1, type=click.Choice([*AREAS, "lessons"]))
def check_command(areas):
    found = [
        f"{area}: {fault}"
        for area in areas or (*AREAS, "lessons")
        for fault in (lesson_faults() if area == "lessons" else faults(area, uses()))
    ]
    click.echo("\n".join(found) or "Nothing is missing or stale.")
    sys.exit(bool(found))


@main.command("stamp")
@click.argument("lessons", nargs=-1, required=True)
def stamp_command(lessons):
    for name in lessons:
        stamp(name)


if __name__ == "__main__":
    main()
