import click

from acdissect.render.console import Console
from acdissect.schema.languages import LANGUAGES
from acdissect.sharing.parsers import SCHEMAS_ONLY, write_parsers


@click.command("generate")
@click.option(
    "-l",
    "--language",
    required=True,
    type=click.Choice([*LANGUAGES, SCHEMAS_ONLY], case_sensitive=False),
    help="ksy writes the schemas themselves.",
)
@click.option(
    "-o", "--output", required=True, metavar="DIR", type=click.Path(readable=False), help="Write here."
)
@click.option("--force", is_flag=True, help="Also replace files that are not marked as generated.")
def command(language: str, output: str, force: bool) -> None:
    """Write parsers for every message, and for the transport's packets, in another language.

    This runs the official Kaitai Struct compiler, which needs Node.js. The first run installs it with npm,
    into your cache folder. The parsers need Kaitai's runtime library for the language.

    \b
    Examples:
      acdissect generate --language csharp -o Protocol
      acdissect generate --language rust -o src/protocol
    """
    write_parsers(language, output, Console().note, force=force)
