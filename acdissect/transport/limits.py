"""Numbers that the game and ACE fix. `check` judges by them, and the live ends keep to them."""

from acdissect.transport import flags as flag

CLIENT_VERSION = "1802"
MAX_ACCOUNT = 50  # characters
MAX_FRAGMENT_DATA = 448
MAX_DATAGRAM = 1024
USUAL_PORTS = range(9000, 9014)
# The optional headers that ACE cannot parse in a client's packet.
UNREAD_HEADERS = (
    flag.LOGON_SERVER_ADDR | flag.REFERRAL | flag.CONNECT_REQUEST | flag.NET_ERROR | flag.ECHO_RESPONSE
)
