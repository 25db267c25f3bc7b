"""Passwords that are words, accounts that hold passwords, and ACE's wordings."""

import os
import subprocess
import sys

import pytest

from acdissect.sharing.sentences import mentions
from acdissect.transport.packet import build_packet
from tests.sharing.captures import NPC, Script, messages, speech, string_property, system_text, talk, traffic
from tests.sharing.test_scrub import scrubbed, survivors, texts
from tests.support import SHARED, needs_shared, run

OF_PLAYERS = """
{} cast Strength Other I on you
{} cast Strength Other I on you, refreshing Strength Other I
You cast Strength Other I on {}
You cast Strength Other II on {}, surpassing Strength Other I
You cast Evaporate Life Magic Other on {} and dispel: Weakness Other I.
Drudge cast Weakness Other I on {}, but it is surpassed by Weakness Other II
Ann cast Impenetrability I on {}'s Shirt
Heal Other I cannot be cast on {}.
The spell Strength Other I on {} has expired.
You gain 5 points of health due to casting Drain Health Other I on {}
With Corruption you blast 7 points of health from {}!
With Heal Other I you restore 9 points of health to {}.
You expertly heal {} for 20 Health points.
You fail to heal {}. Your Healing Kit has 3 uses left.
You give {} 5 Pyreals.
You give {} 1,000 Pyreals.
You give {} Bread.
You give {} Drudge.
You give {} Trade Note (100).
You allow {} to examine your Bread.
You cannot attack {}
Aetheria surges on {} with the power of Surge of Destruction!
The cloak of {} weaves the magic of Shroud of Darkness!
The Lifestone's magic protects {} from the attack!
Dirty Fighting! Drudge delivers a Bleeding Assault to {}!
You do not yet have the right to loot the Corpse of {}.
{} is busy.
{} is already at full mana!
{} is away: back soon
{} is now Seneschal.
{} is not on your property.
{} not found
{} has you squelched.
{} has acquired the Asheron's Benediction augmentation!
{} has been involved in a player killer battle too recently to do that!
{} used the rare item Lugian's Pearl
{} already has access to your home's storage.
{} already has the maximum # of vassals
{} cannot be banned from the allegiance!
{} has declined your offer of fellowship.
{} did not respond to your offer of allegiance.
"Meet at noon" -- {}
Allegiance Officers:|{} (Monarch)
Approved vassals:|{}
Allegiance ban list:|{}
You have permissions to loot a corpse from these players:|{}
{} : 12|Total connected Players: 1
{} has teleported you.
Ann has teleported {} to them.
Ann has returned {} to their previous location.
{} used smite all.
{} is now an Advocate, level 1.
You cannot remove {}'s Advocate status because they out rank you.
Player {} was not found.
Unable to gag a character named {}, check the name and re-try the command.
Player named "Ann" renamed to "{}" successfully!
"+{}", ID 0x50000002
Login name: ann      Character: {}
Login name: {}      Character: Ann
Account successfully created for {} (12) with access rights as a Player.
Account password for {} successfully changed.
Account '{}' is not banned.
Banned account {} for 1 days, 0 hours and 0 minutes.
2 Character(s) owned by: {}
"""


@pytest.mark.parametrize("wording", OF_PLAYERS.strip().splitlines())
def test_a_name_in_a_wording_of_ace_goes_everywhere(wording, tmp_path):
    for name in ("Varrick", "Ulgar the Unwashed"):
        script = Script().send(string_property(1, "Drudge")).send(system_text(f"Ask {name.upper()}."))
        script.send(system_text(wording.replace("|", "\n").format(name)))
        public = scrubbed(script, tmp_path, "--keep-chat")
        assert survivors(public, name[:5], name[-5:], "Drudge") == {"Drudge"}


@pytest.mark.parametrize(
    "text",
    [
        "You cast Strength Self I on yourself, refreshing Strength Self I",
        "You cast Incantation of Acid Bane on Celdon Girth",
        "This wand can cast Flame Bolt on anything that moves.",
        "The allegiance is now locked.",
        "Your base Strength is now 50!",
    ],
)
def test_sentences_about_nobody(text):
    assert not list(mentions(text))


