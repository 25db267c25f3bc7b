"""LoginRequest, ConnectRequest and ConnectResponse."""

from acdissect.conformance.rules.evidence import ConnectionEvidence
from acdissect.conformance.rules.rule import Rule
from acdissect.schema.model import Fields
from acdissect.transport import flags as flag
from acdissect.transport.limits import CLIENT_VERSION, MAX_ACCOUNT
from acdissect.transport.packet import Packet

PASSWORD_CHECK = 0.2  # seconds after which ACE has usually checked the password

_TIMES_OUT = "Sends nothing more but acks, and drops the session after 15 s."

BAD_LOGIN_REQUEST = Rule(
    "bad-login-request",
    "error",
    "A LoginRequest is unreadable, or has the wrong version or too long an account.",
    f"Sends version {CLIENT_VERSION}, a length, three words, two strings and the credential.",
    f"Ignores an unreadable one. Refuses another version, or an account over {MAX_ACCOUNT} characters.",
)
LOGIN_WITHOUT_PASSWORD = Rule(
    "login-without-password",
    "warning",
    "A LoginRequest has a ticket or only an account.",
    "Logged in with a ticket, and sends a password to an emulator.",
    "Refuses everything but auth type 2, account and password.",
)
PASSWORD_LENGTH = Rule(
    "password-length",
    "warning",
    "The password does not start with its own length.",
    "Sends the credential's size, then one length byte, then the characters.",
    "Skips the first byte unread, so a password without it loses its first character.",
)
LOGIN_REPEATED = Rule(
    "login-repeated",
    "error",
    "LoginRequest was sent again after ConnectRequest.",
    "Repeats LoginRequest only until ConnectRequest has come.",
    "Abandons the handshake without a word.",
)
CONNECT_RESPONSE_PORT = Rule(
    "connect-response-port",
    "error",
    "ConnectResponse went to the wrong port.",
    "Sends it to the port above the one that it logged in to.",
    "Ignores it. " + _TIMES_OUT,
)
CONNECT_RESPONSE_COOKIE = Rule(
    "connect-response-cookie",
    "error",
    "ConnectResponse has the wrong cookie.",
    "Echoes the eight bytes that follow the time in ConnectRequest.",
    "Ignores it. " + _TIMES_OUT,
)
CONNECT_RESPONSE_EARLY = Rule(
    "connect-response-early",
    "error",
    "ConnectResponse came at once, had no effect, and was never repeated.",
    "Repeats it until the server speaks from its second port.",
    "Discards one that comes while it still checks the password. " + _TIMES_OUT,
)
CONNECT_RESPONSE_MISSING = Rule(
    "connect-response-missing",
    "warning",
    "The server still waits for a ConnectResponse.",
    "Answers ConnectRequest, and repeats the answer until the server speaks from its second port.",
    _TIMES_OUT,
)


class Handshake:
    def __init__(self, link: ConnectionEvidence) -> None:
        self._link = link
        self._session = link.session
        self._response: Packet | None = None  # the latest that was right
        self._misdirected: Packet | None = None
        self._repeat: Packet | None = None
        self._has_cookie = self._wrong_cookie = False

    def sent(self, packet: Packet, headers: dict[str, Fields]) -> None:
        link = self._link
        if packet.direction == "s2c":
            if "connect_request" in headers and not link.offer_packet:
                link.offer_packet, link.offer = packet, headers["connect_request"]
        elif packet.flags & flag.LOGIN_REQUEST:
            if link.offer_packet:
                self._repeat = self._repeat or packet
            if not link.login:
                link.login = packet
                if packet.checksum == "valid":
                    self._check_login(packet, headers.get("login_request"))
        elif "connect_response" in headers and link.offer_packet:
            self._check_response(packet, headers["connect_response"]["cookie"], link.offer_packet)

    def _check_login(self, packet: Packet, login: Fields | None) -> None:
        report = self._session.report
        if login is None:
            report(BAD_LOGIN_REQUEST, packet, "The LoginRequest ends before its last field.")
            return
        if (version := login["client_version"]) != CLIENT_VERSION:
            report(BAD_LOGIN_REQUEST, packet, f'The LoginRequest has version "{version[:16]}".')
        if (length := len(login["account"])) > MAX_ACCOUNT:
            report(BAD_LOGIN_REQUEST, packet, f"The account has {length} characters.")
        size = login["len_credential"]
        if login["auth_type"] != "account_password":
            report(LOGIN_WITHOUT_PASSWORD, packet, f"The auth type is {login['auth_type']}.")
        elif 0 < size <= 128 and packet.payload[packet.secret_ranges[0][0]] != size - 1:
            report(PASSWORD_LENGTH, packet, "The credential's first byte is not the length of the rest.")

    def _check_response(self, packet: Packet, cookie: int, offer: Packet) -> None:
        if cookie != self._link.offer["cookie"]:
            self._wrong_cookie = True
            what = f"The cookie is 0x{cookie:016X}, not 0x{self._link.offer['cookie']:016X}."
            self._session.report(CONNECT_RESPONSE_COOKIE, packet, what)
            return
        self._has_cookie = True
        if packet.destination[1] == offer.source[1] + 1:
            self._response = packet
        else:
            self._misdirected = self._misdirected or packet

    def finish(self, now: float) -> None:
        link, report = self._link, self._session.report
        offer, response = link.offer_packet, self._response
        if not offer:
            return
        if self._misdirected:
            what = (
                f"ConnectResponse went to port {self._misdirected.destination[1]}, not {offer.source[1] + 1}."
            )
            report(CONNECT_RESPONSE_PORT, self._misdirected, what, "warning" if response else None)
        if self._repeat:
            # Unless the client has answered, ConnectRequest may have been lost or still on its way.
            certain = self._has_cookie and not link.server.heard and now - self._repeat.time >= 1
            what = f"LoginRequest was repeated after the ConnectRequest in frame {offer.frame}."
            report(LOGIN_REPEATED, self._repeat, what, None if certain else "warning")
        explained = self._repeat or self._wrong_cookie or (self._misdirected and not response)
        # A client that acknowledges packets has got them, whatever the capture shows.
        if explained or not link.login or link.server.heard or link.server.lost_frame >= 0:
            return
        last = response or offer
        if link.server.time - last.time < 1 and not (response and now - last.time >= 2):
            return
        if response and (delay := response.time - offer.time) < PASSWORD_CHECK:
            what = (
                f"ConnectResponse followed ConnectRequest by {delay * 1000:.0f} ms, and nothing came of it."
            )
            report(CONNECT_RESPONSE_EARLY, response, what)
        else:
            what = (
                "ConnectResponse had no effect, and was not repeated."
                if response
                else "No ConnectResponse came."
            )
            self._session.report_frame(CONNECT_RESPONSE_MISSING, last.frame, "c2s", what)
