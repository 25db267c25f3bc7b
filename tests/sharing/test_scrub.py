import json
import re
from ipaddress import ip_address
from struct import pack

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from acdissect.transport.packet import Fragment, build_packet
from tests.sharing.captures import (
    CLIENT,
    NPC,
    OTHER_PLAYER,
    SERVER,
    Script,
    counts,
    evaded_by,
    messages,
    room_chat,
    speech,
    string,
    string_property,
    system_text,
    talk,
    traffic,
)
from tests.support import CAPTURES, RETAIL, needs_shared, run, shared_files

CLEAN = CAPTURES / "ace" / "clean.pcapng"


def scrubbed(source, folder, *options):
    if isinstance(source, Script):
        source = source.save(folder / "private.pcap")
    result = run("scrub", source, "-o", folder / "public.pcap", *options)
    assert result.exit_code == 0, result.stderr
    return folder / "public.pcap"


def survivors(path, *words):
    """Searches the file, and each message, where fragments are joined."""
    joined = (message.data for message in messages(path, trust_invalid=True))
    data = b"\n".join([path.read_bytes(), *joined]).lower()
    return {
        word
        for word in words
        for form in (word.lower(), word.upper(), word)
        for encoding in ("cp1252", "utf-16-le", "utf-8")
        if form.encode(encoding, "replace").lower() in data
    }


def texts(path):
    return [message.fields.get("text") for message in messages(path)]


def names_by_bytes(path):
    """Passwords and characters, found with no help from the schemas."""
    data = path.read_bytes()
    logins = re.finditer(rb"\x04\x001802\0\0.{16}[^\0]\0[ -~]+\0{4,7}[^\0]\0\0\0(.)", data, re.DOTALL)
    passwords = {data[found.end() : found.end() + found[1][0]] for found in logins}
    characters = re.finditer(rb"\0\0\x50([\x03-\x20])\0(?=\+?[A-Z][a-z])", data)
    names = {data[found.end() : found.end() + found[1][0]].lstrip(b"+") for found in characters}
    return {word.decode("cp1252") for word in passwords}, {word.decode("cp1252") for word in names}


@needs_shared
@pytest.mark.parametrize("truth_file", shared_files("ace/*.truth.json"))
def test_ace_captures_lose_their_names_and_keep_their_tally(truth_file, tmp_path):
    truth = json.loads(truth_file.read_text())
    source = truth_file.with_name(truth["capture"])
    passwords, characters = names_by_bytes(source)
    assert passwords
    assert characters or "wrong-password" in source.name
    words = {*passwords, *characters, *(session["account"] for session in truth["sessions"])} - {None}
    assert survivors(source, *words) == words
    public = scrubbed(source, tmp_path, "--keep-chat")
    assert not survivors(public, *words)
    assert counts(public) == counts(source)
    verdicts = [[(one.direction, one.reason) for one in traffic(path).packets()] for path in (source, public)]
    assert verdicts[0] == verdicts[1]


@needs_shared
def test_retail_capture_changes_only_in_its_private_text(tmp_path):
    public = scrubbed(RETAIL, tmp_path)
    words = {"Marlowe", "Fernwalker", "Tansyel", "Speake", "exampleaccount", "lorem ipsum"}
    assert survivors(RETAIL, *words) == words
    assert not survivors(public, *words)
    for address in ("198.252.160.73", "198.252.160.74"):
        assert ip_address(address).packed in RETAIL.read_bytes()
        assert ip_address(address).packed not in public.read_bytes()
    tally = counts(public)
    assert (tally.messages, tally.duplicates) == (7926, 59)
    assert tally.checksums == {"valid": 7147, "invalid": 0, "unverifiable": 1842}

    def without_text(value):
        if isinstance(value, dict):
            return {key: without_text(item) for key, item in value.items()}
        if isinstance(value, list):
            return list(map(without_text, value))
        return len(value) if isinstance(value, str) else repr(value)

    pairs = list(zip(messages(RETAIL), messages(public), strict=True))
    assert all(without_text(old.fields) == without_text(new.fields) for old, new in pairs)
    for kept in (b"Academy Token", b"Training Master", b"Hail and welcome to Dereth!"):
        assert all((kept in old.data) == (kept in new.data) for old, new in pairs)
    read = traffic(public)
    list(read.packets())
    assert [one.began for one in read.tracker.sessions[0].connections] == ["mid_session", *["referral"] * 3]


