"""Real processes: workers, runs that are stopped or overlap, and a Dask cluster."""

import os
import signal
import socket
import subprocess
import sys
import time
from contextlib import closing, suppress
from pathlib import Path

import psutil
import pytest

from acdissect.archive.catalogue import writing
from acdissect.archive.files import list_files
from acdissect.archive.outcome import Outcome
from acdissect.archive.runner import Parallelism, Runner
from acdissect.render.console import Console
from tests.archive.build import index, query, system_text, write
from tests.capture.build import zipped
from tests.support import ROOT, run

unix_only = pytest.mark.skipif(sys.platform == "win32", reason="sends a Unix signal")
CONTENTS = "SELECT file, count(*), sum(hash(data, frame)) FROM messages GROUP BY file ORDER BY file"


def wait_for(condition):
    deadline = time.monotonic() + 90
    while not (found := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.01)
    return found


def has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


@pytest.fixture(scope="module")
def many(tmp_path_factory):
    """More output than a pipe holds."""
    folder = tmp_path_factory.mktemp("many")
    for number in range(12):
        write(folder / f"{number:02}.pcap", *(system_text(f"{number} {line}") for line in range(600)))
    return folder


@pytest.fixture
def start(tmp_path):
    """Starts `python -m ...` with a temporary folder of its own."""
    started = []
    (scratch := tmp_path / "scratch").mkdir()
    places = dict.fromkeys(["TMPDIR", "TEMP", "TMP"], str(scratch))

    def start(*arguments, **options):
        options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE} | options
        if sys.platform != "win32":  # a shell's background job, and all that it starts, ignores Ctrl-C
            options["preexec_fn"] = lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)
        command = [sys.executable, "-m", *map(str, arguments)]
        started.append(psutil.Popen(command, env=os.environ | places, cwd=ROOT, **options))
        return started[-1]

    yield start
    for process in started:
        with suppress(psutil.NoSuchProcess):
            process.kill()
        process.communicate()


def test_any_number_of_workers_gives_the_same(mixed):
    one, three = (run("grep", mixed, "--text", "baker", "-C", 1, "-j", jobs) for jobs in (1, 3))
    assert (three.exit_code, three.stdout, three.stderr) == (0, one.stdout, one.stderr)


class Dying:
    """A task whose process dies on one capture the first time, and on another every time."""

    def __init__(self, marker):
        self.marker = marker

    def __call__(self, capture, write):
        write(capture.name[-1].encode() + b"\n")
        if capture.name.endswith("c") or (capture.name.endswith("b") and not self.marker.exists()):
            if capture.name.endswith("b"):
                self.marker.touch()
            os._exit(1)
        return Outcome(capture.name, "read", details=os.getpid())


def test_workers_share_one_zip_and_outlive_each_other(tmp_path):
    data = write(tmp_path / "one.pcap", system_text("x")).read_bytes()
    (tmp_path / "x.zip").write_bytes(zipped(dict.fromkeys("abcd", data)))
    output = []
    runner = Runner(Dying(tmp_path / "marker"), Parallelism(2), Console(), output.append)
    outcomes = [outcome for _, outcome in runner.run(list_files([str(tmp_path / "x.zip")]))]
    assert [outcome.kind for outcome in outcomes] == ["read", "read", "failed", "read"]
    assert b"".join(output) == b"a\nb\nd\n"
    workers = {outcome.details for outcome in outcomes} - {None}
    assert len(workers) > 1 and os.getpid() not in workers and not any(map(psutil.pid_exists, workers))


@pytest.mark.parametrize("way", ["closed pipe", pytest.param("Ctrl-C", marks=unix_only), "killed"])
def test_a_stopped_search_leaves_nothing(many, start, tmp_path, way):
    process = start("acdissect", "grep", many, "-j", 2, start_new_session=True)
    assert process.stdout.readline()
    children = process.children(recursive=True)
    assert len(children) >= 2
    if way == "closed pipe":
        process.stdout.close()
    elif way == "Ctrl-C":
        os.killpg(process.pid, signal.SIGINT)
    else:
        process.kill()
    assert process.communicate(timeout=60)[1] == b""
    assert way == "killed" or process.returncode == {"closed pipe": 0, "Ctrl-C": 130}[way]
    wait_for(lambda: all(map(has_ended, children)))
    assert list((tmp_path / "scratch").iterdir()) == []


def test_workers_that_are_still_starting_end_quietly_with_a_killed_search(many, start, tmp_path):
    # The text makes the task too large for the buffer of a pipe on Windows.
    process = start("tests.archive.slow_start", "grep", many, "--text", "x" * 20_000, "-j", 2)
    try:
        wait_for(lambda: len(list(tmp_path.glob("starting-*"))) == 2)
        process.kill()
        process.wait()
    finally:
        (tmp_path / "killed").touch()
    assert process.communicate(timeout=60) == (b"", b"")
    assert list((tmp_path / "scratch").iterdir()) == []