def test_an_item_that_casts_spells_is_no_player(tmp_path):
    said = ["Shirt cast Strength Other VI on you", "Shirt cast Legendary Focus on you"]
    assert texts(scrubbed(Script().send(system_text(said[0])).send(system_text(said[1])), tmp_path)) == said


def test_a_gift_to_a_known_creature_stays(tmp_path):
    script = (
        Script().send(string_property(1, "Town Crier")).send(system_text("You give Town Crier Red Apple."))
    )
    assert texts(scrubbed(script, tmp_path))[1] == "You give Town Crier Red Apple."


@needs_shared
def test_a_player_who_is_only_named_in_a_cut_capture(tmp_path):
    run(
        "convert",
        SHARED / "faults" / "named-in-text.pcap",
        "--time",
        "10-",
        "-o",
        cut := tmp_path / "cut.pcap",
    )
    assert survivors(cut, "Maren")
    assert survivors(scrubbed(cut, tmp_path), "Maren", "Pyreals", "Strength") == {"Pyreals", "Strength"}


@pytest.mark.parametrize(
    "data",
    [
        string_property(1, "Granary Rat"),
        speech("Farmer", "Clear out my granary!", NPC),
        system_text("You smell the granary."),
    ],
)
@pytest.mark.parametrize("login", [("quillon", "granary"), ("quillon:granary", "")])
def test_a_password_that_is_a_word_of_the_game_is_not_pointed_out(data, login, tmp_path):
    script = Script(*login).send(data).send(talk("my word is granary"), "c2s").send(talk("hello"), "c2s")
    public = scrubbed(script, tmp_path, "--keep-chat")
    assert messages(public)[0].data == data
    assert texts(public)[1:] == ["#" * 18, "hello"]
    assert public.read_bytes().lower().count(b"granary") == 1


def test_a_password_in_an_account_goes_with_its_length(tmp_path):
    def output(account):
        return scrubbed(Script(account, ""), tmp_path).read_bytes()

    assert output("quillon:abc") == output("varrick:much longer")
    script = Script("quillon:granary", "").send(string_property(1, "Granary Rat"))
    assert (
        texts(scrubbed(script.send(system_text("Hello, quillon:granary")), tmp_path))[1]
        == "Hello, " + "*" * 15
    )
    listed = run("scrub", tmp_path / "private.pcap", "-o", tmp_path / "public.pcap", "-v").output
    assert "quillon" in listed and "granary" not in listed


def test_the_account_to_impersonate_is_replaced_there_and_elsewhere(tmp_path):
    script = Script().send(system_text("Welcome, varrick."))
    login = {"account": "quillon", "account_to_impersonate": "varrick", "password": "x1"}
    script.payloads[0] = ("c2s", build_packet(headers={"login_request": login}))
    public = scrubbed(script, tmp_path)
    assert not survivors(public, "varrick")
    stand_in = next(traffic(public).packets()).optional_headers()["login_request"]["account_to_impersonate"]
    assert stand_in.isalpha()
    assert texts(public) == [f"Welcome, {stand_in}."]


def test_a_hard_kill_leaves_no_copy_of_a_piped_capture(tmp_path):
    script = Script()
    for _ in range(100):
        script.send(system_text("x" * 400))
    capture = script.save(tmp_path / "private.pcap").read_bytes()
    (scratch := tmp_path / "scratch").mkdir()
    with subprocess.Popen(
        [sys.executable, "-m", "acdissect", "scrub", "-", "-o", tmp_path / "public.pcap"],
        stdin=subprocess.PIPE,
        env=os.environ | dict.fromkeys(["TMPDIR", "TEMP", "TMP"], str(scratch)),
    ) as process:
        process.stdin.write(capture + capture[24:] * 100)  # far more than a pipe holds, so it is being saved
        process.stdin.flush()
        assert process.poll() is None
        process.kill()
    assert list(scratch.iterdir()) == []
