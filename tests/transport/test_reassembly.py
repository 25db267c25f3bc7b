from hypothesis import given
from hypothesis import strategies as st

from acdissect.transport import reassembly
from acdissect.transport.packet import Fragment
from tests.transport.traffic import Wire, track


def messages(run):
    return [blob.data for _, blob in run.messages]


PIECES = [
    (1, 0, 3, b"ab"),
    (1, 1, 3, b"c"),
    (1, 2, 3, b"de"),
    (2, 0, 2, b"x"),
    (2, 1, 2, b"y"),
    (3, 0, 1, b"z"),
]


@given(st.lists(st.sampled_from(PIECES)).flatmap(lambda repeats: st.permutations(PIECES + repeats)))
def test_any_order_with_any_repeats(pieces):
    wire = Wire().handshake()
    for piece in pieces:
        wire.piece(*piece)
    run = track(wire)
    assert (sorted(messages(run)), run.counts.incomplete) == ([b"abcde", b"xy", b"z"], 0)


def test_a_message_names_its_frames():
    run = track(Wire().handshake().piece(1, 1, 2, b"b").piece(1, 1, 2, b"b").piece(1, 0, 2, b"a"))
    assert [(packet.frame, blob.frames) for packet, blob in run.messages] == [(6, (4, 6))]


def test_the_id_word_keeps_messages_apart():
    wire = Wire().handshake().piece(1, 0, 2, b"a", id=1).piece(1, 0, 2, b"x", id=2)
    run = track(wire.piece(1, 1, 2, b"y", id=2).piece(1, 1, 2, b"b", id=1))
    assert messages(run) == [b"xy", b"ab"]


def test_a_duplicate_has_the_same_id_and_bytes():
    wire = Wire().handshake().piece(1, 0, 1, b"a").piece(1, 0, 1, b"b").piece(2, 0, 1, b"a")
    run = track(wire.piece(1, 0, 1, b"a", id=1).piece(1, 0, 1, b"a"))
    assert [packet.blobs[0].duplicate for packet in run.packets[3:]] == [False] * 4 + [True]


def test_a_stray_repeat_does_not_join_a_later_message_with_its_id():
    wire = Wire().handshake().piece(1, 0, 2, b"a").piece(1, 1, 2, b"b").piece(1, 1, 2, b"b")
    wire.now += 10
    run = track(wire.piece(1, 0, 2, b"x").piece(1, 1, 2, b"y"))
    assert (messages(run), run.warnings) == ([b"ab", b"xy"], [])


def test_duplicates_are_remembered_for_long_but_not_for_ever():
    def known_after(count):
        wire = Wire().handshake().piece(0, 0, 1, b"first")
        for start in range(1, count, 2048):
            wire.down(fragments=[Fragment(start + step, 0, 1, 0, 9, b"") for step in range(2048)])
        return track(wire.piece(0, 0, 1, b"first")).counts.duplicates

    assert known_after(reassembly.REMEMBERED) == 1
    assert known_after(2 * reassembly.REMEMBERED) == 0


def test_incomplete_messages_are_counted_and_placed():
    run = track(Wire().handshake().piece(8, 0, 65535, b"a").piece(8, 9, 65535, b"b").piece(9, 0, 0, b"c"))
    assert run.counts.incomplete == run.sessions[0].counts.incomplete == len(run.tracker.incomplete) == 2
    assert run.warnings == [
        "frame 6: message 9 from the server has a fragment whose index is not below its count, 0",
        "frame 4: message 8 from the server is incomplete: 2 of 65535 fragments came",
    ]


def test_fragments_that_disagree_on_the_count_are_different_messages():
    run = track(Wire().handshake().piece(1, 2, 3, b"?").piece(1, 0, 2, b"a").piece(1, 1, 2, b"b"))
    assert (messages(run), run.counts.incomplete) == ([b"ab"], 1)


def test_the_oldest_unfinished_message_makes_room():
    wire = Wire().handshake()
    for sequence in range(reassembly.MAX_UNFINISHED + 1):
        wire.piece(sequence, 0, 2, b"%d" % sequence)
    run = track(wire.piece(1, 1, 2, b"!").piece(0, 1, 2, b"!"))
    assert messages(run) == [b"1!"]
    assert len(run.warnings) == 4


def test_unfinished_bytes_are_limited():
    def completed(count):
        wire = Wire().handshake()
        for index in range(count):
            wire.piece(1, index, count, bytes(60_000))
        return track(wire).counts.messages

    fitting = reassembly.MAX_UNFINISHED_BYTES // 60_000
    assert (completed(fitting - 5), completed(fitting + 5)) == (1, 0)
