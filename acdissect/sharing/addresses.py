"""Stand-ins for IP addresses."""

from ipaddress import IPv4Network

from acdissect.errors import AcdissectError
from acdissect.transport.datagram import Endpoint

# Set aside for benchmarks, so it is nobody's address.
_NETWORK = IPv4Network("198.18.0.0/15")


class Addresses:
    """Numbers hosts in the order in which they are asked for."""

    def __init__(self) -> None:
        self.stand_ins: dict[str, str] = {}

    def host(self, address: str) -> str:
        address = address.removeprefix("::ffff:")
        if address not in self.stand_ins:
            number = len(self.stand_ins) + 1
            if number == _NETWORK.num_addresses:
                raise AcdissectError(f"the capture has more than {number - 1:,} hosts, which is the limit")
            self.stand_ins[address] = str(_NETWORK[number])
        return self.stand_ins[address]

    def endpoint(self, endpoint: Endpoint) -> Endpoint:
        return self.host(endpoint[0]), endpoint[1]
