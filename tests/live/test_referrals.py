"""Retail's way: a logon server refers the client to world servers."""

from acdissect.transport import flags as flag
from acdissect.transport.datagram import Datagram
from acdissect.transport.isaac import Isaac
from acdissect.transport.packet import Fragment, Packet, build_packet
from tests.live.network import CLIENT, SECOND_PORT, SERVER, Chatter, Network, add_server

WORLD, WORLD_SECOND = ("127.0.0.2", 9004), ("127.0.0.2", 9005)
REFERRAL = {"referral": {"cookie": 77, "server": {"address": WORLD[0], "port": WORLD[1]}, "server_id": 5}}
OFFER = {"server_time": 0, "cookie": 88, "client_id": 9, "server_seed": 1, "client_seed": 2}


def connected():
    network = Network()
    server, chatter = add_server(network), Chatter(network)
    assert network.run(lambda: chatter.client.connected)
    return network, server.handlers[0].session, chatter


def sent_to(network, destination):
    return [packet for packet in network.packets(CLIENT) if packet.destination == destination]


def test_a_referral_opens_a_second_connection_and_both_get_disconnect():
    network, session, chatter = connected()
    chatter.outbox.append(b"first")
    session.link.sender.numbered(network.now, REFERRAL)
    network.run(seconds=0.1)
    assert sent_to(network, WORLD)[0].optional_headers() == {"world_login_request": {"cookie": 77}}

    network.inject(Datagram(0, 0, WORLD, CLIENT, build_packet(headers={"connect_request": OFFER})))
    network.run(seconds=0.3)
    assert sent_to(network, WORLD_SECOND)[0].optional_headers() == {"connect_response": {"cookie": 88}}

    # Retail repeats the offer, and sends a message again in a new packet.
    words, message = Isaac(1).next_block(), Fragment(500, 3, 1, 0, 9, b"news")
    for payload in (
        build_packet(sequence=2, key_word=words[0], headers={"server_switch": {"counter": 1, "kind": 0}}),
        build_packet(headers={"connect_request": OFFER}),
        build_packet(sequence=3, key_word=words[1], fragments=[message]),
        build_packet(sequence=4, key_word=words[2], fragments=[message]),
    ):
        network.inject(Datagram(0, 0, WORLD_SECOND, CLIENT, payload))
    network.run(seconds=0.1)
    chatter.outbox.append(b"second")
    network.run(seconds=0.1)
    chatter.client.send(b"log off", 4)
    chatter.turn(network.now, [])
    assert [one.data for one in chatter.got] == [b"news"]
    (action,) = [packet for packet in sent_to(network, WORLD) if packet.fragments]
    assert (action.id, action.sequence, action.key_word) == (9, 2, Isaac(2).next_block()[0])
    assert (action.fragments[0].sequence, action.fragments[0].data) == (2, b"second")
    assert [one.destination for one in chatter.client.log if b"log off" in one.payload] == [SERVER]

    goodbyes = [Packet(datagram) for datagram in chatter.close(network.now)]
    assert [(one.destination, one.flags, one.id) for one in goodbyes] == [
        (SERVER, flag.DISCONNECT, 0),
        (WORLD, flag.DISCONNECT, 9),
    ]


def test_a_referral_that_is_not_the_live_servers_is_not_followed():
    network, _, _ = connected()
    network.inject(Datagram(0, 0, ("127.0.0.9", 9001), CLIENT, build_packet(sequence=3, headers=REFERRAL)))
    network.inject(
        Datagram(0, 0, SECOND_PORT, CLIENT, build_packet(sequence=3, headers=REFERRAL, key_word=1))
    )
    network.run(seconds=5)
    assert not sent_to(network, WORLD)


def test_a_server_that_closes_the_connection_ends_the_run():
    network, session, chatter = connected()
    session.link.sender.numbered(network.now, {"net_error_disconnect": {"string_id": 1, "table_id": 2}})
    assert network.run(lambda: chatter.finished, 1)
    assert "closed the connection" in chatter.client.failure
