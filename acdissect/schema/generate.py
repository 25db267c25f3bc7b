"""`python -m acdissect.schema.generate`: rebuilds everything that is made from ksy/."""

from collections.abc import Iterator
from pathlib import Path

import click

from acdissect.errors import AcdissectError
from acdissect.schema.answers import check_answers
from acdissect.schema.compiler import python_package
from acdissect.schema.emit_dispatch import emit_dispatch
from acdissect.schema.emit_lua import emit_lua
from acdissect.schema.emit_model import emit_model
from acdissect.schema.emit_pages import emit_pages
from acdissect.schema.emit_reader import emit_reader
from acdissect.schema.envelopes import ENTRY_POINTS
from acdissect.schema.load import load_schemas

CHECKOUT = Path(__file__).resolve().parents[2]
_OUTPUT_FOLDERS = ("acdissect/generated", "docs/protocol")


def outputs(root: Path) -> Iterator[tuple[Path, str]]:
    """Each generated file. The first, the dispatch schema, is an input to the rest."""
    ksy, generated = root / "ksy", root / "acdissect" / "generated"
    domains = [
        path for path in sorted(ksy.glob("*.ksy")) if path.stem not in ("dispatch", *ENTRY_POINTS.values())
    ]
    yield ksy / "dispatch.ksy", emit_dispatch(load_schemas(domains))
    schema = load_schemas(sorted(ksy.glob("*.ksy")))
    check_answers(schema)
    bodies = sorted(message.type for message in schema.messages)
    yield generated / "__init__.py", ""
    yield generated / "model.py", emit_model(schema)
    yield generated / "reader.py", emit_reader(schema, bodies)
    yield generated / "acdissect.lua", emit_lua(schema)
    for name, text in emit_pages(schema).items():
        yield root / "docs" / "protocol" / name, text
    official = python_package([ksy / f"{name}.ksy" for name in (*ENTRY_POINTS.values(), "transport")])
    for name, text in official.items():
        yield generated / "kaitai" / name, text


def update(root: Path, *, write: bool) -> list[Path]:
    """The files that are out of date or left over; brought up to date if `write`."""
    stale, expected = [], set()
    for path, text in outputs(root):
        expected.add(path)
        if not path.is_file() or path.read_text("utf-8") != text:
            stale.append(path)
            if write:
                path.parent.mkdir(parents=True, exist_ok=True)
                partial = path.with_suffix(".partial")
                partial.write_text(text, "utf-8", newline="\n")
                partial.replace(path)
    for folder in _OUTPUT_FOLDERS:
        for path in (root / folder).rglob("*.*"):
            if path not in expected and "__pycache__" not in path.parts:
                stale.append(path)
                if write:
                    path.unlink()
    return stale


@click.command()
@click.option("--check", is_flag=True, help="Change nothing, and fail if an output is out of date.")
def main(check: bool) -> None:
    """Rebuild the parsers, the dissector and the reference pages from ksy/."""
    if not (CHECKOUT / "ksy").is_dir():
        raise click.ClickException("this works only in a checkout, installed with 'pip install -e .'")
    try:
        stale = update(CHECKOUT, write=not check)
    except AcdissectError as error:
        raise click.ClickException(str(error)) from None
    for path in stale:
        click.echo(f"{'stale' if check else 'updated'}: {path.relative_to(CHECKOUT).as_posix()}")
    if check and stale:
        raise click.ClickException("run 'python -m acdissect.schema.generate' and commit the result")


if __name__ == "__main__":
    main()
