"""Whether the files of an index still hold what was indexed."""

import os

from acdissect.archive.catalogue import Catalogue, SourceFile
from acdissect.archive.stamps import content_hash, stamp_of


def changed_sources(catalogue: Catalogue) -> list[SourceFile]:
    """A file that is out of reach does not count: an index is also used without its captures."""
    return [source for source in catalogue.sources.values() if has_changed(source)]


def has_changed(source: SourceFile) -> bool:
    try:
        if stamp_of(os.stat(source.path)) == source.stamp:  # noqa: PTH116 (Path is slow, for thousands)
            return False
    except (OSError, ValueError):
        return False
    from acdissect.archive.files import InputFile, contents
    from acdissect.capture import CaptureFile

    # A copy or a restored backup has other times and the same content.
    items = contents(InputFile(source.path, named=False))
    now = {content_hash(item)[0] for item in items if isinstance(item, CaptureFile)}
    indexed = {outcome.details for outcome in source.outcomes if outcome.details}
    return now != indexed if source.stamp else not indexed <= now  # without a stamp, it was indexed in part
