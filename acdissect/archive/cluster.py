"""Workers of a Dask cluster that sees the same paths."""

import asyncio
import gzip
import io
import logging
import pickle
import time
import warnings
from concurrent.futures import CancelledError
from contextlib import suppress
from typing import Any, BinaryIO, cast

from acdissect.archive.job import attempt_pickled, failure, ignore
from acdissect.archive.outcome import Outcome
from acdissect.archive.versions import require, schema_fingerprint
from acdissect.capture import CaptureFile
from acdissect.errors import AcdissectError

CONNECT_SECONDS = 10
WORKERLESS_SECONDS = 30


def _on_worker(task: bytes, capture: bytes, fingerprint: str) -> tuple[Outcome, int, bytes]:
    if fingerprint != schema_fingerprint():
        raise AcdissectError("its acdissect has other schemas; install the same version everywhere")
    # The cluster shares no temporary folder with us, so the output comes back in memory.
    output = io.BytesIO()
    with io.BufferedWriter(gzip.GzipFile(fileobj=output, mode="wb", compresslevel=1)) as file:
        outcome, unpacked = attempt_pickled(task, capture, file.write)
    return outcome, unpacked, output.getvalue()


async def _greet(address: str) -> None:
    """Dask's client waits for ever on a port that accepts the connection and then says nothing."""
    from distributed.comm import core

    (await cast(Any, core.connect)(address, timeout=CONNECT_SECONDS)).abort()


class _ClusterJob:
    def __init__(self, cluster: "Cluster", capture: CaptureFile, future: Any) -> None:
        self._cluster = cluster
        self._capture = capture
        self._future = future
        self._result: tuple[Outcome, int, bytes] | None = None

    def wait(self, seconds: float) -> bool:
        from distributed import KilledWorker

        if not (seconds or self._future.done()):
            return False
        try:
            self._result = self._future.result(seconds or None)
        except TimeoutError:
            self._cluster.check_workers()
        except KilledWorker:
            self._result = failure(self._capture, "several workers died on it"), 0, b""
        except CancelledError:
            raise self._cluster.error("the connection was lost") from None
        except Exception as error:
            raise self._cluster.error(f"a worker could not read {self._capture.name}: {error}") from error
        return self._result is not None

    def result(self) -> tuple[Outcome, int, BinaryIO]:
        assert self._result
        outcome, unpacked, output = self._result
        return outcome, unpacked, cast(BinaryIO, gzip.GzipFile(fileobj=io.BytesIO(output)))


class Cluster:
    backlog = 256 << 20

    def __init__(self, task: bytes, address: str) -> None:
        require("cluster", "--scheduler", "distributed")
        import distributed

        self._task = task
        self._address = address
        # These log tracebacks of what is reported here.
        for name in (
            "distributed",
            "distributed.client",
            "distributed.batched",
            "tornado.application",
            "asyncio",
        ):
            logging.getLogger(name).setLevel(logging.CRITICAL + 1)
        warnings.filterwarnings("ignore", "Sending large graph")
        try:
            asyncio.run(asyncio.wait_for(_greet(address), CONNECT_SECONDS))
            self._client: Any = cast(Any, distributed.Client)(
                address, timeout=CONNECT_SECONDS, set_as_default=False
            )
        except (OSError, ValueError, RuntimeError, TypeError) as error:
            answer = f"no answer within {CONNECT_SECONDS} seconds" if isinstance(error, OSError) else error
            raise self.error(f"{answer}; an address looks like tcp://HOST:8786") from error
        self._workerless_since: float | None = None

    def submit(self, capture: CaptureFile) -> _ClusterJob:
        source = capture.source
        portable = capture.reopened(ignore, source.in_memory() if source.is_temporary else source)
        try:
            future = self._client.submit(
                _on_worker, self._task, pickle.dumps(portable), schema_fingerprint(), pure=False
            )
        except Exception as error:  # Dask has no narrower type for a closed client
            raise self.error("the connection was lost") from error
        return _ClusterJob(self, capture, future)

    def check_workers(self) -> None:
        try:
            working = self._client.sync(self._client.scheduler.ncores, callback_timeout=CONNECT_SECONDS)
        except (OSError, AttributeError, RuntimeError) as error:
            raise self.error("the connection was lost") from error
        now = time.monotonic()
        self._workerless_since = None if working else self._workerless_since or now
        if self._workerless_since and now - self._workerless_since > WORKERLESS_SECONDS:
            raise self.error(f"it has had no workers for {WORKERLESS_SECONDS} seconds")

    def error(self, problem: str) -> AcdissectError:
        return AcdissectError(f"the Dask scheduler at {self._address}: {problem}")

    def close(self) -> None:
        with suppress(OSError):
            self._client.close(timeout=CONNECT_SECONDS)
