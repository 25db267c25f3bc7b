"""Emits ksy/dispatch.ksy, the switch from opcodes to types, so that a new message is one edit."""

from acdissect.schema.model import Schema
from acdissect.schema.routes import TABLES, routes
from acdissect.schema.source import NOTICE, CodeWriter


def emit_dispatch(schema: Schema) -> str:
    out = CodeWriter("  ")
    out.line(f"# {NOTICE}")
    files = sorted({"primitives", *(message.type.partition("::")[0] for message in schema.messages)})
    with out.block("meta:"):
        out.line("id: dispatch", 'title: "Asheron\'s Call: the body of each opcode"', "endian: le")
        with out.block("imports:"):
            out.line(*(f"- {file}" for file in files))
    with out.block("types:"):
        for route, table in routes(schema).items():
            with out.block(f"{TABLES[route]}:"):
                out.line("params:", "  - id: opcode", "    type: u4", "seq:", "  - id: fields", "    type:")
                out.line("      switch-on: opcode", "      cases:")
                out.line(*(f"        {opcode:#06x}: {table[opcode].type}" for opcode in sorted(table)))
                out.line("        _: primitives::nothing")
    return out.text()