def test_a_killed_search_waits_for_a_file_that_is_still_open(many, start, tmp_path):
    """Windows removes no such file, be it held by another worker or by a virus scanner."""
    process = start("acdissect", "grep", many, "-j", 2)
    assert process.stdout.readline()
    children = process.children(recursive=True)
    (folder,) = (tmp_path / "scratch").iterdir()
    with (folder / "held").open("wb"):
        process.kill()
        wait_for(lambda: not any(folder.glob("output-*")))
        time.sleep(0.5)
    wait_for(lambda: all(map(has_ended, children)))
    assert not folder.exists()


@unix_only
def test_ctrl_c_stops_a_long_query(mixed_index, start, tmp_path):
    started = tmp_path / "started.csv"
    sql = f"COPY (SELECT 1) TO '{started}'; SELECT sum(hash(range)) FROM range(1e13::BIGINT)"
    process = start("acdissect", "query", sql, "--index", mixed_index)
    wait_for(started.exists)
    process.send_signal(signal.SIGINT)
    assert process.communicate(timeout=30) == (b"", b"") and process.returncode == 130


def test_a_killed_index_resumes(many, start, tmp_path):
    folder = tmp_path / "index"
    process = start("acdissect", "index", many, "--index", folder, "-j", 1)
    wait_for(lambda: len(list(folder.glob("data/*"))) >= 3 and any(folder.glob("unfinished/*")))
    process.kill()
    process.wait()
    kept = {path: path.stat().st_mtime_ns for path in folder.glob("data/*/*")}
    assert 0 < len(query(folder, "FROM captures")) < 12
    index(folder, many)
    assert [row[1] for row in query(folder, CONTENTS)] == [600] * 12
    assert {path: path.stat().st_mtime_ns for path in kept} == kept
    assert not (folder / "unfinished").exists()


def test_overlapping_runs_take_turns(many, start, tmp_path):
    folder = tmp_path / "index"
    with writing(str(folder), print):
        runs = [start("acdissect", "index", many / "00.pcap", many / name, "--index", folder, "-j", 1)
                for name in ("01.pcap", "02.pcap")]  # fmt: skip
        assert all(b"waiting for another run" in process.stderr.readline() for process in runs)
    assert [process.wait(90) for process in runs] == [0, 0]
    assert [Path(row[0]).stem for row in query(folder, CONTENTS)] == ["00", "01", "02"]


def test_a_cluster_that_loses_a_worker(many, mixed, start, tmp_path):
    from distributed import Client

    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    local = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
    notice = tmp_path / "scheduler.json"
    start("distributed.cli.dask_scheduler", *local, "--port", 0, "--scheduler-file", notice, **quiet)
    options = [*local, "--scheduler-file", notice, "--nthreads", 1, "--no-nanny"]
    workers = [start("distributed.cli.dask_worker", *options, **quiet) for _ in range(2)]
    wait_for(notice.exists)
    with Client(scheduler_file=str(notice), set_as_default=False) as client:
        client.wait_for_workers(2, timeout=90)
        address = client.scheduler.address
    folder = tmp_path / "index"
    process = start("acdissect", "index", many, mixed, "--index", folder, "--scheduler", address)

    def is_writing(worker):
        with suppress(psutil.Error):
            return any("unfinished" in file.path for file in worker.open_files())

    wait_for(lambda: is_writing(workers[0]))
    workers[0].kill()
    assert process.poll() is None
    report = process.communicate(timeout=120)[1].decode().splitlines()
    assert process.returncode == 0
    assert report == index(tmp_path / "local", many, mixed).splitlines()
    assert query(folder, CONTENTS) == query(tmp_path / "local", CONTENTS)
    search = ("grep", mixed, "--text", "baker", "-C", 1)
    remote, here = run(*search, "--scheduler", address), run(*search, "-j", 1)
    assert (remote.exit_code, remote.stdout, remote.stderr) == (0, here.stdout, here.stderr)
    for words in (["info"], ["check"], ["export", "chat"], ["answers"], ["diff", "--profile", many]):
        remote, here = run(*words, mixed, "--scheduler", address), run(*words, mixed, "-j", 1)
        assert here.stdout
        assert (remote.exit_code, remote.stdout, remote.stderr) == (here.exit_code, here.stdout, here.stderr)


@pytest.mark.parametrize("listens", [False, True])
def test_a_scheduler_that_does_not_answer(many, monkeypatch, listens):
    monkeypatch.setattr("acdissect.archive.cluster.CONNECT_SECONDS", 0.5)
    with closing(socket.socket()) as silent:
        silent.bind(("127.0.0.1", 0))
        if listens:
            silent.listen()
        result = run("grep", many, "--scheduler", f"tcp://127.0.0.1:{silent.getsockname()[1]}")
    assert result.exit_code == 2 and "no answer within" in result.stderr
    assert len(result.stderr.splitlines()) == 1
