"""Puts a page together: markup, styles, scripts and data in one file that may use no network."""

import base64
import gzip
import hashlib
import html
from importlib.resources import files
from typing import Literal

import orjson

from acdissect.render.records import Record, json_line
from acdissect.text import printable

_SHARED_SCRIPTS = (
    *("expression", "codecs", "schema", "reader", "values", "record", "columns", "messages"),
    *("slices", "query", "field_terms", "search"),
    *("dom", "shell", "address", "virtual_list", "filtered_list", "notices"),
    *("summary", "tree", "hex", "reference", "marks", "inspector"),
    *("places", "floors", "map_camera", "map_pen", "map_picture"),
    *("map_scene", "map_legend", "map_pointer", "map"),
)
_OWN_SCRIPTS = {
    "view": (
        *("timeline", "type_list", "object_card", "object_list", "exchanges"),
        *("capture_rows", "capture_filters", "capture_map", "view"),
    ),
    "diff": ("differences", "group_list", "diff_outcome", "diff_map", "diff"),
}
_COMPRESSION = 5  # higher levels take twice as long, to save a few percent

_PAGE = """<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="{policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title} - acdissect</title>
<style>{style}</style>
</head>
<body>
<p id="loading">Loading...<noscript> This page needs JavaScript.</noscript></p>
<div id="page" hidden>
{body}</div>
<div id="toast" role="status"></div>
<script id="data" type="application/gzip">{data}</script>
<script id="bytes" type="application/gzip">{bytes}</script>
<script>{script}</script>
</body>
</html>
"""


def build_page(kind: Literal["view", "diff"], title: str, record: Record, data: bytes | bytearray) -> bytes:
    """Whatever was captured goes in as base64, which no parser can take for markup."""
    style = _assets("css", "theme", "frame", "controls", "lists", "inspector", "map", kind)
    script = '"use strict";\n' + _assets("js", *_SHARED_SCRIPTS, *_OWN_SCRIPTS[kind])
    policy = (
        f"default-src 'none'; script-src {_hash(script)}; style-src {_hash(style)}; "
        "base-uri 'none'; form-action 'none'; require-trusted-types-for 'script'"
    )
    return _PAGE.format(
        policy=policy,
        title=html.escape(printable(title)),
        style=style,
        body=_assets("html", kind, "help"),
        data=_packed(_json(record)),
        bytes=_packed(data),
        script=script,
    ).encode()


def deferred(record: Record) -> str:
    """As text, for a large part that the page parses only when it is asked for."""
    return _json(record).decode()


def _assets(ending: str, *names: str) -> str:
    """Read as text, so that a checkout's CRLF becomes the LF over which a browser takes its hash."""
    folder = files(__package__) / "assets"
    return "\n".join((folder / f"{name}.{ending}").read_text("utf-8") for name in names)


def _json(record: Record) -> bytes:
    try:
        return orjson.dumps(record)
    except TypeError:  # half a surrogate pair
        return json_line(record)


def _hash(text: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()}'"


def _packed(data: bytes | bytearray) -> str:
    return base64.b64encode(gzip.compress(data, _COMPRESSION, mtime=0)).decode()
