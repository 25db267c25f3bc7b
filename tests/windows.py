"""What CI deselects on Windows, by `-p tests.windows`, and why. A skip would fail there too."""

from fnmatch import fnmatchcase

from tests.support import needs_shared

# Besides these, each test whose `skipif` holds there is deselected for the reason that it gives.
TESTS = {
    "slow, and only computes": [
        "tests/conformance/diff/test_reference_captures.py::*",
        "tests/conformance/diff/test_single_edits.py::*",
        "tests/live/test_loopback.py::*retail*",
        "tests/messages/test_readers_agree.py::*",
        "tests/sharing/test_scrub.py::test_retail_*",
    ],
    "measures, and is no part of the product": ["tests/test_benchmarks.py::*"],
    "Dask waits for a tick of Windows' coarse clock, which wine does not have": [
        "*test_a_cluster_that_loses_a_worker*",
        "*test_a_scheduler_that_does_not_answer*",
    ],
    "needs tshark": [
        "*test_the_loopback_interface_is_captured*",
        "*test_a_killed_recording_of_an_interface*",
        "tests/sharing/*network-monitor.cap*",
    ],
}
FIXTURES = {"browser": "needs a browser"}
FILES = {"test_limits.py": "needs the resource limits of Unix"}


def reason_to_deselect(item):
    for mark in item.iter_markers("skipif"):
        if mark.args[0] and mark != needs_shared.mark:
            return mark.kwargs["reason"]
    for reason, patterns in TESTS.items():
        if any(fnmatchcase(item.nodeid, pattern) for pattern in patterns):
            return reason
    return next((reason for name, reason in FIXTURES.items() if name in item.fixturenames), None)


def pytest_ignore_collect(collection_path):
    return collection_path.name in FILES or None


def pytest_collection_modifyitems(config, items):
    reasons = {item: reason_to_deselect(item) for item in items}
    config.hook.pytest_deselected(items=[item for item in items if reasons[item]])
    items[:] = [item for item in items if not reasons[item]]
