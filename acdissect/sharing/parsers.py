"""`generate`: the schemas, or parsers made from them, for another project."""

from pathlib import Path

from acdissect.capture.output_folder import make_folder, start_of, write_files
from acdissect.errors import AcdissectError, Warn
from acdissect.schema.envelopes import ENTRY_POINTS
from acdissect.schema.languages import GENERATED_MARK, LANGUAGES, parser_files
from acdissect.text import plural, printable

SCHEMAS_ONLY = "ksy"
_HEAD_BYTES = 400


def schema_folder() -> Path:
    """In the wheel it is part of the package, and in a checkout it lies beside it."""
    package = Path(__file__).resolve().parents[1]
    return package / "ksy" if (package / "ksy").is_dir() else package.parent / "ksy"


def write_parsers(language: str, output: str, note: Warn, *, force: bool) -> None:
    schemas = schema_folder()
    if language == SCHEMAS_ONLY:
        files = {path.name: path.read_bytes() for path in sorted(schemas.glob("*.ksy"))}
        advice = "start from client_message.ksy and server_message.ksy"
    else:
        roots = [schemas / f"{name}.ksy" for name in (*ENTRY_POINTS.values(), "transport")]
        files = {name: text.encode() for name, text in parser_files(language, roots, note).items()}
        advice = f"they need {LANGUAGES[language].runtime}"
    folder = make_folder(output)
    foreign = [] if force else [name for name, data in files.items() if _is_foreign(folder / name, data)]
    if foreign:
        others = f" and {plural(len(foreign) - 1, 'other file')}" if foreign[1:] else ""
        raise AcdissectError(
            f"nothing was written: it would replace {printable(str(folder / foreign[0]))}{others}, which "
            "may be your own work; choose another folder, or give --force"
        )
    write_files(folder, files)
    note(f"wrote {plural(len(files), 'file')} to {output}; {advice}")


def _is_foreign(path: Path, data: bytes) -> bool:
    """A client may well have a Login.cs of its own."""
    present = start_of(path, len(data) + _HEAD_BYTES)
    return present not in (None, data) and GENERATED_MARK.encode() not in (present or b"")[:_HEAD_BYTES]
