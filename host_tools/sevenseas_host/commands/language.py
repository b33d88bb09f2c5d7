"""`sevenseas language`"""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from sevenseas.errors import Refused
from sevenseas.storage import documents
from sevenseas.storage.languages import INSTALLED, SUFFIX
from sevenseas_host import languages
from sevenseas_host.builder import saving
from sevenseas_host.commands import place
from sevenseas_host.commands.arguments import add_command, report
from sevenseas_host.languages import template
from sevenseas_host.languages.checking import missing_from, problems_in
from sevenseas_host.languages.translation import OWN_NAME, Translation


def configure(parser: ArgumentParser) -> None:
    actions = parser.add_subparsers(required=True, metavar="ACTION")
    start = add_command(actions, "start", "write a file to translate, or bring one up to date", _start)
    check = add_command(
        actions, "check", "say which phrases do not fit the screen, and how many are still to do", _check
    )
    install = add_command(actions, "install", "put a language on a board or the simulator", _install)
    remove = add_command(actions, "remove", "take an installed language off again", _remove)
    for action in (start, remove):
        action.add_argument("code", metavar="CODE", help="the language's code, such as it, nl or pt_BR")
    for action in (check, install):
        action.add_argument("file", type=Path, metavar="FILE", help="the language's PO file")
    start.add_argument("--out", type=Path, metavar="FILE", help="where (CODE.po, in this folder)")
    place.add_options(install, remove)


def _start(args: Namespace) -> None:
    code = args.code.replace("-", "_")
    template.locale_of(code)
    out = args.out or Path(f"{code}.po")
    source = next((each for each in (out, languages.FOLDER / f"{code}.po") if each.exists()), None)
    earlier = Translation.read(source) if source else None
    if earlier and earlier.code != code:
        raise Refused(f"{out} holds another language, {earlier.code}: name another file with --out")
    contents = template.file_for(code, earlier)
    with saving.whole(out) as file:
        file.write(contents)
    left = len(missing_from(Translation.read(out)))
    report(
        args,
        {"file": str(out), "missing": left},
        f"Wrote {out}. Phrases to translate: {left}.",
        f"Open it in a text editor or in Poedit, and then run: sevenseas language check {out}",
    )


def _check(args: Namespace) -> int:
    translation = Translation.read(args.file)
    problems, missing = problems_in(translation), missing_from(translation)
    found = [{"line": each.line, "english": each.phrase.english, "problem": each.cause} for each in problems]
    report(
        args,
        {"language": translation.code, "problems": found, "missing": [each.english for each in missing]},
        *('line {line}, for "{english}": {problem}'.format(**each).replace("\n", "\\n") for each in found),
        f"{translation.name}. Problems: {len(problems)}. Phrases still in English: {len(missing)}.",
    )
    return int(bool(problems))


def _install(args: Namespace) -> None:
    translation = Translation.read(args.file)
    problems = problems_in(translation)
    for problem in problems:
        if problem.phrase == OWN_NAME:
            raise Refused(f"{args.file}: line {problem.line}: the language's name: {problem.cause}")
        translation.forms.pop(problem.phrase, None)
    with place.data_folder(args) as files:
        documents.replace(files, INSTALLED + translation.code + SUFFIX, translation.catalogue())
    lines = [f"{translation.name} is on {place.name(args)}. Choose it under Language on the menu."]
    if problems:
        lines.append(
            f"Phrases left in English for a problem: {len(problems)}. `sevenseas language check` lists them."
        )
    report(args, {"language": translation.code, "name": translation.name, "left_out": len(problems)}, *lines)


def _remove(args: Namespace) -> None:
    name = INSTALLED + args.code.replace("-", "_") + SUFFIX
    with place.data_folder(args) as files:
        if name not in files.names():
            raise Refused(f"no language {args.code[:20]!r} has been installed on {place.name(args)}")
        files.remove(name)
    report(args, {"removed": args.code}, f"Removed {args.code} from {place.name(args)}.")