@needs_shared
@pytest.mark.parametrize("path", [*shared_files("forms/*"), *shared_files("damaged/snaplen-96.pcap")])
def test_every_form_of_capture_is_scrubbed(path, tmp_path):
    if path.name == "network-monitor.cap" and run("info", path).exit_code:
        pytest.skip("needs tshark")
    public = scrubbed(path, tmp_path)
    passwords, characters = names_by_bytes(CLEAN)
    assert not survivors(public, "alderwick", "Hello, Tinderwick", *passwords, *characters)
    assert counts(public).checksums == counts(path).checksums
    assert len(messages(public)) == len(messages(path))


@needs_shared
def test_every_kind_of_message_stays_readable(vector_capture, vectors, tmp_path):
    found = [(one.name, len(one.data), one.status) for one in messages(scrubbed(vector_capture, tmp_path))]
    assert found == [(vector["name"], len(vector["hex"]) // 2, "ok") for vector in vectors]


def test_a_name_has_one_stand_in_everywhere_even_before_it_is_known(tmp_path):
    script = Script()
    script.send(system_text("BRAM FENNEL, bram fennel and xBram Fennelx met Isolde Quil."), piece=7)
    script.send(speech("+Bram Fennel", "I am Bram Fennel")).send(
        room_chat("Isolde Quil", "\U0001f600 Bram Fennel")
    )
    public = scrubbed(script, tmp_path, "--keep-chat")
    first, second, third = (message.fields for message in messages(public))
    bram, isolde = second["sender_name"].removeprefix("+"), third["payload"]["sender_name"]
    assert second["sender_name"] == f"+{bram}"
    assert bram != isolde
    assert first["text"] == f"{bram.upper()}, {bram.lower()} and x{bram}x met {isolde}."
    assert (second["text"], third["payload"]["text"]) == (f"I am {bram}", f"\U0001f600 {bram}")
    assert not survivors(public, "Bram", "Fennel", "Isolde", "quillon", "hunter2")


def test_accented_names_go_in_every_encoding(tmp_path):
    script = Script().send(speech("Zoë Brontë", "hi")).send(room_chat("Ann", "ZOË BRONTË"))
    script.send(talk("hello Zoë Brontë".encode()), "c2s")
    assert not survivors(scrubbed(script, tmp_path, "--keep-chat"), "Zoë", "Bront")


def test_output_does_not_depend_on_the_names_or_the_password(tmp_path):
    def output(account, password, name):
        return scrubbed(Script(account, password).send(speech(name, name)), tmp_path).read_bytes()

    assert output("quillon", "hunter2!x", "Bram Fennel") == output(
        "varrick", "a much longer one", "Isolde Quil"
    )


def test_a_stand_in_is_never_a_real_name(tmp_path):
    first = messages(scrubbed(Script().send(speech("Bram", "")), tmp_path))[0].fields["sender_name"]
    public = scrubbed(Script().send(speech("Bram", "")).send(speech(first, "")), tmp_path)
    assert len({"Bram", first, *(one.fields["sender_name"] for one in messages(public))}) == 4


def test_short_names_spare_longer_words_and_numbers(tmp_path):
    script = Script().send(speech("Al", "hi")).send(speech("Bram", "hi"))
    number = int.from_bytes(b"Bram", "little")
    script.send(system_text("Al also has a pal.")).send(pack("<IBII", 0x02CD, 1, 25, number))
    first, _, text, update = messages(scrubbed(script, tmp_path))
    assert text.fields["text"] == f"{first.fields['sender_name']} also has a pal."
    assert first.fields["sender_name"] != "Al"
    assert update.fields["value"] == number


def test_typed_text_goes_and_the_speech_of_npcs_stays(tmp_path):
    script = Script().send(talk("no"), "c2s").send(speech("Bram", "meet me at the old mill"))
    script.send(speech("Town Crier", "Hear ye, Bram!", NPC))
    script.send(system_text('You say, "no", and no more: meet me at the old mill'))
    public = scrubbed(script, tmp_path)
    bram = messages(public)[1].fields["sender_name"]
    assert texts(public) == ["##", "#" * 23, f"Hear ye, {bram}!", 'You say, "##", and no more: ' + "#" * 23]
    assert messages(public)[2].fields["sender_name"] == "Town Crier"
    assert texts(scrubbed(script, tmp_path, "--keep-chat"))[:2] == ["no", "meet me at the old mill"]


def test_properties_follow_their_key_and_their_object(tmp_path):
    script = Script().send(string_property(1, "Drudge")).send(string_property(1, "Varrick", OTHER_PLAYER))
    script.send(string_property(7777, "my phone number")).send(string_property(35, "Baron Varrick"))
    script.send(string_property(21, "Queen Ysolde")).send(evaded_by("Drudge")).send(evaded_by("Stranger"))
    public = scrubbed(script, tmp_path)
    assert survivors(public, "Drudge", "Varrick", "phone", "Ysolde", "Stranger") == {"Drudge"}
    values = [message.fields.get("value") for message in messages(public)]
    assert values[3].endswith(f" {values[1]}")


@pytest.mark.parametrize("command", ["@passwd", "/PASSWD", "@accountcreate", "@set-accountpassword"])
def test_passwords_in_chat_go_even_when_chat_is_kept(command, tmp_path):
    script = Script().send(talk(f"{command} oldsesame newsesame"), "c2s", piece=9)
    script.send(system_text("Not newsesame, nor HUNTER2!X."))
    public = scrubbed(script, tmp_path, "--keep-chat")
    assert texts(public) == [f"{command} {'*' * 19}", "Not *********, nor *********."]


def test_what_cannot_be_decoded_is_dropped_and_the_rest_is_intact(tmp_path):
    script = Script().send(pack("<I", 0x7777) + b"unknown-secret" * 50).send(system_text("one"))
    script.send(system_text("x") + b"trailing-secret").send(speech("Varrick", "cut-secret")[:-3])
    script.send(system_text("lost-secret " * 50))
    script.payloads.pop()
    script.send(system_text("Varrick", padding=b"Q")).send(system_text("two"))
    source = script.save(tmp_path / "in.pcap")
    result = run("scrub", source, "-o", public := tmp_path / "out.pcapng", "--json")
    dropped = json.loads(result.stdout)["dropped"]
    assert (dropped["undecodable_messages"], dropped["incomplete_messages"]) == (3, 1)
    assert not survivors(public, "secret", "Varrick", "QQQ")
    assert texts(public)[::2] == ["one", "two"]
    assert counts(public).checksums == counts(source).checksums
    assert counts(public).incomplete == 0


def test_repeated_fragments_stay_repeats(tmp_path):
    script = Script().send(speech("Bram Fennel", "Bram Fennel"), piece=10)
    script.payloads += [*script.payloads[2:], script.payloads[3]]
    public = scrubbed(script, tmp_path, "--keep-chat")
    assert not survivors(public, "Bram", "ennel")
    assert (counts(public).messages, counts(public).duplicates, counts(public).invalid) == (1, 1, 0)


@settings(max_examples=60)
@given(st.integers(0, 3), st.integers(0, 96), st.integers(1, 255), st.booleans())
def test_a_corrupted_copy_leaks_nothing(tmp_path_factory, which, offset, change, shorten):
    script = Script().send(speech("Bram Fennel", "my own words")).send(talk("@passwd sesame sesame"), "c2s")
    direction, payload = script.payloads[which]
    damaged = bytearray(payload)
    damaged[3 + offset % (len(payload) - 3)] ^= change  # lower in the sequence, it only costs a key search
    script.add(direction, bytes(damaged[: -1 if shorten else None]))
    folder = tmp_path_factory.mktemp("corrupted")
    public = scrubbed(script, folder)
    assert not survivors(public, "Bram", "ennel", "hunt", "er2!", "quil", "llon", "words", "my own", "sesame")
    assert counts(public).checksums == counts(folder / "private.pcap").checksums


def test_text_that_a_damaged_flag_turns_into_a_header_goes(tmp_path):
    script = Script()
    script.packet("s2c", flags=0x1000004, headers=b"my words", fragments=[Fragment(1, 0, 1, 0, 9, b"more")])
    script.payloads[-1] = ("s2c", script.payloads[-1][1][:-1] + b"?")
    public = scrubbed(script, tmp_path)
    assert not survivors(public, "my words")
    assert counts(public).invalid == 1


def test_a_wrong_checksum_tells_nothing_of_the_password(tmp_path):
    def output(password):
        script = Script(password=password)
        login = script.payloads[0][1]
        script.payloads[0] = ("c2s", login[:8] + bytes([login[8] ^ 1]) + login[9:])
        public = scrubbed(script, tmp_path)
        assert counts(public).invalid == 1
        return public.read_bytes()

    assert output("abcd") == output("wxyz")


def test_headers_lose_tickets_addresses_and_padding(tmp_path):
    script = Script()
    script.payloads[0] = (
        "c2s",
        build_packet(headers={"login_request": {"account": "q", "ticket": b"TICKET".hex()}}),
    )
    address = pack("<H", 2) + pack(">H", 9002) + ip_address("198.51.100.99").packed + b"LEFTOVER"
    script.packet("s2c", flags=0xA00, headers=address + pack("<Q", 5) + address + b"\1\0FILLER")
    script.add("s2c", b"plain words sent on the game's own ports")
    script.add("c2s", build_packet(flags=0x10000, headers=string("1802") + b"misplaced password"))
    public = scrubbed(script, tmp_path)
    assert not survivors(public, "TICKET", "LEFTOVER", "FILLER", "plain", "words", "misplaced")
    for host in (CLIENT[0], SERVER[0], "198.51.100.99"):
        assert ip_address(host).packed not in public.read_bytes()
    headers = list(traffic(public).packets())[2].optional_headers()
    assert headers["referral"]["server"] == headers["logon_server_addr"]
    assert headers["logon_server_addr"]["port"] == 9002


def test_comments_and_mac_addresses_are_not_copied(tmp_path):
    source = Script().save(tmp_path / "in.pcapng")
    data = source.read_bytes().replace(b"\x02\x00" + ip_address(CLIENT[0]).packed, b"MYMAC!")
    comment = pack("<HH", 1, 8) + b"my notes" + bytes(4)
    size = pack("<I", 28 + len(comment))
    source.write_bytes(data[:4] + size + data[8:24] + comment + size + data[28:])
    assert survivors(source, "MYMAC!", "my notes") == {"MYMAC!", "my notes"}
    public = scrubbed(source, tmp_path)
    assert counts(public).valid == 2
    assert not survivors(public, "MYMAC!", "my notes")


def test_pipes_give_the_same_bytes_as_files(tmp_path):
    public = scrubbed(Script().send(speech("Bram", "x" * 600)), tmp_path)
    result = run("scrub", "-", "-o", "-", stdin=(tmp_path / "private.pcap").read_bytes())
    assert result.stdout_bytes == public.read_bytes()
    assert "Wrote 4 packets" in result.stderr


def test_the_report_names_people_only_on_request(tmp_path):
    source = Script().send(speech("Bram\x1b", "hello")).save(tmp_path / "in.pcap")
    arguments = ("scrub", source, "-o", tmp_path / "out.pcap")
    replaced = json.loads(run(*arguments, "--json").stdout)["replaced"]
    assert replaced == {"credentials": 1, "accounts": 1, "players": 1, "addresses": 2, "typed_texts": 1}
    assert "Bram" not in run(*arguments).stdout
    verbose = run(*arguments, "-v").stdout
    assert "Bram\\x1b" in verbose
    assert "hunter2" not in verbose


@pytest.mark.parametrize("command", ["scrub", "convert"])
def test_nothing_is_lost_to_a_bad_request(command, tmp_path):
    source = Script().save(tmp_path / "in.pcap")
    before = source.read_bytes()
    (junk := tmp_path / "junk.pcap").write_bytes(bytes(40))
    for arguments, complaint in [
        ((source, "-o", source), "also an input"),
        ((junk, "-o", source), "not a capture"),
        ((source, "-o", tmp_path / "out.gz"), "cannot write .gz"),
        ((source, "-o", tmp_path / "absent" / "out.pcap"), "no folder"),
    ]:
        result = run(command, *arguments)
        assert (result.exit_code, complaint in result.stderr) == (2, True)
    assert source.read_bytes() == before
    assert sorted(path.name for path in tmp_path.iterdir()) == ["in.pcap", "junk.pcap"]


def created(name, pet_owner=None):
    """An UpdateObject, which has the layout of a CreateObject, of something that is no player."""
    looks, physics = b"\x11\0\0\0", bytes(8 + 20)
    flags, more, owner = (0x04000000, pack("<I", 8), pack("<I", pet_owner)) if pet_owner else (0, b"", b"")
    weenie = bytes(4) + string(name) + pack("<HHII", 21, 1, 0, flags) + more + owner
    return pack("<II", 0xF7DB, NPC) + looks + physics + weenie


def event(opcode, body):
    return pack("<4I", 0xF7B0, 0x50000001, 1, opcode) + body


@pytest.mark.parametrize("name", ["Varrick", "Zoë d'Arc-en-Ciel", "Ulgar the Unwashed"])
def test_names_that_only_the_games_own_wording_holds(name, tmp_path):
    sentences = [
        *("{} has logged in.", "+{} has gone offline.", "{} is recalling to the lifestone."),
        *("Your fellow {} has died!", "Killed by {}.", "You have broken your Allegiance to {}!"),
        *("Critical hit! {} blasts you for 9 points with Flame Bolt I.", "Welcome!\n{} gives you Bread."),
        *('[Trade] {} says, "hi"', "Broadcast from {}> Back soon", "{}'s account has been squelched."),
        *("{} was killed by Drudge!", "Drudge was killed by {}!"),
    ]
    deaths = ["The thunder of {} crushing Drudge is followed by silence!", "Blistered by {}'s lightning!"]
    for data in [
        *(system_text(sentence.format(name)) for sentence in sentences),
        *(pack("<I", 0x019E) + string(text.format(name)) + bytes(8) for text in deaths),
        event(0x01AC, string(f"You were killed by {name}!")),
        *(created(f"Corpse of {name}"), created(f"{name}'s Villa"), created(f"{name}'s Wisp", OTHER_PLAYER)),
        event(0x028B, pack("<I", 0x050D) + string(name)),
        event(0x0274, pack("<II", 1, 5) + string(name)),
    ]:
        script = Script().send(system_text(f"Ask {name.upper()}.")).send(data).send(created("Drudge"))
        public = scrubbed(script, tmp_path, "--keep-chat")
        assert len(messages(public)) == 3
        assert survivors(public, name, name[:4], name[-4:], "Drudge") == {"Drudge"}, data


def test_the_same_wording_about_creatures_and_things_stays(tmp_path):
    script = Script().send(created("Shadow in Waiting")).send(created("Corpse of Shadow in Waiting"))
    script.send(system_text('Shadow in Waiting tells you, "Begone"')).send(system_text("You cast a spell"))
    script.send(event(0x01AD, string("You knock Shadow in Waiting into next Morningthaw!")))
    script.send(event(0x028B, pack("<I", 0x051B) + string("General")))
    public = scrubbed(script, tmp_path)
    assert [one.data for one in messages(public)] == [one.data for one in messages(tmp_path / "private.pcap")]
    assert len(messages(public)) == 6


def test_a_players_words_go_when_only_a_notice_holds_them(tmp_path):
    script = Script().send(system_text('Varrick tells you, "my words"'))
    script.send(event(0x028B, pack("<I", 0x055E) + string("at the dentist")))
    assert not survivors(scrubbed(script, tmp_path), "Varrick", "my words", "dentist")


def test_names_inside_each_other_keep_their_own_stand_ins(tmp_path):
    names = ["Ann", "Anna", "Anna-Lee", "O'Anna", "Lee Ann"]
    script = Script().send(system_text(", ".join(names)), piece=5)
    for name in names:
        script.send(room_chat(name, ""))
    listed, *others = messages(public := scrubbed(script, tmp_path))
    stand_ins = [one.fields["payload"]["sender_name"] for one in others]
    assert listed.fields["text"] == ", ".join(stand_ins)
    assert len(set(stand_ins)) == len(names)
    assert not survivors(public, "Ann", "Lee")


def test_a_player_may_share_the_name_of_an_author_of_the_games_books(tmp_path):
    page = pack("<I", 0xFFFFFFFF) + string("Varrick") + string("") + pack("<3I", 0xFFFF0002, 0, 0)
    script = Script().send(event(0x00B8, pack("<II", NPC, 0) + page))
    assert survivors(scrubbed(script, tmp_path), "Varrick")
    assert not survivors(scrubbed(script.send(room_chat("Varrick", "")), tmp_path), "Varrick")


def test_text_in_place_of_the_clients_version_goes(tmp_path):
    script = Script()
    login = {"client_version": "opensesame", "account": "quillon", "password": "x"}
    script.payloads[0] = ("c2s", build_packet(headers={"login_request": login}))
    assert not survivors(scrubbed(script, tmp_path), "opensesame")


def test_a_name_in_a_message_that_never_completes_goes_elsewhere(tmp_path):
    script = Script().send(data := speech("Zebulon", "hello"), piece=len(data) - 4)
    script.payloads.pop()
    assert not survivors(scrubbed(script.send(system_text("Beware of Zebulon.")), tmp_path), "Zebulon")


def test_a_piece_that_two_messages_share_hides_what_either_hides(tmp_path):
    script = Script()
    for data in (speech("Zebulon", "my secret"), speech("Crier", "my secret", NPC)):
        for index, piece in enumerate((data[:16], data[16:])):
            script.packet("s2c", fragments=[Fragment(1, 0x80000000, 2, index, 9, piece)])
    assert not survivors(scrubbed(script, tmp_path), "my secret")


def test_a_notice_about_a_password_does_not_make_it_a_word_of_the_game(tmp_path):
    script = Script(password="swordfish").send(system_text("Your password is swordfish."))
    assert not survivors(scrubbed(script, tmp_path), "swordfish")
