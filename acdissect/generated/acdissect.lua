-- The Asheron's Call dissector of acdissect, for Wireshark.
-- Generated from ksy/ by `python -m acdissect.schema.generate`. Do not edit.

-- Numbers and text from a string of bytes, alike in Lua 5.2 and 5.4. Offsets count from 0.

local byte, char, format, floor, concat = string.byte, string.char, string.format, math.floor, table.concat
local WORD = 4294967296

-- Lua 5.2 cannot even parse the bit operators, and 5.4 has no bit32.
local operators = load("return function(a, b) return a & b end, function(a, b) return a ~ b end")
local band, bxor
if operators then
  band, bxor = operators()
else
  band, bxor = bit32.band, bit32.bxor
end

local function among(number, choices)
  for _, choice in ipairs(choices) do
    if choice == number then return true end
  end
end

local function has(flags, bit)
  return flags % (bit + bit) >= bit
end

local function u2(data, at)
  local a, b = byte(data, at + 1, at + 2)
  return a + b * 256
end

local function u4(data, at)
  local a, b, c, d = byte(data, at + 1, at + 4)
  return a + b * 256 + c * 65536 + d * 16777216
end

local function signed(number, range)
  return number + number >= range and number - range or number
end

local function utf8_of(code)
  if code == 0 or (code >= 0xD800 and code < 0xE000) then
    code = 0xFFFD -- Wireshark's strings hold neither NUL nor half a surrogate pair
  end
  if code < 0x80 then
    return char(code)
  end
  local tail, lead, room = "", 0x80, 0x40
  while code >= room do
    tail = char(0x80 + code % 64) .. tail
    code, room = floor(code / 64), floor(room / 2)
    lead = 256 - 2 * room
  end
  return char(lead + code) .. tail
end

local function from_utf16(data)
  local parts, at = {}, 0
  while at < #data do
    local code = u2(data, at)
    at = at + 2
    local low = code >= 0xD800 and code < 0xDC00 and at < #data and u2(data, at)
    if low and low >= 0xDC00 and low < 0xE000 then
      code, at = 0x10000 + (code - 0xD800) * 1024 + low - 0xDC00, at + 2
    end
    parts[#parts + 1] = utf8_of(code)
  end
  return concat(parts)
end

local UTF8_FORMS = {
  "[\194-\223]+", "\224[\160-\191]+", "[\225-\236\238\239]++", "\237[\128-\159]+",
  "\240[\144-\191]++", "[\241-\243]+++", "\244[\128-\143]++", -- each + is a continuation byte
}

local function is_utf8(data)
  for _, form in ipairs(UTF8_FORMS) do data = data:gsub(form:gsub("%+", "[\128-\191]"), "-") end
  return not data:find("[\128-\255]")
end

local function hex_of(data)
  return (data:gsub(".", function(one) return format("%02x", byte(one)) end))
end

local TYPES = {
  ["transport"] = {
    {op="Number", id="sequence", layout="<I", bits=0, shift=0, kind="int", name="ac.sequence", width=4, doc="Counted for each direction, from 2. The handshake has 0, and a lone ack repeats the last one."},
    {op="Number", id="flags", layout="<I", bits=0, shift=0, kind="int", name="ac.flags", width=4, flags="transport::packet_flags", hex=true},
    {op="Number", id="checksum_word", layout="<I", bits=0, shift=0, kind="int", name="ac.checksum_word", width=4, hex=true, doc="Hash32 of the header, plus that of the rest. With `encrypted_checksum`, the latter is XORed with a key word."},
    {op="Number", id="id", layout="<H", bits=0, shift=0, kind="int", name="ac.id", width=2, doc="The sender's id. A client's is the one that it got in the ConnectRequest, and can be 0."},
    {op="Number", id="header_time", layout="<H", bits=0, shift=0, kind="int", name="ac.header_time", width=2, doc="The sender's clock, in half seconds (retail) or seconds (ACE)."},
    {op="Number", id="size", layout="<H", bits=0, shift=0, kind="int", name="ac.size", width=2, doc="The number of bytes after this header."},
    {op="Number", id="iteration", layout="<H", bits=0, shift=0, kind="int", name="ac.iteration", width=2},
    {op="If", id="server_switch", test=function(v, r) return (band(v["flags"], 256) ~= 0 and 1 or 0) end, steps={{op="Structure", id="server_switch", type="transport::server_switch", kind="user", name="ac.server_switch"}}},
    {op="If", id="logon_server_addr", test=function(v, r) return (band(v["flags"], 512) ~= 0 and 1 or 0) end, steps={{op="Structure", id="logon_server_addr", type="transport::socket_address", kind="user", name="ac.logon_server_addr"}}},
    {op="If", id="referral", test=function(v, r) return (band(v["flags"], 2048) ~= 0 and 1 or 0) end, steps={{op="Structure", id="referral", type="transport::referral", kind="user", name="ac.referral"}}},
    {op="If", id="request_retransmit", test=function(v, r) return (band(v["flags"], 4096) ~= 0 and 1 or 0) end, steps={{op="Structure", id="request_retransmit", type="transport::sequence_list", kind="user", name="ac.request_retransmit"}}},
    {op="If", id="reject_retransmit", test=function(v, r) return (band(v["flags"], 8192) ~= 0 and 1 or 0) end, steps={{op="Structure", id="reject_retransmit", type="transport::sequence_list", kind="user", name="ac.reject_retransmit"}}},
    {op="If", id="ack_sequence", test=function(v, r) return (band(v["flags"], 16384) ~= 0 and 1 or 0) end, steps={{op="Structure", id="ack_sequence", type="transport::ack_sequence", kind="user", name="ac.ack_sequence"}}},
    {op="If", id="login_request", test=function(v, r) return (band(v["flags"], 65536) ~= 0 and 1 or 0) end, steps={{op="Structure", id="login_request", type="transport::login_request", kind="user", name="ac.login_request"}}},
    {op="If", id="world_login_request", test=function(v, r) return (band(v["flags"], 131072) ~= 0 and 1 or 0) end, steps={{op="Structure", id="world_login_request", type="transport::handshake_cookie", kind="user", name="ac.world_login_request"}}},
    {op="If", id="connect_request", test=function(v, r) return (band(v["flags"], 262144) ~= 0 and 1 or 0) end, steps={{op="Structure", id="connect_request", type="transport::connect_request", kind="user", name="ac.connect_request"}}},
    {op="If", id="connect_response", test=function(v, r) return (band(v["flags"], 524288) ~= 0 and 1 or 0) end, steps={{op="Structure", id="connect_response", type="transport::handshake_cookie", kind="user", name="ac.connect_response"}}},
    {op="If", id="net_error", test=function(v, r) return (band(v["flags"], 1048576) ~= 0 and 1 or 0) end, steps={{op="Structure", id="net_error", type="transport::net_error", kind="user", name="ac.net_error"}}},
    {op="If", id="net_error_disconnect", test=function(v, r) return ((band(v["flags"], 2097152) ~= 0 and 1 or 0) == 0 and 0 or (1 - (r.pos >= r.stop and 1 or 0))) end, steps={{op="Structure", id="net_error_disconnect", type="transport::net_error", kind="user", name="ac.net_error_disconnect", doc="ACE takes the flag only without this body."}}},
    {op="If", id="cicmd_command", test=function(v, r) return (band(v["flags"], 4194304) ~= 0 and 1 or 0) end, steps={{op="Structure", id="cicmd_command", type="transport::cicmd_command", kind="user", name="ac.cicmd_command"}}},
    {op="If", id="time_sync", test=function(v, r) return (band(v["flags"], 16777216) ~= 0 and 1 or 0) end, steps={{op="Structure", id="time_sync", type="transport::time_sync", kind="user", name="ac.time_sync"}}},
    {op="If", id="echo_request", test=function(v, r) return (band(v["flags"], 33554432) ~= 0 and 1 or 0) end, steps={{op="Structure", id="echo_request", type="transport::echo_request", kind="user", name="ac.echo_request"}}},
    {op="If", id="echo_response", test=function(v, r) return (band(v["flags"], 67108864) ~= 0 and 1 or 0) end, steps={{op="Structure", id="echo_response", type="transport::echo_response", kind="user", name="ac.echo_response"}}},
    {op="If", id="flow", test=function(v, r) return (band(v["flags"], 134217728) ~= 0 and 1 or 0) end, steps={{op="Structure", id="flow", type="transport::flow", kind="user", name="ac.flow"}}},
    {op="If", id="fragments", test=function(v, r) return (band(v["flags"], 4) ~= 0 and 1 or 0) end, steps={{op="Repeat", id="fragments", steps={{op="Structure", id="fragments", type="transport::fragment", kind="user", name="ac.fragments"}}}}},
  },
  ["transport::server_switch"] = {
    {op="Number", id="counter", layout="<I", bits=0, shift=0, kind="int", name="ac.server_switch.counter", width=4},
    {op="Number", id="kind", layout="<I", bits=0, shift=0, kind="int", name="ac.server_switch.kind", width=4, doc="0 for the world server, 1 for the logon server."},
  },
  ["transport::socket_address"] = {
    {op="Number", id="family", layout="<H", bits=0, shift=0, kind="int", name="ac.socket_address.family", width=2, doc="2, for IPv4."},
    {op="Number", id="port", layout=">H", bits=0, shift=0, kind="int", name="ac.socket_address.port", width=2, doc="A UDP port, in network byte order."},
    {op="Run", id="address", size=function(v, r) return 4 end, kind="ipv4", name="ac.socket_address.address", doc="The four bytes of an IPv4 address."},
    {op="Run", id="padding", size=function(v, r) return 8 end, kind="bytes"},
  },
  ["transport::referral"] = {
    {op="Number", id="cookie", layout="<Q", bits=0, shift=0, kind="int", name="ac.referral.cookie", width=8, hex=true, doc="A token that the client shows to the other server."},
    {op="Structure", id="server", type="transport::socket_address", kind="user", name="ac.referral.server"},
    {op="Number", id="server_id", layout="<H", bits=0, shift=0, kind="int", name="ac.referral.server_id", width=2, doc="The other server's number."},
    {op="Run", id="padding", size=function(v, r) return 6 end, kind="bytes"},
  },
  ["transport::sequence_list"] = {
    {op="Number", id="num_sequences", layout="<I", bits=0, shift=0, kind="int", name="ac.sequence_list.num_sequences", width=4},
    {op="Check", id="num_sequences", test=function(v, r) return (v["num_sequences"] > 16383 and 1 or 0) end, reason="is above the limit", limit=function(v, r) return 16383 end},
    {op="Repeat", id="sequences", times=function(v, r) return v["num_sequences"] end, steps={{op="Number", id="sequences", layout="<I", bits=0, shift=0, kind="int", name="ac.sequence_list.sequences", width=4, doc="The packets' sequence numbers."}}},
  },
  ["transport::ack_sequence"] = {
    {op="Number", id="sequence", layout="<I", bits=0, shift=0, kind="int", name="ac.ack_sequence.sequence", width=4, doc="The highest packet that has arrived with no gap before it."},
  },
  ["transport::login_request"] = {
    {op="Codec", id="client_version", codec="pstring", kind="user", name="ac.login_request.client_version", doc="The final retail client sends 1802."},
    {op="Number", id="len_rest", layout="<I", bits=0, shift=0, kind="int", name="ac.login_request.len_rest", width=4},
    {op="Number", id="auth_type", layout="<I", bits=0, shift=0, kind="int", name="ac.login_request.auth_type", width=4, enum="transport::auth_type"},
    {op="Number", id="auth_flags", layout="<I", bits=0, shift=0, kind="int", name="ac.login_request.auth_flags", width=4, doc="Bit 1 (value 2) asks to log in as another account, which only staff may do."},
    {op="Number", id="timestamp", layout="<I", bits=0, shift=0, kind="int", name="ac.login_request.timestamp", width=4},
    {op="Codec", id="account", codec="pstring", kind="user", name="ac.login_request.account", role="account"},
    {op="Codec", id="account_to_impersonate", codec="pstring", kind="user", name="ac.login_request.account_to_impersonate", role="account"},
    {op="Number", id="len_credential", layout="<I", bits=0, shift=0, kind="int", name="ac.login_request.len_credential", width=4},
    {op="Check", id="len_credential", test=function(v, r) return (v["len_credential"] > 65535 and 1 or 0) end, reason="is above the limit", limit=function(v, r) return 65535 end},
    {op="If", id="password_prefix", test=function(v, r) return ((v["auth_type"] == 2 and 1 or 0) == 0 and 0 or (v["len_credential"] ~= 0 and 1 or 0)) end, steps={{op="Run", id="password_prefix", secret=true, size=function(v, r) return ((v["len_credential"] > 256 and 1 or 0) ~= 0 and 2 or 1) end, kind="bytes", name="ac.login_request.password_prefix", doc="The password's own length."}, {op="Run", id="password", secret=true, size=function(v, r) return (v["len_credential"] - ((v["len_credential"] > 256 and 1 or 0) ~= 0 and 2 or 1)) end, encoding="iso8859-1", kind="str", name="ac.login_request.password", doc="In clear text."}}},
    {op="If", id="ticket", test=function(v, r) return ((v["len_credential"] ~= 0 and 1 or 0) == 0 and 0 or (1 - ((v["auth_type"] == 2 and 1 or 0) == 0 and 0 or (v["len_credential"] ~= 0 and 1 or 0)))) end, steps={{op="Run", id="ticket", secret=true, size=function(v, r) return v["len_credential"] end, kind="bytes", name="ac.login_request.ticket"}}},
    {op="Run", id="padding", size=function(v, r) return ((r.stop - r.base) - (r.pos - r.base)) end, kind="bytes"},
  },
  ["transport::handshake_cookie"] = {
    {op="Number", id="cookie", layout="<Q", bits=0, shift=0, kind="int", name="ac.handshake_cookie.cookie", width=8, hex=true, doc="The value that the server sent, unchanged."},
  },
  ["transport::connect_request"] = {
    {op="Number", id="server_time", layout="<d", bits=0, shift=0, kind="float", name="ac.connect_request.server_time", width=8},
    {op="Number", id="cookie", layout="<Q", bits=0, shift=0, kind="int", name="ac.connect_request.cookie", width=8, hex=true, doc="A token that the client returns in its ConnectResponse."},
    {op="Number", id="client_id", layout="<I", bits=0, shift=0, kind="int", name="ac.connect_request.client_id", width=4, doc="The id that the client puts in the header of each later packet."},
    {op="Number", id="server_seed", layout="<I", bits=0, shift=0, kind="int", name="ac.connect_request.server_seed", width=4, hex=true, doc="Seeds the key words of the server's packets."},
    {op="Number", id="client_seed", layout="<I", bits=0, shift=0, kind="int", name="ac.connect_request.client_seed", width=4, hex=true, doc="Seeds the key words of the client's packets."},
    {op="Run", id="padding", size=function(v, r) return 4 end, kind="bytes"},
  },
  ["transport::net_error"] = {
    {op="Number", id="string_id", layout="<I", bits=0, shift=0, kind="int", name="ac.net_error.string_id", width=4, doc="The text's key in the string table."},
    {op="Number", id="table_id", layout="<I", bits=0, shift=0, kind="int", name="ac.net_error.table_id", width=4, doc="The data id of the string table."},
  },
  ["transport::cicmd_command"] = {
    {op="Number", id="command", layout="<I", bits=0, shift=0, kind="int", name="ac.cicmd_command.command", width=4},
    {op="Number", id="parameter", layout="<I", bits=0, shift=0, kind="int", name="ac.cicmd_command.parameter", width=4},
  },
  ["transport::time_sync"] = {
    {op="Number", id="game_time", layout="<d", bits=0, shift=0, kind="float", name="ac.time_sync.game_time", width=8},
  },
  ["transport::echo_request"] = {
    {op="Number", id="client_time", layout="<f", bits=0, shift=0, kind="float", name="ac.echo_request.client_time", width=4},
  },
  ["transport::echo_response"] = {
    {op="Number", id="client_time", layout="<f", bits=0, shift=0, kind="float", name="ac.echo_response.client_time", width=4, doc="As in the request."},
    {op="Number", id="hold_time", layout="<f", bits=0, shift=0, kind="float", name="ac.echo_response.hold_time", width=4},
  },
  ["transport::flow"] = {
    {op="Number", id="bytes_received", layout="<I", bits=0, shift=0, kind="int", name="ac.flow.bytes_received", width=4, doc="In bytes."},
    {op="Number", id="peer_time", layout="<H", bits=0, shift=0, kind="int", name="ac.flow.peer_time", width=2, doc="A recent `header_time` of the other side."},
  },
  ["transport::fragment"] = {
    {op="Number", id="sequence", layout="<I", bits=0, shift=0, kind="int", name="ac.fragment.sequence", width=4},
    {op="Number", id="id", layout="<I", bits=0, shift=0, kind="int", name="ac.fragment.id", width=4, doc="The high word of the message's 64-bit id, whose low word is `sequence`. Bit 31 marks it ephemeral."},
    {op="Number", id="count", layout="<H", bits=0, shift=0, kind="int", name="ac.fragment.count", width=2, doc="How many pieces the message has."},
    {op="Number", id="size", layout="<H", bits=0, shift=0, kind="int", name="ac.fragment.size", width=2, doc="Includes these 16 bytes."},
    {op="Check", id="size", test=function(v, r) return (v["size"] < 16 and 1 or 0) end, reason="is below the limit", limit=function(v, r) return 16 end},
    {op="Number", id="index", layout="<H", bits=0, shift=0, kind="int", name="ac.fragment.index", width=2, doc="Which piece this is, from 0."},
    {op="Number", id="queue", layout="<H", bits=0, shift=0, kind="int", name="ac.fragment.queue", width=2, doc="The queue that the message travels on. Each type of message has its own."},
    {op="Run", id="data", size=function(v, r) return (v["size"] - 16) end, kind="bytes", name="ac.fragment.data"},
  },
  ["admin::admin_environs"] = {
    {op="Number", id="change", layout="<I", bits=0, shift=0, kind="int", name="ac.admin_environs.change", width=4, enum="admin::environment_change"},
  },
  ["admin::admin_query_plugin"] = {
    {op="Number", id="context", layout="<I", bits=0, shift=0, kind="int", name="ac.admin_query_plugin.context", width=4},
    {op="Codec", id="plugin_name", codec="pstring", kind="user", name="ac.admin_query_plugin.plugin_name", doc="The plugin that was asked about."},
  },
  ["admin::admin_query_plugin_list"] = {
    {op="Number", id="context", layout="<I", bits=0, shift=0, kind="int", name="ac.admin_query_plugin_list.context", width=4},
  },
  ["admin::admin_query_plugin_list_response"] = {
    {op="Number", id="context", layout="<I", bits=0, shift=0, kind="int", name="ac.admin_query_plugin_list_response.context", width=4},
    {op="Codec", id="plugins", codec="pstring", kind="user", name="ac.admin_query_plugin_list_response.plugins", doc="The plugins' names, in one string."},
  },
  ["admin::admin_query_plugin_response"] = {
    {op="Number", id="context", layout="<I", bits=0, shift=0, kind="int", name="ac.admin_query_plugin_response.context", width=4},
    {op="Number", id="success", layout="<I", bits=0, shift=0, kind="int", name="ac.admin_query_plugin_response.success", width=4, boolean=true},
    {op="Codec", id="plugin_name", codec="pstring", kind="user", name="ac.admin_query_plugin_response.plugin_name", doc="The plugin that was asked about."},
    {op="Codec", id="author", codec="pstring", kind="user", name="ac.admin_query_plugin_response.author"},
    {op="Codec", id="email", codec="pstring", kind="user", name="ac.admin_query_plugin_response.email"},
    {op="Codec", id="web_page", codec="pstring", kind="user", name="ac.admin_query_plugin_response.web_page"},
  },
  ["admin::admin_query_plugin_response2"] = {
    {op="Codec", id="player_name", codec="pstring", kind="user", name="ac.admin_query_plugin_response2.player_name"},
    {op="Codec", id="plugin_name", codec="pstring", kind="user", name="ac.admin_query_plugin_response2.plugin_name", doc="The plugin that was asked about."},
    {op="Codec", id="author", codec="pstring", kind="user", name="ac.admin_query_plugin_response2.author"},
    {op="Codec", id="email", codec="pstring", kind="user", name="ac.admin_query_plugin_response2.email"},
    {op="Codec", id="web_page", codec="pstring", kind="user", name="ac.admin_query_plugin_response2.web_page"},
  },
  ["admin::admin_receive_account_data"] = {
    {op="Number", id="unknown", layout="<I", bits=0, shift=0, kind="int", name="ac.admin_receive_account_data.unknown", width=4, doc="Its meaning is not known."},
    {op="Number", id="num_accounts", layout="<I", bits=0, shift=0, kind="int", name="ac.admin_receive_account_data.num_accounts", width=4},
    {op="Check", id="num_accounts", test=function(v, r) return (v["num_accounts"] > 1000000 and 1 or 0) end, reason="is above the limit", limit=function(v, r) return 1000000 end},
    {op="Repeat", id="accounts", times=function(v, r) return v["num_accounts"] end, steps={{op="Structure", id="accounts", type="admin::account_record", kind="user", name="ac.admin_receive_account_data.accounts"}}},
  },
  ["admin::account_record"] = {
    {op="Codec", id="account", codec="pstring", kind="user", name="ac.account_record.account", role="account"},
    {op="Number", id="bookie_id", layout="<I", bits=0, shift=0, kind="int", name="ac.account_record.bookie_id", width=4},
  },
  ["admin::admin_receive_player_data"] = {
    {op="Number", id="unknown", layout="<i", bits=0, shift=0, kind="int", name="ac.admin_receive_player_data.unknown", width=4, doc="Its meaning is not known."},
    {op="Number", id="num_players", layout="<I", bits=0, shift=0, kind="int", name="ac.admin_receive_player_data.num_players", width=4},
    {op="Check", id="num_players", test=function(v, r) return (v["num_players"] > 1000000 and 1 or 0) end, reason="is above the limit", limit=function(v, r) return 1000000 end},
    {op="Repeat", id="players", times=function(v, r) return v["num_players"] end, steps={{op="Structure", id="players", type="admin::player_record", kind="user", name="ac.admin_receive_player_data.players"}}},
  },
  ["admin::player_record"] = {
    {op="Codec", id="name", codec="pstring", kind="user", name="ac.player_record.name"},
    {op="Number", id="bookie_id", layout="<I", bits=0, shift=0, kind="int", name="ac.player_record.bookie_id", width=4},
  },
  ["admin::admin_send_admin_get_server_version"] = {
  },
  ["admin::admin_send_admin_restore_character"] = {
    {op="Number", id="object_id", layout="<I", bits=0, shift=0, kind="int", name="ac.admin_send_admin_restore_character.object_id", width=4, hex=true, role="object_id"},
    {op="Codec", id="name", codec="pstring", kind="user", name="ac.admin_send_admin_restore_character.name", doc="The retail client leaves it empty."},
    {op="Codec", id="account", codec="pstring", kind="user", name="ac.admin_send_admin_restore_character.account", role="account", doc="The retail client leaves it empty."},
  },
  ["admin::advocate_teleport"] = {
    {op="Codec", id="name", codec="pstring", kind="user", name="ac.advocate_teleport.name", doc="Whom to teleport."},
    {op="Structure", id="position", type="geometry::position", kind="user", name="ac.advocate_teleport.position"},
  },
  ["geometry::position"] = {
    {op="Number", id="cell_id", layout="<I", bits=0, shift=0, kind="int", name="ac.position.cell_id", width=4, hex=true},
    {op="Structure", id="origin", type="geometry::vector", kind="user", name="ac.position.origin"},
    {op="Structure", id="rotation", type="geometry::quaternion", kind="user", name="ac.position.rotation"},
  },
  ["geometry::vector"] = {
    {op="Number", id="x", layout="<f", bits=0, shift=0, kind="float", name="ac.vector.x", width=4, doc="To the east. Metres in a position, and metres a second in a velocity."},
    {op="Number", id="y", layout="<f", bits=0, shift=0, kind="float", name="ac.vector.y", width=4, doc="To the north."},
    {op="Number", id="z", layout="<f", bits=0, shift=0, kind="float", name="ac.vector.z", width=4, doc="Upwards."},
  },
  ["geometry::quaternion"] = {
    {op="Number", id="w", layout="<f", bits=0, shift=0, kind="float", name="ac.quaternion.w", width=4, doc="The cosine of half the angle."},
    {op="Number", id="x", layout="<f", bits=0, shift=0, kind="float", name="ac.quaternion.x", width=4, doc="The axis's part to the east, times the sine of half the angle."},
    {op="Number", id="y", layout="<f", bits=0, shift=0, kind="float", name="ac.quaternion.y", width=4, doc="The axis's part to the north, times the sine of half the angle."},
    {op="Number", id="z", layout="<f", bits=0, shift=0, kind="float", name="ac.quaternion.z", width=4, doc="The axis's upward part, times the sine of half the angle."},
  },
  ["admin::misc_portal_storm"] = {
  },
  ["admin::misc_portal_storm_brewing"] = {
    {op="Number", id="extent", layout="<f", bits=0, shift=0, kind="float", name="ac.misc_portal_storm_brewing.extent", width=4, doc="Above 0 it starts the client's storm timer, and otherwise clears it. ACE sends 0.4."},
  },
  ["admin::misc_portal_storm_imminent"] = {
    {op="Number", id="extent", layout="<f", bits=0, shift=0, kind="float", name="ac.misc_portal_storm_imminent.extent", width=4, doc="Above 0 it starts the client's storm timer, and otherwise clears it. ACE sends 0.6."},
  },
  ["admin::misc_portal_storm_subsided"] = {
  },
  ["advancement::qualities_private_update_attribute"] = {
    {op="Number", id="sequence", layout="<B", bits=0, shift=0, kind="int", name="ac.qualities_private_update_attribute.sequence", width=1},
    {op="Number", id="key", layout="<I", bits=0, shift=0, kind="int", name="ac.qualities_private_update_attribute.key", width=4, enum="character_enums::attribute"},
    {op="Structure", id="value", type="advancement::attribute_record", kind="user", name="ac.qualities_private_update_attribute.value"},
  },
  ["advancement::attribute_record"] = {
    {op="Number", id="ranks", layout="<I", bits=0, shift=0, kind="int", name="ac.attribute_record.ranks", width=4, doc="Points gained by spending experience."},
    {op="Number", id="starting_value", layout="<I", bits=0, shift=0, kind="int", name="ac.attribute_record.starting_value", width=4, doc="Points before any experience was spent."},
    {op="Number", id="experience_spent", layout="<I", bits=0, shift=0, kind="int", name="ac.attribute_record.experience_spent", width=4, doc="Experience points spent on it so far."},
  },
  ["advancement::qualities_private_update_attribute2nd"] = {
    {op="Number", id="sequence", layout="<B", bits=0, shift=0, kind="int", name="ac.qualities_private_update_attribute2nd.sequence", width=1},
    {op="Number", id="key", layout="<I", bits=0, shift=0, kind="int", name="ac.qualities_private_update_attribute2nd.key", width=4, enum="character_enums::vital"},
    {op="Structure", id="value", type="advancement::vital_record", kind="user", name="ac.qualities_private_update_attribute2nd.value"},
  },
  ["advancement::vital_record"] = {
    {op="Number", id="ranks", layout="<I", bits=0, shift=0, kind="int", name="ac.vital_record.ranks", width=4, doc="Points gained by spending experience."},
    {op="Number", id="starting_value", layout="<I", bits=0, shift=0, kind="int", name="ac.vital_record.starting_value", width=4, doc="Points before any experience was spent, apart from those that attributes give."},
    {op="Number", id="experience_spent", layout="<I", bits=0, shift=0, kind="int", name="ac.vital_record.experience_spent", width=4, doc="Experience points spent on it so far."},
    {op="Number", id="current", layout="<I", bits=0, shift=0, kind="int", name="ac.vital_record.current", width=4},
  },
  ["advancement::qualities_private_update_attribute2nd_level"] = {
    {op="Number", id="sequence", layout="<B", bits=0, shift=0, kind="int", name="ac.qualities_private_update_attribute2nd_level.sequence", width=1},
    {op="Number", id="key", layout="<I", bits=0, shift=0, kind="int", name="ac.qualities_private_update_attribute2nd_level.key", width=4, enum="character_enums::vital"},
    {op="Number", id="value", layout="<I", bits=0, shift=0, kind="int", name="ac.qualities_private_update_attribute2nd_level.value", width=4},
  },
  ["advancement::qualities_private_update_attribute_level"] = {
    {op="Number", id="sequence", layout="<B", bits=0, shift=0, kind="int", name="ac.qualities_private_update_attribute_level.sequence", width=1},
    {op="Number", id="key", layout="<I", bits=0, shift=0, kind="int", name="ac.qualities_private_update_attribute_level.key", width=4, enum="character_enums::attribute"},
    {op="Number", id="value", layout="<I", bits=0, shift=0, kind="int", name="ac.qualities_private_update_attribute_level.value", width=4, doc="The new level, in points."},
  },
  ["advancement::qualities_private_update_skill"] = {
    {op="Number", id="sequence", layout="<B", bits=0, shift=0, kind="int", name="ac.qualities_private_update_skill.sequence", width=1},
    {op="Number", id="key", layout="<I", bits=0, shift=0, kind="int", name="ac.qualities_private_update_skill.key", width=4, enum="character_enums::skill"},
    {op="Structure", id="value", type="advancement::skill_record", kind="user", name="ac.qualities_private_update_skill.value"},
  },
  ["advancement::skill_record"] = {
    {op="Number", id="ranks", layout="<H", bits=0, shift=0, kind="int", name="ac.skill_record.ranks", width=2, doc="Points gained by spending experience."},
    {op="Number", id="adjust_experience", layout="<H", bits=0, shift=0, kind="int", name="ac.skill_record.adjust_experience", width=2, doc="A marker that servers set to 1."},
    {op="Number", id="advancement_class", layout="<I", bits=0, shift=0, kind="int", name="ac.skill_record.advancement_class", width=4, enum="character_enums::skill_advancement_class"},
    {op="Number", id="experience_spent", layout="<I", bits=0, shift=0, kind="int", name="ac.skill_record.experience_spent", width=4, doc="Also grows when the skill is used."},
    {op="Number", id="starting_value", layout="<I", bits=0, shift=0, kind="int", name="ac.skill_record.starting_value", width=4, doc="Points that did not come from experience, such as the bonus for specializing."},
    {op="Number", id="last_check_difficulty", layout="<I", bits=0, shift=0, kind="int", name="ac.skill_record.last_check_difficulty", width=4},
    {op="Number", id="last_used_time", layout="<d", bits=0, shift=0, kind="float", name="ac.skill_record.last_used_time", width=8},
  },
  ["advancement::qualities_private_update_skill_ac"] = {
    {op="Number", id="sequence", layout="<B", bits=0, shift=0, kind="int", name="ac.qualities_private_update_skill_ac.sequence", width=1},
    {op="Number", id="key", layout="<I", bits=0, shift=0, kind="int", name="ac.qualities_private_update_skill_ac.key", width=4, enum="character_enums::skill"},
    {op="Number", id="value", layout="<I", bits=0, shift=0, kind="int", name="ac.qualities_private_update_skill_ac.value", width=4, enum="character_enums::skill_advancement_class"},
  },
  ["advancement::qualities_private_update_skill_level"] = {
    {op="Number", id="sequence", layout="<B", bits=0, shift=0, kind="int", name="ac.qualities_private_update_skill_level.sequence", width=1},
    {op="Number", id="key", layout="<I", bits=0, shift=0, kind="int", name="ac.qualities_private_update_skill_level.key", width=4, enum="character_enums::skill"},
    {op="Number", id="value", layout="<I", bits=0, shift=0, kind="int", name="ac.qualities_private_update_skill_level.value", width=4, doc="The new level, in points."},
  },
  ["advancement::qualities_update_attribute"] = {
    {op="Number", id="sequence", layout="<B", bits=0, shift=0, kind="int", name="ac.qualities_update_attribute.sequence", width=1},
    {op="Number", id="object_id", layout="<I", bits=0, shift=0, kind="int", name="ac.qualities_update_attribute.object_id", width=4, hex=true, role="object_id"},
    {op="Number", id="key", layout="<I", bits=0, shift=0, kind="int", name="ac.qualities_update_attribute.key", width=4, enum="character_enums::attribute"},
    {op="Structure", id="value", type="advancement::attribute_record", kind="user", name="ac.qualities_update_attribute.value"},
  },
  ["advancement::qualities_update_attribute2nd"] = {
    {op="Number", id="sequence", layout="<B", bits=0, shift=0, kind="int", name="ac.qualities_update_attribute2nd.sequence", width=1},
    {op="Number", id="object_id", layout="<I", bits=0, shift=0, kind="int", name="ac.qualities_update_attribute2nd.object_id", width=4, hex=true, role="object_id"},
    {op="Number", id="key", layout="<I", bits=0, shift=0, kind="int", name="ac.qualities_update_attribute2nd.key", width=4, enum="character_enums::vital"},
    {op="Structure", id="value", type="advancement::vital_record", kind="user", name="ac.qualities_update_attribute2nd.value"},
  },
  ["advancement::qualities_update_attribute2nd_level"] = {
    {op="Number", id="sequence", layout="<B", bits=0, shift=0, kind="int", name="ac.qualities_update_attribute2nd_level.sequence", width=1},
    {op="Number", id="object_id", layout="<I", bits=0, shift=0, kind="int", name="ac.qualities_update_attribute2nd_level.object_id", width=4, hex=true, role="object_id"},
    {op="Number", id="key", layout="<I", bits=0, shift=0, kind="int", name="ac.qualities_update_attribute2nd_level.key", width=4, enum="character_enums::vital"},
    {op="Number", id="value", layout="<I", bits=0, shift=0, kind="int", name="ac.qualities_update_attribute2nd_level.value", width=4},
  },
  ["advancement::qualities_update_attribute_level"] = {
    {op="Number", id="sequence", layout="<B", bits=0, shift=0, kind="int", name="ac.qualities_update_attribute_level.sequence", width=1},
    {op="Number", id="object_id", layout="<I", bits=0, shift=0, kind="int", name="ac.qualities_update_attribute_level.object_id", width=4, hex=true, role="object_id"},
    {op="Number", id="key", layout="<I", bits=0, shift=0, kind="int", name="ac.qualities_update_attribute_level.key", width=4, enum="character_enums::attribute"},
    {op="Number", id="value", layout="<I", bits=0, shift=0, kind="int", name="ac.qualities_update_attribute_level.value", width=4, doc="The new level, in points."},
  },
  ["advancement::qualities_update_skill"] = {
    {op="Number", id="sequence", layout="<B", bits=0, shift=0, kind="int", name="ac.qualities_update_skill.sequence", width=1},
    {op="Number", id="object_id", layout="<I", bits=0, shift=0, kind="int", name="ac.qualities_update_skill.object_id", width=4, hex=true, role="object_id"},
    {op="Number", id="key", layout="<I", bits=0, shift=0, kind="int", name="ac.qualities_update_skill.key", width=4, enum="character_enums::skill"},
    {op="Structure", id="value", type="advancement::skill_record", kind="user", name="ac.qualities_update_skill.value"},
  },
  ["advancement::qualities_update_skill_ac"] = {
    {op="Number", id="sequence", layout="<B", bits=0, shift=0, kind="int", name="ac.qualities_update_skill_ac.sequence", width=1},
    {op="Number", id="object_id", layout="<I", bits=0, shift=0, kind="int", name="ac.qualities_update_skill_ac.object_id", width=4, hex=true, role="object_id"},
    {op="Number", id="key", layout="<I", bits=0, shift=0, kind="int", name="ac.qualities_update_skill_ac.key", width=4, enum="character_enums::skill"},
    {op="Number", id="value", layout="<I", bits=0, shift=0, kind="int", name="ac.qualities_update_skill_ac.value", width=4, enum="character_enums::skill_advancement_class"},
  },
  ["advancement::qualities_update_skill_level"] = {
    {op="Number", id="sequence", layout="<B", bits=0, shift=0, kind="int", name="ac.qualities_update_skill_level.sequence", width=1},
    {op="Number", id="object_id", layout="<I", bits=0, shift=0, kind="int", name="ac.qualities_update_skill_level.object_id", width=4, hex=true, role="object_id"},
    {op="Number", id="key", layout="<I", bits=0, shift=0, kind="int", name="ac.qualities_update_skill_level.key", width=4, enum="character_enums::skill"},
    {op="Number", id="value", layout="<I", bits=0, shift=0, kind="int", name="ac.qualities_update_skill_level.value", width=4, doc="The new level, in points."},
  },
  ["advancement::train_train_attribute"] = {
    {op="Number", id="attribute", layout="<I", bits=0, shift=0, kind="int", name="ac.train_train_attribute.attribute", width=4, enum="character_enums::attribute"},
    {op="Number", id="experience", layout="<I", bits=0, shift=0, kind="int", name="ac.train_train_attribute.experience", width=4, doc="Experience points to take from those that are unassigned."},
  },
  ["advancement::train_train_attribute2nd"] = {
    {op="Number", id="vital", layout="<I", bits=0, shift=0, kind="int", name="ac.train_train_attribute2nd.vital", width=4, enum="character_enums::vital"},
    {op="Number", id="experience", layout="<I", bits=0, shift=0, kind="int", name="ac.train_train_attribute2nd.experience", width=4, doc="Experience points to take from those that are unassigned."},
  },
  ["advancement::train_train_skill"] = {
    {op="Number", id="skill", layout="<I", bits=0, shift=0, kind="int", name="ac.train_train_skill.skill", width=4, enum="character_enums::skill"},
    {op="Number", id="experience", layout="<I", bits=0, shift=0, kind="int", name="ac.train_train_skill.experience", width=4, doc="Experience points to take from those that are unassigned."},
  },
  ["advancement::train_train_skill_advancement_class"] = {
    {op="Number", id="skill", layout="<I", bits=0, shift=0, kind="int", name="ac.train_train_skill_advancement_class.skill", width=4, enum="character_enums::skill"},
    {op="Number", id="credits", layout="<I", bits=0, shift=0, kind="int", name="ac.train_train_skill_advancement_class.credits", width=4, doc="The skill credits that training costs."},
  },
  ["allegiance::allegiance_add_allegiance_ban"] = {
    {op="Codec", id="name", codec="pstring", kind="user", name="ac.allegiance_add_allegiance_ban.name"},
  },
  ["allegiance::allegiance_allegiance_chat_boot"] = {
    {op="Codec", id="name", codec="pstring", kind="user", name="ac.allegiance_allegiance_chat_boot.name"},
    {op="Codec", id="reason", codec="pstring", kind="user", name="ac.allegiance_allegiance_chat_boot.reason"},
  },
  ["allegiance::allegiance_allegiance_chat_gag"] = {
    {op="Codec", id="name", codec="pstring", kind="user", name="ac.allegiance_allegiance_chat_gag.name"},
    {op="Number", id="gagged", layout="<I", bits=0, shift=0, kind="int", name="ac.allegiance_allegiance_chat_gag.gagged", width=4, boolean=true},
  },
  ["allegiance::allegiance_allegiance_info_request"] = {
    {op="Codec", id="name", codec="pstring", kind="user", name="ac.allegiance_allegiance_info_request.name"},
  },
  ["allegiance::allegiance_allegiance_info_response_event"] = {
    {op="Number", id="object_id", layout="<I", bits=0, shift=0, kind="int", name="ac.allegiance_allegiance_info_response_event.object_id", width=4, hex=true, role="object_id"},
    {op="Structure", id="profile", type="allegiance::allegiance_profile", kind="user", name="ac.allegiance_allegiance_info_response_event.profile"},
  },
  ["allegiance::allegiance_profile"] = {
    {op="Number", id="total_members", layout="<I", bits=0, shift=0, kind="int", name="ac.allegiance_profile.total_members", width=4, doc="The size of the whole allegiance."},
    {op="Number", id="total_vassals", layout="<I", bits=0, shift=0, kind="int", name="ac.allegiance_profile.total_vassals", width=4, doc="How many members are below the character."},
    {op="Number", id="num_members", layout="<H", bits=0, shift=0, kind="int", name="ac.allegiance_profile.num_members", width=2},
    {op="Number", id="version", layout="<H", bits=0, shift=0, kind="int", name="ac.allegiance_profile.version", width=2, doc="Decides which fields follow. The last is 11."},
    {op="If", id="spokesperson_id", test=function(v, r) return ((v["version"] >= 1 and 1 or 0) == 0 and 0 or (v["version"] < 6 and 1 or 0)) end, steps={{op="Number", id="spokesperson_id", layout="<I", bits=0, shift=0, kind="int", name="ac.allegiance_profile.spokesperson_id", width=4, hex=true, role="object_id", doc="The one officer of early versions. The last client skips it."}}},
    {op="If", id="officers", test=function(v, r) return (v["version"] >= 6 and 1 or 0) end, steps={{op="Structure", id="officers", type="allegiance::officer_table", kind="user", name="ac.allegiance_profile.officers"}}},
    {op="If", id="num_officer_titles", test=function(v, r) return (v["version"] >= 9 and 1 or 0) end, steps={{op="Number", id="num_officer_titles", layout="<I", bits=0, shift=0, kind="int", name="ac.allegiance_profile.num_officer_titles", width=4}, {op="Check", id="num_officer_titles", test=function(v, r) return (v["num_officer_titles"] > 1000 and 1 or 0) end, reason="is above the limit", limit=function(v, r) return 1000 end}, {op="Repeat", id="officer_titles", times=function(v, r) return v["num_officer_titles"] end, steps={{op="Codec", id="officer_titles", codec="pstring", kind="user", name="ac.allegiance_profile.officer_titles"}}}}},
    {op="If", id="monarch_broadcast_time", test=function(v, r) return (v["version"] >= 2 and 1 or 0) end, steps={{op="Number", id="monarch_broadcast_time", layout="<I", bits=0, shift=0, kind="int", name="ac.allegiance_profile.monarch_broadcast_time", width=4}, {op="Number", id="monarch_broadcasts_today", layout="<I", bits=0, shift=0, kind="int", name="ac.allegiance_profile.monarch_broadcasts_today", width=4}, {op="Number", id="spokesperson_broadcast_time", layout="<I", bits=0, shift=0, kind="int", name="ac.allegiance_profile.spokesperson_broadcast_time", width=4}, {op="Number", id="spokesperson_broadcasts_today", layout="<I", bits=0, shift=0, kind="int", name="ac.allegiance_profile.spokesperson_broadcasts_today", width=4}}},
    {op="If", id="motd", test=function(v, r) return (v["version"] >= 3 and 1 or 0) end, steps={{op="Codec", id="motd", codec="pstring", kind="user", name="ac.allegiance_profile.motd", doc="The message of the day."}, {op="Codec", id="motd_set_by", codec="pstring", kind="user", name="ac.allegiance_profile.motd_set_by"}}},
    {op="If", id="chat_room_id", test=function(v, r) return (v["version"] >= 4 and 1 or 0) end, steps={{op="Number", id="chat_room_id", layout="<I", bits=0, shift=0, kind="int", name="ac.allegiance_profile.chat_room_id", width=4, hex=true, role="object_id", doc="ACE uses the allegiance's object id."}}},
    {op="If", id="bind_point", test=function(v, r) return (v["version"] >= 7 and 1 or 0) end, steps={{op="Structure", id="bind_point", type="geometry::position", kind="user", name="ac.allegiance_profile.bind_point"}}},
    {op="If", id="name", test=function(v, r) return (v["version"] >= 8 and 1 or 0) end, steps={{op="Codec", id="name", codec="pstring", kind="user", name="ac.allegiance_profile.name"}, {op="Number", id="name_set_time", layout="<I", bits=0, shift=0, kind="int", name="ac.allegiance_profile.name_set_time", width=4}}},
    {op="If", id="is_locked", test=function(v, r) return (v["version"] >= 10 and 1 or 0) end, steps={{op="Number", id="is_locked", layout="<I", bits=0, shift=0, kind="int", name="ac.allegiance_profile.is_locked", width=4, boolean=true}}},
    {op="If", id="approved_vassal_id", test=function(v, r) return (v["version"] >= 11 and 1 or 0) end, steps={{op="Number", id="approved_vassal_id", layout="<I", bits=0, shift=0, kind="int", name="ac.allegiance_profile.approved_vassal_id", width=4, hex=true, role="object_id"}}},
    {op="Repeat", id="members", times=function(v, r) return v["num_members"] end, steps={{op="Structure", id="members", type="allegiance::allegiance_member", arguments={function(v, r) return (v["_index"] > 0 and 1 or 0) end}, kind="user", name="ac.allegiance_profile.members", doc="The monarch comes first, and every patron before its vassals."}}},
  },
  ["allegiance::officer_table"] = {
    {op="Number", id="num_entries", layout="<I", bits=24, shift=0, kind="bits", name="ac.officer_table.num_entries", width=4},
    {op="Check", id="num_entries", test=function(v, r) return (v["num_entries"] > 100000 and 1 or 0) end, reason="is above the limit", limit=function(v, r) return 100000 end},
    {op="Number", id="bucket_index", layout="<I", bits=8, shift=24, shares_word=true, kind="bits", name="ac.officer_table.bucket_index", width=4, doc="Picks the number of buckets from a list in the client."},
    {op="Repeat", id="entries", times=function(v, r) return v["num_entries"] end, steps={{op="Structure", id="entries", type="allegiance::officer_entry", kind="user", name="ac.officer_table.entries"}}},
  },
  ["allegiance::officer_entry"] = {
    {op="Number", id="key", layout="<I", bits=0, shift=0, kind="int", name="ac.officer_entry.key", width=4, hex=true, role="object_id"},
    {op="Number", id="value", layout="<I", bits=0, shift=0, kind="int", name="ac.officer_entry.value", width=4, enum="allegiance::officer_level"},
  },
  ["allegiance::allegiance_member"] = {
    parameters = {"has_patron"},
    {op="If", id="patron_id", test=function(v, r) return v["has_patron"] end, steps={{op="Number", id="patron_id", layout="<I", bits=0, shift=0, kind="int", name="ac.allegiance_member.patron_id", width=4, hex=true, role="object_id", doc="The nearest member above this one that the list holds."}}},
    {op="Number", id="object_id", layout="<I", bits=0, shift=0, kind="int", name="ac.allegiance_member.object_id", width=4, hex=true, role="object_id"},
    {op="Number", id="xp_cached", layout="<I", bits=0, shift=0, kind="int", name="ac.allegiance_member.xp_cached", width=4, doc="Experience from vassals that the member has yet to receive."},
    {op="Number", id="xp_tithed", layout="<I", bits=0, shift=0, kind="int", name="ac.allegiance_member.xp_tithed", width=4, doc="Experience that the member has passed up."},
    {op="Number", id="flags", layout="<I", bits=0, shift=0, kind="int", name="ac.allegiance_member.flags", width=4, flags="allegiance::member_flags", hex=true},
    {op="Number", id="gender", layout="<B", bits=0, shift=0, kind="int", name="ac.allegiance_member.gender", width=1, enum="character_enums::gender"},
    {op="Number", id="heritage", layout="<B", bits=0, shift=0, kind="int", name="ac.allegiance_member.heritage", width=1, enum="character_enums::heritage_group"},
    {op="Number", id="rank", layout="<H", bits=0, shift=0, kind="int", name="ac.allegiance_member.rank", width=2, doc="Counted up from 1. With heritage and gender, it decides the title."},
    {op="If", id="level", test=function(v, r) return (band(v["flags"], 8) ~= 0 and 1 or 0) end, steps={{op="Number", id="level", layout="<I", bits=0, shift=0, kind="int", name="ac.allegiance_member.level", width=4, doc="The character's level."}}},
    {op="Number", id="loyalty", layout="<H", bits=0, shift=0, kind="int", name="ac.allegiance_member.loyalty", width=2, doc="Points in the Loyalty skill."},
    {op="Number", id="leadership", layout="<H", bits=0, shift=0, kind="int", name="ac.allegiance_member.leadership", width=2, doc="Points in the Leadership skill."},
    {op="If", id="time_online", test=function(v, r) return (band(v["flags"], 4) ~= 0 and 1 or 0) end, steps={{op="Number", id="time_online", layout="<I", bits=0, shift=0, kind="int", name="ac.allegiance_member.time_online", width=4}, {op="Number", id="allegiance_age", layout="<I", bits=0, shift=0, kind="int", name="ac.allegiance_member.allegiance_age", width=4}}},
    {op="If", id="old_time_online", test=function(v, r) return (1 - (band(v["flags"], 4) ~= 0 and 1 or 0)) end, steps={{op="Number", id="old_time_online", layout="<d", bits=0, shift=0, kind="float", name="ac.allegiance_member.old_time_online", width=8}}},
    {op="Codec", id="name", codec="pstring", kind="user", name="ac.allegiance_member.name"},
  },
  ["allegiance::allegiance_allegiance_login_notification_event"] = {
    {op="Number", id="object_id", layout="<I", bits=0, shift=0, kind="int", name="ac.allegiance_allegiance_login_notification_event.object_id", width=4, hex=true, role="object_id"},
    {op="Number", id="is_online", layout="<I", bits=0, shift=0, kind="int", name="ac.allegiance_allegiance_login_notification_event.is_online", width=4, boolean=true},
  },
  ["allegiance::allegiance_allegiance_update"] = {
    {op="Number", id="rank", layout="<I", bits=0, shift=0, kind="int", name="ac.allegiance_allegiance_update.rank", width=4, doc="The character's rank in the allegiance, counted up from 1."},
    {op="Structure", id="profile", type="allegiance::allegiance_profile", kind="user", name="ac.allegiance_allegiance_update.profile"},
  },
  ["allegiance::allegiance_allegiance_update_aborted"] = {
    {op="Number", id="error", layout="<I", bits=0, shift=0, kind="int", name="ac.allegiance_allegiance_update_aborted.error", width=4, enum="error_enums::weenie_error"},
  },
  ["allegiance::allegiance_allegiance_update_done"] = {
    {op="Number", id="error", layout="<I", bits=0, shift=0, kind="int", name="ac.allegiance_allegiance_update_done.error", width=4, enum="error_enums::weenie_error"},
  },
  ["allegiance::allegiance_break_allegiance"] = {
    {op="Number", id="object_id", layout="<I", bits=0, shift=0, kind="int", name="ac.allegiance_break_allegiance.object_id", width=4, hex=true, role="object_id"},
  },
  ["allegiance::allegiance_break_allegiance_boot"] = {
    {op="Codec", id="name", codec="pstring", kind="user", name="ac.allegiance_break_allegiance_boot.name"},
    {op="Number", id="whole_account", layout="<I", bits=0, shift=0, kind="int", name="ac.allegiance_break_allegiance_boot.whole_account", width=4, boolean=true, doc="Also expel the other characters of that account."},
  },
  ["allegiance::allegiance_clear_allegiance_name"] = {
  },
  ["allegiance::allegiance_clear_allegiance_officer_titles"] = {
  },
  ["allegiance::allegiance_clear_allegiance_officers"] = {
  },
  ["allegiance::allegiance_clear_motd"] = {
  },
  ["allegiance::allegiance_do_allegiance_house_action"] = {
    {op="Number", id="action", layout="<I", bits=0, shift=0, kind="int", name="ac.allegiance_do_allegiance_house_action.action", width=4, enum="allegiance::house_action"},
  },
  ["allegiance::allegiance_do_allegiance_lock_action"] = {
    {op="Number", id="action", layout="<I", bits=0, shift=0, kind="int", name="ac.allegiance_do_allegiance_lock_action.action", width=4, enum="allegiance::lock_action"},
  },
  ["allegiance::allegiance_list_allegiance_bans"] = {
  },
  ["allegiance::allegiance_list_allegiance_officer_titles"] = {
  },
  ["allegiance::allegiance_list_allegiance_officers"] = {
  },
  ["allegiance::allegiance_query_allegiance_name"] = {
  },
  ["allegiance::allegiance_query_motd"] = {
  },
  ["allegiance::allegiance_recall_allegiance_hometown"] = {
  },
  ["allegiance::allegiance_remove_allegiance_ban"] = {
    {op="Codec", id="name", codec="pstring", kind="user", name="ac.allegiance_remove_allegiance_ban.name"},
  },
  ["allegiance::allegiance_remove_allegiance_officer"] = {
    {op="Codec", id="name", codec="pstring", kind="user", name="ac.allegiance_remove_allegiance_officer.name"},
  },
  ["allegiance::allegiance_set_allegiance_approved_vassal"] = {
    {op="Codec", id="name", codec="pstring", kind="user", name="ac.allegiance_set_allegiance_approved_vassal.name"},
  },
  ["allegiance::allegiance_set_allegiance_name"] = {
    {op="Codec", id="name", codec="pstring", kind="user", name="ac.allegiance_set_allegiance_name.name"},
  },
  ["allegiance::allegiance_set_allegiance_officer"] = {
    {op="Codec", id="name", codec="pstring", kind="user", name="ac.allegiance_set_allegiance_officer.name"},
    {op="Number", id="level", layout="<I", bits=0, shift=0, kind="int", name="ac.allegiance_set_allegiance_officer.level", width=4, enum="allegiance::officer_level"},
  },
  ["allegiance::allegiance_set_allegiance_officer_title"] = {
    {op="Number", id="level", layout="<I", bits=0, shift=0, kind="int", name="ac.allegiance_set_allegiance_officer_title.level", width=4, enum="allegiance::officer_level"},
    {op="Codec", id="title", codec="pstring", kind="user", name="ac.allegiance_set_allegiance_officer_title.title"},
  },
  ["allegiance::allegiance_set_motd"] = {
    {op="Codec", id="text", codec="pstring", kind="user", name="ac.allegiance_set_motd.text"},
  },
  ["allegiance::allegiance_swear_allegiance"] = {
    {op="Number", id="object_id", layout="<I", bits=0, shift=0, kind="int", name="ac.allegiance_swear_allegiance.object_id", width=4, hex=true, role="object_id"},
  },
  ["allegiance::allegiance_update_request"] = {
    {op="Number", id="subscribe", layout="<I", bits=0, shift=0, kind="int", name="ac.allegiance_update_request.subscribe", width=4, boolean=true},
  },
  ["appraisal::item_appraise"] = {
    {op="Number", id="object_id", layout="<I", bits=0, shift=0, kind="int", name="ac.item_appraise.object_id", width=4, hex=true, role="object_id", doc="Zero stops examining."},
  },
  ["appraisal::item_appraise_done"] = {
    {op="Number", id="unused", layout="<I", bits=0, shift=0, kind="int", name="ac.item_appraise_done.unused", width=4, doc="The client ignores it."},
  },
  ["appraisal::item_get_inscription_response"] = {
    {op="Number", id="object_id", layout="<I", bits=0, shift=0, kind="int", name="ac.item_get_inscription_response.object_id", width=4, hex=true, role="object_id"},
    {op="Codec", id="inscription", codec="pstring", kind="user", name="ac.item_get_inscription_response.inscription"},
    {op="Number", id="scribe_id", layout="<I", bits=0, shift=0, kind="int", name="ac.item_get_inscription_response.scribe_id", width=4, hex=true, role="object_id"},
    {op="Codec", id="scribe_name", codec="pstring", kind="user", name="ac.item_get_inscription_response.scribe_name"},
    {op="Codec", id="scribe_account", codec="pstring", kind="user", name="ac.item_get_inscription_response.scribe_account", role="account"},
  },
  ["appraisal::item_query_item_mana"] = {
    {op="Number", id="object_id", layout="<I", bits=0, shift=0, kind="int", name="ac.item_query_item_mana.object_id", width=4, hex=true, role="object_id", doc="Zero stops the reports."},
  },
  ["appraisal::item_query_item_mana_response"] = {
    {op="Number", id="object_id", layout="<I", bits=0, shift=0, kind="int", name="ac.item_query_item_mana_response.object_id", width=4, hex=true, role="object_id"},
    {op="Number", id="mana_fraction", layout="<f", bits=0, shift=0, kind="float", name="ac.item_query_item_mana_response.mana_fraction", width=4},
    {op="Number", id="success", layout="<I", bits=0, shift=0, kind="int", name="ac.item_query_item_mana_response.success", width=4, boolean=true},
  },
  ["appraisal::item_set_appraise_info"] = {
    {op="Number", id="object_id", layout="<I", bits=0, shift=0, kind="int", name="ac.item_set_appraise_info.object_id", width=4, hex=true, role="object_id"},
    {op="Number", id="flags", layout="<I", bits=0, shift=0, kind="int", name="ac.item_set_appraise_info.flags", width=4, flags="appraisal::appraisal_flags", hex=true},
    {op="Number", id="success", layout="<I", bits=0, shift=0, kind="int", name="ac.item_set_appraise_info.success", width=4, boolean=true, doc="Whether the player's skill was enough to learn everything."},
    {op="If", id="int_properties", test=function(v, r) return (band(v["flags"], 1) ~= 0 and 1 or 0) end, steps={{op="Structure", id="int_properties", type="properties::int_property_table", kind="user", name="ac.item_set_appraise_info.int_properties"}}},
    {op="If", id="int64_properties", test=function(v, r) return (band(v["flags"], 8192) ~= 0 and 1 or 0) end, steps={{op="Structure", id="int64_properties", type="properties::int64_property_table", kind="user", name="ac.item_set_appraise_info.int64_properties"}}},
    {op="If", id="bool_properties", test=function(v, r) return (band(v["flags"], 2) ~= 0 and 1 or 0) end, steps={{op="Structure", id="bool_properties", type="properties::bool_property_table", kind="user", name="ac.item_set_appraise_info.bool_properties"}}},
    {op="If", id="float_properties", test=function(v, r) return (band(v["flags"], 4) ~= 0 and 1 or 0) end, steps={{op="Structure", id="float_properties", type="properties::float_property_table", kind="user", name="ac.item_set_appraise_info.float_properties"}}},
    {op="If", id="string_properties", test=function(v, r) return (band(v["flags"], 8) ~= 0 and 1 or 0) end, steps={{op="Structure", id="string_properties", type="properties::string_property_table", kind="user", name="ac.item_set_appraise_info.string_properties"}}},
    {op="If", id="data_id_properties", test=function(v, r) return (band(v["flags"], 4096) ~= 0 and 1 or 0) end, steps={{op="Structure", id="data_id_properties", type="properties::data_id_property_table", kind="user", name="ac.item_set_appraise_info.data_id_properties"}}},
    {op="If", id="num_spells", test=function(v, r) return (band(v["flags"], 16) ~= 0 and 1 or 0) end, steps={{op="Number", id="num_spells", layout="<I", bits=0, shift=0, kind="int", name="ac.item_set_appraise_info.num_spells", width=4}, {op="Check", id="num_spells", test=function(v, r) return (v["num_spells"] > 10000 and 1 or 0) end, reason="is above the limit", limit=function(v, r) return 10000 end}, {op="Repeat", id="spells", times=function(v, r) return v["num_spells"] end, steps={{op="Structure", id="spells", type="appraisal::appraised_spell", kind="user", name="ac.item_set_appraise_info.spells"}}}}},
    {op="If", id="armor", test=function(v, r) return (band(v["flags"], 128) ~= 0 and 1 or 0) end, steps={{op="Structure", id="armor", type="appraisal::armor_profile", kind="user", name="ac.item_set_appraise_info.armor"}}},
    {op="If", id="creature", test=function(v, r) return (band(v["flags"], 256) ~= 0 and 1 or 0) end, steps={{op="Structure", id="creature", type="appraisal::creature_profile", kind="user", name="ac.item_set_appraise_info.creature"}}},
    {op="If", id="weapon", test=function(v, r) return (band(v["flags"], 32) ~= 0 and 1 or 0) end, steps={{op="Structure", id="weapon", type="appraisal::weapon_profile", kind="user", name="ac.item_set_appraise_info.weapon"}}},
    {op="If", id="hook", test=function(v, r) return (band(v["flags"], 64) ~= 0 and 1 or 0) end, steps={{op="Structure", id="hook", type="appraisal::hook_profile", kind="user", name="ac.item_set_appraise_info.hook"}}},
    {op="If", id="armor_highlights", test=function(v, r) return (band(v["flags"], 512) ~= 0 and 1 or 0) end, steps={{op="Number", id="armor_highlights", layout="<H", bits=0, shift=0, kind="int", name="ac.item_set_appraise_info.armor_highlights", width=2, flags="appraisal::armor_highlight", hex=true, doc="The armor values that enchantments have changed."}, {op="Number", id="armor_raised", layout="<H", bits=0, shift=0, kind="int", name="ac.item_set_appraise_info.armor_raised", width=2, flags="appraisal::armor_highlight", hex=true, doc="Those of them that changed for the better."}}},
    {op="If", id="weapon_highlights", test=function(v, r) return (band(v["flags"], 2048) ~= 0 and 1 or 0) end, steps={{op="Number", id="weapon_highlights", layout="<H", bits=0, shift=0, kind="int", name="ac.item_set_appraise_info.weapon_highlights", width=2, flags="appraisal::weapon_highlight", hex=true, doc="The weapon values that enchantments have changed."}, {op="Number", id="weapon_raised", layout="<H", bits=0, shift=0, kind="int", name="ac.item_set_appraise_info.weapon_raised", width=2, flags="appraisal::weapon_highlight", hex=true, doc="Those of them that changed for the better."}}},
    {op="If", id="resistance_highlights", test=function(v, r) return (band(v["flags"], 1024) ~= 0 and 1 or 0) end, steps={{op="Number", id="resistance_highlights", layout="<H", bits=0, shift=0, kind="int", name="ac.item_set_appraise_info.resistance_highlights", width=2, flags="appraisal::resistance_highlight", hex=true, doc="The resistances and modifiers that enchantments have changed."}, {op="Number", id="resistance_raised", layout="<H", bits=0, shift=0, kind="int", name="ac.item_set_appraise_info.resistance_raised", width=2, flags="appraisal::resistance_highlight", hex=true, doc="Those of them that changed for the better."}}},
    {op="If", id="armor_levels", test=function(v, r) return (band(v["flags"], 16384) ~= 0 and 1 or 0) end, steps={{op="Structure", id="armor_levels", type="appraisal::armor_level_set", kind="user", name="ac.item_set_appraise_info.armor_levels"}}},
  },
  ["properties::int_property_table"] = {
    {op="Number", id="num_entries", layout="<H", bits=0, shift=0, kind="int", name="ac.int_property_table.num_entries", width=2},
    {op="Number", id="num_buckets", layout="<H", bits=0, shift=0, kind="int", name="ac.int_property_table.num_buckets", width=2},
    {op="Repeat", id="entries", times=function(v, r) return v["num_entries"] end, steps={{op="Structure", id="entries", type="properties::int_property_entry", kind="user", name="ac.int_property_table.entries"}}},
  },
  ["properties::int_property_entry"] = {
    {op="Number", id="key", layout="<I", bits=0, shift=0, kind="int", name="ac.int_property_entry.key", width=4, enum="property_enums::int_property"},
    {op="Number", id="value", layout="<i", bits=0, shift=0, kind="int", name="ac.int_property_entry.value", width=4},
  },
  ["properties::int64_property_table"] = {
    {op="Number", id="num_entries", layout="<H", bits=0, shift=0, kind="int", name="ac.int64_property_table.num_entries", width=2},
    {op="Number", id="num_buckets", layout="<H", bits=0, shift=0, kind="int", name="ac.int64_property_table.num_buckets", width=2},
    {op="Repeat", id="entries", times=function(v, r) return v["num_entries"] end, steps={{op="Structure", id="entries", type="properties::int64_property_entry", kind="user", name="ac.int64_property_table.entries"}}},
  },
  ["properties::int64_property_entry"] = {
    {op="Number", id="key", layout="<I", bits=0, shift=0, kind="int", name="ac.int64_property_entry.key", width=4, enum="property_enums::int64_property"},
    {op="Number", id="value", layout="<q", bits=0, shift=0, kind="int", name="ac.int64_property_entry.value", width=8},
  },
  ["properties::bool_property_table"] = {
    {op="Number", id="num_entries", layout="<H", bits=0, shift=0, kind="int", name="ac.bool_property_table.num_entries", width=2},
    {op="Number", id="num_buckets", layout="<H", bits=0, shift=0, kind="int", name="ac.bool_property_table.num_buckets", width=2},
    {op="Repeat", id="entries", times=function(v, r) return v["num_entries"] end, steps={{op="Structure", id="entries", type="properties::bool_property_entry", kind="user", name="ac.bool_property_table.entries"}}},
  },
  ["properties::bool_property_entry"] = {
    {op="Number", id="key", layout="<I", bits=0, shift=0, kind="int", name="ac.bool_property_entry.key", width=4, enum="property_enums::bool_property"},
    {op="Number", id="value", layout="<I", bits=0, shift=0, kind="int", name="ac.bool_property_entry.value", width=4, boolean=true},
  },
  ["properties::float_property_table"] = {
    {op="Number", id="num_entries", layout="<H", bits=0, shift=0, kind="int", name="ac.float_property_table.num_entries", width=2},
    {op="Number", id="num_buckets", layout="<H", bits=0, shift=0, kind="int", name="ac.float_property_table.num_buckets", width=2},
    {op="Repeat", id="entries", times=function(v, r) return v["num_entries"] end, steps={{op="Structure", id="entries", type="properties::float_property_entry", kind="user", name="ac.float_property_table.entries"}}},
  },
  ["properties::float_property_entry"] = {
    {op="Number", id="key", layout="<I", bits=0, shift=0, kind="int", name="ac.float_property_entry.key", width=4, enum="property_enums::float_property"},
    {op="Number", id="value", layout="<d", bits=0, shift=0, kind="float", name="ac.float_property_entry.value", width=8},
  },
  ["properties::string_property_table"] = {
    {op="Number", id="num_entries", layout="<H", bits=0, shift=0, kind="int", name="ac.string_property_table.num_entries", width=2},
    {op="Number", id="num_buckets", layout="<H", bits=0, shift=0, kind="int", name="ac.string_property_table.num_buckets", width=2},
    {op="Repeat", id="entries", times=function(v, r) return v["num_entries"] end, steps={{op="Structure", id="entries", type="properties::string_property_entry", kind="user", name="ac.string_property_table.entries"}}},
  },
  ["properties::string_property_entry"] = {
    {op="Number", id="key", layout="<I", bits=0, shift=0, kind="int", name="ac.string_property_entry.key", width=4, enum="property_enums::string_property"},
    {op="Codec", id="value", codec="pstring", kind="user", name="ac.string_property_entry.value", key="key", roles={[23]="account", [41]="account"}},
  },
  ["properties::data_id_property_table"] = {
    {op="Number", id="num_entries", layout="<H", bits=0, shift=0, kind="int", name="ac.data_id_property_table.num_entries", width=2},
    {op="Number", id="num_buckets", layout="<H", bits=0, shift=0, kind="int", name="ac.data_id_property_table.num_buckets", width=2},
    {op="Repeat", id="entries", times=function(v, r) return v["num_entries"] end, steps={{op="Structure", id="entries", type="properties::data_id_property_entry", kind="user", name="ac.data_id_property_table.entries"}}},
  },
  ["properties::data_id_property_entry"] = {
    {op="Number", id="key", layout="<I", bits=0, shift=0, kind="int", name="ac.data_id_property_entry.key", width=4, enum="property_enums::data_id_property"},
    {op="Number", id="value", layout="<I", bits=0, shift=0, kind="int", name="ac.data_id_property_entry.value", width=4},
  },
  ["appraisal::appraised_spell"] = {
    {op="Number", id="spell_id", layout="<I", bits=31, shift=0, kind="bits", name="ac.appraised_spell.spell_id", width=4},
    {op="Number", id="is_enchantment", layout="<I", bits=1, shift=31, shares_word=true, kind="bits", name="ac.appraised_spell.is_enchantment", width=4, boolean=true, doc="Set for a spell in effect on the item, clear for one that the item casts."},
  },
  ["appraisal::armor_profile"] = {
    {op="Number", id="slash", layout="<f", bits=0, shift=0, kind="float", name="ac.armor_profile.slash", width=4, doc="A factor on the armor level, with enchantments counted. 1 changes nothing."},
    {op="Number", id="pierce", layout="<f", bits=0, shift=0, kind="float", name="ac.armor_profile.pierce", width=4, doc="A factor on the armor level, with enchantments counted. 1 changes nothing."},
    {op="Number", id="bludgeon", layout="<f", bits=0, shift=0, kind="float", name="ac.armor_profile.bludgeon", width=4, doc="A factor on the armor level, with enchantments counted. 1 changes nothing."},
    {op="Number", id="cold", layout="<f", bits=0, shift=0, kind="float", name="ac.armor_profile.cold", width=4, doc="A factor on the armor level, with enchantments counted. 1 changes nothing."},
    {op="Number", id="fire", layout="<f", bits=0, shift=0, kind="float", name="ac.armor_profile.fire", width=4, doc="A factor on the armor level, with enchantments counted. 1 changes nothing."},
    {op="Number", id="acid", layout="<f", bits=0, shift=0, kind="float", name="ac.armor_profile.acid", width=4, doc="A factor on the armor level, with enchantments counted. 1 changes nothing."},
    {op="Number", id="nether", layout="<f", bits=0, shift=0, kind="float", name="ac.armor_profile.nether", width=4, doc="A factor on the armor level, with enchantments counted. 1 changes nothing."},
    {op="Number", id="electric", layout="<f", bits=0, shift=0, kind="float", name="ac.armor_profile.electric", width=4, doc="A factor on the armor level, with enchantments counted. 1 changes nothing."},
  },
  ["appraisal::creature_profile"] = {
    {op="Number", id="flags", layout="<I", bits=0, shift=0, kind="int", name="ac.creature_profile.flags", width=4, flags="appraisal::creature_profile_flags", hex=true},
    {op="Number", id="health", layout="<I", bits=0, shift=0, kind="int", name="ac.creature_profile.health", width=4},
    {op="Number", id="max_health", layout="<I", bits=0, shift=0, kind="int", name="ac.creature_profile.max_health", width=4, doc="Points when full."},
    {op="If", id="strength", test=function(v, r) return (band(v["flags"], 8) ~= 0 and 1 or 0) end, steps={{op="Number", id="strength", layout="<I", bits=0, shift=0, kind="int", name="ac.creature_profile.strength", width=4, doc="Points, with enchantments counted."}, {op="Number", id="endurance", layout="<I", bits=0, shift=0, kind="int", name="ac.creature_profile.endurance", width=4, doc="Points, with enchantments counted."}, {op="Number", id="quickness", layout="<I", bits=0, shift=0, kind="int", name="ac.creature_profile.quickness", width=4, doc="Points, with enchantments counted."}, {op="Number", id="coordination", layout="<I", bits=0, shift=0, kind="int", name="ac.creature_profile.coordination", width=4, doc="Points, with enchantments counted."}, {op="Number", id="focus", layout="<I", bits=0, shift=0, kind="int", name="ac.creature_profile.focus", width=4, doc="Points, with enchantments counted."}, {op="Number", id="self_attribute", layout="<I", bits=0, shift=0, kind="int", name="ac.creature_profile.self_attribute", width=4, doc="The game calls it Self, which is a reserved word in Rust."}, {op="Number", id="stamina", layout="<I", bits=0, shift=0, kind="int", name="ac.creature_profile.stamina", width=4}, {op="Number", id="mana", layout="<I", bits=0, shift=0, kind="int", name="ac.creature_profile.mana", width=4}, {op="Number", id="max_stamina", layout="<I", bits=0, shift=0, kind="int", name="ac.creature_profile.max_stamina", width=4, doc="Points when full."}, {op="Number", id="max_mana", layout="<I", bits=0, shift=0, kind="int", name="ac.creature_profile.max_mana", width=4, doc="Points when full."}}},
    {op="If", id="attribute_highlights", test=function(v, r) return (band(v["flags"], 1) ~= 0 and 1 or 0) end, steps={{op="Number", id="attribute_highlights", layout="<H", bits=0, shift=0, kind="int", name="ac.creature_profile.attribute_highlights", width=2, flags="advancement::attribute_flags", hex=true, doc="The attributes and vitals that enchantments have changed."}, {op="Number", id="attribute_raised", layout="<H", bits=0, shift=0, kind="int", name="ac.creature_profile.attribute_raised", width=2, flags="advancement::attribute_flags", hex=true, doc="Those of them that changed for the better."}}},
  },
  ["appraisal::weapon_profile"] = {
    {op="Number", id="damage_type", layout="<I", bits=0, shift=0, kind="int", name="ac.weapon_profile.damage_type", width=4, flags="item_enums::damage_type", hex=true},
    {op="Number", id="speed", layout="<I", bits=0, shift=0, kind="int", name="ac.weapon_profile.speed", width=4, doc="Lower is faster."},
    {op="Number", id="skill", layout="<I", bits=0, shift=0, kind="int", name="ac.weapon_profile.skill", width=4, enum="character_enums::skill"},
    {op="Number", id="damage", layout="<I", bits=0, shift=0, kind="int", name="ac.weapon_profile.damage", width=4, doc="The most that one hit does."},
    {op="Number", id="damage_variance", layout="<d", bits=0, shift=0, kind="float", name="ac.weapon_profile.damage_variance", width=8, doc="The share of `damage` by which a hit can fall short."},
    {op="Number", id="damage_modifier", layout="<d", bits=0, shift=0, kind="float", name="ac.weapon_profile.damage_modifier", width=8, doc="A factor on the damage. 1 changes nothing."},
    {op="Number", id="length", layout="<d", bits=0, shift=0, kind="float", name="ac.weapon_profile.length", width=8, doc="The weapon's `weapon_length` property."},
    {op="Number", id="max_velocity", layout="<d", bits=0, shift=0, kind="float", name="ac.weapon_profile.max_velocity", width=8, doc="How fast a missile leaves the weapon, in metres a second. It decides the range."},
    {op="Number", id="attack_modifier", layout="<d", bits=0, shift=0, kind="float", name="ac.weapon_profile.attack_modifier", width=8, doc="A factor on the attack skill, so that 1.05 is a bonus of 5%."},
    {op="Number", id="is_max_velocity_estimated", layout="<I", bits=0, shift=0, kind="int", name="ac.weapon_profile.is_max_velocity_estimated", width=4, boolean=true},
  },
  ["appraisal::hook_profile"] = {
    {op="Number", id="flags", layout="<I", bits=0, shift=0, kind="int", name="ac.hook_profile.flags", width=4, flags="appraisal::hook_profile_flags", hex=true},
    {op="Number", id="valid_locations", layout="<I", bits=0, shift=0, kind="int", name="ac.hook_profile.valid_locations", width=4, flags="item_enums::equip_mask", hex=true},
    {op="Number", id="ammo_type", layout="<I", bits=0, shift=0, kind="int", name="ac.hook_profile.ammo_type", width=4, flags="item_enums::ammo_type", hex=true},
  },
  ["appraisal::armor_level_set"] = {
    {op="Number", id="head", layout="<I", bits=0, shift=0, kind="int", name="ac.armor_level_set.head", width=4, doc="Armor level, in points."},
    {op="Number", id="chest", layout="<I", bits=0, shift=0, kind="int", name="ac.armor_level_set.chest", width=4, doc="Armor level, in points."},
    {op="Number", id="abdomen", layout="<I", bits=0, shift=0, kind="int", name="ac.armor_level_set.abdomen", width=4, doc="Armor level, in points."},
    {op="Number", id="upper_arm", layout="<I", bits=0, shift=0, kind="int", name="ac.armor_level_set.upper_arm", width=4, doc="Armor level, in points."},
    {op="Number", id="lower_arm", layout="<I", bits=0, shift=0, kind="int", name="ac.armor_level_set.lower_arm", width=4, doc="Armor level, in points."},
    {op="Number", id="hand", layout="<I", bits=0, shift=0, kind="int", name="ac.armor_level_set.hand", width=4, doc="Armor level, in points."},
    {op="Number", id="upper_leg", layout="<I", bits=0, shift=0, kind="int", name="ac.armor_level_set.upper_leg", width=4, doc="Armor level, in points."},
    {op="Number", id="lower_leg", layout="<I", bits=0, shift=0, kind="int", name="ac.armor_level_set.lower_leg", width=4, doc="Armor level, in points."},
    {op="Number", id="foot", layout="<I", bits=0, shift=0, kind="int", name="ac.armor_level_set.foot", width=4, doc="Armor level, in points."},
  },
  ["character::character_abuse_log_request"] = {
    {op="Codec", id="name", codec="pstring", kind="user", name="ac.character_abuse_log_request.name"},
    {op="Number", id="status", layout="<I", bits=0, shift=0, kind="int", name="ac.character_abuse_log_request.status", width=4, doc="Its meaning is not known."},
    {op="Codec", id="text", codec="pstring", kind="user", name="ac.character_abuse_log_request.text"},
  },
  ["character::character_add_player_permission"] = {
    {op="Codec", id="name", codec="pstring", kind="user", name="ac.character_add_player_permission.name"},
  },
  ["character::character_add_short_cut"] = {
    {op="Number", id="index", layout="<i", bits=0, shift=0, kind="int", name="ac.character_add_short_cut.index", width=4, doc="The place on the bar, from 0."},
    {op="Number", id="object_id", layout="<I", bits=0, shift=0, kind="int", name="ac.character_add_short_cut.object_id", width=4, hex=true, role="object_id"},
    {op="Number", id="spell_id", layout="<I", bits=0, shift=0, kind="int", name="ac.character_add_short_cut.spell_id", width=4},
  },
  ["character::character_add_spell_favorite"] = {
    {op="Number", id="spell_id", layout="<I", bits=0, shift=0, kind="int", name="ac.character_add_spell_favorite.spell_id", width=4},
    {op="Number", id="index", layout="<I", bits=0, shift=0, kind="int", name="ac.character_add_spell_favorite.index", width=4, doc="The place on the bar, from 0."},
    {op="Number", id="spell_bar", layout="<I", bits=0, shift=0, kind="int", name="ac.character_add_spell_favorite.spell_bar", width=4, doc="Which bar, from 0 to 7."},
  },
  ["character::character_clear_player_consent_list"] = {
  },
  ["character::character_confirmation_done"] = {
    {op="Number", id="confirmation_type", layout="<I", bits=0, shift=0, kind="int", name="ac.character_confirmation_done.confirmation_type", width=4, enum="character::confirmation_type"},
    {op="Number", id="context", layout="<I", bits=0, shift=0, kind="int", name="ac.character_confirmation_done.context", width=4},
  },
  ["character::character_confirmation_request"] = {
    {op="Number", id="confirmation_type", layout="<I", bits=0, shift=0, kind="int", name="ac.character_confirmation_request.confirmation_type", width=4, enum="character::confirmation_type"},
    {op="Number", id="context", layout="<I", bits=0, shift=0, kind="int", name="ac.character_confirmation_request.context", width=4},
    {op="Codec", id="text", codec="pstring", kind="user", name="ac.character_confirmation_request.text", doc="The question, or only the part that varies, such as the name of the player who asks."},
  },
  ["character::character_confirmation_response"] = {
    {op="Number", id="confirmation_type", layout="<I", bits=0, shift=0, kind="int", name="ac.character_confirmation_response.confirmation_type", width=4, enum="character::confirmation_type"},
    {op="Number", id="context", layout="<I", bits=0, shift=0, kind="int", name="ac.character_confirmation_response.context", width=4},
    {op="Number", id="accepted", layout="<I", bits=0, shift=0, kind="int", name="ac.character_confirmation_response.accepted", width=4, boolean=true},
  },
  ["character::character_display_player_consent_list"] = {
  },
  ["character::character_enter_pklite"] = {
  },
  ["character::character_finish_barber"] = {
    {op="Structure", id="appearance", type="character::barber_appearance", kind="user", name="ac.character_finish_barber.appearance"},
  },
  ["character::barber_appearance"] = {
    {op="Number", id="base_palette_id", layout="<I", bits=0, shift=0, kind="int", name="ac.barber_appearance.base_palette_id", width=4, hex=true},
    {op="Number", id="head_object_id", layout="<I", bits=0, shift=0, kind="int", name="ac.barber_appearance.head_object_id", width=4, hex=true},
    {op="Number", id="head_texture_id", layout="<I", bits=0, shift=0, kind="int", name="ac.barber_appearance.head_texture_id", width=4, hex=true},
    {op="Number", id="default_head_texture_id", layout="<I", bits=0, shift=0, kind="int", name="ac.barber_appearance.default_head_texture_id", width=4, hex=true},
    {op="Number", id="eyes_texture_id", layout="<I", bits=0, shift=0, kind="int", name="ac.barber_appearance.eyes_texture_id", width=4, hex=true},
    {op="Number", id="default_eyes_texture_id", layout="<I", bits=0, shift=0, kind="int", name="ac.barber_appearance.default_eyes_texture_id", width=4, hex=true},
    {op="Number", id="nose_texture_id", layout="<I", bits=0, shift=0, kind="int", name="ac.barber_appearance.nose_texture_id", width=4, hex=true},
    {op="Number", id="default_nose_texture_id", layout="<I", bits=0, shift=0, kind="int", name="ac.barber_appearance.default_nose_texture_id", width=4, hex=true},
    {op="Number", id="mouth_texture_id", layout="<I", bits=0, shift=0, kind="int", name="ac.barber_appearance.mouth_texture_id", width=4, hex=true},
    {op="Number", id="default_mouth_texture_id", layout="<I", bits=0, shift=0, kind="int", name="ac.barber_appearance.default_mouth_texture_id", width=4, hex=true},
    {op="Number", id="skin_palette_id", layout="<I", bits=0, shift=0, kind="int", name="ac.barber_appearance.skin_palette_id", width=4, hex=true},
    {op="Number", id="hair_palette_id", layout="<I", bits=0, shift=0, kind="int", name="ac.barber_appearance.hair_palette_id", width=4, hex=true},
    {op="Number", id="eyes_palette_id", layout="<I", bits=0, shift=0, kind="int", name="ac.barber_appearance.eyes_palette_id", width=4, hex=true},
    {op="Number", id="setup_id", layout="<I", bits=0, shift=0, kind="int", name="ac.barber_appearance.setup_id", width=4, hex=true},
    {op="Number", id="option1", layout="<i", bits=0, shift=0, kind="int", name="ac.barber_appearance.option1", width=4, doc="A switch that some heritages have, such as the one that stops an Empyrean floating."},
    {op="Number", id="option2", layout="<i", bits=0, shift=0, kind="int", name="ac.barber_appearance.option2", width=4, doc="No use is known."},
  },
  ["character::character_login_complete_notification"] = {
  },
  ["character::character_query_age"] = {
    {op="Number", id="object_id", layout="<I", bits=0, shift=0, kind="int", name="ac.character_query_age.object_id", width=4, hex=true, role="object_id"},
  },
  ["character::character_query_age_response"] = {
    {op="Codec", id="name", codec="pstring", kind="user", name="ac.character_query_age_response.name", doc="Empty for the player's own character."},
    {op="Codec", id="age", codec="pstring", kind="user", name="ac.character_query_age_response.age"},
  },
  ["character::character_query_birth"] = {
    {op="Number", id="object_id", layout="<I", bits=0, shift=0, kind="int", name="ac.character_query_birth.object_id", width=4, hex=true, role="object_id"},
  },
  ["character::character_remove_from_player_consent_list"] = {
    {op="Codec", id="name", codec="pstring", kind="user", name="ac.character_remove_from_player_consent_list.name"},
  },
  ["character::character_remove_player_permission"] = {
    {op="Codec", id="name", codec="pstring", kind="user", name="ac.character_remove_player_permission.name"},
  },
  ["character::character_remove_short_cut"] = {
    {op="Number", id="index", layout="<I", bits=0, shift=0, kind="int", name="ac.character_remove_short_cut.index", width=4, doc="The place on the shortcut bar, from 0."},
  },
  ["character::character_remove_spell_favorite"] = {
    {op="Number", id="spell_id", layout="<I", bits=0, shift=0, kind="int", name="ac.character_remove_spell_favorite.spell_id", width=4},
    {op="Number", id="spell_bar", layout="<I", bits=0, shift=0, kind="int", name="ac.character_remove_spell_favorite.spell_bar", width=4, doc="Which bar, from 0 to 7."},
  },
  ["character::character_request_ping"] = {
  },
  ["character::character_return_ping"] = {
  },
  ["character::character_server_says_attempt_failed"] = {
    {op="Number", id="object_id", layout="<I", bits=0, shift=0, kind="int", name="ac.character_server_says_attempt_failed.object_id", width=4, hex=true, role="object_id"},
    {op="Number", id="error", layout="<I", bits=0, shift=0, kind="int", name="ac.character_server_says_attempt_failed.error", width=4, enum="error_enums::weenie_error"},
  },
  ["character::character_set_desired_component_level"] = {
    {op="Number", id="class_id", layout="<I", bits=0, shift=0, kind="int", name="ac.character_set_desired_component_level.class_id", width=4},
    {op="Number", id="amount", layout="<I", bits=0, shift=0, kind="int", name="ac.character_set_desired_component_level.amount", width=4, doc="How many to have after buying."},
  },
  ["character::character_spellbook_filter_event"] = {
    {op="Number", id="filters", layout="<I", bits=0, shift=0, kind="int", name="ac.character_spellbook_filter_event.filters", width=4, flags="character_enums::spell_book_filter", hex=true},
  },
  ["character::character_start_barber"] = {
    {op="Structure", id="appearance", type="character::barber_appearance", kind="user", name="ac.character_start_barber.appearance"},
  },
  ["character::character_suicide"] = {
  },
  ["character::character_tele_to_lifestone"] = {
  },
  ["character::character_tele_to_marketplace"] = {
  },
  ["character::character_tele_to_pk_arena"] = {
  },
  ["character::character_tele_to_pkl_arena"] = {
  },
  ["chat::communication_add_to_channel"] = {
    {op="Number", id="channel", layout="<I", bits=0, shift=0, kind="int", name="ac.communication_add_to_channel.channel", width=4, enum="chat_enums::channel"},
  },
  ["chat::communication_channel_broadcast_c2s"] = {
    {op="Number", id="channel", layout="<I", bits=0, shift=0, kind="int", name="ac.communication_channel_broadcast_c2s.channel", width=4, enum="chat_enums::channel"},
    {op="Codec", id="text", codec="pstring", kind="user", name="ac.communication_channel_broadcast_c2s.text"},
  },
  ["chat::communication_channel_broadcast_s2c"] = {
    {op="Number", id="channel", layout="<I", bits=0, shift=0, kind="int", name="ac.communication_channel_broadcast_s2c.channel", width=4, enum="chat_enums::channel"},
    {op="Codec", id="sender_name", codec="pstring", kind="user", name="ac.communication_channel_broadcast_s2c.sender_name", doc="Empty when the player's own words come back."},
    {op="Codec", id="text", codec="pstring", kind="user", name="ac.communication_channel_broadcast_s2c.text"},
  },
  ["chat::communication_channel_index_c2s"] = {
  },
  ["chat::communication_channel_index_s2c"] = {
    {op="Repeat", id="lists", steps={{op="Structure", id="lists", type="chat::channel_names", kind="user", name="ac.communication_channel_index_s2c.lists"}}},
  },
  ["chat::channel_names"] = {
    {op="Number", id="num_names", layout="<I", bits=0, shift=0, kind="int", name="ac.channel_names.num_names", width=4},
    {op="Check", id="num_names", test=function(v, r) return (v["num_names"] > 1000 and 1 or 0) end, reason="is above the limit", limit=function(v, r) return 1000 end},
    {op="Repeat", id="names", times=function(v, r) return v["num_names"] end, steps={{op="Codec", id="names", codec="pstring", kind="user", name="ac.channel_names.names", doc="One name for each channel."}}},
  },
  ["chat::communication_channel_list_c2s"] = {
    {op="Number", id="channel", layout="<I", bits=0, shift=0, kind="int", name="ac.communication_channel_list_c2s.channel", width=4, enum="chat_enums::channel"},
  },
  ["chat::communication_channel_list_s2c"] = {
    {op="Number", id="num_names", layout="<I", bits=0, shift=0, kind="int", name="ac.communication_channel_list_s2c.num_names", width=4},
    {op="Check", id="num_names", test=function(v, r) return (v["num_names"] > 100000 and 1 or 0) end, reason="is above the limit", limit=function(v, r) return 100000 end},
    {op="Repeat", id="names", times=function(v, r) return v["num_names"] end, steps={{op="Codec", id="names", codec="pstring", kind="user", name="ac.communication_channel_list_s2c.names"}}},
  },
  ["chat::communication_emote"] = {
    {op="Codec", id="text", codec="pstring", kind="user", name="ac.communication_emote.text"},
  },
  ["chat::communication_hear_direct_speech"] = {
    {op="Codec", id="text", codec="pstring", kind="user", name="ac.communication_hear_direct_speech.text"},
    {op="Codec", id="sender_name", codec="pstring", kind="user", name="ac.communication_hear_direct_speech.sender_name"},
    {op="Number", id="sender_id", layout="<I", bits=0, shift=0, kind="int", name="ac.communication_hear_direct_speech.sender_id", width=4, hex=true, role="object_id"},
    {op="Number", id="target_id", layout="<I", bits=0, shift=0, kind="int", name="ac.communication_hear_direct_speech.target_id", width=4, hex=true, role="object_id"},
    {op="Number", id="text_type", layout="<I", bits=0, shift=0, kind="int", name="ac.communication_hear_direct_speech.text_type", width=4, enum="chat_enums::text_type"},
    {op="Number", id="secret_flags", layout="<I", bits=0, shift=0, kind="int", name="ac.communication_hear_direct_speech.secret_flags", width=4, doc="ACE sends 0. No effect on the client is known."},
  },
  ["chat::communication_hear_emote"] = {
    {op="Number", id="sender_id", layout="<I", bits=0, shift=0, kind="int", name="ac.communication_hear_emote.sender_id", width=4, hex=true, role="object_id"},
    {op="Codec", id="sender_name", codec="pstring", kind="user", name="ac.communication_hear_emote.sender_name"},
    {op="Codec", id="text", codec="pstring", kind="user", name="ac.communication_hear_emote.text"},
  },
  ["chat::communication_hear_ranged_speech"] = {
    {op="Codec", id="text", codec="pstring", kind="user", name="ac.communication_hear_ranged_speech.text"},
    {op="Codec", id="sender_name", codec="pstring", kind="user", name="ac.communication_hear_ranged_speech.sender_name"},
    {op="Number", id="sender_id", layout="<I", bits=0, shift=0, kind="int", name="ac.communication_hear_ranged_speech.sender_id", width=4, hex=true, role="object_id"},
    {op="Number", id="range", layout="<f", bits=0, shift=0, kind="float", name="ac.communication_hear_ranged_speech.range", width=4, doc="How far the speech carries, in metres."},
    {op="Number", id="text_type", layout="<I", bits=0, shift=0, kind="int", name="ac.communication_hear_ranged_speech.text_type", width=4, enum="chat_enums::text_type"},
  },
  ["chat::communication_hear_soul_emote"] = {
    {op="Number", id="sender_id", layout="<I", bits=0, shift=0, kind="int", name="ac.communication_hear_soul_emote.sender_id", width=4, hex=true, role="object_id"},
    {op="Codec", id="sender_name", codec="pstring", kind="user", name="ac.communication_hear_soul_emote.sender_name"},
    {op="Codec", id="text", codec="pstring", kind="user", name="ac.communication_hear_soul_emote.text"},
  },
  ["chat::communication_hear_speech"] = {
    {op="Codec", id="text", codec="pstring", kind="user", name="ac.communication_hear_speech.text"},
    {op="Codec", id="sender_name", codec="pstring", kind="user", name="ac.communication_hear_speech.sender_name"},
    {op="Number", id="sender_id", layout="<I", bits=0, shift=0, kind="int", name="ac.communication_hear_speech.sender_id", width=4, hex=true, role="object_id"},
    {op="Number", id="text_type", layout="<I", bits=0, shift=0, kind="int", name="ac.communication_hear_speech.text_type", width=4, enum="chat_enums::text_type"},
  },
  ["chat::communication_modify_account_squelch"] = {
    {op="Number", id="squelch", layout="<I", bits=0, shift=0, kind="int", name="ac.communication_modify_account_squelch.squelch", width=4, boolean=true},
    {op="Codec", id="name", codec="pstring", kind="user", name="ac.communication_modify_account_squelch.name", doc="One of that account's characters."},
  },
  ["chat::communication_modify_character_squelch"] = {
    {op="Number", id="squelch", layout="<I", bits=0, shift=0, kind="int", name="ac.communication_modify_character_squelch.squelch", width=4, boolean=true},
    {op="Number", id="object_id", layout="<I", bits=0, shift=0, kind="int", name="ac.communication_modify_character_squelch.object_id", width=4, hex=true, role="object_id"},
    {op="Codec", id="name", codec="pstring", kind="user", name="ac.communication_modify_character_squelch.name"},
    {op="Number", id="text_type", layout="<I", bits=0, shift=0, kind="int", name="ac.communication_modify_character_squelch.text_type", width=4, enum="chat_enums::text_type"},
  },
  ["chat::communication_modify_global_squelch"] = {
    {op="Number", id="squelch", layout="<I", bits=0, shift=0, kind="int", name="ac.communication_modify_global_squelch.squelch", width=4, boolean=true},
    {op="Number", id="text_type", layout="<I", bits=0, shift=0, kind="int", name="ac.communication_modify_global_squelch.text_type", width=4, enum="chat_enums::text_type"},
  },
  ["chat::communication_pop_up_string"] = {
    {op="Codec", id="text", codec="pstring", kind="user", name="ac.communication_pop_up_string.text"},
  },
  ["chat::communication_remove_from_channel"] = {
    {op="Number", id="channel", layout="<I", bits=0, shift=0, kind="int", name="ac.communication_remove_from_channel.channel", width=4, enum="chat_enums::channel"},
  },
  ["chat::communication_set_afk_message"] = {
    {op="Codec", id="text", codec="pstring", kind="user", name="ac.communication_set_afk_message.text"},
  },
  ["chat::communication_set_afk_mode"] = {
    {op="Number", id="away", layout="<I", bits=0, shift=0, kind="int", name="ac.communication_set_afk_mode.away", width=4, boolean=true},
  },
  ["chat::communication_set_squelch_db"] = {
    {op="Structure", id="accounts", type="chat::squelched_account_table", kind="user", name="ac.communication_set_squelch_db.accounts"},
    {op="Structure", id="characters", type="chat::squelched_character_table", kind="user", name="ac.communication_set_squelch_db.characters"},
    {op="Structure", id="everyone", type="chat::squelch_info", kind="user", name="ac.communication_set_squelch_db.everyone"},
  },
  ["chat::squelched_account_table"] = {
    {op="Number", id="num_entries", layout="<H", bits=0, shift=0, kind="int", name="ac.squelched_account_table.num_entries", width=2},
    {op="Number", id="num_buckets", layout="<H", bits=0, shift=0, kind="int", name="ac.squelched_account_table.num_buckets", width=2},
    {op="Repeat", id="entries", times=function(v, r) return v["num_entries"] end, steps={{op="Structure", id="entries", type="chat::squelched_account_entry", kind="user", name="ac.squelched_account_table.entries"}}},
  },
  ["chat::squelched_account_entry"] = {
    {op="Codec", id="key", codec="pstring", kind="user", name="ac.squelched_account_entry.key", role="account"},
    {op="Number", id="value", layout="<I", bits=0, shift=0, kind="int", name="ac.squelched_account_entry.value", width=4, doc="Its meaning is not known. ACE keeps a character's id here."},
  },
  ["chat::squelched_character_table"] = {
    {op="Number", id="num_entries", layout="<H", bits=0, shift=0, kind="int", name="ac.squelched_character_table.num_entries", width=2},
    {op="Number", id="num_buckets", layout="<H", bits=0, shift=0, kind="int", name="ac.squelched_character_table.num_buckets", width=2},
    {op="Repeat", id="entries", times=function(v, r) return v["num_entries"] end, steps={{op="Structure", id="entries", type="chat::squelched_character_entry", kind="user", name="ac.squelched_character_table.entries"}}},
  },
  ["chat::squelched_character_entry"] = {
    {op="Number", id="key", layout="<I", bits=0, shift=0, kind="int", name="ac.squelched_character_entry.key", width=4, hex=true, role="object_id"},
    {op="Structure", id="value", type="chat::squelch_info", kind="user", name="ac.squelched_character_entry.value"},
  },
  ["chat::squelch_info"] = {
    {op="Number", id="num_filters", layout="<I", bits=0, shift=0, kind="int", name="ac.squelch_info.num_filters", width=4},
    {op="Check", id="num_filters", test=function(v, r) return (v["num_filters"] > 1000 and 1 or 0) end, reason="is above the limit", limit=function(v, r) return 1000 end},
    {op="Repeat", id="filters", times=function(v, r) return v["num_filters"] end, steps={{op="Number", id="filters", layout="<I", bits=0, shift=0, kind="int", name="ac.squelch_info.filters", width=4, flags="chat_enums::text_type_mask", hex=true, doc="The kinds of text that are muted."}}},
    {op="Codec", id="name", codec="pstring", kind="user", name="ac.squelch_info.name"},
    {op="Number", id="whole_account", layout="<I", bits=0, shift=0, kind="int", name="ac.squelch_info.whole_account", width=4, boolean=true},
  },
  ["chat::communication_soul_emote"] = {
    {op="Codec", id="text", codec="pstring", kind="user", name="ac.communication_soul_emote.text"},
  },
  ["chat::communication_talk"] = {
    {op="Codec", id="text", codec="pstring", kind="user", name="ac.communication_talk.text"},
  },
  ["chat::communication_talk_direct"] = {
    {op="Codec", id="text", codec="pstring", kind="user", name="ac.communication_talk_direct.text"},
    {op="Number", id="target_id", layout="<I", bits=0, shift=0, kind="int", name="ac.communication_talk_direct.target_id", width=4, hex=true, role="object_id"},
  },
  ["chat::communication_talk_direct_by_name"] = {
    {op="Codec", id="text", codec="pstring", kind="user", name="ac.communication_talk_direct_by_name.text"},
    {op="Codec", id="target_name", codec="pstring", kind="user", name="ac.communication_talk_direct_by_name.target_name"},
  },
  ["chat::communication_textbox_string"] = {
    {op="Codec", id="text", codec="pstring", kind="user", name="ac.communication_textbox_string.text"},
    {op="Number", id="text_type", layout="<I", bits=0, shift=0, kind="int", name="ac.communication_textbox_string.text_type", width=4, enum="chat_enums::text_type"},
  },
  ["chat::communication_transient_string"] = {
    {op="Codec", id="text", codec="pstring", kind="user", name="ac.communication_transient_string.text"},
  },
  ["chat::communication_weenie_error"] = {
    {op="Number", id="error", layout="<I", bits=0, shift=0, kind="int", name="ac.communication_weenie_error.error", width=4, enum="error_enums::weenie_error"},
  },
  ["chat::communication_weenie_error_with_string"] = {
    {op="Number", id="error", layout="<I", bits=0, shift=0, kind="int", name="ac.communication_weenie_error_with_string.error", width=4, enum="error_enums::weenie_error"},
    {op="Codec", id="text", codec="pstring", kind="user", name="ac.communication_weenie_error_with_string.text"},
  },
  ["chess::game_game_over"] = {
    {op="Number", id="object_id", layout="<I", bits=0, shift=0, kind="int", name="ac.game_game_over.object_id", width=4, hex=true, role="object_id", doc="The board."},
    {op="Number", id="winner", layout="<i", bits=0, shift=0, kind="int", name="ac.game_game_over.winner", width=4, enum="chess::team"},
  },
  ["chess::game_join"] = {
    {op="Number", id="object_id", layout="<I", bits=0, shift=0, kind="int", name="ac.game_join.object_id", width=4, hex=true, role="object_id", doc="The board."},
    {op="Number", id="team", layout="<i", bits=0, shift=0, kind="int", name="ac.game_join.team", width=4, enum="chess::team"},
  },
  ["chess::game_join_game_response"] = {
    {op="Number", id="object_id", layout="<I", bits=0, shift=0, kind="int", name="ac.game_join_game_response.object_id", width=4, hex=true, role="object_id", doc="The board."},
    {op="Number", id="team", layout="<i", bits=0, shift=0, kind="int", name="ac.game_join_game_response.team", width=4, enum="chess::team"},
  },
  ["chess::game_move"] = {
    {op="Number", id="from_x", layout="<i", bits=0, shift=0, kind="int", name="ac.game_move.from_x", width=4, doc="The file that the piece leaves, from 0 (A) to 7 (H)."},
    {op="Number", id="from_y", layout="<i", bits=0, shift=0, kind="int", name="ac.game_move.from_y", width=4, doc="The rank that the piece leaves, from 0 to 7."},
    {op="Number", id="to_x", layout="<i", bits=0, shift=0, kind="int", name="ac.game_move.to_x", width=4, doc="The file that the piece goes to, from 0 (A) to 7 (H)."},
    {op="Number", id="to_y", layout="<i", bits=0, shift=0, kind="int", name="ac.game_move.to_y", width=4, doc="The rank that the piece goes to, from 0 to 7."},
  },
  ["chess::game_move_pass"] = {
  },
  ["chess::game_move_response"] = {
    {op="Number", id="object_id", layout="<I", bits=0, shift=0, kind="int", name="ac.game_move_response.object_id", width=4, hex=true, role="object_id", doc="The board."},
    {op="Number", id="result", layout="<i", bits=0, shift=0, kind="int", name="ac.game_move_response.result", width=4, enum="chess::move_result"},
  },
  ["chess::game_opponent_stalemate_state"] = {
    {op="Number", id="object_id", layout="<I", bits=0, shift=0, kind="int", name="ac.game_opponent_stalemate_state.object_id", width=4, hex=true, role="object_id", doc="The board."},
    {op="Number", id="team", layout="<i", bits=0, shift=0, kind="int", name="ac.game_opponent_stalemate_state.team", width=4, enum="chess::team"},
    {op="Number", id="offered", layout="<I", bits=0, shift=0, kind="int", name="ac.game_opponent_stalemate_state.offered", width=4, boolean=true},
  },
  ["chess::game_opponent_turn"] = {
    {op="Number", id="object_id", layout="<I", bits=0, shift=0, kind="int", name="ac.game_opponent_turn.object_id", width=4, hex=true, role="object_id", doc="The board."},
    {op="Number", id="team", layout="<i", bits=0, shift=0, kind="int", name="ac.game_opponent_turn.team", width=4, enum="chess::team"},
    {op="Number", id="move_type", layout="<i", bits=0, shift=0, kind="int", name="ac.game_opponent_turn.move_type", width=4, enum="chess::move_type"},
    {op="Number", id="player_id", layout="<I", bits=0, shift=0, kind="int", name="ac.game_opponent_turn.player_id", width=4, hex=true, role="object_id"},
    {op="If", id="from_x", test=function(v, r) return (v["move_type"] == 5 and 1 or 0) end, steps={{op="Number", id="from_x", layout="<i", bits=0, shift=0, kind="int", name="ac.game_opponent_turn.from_x", width=4, doc="The file that the piece leaves, from 0 (A) to 7 (H)."}, {op="Number", id="from_y", layout="<i", bits=0, shift=0, kind="int", name="ac.game_opponent_turn.from_y", width=4, doc="The rank that the piece leaves, from 0 to 7."}}},
    {op="If", id="to_x", test=function(v, r) return ((v["move_type"] == 4 and 1 or 0) ~= 0 and 1 or (v["move_type"] == 5 and 1 or 0)) end, steps={{op="Number", id="to_x", layout="<i", bits=0, shift=0, kind="int", name="ac.game_opponent_turn.to_x", width=4, doc="The file that the piece goes to, from 0 (A) to 7 (H)."}, {op="Number", id="to_y", layout="<i", bits=0, shift=0, kind="int", name="ac.game_opponent_turn.to_y", width=4, doc="The rank that the piece goes to, from 0 to 7."}}},
    {op="If", id="piece_id", test=function(v, r) return (v["move_type"] == 6 and 1 or 0) end, steps={{op="Number", id="piece_id", layout="<I", bits=0, shift=0, kind="int", name="ac.game_opponent_turn.piece_id", width=4, hex=true, role="object_id"}}},
  },
  ["chess::game_quit"] = {
  },
  ["chess::game_stalemate"] = {
    {op="Number", id="offered", layout="<I", bits=0, shift=0, kind="int", name="ac.game_stalemate.offered", width=4, boolean=true},
  },
  ["chess::game_start_game"] = {
    {op="Number", id="object_id", layout="<I", bits=0, shift=0, kind="int", name="ac.game_start_game.object_id", width=4, hex=true, role="object_id", doc="The board."},
    {op="Number", id="team", layout="<i", bits=0, shift=0, kind="int", name="ac.game_start_game.team", width=4, enum="chess::team"},
  },
  ["combat::combat_cancel_attack"] = {
  },
  ["combat::combat_change_combat_mode"] = {
    {op="Number", id="mode", layout="<I", bits=0, shift=0, kind="int", name="ac.combat_change_combat_mode.mode", width=4, enum="combat::combat_mode"},
  },
  ["combat::combat_handle_attack_done_event"] = {
    {op="Number", id="error", layout="<I", bits=0, shift=0, kind="int", name="ac.combat_handle_attack_done_event.error", width=4, enum="error_enums::weenie_error"},
  },
  ["combat::combat_handle_attacker_notification_event"] = {
    {op="Codec", id="defender_name", codec="pstring", kind="user", name="ac.combat_handle_attacker_notification_event.defender_name"},
    {op="Number", id="damage_type", layout="<I", bits=0, shift=0, kind="int", name="ac.combat_handle_attacker_notification_event.damage_type", width=4, flags="item_enums::damage_type", hex=true},
    {op="Number", id="severity", layout="<d", bits=0, shift=0, kind="float", name="ac.combat_handle_attacker_notification_event.severity", width=8, doc="The share of the victim's health that was lost, from 0 to 1."},
    {op="Number", id="damage", layout="<I", bits=0, shift=0, kind="int", name="ac.combat_handle_attacker_notification_event.damage", width=4},
    {op="Number", id="is_critical", layout="<I", bits=0, shift=0, kind="int", name="ac.combat_handle_attacker_notification_event.is_critical", width=4, boolean=true},
    {op="Number", id="attack_conditions", layout="<I", bits=0, shift=0, kind="int", name="ac.combat_handle_attacker_notification_event.attack_conditions", width=4, flags="combat::attack_condition", hex=true},
    {op="If", id="attack_conditions_high", test=function(v, r) return (1 - (r.pos >= r.stop and 1 or 0)) end, steps={{op="Number", id="attack_conditions_high", layout="<I", bits=0, shift=0, kind="int", name="ac.combat_handle_attacker_notification_event.attack_conditions_high", width=4, doc="Servers send the conditions as 8 bytes, but the client reads only the first 4."}}},
  },
  ["combat::combat_handle_commence_attack_event"] = {
  },
  ["combat::combat_handle_defender_notification_event"] = {
    {op="Codec", id="attacker_name", codec="pstring", kind="user", name="ac.combat_handle_defender_notification_event.attacker_name"},
    {op="Number", id="damage_type", layout="<I", bits=0, shift=0, kind="int", name="ac.combat_handle_defender_notification_event.damage_type", width=4, flags="item_enums::damage_type", hex=true},
    {op="Number", id="severity", layout="<d", bits=0, shift=0, kind="float", name="ac.combat_handle_defender_notification_event.severity", width=8, doc="The share of the victim's health that was lost, from 0 to 1."},
    {op="Number", id="damage", layout="<I", bits=0, shift=0, kind="int", name="ac.combat_handle_defender_notification_event.damage", width=4},
    {op="Number", id="body_part", layout="<I", bits=0, shift=0, kind="int", name="ac.combat_handle_defender_notification_event.body_part", width=4, enum="combat::damage_location"},
    {op="Number", id="is_critical", layout="<I", bits=0, shift=0, kind="int", name="ac.combat_handle_defender_notification_event.is_critical", width=4, boolean=true},
    {op="Number", id="attack_conditions", layout="<I", bits=0, shift=0, kind="int", name="ac.combat_handle_defender_notification_event.attack_conditions", width=4, flags="combat::attack_condition", hex=true},
    {op="If", id="attack_conditions_high", test=function(v, r) return (1 - (r.pos >= r.stop and 1 or 0)) end, steps={{op="Number", id="attack_conditions_high", layout="<I", bits=0, shift=0, kind="int", name="ac.combat_handle_defender_notification_event.attack_conditions_high", width=4, doc="Servers send the conditions as 8 bytes, but the client reads only the first 4."}}},
  },
  ["combat::combat_handle_evasion_attacker_notification_event"] = {
    {op="Codec", id="defender_name", codec="pstring", kind="user", name="ac.combat_handle_evasion_attacker_notification_event.defender_name"},
  },
  ["combat::combat_handle_evasion_defender_notification_event"] = {
    {op="Codec", id="attacker_name", codec="pstring", kind="user", name="ac.combat_handle_evasion_defender_notification_event.attacker_name"},
  },
  ["combat::combat_handle_player_death_event"] = {
    {op="Codec", id="text", codec="pstring", kind="user", name="ac.combat_handle_player_death_event.text"},
    {op="Number", id="object_id", layout="<I", bits=0, shift=0, kind="int", name="ac.combat_handle_player_death_event.object_id", width=4, hex=true, role="object_id", doc="The player who died."},
    {op="Number", id="killer_id", layout="<I", bits=0, shift=0, kind="int", name="ac.combat_handle_player_death_event.killer_id", width=4, hex=true, role="object_id"},
  },
  ["combat::combat_handle_victim_notification_event_other"] = {
    {op="Codec", id="text", codec="pstring", kind="user", name="ac.combat_handle_victim_notification_event_other.text"},
  },
  ["combat::combat_handle_victim_notification_event_self"] = {
    {op="Codec", id="text", codec="pstring", kind="user", name="ac.combat_handle_victim_notification_event_self.text"},
  },
  ["combat::combat_query_health"] = {
    {op="Number", id="object_id", layout="<I", bits=0, shift=0, kind="int", name="ac.combat_query_health.object_id", width=4, hex=true, role="object_id", doc="Zero stops the reports."},
  },
  ["combat::combat_query_health_response"] = {
    {op="Number", id="object_id", layout="<I", bits=0, shift=0, kind="int", name="ac.combat_query_health_response.object_id", width=4, hex=true, role="object_id"},
    {op="Number", id="health_fraction", layout="<f", bits=0, shift=0, kind="float", name="ac.combat_query_health_response.health_fraction", width=4},
  },
  ["combat::combat_targeted_melee_attack"] = {
    {op="Number", id="object_id", layout="<I", bits=0, shift=0, kind="int", name="ac.combat_targeted_melee_attack.object_id", width=4, hex=true, role="object_id"},
    {op="Number", id="height", layout="<I", bits=0, shift=0, kind="int", name="ac.combat_targeted_melee_attack.height", width=4, enum="combat::attack_height"},
    {op="Number", id="power", layout="<f", bits=0, shift=0, kind="float", name="ac.combat_targeted_melee_attack.power", width=4, doc="The power bar, from 0 to 1."},
  },
  ["combat::combat_targeted_missile_attack"] = {
    {op="Number", id="object_id", layout="<I", bits=0, shift=0, kind="int", name="ac.combat_targeted_missile_attack.object_id", width=4, hex=true, role="object_id"},
    {op="Number", id="height", layout="<I", bits=0, shift=0, kind="int", name="ac.combat_targeted_missile_attack.height", width=4, enum="combat::attack_height"},
    {op="Number", id="accuracy", layout="<f", bits=0, shift=0, kind="float", name="ac.combat_targeted_missile_attack.accuracy", width=4, doc="The accuracy bar, from 0 to 1."},
  },
  ["effects::effects_play_script_id"] = {
    {op="Number", id="object_id", layout="<I", bits=0, shift=0, kind="int", name="ac.effects_play_script_id.object_id", width=4, hex=true, role="object_id"},
    {op="Number", id="script_id", layout="<I", bits=0, shift=0, kind="int", name="ac.effects_play_script_id.script_id", width=4, hex=true},
  },
  ["effects::effects_play_script_type"] = {
    {op="Number", id="object_id", layout="<I", bits=0, shift=0, kind="int", name="ac.effects_play_script_type.object_id", width=4, hex=true, role="object_id"},
    {op="Number", id="script", layout="<I", bits=0, shift=0, kind="int", name="ac.effects_play_script_type.script", width=4, enum="effect_enums::play_script"},
    {op="Number", id="intensity", layout="<f", bits=0, shift=0, kind="float", name="ac.effects_play_script_type.intensity", width=4, doc="Picks among the variants of the effect in the object's table."},
  },
  ["effects::effects_player_teleport"] = {
    {op="Number", id="teleport_sequence", layout="<H", bits=0, shift=0, kind="int", name="ac.effects_player_teleport.teleport_sequence", width=2},
    {op="Codec", id="padding", codec="align", kind="user"},
  },
  ["effects::effects_sound_event"] = {
    {op="Number", id="object_id", layout="<I", bits=0, shift=0, kind="int", name="ac.effects_sound_event.object_id", width=4, hex=true, role="object_id"},
    {op="Number", id="sound", layout="<I", bits=0, shift=0, kind="int", name="ac.effects_sound_event.sound", width=4, enum="effect_enums::sound"},
    {op="Number", id="volume", layout="<f", bits=0, shift=0, kind="float", name="ac.effects_sound_event.volume", width=4, doc="A factor on the loudness. 1 is the usual."},
  },
  ["fellowship::fellowship_assign_new_leader"] = {
    {op="Number", id="object_id", layout="<I", bits=0, shift=0, kind="int", name="ac.fellowship_assign_new_leader.object_id", width=4, hex=true, role="object_id"},
  },
  ["fellowship::fellowship_change_fellow_openess"] = {
    {op="Number", id="is_open", layout="<I", bits=0, shift=0, kind="int", name="ac.fellowship_change_fellow_openess.is_open", width=4, boolean=true},
  },
  ["fellowship::fellowship_create"] = {
    {op="Codec", id="name", codec="pstring", kind="user", name="ac.fellowship_create.name"},
    {op="Number", id="share_xp", layout="<I", bits=0, shift=0, kind="int", name="ac.fellowship_create.share_xp", width=4, boolean=true},
  },
  ["fellowship::fellowship_disband"] = {
  },
  ["fellowship::fellowship_dismiss_c2s"] = {
    {op="Number", id="object_id", layout="<I", bits=0, shift=0, kind="int", name="ac.fellowship_dismiss_c2s.object_id", width=4, hex=true, role="object_id"},
  },
  ["fellowship::fellowship_dismiss_s2c"] = {
    {op="Number", id="object_id", layout="<I", bits=0, shift=0, kind="int", name="ac.fellowship_dismiss_s2c.object_id", width=4, hex=true, role="object_id"},
  },
  ["fellowship::fellowship_fellow_stats_done"] = {
  },
  ["fellowship::fellowship_fellow_update_done"] = {
  },
  ["fellowship::fellowship_full_update"] = {
    {op="Structure", id="members", type="fellowship::fellow_table", kind="user", name="ac.fellowship_full_update.members"},
    {op="Codec", id="name", codec="pstring", kind="user", name="ac.fellowship_full_update.name"},
    {op="Number", id="leader_id", layout="<I", bits=0, shift=0, kind="int", name="ac.fellowship_full_update.leader_id", width=4, hex=true, role="object_id"},
    {op="Number", id="share_xp", layout="<I", bits=0, shift=0, kind="int", name="ac.fellowship_full_update.share_xp", width=4, boolean=true},
    {op="Number", id="even_xp_split", layout="<I", bits=0, shift=0, kind="int", name="ac.fellowship_full_update.even_xp_split", width=4, boolean=true},
    {op="Number", id="is_open", layout="<I", bits=0, shift=0, kind="int", name="ac.fellowship_full_update.is_open", width=4, boolean=true, doc="Whether every member may recruit."},
    {op="Number", id="is_locked", layout="<I", bits=0, shift=0, kind="int", name="ac.fellowship_full_update.is_locked", width=4, boolean=true},
    {op="Structure", id="departed", type="fellowship::departure_table", kind="user", name="ac.fellowship_full_update.departed"},
    {op="If", id="locks", test=function(v, r) return (1 - (r.pos >= r.stop and 1 or 0)) end, steps={{op="Structure", id="locks", type="fellowship::lock_table", kind="user", name="ac.fellowship_full_update.locks"}}},
  },
  ["fellowship::fellow_table"] = {
    {op="Number", id="num_entries", layout="<H", bits=0, shift=0, kind="int", name="ac.fellow_table.num_entries", width=2},
    {op="Number", id="num_buckets", layout="<H", bits=0, shift=0, kind="int", name="ac.fellow_table.num_buckets", width=2},
    {op="Repeat", id="entries", times=function(v, r) return v["num_entries"] end, steps={{op="Structure", id="entries", type="fellowship::fellow_entry", kind="user", name="ac.fellow_table.entries"}}},
  },
  ["fellowship::fellow_entry"] = {
    {op="Number", id="key", layout="<I", bits=0, shift=0, kind="int", name="ac.fellow_entry.key", width=4, hex=true, role="object_id"},
    {op="Structure", id="value", type="fellowship::fellow", kind="user", name="ac.fellow_entry.value"},
  },
  ["fellowship::fellow"] = {
    {op="Number", id="xp_cached", layout="<I", bits=0, shift=0, kind="int", name="ac.fellow.xp_cached", width=4},
    {op="Number", id="luminance_cached", layout="<I", bits=0, shift=0, kind="int", name="ac.fellow.luminance_cached", width=4},
    {op="Number", id="level", layout="<I", bits=0, shift=0, kind="int", name="ac.fellow.level", width=4, doc="The character's level."},
    {op="Number", id="max_health", layout="<I", bits=0, shift=0, kind="int", name="ac.fellow.max_health", width=4, doc="Points when full."},
    {op="Number", id="max_stamina", layout="<I", bits=0, shift=0, kind="int", name="ac.fellow.max_stamina", width=4, doc="Points when full."},
    {op="Number", id="max_mana", layout="<I", bits=0, shift=0, kind="int", name="ac.fellow.max_mana", width=4, doc="Points when full."},
    {op="Number", id="health", layout="<I", bits=0, shift=0, kind="int", name="ac.fellow.health", width=4},
    {op="Number", id="stamina", layout="<I", bits=0, shift=0, kind="int", name="ac.fellow.stamina", width=4},
    {op="Number", id="mana", layout="<I", bits=0, shift=0, kind="int", name="ac.fellow.mana", width=4},
    {op="Number", id="share_loot", layout="<I", bits=0, shift=0, kind="int", name="ac.fellow.share_loot", width=4, doc="Not 0 when the member shares loot. Servers differ on the value."},
    {op="Codec", id="name", codec="pstring", kind="user", name="ac.fellow.name"},
  },
  ["fellowship::departure_table"] = {
    {op="Number", id="num_entries", layout="<H", bits=0, shift=0, kind="int", name="ac.departure_table.num_entries", width=2},
    {op="Number", id="num_buckets", layout="<H", bits=0, shift=0, kind="int", name="ac.departure_table.num_buckets", width=2},
    {op="Repeat", id="entries", times=function(v, r) return v["num_entries"] end, steps={{op="Structure", id="entries", type="fellowship::departure_entry", kind="user", name="ac.departure_table.entries"}}},
  },
  ["fellowship::departure_entry"] = {
    {op="Number", id="key", layout="<I", bits=0, shift=0, kind="int", name="ac.departure_entry.key", width=4, hex=true, role="object_id"},
    {op="Number", id="value", layout="<i", bits=0, shift=0, kind="int", name="ac.departure_entry.value", width=4},
  },
  ["fellowship::lock_table"] = {
    {op="Number", id="num_entries", layout="<H", bits=0, shift=0, kind="int", name="ac.lock_table.num_entries", width=2},
    {op="Number", id="num_buckets", layout="<H", bits=0, shift=0, kind="int", name="ac.lock_table.num_buckets", width=2},
    {op="Repeat", id="entries", times=function(v, r) return v["num_entries"] end, steps={{op="Structure", id="entries", type="fellowship::lock_entry", kind="user", name="ac.lock_table.entries"}}},
  },
  ["fellowship::lock_entry"] = {
    {op="Codec", id="key", codec="pstring", kind="user", name="ac.lock_entry.key", doc="The lock's name."},
    {op="Structure", id="value", type="fellowship::fellowship_lock", kind="user", name="ac.lock_entry.value"},
  },
  ["fellowship::fellowship_lock"] = {
    {op="Number", id="unknown1", layout="<I", bits=0, shift=0, kind="int", name="ac.fellowship_lock.unknown1", width=4, doc="Its meaning is not known."},
    {op="Number", id="unknown2", layout="<I", bits=0, shift=0, kind="int", name="ac.fellowship_lock.unknown2", width=4, doc="Its meaning is not known."},
    {op="Number", id="unknown3", layout="<I", bits=0, shift=0, kind="int", name="ac.fellowship_lock.unknown3", width=4, doc="Its meaning is not known."},
    {op="Number", id="time", layout="<I", bits=0, shift=0, kind="int", name="ac.fellowship_lock.time", width=4},
    {op="Number", id="sequence", layout="<I", bits=0, shift=0, kind="int", name="ac.fellowship_lock.sequence", width=4},
  },
  ["fellowship::fellowship_quit_c2s"] = {
    {op="Number", id="disband", layout="<I", bits=0, shift=0, kind="int", name="ac.fellowship_quit_c2s.disband", width=4, boolean=true, doc="Also end it for everyone else."},
  },
  ["fellowship::fellowship_quit_s2c"] = {
    {op="Number", id="object_id", layout="<I", bits=0, shift=0, kind="int", name="ac.fellowship_quit_s2c.object_id", width=4, hex=true, role="object_id"},
  },
  ["fellowship::fellowship_recruit"] = {
    {op="Number", id="object_id", layout="<I", bits=0, shift=0, kind="int", name="ac.fellowship_recruit.object_id", width=4, hex=true, role="object_id"},
  },
  ["fellowship::fellowship_update_fellow"] = {
    {op="Number", id="object_id", layout="<I", bits=0, shift=0, kind="int", name="ac.fellowship_update_fellow.object_id", width=4, hex=true, role="object_id"},
    {op="Structure", id="fellow", type="fellowship::fellow", kind="user", name="ac.fellowship_update_fellow.fellow"},
    {op="Number", id="update_type", layout="<I", bits=0, shift=0, kind="int", name="ac.fellowship_update_fellow.update_type", width=4, enum="fellowship::fellow_update_type"},
  },
  ["fellowship::fellowship_update_request"] = {
    {op="Number", id="subscribe", layout="<I", bits=0, shift=0, kind="int", name="ac.fellowship_update_request.subscribe", width=4, boolean=true},
  },
  ["house::house_abandon_house"] = {
  },
  ["house::house_add_all_storage_permission"] = {
  },
  ["house::house_add_permanent_guest"] = {
    {op="Codec", id="name", codec="pstring", kind="user", name="ac.house_add_permanent_guest.name"},
  },
  ["house::house_available_houses"] = {
    {op="Number", id="house_type", layout="<I", bits=0, shift=0, kind="int", name="ac.house_available_houses.house_type", width=4, enum="house::house_type"},
    {op="Number", id="num_cell_ids", layout="<I", bits=0, shift=0, kind="int", name="ac.house_available_houses.num_cell_ids", width=4},
    {op="Check", id="num_cell_ids", test=function(v, r) return (v["num_cell_ids"] > 100000 and 1 or 0) end, reason="is above the limit", limit=function(v, r) return 100000 end},
    {op="Repeat", id="cell_ids", times=function(v, r) return v["num_cell_ids"] end, steps={{op="Number", id="cell_ids", layout="<I", bits=0, shift=0, kind="int", name="ac.house_available_houses.cell_ids", width=4, hex=true}}},
    {op="Number", id="total_available", layout="<i", bits=0, shift=0, kind="int", name="ac.house_available_houses.total_available", width=4, doc="Can be more than the list holds."},
  },
  ["house::house_boot_everyone"] = {
  },
  ["house::house_boot_specific_house_guest"] = {
    {op="Codec", id="name", codec="pstring", kind="user", name="ac.house_boot_specific_house_guest.name"},
  },
  ["house::house_buy_house"] = {
    {op="Number", id="object_id", layout="<I", bits=0, shift=0, kind="int", name="ac.house_buy_house.object_id", width=4, hex=true, role="object_id", doc="The covenant crystal."},
    {op="Number", id="num_item_ids", layout="<I", bits=0, shift=0, kind="int", name="ac.house_buy_house.num_item_ids", width=4},
    {op="Check", id="num_item_ids", test=function(v, r) return (v["num_item_ids"] > 10000 and 1 or 0) end, reason="is above the limit", limit=function(v, r) return 10000 end},
    {op="Repeat", id="item_ids", times=function(v, r) return v["num_item_ids"] end, steps={{op="Number", id="item_ids", layout="<I", bits=0, shift=0, kind="int", name="ac.house_buy_house.item_ids", width=4, hex=true, role="object_id"}}},
  },
  ["house::house_change_storage_permission"] = {
    {op="Codec", id="name", codec="pstring", kind="user", name="ac.house_change_storage_permission.name"},
    {op="Number", id="allowed", layout="<I", bits=0, shift=0, kind="int", name="ac.house_change_storage_permission.allowed", width=4, boolean=true},
  },
  ["house::house_house_data"] = {
    {op="Number", id="buy_time", layout="<I", bits=0, shift=0, kind="int", name="ac.house_house_data.buy_time", width=4, doc="A Unix time."},
    {op="Number", id="rent_time", layout="<I", bits=0, shift=0, kind="int", name="ac.house_house_data.rent_time", width=4, doc="The Unix time at which the present rent period began."},
    {op="Number", id="house_type", layout="<I", bits=0, shift=0, kind="int", name="ac.house_house_data.house_type", width=4, enum="house::house_type"},
    {op="Number", id="maintenance_free", layout="<I", bits=0, shift=0, kind="int", name="ac.house_house_data.maintenance_free", width=4, boolean=true},
    {op="Number", id="num_buy_payments", layout="<I", bits=0, shift=0, kind="int", name="ac.house_house_data.num_buy_payments", width=4},
    {op="Check", id="num_buy_payments", test=function(v, r) return (v["num_buy_payments"] > 1000 and 1 or 0) end, reason="is above the limit", limit=function(v, r) return 1000 end},
    {op="Repeat", id="buy_payments", times=function(v, r) return v["num_buy_payments"] end, steps={{op="Structure", id="buy_payments", type="house::house_payment", kind="user", name="ac.house_house_data.buy_payments"}}},
    {op="Number", id="num_rent_payments", layout="<I", bits=0, shift=0, kind="int", name="ac.house_house_data.num_rent_payments", width=4},
    {op="Check", id="num_rent_payments", test=function(v, r) return (v["num_rent_payments"] > 1000 and 1 or 0) end, reason="is above the limit", limit=function(v, r) return 1000 end},
    {op="Repeat", id="rent_payments", times=function(v, r) return v["num_rent_payments"] end, steps={{op="Structure", id="rent_payments", type="house::house_payment", kind="user", name="ac.house_house_data.rent_payments"}}},
    {op="Structure", id="position", type="geometry::position", kind="user", name="ac.house_house_data.position"},
  },
  ["house::house_payment"] = {
    {op="Number", id="required", layout="<i", bits=0, shift=0, kind="int", name="ac.house_payment.required", width=4, doc="How many of the item are due."},
    {op="Number", id="paid", layout="<i", bits=0, shift=0, kind="int", name="ac.house_payment.paid", width=4, doc="How many have been handed in."},
    {op="Number", id="class_id", layout="<I", bits=0, shift=0, kind="int", name="ac.house_payment.class_id", width=4},
    {op="Codec", id="name", codec="pstring", kind="user", name="ac.house_payment.name", doc="What one of the item is called."},
    {op="Codec", id="plural_name", codec="pstring", kind="user", name="ac.house_payment.plural_name", doc="What several are called."},
  },
  ["house::house_house_profile"] = {
    {op="Number", id="object_id", layout="<I", bits=0, shift=0, kind="int", name="ac.house_house_profile.object_id", width=4, hex=true, role="object_id", doc="The covenant crystal."},
    {op="Number", id="house_number", layout="<I", bits=0, shift=0, kind="int", name="ac.house_house_profile.house_number", width=4, doc="The dwelling's number in the world's data. It is not an object id."},
    {op="Number", id="owner_id", layout="<I", bits=0, shift=0, kind="int", name="ac.house_house_profile.owner_id", width=4, hex=true, role="object_id"},
    {op="Number", id="flags", layout="<I", bits=0, shift=0, kind="int", name="ac.house_house_profile.flags", width=4, flags="house::house_flags", hex=true},
    {op="Number", id="min_level", layout="<i", bits=0, shift=0, kind="int", name="ac.house_house_profile.min_level", width=4, doc="This and the next three limit who may buy; -1 is no limit."},
    {op="Number", id="max_level", layout="<i", bits=0, shift=0, kind="int", name="ac.house_house_profile.max_level", width=4, doc="The highest level that a buyer may have, or -1 for any."},
    {op="Number", id="min_allegiance_rank", layout="<i", bits=0, shift=0, kind="int", name="ac.house_house_profile.min_allegiance_rank", width=4, doc="The lowest rank that a buyer may have, or -1 for any."},
    {op="Number", id="max_allegiance_rank", layout="<i", bits=0, shift=0, kind="int", name="ac.house_house_profile.max_allegiance_rank", width=4, doc="The highest rank that a buyer may have, or -1 for any."},
    {op="Number", id="maintenance_free", layout="<I", bits=0, shift=0, kind="int", name="ac.house_house_profile.maintenance_free", width=4, boolean=true},
    {op="Number", id="house_type", layout="<I", bits=0, shift=0, kind="int", name="ac.house_house_profile.house_type", width=4, enum="house::house_type"},
    {op="Codec", id="owner_name", codec="pstring", kind="user", name="ac.house_house_profile.owner_name"},
    {op="Number", id="num_buy_payments", layout="<I", bits=0, shift=0, kind="int", name="ac.house_house_profile.num_buy_payments", width=4},
    {op="Check", id="num_buy_payments", test=function(v, r) return (v["num_buy_payments"] > 1000 and 1 or 0) end, reason="is above the limit", limit=function(v, r) return 1000 end},
    {op="Repeat", id="buy_payments", times=function(v, r) return v["num_buy_payments"] end, steps={{op="Structure", id="buy_payments", type="house::house_payment", kind="user", name="ac.house_house_profile.buy_payments"}}},
    {op="Number", id="num_rent_payments", layout="<I", bits=0, shift=0, kind="int", name="ac.house_house_profile.num_rent_payments", width=4},
    {op="Check", id="num_rent_payments", test=function(v, r) return (v["num_rent_payments"] > 1000 and 1 or 0) end, reason="is above the limit", limit=function(v, r) return 1000 end},
    {op="Repeat", id="rent_payments", times=function(v, r) return v["num_rent_payments"] end, steps={{op="Structure", id="rent_payments", type="house::house_payment", kind="user", name="ac.house_house_profile.rent_payments"}}},
  },
  ["house::house_house_status"] = {
    {op="Number", id="error", layout="<I", bits=0, shift=0, kind="int", name="ac.house_house_status.error", width=4, enum="error_enums::weenie_error"},
  },
  ["house::house_house_transaction"] = {
    {op="Number", id="error", layout="<I", bits=0, shift=0, kind="int", name="ac.house_house_transaction.error", width=4, enum="error_enums::weenie_error"},
  },
  ["house::house_list_available_houses"] = {
    {op="Number", id="house_type", layout="<I", bits=0, shift=0, kind="int", name="ac.house_list_available_houses.house_type", width=4, enum="house::house_type"},
  },
  ["house::house_modify_allegiance_guest_permission"] = {
    {op="Number", id="allowed", layout="<I", bits=0, shift=0, kind="int", name="ac.house_modify_allegiance_guest_permission.allowed", width=4, boolean=true},
  },
  ["house::house_modify_allegiance_storage_permission"] = {
    {op="Number", id="allowed", layout="<I", bits=0, shift=0, kind="int", name="ac.house_modify_allegiance_storage_permission.allowed", width=4, boolean=true},
  },
  ["house::house_query_house"] = {
  },
  ["house::house_query_lord"] = {
    {op="Number", id="object_id", layout="<I", bits=0, shift=0, kind="int", name="ac.house_query_lord.object_id", width=4, hex=true, role="object_id"},
  },
  ["house::house_remove_all_permanent_guests"] = {
  },
  ["house::house_remove_all_storage_permission"] = {
  },
  ["house::house_remove_permanent_guest"] = {
    {op="Codec", id="name", codec="pstring", kind="user", name="ac.house_remove_permanent_guest.name"},
  },
  ["house::house_rent_house"] = {
    {op="Number", id="object_id", layout="<I", bits=0, shift=0, kind="int", name="ac.house_rent_house.object_id", width=4, hex=true, role="object_id", doc="The covenant crystal."},
    {op="Number", id="num_item_ids", layout="<I", bits=0, shift=0, kind="int", name="ac.house_rent_house.num_item_ids", width=4},
    {op="Check", id="num_item_ids", test=function(v, r) return (v["num_item_ids"] > 10000 and 1 or 0) end, reason="is above the limit", limit=function(v, r) return 10000 end},
    {op="Repeat", id="item_ids", times=function(v, r) return v["num_item_ids"] end, steps={{op="Number", id="item_ids", layout="<I", bits=0, shift=0, kind="int", name="ac.house_rent_house.item_ids", width=4, hex=true, role="object_id"}}},
  },
  ["house::house_request_full_guest_list"] = {
  },
  ["house::house_set_hooks_visibility"] = {
    {op="Number", id="visible", layout="<I", bits=0, shift=0, kind="int", name="ac.house_set_hooks_visibility.visible", width=4, boolean=true},
  },
  ["house::house_set_open_house_status"] = {
    {op="Number", id="is_open", layout="<I", bits=0, shift=0, kind="int", name="ac.house_set_open_house_status.is_open", width=4, boolean=true},
  },
  ["house::house_tele_to_house"] = {
  },
  ["house::house_tele_to_mansion"] = {
  },
  ["house::house_update_har"] = {
    {op="Number", id="version", layout="<I", bits=0, shift=0, kind="int", name="ac.house_update_har.version", width=4, doc="The oldest form has no version. There the high half is 0, and the word tells whether the house is open."},
    {op="If", id="flags", test=function(v, r) return (v["version"] > 65535 and 1 or 0) end, steps={{op="Number", id="flags", layout="<I", bits=0, shift=0, kind="int", name="ac.house_update_har.flags", width=4, flags="house::access_flags", hex=true}, {op="Number", id="monarch_id", layout="<I", bits=0, shift=0, kind="int", name="ac.house_update_har.monarch_id", width=4, hex=true, role="object_id", doc="The monarch of the allegiance that has access, or 0."}}},
    {op="Structure", id="guests", type="house::guest_table", kind="user", name="ac.house_update_har.guests"},
    {op="If", id="num_roommate_ids", test=function(v, r) return (v["version"] >= 268435458 and 1 or 0) end, steps={{op="Number", id="num_roommate_ids", layout="<I", bits=0, shift=0, kind="int", name="ac.house_update_har.num_roommate_ids", width=4}, {op="Check", id="num_roommate_ids", test=function(v, r) return (v["num_roommate_ids"] > 10000 and 1 or 0) end, reason="is above the limit", limit=function(v, r) return 10000 end}, {op="Repeat", id="roommate_ids", times=function(v, r) return v["num_roommate_ids"] end, steps={{op="Number", id="roommate_ids", layout="<I", bits=0, shift=0, kind="int", name="ac.house_update_har.roommate_ids", width=4, hex=true, role="object_id", doc="The other characters on the owner's account."}}}}},
  },
  ["house::guest_table"] = {
    {op="Number", id="num_entries", layout="<H", bits=0, shift=0, kind="int", name="ac.guest_table.num_entries", width=2},
    {op="Number", id="num_buckets", layout="<H", bits=0, shift=0, kind="int", name="ac.guest_table.num_buckets", width=2},
    {op="Repeat", id="entries", times=function(v, r) return v["num_entries"] end, steps={{op="Structure", id="entries", type="house::guest_entry", kind="user", name="ac.guest_table.entries"}}},
  },
  ["house::guest_entry"] = {
    {op="Number", id="key", layout="<I", bits=0, shift=0, kind="int", name="ac.guest_entry.key", width=4, hex=true, role="object_id"},
    {op="Structure", id="value", type="house::guest", kind="user", name="ac.guest_entry.value"},
  },
  ["house::guest"] = {
    {op="Number", id="may_use_storage", layout="<I", bits=0, shift=0, kind="int", name="ac.guest.may_use_storage", width=4, boolean=true},
    {op="Codec", id="name", codec="pstring", kind="user", name="ac.guest.name"},
  },
  ["house::house_update_rent_payment"] = {
    {op="Number", id="num_rent_payments", layout="<I", bits=0, shift=0, kind="int", name="ac.house_update_rent_payment.num_rent_payments", width=4},
    {op="Check", id="num_rent_payments", test=function(v, r) return (v["num_rent_payments"] > 1000 and 1 or 0) end, reason="is above the limit", limit=function(v, r) return 1000 end},
    {op="Repeat", id="rent_payments", times=function(v, r) return v["num_rent_payments"] end, steps={{op="Structure", id="rent_payments", type="house::house_payment", kind="user", name="ac.house_update_rent_payment.rent_payments"}}},
  },
  ["house::house_update_rent_time"] = {
    {op="Number", id="rent_time", layout="<I", bits=0, shift=0, kind="int", name="ac.house_update_rent_time.rent_time", width=4, doc="A Unix time."},
  },
  ["house::house_update_restrictions"] = {
    {op="Number", id="sequence", layout="<B", bits=0, shift=0, kind="int", name="ac.house_update_restrictions.sequence", width=1, doc="No padding follows, so the rest is unaligned."},
    {op="Number", id="object_id", layout="<I", bits=0, shift=0, kind="int", name="ac.house_update_restrictions.object_id", width=4, hex=true, role="object_id"},
    {op="Structure", id="restrictions", type="weenie_description::house_restrictions", kind="user", name="ac.house_update_restrictions.restrictions"},
  },
  ["weenie_description::house_restrictions"] = {
    {op="Number", id="version", layout="<I", bits=0, shift=0, kind="int", name="ac.house_restrictions.version", width=4, doc="The version of the packing. ACE sends 0x10000002."},
    {op="Number", id="is_open", layout="<I", bits=0, shift=0, kind="int", name="ac.house_restrictions.is_open", width=4, boolean=true},
    {op="Number", id="monarch_id", layout="<I", bits=0, shift=0, kind="int", name="ac.house_restrictions.monarch_id", width=4, hex=true, role="object_id", doc="The allegiance whose members may enter, or zero."},
    {op="Structure", id="guests", type="weenie_description::guest_permission_table", kind="user", name="ac.house_restrictions.guests"},
  },
  ["weenie_description::guest_permission_table"] = {
    {op="Number", id="num_entries", layout="<I", bits=24, shift=0, kind="bits", name="ac.guest_permission_table.num_entries", width=4},
    {op="Check", id="num_entries", test=function(v, r) return (v["num_entries"] > 100000 and 1 or 0) end, reason="is above the limit", limit=function(v, r) return 100000 end},
    {op="Number", id="bucket_index", layout="<I", bits=8, shift=24, shares_word=true, kind="bits", name="ac.guest_permission_table.bucket_index", width=4},
    {op="Repeat", id="entries", times=function(v, r) return v["num_entries"] end, steps={{op="Structure", id="entries", type="weenie_description::guest_permission_entry", kind="user", name="ac.guest_permission_table.entries"}}},
  },
  ["weenie_description::guest_permission_entry"] = {
    {op="Number", id="key", layout="<I", bits=0, shift=0, kind="int", name="ac.guest_permission_entry.key", width=4, hex=true, role="object_id"},
    {op="Number", id="value", layout="<I", bits=0, shift=0, kind="int", name="ac.guest_permission_entry.value", width=4, boolean=true},
  },
  ["inventory::inventory_create_tinkering_tool"] = {
    {op="Number", id="tool_id", layout="<I", bits=0, shift=0, kind="int", name="ac.inventory_create_tinkering_tool.tool_id", width=4, hex=true, role="object_id"},
    {op="Number", id="num_item_ids", layout="<I", bits=0, shift=0, kind="int", name="ac.inventory_create_tinkering_tool.num_item_ids", width=4},
    {op="Check", id="num_item_ids", test=function(v, r) return (v["num_item_ids"] > 10000 and 1 or 0) end, reason="is above the limit", limit=function(v, r) return 10000 end},
    {op="Repeat", id="item_ids", times=function(v, r) return v["num_item_ids"] end, steps={{op="Number", id="item_ids", layout="<I", bits=0, shift=0, kind="int", name="ac.inventory_create_tinkering_tool.item_ids", width=4, hex=true, role="object_id"}}},
  },
  ["inventory::inventory_drop_item"] = {
    {op="Number", id="object_id", layout="<I", bits=0, shift=0, kind="int", name="ac.inventory_drop_item.object_id", width=4, hex=true, role="object_id"},
  },
  ["inventory::inventory_get_and_wield_item"] = {
    {op="Number", id="object_id", layout="<I", bits=0, shift=0, kind="int", name="ac.inventory_get_and_wield_item.object_id", width=4, hex=true, role="object_id"},
    {op="Number", id="location", layout="<I", bits=0, shift=0, kind="int", name="ac.inventory_get_and_wield_item.location", width=4, flags="item_enums::equip_mask", hex=true},
  },
  ["inventory::inventory_give_object_request"] = {
    {op="Number", id="target_id", layout="<I", bits=0, shift=0, kind="int", name="ac.inventory_give_object_request.target_id", width=4, hex=true, role="object_id"},
    {op="Number", id="object_id", layout="<I", bits=0, shift=0, kind="int", name="ac.inventory_give_object_request.object_id", width=4, hex=true, role="object_id"},
    {op="Number", id="amount", layout="<I", bits=0, shift=0, kind="int", name="ac.inventory_give_object_request.amount", width=4, doc="How many of the stack to give. 1 for an item that does not stack."},
  },
  ["inventory::inventory_no_longer_viewing_contents"] = {
    {op="Number", id="object_id", layout="<I", bits=0, shift=0, kind="int", name="ac.inventory_no_longer_viewing_contents.object_id", width=4, hex=true, role="object_id"},
  },
  ["inventory::inventory_put_item_in_container"] = {
    {op="Number", id="object_id", layout="<I", bits=0, shift=0, kind="int", name="ac.inventory_put_item_in_container.object_id", width=4, hex=true, role="object_id"},
    {op="Number", id="container_id", layout="<I", bits=0, shift=0, kind="int", name="ac.inventory_put_item_in_container.container_id", width=4, hex=true, role="object_id"},
    {op="Number", id="slot", layout="<I", bits=0, shift=0, kind="int", name="ac.inventory_put_item_in_container.slot", width=4, doc="The place in the container, from 0."},
  },
  ["inventory::inventory_salvage_operations_result_data"] = {
    {op="Number", id="skill", layout="<I", bits=0, shift=0, kind="int", name="ac.inventory_salvage_operations_result_data.skill", width=4, enum="character_enums::skill"},
    {op="Number", id="num_unsalvageable_ids", layout="<I", bits=0, shift=0, kind="int", name="ac.inventory_salvage_operations_result_data.num_unsalvageable_ids", width=4},
    {op="Check", id="num_unsalvageable_ids", test=function(v, r) return (v["num_unsalvageable_ids"] > 10000 and 1 or 0) end, reason="is above the limit", limit=function(v, r) return 10000 end},
    {op="Repeat", id="unsalvageable_ids", times=function(v, r) return v["num_unsalvageable_ids"] end, steps={{op="Number", id="unsalvageable_ids", layout="<I", bits=0, shift=0, kind="int", name="ac.inventory_salvage_operations_result_data.unsalvageable_ids", width=4, hex=true, role="object_id"}}},
    {op="Number", id="num_results", layout="<I", bits=0, shift=0, kind="int", name="ac.inventory_salvage_operations_result_data.num_results", width=4},
    {op="Check", id="num_results", test=function(v, r) return (v["num_results"] > 10000 and 1 or 0) end, reason="is above the limit", limit=function(v, r) return 10000 end},
    {op="Repeat", id="results", times=function(v, r) return v["num_results"] end, steps={{op="Structure", id="results", type="inventory::salvage_result", kind="user", name="ac.inventory_salvage_operations_result_data.results"}}},
    {op="Number", id="augmentation_bonus", layout="<i", bits=0, shift=0, kind="int", name="ac.inventory_salvage_operations_result_data.augmentation_bonus", width=4, doc="In percent."},
  },
  ["inventory::salvage_result"] = {
    {op="Number", id="material", layout="<I", bits=0, shift=0, kind="int", name="ac.salvage_result.material", width=4, enum="item_enums::material_type"},
    {op="Number", id="workmanship", layout="<d", bits=0, shift=0, kind="float", name="ac.salvage_result.workmanship", width=8, doc="The mean workmanship of the items that were salvaged."},
    {op="Number", id="units", layout="<I", bits=0, shift=0, kind="int", name="ac.salvage_result.units", width=4, doc="Units of the material gained."},
  },
  ["inventory::inventory_stackable_merge"] = {
    {op="Number", id="object_id", layout="<I", bits=0, shift=0, kind="int", name="ac.inventory_stackable_merge.object_id", width=4, hex=true, role="object_id"},
    {op="Number", id="target_id", layout="<I", bits=0, shift=0, kind="int", name="ac.inventory_stackable_merge.target_id", width=4, hex=true, role="object_id"},
    {op="Number", id="amount", layout="<I", bits=0, shift=0, kind="int", name="ac.inventory_stackable_merge.amount", width=4, doc="How many items to move."},
  },
  ["inventory::inventory_stackable_split_to_3d"] = {
    {op="Number", id="object_id", layout="<I", bits=0, shift=0, kind="int", name="ac.inventory_stackable_split_to_3d.object_id", width=4, hex=true, role="object_id"},
    {op="Number", id="amount", layout="<I", bits=0, shift=0, kind="int", name="ac.inventory_stackable_split_to_3d.amount", width=4, doc="How many items the new stack has."},
  },
  ["inventory::inventory_stackable_split_to_container"] = {
    {op="Number", id="object_id", layout="<I", bits=0, shift=0, kind="int", name="ac.inventory_stackable_split_to_container.object_id", width=4, hex=true, role="object_id"},
    {op="Number", id="container_id", layout="<I", bits=0, shift=0, kind="int", name="ac.inventory_stackable_split_to_container.container_id", width=4, hex=true, role="object_id"},
    {op="Number", id="slot", layout="<I", bits=0, shift=0, kind="int", name="ac.inventory_stackable_split_to_container.slot", width=4, doc="The place in the container, from 0."},
    {op="Number", id="amount", layout="<I", bits=0, shift=0, kind="int", name="ac.inventory_stackable_split_to_container.amount", width=4, doc="How many items the new stack has."},
  },
  ["inventory::inventory_stackable_split_to_wield"] = {
    {op="Number", id="object_id", layout="<I", bits=0, shift=0, kind="int", name="ac.inventory_stackable_split_to_wield.object_id", width=4, hex=true, role="object_id"},
    {op="Number", id="location", layout="<I", bits=0, shift=0, kind="int", name="ac.inventory_stackable_split_to_wield.location", width=4, flags="item_enums::equip_mask", hex=true},
    {op="Number", id="amount", layout="<i", bits=0, shift=0, kind="int", name="ac.inventory_stackable_split_to_wield.amount", width=4, doc="How many items the new stack has."},
  },
  ["inventory::inventory_use_event"] = {
    {op="Number", id="object_id", layout="<I", bits=0, shift=0, kind="int", name="ac.inventory_use_event.object_id", width=4, hex=true, role="object_id"},
  },
  ["inventory::inventory_use_with_target_event"] = {
    {op="Number", id="object_id", layout="<I", bits=0, shift=0, kind="int", name="ac.inventory_use_with_target_event.object_id", width=4, hex=true, role="object_id"},
    {op="Number", id="target_id", layout="<I", bits=0, shift=0, kind="int", name="ac.inventory_use_with_target_event.target_id", width=4, hex=true, role="object_id"},
  },
  ["inventory::item_on_view_contents"] = {
    {op="Number", id="object_id", layout="<I", bits=0, shift=0, kind="int", name="ac.item_on_view_contents.object_id", width=4, hex=true, role="object_id"},
    {op="Number", id="num_contents", layout="<I", bits=0, shift=0, kind="int", name="ac.item_on_view_contents.num_contents", width=4},
    {op="Check", id="num_contents", test=function(v, r) return (v["num_contents"] > 10000 and 1 or 0) end, reason="is above the limit", limit=function(v, r) return 10000 end},
    {op="Repeat", id="contents", times=function(v, r) return v["num_contents"] end, steps={{op="Structure", id="contents", type="inventory::contained_item", kind="user", name="ac.item_on_view_contents.contents"}}},
  },
  ["inventory::contained_item"] = {
    {op="Number", id="object_id", layout="<I", bits=0, shift=0, kind="int", name="ac.contained_item.object_id", width=4, hex=true, role="object_id"},
    {op="Number", id="container_kind", layout="<I", bits=0, shift=0, kind="int", name="ac.contained_item.container_kind", width=4, enum="item_enums::container_kind"},
  },
  ["inventory::item_server_says_contain_id"] = {
    {op="Number", id="object_id", layout="<I", bits=0, shift=0, kind="int", name="ac.item_server_says_contain_id.object_id", width=4, hex=true, role="object_id"},
    {op="Number", id="container_id", layout="<I", bits=0, shift=0, kind="int", name="ac.item_server_says_contain_id.container_id", width=4, hex=true, role="object_id"},
    {op="Number", id="slot", layout="<I", bits=0, shift=0, kind="int", name="ac.item_server_says_contain_id.slot", width=4, doc="The place in the container, from 0."},
    {op="Number", id="container_kind", layout="<I", bits=0, shift=0, kind="int", name="ac.item_server_says_contain_id.container_kind", width=4, enum="item_enums::container_kind"},
  },
  ["inventory::item_server_says_move_item"] = {
    {op="Number", id="object_id", layout="<I", bits=0, shift=0, kind="int", name="ac.item_server_says_move_item.object_id", width=4, hex=true, role="object_id"},
  },
  ["inventory::item_server_says_remove"] = {
    {op="Number", id="object_id", layout="<I", bits=0, shift=0, kind="int", name="ac.item_server_says_remove.object_id", width=4, hex=true, role="object_id"},
  },
  ["inventory::item_stop_viewing_object_contents"] = {
    {op="Number", id="object_id", layout="<I", bits=0, shift=0, kind="int", name="ac.item_stop_viewing_object_contents.object_id", width=4, hex=true, role="object_id"},
  },
  ["inventory::item_update_stack_size"] = {
    {op="Number", id="sequence", layout="<B", bits=0, shift=0, kind="int", name="ac.item_update_stack_size.sequence", width=1},
    {op="Number", id="object_id", layout="<I", bits=0, shift=0, kind="int", name="ac.item_update_stack_size.object_id", width=4, hex=true, role="object_id"},
    {op="Number", id="stack_size", layout="<I", bits=0, shift=0, kind="int", name="ac.item_update_stack_size.stack_size", width=4, doc="How many items the stack now has."},
    {op="Number", id="value", layout="<I", bits=0, shift=0, kind="int", name="ac.item_update_stack_size.value", width=4, doc="Of the whole stack, in pyreals."},
  },
  ["inventory::item_use_done"] = {
    {op="Number", id="error", layout="<I", bits=0, shift=0, kind="int", name="ac.item_use_done.error", width=4, enum="error_enums::weenie_error"},
  },
  ["inventory::item_wear_item"] = {
    {op="Number", id="object_id", layout="<I", bits=0, shift=0, kind="int", name="ac.item_wear_item.object_id", width=4, hex=true, role="object_id"},
    {op="Number", id="location", layout="<I", bits=0, shift=0, kind="int", name="ac.item_wear_item.location", width=4, flags="item_enums::equip_mask", hex=true},
  },
  ["login::character_char_gen_verification_response"] = {
    {op="Number", id="result", layout="<I", bits=0, shift=0, kind="int", name="ac.character_char_gen_verification_response.result", width=4, enum="login::char_gen_result"},
    {op="If", id="character", test=function(v, r) return (v["result"] == 1 and 1 or 0) end, steps={{op="Structure", id="character", type="login::character_identity", kind="user", name="ac.character_char_gen_verification_response.character"}}},
  },
  ["login::character_identity"] = {
    {op="Number", id="guid", layout="<I", bits=0, shift=0, kind="int", name="ac.character_identity.guid", width=4, hex=true, role="object_id"},
    {op="Codec", id="name", codec="pstring", kind="user", name="ac.character_identity.name"},
    {op="Number", id="seconds_greyed_out", layout="<I", bits=0, shift=0, kind="int", name="ac.character_identity.seconds_greyed_out", width=4, doc="Not 0 while the character awaits deletion, and so cannot enter the world."},
  },
  ["login::character_character_delete_c2s"] = {
    {op="Codec", id="account", codec="pstring", kind="user", name="ac.character_character_delete_c2s.account", role="account"},
    {op="Number", id="slot", layout="<i", bits=0, shift=0, kind="int", name="ac.character_character_delete_c2s.slot", width=4, doc="The character's place in the character list, from 0."},
  },
  ["login::character_character_delete_s2c"] = {
  },
  ["login::character_character_error"] = {
    {op="Number", id="error", layout="<I", bits=0, shift=0, kind="int", name="ac.character_character_error.error", width=4, enum="login::character_error"},
  },
  ["login::character_send_char_gen_result"] = {
    {op="Codec", id="account", codec="pstring", kind="user", name="ac.character_send_char_gen_result.account", role="account"},
    {op="Number", id="version", layout="<I", bits=0, shift=0, kind="int", name="ac.character_send_char_gen_result.version", width=4, doc="Always 1. ACE skips it."},
    {op="Number", id="heritage", layout="<I", bits=0, shift=0, kind="int", name="ac.character_send_char_gen_result.heritage", width=4, enum="character_enums::heritage_group"},
    {op="Number", id="gender", layout="<I", bits=0, shift=0, kind="int", name="ac.character_send_char_gen_result.gender", width=4, enum="character_enums::gender"},
    {op="Number", id="eyes_strip", layout="<i", bits=0, shift=0, kind="int", name="ac.character_send_char_gen_result.eyes_strip", width=4, doc="This and the other styles are indexes into the choices that the heritage and gender offer."},
    {op="Number", id="nose_strip", layout="<i", bits=0, shift=0, kind="int", name="ac.character_send_char_gen_result.nose_strip", width=4, doc="An index, from 0, into the choices that the portal DAT lists for the heritage and gender."},
    {op="Number", id="mouth_strip", layout="<i", bits=0, shift=0, kind="int", name="ac.character_send_char_gen_result.mouth_strip", width=4, doc="An index, from 0, into the choices that the portal DAT lists for the heritage and gender."},
    {op="Number", id="hair_color", layout="<i", bits=0, shift=0, kind="int", name="ac.character_send_char_gen_result.hair_color", width=4, doc="An index, from 0, into the choices that the portal DAT lists for the heritage and gender."},
    {op="Number", id="eye_color", layout="<i", bits=0, shift=0, kind="int", name="ac.character_send_char_gen_result.eye_color", width=4, doc="An index, from 0, into the choices that the portal DAT lists for the heritage and gender."},
    {op="Number", id="hair_style", layout="<i", bits=0, shift=0, kind="int", name="ac.character_send_char_gen_result.hair_style", width=4, doc="An index, from 0, into the choices that the portal DAT lists for the heritage and gender."},
    {op="Number", id="headgear_style", layout="<i", bits=0, shift=0, kind="int", name="ac.character_send_char_gen_result.headgear_style", width=4, doc="-1 for a bare head."},
    {op="Number", id="headgear_color", layout="<I", bits=0, shift=0, kind="int", name="ac.character_send_char_gen_result.headgear_color", width=4, doc="The garment's palette template."},
    {op="Number", id="shirt_style", layout="<i", bits=0, shift=0, kind="int", name="ac.character_send_char_gen_result.shirt_style", width=4, doc="An index, from 0, into the choices that the portal DAT lists for the heritage and gender."},
    {op="Number", id="shirt_color", layout="<I", bits=0, shift=0, kind="int", name="ac.character_send_char_gen_result.shirt_color", width=4, doc="The garment's palette template."},
    {op="Number", id="trousers_style", layout="<i", bits=0, shift=0, kind="int", name="ac.character_send_char_gen_result.trousers_style", width=4, doc="An index, from 0, into the choices that the portal DAT lists for the heritage and gender."},
    {op="Number", id="trousers_color", layout="<I", bits=0, shift=0, kind="int", name="ac.character_send_char_gen_result.trousers_color", width=4, doc="The garment's palette template."},
    {op="Number", id="footwear_style", layout="<i", bits=0, shift=0, kind="int", name="ac.character_send_char_gen_result.footwear_style", width=4, doc="An index, from 0, into the choices that the portal DAT lists for the heritage and gender."},
    {op="Number", id="footwear_color", layout="<I", bits=0, shift=0, kind="int", name="ac.character_send_char_gen_result.footwear_color", width=4, doc="The garment's palette template."},
    {op="Number", id="skin_shade", layout="<d", bits=0, shift=0, kind="float", name="ac.character_send_char_gen_result.skin_shade", width=8, doc="This and the other shades run from 0 to 1."},
    {op="Number", id="hair_shade", layout="<d", bits=0, shift=0, kind="float", name="ac.character_send_char_gen_result.hair_shade", width=8, doc="From 0 to 1. Picks one palette of the color's set."},
    {op="Number", id="headgear_shade", layout="<d", bits=0, shift=0, kind="float", name="ac.character_send_char_gen_result.headgear_shade", width=8, doc="From 0 to 1. Picks one palette of the color's set."},
    {op="Number", id="shirt_shade", layout="<d", bits=0, shift=0, kind="float", name="ac.character_send_char_gen_result.shirt_shade", width=8, doc="From 0 to 1. Picks one palette of the color's set."},
    {op="Number", id="trousers_shade", layout="<d", bits=0, shift=0, kind="float", name="ac.character_send_char_gen_result.trousers_shade", width=8, doc="From 0 to 1. Picks one palette of the color's set."},
    {op="Number", id="footwear_shade", layout="<d", bits=0, shift=0, kind="float", name="ac.character_send_char_gen_result.footwear_shade", width=8, doc="From 0 to 1. Picks one palette of the color's set."},
    {op="Number", id="template_index", layout="<i", bits=0, shift=0, kind="int", name="ac.character_send_char_gen_result.template_index", width=4, doc="The profession that the player started from."},
    {op="Number", id="strength", layout="<i", bits=0, shift=0, kind="int", name="ac.character_send_char_gen_result.strength", width=4, doc="Starting points, from 10 to 100."},
    {op="Number", id="endurance", layout="<i", bits=0, shift=0, kind="int", name="ac.character_send_char_gen_result.endurance", width=4, doc="Starting points, from 10 to 100."},
    {op="Number", id="coordination", layout="<i", bits=0, shift=0, kind="int", name="ac.character_send_char_gen_result.coordination", width=4, doc="Starting points, from 10 to 100."},
    {op="Number", id="quickness", layout="<i", bits=0, shift=0, kind="int", name="ac.character_send_char_gen_result.quickness", width=4, doc="Starting points, from 10 to 100."},
    {op="Number", id="focus", layout="<i", bits=0, shift=0, kind="int", name="ac.character_send_char_gen_result.focus", width=4, doc="Starting points, from 10 to 100."},
    {op="Number", id="self_attribute", layout="<i", bits=0, shift=0, kind="int", name="ac.character_send_char_gen_result.self_attribute", width=4, doc="The game calls it Self, which is a reserved word in Rust."},
    {op="Number", id="slot", layout="<i", bits=0, shift=0, kind="int", name="ac.character_send_char_gen_result.slot", width=4, doc="The place that the character takes in the character list."},
    {op="Number", id="class_id", layout="<I", bits=0, shift=0, kind="int", name="ac.character_send_char_gen_result.class_id", width=4},
    {op="Number", id="num_skills", layout="<I", bits=0, shift=0, kind="int", name="ac.character_send_char_gen_result.num_skills", width=4},
    {op="Check", id="num_skills", test=function(v, r) return (v["num_skills"] > 1000 and 1 or 0) end, reason="is above the limit", limit=function(v, r) return 1000 end},
    {op="Repeat", id="skills", times=function(v, r) return v["num_skills"] end, steps={{op="Number", id="skills", layout="<I", bits=0, shift=0, kind="int", name="ac.character_send_char_gen_result.skills", width=4, enum="character_enums::skill_advancement_class", doc="One entry for each skill number, from 0."}}},
    {op="Codec", id="name", codec="pstring", kind="user", name="ac.character_send_char_gen_result.name"},
    {op="Number", id="start_area", layout="<I", bits=0, shift=0, kind="int", name="ac.character_send_char_gen_result.start_area", width=4, doc="An index, from 0, into the portal DAT's starting towns."},
    {op="Number", id="is_admin", layout="<I", bits=0, shift=0, kind="int", name="ac.character_send_char_gen_result.is_admin", width=4, boolean=true},
    {op="Number", id="is_envoy", layout="<I", bits=0, shift=0, kind="int", name="ac.character_send_char_gen_result.is_envoy", width=4, boolean=true},
    {op="Number", id="checksum", layout="<i", bits=0, shift=0, kind="int", name="ac.character_send_char_gen_result.checksum", width=4, doc="The sum of the heritage, the gender, the three strips, the hair and eye colours, the five styles, the template and the six attributes."},
  },
  ["login::character_set_player_visual_desc"] = {
    {op="Codec", id="text", codec="pstring", kind="user", name="ac.character_set_player_visual_desc.text"},
  },
  ["login::login_account_banned"] = {
    {op="Number", id="seconds_remaining", layout="<I", bits=0, shift=0, kind="int", name="ac.login_account_banned.seconds_remaining", width=4},
    {op="If", id="text", test=function(v, r) return (1 - (r.pos >= r.stop and 1 or 0)) end, steps={{op="Codec", id="text", codec="pstring", kind="user", name="ac.login_account_banned.text"}}},
  },
  ["login::login_account_booted"] = {
    {op="If", id="text", test=function(v, r) return (1 - (r.pos >= r.stop and 1 or 0)) end, steps={{op="Codec", id="text", codec="pstring", kind="user", name="ac.login_account_booted.text"}}},
    {op="If", id="extra_text", test=function(v, r) return (1 - (r.pos >= r.stop and 1 or 0)) end, steps={{op="Codec", id="extra_text", codec="pstring", kind="user", name="ac.login_account_booted.extra_text"}}},
  },
  ["login::login_awaiting_subscription_expiration"] = {
    {op="Number", id="seconds_remaining", layout="<I", bits=0, shift=0, kind="int", name="ac.login_awaiting_subscription_expiration.seconds_remaining", width=4},
  },
  ["login::login_enter_game_server_ready"] = {
  },
  ["login::login_log_off_character_c2s"] = {
    {op="Number", id="object_id", layout="<I", bits=0, shift=0, kind="int", name="ac.login_log_off_character_c2s.object_id", width=4, hex=true, role="object_id"},
  },
  ["login::login_log_off_character_s2c"] = {
  },
  ["login::login_login_character_set"] = {
    {op="Number", id="status", layout="<I", bits=0, shift=0, kind="int", name="ac.login_login_character_set.status", width=4, doc="0 wherever it has been seen."},
    {op="Number", id="num_active", layout="<I", bits=0, shift=0, kind="int", name="ac.login_login_character_set.num_active", width=4},
    {op="Check", id="num_active", test=function(v, r) return (v["num_active"] > 1000 and 1 or 0) end, reason="is above the limit", limit=function(v, r) return 1000 end},
    {op="Repeat", id="active", times=function(v, r) return v["num_active"] end, steps={{op="Structure", id="active", type="login::character_identity", kind="user", name="ac.login_login_character_set.active"}}},
    {op="Number", id="num_deleted", layout="<I", bits=0, shift=0, kind="int", name="ac.login_login_character_set.num_deleted", width=4},
    {op="Check", id="num_deleted", test=function(v, r) return (v["num_deleted"] > 1000 and 1 or 0) end, reason="is above the limit", limit=function(v, r) return 1000 end},
    {op="Repeat", id="deleted", times=function(v, r) return v["num_deleted"] end, steps={{op="Structure", id="deleted", type="login::character_identity", kind="user", name="ac.login_login_character_set.deleted"}}},
    {op="Number", id="num_allowed_characters", layout="<I", bits=0, shift=0, kind="int", name="ac.login_login_character_set.num_allowed_characters", width=4, doc="How many character slots the account has."},
    {op="Codec", id="account", codec="pstring", kind="user", name="ac.login_login_character_set.account", role="account", doc="The account's name as the server spells it. The client echoes this spelling from now on."},
    {op="Number", id="use_turbine_chat", layout="<I", bits=0, shift=0, kind="int", name="ac.login_login_character_set.use_turbine_chat", width=4, boolean=true},
    {op="Number", id="has_throne_of_destiny", layout="<I", bits=0, shift=0, kind="int", name="ac.login_login_character_set.has_throne_of_destiny", width=4, boolean=true, doc="Whether the account owns that expansion."},
  },
  ["login::login_send_enter_world"] = {
    {op="Number", id="object_id", layout="<I", bits=0, shift=0, kind="int", name="ac.login_send_enter_world.object_id", width=4, hex=true, role="object_id"},
    {op="Codec", id="account", codec="pstring", kind="user", name="ac.login_send_enter_world.account", role="account", doc="Spelled as in the character list, not as typed at login."},
  },
  ["login::login_send_enter_world_request"] = {
  },
  ["login::login_world_info"] = {
    {op="Number", id="connections", layout="<i", bits=0, shift=0, kind="int", name="ac.login_world_info.connections", width=4, doc="Players connected now."},
    {op="Number", id="max_connections", layout="<i", bits=0, shift=0, kind="int", name="ac.login_world_info.max_connections", width=4, doc="The most players allowed, or -1 for no limit."},
    {op="Codec", id="name", codec="pstring", kind="user", name="ac.login_world_info.name", doc="The world's name."},
  },
  ["magic::magic_cast_targeted_spell"] = {
    {op="Number", id="object_id", layout="<I", bits=0, shift=0, kind="int", name="ac.magic_cast_targeted_spell.object_id", width=4, hex=true, role="object_id"},
    {op="Number", id="spell_id", layout="<I", bits=0, shift=0, kind="int", name="ac.magic_cast_targeted_spell.spell_id", width=4},
  },
  ["magic::magic_cast_untargeted_spell"] = {
    {op="Number", id="spell_id", layout="<I", bits=0, shift=0, kind="int", name="ac.magic_cast_untargeted_spell.spell_id", width=4},
  },
  ["magic::magic_dispel_enchantment"] = {
    {op="Number", id="spell_id", layout="<H", bits=0, shift=0, kind="int", name="ac.magic_dispel_enchantment.spell_id", width=2},
    {op="Number", id="layer", layout="<H", bits=0, shift=0, kind="int", name="ac.magic_dispel_enchantment.layer", width=2},
  },
  ["magic::magic_dispel_multiple_enchantments"] = {
    {op="Number", id="num_enchantments", layout="<I", bits=0, shift=0, kind="int", name="ac.magic_dispel_multiple_enchantments.num_enchantments", width=4},
    {op="Check", id="num_enchantments", test=function(v, r) return (v["num_enchantments"] > 10000 and 1 or 0) end, reason="is above the limit", limit=function(v, r) return 10000 end},
    {op="Repeat", id="enchantments", times=function(v, r) return v["num_enchantments"] end, steps={{op="Structure", id="enchantments", type="magic::enchantment_reference", kind="user", name="ac.magic_dispel_multiple_enchantments.enchantments"}}},
  },
  ["magic::enchantment_reference"] = {
    {op="Number", id="spell_id", layout="<H", bits=0, shift=0, kind="int", name="ac.enchantment_reference.spell_id", width=2},
    {op="Number", id="layer", layout="<H", bits=0, shift=0, kind="int", name="ac.enchantment_reference.layer", width=2},
  },
  ["magic::magic_purge_bad_enchantments"] = {
  },
  ["magic::magic_purge_enchantments"] = {
  },
  ["magic::magic_remove_enchantment"] = {
    {op="Number", id="spell_id", layout="<H", bits=0, shift=0, kind="int", name="ac.magic_remove_enchantment.spell_id", width=2},
    {op="Number", id="layer", layout="<H", bits=0, shift=0, kind="int", name="ac.magic_remove_enchantment.layer", width=2},
  },
  ["magic::magic_remove_multiple_enchantments"] = {
    {op="Number", id="num_enchantments", layout="<I", bits=0, shift=0, kind="int", name="ac.magic_remove_multiple_enchantments.num_enchantments", width=4},
    {op="Check", id="num_enchantments", test=function(v, r) return (v["num_enchantments"] > 10000 and 1 or 0) end, reason="is above the limit", limit=function(v, r) return 10000 end},
    {op="Repeat", id="enchantments", times=function(v, r) return v["num_enchantments"] end, steps={{op="Structure", id="enchantments", type="magic::enchantment_reference", kind="user", name="ac.magic_remove_multiple_enchantments.enchantments"}}},
  },
  ["magic::magic_remove_spell_c2s"] = {
    {op="Number", id="spell_id", layout="<I", bits=0, shift=0, kind="int", name="ac.magic_remove_spell_c2s.spell_id", width=4},
  },
  ["magic::magic_remove_spell_s2c"] = {
    {op="Number", id="spell_id", layout="<I", bits=0, shift=0, kind="int", name="ac.magic_remove_spell_s2c.spell_id", width=4},
  },
  ["magic::magic_update_enchantment"] = {
    {op="Structure", id="enchantment", type="magic::enchantment", kind="user", name="ac.magic_update_enchantment.enchantment"},
  },
  ["magic::enchantment"] = {
    {op="Number", id="spell_id", layout="<H", bits=0, shift=0, kind="int", name="ac.enchantment.spell_id", width=2},
    {op="Number", id="layer", layout="<H", bits=0, shift=0, kind="int", name="ac.enchantment.layer", width=2},
    {op="Number", id="category", layout="<H", bits=0, shift=0, kind="int", name="ac.enchantment.category", width=2, enum="spell_enums::spell_category", doc="Within one category, only the most powerful enchantment counts."},
    {op="Number", id="has_spell_set", layout="<H", bits=0, shift=0, kind="int", name="ac.enchantment.has_spell_set", width=2, boolean=true},
    {op="Number", id="power_level", layout="<I", bits=0, shift=0, kind="int", name="ac.enchantment.power_level", width=4, doc="The spell's strength. Of the spells in one category, only the strongest takes effect."},
    {op="Number", id="start_time", layout="<d", bits=0, shift=0, kind="float", name="ac.enchantment.start_time", width=8, doc="In seconds from now, so zero or negative."},
    {op="Number", id="duration", layout="<d", bits=0, shift=0, kind="float", name="ac.enchantment.duration", width=8, doc="In seconds, or -1 for no end."},
    {op="Number", id="caster_id", layout="<I", bits=0, shift=0, kind="int", name="ac.enchantment.caster_id", width=4, hex=true, role="object_id"},
    {op="Number", id="degrade_modifier", layout="<f", bits=0, shift=0, kind="float", name="ac.enchantment.degrade_modifier", width=4, doc="ACE copies it from the spell's entry in the DAT file. No source knows what it does."},
    {op="Number", id="degrade_limit", layout="<f", bits=0, shift=0, kind="float", name="ac.enchantment.degrade_limit", width=4, doc="ACE copies it from the spell's entry in the DAT file. No source knows what it does."},
    {op="Number", id="last_degraded_time", layout="<d", bits=0, shift=0, kind="float", name="ac.enchantment.last_degraded_time", width=8},
    {op="Number", id="stat_flags", layout="<I", bits=0, shift=0, kind="int", name="ac.enchantment.stat_flags", width=4, flags="magic::stat_flags", hex=true, doc="The kind of value that changes, and how."},
    {op="Number", id="stat_key", layout="<I", bits=0, shift=0, kind="int", name="ac.enchantment.stat_key", width=4, doc="An attribute, vital, skill or property key, as `stat_flags` says."},
    {op="Number", id="stat_value", layout="<f", bits=0, shift=0, kind="float", name="ac.enchantment.stat_value", width=4, doc="The amount added or the factor applied, as the flags of the change say."},
    {op="If", id="spell_set", test=function(v, r) return (v["has_spell_set"] ~= 0 and 1 or 0) end, steps={{op="Number", id="spell_set", layout="<I", bits=0, shift=0, kind="int", name="ac.enchantment.spell_set", width=4, enum="spell_enums::spell_set"}}},
  },
  ["magic::magic_update_multiple_enchantments"] = {
    {op="Number", id="num_enchantments", layout="<I", bits=0, shift=0, kind="int", name="ac.magic_update_multiple_enchantments.num_enchantments", width=4},
    {op="Check", id="num_enchantments", test=function(v, r) return (v["num_enchantments"] > 10000 and 1 or 0) end, reason="is above the limit", limit=function(v, r) return 10000 end},
    {op="Repeat", id="enchantments", times=function(v, r) return v["num_enchantments"] end, steps={{op="Structure", id="enchantments", type="magic::enchantment", kind="user", name="ac.magic_update_multiple_enchantments.enchantments"}}},
  },
  ["magic::magic_update_spell"] = {
    {op="Number", id="spell_id", layout="<I", bits=0, shift=0, kind="int", name="ac.magic_update_spell.spell_id", width=4},
  },
  ["movement::movement_autonomous_position"] = {
    {op="Structure", id="position", type="geometry::position", kind="user", name="ac.movement_autonomous_position.position"},
    {op="Number", id="instance_sequence", layout="<H", bits=0, shift=0, kind="int", name="ac.movement_autonomous_position.instance_sequence", width=2},
    {op="Number", id="server_control_sequence", layout="<H", bits=0, shift=0, kind="int", name="ac.movement_autonomous_position.server_control_sequence", width=2},
    {op="Number", id="teleport_sequence", layout="<H", bits=0, shift=0, kind="int", name="ac.movement_autonomous_position.teleport_sequence", width=2},
    {op="Number", id="force_position_sequence", layout="<H", bits=0, shift=0, kind="int", name="ac.movement_autonomous_position.force_position_sequence", width=2},
    {op="Number", id="on_ground", layout="<B", bits=0, shift=0, kind="int", name="ac.movement_autonomous_position.on_ground", width=1, boolean=true},
    {op="Codec", id="padding", codec="align", kind="user"},
  },
  ["movement::movement_autonomy_level"] = {
    {op="Number", id="autonomy_level", layout="<I", bits=0, shift=0, kind="int", name="ac.movement_autonomy_level.autonomy_level", width=4, doc="From 0 to 2. At 2 the client moves itself."},
  },
  ["movement::movement_do_movement_command"] = {
    {op="Number", id="command", layout="<I", bits=0, shift=0, kind="int", name="ac.movement_do_movement_command.command", width=4, enum="motion_enums::motion_command"},
    {op="Number", id="speed", layout="<f", bits=0, shift=0, kind="float", name="ac.movement_do_movement_command.speed", width=4, doc="A factor on the animation's usual speed."},
    {op="Number", id="hold_key", layout="<I", bits=0, shift=0, kind="int", name="ac.movement_do_movement_command.hold_key", width=4, enum="motion::hold_key"},
  },
  ["movement::movement_jump"] = {
    {op="Number", id="extent", layout="<f", bits=0, shift=0, kind="float", name="ac.movement_jump.extent", width=4, doc="How far the jump bar was charged, from 0 to 1."},
    {op="Structure", id="velocity", type="geometry::vector", kind="user", name="ac.movement_jump.velocity"},
    {op="If", id="position", test=function(v, r) return (((r.stop - r.base) - (r.pos - r.base)) ~= 16 and 1 or 0) end, steps={{op="Structure", id="position", type="geometry::position", kind="user", name="ac.movement_jump.position", doc="The retail client always sends it. It is absent only from ACE's 32-byte form."}}},
    {op="Number", id="instance_sequence", layout="<H", bits=0, shift=0, kind="int", name="ac.movement_jump.instance_sequence", width=2},
    {op="Number", id="server_control_sequence", layout="<H", bits=0, shift=0, kind="int", name="ac.movement_jump.server_control_sequence", width=2},
    {op="Number", id="teleport_sequence", layout="<H", bits=0, shift=0, kind="int", name="ac.movement_jump.teleport_sequence", width=2},
    {op="Number", id="force_position_sequence", layout="<H", bits=0, shift=0, kind="int", name="ac.movement_jump.force_position_sequence", width=2},
    {op="If", id="ace_tail", test=function(v, r) return (1 - (r.pos >= r.stop and 1 or 0)) end, steps={{op="Structure", id="ace_tail", type="movement::ace_jump_tail", kind="user", name="ac.movement_jump.ace_tail"}}},
  },
  ["movement::ace_jump_tail"] = {
    {op="Number", id="object_id", layout="<I", bits=0, shift=0, kind="int", name="ac.ace_jump_tail.object_id", width=4, hex=true, role="object_id"},
    {op="Number", id="spell_id", layout="<I", bits=0, shift=0, kind="int", name="ac.ace_jump_tail.spell_id", width=4},
  },
  ["movement::movement_jump_non_autonomous"] = {
    {op="Number", id="extent", layout="<f", bits=0, shift=0, kind="float", name="ac.movement_jump_non_autonomous.extent", width=4, doc="How far the jump bar was charged, from 0 to 1."},
  },
  ["movement::movement_move_to_state"] = {
    {op="Structure", id="state", type="motion::raw_state", kind="user", name="ac.movement_move_to_state.state"},
    {op="Structure", id="position", type="geometry::position", kind="user", name="ac.movement_move_to_state.position"},
    {op="Number", id="instance_sequence", layout="<H", bits=0, shift=0, kind="int", name="ac.movement_move_to_state.instance_sequence", width=2},
    {op="Number", id="server_control_sequence", layout="<H", bits=0, shift=0, kind="int", name="ac.movement_move_to_state.server_control_sequence", width=2},
    {op="Number", id="teleport_sequence", layout="<H", bits=0, shift=0, kind="int", name="ac.movement_move_to_state.teleport_sequence", width=2},
    {op="Number", id="force_position_sequence", layout="<H", bits=0, shift=0, kind="int", name="ac.movement_move_to_state.force_position_sequence", width=2},
    {op="Number", id="contact_flags", layout="<B", bits=0, shift=0, kind="int", name="ac.movement_move_to_state.contact_flags", width=1, flags="movement::contact_flags", hex=true},
    {op="Codec", id="padding", codec="align", kind="user"},
  },
  ["motion::raw_state"] = {
    {op="Number", id="flags", layout="<I", bits=11, shift=0, kind="bits", name="ac.raw_state.flags", width=4, flags="motion::raw_state_flags", hex=true},
    {op="Number", id="num_actions", layout="<I", bits=21, shift=11, shares_word=true, kind="bits", name="ac.raw_state.num_actions", width=4},
    {op="Check", id="num_actions", test=function(v, r) return (v["num_actions"] > 1000 and 1 or 0) end, reason="is above the limit", limit=function(v, r) return 1000 end},
    {op="If", id="hold_key", test=function(v, r) return (band(v["flags"], 1) ~= 0 and 1 or 0) end, steps={{op="Number", id="hold_key", layout="<I", bits=0, shift=0, kind="int", name="ac.raw_state.hold_key", width=4, enum="motion::hold_key"}}},
    {op="If", id="stance", test=function(v, r) return (band(v["flags"], 2) ~= 0 and 1 or 0) end, steps={{op="Number", id="stance", layout="<I", bits=0, shift=0, kind="int", name="ac.raw_state.stance", width=4, enum="motion_enums::motion_command"}}},
    {op="If", id="forward_command", test=function(v, r) return (band(v["flags"], 4) ~= 0 and 1 or 0) end, steps={{op="Number", id="forward_command", layout="<I", bits=0, shift=0, kind="int", name="ac.raw_state.forward_command", width=4, enum="motion_enums::motion_command"}}},
    {op="If", id="forward_hold_key", test=function(v, r) return (band(v["flags"], 8) ~= 0 and 1 or 0) end, steps={{op="Number", id="forward_hold_key", layout="<I", bits=0, shift=0, kind="int", name="ac.raw_state.forward_hold_key", width=4, enum="motion::hold_key"}}},
    {op="If", id="forward_speed", test=function(v, r) return (band(v["flags"], 16) ~= 0 and 1 or 0) end, steps={{op="Number", id="forward_speed", layout="<f", bits=0, shift=0, kind="float", name="ac.raw_state.forward_speed", width=4, doc="A factor on the motion's usual speed. 1 when absent."}}},
    {op="If", id="sidestep_command", test=function(v, r) return (band(v["flags"], 32) ~= 0 and 1 or 0) end, steps={{op="Number", id="sidestep_command", layout="<I", bits=0, shift=0, kind="int", name="ac.raw_state.sidestep_command", width=4, enum="motion_enums::motion_command"}}},
    {op="If", id="sidestep_hold_key", test=function(v, r) return (band(v["flags"], 64) ~= 0 and 1 or 0) end, steps={{op="Number", id="sidestep_hold_key", layout="<I", bits=0, shift=0, kind="int", name="ac.raw_state.sidestep_hold_key", width=4, enum="motion::hold_key"}}},
    {op="If", id="sidestep_speed", test=function(v, r) return (band(v["flags"], 128) ~= 0 and 1 or 0) end, steps={{op="Number", id="sidestep_speed", layout="<f", bits=0, shift=0, kind="float", name="ac.raw_state.sidestep_speed", width=4, doc="A factor on the motion's usual speed. 1 when absent."}}},
    {op="If", id="turn_command", test=function(v, r) return (band(v["flags"], 256) ~= 0 and 1 or 0) end, steps={{op="Number", id="turn_command", layout="<I", bits=0, shift=0, kind="int", name="ac.raw_state.turn_command", width=4, enum="motion_enums::motion_command"}}},
    {op="If", id="turn_hold_key", test=function(v, r) return (band(v["flags"], 512) ~= 0 and 1 or 0) end, steps={{op="Number", id="turn_hold_key", layout="<I", bits=0, shift=0, kind="int", name="ac.raw_state.turn_hold_key", width=4, enum="motion::hold_key"}}},
    {op="If", id="turn_speed", test=function(v, r) return (band(v["flags"], 1024) ~= 0 and 1 or 0) end, steps={{op="Number", id="turn_speed", layout="<f", bits=0, shift=0, kind="float", name="ac.raw_state.turn_speed", width=4, doc="A factor on the motion's usual speed. 1 when absent."}}},
    {op="Repeat", id="actions", times=function(v, r) return v["num_actions"] end, steps={{op="Structure", id="actions", type="motion::action", kind="user", name="ac.raw_state.actions"}}},
  },
  ["motion::action"] = {
    {op="Number", id="command", layout="<H", bits=0, shift=0, kind="int", name="ac.action.command", width=2, enum="motion_enums::short_motion_command"},
    {op="Number", id="sequence", layout="<H", bits=15, shift=0, kind="bits", name="ac.action.sequence", width=2},
    {op="Number", id="is_autonomous", layout="<H", bits=1, shift=15, shares_word=true, kind="bits", name="ac.action.is_autonomous", width=2, boolean=true, doc="Whether the object's own client started it."},
    {op="Number", id="speed", layout="<f", bits=0, shift=0, kind="float", name="ac.action.speed", width=4, doc="A factor on the animation's usual speed."},
  },
  ["movement::movement_position_and_movement_event"] = {
    {op="Number", id="object_id", layout="<I", bits=0, shift=0, kind="int", name="ac.movement_position_and_movement_event.object_id", width=4, hex=true, role="object_id"},
    {op="Number", id="flags", layout="<I", bits=0, shift=0, kind="int", name="ac.movement_position_and_movement_event.flags", width=4, flags="movement::position_flags", hex=true},
    {op="Structure", id="position", type="movement::packed_position", arguments={function(v, r) return v["flags"] end}, kind="user", name="ac.movement_position_and_movement_event.position"},
    {op="If", id="velocity", test=function(v, r) return (band(v["flags"], 1) ~= 0 and 1 or 0) end, steps={{op="Structure", id="velocity", type="geometry::vector", kind="user", name="ac.movement_position_and_movement_event.velocity"}}},
    {op="If", id="placement", test=function(v, r) return (band(v["flags"], 2) ~= 0 and 1 or 0) end, steps={{op="Number", id="placement", layout="<I", bits=0, shift=0, kind="int", name="ac.movement_position_and_movement_event.placement", width=4, enum="object_physics::placement"}}},
    {op="Number", id="instance_sequence", layout="<H", bits=0, shift=0, kind="int", name="ac.movement_position_and_movement_event.instance_sequence", width=2},
    {op="Number", id="position_sequence", layout="<H", bits=0, shift=0, kind="int", name="ac.movement_position_and_movement_event.position_sequence", width=2},
    {op="Number", id="teleport_sequence", layout="<H", bits=0, shift=0, kind="int", name="ac.movement_position_and_movement_event.teleport_sequence", width=2},
    {op="Number", id="force_position_sequence", layout="<H", bits=0, shift=0, kind="int", name="ac.movement_position_and_movement_event.force_position_sequence", width=2},
    {op="Number", id="movement_sequence", layout="<H", bits=0, shift=0, kind="int", name="ac.movement_position_and_movement_event.movement_sequence", width=2},
    {op="Number", id="server_control_sequence", layout="<H", bits=0, shift=0, kind="int", name="ac.movement_position_and_movement_event.server_control_sequence", width=2},
    {op="Number", id="is_autonomous", layout="<B", bits=0, shift=0, kind="int", name="ac.movement_position_and_movement_event.is_autonomous", width=1, boolean=true, doc="Whether the object's own client started the movement."},
    {op="Codec", id="padding", codec="align", kind="user"},
    {op="Structure", id="movement", type="motion::movement", kind="user", name="ac.movement_position_and_movement_event.movement"},
  },
  ["movement::packed_position"] = {
    parameters = {"flags"},
    {op="Number", id="cell_id", layout="<I", bits=0, shift=0, kind="int", name="ac.packed_position.cell_id", width=4, hex=true},
    {op="Structure", id="origin", type="geometry::vector", kind="user", name="ac.packed_position.origin"},
    {op="Structure", id="rotation", type="movement::packed_rotation", arguments={function(v, r) return v["flags"] end}, kind="user", name="ac.packed_position.rotation"},
  },
  ["movement::packed_rotation"] = {
    parameters = {"flags"},
    {op="If", id="w", test=function(v, r) return (band(v["flags"], 8) == 0 and 1 or 0) end, steps={{op="Number", id="w", layout="<f", bits=0, shift=0, kind="float", name="ac.packed_rotation.w", width=4, doc="The cosine of half the angle."}}},
    {op="If", id="x", test=function(v, r) return (band(v["flags"], 16) == 0 and 1 or 0) end, steps={{op="Number", id="x", layout="<f", bits=0, shift=0, kind="float", name="ac.packed_rotation.x", width=4, doc="The axis's part to the east, times the sine of half the angle."}}},
    {op="If", id="y", test=function(v, r) return (band(v["flags"], 32) == 0 and 1 or 0) end, steps={{op="Number", id="y", layout="<f", bits=0, shift=0, kind="float", name="ac.packed_rotation.y", width=4, doc="The axis's part to the north, times the sine of half the angle."}}},
    {op="If", id="z", test=function(v, r) return (band(v["flags"], 64) == 0 and 1 or 0) end, steps={{op="Number", id="z", layout="<f", bits=0, shift=0, kind="float", name="ac.packed_rotation.z", width=4, doc="The axis's upward part, times the sine of half the angle."}}},
  },
  ["motion::movement"] = {
    {op="Number", id="movement_type", layout="<B", bits=0, shift=0, kind="int", name="ac.movement.movement_type", width=1, enum="motion::movement_type"},
    {op="Number", id="flags", layout="<B", bits=0, shift=0, kind="int", name="ac.movement.flags", width=1, flags="motion::movement_flags", hex=true},
    {op="Number", id="stance", layout="<H", bits=0, shift=0, kind="int", name="ac.movement.stance", width=2, enum="motion_enums::short_motion_command"},
    {op="If", id="state", test=function(v, r) return (v["movement_type"] == 0 and 1 or 0) end, steps={{op="Structure", id="state", type="motion::interpreted_state", kind="user", name="ac.movement.state"}}},
    {op="If", id="sticky_target_id", test=function(v, r) return ((v["movement_type"] == 0 and 1 or 0) == 0 and 0 or (band(v["flags"], 1) ~= 0 and 1 or 0)) end, steps={{op="Number", id="sticky_target_id", layout="<I", bits=0, shift=0, kind="int", name="ac.movement.sticky_target_id", width=4, hex=true, role="object_id", doc="The object to stay next to, as in melee."}}},
    {op="If", id="target_id", test=function(v, r) return ((v["movement_type"] == 6 and 1 or 0) ~= 0 and 1 or (v["movement_type"] == 8 and 1 or 0)) end, steps={{op="Number", id="target_id", layout="<I", bits=0, shift=0, kind="int", name="ac.movement.target_id", width=4, hex=true, role="object_id"}}},
    {op="If", id="destination", test=function(v, r) return ((v["movement_type"] == 6 and 1 or 0) ~= 0 and 1 or (v["movement_type"] == 7 and 1 or 0)) end, steps={{op="Structure", id="destination", type="geometry::location", kind="user", name="ac.movement.destination"}, {op="Structure", id="move_parameters", type="motion::move_parameters", kind="user", name="ac.movement.move_parameters"}, {op="Number", id="run_rate", layout="<f", bits=0, shift=0, kind="float", name="ac.movement.run_rate", width=4, doc="A factor on the speed of running."}}},
    {op="If", id="target_heading", test=function(v, r) return (v["movement_type"] == 8 and 1 or 0) end, steps={{op="Number", id="target_heading", layout="<f", bits=0, shift=0, kind="float", name="ac.movement.target_heading", width=4, doc="The direction of the target, in degrees clockwise from north."}}},
    {op="If", id="turn_parameters", test=function(v, r) return ((v["movement_type"] == 8 and 1 or 0) ~= 0 and 1 or (v["movement_type"] == 9 and 1 or 0)) end, steps={{op="Structure", id="turn_parameters", type="motion::turn_parameters", kind="user", name="ac.movement.turn_parameters"}}},
  },
  ["motion::interpreted_state"] = {
    {op="Number", id="flags", layout="<I", bits=7, shift=0, kind="bits", name="ac.interpreted_state.flags", width=4, flags="motion::interpreted_state_flags", hex=true},
    {op="Number", id="num_actions", layout="<I", bits=5, shift=7, shares_word=true, kind="bits", name="ac.interpreted_state.num_actions", width=4},
    {op="Number", id="unused", layout="<I", bits=20, shift=12, shares_word=true, kind="bits", name="ac.interpreted_state.unused", width=4},
    {op="If", id="stance", test=function(v, r) return (band(v["flags"], 1) ~= 0 and 1 or 0) end, steps={{op="Number", id="stance", layout="<H", bits=0, shift=0, kind="int", name="ac.interpreted_state.stance", width=2, enum="motion_enums::short_motion_command"}}},
    {op="If", id="forward_command", test=function(v, r) return (band(v["flags"], 2) ~= 0 and 1 or 0) end, steps={{op="Number", id="forward_command", layout="<H", bits=0, shift=0, kind="int", name="ac.interpreted_state.forward_command", width=2, enum="motion_enums::short_motion_command"}}},
    {op="If", id="sidestep_command", test=function(v, r) return (band(v["flags"], 8) ~= 0 and 1 or 0) end, steps={{op="Number", id="sidestep_command", layout="<H", bits=0, shift=0, kind="int", name="ac.interpreted_state.sidestep_command", width=2, enum="motion_enums::short_motion_command"}}},
    {op="If", id="turn_command", test=function(v, r) return (band(v["flags"], 32) ~= 0 and 1 or 0) end, steps={{op="Number", id="turn_command", layout="<H", bits=0, shift=0, kind="int", name="ac.interpreted_state.turn_command", width=2, enum="motion_enums::short_motion_command"}}},
    {op="If", id="forward_speed", test=function(v, r) return (band(v["flags"], 4) ~= 0 and 1 or 0) end, steps={{op="Number", id="forward_speed", layout="<f", bits=0, shift=0, kind="float", name="ac.interpreted_state.forward_speed", width=4, doc="A factor on the motion's usual speed. 1 when absent."}}},
    {op="If", id="sidestep_speed", test=function(v, r) return (band(v["flags"], 16) ~= 0 and 1 or 0) end, steps={{op="Number", id="sidestep_speed", layout="<f", bits=0, shift=0, kind="float", name="ac.interpreted_state.sidestep_speed", width=4, doc="A factor on the motion's usual speed. 1 when absent."}}},
    {op="If", id="turn_speed", test=function(v, r) return (band(v["flags"], 64) ~= 0 and 1 or 0) end, steps={{op="Number", id="turn_speed", layout="<f", bits=0, shift=0, kind="float", name="ac.interpreted_state.turn_speed", width=4, doc="A factor on the motion's usual speed. 1 when absent."}}},
    {op="Repeat", id="actions", times=function(v, r) return v["num_actions"] end, steps={{op="Structure", id="actions", type="motion::action", kind="user", name="ac.interpreted_state.actions"}}},
    {op="Codec", id="padding", codec="align", kind="user"},
  },
  ["geometry::location"] = {
    {op="Number", id="cell_id", layout="<I", bits=0, shift=0, kind="int", name="ac.location.cell_id", width=4, hex=true},
    {op="Structure", id="origin", type="geometry::vector", kind="user", name="ac.location.origin"},
  },
  ["motion::move_parameters"] = {
    {op="Number", id="flags", layout="<I", bits=0, shift=0, kind="int", name="ac.move_parameters.flags", width=4, flags="motion::parameter_flags", hex=true},
    {op="Number", id="distance_to_object", layout="<f", bits=0, shift=0, kind="float", name="ac.move_parameters.distance_to_object", width=4, doc="How close to come."},
    {op="Number", id="min_distance", layout="<f", bits=0, shift=0, kind="float", name="ac.move_parameters.min_distance", width=4, doc="The least distance to move, in metres."},
    {op="Number", id="fail_distance", layout="<f", bits=0, shift=0, kind="float", name="ac.move_parameters.fail_distance", width=4, doc="How far to go before giving up."},
    {op="Number", id="speed", layout="<f", bits=0, shift=0, kind="float", name="ac.move_parameters.speed", width=4, doc="A factor on the speed of walking or running."},
    {op="Number", id="walk_run_threshold", layout="<f", bits=0, shift=0, kind="float", name="ac.move_parameters.walk_run_threshold", width=4, doc="The distance below which to walk."},
    {op="Number", id="heading", layout="<f", bits=0, shift=0, kind="float", name="ac.move_parameters.heading", width=4, doc="In degrees, clockwise from north."},
  },
  ["motion::turn_parameters"] = {
    {op="Number", id="flags", layout="<I", bits=0, shift=0, kind="int", name="ac.turn_parameters.flags", width=4, flags="motion::parameter_flags", hex=true},
    {op="Number", id="speed", layout="<f", bits=0, shift=0, kind="float", name="ac.turn_parameters.speed", width=4, doc="A factor on the speed of turning."},
    {op="Number", id="heading", layout="<f", bits=0, shift=0, kind="float", name="ac.turn_parameters.heading", width=4, doc="In degrees, clockwise from north."},
  },
  ["movement::movement_position_event"] = {
    {op="Number", id="object_id", layout="<I", bits=0, shift=0, kind="int", name="ac.movement_position_event.object_id", width=4, hex=true, role="object_id"},
    {op="Number", id="flags", layout="<I", bits=0, shift=0, kind="int", name="ac.movement_position_event.flags", width=4, flags="movement::position_flags", hex=true},
    {op="Structure", id="position", type="movement::packed_position", arguments={function(v, r) return v["flags"] end}, kind="user", name="ac.movement_position_event.position"},
    {op="If", id="velocity", test=function(v, r) return (band(v["flags"], 1) ~= 0 and 1 or 0) end, steps={{op="Structure", id="velocity", type="geometry::vector", kind="user", name="ac.movement_position_event.velocity"}}},
    {op="If", id="placement", test=function(v, r) return (band(v["flags"], 2) ~= 0 and 1 or 0) end, steps={{op="Number", id="placement", layout="<I", bits=0, shift=0, kind="int", name="ac.movement_position_event.placement", width=4, enum="object_physics::placement"}}},
    {op="Number", id="instance_sequence", layout="<H", bits=0, shift=0, kind="int", name="ac.movement_position_event.instance_sequence", width=2},
    {op="Number", id="position_sequence", layout="<H", bits=0, shift=0, kind="int", name="ac.movement_position_event.position_sequence", width=2},
    {op="Number", id="teleport_sequence", layout="<H", bits=0, shift=0, kind="int", name="ac.movement_position_event.teleport_sequence", width=2},
    {op="Number", id="force_position_sequence", layout="<H", bits=0, shift=0, kind="int", name="ac.movement_position_event.force_position_sequence", width=2},
  },
  ["movement::movement_set_object_movement"] = {
    {op="Number", id="object_id", layout="<I", bits=0, shift=0, kind="int", name="ac.movement_set_object_movement.object_id", width=4, hex=true, role="object_id"},
    {op="Number", id="instance_sequence", layout="<H", bits=0, shift=0, kind="int", name="ac.movement_set_object_movement.instance_sequence", width=2},
    {op="Number", id="movement_sequence", layout="<H", bits=0, shift=0, kind="int", name="ac.movement_set_object_movement.movement_sequence", width=2},
    {op="Number", id="server_control_sequence", layout="<H", bits=0, shift=0, kind="int", name="ac.movement_set_object_movement.server_control_sequence", width=2},
    {op="Number", id="is_autonomous", layout="<B", bits=0, shift=0, kind="int", name="ac.movement_set_object_movement.is_autonomous", width=1, boolean=true, doc="Whether the object's own client started the movement."},
    {op="Codec", id="padding", codec="align", kind="user"},
    {op="Structure", id="movement", type="motion::movement", kind="user", name="ac.movement_set_object_movement.movement"},
  },
  ["movement::movement_stop_movement_command"] = {
    {op="Number", id="command", layout="<I", bits=0, shift=0, kind="int", name="ac.movement_stop_movement_command.command", width=4, enum="motion_enums::motion_command"},
    {op="Number", id="hold_key", layout="<I", bits=0, shift=0, kind="int", name="ac.movement_stop_movement_command.hold_key", width=4, enum="motion::hold_key"},
  },
  ["movement::movement_vector_update"] = {
    {op="Number", id="object_id", layout="<I", bits=0, shift=0, kind="int", name="ac.movement_vector_update.object_id", width=4, hex=true, role="object_id"},
    {op="Structure", id="velocity", type="geometry::vector", kind="user", name="ac.movement_vector_update.velocity"},
    {op="Structure", id="angular_velocity", type="geometry::vector", kind="user", name="ac.movement_vector_update.angular_velocity"},
    {op="Number", id="instance_sequence", layout="<H", bits=0, shift=0, kind="int", name="ac.movement_vector_update.instance_sequence", width=2},
    {op="Number", id="vector_sequence", layout="<H", bits=0, shift=0, kind="int", name="ac.movement_vector_update.vector_sequence", width=2},
  },
  ["objects::inventory_pickup_event"] = {
    {op="Number", id="object_id", layout="<I", bits=0, shift=0, kind="int", name="ac.inventory_pickup_event.object_id", width=4, hex=true, role="object_id"},
    {op="Number", id="instance_sequence", layout="<H", bits=0, shift=0, kind="int", name="ac.inventory_pickup_event.instance_sequence", width=2},
    {op="Number", id="position_sequence", layout="<H", bits=0, shift=0, kind="int", name="ac.inventory_pickup_event.position_sequence", width=2},
  },
  ["objects::item_create_object"] = {
    {op="Number", id="object_id", layout="<I", bits=0, shift=0, kind="int", name="ac.item_create_object.object_id", width=4, hex=true, role="object_id"},
    {op="Structure", id="appearance", type="object_appearance::appearance", kind="user", name="ac.item_create_object.appearance"},
    {op="Structure", id="physics", type="object_physics::physics", kind="user", name="ac.item_create_object.physics"},
    {op="Structure", id="weenie", type="weenie_description::weenie", kind="user", name="ac.item_create_object.weenie"},
  },
  ["object_appearance::appearance"] = {
    {op="Number", id="version", layout="<B", bits=0, shift=0, kind="int", name="ac.appearance.version", width=1, doc="Always 0x11."},
    {op="Number", id="num_subpalettes", layout="<B", bits=0, shift=0, kind="int", name="ac.appearance.num_subpalettes", width=1},
    {op="Number", id="num_texture_changes", layout="<B", bits=0, shift=0, kind="int", name="ac.appearance.num_texture_changes", width=1},
    {op="Number", id="num_part_changes", layout="<B", bits=0, shift=0, kind="int", name="ac.appearance.num_part_changes", width=1},
    {op="If", id="palette_id", test=function(v, r) return (v["num_subpalettes"] > 0 and 1 or 0) end, steps={{op="Codec", id="palette_id", codec="packed_id", arguments={function(v, r) return 67108864 end}, kind="user", name="ac.appearance.palette_id", hex=true, doc="The palette that the subpalettes are laid over."}}},
    {op="Repeat", id="subpalettes", times=function(v, r) return v["num_subpalettes"] end, steps={{op="Structure", id="subpalettes", type="object_appearance::subpalette", kind="user", name="ac.appearance.subpalettes"}}},
    {op="Repeat", id="texture_changes", times=function(v, r) return v["num_texture_changes"] end, steps={{op="Structure", id="texture_changes", type="object_appearance::texture_change", kind="user", name="ac.appearance.texture_changes"}}},
    {op="Repeat", id="part_changes", times=function(v, r) return v["num_part_changes"] end, steps={{op="Structure", id="part_changes", type="object_appearance::part_change", kind="user", name="ac.appearance.part_changes"}}},
    {op="Codec", id="padding", codec="align", kind="user"},
  },
  ["object_appearance::subpalette"] = {
    {op="Codec", id="palette_id", codec="packed_id", arguments={function(v, r) return 67108864 end}, kind="user", name="ac.subpalette.palette_id", hex=true},
    {op="Number", id="offset", layout="<B", bits=0, shift=0, kind="int", name="ac.subpalette.offset", width=1, doc="In units of 8 colours."},
    {op="Number", id="length", layout="<B", bits=0, shift=0, kind="int", name="ac.subpalette.length", width=1, doc="In units of 8 colours. Zero stands for 256."},
  },
  ["object_appearance::texture_change"] = {
    {op="Number", id="part_index", layout="<B", bits=0, shift=0, kind="int", name="ac.texture_change.part_index", width=1, doc="Which part of the model's setup, from 0."},
    {op="Codec", id="old_texture_id", codec="packed_id", arguments={function(v, r) return 83886080 end}, kind="user", name="ac.texture_change.old_texture_id", hex=true},
    {op="Codec", id="new_texture_id", codec="packed_id", arguments={function(v, r) return 83886080 end}, kind="user", name="ac.texture_change.new_texture_id", hex=true},
  },
  ["object_appearance::part_change"] = {
    {op="Number", id="part_index", layout="<B", bits=0, shift=0, kind="int", name="ac.part_change.part_index", width=1, doc="Which part of the model's setup, from 0."},
    {op="Codec", id="model_id", codec="packed_id", arguments={function(v, r) return 16777216 end}, kind="user", name="ac.part_change.model_id", hex=true},
  },
  ["object_physics::physics"] = {
    {op="Number", id="flags", layout="<I", bits=0, shift=0, kind="int", name="ac.physics.flags", width=4, flags="object_physics::physics_flags", hex=true},
    {op="Number", id="state", layout="<I", bits=0, shift=0, kind="int", name="ac.physics.state", width=4, flags="object_physics::physics_state", hex=true},
    {op="If", id="len_movement", test=function(v, r) return (band(v["flags"], 65536) ~= 0 and 1 or 0) end, steps={{op="Number", id="len_movement", layout="<I", bits=0, shift=0, kind="int", name="ac.physics.len_movement", width=4}, {op="Check", id="len_movement", test=function(v, r) return (v["len_movement"] > 65535 and 1 or 0) end, reason="is above the limit", limit=function(v, r) return 65535 end}}},
    {op="If", id="movement", test=function(v, r) return ((band(v["flags"], 65536) ~= 0 and 1 or 0) == 0 and 0 or (v["len_movement"] > 0 and 1 or 0)) end, steps={{op="Substream", id="movement", size=function(v, r) return v["len_movement"] end, steps={{op="Structure", id="movement", type="motion::movement", kind="user", name="ac.physics.movement"}}}, {op="Number", id="is_autonomous", layout="<I", bits=0, shift=0, kind="int", name="ac.physics.is_autonomous", width=4, boolean=true, doc="Whether the object's own client started the movement."}}},
    {op="If", id="placement", test=function(v, r) return ((band(v["flags"], 131072) ~= 0 and 1 or 0) == 0 and 0 or (band(v["flags"], 65536) == 0 and 1 or 0)) end, steps={{op="Number", id="placement", layout="<I", bits=0, shift=0, kind="int", name="ac.physics.placement", width=4, enum="object_physics::placement"}}},
    {op="If", id="position", test=function(v, r) return (band(v["flags"], 32768) ~= 0 and 1 or 0) end, steps={{op="Structure", id="position", type="geometry::position", kind="user", name="ac.physics.position"}}},
    {op="If", id="motion_table_id", test=function(v, r) return (band(v["flags"], 2) ~= 0 and 1 or 0) end, steps={{op="Number", id="motion_table_id", layout="<I", bits=0, shift=0, kind="int", name="ac.physics.motion_table_id", width=4, hex=true}}},
    {op="If", id="sound_table_id", test=function(v, r) return (band(v["flags"], 2048) ~= 0 and 1 or 0) end, steps={{op="Number", id="sound_table_id", layout="<I", bits=0, shift=0, kind="int", name="ac.physics.sound_table_id", width=4, hex=true}}},
    {op="If", id="effect_table_id", test=function(v, r) return (band(v["flags"], 4096) ~= 0 and 1 or 0) end, steps={{op="Number", id="effect_table_id", layout="<I", bits=0, shift=0, kind="int", name="ac.physics.effect_table_id", width=4, hex=true}}},
    {op="If", id="setup_id", test=function(v, r) return (band(v["flags"], 1) ~= 0 and 1 or 0) end, steps={{op="Number", id="setup_id", layout="<I", bits=0, shift=0, kind="int", name="ac.physics.setup_id", width=4, hex=true, doc="The basic model."}}},
    {op="If", id="parent_id", test=function(v, r) return (band(v["flags"], 32) ~= 0 and 1 or 0) end, steps={{op="Number", id="parent_id", layout="<I", bits=0, shift=0, kind="int", name="ac.physics.parent_id", width=4, hex=true, role="object_id"}, {op="Number", id="parent_location", layout="<I", bits=0, shift=0, kind="int", name="ac.physics.parent_location", width=4, enum="object_physics::parent_location"}}},
    {op="If", id="num_children", test=function(v, r) return (band(v["flags"], 64) ~= 0 and 1 or 0) end, steps={{op="Number", id="num_children", layout="<I", bits=0, shift=0, kind="int", name="ac.physics.num_children", width=4}, {op="Check", id="num_children", test=function(v, r) return (v["num_children"] > 1000 and 1 or 0) end, reason="is above the limit", limit=function(v, r) return 1000 end}, {op="Repeat", id="children", times=function(v, r) return v["num_children"] end, steps={{op="Structure", id="children", type="object_physics::child", kind="user", name="ac.physics.children"}}}}},
    {op="If", id="scale", test=function(v, r) return (band(v["flags"], 128) ~= 0 and 1 or 0) end, steps={{op="Number", id="scale", layout="<f", bits=0, shift=0, kind="float", name="ac.physics.scale", width=4, doc="A factor on the model's size. 1 when absent."}}},
    {op="If", id="friction", test=function(v, r) return (band(v["flags"], 256) ~= 0 and 1 or 0) end, steps={{op="Number", id="friction", layout="<f", bits=0, shift=0, kind="float", name="ac.physics.friction", width=4, doc="How quickly the object stops sliding. 0 is no friction."}}},
    {op="If", id="elasticity", test=function(v, r) return (band(v["flags"], 512) ~= 0 and 1 or 0) end, steps={{op="Number", id="elasticity", layout="<f", bits=0, shift=0, kind="float", name="ac.physics.elasticity", width=4, doc="How much the object bounces. 0 is not at all."}}},
    {op="If", id="translucency", test=function(v, r) return (band(v["flags"], 262144) ~= 0 and 1 or 0) end, steps={{op="Number", id="translucency", layout="<f", bits=0, shift=0, kind="float", name="ac.physics.translucency", width=4, doc="From 0, which is opaque, to 1, which is invisible."}}},
    {op="If", id="velocity", test=function(v, r) return (band(v["flags"], 4) ~= 0 and 1 or 0) end, steps={{op="Structure", id="velocity", type="geometry::vector", kind="user", name="ac.physics.velocity"}}},
    {op="If", id="acceleration", test=function(v, r) return (band(v["flags"], 8) ~= 0 and 1 or 0) end, steps={{op="Structure", id="acceleration", type="geometry::vector", kind="user", name="ac.physics.acceleration"}}},
    {op="If", id="angular_velocity", test=function(v, r) return (band(v["flags"], 16) ~= 0 and 1 or 0) end, steps={{op="Structure", id="angular_velocity", type="geometry::vector", kind="user", name="ac.physics.angular_velocity"}}},
    {op="If", id="default_script", test=function(v, r) return (band(v["flags"], 8192) ~= 0 and 1 or 0) end, steps={{op="Number", id="default_script", layout="<I", bits=0, shift=0, kind="int", name="ac.physics.default_script", width=4, enum="effect_enums::play_script"}}},
    {op="If", id="default_script_intensity", test=function(v, r) return (band(v["flags"], 16384) ~= 0 and 1 or 0) end, steps={{op="Number", id="default_script_intensity", layout="<f", bits=0, shift=0, kind="float", name="ac.physics.default_script_intensity", width=4, doc="Picks among the variants of the default script."}}},
    {op="Number", id="position_sequence", layout="<H", bits=0, shift=0, kind="int", name="ac.physics.position_sequence", width=2},
    {op="Number", id="movement_sequence", layout="<H", bits=0, shift=0, kind="int", name="ac.physics.movement_sequence", width=2},
    {op="Number", id="state_sequence", layout="<H", bits=0, shift=0, kind="int", name="ac.physics.state_sequence", width=2},
    {op="Number", id="vector_sequence", layout="<H", bits=0, shift=0, kind="int", name="ac.physics.vector_sequence", width=2},
    {op="Number", id="teleport_sequence", layout="<H", bits=0, shift=0, kind="int", name="ac.physics.teleport_sequence", width=2},
    {op="Number", id="server_control_sequence", layout="<H", bits=0, shift=0, kind="int", name="ac.physics.server_control_sequence", width=2},
    {op="Number", id="force_position_sequence", layout="<H", bits=0, shift=0, kind="int", name="ac.physics.force_position_sequence", width=2},
    {op="Number", id="appearance_sequence", layout="<H", bits=0, shift=0, kind="int", name="ac.physics.appearance_sequence", width=2},
    {op="Number", id="instance_sequence", layout="<H", bits=0, shift=0, kind="int", name="ac.physics.instance_sequence", width=2},
    {op="Codec", id="padding", codec="align", kind="user"},
  },
  ["object_physics::child"] = {
    {op="Number", id="object_id", layout="<I", bits=0, shift=0, kind="int", name="ac.child.object_id", width=4, hex=true, role="object_id"},
    {op="Number", id="parent_location", layout="<I", bits=0, shift=0, kind="int", name="ac.child.parent_location", width=4, enum="object_physics::parent_location"},
  },
  ["weenie_description::weenie"] = {
    {op="Number", id="flags", layout="<I", bits=0, shift=0, kind="int", name="ac.weenie.flags", width=4, flags="weenie_description::weenie_flags", hex=true},
    {op="Codec", id="name", codec="pstring", kind="user", name="ac.weenie.name"},
    {op="Codec", id="class_id", codec="packed_dword", kind="user", name="ac.weenie.class_id"},
    {op="Codec", id="icon_id", codec="packed_id", arguments={function(v, r) return 100663296 end}, kind="user", name="ac.weenie.icon_id", hex=true},
    {op="Number", id="item_type", layout="<I", bits=0, shift=0, kind="int", name="ac.weenie.item_type", width=4, flags="item_enums::item_type", hex=true},
    {op="Number", id="behavior", layout="<I", bits=0, shift=0, kind="int", name="ac.weenie.behavior", width=4, flags="weenie_description::behavior", hex=true},
    {op="Codec", id="header_padding", codec="align", kind="user"},
    {op="If", id="flags2", test=function(v, r) return (band(v["behavior"], 67108864) ~= 0 and 1 or 0) end, steps={{op="Number", id="flags2", layout="<I", bits=0, shift=0, kind="int", name="ac.weenie.flags2", width=4, flags="weenie_description::weenie_flags2", hex=true}}},
    {op="If", id="plural_name", test=function(v, r) return (band(v["flags"], 1) ~= 0 and 1 or 0) end, steps={{op="Codec", id="plural_name", codec="pstring", kind="user", name="ac.weenie.plural_name"}}},
    {op="If", id="items_capacity", test=function(v, r) return (band(v["flags"], 2) ~= 0 and 1 or 0) end, steps={{op="Number", id="items_capacity", layout="<B", bits=0, shift=0, kind="int", name="ac.weenie.items_capacity", width=1, doc="How many items it holds."}}},
    {op="If", id="containers_capacity", test=function(v, r) return (band(v["flags"], 4) ~= 0 and 1 or 0) end, steps={{op="Number", id="containers_capacity", layout="<B", bits=0, shift=0, kind="int", name="ac.weenie.containers_capacity", width=1, doc="How many packs it holds."}}},
    {op="If", id="ammo_type", test=function(v, r) return (band(v["flags"], 256) ~= 0 and 1 or 0) end, steps={{op="Number", id="ammo_type", layout="<H", bits=0, shift=0, kind="int", name="ac.weenie.ammo_type", width=2, flags="item_enums::ammo_type", hex=true}}},
    {op="If", id="value", test=function(v, r) return (band(v["flags"], 8) ~= 0 and 1 or 0) end, steps={{op="Number", id="value", layout="<I", bits=0, shift=0, kind="int", name="ac.weenie.value", width=4, doc="In pyreals."}}},
    {op="If", id="usable", test=function(v, r) return (band(v["flags"], 16) ~= 0 and 1 or 0) end, steps={{op="Number", id="usable", layout="<I", bits=0, shift=0, kind="int", name="ac.weenie.usable", width=4, flags="item_enums::usable", hex=true}}},
    {op="If", id="use_radius", test=function(v, r) return (band(v["flags"], 32) ~= 0 and 1 or 0) end, steps={{op="Number", id="use_radius", layout="<f", bits=0, shift=0, kind="float", name="ac.weenie.use_radius", width=4, doc="How near a player must come to use it, in metres."}}},
    {op="If", id="target_type", test=function(v, r) return (band(v["flags"], 524288) ~= 0 and 1 or 0) end, steps={{op="Number", id="target_type", layout="<I", bits=0, shift=0, kind="int", name="ac.weenie.target_type", width=4, flags="item_enums::item_type", hex=true, doc="The kinds of item that this one can be used on."}}},
    {op="If", id="ui_effects", test=function(v, r) return (band(v["flags"], 128) ~= 0 and 1 or 0) end, steps={{op="Number", id="ui_effects", layout="<I", bits=0, shift=0, kind="int", name="ac.weenie.ui_effects", width=4, flags="weenie_description::ui_effect", hex=true, doc="The glow around the icon."}}},
    {op="If", id="combat_use", test=function(v, r) return (band(v["flags"], 512) ~= 0 and 1 or 0) end, steps={{op="Number", id="combat_use", layout="<B", bits=0, shift=0, kind="int", name="ac.weenie.combat_use", width=1, enum="item_enums::combat_use"}}},
    {op="If", id="structure", test=function(v, r) return (band(v["flags"], 1024) ~= 0 and 1 or 0) end, steps={{op="Number", id="structure", layout="<H", bits=0, shift=0, kind="int", name="ac.weenie.structure", width=2, doc="Uses left, or units in a bag of salvage."}}},
    {op="If", id="max_structure", test=function(v, r) return (band(v["flags"], 2048) ~= 0 and 1 or 0) end, steps={{op="Number", id="max_structure", layout="<H", bits=0, shift=0, kind="int", name="ac.weenie.max_structure", width=2, doc="The most uses, or units of salvage, that it can hold."}}},
    {op="If", id="stack_size", test=function(v, r) return (band(v["flags"], 4096) ~= 0 and 1 or 0) end, steps={{op="Number", id="stack_size", layout="<H", bits=0, shift=0, kind="int", name="ac.weenie.stack_size", width=2, doc="How many items the stack has."}}},
    {op="If", id="max_stack_size", test=function(v, r) return (band(v["flags"], 8192) ~= 0 and 1 or 0) end, steps={{op="Number", id="max_stack_size", layout="<H", bits=0, shift=0, kind="int", name="ac.weenie.max_stack_size", width=2, doc="The most items that one stack may have."}}},
    {op="If", id="container_id", test=function(v, r) return (band(v["flags"], 16384) ~= 0 and 1 or 0) end, steps={{op="Number", id="container_id", layout="<I", bits=0, shift=0, kind="int", name="ac.weenie.container_id", width=4, hex=true, role="object_id"}}},
    {op="If", id="wielder_id", test=function(v, r) return (band(v["flags"], 32768) ~= 0 and 1 or 0) end, steps={{op="Number", id="wielder_id", layout="<I", bits=0, shift=0, kind="int", name="ac.weenie.wielder_id", width=4, hex=true, role="object_id"}}},
    {op="If", id="valid_locations", test=function(v, r) return (band(v["flags"], 65536) ~= 0 and 1 or 0) end, steps={{op="Number", id="valid_locations", layout="<I", bits=0, shift=0, kind="int", name="ac.weenie.valid_locations", width=4, flags="item_enums::equip_mask", hex=true}}},
    {op="If", id="location", test=function(v, r) return (band(v["flags"], 131072) ~= 0 and 1 or 0) end, steps={{op="Number", id="location", layout="<I", bits=0, shift=0, kind="int", name="ac.weenie.location", width=4, flags="item_enums::equip_mask", hex=true, doc="Where it is worn or wielded now."}}},
    {op="If", id="coverage", test=function(v, r) return (band(v["flags"], 262144) ~= 0 and 1 or 0) end, steps={{op="Number", id="coverage", layout="<I", bits=0, shift=0, kind="int", name="ac.weenie.coverage", width=4, flags="item_enums::coverage_mask", hex=true}}},
    {op="If", id="radar_color", test=function(v, r) return (band(v["flags"], 1048576) ~= 0 and 1 or 0) end, steps={{op="Number", id="radar_color", layout="<B", bits=0, shift=0, kind="int", name="ac.weenie.radar_color", width=1, enum="weenie_description::radar_color"}}},
    {op="If", id="radar_behavior", test=function(v, r) return (band(v["flags"], 8388608) ~= 0 and 1 or 0) end, steps={{op="Number", id="radar_behavior", layout="<B", bits=0, shift=0, kind="int", name="ac.weenie.radar_behavior", width=1, enum="weenie_description::radar_behavior"}}},
    {op="If", id="script", test=function(v, r) return (band(v["flags"], 134217728) ~= 0 and 1 or 0) end, steps={{op="Number", id="script", layout="<H", bits=0, shift=0, kind="int", name="ac.weenie.script", width=2, enum="effect_enums::play_script"}}},
    {op="If", id="workmanship", test=function(v, r) return (band(v["flags"], 16777216) ~= 0 and 1 or 0) end, steps={{op="Number", id="workmanship", layout="<f", bits=0, shift=0, kind="float", name="ac.weenie.workmanship", width=4, doc="From 1 to 10. For salvage, the mean of the items that went into it."}}},
    {op="If", id="burden", test=function(v, r) return (band(v["flags"], 2097152) ~= 0 and 1 or 0) end, steps={{op="Number", id="burden", layout="<H", bits=0, shift=0, kind="int", name="ac.weenie.burden", width=2, doc="The weight in burden units, of the whole stack or with all that it contains."}}},
    {op="If", id="spell_id", test=function(v, r) return (band(v["flags"], 4194304) ~= 0 and 1 or 0) end, steps={{op="Number", id="spell_id", layout="<H", bits=0, shift=0, kind="int", name="ac.weenie.spell_id", width=2}}},
    {op="If", id="house_owner_id", test=function(v, r) return (band(v["flags"], 33554432) ~= 0 and 1 or 0) end, steps={{op="Number", id="house_owner_id", layout="<I", bits=0, shift=0, kind="int", name="ac.weenie.house_owner_id", width=4, hex=true, role="object_id"}}},
    {op="If", id="house_restrictions", test=function(v, r) return (band(v["flags"], 67108864) ~= 0 and 1 or 0) end, steps={{op="Structure", id="house_restrictions", type="weenie_description::house_restrictions", kind="user", name="ac.weenie.house_restrictions"}}},
    {op="If", id="hook_item_types", test=function(v, r) return (band(v["flags"], 536870912) ~= 0 and 1 or 0) end, steps={{op="Number", id="hook_item_types", layout="<I", bits=0, shift=0, kind="int", name="ac.weenie.hook_item_types", width=4, flags="item_enums::item_type", hex=true}}},
    {op="If", id="monarch_id", test=function(v, r) return (band(v["flags"], 64) ~= 0 and 1 or 0) end, steps={{op="Number", id="monarch_id", layout="<I", bits=0, shift=0, kind="int", name="ac.weenie.monarch_id", width=4, hex=true, role="object_id"}}},
    {op="If", id="hook_type", test=function(v, r) return (band(v["flags"], 268435456) ~= 0 and 1 or 0) end, steps={{op="Number", id="hook_type", layout="<H", bits=0, shift=0, kind="int", name="ac.weenie.hook_type", width=2, flags="item_enums::hook_type", hex=true}}},
    {op="If", id="icon_overlay_id", test=function(v, r) return (band(v["flags"], 1073741824) ~= 0 and 1 or 0) end, steps={{op="Codec", id="icon_overlay_id", codec="packed_id", arguments={function(v, r) return 100663296 end}, kind="user", name="ac.weenie.icon_overlay_id", hex=true}}},
    {op="If", id="icon_underlay_id", test=function(v, r) return ((band(v["behavior"], 67108864) ~= 0 and 1 or 0) == 0 and 0 or (band(v["flags2"], 1) ~= 0 and 1 or 0)) end, steps={{op="Codec", id="icon_underlay_id", codec="packed_id", arguments={function(v, r) return 100663296 end}, kind="user", name="ac.weenie.icon_underlay_id", hex=true}}},
    {op="If", id="material", test=function(v, r) return (band(v["flags"], 2147483648) ~= 0 and 1 or 0) end, steps={{op="Number", id="material", layout="<I", bits=0, shift=0, kind="int", name="ac.weenie.material", width=4, enum="item_enums::material_type"}}},
    {op="If", id="cooldown_id", test=function(v, r) return ((band(v["behavior"], 67108864) ~= 0 and 1 or 0) == 0 and 0 or (band(v["flags2"], 2) ~= 0 and 1 or 0)) end, steps={{op="Number", id="cooldown_id", layout="<I", bits=0, shift=0, kind="int", name="ac.weenie.cooldown_id", width=4, doc="Items with the same number share one cooldown."}}},
    {op="If", id="cooldown_duration", test=function(v, r) return ((band(v["behavior"], 67108864) ~= 0 and 1 or 0) == 0 and 0 or (band(v["flags2"], 4) ~= 0 and 1 or 0)) end, steps={{op="Number", id="cooldown_duration", layout="<d", bits=0, shift=0, kind="float", name="ac.weenie.cooldown_duration", width=8, doc="In seconds."}}},
    {op="If", id="pet_owner_id", test=function(v, r) return ((band(v["behavior"], 67108864) ~= 0 and 1 or 0) == 0 and 0 or (band(v["flags2"], 8) ~= 0 and 1 or 0)) end, steps={{op="Number", id="pet_owner_id", layout="<I", bits=0, shift=0, kind="int", name="ac.weenie.pet_owner_id", width=4, hex=true, role="object_id"}}},
    {op="Codec", id="padding", codec="align", kind="user"},
  },
  ["objects::item_delete_object"] = {
    {op="Number", id="object_id", layout="<I", bits=0, shift=0, kind="int", name="ac.item_delete_object.object_id", width=4, hex=true, role="object_id"},
    {op="Number", id="instance_sequence", layout="<H", bits=0, shift=0, kind="int", name="ac.item_delete_object.instance_sequence", width=2},
    {op="Codec", id="padding", codec="align", kind="user"},
  },
  ["objects::item_obj_desc_event"] = {
    {op="Number", id="object_id", layout="<I", bits=0, shift=0, kind="int", name="ac.item_obj_desc_event.object_id", width=4, hex=true, role="object_id"},
    {op="Structure", id="appearance", type="object_appearance::appearance", kind="user", name="ac.item_obj_desc_event.appearance"},
    {op="Number", id="instance_sequence", layout="<H", bits=0, shift=0, kind="int", name="ac.item_obj_desc_event.instance_sequence", width=2},
    {op="Number", id="appearance_sequence", layout="<H", bits=0, shift=0, kind="int", name="ac.item_obj_desc_event.appearance_sequence", width=2},
  },
  ["objects::item_parent_event"] = {
    {op="Number", id="parent_id", layout="<I", bits=0, shift=0, kind="int", name="ac.item_parent_event.parent_id", width=4, hex=true, role="object_id"},
    {op="Number", id="object_id", layout="<I", bits=0, shift=0, kind="int", name="ac.item_parent_event.object_id", width=4, hex=true, role="object_id", doc="The object that is attached."},
    {op="Number", id="parent_location", layout="<I", bits=0, shift=0, kind="int", name="ac.item_parent_event.parent_location", width=4, enum="object_physics::parent_location"},
    {op="Number", id="placement", layout="<I", bits=0, shift=0, kind="int", name="ac.item_parent_event.placement", width=4, enum="object_physics::placement"},
    {op="Number", id="instance_sequence", layout="<H", bits=0, shift=0, kind="int", name="ac.item_parent_event.instance_sequence", width=2, doc="The parent's counter."},
    {op="Number", id="position_sequence", layout="<H", bits=0, shift=0, kind="int", name="ac.item_parent_event.position_sequence", width=2, doc="The attached object's counter."},
  },
  ["objects::item_set_state"] = {
    {op="Number", id="object_id", layout="<I", bits=0, shift=0, kind="int", name="ac.item_set_state.object_id", width=4, hex=true, role="object_id"},
    {op="Number", id="state", layout="<I", bits=0, shift=0, kind="int", name="ac.item_set_state.state", width=4, flags="object_physics::physics_state", hex=true},
    {op="Number", id="instance_sequence", layout="<H", bits=0, shift=0, kind="int", name="ac.item_set_state.instance_sequence", width=2},
    {op="Number", id="state_sequence", layout="<H", bits=0, shift=0, kind="int", name="ac.item_set_state.state_sequence", width=2},
  },
  ["objects::item_update_object"] = {
    {op="Number", id="object_id", layout="<I", bits=0, shift=0, kind="int", name="ac.item_update_object.object_id", width=4, hex=true, role="object_id"},
    {op="Structure", id="appearance", type="object_appearance::appearance", kind="user", name="ac.item_update_object.appearance"},
    {op="Structure", id="physics", type="object_physics::physics", kind="user", name="ac.item_update_object.physics"},
    {op="Structure", id="weenie", type="weenie_description::weenie", kind="user", name="ac.item_update_object.weenie"},
  },
  ["objects::login_create_player"] = {
    {op="Number", id="object_id", layout="<I", bits=0, shift=0, kind="int", name="ac.login_create_player.object_id", width=4, hex=true, role="object_id"},
  },
  ["objects::object_send_force_objdesc"] = {
    {op="Number", id="object_id", layout="<I", bits=0, shift=0, kind="int", name="ac.object_send_force_objdesc.object_id", width=4, hex=true, role="object_id"},
  },
  ["patching::ddd_begin_ddd_message"] = {
    {op="Number", id="total_bytes", layout="<I", bits=0, shift=0, kind="int", name="ac.ddd_begin_ddd_message.total_bytes", width=4, doc="How much data the client should expect."},
    {op="Number", id="num_revisions", layout="<I", bits=0, shift=0, kind="int", name="ac.ddd_begin_ddd_message.num_revisions", width=4},
    {op="Check", id="num_revisions", test=function(v, r) return (v["num_revisions"] > 1000000 and 1 or 0) end, reason="is above the limit", limit=function(v, r) return 1000000 end},
    {op="Repeat", id="revisions", times=function(v, r) return v["num_revisions"] end, steps={{op="Structure", id="revisions", type="patching::dat_revision", kind="user", name="ac.ddd_begin_ddd_message.revisions"}}},
  },
  ["patching::dat_revision"] = {
    {op="Number", id="dat_type", layout="<I", bits=0, shift=0, kind="int", name="ac.dat_revision.dat_type", width=4, doc="0 for the portal file, 1 for the cell and language files, and the letters \034HiFi\034 for the high-resolution portal file."},
    {op="Number", id="dat_file", layout="<I", bits=0, shift=0, kind="int", name="ac.dat_revision.dat_file", width=4, enum="patching::dat_file"},
    {op="Number", id="iteration", layout="<I", bits=0, shift=0, kind="int", name="ac.dat_revision.iteration", width=4, doc="The number of an iteration that the client lacks."},
    {op="Number", id="num_download_ids", layout="<I", bits=0, shift=0, kind="int", name="ac.dat_revision.num_download_ids", width=4},
    {op="Check", id="num_download_ids", test=function(v, r) return (v["num_download_ids"] > 10000000 and 1 or 0) end, reason="is above the limit", limit=function(v, r) return 10000000 end},
    {op="Repeat", id="download_ids", times=function(v, r) return v["num_download_ids"] end, steps={{op="Number", id="download_ids", layout="<I", bits=0, shift=0, kind="int", name="ac.dat_revision.download_ids", width=4, hex=true}}},
    {op="Number", id="num_purge_ids", layout="<I", bits=0, shift=0, kind="int", name="ac.dat_revision.num_purge_ids", width=4},
    {op="Check", id="num_purge_ids", test=function(v, r) return (v["num_purge_ids"] > 10000000 and 1 or 0) end, reason="is above the limit", limit=function(v, r) return 10000000 end},
    {op="Repeat", id="purge_ids", times=function(v, r) return v["num_purge_ids"] end, steps={{op="Number", id="purge_ids", layout="<I", bits=0, shift=0, kind="int", name="ac.dat_revision.purge_ids", width=4, hex=true}}},
  },
  ["patching::ddd_data_message"] = {
    {op="Number", id="dat_type", layout="<I", bits=0, shift=0, kind="int", name="ac.ddd_data_message.dat_type", width=4, doc="0 for the portal file, 1 for the cell and language files, and the letters \034HiFi\034 for the high-resolution portal file."},
    {op="Number", id="dat_file", layout="<I", bits=0, shift=0, kind="int", name="ac.ddd_data_message.dat_file", width=4, enum="patching::dat_file"},
    {op="Number", id="resource_type", layout="<I", bits=0, shift=0, kind="int", name="ac.ddd_data_message.resource_type", width=4, enum="patching::resource_type"},
    {op="Number", id="resource_id", layout="<I", bits=0, shift=0, kind="int", name="ac.ddd_data_message.resource_id", width=4, hex=true},
    {op="Number", id="iteration", layout="<I", bits=0, shift=0, kind="int", name="ac.ddd_data_message.iteration", width=4, doc="The DAT iteration in which the resource last changed."},
    {op="Number", id="is_compressed", layout="<B", bits=0, shift=0, kind="int", name="ac.ddd_data_message.is_compressed", width=1, boolean=true, doc="Nothing after this byte is aligned."},
    {op="Number", id="version", layout="<I", bits=0, shift=0, kind="int", name="ac.ddd_data_message.version", width=4, doc="The version of the packing. ACE sends 3."},
    {op="Switch", id="resource", on=function(v, r) return v["is_compressed"] end, cases={{op="Case", id="resource", labels={0}, steps={{op="Structure", id="resource", type="patching::plain_resource", kind="user", name="ac.ddd_data_message.resource"}}}, {op="Case", id="resource", steps={{op="Structure", id="resource", type="patching::compressed_resource", kind="user", name="ac.ddd_data_message.resource"}}}}},
  },
  ["patching::plain_resource"] = {
    {op="Number", id="len_data", layout="<I", bits=0, shift=0, kind="int", name="ac.plain_resource.len_data", width=4, doc="Counts its own 4 bytes too."},
    {op="Check", id="len_data", test=function(v, r) return (v["len_data"] < 4 and 1 or 0) end, reason="is below the limit", limit=function(v, r) return 4 end},
    {op="Check", id="len_data", test=function(v, r) return (v["len_data"] > 268435456 and 1 or 0) end, reason="is above the limit", limit=function(v, r) return 268435456 end},
    {op="Run", id="data", size=function(v, r) return (v["len_data"] - 4) end, kind="bytes", name="ac.plain_resource.data"},
  },
  ["patching::compressed_resource"] = {
    {op="Number", id="len_data", layout="<I", bits=0, shift=0, kind="int", name="ac.compressed_resource.len_data", width=4, doc="Counts its own 4 bytes and the next 4 too."},
    {op="Check", id="len_data", test=function(v, r) return (v["len_data"] < 8 and 1 or 0) end, reason="is below the limit", limit=function(v, r) return 8 end},
    {op="Check", id="len_data", test=function(v, r) return (v["len_data"] > 268435456 and 1 or 0) end, reason="is above the limit", limit=function(v, r) return 268435456 end},
    {op="Number", id="uncompressed_size", layout="<I", bits=0, shift=0, kind="int", name="ac.compressed_resource.uncompressed_size", width=4, doc="In bytes."},
    {op="Run", id="data", size=function(v, r) return (v["len_data"] - 8) end, kind="bytes", name="ac.compressed_resource.data", doc="A zlib stream."},
  },
  ["patching::ddd_error_message"] = {
    {op="Number", id="resource_type", layout="<I", bits=0, shift=0, kind="int", name="ac.ddd_error_message.resource_type", width=4, enum="patching::resource_type"},
    {op="Number", id="resource_id", layout="<I", bits=0, shift=0, kind="int", name="ac.ddd_error_message.resource_id", width=4, hex=true},
    {op="Number", id="error", layout="<I", bits=0, shift=0, kind="int", name="ac.ddd_error_message.error", width=4, doc="ACE sends 1, after which the client seems to ask again. No other value is known."},
  },
  ["patching::ddd_interrogation_message"] = {
    {op="Number", id="region", layout="<I", bits=0, shift=0, kind="int", name="ac.ddd_interrogation_message.region", width=4, doc="The server's region. ACE sends 1."},
    {op="Number", id="name_rule_language", layout="<I", bits=0, shift=0, kind="int", name="ac.ddd_interrogation_message.name_rule_language", width=4, enum="patching::language", doc="The language whose rules apply to character names."},
    {op="Number", id="product_id", layout="<I", bits=0, shift=0, kind="int", name="ac.ddd_interrogation_message.product_id", width=4, doc="ACE sends 1, and adds 4 when it offers the high-resolution DAT file."},
    {op="Number", id="num_languages", layout="<I", bits=0, shift=0, kind="int", name="ac.ddd_interrogation_message.num_languages", width=4},
    {op="Check", id="num_languages", test=function(v, r) return (v["num_languages"] > 1000 and 1 or 0) end, reason="is above the limit", limit=function(v, r) return 1000 end},
    {op="Repeat", id="languages", times=function(v, r) return v["num_languages"] end, steps={{op="Number", id="languages", layout="<I", bits=0, shift=0, kind="int", name="ac.ddd_interrogation_message.languages", width=4, enum="patching::language", doc="The languages that the server supports."}}},
  },
  ["patching::ddd_interrogation_response_message"] = {
    {op="Number", id="language", layout="<I", bits=0, shift=0, kind="int", name="ac.ddd_interrogation_response_message.language", width=4, enum="patching::language"},
    {op="Number", id="num_files", layout="<I", bits=0, shift=0, kind="int", name="ac.ddd_interrogation_response_message.num_files", width=4},
    {op="Check", id="num_files", test=function(v, r) return (v["num_files"] > 1000 and 1 or 0) end, reason="is above the limit", limit=function(v, r) return 1000 end},
    {op="Repeat", id="files", times=function(v, r) return v["num_files"] end, steps={{op="Structure", id="files", type="patching::dat_iterations", kind="user", name="ac.ddd_interrogation_response_message.files"}}},
    {op="Number", id="num_files_without_keys", layout="<I", bits=0, shift=0, kind="int", name="ac.ddd_interrogation_response_message.num_files_without_keys", width=4},
    {op="Check", id="num_files_without_keys", test=function(v, r) return (v["num_files_without_keys"] > 1000 and 1 or 0) end, reason="is above the limit", limit=function(v, r) return 1000 end},
    {op="Repeat", id="files_without_keys", times=function(v, r) return v["num_files_without_keys"] end, steps={{op="Structure", id="files_without_keys", type="patching::dat_iterations", kind="user", name="ac.ddd_interrogation_response_message.files_without_keys"}}},
    {op="Number", id="flags", layout="<I", bits=0, shift=0, kind="int", name="ac.ddd_interrogation_response_message.flags", width=4, doc="Its bits have no known meaning, and ACE does not read it."},
  },
  ["patching::dat_iterations"] = {
    {op="Number", id="dat_type", layout="<I", bits=0, shift=0, kind="int", name="ac.dat_iterations.dat_type", width=4, doc="0 for the portal file, 1 for the cell and language files, and the letters \034HiFi\034 for the high-resolution portal file."},
    {op="Number", id="dat_file", layout="<I", bits=0, shift=0, kind="int", name="ac.dat_iterations.dat_file", width=4, enum="patching::dat_file"},
    {op="Codec", id="iterations", codec="iteration_set", kind="user", name="ac.dat_iterations.iterations"},
  },
  ["patching::ddd_on_end_ddd_c2s"] = {
  },
  ["patching::ddd_on_end_ddd_s2c"] = {
  },
  ["patching::ddd_request_data_message"] = {
    {op="Number", id="resource_type", layout="<I", bits=0, shift=0, kind="int", name="ac.ddd_request_data_message.resource_type", width=4, enum="patching::resource_type"},
    {op="Number", id="resource_id", layout="<I", bits=0, shift=0, kind="int", name="ac.ddd_request_data_message.resource_id", width=4, hex=true},
  },
  ["player_description::login_player_description"] = {
    {op="Number", id="property_flags", layout="<I", bits=0, shift=0, kind="int", name="ac.login_player_description.property_flags", width=4, flags="player_description::property_flags", hex=true},
    {op="Number", id="weenie_type", layout="<I", bits=0, shift=0, kind="int", name="ac.login_player_description.weenie_type", width=4, enum="item_enums::weenie_type"},
    {op="If", id="int_properties", test=function(v, r) return (band(v["property_flags"], 1) ~= 0 and 1 or 0) end, steps={{op="Structure", id="int_properties", type="properties::int_property_table", kind="user", name="ac.login_player_description.int_properties"}}},
    {op="If", id="int64_properties", test=function(v, r) return (band(v["property_flags"], 128) ~= 0 and 1 or 0) end, steps={{op="Structure", id="int64_properties", type="properties::int64_property_table", kind="user", name="ac.login_player_description.int64_properties"}}},
    {op="If", id="bool_properties", test=function(v, r) return (band(v["property_flags"], 2) ~= 0 and 1 or 0) end, steps={{op="Structure", id="bool_properties", type="properties::bool_property_table", kind="user", name="ac.login_player_description.bool_properties"}}},
    {op="If", id="float_properties", test=function(v, r) return (band(v["property_flags"], 4) ~= 0 and 1 or 0) end, steps={{op="Structure", id="float_properties", type="properties::float_property_table", kind="user", name="ac.login_player_description.float_properties"}}},
    {op="If", id="string_properties", test=function(v, r) return (band(v["property_flags"], 16) ~= 0 and 1 or 0) end, steps={{op="Structure", id="string_properties", type="properties::string_property_table", kind="user", name="ac.login_player_description.string_properties"}}},
    {op="If", id="data_id_properties", test=function(v, r) return (band(v["property_flags"], 8) ~= 0 and 1 or 0) end, steps={{op="Structure", id="data_id_properties", type="properties::data_id_property_table", kind="user", name="ac.login_player_description.data_id_properties"}}},
    {op="If", id="instance_id_properties", test=function(v, r) return (band(v["property_flags"], 64) ~= 0 and 1 or 0) end, steps={{op="Structure", id="instance_id_properties", type="properties::instance_id_property_table", kind="user", name="ac.login_player_description.instance_id_properties"}}},
    {op="If", id="position_properties", test=function(v, r) return (band(v["property_flags"], 32) ~= 0 and 1 or 0) end, steps={{op="Structure", id="position_properties", type="properties::position_property_table", kind="user", name="ac.login_player_description.position_properties"}}},
    {op="Number", id="section_flags", layout="<I", bits=0, shift=0, kind="int", name="ac.login_player_description.section_flags", width=4, flags="player_description::section_flags", hex=true},
    {op="Number", id="has_health", layout="<I", bits=0, shift=0, kind="int", name="ac.login_player_description.has_health", width=4, boolean=true},
    {op="If", id="attributes", test=function(v, r) return (band(v["section_flags"], 1) ~= 0 and 1 or 0) end, steps={{op="Structure", id="attributes", type="advancement::attribute_set", kind="user", name="ac.login_player_description.attributes"}}},
    {op="If", id="skills", test=function(v, r) return (band(v["section_flags"], 2) ~= 0 and 1 or 0) end, steps={{op="Structure", id="skills", type="advancement::skill_table", kind="user", name="ac.login_player_description.skills"}}},
    {op="If", id="body_parts", test=function(v, r) return (band(v["section_flags"], 4) ~= 0 and 1 or 0) end, steps={{op="Structure", id="body_parts", type="weenie_templates::body_part_table", kind="user", name="ac.login_player_description.body_parts"}}},
    {op="If", id="spell_book", test=function(v, r) return (band(v["section_flags"], 256) ~= 0 and 1 or 0) end, steps={{op="Structure", id="spell_book", type="magic::spell_book_table", kind="user", name="ac.login_player_description.spell_book"}}},
    {op="If", id="enchantments", test=function(v, r) return (band(v["section_flags"], 512) ~= 0 and 1 or 0) end, steps={{op="Structure", id="enchantments", type="magic::enchantment_registry", kind="user", name="ac.login_player_description.enchantments"}}},
    {op="If", id="num_filtered_events", test=function(v, r) return (band(v["section_flags"], 8) ~= 0 and 1 or 0) end, steps={{op="Number", id="num_filtered_events", layout="<I", bits=0, shift=0, kind="int", name="ac.login_player_description.num_filtered_events", width=4}, {op="Check", id="num_filtered_events", test=function(v, r) return (v["num_filtered_events"] > 10000 and 1 or 0) end, reason="is above the limit", limit=function(v, r) return 10000 end}, {op="Repeat", id="filtered_events", times=function(v, r) return v["num_filtered_events"] end, steps={{op="Number", id="filtered_events", layout="<I", bits=0, shift=0, kind="int", name="ac.login_player_description.filtered_events", width=4}}}}},
    {op="If", id="emotes", test=function(v, r) return (band(v["section_flags"], 16) ~= 0 and 1 or 0) end, steps={{op="Structure", id="emotes", type="emote_scripts::emote_table", kind="user", name="ac.login_player_description.emotes"}}},
    {op="If", id="num_creation_profiles", test=function(v, r) return (band(v["section_flags"], 32) ~= 0 and 1 or 0) end, steps={{op="Number", id="num_creation_profiles", layout="<I", bits=0, shift=0, kind="int", name="ac.login_player_description.num_creation_profiles", width=4}, {op="Check", id="num_creation_profiles", test=function(v, r) return (v["num_creation_profiles"] > 10000 and 1 or 0) end, reason="is above the limit", limit=function(v, r) return 10000 end}, {op="Repeat", id="creation_profiles", times=function(v, r) return v["num_creation_profiles"] end, steps={{op="Structure", id="creation_profiles", type="weenie_templates::creation_profile", kind="user", name="ac.login_player_description.creation_profiles"}}}}},
    {op="If", id="book", test=function(v, r) return (band(v["section_flags"], 64) ~= 0 and 1 or 0) end, steps={{op="Structure", id="book", type="weenie_templates::page_list", kind="user", name="ac.login_player_description.book"}}},
    {op="If", id="num_generators", test=function(v, r) return (band(v["section_flags"], 128) ~= 0 and 1 or 0) end, steps={{op="Number", id="num_generators", layout="<I", bits=0, shift=0, kind="int", name="ac.login_player_description.num_generators", width=4}, {op="Check", id="num_generators", test=function(v, r) return (v["num_generators"] > 10000 and 1 or 0) end, reason="is above the limit", limit=function(v, r) return 10000 end}, {op="Repeat", id="generators", times=function(v, r) return v["num_generators"] end, steps={{op="Structure", id="generators", type="weenie_templates::generator_profile", kind="user", name="ac.login_player_description.generators"}}}}},
    {op="If", id="generator_registry", test=function(v, r) return (band(v["section_flags"], 1024) ~= 0 and 1 or 0) end, steps={{op="Structure", id="generator_registry", type="weenie_templates::generated_object_table", kind="user", name="ac.login_player_description.generator_registry"}}},
    {op="If", id="num_generator_queue", test=function(v, r) return (band(v["section_flags"], 2048) ~= 0 and 1 or 0) end, steps={{op="Number", id="num_generator_queue", layout="<I", bits=0, shift=0, kind="int", name="ac.login_player_description.num_generator_queue", width=4}, {op="Check", id="num_generator_queue", test=function(v, r) return (v["num_generator_queue"] > 10000 and 1 or 0) end, reason="is above the limit", limit=function(v, r) return 10000 end}, {op="Repeat", id="generator_queue", times=function(v, r) return v["num_generator_queue"] end, steps={{op="Structure", id="generator_queue", type="weenie_templates::queued_generation", kind="user", name="ac.login_player_description.generator_queue"}}}}},
    {op="Structure", id="settings", type="player_settings::player_module", kind="user", name="ac.login_player_description.settings"},
    {op="Number", id="num_contents", layout="<I", bits=0, shift=0, kind="int", name="ac.login_player_description.num_contents", width=4},
    {op="Check", id="num_contents", test=function(v, r) return (v["num_contents"] > 10000 and 1 or 0) end, reason="is above the limit", limit=function(v, r) return 10000 end},
    {op="Repeat", id="contents", times=function(v, r) return v["num_contents"] end, steps={{op="Structure", id="contents", type="inventory::contained_item", kind="user", name="ac.login_player_description.contents", doc="What is in the main pack and the pack slots."}}},
    {op="Number", id="num_equipment", layout="<I", bits=0, shift=0, kind="int", name="ac.login_player_description.num_equipment", width=4},
    {op="Check", id="num_equipment", test=function(v, r) return (v["num_equipment"] > 10000 and 1 or 0) end, reason="is above the limit", limit=function(v, r) return 10000 end},
    {op="Repeat", id="equipment", times=function(v, r) return v["num_equipment"] end, steps={{op="Structure", id="equipment", type="player_description::equipped_item", kind="user", name="ac.login_player_description.equipment"}}},
  },
  ["properties::instance_id_property_table"] = {
    {op="Number", id="num_entries", layout="<H", bits=0, shift=0, kind="int", name="ac.instance_id_property_table.num_entries", width=2},
    {op="Number", id="num_buckets", layout="<H", bits=0, shift=0, kind="int", name="ac.instance_id_property_table.num_buckets", width=2},
    {op="Repeat", id="entries", times=function(v, r) return v["num_entries"] end, steps={{op="Structure", id="entries", type="properties::instance_id_property_entry", kind="user", name="ac.instance_id_property_table.entries"}}},
  },
  ["properties::instance_id_property_entry"] = {
    {op="Number", id="key", layout="<I", bits=0, shift=0, kind="int", name="ac.instance_id_property_entry.key", width=4, enum="property_enums::instance_id_property"},
    {op="Number", id="value", layout="<I", bits=0, shift=0, kind="int", name="ac.instance_id_property_entry.value", width=4, hex=true, role="object_id"},
  },
  ["properties::position_property_table"] = {
    {op="Number", id="num_entries", layout="<H", bits=0, shift=0, kind="int", name="ac.position_property_table.num_entries", width=2},
    {op="Number", id="num_buckets", layout="<H", bits=0, shift=0, kind="int", name="ac.position_property_table.num_buckets", width=2},
    {op="Repeat", id="entries", times=function(v, r) return v["num_entries"] end, steps={{op="Structure", id="entries", type="properties::position_property_entry", kind="user", name="ac.position_property_table.entries"}}},
  },
  ["properties::position_property_entry"] = {
    {op="Number", id="key", layout="<I", bits=0, shift=0, kind="int", name="ac.position_property_entry.key", width=4, enum="property_enums::position_property"},
    {op="Structure", id="value", type="geometry::position", kind="user", name="ac.position_property_entry.value"},
  },
  ["advancement::attribute_set"] = {
    {op="Number", id="flags", layout="<I", bits=0, shift=0, kind="int", name="ac.attribute_set.flags", width=4, flags="advancement::attribute_flags", hex=true},
    {op="If", id="strength", test=function(v, r) return (band(v["flags"], 1) ~= 0 and 1 or 0) end, steps={{op="Structure", id="strength", type="advancement::attribute_record", kind="user", name="ac.attribute_set.strength"}}},
    {op="If", id="endurance", test=function(v, r) return (band(v["flags"], 2) ~= 0 and 1 or 0) end, steps={{op="Structure", id="endurance", type="advancement::attribute_record", kind="user", name="ac.attribute_set.endurance"}}},
    {op="If", id="quickness", test=function(v, r) return (band(v["flags"], 4) ~= 0 and 1 or 0) end, steps={{op="Structure", id="quickness", type="advancement::attribute_record", kind="user", name="ac.attribute_set.quickness"}}},
    {op="If", id="coordination", test=function(v, r) return (band(v["flags"], 8) ~= 0 and 1 or 0) end, steps={{op="Structure", id="coordination", type="advancement::attribute_record", kind="user", name="ac.attribute_set.coordination"}}},
    {op="If", id="focus", test=function(v, r) return (band(v["flags"], 16) ~= 0 and 1 or 0) end, steps={{op="Structure", id="focus", type="advancement::attribute_record", kind="user", name="ac.attribute_set.focus"}}},
    {op="If", id="self_attribute", test=function(v, r) return (band(v["flags"], 32) ~= 0 and 1 or 0) end, steps={{op="Structure", id="self_attribute", type="advancement::attribute_record", kind="user", name="ac.attribute_set.self_attribute", doc="The game calls it Self, which is a reserved word in Rust."}}},
    {op="If", id="health", test=function(v, r) return (band(v["flags"], 64) ~= 0 and 1 or 0) end, steps={{op="Structure", id="health", type="advancement::vital_record", kind="user", name="ac.attribute_set.health"}}},
    {op="If", id="stamina", test=function(v, r) return (band(v["flags"], 128) ~= 0 and 1 or 0) end, steps={{op="Structure", id="stamina", type="advancement::vital_record", kind="user", name="ac.attribute_set.stamina"}}},
    {op="If", id="mana", test=function(v, r) return (band(v["flags"], 256) ~= 0 and 1 or 0) end, steps={{op="Structure", id="mana", type="advancement::vital_record", kind="user", name="ac.attribute_set.mana"}}},
  },
  ["advancement::skill_table"] = {
    {op="Number", id="num_entries", layout="<H", bits=0, shift=0, kind="int", name="ac.skill_table.num_entries", width=2},
    {op="Number", id="num_buckets", layout="<H", bits=0, shift=0, kind="int", name="ac.skill_table.num_buckets", width=2},
    {op="Repeat", id="entries", times=function(v, r) return v["num_entries"] end, steps={{op="Structure", id="entries", type="advancement::skill_entry", kind="user", name="ac.skill_table.entries"}}},
  },
  ["advancement::skill_entry"] = {
    {op="Number", id="key", layout="<I", bits=0, shift=0, kind="int", name="ac.skill_entry.key", width=4, enum="character_enums::skill"},
    {op="Structure", id="value", type="advancement::skill_record", kind="user", name="ac.skill_entry.value"},
  },
  ["weenie_templates::body_part_table"] = {
    {op="Number", id="num_entries", layout="<H", bits=0, shift=0, kind="int", name="ac.body_part_table.num_entries", width=2},
    {op="Number", id="num_buckets", layout="<H", bits=0, shift=0, kind="int", name="ac.body_part_table.num_buckets", width=2},
    {op="Repeat", id="entries", times=function(v, r) return v["num_entries"] end, steps={{op="Structure", id="entries", type="weenie_templates::body_part_entry", kind="user", name="ac.body_part_table.entries"}}},
  },
  ["weenie_templates::body_part_entry"] = {
    {op="Number", id="key", layout="<I", bits=0, shift=0, kind="int", name="ac.body_part_entry.key", width=4, enum="weenie_templates::body_part_kind"},
    {op="Structure", id="value", type="weenie_templates::body_part", kind="user", name="ac.body_part_entry.value"},
  },
  ["weenie_templates::body_part"] = {
    {op="Number", id="has_hit_chances", layout="<I", bits=0, shift=0, kind="int", name="ac.body_part.has_hit_chances", width=4, boolean=true},
    {op="Number", id="damage_type", layout="<I", bits=0, shift=0, kind="int", name="ac.body_part.damage_type", width=4, flags="item_enums::damage_type", hex=true},
    {op="Number", id="damage", layout="<i", bits=0, shift=0, kind="int", name="ac.body_part.damage", width=4, doc="The most damage that an attack with this part does, in points."},
    {op="Number", id="damage_variance", layout="<f", bits=0, shift=0, kind="float", name="ac.body_part.damage_variance", width=4, doc="The share by which the damage may fall short of the most, from 0 to 1."},
    {op="Number", id="base_armor", layout="<i", bits=0, shift=0, kind="int", name="ac.body_part.base_armor", width=4, doc="The part's natural armor level."},
    {op="Number", id="armor_vs_slash", layout="<i", bits=0, shift=0, kind="int", name="ac.body_part.armor_vs_slash", width=4, doc="The armor level against this kind of damage."},
    {op="Number", id="armor_vs_pierce", layout="<i", bits=0, shift=0, kind="int", name="ac.body_part.armor_vs_pierce", width=4, doc="The armor level against this kind of damage."},
    {op="Number", id="armor_vs_bludgeon", layout="<i", bits=0, shift=0, kind="int", name="ac.body_part.armor_vs_bludgeon", width=4, doc="The armor level against this kind of damage."},
    {op="Number", id="armor_vs_cold", layout="<i", bits=0, shift=0, kind="int", name="ac.body_part.armor_vs_cold", width=4, doc="The armor level against this kind of damage."},
    {op="Number", id="armor_vs_fire", layout="<i", bits=0, shift=0, kind="int", name="ac.body_part.armor_vs_fire", width=4, doc="The armor level against this kind of damage."},
    {op="Number", id="armor_vs_acid", layout="<i", bits=0, shift=0, kind="int", name="ac.body_part.armor_vs_acid", width=4, doc="The armor level against this kind of damage."},
    {op="Number", id="armor_vs_electric", layout="<i", bits=0, shift=0, kind="int", name="ac.body_part.armor_vs_electric", width=4, doc="The armor level against this kind of damage."},
    {op="Number", id="armor_vs_nether", layout="<i", bits=0, shift=0, kind="int", name="ac.body_part.armor_vs_nether", width=4, doc="The armor level against this kind of damage."},
    {op="Number", id="height", layout="<I", bits=0, shift=0, kind="int", name="ac.body_part.height", width=4, enum="combat::attack_height"},
    {op="If", id="hit_chances", test=function(v, r) return (v["has_hit_chances"] ~= 0 and 1 or 0) end, steps={{op="Structure", id="hit_chances", type="weenie_templates::hit_chance_set", kind="user", name="ac.body_part.hit_chances"}}},
  },
  ["weenie_templates::hit_chance_set"] = {
    {op="Number", id="high_left_front", layout="<f", bits=0, shift=0, kind="float", name="ac.hit_chance_set.high_left_front", width=4, doc="A weight against the other parts. 0 is never."},
    {op="Number", id="medium_left_front", layout="<f", bits=0, shift=0, kind="float", name="ac.hit_chance_set.medium_left_front", width=4, doc="A weight against the other parts. 0 is never."},
    {op="Number", id="low_left_front", layout="<f", bits=0, shift=0, kind="float", name="ac.hit_chance_set.low_left_front", width=4, doc="A weight against the other parts. 0 is never."},
    {op="Number", id="high_right_front", layout="<f", bits=0, shift=0, kind="float", name="ac.hit_chance_set.high_right_front", width=4, doc="A weight against the other parts. 0 is never."},
    {op="Number", id="medium_right_front", layout="<f", bits=0, shift=0, kind="float", name="ac.hit_chance_set.medium_right_front", width=4, doc="A weight against the other parts. 0 is never."},
    {op="Number", id="low_right_front", layout="<f", bits=0, shift=0, kind="float", name="ac.hit_chance_set.low_right_front", width=4, doc="A weight against the other parts. 0 is never."},
    {op="Number", id="high_left_back", layout="<f", bits=0, shift=0, kind="float", name="ac.hit_chance_set.high_left_back", width=4, doc="A weight against the other parts. 0 is never."},
    {op="Number", id="medium_left_back", layout="<f", bits=0, shift=0, kind="float", name="ac.hit_chance_set.medium_left_back", width=4, doc="A weight against the other parts. 0 is never."},
    {op="Number", id="low_left_back", layout="<f", bits=0, shift=0, kind="float", name="ac.hit_chance_set.low_left_back", width=4, doc="A weight against the other parts. 0 is never."},
    {op="Number", id="high_right_back", layout="<f", bits=0, shift=0, kind="float", name="ac.hit_chance_set.high_right_back", width=4, doc="A weight against the other parts. 0 is never."},
    {op="Number", id="medium_right_back", layout="<f", bits=0, shift=0, kind="float", name="ac.hit_chance_set.medium_right_back", width=4, doc="A weight against the other parts. 0 is never."},
    {op="Number", id="low_right_back", layout="<f", bits=0, shift=0, kind="float", name="ac.hit_chance_set.low_right_back", width=4, doc="A weight against the other parts. 0 is never."},
  },
  ["magic::spell_book_table"] = {
    {op="Number", id="num_entries", layout="<H", bits=0, shift=0, kind="int", name="ac.spell_book_table.num_entries", width=2},
    {op="Number", id="num_buckets", layout="<H", bits=0, shift=0, kind="int", name="ac.spell_book_table.num_buckets", width=2},
    {op="Repeat", id="entries", times=function(v, r) return v["num_entries"] end, steps={{op="Structure", id="entries", type="magic::spell_book_entry", kind="user", name="ac.spell_book_table.entries"}}},
  },
  ["magic::spell_book_entry"] = {
    {op="Number", id="key", layout="<I", bits=0, shift=0, kind="int", name="ac.spell_book_entry.key", width=4},
    {op="Structure", id="value", type="magic::spell_book_page", kind="user", name="ac.spell_book_entry.value"},
  },
  ["magic::spell_book_page"] = {
    {op="Number", id="casting_likelihood", layout="<f", bits=0, shift=0, kind="float", name="ac.spell_book_page.casting_likelihood", width=4, doc="The likelihood plus 2, which marks the current form. ACE always writes 2."},
    {op="If", id="old_unknown", test=function(v, r) return (v["casting_likelihood"] < 2 and 1 or 0) end, steps={{op="Number", id="old_unknown", layout="<i", bits=0, shift=0, kind="int", name="ac.spell_book_page.old_unknown", width=4, doc="The client skips it."}, {op="Number", id="old_casting_likelihood", layout="<f", bits=0, shift=0, kind="float", name="ac.spell_book_page.old_casting_likelihood", width=4, doc="In the older form, it stands in for the first likelihood."}}},
  },
  ["magic::enchantment_registry"] = {
    {op="Number", id="flags", layout="<I", bits=0, shift=0, kind="int", name="ac.enchantment_registry.flags", width=4, flags="magic::registry_flags", hex=true},
    {op="If", id="num_multiplicative", test=function(v, r) return (band(v["flags"], 1) ~= 0 and 1 or 0) end, steps={{op="Number", id="num_multiplicative", layout="<I", bits=0, shift=0, kind="int", name="ac.enchantment_registry.num_multiplicative", width=4}, {op="Check", id="num_multiplicative", test=function(v, r) return (v["num_multiplicative"] > 10000 and 1 or 0) end, reason="is above the limit", limit=function(v, r) return 10000 end}, {op="Repeat", id="multiplicative", times=function(v, r) return v["num_multiplicative"] end, steps={{op="Structure", id="multiplicative", type="magic::enchantment", kind="user", name="ac.enchantment_registry.multiplicative"}}}}},
    {op="If", id="num_additive", test=function(v, r) return (band(v["flags"], 2) ~= 0 and 1 or 0) end, steps={{op="Number", id="num_additive", layout="<I", bits=0, shift=0, kind="int", name="ac.enchantment_registry.num_additive", width=4}, {op="Check", id="num_additive", test=function(v, r) return (v["num_additive"] > 10000 and 1 or 0) end, reason="is above the limit", limit=function(v, r) return 10000 end}, {op="Repeat", id="additive", times=function(v, r) return v["num_additive"] end, steps={{op="Structure", id="additive", type="magic::enchantment", kind="user", name="ac.enchantment_registry.additive"}}}}},
    {op="If", id="num_cooldowns", test=function(v, r) return (band(v["flags"], 8) ~= 0 and 1 or 0) end, steps={{op="Number", id="num_cooldowns", layout="<I", bits=0, shift=0, kind="int", name="ac.enchantment_registry.num_cooldowns", width=4}, {op="Check", id="num_cooldowns", test=function(v, r) return (v["num_cooldowns"] > 10000 and 1 or 0) end, reason="is above the limit", limit=function(v, r) return 10000 end}, {op="Repeat", id="cooldowns", times=function(v, r) return v["num_cooldowns"] end, steps={{op="Structure", id="cooldowns", type="magic::enchantment", kind="user", name="ac.enchantment_registry.cooldowns"}}}}},
    {op="If", id="vitae", test=function(v, r) return (band(v["flags"], 4) ~= 0 and 1 or 0) end, steps={{op="Structure", id="vitae", type="magic::enchantment", kind="user", name="ac.enchantment_registry.vitae", doc="The penalty for dying."}}},
  },
  ["emote_scripts::emote_table"] = {
    {op="Number", id="num_entries", layout="<H", bits=0, shift=0, kind="int", name="ac.emote_table.num_entries", width=2},
    {op="Number", id="num_buckets", layout="<H", bits=0, shift=0, kind="int", name="ac.emote_table.num_buckets", width=2},
    {op="Repeat", id="entries", times=function(v, r) return v["num_entries"] end, steps={{op="Structure", id="entries", type="emote_scripts::emote_entry", kind="user", name="ac.emote_table.entries"}}},
  },
  ["emote_scripts::emote_entry"] = {
    {op="Number", id="key", layout="<I", bits=0, shift=0, kind="int", name="ac.emote_entry.key", width=4, enum="emote_scripts::emote_category"},
    {op="Structure", id="value", type="emote_scripts::emote_set_list", kind="user", name="ac.emote_entry.value"},
  },
  ["emote_scripts::emote_set_list"] = {
    {op="Number", id="num_sets", layout="<I", bits=0, shift=0, kind="int", name="ac.emote_set_list.num_sets", width=4},
    {op="Check", id="num_sets", test=function(v, r) return (v["num_sets"] > 10000 and 1 or 0) end, reason="is above the limit", limit=function(v, r) return 10000 end},
    {op="Repeat", id="sets", times=function(v, r) return v["num_sets"] end, steps={{op="Structure", id="sets", type="emote_scripts::emote_set", kind="user", name="ac.emote_set_list.sets"}}},
  },
  ["emote_scripts::emote_set"] = {
    {op="Number", id="category", layout="<I", bits=0, shift=0, kind="int", name="ac.emote_set.category", width=4, enum="emote_scripts::emote_category"},
    {op="Number", id="probability", layout="<f", bits=0, shift=0, kind="float", name="ac.emote_set.probability", width=4, doc="From 0 to 1. ACE rolls once, and runs the matching script with the lowest value above the roll."},
    {op="Switch", id="condition", on=function(v, r) return v["category"] end, cases={{op="Case", id="condition", labels={1, 6}, steps={{op="Structure", id="condition", type="emote_scripts::item_condition", kind="user", name="ac.emote_set.condition"}}}, {op="Case", id="condition", labels={5}, steps={{op="Structure", id="condition", type="emote_scripts::stance_condition", kind="user", name="ac.emote_set.condition"}}}, {op="Case", id="condition", labels={2}, steps={{op="Structure", id="condition", type="emote_scripts::vendor_condition", kind="user", name="ac.emote_set.condition"}}}, {op="Case", id="condition", labels={15}, steps={{op="Structure", id="condition", type="emote_scripts::health_condition", kind="user", name="ac.emote_set.condition"}}}, {op="Case", id="condition", labels={12, 13, 22, 23, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38}, steps={{op="Structure", id="condition", type="emote_scripts::quest_condition", kind="user", name="ac.emote_set.condition"}}}, {op="Case", id="condition", steps={{op="Codec", id="condition", codec="nothing", kind="user"}}}}},
    {op="Number", id="num_emotes", layout="<I", bits=0, shift=0, kind="int", name="ac.emote_set.num_emotes", width=4},
    {op="Check", id="num_emotes", test=function(v, r) return (v["num_emotes"] > 10000 and 1 or 0) end, reason="is above the limit", limit=function(v, r) return 10000 end},
    {op="Repeat", id="emotes", times=function(v, r) return v["num_emotes"] end, steps={{op="Structure", id="emotes", type="emote_scripts::emote", kind="user", name="ac.emote_set.emotes"}}},
  },
  ["emote_scripts::item_condition"] = {
    {op="Number", id="class_id", layout="<I", bits=0, shift=0, kind="int", name="ac.item_condition.class_id", width=4},
  },
  ["emote_scripts::stance_condition"] = {
    {op="Number", id="stance", layout="<I", bits=0, shift=0, kind="int", name="ac.stance_condition.stance", width=4, enum="motion_enums::motion_command"},
    {op="Number", id="command", layout="<I", bits=0, shift=0, kind="int", name="ac.stance_condition.command", width=4, enum="motion_enums::motion_command"},
  },
  ["emote_scripts::vendor_condition"] = {
    {op="Number", id="vendor_event", layout="<I", bits=0, shift=0, kind="int", name="ac.vendor_condition.vendor_event", width=4, enum="emote_scripts::vendor_event"},
  },
  ["emote_scripts::health_condition"] = {
    {op="Number", id="min_health", layout="<f", bits=0, shift=0, kind="float", name="ac.health_condition.min_health", width=4, doc="The least share of full health, from 0 to 1."},
    {op="Number", id="max_health", layout="<f", bits=0, shift=0, kind="float", name="ac.health_condition.max_health", width=4, doc="The greatest share of full health, from 0 to 1."},
  },
  ["emote_scripts::quest_condition"] = {
    {op="Codec", id="quest", codec="pstring", kind="user", name="ac.quest_condition.quest"},
  },
  ["emote_scripts::emote"] = {
    {op="Number", id="emote_type", layout="<I", bits=0, shift=0, kind="int", name="ac.emote.emote_type", width=4, enum="emote_scripts::emote_type"},
    {op="Number", id="delay", layout="<f", bits=0, shift=0, kind="float", name="ac.emote.delay", width=4, doc="Seconds to wait before this step."},
    {op="Number", id="extent", layout="<f", bits=0, shift=0, kind="float", name="ac.emote.extent", width=4, doc="The speed of a motion or an effect, or how far speech carries."},
    {op="Switch", id="arguments", on=function(v, r) return v["emote_type"] end, cases={{op="Case", id="arguments", labels={1, 8, 10, 13, 16, 17, 18, 20, 21, 22, 23, 24, 25, 26, 31, 51, 58, 60, 61, 64, 65, 67, 68, 79, 80, 81, 83, 88, 121}, steps={{op="Structure", id="arguments", type="emote_scripts::text_arguments", kind="user", name="ac.emote.arguments"}}}, {op="Case", id="arguments", labels={32, 33, 70, 84, 85, 86, 89, 102, 103, 104, 105, 106, 107, 108, 109}, steps={{op="Structure", id="arguments", type="emote_scripts::text_amount_arguments", kind="user", name="ac.emote.arguments"}}}, {op="Case", id="arguments", labels={53, 54, 55, 69}, steps={{op="Structure", id="arguments", type="emote_scripts::stat_amount_arguments", kind="user", name="ac.emote.arguments"}}}, {op="Case", id="arguments", labels={110, 115}, steps={{op="Structure", id="arguments", type="emote_scripts::stat_arguments", kind="user", name="ac.emote.arguments"}}}, {op="Case", id="arguments", labels={118}, steps={{op="Structure", id="arguments", type="emote_scripts::stat_float_arguments", kind="user", name="ac.emote.arguments"}}}, {op="Case", id="arguments", labels={30, 59, 71, 82}, steps={{op="Structure", id="arguments", type="emote_scripts::text_range_arguments", kind="user", name="ac.emote.arguments"}}}, {op="Case", id="arguments", labels={2, 62}, steps={{op="Structure", id="arguments", type="emote_scripts::experience_arguments", kind="user", name="ac.emote.arguments"}}}, {op="Case", id="arguments", labels={112, 113}, steps={{op="Structure", id="arguments", type="emote_scripts::luminance_arguments", kind="user", name="ac.emote.arguments"}}}, {op="Case", id="arguments", labels={34, 47, 48, 90, 111, 119, 120}, steps={{op="Structure", id="arguments", type="emote_scripts::amount_arguments", kind="user", name="ac.emote.arguments"}}}, {op="Case", id="arguments", labels={14, 19, 27, 73}, steps={{op="Structure", id="arguments", type="emote_scripts::spell_arguments", kind="user", name="ac.emote.arguments"}}}, {op="Case", id="arguments", labels={3, 74}, steps={{op="Structure", id="arguments", type="emote_scripts::item_arguments", kind="user", name="ac.emote.arguments"}}}, {op="Case", id="arguments", labels={76}, steps={{op="Structure", id="arguments", type="emote_scripts::text_item_arguments", kind="user", name="ac.emote.arguments"}}}, {op="Case", id="arguments", labels={56}, steps={{op="Structure", id="arguments", type="emote_scripts::treasure_arguments", kind="user", name="ac.emote.arguments"}}}, {op="Case", id="arguments", labels={5, 52}, steps={{op="Structure", id="arguments", type="emote_scripts::motion_arguments", kind="user", name="ac.emote.arguments"}}}, {op="Case", id="arguments", labels={4, 6, 11, 87}, steps={{op="Structure", id="arguments", type="emote_scripts::frame_arguments", kind="user", name="ac.emote.arguments"}}}, {op="Case", id="arguments", labels={7}, steps={{op="Structure", id="arguments", type="emote_scripts::script_arguments", kind="user", name="ac.emote.arguments"}}}, {op="Case", id="arguments", labels={9}, steps={{op="Structure", id="arguments", type="emote_scripts::sound_arguments", kind="user", name="ac.emote.arguments"}}}, {op="Case", id="arguments", labels={28, 29}, steps={{op="Structure", id="arguments", type="emote_scripts::skill_award_arguments", kind="user", name="ac.emote.arguments"}}}, {op="Case", id="arguments", labels={35, 45, 46}, steps={{op="Structure", id="arguments", type="emote_scripts::stat_test_arguments", kind="user", name="ac.emote.arguments"}}}, {op="Case", id="arguments", labels={38, 75}, steps={{op="Structure", id="arguments", type="emote_scripts::string_test_arguments", kind="user", name="ac.emote.arguments"}}}, {op="Case", id="arguments", labels={36, 39, 40, 41, 42, 43, 44}, steps={{op="Structure", id="arguments", type="emote_scripts::int_test_arguments", kind="user", name="ac.emote.arguments"}}}, {op="Case", id="arguments", labels={114}, steps={{op="Structure", id="arguments", type="emote_scripts::int64_test_arguments", kind="user", name="ac.emote.arguments"}}}, {op="Case", id="arguments", labels={37}, steps={{op="Structure", id="arguments", type="emote_scripts::float_test_arguments", kind="user", name="ac.emote.arguments"}}}, {op="Case", id="arguments", labels={49}, steps={{op="Structure", id="arguments", type="emote_scripts::level_share_arguments", kind="user", name="ac.emote.arguments"}}}, {op="Case", id="arguments", labels={50}, steps={{op="Structure", id="arguments", type="emote_scripts::skill_share_arguments", kind="user", name="ac.emote.arguments"}}}, {op="Case", id="arguments", labels={63, 99, 100}, steps={{op="Structure", id="arguments", type="emote_scripts::position_arguments", kind="user", name="ac.emote.arguments"}}}, {op="Case", id="arguments", steps={{op="Codec", id="arguments", codec="nothing", kind="user"}}}}},
  },
  ["emote_scripts::text_arguments"] = {
    {op="Codec", id="text", codec="pstring", kind="user", name="ac.text_arguments.text"},
  },
  ["emote_scripts::text_amount_arguments"] = {
    {op="Codec", id="text", codec="pstring", kind="user", name="ac.text_amount_arguments.text"},
    {op="Number", id="amount", layout="<I", bits=0, shift=0, kind="int", name="ac.text_amount_arguments.amount", width=4, doc="A count of completions or of free slots, or a mask of quest bits, as the step's kind says."},
  },
  ["emote_scripts::stat_amount_arguments"] = {
    {op="Number", id="stat", layout="<I", bits=0, shift=0, kind="int", name="ac.stat_amount_arguments.stat", width=4, doc="The key of an integer or boolean property."},
    {op="Number", id="amount", layout="<I", bits=0, shift=0, kind="int", name="ac.stat_amount_arguments.amount", width=4, doc="The new value, or the change."},
  },
  ["emote_scripts::stat_arguments"] = {
    {op="Number", id="stat", layout="<I", bits=0, shift=0, kind="int", name="ac.stat_arguments.stat", width=4, doc="A skill's number, or the key of a 64-bit property."},
  },
  ["emote_scripts::stat_float_arguments"] = {
    {op="Number", id="stat", layout="<I", bits=0, shift=0, kind="int", name="ac.stat_float_arguments.stat", width=4, doc="The key of a float property."},
    {op="Number", id="value", layout="<d", bits=0, shift=0, kind="float", name="ac.stat_float_arguments.value", width=8, doc="In the property's own unit."},
  },
  ["emote_scripts::text_range_arguments"] = {
    {op="Codec", id="text", codec="pstring", kind="user", name="ac.text_range_arguments.text"},
    {op="Number", id="minimum", layout="<I", bits=0, shift=0, kind="int", name="ac.text_range_arguments.minimum", width=4, doc="The least value that passes."},
    {op="Number", id="maximum", layout="<I", bits=0, shift=0, kind="int", name="ac.text_range_arguments.maximum", width=4, doc="The greatest value that passes."},
  },
  ["emote_scripts::experience_arguments"] = {
    {op="Number", id="amount", layout="<Q", bits=0, shift=0, kind="int", name="ac.experience_arguments.amount", width=8, doc="Experience points."},
    {op="Number", id="hero_experience", layout="<Q", bits=0, shift=0, kind="int", name="ac.experience_arguments.hero_experience", width=8},
  },
  ["emote_scripts::luminance_arguments"] = {
    {op="Number", id="amount", layout="<Q", bits=0, shift=0, kind="int", name="ac.luminance_arguments.amount", width=8, doc="Points of luminance."},
  },
  ["emote_scripts::amount_arguments"] = {
    {op="Number", id="amount", layout="<I", bits=0, shift=0, kind="int", name="ac.amount_arguments.amount", width=4, doc="Skill credits, an amount of vitae, or a title's or contract's number, as the step's kind says."},
  },
  ["emote_scripts::spell_arguments"] = {
    {op="Number", id="spell_id", layout="<I", bits=0, shift=0, kind="int", name="ac.spell_arguments.spell_id", width=4},
  },
  ["emote_scripts::item_arguments"] = {
    {op="Structure", id="item", type="weenie_templates::creation_profile", kind="user", name="ac.item_arguments.item"},
  },
  ["weenie_templates::creation_profile"] = {
    {op="Number", id="class_id", layout="<I", bits=0, shift=0, kind="int", name="ac.creation_profile.class_id", width=4},
    {op="Number", id="palette_template", layout="<I", bits=0, shift=0, kind="int", name="ac.creation_profile.palette_template", width=4, doc="The color to give the object, or 0 for its own."},
    {op="Number", id="shade", layout="<f", bits=0, shift=0, kind="float", name="ac.creation_profile.shade", width=4, doc="From 0 to 1. Picks one palette of the color's set. For treasure, ACE takes it as the chance of a drop."},
    {op="Number", id="destination", layout="<I", bits=0, shift=0, kind="int", name="ac.creation_profile.destination", width=4, flags="weenie_templates::destination_flags", hex=true},
    {op="Number", id="stack_size", layout="<i", bits=0, shift=0, kind="int", name="ac.creation_profile.stack_size", width=4, doc="How many items the stack has."},
    {op="Number", id="try_to_bond", layout="<I", bits=0, shift=0, kind="int", name="ac.creation_profile.try_to_bond", width=4, boolean=true},
  },
  ["emote_scripts::text_item_arguments"] = {
    {op="Codec", id="text", codec="pstring", kind="user", name="ac.text_item_arguments.text"},
    {op="Structure", id="item", type="weenie_templates::creation_profile", kind="user", name="ac.text_item_arguments.item"},
  },
  ["emote_scripts::treasure_arguments"] = {
    {op="Number", id="wealth_rating", layout="<i", bits=0, shift=0, kind="int", name="ac.treasure_arguments.wealth_rating", width=4, doc="The tier of the loot, at most 8."},
    {op="Number", id="treasure_class", layout="<i", bits=0, shift=0, kind="int", name="ac.treasure_arguments.treasure_class", width=4, doc="The kind of item. ACE takes it for a TreasureItemType, and then ignores it."},
    {op="Number", id="treasure_type", layout="<i", bits=0, shift=0, kind="int", name="ac.treasure_arguments.treasure_type", width=4, doc="The category of the loot, from 0 to 3."},
  },
  ["emote_scripts::motion_arguments"] = {
    {op="Number", id="command", layout="<I", bits=0, shift=0, kind="int", name="ac.motion_arguments.command", width=4, enum="motion_enums::motion_command"},
  },
  ["emote_scripts::frame_arguments"] = {
    {op="Structure", id="frame", type="geometry::frame", kind="user", name="ac.frame_arguments.frame"},
  },
  ["geometry::frame"] = {
    {op="Structure", id="origin", type="geometry::vector", kind="user", name="ac.frame.origin"},
    {op="Structure", id="rotation", type="geometry::quaternion", kind="user", name="ac.frame.rotation"},
  },
  ["emote_scripts::script_arguments"] = {
    {op="Number", id="script", layout="<I", bits=0, shift=0, kind="int", name="ac.script_arguments.script", width=4, enum="effect_enums::play_script"},
  },
  ["emote_scripts::sound_arguments"] = {
    {op="Number", id="sound", layout="<I", bits=0, shift=0, kind="int", name="ac.sound_arguments.sound", width=4, enum="effect_enums::sound"},
  },
  ["emote_scripts::skill_award_arguments"] = {
    {op="Number", id="amount", layout="<I", bits=0, shift=0, kind="int", name="ac.skill_award_arguments.amount", width=4, doc="Experience points or ranks, as the step's kind says."},
    {op="Number", id="skill", layout="<I", bits=0, shift=0, kind="int", name="ac.skill_award_arguments.skill", width=4, enum="character_enums::skill"},
  },
  ["emote_scripts::stat_test_arguments"] = {
    {op="Codec", id="text", codec="pstring", kind="user", name="ac.stat_test_arguments.text"},
    {op="Number", id="stat", layout="<I", bits=0, shift=0, kind="int", name="ac.stat_test_arguments.stat", width=4, doc="The key of a boolean property, or a skill's number."},
  },
  ["emote_scripts::string_test_arguments"] = {
    {op="Codec", id="text", codec="pstring", kind="user", name="ac.string_test_arguments.text"},
    {op="Codec", id="test_text", codec="pstring", kind="user", name="ac.string_test_arguments.test_text"},
    {op="Number", id="stat", layout="<I", bits=0, shift=0, kind="int", name="ac.string_test_arguments.stat", width=4, doc="The key of a string property."},
  },
  ["emote_scripts::int_test_arguments"] = {
    {op="Codec", id="text", codec="pstring", kind="user", name="ac.int_test_arguments.text"},
    {op="Number", id="minimum", layout="<I", bits=0, shift=0, kind="int", name="ac.int_test_arguments.minimum", width=4, doc="The least value that passes."},
    {op="Number", id="maximum", layout="<I", bits=0, shift=0, kind="int", name="ac.int_test_arguments.maximum", width=4, doc="The greatest value that passes."},
    {op="Number", id="stat", layout="<I", bits=0, shift=0, kind="int", name="ac.int_test_arguments.stat", width=4, doc="The key of an integer property, or the number of an attribute, vital or skill."},
  },
  ["emote_scripts::int64_test_arguments"] = {
    {op="Codec", id="text", codec="pstring", kind="user", name="ac.int64_test_arguments.text"},
    {op="Number", id="minimum", layout="<Q", bits=0, shift=0, kind="int", name="ac.int64_test_arguments.minimum", width=8, doc="The least value that passes."},
    {op="Number", id="maximum", layout="<Q", bits=0, shift=0, kind="int", name="ac.int64_test_arguments.maximum", width=8, doc="The greatest value that passes."},
    {op="Number", id="stat", layout="<I", bits=0, shift=0, kind="int", name="ac.int64_test_arguments.stat", width=4, doc="The key of a 64-bit property."},
  },
  ["emote_scripts::float_test_arguments"] = {
    {op="Codec", id="text", codec="pstring", kind="user", name="ac.float_test_arguments.text"},
    {op="Number", id="minimum", layout="<d", bits=0, shift=0, kind="float", name="ac.float_test_arguments.minimum", width=8, doc="The least value that passes."},
    {op="Number", id="maximum", layout="<d", bits=0, shift=0, kind="float", name="ac.float_test_arguments.maximum", width=8, doc="The greatest value that passes."},
    {op="Number", id="stat", layout="<I", bits=0, shift=0, kind="int", name="ac.float_test_arguments.stat", width=4, doc="The key of a float property."},
  },
  ["emote_scripts::level_share_arguments"] = {
    {op="Number", id="fraction", layout="<d", bits=0, shift=0, kind="float", name="ac.level_share_arguments.fraction", width=8, doc="The share of the experience that the next level takes. 1 is all of it."},
    {op="Number", id="minimum", layout="<Q", bits=0, shift=0, kind="int", name="ac.level_share_arguments.minimum", width=8, doc="The least award, in experience points."},
    {op="Number", id="maximum", layout="<Q", bits=0, shift=0, kind="int", name="ac.level_share_arguments.maximum", width=8, doc="The greatest award, in experience points."},
  },
  ["emote_scripts::skill_share_arguments"] = {
    {op="Number", id="skill", layout="<I", bits=0, shift=0, kind="int", name="ac.skill_share_arguments.skill", width=4, enum="character_enums::skill"},
    {op="Number", id="fraction", layout="<d", bits=0, shift=0, kind="float", name="ac.skill_share_arguments.fraction", width=8, doc="The share of the experience that the next rank takes. 1 is all of it."},
    {op="Number", id="minimum", layout="<I", bits=0, shift=0, kind="int", name="ac.skill_share_arguments.minimum", width=4, doc="The least award, in experience points."},
    {op="Number", id="maximum", layout="<I", bits=0, shift=0, kind="int", name="ac.skill_share_arguments.maximum", width=4, doc="The greatest award, in experience points."},
    {op="Number", id="display", layout="<I", bits=0, shift=0, kind="int", name="ac.skill_share_arguments.display", width=4, boolean=true},
  },
  ["emote_scripts::position_arguments"] = {
    {op="Structure", id="position", type="geometry::position", kind="user", name="ac.position_arguments.position"},
  },
  ["weenie_templates::page_list"] = {
    {op="Number", id="max_pages", layout="<I", bits=0, shift=0, kind="int", name="ac.page_list.max_pages", width=4, doc="The most pages that the book may have."},
    {op="Number", id="max_characters_per_page", layout="<I", bits=0, shift=0, kind="int", name="ac.page_list.max_characters_per_page", width=4, doc="The longest text that a page may have."},
    {op="Number", id="num_pages", layout="<I", bits=0, shift=0, kind="int", name="ac.page_list.num_pages", width=4},
    {op="Check", id="num_pages", test=function(v, r) return (v["num_pages"] > 10000 and 1 or 0) end, reason="is above the limit", limit=function(v, r) return 10000 end},
    {op="Repeat", id="pages", times=function(v, r) return v["num_pages"] end, steps={{op="Structure", id="pages", type="writing::book_page", kind="user", name="ac.page_list.pages"}}},
  },
  ["writing::book_page"] = {
    {op="Number", id="author_id", layout="<I", bits=0, shift=0, kind="int", name="ac.book_page.author_id", width=4, hex=true, role="object_id"},
    {op="Codec", id="author_name", codec="pstring", kind="user", name="ac.book_page.author_name"},
    {op="Codec", id="author_account", codec="pstring", kind="user", name="ac.book_page.author_account", role="account"},
    {op="Number", id="version", layout="<I", bits=0, shift=0, kind="int", name="ac.book_page.version", width=4, doc="The older form has no version. There the high half is not 0xFFFF, and the word tells whether text follows."},
    {op="If", id="text_included", test=function(v, r) return (v["version"] == 4294901762 and 1 or 0) end, steps={{op="Number", id="text_included", layout="<I", bits=0, shift=0, kind="int", name="ac.book_page.text_included", width=4, boolean=true}, {op="Number", id="ignore_author", layout="<I", bits=0, shift=0, kind="int", name="ac.book_page.ignore_author", width=4, boolean=true, doc="Whether anyone may change the page."}}},
    {op="If", id="text", test=function(v, r) return ((v["version"] == 4294901762 and 1 or 0) ~= 0 and (v["text_included"] ~= 0 and 1 or 0) or ((v["version"] ~= 0 and 1 or 0) == 0 and 0 or (v["version"] < 4294901760 and 1 or 0))) end, steps={{op="Codec", id="text", codec="pstring", kind="user", name="ac.book_page.text"}}},
  },
  ["weenie_templates::generator_profile"] = {
    {op="Number", id="probability", layout="<f", bits=0, shift=0, kind="float", name="ac.generator_profile.probability", width=4, doc="A threshold for one roll that all profiles share, or -1 to spawn always."},
    {op="Number", id="class_id", layout="<I", bits=0, shift=0, kind="int", name="ac.generator_profile.class_id", width=4, doc="A treasure table instead, when `where_create` has the treasure bit."},
    {op="Number", id="delay", layout="<d", bits=0, shift=0, kind="float", name="ac.generator_profile.delay", width=8, doc="Seconds before the object is spawned again."},
    {op="Number", id="initial_count", layout="<I", bits=0, shift=0, kind="int", name="ac.generator_profile.initial_count", width=4, doc="How many to spawn at a time."},
    {op="Number", id="max_count", layout="<I", bits=0, shift=0, kind="int", name="ac.generator_profile.max_count", width=4, doc="The most that may exist at once, or 0xFFFFFFFF for no limit."},
    {op="Number", id="when_create", layout="<I", bits=0, shift=0, kind="int", name="ac.generator_profile.when_create", width=4, flags="weenie_templates::generation_trigger", hex=true},
    {op="Number", id="where_create", layout="<I", bits=0, shift=0, kind="int", name="ac.generator_profile.where_create", width=4, flags="weenie_templates::generation_place", hex=true},
    {op="Number", id="stack_size", layout="<I", bits=0, shift=0, kind="int", name="ac.generator_profile.stack_size", width=4, doc="How many items the stack has."},
    {op="Number", id="palette_template", layout="<I", bits=0, shift=0, kind="int", name="ac.generator_profile.palette_template", width=4, doc="The color to give the object, or 0 for its own."},
    {op="Number", id="shade", layout="<f", bits=0, shift=0, kind="float", name="ac.generator_profile.shade", width=4, doc="From 0 to 1. Picks one palette of the color's set."},
    {op="Structure", id="position", type="geometry::position", kind="user", name="ac.generator_profile.position"},
    {op="Number", id="slot", layout="<I", bits=0, shift=0, kind="int", name="ac.generator_profile.slot", width=4},
  },
  ["weenie_templates::generated_object_table"] = {
    {op="Number", id="num_entries", layout="<H", bits=0, shift=0, kind="int", name="ac.generated_object_table.num_entries", width=2},
    {op="Number", id="num_buckets", layout="<H", bits=0, shift=0, kind="int", name="ac.generated_object_table.num_buckets", width=2},
    {op="Repeat", id="entries", times=function(v, r) return v["num_entries"] end, steps={{op="Structure", id="entries", type="weenie_templates::generated_object_entry", kind="user", name="ac.generated_object_table.entries"}}},
  },
  ["weenie_templates::generated_object_entry"] = {
    {op="Number", id="key", layout="<I", bits=0, shift=0, kind="int", name="ac.generated_object_entry.key", width=4, hex=true, role="object_id"},
    {op="Structure", id="value", type="weenie_templates::generated_object", kind="user", name="ac.generated_object_entry.value"},
  },
  ["weenie_templates::generated_object"] = {
    {op="Number", id="class_id", layout="<I", bits=0, shift=0, kind="int", name="ac.generated_object.class_id", width=4},
    {op="Number", id="spawn_time", layout="<d", bits=0, shift=0, kind="float", name="ac.generated_object.spawn_time", width=8},
    {op="Number", id="treasure_type", layout="<I", bits=0, shift=0, kind="int", name="ac.generated_object.treasure_type", width=4},
    {op="Number", id="slot", layout="<I", bits=0, shift=0, kind="int", name="ac.generated_object.slot", width=4},
    {op="Number", id="checkpointed", layout="<I", bits=0, shift=0, kind="int", name="ac.generated_object.checkpointed", width=4},
    {op="Number", id="shop", layout="<I", bits=0, shift=0, kind="int", name="ac.generated_object.shop", width=4},
    {op="Number", id="amount", layout="<I", bits=0, shift=0, kind="int", name="ac.generated_object.amount", width=4},
  },
  ["weenie_templates::queued_generation"] = {
    {op="Number", id="slot", layout="<I", bits=0, shift=0, kind="int", name="ac.queued_generation.slot", width=4},
    {op="Number", id="due_time", layout="<d", bits=0, shift=0, kind="float", name="ac.queued_generation.due_time", width=8},
  },
  ["player_settings::player_module"] = {
    {op="Number", id="flags", layout="<I", bits=0, shift=0, kind="int", name="ac.player_module.flags", width=4, flags="player_settings::module_flags", hex=true},
    {op="Number", id="options", layout="<I", bits=0, shift=0, kind="int", name="ac.player_module.options", width=4, flags="character_enums::character_options1", hex=true},
    {op="If", id="num_shortcuts", test=function(v, r) return (band(v["flags"], 1) ~= 0 and 1 or 0) end, steps={{op="Number", id="num_shortcuts", layout="<I", bits=0, shift=0, kind="int", name="ac.player_module.num_shortcuts", width=4}, {op="Check", id="num_shortcuts", test=function(v, r) return (v["num_shortcuts"] > 1000 and 1 or 0) end, reason="is above the limit", limit=function(v, r) return 1000 end}, {op="Repeat", id="shortcuts", times=function(v, r) return v["num_shortcuts"] end, steps={{op="Structure", id="shortcuts", type="player_settings::shortcut", kind="user", name="ac.player_module.shortcuts"}}}}},
    {op="Repeat", id="spell_bars", times=function(v, r) return ((band(v["flags"], 4) ~= 0 and 1 or 0) ~= 0 and 5 or ((band(v["flags"], 16) ~= 0 and 1 or 0) ~= 0 and 7 or ((band(v["flags"], 1024) ~= 0 and 1 or 0) ~= 0 and 8 or 1))) end, steps={{op="Structure", id="spell_bars", type="player_settings::spell_bar", kind="user", name="ac.player_module.spell_bars"}}},
    {op="If", id="desired_components", test=function(v, r) return (band(v["flags"], 8) ~= 0 and 1 or 0) end, steps={{op="Structure", id="desired_components", type="player_settings::desired_component_table", kind="user", name="ac.player_module.desired_components"}}},
    {op="If", id="spell_book_filters", test=function(v, r) return (band(v["flags"], 32) ~= 0 and 1 or 0) end, steps={{op="Number", id="spell_book_filters", layout="<I", bits=0, shift=0, kind="int", name="ac.player_module.spell_book_filters", width=4, flags="character_enums::spell_book_filter", hex=true}}},
    {op="If", id="options2", test=function(v, r) return (band(v["flags"], 64) ~= 0 and 1 or 0) end, steps={{op="Number", id="options2", layout="<I", bits=0, shift=0, kind="int", name="ac.player_module.options2", width=4, flags="character_enums::character_options2", hex=true}}},
    {op="If", id="timestamp_format", test=function(v, r) return (band(v["flags"], 128) ~= 0 and 1 or 0) end, steps={{op="Codec", id="timestamp_format", codec="pstring", kind="user", name="ac.player_module.timestamp_format"}}},
    {op="If", id="generic_options", test=function(v, r) return (band(v["flags"], 256) ~= 0 and 1 or 0) end, steps={{op="Structure", id="generic_options", type="player_settings::generic_option_set", kind="user", name="ac.player_module.generic_options"}}},
    {op="If", id="gameplay_options", test=function(v, r) return (band(v["flags"], 512) ~= 0 and 1 or 0) end, steps={{op="Structure", id="gameplay_options", type="player_settings::gameplay_option_set", kind="user", name="ac.player_module.gameplay_options"}}},
  },
  ["player_settings::shortcut"] = {
    {op="Number", id="index", layout="<i", bits=0, shift=0, kind="int", name="ac.shortcut.index", width=4, doc="The place on the shortcut bar, from 0."},
    {op="Number", id="object_id", layout="<I", bits=0, shift=0, kind="int", name="ac.shortcut.object_id", width=4, hex=true, role="object_id"},
    {op="Number", id="spell_id", layout="<I", bits=0, shift=0, kind="int", name="ac.shortcut.spell_id", width=4},
  },
  ["player_settings::spell_bar"] = {
    {op="Number", id="num_spell_ids", layout="<I", bits=0, shift=0, kind="int", name="ac.spell_bar.num_spell_ids", width=4},
    {op="Check", id="num_spell_ids", test=function(v, r) return (v["num_spell_ids"] > 10000 and 1 or 0) end, reason="is above the limit", limit=function(v, r) return 10000 end},
    {op="Repeat", id="spell_ids", times=function(v, r) return v["num_spell_ids"] end, steps={{op="Number", id="spell_ids", layout="<I", bits=0, shift=0, kind="int", name="ac.spell_bar.spell_ids", width=4}}},
  },
  ["player_settings::desired_component_table"] = {
    {op="Number", id="num_entries", layout="<H", bits=0, shift=0, kind="int", name="ac.desired_component_table.num_entries", width=2},
    {op="Number", id="num_buckets", layout="<H", bits=0, shift=0, kind="int", name="ac.desired_component_table.num_buckets", width=2},
    {op="Repeat", id="entries", times=function(v, r) return v["num_entries"] end, steps={{op="Structure", id="entries", type="player_settings::desired_component_entry", kind="user", name="ac.desired_component_table.entries"}}},
  },
  ["player_settings::desired_component_entry"] = {
    {op="Number", id="key", layout="<I", bits=0, shift=0, kind="int", name="ac.desired_component_entry.key", width=4},
    {op="Number", id="value", layout="<I", bits=0, shift=0, kind="int", name="ac.desired_component_entry.value", width=4, doc="How many to have after buying."},
  },
  ["player_settings::generic_option_set"] = {
    {op="Number", id="flags", layout="<I", bits=0, shift=0, kind="int", name="ac.generic_option_set.flags", width=4, flags="player_settings::generic_option_flags", hex=true},
    {op="If", id="int_options", test=function(v, r) return (band(v["flags"], 1) ~= 0 and 1 or 0) end, steps={{op="Structure", id="int_options", type="player_settings::int_option_table", kind="user", name="ac.generic_option_set.int_options"}}},
    {op="If", id="bool_options", test=function(v, r) return (band(v["flags"], 2) ~= 0 and 1 or 0) end, steps={{op="Structure", id="bool_options", type="player_settings::bool_option_table", kind="user", name="ac.generic_option_set.bool_options"}}},
    {op="If", id="float_options", test=function(v, r) return (band(v["flags"], 4) ~= 0 and 1 or 0) end, steps={{op="Structure", id="float_options", type="player_settings::float_option_table", kind="user", name="ac.generic_option_set.float_options"}}},
    {op="If", id="string_options", test=function(v, r) return (band(v["flags"], 8) ~= 0 and 1 or 0) end, steps={{op="Structure", id="string_options", type="player_settings::string_option_table", kind="user", name="ac.generic_option_set.string_options"}}},
  },
  ["player_settings::int_option_table"] = {
    {op="Number", id="num_entries", layout="<H", bits=0, shift=0, kind="int", name="ac.int_option_table.num_entries", width=2},
    {op="Number", id="num_buckets", layout="<H", bits=0, shift=0, kind="int", name="ac.int_option_table.num_buckets", width=2},
    {op="Repeat", id="entries", times=function(v, r) return v["num_entries"] end, steps={{op="Structure", id="entries", type="player_settings::int_option_entry", kind="user", name="ac.int_option_table.entries"}}},
  },
  ["player_settings::int_option_entry"] = {
    {op="Number", id="key", layout="<I", bits=0, shift=0, kind="int", name="ac.int_option_entry.key", width=4, doc="The option's number."},
    {op="Number", id="value", layout="<i", bits=0, shift=0, kind="int", name="ac.int_option_entry.value", width=4},
  },
  ["player_settings::bool_option_table"] = {
    {op="Number", id="num_entries", layout="<H", bits=0, shift=0, kind="int", name="ac.bool_option_table.num_entries", width=2},
    {op="Number", id="num_buckets", layout="<H", bits=0, shift=0, kind="int", name="ac.bool_option_table.num_buckets", width=2},
    {op="Repeat", id="entries", times=function(v, r) return v["num_entries"] end, steps={{op="Structure", id="entries", type="player_settings::bool_option_entry", kind="user", name="ac.bool_option_table.entries"}}},
  },
  ["player_settings::bool_option_entry"] = {
    {op="Number", id="key", layout="<I", bits=0, shift=0, kind="int", name="ac.bool_option_entry.key", width=4, doc="The option's number."},
    {op="Number", id="value", layout="<I", bits=0, shift=0, kind="int", name="ac.bool_option_entry.value", width=4, boolean=true},
  },
  ["player_settings::float_option_table"] = {
    {op="Number", id="num_entries", layout="<H", bits=0, shift=0, kind="int", name="ac.float_option_table.num_entries", width=2},
    {op="Number", id="num_buckets", layout="<H", bits=0, shift=0, kind="int", name="ac.float_option_table.num_buckets", width=2},
    {op="Repeat", id="entries", times=function(v, r) return v["num_entries"] end, steps={{op="Structure", id="entries", type="player_settings::float_option_entry", kind="user", name="ac.float_option_table.entries"}}},
  },
  ["player_settings::float_option_entry"] = {
    {op="Number", id="key", layout="<I", bits=0, shift=0, kind="int", name="ac.float_option_entry.key", width=4, doc="The option's number."},
    {op="Number", id="value", layout="<d", bits=0, shift=0, kind="float", name="ac.float_option_entry.value", width=8},
  },
  ["player_settings::string_option_table"] = {
    {op="Number", id="num_entries", layout="<H", bits=0, shift=0, kind="int", name="ac.string_option_table.num_entries", width=2},
    {op="Number", id="num_buckets", layout="<H", bits=0, shift=0, kind="int", name="ac.string_option_table.num_buckets", width=2},
    {op="Repeat", id="entries", times=function(v, r) return v["num_entries"] end, steps={{op="Structure", id="entries", type="player_settings::string_option_entry", kind="user", name="ac.string_option_table.entries"}}},
  },
  ["player_settings::string_option_entry"] = {
    {op="Number", id="key", layout="<I", bits=0, shift=0, kind="int", name="ac.string_option_entry.key", width=4, doc="The option's number."},
    {op="Codec", id="value", codec="pstring", kind="user", name="ac.string_option_entry.value"},
  },
  ["player_settings::gameplay_option_set"] = {
    {op="Number", id="version", layout="<I", bits=0, shift=0, kind="int", name="ac.gameplay_option_set.version", width=4, doc="The version of the packing, which is 2 in the final client."},
    {op="Number", id="bucket_index", layout="<B", bits=0, shift=0, kind="int", name="ac.gameplay_option_set.bucket_index", width=1},
    {op="Number", id="num_entries", layout="<B", bits=0, shift=0, kind="int", name="ac.gameplay_option_set.num_entries", width=1},
    {op="Repeat", id="entries", times=function(v, r) return v["num_entries"] end, steps={{op="Structure", id="entries", type="player_settings::gameplay_option", kind="user", name="ac.gameplay_option_set.entries"}}},
    {op="Codec", id="padding", codec="align", kind="user"},
  },
  ["player_settings::gameplay_option"] = {
    {op="Number", id="key", layout="<I", bits=0, shift=0, kind="int", name="ac.gameplay_option.key", width=4, enum="player_settings::option_key"},
    {op="Check", id="key", test=function(v, r) return (1 - (among(v["key"], {268435583, 268435584, 268435585, 268435590, 268435591, 268435592, 268435593, 268435594, 268435596, 268435597}) and 1 or 0)) end, reason="is not a value it may have"},
    {op="Number", id="descriptor", layout="<I", bits=0, shift=0, kind="int", name="ac.gameplay_option.descriptor", width=4, enum="player_settings::option_key", doc="The key again."},
    {op="Switch", id="value", on=function(v, r) return v["key"] end, cases={{op="Case", id="value", labels={268435583}, steps={{op="Structure", id="value", type="player_settings::text_filter", kind="user", name="ac.gameplay_option.value"}}}, {op="Case", id="value", labels={268435584, 268435585}, steps={{op="Number", id="value", layout="<f", bits=0, shift=0, kind="float", name="ac.gameplay_option.value_f4", width=4}}}, {op="Case", id="value", labels={268435590, 268435591, 268435592, 268435593}, steps={{op="Number", id="value", layout="<I", bits=0, shift=0, kind="int", name="ac.gameplay_option.value_u4", width=4}}}, {op="Case", id="value", labels={268435594}, steps={{op="Number", id="value", layout="<B", bits=0, shift=0, kind="int", name="ac.gameplay_option.value_u1", width=1}}}, {op="Case", id="value", labels={268435596}, steps={{op="Structure", id="value", type="player_settings::window_list", kind="user", name="ac.gameplay_option.value"}}}, {op="Case", id="value", labels={268435597}, steps={{op="Structure", id="value", type="player_settings::window_title", kind="user", name="ac.gameplay_option.value"}}}, {op="Case", id="value", steps={{op="Codec", id="value", codec="nothing", kind="user"}}}}},
  },
  ["player_settings::text_filter"] = {
    {op="Number", id="text_types", layout="<Q", bits=0, shift=0, kind="int", name="ac.text_filter.text_types", width=8, flags="player_settings::text_filter_flags", hex=true},
  },
  ["player_settings::window_list"] = {
    {op="Number", id="num_windows", layout="<I", bits=0, shift=0, kind="int", name="ac.window_list.num_windows", width=4},
    {op="Check", id="num_windows", test=function(v, r) return (v["num_windows"] > 1000 and 1 or 0) end, reason="is above the limit", limit=function(v, r) return 1000 end},
    {op="Repeat", id="windows", times=function(v, r) return v["num_windows"] end, steps={{op="Structure", id="windows", type="player_settings::window", kind="user", name="ac.window_list.windows"}}},
  },
  ["player_settings::window"] = {
    {op="Number", id="key", layout="<I", bits=0, shift=0, kind="int", name="ac.window.key", width=4, enum="player_settings::option_key"},
    {op="Check", id="key", test=function(v, r) return (1 - (among(v["key"], {268435595}) and 1 or 0)) end, reason="is not a value it may have"},
    {op="Number", id="bucket_index", layout="<B", bits=0, shift=0, kind="int", name="ac.window.bucket_index", width=1},
    {op="Number", id="num_entries", layout="<B", bits=0, shift=0, kind="int", name="ac.window.num_entries", width=1},
    {op="Repeat", id="entries", times=function(v, r) return v["num_entries"] end, steps={{op="Structure", id="entries", type="player_settings::window_option", kind="user", name="ac.window.entries"}}},
  },
  ["player_settings::window_option"] = {
    {op="Number", id="key", layout="<I", bits=0, shift=0, kind="int", name="ac.window_option.key", width=4, enum="player_settings::option_key"},
    {op="Check", id="key", test=function(v, r) return (1 - (among(v["key"], {268435583, 268435584, 268435585, 268435590, 268435591, 268435592, 268435593, 268435594, 268435597}) and 1 or 0)) end, reason="is not a value it may have"},
    {op="Number", id="descriptor", layout="<I", bits=0, shift=0, kind="int", name="ac.window_option.descriptor", width=4, enum="player_settings::option_key", doc="The key again."},
    {op="Switch", id="value", on=function(v, r) return v["key"] end, cases={{op="Case", id="value", labels={268435583}, steps={{op="Structure", id="value", type="player_settings::text_filter", kind="user", name="ac.window_option.value"}}}, {op="Case", id="value", labels={268435584, 268435585}, steps={{op="Number", id="value", layout="<f", bits=0, shift=0, kind="float", name="ac.window_option.value_f4", width=4}}}, {op="Case", id="value", labels={268435590, 268435591, 268435592, 268435593}, steps={{op="Number", id="value", layout="<I", bits=0, shift=0, kind="int", name="ac.window_option.value_u4", width=4}}}, {op="Case", id="value", labels={268435594}, steps={{op="Number", id="value", layout="<B", bits=0, shift=0, kind="int", name="ac.window_option.value_u1", width=1}}}, {op="Case", id="value", labels={268435597}, steps={{op="Structure", id="value", type="player_settings::window_title", kind="user", name="ac.window_option.value"}}}, {op="Case", id="value", steps={{op="Codec", id="value", codec="nothing", kind="user"}}}}},
  },
  ["player_settings::window_title"] = {
    {op="Number", id="is_literal", layout="<B", bits=0, shift=0, kind="int", name="ac.window_title.is_literal", width=1, boolean=true},
    {op="If", id="text", test=function(v, r) return (v["is_literal"] == 1 and 1 or 0) end, steps={{op="Codec", id="text", codec="wstring", kind="user", name="ac.window_title.text"}}},
    {op="If", id="string_id", test=function(v, r) return (v["is_literal"] ~= 1 and 1 or 0) end, steps={{op="Number", id="string_id", layout="<I", bits=0, shift=0, kind="int", name="ac.window_title.string_id", width=4, doc="The text's key in the string table."}, {op="Number", id="table_id", layout="<I", bits=0, shift=0, kind="int", name="ac.window_title.table_id", width=4, hex=true}}},
    {op="Number", id="has_strings", layout="<I", bits=0, shift=0, kind="int", name="ac.window_title.has_strings", width=4, boolean=true},
    {op="Number", id="bucket_index", layout="<B", bits=0, shift=0, kind="int", name="ac.window_title.bucket_index", width=1},
    {op="Number", id="variable_count", layout="<B", bits=0, shift=0, kind="int", name="ac.window_title.variable_count", width=1, doc="The size of a table of values to put in the text. No source shows one that is not empty."},
  },
  ["player_description::equipped_item"] = {
    {op="Number", id="object_id", layout="<I", bits=0, shift=0, kind="int", name="ac.equipped_item.object_id", width=4, hex=true, role="object_id"},
    {op="Number", id="location", layout="<I", bits=0, shift=0, kind="int", name="ac.equipped_item.location", width=4, flags="item_enums::equip_mask", hex=true},
    {op="Number", id="coverage", layout="<I", bits=0, shift=0, kind="int", name="ac.equipped_item.coverage", width=4, flags="item_enums::coverage_mask", hex=true},
  },
  ["player_settings::character_character_options_event"] = {
    {op="Structure", id="settings", type="player_settings::player_module", kind="user", name="ac.character_character_options_event.settings"},
  },
  ["player_settings::character_player_option_changed_event"] = {
    {op="Number", id="option", layout="<I", bits=0, shift=0, kind="int", name="ac.character_player_option_changed_event.option", width=4, enum="character_enums::character_option"},
    {op="Number", id="value", layout="<I", bits=0, shift=0, kind="int", name="ac.character_player_option_changed_event.value", width=4, boolean=true},
  },
  ["property_removals::qualities_private_remove_bool_event"] = {
    {op="Number", id="sequence", layout="<B", bits=0, shift=0, kind="int", name="ac.qualities_private_remove_bool_event.sequence", width=1},
    {op="Number", id="key", layout="<I", bits=0, shift=0, kind="int", name="ac.qualities_private_remove_bool_event.key", width=4, enum="property_enums::bool_property"},
  },
  ["property_removals::qualities_private_remove_data_id_event"] = {
    {op="Number", id="sequence", layout="<B", bits=0, shift=0, kind="int", name="ac.qualities_private_remove_data_id_event.sequence", width=1},
    {op="Number", id="key", layout="<I", bits=0, shift=0, kind="int", name="ac.qualities_private_remove_data_id_event.key", width=4, enum="property_enums::data_id_property"},
  },
  ["property_removals::qualities_private_remove_float_event"] = {
    {op="Number", id="sequence", layout="<B", bits=0, shift=0, kind="int", name="ac.qualities_private_remove_float_event.sequence", width=1},
    {op="Number", id="key", layout="<I", bits=0, shift=0, kind="int", name="ac.qualities_private_remove_float_event.key", width=4, enum="property_enums::float_property"},
  },
  ["property_removals::qualities_private_remove_instance_id_event"] = {
    {op="Number", id="sequence", layout="<B", bits=0, shift=0, kind="int", name="ac.qualities_private_remove_instance_id_event.sequence", width=1},
    {op="Number", id="key", layout="<I", bits=0, shift=0, kind="int", name="ac.qualities_private_remove_instance_id_event.key", width=4, enum="property_enums::instance_id_property"},
  },
  ["property_removals::qualities_private_remove_int64_event"] = {
    {op="Number", id="sequence", layout="<B", bits=0, shift=0, kind="int", name="ac.qualities_private_remove_int64_event.sequence", width=1},
    {op="Number", id="key", layout="<I", bits=0, shift=0, kind="int", name="ac.qualities_private_remove_int64_event.key", width=4, enum="property_enums::int64_property"},
  },
  ["property_removals::qualities_private_remove_int_event"] = {
    {op="Number", id="sequence", layout="<B", bits=0, shift=0, kind="int", name="ac.qualities_private_remove_int_event.sequence", width=1},
    {op="Number", id="key", layout="<I", bits=0, shift=0, kind="int", name="ac.qualities_private_remove_int_event.key", width=4, enum="property_enums::int_property"},
  },
  ["property_removals::qualities_private_remove_position_event"] = {
    {op="Number", id="sequence", layout="<B", bits=0, shift=0, kind="int", name="ac.qualities_private_remove_position_event.sequence", width=1},
    {op="Number", id="key", layout="<I", bits=0, shift=0, kind="int", name="ac.qualities_private_remove_position_event.key", width=4, enum="property_enums::position_property"},
  },
  ["property_removals::qualities_private_remove_string_event"] = {
    {op="Number", id="sequence", layout="<B", bits=0, shift=0, kind="int", name="ac.qualities_private_remove_string_event.sequence", width=1},
    {op="Number", id="key", layout="<I", bits=0, shift=0, kind="int", name="ac.qualities_private_remove_string_event.key", width=4, enum="property_enums::string_property"},
  },
  ["property_removals::qualities_remove_bool_event"] = {
    {op="Number", id="sequence", layout="<B", bits=0, shift=0, kind="int", name="ac.qualities_remove_bool_event.sequence", width=1},
    {op="Number", id="object_id", layout="<I", bits=0, shift=0, kind="int", name="ac.qualities_remove_bool_event.object_id", width=4, hex=true, role="object_id"},
    {op="Number", id="key", layout="<I", bits=0, shift=0, kind="int", name="ac.qualities_remove_bool_event.key", width=4, enum="property_enums::bool_property"},
  },
  ["property_removals::qualities_remove_data_id_event"] = {
    {op="Number", id="sequence", layout="<B", bits=0, shift=0, kind="int", name="ac.qualities_remove_data_id_event.sequence", width=1},
    {op="Number", id="object_id", layout="<I", bits=0, shift=0, kind="int", name="ac.qualities_remove_data_id_event.object_id", width=4, hex=true, role="object_id"},
    {op="Number", id="key", layout="<I", bits=0, shift=0, kind="int", name="ac.qualities_remove_data_id_event.key", width=4, enum="property_enums::data_id_property"},
  },
  ["property_removals::qualities_remove_float_event"] = {
    {op="Number", id="sequence", layout="<B", bits=0, shift=0, kind="int", name="ac.qualities_remove_float_event.sequence", width=1},
    {op="Number", id="object_id", layout="<I", bits=0, shift=0, kind="int", name="ac.qualities_remove_float_event.object_id", width=4, hex=true, role="object_id"},
    {op="Number", id="key", layout="<I", bits=0, shift=0, kind="int", name="ac.qualities_remove_float_event.key", width=4, enum="property_enums::float_property"},
  },
  ["property_removals::qualities_remove_instance_id_event"] = {
    {op="Number", id="sequence", layout="<B", bits=0, shift=0, kind="int", name="ac.qualities_remove_instance_id_event.sequence", width=1},
    {op="Number", id="object_id", layout="<I", bits=0, shift=0, kind="int", name="ac.qualities_remove_instance_id_event.object_id", width=4, hex=true, role="object_id"},
    {op="Number", id="key", layout="<I", bits=0, shift=0, kind="int", name="ac.qualities_remove_instance_id_event.key", width=4, enum="property_enums::instance_id_property"},
  },
  ["property_removals::qualities_remove_int64_event"] = {
    {op="Number", id="sequence", layout="<B", bits=0, shift=0, kind="int", name="ac.qualities_remove_int64_event.sequence", width=1},
    {op="Number", id="object_id", layout="<I", bits=0, shift=0, kind="int", name="ac.qualities_remove_int64_event.object_id", width=4, hex=true, role="object_id"},
    {op="Number", id="key", layout="<I", bits=0, shift=0, kind="int", name="ac.qualities_remove_int64_event.key", width=4, enum="property_enums::int64_property"},
  },
  ["property_removals::qualities_remove_int_event"] = {
    {op="Number", id="sequence", layout="<B", bits=0, shift=0, kind="int", name="ac.qualities_remove_int_event.sequence", width=1},
    {op="Number", id="object_id", layout="<I", bits=0, shift=0, kind="int", name="ac.qualities_remove_int_event.object_id", width=4, hex=true, role="object_id"},
    {op="Number", id="key", layout="<I", bits=0, shift=0, kind="int", name="ac.qualities_remove_int_event.key", width=4, enum="property_enums::int_property"},
  },
  ["property_removals::qualities_remove_position_event"] = {
    {op="Number", id="sequence", layout="<B", bits=0, shift=0, kind="int", name="ac.qualities_remove_position_event.sequence", width=1},
    {op="Number", id="object_id", layout="<I", bits=0, shift=0, kind="int", name="ac.qualities_remove_position_event.object_id", width=4, hex=true, role="object_id"},
    {op="Number", id="key", layout="<I", bits=0, shift=0, kind="int", name="ac.qualities_remove_position_event.key", width=4, enum="property_enums::position_property"},
  },
  ["property_removals::qualities_remove_string_event"] = {
    {op="Number", id="sequence", layout="<B", bits=0, shift=0, kind="int", name="ac.qualities_remove_string_event.sequence", width=1},
    {op="Number", id="object_id", layout="<I", bits=0, shift=0, kind="int", name="ac.qualities_remove_string_event.object_id", width=4, hex=true, role="object_id"},
    {op="Number", id="key", layout="<I", bits=0, shift=0, kind="int", name="ac.qualities_remove_string_event.key", width=4, enum="property_enums::string_property"},
  },
  ["property_updates::qualities_private_update_bool"] = {
    {op="Number", id="sequence", layout="<B", bits=0, shift=0, kind="int", name="ac.qualities_private_update_bool.sequence", width=1},
    {op="Number", id="key", layout="<I", bits=0, shift=0, kind="int", name="ac.qualities_private_update_bool.key", width=4, enum="property_enums::bool_property"},
    {op="Number", id="value", layout="<I", bits=0, shift=0, kind="int", name="ac.qualities_private_update_bool.value", width=4, boolean=true},
  },
  ["property_updates::qualities_private_update_data_id"] = {
    {op="Number", id="sequence", layout="<B", bits=0, shift=0, kind="int", name="ac.qualities_private_update_data_id.sequence", width=1},
    {op="Number", id="key", layout="<I", bits=0, shift=0, kind="int", name="ac.qualities_private_update_data_id.key", width=4, enum="property_enums::data_id_property"},
    {op="Number", id="value", layout="<I", bits=0, shift=0, kind="int", name="ac.qualities_private_update_data_id.value", width=4},
  },
  ["property_updates::qualities_private_update_float"] = {
    {op="Number", id="sequence", layout="<B", bits=0, shift=0, kind="int", name="ac.qualities_private_update_float.sequence", width=1},
    {op="Number", id="key", layout="<I", bits=0, shift=0, kind="int", name="ac.qualities_private_update_float.key", width=4, enum="property_enums::float_property"},
    {op="Number", id="value", layout="<d", bits=0, shift=0, kind="float", name="ac.qualities_private_update_float.value", width=8},
  },
  ["property_updates::qualities_private_update_instance_id"] = {
    {op="Number", id="sequence", layout="<B", bits=0, shift=0, kind="int", name="ac.qualities_private_update_instance_id.sequence", width=1},
    {op="Number", id="key", layout="<I", bits=0, shift=0, kind="int", name="ac.qualities_private_update_instance_id.key", width=4, enum="property_enums::instance_id_property"},
    {op="Number", id="value", layout="<I", bits=0, shift=0, kind="int", name="ac.qualities_private_update_instance_id.value", width=4, hex=true, role="object_id"},
  },
  ["property_updates::qualities_private_update_int"] = {
    {op="Number", id="sequence", layout="<B", bits=0, shift=0, kind="int", name="ac.qualities_private_update_int.sequence", width=1},
    {op="Number", id="key", layout="<I", bits=0, shift=0, kind="int", name="ac.qualities_private_update_int.key", width=4, enum="property_enums::int_property"},
    {op="Number", id="value", layout="<i", bits=0, shift=0, kind="int", name="ac.qualities_private_update_int.value", width=4},
  },
  ["property_updates::qualities_private_update_int64"] = {
    {op="Number", id="sequence", layout="<B", bits=0, shift=0, kind="int", name="ac.qualities_private_update_int64.sequence", width=1},
    {op="Number", id="key", layout="<I", bits=0, shift=0, kind="int", name="ac.qualities_private_update_int64.key", width=4, enum="property_enums::int64_property"},
    {op="Number", id="value", layout="<q", bits=0, shift=0, kind="int", name="ac.qualities_private_update_int64.value", width=8},
  },
  ["property_updates::qualities_private_update_position"] = {
    {op="Number", id="sequence", layout="<B", bits=0, shift=0, kind="int", name="ac.qualities_private_update_position.sequence", width=1},
    {op="Number", id="key", layout="<I", bits=0, shift=0, kind="int", name="ac.qualities_private_update_position.key", width=4, enum="property_enums::position_property"},
    {op="Structure", id="value", type="geometry::position", kind="user", name="ac.qualities_private_update_position.value"},
  },
  ["property_updates::qualities_private_update_string"] = {
    {op="Number", id="sequence", layout="<B", bits=0, shift=0, kind="int", name="ac.qualities_private_update_string.sequence", width=1},
    {op="Number", id="key", layout="<I", bits=0, shift=0, kind="int", name="ac.qualities_private_update_string.key", width=4, enum="property_enums::string_property"},
    {op="Codec", id="padding", codec="align", kind="user"},
    {op="Codec", id="value", codec="pstring", kind="user", name="ac.qualities_private_update_string.value", key="key", roles={[23]="account", [41]="account"}},
  },
  ["property_updates::qualities_update_bool"] = {
    {op="Number", id="sequence", layout="<B", bits=0, shift=0, kind="int", name="ac.qualities_update_bool.sequence", width=1},
    {op="Number", id="object_id", layout="<I", bits=0, shift=0, kind="int", name="ac.qualities_update_bool.object_id", width=4, hex=true, role="object_id"},
    {op="Number", id="key", layout="<I", bits=0, shift=0, kind="int", name="ac.qualities_update_bool.key", width=4, enum="property_enums::bool_property"},
    {op="Number", id="value", layout="<I", bits=0, shift=0, kind="int", name="ac.qualities_update_bool.value", width=4, boolean=true},
  },
  ["property_updates::qualities_update_data_id"] = {
    {op="Number", id="sequence", layout="<B", bits=0, shift=0, kind="int", name="ac.qualities_update_data_id.sequence", width=1},
    {op="Number", id="object_id", layout="<I", bits=0, shift=0, kind="int", name="ac.qualities_update_data_id.object_id", width=4, hex=true, role="object_id"},
    {op="Number", id="key", layout="<I", bits=0, shift=0, kind="int", name="ac.qualities_update_data_id.key", width=4, enum="property_enums::data_id_property"},
    {op="Number", id="value", layout="<I", bits=0, shift=0, kind="int", name="ac.qualities_update_data_id.value", width=4},
  },
  ["property_updates::qualities_update_float"] = {
    {op="Number", id="sequence", layout="<B", bits=0, shift=0, kind="int", name="ac.qualities_update_float.sequence", width=1},
    {op="Number", id="object_id", layout="<I", bits=0, shift=0, kind="int", name="ac.qualities_update_float.object_id", width=4, hex=true, role="object_id"},
    {op="Number", id="key", layout="<I", bits=0, shift=0, kind="int", name="ac.qualities_update_float.key", width=4, enum="property_enums::float_property"},
    {op="Number", id="value", layout="<d", bits=0, shift=0, kind="float", name="ac.qualities_update_float.value", width=8},
  },
  ["property_updates::qualities_update_instance_id"] = {
    {op="Number", id="sequence", layout="<B", bits=0, shift=0, kind="int", name="ac.qualities_update_instance_id.sequence", width=1},
    {op="Number", id="object_id", layout="<I", bits=0, shift=0, kind="int", name="ac.qualities_update_instance_id.object_id", width=4, hex=true, role="object_id"},
    {op="Number", id="key", layout="<I", bits=0, shift=0, kind="int", name="ac.qualities_update_instance_id.key", width=4, enum="property_enums::instance_id_property"},
    {op="Number", id="value", layout="<I", bits=0, shift=0, kind="int", name="ac.qualities_update_instance_id.value", width=4, hex=true, role="object_id"},
  },
  ["property_updates::qualities_update_int"] = {
    {op="Number", id="sequence", layout="<B", bits=0, shift=0, kind="int", name="ac.qualities_update_int.sequence", width=1},
    {op="Number", id="object_id", layout="<I", bits=0, shift=0, kind="int", name="ac.qualities_update_int.object_id", width=4, hex=true, role="object_id"},
    {op="Number", id="key", layout="<I", bits=0, shift=0, kind="int", name="ac.qualities_update_int.key", width=4, enum="property_enums::int_property"},
    {op="Number", id="value", layout="<i", bits=0, shift=0, kind="int", name="ac.qualities_update_int.value", width=4},
  },
  ["property_updates::qualities_update_int64"] = {
    {op="Number", id="sequence", layout="<B", bits=0, shift=0, kind="int", name="ac.qualities_update_int64.sequence", width=1},
    {op="Number", id="object_id", layout="<I", bits=0, shift=0, kind="int", name="ac.qualities_update_int64.object_id", width=4, hex=true, role="object_id"},
    {op="Number", id="key", layout="<I", bits=0, shift=0, kind="int", name="ac.qualities_update_int64.key", width=4, enum="property_enums::int64_property"},
    {op="Number", id="value", layout="<q", bits=0, shift=0, kind="int", name="ac.qualities_update_int64.value", width=8},
  },
  ["property_updates::qualities_update_position"] = {
    {op="Number", id="sequence", layout="<B", bits=0, shift=0, kind="int", name="ac.qualities_update_position.sequence", width=1},
    {op="Number", id="object_id", layout="<I", bits=0, shift=0, kind="int", name="ac.qualities_update_position.object_id", width=4, hex=true, role="object_id"},
    {op="Number", id="key", layout="<I", bits=0, shift=0, kind="int", name="ac.qualities_update_position.key", width=4, enum="property_enums::position_property"},
    {op="Structure", id="value", type="geometry::position", kind="user", name="ac.qualities_update_position.value"},
  },
  ["property_updates::qualities_update_string"] = {
    {op="Number", id="sequence", layout="<B", bits=0, shift=0, kind="int", name="ac.qualities_update_string.sequence", width=1},
    {op="Number", id="key", layout="<I", bits=0, shift=0, kind="int", name="ac.qualities_update_string.key", width=4, enum="property_enums::string_property"},
    {op="Number", id="object_id", layout="<I", bits=0, shift=0, kind="int", name="ac.qualities_update_string.object_id", width=4, hex=true, role="object_id"},
    {op="Codec", id="padding", codec="align", kind="user"},
    {op="Codec", id="value", codec="pstring", kind="user", name="ac.qualities_update_string.value", key="key", roles={[23]="account", [41]="account"}},
  },
  ["social::social_abandon_contract"] = {
    {op="Number", id="contract", layout="<I", bits=0, shift=0, kind="int", name="ac.social_abandon_contract.contract", width=4, enum="contract_enums::contract"},
  },
  ["social::social_add_friend"] = {
    {op="Codec", id="name", codec="pstring", kind="user", name="ac.social_add_friend.name"},
  },
  ["social::social_add_or_set_character_title"] = {
    {op="Number", id="title", layout="<I", bits=0, shift=0, kind="int", name="ac.social_add_or_set_character_title.title", width=4, enum="title_enums::character_title"},
    {op="Number", id="display", layout="<I", bits=0, shift=0, kind="int", name="ac.social_add_or_set_character_title.display", width=4, boolean=true, doc="Whether it becomes the title that others see."},
  },
  ["social::social_character_title_table"] = {
    {op="Number", id="version", layout="<I", bits=0, shift=0, kind="int", name="ac.social_character_title_table.version", width=4, doc="ACE sends 1."},
    {op="Number", id="display_title", layout="<I", bits=0, shift=0, kind="int", name="ac.social_character_title_table.display_title", width=4, enum="title_enums::character_title"},
    {op="Number", id="num_titles", layout="<I", bits=0, shift=0, kind="int", name="ac.social_character_title_table.num_titles", width=4},
    {op="Check", id="num_titles", test=function(v, r) return (v["num_titles"] > 100000 and 1 or 0) end, reason="is above the limit", limit=function(v, r) return 100000 end},
    {op="Repeat", id="titles", times=function(v, r) return v["num_titles"] end, steps={{op="Number", id="titles", layout="<I", bits=0, shift=0, kind="int", name="ac.social_character_title_table.titles", width=4, enum="title_enums::character_title"}}},
  },
  ["social::social_clear_friends"] = {
  },
  ["social::social_friends_update"] = {
    {op="Number", id="num_friends", layout="<I", bits=0, shift=0, kind="int", name="ac.social_friends_update.num_friends", width=4},
    {op="Check", id="num_friends", test=function(v, r) return (v["num_friends"] > 100000 and 1 or 0) end, reason="is above the limit", limit=function(v, r) return 100000 end},
    {op="Repeat", id="friends", times=function(v, r) return v["num_friends"] end, steps={{op="Structure", id="friends", type="social::friend_info", kind="user", name="ac.social_friends_update.friends"}}},
    {op="Number", id="update_type", layout="<I", bits=0, shift=0, kind="int", name="ac.social_friends_update.update_type", width=4, enum="social::friends_update_type"},
  },
  ["social::friend_info"] = {
    {op="Number", id="object_id", layout="<I", bits=0, shift=0, kind="int", name="ac.friend_info.object_id", width=4, hex=true, role="object_id"},
    {op="Number", id="is_online", layout="<I", bits=0, shift=0, kind="int", name="ac.friend_info.is_online", width=4, boolean=true},
    {op="Number", id="appear_offline", layout="<I", bits=0, shift=0, kind="int", name="ac.friend_info.appear_offline", width=4, boolean=true},
    {op="Codec", id="name", codec="pstring", kind="user", name="ac.friend_info.name"},
    {op="Number", id="num_friend_ids", layout="<I", bits=0, shift=0, kind="int", name="ac.friend_info.num_friend_ids", width=4},
    {op="Check", id="num_friend_ids", test=function(v, r) return (v["num_friend_ids"] > 100000 and 1 or 0) end, reason="is above the limit", limit=function(v, r) return 100000 end},
    {op="Repeat", id="friend_ids", times=function(v, r) return v["num_friend_ids"] end, steps={{op="Number", id="friend_ids", layout="<I", bits=0, shift=0, kind="int", name="ac.friend_info.friend_ids", width=4, hex=true, role="object_id", doc="The players on this friend's own list."}}},
    {op="Number", id="num_friend_of_ids", layout="<I", bits=0, shift=0, kind="int", name="ac.friend_info.num_friend_of_ids", width=4},
    {op="Check", id="num_friend_of_ids", test=function(v, r) return (v["num_friend_of_ids"] > 100000 and 1 or 0) end, reason="is above the limit", limit=function(v, r) return 100000 end},
    {op="Repeat", id="friend_of_ids", times=function(v, r) return v["num_friend_of_ids"] end, steps={{op="Number", id="friend_of_ids", layout="<I", bits=0, shift=0, kind="int", name="ac.friend_info.friend_of_ids", width=4, hex=true, role="object_id", doc="The players who have this friend on their lists."}}},
  },
  ["social::social_remove_friend"] = {
    {op="Number", id="object_id", layout="<I", bits=0, shift=0, kind="int", name="ac.social_remove_friend.object_id", width=4, hex=true, role="object_id"},
  },
  ["social::social_send_client_contract_tracker"] = {
    {op="Structure", id="tracker", type="social::contract_tracker", kind="user", name="ac.social_send_client_contract_tracker.tracker"},
    {op="Number", id="remove", layout="<I", bits=0, shift=0, kind="int", name="ac.social_send_client_contract_tracker.remove", width=4, boolean=true},
    {op="Number", id="display", layout="<I", bits=0, shift=0, kind="int", name="ac.social_send_client_contract_tracker.display", width=4, boolean=true, doc="Whether it becomes the contract that is shown on screen."},
    {op="If", id="unused", test=function(v, r) return (((r.stop - r.base) - (r.pos - r.base)) >= 12 and 1 or 0) end, steps={{op="Repeat", id="unused", times=function(v, r) return 3 end, steps={{op="Number", id="unused", layout="<I", bits=0, shift=0, kind="int", name="ac.social_send_client_contract_tracker.unused", width=4}}}}},
  },
  ["social::contract_tracker"] = {
    {op="Number", id="version", layout="<I", bits=0, shift=0, kind="int", name="ac.contract_tracker.version", width=4, doc="The version of the contract's entry in the portal DAT."},
    {op="Number", id="contract", layout="<I", bits=0, shift=0, kind="int", name="ac.contract_tracker.contract", width=4, enum="contract_enums::contract"},
    {op="Number", id="stage", layout="<I", bits=0, shift=0, kind="int", name="ac.contract_tracker.stage", width=4, enum="social::contract_stage", doc="Values above 4 count steps of progress."},
    {op="Number", id="time_when_done", layout="<d", bits=0, shift=0, kind="float", name="ac.contract_tracker.time_when_done", width=8, doc="The seconds left in which to finish it."},
    {op="Number", id="time_when_repeats", layout="<d", bits=0, shift=0, kind="float", name="ac.contract_tracker.time_when_repeats", width=8, doc="The seconds until it can be taken again."},
  },
  ["social::social_send_client_contract_tracker_table"] = {
    {op="Structure", id="contracts", type="social::contract_table", kind="user", name="ac.social_send_client_contract_tracker_table.contracts"},
  },
  ["social::contract_table"] = {
    {op="Number", id="num_entries", layout="<H", bits=0, shift=0, kind="int", name="ac.contract_table.num_entries", width=2},
    {op="Number", id="num_buckets", layout="<H", bits=0, shift=0, kind="int", name="ac.contract_table.num_buckets", width=2},
    {op="Repeat", id="entries", times=function(v, r) return v["num_entries"] end, steps={{op="Structure", id="entries", type="social::contract_entry", kind="user", name="ac.contract_table.entries"}}},
  },
  ["social::contract_entry"] = {
    {op="Number", id="key", layout="<I", bits=0, shift=0, kind="int", name="ac.contract_entry.key", width=4, enum="contract_enums::contract"},
    {op="Structure", id="value", type="social::contract_tracker", kind="user", name="ac.contract_entry.value"},
  },
  ["social::social_send_friends_command"] = {
    {op="Number", id="command", layout="<I", bits=0, shift=0, kind="int", name="ac.social_send_friends_command.command", width=4, doc="The retail client always sends 0."},
    {op="Codec", id="name", codec="pstring", kind="user", name="ac.social_send_friends_command.name", doc="The retail client leaves it empty."},
  },
  ["social::social_set_display_character_title"] = {
    {op="Number", id="title", layout="<I", bits=0, shift=0, kind="int", name="ac.social_set_display_character_title.title", width=4, enum="title_enums::character_title"},
  },
  ["trade::trade_accept_trade_c2s"] = {
    {op="Number", id="partner_id", layout="<I", bits=0, shift=0, kind="int", name="ac.trade_accept_trade_c2s.partner_id", width=4, hex=true, role="object_id"},
    {op="Number", id="stamp", layout="<d", bits=0, shift=0, kind="float", name="ac.trade_accept_trade_c2s.stamp", width=8},
    {op="Number", id="status", layout="<I", bits=0, shift=0, kind="int", name="ac.trade_accept_trade_c2s.status", width=4, enum="trade::trade_status"},
    {op="Number", id="initiator_id", layout="<I", bits=0, shift=0, kind="int", name="ac.trade_accept_trade_c2s.initiator_id", width=4, doc="1 if the sender opened the trade, else 0. It is no id, though ACE and the community's protocol.xml name it as one: the retail client declares it as it does its booleans, and sends 1."},
    {op="Number", id="accepted", layout="<I", bits=0, shift=0, kind="int", name="ac.trade_accept_trade_c2s.accepted", width=4, boolean=true},
    {op="Number", id="partner_accepted", layout="<I", bits=0, shift=0, kind="int", name="ac.trade_accept_trade_c2s.partner_accepted", width=4, boolean=true},
    {op="Number", id="num_own_items", layout="<I", bits=0, shift=0, kind="int", name="ac.trade_accept_trade_c2s.num_own_items", width=4},
    {op="Check", id="num_own_items", test=function(v, r) return (v["num_own_items"] > 10000 and 1 or 0) end, reason="is above the limit", limit=function(v, r) return 10000 end},
    {op="Repeat", id="own_items", times=function(v, r) return v["num_own_items"] end, steps={{op="Structure", id="own_items", type="inventory::contained_item", kind="user", name="ac.trade_accept_trade_c2s.own_items"}}},
    {op="Number", id="num_partner_items", layout="<I", bits=0, shift=0, kind="int", name="ac.trade_accept_trade_c2s.num_partner_items", width=4},
    {op="Check", id="num_partner_items", test=function(v, r) return (v["num_partner_items"] > 10000 and 1 or 0) end, reason="is above the limit", limit=function(v, r) return 10000 end},
    {op="Repeat", id="partner_items", times=function(v, r) return v["num_partner_items"] end, steps={{op="Structure", id="partner_items", type="inventory::contained_item", kind="user", name="ac.trade_accept_trade_c2s.partner_items"}}},
  },
  ["trade::trade_accept_trade_s2c"] = {
    {op="Number", id="object_id", layout="<I", bits=0, shift=0, kind="int", name="ac.trade_accept_trade_s2c.object_id", width=4, hex=true, role="object_id"},
  },
  ["trade::trade_add_to_trade_c2s"] = {
    {op="Number", id="object_id", layout="<I", bits=0, shift=0, kind="int", name="ac.trade_add_to_trade_c2s.object_id", width=4, hex=true, role="object_id"},
    {op="Number", id="slot", layout="<I", bits=0, shift=0, kind="int", name="ac.trade_add_to_trade_c2s.slot", width=4, doc="The item's place in the trade window."},
  },
  ["trade::trade_add_to_trade_s2c"] = {
    {op="Number", id="object_id", layout="<I", bits=0, shift=0, kind="int", name="ac.trade_add_to_trade_s2c.object_id", width=4, hex=true, role="object_id"},
    {op="Number", id="side", layout="<I", bits=0, shift=0, kind="int", name="ac.trade_add_to_trade_s2c.side", width=4, enum="trade::trade_side"},
    {op="Number", id="slot", layout="<I", bits=0, shift=0, kind="int", name="ac.trade_add_to_trade_s2c.slot", width=4, doc="The item's place in the trade window."},
  },
  ["trade::trade_clear_trade_acceptance"] = {
  },
  ["trade::trade_close_trade"] = {
    {op="Number", id="reason", layout="<I", bits=0, shift=0, kind="int", name="ac.trade_close_trade.reason", width=4, enum="trade::end_trade_reason"},
  },
  ["trade::trade_close_trade_negotiations"] = {
  },
  ["trade::trade_decline_trade_c2s"] = {
  },
  ["trade::trade_decline_trade_s2c"] = {
    {op="Number", id="object_id", layout="<I", bits=0, shift=0, kind="int", name="ac.trade_decline_trade_s2c.object_id", width=4, hex=true, role="object_id"},
  },
  ["trade::trade_open_trade"] = {
    {op="Number", id="object_id", layout="<I", bits=0, shift=0, kind="int", name="ac.trade_open_trade.object_id", width=4, hex=true, role="object_id"},
  },
  ["trade::trade_open_trade_negotiations"] = {
    {op="Number", id="object_id", layout="<I", bits=0, shift=0, kind="int", name="ac.trade_open_trade_negotiations.object_id", width=4, hex=true, role="object_id"},
  },
  ["trade::trade_register_trade"] = {
    {op="Number", id="initiator_id", layout="<I", bits=0, shift=0, kind="int", name="ac.trade_register_trade.initiator_id", width=4, hex=true, role="object_id"},
    {op="Number", id="partner_id", layout="<I", bits=0, shift=0, kind="int", name="ac.trade_register_trade.partner_id", width=4, hex=true, role="object_id"},
    {op="Number", id="stamp", layout="<d", bits=0, shift=0, kind="float", name="ac.trade_register_trade.stamp", width=8},
  },
  ["trade::trade_remove_from_trade"] = {
    {op="Number", id="object_id", layout="<I", bits=0, shift=0, kind="int", name="ac.trade_remove_from_trade.object_id", width=4, hex=true, role="object_id"},
    {op="Number", id="side", layout="<I", bits=0, shift=0, kind="int", name="ac.trade_remove_from_trade.side", width=4, enum="trade::trade_side"},
  },
  ["trade::trade_reset_trade_c2s"] = {
  },
  ["trade::trade_reset_trade_s2c"] = {
    {op="Number", id="object_id", layout="<I", bits=0, shift=0, kind="int", name="ac.trade_reset_trade_s2c.object_id", width=4, hex=true, role="object_id"},
  },
  ["trade::trade_trade_failure"] = {
    {op="Number", id="object_id", layout="<I", bits=0, shift=0, kind="int", name="ac.trade_trade_failure.object_id", width=4, hex=true, role="object_id"},
    {op="Number", id="error", layout="<I", bits=0, shift=0, kind="int", name="ac.trade_trade_failure.error", width=4, enum="error_enums::weenie_error"},
  },
  ["turbine_chat::communication_chat_room_tracker"] = {
    {op="Number", id="allegiance_room_id", layout="<I", bits=0, shift=0, kind="int", name="ac.communication_chat_room_tracker.allegiance_room_id", width=4, hex=true, role="object_id", doc="0 without an allegiance."},
    {op="Number", id="general_room_id", layout="<I", bits=0, shift=0, kind="int", name="ac.communication_chat_room_tracker.general_room_id", width=4, doc="The room of the General channel."},
    {op="Number", id="trade_room_id", layout="<I", bits=0, shift=0, kind="int", name="ac.communication_chat_room_tracker.trade_room_id", width=4, doc="The room of the Trade channel."},
    {op="Number", id="lfg_room_id", layout="<I", bits=0, shift=0, kind="int", name="ac.communication_chat_room_tracker.lfg_room_id", width=4, doc="The room for those who are looking for a group."},
    {op="Number", id="roleplay_room_id", layout="<I", bits=0, shift=0, kind="int", name="ac.communication_chat_room_tracker.roleplay_room_id", width=4, doc="The room of the Roleplay channel."},
    {op="Number", id="olthoi_room_id", layout="<I", bits=0, shift=0, kind="int", name="ac.communication_chat_room_tracker.olthoi_room_id", width=4, doc="The room for Olthoi players."},
    {op="Number", id="society_room_id", layout="<I", bits=0, shift=0, kind="int", name="ac.communication_chat_room_tracker.society_room_id", width=4, doc="The room of the character's own society, or 0."},
    {op="Number", id="celestial_hand_room_id", layout="<I", bits=0, shift=0, kind="int", name="ac.communication_chat_room_tracker.celestial_hand_room_id", width=4, doc="The room for members of that society."},
    {op="Number", id="eldrytch_web_room_id", layout="<I", bits=0, shift=0, kind="int", name="ac.communication_chat_room_tracker.eldrytch_web_room_id", width=4, doc="The room for members of that society."},
    {op="Number", id="radiant_blood_room_id", layout="<I", bits=0, shift=0, kind="int", name="ac.communication_chat_room_tracker.radiant_blood_room_id", width=4, doc="The room for members of that society."},
  },
  ["turbine_chat::communication_turbine_chat_c2s"] = {
    {op="Number", id="blob_size", layout="<I", bits=0, shift=0, kind="int", name="ac.communication_turbine_chat_c2s.blob_size", width=4},
    {op="Number", id="blob_type", layout="<I", bits=0, shift=0, kind="int", name="ac.communication_turbine_chat_c2s.blob_type", width=4, enum="turbine_chat::blob_type"},
    {op="Check", id="blob_type", test=function(v, r) return (1 - (among(v["blob_type"], {1, 3, 5}) and 1 or 0)) end, reason="is not a value it may have"},
    {op="Number", id="dispatch_type", layout="<I", bits=0, shift=0, kind="int", name="ac.communication_turbine_chat_c2s.dispatch_type", width=4, enum="turbine_chat::dispatch_type"},
    {op="Number", id="target_type", layout="<I", bits=0, shift=0, kind="int", name="ac.communication_turbine_chat_c2s.target_type", width=4, doc="The client sends 1."},
    {op="Number", id="target_id", layout="<I", bits=0, shift=0, kind="int", name="ac.communication_turbine_chat_c2s.target_id", width=4, doc="An address within the chat service, not an object."},
    {op="Number", id="transport_type", layout="<I", bits=0, shift=0, kind="int", name="ac.communication_turbine_chat_c2s.transport_type", width=4, doc="The client sends 0."},
    {op="Number", id="transport_id", layout="<I", bits=0, shift=0, kind="int", name="ac.communication_turbine_chat_c2s.transport_id", width=4, doc="The client sends 0."},
    {op="Number", id="cookie", layout="<I", bits=0, shift=0, kind="int", name="ac.communication_turbine_chat_c2s.cookie", width=4, hex=true, doc="The client sends 0."},
    {op="Number", id="payload_size", layout="<I", bits=0, shift=0, kind="int", name="ac.communication_turbine_chat_c2s.payload_size", width=4},
    {op="Switch", id="payload", on=function(v, r) return v["blob_type"] end, cases={{op="Case", id="payload", labels={1}, steps={{op="Structure", id="payload", type="turbine_chat::room_event", kind="user", name="ac.communication_turbine_chat_c2s.payload"}}}, {op="Case", id="payload", labels={3}, steps={{op="Structure", id="payload", type="turbine_chat::room_request", arguments={function(v, r) return (v["dispatch_type"] == 1 and 1 or 0) end}, kind="user", name="ac.communication_turbine_chat_c2s.payload"}}}, {op="Case", id="payload", labels={5}, steps={{op="Structure", id="payload", type="turbine_chat::room_response", kind="user", name="ac.communication_turbine_chat_c2s.payload"}}}, {op="Case", id="payload", steps={{op="Codec", id="payload", codec="nothing", kind="user"}}}}},
  },
  ["turbine_chat::room_event"] = {
    {op="Number", id="room_id", layout="<I", bits=0, shift=0, kind="int", name="ac.room_event.room_id", width=4, doc="One of the numbers from Communication_ChatRoomTracker."},
    {op="Codec", id="sender_name", codec="wstring", kind="user", name="ac.room_event.sender_name"},
    {op="Codec", id="text", codec="wstring", kind="user", name="ac.room_event.text"},
    {op="Number", id="extra_size", layout="<I", bits=0, shift=0, kind="int", name="ac.room_event.extra_size", width=4, doc="The size of the three fields that follow."},
    {op="Number", id="sender_id", layout="<I", bits=0, shift=0, kind="int", name="ac.room_event.sender_id", width=4, hex=true, role="object_id"},
    {op="Number", id="result", layout="<i", bits=0, shift=0, kind="int", name="ac.room_event.result", width=4, doc="An HRESULT: 0 is success."},
    {op="Number", id="chat_type", layout="<I", bits=0, shift=0, kind="int", name="ac.room_event.chat_type", width=4, enum="turbine_chat::chat_type"},
  },
  ["turbine_chat::room_request"] = {
    parameters = {"by_name"},
    {op="Number", id="context", layout="<I", bits=0, shift=0, kind="int", name="ac.room_request.context", width=4},
    {op="Number", id="request_id", layout="<I", bits=0, shift=0, kind="int", name="ac.room_request.request_id", width=4, doc="1 when the room is named, 2 when it is numbered."},
    {op="Number", id="method_id", layout="<I", bits=0, shift=0, kind="int", name="ac.room_request.method_id", width=4, doc="1 when the room is named, 2 when it is numbered."},
    {op="If", id="room_name", test=function(v, r) return v["by_name"] end, steps={{op="Codec", id="room_name", codec="wstring", kind="user", name="ac.room_request.room_name", doc="The room, when the request names it."}}},
    {op="If", id="room_id", test=function(v, r) return (1 - v["by_name"]) end, steps={{op="Number", id="room_id", layout="<I", bits=0, shift=0, kind="int", name="ac.room_request.room_id", width=4, doc="One of the numbers from Communication_ChatRoomTracker."}}},
    {op="Codec", id="text", codec="wstring", kind="user", name="ac.room_request.text"},
    {op="Number", id="extra_size", layout="<I", bits=0, shift=0, kind="int", name="ac.room_request.extra_size", width=4, doc="The size of the three fields that follow."},
    {op="Number", id="sender_id", layout="<I", bits=0, shift=0, kind="int", name="ac.room_request.sender_id", width=4, hex=true, role="object_id"},
    {op="Number", id="result", layout="<i", bits=0, shift=0, kind="int", name="ac.room_request.result", width=4, doc="An HRESULT: 0 is success."},
    {op="Number", id="chat_type", layout="<I", bits=0, shift=0, kind="int", name="ac.room_request.chat_type", width=4, enum="turbine_chat::chat_type"},
  },
  ["turbine_chat::room_response"] = {
    {op="Number", id="context", layout="<I", bits=0, shift=0, kind="int", name="ac.room_response.context", width=4},
    {op="Number", id="response_id", layout="<I", bits=0, shift=0, kind="int", name="ac.room_response.response_id", width=4, doc="1 when the request named the room, 2 when it numbered it."},
    {op="Number", id="method_id", layout="<I", bits=0, shift=0, kind="int", name="ac.room_response.method_id", width=4, doc="1 when the request named the room, 2 when it numbered it."},
    {op="Number", id="result", layout="<i", bits=0, shift=0, kind="int", name="ac.room_response.result", width=4, doc="An HRESULT: 0 is success."},
  },
  ["turbine_chat::communication_turbine_chat_s2c"] = {
    {op="Number", id="blob_size", layout="<I", bits=0, shift=0, kind="int", name="ac.communication_turbine_chat_s2c.blob_size", width=4},
    {op="Number", id="blob_type", layout="<I", bits=0, shift=0, kind="int", name="ac.communication_turbine_chat_s2c.blob_type", width=4, enum="turbine_chat::blob_type"},
    {op="Check", id="blob_type", test=function(v, r) return (1 - (among(v["blob_type"], {1, 3, 5}) and 1 or 0)) end, reason="is not a value it may have"},
    {op="Number", id="dispatch_type", layout="<I", bits=0, shift=0, kind="int", name="ac.communication_turbine_chat_s2c.dispatch_type", width=4, enum="turbine_chat::dispatch_type"},
    {op="Number", id="target_type", layout="<I", bits=0, shift=0, kind="int", name="ac.communication_turbine_chat_s2c.target_type", width=4, doc="ACE sends 1."},
    {op="Number", id="target_id", layout="<I", bits=0, shift=0, kind="int", name="ac.communication_turbine_chat_s2c.target_id", width=4, doc="An address within the chat service, not an object."},
    {op="Number", id="transport_type", layout="<I", bits=0, shift=0, kind="int", name="ac.communication_turbine_chat_s2c.transport_type", width=4, doc="ACE sends 1."},
    {op="Number", id="transport_id", layout="<I", bits=0, shift=0, kind="int", name="ac.communication_turbine_chat_s2c.transport_id", width=4, doc="ACE repeats the target's id."},
    {op="Number", id="cookie", layout="<I", bits=0, shift=0, kind="int", name="ac.communication_turbine_chat_s2c.cookie", width=4, hex=true, doc="ACE sends 0."},
    {op="Number", id="payload_size", layout="<I", bits=0, shift=0, kind="int", name="ac.communication_turbine_chat_s2c.payload_size", width=4},
    {op="Switch", id="payload", on=function(v, r) return v["blob_type"] end, cases={{op="Case", id="payload", labels={1}, steps={{op="Structure", id="payload", type="turbine_chat::room_event", kind="user", name="ac.communication_turbine_chat_s2c.payload"}}}, {op="Case", id="payload", labels={3}, steps={{op="Structure", id="payload", type="turbine_chat::room_request", arguments={function(v, r) return (v["dispatch_type"] == 1 and 1 or 0) end}, kind="user", name="ac.communication_turbine_chat_s2c.payload"}}}, {op="Case", id="payload", labels={5}, steps={{op="Structure", id="payload", type="turbine_chat::room_response", kind="user", name="ac.communication_turbine_chat_s2c.payload"}}}, {op="Case", id="payload", steps={{op="Codec", id="payload", codec="nothing", kind="user"}}}}},
  },
  ["vendors::vendor_buy"] = {
    {op="Number", id="object_id", layout="<I", bits=0, shift=0, kind="int", name="ac.vendor_buy.object_id", width=4, hex=true, role="object_id"},
    {op="Number", id="num_items", layout="<I", bits=0, shift=0, kind="int", name="ac.vendor_buy.num_items", width=4},
    {op="Check", id="num_items", test=function(v, r) return (v["num_items"] > 10000 and 1 or 0) end, reason="is above the limit", limit=function(v, r) return 10000 end},
    {op="Repeat", id="items", times=function(v, r) return v["num_items"] end, steps={{op="Structure", id="items", type="vendors::item_profile", kind="user", name="ac.vendor_buy.items"}}},
    {op="Number", id="currency_class_id", layout="<I", bits=0, shift=0, kind="int", name="ac.vendor_buy.currency_class_id", width=4, doc="Zero for pyreals."},
  },
  ["vendors::item_profile"] = {
    {op="Number", id="amount", layout="<I", bits=24, shift=0, kind="bits", name="ac.item_profile.amount", width=4, doc="0xffffff for a supply that never runs out."},
    {op="Number", id="description_form", layout="<I", bits=8, shift=24, shares_word=true, kind="bits", name="ac.item_profile.description_form", width=4, enum="vendors::description_form"},
    {op="Number", id="object_id", layout="<I", bits=0, shift=0, kind="int", name="ac.item_profile.object_id", width=4, hex=true, role="object_id"},
    {op="If", id="weenie", test=function(v, r) return (v["description_form"] == 255 and 1 or 0) end, steps={{op="Structure", id="weenie", type="weenie_description::weenie", kind="user", name="ac.item_profile.weenie"}}},
    {op="If", id="old_weenie", test=function(v, r) return (v["description_form"] == 1 and 1 or 0) end, steps={{op="Structure", id="old_weenie", type="weenie_description::old_weenie", kind="user", name="ac.item_profile.old_weenie"}}},
  },
  ["weenie_description::old_weenie"] = {
    {op="Number", id="flags", layout="<I", bits=0, shift=0, kind="int", name="ac.old_weenie.flags", width=4, flags="weenie_description::old_weenie_flags", hex=true},
    {op="Codec", id="name", codec="pstring", kind="user", name="ac.old_weenie.name"},
    {op="Number", id="class_id", layout="<H", bits=0, shift=0, kind="int", name="ac.old_weenie.class_id", width=2},
    {op="Number", id="icon_index", layout="<H", bits=0, shift=0, kind="int", name="ac.old_weenie.icon_index", width=2, doc="The icon's data id, less 0x06000000."},
    {op="Number", id="item_type", layout="<I", bits=0, shift=0, kind="int", name="ac.old_weenie.item_type", width=4, flags="item_enums::item_type", hex=true},
    {op="Number", id="behavior", layout="<I", bits=0, shift=0, kind="int", name="ac.old_weenie.behavior", width=4, flags="weenie_description::behavior", hex=true},
    {op="If", id="plural_name", test=function(v, r) return (band(v["flags"], 1) ~= 0 and 1 or 0) end, steps={{op="Codec", id="plural_name", codec="pstring", kind="user", name="ac.old_weenie.plural_name"}}},
    {op="If", id="items_capacity", test=function(v, r) return (band(v["flags"], 2) ~= 0 and 1 or 0) end, steps={{op="Number", id="items_capacity", layout="<B", bits=0, shift=0, kind="int", name="ac.old_weenie.items_capacity", width=1, doc="How many items it holds."}}},
    {op="If", id="containers_capacity", test=function(v, r) return (band(v["flags"], 4) ~= 0 and 1 or 0) end, steps={{op="Number", id="containers_capacity", layout="<B", bits=0, shift=0, kind="int", name="ac.old_weenie.containers_capacity", width=1, doc="How many packs it holds."}}},
    {op="If", id="value", test=function(v, r) return (band(v["flags"], 8) ~= 0 and 1 or 0) end, steps={{op="Number", id="value", layout="<I", bits=0, shift=0, kind="int", name="ac.old_weenie.value", width=4, doc="In pyreals."}}},
    {op="If", id="usable", test=function(v, r) return (band(v["flags"], 16) ~= 0 and 1 or 0) end, steps={{op="Number", id="usable", layout="<I", bits=0, shift=0, kind="int", name="ac.old_weenie.usable", width=4, flags="item_enums::usable", hex=true}}},
    {op="If", id="use_radius", test=function(v, r) return (band(v["flags"], 32) ~= 0 and 1 or 0) end, steps={{op="Number", id="use_radius", layout="<f", bits=0, shift=0, kind="float", name="ac.old_weenie.use_radius", width=4, doc="How near a player must come to use it, in metres."}}},
    {op="If", id="target_type", test=function(v, r) return (band(v["flags"], 524288) ~= 0 and 1 or 0) end, steps={{op="Number", id="target_type", layout="<I", bits=0, shift=0, kind="int", name="ac.old_weenie.target_type", width=4, flags="item_enums::item_type", hex=true, doc="The kinds of item that this one can be used on."}}},
    {op="If", id="ui_effects", test=function(v, r) return (band(v["flags"], 128) ~= 0 and 1 or 0) end, steps={{op="Number", id="ui_effects", layout="<I", bits=0, shift=0, kind="int", name="ac.old_weenie.ui_effects", width=4, flags="weenie_description::ui_effect", hex=true, doc="The glow around the icon."}}},
    {op="If", id="ammo_type", test=function(v, r) return (band(v["flags"], 256) ~= 0 and 1 or 0) end, steps={{op="Number", id="ammo_type", layout="<B", bits=0, shift=0, kind="int", name="ac.old_weenie.ammo_type", width=1, flags="item_enums::ammo_type", hex=true}}},
    {op="If", id="combat_use", test=function(v, r) return (band(v["flags"], 512) ~= 0 and 1 or 0) end, steps={{op="Number", id="combat_use", layout="<B", bits=0, shift=0, kind="int", name="ac.old_weenie.combat_use", width=1, enum="item_enums::combat_use"}}},
    {op="If", id="structure", test=function(v, r) return (band(v["flags"], 1024) ~= 0 and 1 or 0) end, steps={{op="Number", id="structure", layout="<H", bits=0, shift=0, kind="int", name="ac.old_weenie.structure", width=2, doc="Uses left, or units in a bag of salvage."}}},
    {op="If", id="max_structure", test=function(v, r) return (band(v["flags"], 2048) ~= 0 and 1 or 0) end, steps={{op="Number", id="max_structure", layout="<H", bits=0, shift=0, kind="int", name="ac.old_weenie.max_structure", width=2, doc="The most uses, or units of salvage, that it can hold."}}},
    {op="If", id="stack_size", test=function(v, r) return (band(v["flags"], 4096) ~= 0 and 1 or 0) end, steps={{op="Number", id="stack_size", layout="<H", bits=0, shift=0, kind="int", name="ac.old_weenie.stack_size", width=2, doc="How many items the stack has."}}},
    {op="If", id="max_stack_size", test=function(v, r) return (band(v["flags"], 8192) ~= 0 and 1 or 0) end, steps={{op="Number", id="max_stack_size", layout="<H", bits=0, shift=0, kind="int", name="ac.old_weenie.max_stack_size", width=2, doc="The most items that one stack may have."}}},
    {op="If", id="container_id", test=function(v, r) return (band(v["flags"], 16384) ~= 0 and 1 or 0) end, steps={{op="Number", id="container_id", layout="<I", bits=0, shift=0, kind="int", name="ac.old_weenie.container_id", width=4, hex=true, role="object_id"}}},
    {op="If", id="wielder_id", test=function(v, r) return (band(v["flags"], 32768) ~= 0 and 1 or 0) end, steps={{op="Number", id="wielder_id", layout="<I", bits=0, shift=0, kind="int", name="ac.old_weenie.wielder_id", width=4, hex=true, role="object_id"}}},
    {op="If", id="valid_locations", test=function(v, r) return (band(v["flags"], 65536) ~= 0 and 1 or 0) end, steps={{op="Number", id="valid_locations", layout="<I", bits=0, shift=0, kind="int", name="ac.old_weenie.valid_locations", width=4, flags="item_enums::equip_mask", hex=true}}},
    {op="If", id="location", test=function(v, r) return (band(v["flags"], 131072) ~= 0 and 1 or 0) end, steps={{op="Number", id="location", layout="<I", bits=0, shift=0, kind="int", name="ac.old_weenie.location", width=4, flags="item_enums::equip_mask", hex=true, doc="Where it is worn or wielded now."}}},
    {op="If", id="coverage", test=function(v, r) return (band(v["flags"], 262144) ~= 0 and 1 or 0) end, steps={{op="Number", id="coverage", layout="<I", bits=0, shift=0, kind="int", name="ac.old_weenie.coverage", width=4, flags="item_enums::coverage_mask", hex=true}}},
    {op="If", id="radar_color", test=function(v, r) return (band(v["flags"], 1048576) ~= 0 and 1 or 0) end, steps={{op="Number", id="radar_color", layout="<B", bits=0, shift=0, kind="int", name="ac.old_weenie.radar_color", width=1, enum="weenie_description::radar_color"}}},
    {op="If", id="radar_behavior", test=function(v, r) return (band(v["flags"], 8388608) ~= 0 and 1 or 0) end, steps={{op="Number", id="radar_behavior", layout="<B", bits=0, shift=0, kind="int", name="ac.old_weenie.radar_behavior", width=1, enum="weenie_description::radar_behavior"}}},
    {op="If", id="radar_distance", test=function(v, r) return (band(v["flags"], 16777216) ~= 0 and 1 or 0) end, steps={{op="Number", id="radar_distance", layout="<f", bits=0, shift=0, kind="float", name="ac.old_weenie.radar_distance", width=4}}},
    {op="If", id="vendor_class_id", test=function(v, r) return (band(v["flags"], 2097152) ~= 0 and 1 or 0) end, steps={{op="Number", id="vendor_class_id", layout="<H", bits=0, shift=0, kind="int", name="ac.old_weenie.vendor_class_id", width=2}}},
    {op="If", id="spell_id", test=function(v, r) return (band(v["flags"], 4194304) ~= 0 and 1 or 0) end, steps={{op="Number", id="spell_id", layout="<H", bits=0, shift=0, kind="int", name="ac.old_weenie.spell_id", width=2}}},
    {op="If", id="house_owner_id", test=function(v, r) return (band(v["flags"], 33554432) ~= 0 and 1 or 0) end, steps={{op="Number", id="house_owner_id", layout="<I", bits=0, shift=0, kind="int", name="ac.old_weenie.house_owner_id", width=4, hex=true, role="object_id"}}},
    {op="If", id="script", test=function(v, r) return (band(v["flags"], 134217728) ~= 0 and 1 or 0) end, steps={{op="Number", id="script", layout="<H", bits=0, shift=0, kind="int", name="ac.old_weenie.script", width=2, enum="effect_enums::play_script"}}},
    {op="If", id="house_restrictions", test=function(v, r) return (band(v["flags"], 67108864) ~= 0 and 1 or 0) end, steps={{op="Structure", id="house_restrictions", type="weenie_description::house_restrictions", kind="user", name="ac.old_weenie.house_restrictions"}}},
    {op="If", id="hook_type", test=function(v, r) return (band(v["flags"], 268435456) ~= 0 and 1 or 0) end, steps={{op="Number", id="hook_type", layout="<H", bits=0, shift=0, kind="int", name="ac.old_weenie.hook_type", width=2, flags="item_enums::hook_type", hex=true}}},
    {op="If", id="hook_item_types", test=function(v, r) return (band(v["flags"], 536870912) ~= 0 and 1 or 0) end, steps={{op="Number", id="hook_item_types", layout="<I", bits=0, shift=0, kind="int", name="ac.old_weenie.hook_item_types", width=4, flags="item_enums::item_type", hex=true}}},
    {op="If", id="monarch_id", test=function(v, r) return (band(v["flags"], 64) ~= 0 and 1 or 0) end, steps={{op="Number", id="monarch_id", layout="<I", bits=0, shift=0, kind="int", name="ac.old_weenie.monarch_id", width=4, hex=true, role="object_id"}}},
    {op="If", id="icon_overlay_index", test=function(v, r) return (band(v["flags"], 1073741824) ~= 0 and 1 or 0) end, steps={{op="Number", id="icon_overlay_index", layout="<H", bits=0, shift=0, kind="int", name="ac.old_weenie.icon_overlay_index", width=2, doc="The icon's data id, less 0x06000000."}}},
    {op="If", id="material", test=function(v, r) return (band(v["flags"], 2147483648) ~= 0 and 1 or 0) end, steps={{op="Number", id="material", layout="<I", bits=0, shift=0, kind="int", name="ac.old_weenie.material", width=4, enum="item_enums::material_type"}}},
    {op="Codec", id="padding", codec="align", kind="user"},
  },
  ["vendors::vendor_sell"] = {
    {op="Number", id="object_id", layout="<I", bits=0, shift=0, kind="int", name="ac.vendor_sell.object_id", width=4, hex=true, role="object_id"},
    {op="Number", id="num_items", layout="<I", bits=0, shift=0, kind="int", name="ac.vendor_sell.num_items", width=4},
    {op="Check", id="num_items", test=function(v, r) return (v["num_items"] > 10000 and 1 or 0) end, reason="is above the limit", limit=function(v, r) return 10000 end},
    {op="Repeat", id="items", times=function(v, r) return v["num_items"] end, steps={{op="Structure", id="items", type="vendors::item_profile", kind="user", name="ac.vendor_sell.items"}}},
  },
  ["vendors::vendor_vendor_info"] = {
    {op="Number", id="object_id", layout="<I", bits=0, shift=0, kind="int", name="ac.vendor_vendor_info.object_id", width=4, hex=true, role="object_id"},
    {op="Number", id="item_types", layout="<I", bits=0, shift=0, kind="int", name="ac.vendor_vendor_info.item_types", width=4, flags="item_enums::item_type", hex=true, doc="The kinds of item that the vendor buys."},
    {op="Number", id="min_value", layout="<I", bits=0, shift=0, kind="int", name="ac.vendor_vendor_info.min_value", width=4, doc="The least that an item may be worth for the vendor to buy it."},
    {op="Number", id="max_value", layout="<I", bits=0, shift=0, kind="int", name="ac.vendor_vendor_info.max_value", width=4, doc="The vendor buys no item that is worth more pyreals than this."},
    {op="Number", id="deals_in_magic", layout="<I", bits=0, shift=0, kind="int", name="ac.vendor_vendor_info.deals_in_magic", width=4, boolean=true},
    {op="Number", id="buy_rate", layout="<f", bits=0, shift=0, kind="float", name="ac.vendor_vendor_info.buy_rate", width=4, doc="What the vendor pays, as a share of an item's value."},
    {op="Number", id="sell_rate", layout="<f", bits=0, shift=0, kind="float", name="ac.vendor_vendor_info.sell_rate", width=4, doc="What the vendor charges, as a share of an item's value."},
    {op="Number", id="currency_class_id", layout="<I", bits=0, shift=0, kind="int", name="ac.vendor_vendor_info.currency_class_id", width=4, doc="Zero for pyreals."},
    {op="Number", id="currency_amount", layout="<I", bits=0, shift=0, kind="int", name="ac.vendor_vendor_info.currency_amount", width=4, doc="How much of that currency the player has."},
    {op="Codec", id="currency_name", codec="pstring", kind="user", name="ac.vendor_vendor_info.currency_name"},
    {op="Number", id="num_items", layout="<I", bits=0, shift=0, kind="int", name="ac.vendor_vendor_info.num_items", width=4},
    {op="Check", id="num_items", test=function(v, r) return (v["num_items"] > 10000 and 1 or 0) end, reason="is above the limit", limit=function(v, r) return 10000 end},
    {op="Repeat", id="items", times=function(v, r) return v["num_items"] end, steps={{op="Structure", id="items", type="vendors::item_profile", kind="user", name="ac.vendor_vendor_info.items"}}},
  },
  ["writing::writing_book_add_page"] = {
    {op="Number", id="object_id", layout="<I", bits=0, shift=0, kind="int", name="ac.writing_book_add_page.object_id", width=4, hex=true, role="object_id"},
  },
  ["writing::writing_book_add_page_response"] = {
    {op="Number", id="object_id", layout="<I", bits=0, shift=0, kind="int", name="ac.writing_book_add_page_response.object_id", width=4, hex=true, role="object_id"},
    {op="Number", id="page_index", layout="<i", bits=0, shift=0, kind="int", name="ac.writing_book_add_page_response.page_index", width=4, doc="Which page, from 0."},
    {op="Number", id="success", layout="<I", bits=0, shift=0, kind="int", name="ac.writing_book_add_page_response.success", width=4, boolean=true},
  },
  ["writing::writing_book_data"] = {
    {op="Number", id="object_id", layout="<I", bits=0, shift=0, kind="int", name="ac.writing_book_data.object_id", width=4, hex=true, role="object_id"},
  },
  ["writing::writing_book_delete_page"] = {
    {op="Number", id="object_id", layout="<I", bits=0, shift=0, kind="int", name="ac.writing_book_delete_page.object_id", width=4, hex=true, role="object_id"},
    {op="Number", id="page_index", layout="<i", bits=0, shift=0, kind="int", name="ac.writing_book_delete_page.page_index", width=4, doc="Which page, from 0."},
  },
  ["writing::writing_book_delete_page_response"] = {
    {op="Number", id="object_id", layout="<I", bits=0, shift=0, kind="int", name="ac.writing_book_delete_page_response.object_id", width=4, hex=true, role="object_id"},
    {op="Number", id="page_index", layout="<i", bits=0, shift=0, kind="int", name="ac.writing_book_delete_page_response.page_index", width=4, doc="Which page, from 0."},
    {op="Number", id="success", layout="<I", bits=0, shift=0, kind="int", name="ac.writing_book_delete_page_response.success", width=4, boolean=true},
  },
  ["writing::writing_book_modify_page"] = {
    {op="Number", id="object_id", layout="<I", bits=0, shift=0, kind="int", name="ac.writing_book_modify_page.object_id", width=4, hex=true, role="object_id"},
    {op="Number", id="page_index", layout="<i", bits=0, shift=0, kind="int", name="ac.writing_book_modify_page.page_index", width=4, doc="Which page, from 0."},
    {op="Codec", id="text", codec="pstring", kind="user", name="ac.writing_book_modify_page.text"},
  },
  ["writing::writing_book_modify_page_response"] = {
    {op="Number", id="object_id", layout="<I", bits=0, shift=0, kind="int", name="ac.writing_book_modify_page_response.object_id", width=4, hex=true, role="object_id"},
    {op="Number", id="page_index", layout="<i", bits=0, shift=0, kind="int", name="ac.writing_book_modify_page_response.page_index", width=4, doc="Which page, from 0."},
    {op="Number", id="success", layout="<I", bits=0, shift=0, kind="int", name="ac.writing_book_modify_page_response.success", width=4, boolean=true},
  },
  ["writing::writing_book_open"] = {
    {op="Number", id="object_id", layout="<I", bits=0, shift=0, kind="int", name="ac.writing_book_open.object_id", width=4, hex=true, role="object_id"},
    {op="Number", id="max_pages", layout="<i", bits=0, shift=0, kind="int", name="ac.writing_book_open.max_pages", width=4, doc="The most pages that the book may have."},
    {op="Number", id="page_capacity", layout="<i", bits=0, shift=0, kind="int", name="ac.writing_book_open.page_capacity", width=4, doc="The same as `max_pages` from ACE, which says that retail's two were always equal too."},
    {op="Number", id="max_chars_per_page", layout="<i", bits=0, shift=0, kind="int", name="ac.writing_book_open.max_chars_per_page", width=4, doc="The longest text that a page may have."},
    {op="Number", id="num_pages", layout="<I", bits=0, shift=0, kind="int", name="ac.writing_book_open.num_pages", width=4},
    {op="Check", id="num_pages", test=function(v, r) return (v["num_pages"] > 10000 and 1 or 0) end, reason="is above the limit", limit=function(v, r) return 10000 end},
    {op="Repeat", id="pages", times=function(v, r) return v["num_pages"] end, steps={{op="Structure", id="pages", type="writing::book_page", kind="user", name="ac.writing_book_open.pages"}}},
    {op="Codec", id="inscription", codec="pstring", kind="user", name="ac.writing_book_open.inscription"},
    {op="Number", id="scribe_id", layout="<I", bits=0, shift=0, kind="int", name="ac.writing_book_open.scribe_id", width=4, hex=true, role="object_id"},
    {op="Codec", id="scribe_name", codec="pstring", kind="user", name="ac.writing_book_open.scribe_name"},
  },
  ["writing::writing_book_page_data"] = {
    {op="Number", id="object_id", layout="<I", bits=0, shift=0, kind="int", name="ac.writing_book_page_data.object_id", width=4, hex=true, role="object_id"},
    {op="Number", id="page_index", layout="<i", bits=0, shift=0, kind="int", name="ac.writing_book_page_data.page_index", width=4, doc="Which page, from 0."},
  },
  ["writing::writing_book_page_data_response"] = {
    {op="Number", id="object_id", layout="<I", bits=0, shift=0, kind="int", name="ac.writing_book_page_data_response.object_id", width=4, hex=true, role="object_id"},
    {op="Number", id="page_index", layout="<i", bits=0, shift=0, kind="int", name="ac.writing_book_page_data_response.page_index", width=4, doc="Which page, from 0."},
    {op="Structure", id="page", type="writing::book_page", kind="user", name="ac.writing_book_page_data_response.page"},
  },
  ["writing::writing_set_inscription"] = {
    {op="Number", id="object_id", layout="<I", bits=0, shift=0, kind="int", name="ac.writing_set_inscription.object_id", width=4, hex=true, role="object_id"},
    {op="Codec", id="text", codec="pstring", kind="user", name="ac.writing_set_inscription.text"},
  },
  ["client_message"] = {
    {op="Number", id="opcode", layout="<I", bits=0, shift=0, kind="int", name="ac.opcode", width=4, hex=true, doc="Names the message, or is 0xF7B1 for a game action."},
    {op="If", id="action_sequence", test=function(v, r) return (v["opcode"] == 63409 and 1 or 0) end, steps={{op="Number", id="action_sequence", layout="<I", bits=0, shift=0, kind="int", name="ac.action_sequence", width=4, doc="Rises by one with each action. ACE ignores it."}, {op="Number", id="sub_opcode", layout="<I", bits=0, shift=0, kind="int", name="ac.sub_opcode", width=4, hex=true, doc="Names the game action."}}},
  },
  ["server_message"] = {
    {op="Number", id="opcode", layout="<I", bits=0, shift=0, kind="int", name="ac.opcode", width=4, hex=true, doc="Names the message, or is 0xF7B0 for a game event."},
    {op="If", id="event_object_id", test=function(v, r) return (v["opcode"] == 63408 and 1 or 0) end, steps={{op="Number", id="event_object_id", layout="<I", bits=0, shift=0, kind="int", name="ac.event_object_id", width=4, hex=true, role="object_id", doc="The character that the event is for."}, {op="Number", id="event_sequence", layout="<I", bits=0, shift=0, kind="int", name="ac.event_sequence", width=4, doc="The order in which the client handles events, which may differ from the order of arrival."}, {op="Number", id="sub_opcode", layout="<I", bits=0, shift=0, kind="int", name="ac.sub_opcode", width=4, hex=true, doc="Names the game event."}}},
  },
}
local ENUMS = {
  ["admin::environment_change"] = {[0]="clear", [1]="red_fog", [2]="blue_fog", [3]="white_fog", [4]="green_fog", [5]="black_fog", [6]="black_fog2", [101]="roar_sound", [102]="bell_sound", [103]="chant1_sound", [104]="chant2_sound", [105]="dark_whispers1_sound", [106]="dark_whispers2_sound", [107]="dark_laugh_sound", [108]="dark_wind_sound", [109]="dark_speech_sound", [110]="drums_sound", [111]="ghost_speak_sound", [112]="breathing_sound", [113]="howl_sound", [114]="lost_souls_sound", [117]="squeal_sound", [118]="thunder1_sound", [119]="thunder2_sound", [120]="thunder3_sound", [121]="thunder4_sound", [122]="thunder5_sound", [123]="thunder6_sound"},
  ["advancement::attribute_flags"] = {[1]="strength", [2]="endurance", [4]="quickness", [8]="coordination", [16]="focus", [32]="self_attribute", [64]="health", [128]="stamina", [256]="mana"},
  ["allegiance::house_action"] = {[0]="undef", [1]="check_status", [2]="guest_open", [3]="guest_close", [4]="storage_open", [5]="storage_close"},
  ["allegiance::lock_action"] = {[0]="undef", [1]="unlock", [2]="lock", [3]="toggle", [4]="check", [5]="check_approved", [6]="clear_approved"},
  ["allegiance::member_flags"] = {[1]="logged_in", [2]="update", [4]="has_age", [8]="has_level", [16]="may_pass_up_experience"},
  ["allegiance::officer_level"] = {[0]="undef", [1]="speaker", [2]="seneschal", [3]="castellan"},
  ["appraisal::appraisal_flags"] = {[1]="int_properties", [2]="bool_properties", [4]="float_properties", [8]="string_properties", [16]="spells", [32]="weapon", [64]="hook", [128]="armor", [256]="creature", [512]="armor_highlights", [1024]="resistance_highlights", [2048]="weapon_highlights", [4096]="data_id_properties", [8192]="int64_properties", [16384]="armor_levels"},
  ["appraisal::armor_highlight"] = {[1]="armor_level", [2]="slash", [4]="pierce", [8]="bludgeon", [16]="cold", [32]="fire", [64]="acid", [128]="electric", [256]="nether"},
  ["appraisal::creature_profile_flags"] = {[1]="attribute_highlights", [8]="attributes"},
  ["appraisal::hook_profile_flags"] = {[1]="inscribable", [2]="healer", [4]="food", [8]="lockpick"},
  ["appraisal::resistance_highlight"] = {[1]="slash", [2]="pierce", [4]="bludgeon", [8]="fire", [16]="cold", [32]="acid", [64]="electric", [128]="health_boost", [256]="stamina_drain", [512]="stamina_boost", [1024]="mana_drain", [2048]="mana_boost", [4096]="mana_conversion_mod", [8192]="elemental_damage_mod", [16384]="nether"},
  ["appraisal::weapon_highlight"] = {[1]="attack_modifier", [2]="melee_defense", [4]="speed", [8]="damage", [16]="damage_variance", [32]="damage_modifier"},
  ["character::confirmation_type"] = {[0]="undef", [1]="swear_allegiance", [2]="alter_skill", [3]="alter_attribute", [4]="fellowship", [5]="craft_interaction", [6]="augmentation", [7]="yes_no"},
  ["character_enums::attribute"] = {[0]="undef", [1]="strength", [2]="endurance", [3]="quickness", [4]="coordination", [5]="focus", [6]="self_attribute"},
  ["character_enums::character_option"] = {[0]="auto_repeat_attack", [1]="ignore_allegiance_requests", [2]="ignore_fellowship_requests", [3]="ignore_trade_requests", [4]="disable_most_weather_effects", [5]="persistent_at_day", [6]="allow_give", [7]="view_combat_target", [8]="show_tooltips", [9]="use_deception", [10]="toggle_run", [11]="stay_in_chat_mode", [12]="advanced_combat_ui", [13]="auto_target", [14]="vivid_targeting_indicator", [15]="fellowship_share_xp", [16]="accept_loot_permits", [17]="fellowship_share_loot", [18]="fellowship_auto_accept_requests", [19]="side_by_side_vitals", [20]="coordinates_on_radar", [21]="spell_duration", [22]="disable_house_restriction_effects", [23]="drag_item_on_player_opens_secure_trade", [24]="display_allegiance_logon_notifications", [25]="use_charge_attack", [26]="use_craft_success_dialog", [27]="hear_allegiance_chat", [28]="display_date_of_birth", [29]="display_age", [30]="display_chess_rank", [31]="display_fishing_skill", [32]="display_number_deaths", [33]="display_time_stamps", [34]="salvage_multiple", [35]="hear_general_chat", [36]="hear_trade_chat", [37]="hear_lfg_chat", [38]="hear_roleplay_chat", [39]="appear_offline", [40]="display_number_character_titles", [41]="main_pack_preferred", [42]="lead_missile_targets", [43]="use_fast_missiles", [44]="filter_language", [45]="confirm_volatile_rare_use", [46]="hear_society_chat", [47]="show_helm", [48]="disable_distance_fog", [49]="use_mouse_turning", [50]="show_cloak", [51]="lock_ui", [52]="hear_pk_deaths"},
  ["character_enums::character_options1"] = {[1]="unused1", [2]="auto_repeat_attack", [4]="ignore_allegiance_requests", [8]="ignore_fellowship_requests", [16]="unused2", [32]="unused3", [64]="allow_give", [128]="view_combat_target", [256]="show_tooltips", [512]="use_deception", [1024]="toggle_run", [2048]="stay_in_chat_mode", [4096]="advanced_combat_ui", [8192]="auto_target", [16384]="unused4", [32768]="vivid_targeting_indicator", [65536]="disable_most_weather_effects", [131072]="ignore_trade_requests", [262144]="fellowship_share_xp", [524288]="accept_loot_permits", [1048576]="fellowship_share_loot", [2097152]="side_by_side_vitals", [4194304]="coordinates_on_radar", [8388608]="spell_duration", [16777216]="unused5", [33554432]="disable_house_restriction_effects", [67108864]="drag_item_on_player_opens_secure_trade", [134217728]="display_allegiance_logon_notifications", [268435456]="use_charge_attack", [536870912]="fellowship_auto_accept_requests", [1073741824]="hear_allegiance_chat", [2147483648]="use_craft_success_dialog"},
  ["character_enums::character_options2"] = {[1]="persistent_at_day", [2]="display_date_of_birth", [4]="display_chess_rank", [8]="display_fishing_skill", [16]="display_number_deaths", [32]="display_age", [64]="display_time_stamps", [128]="salvage_multiple", [256]="hear_general_chat", [512]="hear_trade_chat", [1024]="hear_lfg_chat", [2048]="hear_roleplay_chat", [4096]="appear_offline", [8192]="display_number_character_titles", [16384]="main_pack_preferred", [32768]="lead_missile_targets", [65536]="use_fast_missiles", [131072]="filter_language", [262144]="confirm_volatile_rare_use", [524288]="hear_society_chat", [1048576]="show_helm", [2097152]="disable_distance_fog", [4194304]="use_mouse_turning", [8388608]="show_cloak", [16777216]="lock_ui", [33554432]="hear_pk_deaths"},
  ["character_enums::gender"] = {[0]="invalid", [1]="male", [2]="female"},
  ["character_enums::heritage_group"] = {[0]="invalid", [1]="aluvian", [2]="gharundim", [3]="sho", [4]="viamontian", [5]="shadowbound", [6]="gearknight", [7]="tumerok", [8]="lugian", [9]="empyrean", [10]="penumbraen", [11]="undead", [12]="olthoi", [13]="olthoi_acid"},
  ["character_enums::skill"] = {[0]="none", [1]="axe", [2]="bow", [3]="crossbow", [4]="dagger", [5]="mace", [6]="melee_defense", [7]="missile_defense", [8]="sling", [9]="spear", [10]="staff", [11]="sword", [12]="thrown_weapon", [13]="unarmed_combat", [14]="arcane_lore", [15]="magic_defense", [16]="mana_conversion", [17]="spellcraft", [18]="item_tinkering", [19]="assess_person", [20]="deception", [21]="healing", [22]="jump", [23]="lockpick", [24]="run", [25]="awareness", [26]="arms_and_armor_repair", [27]="assess_creature", [28]="weapon_tinkering", [29]="armor_tinkering", [30]="magic_item_tinkering", [31]="creature_enchantment", [32]="item_enchantment", [33]="life_magic", [34]="war_magic", [35]="leadership", [36]="loyalty", [37]="fletching", [38]="alchemy", [39]="cooking", [40]="salvaging", [41]="two_handed_combat", [42]="gearcraft", [43]="void_magic", [44]="heavy_weapons", [45]="light_weapons", [46]="finesse_weapons", [47]="missile_weapons", [48]="shield", [49]="dual_wield", [50]="recklessness", [51]="sneak_attack", [52]="dirty_fighting", [53]="challenge", [54]="summoning"},
  ["character_enums::skill_advancement_class"] = {[0]="inactive", [1]="untrained", [2]="trained", [3]="specialized"},
  ["character_enums::spell_book_filter"] = {[1]="creature", [2]="item", [4]="life", [8]="war", [16]="level_1", [32]="level_2", [64]="level_3", [128]="level_4", [256]="level_5", [512]="level_6", [1024]="level_7", [2048]="level_8", [4096]="level_9", [8192]="void"},
  ["character_enums::vital"] = {[0]="undef", [1]="max_health", [2]="health", [3]="max_stamina", [4]="stamina", [5]="max_mana", [6]="mana"},
  ["chat_enums::channel"] = {[0]="undef", [1]="abuse", [2]="admin", [4]="audit", [8]="advocate1", [16]="advocate2", [32]="advocate3", [64]="qa1", [128]="qa2", [256]="debug", [512]="sentinel", [1024]="help", [1025]="all_broadcast", [2048]="fellow", [4096]="vassals", [8192]="patron", [16384]="monarch", [32768]="al_arqas", [65536]="holtburg", [131072]="lytelthorpe", [262144]="nanto", [524288]="rithwic", [1048576]="samsur", [2097152]="shoushi", [4194304]="yanshi", [8388608]="yaraq", [16777216]="co_vassals", [33554432]="allegiance_broadcast", [67108864]="fellow_broadcast", [134217728]="celestial_hand_broadcast", [268435456]="eldrytch_web_broadcast", [536870912]="radiant_blood_broadcast", [1073741824]="olthoi"},
  ["chat_enums::text_type"] = {[0]="broadcast", [1]="all_channels", [2]="speech", [3]="tell", [4]="outgoing_tell", [5]="system", [6]="combat", [7]="magic", [8]="channel", [9]="channel_send", [10]="social", [11]="social_send", [12]="emote", [13]="advancement", [14]="abuse", [15]="help", [16]="appraisal", [17]="spellcasting", [18]="allegiance", [19]="fellowship", [20]="world_broadcast", [21]="combat_enemy", [22]="combat_self", [23]="recall", [24]="craft", [25]="salvaging", [26]="error", [27]="general_channel", [28]="trade_channel", [29]="lfg_channel", [30]="roleplay_channel", [31]="admin_tell"},
  ["chat_enums::text_type_mask"] = {[1]="broadcast", [2]="all_channels", [4]="speech", [8]="tell", [16]="outgoing_tell", [32]="system", [64]="combat", [128]="magic", [256]="channel", [512]="channel_send", [1024]="social", [2048]="social_send", [4096]="emote", [8192]="advancement", [16384]="abuse", [32768]="help", [65536]="appraisal", [131072]="spellcasting", [262144]="allegiance", [524288]="fellowship", [1048576]="world_broadcast", [2097152]="combat_enemy", [4194304]="combat_self", [8388608]="recall", [16777216]="craft", [33554432]="salvaging", [67108864]="error", [134217728]="general_channel", [268435456]="trade_channel", [536870912]="lfg_channel", [1073741824]="roleplay_channel", [2147483648]="admin_tell"},
  ["chess::move_result"] = {[-111]="invalid_board_state", [-110]="cannot_castle_after_moving", [-109]="cannot_castle_through_check", [-108]="cannot_castle_out_of_check", [-107]="path_blocked", [-106]="own_king_in_check", [-105]="own_piece_in_the_way", [-104]="bad_destination", [-103]="not_your_piece", [-102]="no_piece", [-101]="bad_distance", [-100]="bad_direction", [-3]="not_your_turn", [-2]="not_playing", [-1]="invalid_command", [0]="none", [1]="moved", [2]="captured", [3]="captured_en_passant", [1024]="check", [1025]="moved_check", [1026]="captured_check", [1027]="captured_en_passant_check", [2048]="checkmate", [2049]="moved_checkmate", [2050]="captured_checkmate", [2051]="captured_en_passant_checkmate", [4096]="promotion", [4097]="moved_promotion", [4098]="captured_promotion", [5120]="promotion_check", [5121]="moved_promotion_check", [5122]="captured_promotion_check", [6144]="promotion_checkmate", [6145]="moved_promotion_checkmate", [6146]="captured_promotion_checkmate"},
  ["chess::move_type"] = {[0]="invalid", [1]="pass_turn", [2]="resign", [3]="stalemate", [4]="grid", [5]="from_to", [6]="selected_piece"},
  ["chess::team"] = {[-1]="none", [0]="white", [1]="black"},
  ["combat::attack_condition"] = {[1]="critical_protection_augmentation", [2]="recklessness", [4]="sneak_attack", [8]="overpower"},
  ["combat::attack_height"] = {[0]="undef", [1]="high", [2]="medium", [3]="low"},
  ["combat::combat_mode"] = {[0]="undef", [1]="non_combat", [2]="melee", [4]="missile", [8]="magic"},
  ["combat::damage_location"] = {[0]="head", [1]="chest", [2]="abdomen", [3]="upper_arm", [4]="lower_arm", [5]="hand", [6]="upper_leg", [7]="lower_leg", [8]="foot"},
  ["contract_enums::contract"] = {[0]="undef", [1]="the_shadows_of_bitter_winter", [2]="test_quest_stamping", [3]="test_contract_3", [4]="test_contract_4", [5]="reign_of_terror", [6]="glenden_wood_invasion_low", [7]="glenden_wood_invasion_mid", [8]="glenden_wood_invasion_high", [9]="frozen_fury", [10]="defense_of_zaikhal_copper", [11]="defense_of_zaikhal_silver", [12]="defense_of_zaikhal_gold", [13]="defense_of_zaikhal_platinum", [14]="the_caliginous_bethel", [15]="the_legend_of_the_tusker_paw", [16]="oswalds_lair", [17]="the_decrepit_tower", [18]="banderling_haunt", [19]="reconnaissance", [20]="assault_low", [21]="assault_mid", [22]="assault_high", [23]="assault_expert", [24]="infiltration", [25]="of_trust_and_betrayal", [26]="ishaqs_lost_key", [27]="the_shadows_of_bitter_winter_27", [28]="suzuhara_baijins_delivery", [29]="haleatan_beach_camps", [30]="ricardos_blood_gem", [31]="sawato_extortion", [32]="first_contact", [33]="crafting_forges_low", [34]="crafting_forges_mid", [35]="crafting_forges_high", [36]="northern_shroud_cabal", [37]="southern_shroud_cabal", [38]="faces_of_the_mukkir_low", [39]="faces_of_the_mukkir_mid", [40]="faces_of_the_mukkir_high", [41]="faces_of_the_mukkir_expert", [42]="fiun_healing_machine", [43]="hamuds_demise", [44]="raising_graels_island", [45]="enricos_betrayal", [46]="lost_pet", [47]="his_masters_voice", [48]="tentacles_of_tthuun", [49]="reign_of_terror_49", [50]="the_crystal_staff_of_the_anekshay", [51]="the_crystal_sword_of_the_anekshay", [52]="the_crystal_amulet_of_the_anekshay", [53]="the_crystal_idol_of_the_anekshay", [54]="armoredillo_hunting_lost_city_of_neftet", [55]="golem_hunting_lost_city_of_neftet", [56]="mu_miyah_hunting_lost_city_of_neftet", [57]="reedshark_hunting_lost_city_of_neftet", [58]="anekshay_bracer_collecting_lost_city_of_neftet", [59]="stone_tablet_collecting_lost_city_of_neftet", [60]="prickly_pear_collecting_lost_city_of_neftet", [61]="contracts_brokers", [62]="aug_sir_bellas", [63]="aug_society", [64]="aug_diemos", [65]="aug_luminance", [66]="colosseum", [67]="aerbaxs_defeat", [68]="summoning_tthuun", [69]="empyrean_rescue", [70]="uncovering_the_renegades", [71]="tumerok_salted_meat", [72]="deewains_dark_cavern", [73]="sealing_away_the_book_of_eibhil", [74]="soc_dark_isle_delivery", [75]="soc_vaeshok", [76]="soc_shambling_archivist", [77]="soc_undead_jaw_collection", [78]="soc_wight_blade_sorcerers", [79]="soc_black_coral_collection", [80]="soc_dark_isle_scouting", [81]="soc_bandit_mana_hunter_boss", [82]="soc_mana_infused_jungle_flowers", [83]="soc_jungle_lilies", [84]="soc_moar_glands", [85]="soc_blessed_moarsmen", [86]="soc_phyntos_hive_splinters", [87]="soc_phyntos_honey", [88]="soc_phyntos_queen", [89]="soc_phyntos_larvae", [90]="soc_killer_phyntos_wasps", [91]="soc_coral_towers", [92]="soc_magshuth_moarsmen", [93]="soc_moarsman_high_priest", [94]="soc_artifact_collection", [95]="soc_moguth_moarsmen", [96]="soc_shoguth_moarsmen", [97]="soc_spawning_pools", [98]="soc_graveyard_delivery", [99]="soc_stone_tracings", [100]="soc_falatacot_reports", [101]="soc_dark_isle_delivery_101", [102]="soc_vaeshok_102", [103]="soc_shambling_archivist_103", [104]="soc_undead_jaw_collection_104", [105]="soc_wight_blade_sorcerers_105", [106]="soc_black_coral_collection_106", [107]="soc_dark_isle_scouting_107", [108]="soc_bandit_mana_hunter_boss_108", [109]="soc_mana_infused_jungle_flowers_109", [110]="soc_jungle_lilies_110", [111]="soc_moar_glands_111", [112]="soc_blessed_moarsmen_112", [113]="soc_phyntos_hive_splinters_113", [114]="soc_phyntos_honey_114", [115]="soc_phyntos_queen_115", [116]="soc_phyntos_larvae_116", [117]="soc_killer_phyntos_wasps_117", [118]="soc_coral_towers_118", [119]="soc_magshuth_moarsmen_119", [120]="soc_moarsman_high_priest_120", [121]="soc_artifact_collection_121", [122]="soc_moguth_moarsmen_122", [123]="soc_shoguth_moarsmen_123", [124]="soc_spawning_pools_124", [125]="soc_graveyard_delivery_125", [126]="soc_stone_tracings_126", [127]="soc_falatacot_reports_127", [128]="soc_dark_isle_delivery_128", [129]="soc_vaeshok_129", [130]="soc_shambling_archivist_130", [131]="soc_undead_jaw_collection_131", [132]="soc_wight_blade_sorcerers_132", [133]="soc_black_coral_collection_133", [134]="soc_dark_isle_scouting_134", [135]="soc_bandit_mana_hunter_boss_135", [136]="soc_mana_infused_jungle_flowers_136", [137]="soc_jungle_lilies_137", [138]="soc_moar_glands_138", [139]="soc_blessed_moarsmen_139", [140]="soc_phyntos_hive_splinters_140", [141]="soc_phyntos_honey_141", [142]="soc_phyntos_queen_142", [143]="soc_phyntos_larvae_143", [144]="soc_killer_phyntos_wasps_144", [145]="soc_coral_towers_145", [146]="soc_magshuth_moarsmen_146", [147]="soc_moarsman_high_priest_147", [148]="soc_artifact_collection_148", [149]="soc_moguth_moarsmen_149", [150]="soc_shoguth_moarsmen_150", [151]="soc_spawning_pools_151", [152]="soc_graveyard_delivery_152", [153]="soc_stone_tracings_153", [154]="soc_falatacot_reports_154", [155]="soc_palm_fort", [156]="soc_supply_saboteur", [157]="soc_forgotten_tunnels_of_nyrleha", [158]="soc_palm_fort_158", [159]="soc_supply_saboteur_159", [160]="soc_forgotten_tunnels_of_nyrleha_160", [161]="soc_palm_fort_161", [162]="soc_supply_saboteur_162", [163]="soc_forgotten_tunnels_of_nyrleha_163", [164]="kill_tenebrous_rifts", [165]="kill_umbral_rifts", [166]="harlunes_diplomacy", [167]="saving_asheron", [168]="menhir_research", [169]="gear_knight_excavation", [170]="nexus_crawl", [171]="jester_released", [172]="vision_quest", [173]="aerbaxs_prodigal_monouga", [174]="qot_m_weekly_1", [175]="qot_m_weekly_2", [176]="qot_m_weekly_3", [177]="deaths_allure", [178]="yanshi_tunnels", [179]="kill_gurog_minions", [180]="kill_gurog_soldiers", [181]="kill_gurog_henchmen", [182]="aerbaxs_prodigal_tusker", [183]="find_the_barkeeper", [184]="find_the_barkeeper_184", [185]="find_the_barkeeper_185", [186]="find_the_barkeeper_186", [187]="find_the_pathwarden", [188]="find_the_pathwarden_188", [189]="find_the_pathwarden_189", [190]="find_the_pathwarden_190", [191]="drudge_hideout", [192]="holtburg_redoubt", [193]="the_beacon", [194]="the_missing_necklace", [195]="braid_mansion_ruin", [196]="nen_ais_pet_drudge", [197]="sea_temple_catacombs", [198]="under_cove_crypt", [199]="facility_hub", [200]="jailbreak_ardent_leader", [201]="jailbreak_blessed_leader", [202]="jailbreak_verdant_leader", [203]="jailbreak_general_population", [204]="gurog_creation", [205]="wardley_and_the_wights", [206]="aetherium_ore_collection", [207]="aetherium_power_core_collection", [208]="aetherium_raid_high", [209]="soc_mana_siphon_destruction", [210]="kill_gear_knight_knights", [211]="kill_gear_knight_commander", [212]="nalicanas_test", [213]="bloodstone_investigation", [214]="chasing_oswald", [215]="hunting_aun_ralirea", [216]="aerbaxs_prodigal_monouga_216", [217]="aerbaxs_prodigal_drudge", [218]="aerbaxs_prodigal_human", [219]="kidnapped_handmaiden", [220]="sepulcher_of_nightmares", [221]="mhoire_castle", [222]="bobos_medicine", [223]="mhoire_oubliette", [224]="geraines_study", [225]="geraines_hosts", [226]="splitting_grael_high", [227]="splitting_grael_mid", [228]="splitting_grael_low", [229]="clutch_of_kings_reeshan", [230]="clutch_of_kings_kiree", [231]="clutch_of_kings_broodu", [232]="clutch_of_kings_keerik", [233]="clutch_of_kings_rehir", [234]="clutch_of_kings_browerk", [235]="clutch_of_kings_all", [236]="kill_spectral_archers", [237]="kill_spectral_minions", [238]="kill_spectral_nanjou_shou_jen", [239]="kill_spectral_mages", [240]="kill_spectral_bushi", [241]="kill_spectral_samurai", [242]="kill_spectral_blades_and_claws", [243]="kill_spectral_samurai_golems", [244]="hoshino_fortress", [245]="stipend_general", [246]="stipend_celestial_hand", [247]="stipend_radiant_blood", [248]="stipend_eldrytch_web", [249]="jester_focuses", [250]="unleash_the_gearknights", [251]="virindi_rescue", [252]="ninja_academy", [253]="tanada_slaughter", [254]="tanada_intercept", [255]="crystalline_adventurer", [256]="crystalline_markers", [257]="crystalline_killer", [258]="crystalline_bound_wisp", [259]="nanjou_stockade", [260]="mage_academy", [261]="apostate_finale", [262]="lunnums_return", [263]="lunnums_pyre", [264]="lunnums_disappearance", [265]="lost_lore", [266]="sisters_of_light", [267]="first_sister", [268]="second_sister", [269]="third_sister", [270]="ritual_investigation", [271]="ritual_disruption", [272]="defeat_hoshino_kei", [273]="protecting_picketed_pets", [274]="buried_alive", [275]="graverobber", [276]="escape", [277]="deconstruction", [278]="uziz_abductions", [279]="golem_hunters_mud_golem_sludge_lord", [280]="golem_hunters_copper_golem_kingpin", [281]="golem_hunters_glacial_golem_margrave", [282]="golem_hunters_magma_golem_exarch", [283]="golem_hunters_coral_golem_viceroy", [284]="golem_hunters_platinum_golem_mountain_king", [285]="olthoi_hive_queen", [286]="soc_mana_siphon_destruction_286", [287]="soc_mana_siphon_destruction_287", [288]="soc_destroy_the_phalanx", [289]="soc_destroy_the_phalanx_289", [290]="soc_destroy_the_phalanx_290", [291]="soc_collect_gear_knight_parts", [292]="soc_collect_gear_knight_parts_292", [293]="soc_collect_gear_knight_parts_293", [294]="kill_gear_knight_squires", [295]="behind_the_mask", [296]="frozen_fortress_laboratory", [297]="frozen_fortress_testing_grounds", [298]="olthoi_hive_warrior_pincer", [299]="olthoi_hive_eviscerator_pincer", [300]="snow_tusker_leader_tusk", [301]="journey_to_madness", [302]="visitors", [303]="kill_rynthid_minions", [304]="kill_empowered_wisps", [305]="kill_rynthid_rare_boss", [306]="kill_rynthid_slayers", [307]="kill_rynthid_ragers", [308]="kill_rynthid_sorcerers", [309]="kill_rynthid_rifts", [310]="legendary_quests", [311]="rynthid_genesis", [312]="changing_gears", [313]="fear_factory", [314]="spirited_halls", [315]="end_of_days", [316]="lugian_assault", [317]="rynthid_training", [318]="kill_tou_tou_shadow_flyers", [319]="kill_tou_tou_grievver_shredders", [320]="kill_tou_tou_devourer_marguls", [321]="kill_tou_tou_shadows", [322]="kill_tou_tou_void_lords"},
  ["effect_enums::play_script"] = {[0]="invalid", [1]="test1", [2]="test2", [3]="test3", [4]="launch", [5]="explode", [6]="attrib_up_red", [7]="attrib_down_red", [8]="attrib_up_orange", [9]="attrib_down_orange", [10]="attrib_up_yellow", [11]="attrib_down_yellow", [12]="attrib_up_green", [13]="attrib_down_green", [14]="attrib_up_blue", [15]="attrib_down_blue", [16]="attrib_up_purple", [17]="attrib_down_purple", [18]="skill_up_red", [19]="skill_down_red", [20]="skill_up_orange", [21]="skill_down_orange", [22]="skill_up_yellow", [23]="skill_down_yellow", [24]="skill_up_green", [25]="skill_down_green", [26]="skill_up_blue", [27]="skill_down_blue", [28]="skill_up_purple", [29]="skill_down_purple", [30]="skill_down_black", [31]="health_up_red", [32]="health_down_red", [33]="health_up_blue", [34]="health_down_blue", [35]="health_up_yellow", [36]="health_down_yellow", [37]="regen_up_red", [38]="regen_down_r_ed", [39]="regen_up_blue", [40]="regen_down_blue", [41]="regen_up_yellow", [42]="regen_down_yellow", [43]="shield_up_red", [44]="shield_down_red", [45]="shield_up_orange", [46]="shield_down_orange", [47]="shield_up_yellow", [48]="shield_down_yellow", [49]="shield_up_green", [50]="shield_down_green", [51]="shield_up_blue", [52]="shield_down_blue", [53]="shield_up_purple", [54]="shield_down_purple", [55]="shield_up_grey", [56]="shield_down_grey", [57]="enchant_up_red", [58]="enchant_down_red", [59]="enchant_up_orange", [60]="enchant_down_orange", [61]="enchant_up_yellow", [62]="enchant_down_yellow", [63]="enchant_up_green", [64]="enchant_down_green", [65]="enchant_up_blue", [66]="enchant_down_blue", [67]="enchant_up_purple", [68]="enchant_down_purple", [69]="vitae_up_white", [70]="vitae_down_black", [71]="vision_up_white", [72]="vision_down_black", [73]="swap_health_red_to_yellow", [74]="swap_health_red_to_blue", [75]="swap_health_yellow_to_red", [76]="swap_health_yellow_to_blue", [77]="swap_health_blue_to_red", [78]="swap_health_blue_to_yellow", [79]="trans_up_white", [80]="trans_down_black", [81]="fizzle", [82]="portal_entry", [83]="portal_exit", [84]="breathe_flame", [85]="breathe_frost", [86]="breathe_acid", [87]="breathe_lightning", [88]="create", [89]="destroy", [90]="projectile_collision", [91]="splatter_low_left_back", [92]="splatter_low_left_front", [93]="splatter_low_right_back", [94]="splatter_low_right_front", [95]="splatter_mid_left_back", [96]="splatter_mid_left_front", [97]="splatter_mid_right_back", [98]="splatter_mid_right_front", [99]="splatter_up_left_back", [100]="splatter_up_left_front", [101]="splatter_up_right_back", [102]="splatter_up_right_front", [103]="spark_low_left_back", [104]="spark_low_left_front", [105]="spark_low_right_back", [106]="spark_low_right_front", [107]="spark_mid_left_back", [108]="spark_mid_left_front", [109]="spark_mid_right_back", [110]="spark_mid_right_front", [111]="spark_up_left_back", [112]="spark_up_left_front", [113]="spark_up_right_back", [114]="spark_up_right_front", [115]="portal_storm", [116]="hide", [117]="un_hide", [118]="hidden", [119]="disappear_destroy", [120]="special_state1", [121]="special_state2", [122]="special_state3", [123]="special_state4", [124]="special_state5", [125]="special_state6", [126]="special_state7", [127]="special_state8", [128]="special_state9", [129]="special_state0", [130]="special_state_red", [131]="special_state_orange", [132]="special_state_yellow", [133]="special_state_green", [134]="special_state_blue", [135]="special_state_purple", [136]="special_state_white", [137]="special_state_black", [138]="level_up", [139]="enchant_up_grey", [140]="enchant_down_grey", [141]="wedding_bliss", [142]="enchant_up_white", [143]="enchant_down_white", [144]="camping_mastery", [145]="camping_ineptitude", [146]="dispel_life", [147]="dispel_creature", [148]="dispel_all", [149]="bunny_smite", [150]="bael_zharon_smite", [151]="wedding_steele", [152]="restriction_effect_blue", [153]="restriction_effect_green", [154]="restriction_effect_gold", [155]="layingof_hands", [156]="augmentation_use_attribute", [157]="augmentation_use_skill", [158]="augmentation_use_resistances", [159]="augmentation_use_other", [160]="black_madness", [161]="aetheria_level_up", [162]="aetheria_surge_destruction", [163]="aetheria_surge_protection", [164]="aetheria_surge_regeneration", [165]="aetheria_surge_affliction", [166]="aetheria_surge_festering", [167]="health_down_void", [168]="regen_down_void", [169]="skill_down_void", [170]="dirty_fighting_heal_debuff", [171]="dirty_fighting_attack_debuff", [172]="dirty_fighting_defense_debuff", [173]="dirty_fighting_damage_over_time"},
  ["effect_enums::sound"] = {[0]="invalid", [1]="speak1", [2]="random", [3]="attack1", [4]="attack2", [5]="attack3", [6]="special_attack1", [7]="special_attack2", [8]="special_attack3", [9]="damage1", [10]="damage2", [11]="damage3", [12]="wound1", [13]="wound2", [14]="wound3", [15]="death1", [16]="death2", [17]="death3", [18]="grunt1", [19]="grunt2", [20]="grunt3", [21]="oh1", [22]="oh2", [23]="oh3", [24]="heave1", [25]="heave2", [26]="heave3", [27]="knockdown1", [28]="knockdown2", [29]="knockdown3", [30]="swoosh1", [31]="swoosh2", [32]="swoosh3", [33]="thump1", [34]="smash1", [35]="scratch1", [36]="spear", [37]="sling", [38]="dagger", [39]="arrow_whiz1", [40]="arrow_whiz2", [41]="crossbow_pull", [42]="crossbow_release", [43]="bow_pull", [44]="bow_release", [45]="thrown_weapon_release1", [46]="arrow_land", [47]="collision", [48]="hit_flesh1", [49]="hit_leather1", [50]="hit_chain1", [51]="hit_plate1", [52]="hit_missile1", [53]="hit_missile2", [54]="hit_missile3", [55]="footstep1", [56]="footstep2", [57]="walk1", [58]="dance1", [59]="dance2", [60]="dance3", [61]="hidden1", [62]="hidden2", [63]="hidden3", [64]="eat1", [65]="drink1", [66]="open", [67]="close", [68]="open_slam", [69]="close_slam", [70]="ambient1", [71]="ambient2", [72]="ambient3", [73]="ambient4", [74]="ambient5", [75]="ambient6", [76]="ambient7", [77]="ambient8", [78]="waterfall", [79]="log_out", [80]="log_in", [81]="lifestone_on", [82]="attrib_up", [83]="attrib_down", [84]="skill_up", [85]="skill_down", [86]="health_up", [87]="health_down", [88]="shield_up", [89]="shield_down", [90]="enchant_up", [91]="enchant_down", [92]="vision_up", [93]="vision_down", [94]="fizzle", [95]="launch", [96]="explode", [97]="trans_up", [98]="trans_down", [99]="breathe_flaem", [100]="breathe_acid", [101]="breathe_frost", [102]="breathe_lightning", [103]="create", [104]="destroy", [105]="lockpicking", [106]="ui_enter_portal", [107]="ui_exit_portal", [108]="ui_general_query", [109]="ui_general_error", [110]="ui_transient_message", [111]="ui_icon_pick_up", [112]="ui_icon_successful_drop", [113]="ui_icon_invalid_drop", [114]="ui_button_press", [115]="ui_grab_slider", [116]="ui_release_slider", [117]="ui_new_target_selected", [118]="ui_roar", [119]="ui_bell", [120]="ui_chant1", [121]="ui_chant2", [122]="ui_dark_whispers1", [123]="ui_dark_whispers2", [124]="ui_dark_laugh", [125]="ui_dark_wind", [126]="ui_dark_speech", [127]="ui_drums", [128]="ui_ghost_speak", [129]="ui_breathing", [130]="ui_howl", [131]="ui_lost_souls", [132]="ui_squeal", [133]="ui_thunder1", [134]="ui_thunder2", [135]="ui_thunder3", [136]="ui_thunder4", [137]="ui_thunder5", [138]="ui_thunder6", [139]="raise_trait", [140]="wield_object", [141]="unwield_object", [142]="receive_item", [143]="pick_up_item", [144]="drop_item", [145]="resist_spell", [146]="picklock_fail", [147]="lock_success", [148]="open_fail_due_to_lock", [149]="trigger_activated", [150]="spell_expire", [151]="item_mana_depleted", [152]="trigger_activated1", [153]="trigger_activated2", [154]="trigger_activated3", [155]="trigger_activated4", [156]="trigger_activated5", [157]="trigger_activated6", [158]="trigger_activated7", [159]="trigger_activated8", [160]="trigger_activated9", [161]="trigger_activated10", [162]="trigger_activated11", [163]="trigger_activated12", [164]="trigger_activated13", [165]="trigger_activated14", [166]="trigger_activated15", [167]="trigger_activated16", [168]="trigger_activated17", [169]="trigger_activated18", [170]="trigger_activated19", [171]="trigger_activated20", [172]="trigger_activated21", [173]="trigger_activated22", [174]="trigger_activated23", [175]="trigger_activated24", [176]="trigger_activated25", [177]="trigger_activated26", [178]="trigger_activated27", [179]="trigger_activated28", [180]="trigger_activated29", [181]="trigger_activated30", [182]="trigger_activated31", [183]="trigger_activated32", [184]="trigger_activated33", [185]="trigger_activated34", [186]="trigger_activated35", [187]="trigger_activated36", [188]="trigger_activated37", [189]="trigger_activated38", [190]="trigger_activated39", [191]="trigger_activated40", [192]="trigger_activated41", [193]="trigger_activated42", [194]="trigger_activated43", [195]="trigger_activated44", [196]="trigger_activated45", [197]="trigger_activated46", [198]="trigger_activated47", [199]="trigger_activated48", [200]="trigger_activated49", [201]="trigger_activated50", [202]="health_down_void", [203]="regen_down_void", [204]="skill_down_void"},
  ["emote_scripts::emote_category"] = {[0]="invalid", [1]="refuse", [2]="vendor", [3]="death", [4]="portal", [5]="heartbeat", [6]="give", [7]="use", [8]="activation", [9]="generation", [10]="pick_up", [11]="drop", [12]="quest_success", [13]="quest_failure", [14]="taunt", [15]="wounded_taunt", [16]="kill_taunt", [17]="new_enemy", [18]="scream", [19]="homesick", [20]="receive_critical", [21]="resist_spell", [22]="test_success", [23]="test_failure", [24]="hear_chat", [25]="wield", [26]="unwield", [27]="event_success", [28]="event_failure", [29]="test_no_quality", [30]="quest_no_fellow", [31]="test_no_fellow", [32]="goto_set", [33]="num_fellows_success", [34]="num_fellows_failure", [35]="num_character_titles_success", [36]="num_character_titles_failure", [37]="receive_local_signal", [38]="receive_talk_direct"},
  ["emote_scripts::emote_type"] = {[0]="invalid", [1]="act", [2]="award_xp", [3]="give", [4]="move_home", [5]="motion", [6]="move", [7]="phys_script", [8]="say", [9]="sound", [10]="tell", [11]="turn", [12]="turn_to_target", [13]="text_direct", [14]="cast_spell", [15]="activate", [16]="world_broadcast", [17]="local_broadcast", [18]="direct_broadcast", [19]="cast_spell_instant", [20]="update_quest", [21]="inq_quest", [22]="stamp_quest", [23]="start_event", [24]="stop_event", [25]="log", [26]="admin_spam", [27]="teach_spell", [28]="award_skill_xp", [29]="award_skill_points", [30]="inq_quest_solves", [31]="erase_quest", [32]="decrement_quest", [33]="increment_quest", [34]="add_character_title", [35]="inq_bool_stat", [36]="inq_int_stat", [37]="inq_float_stat", [38]="inq_string_stat", [39]="inq_attribute_stat", [40]="inq_raw_attribute_stat", [41]="inq_secondary_attribute_stat", [42]="inq_raw_secondary_attribute_stat", [43]="inq_skill_stat", [44]="inq_raw_skill_stat", [45]="inq_skill_trained", [46]="inq_skill_specialized", [47]="award_training_credits", [48]="inflict_vitae_penalty", [49]="award_level_proportional_xp", [50]="award_level_proportional_skill_xp", [51]="inq_event", [52]="force_motion", [53]="set_int_stat", [54]="increment_int_stat", [55]="decrement_int_stat", [56]="create_treasure", [57]="reset_home_position", [58]="inq_fellow_quest", [59]="inq_fellow_num", [60]="update_fellow_quest", [61]="stamp_fellow_quest", [62]="award_no_share_xp", [63]="set_sanctuary_position", [64]="tell_fellow", [65]="fellow_broadcast", [66]="lock_fellow", [67]="goto", [68]="pop_up", [69]="set_bool_stat", [70]="set_quest_completions", [71]="inq_num_character_titles", [72]="generate", [73]="pet_cast_spell_on_owner", [74]="take_items", [75]="inq_yes_no", [76]="inq_owns_items", [77]="delete_self", [78]="kill_self", [79]="update_my_quest", [80]="inq_my_quest", [81]="stamp_my_quest", [82]="inq_my_quest_solves", [83]="erase_my_quest", [84]="decrement_my_quest", [85]="increment_my_quest", [86]="set_my_quest_completions", [87]="move_to_pos", [88]="local_signal", [89]="inq_pack_space", [90]="remove_vitae_penalty", [91]="set_eye_texture", [92]="set_eye_palette", [93]="set_nose_texture", [94]="set_nose_palette", [95]="set_mouth_texture", [96]="set_mouth_palette", [97]="set_head_object", [98]="set_head_palette", [99]="teleport_target", [100]="teleport_self", [101]="start_barber", [102]="inq_quest_bits_on", [103]="inq_quest_bits_off", [104]="inq_my_quest_bits_on", [105]="inq_my_quest_bits_off", [106]="set_quest_bits_on", [107]="set_quest_bits_off", [108]="set_my_quest_bits_on", [109]="set_my_quest_bits_off", [110]="untrain_skill", [111]="set_alt_racial_skills", [112]="spend_luminance", [113]="award_luminance", [114]="inq_int64_stat", [115]="set_int64_stat", [116]="open_me", [117]="close_me", [118]="set_float_stat", [119]="add_contract", [120]="remove_contract", [121]="inq_contracts_full", [9001]="enlightenment"},
  ["emote_scripts::vendor_event"] = {[0]="undef", [1]="open", [2]="close", [3]="sell", [4]="buy", [5]="heartbeat"},
  ["error_enums::weenie_error"] = {[0]="none", [1]="no_mem", [2]="bad_param", [3]="div_zero", [4]="seg_v", [5]="unimplemented", [6]="unknown_message_type", [7]="no_animation_table", [8]="no_physics_object", [9]="no_bookie_object", [10]="no_wsl_object", [11]="no_motion_interpreter", [12]="unhandled_switch", [13]="default_constructor_called", [14]="invalid_combat_maneuver", [15]="bad_cast", [16]="missing_quality", [18]="missing_database_object", [19]="no_callback_set", [20]="corrupt_quality", [21]="bad_context", [22]="no_ephseq_manager", [23]="bad_movement_event", [24]="cannot_create_new_object", [25]="no_controller_object", [26]="cannot_send_event", [27]="physics_cant_transition", [28]="physics_max_distance_exceeded", [29]="youre_too_busy", [30]="is_too_busy_to_accept_gifts", [31]="cannot_send_message", [32]="illegal_inventory_transaction", [33]="external_weenie_object", [34]="internal_weenie_object", [35]="motion_failure", [36]="you_cant_jump_while_in_the_air", [37]="inq_cyl_sphere_failure", [38]="that_is_not_a_valid_command", [39]="carrying_item", [40]="frozen", [41]="stuck", [42]="you_are_too_encumbered", [43]="cannot_carry_anymore", [44]="bad_contain", [45]="bad_parent", [46]="bad_drop", [47]="bad_release", [48]="msg_bad_msg", [49]="msg_unpack_failed", [50]="msg_no_msg", [51]="msg_underflow", [52]="msg_overflow", [53]="msg_callback_failed", [54]="action_cancelled", [55]="object_gone", [56]="no_object", [57]="cant_get_there", [58]="dead", [59]="i_left_the_world", [60]="i_teleported", [61]="you_charged_too_far", [62]="you_are_too_tired_to_do_that", [63]="cant_crouch_in_combat", [64]="cant_sit_in_combat", [65]="cant_lie_down_in_combat", [66]="cant_chat_emote_in_combat", [67]="no_mtable_data", [68]="cant_chat_emote_not_standing", [69]="too_many_actions", [70]="hidden", [71]="general_movement_failure", [72]="you_cant_jump_from_this_position", [73]="cant_jump_loaded_down", [74]="you_killed_yourself", [75]="msg_response_failure", [76]="object_is_static", [77]="invalid_pk_status", [78]="you_fail_to_affect_you_cannot_affect_anyone", [79]="you_fail_to_affect_they_cannot_be_harmed", [80]="you_fail_to_affect_with_beneficial_spells", [81]="you_fail_to_affect_you_are_not_pk", [82]="you_fail_to_affect_they_are_not_pk", [83]="you_fail_to_affect_not_same_pk_type", [84]="you_fail_to_affect_across_house_boundary", [1001]="invalid_xp_amount", [1002]="invalid_pp_calculation", [1003]="invalid_cp_calculation", [1004]="unhandled_stat_answer", [1005]="heart_attack", [1006]="the_container_is_closed", [1007]="is_not_accepting_gifts_right_now", [1008]="invalid_inventory_location", [1009]="change_combat_mode_failure", [1010]="full_inventory_location", [1011]="conflicting_inventory_location", [1012]="item_not_pending", [1013]="be_wielded_failure", [1014]="be_dropped_failure", [1015]="you_are_too_fatigued_to_attack", [1016]="you_are_out_of_ammunition", [1017]="your_attack_misfired", [1018]="youve_attempted_an_impossible_spell_path", [1019]="magic_incomplete_anim_list", [1020]="magic_invalid_spell_type", [1021]="magic_inq_position_and_velocity_failure", [1022]="you_dont_know_that_spell", [1023]="incorrect_target_type", [1024]="you_dont_have_all_the_components", [1025]="you_dont_have_enough_mana_to_cast", [1026]="your_spell_fizzled", [1027]="your_spell_target_is_missing", [1028]="your_projectile_spell_mislaunched", [1029]="magic_spellbook_add_spell_failure", [1030]="magic_target_out_of_range", [1031]="your_spell_cannot_be_cast_outside", [1032]="your_spell_cannot_be_cast_inside", [1033]="magic_general_failure", [1034]="you_are_unprepared_to_cast_a_spell", [1035]="youve_already_sworn_allegiance", [1036]="cant_swear_allegiance_insufficient_xp", [1037]="allegiance_ignoring_requests", [1038]="allegiance_squelched", [1039]="allegiance_max_distance_exceeded", [1040]="allegiance_illegal_level", [1041]="allegiance_bad_creation", [1042]="allegiance_patron_busy", [1043]="is_already_one_of_your_followers", [1044]="you_are_not_in_allegiance", [1045]="allegiance_remove_hierarchy_failure", [1046]="cannot_have_any_more_vassals", [1047]="fellowship_ignoring_requests", [1048]="fellowship_squelched", [1049]="fellowship_max_distance_exceeded", [1050]="fellowship_member", [1051]="fellowship_illegal_level", [1052]="fellowship_recruit_busy", [1053]="you_must_be_leader_of_fellowship", [1054]="your_fellowship_is_full", [1055]="fellowship_name_is_not_permitted", [1056]="level_too_low", [1057]="level_too_high", [1058]="that_channel_doesnt_exist", [1059]="you_cant_use_that_channel", [1060]="you_are_already_on_that_channel", [1061]="you_are_not_on_that_channel", [1062]="attuned_item", [1063]="you_cannot_merge_different_stacks", [1064]="you_cannot_merge_enchanted_items", [1065]="you_must_control_at_least_one_stack", [1066]="currently_attacking", [1067]="missile_attack_not_ok", [1068]="target_not_acquired", [1069]="impossible_shot", [1070]="bad_weapon_skill", [1071]="unwield_failure", [1072]="launch_failure", [1073]="reload_failure", [1074]="unable_to_make_craft_req", [1075]="craft_animation_failed", [1076]="you_cant_craft_with_that_number_of_items", [1077]="craft_general_error_ui_msg", [1078]="craft_general_error_no_ui_msg", [1079]="you_do_not_pass_crafting_requirements", [1080]="you_do_not_have_all_the_necessary_items", [1081]="not_all_the_items_are_available", [1082]="you_must_be_in_peace_mode_to_trade", [1083]="you_are_not_trained_in_that_trade_skill", [1084]="your_hands_must_be_free", [1085]="you_cannot_link_to_that_portal", [1086]="you_have_solved_this_quest_too_recently", [1087]="you_have_solved_this_quest_too_many_times", [1088]="quest_unknown", [1089]="quest_table_corrupt", [1090]="quest_bad", [1091]="quest_duplicate", [1092]="quest_unsolved", [1093]="item_requires_quest_to_be_picked_up", [1094]="quest_solved_too_long_ago", [1100]="trade_ignoring_requests", [1101]="trade_squelched", [1102]="trade_max_distance_exceeded", [1103]="trade_already_trading", [1104]="trade_busy", [1105]="trade_closed", [1106]="trade_expired", [1107]="trade_item_being_traded", [1108]="trade_non_empty_container", [1109]="trade_non_combat_mode", [1110]="trade_incomplete", [1111]="trade_stamp_mismatch", [1112]="trade_unopened", [1113]="trade_empty", [1114]="trade_already_accepted", [1115]="trade_out_of_sync", [1116]="pks_may_not_use_portal", [1117]="non_pks_may_not_use_portal", [1118]="house_abandoned", [1119]="house_evicted", [1120]="house_already_owned", [1121]="house_buy_failed", [1122]="house_rent_failed", [1123]="hooked", [1125]="magic_invalid_position", [1126]="you_must_have_dark_majesty_to_use_portal", [1127]="invalid_ammo_type", [1128]="skill_too_low", [1129]="you_have_used_all_the_hooks", [1130]="trade_ai_doesnt_want", [1131]="hook_house_not_owned", [1140]="you_must_complete_quest_to_use_portal", [1150]="house_no_allegiance", [1151]="you_must_own_house_to_use_command", [1152]="your_monarch_does_not_own_a_mansion_or_villa", [1153]="your_monarchs_house_is_not_a_mansion_or_villa", [1154]="your_monarch_has_closed_the_mansion", [1160]="you_must_be_above_level_to_buy_house", [1161]="you_must_be_at_or_below_level_to_buy_house", [1162]="you_must_be_monarch_to_purchase_dwelling", [1163]="you_must_be_above_allegiance_rank_to_buy_house", [1164]="you_must_be_at_or_below_allegiance_rank_to_buy_house", [1165]="allegiance_timeout", [1166]="your_offer_of_allegiance_was_ignored", [1167]="confirmation_in_progress", [1168]="you_must_be_a_monarch_to_use_command", [1169]="you_must_specify_character_to_boot", [1170]="you_cant_boot_yourself", [1171]="that_character_does_not_exist", [1172]="that_person_is_not_in_your_allegiance", [1173]="cant_break_from_patron_not_in_allegiance", [1174]="your_allegiance_has_been_dissolved", [1175]="your_patrons_allegiance_has_been_broken", [1176]="you_have_moved_too_far", [1177]="tele_to_invalid_position", [1178]="must_have_dark_majesty_to_use", [1179]="you_fail_to_link_with_lifestone", [1180]="you_wandered_too_far_to_link_with_lifestone", [1181]="you_successfully_link_with_lifestone", [1182]="you_must_link_to_lifestone_to_recall", [1183]="you_fail_to_recall_to_lifestone", [1184]="you_fail_to_link_with_portal", [1185]="you_successfully_link_with_portal", [1186]="you_fail_to_recall_to_portal", [1187]="you_must_link_to_portal_to_recall", [1188]="you_fail_to_summon_portal", [1189]="you_must_link_to_portal_to_summon_it", [1190]="you_fail_to_teleport", [1191]="you_have_been_teleported_too_recently", [1192]="you_must_be_an_advocate_to_use_portal", [1193]="portal_ais_not_allowed", [1194]="players_may_not_use_portal", [1195]="you_are_not_powerful_enough_to_use_portal", [1196]="you_are_too_powerful_to_use_portal", [1197]="you_cannot_recall_portal", [1198]="you_cannot_summon_portal", [1199]="lock_already_unlocked", [1200]="you_cannot_lock_or_unlock_that", [1201]="you_cannot_lock_what_is_open", [1202]="key_doesnt_fit_this_lock", [1203]="lock_used_too_recently", [1204]="you_arent_trained_in_lockpicking", [1205]="allegiance_info_empty_name", [1206]="allegiance_info_self", [1207]="allegiance_info_too_recent", [1208]="abuse_no_such_character", [1209]="abuse_reported_self", [1210]="abuse_complaint_handled", [1213]="you_do_not_own_that_salvage_tool", [1214]="you_do_not_own_that_item", [1215]="the_was_not_suitable_for_salvaging", [1216]="the_contains_the_wrong_material", [1217]="material_cannot_be_created", [1218]="items_attempting_to_salvage_is_invalid", [1219]="you_cannot_salvage_items_in_trading", [1220]="you_must_be_house_guest_to_use_portal", [1221]="your_allegiance_rank_is_too_low_to_use_magic", [1222]="you_must_be_to_use_item_magic", [1223]="your_arcane_lore_is_too_low_to_use_magic", [1224]="item_doesnt_have_enough_mana", [1225]="your_is_too_low_to_use_item_magic", [1226]="only_may_use_item_magic", [1227]="you_must_specialize_to_use_item_magic", [1228]="you_have_been_in_pk_battle_too_recently", [1229]="trade_ai_refuse_emote", [1230]="ai_refuse_item_during_emote", [1231]="cannot_accept_stacked_items", [1232]="you_fail_to_alter_skill", [1233]="your_skill_must_be_trained", [1234]="not_enough_skill_credits_to_specialize", [1235]="too_much_xp_to_recover_from_skill", [1236]="your_skill_is_already_untrained", [1237]="cannot_lower_skill_while_wielding_item", [1238]="you_have_succeeded_specializing_skill", [1239]="you_have_succeeded_unspecializing_skill", [1240]="you_have_succeeded_untraining_skill", [1241]="cannot_untrain_skill_but_recovered_xp", [1242]="too_many_credits_in_specialized_skills", [1243]="fellowship_declined", [1244]="fellowship_timeout", [1245]="you_have_failed_to_alter_attributes", [1246]="attribute_transfer_from_too_low", [1247]="attribute_transfer_to_too_high", [1248]="cannot_transfer_attributes_while_wielding_item", [1249]="you_have_succeeded_transferring_attributes", [1250]="hook_is_duplicated", [1251]="item_is_wrong_type_for_hook", [1252]="housing_chest_is_duplicated", [1253]="hook_will_be_deleted", [1254]="housing_chest_will_be_deleted", [1255]="cannot_swear_allegiance_while_owning_mansion", [1256]="item_unusable_on_hook_cannot_open", [1257]="item_unusable_on_hook_can_open", [1258]="item_only_usable_on_hook", [1259]="you_cant_do_that_while_in_the_air", [1260]="cannot_change_pk_status_while_recovering", [1261]="advocates_cannot_change_pk_status", [1262]="level_too_low_to_change_pk_status_with_object", [1263]="level_too_high_to_change_pk_status_with_object", [1264]="you_feel_a_harsh_dissonance", [1265]="you_are_pk_again", [1266]="you_are_temporarily_no_longer_pk", [1267]="pk_lite_may_not_use_portal", [1268]="fails_to_affect_you_they_cannot_affect_anyone", [1269]="fails_to_affect_you_you_cannot_be_harmed", [1270]="fails_to_affect_you_they_are_not_pk", [1271]="fails_to_affect_you_you_are_not_pk", [1272]="fails_to_affect_you_not_same_pk_type", [1273]="fails_to_affect_you_across_house_boundary", [1274]="is_an_invalid_target", [1275]="you_are_invalid_target_for_spell_of", [1276]="you_arent_trained_in_healing", [1277]="you_dont_own_that_healing_kit", [1278]="you_cant_heal_that", [1279]="is_at_full_health", [1280]="you_arent_ready_to_heal", [1281]="you_can_only_heal_players", [1282]="lifestone_magic_protects_you", [1283]="portal_energy_protects_you", [1284]="you_are_non_pk_again", [1285]="youre_too_close_to_your_sanctuary", [1286]="cant_do_that_trade_in_progress", [1287]="only_non_pks_may_enter_pk_lite", [1288]="you_are_now_pk_lite", [1289]="has_no_spell_targets", [1290]="you_have_no_targets_for_spell_of", [1291]="is_now_open_fellowship", [1292]="is_now_closed_fellowship", [1293]="is_now_leader_of_fellowship", [1294]="you_have_passed_fellowship_leadership_to", [1295]="you_do_not_belong_to_a_fellowship", [1296]="max_number_of_hooked", [1297]="using_max_hooks_silent", [1298]="you_are_now_using_max_hooks", [1299]="you_are_no_longer_using_max_hooks", [1300]="max_number_of_hooked_until_one_is_removed", [1301]="no_longer_max_number_of_hooked", [1302]="you_are_not_permitted_to_use_that_hook", [1303]="is_not_close_enough_to_your_level", [1304]="locked_fellowship_cannot_recruit", [1305]="locked_fellowship_cannot_recruit_you", [1306]="activation_not_allowed_not_owner", [1307]="you_have_entered_the_channel", [1308]="you_have_left_the_channel", [1309]="turbine_chat_is_enabled", [1310]="will_not_receive_message", [1311]="message_blocked", [1312]="you_cannot_add_people_to_hear_list", [1313]="has_been_added_to_hear_list", [1314]="has_been_removed_from_hear_list", [1315]="you_are_now_deaf_to_screams", [1316]="you_can_hear_all_players_once_again", [1317]="fail_to_remove_from_loud_list", [1318]="you_chicken_out", [1319]="you_can_possibly_succeed", [1320]="fellowship_is_locked", [1321]="trade_complete", [1322]="not_a_salvage_tool", [1323]="character_not_available", [1324]="you_are_now_snooping_on", [1325]="you_are_no_longer_snooping_on", [1326]="you_fail_to_snoop_on", [1327]="attempted_to_snoop_on_you", [1328]="is_already_being_snooped_on", [1329]="is_in_limbo", [1330]="you_must_wait_to_purchase_house", [1331]="you_have_been_booted_from_allegiance_chat", [1332]="has_been_booted_from_allegiance_chat", [1333]="you_do_not_have_authority_in_allegiance", [1334]="account_of_is_already_banned_from_allegiance", [1335]="account_of_is_not_banned_from_allegiance", [1336]="account_of_was_not_unbanned_from_allegiance", [1337]="account_of_is_banned_from_allegiance", [1338]="account_of_is_unbanned_from_allegiance", [1339]="list_of_banned_characters", [1342]="is_banned_from_allegiance", [1343]="you_are_banned_from_allegiance", [1344]="you_have_max_accounts_banned", [1345]="is_now_allegiance_officer", [1346]="error_setting_as_allegiance_officer", [1347]="is_no_longer_allegiance_officer", [1348]="error_removing_as_allegiance_o_fficer", [1349]="you_have_max_allegiance_officers", [1350]="your_allegiance_officers_have_been_cleared", [1351]="you_must_wait_before_communicating", [1352]="you_cannot_join_channels_while_gagged", [1353]="your_allegiance_officer_status_changed", [1354]="you_are_no_longer_allegiance_officer", [1355]="is_already_allegiance_officer_of_that_level", [1356]="your_allegiance_does_not_have_hometown", [1357]="the_is_currently_in_use", [1358]="hook_item_not_usable_cannot_open", [1359]="hook_item_not_usable_can_open", [1360]="missile_out_of_range", [1361]="you_are_not_listening_to_channel", [1362]="must_purchase_throne_of_destiny_to_use_function", [1363]="must_purchase_throne_of_destiny_to_use_item", [1364]="must_purchase_throne_of_destiny_to_use_portal", [1365]="must_purchase_throne_of_destiny_to_access_quest", [1366]="you_failed_to_complete_augmentation", [1367]="augmentation_used_too_many_times", [1368]="augmentation_type_used_too_many_times", [1369]="augmentation_not_enough_experience", [1370]="augmentation_skill_not_trained", [1371]="you_succeded_acquiring_augmentation", [1372]="you_succeeded_recovering_xp_from_skill_augmentation_not_untrainable", [1373]="exit_training_academy_to_use_command", [1374]="afk", [1375]="only_pks_may_use_command", [1376]="only_pk_lite_may_use_command", [1377]="max_friends_exceeded", [1378]="is_already_on_your_friends_list", [1379]="that_character_not_on_your_friends_list", [1380]="only_house_owner_can_use_command", [1381]="invalid_allegiance_name_cant_be_empty", [1382]="invalid_allegiance_name_too_long", [1383]="invalid_allegiance_name_bad_characters", [1384]="invalid_allegiance_name_inappropriate", [1385]="invalid_allegiance_name_already_in_use", [1386]="you_may_only_change_allegiance_name_once_every24_hours", [1387]="allegiance_name_cleared", [1388]="invalid_allegiance_name_same_name", [1389]="is_the_monarch_and_cannot_be_promoted_or_demoted", [1390]="that_level_of_allegiance_officer_is_now_known_as", [1391]="invalid_officer_level", [1392]="allegiance_officer_title_is_not_appropriate", [1393]="allegiance_name_is_too_long", [1394]="allegiance_officer_titles_cleared", [1395]="allegiance_title_has_illegal_chars", [1396]="your_allegiance_is_currently", [1397]="your_allegiance_is_now", [1398]="you_cannot_accept_allegiance_your_allegiance_is_locked", [1399]="you_cannot_swear_allegiance_allegiance_of_is_locked", [1400]="you_have_pre_approved_to_join_allegiance", [1401]="you_have_not_pre_approved_vassals", [1402]="is_already_member_of_your_allegiance", [1403]="has_been_pre_approved_to_join_your_allegiance", [1404]="you_have_cleared_pre_approved_vassal", [1405]="char_is_already_gagged", [1406]="char_is_not_currently_gagged", [1407]="your_allegiance_chat_privileges_removed", [1408]="is_temporarily_gagged_in_allegiance_chat", [1409]="your_allegiance_chat_privileges_restored", [1410]="your_allegiance_chat_privileges_restored_by", [1411]="you_restore_allegiance_chat_privileges_to", [1412]="too_many_unique_items", [1413]="heritage_requires_specific_armor", [1414]="armor_requires_specific_heritage", [1415]="olthoi_cannot_interact_with_that", [1416]="olthoi_cannot_use_lifestones", [1417]="olthoi_vendor_looks_in_horror", [1418]="cowers_from_you", [1419]="olthoi_cannot_join_fellowship", [1420]="olthoi_cannot_join_allegiance", [1421]="you_cannot_use_that_item", [1422]="this_person_will_not_interact_with_you", [1423]="only_olthoi_may_use_portal", [1424]="olthoi_may_not_use_portal", [1425]="you_may_not_use_portal_with_vitae", [1426]="you_must_be_two_weeks_old_to_use_portal", [1427]="olthoi_can_only_recall_to_lifestone", [1428]="contract_error"},
  ["fellowship::fellow_update_type"] = {[0]="undef", [1]="full", [2]="stats", [3]="vitals"},
  ["house::access_flags"] = {[1]="open_house", [2]="allegiance_guests", [4]="allegiance_storage"},
  ["house::house_flags"] = {[1]="active", [2]="requires_monarch"},
  ["house::house_type"] = {[0]="undef", [1]="cottage", [2]="villa", [3]="mansion", [4]="apartment"},
  ["item_enums::ammo_type"] = {[1]="arrow", [2]="bolt", [4]="atlatl", [8]="arrow_crystal", [16]="bolt_crystal", [32]="atlatl_crystal", [64]="arrow_chorizite", [128]="bolt_chorizite", [256]="atlatl_chorizite"},
  ["item_enums::combat_use"] = {[0]="none", [1]="melee", [2]="missile", [3]="ammo", [4]="shield", [5]="two_handed"},
  ["item_enums::container_kind"] = {[0]="item", [1]="container", [2]="foci"},
  ["item_enums::coverage_mask"] = {[1]="unknown0", [2]="underwear_upper_legs", [4]="underwear_lower_legs", [8]="underwear_chest", [16]="underwear_abdomen", [32]="underwear_upper_arms", [64]="underwear_lower_arms", [256]="outerwear_upper_legs", [512]="outerwear_lower_legs", [1024]="outerwear_chest", [2048]="outerwear_abdomen", [4096]="outerwear_upper_arms", [8192]="outerwear_lower_arms", [16384]="head", [32768]="hands", [65536]="feet"},
  ["item_enums::damage_type"] = {[1]="slash", [2]="pierce", [4]="bludgeon", [8]="cold", [16]="fire", [32]="acid", [64]="electric", [128]="health", [256]="stamina", [512]="mana", [1024]="nether", [268435456]="base"},
  ["item_enums::equip_mask"] = {[1]="head_wear", [2]="chest_wear", [4]="abdomen_wear", [8]="upper_arm_wear", [16]="lower_arm_wear", [32]="hand_wear", [64]="upper_leg_wear", [128]="lower_leg_wear", [256]="foot_wear", [512]="chest_armor", [1024]="abdomen_armor", [2048]="upper_arm_armor", [4096]="lower_arm_armor", [8192]="upper_leg_armor", [16384]="lower_leg_armor", [32768]="neck_wear", [65536]="wrist_wear_left", [131072]="wrist_wear_right", [262144]="finger_wear_left", [524288]="finger_wear_right", [1048576]="melee_weapon", [2097152]="shield", [4194304]="missile_weapon", [8388608]="missile_ammo", [16777216]="held", [33554432]="two_handed", [67108864]="trinket_one", [134217728]="cloak", [268435456]="sigil_one", [536870912]="sigil_two", [1073741824]="sigil_three", [2147483648]="clothing"},
  ["item_enums::hook_type"] = {[1]="floor", [2]="wall", [4]="ceiling", [8]="yard", [16]="roof"},
  ["item_enums::item_type"] = {[1]="melee_weapon", [2]="armor", [4]="clothing", [8]="jewelry", [16]="creature", [32]="food", [64]="money", [128]="misc", [256]="missile_weapon", [512]="container", [1024]="useless", [2048]="gem", [4096]="spell_components", [8192]="writable", [16384]="key", [32768]="caster", [65536]="portal", [131072]="lockable", [262144]="promissory_note", [524288]="mana_stone", [1048576]="service", [2097152]="magic_wieldable", [4194304]="craft_cooking_base", [8388608]="craft_alchemy_base", [16777216]="craft_unused", [33554432]="craft_fletching_base", [67108864]="craft_alchemy_intermediate", [134217728]="craft_fletching_intermediate", [268435456]="life_stone", [536870912]="tinkering_tool", [1073741824]="tinkering_material", [2147483648]="gameboard"},
  ["item_enums::material_type"] = {[0]="undef", [1]="ceramic", [2]="porcelain", [3]="cloth", [4]="linen", [5]="satin", [6]="silk", [7]="velvet", [8]="wool", [9]="gem", [10]="agate", [11]="amber", [12]="amethyst", [13]="aquamarine", [14]="azurite", [15]="black_garnet", [16]="black_opal", [17]="bloodstone", [18]="carnelian", [19]="citrine", [20]="diamond", [21]="emerald", [22]="fire_opal", [23]="green_garnet", [24]="green_jade", [25]="hematite", [26]="imperial_topaz", [27]="jet", [28]="lapis_lazuli", [29]="lavender_jade", [30]="malachite", [31]="moonstone", [32]="onyx", [33]="opal", [34]="peridot", [35]="red_garnet", [36]="red_jade", [37]="rose_quartz", [38]="ruby", [39]="sapphire", [40]="smokey_quartz", [41]="sunstone", [42]="tiger_eye", [43]="tourmaline", [44]="turquoise", [45]="white_jade", [46]="white_quartz", [47]="white_sapphire", [48]="yellow_garnet", [49]="yellow_topaz", [50]="zircon", [51]="ivory", [52]="leather", [53]="armoredillo_hide", [54]="gromnie_hide", [55]="reed_shark_hide", [56]="metal", [57]="brass", [58]="bronze", [59]="copper", [60]="gold", [61]="iron", [62]="pyreal", [63]="silver", [64]="steel", [65]="stone", [66]="alabaster", [67]="granite", [68]="marble", [69]="obsidian", [70]="sandstone", [71]="serpentine", [72]="wood", [73]="ebony", [74]="mahogany", [75]="oak", [76]="pine", [77]="teak"},
  ["item_enums::usable"] = {[1]="not_usable", [2]="player_self", [4]="wielded", [8]="contained", [16]="viewed", [32]="remote", [64]="never_walk", [128]="object_self", [65536]="target_not_usable", [131072]="target_player_self", [262144]="target_wielded", [524288]="target_contained", [1048576]="target_viewed", [2097152]="target_remote", [4194304]="target_never_walk", [8388608]="target_object_self"},
  ["item_enums::weenie_type"] = {[0]="undef", [1]="generic", [2]="clothing", [3]="missile_launcher", [4]="missile", [5]="ammunition", [6]="melee_weapon", [7]="portal", [8]="book", [9]="coin", [10]="creature", [11]="admin", [12]="vendor", [13]="hot_spot", [14]="corpse", [15]="cow", [16]="ai", [17]="machine", [18]="food", [19]="door", [20]="chest", [21]="container", [22]="key", [23]="lockpick", [24]="pressure_plate", [25]="life_stone", [26]="switch", [27]="pk_modifier", [28]="healer", [29]="light_source", [30]="allegiance", [32]="spell_component", [33]="projectile_spell", [34]="scroll", [35]="caster", [36]="channel", [37]="mana_stone", [38]="gem", [39]="advocate_fane", [40]="advocate_item", [41]="sentinel", [42]="g_spell_economy", [43]="l_spell_economy", [44]="craft_tool", [45]="l_score_keeper", [46]="g_score_keeper", [47]="g_score_gatherer", [48]="score_book", [49]="event_coordinator", [50]="entity", [51]="stackable", [52]="hud", [53]="house", [54]="deed", [55]="slum_lord", [56]="hook", [57]="storage", [58]="boot_spot", [59]="house_portal", [60]="game", [61]="game_piece", [62]="skill_alteration_device", [63]="attribute_transfer_device", [64]="hooker", [65]="allegiance_bindstone", [66]="in_game_stat_keeper", [67]="augmentation_device", [68]="social_manager", [69]="pet", [70]="pet_device", [71]="combat_pet"},
  ["login::char_gen_result"] = {[0]="undef", [1]="ok", [2]="pending", [3]="name_in_use", [4]="name_banned", [5]="corrupt", [6]="database_down", [7]="admin_privilege_denied"},
  ["login::character_error"] = {[0]="undef", [1]="logon", [2]="logged_on", [3]="account_logon", [4]="server_crash", [5]="logoff", [6]="delete", [7]="no_premade", [8]="account_in_use", [9]="account_invalid", [10]="account_doesnt_exist", [11]="enter_game_generic", [12]="enter_game_stress_account", [13]="enter_game_character_in_world", [14]="enter_game_player_account_missing", [15]="enter_game_character_not_owned", [16]="enter_game_character_in_world_server", [17]="enter_game_old_character", [18]="enter_game_corrupt_character", [19]="enter_game_start_server_down", [20]="enter_game_couldnt_place_character", [21]="logon_server_full", [22]="character_is_booted", [23]="enter_game_character_locked", [24]="subscription_expired"},
  ["magic::registry_flags"] = {[1]="multiplicative", [2]="additive", [4]="vitae", [8]="cooldowns"},
  ["magic::stat_flags"] = {[1]="attribute", [2]="vital", [4]="int_property", [8]="float_property", [16]="skill", [32]="body_damage_value", [64]="body_damage_variance", [128]="body_armor_value", [4096]="single_stat", [8192]="multiple_stat", [16384]="multiplicative", [32768]="additive", [65536]="attack_skills", [131072]="defense_skills", [1048576]="multiplicative_degrade", [2097152]="additive_degrade", [8388608]="vitae", [16777216]="cooldown", [33554432]="beneficial"},
  ["motion::hold_key"] = {[0]="invalid", [1]="none", [2]="run"},
  ["motion::interpreted_state_flags"] = {[1]="stance", [2]="forward_command", [4]="forward_speed", [8]="sidestep_command", [16]="sidestep_speed", [32]="turn_command", [64]="turn_speed"},
  ["motion::movement_flags"] = {[1]="sticky", [2]="standing_long_jump"},
  ["motion::movement_type"] = {[0]="interpreted_state", [1]="raw_command", [2]="interpreted_command", [3]="stop_raw_command", [4]="stop_interpreted_command", [5]="stop_completely", [6]="move_to_object", [7]="move_to_position", [8]="turn_to_object", [9]="turn_to_heading"},
  ["motion::parameter_flags"] = {[1]="can_walk", [2]="can_run", [4]="can_sidestep", [8]="can_walk_backwards", [16]="can_charge", [32]="fail_walk", [64]="use_final_heading", [128]="sticky", [256]="move_away", [512]="move_towards", [1024]="use_spheres", [2048]="set_hold_key", [4096]="autonomous", [8192]="modify_raw_state", [16384]="modify_interpreted_state", [32768]="cancel_move_to", [65536]="stop_completely", [131072]="disable_jump_during_link", [4194304]="unknown22"},
  ["motion::raw_state_flags"] = {[1]="hold_key", [2]="stance", [4]="forward_command", [8]="forward_hold_key", [16]="forward_speed", [32]="sidestep_command", [64]="sidestep_hold_key", [128]="sidestep_speed", [256]="turn_command", [512]="turn_hold_key", [1024]="turn_speed"},
  ["motion_enums::motion_command"] = {[0]="invalid", [134217890]="cancel", [134217897]="create_shortcut_to_selected", [134217909]="enter_chat", [134217910]="toggle_chat", [134217911]="save_position", [150995107]="use_selected", [150995108]="autosort_selected", [150995109]="drop_selected", [150995110]="give_selected", [150995111]="split_selected", [150995112]="examine_selected", [150995114]="previous_compass_item", [150995115]="next_compass_item", [150995116]="closest_compass_item", [150995117]="previous_selection", [150995118]="last_attacker", [150995119]="previous_fellow", [150995120]="next_fellow", [150995121]="toggle_combat", [150995128]="options_panel", [150995129]="reset_view", [150995136]="floor_view", [150995138]="previous_item", [150995139]="next_item", [150995140]="closest_item", [150995142]="map_view", [150995143]="auto_run", [150995144]="decrease_power_setting", [150995145]="increase_power_setting", [150995157]="first_person_view", [150995158]="allegiance_panel", [150995159]="fellowship_panel", [150995160]="spellbook_panel", [150995161]="spell_components_panel", [150995162]="house_panel", [150995163]="attributes_panel", [150995164]="skills_panel", [150995165]="map_panel", [150995166]="inventory_panel", [150995175]="capture_screenshot_to_file", [150995198]="auto_create_shortcuts", [150995199]="auto_repeat_attacks", [150995200]="auto_target", [150995201]="advanced_combat_interface", [150995202]="ignore_allegiance_requests", [150995203]="ignore_fellowship_requests", [150995204]="invert_mouse_look", [150995205]="let_players_give_you_items", [150995206]="auto_track_combat_targets", [150995207]="display_tooltips", [150995208]="attempt_to_deceive_players", [150995209]="run_as_default_movement", [150995210]="stay_in_chat_mode_after_send", [150995211]="right_click_to_mouse_look", [150995212]="vivid_target_indicator", [150995213]="select_self", [150995218]="next_monster", [150995219]="previous_monster", [150995220]="closest_monster", [150995221]="next_player", [150995222]="previous_player", [150995223]="closest_player", [150995229]="trade_panel", [150995284]="character_options_panel", [150995285]="sound_and_graphics_panel", [150995286]="helpful_spells_panel", [150995287]="harmful_spells_panel", [150995288]="character_information_panel", [150995289]="link_status_panel", [150995290]="vitae_panel", [150995291]="share_fellowship_xp", [150995292]="share_fellowship_loot", [150995293]="accept_corpse_looting", [150995294]="ignore_trade_requests", [150995295]="disable_weather", [150995296]="disable_house_effect", [150995297]="side_by_side_vitals", [150995298]="show_radar_coordinates", [150995299]="show_spell_durations", [150995300]="mute_on_losing_focus", [150995304]="allegiance_chat", [150995305]="automatically_accept_fellowship_requests", [150995306]="reply", [150995307]="monarch_reply", [150995308]="patron_reply", [150995309]="toggle_crafting_chance_of_success_dialog", [150995310]="use_closest_unopened_corpse", [150995311]="use_next_unopened_corpse", [150995312]="issue_slash_command", [201326785]="mouse_look", [218103986]="high_attack", [218103987]="medium_attack", [218103988]="low_attack", [218103994]="camera_left_rotate", [218103995]="camera_right_rotate", [218103996]="camera_raise", [218103997]="camera_lower", [218103998]="camera_closer", [218103999]="camera_farther", [218104005]="shift_view", [268435530]="hop", [268435531]="jumpup", [268435533]="chest_beat", [268435534]="tipped_left", [268435535]="tipped_right", [268435536]="fall_down", [268435537]="twitch1", [268435538]="twitch2", [268435539]="twitch3", [268435540]="twitch4", [268435541]="stagger_backward", [268435542]="stagger_forward", [268435543]="sanctuary", [268435544]="thrust_med", [268435545]="thrust_low", [268435546]="thrust_high", [268435547]="slash_high", [268435548]="slash_med", [268435549]="slash_low", [268435550]="backhand_high", [268435551]="backhand_med", [268435552]="backhand_low", [268435553]="shoot", [268435554]="attack_high1", [268435555]="attack_med1", [268435556]="attack_low1", [268435557]="attack_high2", [268435558]="attack_med2", [268435559]="attack_low2", [268435560]="attack_high3", [268435561]="attack_med3", [268435562]="attack_low3", [268435563]="head_throw", [268435564]="fist_slam", [268435565]="breathe_flame", [268435566]="spin_attack", [268435567]="magic_power_up01", [268435568]="magic_power_up02", [268435569]="magic_power_up03", [268435570]="magic_power_up04", [268435571]="magic_power_up05", [268435572]="magic_power_up06", [268435573]="magic_power_up07", [268435574]="magic_power_up08", [268435575]="magic_power_up09", [268435576]="magic_power_up10", [268435612]="enter_game", [268435613]="exit_game", [268435614]="on_creation", [268435615]="on_destruction", [268435616]="enter_portal", [268435617]="exit_portal", [268435661]="special_attack1", [268435662]="special_attack2", [268435663]="special_attack3", [268435664]="missile_attack1", [268435665]="missile_attack2", [268435666]="missile_attack3", [268435682]="blink", [268435683]="bite", [268435726]="skill_heal_self", [268435727]="skill_heal_other", [268435728]="mime_drink_duplicate1", [268435729]="mime_drink_duplicate2", [268435742]="log_out", [268435743]="double_slash_low", [268435744]="double_slash_med", [268435745]="double_slash_high", [268435746]="triple_slash_low", [268435747]="triple_slash_med", [268435748]="triple_slash_high", [268435749]="double_thrust_low", [268435750]="double_thrust_med", [268435751]="double_thrust_high", [268435752]="triple_thrust_low", [268435753]="triple_thrust_med", [268435754]="triple_thrust_high", [268435755]="magic_power_up01_purple", [268435756]="magic_power_up02_purple", [268435757]="magic_power_up03_purple", [268435758]="magic_power_up04_purple", [268435759]="magic_power_up05_purple", [268435760]="magic_power_up06_purple", [268435761]="magic_power_up07_purple", [268435762]="magic_power_up08_purple", [268435763]="magic_power_up09_purple", [268435764]="magic_power_up10_purple", [268435770]="house_recall", [268435795]="lifestone_recall", [268435813]="fishing", [268435814]="marketplace_recall", [268435815]="enter_pk_lite", [268435825]="allegiance_hometown_recall", [268435826]="pk_arena_recall", [268435827]="offhand_slash_high", [268435828]="offhand_slash_med", [268435829]="offhand_slash_low", [268435830]="offhand_thrust_high", [268435831]="offhand_thrust_med", [268435832]="offhand_thrust_low", [268435833]="offhand_double_slash_low", [268435834]="offhand_double_slash_med", [268435835]="offhand_double_slash_high", [268435836]="offhand_triple_slash_low", [268435837]="offhand_triple_slash_med", [268435838]="offhand_triple_slash_high", [268435839]="offhand_double_thrust_low", [268435840]="offhand_double_thrust_med", [268435841]="offhand_double_thrust_high", [268435842]="offhand_triple_thrust_low", [268435843]="offhand_triple_thrust_med", [268435844]="offhand_triple_thrust_high", [268435845]="offhand_kick", [268435846]="attack_high4", [268435847]="attack_med4", [268435848]="attack_low4", [268435849]="attack_high5", [268435850]="attack_med5", [268435851]="attack_low5", [268435852]="attack_high6", [268435853]="attack_med6", [268435854]="attack_low6", [268435855]="punch_fast_high", [268435856]="punch_fast_med", [268435857]="punch_fast_low", [268435858]="punch_slow_high", [268435859]="punch_slow_med", [268435860]="punch_slow_low", [268435861]="offhand_punch_fast_high", [268435862]="offhand_punch_fast_med", [268435863]="offhand_punch_fast_low", [268435864]="offhand_punch_slow_high", [268435865]="offhand_punch_slow_med", [268435866]="offhand_punch_slow_low", [268435867]="woah_duplicate2", [301990043]="ymca", [301990100]="flatulence", [301990111]="demonet", [318767180]="cheer", [318767225]="shake_fist", [318767226]="beckon", [318767227]="be_seeing_you", [318767228]="blow_kiss", [318767229]="bow_deep", [318767230]="clap_hands", [318767231]="cry", [318767232]="laugh", [318767233]="mime_eat", [318767234]="mime_drink", [318767235]="nod", [318767236]="point", [318767237]="shake_head", [318767238]="shrug", [318767239]="wave", [318767240]="akimbo", [318767241]="hearty_laugh", [318767242]="salute", [318767243]="scratch_head", [318767244]="smack_head", [318767245]="tap_foot", [318767246]="wave_high", [318767247]="wave_low", [318767248]="yawn_stretch", [318767249]="cringe", [318767250]="kneel", [318767251]="plead", [318767252]="shiver", [318767253]="shoo", [318767254]="slouch", [318767255]="spit", [318767256]="surrender", [318767257]="woah", [318767258]="winded", [318767306]="pray", [318767307]="mock", [318767308]="teapot", [318767385]="warm_hands", [318767413]="helper", [318767434]="nudge_left", [318767435]="nudge_right", [318767436]="point_left", [318767437]="point_right", [318767438]="point_down", [318767439]="knock", [318767440]="scan_horizon", [318767441]="drudge_dance", [318767442]="have_a_seat", [536870970]="stop_turning", [620757051]="jump", [1073741828]="stop", [1073741832]="fallen", [1073741833]="interpolating", [1073741834]="hover", [1073741835]="on", [1073741836]="off", [1073741841]="dead", [1073741845]="falling", [1073741846]="reload", [1073741847]="unload", [1073741848]="pickup", [1073741849]="store_in_backpack", [1073741850]="eat", [1073741851]="drink", [1073741852]="reading", [1073741853]="jump_charging", [1073741854]="aim_level", [1073741855]="aim_high15", [1073741856]="aim_high30", [1073741857]="aim_high45", [1073741858]="aim_high60", [1073741859]="aim_high75", [1073741860]="aim_high90", [1073741861]="aim_low15", [1073741862]="aim_low30", [1073741863]="aim_low45", [1073741864]="aim_low60", [1073741865]="aim_low75", [1073741866]="aim_low90", [1073741867]="magic_blast", [1073741868]="magic_self_head", [1073741869]="magic_self_heart", [1073741870]="magic_bonus", [1073741871]="magic_clap", [1073741872]="magic_harm", [1073741873]="magic_heal", [1073741874]="magic_throw_missile", [1073741875]="magic_recoil_missile", [1073741876]="magic_penalty", [1073741877]="magic_transfer", [1073741878]="magic_vision", [1073741879]="magic_enchant_item", [1073741880]="magic_portal", [1073741881]="magic_pray", [1073742035]="cast_spell", [1073742048]="use_magic_staff", [1073742049]="use_magic_wand", [1073742052]="twitch_substate1", [1073742053]="twitch_substate2", [1073742054]="twitch_substate3", [1073742134]="pickup5", [1073742135]="pickup10", [1073742136]="pickup15", [1073742137]="pickup20", [1090519043]="ready", [1090519058]="crouch", [1090519059]="sitting", [1090519060]="sleeping", [1107296505]="atoyot", [1124073706]="shake_fist_state", [1124073707]="pray_state", [1124073708]="bow_deep_state", [1124073709]="clap_hands_state", [1124073710]="cross_arms_state", [1124073711]="shiver_state", [1124073712]="point_state", [1124073713]="wave_state", [1124073714]="akimbo_state", [1124073715]="salute_state", [1124073716]="scratch_head_state", [1124073717]="tap_foot_state", [1124073718]="lean_state", [1124073719]="kneel_state", [1124073720]="plead_state", [1124073722]="slouch_state", [1124073723]="surrender_state", [1124073724]="woah_state", [1124073725]="winded_state", [1124073752]="snow_angel_state", [1124073754]="curtsey_state", [1124073755]="afk_state", [1124073756]="meditate_state", [1124073789]="sit_state", [1124073790]="sit_crosslegged_state", [1124073791]="sit_back_state", [1124073792]="point_left_state", [1124073793]="point_right_state", [1124073794]="talktothe_hand_state", [1124073795]="point_down_state", [1124073796]="drudge_dance_state", [1124073797]="possum_state", [1124073798]="read_state", [1124073799]="thinker_state", [1124073800]="have_a_seat_state", [1124073801]="at_ease_state", [1140850695]="run_forward", [1157627909]="walk_forward", [1157627910]="walk_backwards", [1694498829]="turn_right", [1694498830]="turn_left", [1694498831]="side_step_right", [1694498832]="side_step_left", [2147483648]="invalid_stance", [2147483708]="hand_combat", [2147483709]="non_combat", [2147483710]="sword_combat", [2147483711]="bow_combat", [2147483712]="sword_shield_combat", [2147483713]="crossbow_combat", [2147483714]="unused_combat", [2147483715]="sling_combat", [2147483716]="two_handed_sword_combat", [2147483717]="two_handed_staff_combat", [2147483718]="dual_wield_combat", [2147483719]="thrown_weapon_combat", [2147483720]="graze", [2147483721]="magic", [2147483880]="bow_no_ammo", [2147483881]="cross_bow_no_ammo", [2147483963]="atlatl_combat", [2147483964]="thrown_shield_combat", [2231369729]="hold_run", [2231369730]="hold_sidestep"},
  ["motion_enums::short_motion_command"] = {[0]="invalid", [1]="hold_run", [2]="hold_sidestep", [3]="ready", [4]="stop", [5]="walk_forward", [6]="walk_backwards", [7]="run_forward", [8]="fallen", [9]="interpolating", [10]="hover", [11]="on", [12]="off", [13]="turn_right", [14]="turn_left", [15]="side_step_right", [16]="side_step_left", [17]="dead", [18]="crouch", [19]="sitting", [20]="sleeping", [21]="falling", [22]="reload", [23]="unload", [24]="pickup", [25]="store_in_backpack", [26]="eat", [27]="drink", [28]="reading", [29]="jump_charging", [30]="aim_level", [31]="aim_high15", [32]="aim_high30", [33]="aim_high45", [34]="aim_high60", [35]="aim_high75", [36]="aim_high90", [37]="aim_low15", [38]="aim_low30", [39]="aim_low45", [40]="aim_low60", [41]="aim_low75", [42]="aim_low90", [43]="magic_blast", [44]="magic_self_head", [45]="magic_self_heart", [46]="magic_bonus", [47]="magic_clap", [48]="magic_harm", [49]="magic_heal", [50]="magic_throw_missile", [51]="magic_recoil_missile", [52]="magic_penalty", [53]="magic_transfer", [54]="magic_vision", [55]="magic_enchant_item", [56]="magic_portal", [57]="magic_pray", [58]="stop_turning", [59]="jump", [60]="hand_combat", [61]="non_combat", [62]="sword_combat", [63]="bow_combat", [64]="sword_shield_combat", [65]="crossbow_combat", [66]="unused_combat", [67]="sling_combat", [68]="two_handed_sword_combat", [69]="two_handed_staff_combat", [70]="dual_wield_combat", [71]="thrown_weapon_combat", [72]="graze", [73]="magic", [74]="hop", [75]="jumpup", [76]="cheer", [77]="chest_beat", [78]="tipped_left", [79]="tipped_right", [80]="fall_down", [81]="twitch1", [82]="twitch2", [83]="twitch3", [84]="twitch4", [85]="stagger_backward", [86]="stagger_forward", [87]="sanctuary", [88]="thrust_med", [89]="thrust_low", [90]="thrust_high", [91]="slash_high", [92]="slash_med", [93]="slash_low", [94]="backhand_high", [95]="backhand_med", [96]="backhand_low", [97]="shoot", [98]="attack_high1", [99]="attack_med1", [100]="attack_low1", [101]="attack_high2", [102]="attack_med2", [103]="attack_low2", [104]="attack_high3", [105]="attack_med3", [106]="attack_low3", [107]="head_throw", [108]="fist_slam", [109]="breathe_flame", [110]="spin_attack", [111]="magic_power_up01", [112]="magic_power_up02", [113]="magic_power_up03", [114]="magic_power_up04", [115]="magic_power_up05", [116]="magic_power_up06", [117]="magic_power_up07", [118]="magic_power_up08", [119]="magic_power_up09", [120]="magic_power_up10", [121]="shake_fist", [122]="beckon", [123]="be_seeing_you", [124]="blow_kiss", [125]="bow_deep", [126]="clap_hands", [127]="cry", [128]="laugh", [129]="mime_eat", [130]="mime_drink", [131]="nod", [132]="point", [133]="shake_head", [134]="shrug", [135]="wave", [136]="akimbo", [137]="hearty_laugh", [138]="salute", [139]="scratch_head", [140]="smack_head", [141]="tap_foot", [142]="wave_high", [143]="wave_low", [144]="yawn_stretch", [145]="cringe", [146]="kneel", [147]="plead", [148]="shiver", [149]="shoo", [150]="slouch", [151]="spit", [152]="surrender", [153]="woah", [154]="winded", [155]="ymca", [156]="enter_game", [157]="exit_game", [158]="on_creation", [159]="on_destruction", [160]="enter_portal", [161]="exit_portal", [162]="cancel", [163]="use_selected", [164]="autosort_selected", [165]="drop_selected", [166]="give_selected", [167]="split_selected", [168]="examine_selected", [169]="create_shortcut_to_selected", [170]="previous_compass_item", [171]="next_compass_item", [172]="closest_compass_item", [173]="previous_selection", [174]="last_attacker", [175]="previous_fellow", [176]="next_fellow", [177]="toggle_combat", [178]="high_attack", [179]="medium_attack", [180]="low_attack", [181]="enter_chat", [182]="toggle_chat", [183]="save_position", [184]="options_panel", [185]="reset_view", [186]="camera_left_rotate", [187]="camera_right_rotate", [188]="camera_raise", [189]="camera_lower", [190]="camera_closer", [191]="camera_farther", [192]="floor_view", [193]="mouse_look", [194]="previous_item", [195]="next_item", [196]="closest_item", [197]="shift_view", [198]="map_view", [199]="auto_run", [200]="decrease_power_setting", [201]="increase_power_setting", [202]="pray", [203]="mock", [204]="teapot", [205]="special_attack1", [206]="special_attack2", [207]="special_attack3", [208]="missile_attack1", [209]="missile_attack2", [210]="missile_attack3", [211]="cast_spell", [212]="flatulence", [213]="first_person_view", [214]="allegiance_panel", [215]="fellowship_panel", [216]="spellbook_panel", [217]="spell_components_panel", [218]="house_panel", [219]="attributes_panel", [220]="skills_panel", [221]="map_panel", [222]="inventory_panel", [223]="demonet", [224]="use_magic_staff", [225]="use_magic_wand", [226]="blink", [227]="bite", [228]="twitch_substate1", [229]="twitch_substate2", [230]="twitch_substate3", [231]="capture_screenshot_to_file", [232]="bow_no_ammo", [233]="cross_bow_no_ammo", [234]="shake_fist_state", [235]="pray_state", [236]="bow_deep_state", [237]="clap_hands_state", [238]="cross_arms_state", [239]="shiver_state", [240]="point_state", [241]="wave_state", [242]="akimbo_state", [243]="salute_state", [244]="scratch_head_state", [245]="tap_foot_state", [246]="lean_state", [247]="kneel_state", [248]="plead_state", [249]="atoyot", [250]="slouch_state", [251]="surrender_state", [252]="woah_state", [253]="winded_state", [254]="auto_create_shortcuts", [255]="auto_repeat_attacks", [256]="auto_target", [257]="advanced_combat_interface", [258]="ignore_allegiance_requests", [259]="ignore_fellowship_requests", [260]="invert_mouse_look", [261]="let_players_give_you_items", [262]="auto_track_combat_targets", [263]="display_tooltips", [264]="attempt_to_deceive_players", [265]="run_as_default_movement", [266]="stay_in_chat_mode_after_send", [267]="right_click_to_mouse_look", [268]="vivid_target_indicator", [269]="select_self", [270]="skill_heal_self", [271]="skill_heal_other", [272]="mime_drink_duplicate1", [273]="mime_drink_duplicate2", [274]="next_monster", [275]="previous_monster", [276]="closest_monster", [277]="next_player", [278]="previous_player", [279]="closest_player", [280]="snow_angel_state", [281]="warm_hands", [282]="curtsey_state", [283]="afk_state", [284]="meditate_state", [285]="trade_panel", [286]="log_out", [287]="double_slash_low", [288]="double_slash_med", [289]="double_slash_high", [290]="triple_slash_low", [291]="triple_slash_med", [292]="triple_slash_high", [293]="double_thrust_low", [294]="double_thrust_med", [295]="double_thrust_high", [296]="triple_thrust_low", [297]="triple_thrust_med", [298]="triple_thrust_high", [299]="magic_power_up01_purple", [300]="magic_power_up02_purple", [301]="magic_power_up03_purple", [302]="magic_power_up04_purple", [303]="magic_power_up05_purple", [304]="magic_power_up06_purple", [305]="magic_power_up07_purple", [306]="magic_power_up08_purple", [307]="magic_power_up09_purple", [308]="magic_power_up10_purple", [309]="helper", [310]="pickup5", [311]="pickup10", [312]="pickup15", [313]="pickup20", [314]="house_recall", [315]="atlatl_combat", [316]="thrown_shield_combat", [317]="sit_state", [318]="sit_crosslegged_state", [319]="sit_back_state", [320]="point_left_state", [321]="point_right_state", [322]="talktothe_hand_state", [323]="point_down_state", [324]="drudge_dance_state", [325]="possum_state", [326]="read_state", [327]="thinker_state", [328]="have_a_seat_state", [329]="at_ease_state", [330]="nudge_left", [331]="nudge_right", [332]="point_left", [333]="point_right", [334]="point_down", [335]="knock", [336]="scan_horizon", [337]="drudge_dance", [338]="have_a_seat", [339]="lifestone_recall", [340]="character_options_panel", [341]="sound_and_graphics_panel", [342]="helpful_spells_panel", [343]="harmful_spells_panel", [344]="character_information_panel", [345]="link_status_panel", [346]="vitae_panel", [347]="share_fellowship_xp", [348]="share_fellowship_loot", [349]="accept_corpse_looting", [350]="ignore_trade_requests", [351]="disable_weather", [352]="disable_house_effect", [353]="side_by_side_vitals", [354]="show_radar_coordinates", [355]="show_spell_durations", [356]="mute_on_losing_focus", [357]="fishing", [358]="marketplace_recall", [359]="enter_pk_lite", [360]="allegiance_chat", [361]="automatically_accept_fellowship_requests", [362]="reply", [363]="monarch_reply", [364]="patron_reply", [365]="toggle_crafting_chance_of_success_dialog", [366]="use_closest_unopened_corpse", [367]="use_next_unopened_corpse", [368]="issue_slash_command", [369]="allegiance_hometown_recall", [370]="pk_arena_recall", [371]="offhand_slash_high", [372]="offhand_slash_med", [373]="offhand_slash_low", [374]="offhand_thrust_high", [375]="offhand_thrust_med", [376]="offhand_thrust_low", [377]="offhand_double_slash_low", [378]="offhand_double_slash_med", [379]="offhand_double_slash_high", [380]="offhand_triple_slash_low", [381]="offhand_triple_slash_med", [382]="offhand_triple_slash_high", [383]="offhand_double_thrust_low", [384]="offhand_double_thrust_med", [385]="offhand_double_thrust_high", [386]="offhand_triple_thrust_low", [387]="offhand_triple_thrust_med", [388]="offhand_triple_thrust_high", [389]="offhand_kick", [390]="attack_high4", [391]="attack_med4", [392]="attack_low4", [393]="attack_high5", [394]="attack_med5", [395]="attack_low5", [396]="attack_high6", [397]="attack_med6", [398]="attack_low6", [399]="punch_fast_high", [400]="punch_fast_med", [401]="punch_fast_low", [402]="punch_slow_high", [403]="punch_slow_med", [404]="punch_slow_low", [405]="offhand_punch_fast_high", [406]="offhand_punch_fast_med", [407]="offhand_punch_fast_low", [408]="offhand_punch_slow_high", [409]="offhand_punch_slow_med", [410]="offhand_punch_slow_low", [411]="woah_duplicate2"},
  ["movement::contact_flags"] = {[1]="on_ground", [2]="standing_long_jump"},
  ["movement::position_flags"] = {[1]="velocity", [2]="placement", [4]="on_ground", [8]="zero_w", [16]="zero_x", [32]="zero_y", [64]="zero_z"},
  ["object_physics::parent_location"] = {[0]="none", [1]="right_hand", [2]="left_hand", [3]="shield", [4]="belt", [5]="quiver", [6]="heraldry", [7]="mouth", [8]="left_weapon", [9]="left_unarmed"},
  ["object_physics::physics_flags"] = {[1]="setup", [2]="motion_table", [4]="velocity", [8]="acceleration", [16]="angular_velocity", [32]="parent", [64]="children", [128]="scale", [256]="friction", [512]="elasticity", [1024]="sequences", [2048]="sound_table", [4096]="effect_table", [8192]="default_script", [16384]="default_script_intensity", [32768]="position", [65536]="movement", [131072]="placement", [262144]="translucency"},
  ["object_physics::physics_state"] = {[1]="static", [2]="unused1", [4]="ethereal", [8]="report_collisions", [16]="ignore_collisions", [32]="no_draw", [64]="missile", [128]="pushable", [256]="align_path", [512]="path_clipped", [1024]="gravity", [2048]="lighting_on", [4096]="particle_emitter", [8192]="unused2", [16384]="hidden", [32768]="scripted_collision", [65536]="has_physics_bsp", [131072]="inelastic", [262144]="has_default_anim", [524288]="has_default_script", [1048576]="cloaked", [2097152]="report_collisions_as_environment", [4194304]="edge_slide", [8388608]="sledding", [16777216]="frozen"},
  ["object_physics::placement"] = {[0]="default", [1]="right_hand_combat", [2]="right_hand_non_combat", [3]="left_hand", [4]="belt", [5]="quiver", [6]="shield", [7]="left_weapon", [8]="left_unarmed", [51]="special_crossbow_bolt", [52]="missile_flight", [101]="resting", [102]="other", [103]="hook", [121]="random1", [122]="random2", [123]="random3", [124]="random4", [125]="random5", [126]="random6", [127]="random7", [128]="random8", [129]="random9", [130]="random10"},
  ["patching::dat_file"] = {[1]="portal", [2]="cell", [3]="language"},
  ["patching::language"] = {[0]="invalid", [1]="english"},
  ["patching::resource_type"] = {[1]="land_block", [2]="land_block_info", [3]="env_cell", [4]="land_block_objects", [5]="instantiation", [6]="graphics_object", [7]="setup", [8]="animation", [9]="animation_hook", [10]="palette", [11]="surface_texture", [12]="texture", [13]="surface", [14]="motion_table", [15]="wave", [16]="environment", [17]="chat_pose_table", [18]="object_hierarchy", [19]="bad_data", [20]="taboo_table", [21]="file_to_id", [22]="name_filter_table", [23]="monitored_properties", [24]="palette_set", [25]="clothing", [26]="degrade_info", [27]="scene", [28]="region", [29]="key_map", [30]="render_texture", [31]="render_material", [32]="material_modifier", [33]="material_instance", [34]="sound_table", [35]="ui_layout", [36]="enum_mapper", [37]="string_table", [38]="did_mapper", [39]="action_map", [40]="dual_did_mapper", [41]="string", [42]="particle_emitter", [43]="physics_script", [44]="physics_script_table", [45]="master_property", [46]="font", [47]="font_local", [48]="string_state", [49]="db_properties", [67]="render_mesh", [268435457]="weenie_defaults", [268435458]="character_generator", [268435459]="secondary_attribute_table", [268435460]="skill_table", [268435461]="spell_table", [268435462]="spell_component_table", [268435463]="treasure_table", [268435464]="craft_table", [268435465]="xp_table", [268435466]="quests", [268435467]="game_event_table", [268435468]="quality_filter", [268435469]="combat_table", [268435470]="item_mutation", [268435472]="contract_table"},
  ["player_description::property_flags"] = {[1]="int_properties", [2]="bool_properties", [4]="float_properties", [8]="data_id_properties", [16]="string_properties", [32]="position_properties", [64]="instance_id_properties", [128]="int64_properties"},
  ["player_description::section_flags"] = {[1]="attributes", [2]="skills", [4]="body_parts", [8]="filtered_events", [16]="emotes", [32]="creation_profiles", [64]="book", [128]="generators", [256]="spell_book", [512]="enchantments", [1024]="generator_registry", [2048]="generator_queue"},
  ["player_settings::generic_option_flags"] = {[1]="int_options", [2]="bool_options", [4]="float_options", [8]="string_options"},
  ["player_settings::module_flags"] = {[1]="shortcuts", [2]="squelch_list", [4]="five_spell_bars", [8]="desired_components", [16]="seven_spell_bars", [32]="spell_book_filters", [64]="options2", [128]="timestamp_format", [256]="generic_options", [512]="gameplay_options", [1024]="eight_spell_bars"},
  ["player_settings::option_key"] = {[268435583]="text_filter", [268435584]="default_opacity", [268435585]="active_opacity", [268435590]="x", [268435591]="y", [268435592]="width", [268435593]="height", [268435594]="visible", [268435595]="window", [268435596]="windows", [268435597]="title"},
  ["player_settings::text_filter_flags"] = {[1]="broadcast", [2]="all_channels", [4]="speech", [8]="tell", [16]="outgoing_tell", [32]="system", [64]="combat", [128]="magic", [256]="channel", [512]="channel_send", [1024]="social", [2048]="social_send", [4096]="emote", [8192]="advancement", [16384]="abuse", [32768]="help", [65536]="appraisal", [131072]="spellcasting", [262144]="allegiance", [524288]="fellowship", [1048576]="world_broadcast", [2097152]="combat_enemy", [4194304]="combat_self", [8388608]="recall", [16777216]="craft", [33554432]="salvaging", [67108864]="error", [134217728]="general_channel", [268435456]="trade_channel", [536870912]="lfg_channel", [1073741824]="roleplay_channel", [2147483648]="admin_tell", [4294967296]="society_channel"},
  ["property_enums::bool_property"] = {[0]="undef", [1]="stuck", [2]="open", [3]="locked", [4]="rot_proof", [5]="allegiance_update_request", [6]="ai_uses_mana", [7]="ai_use_human_magic_animations", [8]="allow_give", [9]="currently_attacking", [10]="attacker_ai", [11]="ignore_collisions", [12]="report_collisions", [13]="ethereal", [14]="gravity_status", [15]="lights_status", [16]="scripted_collision", [17]="inelastic", [18]="visibility", [19]="attackable", [20]="safe_spell_components", [21]="advocate_state", [22]="inscribable", [23]="destroy_on_sell", [24]="ui_hidden", [25]="ignore_house_barriers", [26]="hidden_admin", [27]="pk_wounder", [28]="pk_killer", [29]="no_corpse", [30]="under_lifestone_protection", [31]="item_mana_update_pending", [32]="generator_status", [33]="reset_message_pending", [34]="default_open", [35]="default_locked", [36]="default_on", [37]="open_for_business", [38]="is_frozen", [39]="deal_magical_items", [40]="logoff_im_dead", [41]="report_collisions_as_environment", [42]="allow_edge_slide", [43]="advocate_quest", [44]="is_admin", [45]="is_arch", [46]="is_sentinel", [47]="is_advocate", [48]="currently_powering_up", [49]="generator_entered_world", [50]="never_fail_casting", [51]="vendor_service", [52]="ai_immobile", [53]="damaged_by_collisions", [54]="is_dynamic", [55]="is_hot", [56]="is_affecting", [57]="affects_ais", [58]="spell_queue_active", [59]="generator_disabled", [60]="is_accepting_tells", [61]="logging_channel", [62]="opens_any_lock", [63]="unlimited_use", [64]="generated_treasure_item", [65]="ignore_magic_resist", [66]="ignore_magic_armor", [67]="ai_allow_trade", [68]="spell_components_required", [69]="is_sellable", [70]="ignore_shields_by_skill", [71]="no_draw", [72]="activation_untargeted", [73]="house_has_gotten_priority_boot_pos", [74]="generator_automatic_destruction", [75]="house_hooks_visible", [76]="house_requires_monarch", [77]="house_hooks_enabled", [78]="house_notified_hud_of_hook_count", [79]="ai_accept_everything", [80]="ignore_portal_restrictions", [81]="requires_backpack_slot", [82]="dont_turn_or_move_when_giving", [83]="npc_looks_like_object", [84]="ignore_clo_icons", [85]="appraisal_has_allowed_wielder", [86]="chest_regen_on_close", [87]="logoff_in_minigame", [88]="portal_show_destination", [89]="portal_ignores_pk_attack_timer", [90]="npc_interacts_silently", [91]="retained", [92]="ignore_author", [93]="limbo", [94]="appraisal_has_allowed_activator", [95]="existed_before_allegiance_xp_changes", [96]="is_deaf", [97]="is_psr", [98]="invincible", [99]="ivoryable", [100]="dyable", [101]="can_generate_rare", [102]="corpse_generated_rare", [103]="non_projectile_magic_immune", [104]="actd_received_items", [105]="unknown105", [106]="first_enter_world_done", [107]="recalls_disabled", [108]="rare_uses_timer", [109]="actd_preorder_received_items", [110]="afk", [111]="is_gagged", [112]="proc_spell_self_targeted", [113]="is_allegiance_gagged", [114]="equipment_set_trigger_piece", [115]="uninscribe", [116]="wield_on_use", [117]="chest_cleared_when_closed", [118]="never_attack", [119]="suppress_generate_effect", [120]="treasure_corpse", [121]="equipment_set_add_level", [122]="barber_active", [123]="top_layer_priority", [124]="no_held_item_shown", [125]="login_at_lifestone", [126]="olthoi_pk", [127]="account15_days", [128]="had_no_vitae", [129]="no_olthoi_talk", [130]="autowield_left", [9001]="linked_portal_one_summon", [9002]="linked_portal_two_summon", [9003]="house_evicted", [9004]="untrained_skills", [9005]="is_envoy", [9006]="unspecialized_skills", [9007]="free_skill_reset_renewed", [9008]="free_attribute_reset_renewed", [9009]="skill_temples_timer_reset", [9010]="free_mastery_reset_renewed"},
  ["property_enums::data_id_property"] = {[0]="undef", [1]="setup", [2]="motion_table", [3]="sound_table", [4]="combat_table", [5]="quality_filter", [6]="palette_base", [7]="clothing_base", [8]="icon", [9]="eyes_texture", [10]="nose_texture", [11]="mouth_texture", [12]="default_eyes_texture", [13]="default_nose_texture", [14]="default_mouth_texture", [15]="hair_palette", [16]="eyes_palette", [17]="skin_palette", [18]="head_object", [19]="activation_animation", [20]="init_motion", [21]="activation_sound", [22]="physics_effect_table", [23]="use_sound", [24]="use_target_animation", [25]="use_target_success_animation", [26]="use_target_failure_animation", [27]="use_user_animation", [28]="spell", [29]="spell_component", [30]="physics_script", [31]="linked_portal_one", [32]="wielded_treasure_type", [33]="inventory_treasure_type", [34]="shop_treasure_type", [35]="death_treasure_type", [36]="mutate_filter", [37]="item_skill_limit", [38]="use_create_item", [39]="death_spell", [40]="vendors_class_id", [41]="item_specialized_only", [42]="house_id", [43]="account_house_id", [44]="restriction_effect", [45]="creation_mutation_filter", [46]="tsys_mutation_filter", [47]="last_portal", [48]="linked_portal_two", [49]="original_portal", [50]="icon_overlay", [51]="icon_overlay_secondary", [52]="icon_underlay", [53]="augmentation_mutation_filter", [54]="augmentation_effect", [55]="proc_spell", [56]="augmentation_create_item", [57]="alternate_currency", [58]="blue_surge_spell", [59]="yellow_surge_spell", [60]="red_surge_spell", [61]="olthoi_death_treasure_type"},
  ["property_enums::float_property"] = {[0]="undef", [1]="heartbeat_interval", [2]="heartbeat_timestamp", [3]="health_rate", [4]="stamina_rate", [5]="mana_rate", [6]="health_upon_resurrection", [7]="stamina_upon_resurrection", [8]="mana_upon_resurrection", [9]="start_time", [10]="stop_time", [11]="reset_interval", [12]="shade", [13]="armor_mod_vs_slash", [14]="armor_mod_vs_pierce", [15]="armor_mod_vs_bludgeon", [16]="armor_mod_vs_cold", [17]="armor_mod_vs_fire", [18]="armor_mod_vs_acid", [19]="armor_mod_vs_electric", [20]="combat_speed", [21]="weapon_length", [22]="damage_variance", [23]="current_power_mod", [24]="accuracy_mod", [25]="strength_mod", [26]="maximum_velocity", [27]="rotation_speed", [28]="motion_timestamp", [29]="weapon_defense", [30]="wimpy_level", [31]="visual_awareness_range", [32]="aural_awareness_range", [33]="perception_level", [34]="powerup_time", [35]="max_charge_distance", [36]="charge_speed", [37]="buy_price", [38]="sell_price", [39]="default_scale", [40]="lockpick_mod", [41]="regeneration_interval", [42]="regeneration_timestamp", [43]="generator_radius", [44]="time_to_rot", [45]="death_timestamp", [46]="pk_timestamp", [47]="victim_timestamp", [48]="login_timestamp", [49]="creation_timestamp", [50]="minimum_time_since_pk", [51]="deprecated_housekeeping_priority", [52]="abuse_logging_timestamp", [53]="last_portal_teleport_timestamp", [54]="use_radius", [55]="home_radius", [56]="released_timestamp", [57]="min_home_radius", [58]="facing", [59]="reset_timestamp", [60]="logoff_timestamp", [61]="econ_recovery_interval", [62]="weapon_offense", [63]="damage_mod", [64]="resist_slash", [65]="resist_pierce", [66]="resist_bludgeon", [67]="resist_fire", [68]="resist_cold", [69]="resist_acid", [70]="resist_electric", [71]="resist_health_boost", [72]="resist_stamina_drain", [73]="resist_stamina_boost", [74]="resist_mana_drain", [75]="resist_mana_boost", [76]="translucency", [77]="physics_script_intensity", [78]="friction", [79]="elasticity", [80]="ai_use_magic_delay", [81]="item_min_spellcraft_mod", [82]="item_max_spellcraft_mod", [83]="item_rank_probability", [84]="shade2", [85]="shade3", [86]="shade4", [87]="item_efficiency", [88]="item_mana_update_timestamp", [89]="spell_gesture_speed_mod", [90]="spell_stance_speed_mod", [91]="allegiance_appraisal_timestamp", [92]="power_level", [93]="accuracy_level", [94]="attack_angle", [95]="attack_timestamp", [96]="checkpoint_timestamp", [97]="sold_timestamp", [98]="use_timestamp", [99]="use_lock_timestamp", [100]="healkit_mod", [101]="frozen_timestamp", [102]="health_rate_mod", [103]="allegiance_swear_timestamp", [104]="obvious_radar_range", [105]="hotspot_cycle_time", [106]="hotspot_cycle_time_variance", [107]="spam_timestamp", [108]="spam_rate", [109]="bond_wielded_treasure", [110]="bulk_mod", [111]="size_mod", [112]="gag_timestamp", [113]="generator_update_timestamp", [114]="death_spam_timestamp", [115]="death_spam_rate", [116]="wild_attack_probability", [117]="focused_probability", [118]="crash_and_turn_probability", [119]="crash_and_turn_radius", [120]="crash_and_turn_bias", [121]="generator_initial_delay", [122]="ai_acquire_health", [123]="ai_acquire_stamina", [124]="ai_acquire_mana", [125]="resist_health_drain", [126]="lifestone_protection_timestamp", [127]="ai_counteract_enchantment", [128]="ai_dispel_enchantment", [129]="trade_timestamp", [130]="ai_targeted_detection_radius", [131]="emote_priority", [132]="last_teleport_start_timestamp", [133]="event_spam_timestamp", [134]="event_spam_rate", [135]="inventory_offset", [136]="critical_multiplier", [137]="mana_stone_destroy_chance", [138]="slayer_damage_bonus", [139]="allegiance_info_spam_timestamp", [140]="allegiance_info_spam_rate", [141]="next_spellcast_timestamp", [142]="appraisal_requested_timestamp", [143]="appraisal_heartbeat_due_timestamp", [144]="mana_conversion_mod", [145]="last_pk_attack_timestamp", [146]="fellowship_update_timestamp", [147]="critical_frequency", [148]="limbo_start_timestamp", [149]="weapon_missile_defense", [150]="weapon_magic_defense", [151]="ignore_shield", [152]="elemental_damage_mod", [153]="start_missile_attack_timestamp", [154]="last_rare_used_timestamp", [155]="ignore_armor", [156]="proc_spell_rate", [157]="resistance_modifier", [158]="allegiance_gag_timestamp", [159]="absorb_magic_damage", [160]="cached_max_absorb_magic_damage", [161]="gag_duration", [162]="allegiance_gag_duration", [163]="global_xp_mod", [164]="healing_modifier", [165]="armor_mod_vs_nether", [166]="resist_nether", [167]="cooldown_duration", [168]="weapon_aura_offense", [169]="weapon_aura_defense", [170]="weapon_aura_elemental", [171]="weapon_aura_mana_conv"},
  ["property_enums::instance_id_property"] = {[0]="undef", [1]="owner", [2]="container", [3]="wielder", [4]="freezer", [5]="viewer", [6]="generator", [7]="scribe", [8]="current_combat_target", [9]="current_enemy", [10]="projectile_launcher", [11]="current_attacker", [12]="current_damager", [13]="current_follow_target", [14]="current_appraisal_target", [15]="current_fellowship_appraisal_target", [16]="activation_target", [17]="creator", [18]="victim", [19]="killer", [20]="vendor", [21]="customer", [22]="bonded", [23]="wounder", [24]="allegiance", [25]="patron", [26]="monarch", [27]="combat_target", [28]="health_query_target", [29]="last_unlocker", [30]="crash_and_turn_target", [31]="allowed_activator", [32]="house_owner", [33]="house", [34]="slumlord", [35]="mana_query_target", [36]="current_game", [37]="requested_appraisal_target", [38]="allowed_wielder", [39]="assigned_target", [40]="limbo_source", [41]="snooper", [42]="teleported_character", [43]="pet", [44]="pet_owner", [45]="pet_device"},
  ["property_enums::int64_property"] = {[0]="undef", [1]="total_experience", [2]="available_experience", [3]="augmentation_cost", [4]="item_total_xp", [5]="item_base_xp", [6]="available_luminance", [7]="maximum_luminance", [8]="interaction_reqs", [9000]="allegiance_xp_cached", [9001]="allegiance_xp_generated", [9002]="allegiance_xp_received", [9003]="verify_xp"},
  ["property_enums::int_property"] = {[0]="undef", [1]="item_type", [2]="creature_type", [3]="palette_template", [4]="clothing_priority", [5]="encumbrance_val", [6]="items_capacity", [7]="containers_capacity", [8]="mass", [9]="valid_locations", [10]="current_wielded_location", [11]="max_stack_size", [12]="stack_size", [13]="stack_unit_encumbrance", [14]="stack_unit_mass", [15]="stack_unit_value", [16]="item_useable", [17]="rare_id", [18]="ui_effects", [19]="value", [20]="coin_value", [21]="total_experience", [22]="available_character", [23]="total_skill_credits", [24]="available_skill_credits", [25]="level", [26]="account_requirements", [27]="armor_type", [28]="armor_level", [29]="allegiance_cp_pool", [30]="allegiance_rank", [31]="channels_allowed", [32]="channels_active", [33]="bonded", [34]="monarchs_rank", [35]="allegiance_followers", [36]="resist_magic", [37]="resist_item_appraisal", [38]="resist_lockpick", [39]="deprecated_resist_repair", [40]="combat_mode", [41]="current_attack_height", [42]="combat_collisions", [43]="num_deaths", [44]="damage", [45]="damage_type", [46]="default_combat_style", [47]="attack_type", [48]="weapon_skill", [49]="weapon_time", [50]="ammo_type", [51]="combat_use", [52]="parent_location", [53]="placement_position", [54]="weapon_encumbrance", [55]="weapon_mass", [56]="shield_value", [57]="shield_encumbrance", [58]="missile_inventory_location", [59]="full_damage_type", [60]="weapon_range", [61]="attackers_skill", [62]="defenders_skill", [63]="attackers_skill_value", [64]="attackers_class", [65]="placement", [66]="checkpoint_status", [67]="tolerance", [68]="targeting_tactic", [69]="combat_tactic", [70]="homesick_targeting_tactic", [71]="num_follow_failures", [72]="friend_type", [73]="foe_type", [74]="merchandise_item_types", [75]="merchandise_min_value", [76]="merchandise_max_value", [77]="num_items_sold", [78]="num_items_bought", [79]="money_income", [80]="money_outflow", [81]="max_generated_objects", [82]="init_generated_objects", [83]="activation_response", [84]="original_value", [85]="num_move_failures", [86]="min_level", [87]="max_level", [88]="lockpick_mod", [89]="booster_enum", [90]="boost_value", [91]="max_structure", [92]="structure", [93]="physics_state", [94]="target_type", [95]="radar_blip_color", [96]="encumbrance_capacity", [97]="login_timestamp", [98]="creation_timestamp", [99]="pk_level_modifier", [100]="generator_type", [101]="ai_allowed_combat_style", [102]="logoff_timestamp", [103]="generator_destruction_type", [104]="activation_create_class", [105]="item_workmanship", [106]="item_spellcraft", [107]="item_cur_mana", [108]="item_max_mana", [109]="item_difficulty", [110]="item_allegiance_rank_limit", [111]="portal_bitmask", [112]="advocate_level", [113]="gender", [114]="attuned", [115]="item_skill_level_limit", [116]="gate_logic", [117]="item_mana_cost", [118]="logoff", [119]="active", [120]="attack_height", [121]="num_attack_failures", [122]="ai_cp_threshold", [123]="ai_advancement_strategy", [124]="version", [125]="age", [126]="vendor_happy_mean", [127]="vendor_happy_variance", [128]="cloak_status", [129]="vitae_cp_pool", [130]="num_services_sold", [131]="material_type", [132]="num_allegiance_breaks", [133]="showable_on_radar", [134]="player_killer_status", [135]="vendor_happy_max_items", [136]="score_page_num", [137]="score_config_num", [138]="score_num_scores", [139]="death_level", [140]="ai_options", [141]="open_to_everyone", [142]="generator_time_type", [143]="generator_start_time", [144]="generator_end_time", [145]="generator_end_destruction_type", [146]="xp_override", [147]="num_crash_and_turns", [148]="component_warning_threshold", [149]="house_status", [150]="hook_placement", [151]="hook_type", [152]="hook_item_type", [153]="ai_pp_threshold", [154]="generator_version", [155]="house_type", [156]="pickup_emote_offset", [157]="weenie_iteration", [158]="wield_requirements", [159]="wield_skill_type", [160]="wield_difficulty", [161]="house_max_hooks_usable", [162]="house_current_hooks_usable", [163]="allegiance_min_level", [164]="allegiance_max_level", [165]="house_relink_hook_count", [166]="slayer_creature_type", [167]="confirmation_in_progress", [168]="confirmation_type_in_progress", [169]="tsys_mutation_data", [170]="num_items_in_material", [171]="num_times_tinkered", [172]="appraisal_long_desc_decoration", [173]="appraisal_lockpick_success_percent", [174]="appraisal_pages", [175]="appraisal_max_pages", [176]="appraisal_item_skill", [177]="gem_count", [178]="gem_type", [179]="imbued_effect", [180]="attackers_raw_skill_value", [181]="chess_rank", [182]="chess_total_games", [183]="chess_games_won", [184]="chess_games_lost", [185]="type_of_alteration", [186]="skill_to_be_altered", [187]="skill_alteration_count", [188]="heritage_group", [189]="transfer_from_attribute", [190]="transfer_to_attribute", [191]="attribute_transfer_count", [192]="fake_fishing_skill", [193]="num_keys", [194]="death_timestamp", [195]="pk_timestamp", [196]="victim_timestamp", [197]="hook_group", [198]="allegiance_swear_timestamp", [199]="house_purchase_timestamp", [200]="redirectable_equipped_armor_count", [201]="melee_defense_imbued_effect_type_cache", [202]="missile_defense_imbued_effect_type_cache", [203]="magic_defense_imbued_effect_type_cache", [204]="elemental_damage_bonus", [205]="imbue_attempts", [206]="imbue_successes", [207]="creature_kills", [208]="player_kills_pk", [209]="player_kills_pkl", [210]="rares_tier_one", [211]="rares_tier_two", [212]="rares_tier_three", [213]="rares_tier_four", [214]="rares_tier_five", [215]="augmentation_stat", [216]="augmentation_family_stat", [217]="augmentation_innate_family", [218]="augmentation_innate_strength", [219]="augmentation_innate_endurance", [220]="augmentation_innate_coordination", [221]="augmentation_innate_quickness", [222]="augmentation_innate_focus", [223]="augmentation_innate_self", [224]="augmentation_specialize_salvaging", [225]="augmentation_specialize_item_tinkering", [226]="augmentation_specialize_armor_tinkering", [227]="augmentation_specialize_magic_item_tinkering", [228]="augmentation_specialize_weapon_tinkering", [229]="augmentation_extra_pack_slot", [230]="augmentation_increased_carrying_capacity", [231]="augmentation_less_death_item_loss", [232]="augmentation_spells_remain_past_death", [233]="augmentation_critical_defense", [234]="augmentation_bonus_xp", [235]="augmentation_bonus_salvage", [236]="augmentation_bonus_imbue_chance", [237]="augmentation_faster_regen", [238]="augmentation_increased_spell_duration", [239]="augmentation_resistance_family", [240]="augmentation_resistance_slash", [241]="augmentation_resistance_pierce", [242]="augmentation_resistance_blunt", [243]="augmentation_resistance_acid", [244]="augmentation_resistance_fire", [245]="augmentation_resistance_frost", [246]="augmentation_resistance_lightning", [247]="rares_tier_one_login", [248]="rares_tier_two_login", [249]="rares_tier_three_login", [250]="rares_tier_four_login", [251]="rares_tier_five_login", [252]="rares_login_timestamp", [253]="rares_tier_six", [254]="rares_tier_seven", [255]="rares_tier_six_login", [256]="rares_tier_seven_login", [257]="item_attribute_limit", [258]="item_attribute_level_limit", [259]="item_vital_limit", [260]="item_vital_level_limit", [261]="character_title_id", [262]="num_character_titles", [263]="resistance_modifier_type", [264]="free_tinkers_bitfield", [265]="equipment_set_id", [266]="pet_class", [267]="lifespan", [268]="remaining_lifespan", [269]="use_create_quantity", [270]="wield_requirements2", [271]="wield_skill_type2", [272]="wield_difficulty2", [273]="wield_requirements3", [274]="wield_skill_type3", [275]="wield_difficulty3", [276]="wield_requirements4", [277]="wield_skill_type4", [278]="wield_difficulty4", [279]="unique", [280]="shared_cooldown", [281]="faction1_bits", [282]="faction2_bits", [283]="faction3_bits", [284]="hatred1_bits", [285]="hatred2_bits", [286]="hatred3_bits", [287]="society_rank_celhan", [288]="society_rank_eldweb", [289]="society_rank_radblo", [290]="hear_local_signals", [291]="hear_local_signals_radius", [292]="cleaving", [293]="augmentation_specialize_gearcraft", [294]="augmentation_infused_creature_magic", [295]="augmentation_infused_item_magic", [296]="augmentation_infused_life_magic", [297]="augmentation_infused_war_magic", [298]="augmentation_critical_expertise", [299]="augmentation_critical_power", [300]="augmentation_skilled_melee", [301]="augmentation_skilled_missile", [302]="augmentation_skilled_magic", [303]="imbued_effect2", [304]="imbued_effect3", [305]="imbued_effect4", [306]="imbued_effect5", [307]="damage_rating", [308]="damage_resist_rating", [309]="augmentation_damage_bonus", [310]="augmentation_damage_reduction", [311]="imbue_stacking_bits", [312]="heal_over_time", [313]="crit_rating", [314]="crit_damage_rating", [315]="crit_resist_rating", [316]="crit_damage_resist_rating", [317]="healing_resist_rating", [318]="damage_over_time", [319]="item_max_level", [320]="item_xp_style", [321]="equipment_set_extra", [322]="aetheria_bitfield", [323]="healing_boost_rating", [324]="heritage_specific_armor", [325]="alternate_racial_skills", [326]="augmentation_jack_of_all_trades", [327]="augmentation_resistance_nether", [328]="augmentation_infused_void_magic", [329]="weakness_rating", [330]="nether_over_time", [331]="nether_resist_rating", [332]="luminance_award", [333]="lum_aug_damage_rating", [334]="lum_aug_damage_reduction_rating", [335]="lum_aug_crit_damage_rating", [336]="lum_aug_crit_reduction_rating", [337]="lum_aug_surge_effect_rating", [338]="lum_aug_surge_chance_rating", [339]="lum_aug_item_mana_usage", [340]="lum_aug_item_mana_gain", [341]="lum_aug_vitality", [342]="lum_aug_healing_rating", [343]="lum_aug_skilled_craft", [344]="lum_aug_skilled_spec", [345]="lum_aug_no_destroy_craft", [346]="restrict_interaction", [347]="olthoi_loot_timestamp", [348]="olthoi_loot_step", [349]="use_creates_contract_id", [350]="dot_resist_rating", [351]="life_resist_rating", [352]="cloak_weave_proc", [353]="weapon_type", [354]="melee_mastery", [355]="ranged_mastery", [356]="sneak_attack_rating", [357]="recklessness_rating", [358]="deception_rating", [359]="combat_pet_range", [360]="weapon_aura_damage", [361]="weapon_aura_speed", [362]="summoning_mastery", [363]="heartbeat_lifespan", [364]="use_level_requirement", [365]="lum_aug_all_skills", [366]="use_requires_skill", [367]="use_requires_skill_level", [368]="use_requires_skill_spec", [369]="use_requires_level", [370]="gear_damage", [371]="gear_damage_resist", [372]="gear_crit", [373]="gear_crit_resist", [374]="gear_crit_damage", [375]="gear_crit_damage_resist", [376]="gear_healing_boost", [377]="gear_nether_resist", [378]="gear_life_resist", [379]="gear_max_health", [380]="unknown380", [381]="pk_damage_rating", [382]="pk_damage_resist_rating", [383]="gear_pk_damage_rating", [384]="gear_pk_damage_resist_rating", [385]="unknown385", [386]="overpower", [387]="overpower_resist", [388]="gear_overpower", [389]="gear_overpower_resist", [390]="enlightenment", [9008]="current_loyalty_at_last_logoff", [9009]="current_leadership_at_last_logoff", [9010]="allegiance_officer_rank", [9011]="house_rent_timestamp", [9012]="hairstyle", [9013]="visual_clothing_priority", [9014]="squelch_global", [9015]="inventory_order"},
  ["property_enums::position_property"] = {[0]="undef", [1]="location", [2]="destination", [3]="instantiation", [4]="sanctuary", [5]="home", [6]="activation_move", [7]="target", [8]="linked_portal_one", [9]="last_portal", [10]="portal_storm", [11]="crash_and_turn", [12]="portal_summon_loc", [13]="house_boot", [14]="last_outside_death", [15]="linked_lifestone", [16]="linked_portal_two", [17]="save1", [18]="save2", [19]="save3", [20]="save4", [21]="save5", [22]="save6", [23]="save7", [24]="save8", [25]="save9", [26]="relative_destination", [27]="teleported_character"},
  ["property_enums::string_property"] = {[0]="undef", [1]="name", [2]="title", [3]="sex", [4]="heritage_group", [5]="template", [6]="attackers_name", [7]="inscription", [8]="scribe_name", [9]="vendors_name", [10]="fellowship", [11]="monarchs_name", [12]="lock_code", [13]="key_code", [14]="use", [15]="short_desc", [16]="long_desc", [17]="activation_talk", [18]="use_message", [19]="item_heritage_group_restriction", [20]="plural_name", [21]="monarchs_title", [22]="activation_failure", [23]="scribe_account", [24]="town_name", [25]="craftsman_name", [26]="use_pk_server_error", [27]="score_cached_text", [28]="score_default_entry_format", [29]="score_first_entry_format", [30]="score_last_entry_format", [31]="score_only_entry_format", [32]="score_no_entry", [33]="quest", [34]="generator_event", [35]="patrons_title", [36]="house_owner_name", [37]="quest_restriction", [38]="appraisal_portal_destination", [39]="tinker_name", [40]="imbuer_name", [41]="house_owner_account", [42]="display_name", [43]="date_of_birth", [44]="third_party_api", [45]="kill_quest", [46]="afk", [47]="allegiance_name", [48]="augmentation_add_quest", [49]="kill_quest2", [50]="kill_quest3", [51]="use_sends_signal", [52]="gear_plating_name", [9001]="allegiance_motd", [9002]="allegiance_motd_set_by", [9003]="allegiance_speaker_title", [9004]="allegiance_seneschal_title", [9005]="allegiance_castellan_title", [9006]="god_state", [9007]="tinker_log"},
  ["social::contract_stage"] = {[1]="available", [2]="in_progress", [3]="done_or_pending_repeat", [4]="progress_counter"},
  ["social::friends_update_type"] = {[0]="full", [1]="added", [2]="removed", [3]="removed_silently", [4]="online_status"},
  ["spell_enums::spell_category"] = {[0]="undef", [1]="strength_raising", [2]="strength_lowering", [3]="endurance_raising", [4]="endurance_lowering", [5]="quickness_raising", [6]="quickness_lowering", [7]="coordination_raising", [8]="coordination_lowering", [9]="focus_raising", [10]="focus_lowering", [11]="self_raising", [12]="self_lowering", [13]="focus_concentration", [14]="focus_disruption", [15]="focus_brilliance", [16]="focus_dullness", [17]="axe_raising", [18]="axe_lowering", [19]="bow_raising", [20]="bow_lowering", [21]="crossbow_raising", [22]="crossbow_lowering", [23]="dagger_raising", [24]="dagger_lowering", [25]="mace_raising", [26]="mace_lowering", [27]="spear_raising", [28]="spear_lowering", [29]="staff_raising", [30]="staff_lowering", [31]="sword_raising", [32]="sword_lowering", [33]="thrown_weapons_raising", [34]="thrown_weapons_lowering", [35]="unarmed_combat_raising", [36]="unarmed_combat_lowering", [37]="melee_defense_raising", [38]="melee_defense_lowering", [39]="missile_defense_raising", [40]="missile_defense_lowering", [41]="magic_defense_raising", [42]="magic_defense_lowering", [43]="creature_enchantment_raising", [44]="creature_enchantment_lowering", [45]="item_enchantment_raising", [46]="item_enchantment_lowering", [47]="life_magic_raising", [48]="life_magic_lowering", [49]="war_magic_raising", [50]="war_magic_lowering", [51]="mana_conversion_raising", [52]="mana_conversion_lowering", [53]="arcane_lore_raising", [54]="arcane_lore_lowering", [55]="appraise_armor_raising", [56]="appraise_armor_lowering", [57]="appraise_item_raising", [58]="appraise_item_lowering", [59]="appraise_magic_item_raising", [60]="appraise_magic_item_lowering", [61]="appraise_weapon_raising", [62]="appraise_weapon_lowering", [63]="assess_monster_raising", [64]="assess_monster_lowering", [65]="deception_raising", [66]="deception_lowering", [67]="healing_raising", [68]="healing_lowering", [69]="jump_raising", [70]="jump_lowering", [71]="leadership_raising", [72]="leadership_lowering", [73]="lockpick_raising", [74]="lockpick_lowering", [75]="loyalty_raising", [76]="loyalty_lowering", [77]="run_raising", [78]="run_lowering", [79]="health_raising", [80]="health_lowering", [81]="stamina_raising", [82]="stamina_lowering", [83]="mana_raising", [84]="mana_lowering", [85]="mana_remedy", [86]="mana_malediction", [87]="health_transfertocaster", [88]="health_transferfromcaster", [89]="stamina_transfertocaster", [90]="stamina_transferfromcaster", [91]="mana_transfertocaster", [92]="mana_transferfromcaster", [93]="health_accelerating", [94]="health_decelerating", [95]="stamina_accelerating", [96]="stamina_decelerating", [97]="mana_accelerating", [98]="mana_decelerating", [99]="vitae_raising", [100]="vitae_lowering", [101]="acid_protection", [102]="acid_vulnerability", [103]="bludgeon_protection", [104]="bludgeon_vulnerability", [105]="cold_protection", [106]="cold_vulnerability", [107]="electric_protection", [108]="electric_vulnerability", [109]="fire_protection", [110]="fire_vulnerability", [111]="pierce_protection", [112]="pierce_vulnerability", [113]="slash_protection", [114]="slash_vulnerability", [115]="armor_raising", [116]="armor_lowering", [117]="acid_missile", [118]="bludgeoning_missile", [119]="cold_missile", [120]="electric_missile", [121]="fire_missile", [122]="piercing_missile", [123]="slashing_missile", [124]="acid_seeker", [125]="bludgeoning_seeker", [126]="cold_seeker", [127]="electric_seeker", [128]="fire_seeker", [129]="piercing_seeker", [130]="slashing_seeker", [131]="acid_burst", [132]="bludgeoning_burst", [133]="cold_burst", [134]="electric_burst", [135]="fire_burst", [136]="piercing_burst", [137]="slashing_burst", [138]="acid_blast", [139]="bludgeoning_blast", [140]="cold_blast", [141]="electric_blast", [142]="fire_blast", [143]="piercing_blast", [144]="slashing_blast", [145]="acid_scatter", [146]="bludgeoning_scatter", [147]="cold_scatter", [148]="electric_scatter", [149]="fire_scatter", [150]="piercing_scatter", [151]="slashing_scatter", [152]="attack_mod_raising", [153]="attack_mod_lowering", [154]="damage_raising", [155]="damage_lowering", [156]="defense_mod_raising", [157]="defense_mod_lowering", [158]="weapon_time_raising", [159]="weapon_time_lowering", [160]="armor_value_raising", [161]="armor_value_lowering", [162]="acid_resistance_raising", [163]="acid_resistance_lowering", [164]="bludgeon_resistance_raising", [165]="bludgeon_resistance_lowering", [166]="cold_resistance_raising", [167]="cold_resistance_lowering", [168]="electric_resistance_raising", [169]="electric_resistance_lowering", [170]="fire_resistance_raising", [171]="fire_resistance_lowering", [172]="pierce_resistance_raising", [173]="pierce_resistance_lowering", [174]="slash_resistance_raising", [175]="slash_resistance_lowering", [176]="bludgeoning_resistance_raising", [177]="bludgeoning_resistance_lowering", [178]="slashing_resistance_raising", [179]="slashing_resistance_lowering", [180]="piercing_resistance_raising", [181]="piercing_resistance_lowering", [182]="electrical_resistance_raising", [183]="electrical_resistance_lowering", [184]="frost_resistance_raising", [185]="frost_resistance_lowering", [186]="flame_resistance_raising", [187]="flame_resistance_lowering", [188]="acidic_resistance_raising", [189]="acidic_resistance_lowering", [190]="armor_level_raising", [191]="armor_level_lowering", [192]="lockpick_resistance_raising", [193]="lockpick_resistance_lowering", [194]="mana_conversion_mod_lowering", [195]="mana_conversion_mod_raising", [196]="vision_raising", [197]="vision_lowering", [198]="transparency_raising", [199]="transparency_lowering", [200]="portal_tie", [201]="portal_recall", [202]="portal_creation", [203]="portal_item_creation", [204]="vitae", [205]="assess_person_raising", [206]="assess_person_lowering", [207]="acid_volley", [208]="bludgeoning_volley", [209]="frost_volley", [210]="lightning_volley", [211]="flame_volley", [212]="force_volley", [213]="blade_volley", [214]="portal_sending", [215]="lifestone_sending", [216]="cooking_raising", [217]="cooking_lowering", [218]="fletching_raising", [219]="fletching_lowering", [220]="alchemy_lowering", [221]="alchemy_raising", [222]="acid_ring", [223]="bludgeoning_ring", [224]="cold_ring", [225]="electric_ring", [226]="fire_ring", [227]="piercing_ring", [228]="slashing_ring", [229]="acid_wall", [230]="bludgeoning_wall", [231]="cold_wall", [232]="electric_wall", [233]="fire_wall", [234]="piercing_wall", [235]="slashing_wall", [236]="acid_strike", [237]="bludgeoning_strike", [238]="cold_strike", [239]="electric_strike", [240]="fire_strike", [241]="piercing_strike", [242]="slashing_strike", [243]="acid_streak", [244]="bludgeoning_streak", [245]="cold_streak", [246]="electric_streak", [247]="fire_streak", [248]="piercing_streak", [249]="slashing_streak", [250]="dispel", [251]="creature_mystic_raising", [252]="creature_mystic_lowering", [253]="item_mystic_raising", [254]="item_mystic_lowering", [255]="war_mystic_raising", [256]="war_mystic_lowering", [257]="health_restoring", [258]="health_depleting", [259]="mana_restoring", [260]="mana_depleting", [261]="strength_increase", [262]="strength_decrease", [263]="endurance_increase", [264]="endurance_decrease", [265]="quickness_increase", [266]="quickness_decrease", [267]="coordination_increase", [268]="coordination_decrease", [269]="focus_increase", [270]="focus_decrease", [271]="self_increase", [272]="self_decrease", [273]="great_vitality_raising", [274]="poor_vitality_lowering", [275]="great_vigor_raising", [276]="poor_vigor_lowering", [277]="greater_intellect_raising", [278]="lessor_intellect_lowering", [279]="life_giver_raising", [280]="life_taker_lowering", [281]="stamina_giver_raising", [282]="stamina_taker_lowering", [283]="mana_giver_raising", [284]="mana_taker_lowering", [285]="acid_ward_protection", [286]="acid_ward_vulnerability", [287]="fire_ward_protection", [288]="fire_ward_vulnerability", [289]="cold_ward_protection", [290]="cold_ward_vulnerability", [291]="electric_ward_protection", [292]="electric_ward_vulnerability", [293]="leadership_obedience_raising", [294]="leadership_obedience_lowering", [295]="melee_defense_shelter_raising", [296]="melee_defense_shelter_lowering", [297]="missile_defense_shelter_raising", [298]="missile_defense_shelter_lowering", [299]="magic_defense_shelter_raising", [300]="magic_defense_shelter_lowering", [301]="hunters_acumen_raising", [302]="hunters_acumen_lowering", [303]="still_water_raising", [304]="still_water_lowering", [305]="strengthof_earth_raising", [306]="strengthof_earth_lowering", [307]="torrent_raising", [308]="torrent_lowering", [309]="growth_raising", [310]="growth_lowering", [311]="cascade_axe_raising", [312]="cascade_axe_lowering", [313]="cascade_dagger_raising", [314]="cascade_dagger_lowering", [315]="cascade_mace_raising", [316]="cascade_mace_lowering", [317]="cascade_spear_raising", [318]="cascade_spear_lowering", [319]="cascade_staff_raising", [320]="cascade_staff_lowering", [321]="stone_cliffs_raising", [322]="stone_cliffs_lowering", [323]="max_damage_raising", [324]="max_damage_lowering", [325]="bow_damage_raising", [326]="bow_damage_lowering", [327]="bow_range_raising", [328]="bow_range_lowering", [329]="extra_defense_mod_raising", [330]="extra_defense_mod_lowering", [331]="extra_bow_skill_raising", [332]="extra_bow_skill_lowering", [333]="extra_alchemy_skill_raising", [334]="extra_alchemy_skill_lowering", [335]="extra_arcane_lore_skill_raising", [336]="extra_arcane_lore_skill_lowering", [337]="extra_appraise_armor_skill_raising", [338]="extra_appraise_armor_skill_lowering", [339]="extra_cooking_skill_raising", [340]="extra_cooking_skill_lowering", [341]="extra_crossbow_skill_raising", [342]="extra_crossbow_skill_lowering", [343]="extra_deception_skill_raising", [344]="extra_deception_skill_lowering", [345]="extra_loyalty_skill_raising", [346]="extra_loyalty_skill_lowering", [347]="extra_fletching_skill_raising", [348]="extra_fletching_skill_lowering", [349]="extra_healing_skill_raising", [350]="extra_healing_skill_lowering", [351]="extra_melee_defense_skill_raising", [352]="extra_melee_defense_skill_lowering", [353]="extra_appraise_item_skill_raising", [354]="extra_appraise_item_skill_lowering", [355]="extra_jumping_skill_raising", [356]="extra_jumping_skill_lowering", [357]="extra_life_magic_skill_raising", [358]="extra_life_magic_skill_lowering", [359]="extra_lockpick_skill_raising", [360]="extra_lockpick_skill_lowering", [361]="extra_appraise_magic_item_skill_raising", [362]="extra_appraise_magic_item_skill_lowering", [363]="extra_mana_conversion_skill_raising", [364]="extra_mana_conversion_skill_lowering", [365]="extra_assess_creature_skill_raising", [366]="extra_assess_creature_skill_lowering", [367]="extra_assess_person_skill_raising", [368]="extra_assess_person_skill_lowering", [369]="extra_run_skill_raising", [370]="extra_run_skill_lowering", [371]="extra_sword_skill_raising", [372]="extra_sword_skill_lowering", [373]="extra_thrown_weapons_skill_raising", [374]="extra_thrown_weapons_skill_lowering", [375]="extra_unarmed_combat_skill_raising", [376]="extra_unarmed_combat_skill_lowering", [377]="extra_appraise_weapon_skill_raising", [378]="extra_appraise_weapon_skill_lowering", [379]="armor_increase", [380]="armor_decrease", [381]="extra_acid_resistance_raising", [382]="extra_acid_resistance_lowering", [383]="extra_bludgeon_resistance_raising", [384]="extra_bludgeon_resistance_lowering", [385]="extra_fire_resistance_raising", [386]="extra_fire_resistance_lowering", [387]="extra_cold_resistance_raising", [388]="extra_cold_resistance_lowering", [389]="extra_attack_mod_raising", [390]="extra_attack_mod_lowering", [391]="extra_armor_value_raising", [392]="extra_armor_value_lowering", [393]="extra_pierce_resistance_raising", [394]="extra_pierce_resistance_lowering", [395]="extra_slash_resistance_raising", [396]="extra_slash_resistance_lowering", [397]="extra_electric_resistance_raising", [398]="extra_electric_resistance_lowering", [399]="extra_weapon_time_raising", [400]="extra_weapon_time_lowering", [401]="bludgeon_ward_protection", [402]="bludgeon_ward_vulnerability", [403]="slash_ward_protection", [404]="slash_ward_vulnerability", [405]="pierce_ward_protection", [406]="pierce_ward_vulnerability", [407]="stamina_restoring", [408]="stamina_depleting", [409]="fireworks", [410]="health_divide", [411]="stamina_divide", [412]="mana_divide", [413]="coordination_increase2", [414]="strength_increase2", [415]="focus_increase2", [416]="endurance_increase2", [417]="self_increase2", [418]="melee_defense_multiply", [419]="missile_defense_multiply", [420]="magic_defense_multiply", [421]="attributes_decrease", [422]="life_giver_raising2", [423]="item_enchantment_raising2", [424]="skills_decrease", [425]="extra_mana_conversion_bonus", [426]="war_mystic_raising2", [427]="war_mystic_lowering2", [428]="magic_defense_shelter_raising2", [429]="extra_life_magic_skill_raising2", [430]="creature_mystic_raising2", [431]="item_mystic_raising2", [432]="mana_raising2", [433]="self_raising2", [434]="creature_enchantment_raising2", [435]="salvaging_raising", [436]="extra_salvaging_raising", [437]="extra_salvaging_raising2", [438]="cascade_axe_raising2", [439]="extra_bow_skill_raising2", [440]="extra_thrown_weapons_skill_raising2", [441]="extra_crossbow_skill_raising2", [442]="cascade_dagger_raising2", [443]="cascade_mace_raising2", [444]="extra_unarmed_combat_skill_raising2", [445]="cascade_spear_raising2", [446]="cascade_staff_raising2", [447]="extra_sword_skill_raising2", [448]="acid_protection_rare", [449]="acid_resistance_raising_rare", [450]="alchemy_raising_rare", [451]="appraisal_resistance_lowering_rare", [452]="appraise_armor_raising_rare", [453]="appraise_item_raising_rare", [454]="appraise_magic_item_raising_rare", [455]="appraise_weapon_raising_rare", [456]="arcane_lore_raising_rare", [457]="armor_raising_rare", [458]="armor_value_raising_rare", [459]="assess_monster_raising_rare", [460]="assess_person_raising_rare", [461]="attack_mod_raising_rare", [462]="axe_raising_rare", [463]="bludgeon_protection_rare", [464]="bludgeon_resistance_raising_rare", [465]="bow_raising_rare", [466]="cold_protection_rare", [467]="cold_resistance_raising_rare", [468]="cooking_raising_rare", [469]="coordination_raising_rare", [470]="creature_enchantment_raising_rare", [471]="crossbow_raising_rare", [472]="dagger_raising_rare", [473]="damage_raising_rare", [474]="deception_raising_rare", [475]="defense_mod_raising_rare", [476]="electric_protection_rare", [477]="electric_resistance_raising_rare", [478]="endurance_raising_rare", [479]="fire_protection_rare", [480]="fire_resistance_raising_rare", [481]="fletching_raising_rare", [482]="focus_raising_rare", [483]="healing_raising_rare", [484]="health_accelerating_rare", [485]="item_enchantment_raising_rare", [486]="jump_raising_rare", [487]="leadership_raising_rare", [488]="life_magic_raising_rare", [489]="lockpick_raising_rare", [490]="loyalty_raising_rare", [491]="mace_raising_rare", [492]="magic_defense_raising_rare", [493]="mana_accelerating_rare", [494]="mana_conversion_raising_rare", [495]="melee_defense_raising_rare", [496]="missile_defense_raising_rare", [497]="pierce_protection_rare", [498]="pierce_resistance_raising_rare", [499]="quickness_raising_rare", [500]="run_raising_rare", [501]="self_raising_rare", [502]="slash_protection_rare", [503]="slash_resistance_raising_rare", [504]="spear_raising_rare", [505]="staff_raising_rare", [506]="stamina_accelerating_rare", [507]="strength_raising_rare", [508]="sword_raising_rare", [509]="thrown_weapons_raising_rare", [510]="unarmed_combat_raising_rare", [511]="war_magic_raising_rare", [512]="weapon_time_raising_rare", [513]="armor_increase_inky_armor", [514]="magic_defense_shelter_raising_fiun", [515]="extra_run_skill_raising_fiun", [516]="extra_mana_conversion_skill_raising_fiun", [517]="attributes_increase_cantrip1", [518]="extra_melee_defense_skill_raising2", [519]="actd_purchase_reward_spell", [520]="actd_purchase_reward_spell_health", [521]="salt_ash_attack_mod_raising", [522]="quickness_increase2", [523]="extra_alchemy_skill_raising2", [524]="extra_cooking_skill_raising2", [525]="extra_fletching_skill_raising2", [526]="extra_lockpick_skill_raising2", [527]="mucor_mana_well", [528]="stamina_restoring2", [529]="allegiance_raising", [530]="health_do_t", [531]="health_do_t_secondary", [532]="health_do_t_tertiary", [533]="health_ho_t", [534]="health_ho_t_secondary", [535]="health_ho_t_tertiary", [536]="health_divide_secondary", [537]="health_divide_tertiary", [538]="set_sword_raising", [539]="set_axe_raising", [540]="set_dagger_raising", [541]="set_mace_raising", [542]="set_spear_raising", [543]="set_staff_raising", [544]="set_unarmed_raising", [545]="set_bow_raising", [546]="set_crossbow_raising", [547]="set_thrown_raising", [548]="set_item_enchantment_raising", [549]="set_creature_enchantment_raising", [550]="set_war_magic_raising", [551]="set_life_magic_raising", [552]="set_melee_defense_raising", [553]="set_missile_defense_raising", [554]="set_magic_defense_raising", [555]="set_stamina_accelerating", [556]="set_cooking_raising", [557]="set_fletching_raising", [558]="set_lockpick_raising", [559]="set_alchemy_raising", [560]="set_salvaging_raising", [561]="set_armor_expertise_raising", [562]="set_weapon_expertise_raising", [563]="set_item_tinkering_raising", [564]="set_magic_item_expertise_raising", [565]="set_loyalty_raising", [566]="set_strength_raising", [567]="set_endurance_raising", [568]="set_coordination_raising", [569]="set_quickness_raising", [570]="set_focus_raising", [571]="set_willpower_raising", [572]="set_health_raising", [573]="set_stamina_raising", [574]="set_mana_raising", [575]="set_sprint_raising", [576]="set_jumping_raising", [577]="set_slash_resistance_raising", [578]="set_bludgeon_resistance_raising", [579]="set_pierce_resistance_raising", [580]="set_flame_resistance_raising", [581]="set_acid_resistance_raising", [582]="set_frost_resistance_raising", [583]="set_lightning_resistance_raising", [584]="crafting_lock_pick_raising", [585]="crafting_fletching_raising", [586]="crafting_cooking_raising", [587]="crafting_alchemy_raising", [588]="crafting_armor_tinkering_raising", [589]="crafting_weapon_tinkering_raising", [590]="crafting_magic_tinkering_raising", [591]="crafting_item_tinkering_raising", [592]="skill_percent_alchemy_raising", [593]="two_handed_raising", [594]="two_handed_lowering", [595]="extra_two_handed_skill_raising", [596]="extra_two_handed_skill_lowering", [597]="extra_two_handed_skill_raising2", [598]="two_handed_raising_rare", [599]="set_two_handed_raising", [600]="gear_craft_raising", [601]="gear_craft_lowering", [602]="extra_gear_craft_skill_raising", [603]="extra_gear_craft_skill_lowering", [604]="extra_gear_craft_skill_raising2", [605]="gear_craft_raising_rare", [606]="set_gear_craft_raising", [607]="loyalty_mana_raising", [608]="loyalty_stamina_raising", [609]="leadership_health_raising", [610]="trinket_damage_raising", [611]="trinket_damage_lowering", [612]="trinket_health_raising", [613]="trinket_stamina_raising", [614]="trinket_mana_raising", [615]="trinket_xp_raising", [616]="deception_arcane_lore_raising", [617]="heal_over_time_raising", [618]="damage_over_time_raising", [619]="healing_resist_rating_raising", [620]="aetheria_damage_rating_raising", [621]="aetheria_damage_reduction_raising", [623]="aetheria_health_raising", [624]="aetheria_stamina_raising", [625]="aetheria_mana_raising", [626]="aetheria_critical_damage_raising", [627]="aetheria_healing_amplification_raising", [628]="aetheria_proc_damage_rating_raising", [629]="aetheria_proc_damage_reduction_raising", [630]="aetheria_proc_health_over_time_raising", [631]="aetheria_proc_damage_over_time_raising", [632]="aetheria_proc_healing_reduction_raising", [633]="rare_damage_rating_raising", [634]="rare_damage_reduction_rating_raising", [635]="aetheria_endurance_raising", [636]="nether_damage_over_time_raising", [637]="nether_damage_over_time_raising2", [638]="nether_damage_over_time_raising3", [639]="nether_streak", [640]="nether_missile", [641]="nether_ring", [642]="nether_damage_rating_lowering", [643]="nether_damage_healing_reduction_raising", [644]="void_magic_lowering", [645]="void_magic_raising", [646]="void_mystic_raising", [647]="set_void_magic_raising", [648]="void_magic_raising_rare", [649]="void_mystic_raising2", [650]="luminance_damage_rating_raising", [651]="luminance_damage_reduction_raising", [652]="luminance_health_raising", [653]="aetheria_critical_reduction_raising", [654]="extra_missile_defense_skill_raising", [655]="extra_missile_defense_skill_lowering", [656]="extra_missile_defense_skill_raising2", [657]="aetheria_health_resistance_raising", [658]="aetheria_dot_resistance_raising", [659]="cloak_skill_raising", [660]="cloak_all_skill_raising", [661]="cloak_magic_defense_lowering", [662]="cloak_melee_defense_lowering", [663]="cloak_missile_defense_lowering", [664]="dirty_fighting_lowering", [665]="dirty_fighting_raising", [666]="extra_dirty_fighting_raising", [667]="dual_wield_lowering", [668]="dual_wield_raising", [669]="extra_dual_wield_raising", [670]="recklessness_lowering", [671]="recklessness_raising", [672]="extra_recklessness_raising", [673]="shield_lowering", [674]="shield_raising", [675]="extra_shield_raising", [676]="sneak_attack_lowering", [677]="sneak_attack_raising", [678]="extra_sneak_attack_raising", [679]="rare_dirty_fighting_raising", [680]="rare_dual_wield_raising", [681]="rare_recklessness_raising", [682]="rare_shield_raising", [683]="rare_sneak_attack_raising", [684]="df_attack_skill_debuff", [685]="df_bleed_damage", [686]="df_defense_skill_debuff", [687]="df_healing_debuff", [688]="set_dirty_fighting_raising", [689]="set_dual_wield_raising", [690]="set_recklessness_raising", [691]="set_shield_raising", [692]="set_sneak_attack_raising", [693]="life_giver_mhoire", [694]="rare_damage_rating_raising2", [695]="spell_damage_raising", [696]="summoning_raising", [697]="summoning_lowering", [698]="extra_summoning_skill_raising", [699]="set_summoning_raising", [704]="paragon_endurance_raising", [705]="paragon_mana_raising", [706]="paragon_stamina_raising", [707]="paragon_dirty_fighting_raising", [708]="paragon_dual_wield_raising", [709]="paragon_recklessness_raising", [710]="paragon_sneak_attack_raising", [711]="paragon_damage_rating_raising", [712]="paragon_damage_reduction_rating_raising", [713]="paragon_critical_damage_rating_raising", [714]="paragon_critical_damage_reduction_rating_raising", [715]="paragon_axe_raising", [716]="paragon_dagger_raising", [717]="paragon_sword_raising", [718]="paragon_war_magic_raising", [719]="paragon_life_magic_raising", [720]="paragon_void_magic_raising", [721]="paragon_bow_raising", [722]="paragon_strength_raising", [723]="paragon_coordination_raising", [724]="paragon_quickness_raising", [725]="paragon_focus_raising", [726]="paragon_willpower_raising", [727]="paragon_two_handed_raising", [728]="gauntlet_damage_reduction_rating_raising", [729]="gauntlet_damage_rating_raising", [730]="gauntlet_healing_rating_raising", [731]="gauntlet_vitality_raising", [732]="gauntlet_critical_damage_rating_raising", [733]="gauntlet_critical_damage_reduction_rating_raising", [32768]="cooldown"},
  ["spell_enums::spell_set"] = {[0]="invalid", [1]="test", [2]="test2", [3]="unknown3", [4]="carraidas_benediction", [5]="noble_relic", [6]="ancient_relic", [7]="alduressa_relic", [8]="ninja", [9]="empyrean_rings", [10]="arm_mind_heart", [11]="armor_perfect_light", [12]="armor_perfect_light2", [13]="soldiers", [14]="adepts", [15]="archers", [16]="defenders", [17]="tinkers", [18]="crafters", [19]="hearty", [20]="dexterous", [21]="wise", [22]="swift", [23]="hardened", [24]="reinforced", [25]="interlocking", [26]="flameproof", [27]="acidproof", [28]="coldproof", [29]="lightningproof", [30]="society_armor", [31]="colosseum_clothing", [32]="graveyard_clothing", [33]="olthoi_clothing", [34]="noobie_armor", [35]="aetheria_defense", [36]="aetheria_destruction", [37]="aetheria_fury", [38]="aetheria_growth", [39]="aetheria_vigor", [40]="rare_damage_resistance", [41]="rare_damage_boost", [42]="olthoi_armor_d_red", [43]="olthoi_armor_c_rat", [44]="olthoi_armor_c_red", [45]="olthoi_armor_d_rat", [46]="alduressa_relic_upgrade", [47]="ancient_relic_upgrade", [48]="noble_relic_upgrade", [49]="cloak_alchemy", [50]="cloak_arcane_lore", [51]="cloak_armor_tinkering", [52]="cloak_assess_person", [53]="cloak_light_weapons", [54]="cloak_missile_weapons", [55]="cloak_cooking", [56]="cloak_creature_enchantment", [57]="cloak_crossbow", [58]="cloak_finesse_weapons", [59]="cloak_deception", [60]="cloak_fletching", [61]="cloak_healing", [62]="cloak_item_enchantment", [63]="cloak_item_tinkering", [64]="cloak_leadership", [65]="cloak_life_magic", [66]="cloak_loyalty", [67]="cloak_mace", [68]="cloak_magic_defense", [69]="cloak_magic_item_tinkering", [70]="cloak_mana_conversion", [71]="cloak_melee_defense", [72]="cloak_missile_defense", [73]="cloak_salvaging", [74]="cloak_spear", [75]="cloak_staff", [76]="cloak_heavy_weapons", [77]="cloak_thrown_weapon", [78]="cloak_two_handed_combat", [79]="cloak_unarmed_combat", [80]="cloak_void_magic", [81]="cloak_war_magic", [82]="cloak_weapon_tinkering", [83]="cloak_assess_creature", [84]="cloak_dirty_fighting", [85]="cloak_dual_wield", [86]="cloak_recklessness", [87]="cloak_shield", [88]="cloak_sneak_attack", [89]="ninja_new", [90]="cloak_summoning", [91]="shrouded_soul", [92]="darkened_mind", [93]="clouded_spirit", [94]="minor_stinging_shrouded_soul", [95]="minor_sparking_shrouded_soul", [96]="minor_smoldering_shrouded_soul", [97]="minor_shivering_shrouded_soul", [98]="minor_stinging_darkened_mind", [99]="minor_sparking_darkened_mind", [100]="minor_smoldering_darkened_mind", [101]="minor_shivering_darkened_mind", [102]="minor_stinging_clouded_spirit", [103]="minor_sparking_clouded_spirit", [104]="minor_smoldering_clouded_spirit", [105]="minor_shivering_clouded_spirit", [106]="major_stinging_shrouded_soul", [107]="major_sparking_shrouded_soul", [108]="major_smoldering_shrouded_soul", [109]="major_shivering_shrouded_soul", [110]="major_stinging_darkened_mind", [111]="major_sparking_darkened_mind", [112]="major_smoldering_darkened_mind", [113]="major_shivering_darkened_mind", [114]="major_stinging_clouded_spirit", [115]="major_sparking_clouded_spirit", [116]="major_smoldering_clouded_spirit", [117]="major_shivering_clouded_spirit", [118]="blackfire_stinging_shrouded_soul", [119]="blackfire_sparking_shrouded_soul", [120]="blackfire_smoldering_shrouded_soul", [121]="blackfire_shivering_shrouded_soul", [122]="blackfire_stinging_darkened_mind", [123]="blackfire_sparking_darkened_mind", [124]="blackfire_smoldering_darkened_mind", [125]="blackfire_shivering_darkened_mind", [126]="blackfire_stinging_clouded_spirit", [127]="blackfire_sparking_clouded_spirit", [128]="blackfire_smoldering_clouded_spirit", [129]="blackfire_shivering_clouded_spirit", [130]="shimmering_shadows_set", [131]="brown_society_locket", [132]="yellow_society_locket", [133]="red_society_band", [134]="green_society_band", [135]="purple_society_band", [136]="blue_society_band", [137]="gauntlet_garb", [138]="paragon_missile", [139]="paragon_caster", [140]="paragon_melee"},
  ["title_enums::character_title"] = {[0]="invalid", [1]="adventurer", [2]="archer", [3]="blademaster", [4]="enchanter", [5]="life_mage", [6]="sorcerer", [7]="vagabond", [8]="warrior", [9]="bow_hunter", [10]="life_caster", [11]="soldier", [12]="swashbuckler", [13]="war_mage", [14]="wayfarer", [15]="abhorrent_warrior", [16]="alchemist", [17]="annihilator", [18]="apothecary", [19]="arctic_adventurer", [20]="arctic_mattekar_annihilator", [21]="artifex", [22]="axe_warrior", [23]="ballisteer", [24]="bane_of_the_remoran", [25]="blood_shreth_butcher", [26]="bloodletter", [27]="broodu_killer", [28]="browerk_killer", [29]="bug_butcher", [30]="bugstomper", [31]="bunny_master", [32]="carenzi_slayer", [33]="chain_breaker", [34]="champion_of_dereth", [35]="champion_of_sanamar", [36]="champion_of_silyun", [37]="chef", [38]="creature_adept", [39]="dagger_fighter", [40]="deadeye", [41]="deathcap_defeater", [42]="defender_of_dereth", [43]="deliverer", [44]="diplomat", [45]="dire_mattekar_dispatcher", [46]="duelist", [47]="ebon_gromnie_eradicator", [48]="engorged_scourge", [49]="evoker", [50]="explorer", [51]="exterminator", [52]="fisherman", [53]="fletcher", [54]="floeshark_flogger", [55]="friend_of_sanamar", [56]="friend_of_silyun", [57]="gaerlan_slayer", [58]="gardener_weeder", [59]="glenden_wood_knight", [60]="glenden_wood_militia", [61]="golden_god", [62]="grave_robber", [63]="guardian_of_dereth", [64]="gumshoe", [65]="guppy_master", [66]="heart_ripper", [67]="hero_of_dereth", [68]="hero_of_sanamar", [69]="hero_of_silyun", [70]="honorary_snowman", [71]="honorary_windreave", [72]="hunter", [73]="impaler", [74]="insatiable_slayer", [75]="invaders_bane", [76]="iron_chef", [77]="iron_spined_chittick_immolator", [78]="item_adept", [79]="keeper_of_dereth", [80]="keerik_killer", [81]="kingslayer", [82]="kiree_killer", [83]="knath_andras_assassinator", [84]="lakeman", [85]="life_adept", [86]="lightbringer", [87]="mace_warrior", [88]="man_at_arms_thrasher", [89]="master_fletcher", [90]="master_of_slaughter", [91]="master_of_staves", [92]="miner", [93]="moarsman_defiler", [94]="morale_smasher", [95]="mosswart_worshipper_whipper", [96]="mottled_carenzi_mauler", [97]="mud_slinger", [98]="naughty_skeleton_snuffer", [99]="olthoi_ripper_reducer", [100]="paragon_of_death", [101]="philanthropist", [102]="plate_armoredillo_punisher", [103]="platinum_prowler", [104]="polar_ursuin_pounder", [105]="polardillo_pummeler", [106]="pond_scum", [107]="pro_fisherman", [108]="projectilist", [109]="pugilist", [110]="queenslayer", [111]="ravenous_killer", [112]="red_fury", [113]="reeshan_killer", [114]="rehir_killer", [115]="repugnant_eater_ripper", [116]="resistance_fighter", [117]="resistance_recruit", [118]="servant_of_the_deep", [119]="sezzherei_slayer", [120]="shadow_stalker", [121]="shallows_shark_nemesis", [122]="sharpshooter", [123]="shellfish_hater", [124]="shield_of_glenden", [125]="shredder", [126]="silver_serf", [127]="siraluun_slasher", [128]="skipper", [129]="skullcrusher", [130]="skullsplitter", [131]="slicer", [132]="sniper", [133]="soldier_slaughterer", [134]="spear_warrior", [135]="spring_cleaner", [136]="staff_warrior", [137]="stonebreaker", [138]="sureshot", [139]="swordfighter", [140]="theurgist", [141]="thrungus_reaper", [142]="timberman", [143]="tracker", [144]="trapper", [145]="tukora_lieutenant_trouncer", [146]="unarmed_brawler", [147]="violator_grievver_vetoer", [148]="voracious_flayer", [149]="voracious_hunter", [150]="war_adept", [151]="warden_of_dereth", [152]="warlock", [153]="warlord_of_dereth", [154]="warrior_vanquisher", [155]="wicked_skeleton_walloper", [156]="windreave_stalker", [157]="worker_obliterator", [158]="dryreach_militia", [159]="honorary_shadow_hunter", [160]="perforated_knight", [162]="pest_control", [163]="rat_reaper", [164]="nymph_maniac", [165]="simiu_s", [166]="second_place_lore_quiz_night", [167]="ac_veteran", [168]="aint_afraid_of_no_ghost", [169]="aint_afraid_of_no_ghost_two", [170]="aint_afraid_of_no_ghost_three", [171]="ankle_biter", [172]="annoying_furry_talking_animal", [173]="archer_assassin", [174]="archmage", [175]="asherons_call_god", [176]="avatar_of_kain", [177]="azure_assailant", [178]="baby_bunny_master", [179]="baron_oddity", [180]="beginning_of_the_end", [181]="best_melee_in_dt", [182]="big_block", [183]="big_rocx", [184]="blood", [185]="bounty_hunter", [186]="british_tootsie", [187]="bug_bait", [188]="bunny_killer", [189]="carebear_stare", [190]="certified_ganksta", [191]="chicken_nugget", [192]="chicken_select", [193]="chimaeras_champion", [194]="co_monarch_of_the_chosen", [195]="containment_unit", [196]="coolest_title_ever", [197]="corrosive_soul", [198]="cow_killer", [199]="cowboy", [200]="crystal_lord_king", [201]="cuddly_kitten", [202]="curmudgeons_friend", [203]="cursed_adventurer", [204]="dagger_master", [205]="dark_sword_lady", [206]="darktides_finest", [207]="darktides_most_wanted", [208]="dead_meat", [209]="deadly_eggburt", [210]="death_by_default", [211]="death_by_pumpkin", [212]="death_by_sappho", [213]="death_specialist", [214]="defender_of_mr_p", [215]="dereths_gladiator", [216]="dereths_master_dodger", [217]="dev_evader", [218]="dev_killer", [219]="dev_slayer", [220]="double_fashion_king", [221]="double_golem_killer", [222]="double_survival_champion", [223]="dude_of_doom", [224]="ecto_cooler", [225]="ecto_cooler_two", [226]="envoy_slayer", [227]="escapee_killer", [228]="evil_toothfairy", [229]="fancy_title", [230]="fashion_king", [231]="fashion_penguin_king", [232]="fashion_queen", [233]="fashion_victim", [234]="fearless_fighter", [235]="flag_boy", [236]="frelorn_slayer", [237]="friend_to_mr_p", [238]="gangsta_style", [239]="gangster", [240]="ghostbuster", [241]="gimp", [242]="gimp_goddess", [243]="gimpy_mage_of_might", [244]="gladiator_champion", [245]="glowing_archer", [246]="god_of_the_swordsman", [247]="golem_killer", [248]="golem_slayer", [249]="great_pookie_slayer", [250]="guardian_angel", [251]="guardian_of_arwic", [252]="hamster_herder", [253]="hamster_vitae", [254]="have_bunnies_will_travel", [255]="have_trike_will_babble", [256]="hide_and_seek_specialist", [257]="hollywood_bud", [258]="holtburg_survival_champion", [259]="holtburgs_survivor_champion", [260]="honorary_pink_eep", [261]="hungry_hungry_hippo", [262]="husband_of_lynnie", [263]="husbands_healer", [264]="i_am_big_pimpin", [265]="i_liked_dying", [266]="jessica_heart", [267]="king_of_all_that_is_pumpkin", [268]="king_of_caul", [269]="king_of_darktide", [270]="king_of_pierce_diggys", [271]="knight_rider", [272]="lady_of_the_four_towers", [273]="lange_gang", [274]="level_master", [275]="leviathan", [276]="leviathan_slayer", [277]="libe_events_manager", [278]="life_preserver", [279]="live_event_coordinator", [280]="live_events_manager", [281]="live_op_coordinator", [282]="lore_second_place", [283]="lore_second_place_quiz_night", [284]="lore_champion_quiz_night", [285]="lore_champion_quiz_night_285", [286]="lore_master", [287]="lore_master_quiz_night", [288]="lore_master_quiz_night_288", [289]="lore_master_second_place", [290]="lore_master_of_staves", [291]="lots_of_vitae", [292]="lucky_lady", [293]="mad_cow_slayer", [294]="mages_assitant", [295]="master_tinkerer", [296]="mayor_of_ayan_baqur", [297]="minty_fresh", [298]="misunderstood_pengy", [299]="mom", [300]="mommy_pengy", [301]="mosswart_ally", [302]="mr_nice_guy", [303]="murderer", [304]="murderer_two", [305]="newby_title", [306]="nice_blue_lady", [307]="number_one_draft_pick", [308]="old_school", [309]="paradox_slayer", [310]="patron_saint_of_the_lifestone", [311]="peacebear", [312]="penguin_killer", [313]="pig_farmer", [314]="pink_bunny_killer", [315]="pink_bunny_master", [316]="pink_goddess", [317]="pink_lady", [318]="pk_queen", [319]="playa_killa_king", [320]="pokemon_slayer", [321]="pretty_pumpkin", [322]="prisoner", [323]="protector_of_the_cheese", [324]="proton_pack", [325]="pumpkin_slayer", [326]="pumpkin_stalker", [327]="purple_pengy", [328]="pwner_of_newbs", [329]="queen_of_brats", [330]="queens_crafter", [331]="queens_crafter_two", [332]="queens_pack_rat", [333]="queens_packrat", [334]="queens_tinker", [335]="rawr", [336]="raynes_mage_pet", [337]="reggae_renegade", [338]="ring_bearer", [339]="ring_ring_ring_bananaphone", [340]="road_kill", [341]="rolling_death_destroyer", [342]="royal_chef", [343]="royal_cook", [344]="rugged", [345]="sanitation_engineer", [346]="scarecrow_slayer", [347]="scary_pumkpkin_dominator", [348]="scary_pumpkin_slayer", [349]="sentinal", [350]="sentry", [351]="shadow_child", [352]="shadow_hunter", [353]="shadow_slayer", [354]="slayer_of_the_great_pookie", [355]="slimer", [356]="snazzy_dresser", [357]="soul_man", [358]="spooky_title", [359]="staff_masta", [360]="staypuffed_mallow_girl", [361]="super_gimped_adventurer", [362]="supercalifragilisticexpialidocious", [363]="superman", [364]="survivor_champion", [365]="sword_scholar", [366]="teh_newb", [367]="teh_saint", [368]="testing_guy", [369]="the_bait", [370]="the_chosen_king", [371]="the_come_back_kid", [372]="the_forgotten", [373]="the_gimped", [374]="the_great_and_powerful", [375]="the_half_fox", [376]="the_noob", [377]="the_purple_fez", [378]="the_pwnerer", [379]="the_unknown_pk", [380]="thunder_chicken_slayer", [381]="tm_killer", [382]="tough_guy", [383]="tradesman_of_auberean", [384]="treasure_hunter", [385]="tremendous_monouga_master", [386]="triple_golem_killer", [387]="turbine_slayer", [388]="twins_of_terror", [389]="uberest_noob_on_frostfell", [390]="underworld_thugg", [391]="viamontian_slayer", [392]="vitae_king", [393]="vitae_vixen", [394]="vixen_of_vitae", [395]="wabbit_bait", [396]="wabbit_killer", [397]="wandering_fool", [398]="wardens_assistant", [399]="wardens_thug", [400]="wimp", [401]="wolfpack_crafter", [402]="wonder_woman", [403]="ya_got_served", [404]="gimp_caps", [405]="wardens_assistant_two", [406]="supreme_bunny_master", [407]="guardian_of_the_dark", [408]="aprils_fool", [409]="ulgrims_eep", [410]="mukkir_masher", [411]="harbingers_bane", [412]="master_of_the_elements", [413]="killcranes_ally", [414]="apprentice_shadow_hunter", [415]="squire_of_the_golden_flame", [416]="knight_of_the_golden_flame", [417]="knight_of_the_whispering_blade", [418]="the_black_spear", [420]="carraidas_avenger", [421]="paragon_of_the_whispering_blade", [422]="paragon_of_the_rossu_morta", [423]="chosen_of_varicci", [424]="chosen_of_elysa", [425]="small_mukkir_squasher", [426]="blood_warrior", [427]="strategist", [428]="war_beast", [429]="champion_of_daemal", [430]="hero_of_the_golden_flame", [431]="slayer_of_the_black_spear", [433]="obviously_bored", [434]="zefir_zapper", [435]="tusker_blight", [436]="elemental_eradicator", [437]="expert_banished_hunter", [438]="expert_fallen_hunter", [439]="elite_head_hunter", [440]="friend_of_the_frostglaive", [441]="squire_of_new_viamont", [442]="reanimator", [443]="zombie_incursion_survivor", [444]="ulgrims_drinking_buddy", [445]="master_of_the_porcelain_altar", [446]="master_of_the_mystical_mug", [447]="colosseum_champion", [448]="titan", [449]="colossus", [450]="master_gladiator", [451]="fearless", [452]="lord_of_the_arena", [453]="ring_master", [454]="pit_fighter", [455]="myrmidon", [456]="hostile_combatant", [457]="survivalist", [458]="warrior_of_the_seventh_circle", [459]="gladiator", [460]="contender", [461]="drudge_dread", [462]="arena_custodian", [463]="arena_rat", [464]="scrapper", [465]="champion_ring_iii", [466]="champion_ring_v", [467]="champion_ring_vi", [468]="champion_ring_vii", [469]="champion_ring_xii", [470]="master_champion_ring_x", [471]="ruuk_ally", [472]="seeker_of_asheron", [473]="seeker_of_torgluuk", [474]="portal_ritualist", [475]="ranger_ruuk", [476]="basher_slasher", [477]="guruk_hunter", [478]="dead_eye_for_the_colossi", [479]="fiendish_huntsman", [480]="monster_killer", [481]="bosh_bosh_kibosh", [482]="mushroom_collector", [483]="fungal_farmer", [484]="mushroom_man", [485]="fungi", [486]="mushroom_king", [487]="thrungamandius", [488]="initiate_of_the_blade", [489]="torgluuks_liberator", [490]="burun_liberator", [491]="asherons_savior", [492]="asherons_defender", [494]="fuzzy_bunny_slayer", [495]="moar_hunter", [496]="spiketooth_slayer", [497]="tower_guardian_architect", [498]="artisan_of_the_flame_and_light", [499]="guardian_of_the_tower", [500]="cragstone_militia", [501]="cragstone_knight", [502]="guardian_of_cragstone", [503]="knight_of_the_windmill", [504]="hero_of_house_mhoire", [505]="lady_tairlas_champion", [506]="royal_investigator", [507]="wanga_fighter", [508]="hoogans_hero", [509]="cragstone_firefighter", [511]="stalker_stalker", [512]="ravenous", [513]="altered_hunter", [514]="augmented_hunter", [515]="drudge_doom", [516]="defender_of_kryst", [517]="paradox_touched_queenslayer", [518]="amelias_caretaker", [519]="prodigal_tusker_slayer", [520]="mudmouths_bane", [521]="oolutangas_bane", [522]="prodigal_shadow_slayer", [523]="prodigal_harbinger_slayer", [524]="blood_seeker", [525]="storm_rider", [526]="meddler", [527]="vile_betrayer", [528]="spy", [529]="slithis_slayer", [530]="chosen_of_the_rift", [531]="rift_shifter", [532]="rift_walker", [533]="reef_builder", [534]="reef_breaker", [535]="crypt_rat", [536]="grave_stalker", [537]="bone_breaker", [538]="crypt_creeper", [539]="tomb_raider", [540]="follower_of_the_vine", [541]="harvester", [542]="harvester_harvester", [543]="harvester_harvester_harvester", [544]="pumpkin_throne_usurper", [545]="death_knight", [546]="null_title", [547]="tracker_guardian", [548]="dojiro_sangis_savior", [549]="master_of_the_hunt", [550]="initiate_of_the_hunt", [551]="apprentice_of_the_hunt", [552]="disciple_of_the_hunt", [553]="seeker_of_the_hunt", [554]="champion_of_the_hunt", [555]="guardian_of_linvak_tukal", [556]="unwitting_participant", [557]="friend_of_rheaga", [558]="slayer_of_rheaga", [559]="protector_of_the_past", [560]="warrior_of_the_past", [561]="anthropologist", [562]="gold_farmer", [563]="third_eye_blinder", [564]="dire_drudge_decapitator", [565]="renegade_hunter", [566]="banderling_bully", [567]="xenophobic", [568]="shadow_sunderer", [569]="dire_huntsman", [570]="game_warden", [571]="honorary_rea_of_the_aun", [572]="hope_of_the_past", [573]="beacon_of_hope", [574]="aerbaxs_bane", [575]="aerbax_slayer", [576]="jesters_emancipator", [577]="jesters_fool", [578]="jesters_accomplice", [579]="honorary_burun_scout", [580]="marble_wrangler", [581]="secret_keeper", [582]="jesters_little_helper", [583]="hard_to_kill", [584]="expendable", [585]="novice_of_the_sea", [586]="acolyte_of_the_sea", [587]="minister_of_the_sea", [588]="defender_of_the_sea", [589]="champion_of_the_sea", [590]="master_of_the_sea", [591]="defeater_of_the_blight", [592]="champion_of_the_aerlinthe_node", [593]="champion_of_the_amun_node", [594]="champion_of_the_esper_node", [595]="champion_of_the_halaetan_node", [596]="champion_of_the_linvak_node", [597]="champion_of_the_obsidian_node", [599]="ulgrims_happy_hundredth", [600]="plucker_of_eyes", [601]="warden_of_the_burning_wood", [602]="tough_tough", [603]="archaeologist", [604]="hero_of_woe", [605]="defender_of_silyun", [606]="memorial_champion", [607]="thane_of_colier", [608]="guardian_of_the_keep", [609]="warrior_of_the_crater_lake", [611]="arwician", [612]="desert_warrior", [613]="mayoi_protector", [614]="stone_collector", [615]="rock_star", [616]="rock_hound", [617]="warrior_of_woe", [618]="has_way_too_much_time", [619]="champion_immemorial", [620]="colier_miner", [621]="legionnaire", [622]="volcanologist", [623]="hilltop_defender", [624]="arwic_noble", [625]="zharalim", [626]="samurai", [627]="guardian_in_the_patriarch_raids", [628]="warden_in_the_patriarch_raids", [629]="hero_of_the_patriarch_raids", [630]="marked_by_the_patriarchs", [637]="cathedrals_champion", [638]="asherons_militia", [639]="minik_ras_bane", [640]="kazyk_ris_bane", [641]="nivinizks_bane", [642]="minik_ras_nemesis", [643]="kazyk_ris_nemesis", [644]="nivinizks_nemesis", [645]="aubereans_sentinel", [646]="dereths_elite", [647]="defender_of_the_deru", [648]="bane_of_the_blessed", [649]="negotiator", [650]="bane_of_the_blight", [651]="gifted", [652]="seasonal_seeker", [653]="amateur_explorer", [654]="experienced_explorer", [655]="adept_explorer", [656]="master_explorer", [657]="elite_explorer", [658]="mountain_climber", [659]="daredevil", [660]="sky_diver", [661]="spelunker", [662]="party_goer", [663]="crater_crasher", [664]="tactical_aid", [665]="true_tactician", [666]="tactical_fantastical", [667]="fire_of_the_tanada", [668]="crystalline_adventurer", [669]="wisp_whipper", [670]="burning_soul", [671]="frozen_fighter", [672]="dedicated", [673]="assassin", [674]="death_dealer", [675]="bridge_jumper", [676]="sure_step", [677]="player_slayer", [678]="bathed_in_blood", [679]="i_am_darktide", [680]="darkness_in_the_light", [681]="beginnings_end", [682]="nexus_crawler", [683]="selfless_soul", [684]="timeless_adventurer", [685]="virindi_informer", [686]="no_cage_could_hold_me", [687]="all_for_one", [688]="one_for_all", [689]="jack_o_all_trades", [690]="knight_of_the_northeast_tower", [691]="knight_of_the_northwest_tower", [692]="knight_of_the_southeast_tower", [693]="knight_of_the_southwest_tower", [694]="knight_of_the_mhoire_throne", [695]="historian_of_the_mhoire_throne", [696]="champion_of_house_mhoire", [697]="swordbearer_of_house_mhoire", [698]="archmage_of_house_mhoire", [699]="seeker_of_castle_mhoire", [700]="steward_of_castle_mhoire", [701]="golden_gear_crafter", [702]="ally_of_the_gold_primus", [703]="gear_knight_assassin", [704]="gear_knight_recruiter", [705]="gear_knight_emissary", [706]="menhir_seeker", [707]="mana_field_finder", [708]="assistants_assistant", [709]="arcanum_adventurer", [710]="gear_knight_defender", [711]="ripper", [712]="acid_spitter", [713]="bloodstone_hunter", [714]="guiding_light", [715]="clouded_soul", [716]="undercover_of_darkness", [717]="brought_to_light", [719]="illuminating_the_shadows", [720]="exploring_archaeologist", [721]="contract_killer", [722]="shadow_puppet", [723]="hopebringer", [724]="in_the_dark", [726]="searching_shadows", [727]="shadow_soldier", [728]="bright_knight", [729]="merciful_killer", [730]="soul_siphon", [731]="the_tou_tou_terror", [732]="double_agent", [733]="duleing_with_the_dark", [734]="creature_of_chaos", [735]="conspirator", [736]="hero_of_the_night", [737]="master_of_the_twisted_word", [738]="the_nightmare_lord", [739]="the_nightmare_mage", [740]="the_twisted_weaver", [741]="lord_of_dark_dreams", [743]="the_dark_dreamwalker", [745]="the_dreamslayer", [746]="the_nightmare_stalker", [748]="the_thought_spiral", [751]="master_of_the_oubliette", [753]="the_restless", [754]="fiery_spirit", [755]="icy_veins", [756]="shocking_disposition", [757]="acidic_soul", [758]="grounded_morals", [759]="darkened_heart", [760]="the_true_emperor", [761]="bearer_of_darkness", [763]="healer_ritualist", [764]="vanquisher_of_the_titan", [765]="derethian_newbie", [766]="novice_wanderer", [767]="notable_citizen", [768]="adept_adventurer", [769]="intrepid_explorer", [770]="supreme_soldier", [771]="epic_warrior", [772]="paragon_of_new_aluvia", [773]="an_auberean_legend", [774]="heretic", [775]="captain", [776]="pet_savior", [777]="avalanche_avoider", [778]="liberator_of_uziz", [779]="out_of_tune", [780]="hive_queenslayer", [781]="eviscerator_decimator", [782]="ultimate_warrior", [783]="stone_cold_killer", [784]="queller_of_rage", [785]="ender_of_torment", [786]="controller_of_emotions", [787]="rynthid_ravager", [788]="lothus_servitor", [789]="ally_of_the_lothus", [790]="ally_of_the_council", [791]="emotional_wreck", [792]="minion_marauder", [793]="rynthid_wrecker", [794]="night_owl", [795]="mender_of_the_rift", [796]="sorcerer_slayer", [797]="rage_quitter", [798]="purifier", [799]="fan_of_asheron", [800]="asherons_1", [801]="shutterbug", [802]="the_focused", [803]="dereth_recruiter", [804]="fowl_follower", [805]="follower_of_asheron", [806]="follows_directions", [807]="cant_follow_directions", [808]="likes_asheron", [809]="likes_getting_titles", [810]="likes_where_this_is_going", [811]="likes_ulgrim", [812]="likable", [813]="captivating", [814]="master_of_ceremony", [815]="road_warrior", [816]="thriller", [817]="haunts_your_dreams", [818]="asherons_collect_caller", [819]="the_inquisitive", [820]="portal_stormer", [821]="bringer_of_pain", [822]="harbinger_of_madness", [823]="marked_by_luck", [824]="marked_by_fate", [825]="marked_by_fame", [826]="marked_by_glamour", [827]="marked_by_bacon", [828]="puzzlemaster", [829]="riddle_ravager", [830]="the_cool_kids_club", [831]="epic_win", [832]="epic_fail", [833]="always_picked_first", [834]="always_picked_last", [835]="forever_alone", [836]="ninety_nine_problems_olthoi_ate_1", [837]="hungry_for_moar", [838]="i_can_haz_title_nao", [839]="snowbunny", [840]="cold_as_ice", [841]="penguin_plunge", [842]="flower_sniffer", [843]="springs_into_action", [844]="heats_things_up", [845]="cruel_summer", [846]="hot_in_the_city", [847]="runs_through_sprinklers", [848]="the_knowledgeable", [849]="well_trained", [850]="pumpkin_lord", [851]="haunted", [852]="possessed", [853]="doomsayer", [854]="accursed", [855]="cold_turkey", [856]="jive_turkey", [857]="present_protector", [858]="holly_jolly_helper", [859]="loss_prevention", [860]="christmas_courier", [861]="holiday_hero", [862]="crown_of_the_deru", [863]="viridian_dreamer", [864]="viridian_lord", [865]="viridian_knight", [866]="viridian_stalker", [867]="viridian_slayer", [868]="viridian_purifier", [869]="knight_of_thorns", [870]="hunter_of_thorns", [871]="mage_of_thorns", [872]="thornstalker", [873]="champion_of_the_viridian_tree", [874]="corruptor_of_the_root", [875]="killer_among_shadows", [876]="servant_of_the_vile", [877]="knight_of_corrupted_amber", [878]="gauntlet_champion", [879]="bloodthirsty", [880]="gauntlet_gladiator", [881]="wily_warrior", [882]="soldier_of_fortune", [883]="society_savage", [884]="coin_collector", [885]="brutal_barbarian", [886]="idolized", [887]="master_of_puppets", [888]="titan_slayer", [889]="awakened", [890]="enlightened", [891]="illuminated", [892]="transcended", [893]="cosmic_conscious", [894]="last_man_standing"},
  ["trade::end_trade_reason"] = {[1]="normal", [2]="entered_combat", [81]="canceled"},
  ["trade::trade_side"] = {[0]="undef", [1]="own", [2]="partner"},
  ["trade::trade_status"] = {[0]="undef", [1]="pending", [2]="open", [4]="waiting_to_close"},
  ["transport::auth_type"] = {[1]="account", [2]="account_password", [1073741826]="gls_ticket"},
  ["transport::packet_flags"] = {[1]="retransmission", [2]="encrypted_checksum", [4]="blob_fragments", [256]="server_switch", [512]="logon_server_addr", [1024]="empty_header", [2048]="referral", [4096]="request_retransmit", [8192]="reject_retransmit", [16384]="ack_sequence", [32768]="disconnect", [65536]="login_request", [131072]="world_login_request", [262144]="connect_request", [524288]="connect_response", [1048576]="net_error", [2097152]="net_error_disconnect", [4194304]="cicmd_command", [16777216]="time_sync", [33554432]="echo_request", [67108864]="echo_response", [134217728]="flow"},
  ["turbine_chat::blob_type"] = {[1]="event", [3]="request", [5]="response"},
  ["turbine_chat::chat_type"] = {[0]="undef", [1]="allegiance", [2]="general", [3]="trade", [4]="lfg", [5]="roleplay", [6]="society", [7]="celestial_hand", [8]="eldrytch_web", [9]="radiant_blood", [10]="olthoi"},
  ["turbine_chat::dispatch_type"] = {[0]="undefined", [1]="send_to_room_by_name", [2]="send_to_room_by_id", [3]="create_room", [4]="invite_client_to_room_by_id", [5]="eject_client_from_room_by_id"},
  ["vendors::description_form"] = {[0]="none", [1]="old", [255]="current"},
  ["weenie_description::behavior"] = {[1]="openable", [2]="inscribable", [4]="stuck", [8]="player", [16]="attackable", [32]="player_killer", [64]="hidden_admin", [128]="ui_hidden", [256]="book", [512]="vendor", [1024]="pk_switch", [2048]="npk_switch", [4096]="door", [8192]="corpse", [16384]="life_stone", [32768]="food", [65536]="healer", [131072]="lockpick", [262144]="portal", [1048576]="admin", [2097152]="free_pk_status", [4194304]="immune_cell_restrictions", [8388608]="requires_pack_slot", [16777216]="retained", [33554432]="pk_lite_status", [67108864]="has_flags2", [134217728]="bind_stone", [268435456]="volatile_rare", [536870912]="wield_on_use", [1073741824]="wield_left"},
  ["weenie_description::old_weenie_flags"] = {[1]="plural_name", [2]="items_capacity", [4]="containers_capacity", [8]="value", [16]="usable", [32]="use_radius", [64]="monarch", [128]="ui_effects", [256]="ammo_type", [512]="combat_use", [1024]="structure", [2048]="max_structure", [4096]="stack_size", [8192]="max_stack_size", [16384]="container", [32768]="wielder", [65536]="valid_locations", [131072]="location", [262144]="coverage", [524288]="target_type", [1048576]="radar_color", [2097152]="vendor_class", [4194304]="spell", [8388608]="radar_behavior", [16777216]="radar_distance", [33554432]="house_owner", [67108864]="house_restrictions", [134217728]="script", [268435456]="hook_type", [536870912]="hook_item_types", [1073741824]="icon_overlay", [2147483648]="material"},
  ["weenie_description::radar_behavior"] = {[0]="undefined", [1]="show_never", [2]="show_movement", [3]="show_attacking", [4]="show_always"},
  ["weenie_description::radar_color"] = {[0]="default", [1]="blue", [2]="gold", [3]="white", [4]="purple", [5]="red", [6]="pink", [7]="green", [8]="yellow", [9]="cyan", [16]="bright_green"},
  ["weenie_description::ui_effect"] = {[1]="magical", [2]="poisoned", [4]="boost_health", [8]="boost_mana", [16]="boost_stamina", [32]="fire", [64]="lightning", [128]="frost", [256]="acid", [512]="bludgeoning", [1024]="slashing", [2048]="piercing", [4096]="nether"},
  ["weenie_description::weenie_flags"] = {[1]="plural_name", [2]="items_capacity", [4]="containers_capacity", [8]="value", [16]="usable", [32]="use_radius", [64]="monarch", [128]="ui_effects", [256]="ammo_type", [512]="combat_use", [1024]="structure", [2048]="max_structure", [4096]="stack_size", [8192]="max_stack_size", [16384]="container", [32768]="wielder", [65536]="valid_locations", [131072]="location", [262144]="coverage", [524288]="target_type", [1048576]="radar_color", [2097152]="burden", [4194304]="spell", [8388608]="radar_behavior", [16777216]="workmanship", [33554432]="house_owner", [67108864]="house_restrictions", [134217728]="script", [268435456]="hook_type", [536870912]="hook_item_types", [1073741824]="icon_overlay", [2147483648]="material"},
  ["weenie_description::weenie_flags2"] = {[1]="icon_underlay", [2]="cooldown", [4]="cooldown_duration", [8]="pet_owner"},
  ["weenie_templates::body_part_kind"] = {[0]="head", [1]="chest", [2]="abdomen", [3]="upper_arm", [4]="lower_arm", [5]="hand", [6]="upper_leg", [7]="lower_leg", [8]="foot", [9]="horn", [10]="front_leg", [12]="front_foot", [13]="rear_leg", [15]="rear_foot", [16]="torso", [17]="tail", [18]="arm", [19]="leg", [20]="claw", [21]="wings", [22]="breath", [23]="tentacle", [24]="upper_tentacle", [25]="lower_tentacle", [26]="cloak"},
  ["weenie_templates::destination_flags"] = {[1]="contain", [2]="wield", [4]="shop", [8]="treasure", [16]="house_buy", [32]="house_rent"},
  ["weenie_templates::generation_place"] = {[1]="on_top", [2]="scatter", [4]="specific", [8]="contain", [16]="wield", [32]="shop", [64]="treasure"},
  ["weenie_templates::generation_trigger"] = {[1]="destruction", [2]="pick_up", [4]="death"},
}
local CHARACTERS = {
  ["cp1252"] = {[0]=0x0, 0x1, 0x2, 0x3, 0x4, 0x5, 0x6, 0x7, 0x8, 0x9, 0xA, 0xB, 0xC, 0xD, 0xE, 0xF, 0x10, 0x11, 0x12, 0x13, 0x14, 0x15, 0x16, 0x17, 0x18, 0x19, 0x1A, 0x1B, 0x1C, 0x1D, 0x1E, 0x1F, 0x20, 0x21, 0x22, 0x23, 0x24, 0x25, 0x26, 0x27, 0x28, 0x29, 0x2A, 0x2B, 0x2C, 0x2D, 0x2E, 0x2F, 0x30, 0x31, 0x32, 0x33, 0x34, 0x35, 0x36, 0x37, 0x38, 0x39, 0x3A, 0x3B, 0x3C, 0x3D, 0x3E, 0x3F, 0x40, 0x41, 0x42, 0x43, 0x44, 0x45, 0x46, 0x47, 0x48, 0x49, 0x4A, 0x4B, 0x4C, 0x4D, 0x4E, 0x4F, 0x50, 0x51, 0x52, 0x53, 0x54, 0x55, 0x56, 0x57, 0x58, 0x59, 0x5A, 0x5B, 0x5C, 0x5D, 0x5E, 0x5F, 0x60, 0x61, 0x62, 0x63, 0x64, 0x65, 0x66, 0x67, 0x68, 0x69, 0x6A, 0x6B, 0x6C, 0x6D, 0x6E, 0x6F, 0x70, 0x71, 0x72, 0x73, 0x74, 0x75, 0x76, 0x77, 0x78, 0x79, 0x7A, 0x7B, 0x7C, 0x7D, 0x7E, 0x7F, 0x20AC, 0x81, 0x201A, 0x192, 0x201E, 0x2026, 0x2020, 0x2021, 0x2C6, 0x2030, 0x160, 0x2039, 0x152, 0x8D, 0x17D, 0x8F, 0x90, 0x2018, 0x2019, 0x201C, 0x201D, 0x2022, 0x2013, 0x2014, 0x2DC, 0x2122, 0x161, 0x203A, 0x153, 0x9D, 0x17E, 0x178, 0xA0, 0xA1, 0xA2, 0xA3, 0xA4, 0xA5, 0xA6, 0xA7, 0xA8, 0xA9, 0xAA, 0xAB, 0xAC, 0xAD, 0xAE, 0xAF, 0xB0, 0xB1, 0xB2, 0xB3, 0xB4, 0xB5, 0xB6, 0xB7, 0xB8, 0xB9, 0xBA, 0xBB, 0xBC, 0xBD, 0xBE, 0xBF, 0xC0, 0xC1, 0xC2, 0xC3, 0xC4, 0xC5, 0xC6, 0xC7, 0xC8, 0xC9, 0xCA, 0xCB, 0xCC, 0xCD, 0xCE, 0xCF, 0xD0, 0xD1, 0xD2, 0xD3, 0xD4, 0xD5, 0xD6, 0xD7, 0xD8, 0xD9, 0xDA, 0xDB, 0xDC, 0xDD, 0xDE, 0xDF, 0xE0, 0xE1, 0xE2, 0xE3, 0xE4, 0xE5, 0xE6, 0xE7, 0xE8, 0xE9, 0xEA, 0xEB, 0xEC, 0xED, 0xEE, 0xEF, 0xF0, 0xF1, 0xF2, 0xF3, 0xF4, 0xF5, 0xF6, 0xF7, 0xF8, 0xF9, 0xFA, 0xFB, 0xFC, 0xFD, 0xFE, 0xFF},
  ["iso8859-1"] = {[0]=0x0, 0x1, 0x2, 0x3, 0x4, 0x5, 0x6, 0x7, 0x8, 0x9, 0xA, 0xB, 0xC, 0xD, 0xE, 0xF, 0x10, 0x11, 0x12, 0x13, 0x14, 0x15, 0x16, 0x17, 0x18, 0x19, 0x1A, 0x1B, 0x1C, 0x1D, 0x1E, 0x1F, 0x20, 0x21, 0x22, 0x23, 0x24, 0x25, 0x26, 0x27, 0x28, 0x29, 0x2A, 0x2B, 0x2C, 0x2D, 0x2E, 0x2F, 0x30, 0x31, 0x32, 0x33, 0x34, 0x35, 0x36, 0x37, 0x38, 0x39, 0x3A, 0x3B, 0x3C, 0x3D, 0x3E, 0x3F, 0x40, 0x41, 0x42, 0x43, 0x44, 0x45, 0x46, 0x47, 0x48, 0x49, 0x4A, 0x4B, 0x4C, 0x4D, 0x4E, 0x4F, 0x50, 0x51, 0x52, 0x53, 0x54, 0x55, 0x56, 0x57, 0x58, 0x59, 0x5A, 0x5B, 0x5C, 0x5D, 0x5E, 0x5F, 0x60, 0x61, 0x62, 0x63, 0x64, 0x65, 0x66, 0x67, 0x68, 0x69, 0x6A, 0x6B, 0x6C, 0x6D, 0x6E, 0x6F, 0x70, 0x71, 0x72, 0x73, 0x74, 0x75, 0x76, 0x77, 0x78, 0x79, 0x7A, 0x7B, 0x7C, 0x7D, 0x7E, 0x7F, 0x80, 0x81, 0x82, 0x83, 0x84, 0x85, 0x86, 0x87, 0x88, 0x89, 0x8A, 0x8B, 0x8C, 0x8D, 0x8E, 0x8F, 0x90, 0x91, 0x92, 0x93, 0x94, 0x95, 0x96, 0x97, 0x98, 0x99, 0x9A, 0x9B, 0x9C, 0x9D, 0x9E, 0x9F, 0xA0, 0xA1, 0xA2, 0xA3, 0xA4, 0xA5, 0xA6, 0xA7, 0xA8, 0xA9, 0xAA, 0xAB, 0xAC, 0xAD, 0xAE, 0xAF, 0xB0, 0xB1, 0xB2, 0xB3, 0xB4, 0xB5, 0xB6, 0xB7, 0xB8, 0xB9, 0xBA, 0xBB, 0xBC, 0xBD, 0xBE, 0xBF, 0xC0, 0xC1, 0xC2, 0xC3, 0xC4, 0xC5, 0xC6, 0xC7, 0xC8, 0xC9, 0xCA, 0xCB, 0xCC, 0xCD, 0xCE, 0xCF, 0xD0, 0xD1, 0xD2, 0xD3, 0xD4, 0xD5, 0xD6, 0xD7, 0xD8, 0xD9, 0xDA, 0xDB, 0xDC, 0xDD, 0xDE, 0xDF, 0xE0, 0xE1, 0xE2, 0xE3, 0xE4, 0xE5, 0xE6, 0xE7, 0xE8, 0xE9, 0xEA, 0xEB, 0xEC, 0xED, 0xEE, 0xEF, 0xF0, 0xF1, 0xF2, 0xF3, 0xF4, 0xF5, 0xF6, 0xF7, 0xF8, 0xF9, 0xFA, 0xFB, 0xFC, 0xFD, 0xFE, 0xFF},
}
local SIDES = {
  c2s = {head=TYPES.client_message, envelope=0xf7b1, size=12, sub_opcode_at=8,
    inside = {
      [0x0001] = {name="Evt_Admin__CreateRare_ID"},
      [0x0002] = {name="NSP_NOTIFY_EVENT"},
      [0x0005] = {name="Character_PlayerOptionChangedEvent", type="player_settings::character_player_option_changed_event", brief={"option", "value"}},
      [0x0006] = {name="Evt_Admin__TeleportCharacterReturn_ID"},
      [0x0007] = {name="Evt_Combat__UntargetedMeleeAttack_ID"},
      [0x0008] = {name="Combat_TargetedMeleeAttack", type="combat::combat_targeted_melee_attack", brief={"object_id", "height", "power"}},
      [0x0009] = {name="OBJECT_STARTUP_EVENT"},
      [0x000a] = {name="Combat_TargetedMissileAttack", type="combat::combat_targeted_missile_attack", brief={"object_id", "height", "accuracy"}},
      [0x000b] = {name="Evt_Combat__UntargetedMissileAttack_ID"},
      [0x000c] = {name="Evt_Admin__TeleportCharacterToMe_ID"},
      [0x000d] = {name="Evt_Admin__AdminCharDataByName_ID"},
      [0x000e] = {name="Evt_Admin__SetBodyPart_ID"},
      [0x000f] = {name="Communication_SetAFKMode", type="chat::communication_set_afk_mode", brief={"away"}},
      [0x0010] = {name="Communication_SetAFKMessage", type="chat::communication_set_afk_message", brief={"text"}},
      [0x0015] = {name="Communication_Talk", type="chat::communication_talk", brief={"text"}},
      [0x0017] = {name="Social_RemoveFriend", type="social::social_remove_friend", brief={"object_id"}},
      [0x0018] = {name="Social_AddFriend", type="social::social_add_friend", brief={"name"}},
      [0x0019] = {name="Inventory_PutItemInContainer", type="inventory::inventory_put_item_in_container", brief={"object_id", "container_id", "slot"}},
      [0x001a] = {name="Inventory_GetAndWieldItem", type="inventory::inventory_get_and_wield_item", brief={"object_id", "location"}},
      [0x001b] = {name="Inventory_DropItem", type="inventory::inventory_drop_item", brief={"object_id"}},
      [0x001c] = {name="WEENIE_ERROR_EVENT"},
      [0x001d] = {name="Allegiance_SwearAllegiance", type="allegiance::allegiance_swear_allegiance", brief={"object_id"}},
      [0x001e] = {name="Allegiance_BreakAllegiance", type="allegiance::allegiance_break_allegiance", brief={"object_id"}},
      [0x001f] = {name="Allegiance_UpdateRequest", type="allegiance::allegiance_update_request", brief={"subscribe"}},
      [0x0025] = {name="Social_ClearFriends", type="social::social_clear_friends"},
      [0x0026] = {name="Character_TeleToPKLArena", type="character::character_tele_to_pkl_arena"},
      [0x0027] = {name="Character_TeleToPKArena", type="character::character_tele_to_pk_arena"},
      [0x0028] = {name="Evt_Social__AddCharacterTitle_ID"},
      [0x002a] = {name="CHARACTER_GENERATION_RESULT_EVENT"},
      [0x002c] = {name="Social_SetDisplayCharacterTitle", type="social::social_set_display_character_title", brief={"title"}},
      [0x002d] = {name="Evt_Admin__RemoveCharacterTitle_ID"},
      [0x002e] = {name="Evt_Admin__AddCharacterTitle_ID"},
      [0x002f] = {name="Evt_Admin__DumpCharacterTitles_ID"},
      [0x0030] = {name="Allegiance_QueryAllegianceName", type="allegiance::allegiance_query_allegiance_name"},
      [0x0031] = {name="Allegiance_ClearAllegianceName", type="allegiance::allegiance_clear_allegiance_name"},
      [0x0032] = {name="Communication_TalkDirect", type="chat::communication_talk_direct", brief={"target_id", "text"}},
      [0x0033] = {name="Allegiance_SetAllegianceName", type="allegiance::allegiance_set_allegiance_name", brief={"name"}},
      [0x0034] = {name="CHAR_BASE_OBJDESC_EVENT"},
      [0x0035] = {name="Inventory_UseWithTargetEvent", type="inventory::inventory_use_with_target_event", brief={"object_id", "target_id"}},
      [0x0036] = {name="Inventory_UseEvent", type="inventory::inventory_use_event", brief={"object_id"}},
      [0x0037] = {name="HEAR_TEXTBOX_SPEECH"},
      [0x0038] = {name="HEAR_TEXTBOX_SPEECH_DIRECT"},
      [0x0039] = {name="Evt_Admin__ResetAllegianceName_ID"},
      [0x003a] = {name="CHARACTER_LOGON_EVENT"},
      [0x003b] = {name="Allegiance_SetAllegianceOfficer", type="allegiance::allegiance_set_allegiance_officer", brief={"name", "level"}},
      [0x003c] = {name="Allegiance_SetAllegianceOfficerTitle", type="allegiance::allegiance_set_allegiance_officer_title", brief={"level", "title"}},
      [0x003d] = {name="Allegiance_ListAllegianceOfficerTitles", type="allegiance::allegiance_list_allegiance_officer_titles"},
      [0x003e] = {name="Allegiance_ClearAllegianceOfficerTitles", type="allegiance::allegiance_clear_allegiance_officer_titles"},
      [0x003f] = {name="Allegiance_DoAllegianceLockAction", type="allegiance::allegiance_do_allegiance_lock_action", brief={"action"}},
      [0x0040] = {name="Allegiance_SetAllegianceApprovedVassal", type="allegiance::allegiance_set_allegiance_approved_vassal", brief={"name"}},
      [0x0041] = {name="Allegiance_AllegianceChatGag", type="allegiance::allegiance_allegiance_chat_gag", brief={"name", "gagged"}},
      [0x0042] = {name="Allegiance_DoAllegianceHouseAction", type="allegiance::allegiance_do_allegiance_house_action", brief={"action"}},
      [0x0044] = {name="Train_TrainAttribute2nd", type="advancement::train_train_attribute2nd", brief={"vital", "experience"}},
      [0x0045] = {name="Train_TrainAttribute", type="advancement::train_train_attribute", brief={"attribute", "experience"}},
      [0x0046] = {name="Train_TrainSkill", type="advancement::train_train_skill", brief={"skill", "experience"}},
      [0x0047] = {name="Train_TrainSkillAdvancementClass", type="advancement::train_train_skill_advancement_class", brief={"skill", "credits"}},
      [0x0048] = {name="Magic_CastUntargetedSpell", type="magic::magic_cast_untargeted_spell", brief={"spell_id"}},
      [0x004a] = {name="Magic_CastTargetedSpell", type="magic::magic_cast_targeted_spell", brief={"object_id", "spell_id"}},
      [0x004b] = {name="Evt_Magic__ResearchSpell_ID"},
      [0x004c] = {name="UPDATE_SPELL_EVENT"},
      [0x004d] = {name="REMOVE_SPELL_EVENT"},
      [0x004e] = {name="UPDATE_ENCHANTMENT_EVENT"},
      [0x004f] = {name="REMOVE_ENCHANTMENT_EVENT"},
      [0x0050] = {name="Evt_Inventory__CommenceViewingContents_ID"},
      [0x0051] = {name="UPDATE_SPELL_TIMESTAMP_EVENT"},
      [0x0053] = {name="Combat_ChangeCombatMode", type="combat::combat_change_combat_mode", brief={"mode"}},
      [0x0054] = {name="Inventory_StackableMerge", type="inventory::inventory_stackable_merge", brief={"object_id", "target_id", "amount"}},
      [0x0055] = {name="Inventory_StackableSplitToContainer", type="inventory::inventory_stackable_split_to_container", brief={"object_id", "container_id", "amount", "slot"}},
      [0x0056] = {name="Inventory_StackableSplitTo3D", type="inventory::inventory_stackable_split_to_3d", brief={"object_id", "amount"}},
      [0x0058] = {name="Communication_ModifyCharacterSquelch", type="chat::communication_modify_character_squelch", brief={"squelch", "object_id", "name", "text_type"}},
      [0x0059] = {name="Communication_ModifyAccountSquelch", type="chat::communication_modify_account_squelch", brief={"squelch", "name"}},
      [0x005a] = {name="Evt_Communication__SquelchQuery_ID"},
      [0x005b] = {name="Communication_ModifyGlobalSquelch", type="chat::communication_modify_global_squelch", brief={"squelch", "text_type"}},
      [0x005d] = {name="Communication_TalkDirectByName", type="chat::communication_talk_direct_by_name", brief={"target_name", "text"}},
      [0x005e] = {name="ATTACK_NOTIFICATION_EVENT"},
      [0x005f] = {name="Vendor_Buy", type="vendors::vendor_buy", brief={"object_id", "items.object_id", "items.amount"}},
      [0x0060] = {name="Vendor_Sell", type="vendors::vendor_sell", brief={"object_id", "items.object_id", "items.amount"}},
      [0x0061] = {name="Evt_Vendor__RequestVendorInfo_ID"},
      [0x0063] = {name="Character_TeleToLifestone", type="character::character_tele_to_lifestone"},
      [0x0064] = {name="Evt_Admin__InqWeenieDesc_ID"},
      [0x0065] = {name="Evt_Admin__SetPosition_ID"},
      [0x0066] = {name="Evt_Admin__SetSkill_ID"},
      [0x0067] = {name="Evt_Admin__SetDataID_ID"},
      [0x0068] = {name="Evt_Admin__SetString_ID"},
      [0x0069] = {name="Evt_Admin__SetFloat_ID"},
      [0x006a] = {name="Evt_Admin__SetInt_ID"},
      [0x006b] = {name="Evt_Admin__SetAttribute2nd_ID"},
      [0x006c] = {name="Evt_Admin__SetAttribute_ID"},
      [0x006d] = {name="Evt_Admin__Teleport_ID"},
      [0x0070] = {name="Evt_Admin__Create_ID"},
      [0x0076] = {name="Evt_Admin__Delete_ID"},
      [0x007d] = {name="Evt_Admin__RaiseAttribute2nd_ID"},
      [0x007e] = {name="Evt_Admin__RaiseAttribute_ID"},
      [0x007f] = {name="Evt_Admin__RaiseSkill_ID"},
      [0x0080] = {name="Evt_Admin__RaiseXP_ID"},
      [0x0081] = {name="Evt_Admin__WeenieLogEvent_ID"},
      [0x0082] = {name="Evt_Admin__InqPlayerDataEvent_ID"},
      [0x0084] = {name="Evt_Admin__InqFullPlayerDataEvent_ID"},
      [0x0085] = {name="ADMIN_RECV_FULL_PLAYER_DATA_EVENT"},
      [0x0086] = {name="Evt_Admin__CloakRequest_ID"},
      [0x0087] = {name="Evt_Admin__PortalTeleport_ID"},
      [0x0088] = {name="Evt_Admin__SetInstanceID_ID"},
      [0x0089] = {name="Evt_Admin__StickyRequest_ID"},
      [0x008a] = {name="Evt_Admin__SetBool_ID"},
      [0x0096] = {name="ADMIN_RECV_WEENIE_DESC_EVENT"},
      [0x0097] = {name="ADMIN_RECV_POSITION_EVENT"},
      [0x009c] = {name="PORTAL_STORM_SUBSIDED_EVENT"},
      [0x009d] = {name="PORTAL_STORM_BREWING_EVENT"},
      [0x009e] = {name="PORTAL_STORM_IMMINENT_EVENT"},
      [0x009f] = {name="PORTAL_STORM_EVENT"},
      [0x00a1] = {name="Character_LoginCompleteNotification", type="character::character_login_complete_notification"},
      [0x00a2] = {name="Fellowship_Create", type="fellowship::fellowship_create", brief={"name", "share_xp"}},
      [0x00a3] = {name="Fellowship_Quit", type="fellowship::fellowship_quit_c2s", brief={"disband"}},
      [0x00a4] = {name="Fellowship_Dismiss", type="fellowship::fellowship_dismiss_c2s", brief={"object_id"}},
      [0x00a5] = {name="Fellowship_Recruit", type="fellowship::fellowship_recruit", brief={"object_id"}},
      [0x00a6] = {name="Fellowship_UpdateRequest", type="fellowship::fellowship_update_request", brief={"subscribe"}},
      [0x00a7] = {name="RECV_QUIT_FELLOW_EVENT"},
      [0x00aa] = {name="Writing_BookData", type="writing::writing_book_data", brief={"object_id"}},
      [0x00ab] = {name="Writing_BookModifyPage", type="writing::writing_book_modify_page", brief={"object_id", "page_index", "text"}},
      [0x00ac] = {name="Writing_BookAddPage", type="writing::writing_book_add_page", brief={"object_id"}},
      [0x00ad] = {name="Writing_BookDeletePage", type="writing::writing_book_delete_page", brief={"object_id", "page_index"}},
      [0x00ae] = {name="Writing_BookPageData", type="writing::writing_book_page_data", brief={"object_id", "page_index"}},
      [0x00af] = {name="RECV_FELLOWSHIP_UPDATE_EVENT"},
      [0x00b0] = {name="RECV_UPDATE_FELLOW_EVENT"},
      [0x00b1] = {name="RECV_DISMISS_FELLOW_EVENT"},
      [0x00b2] = {name="RECV_LOGOFF_FELLOW_EVENT"},
      [0x00b3] = {name="RECV_DISBAND_FELLOWSHIP_EVENT"},
      [0x00be] = {name="Evt_Writing__GetInscription_ID"},
      [0x00bf] = {name="Writing_SetInscription", type="writing::writing_set_inscription", brief={"object_id", "text"}},
      [0x00c8] = {name="Item_Appraise", type="appraisal::item_appraise", brief={"object_id"}},
      [0x00ca] = {name="Evt_Fellowship__Appraise_ID"},
      [0x00cd] = {name="Inventory_GiveObjectRequest", type="inventory::inventory_give_object_request", brief={"object_id", "target_id", "amount"}},
      [0x00d3] = {name="Evt_Advocate__Bestow_ID"},
      [0x00d4] = {name="Evt_Advocate__SetState_ID"},
      [0x00d5] = {name="Evt_Advocate__SetAttackable_ID"},
      [0x00d6] = {name="Advocate_Teleport", type="admin::advocate_teleport", brief={"name", "position"}},
      [0x0122] = {name="HEAR_LOCAL_SIGNALS_INT"},
      [0x0123] = {name="HEAR_LOCAL_SIGNALS_RADIUS_INT"},
      [0x0140] = {name="Character_AbuseLogRequest", type="character::character_abuse_log_request", brief={"name", "text"}},
      [0x0145] = {name="Communication_AddToChannel", type="chat::communication_add_to_channel", brief={"channel"}},
      [0x0146] = {name="Communication_RemoveFromChannel", type="chat::communication_remove_from_channel", brief={"channel"}},
      [0x0147] = {name="Communication_ChannelBroadcast", type="chat::communication_channel_broadcast_c2s", brief={"channel", "text"}},
      [0x0148] = {name="Communication_ChannelList", type="chat::communication_channel_list_c2s", brief={"channel"}},
      [0x0149] = {name="Communication_ChannelIndex", type="chat::communication_channel_index_c2s"},
      [0x014a] = {name="CHANNEL_BROADCAST_EVENT"},
      [0x014b] = {name="CHANNEL_LIST_EVENT"},
      [0x014c] = {name="CHANNEL_INDEX_EVENT"},
      [0x0195] = {name="Inventory_NoLongerViewingContents", type="inventory::inventory_no_longer_viewing_contents", brief={"object_id"}},
      [0x019b] = {name="Inventory_StackableSplitToWield", type="inventory::inventory_stackable_split_to_wield", brief={"object_id", "location", "amount"}},
      [0x019c] = {name="Character_AddShortCut", type="character::character_add_short_cut", brief={"index", "object_id", "spell_id"}},
      [0x019d] = {name="Character_RemoveShortCut", type="character::character_remove_short_cut", brief={"index"}},
      [0x01a1] = {name="Character_CharacterOptionsEvent", type="player_settings::character_character_options_event", brief={"settings.flags"}},
      [0x01a2] = {name="Evt_Admin__SaveSanctuaryPosition_ID"},
      [0x01a4] = {name="DISPEL_ENCHANTMENT_EVENT"},
      [0x01a5] = {name="UPDATE_ENCHANTMENTS_EVENT"},
      [0x01a6] = {name="REMOVE_ENCHANTMENTS_EVENT"},
      [0x01a8] = {name="Magic_RemoveSpell", type="magic::magic_remove_spell_c2s", brief={"spell_id"}},
      [0x01ab] = {name="PURGE_ENCHANTMENTS_EVENT"},
      [0x01ae] = {name="DISPEL_ENCHANTMENTS_EVENT"},
      [0x01b5] = {name="HEAR_RANGED_TEXTBOX_SPEECH"},
      [0x01b6] = {name="Evt_Admin__DumpEnemyTable_ID"},
      [0x01b7] = {name="Combat_CancelAttack", type="combat::combat_cancel_attack"},
      [0x01b9] = {name="Evt_Admin__Kill_ID"},
      [0x01ba] = {name="Evt_Admin__DropAll_ID"},
      [0x01bb] = {name="Evt_Admin__Dispel_ID"},
      [0x01bc] = {name="Evt_Admin__Humble_ID"},
      [0x01bd] = {name="Evt_Admin__QueryActive_ID"},
      [0x01be] = {name="Evt_Admin__QueryContext_ID"},
      [0x01bf] = {name="Combat_QueryHealth", type="combat::combat_query_health", brief={"object_id"}},
      [0x01c1] = {name="Evt_Admin__QueryHouseKeeping_ID"},
      [0x01c2] = {name="Character_QueryAge", type="character::character_query_age", brief={"object_id"}},
      [0x01c4] = {name="Character_QueryBirth", type="character::character_query_birth", brief={"object_id"}},
      [0x01c6] = {name="Evt_Admin__QueryShop_ID"},
      [0x01cc] = {name="Evt_Admin__QueryCPWorth_ID"},
      [0x01cd] = {name="Evt_Admin__Heal_ID"},
      [0x01ce] = {name="Evt_Admin__InqAccountDataEvent_ID"},
      [0x01cf] = {name="Evt_Admin__Freeze_ID"},
      [0x01d0] = {name="Evt_Admin__TeleportHome_ID"},
      [0x01df] = {name="Communication_Emote", type="chat::communication_emote", brief={"text"}},
      [0x01e1] = {name="Communication_SoulEmote", type="chat::communication_soul_emote", brief={"text"}},
      [0x01e3] = {name="Character_AddSpellFavorite", type="character::character_add_spell_favorite", brief={"spell_id", "index", "spell_bar"}},
      [0x01e4] = {name="Character_RemoveSpellFavorite", type="character::character_remove_spell_favorite", brief={"spell_id", "spell_bar"}},
      [0x01e5] = {name="Evt_Admin__ForceRegen_ID"},
      [0x01e6] = {name="Evt_Advocate__TeleportTo_ID"},
      [0x01e7] = {name="Evt_Admin__QueryMessage_ID"},
      [0x01e8] = {name="Evt_Admin__QueryTime_ID"},
      [0x01e9] = {name="Character_RequestPing", type="character::character_request_ping"},
      [0x01ec] = {name="Evt_Admin__Gag_ID"},
      [0x01ed] = {name="Evt_Admin__DumpQuestTable_ID"},
      [0x01ee] = {name="Evt_Admin__WorldBroadcastEmote_ID"},
      [0x01ef] = {name="Evt_Admin__LocalBroadcastEmote_ID"},
      [0x01f0] = {name="Evt_Admin__DirectBroadcastEmote_ID"},
      [0x01f1] = {name="Evt_Admin__QueryEventStatus_ID"},
      [0x01f2] = {name="Evt_Admin__SetEventState_ID"},
      [0x01f5] = {name="Evt_Admin__CreateInternal_ID"},
      [0x01f6] = {name="Trade_OpenTradeNegotiations", type="trade::trade_open_trade_negotiations", brief={"object_id"}},
      [0x01f7] = {name="Trade_CloseTradeNegotiations", type="trade::trade_close_trade_negotiations"},
      [0x01f8] = {name="Trade_AddToTrade", type="trade::trade_add_to_trade_c2s", brief={"object_id", "slot"}},
      [0x01f9] = {name="Evt_Trade__RemoveFromTrade_ID"},
      [0x01fa] = {name="Trade_AcceptTrade", type="trade::trade_accept_trade_c2s", brief={"partner_id", "own_items.object_id", "partner_items.object_id"}},
      [0x01fb] = {name="Trade_DeclineTrade", type="trade::trade_decline_trade_c2s"},
      [0x01fc] = {name="Evt_Trade__DumpTrade_ID"},
      [0x0204] = {name="Trade_ResetTrade", type="trade::trade_reset_trade_c2s"},
      [0x0206] = {name="Evt_Admin__QueryViewing_ID"},
      [0x0216] = {name="Character_ClearPlayerConsentList", type="character::character_clear_player_consent_list"},
      [0x0217] = {name="Character_DisplayPlayerConsentList", type="character::character_display_player_consent_list"},
      [0x0218] = {name="Character_RemoveFromPlayerConsentList", type="character::character_remove_from_player_consent_list", brief={"name"}},
      [0x0219] = {name="Character_AddPlayerPermission", type="character::character_add_player_permission", brief={"name"}},
      [0x021a] = {name="Character_RemovePlayerPermission", type="character::character_remove_player_permission", brief={"name"}},
      [0x021b] = {name="Evt_House__DumpHouse_ID"},
      [0x021c] = {name="House_BuyHouse", type="house::house_buy_house", brief={"object_id", "item_ids"}},
      [0x021e] = {name="House_QueryHouse", type="house::house_query_house"},
      [0x021f] = {name="House_AbandonHouse", type="house::house_abandon_house"},
      [0x0220] = {name="Evt_House__StealHouse_ID"},
      [0x0221] = {name="House_RentHouse", type="house::house_rent_house", brief={"object_id", "item_ids"}},
      [0x0222] = {name="Evt_House__LinkToHouse_ID"},
      [0x0223] = {name="Evt_House__ReCacheHouse_ID"},
      [0x0224] = {name="Character_SetDesiredComponentLevel", type="character::character_set_desired_component_level", brief={"class_id", "amount"}},
      [0x0229] = {name="UPDATE_INT_EVENT"},
      [0x022a] = {name="UPDATE_FLOAT_EVENT"},
      [0x022b] = {name="UPDATE_STRING_EVENT"},
      [0x022c] = {name="UPDATE_BOOL_EVENT"},
      [0x022d] = {name="UPDATE_IID_EVENT"},
      [0x022e] = {name="UPDATE_DID_EVENT"},
      [0x022f] = {name="UPDATE_POSITION_EVENT"},
      [0x0230] = {name="UPDATE_SKILL_EVENT"},
      [0x0231] = {name="UPDATE_SKILL_LEVEL_EVENT"},
      [0x0232] = {name="UPDATE_SAC_EVENT"},
      [0x0233] = {name="UPDATE_ATTRIBUTE_EVENT"},
      [0x0234] = {name="UPDATE_ATTRIBUTE_LEVEL_EVENT"},
      [0x0235] = {name="UPDATE_ATTRIBUTE_2ND_EVENT"},
      [0x0236] = {name="UPDATE_ATTRIBUTE_2ND_LEVEL_EVENT"},
      [0x0237] = {name="UPDATE_INT_PRIVATE_EVENT"},
      [0x0238] = {name="UPDATE_FLOAT_PRIVATE_EVENT"},
      [0x0239] = {name="UPDATE_STRING_PRIVATE_EVENT"},
      [0x023a] = {name="UPDATE_BOOL_PRIVATE_EVENT"},
      [0x023b] = {name="UPDATE_IID_PRIVATE_EVENT"},
      [0x023c] = {name="UPDATE_DID_PRIVATE_EVENT"},
      [0x023d] = {name="UPDATE_POSITION_PRIVATE_EVENT"},
      [0x023e] = {name="UPDATE_SKILL_PRIVATE_EVENT"},
      [0x023f] = {name="UPDATE_SKILL_LEVEL_PRIVATE_EVENT"},
      [0x0240] = {name="UPDATE_SAC_PRIVATE_EVENT"},
      [0x0241] = {name="UPDATE_ATTRIBUTE_PRIVATE_EVENT"},
      [0x0242] = {name="UPDATE_ATTRIBUTE_LEVEL_PRIVATE_EVENT"},
      [0x0243] = {name="UPDATE_ATTRIBUTE_2ND_PRIVATE_EVENT"},
      [0x0244] = {name="UPDATE_ATTRIBUTE_2ND_LEVEL_PRIVATE_EVENT"},
      [0x0245] = {name="House_AddPermanentGuest", type="house::house_add_permanent_guest", brief={"name"}},
      [0x0246] = {name="House_RemovePermanentGuest", type="house::house_remove_permanent_guest", brief={"name"}},
      [0x0247] = {name="House_SetOpenHouseStatus", type="house::house_set_open_house_status", brief={"is_open"}},
      [0x0249] = {name="House_ChangeStoragePermission", type="house::house_change_storage_permission", brief={"name", "allowed"}},
      [0x024a] = {name="House_BootSpecificHouseGuest", type="house::house_boot_specific_house_guest", brief={"name"}},
      [0x024b] = {name="Evt_House__BootAllUninvitedGuests_Event_ID"},
      [0x024c] = {name="House_RemoveAllStoragePermission", type="house::house_remove_all_storage_permission"},
      [0x024d] = {name="House_RequestFullGuestList", type="house::house_request_full_guest_list"},
      [0x024e] = {name="Evt_House__RentPay_ID"},
      [0x024f] = {name="Evt_House__RentWarn_ID"},
      [0x0250] = {name="Evt_House__RentDue_ID"},
      [0x0254] = {name="Allegiance_SetMotd", type="allegiance::allegiance_set_motd", brief={"text"}},
      [0x0255] = {name="Allegiance_QueryMotd", type="allegiance::allegiance_query_motd"},
      [0x0256] = {name="Allegiance_ClearMotd", type="allegiance::allegiance_clear_motd"},
      [0x0258] = {name="House_QueryLord", type="house::house_query_lord", brief={"object_id"}},
      [0x025a] = {name="Evt_House__RentOverDue_ID"},
      [0x025b] = {name="Evt_Admin__QueryInv_ID"},
      [0x025c] = {name="House_AddAllStoragePermission", type="house::house_add_all_storage_permission"},
      [0x025d] = {name="Evt_House__QueryHouseOwner_ID"},
      [0x025e] = {name="House_RemoveAllPermanentGuests", type="house::house_remove_all_permanent_guests"},
      [0x025f] = {name="House_BootEveryone", type="house::house_boot_everyone"},
      [0x0260] = {name="Evt_Admin__Orphan_ID"},
      [0x0261] = {name="Evt_House__AdminTeleToHouse_ID"},
      [0x0262] = {name="House_TeleToHouse", type="house::house_tele_to_house"},
      [0x0263] = {name="Item_QueryItemMana", type="appraisal::item_query_item_mana", brief={"object_id"}},
      [0x0265] = {name="Evt_House__PayRentForAllHouses_ID"},
      [0x0266] = {name="House_SetHooksVisibility", type="house::house_set_hooks_visibility", brief={"visible"}},
      [0x0267] = {name="House_ModifyAllegianceGuestPermission", type="house::house_modify_allegiance_guest_permission", brief={"allowed"}},
      [0x0268] = {name="House_ModifyAllegianceStoragePermission", type="house::house_modify_allegiance_storage_permission", brief={"allowed"}},
      [0x0269] = {name="Game_Join", type="chess::game_join", brief={"object_id", "team"}},
      [0x026a] = {name="Game_Quit", type="chess::game_quit"},
      [0x026b] = {name="Game_Move", type="chess::game_move", brief={"from_x", "from_y", "to_x", "to_y"}},
      [0x026c] = {name="Evt_Game__MoveGrid_ID"},
      [0x026d] = {name="Game_MovePass", type="chess::game_move_pass"},
      [0x026e] = {name="Game_Stalemate", type="chess::game_stalemate", brief={"offered"}},
      [0x026f] = {name="Evt_Admin__CreateTreasure_ID"},
      [0x0270] = {name="House_ListAvailableHouses", type="house::house_list_available_houses", brief={"house_type"}},
      [0x0272] = {name="Evt_Admin__TogglePortalBypass_ID"},
      [0x0273] = {name="Evt_Admin__Mutate_ID"},
      [0x0275] = {name="Character_ConfirmationResponse", type="character::character_confirmation_response", brief={"confirmation_type", "context", "accepted"}},
      [0x0277] = {name="Allegiance_BreakAllegianceBoot", type="allegiance::allegiance_break_allegiance_boot", brief={"name", "whole_account"}},
      [0x0278] = {name="House_TeleToMansion", type="house::house_tele_to_mansion"},
      [0x0279] = {name="Character_Suicide", type="character::character_suicide"},
      [0x027b] = {name="Allegiance_AllegianceInfoRequest", type="allegiance::allegiance_allegiance_info_request", brief={"name"}},
      [0x027d] = {name="Inventory_CreateTinkeringTool", type="inventory::inventory_create_tinkering_tool", brief={"tool_id", "item_ids"}},
      [0x027e] = {name="Evt_Admin__CreateMaterial_ID"},
      [0x027f] = {name="Evt_Admin__EraseQuestTable_ID"},
      [0x0280] = {name="Recv_Game__OpponentStalemateState_ID"},
      [0x0286] = {name="Character_SpellbookFilterEvent", type="character::character_spellbook_filter_event", brief={"filters"}},
      [0x0287] = {name="Evt_Admin__QueryTrophyDrops_ID"},
      [0x0288] = {name="Evt_House__SetMaintenanceFree_ID"},
      [0x0289] = {name="Evt_House__DumpHouseAccess_ID"},
      [0x028d] = {name="Character_TeleToMarketplace", type="character::character_tele_to_marketplace"},
      [0x028e] = {name="Evt_Admin__StampQuest_ID"},
      [0x028f] = {name="Character_EnterPKLite", type="character::character_enter_pklite"},
      [0x0290] = {name="Fellowship_AssignNewLeader", type="fellowship::fellowship_assign_new_leader", brief={"object_id"}},
      [0x0291] = {name="Fellowship_ChangeFellowOpeness", type="fellowship::fellowship_change_fellow_openess", brief={"is_open"}},
      [0x0292] = {name="Evt_Admin__ClearEvent_ID"},
      [0x0293] = {name="Evt_Admin__Limbo_ID"},
      [0x0294] = {name="Evt_Admin__SentinelRunBoost_ID"},
      [0x0296] = {name="Evt_Admin__PassupInfo_ID"},
      [0x0297] = {name="Evt_Admin__SetNeverHouseKept_ID"},
      [0x0298] = {name="Evt_Admin__SetCPWorth_ID"},
      [0x0299] = {name="Evt_Admin__SetDeafMode_ID"},
      [0x029a] = {name="Evt_Admin__SetDeafHear_ID"},
      [0x029b] = {name="Evt_Admin__SetDeafMute_ID"},
      [0x029c] = {name="Evt_Admin__SnoopOn_ID"},
      [0x029d] = {name="Evt_Admin__SetInvincibility_ID"},
      [0x029f] = {name="Evt_Admin__AssertTheServer_ID"},
      [0x02a0] = {name="Allegiance_AllegianceChatBoot", type="allegiance::allegiance_allegiance_chat_boot", brief={"name", "reason"}},
      [0x02a1] = {name="Allegiance_AddAllegianceBan", type="allegiance::allegiance_add_allegiance_ban", brief={"name"}},
      [0x02a2] = {name="Allegiance_RemoveAllegianceBan", type="allegiance::allegiance_remove_allegiance_ban", brief={"name"}},
      [0x02a3] = {name="Allegiance_ListAllegianceBans", type="allegiance::allegiance_list_allegiance_bans"},
      [0x02a4] = {name="Evt_Allegiance__AddAllegianceOfficer_ID"},
      [0x02a5] = {name="Allegiance_RemoveAllegianceOfficer", type="allegiance::allegiance_remove_allegiance_officer", brief={"name"}},
      [0x02a6] = {name="Allegiance_ListAllegianceOfficers", type="allegiance::allegiance_list_allegiance_officers"},
      [0x02a7] = {name="Allegiance_ClearAllegianceOfficers", type="allegiance::allegiance_clear_allegiance_officers"},
      [0x02a8] = {name="Evt_Admin__SavePosition_ID"},
      [0x02a9] = {name="Evt_Admin__RecallPosition_ID"},
      [0x02aa] = {name="Evt_Admin__AdminBoot_ID"},
      [0x02ab] = {name="Allegiance_RecallAllegianceHometown", type="allegiance::allegiance_recall_allegiance_hometown"},
      [0x02ac] = {name="Evt_Admin__DumpRareTiers_ID"},
      [0x02ad] = {name="Evt_Admin__QueryPluginList_ID"},
      [0x02af] = {name="Admin_QueryPluginListResponse", type="admin::admin_query_plugin_list_response", brief={"context", "plugins"}},
      [0x02b0] = {name="Evt_Admin__QueryPlugin_ID"},
      [0x02b2] = {name="Admin_QueryPluginResponse", type="admin::admin_query_plugin_response", brief={"context", "success", "plugin_name"}},
      [0x02b5] = {name="Evt_Admin__SetInt64_ID"},
      [0x02b6] = {name="UPDATE_INT64_EVENT"},
      [0x02b7] = {name="UPDATE_INT64_PRIVATE_EVENT"},
      [0x02ba] = {name="Evt_Admin__RaiseLevel_ID"},
      [0x030c] = {name="Evt_Admin__ForceRenameCharacter_ID"},
      [0x030d] = {name="Evt_Admin__GagTime_ID"},
      [0x030e] = {name="Evt_Admin__AddRenameToken_ID"},
      [0x030f] = {name="Evt_Character__Rename_ID"},
      [0x0311] = {name="Character_FinishBarber", type="character::character_finish_barber", brief={"appearance.setup_id", "appearance.head_object_id"}},
      [0x0316] = {name="Social_AbandonContract", type="social::social_abandon_contract", brief={"contract"}},
      [0xf61b] = {name="Movement_Jump", type="movement::movement_jump", brief={"extent", "velocity", "position"}},
      [0xf61c] = {name="Movement_MoveToState", type="movement::movement_move_to_state", brief={"state.hold_key", "state.stance", "state.forward_command", "state.sidestep_command", "state.turn_command", "state.actions.command", "position"}},
      [0xf61e] = {name="Movement_DoMovementCommand", type="movement::movement_do_movement_command", brief={"command", "speed"}},
      [0xf648] = {name="Evt_Movement__TurnEvent_ID"},
      [0xf649] = {name="Evt_Movement__TurnToEvent_ID"},
      [0xf654] = {name="CHARACTER_PREVIEW_EVENT"},
      [0xf65a] = {name="SYSTEM_MESSAGES_EVENT"},
      [0xf661] = {name="Movement_StopMovementCommand", type="movement::movement_stop_movement_command", brief={"command"}},
      [0xf69b] = {name="ADMIN_RECV_PLAYER_DATA_EVENT"},
      [0xf6ea] = {name="CONTROL_FORCE_OBJDESC_SEND_EVENT"},
      [0xf745] = {name="Evt_Physics__CreateObject_ID"},
      [0xf747] = {name="Evt_Physics__DeleteObject_ID"},
      [0xf74c] = {name="Evt_Movement__MovementEvent_ID"},
      [0xf750] = {name="Evt_Physics__SoundEvent_ID"},
      [0xf752] = {name="Movement_AutonomyLevel", type="movement::movement_autonomy_level", brief={"autonomy_level"}},
      [0xf753] = {name="Movement_AutonomousPosition", type="movement::movement_autonomous_position", brief={"position"}},
      [0xf755] = {name="Evt_Physics__PlayScriptType_ID"},
      [0xf765] = {name="LBDB_STATUS_CLIENT_EVENT"},
      [0xf7a8] = {name="CLIDAT_REQUEST_DATA_EVENT"},
      [0xf7a9] = {name="CLIDAT_REQUEST_CELL_EVENT"},
      [0xf7aa] = {name="CLIDAT_ERROR_EVENT"},
      [0xf7ab] = {name="CLIDAT_LANDBLOCK_EVENT"},
      [0xf7ac] = {name="CLIDAT_CELL_EVENT"},
      [0xf7b7] = {name="CLIDAT_DATA_EVENT"},
      [0xf7bb] = {name="CLIDAT_CELL_PURGE_EVENT"},
      [0xf7c2] = {name="CLIENT_LOGON_SERVER_EVENT"},
      [0xf7c7] = {name="CHARDB_READY_TO_ENTER_GAME_EVENT"},
      [0xf7c9] = {name="Movement_Jump_NonAutonomous", type="movement::movement_jump_non_autonomous", brief={"extent"}},
      [0xf7ce] = {name="Evt_Admin__ReloadSystemMessages_ID"},
      [0xf7cf] = {name="Evt_Admin__SetUserLimit_ID"},
      [0xf7d0] = {name="Evt_Admin__SetLoadBalanceInterval_ID"},
      [0xf7d1] = {name="Evt_Admin__SetLoadBalanceThreshold_ID"},
      [0xf7d2] = {name="Evt_Admin__SetPortalStormThreshold_ID"},
      [0xf7d3] = {name="Evt_Admin__SetPortalStormNumToMove_ID"},
      [0xf7d4] = {name="Evt_Admin__FingerCharacter_ID"},
      [0xf7d5] = {name="Evt_Admin__FingerAccount_ID"},
      [0xf7d6] = {name="Evt_Admin__AdminLevelList_ID"},
      [0xf7d7] = {name="Evt_Admin__CopyCharacter_ID"},
      [0xf7d8] = {name="Evt_Admin__AdminNextIDsList_ID"},
      [0xf7da] = {name="Evt_Admin__QueryBannedList_ID"},
      [0xf7dd] = {name="Evt_Admin__ClearLocks_ID"},
      [0xf7e8] = {name="Evt_DDD__BeginPullDDD_ID"},
      [0xf7e9] = {name="Evt_DDD__IterationData_ID"},
    },
    outside = {
      [0x0001] = {name="Evt_Admin__CreateRare_ID"},
      [0x0002] = {name="NSP_NOTIFY_EVENT"},
      [0x0006] = {name="Evt_Admin__TeleportCharacterReturn_ID"},
      [0x0007] = {name="Evt_Combat__UntargetedMeleeAttack_ID"},
      [0x0009] = {name="OBJECT_STARTUP_EVENT"},
      [0x000b] = {name="Evt_Combat__UntargetedMissileAttack_ID"},
      [0x000c] = {name="Evt_Admin__TeleportCharacterToMe_ID"},
      [0x000d] = {name="Evt_Admin__AdminCharDataByName_ID"},
      [0x000e] = {name="Evt_Admin__SetBodyPart_ID"},
      [0x001c] = {name="WEENIE_ERROR_EVENT"},
      [0x0028] = {name="Evt_Social__AddCharacterTitle_ID"},
      [0x002a] = {name="CHARACTER_GENERATION_RESULT_EVENT"},
      [0x002d] = {name="Evt_Admin__RemoveCharacterTitle_ID"},
      [0x002e] = {name="Evt_Admin__AddCharacterTitle_ID"},
      [0x002f] = {name="Evt_Admin__DumpCharacterTitles_ID"},
      [0x0034] = {name="CHAR_BASE_OBJDESC_EVENT"},
      [0x0037] = {name="HEAR_TEXTBOX_SPEECH"},
      [0x0038] = {name="HEAR_TEXTBOX_SPEECH_DIRECT"},
      [0x0039] = {name="Evt_Admin__ResetAllegianceName_ID"},
      [0x003a] = {name="CHARACTER_LOGON_EVENT"},
      [0x004b] = {name="Evt_Magic__ResearchSpell_ID"},
      [0x004c] = {name="UPDATE_SPELL_EVENT"},
      [0x004d] = {name="REMOVE_SPELL_EVENT"},
      [0x004e] = {name="UPDATE_ENCHANTMENT_EVENT"},
      [0x004f] = {name="REMOVE_ENCHANTMENT_EVENT"},
      [0x0050] = {name="Evt_Inventory__CommenceViewingContents_ID"},
      [0x0051] = {name="UPDATE_SPELL_TIMESTAMP_EVENT"},
      [0x005a] = {name="Evt_Communication__SquelchQuery_ID"},
      [0x005e] = {name="ATTACK_NOTIFICATION_EVENT"},
      [0x0061] = {name="Evt_Vendor__RequestVendorInfo_ID"},
      [0x0064] = {name="Evt_Admin__InqWeenieDesc_ID"},
      [0x0065] = {name="Evt_Admin__SetPosition_ID"},
      [0x0066] = {name="Evt_Admin__SetSkill_ID"},
      [0x0067] = {name="Evt_Admin__SetDataID_ID"},
      [0x0068] = {name="Evt_Admin__SetString_ID"},
      [0x0069] = {name="Evt_Admin__SetFloat_ID"},
      [0x006a] = {name="Evt_Admin__SetInt_ID"},
      [0x006b] = {name="Evt_Admin__SetAttribute2nd_ID"},
      [0x006c] = {name="Evt_Admin__SetAttribute_ID"},
      [0x006d] = {name="Evt_Admin__Teleport_ID"},
      [0x0070] = {name="Evt_Admin__Create_ID"},
      [0x0076] = {name="Evt_Admin__Delete_ID"},
      [0x007d] = {name="Evt_Admin__RaiseAttribute2nd_ID"},
      [0x007e] = {name="Evt_Admin__RaiseAttribute_ID"},
      [0x007f] = {name="Evt_Admin__RaiseSkill_ID"},
      [0x0080] = {name="Evt_Admin__RaiseXP_ID"},
      [0x0081] = {name="Evt_Admin__WeenieLogEvent_ID"},
      [0x0082] = {name="Evt_Admin__InqPlayerDataEvent_ID"},
      [0x0084] = {name="Evt_Admin__InqFullPlayerDataEvent_ID"},
      [0x0085] = {name="ADMIN_RECV_FULL_PLAYER_DATA_EVENT"},
      [0x0086] = {name="Evt_Admin__CloakRequest_ID"},
      [0x0087] = {name="Evt_Admin__PortalTeleport_ID"},
      [0x0088] = {name="Evt_Admin__SetInstanceID_ID"},
      [0x0089] = {name="Evt_Admin__StickyRequest_ID"},
      [0x008a] = {name="Evt_Admin__SetBool_ID"},
      [0x0096] = {name="ADMIN_RECV_WEENIE_DESC_EVENT"},
      [0x0097] = {name="ADMIN_RECV_POSITION_EVENT"},
      [0x009c] = {name="PORTAL_STORM_SUBSIDED_EVENT"},
      [0x009d] = {name="PORTAL_STORM_BREWING_EVENT"},
      [0x009e] = {name="PORTAL_STORM_IMMINENT_EVENT"},
      [0x009f] = {name="PORTAL_STORM_EVENT"},
      [0x00a7] = {name="RECV_QUIT_FELLOW_EVENT"},
      [0x00af] = {name="RECV_FELLOWSHIP_UPDATE_EVENT"},
      [0x00b0] = {name="RECV_UPDATE_FELLOW_EVENT"},
      [0x00b1] = {name="RECV_DISMISS_FELLOW_EVENT"},
      [0x00b2] = {name="RECV_LOGOFF_FELLOW_EVENT"},
      [0x00b3] = {name="RECV_DISBAND_FELLOWSHIP_EVENT"},
      [0x00be] = {name="Evt_Writing__GetInscription_ID"},
      [0x00ca] = {name="Evt_Fellowship__Appraise_ID"},
      [0x00d3] = {name="Evt_Advocate__Bestow_ID"},
      [0x00d4] = {name="Evt_Advocate__SetState_ID"},
      [0x00d5] = {name="Evt_Advocate__SetAttackable_ID"},
      [0x0122] = {name="HEAR_LOCAL_SIGNALS_INT"},
      [0x0123] = {name="HEAR_LOCAL_SIGNALS_RADIUS_INT"},
      [0x014a] = {name="CHANNEL_BROADCAST_EVENT"},
      [0x014b] = {name="CHANNEL_LIST_EVENT"},
      [0x014c] = {name="CHANNEL_INDEX_EVENT"},
      [0x01a2] = {name="Evt_Admin__SaveSanctuaryPosition_ID"},
      [0x01a4] = {name="DISPEL_ENCHANTMENT_EVENT"},
      [0x01a5] = {name="UPDATE_ENCHANTMENTS_EVENT"},
      [0x01a6] = {name="REMOVE_ENCHANTMENTS_EVENT"},
      [0x01ab] = {name="PURGE_ENCHANTMENTS_EVENT"},
      [0x01ae] = {name="DISPEL_ENCHANTMENTS_EVENT"},
      [0x01b5] = {name="HEAR_RANGED_TEXTBOX_SPEECH"},
      [0x01b6] = {name="Evt_Admin__DumpEnemyTable_ID"},
      [0x01b9] = {name="Evt_Admin__Kill_ID"},
      [0x01ba] = {name="Evt_Admin__DropAll_ID"},
      [0x01bb] = {name="Evt_Admin__Dispel_ID"},
      [0x01bc] = {name="Evt_Admin__Humble_ID"},
      [0x01bd] = {name="Evt_Admin__QueryActive_ID"},
      [0x01be] = {name="Evt_Admin__QueryContext_ID"},
      [0x01c1] = {name="Evt_Admin__QueryHouseKeeping_ID"},
      [0x01c6] = {name="Evt_Admin__QueryShop_ID"},
      [0x01cc] = {name="Evt_Admin__QueryCPWorth_ID"},
      [0x01cd] = {name="Evt_Admin__Heal_ID"},
      [0x01ce] = {name="Evt_Admin__InqAccountDataEvent_ID"},
      [0x01cf] = {name="Evt_Admin__Freeze_ID"},
      [0x01d0] = {name="Evt_Admin__TeleportHome_ID"},
      [0x01e5] = {name="Evt_Admin__ForceRegen_ID"},
      [0x01e6] = {name="Evt_Advocate__TeleportTo_ID"},
      [0x01e7] = {name="Evt_Admin__QueryMessage_ID"},
      [0x01e8] = {name="Evt_Admin__QueryTime_ID"},
      [0x01ec] = {name="Evt_Admin__Gag_ID"},
      [0x01ed] = {name="Evt_Admin__DumpQuestTable_ID"},
      [0x01ee] = {name="Evt_Admin__WorldBroadcastEmote_ID"},
      [0x01ef] = {name="Evt_Admin__LocalBroadcastEmote_ID"},
      [0x01f0] = {name="Evt_Admin__DirectBroadcastEmote_ID"},
      [0x01f1] = {name="Evt_Admin__QueryEventStatus_ID"},
      [0x01f2] = {name="Evt_Admin__SetEventState_ID"},
      [0x01f5] = {name="Evt_Admin__CreateInternal_ID"},
      [0x01f9] = {name="Evt_Trade__RemoveFromTrade_ID"},
      [0x01fc] = {name="Evt_Trade__DumpTrade_ID"},
      [0x0206] = {name="Evt_Admin__QueryViewing_ID"},
      [0x021b] = {name="Evt_House__DumpHouse_ID"},
      [0x0220] = {name="Evt_House__StealHouse_ID"},
      [0x0222] = {name="Evt_House__LinkToHouse_ID"},
      [0x0223] = {name="Evt_House__ReCacheHouse_ID"},
      [0x0229] = {name="UPDATE_INT_EVENT"},
      [0x022a] = {name="UPDATE_FLOAT_EVENT"},
      [0x022b] = {name="UPDATE_STRING_EVENT"},
      [0x022c] = {name="UPDATE_BOOL_EVENT"},
      [0x022d] = {name="UPDATE_IID_EVENT"},
      [0x022e] = {name="UPDATE_DID_EVENT"},
      [0x022f] = {name="UPDATE_POSITION_EVENT"},
      [0x0230] = {name="UPDATE_SKILL_EVENT"},
      [0x0231] = {name="UPDATE_SKILL_LEVEL_EVENT"},
      [0x0232] = {name="UPDATE_SAC_EVENT"},
      [0x0233] = {name="UPDATE_ATTRIBUTE_EVENT"},
      [0x0234] = {name="UPDATE_ATTRIBUTE_LEVEL_EVENT"},
      [0x0235] = {name="UPDATE_ATTRIBUTE_2ND_EVENT"},
      [0x0236] = {name="UPDATE_ATTRIBUTE_2ND_LEVEL_EVENT"},
      [0x0237] = {name="UPDATE_INT_PRIVATE_EVENT"},
      [0x0238] = {name="UPDATE_FLOAT_PRIVATE_EVENT"},
      [0x0239] = {name="UPDATE_STRING_PRIVATE_EVENT"},
      [0x023a] = {name="UPDATE_BOOL_PRIVATE_EVENT"},
      [0x023b] = {name="UPDATE_IID_PRIVATE_EVENT"},
      [0x023c] = {name="UPDATE_DID_PRIVATE_EVENT"},
      [0x023d] = {name="UPDATE_POSITION_PRIVATE_EVENT"},
      [0x023e] = {name="UPDATE_SKILL_PRIVATE_EVENT"},
      [0x023f] = {name="UPDATE_SKILL_LEVEL_PRIVATE_EVENT"},
      [0x0240] = {name="UPDATE_SAC_PRIVATE_EVENT"},
      [0x0241] = {name="UPDATE_ATTRIBUTE_PRIVATE_EVENT"},
      [0x0242] = {name="UPDATE_ATTRIBUTE_LEVEL_PRIVATE_EVENT"},
      [0x0243] = {name="UPDATE_ATTRIBUTE_2ND_PRIVATE_EVENT"},
      [0x0244] = {name="UPDATE_ATTRIBUTE_2ND_LEVEL_PRIVATE_EVENT"},
      [0x024b] = {name="Evt_House__BootAllUninvitedGuests_Event_ID"},
      [0x024e] = {name="Evt_House__RentPay_ID"},
      [0x024f] = {name="Evt_House__RentWarn_ID"},
      [0x0250] = {name="Evt_House__RentDue_ID"},
      [0x025a] = {name="Evt_House__RentOverDue_ID"},
      [0x025b] = {name="Evt_Admin__QueryInv_ID"},
      [0x025d] = {name="Evt_House__QueryHouseOwner_ID"},
      [0x0260] = {name="Evt_Admin__Orphan_ID"},
      [0x0261] = {name="Evt_House__AdminTeleToHouse_ID"},
      [0x0265] = {name="Evt_House__PayRentForAllHouses_ID"},
      [0x026c] = {name="Evt_Game__MoveGrid_ID"},
      [0x026f] = {name="Evt_Admin__CreateTreasure_ID"},
      [0x0272] = {name="Evt_Admin__TogglePortalBypass_ID"},
      [0x0273] = {name="Evt_Admin__Mutate_ID"},
      [0x027e] = {name="Evt_Admin__CreateMaterial_ID"},
      [0x027f] = {name="Evt_Admin__EraseQuestTable_ID"},
      [0x0280] = {name="Recv_Game__OpponentStalemateState_ID"},
      [0x0287] = {name="Evt_Admin__QueryTrophyDrops_ID"},
      [0x0288] = {name="Evt_House__SetMaintenanceFree_ID"},
      [0x0289] = {name="Evt_House__DumpHouseAccess_ID"},
      [0x028e] = {name="Evt_Admin__StampQuest_ID"},
      [0x0292] = {name="Evt_Admin__ClearEvent_ID"},
      [0x0293] = {name="Evt_Admin__Limbo_ID"},
      [0x0294] = {name="Evt_Admin__SentinelRunBoost_ID"},
      [0x0296] = {name="Evt_Admin__PassupInfo_ID"},
      [0x0297] = {name="Evt_Admin__SetNeverHouseKept_ID"},
      [0x0298] = {name="Evt_Admin__SetCPWorth_ID"},
      [0x0299] = {name="Evt_Admin__SetDeafMode_ID"},
      [0x029a] = {name="Evt_Admin__SetDeafHear_ID"},
      [0x029b] = {name="Evt_Admin__SetDeafMute_ID"},
      [0x029c] = {name="Evt_Admin__SnoopOn_ID"},
      [0x029d] = {name="Evt_Admin__SetInvincibility_ID"},
      [0x029f] = {name="Evt_Admin__AssertTheServer_ID"},
      [0x02a4] = {name="Evt_Allegiance__AddAllegianceOfficer_ID"},
      [0x02a8] = {name="Evt_Admin__SavePosition_ID"},
      [0x02a9] = {name="Evt_Admin__RecallPosition_ID"},
      [0x02aa] = {name="Evt_Admin__AdminBoot_ID"},
      [0x02ac] = {name="Evt_Admin__DumpRareTiers_ID"},
      [0x02ad] = {name="Evt_Admin__QueryPluginList_ID"},
      [0x02b0] = {name="Evt_Admin__QueryPlugin_ID"},
      [0x02b5] = {name="Evt_Admin__SetInt64_ID"},
      [0x02b6] = {name="UPDATE_INT64_EVENT"},
      [0x02b7] = {name="UPDATE_INT64_PRIVATE_EVENT"},
      [0x02ba] = {name="Evt_Admin__RaiseLevel_ID"},
      [0x030c] = {name="Evt_Admin__ForceRenameCharacter_ID"},
      [0x030d] = {name="Evt_Admin__GagTime_ID"},
      [0x030e] = {name="Evt_Admin__AddRenameToken_ID"},
      [0x030f] = {name="Evt_Character__Rename_ID"},
      [0xf648] = {name="Evt_Movement__TurnEvent_ID"},
      [0xf653] = {name="Login_LogOffCharacter", type="login::login_log_off_character_c2s", brief={"object_id"}},
      [0xf654] = {name="CHARACTER_PREVIEW_EVENT"},
      [0xf655] = {name="Character_CharacterDelete", type="login::character_character_delete_c2s", brief={"account", "slot"}},
      [0xf656] = {name="Character_SendCharGenResult", type="login::character_send_char_gen_result", brief={"name", "heritage", "gender"}},
      [0xf657] = {name="Login_SendEnterWorld", type="login::login_send_enter_world", brief={"object_id", "account"}},
      [0xf65a] = {name="SYSTEM_MESSAGES_EVENT"},
      [0xf69b] = {name="ADMIN_RECV_PLAYER_DATA_EVENT"},
      [0xf6ea] = {name="Object_SendForceObjdesc", type="objects::object_send_force_objdesc", brief={"object_id"}},
      [0xf765] = {name="LBDB_STATUS_CLIENT_EVENT"},
      [0xf7a8] = {name="CLIDAT_REQUEST_DATA_EVENT"},
      [0xf7a9] = {name="CLIDAT_REQUEST_CELL_EVENT"},
      [0xf7aa] = {name="CLIDAT_ERROR_EVENT"},
      [0xf7ab] = {name="CLIDAT_LANDBLOCK_EVENT"},
      [0xf7ac] = {name="CLIDAT_CELL_EVENT"},
      [0xf7b7] = {name="CLIDAT_DATA_EVENT"},
      [0xf7bb] = {name="CLIDAT_CELL_PURGE_EVENT"},
      [0xf7c2] = {name="CLIENT_LOGON_SERVER_EVENT"},
      [0xf7c7] = {name="CHARDB_READY_TO_ENTER_GAME_EVENT"},
      [0xf7c8] = {name="Login_SendEnterWorldRequest", type="login::login_send_enter_world_request"},
      [0xf7cc] = {name="Admin_SendAdminGetServerVersion", type="admin::admin_send_admin_get_server_version"},
      [0xf7cd] = {name="Social_SendFriendsCommand", type="social::social_send_friends_command", brief={"command", "name"}},
      [0xf7ce] = {name="Evt_Admin__ReloadSystemMessages_ID"},
      [0xf7cf] = {name="Evt_Admin__SetUserLimit_ID"},
      [0xf7d0] = {name="Evt_Admin__SetLoadBalanceInterval_ID"},
      [0xf7d1] = {name="Evt_Admin__SetLoadBalanceThreshold_ID"},
      [0xf7d2] = {name="Evt_Admin__SetPortalStormThreshold_ID"},
      [0xf7d3] = {name="Evt_Admin__SetPortalStormNumToMove_ID"},
      [0xf7d4] = {name="Evt_Admin__FingerCharacter_ID"},
      [0xf7d5] = {name="Evt_Admin__FingerAccount_ID"},
      [0xf7d6] = {name="Evt_Admin__AdminLevelList_ID"},
      [0xf7d7] = {name="Evt_Admin__CopyCharacter_ID"},
      [0xf7d8] = {name="Evt_Admin__AdminNextIDsList_ID"},
      [0xf7d9] = {name="Admin_SendAdminRestoreCharacter", type="admin::admin_send_admin_restore_character", brief={"object_id", "name"}},
      [0xf7da] = {name="Evt_Admin__QueryBannedList_ID"},
      [0xf7dd] = {name="Evt_Admin__ClearLocks_ID"},
      [0xf7de] = {name="Communication_TurbineChat", type="turbine_chat::communication_turbine_chat_c2s", brief={"payload.chat_type", "payload.text"}},
      [0xf7e3] = {name="DDD_RequestDataMessage", type="patching::ddd_request_data_message", brief={"resource_type", "resource_id"}},
      [0xf7e6] = {name="DDD_InterrogationResponseMessage", type="patching::ddd_interrogation_response_message", brief={"language", "files.dat_file", "files.iterations"}},
      [0xf7e8] = {name="Evt_DDD__BeginPullDDD_ID"},
      [0xf7e9] = {name="Evt_DDD__IterationData_ID"},
      [0xf7ea] = {name="DDD_OnEndDDD", type="patching::ddd_on_end_ddd_c2s"},
    },
  },
  s2c = {head=TYPES.server_message, envelope=0xf7b0, size=16, sub_opcode_at=12,
    inside = {
      [0x0001] = {name="Evt_Admin__CreateRare_ID"},
      [0x0002] = {name="NSP_NOTIFY_EVENT"},
      [0x0003] = {name="Allegiance_AllegianceUpdateAborted", type="allegiance::allegiance_allegiance_update_aborted", brief={"error"}},
      [0x0004] = {name="Communication_PopUpString", type="chat::communication_pop_up_string", brief={"text"}},
      [0x0006] = {name="Evt_Admin__TeleportCharacterReturn_ID"},
      [0x0007] = {name="Evt_Combat__UntargetedMeleeAttack_ID"},
      [0x0009] = {name="OBJECT_STARTUP_EVENT"},
      [0x000b] = {name="Evt_Combat__UntargetedMissileAttack_ID"},
      [0x000c] = {name="Evt_Admin__TeleportCharacterToMe_ID"},
      [0x000d] = {name="Evt_Admin__AdminCharDataByName_ID"},
      [0x000e] = {name="Evt_Admin__SetBodyPart_ID"},
      [0x0013] = {name="Login_PlayerDescription", type="player_description::login_player_description", brief={"string_properties.name", "int_properties.level", "num_contents", "num_equipment"}},
      [0x001c] = {name="WEENIE_ERROR_EVENT"},
      [0x0020] = {name="Allegiance_AllegianceUpdate", type="allegiance::allegiance_allegiance_update", brief={"profile.name", "rank", "profile.total_members"}},
      [0x0021] = {name="Social_FriendsUpdate", type="social::social_friends_update", brief={"update_type", "friends.name"}},
      [0x0022] = {name="Item_ServerSaysContainId", type="inventory::item_server_says_contain_id", brief={"object_id", "container_id", "slot"}},
      [0x0023] = {name="Item_WearItem", type="inventory::item_wear_item", brief={"object_id", "location"}},
      [0x0024] = {name="Item_ServerSaysRemove", type="inventory::item_server_says_remove", brief={"object_id"}},
      [0x0028] = {name="Evt_Social__AddCharacterTitle_ID"},
      [0x0029] = {name="Social_CharacterTitleTable", type="social::social_character_title_table", brief={"display_title", "titles"}},
      [0x002a] = {name="CHARACTER_GENERATION_RESULT_EVENT"},
      [0x002b] = {name="Social_AddOrSetCharacterTitle", type="social::social_add_or_set_character_title", brief={"title", "display"}},
      [0x002d] = {name="Evt_Admin__RemoveCharacterTitle_ID"},
      [0x002e] = {name="Evt_Admin__AddCharacterTitle_ID"},
      [0x002f] = {name="Evt_Admin__DumpCharacterTitles_ID"},
      [0x0034] = {name="CHAR_BASE_OBJDESC_EVENT"},
      [0x0037] = {name="HEAR_TEXTBOX_SPEECH"},
      [0x0038] = {name="HEAR_TEXTBOX_SPEECH_DIRECT"},
      [0x0039] = {name="Evt_Admin__ResetAllegianceName_ID"},
      [0x003a] = {name="CHARACTER_LOGON_EVENT"},
      [0x004b] = {name="Evt_Magic__ResearchSpell_ID"},
      [0x004c] = {name="UPDATE_SPELL_EVENT"},
      [0x004d] = {name="REMOVE_SPELL_EVENT"},
      [0x004e] = {name="UPDATE_ENCHANTMENT_EVENT"},
      [0x004f] = {name="REMOVE_ENCHANTMENT_EVENT"},
      [0x0050] = {name="Evt_Inventory__CommenceViewingContents_ID"},
      [0x0051] = {name="UPDATE_SPELL_TIMESTAMP_EVENT"},
      [0x0052] = {name="Item_StopViewingObjectContents", type="inventory::item_stop_viewing_object_contents", brief={"object_id"}},
      [0x005a] = {name="Evt_Communication__SquelchQuery_ID"},
      [0x005e] = {name="ATTACK_NOTIFICATION_EVENT"},
      [0x0061] = {name="Evt_Vendor__RequestVendorInfo_ID"},
      [0x0062] = {name="Vendor_VendorInfo", type="vendors::vendor_vendor_info", brief={"object_id", "num_items", "items.weenie.name"}},
      [0x0064] = {name="Evt_Admin__InqWeenieDesc_ID"},
      [0x0065] = {name="Evt_Admin__SetPosition_ID"},
      [0x0066] = {name="Evt_Admin__SetSkill_ID"},
      [0x0067] = {name="Evt_Admin__SetDataID_ID"},
      [0x0068] = {name="Evt_Admin__SetString_ID"},
      [0x0069] = {name="Evt_Admin__SetFloat_ID"},
      [0x006a] = {name="Evt_Admin__SetInt_ID"},
      [0x006b] = {name="Evt_Admin__SetAttribute2nd_ID"},
      [0x006c] = {name="Evt_Admin__SetAttribute_ID"},
      [0x006d] = {name="Evt_Admin__Teleport_ID"},
      [0x0070] = {name="Evt_Admin__Create_ID"},
      [0x0075] = {name="Character_StartBarber", type="character::character_start_barber", brief={"appearance.setup_id", "appearance.head_object_id"}},
      [0x0076] = {name="Evt_Admin__Delete_ID"},
      [0x007d] = {name="Evt_Admin__RaiseAttribute2nd_ID"},
      [0x007e] = {name="Evt_Admin__RaiseAttribute_ID"},
      [0x007f] = {name="Evt_Admin__RaiseSkill_ID"},
      [0x0080] = {name="Evt_Admin__RaiseXP_ID"},
      [0x0081] = {name="Evt_Admin__WeenieLogEvent_ID"},
      [0x0082] = {name="Evt_Admin__InqPlayerDataEvent_ID"},
      [0x0084] = {name="Evt_Admin__InqFullPlayerDataEvent_ID"},
      [0x0085] = {name="ADMIN_RECV_FULL_PLAYER_DATA_EVENT"},
      [0x0086] = {name="Evt_Admin__CloakRequest_ID"},
      [0x0087] = {name="Evt_Admin__PortalTeleport_ID"},
      [0x0088] = {name="Evt_Admin__SetInstanceID_ID"},
      [0x0089] = {name="Evt_Admin__StickyRequest_ID"},
      [0x008a] = {name="Evt_Admin__SetBool_ID"},
      [0x0096] = {name="ADMIN_RECV_WEENIE_DESC_EVENT"},
      [0x0097] = {name="ADMIN_RECV_POSITION_EVENT"},
      [0x009c] = {name="PORTAL_STORM_SUBSIDED_EVENT"},
      [0x009d] = {name="PORTAL_STORM_BREWING_EVENT"},
      [0x009e] = {name="PORTAL_STORM_IMMINENT_EVENT"},
      [0x009f] = {name="PORTAL_STORM_EVENT"},
      [0x00a0] = {name="Character_ServerSaysAttemptFailed", type="character::character_server_says_attempt_failed", brief={"object_id", "error"}},
      [0x00a3] = {name="Fellowship_Quit", type="fellowship::fellowship_quit_s2c", brief={"object_id"}},
      [0x00a4] = {name="Fellowship_Dismiss", type="fellowship::fellowship_dismiss_s2c", brief={"object_id"}},
      [0x00a7] = {name="RECV_QUIT_FELLOW_EVENT"},
      [0x00af] = {name="RECV_FELLOWSHIP_UPDATE_EVENT"},
      [0x00b0] = {name="RECV_UPDATE_FELLOW_EVENT"},
      [0x00b1] = {name="RECV_DISMISS_FELLOW_EVENT"},
      [0x00b2] = {name="RECV_LOGOFF_FELLOW_EVENT"},
      [0x00b3] = {name="RECV_DISBAND_FELLOWSHIP_EVENT"},
      [0x00b4] = {name="Writing_BookOpen", type="writing::writing_book_open", brief={"object_id", "num_pages", "inscription"}},
      [0x00b5] = {name="Writing_BookModifyPageResponse", type="writing::writing_book_modify_page_response", brief={"object_id", "page_index", "success"}},
      [0x00b6] = {name="Writing_BookAddPageResponse", type="writing::writing_book_add_page_response", brief={"object_id", "page_index", "success"}},
      [0x00b7] = {name="Writing_BookDeletePageResponse", type="writing::writing_book_delete_page_response", brief={"object_id", "page_index", "success"}},
      [0x00b8] = {name="Writing_BookPageDataResponse", type="writing::writing_book_page_data_response", brief={"object_id", "page_index", "page.text"}},
      [0x00be] = {name="Evt_Writing__GetInscription_ID"},
      [0x00c3] = {name="Item_GetInscriptionResponse", type="appraisal::item_get_inscription_response", brief={"object_id", "inscription", "scribe_name"}},
      [0x00c9] = {name="Item_SetAppraiseInfo", type="appraisal::item_set_appraise_info", brief={"object_id", "success", "creature.health", "creature.max_health", "spells.spell_id"}},
      [0x00ca] = {name="Evt_Fellowship__Appraise_ID"},
      [0x00d3] = {name="Evt_Advocate__Bestow_ID"},
      [0x00d4] = {name="Evt_Advocate__SetState_ID"},
      [0x00d5] = {name="Evt_Advocate__SetAttackable_ID"},
      [0x0122] = {name="HEAR_LOCAL_SIGNALS_INT"},
      [0x0123] = {name="HEAR_LOCAL_SIGNALS_RADIUS_INT"},
      [0x0147] = {name="Communication_ChannelBroadcast", type="chat::communication_channel_broadcast_s2c", brief={"channel", "sender_name", "text"}},
      [0x0148] = {name="Communication_ChannelList", type="chat::communication_channel_list_s2c", brief={"names"}},
      [0x0149] = {name="Communication_ChannelIndex", type="chat::communication_channel_index_s2c", brief={"lists.names"}},
      [0x014a] = {name="CHANNEL_BROADCAST_EVENT"},
      [0x014b] = {name="CHANNEL_LIST_EVENT"},
      [0x014c] = {name="CHANNEL_INDEX_EVENT"},
      [0x0196] = {name="Item_OnViewContents", type="inventory::item_on_view_contents", brief={"object_id", "num_contents", "contents.object_id"}},
      [0x0197] = {name="Item_UpdateStackSize", type="inventory::item_update_stack_size", brief={"object_id", "stack_size", "value"}},
      [0x019a] = {name="Item_ServerSaysMoveItem", type="inventory::item_server_says_move_item", brief={"object_id"}},
      [0x019e] = {name="Combat_HandlePlayerDeathEvent", type="combat::combat_handle_player_death_event", brief={"object_id", "killer_id", "text"}},
      [0x01a2] = {name="Evt_Admin__SaveSanctuaryPosition_ID"},
      [0x01a4] = {name="DISPEL_ENCHANTMENT_EVENT"},
      [0x01a5] = {name="UPDATE_ENCHANTMENTS_EVENT"},
      [0x01a6] = {name="REMOVE_ENCHANTMENTS_EVENT"},
      [0x01a7] = {name="Combat_HandleAttackDoneEvent", type="combat::combat_handle_attack_done_event", brief={"error"}},
      [0x01a8] = {name="Magic_RemoveSpell", type="magic::magic_remove_spell_s2c", brief={"spell_id"}},
      [0x01ab] = {name="PURGE_ENCHANTMENTS_EVENT"},
      [0x01ac] = {name="Combat_HandleVictimNotificationEventSelf", type="combat::combat_handle_victim_notification_event_self", brief={"text"}},
      [0x01ad] = {name="Combat_HandleVictimNotificationEventOther", type="combat::combat_handle_victim_notification_event_other", brief={"text"}},
      [0x01ae] = {name="DISPEL_ENCHANTMENTS_EVENT"},
      [0x01b1] = {name="Combat_HandleAttackerNotificationEvent", type="combat::combat_handle_attacker_notification_event", brief={"defender_name", "damage", "damage_type", "is_critical"}},
      [0x01b2] = {name="Combat_HandleDefenderNotificationEvent", type="combat::combat_handle_defender_notification_event", brief={"attacker_name", "damage", "damage_type", "body_part", "is_critical"}},
      [0x01b3] = {name="Combat_HandleEvasionAttackerNotificationEvent", type="combat::combat_handle_evasion_attacker_notification_event", brief={"defender_name"}},
      [0x01b4] = {name="Combat_HandleEvasionDefenderNotificationEvent", type="combat::combat_handle_evasion_defender_notification_event", brief={"attacker_name"}},
      [0x01b5] = {name="HEAR_RANGED_TEXTBOX_SPEECH"},
      [0x01b6] = {name="Evt_Admin__DumpEnemyTable_ID"},
      [0x01b8] = {name="Combat_HandleCommenceAttackEvent", type="combat::combat_handle_commence_attack_event"},
      [0x01b9] = {name="Evt_Admin__Kill_ID"},
      [0x01ba] = {name="Evt_Admin__DropAll_ID"},
      [0x01bb] = {name="Evt_Admin__Dispel_ID"},
      [0x01bc] = {name="Evt_Admin__Humble_ID"},
      [0x01bd] = {name="Evt_Admin__QueryActive_ID"},
      [0x01be] = {name="Evt_Admin__QueryContext_ID"},
      [0x01c0] = {name="Combat_QueryHealthResponse", type="combat::combat_query_health_response", brief={"object_id", "health_fraction"}},
      [0x01c1] = {name="Evt_Admin__QueryHouseKeeping_ID"},
      [0x01c3] = {name="Character_QueryAgeResponse", type="character::character_query_age_response", brief={"name", "age"}},
      [0x01c6] = {name="Evt_Admin__QueryShop_ID"},
      [0x01c7] = {name="Item_UseDone", type="inventory::item_use_done", brief={"error"}},
      [0x01c8] = {name="Allegiance_AllegianceUpdateDone", type="allegiance::allegiance_allegiance_update_done", brief={"error"}},
      [0x01c9] = {name="Fellowship_FellowUpdateDone", type="fellowship::fellowship_fellow_update_done"},
      [0x01ca] = {name="Fellowship_FellowStatsDone", type="fellowship::fellowship_fellow_stats_done"},
      [0x01cb] = {name="Item_AppraiseDone", type="appraisal::item_appraise_done"},
      [0x01cc] = {name="Evt_Admin__QueryCPWorth_ID"},
      [0x01cd] = {name="Evt_Admin__Heal_ID"},
      [0x01ce] = {name="Evt_Admin__InqAccountDataEvent_ID"},
      [0x01cf] = {name="Evt_Admin__Freeze_ID"},
      [0x01d0] = {name="Evt_Admin__TeleportHome_ID"},
      [0x01d1] = {name="Qualities_PrivateRemoveIntEvent", type="property_removals::qualities_private_remove_int_event", brief={"key"}},
      [0x01d2] = {name="Qualities_RemoveIntEvent", type="property_removals::qualities_remove_int_event", brief={"object_id", "key"}},
      [0x01d3] = {name="Qualities_PrivateRemoveBoolEvent", type="property_removals::qualities_private_remove_bool_event", brief={"key"}},
      [0x01d4] = {name="Qualities_RemoveBoolEvent", type="property_removals::qualities_remove_bool_event", brief={"object_id", "key"}},
      [0x01d5] = {name="Qualities_PrivateRemoveFloatEvent", type="property_removals::qualities_private_remove_float_event", brief={"key"}},
      [0x01d6] = {name="Qualities_RemoveFloatEvent", type="property_removals::qualities_remove_float_event", brief={"object_id", "key"}},
      [0x01d7] = {name="Qualities_PrivateRemoveStringEvent", type="property_removals::qualities_private_remove_string_event", brief={"key"}},
      [0x01d8] = {name="Qualities_RemoveStringEvent", type="property_removals::qualities_remove_string_event", brief={"object_id", "key"}},
      [0x01d9] = {name="Qualities_PrivateRemoveDataIdEvent", type="property_removals::qualities_private_remove_data_id_event", brief={"key"}},
      [0x01da] = {name="Qualities_RemoveDataIdEvent", type="property_removals::qualities_remove_data_id_event", brief={"object_id", "key"}},
      [0x01db] = {name="Qualities_PrivateRemoveInstanceIdEvent", type="property_removals::qualities_private_remove_instance_id_event", brief={"key"}},
      [0x01dc] = {name="Qualities_RemoveInstanceIdEvent", type="property_removals::qualities_remove_instance_id_event", brief={"object_id", "key"}},
      [0x01dd] = {name="Qualities_PrivateRemovePositionEvent", type="property_removals::qualities_private_remove_position_event", brief={"key"}},
      [0x01de] = {name="Qualities_RemovePositionEvent", type="property_removals::qualities_remove_position_event", brief={"object_id", "key"}},
      [0x01e0] = {name="Communication_HearEmote", type="chat::communication_hear_emote", brief={"sender_name", "text"}},
      [0x01e2] = {name="Evt_Communication__HearSoulEmote_ID"},
      [0x01e5] = {name="Evt_Admin__ForceRegen_ID"},
      [0x01e6] = {name="Evt_Advocate__TeleportTo_ID"},
      [0x01e7] = {name="Evt_Admin__QueryMessage_ID"},
      [0x01e8] = {name="Evt_Admin__QueryTime_ID"},
      [0x01ea] = {name="Character_ReturnPing", type="character::character_return_ping"},
      [0x01ec] = {name="Evt_Admin__Gag_ID"},
      [0x01ed] = {name="Evt_Admin__DumpQuestTable_ID"},
      [0x01ee] = {name="Evt_Admin__WorldBroadcastEmote_ID"},
      [0x01ef] = {name="Evt_Admin__LocalBroadcastEmote_ID"},
      [0x01f0] = {name="Evt_Admin__DirectBroadcastEmote_ID"},
      [0x01f1] = {name="Evt_Admin__QueryEventStatus_ID"},
      [0x01f2] = {name="Evt_Admin__SetEventState_ID"},
      [0x01f4] = {name="Communication_SetSquelchDB", type="chat::communication_set_squelch_db", brief={"characters.entries.value.name"}},
      [0x01f5] = {name="Evt_Admin__CreateInternal_ID"},
      [0x01f9] = {name="Evt_Trade__RemoveFromTrade_ID"},
      [0x01fc] = {name="Evt_Trade__DumpTrade_ID"},
      [0x01fd] = {name="Trade_RegisterTrade", type="trade::trade_register_trade", brief={"initiator_id", "partner_id"}},
      [0x01fe] = {name="Trade_OpenTrade", type="trade::trade_open_trade", brief={"object_id"}},
      [0x01ff] = {name="Trade_CloseTrade", type="trade::trade_close_trade", brief={"reason"}},
      [0x0200] = {name="Trade_AddToTrade", type="trade::trade_add_to_trade_s2c", brief={"object_id", "side", "slot"}},
      [0x0201] = {name="Trade_RemoveFromTrade", type="trade::trade_remove_from_trade", brief={"object_id", "side"}},
      [0x0202] = {name="Trade_AcceptTrade", type="trade::trade_accept_trade_s2c", brief={"object_id"}},
      [0x0203] = {name="Trade_DeclineTrade", type="trade::trade_decline_trade_s2c", brief={"object_id"}},
      [0x0205] = {name="Trade_ResetTrade", type="trade::trade_reset_trade_s2c", brief={"object_id"}},
      [0x0206] = {name="Evt_Admin__QueryViewing_ID"},
      [0x0207] = {name="Trade_TradeFailure", type="trade::trade_trade_failure", brief={"object_id", "error"}},
      [0x0208] = {name="Trade_ClearTradeAcceptance", type="trade::trade_clear_trade_acceptance"},
      [0x021b] = {name="Evt_House__DumpHouse_ID"},
      [0x021d] = {name="House_HouseProfile", type="house::house_house_profile", brief={"object_id", "house_type", "owner_name"}},
      [0x0220] = {name="Evt_House__StealHouse_ID"},
      [0x0222] = {name="Evt_House__LinkToHouse_ID"},
      [0x0223] = {name="Evt_House__ReCacheHouse_ID"},
      [0x0225] = {name="House_HouseData", type="house::house_house_data", brief={"house_type", "position"}},
      [0x0226] = {name="House_HouseStatus", type="house::house_house_status", brief={"error"}},
      [0x0227] = {name="House_UpdateRentTime", type="house::house_update_rent_time", brief={"rent_time"}},
      [0x0228] = {name="House_UpdateRentPayment", type="house::house_update_rent_payment", brief={"rent_payments.name", "rent_payments.paid"}},
      [0x0229] = {name="UPDATE_INT_EVENT"},
      [0x022a] = {name="UPDATE_FLOAT_EVENT"},
      [0x022b] = {name="UPDATE_STRING_EVENT"},
      [0x022c] = {name="UPDATE_BOOL_EVENT"},
      [0x022d] = {name="UPDATE_IID_EVENT"},
      [0x022e] = {name="UPDATE_DID_EVENT"},
      [0x022f] = {name="UPDATE_POSITION_EVENT"},
      [0x0230] = {name="UPDATE_SKILL_EVENT"},
      [0x0231] = {name="UPDATE_SKILL_LEVEL_EVENT"},
      [0x0232] = {name="UPDATE_SAC_EVENT"},
      [0x0233] = {name="UPDATE_ATTRIBUTE_EVENT"},
      [0x0234] = {name="UPDATE_ATTRIBUTE_LEVEL_EVENT"},
      [0x0235] = {name="UPDATE_ATTRIBUTE_2ND_EVENT"},
      [0x0236] = {name="UPDATE_ATTRIBUTE_2ND_LEVEL_EVENT"},
      [0x0237] = {name="UPDATE_INT_PRIVATE_EVENT"},
      [0x0238] = {name="UPDATE_FLOAT_PRIVATE_EVENT"},
      [0x0239] = {name="UPDATE_STRING_PRIVATE_EVENT"},
      [0x023a] = {name="UPDATE_BOOL_PRIVATE_EVENT"},
      [0x023b] = {name="UPDATE_IID_PRIVATE_EVENT"},
      [0x023c] = {name="UPDATE_DID_PRIVATE_EVENT"},
      [0x023d] = {name="UPDATE_POSITION_PRIVATE_EVENT"},
      [0x023e] = {name="UPDATE_SKILL_PRIVATE_EVENT"},
      [0x023f] = {name="UPDATE_SKILL_LEVEL_PRIVATE_EVENT"},
      [0x0240] = {name="UPDATE_SAC_PRIVATE_EVENT"},
      [0x0241] = {name="UPDATE_ATTRIBUTE_PRIVATE_EVENT"},
      [0x0242] = {name="UPDATE_ATTRIBUTE_LEVEL_PRIVATE_EVENT"},
      [0x0243] = {name="UPDATE_ATTRIBUTE_2ND_PRIVATE_EVENT"},
      [0x0244] = {name="UPDATE_ATTRIBUTE_2ND_LEVEL_PRIVATE_EVENT"},
      [0x0248] = {name="House_UpdateRestrictions", type="house::house_update_restrictions", brief={"object_id", "restrictions.is_open"}},
      [0x024b] = {name="Evt_House__BootAllUninvitedGuests_Event_ID"},
      [0x024e] = {name="Evt_House__RentPay_ID"},
      [0x024f] = {name="Evt_House__RentWarn_ID"},
      [0x0250] = {name="Evt_House__RentDue_ID"},
      [0x0257] = {name="House_UpdateHAR", type="house::house_update_har", brief={"flags", "guests.entries.value.name"}},
      [0x0259] = {name="House_HouseTransaction", type="house::house_house_transaction", brief={"error"}},
      [0x025a] = {name="Evt_House__RentOverDue_ID"},
      [0x025b] = {name="Evt_Admin__QueryInv_ID"},
      [0x025d] = {name="Evt_House__QueryHouseOwner_ID"},
      [0x0260] = {name="Evt_Admin__Orphan_ID"},
      [0x0261] = {name="Evt_House__AdminTeleToHouse_ID"},
      [0x0264] = {name="Item_QueryItemManaResponse", type="appraisal::item_query_item_mana_response", brief={"object_id", "mana_fraction", "success"}},
      [0x0265] = {name="Evt_House__PayRentForAllHouses_ID"},
      [0x026c] = {name="Evt_Game__MoveGrid_ID"},
      [0x026f] = {name="Evt_Admin__CreateTreasure_ID"},
      [0x0271] = {name="House_AvailableHouses", type="house::house_available_houses", brief={"house_type", "total_available"}},
      [0x0272] = {name="Evt_Admin__TogglePortalBypass_ID"},
      [0x0273] = {name="Evt_Admin__Mutate_ID"},
      [0x0274] = {name="Character_ConfirmationRequest", type="character::character_confirmation_request", brief={"confirmation_type", "context", "text"}},
      [0x0276] = {name="Character_ConfirmationDone", type="character::character_confirmation_done", brief={"confirmation_type", "context"}},
      [0x027a] = {name="Allegiance_AllegianceLoginNotificationEvent", type="allegiance::allegiance_allegiance_login_notification_event", brief={"object_id", "is_online"}},
      [0x027c] = {name="Allegiance_AllegianceInfoResponseEvent", type="allegiance::allegiance_allegiance_info_response_event", brief={"object_id", "profile.name", "profile.total_members"}},
      [0x027e] = {name="Evt_Admin__CreateMaterial_ID"},
      [0x027f] = {name="Evt_Admin__EraseQuestTable_ID"},
      [0x0280] = {name="Recv_Game__OpponentStalemateState_ID"},
      [0x0281] = {name="Game_JoinGameResponse", type="chess::game_join_game_response", brief={"object_id", "team"}},
      [0x0282] = {name="Game_StartGame", type="chess::game_start_game", brief={"object_id", "team"}},
      [0x0283] = {name="Game_MoveResponse", type="chess::game_move_response", brief={"object_id", "result"}},
      [0x0284] = {name="Game_OpponentTurn", type="chess::game_opponent_turn", brief={"team", "move_type", "from_x", "from_y", "to_x", "to_y"}},
      [0x0285] = {name="Game_OpponentStalemateState", type="chess::game_opponent_stalemate_state", brief={"object_id", "team", "offered"}},
      [0x0287] = {name="Evt_Admin__QueryTrophyDrops_ID"},
      [0x0288] = {name="Evt_House__SetMaintenanceFree_ID"},
      [0x0289] = {name="Evt_House__DumpHouseAccess_ID"},
      [0x028a] = {name="Communication_WeenieError", type="chat::communication_weenie_error", brief={"error"}},
      [0x028b] = {name="Communication_WeenieErrorWithString", type="chat::communication_weenie_error_with_string", brief={"error", "text"}},
      [0x028c] = {name="Game_GameOver", type="chess::game_game_over", brief={"object_id", "winner"}},
      [0x028e] = {name="Evt_Admin__StampQuest_ID"},
      [0x0292] = {name="Evt_Admin__ClearEvent_ID"},
      [0x0293] = {name="Evt_Admin__Limbo_ID"},
      [0x0294] = {name="Evt_Admin__SentinelRunBoost_ID"},
      [0x0295] = {name="Communication_ChatRoomTracker", type="turbine_chat::communication_chat_room_tracker", brief={"general_room_id", "allegiance_room_id"}},
      [0x0296] = {name="Evt_Admin__PassupInfo_ID"},
      [0x0297] = {name="Evt_Admin__SetNeverHouseKept_ID"},
      [0x0298] = {name="Evt_Admin__SetCPWorth_ID"},
      [0x0299] = {name="Evt_Admin__SetDeafMode_ID"},
      [0x029a] = {name="Evt_Admin__SetDeafHear_ID"},
      [0x029b] = {name="Evt_Admin__SetDeafMute_ID"},
      [0x029c] = {name="Evt_Admin__SnoopOn_ID"},
      [0x029d] = {name="Evt_Admin__SetInvincibility_ID"},
      [0x029f] = {name="Evt_Admin__AssertTheServer_ID"},
      [0x02a4] = {name="Evt_Allegiance__AddAllegianceOfficer_ID"},
      [0x02a8] = {name="Evt_Admin__SavePosition_ID"},
      [0x02a9] = {name="Evt_Admin__RecallPosition_ID"},
      [0x02aa] = {name="Evt_Admin__AdminBoot_ID"},
      [0x02ac] = {name="Evt_Admin__DumpRareTiers_ID"},
      [0x02ad] = {name="Evt_Admin__QueryPluginList_ID"},
      [0x02ae] = {name="Admin_QueryPluginList", type="admin::admin_query_plugin_list", brief={"context"}},
      [0x02b0] = {name="Evt_Admin__QueryPlugin_ID"},
      [0x02b1] = {name="Admin_QueryPlugin", type="admin::admin_query_plugin", brief={"context", "plugin_name"}},
      [0x02b3] = {name="Admin_QueryPluginResponse2", type="admin::admin_query_plugin_response2", brief={"player_name", "plugin_name"}},
      [0x02b4] = {name="Inventory_SalvageOperationsResultData", type="inventory::inventory_salvage_operations_result_data", brief={"skill", "num_results"}},
      [0x02b5] = {name="Evt_Admin__SetInt64_ID"},
      [0x02b6] = {name="UPDATE_INT64_EVENT"},
      [0x02b7] = {name="UPDATE_INT64_PRIVATE_EVENT"},
      [0x02b8] = {name="Qualities_PrivateRemoveInt64Event", type="property_removals::qualities_private_remove_int64_event", brief={"key"}},
      [0x02b9] = {name="Qualities_RemoveInt64Event", type="property_removals::qualities_remove_int64_event", brief={"object_id", "key"}},
      [0x02ba] = {name="Evt_Admin__RaiseLevel_ID"},
      [0x02bb] = {name="Communication_HearSpeech", type="chat::communication_hear_speech", brief={"sender_name", "text", "text_type"}},
      [0x02bc] = {name="Communication_HearRangedSpeech", type="chat::communication_hear_ranged_speech", brief={"sender_name", "text", "text_type"}},
      [0x02bd] = {name="Communication_HearDirectSpeech", type="chat::communication_hear_direct_speech", brief={"sender_name", "text"}},
      [0x02be] = {name="Fellowship_FullUpdate", type="fellowship::fellowship_full_update", brief={"name", "members.entries.value.name"}},
      [0x02bf] = {name="Fellowship_Disband", type="fellowship::fellowship_disband"},
      [0x02c0] = {name="Fellowship_UpdateFellow", type="fellowship::fellowship_update_fellow", brief={"object_id", "fellow.name", "update_type"}},
      [0x02c1] = {name="Magic_UpdateSpell", type="magic::magic_update_spell", brief={"spell_id"}},
      [0x02c2] = {name="Magic_UpdateEnchantment", type="magic::magic_update_enchantment", brief={"enchantment.spell_id", "enchantment.category", "enchantment.duration", "enchantment.caster_id", "enchantment.stat_value"}},
      [0x02c3] = {name="Magic_RemoveEnchantment", type="magic::magic_remove_enchantment", brief={"spell_id", "layer"}},
      [0x02c4] = {name="Magic_UpdateMultipleEnchantments", type="magic::magic_update_multiple_enchantments", brief={"num_enchantments"}},
      [0x02c5] = {name="Magic_RemoveMultipleEnchantments", type="magic::magic_remove_multiple_enchantments", brief={"num_enchantments"}},
      [0x02c6] = {name="Magic_PurgeEnchantments", type="magic::magic_purge_enchantments"},
      [0x02c7] = {name="Magic_DispelEnchantment", type="magic::magic_dispel_enchantment", brief={"spell_id", "layer"}},
      [0x02c8] = {name="Magic_DispelMultipleEnchantments", type="magic::magic_dispel_multiple_enchantments", brief={"num_enchantments"}},
      [0x02c9] = {name="Misc_PortalStormBrewing", type="admin::misc_portal_storm_brewing", brief={"extent"}},
      [0x02ca] = {name="Misc_PortalStormImminent", type="admin::misc_portal_storm_imminent", brief={"extent"}},
      [0x02cb] = {name="Misc_PortalStorm", type="admin::misc_portal_storm"},
      [0x02cc] = {name="Misc_PortalStormSubsided", type="admin::misc_portal_storm_subsided"},
      [0x02cd] = {name="Qualities_PrivateUpdateInt", type="property_updates::qualities_private_update_int", brief={"key", "value"}},
      [0x02ce] = {name="Qualities_UpdateInt", type="property_updates::qualities_update_int", brief={"object_id", "key", "value"}},
      [0x02cf] = {name="Qualities_PrivateUpdateInt64", type="property_updates::qualities_private_update_int64", brief={"key", "value"}},
      [0x02d0] = {name="Qualities_UpdateInt64", type="property_updates::qualities_update_int64", brief={"object_id", "key", "value"}},
      [0x02d1] = {name="Qualities_PrivateUpdateBool", type="property_updates::qualities_private_update_bool", brief={"key", "value"}},
      [0x02d2] = {name="Qualities_UpdateBool", type="property_updates::qualities_update_bool", brief={"object_id", "key", "value"}},
      [0x02d3] = {name="Qualities_PrivateUpdateFloat", type="property_updates::qualities_private_update_float", brief={"key", "value"}},
      [0x02d4] = {name="Qualities_UpdateFloat", type="property_updates::qualities_update_float", brief={"object_id", "key", "value"}},
      [0x02d5] = {name="Qualities_PrivateUpdateString", type="property_updates::qualities_private_update_string", brief={"key", "value"}},
      [0x02d6] = {name="Qualities_UpdateString", type="property_updates::qualities_update_string", brief={"object_id", "key", "value"}},
      [0x02d7] = {name="Qualities_PrivateUpdateDataId", type="property_updates::qualities_private_update_data_id", brief={"key", "value"}},
      [0x02d8] = {name="Qualities_UpdateDataId", type="property_updates::qualities_update_data_id", brief={"object_id", "key", "value"}},
      [0x02d9] = {name="Qualities_PrivateUpdateInstanceId", type="property_updates::qualities_private_update_instance_id", brief={"key", "value"}},
      [0x02da] = {name="Qualities_UpdateInstanceId", type="property_updates::qualities_update_instance_id", brief={"object_id", "key", "value"}},
      [0x02db] = {name="Qualities_PrivateUpdatePosition", type="property_updates::qualities_private_update_position", brief={"key", "value"}},
      [0x02dc] = {name="Qualities_UpdatePosition", type="property_updates::qualities_update_position", brief={"object_id", "key", "value"}},
      [0x02dd] = {name="Qualities_PrivateUpdateSkill", type="advancement::qualities_private_update_skill", brief={"key", "value.ranks", "value.advancement_class", "value.experience_spent"}},
      [0x02de] = {name="Qualities_UpdateSkill", type="advancement::qualities_update_skill", brief={"object_id", "key", "value.ranks", "value.advancement_class"}},
      [0x02df] = {name="Qualities_PrivateUpdateSkillLevel", type="advancement::qualities_private_update_skill_level", brief={"key", "value"}},
      [0x02e0] = {name="Qualities_UpdateSkillLevel", type="advancement::qualities_update_skill_level", brief={"object_id", "key", "value"}},
      [0x02e1] = {name="Qualities_PrivateUpdateSkillAC", type="advancement::qualities_private_update_skill_ac", brief={"key", "value"}},
      [0x02e2] = {name="Qualities_UpdateSkillAC", type="advancement::qualities_update_skill_ac", brief={"object_id", "key", "value"}},
      [0x02e3] = {name="Qualities_PrivateUpdateAttribute", type="advancement::qualities_private_update_attribute", brief={"key", "value.ranks", "value.starting_value", "value.experience_spent"}},
      [0x02e4] = {name="Qualities_UpdateAttribute", type="advancement::qualities_update_attribute", brief={"object_id", "key", "value.ranks"}},
      [0x02e5] = {name="Qualities_PrivateUpdateAttributeLevel", type="advancement::qualities_private_update_attribute_level", brief={"key", "value"}},
      [0x02e6] = {name="Qualities_UpdateAttributeLevel", type="advancement::qualities_update_attribute_level", brief={"object_id", "key", "value"}},
      [0x02e7] = {name="Qualities_PrivateUpdateAttribute2nd", type="advancement::qualities_private_update_attribute2nd", brief={"key", "value.ranks", "value.current"}},
      [0x02e8] = {name="Qualities_UpdateAttribute2nd", type="advancement::qualities_update_attribute2nd", brief={"object_id", "key", "value.ranks", "value.current"}},
      [0x02e9] = {name="Qualities_PrivateUpdateAttribute2ndLevel", type="advancement::qualities_private_update_attribute2nd_level", brief={"key", "value"}},
      [0x02ea] = {name="Qualities_UpdateAttribute2ndLevel", type="advancement::qualities_update_attribute2nd_level", brief={"object_id", "key", "value"}},
      [0x02eb] = {name="Communication_TransientString", type="chat::communication_transient_string", brief={"text"}},
      [0x030c] = {name="Evt_Admin__ForceRenameCharacter_ID"},
      [0x030d] = {name="Evt_Admin__GagTime_ID"},
      [0x030e] = {name="Evt_Admin__AddRenameToken_ID"},
      [0x030f] = {name="Evt_Character__Rename_ID"},
      [0x0312] = {name="Magic_PurgeBadEnchantments", type="magic::magic_purge_bad_enchantments"},
      [0x0314] = {name="Social_SendClientContractTrackerTable", type="social::social_send_client_contract_tracker_table", brief={"contracts.entries.key"}},
      [0x0315] = {name="Social_SendClientContractTracker", type="social::social_send_client_contract_tracker", brief={"tracker.contract", "tracker.stage", "remove"}},
      [0xea60] = {name="Admin_Environs", type="admin::admin_environs", brief={"change"}},
      [0xf630] = {name="Character_SetPlayerVisualDesc", type="login::character_set_player_visual_desc", brief={"text"}},
      [0xf643] = {name="Character_CharGenVerificationResponse", type="login::character_char_gen_verification_response", brief={"result", "character.guid", "character.name"}},
      [0xf648] = {name="Evt_Movement__TurnEvent_ID"},
      [0xf651] = {name="Login_AwaitingSubscriptionExpiration", type="login::login_awaiting_subscription_expiration", brief={"seconds_remaining"}},
      [0xf653] = {name="Login_LogOffCharacter", type="login::login_log_off_character_s2c"},
      [0xf654] = {name="CHARACTER_PREVIEW_EVENT"},
      [0xf655] = {name="Character_CharacterDelete", type="login::character_character_delete_s2c"},
      [0xf658] = {name="Login_LoginCharacterSet", type="login::login_login_character_set", brief={"account", "active.name", "deleted.name"}},
      [0xf659] = {name="Character_CharacterError", type="login::character_character_error", brief={"error"}},
      [0xf65a] = {name="SYSTEM_MESSAGES_EVENT"},
      [0xf69b] = {name="ADMIN_RECV_PLAYER_DATA_EVENT"},
      [0xf765] = {name="LBDB_STATUS_CLIENT_EVENT"},
      [0xf7a8] = {name="CLIDAT_REQUEST_DATA_EVENT"},
      [0xf7a9] = {name="CLIDAT_REQUEST_CELL_EVENT"},
      [0xf7aa] = {name="CLIDAT_ERROR_EVENT"},
      [0xf7ab] = {name="CLIDAT_LANDBLOCK_EVENT"},
      [0xf7ac] = {name="CLIDAT_CELL_EVENT"},
      [0xf7b7] = {name="CLIDAT_DATA_EVENT"},
      [0xf7bb] = {name="CLIDAT_CELL_PURGE_EVENT"},
      [0xf7c1] = {name="Login_AccountBanned", type="login::login_account_banned", brief={"seconds_remaining", "text"}},
      [0xf7c2] = {name="CLIENT_LOGON_SERVER_EVENT"},
      [0xf7c7] = {name="CHARDB_READY_TO_ENTER_GAME_EVENT"},
      [0xf7ca] = {name="Admin_ReceiveAccountData", type="admin::admin_receive_account_data", brief={"accounts.account"}},
      [0xf7cb] = {name="Admin_ReceivePlayerData", type="admin::admin_receive_player_data", brief={"players.name"}},
      [0xf7ce] = {name="Evt_Admin__ReloadSystemMessages_ID"},
      [0xf7cf] = {name="Evt_Admin__SetUserLimit_ID"},
      [0xf7d0] = {name="Evt_Admin__SetLoadBalanceInterval_ID"},
      [0xf7d1] = {name="Evt_Admin__SetLoadBalanceThreshold_ID"},
      [0xf7d2] = {name="Evt_Admin__SetPortalStormThreshold_ID"},
      [0xf7d3] = {name="Evt_Admin__SetPortalStormNumToMove_ID"},
      [0xf7d4] = {name="Evt_Admin__FingerCharacter_ID"},
      [0xf7d5] = {name="Evt_Admin__FingerAccount_ID"},
      [0xf7d6] = {name="Evt_Admin__AdminLevelList_ID"},
      [0xf7d7] = {name="Evt_Admin__CopyCharacter_ID"},
      [0xf7d8] = {name="Evt_Admin__AdminNextIDsList_ID"},
      [0xf7da] = {name="Evt_Admin__QueryBannedList_ID"},
      [0xf7dc] = {name="Login_AccountBooted", type="login::login_account_booted", brief={"text", "extra_text"}},
      [0xf7dd] = {name="Evt_Admin__ClearLocks_ID"},
      [0xf7df] = {name="Login_EnterGame_ServerReady", type="login::login_enter_game_server_ready"},
      [0xf7e0] = {name="Communication_TextboxString", type="chat::communication_textbox_string", brief={"text", "text_type"}},
      [0xf7e1] = {name="Login_WorldInfo", type="login::login_world_info", brief={"name", "connections"}},
      [0xf7e8] = {name="Evt_DDD__BeginPullDDD_ID"},
      [0xf7e9] = {name="Evt_DDD__IterationData_ID"},
    },
    outside = {
      [0x0001] = {name="Evt_Admin__CreateRare_ID"},
      [0x0002] = {name="NSP_NOTIFY_EVENT"},
      [0x0003] = {name="Allegiance_AllegianceUpdateAborted", type="allegiance::allegiance_allegiance_update_aborted", brief={"error"}},
      [0x0004] = {name="Communication_PopUpString", type="chat::communication_pop_up_string", brief={"text"}},
      [0x0006] = {name="Evt_Admin__TeleportCharacterReturn_ID"},
      [0x0007] = {name="Evt_Combat__UntargetedMeleeAttack_ID"},
      [0x0009] = {name="OBJECT_STARTUP_EVENT"},
      [0x000b] = {name="Evt_Combat__UntargetedMissileAttack_ID"},
      [0x000c] = {name="Evt_Admin__TeleportCharacterToMe_ID"},
      [0x000d] = {name="Evt_Admin__AdminCharDataByName_ID"},
      [0x000e] = {name="Evt_Admin__SetBodyPart_ID"},
      [0x0013] = {name="Login_PlayerDescription", type="player_description::login_player_description", brief={"string_properties.name", "int_properties.level", "num_contents", "num_equipment"}},
      [0x001c] = {name="WEENIE_ERROR_EVENT"},
      [0x0020] = {name="Allegiance_AllegianceUpdate", type="allegiance::allegiance_allegiance_update", brief={"profile.name", "rank", "profile.total_members"}},
      [0x0021] = {name="Social_FriendsUpdate", type="social::social_friends_update", brief={"update_type", "friends.name"}},
      [0x0022] = {name="Item_ServerSaysContainId", type="inventory::item_server_says_contain_id", brief={"object_id", "container_id", "slot"}},
      [0x0023] = {name="Item_WearItem", type="inventory::item_wear_item", brief={"object_id", "location"}},
      [0x0024] = {name="Item_ServerSaysRemove", type="inventory::item_server_says_remove", brief={"object_id"}},
      [0x0028] = {name="Evt_Social__AddCharacterTitle_ID"},
      [0x0029] = {name="Social_CharacterTitleTable", type="social::social_character_title_table", brief={"display_title", "titles"}},
      [0x002a] = {name="CHARACTER_GENERATION_RESULT_EVENT"},
      [0x002b] = {name="Social_AddOrSetCharacterTitle", type="social::social_add_or_set_character_title", brief={"title", "display"}},
      [0x002d] = {name="Evt_Admin__RemoveCharacterTitle_ID"},
      [0x002e] = {name="Evt_Admin__AddCharacterTitle_ID"},
      [0x002f] = {name="Evt_Admin__DumpCharacterTitles_ID"},
      [0x0034] = {name="CHAR_BASE_OBJDESC_EVENT"},
      [0x0037] = {name="HEAR_TEXTBOX_SPEECH"},
      [0x0038] = {name="HEAR_TEXTBOX_SPEECH_DIRECT"},
      [0x0039] = {name="Evt_Admin__ResetAllegianceName_ID"},
      [0x003a] = {name="CHARACTER_LOGON_EVENT"},
      [0x004b] = {name="Evt_Magic__ResearchSpell_ID"},
      [0x004c] = {name="UPDATE_SPELL_EVENT"},
      [0x004d] = {name="REMOVE_SPELL_EVENT"},
      [0x004e] = {name="UPDATE_ENCHANTMENT_EVENT"},
      [0x004f] = {name="REMOVE_ENCHANTMENT_EVENT"},
      [0x0050] = {name="Evt_Inventory__CommenceViewingContents_ID"},
      [0x0051] = {name="UPDATE_SPELL_TIMESTAMP_EVENT"},
      [0x0052] = {name="Item_StopViewingObjectContents", type="inventory::item_stop_viewing_object_contents", brief={"object_id"}},
      [0x005a] = {name="Evt_Communication__SquelchQuery_ID"},
      [0x005e] = {name="ATTACK_NOTIFICATION_EVENT"},
      [0x0061] = {name="Evt_Vendor__RequestVendorInfo_ID"},
      [0x0062] = {name="Vendor_VendorInfo", type="vendors::vendor_vendor_info", brief={"object_id", "num_items", "items.weenie.name"}},
      [0x0064] = {name="Evt_Admin__InqWeenieDesc_ID"},
      [0x0065] = {name="Evt_Admin__SetPosition_ID"},
      [0x0066] = {name="Evt_Admin__SetSkill_ID"},
      [0x0067] = {name="Evt_Admin__SetDataID_ID"},
      [0x0068] = {name="Evt_Admin__SetString_ID"},
      [0x0069] = {name="Evt_Admin__SetFloat_ID"},
      [0x006a] = {name="Evt_Admin__SetInt_ID"},
      [0x006b] = {name="Evt_Admin__SetAttribute2nd_ID"},
      [0x006c] = {name="Evt_Admin__SetAttribute_ID"},
      [0x006d] = {name="Evt_Admin__Teleport_ID"},
      [0x0070] = {name="Evt_Admin__Create_ID"},
      [0x0075] = {name="Character_StartBarber", type="character::character_start_barber", brief={"appearance.setup_id", "appearance.head_object_id"}},
      [0x0076] = {name="Evt_Admin__Delete_ID"},
      [0x007d] = {name="Evt_Admin__RaiseAttribute2nd_ID"},
      [0x007e] = {name="Evt_Admin__RaiseAttribute_ID"},
      [0x007f] = {name="Evt_Admin__RaiseSkill_ID"},
      [0x0080] = {name="Evt_Admin__RaiseXP_ID"},
      [0x0081] = {name="Evt_Admin__WeenieLogEvent_ID"},
      [0x0082] = {name="Evt_Admin__InqPlayerDataEvent_ID"},
      [0x0084] = {name="Evt_Admin__InqFullPlayerDataEvent_ID"},
      [0x0085] = {name="ADMIN_RECV_FULL_PLAYER_DATA_EVENT"},
      [0x0086] = {name="Evt_Admin__CloakRequest_ID"},
      [0x0087] = {name="Evt_Admin__PortalTeleport_ID"},
      [0x0088] = {name="Evt_Admin__SetInstanceID_ID"},
      [0x0089] = {name="Evt_Admin__StickyRequest_ID"},
      [0x008a] = {name="Evt_Admin__SetBool_ID"},
      [0x0096] = {name="ADMIN_RECV_WEENIE_DESC_EVENT"},
      [0x0097] = {name="ADMIN_RECV_POSITION_EVENT"},
      [0x009c] = {name="PORTAL_STORM_SUBSIDED_EVENT"},
      [0x009d] = {name="PORTAL_STORM_BREWING_EVENT"},
      [0x009e] = {name="PORTAL_STORM_IMMINENT_EVENT"},
      [0x009f] = {name="PORTAL_STORM_EVENT"},
      [0x00a0] = {name="Character_ServerSaysAttemptFailed", type="character::character_server_says_attempt_failed", brief={"object_id", "error"}},
      [0x00a3] = {name="Fellowship_Quit", type="fellowship::fellowship_quit_s2c", brief={"object_id"}},
      [0x00a4] = {name="Fellowship_Dismiss", type="fellowship::fellowship_dismiss_s2c", brief={"object_id"}},
      [0x00a7] = {name="RECV_QUIT_FELLOW_EVENT"},
      [0x00af] = {name="RECV_FELLOWSHIP_UPDATE_EVENT"},
      [0x00b0] = {name="RECV_UPDATE_FELLOW_EVENT"},
      [0x00b1] = {name="RECV_DISMISS_FELLOW_EVENT"},
      [0x00b2] = {name="RECV_LOGOFF_FELLOW_EVENT"},
      [0x00b3] = {name="RECV_DISBAND_FELLOWSHIP_EVENT"},
      [0x00b4] = {name="Writing_BookOpen", type="writing::writing_book_open", brief={"object_id", "num_pages", "inscription"}},
      [0x00b5] = {name="Writing_BookModifyPageResponse", type="writing::writing_book_modify_page_response", brief={"object_id", "page_index", "success"}},
      [0x00b6] = {name="Writing_BookAddPageResponse", type="writing::writing_book_add_page_response", brief={"object_id", "page_index", "success"}},
      [0x00b7] = {name="Writing_BookDeletePageResponse", type="writing::writing_book_delete_page_response", brief={"object_id", "page_index", "success"}},
      [0x00b8] = {name="Writing_BookPageDataResponse", type="writing::writing_book_page_data_response", brief={"object_id", "page_index", "page.text"}},
      [0x00be] = {name="Evt_Writing__GetInscription_ID"},
      [0x00c3] = {name="Item_GetInscriptionResponse", type="appraisal::item_get_inscription_response", brief={"object_id", "inscription", "scribe_name"}},
      [0x00c9] = {name="Item_SetAppraiseInfo", type="appraisal::item_set_appraise_info", brief={"object_id", "success", "creature.health", "creature.max_health", "spells.spell_id"}},
      [0x00ca] = {name="Evt_Fellowship__Appraise_ID"},
      [0x00d3] = {name="Evt_Advocate__Bestow_ID"},
      [0x00d4] = {name="Evt_Advocate__SetState_ID"},
      [0x00d5] = {name="Evt_Advocate__SetAttackable_ID"},
      [0x0122] = {name="HEAR_LOCAL_SIGNALS_INT"},
      [0x0123] = {name="HEAR_LOCAL_SIGNALS_RADIUS_INT"},
      [0x0147] = {name="Communication_ChannelBroadcast", type="chat::communication_channel_broadcast_s2c", brief={"channel", "sender_name", "text"}},
      [0x0148] = {name="Communication_ChannelList", type="chat::communication_channel_list_s2c", brief={"names"}},
      [0x0149] = {name="Communication_ChannelIndex", type="chat::communication_channel_index_s2c", brief={"lists.names"}},
      [0x014a] = {name="CHANNEL_BROADCAST_EVENT"},
      [0x014b] = {name="CHANNEL_LIST_EVENT"},
      [0x014c] = {name="CHANNEL_INDEX_EVENT"},
      [0x0196] = {name="Item_OnViewContents", type="inventory::item_on_view_contents", brief={"object_id", "num_contents", "contents.object_id"}},
      [0x0197] = {name="Item_UpdateStackSize", type="inventory::item_update_stack_size", brief={"object_id", "stack_size", "value"}},
      [0x019a] = {name="Item_ServerSaysMoveItem", type="inventory::item_server_says_move_item", brief={"object_id"}},
      [0x019e] = {name="Combat_HandlePlayerDeathEvent", type="combat::combat_handle_player_death_event", brief={"object_id", "killer_id", "text"}},
      [0x01a2] = {name="Evt_Admin__SaveSanctuaryPosition_ID"},
      [0x01a4] = {name="DISPEL_ENCHANTMENT_EVENT"},
      [0x01a5] = {name="UPDATE_ENCHANTMENTS_EVENT"},
      [0x01a6] = {name="REMOVE_ENCHANTMENTS_EVENT"},
      [0x01a7] = {name="Combat_HandleAttackDoneEvent", type="combat::combat_handle_attack_done_event", brief={"error"}},
      [0x01a8] = {name="Magic_RemoveSpell", type="magic::magic_remove_spell_s2c", brief={"spell_id"}},
      [0x01ab] = {name="PURGE_ENCHANTMENTS_EVENT"},
      [0x01ac] = {name="Combat_HandleVictimNotificationEventSelf", type="combat::combat_handle_victim_notification_event_self", brief={"text"}},
      [0x01ad] = {name="Combat_HandleVictimNotificationEventOther", type="combat::combat_handle_victim_notification_event_other", brief={"text"}},
      [0x01ae] = {name="DISPEL_ENCHANTMENTS_EVENT"},
      [0x01b1] = {name="Combat_HandleAttackerNotificationEvent", type="combat::combat_handle_attacker_notification_event", brief={"defender_name", "damage", "damage_type", "is_critical"}},
      [0x01b2] = {name="Combat_HandleDefenderNotificationEvent", type="combat::combat_handle_defender_notification_event", brief={"attacker_name", "damage", "damage_type", "body_part", "is_critical"}},
      [0x01b3] = {name="Combat_HandleEvasionAttackerNotificationEvent", type="combat::combat_handle_evasion_attacker_notification_event", brief={"defender_name"}},
      [0x01b4] = {name="Combat_HandleEvasionDefenderNotificationEvent", type="combat::combat_handle_evasion_defender_notification_event", brief={"attacker_name"}},
      [0x01b5] = {name="HEAR_RANGED_TEXTBOX_SPEECH"},
      [0x01b6] = {name="Evt_Admin__DumpEnemyTable_ID"},
      [0x01b8] = {name="Combat_HandleCommenceAttackEvent", type="combat::combat_handle_commence_attack_event"},
      [0x01b9] = {name="Evt_Admin__Kill_ID"},
      [0x01ba] = {name="Evt_Admin__DropAll_ID"},
      [0x01bb] = {name="Evt_Admin__Dispel_ID"},
      [0x01bc] = {name="Evt_Admin__Humble_ID"},
      [0x01bd] = {name="Evt_Admin__QueryActive_ID"},
      [0x01be] = {name="Evt_Admin__QueryContext_ID"},
      [0x01c0] = {name="Combat_QueryHealthResponse", type="combat::combat_query_health_response", brief={"object_id", "health_fraction"}},
      [0x01c1] = {name="Evt_Admin__QueryHouseKeeping_ID"},
      [0x01c3] = {name="Character_QueryAgeResponse", type="character::character_query_age_response", brief={"name", "age"}},
      [0x01c6] = {name="Evt_Admin__QueryShop_ID"},
      [0x01c7] = {name="Item_UseDone", type="inventory::item_use_done", brief={"error"}},
      [0x01c8] = {name="Allegiance_AllegianceUpdateDone", type="allegiance::allegiance_allegiance_update_done", brief={"error"}},
      [0x01c9] = {name="Fellowship_FellowUpdateDone", type="fellowship::fellowship_fellow_update_done"},
      [0x01ca] = {name="Fellowship_FellowStatsDone", type="fellowship::fellowship_fellow_stats_done"},
      [0x01cb] = {name="Item_AppraiseDone", type="appraisal::item_appraise_done"},
      [0x01cc] = {name="Evt_Admin__QueryCPWorth_ID"},
      [0x01cd] = {name="Evt_Admin__Heal_ID"},
      [0x01ce] = {name="Evt_Admin__InqAccountDataEvent_ID"},
      [0x01cf] = {name="Evt_Admin__Freeze_ID"},
      [0x01d0] = {name="Evt_Admin__TeleportHome_ID"},
      [0x01d1] = {name="Qualities_PrivateRemoveIntEvent", type="property_removals::qualities_private_remove_int_event", brief={"key"}},
      [0x01d2] = {name="Qualities_RemoveIntEvent", type="property_removals::qualities_remove_int_event", brief={"object_id", "key"}},
      [0x01d3] = {name="Qualities_PrivateRemoveBoolEvent", type="property_removals::qualities_private_remove_bool_event", brief={"key"}},
      [0x01d4] = {name="Qualities_RemoveBoolEvent", type="property_removals::qualities_remove_bool_event", brief={"object_id", "key"}},
      [0x01d5] = {name="Qualities_PrivateRemoveFloatEvent", type="property_removals::qualities_private_remove_float_event", brief={"key"}},
      [0x01d6] = {name="Qualities_RemoveFloatEvent", type="property_removals::qualities_remove_float_event", brief={"object_id", "key"}},
      [0x01d7] = {name="Qualities_PrivateRemoveStringEvent", type="property_removals::qualities_private_remove_string_event", brief={"key"}},
      [0x01d8] = {name="Qualities_RemoveStringEvent", type="property_removals::qualities_remove_string_event", brief={"object_id", "key"}},
      [0x01d9] = {name="Qualities_PrivateRemoveDataIdEvent", type="property_removals::qualities_private_remove_data_id_event", brief={"key"}},
      [0x01da] = {name="Qualities_RemoveDataIdEvent", type="property_removals::qualities_remove_data_id_event", brief={"object_id", "key"}},
      [0x01db] = {name="Qualities_PrivateRemoveInstanceIdEvent", type="property_removals::qualities_private_remove_instance_id_event", brief={"key"}},
      [0x01dc] = {name="Qualities_RemoveInstanceIdEvent", type="property_removals::qualities_remove_instance_id_event", brief={"object_id", "key"}},
      [0x01dd] = {name="Qualities_PrivateRemovePositionEvent", type="property_removals::qualities_private_remove_position_event", brief={"key"}},
      [0x01de] = {name="Qualities_RemovePositionEvent", type="property_removals::qualities_remove_position_event", brief={"object_id", "key"}},
      [0x01e0] = {name="Communication_HearEmote", type="chat::communication_hear_emote", brief={"sender_name", "text"}},
      [0x01e2] = {name="Communication_HearSoulEmote", type="chat::communication_hear_soul_emote", brief={"sender_name", "text"}},
      [0x01e5] = {name="Evt_Admin__ForceRegen_ID"},
      [0x01e6] = {name="Evt_Advocate__TeleportTo_ID"},
      [0x01e7] = {name="Evt_Admin__QueryMessage_ID"},
      [0x01e8] = {name="Evt_Admin__QueryTime_ID"},
      [0x01ea] = {name="Character_ReturnPing", type="character::character_return_ping"},
      [0x01ec] = {name="Evt_Admin__Gag_ID"},
      [0x01ed] = {name="Evt_Admin__DumpQuestTable_ID"},
      [0x01ee] = {name="Evt_Admin__WorldBroadcastEmote_ID"},
      [0x01ef] = {name="Evt_Admin__LocalBroadcastEmote_ID"},
      [0x01f0] = {name="Evt_Admin__DirectBroadcastEmote_ID"},
      [0x01f1] = {name="Evt_Admin__QueryEventStatus_ID"},
      [0x01f2] = {name="Evt_Admin__SetEventState_ID"},
      [0x01f4] = {name="Communication_SetSquelchDB", type="chat::communication_set_squelch_db", brief={"characters.entries.value.name"}},
      [0x01f5] = {name="Evt_Admin__CreateInternal_ID"},
      [0x01f9] = {name="Evt_Trade__RemoveFromTrade_ID"},
      [0x01fc] = {name="Evt_Trade__DumpTrade_ID"},
      [0x01fd] = {name="Trade_RegisterTrade", type="trade::trade_register_trade", brief={"initiator_id", "partner_id"}},
      [0x01fe] = {name="Trade_OpenTrade", type="trade::trade_open_trade", brief={"object_id"}},
      [0x01ff] = {name="Trade_CloseTrade", type="trade::trade_close_trade", brief={"reason"}},
      [0x0200] = {name="Trade_AddToTrade", type="trade::trade_add_to_trade_s2c", brief={"object_id", "side", "slot"}},
      [0x0201] = {name="Trade_RemoveFromTrade", type="trade::trade_remove_from_trade", brief={"object_id", "side"}},
      [0x0202] = {name="Trade_AcceptTrade", type="trade::trade_accept_trade_s2c", brief={"object_id"}},
      [0x0203] = {name="Trade_DeclineTrade", type="trade::trade_decline_trade_s2c", brief={"object_id"}},
      [0x0205] = {name="Trade_ResetTrade", type="trade::trade_reset_trade_s2c", brief={"object_id"}},
      [0x0206] = {name="Evt_Admin__QueryViewing_ID"},
      [0x0207] = {name="Trade_TradeFailure", type="trade::trade_trade_failure", brief={"object_id", "error"}},
      [0x0208] = {name="Trade_ClearTradeAcceptance", type="trade::trade_clear_trade_acceptance"},
      [0x021b] = {name="Evt_House__DumpHouse_ID"},
      [0x021d] = {name="House_HouseProfile", type="house::house_house_profile", brief={"object_id", "house_type", "owner_name"}},
      [0x0220] = {name="Evt_House__StealHouse_ID"},
      [0x0222] = {name="Evt_House__LinkToHouse_ID"},
      [0x0223] = {name="Evt_House__ReCacheHouse_ID"},
      [0x0225] = {name="House_HouseData", type="house::house_house_data", brief={"house_type", "position"}},
      [0x0226] = {name="House_HouseStatus", type="house::house_house_status", brief={"error"}},
      [0x0227] = {name="House_UpdateRentTime", type="house::house_update_rent_time", brief={"rent_time"}},
      [0x0228] = {name="House_UpdateRentPayment", type="house::house_update_rent_payment", brief={"rent_payments.name", "rent_payments.paid"}},
      [0x0229] = {name="UPDATE_INT_EVENT"},
      [0x022a] = {name="UPDATE_FLOAT_EVENT"},
      [0x022b] = {name="UPDATE_STRING_EVENT"},
      [0x022c] = {name="UPDATE_BOOL_EVENT"},
      [0x022d] = {name="UPDATE_IID_EVENT"},
      [0x022e] = {name="UPDATE_DID_EVENT"},
      [0x022f] = {name="UPDATE_POSITION_EVENT"},
      [0x0230] = {name="UPDATE_SKILL_EVENT"},
      [0x0231] = {name="UPDATE_SKILL_LEVEL_EVENT"},
      [0x0232] = {name="UPDATE_SAC_EVENT"},
      [0x0233] = {name="UPDATE_ATTRIBUTE_EVENT"},
      [0x0234] = {name="UPDATE_ATTRIBUTE_LEVEL_EVENT"},
      [0x0235] = {name="UPDATE_ATTRIBUTE_2ND_EVENT"},
      [0x0236] = {name="UPDATE_ATTRIBUTE_2ND_LEVEL_EVENT"},
      [0x0237] = {name="UPDATE_INT_PRIVATE_EVENT"},
      [0x0238] = {name="UPDATE_FLOAT_PRIVATE_EVENT"},
      [0x0239] = {name="UPDATE_STRING_PRIVATE_EVENT"},
      [0x023a] = {name="UPDATE_BOOL_PRIVATE_EVENT"},
      [0x023b] = {name="UPDATE_IID_PRIVATE_EVENT"},
      [0x023c] = {name="UPDATE_DID_PRIVATE_EVENT"},
      [0x023d] = {name="UPDATE_POSITION_PRIVATE_EVENT"},
      [0x023e] = {name="UPDATE_SKILL_PRIVATE_EVENT"},
      [0x023f] = {name="UPDATE_SKILL_LEVEL_PRIVATE_EVENT"},
      [0x0240] = {name="UPDATE_SAC_PRIVATE_EVENT"},
      [0x0241] = {name="UPDATE_ATTRIBUTE_PRIVATE_EVENT"},
      [0x0242] = {name="UPDATE_ATTRIBUTE_LEVEL_PRIVATE_EVENT"},
      [0x0243] = {name="UPDATE_ATTRIBUTE_2ND_PRIVATE_EVENT"},
      [0x0244] = {name="UPDATE_ATTRIBUTE_2ND_LEVEL_PRIVATE_EVENT"},
      [0x0248] = {name="House_UpdateRestrictions", type="house::house_update_restrictions", brief={"object_id", "restrictions.is_open"}},
      [0x024b] = {name="Evt_House__BootAllUninvitedGuests_Event_ID"},
      [0x024e] = {name="Evt_House__RentPay_ID"},
      [0x024f] = {name="Evt_House__RentWarn_ID"},
      [0x0250] = {name="Evt_House__RentDue_ID"},
      [0x0257] = {name="House_UpdateHAR", type="house::house_update_har", brief={"flags", "guests.entries.value.name"}},
      [0x0259] = {name="House_HouseTransaction", type="house::house_house_transaction", brief={"error"}},
      [0x025a] = {name="Evt_House__RentOverDue_ID"},
      [0x025b] = {name="Evt_Admin__QueryInv_ID"},
      [0x025d] = {name="Evt_House__QueryHouseOwner_ID"},
      [0x0260] = {name="Evt_Admin__Orphan_ID"},
      [0x0261] = {name="Evt_House__AdminTeleToHouse_ID"},
      [0x0264] = {name="Item_QueryItemManaResponse", type="appraisal::item_query_item_mana_response", brief={"object_id", "mana_fraction", "success"}},
      [0x0265] = {name="Evt_House__PayRentForAllHouses_ID"},
      [0x026c] = {name="Evt_Game__MoveGrid_ID"},
      [0x026f] = {name="Evt_Admin__CreateTreasure_ID"},
      [0x0271] = {name="House_AvailableHouses", type="house::house_available_houses", brief={"house_type", "total_available"}},
      [0x0272] = {name="Evt_Admin__TogglePortalBypass_ID"},
      [0x0273] = {name="Evt_Admin__Mutate_ID"},
      [0x0274] = {name="Character_ConfirmationRequest", type="character::character_confirmation_request", brief={"confirmation_type", "context", "text"}},
      [0x0276] = {name="Character_ConfirmationDone", type="character::character_confirmation_done", brief={"confirmation_type", "context"}},
      [0x027a] = {name="Allegiance_AllegianceLoginNotificationEvent", type="allegiance::allegiance_allegiance_login_notification_event", brief={"object_id", "is_online"}},
      [0x027c] = {name="Allegiance_AllegianceInfoResponseEvent", type="allegiance::allegiance_allegiance_info_response_event", brief={"object_id", "profile.name", "profile.total_members"}},
      [0x027e] = {name="Evt_Admin__CreateMaterial_ID"},
      [0x027f] = {name="Evt_Admin__EraseQuestTable_ID"},
      [0x0280] = {name="Recv_Game__OpponentStalemateState_ID"},
      [0x0281] = {name="Game_JoinGameResponse", type="chess::game_join_game_response", brief={"object_id", "team"}},
      [0x0282] = {name="Game_StartGame", type="chess::game_start_game", brief={"object_id", "team"}},
      [0x0283] = {name="Game_MoveResponse", type="chess::game_move_response", brief={"object_id", "result"}},
      [0x0284] = {name="Game_OpponentTurn", type="chess::game_opponent_turn", brief={"team", "move_type", "from_x", "from_y", "to_x", "to_y"}},
      [0x0285] = {name="Game_OpponentStalemateState", type="chess::game_opponent_stalemate_state", brief={"object_id", "team", "offered"}},
      [0x0287] = {name="Evt_Admin__QueryTrophyDrops_ID"},
      [0x0288] = {name="Evt_House__SetMaintenanceFree_ID"},
      [0x0289] = {name="Evt_House__DumpHouseAccess_ID"},
      [0x028a] = {name="Communication_WeenieError", type="chat::communication_weenie_error", brief={"error"}},
      [0x028b] = {name="Communication_WeenieErrorWithString", type="chat::communication_weenie_error_with_string", brief={"error", "text"}},
      [0x028c] = {name="Game_GameOver", type="chess::game_game_over", brief={"object_id", "winner"}},
      [0x028e] = {name="Evt_Admin__StampQuest_ID"},
      [0x0292] = {name="Evt_Admin__ClearEvent_ID"},
      [0x0293] = {name="Evt_Admin__Limbo_ID"},
      [0x0294] = {name="Evt_Admin__SentinelRunBoost_ID"},
      [0x0295] = {name="Communication_ChatRoomTracker", type="turbine_chat::communication_chat_room_tracker", brief={"general_room_id", "allegiance_room_id"}},
      [0x0296] = {name="Evt_Admin__PassupInfo_ID"},
      [0x0297] = {name="Evt_Admin__SetNeverHouseKept_ID"},
      [0x0298] = {name="Evt_Admin__SetCPWorth_ID"},
      [0x0299] = {name="Evt_Admin__SetDeafMode_ID"},
      [0x029a] = {name="Evt_Admin__SetDeafHear_ID"},
      [0x029b] = {name="Evt_Admin__SetDeafMute_ID"},
      [0x029c] = {name="Evt_Admin__SnoopOn_ID"},
      [0x029d] = {name="Evt_Admin__SetInvincibility_ID"},
      [0x029f] = {name="Evt_Admin__AssertTheServer_ID"},
      [0x02a4] = {name="Evt_Allegiance__AddAllegianceOfficer_ID"},
      [0x02a8] = {name="Evt_Admin__SavePosition_ID"},
      [0x02a9] = {name="Evt_Admin__RecallPosition_ID"},
      [0x02aa] = {name="Evt_Admin__AdminBoot_ID"},
      [0x02ac] = {name="Evt_Admin__DumpRareTiers_ID"},
      [0x02ad] = {name="Evt_Admin__QueryPluginList_ID"},
      [0x02ae] = {name="Admin_QueryPluginList", type="admin::admin_query_plugin_list", brief={"context"}},
      [0x02b0] = {name="Evt_Admin__QueryPlugin_ID"},
      [0x02b1] = {name="Admin_QueryPlugin", type="admin::admin_query_plugin", brief={"context", "plugin_name"}},
      [0x02b3] = {name="Admin_QueryPluginResponse2", type="admin::admin_query_plugin_response2", brief={"player_name", "plugin_name"}},
      [0x02b4] = {name="Inventory_SalvageOperationsResultData", type="inventory::inventory_salvage_operations_result_data", brief={"skill", "num_results"}},
      [0x02b5] = {name="Evt_Admin__SetInt64_ID"},
      [0x02b6] = {name="UPDATE_INT64_EVENT"},
      [0x02b7] = {name="UPDATE_INT64_PRIVATE_EVENT"},
      [0x02b8] = {name="Qualities_PrivateRemoveInt64Event", type="property_removals::qualities_private_remove_int64_event", brief={"key"}},
      [0x02b9] = {name="Qualities_RemoveInt64Event", type="property_removals::qualities_remove_int64_event", brief={"object_id", "key"}},
      [0x02ba] = {name="Evt_Admin__RaiseLevel_ID"},
      [0x02bb] = {name="Communication_HearSpeech", type="chat::communication_hear_speech", brief={"sender_name", "text", "text_type"}},
      [0x02bc] = {name="Communication_HearRangedSpeech", type="chat::communication_hear_ranged_speech", brief={"sender_name", "text", "text_type"}},
      [0x02bd] = {name="Communication_HearDirectSpeech", type="chat::communication_hear_direct_speech", brief={"sender_name", "text"}},
      [0x02be] = {name="Fellowship_FullUpdate", type="fellowship::fellowship_full_update", brief={"name", "members.entries.value.name"}},
      [0x02bf] = {name="Fellowship_Disband", type="fellowship::fellowship_disband"},
      [0x02c0] = {name="Fellowship_UpdateFellow", type="fellowship::fellowship_update_fellow", brief={"object_id", "fellow.name", "update_type"}},
      [0x02c1] = {name="Magic_UpdateSpell", type="magic::magic_update_spell", brief={"spell_id"}},
      [0x02c2] = {name="Magic_UpdateEnchantment", type="magic::magic_update_enchantment", brief={"enchantment.spell_id", "enchantment.category", "enchantment.duration", "enchantment.caster_id", "enchantment.stat_value"}},
      [0x02c3] = {name="Magic_RemoveEnchantment", type="magic::magic_remove_enchantment", brief={"spell_id", "layer"}},
      [0x02c4] = {name="Magic_UpdateMultipleEnchantments", type="magic::magic_update_multiple_enchantments", brief={"num_enchantments"}},
      [0x02c5] = {name="Magic_RemoveMultipleEnchantments", type="magic::magic_remove_multiple_enchantments", brief={"num_enchantments"}},
      [0x02c6] = {name="Magic_PurgeEnchantments", type="magic::magic_purge_enchantments"},
      [0x02c7] = {name="Magic_DispelEnchantment", type="magic::magic_dispel_enchantment", brief={"spell_id", "layer"}},
      [0x02c8] = {name="Magic_DispelMultipleEnchantments", type="magic::magic_dispel_multiple_enchantments", brief={"num_enchantments"}},
      [0x02c9] = {name="Misc_PortalStormBrewing", type="admin::misc_portal_storm_brewing", brief={"extent"}},
      [0x02ca] = {name="Misc_PortalStormImminent", type="admin::misc_portal_storm_imminent", brief={"extent"}},
      [0x02cb] = {name="Misc_PortalStorm", type="admin::misc_portal_storm"},
      [0x02cc] = {name="Misc_PortalStormSubsided", type="admin::misc_portal_storm_subsided"},
      [0x02cd] = {name="Qualities_PrivateUpdateInt", type="property_updates::qualities_private_update_int", brief={"key", "value"}},
      [0x02ce] = {name="Qualities_UpdateInt", type="property_updates::qualities_update_int", brief={"object_id", "key", "value"}},
      [0x02cf] = {name="Qualities_PrivateUpdateInt64", type="property_updates::qualities_private_update_int64", brief={"key", "value"}},
      [0x02d0] = {name="Qualities_UpdateInt64", type="property_updates::qualities_update_int64", brief={"object_id", "key", "value"}},
      [0x02d1] = {name="Qualities_PrivateUpdateBool", type="property_updates::qualities_private_update_bool", brief={"key", "value"}},
      [0x02d2] = {name="Qualities_UpdateBool", type="property_updates::qualities_update_bool", brief={"object_id", "key", "value"}},
      [0x02d3] = {name="Qualities_PrivateUpdateFloat", type="property_updates::qualities_private_update_float", brief={"key", "value"}},
      [0x02d4] = {name="Qualities_UpdateFloat", type="property_updates::qualities_update_float", brief={"object_id", "key", "value"}},
      [0x02d5] = {name="Qualities_PrivateUpdateString", type="property_updates::qualities_private_update_string", brief={"key", "value"}},
      [0x02d6] = {name="Qualities_UpdateString", type="property_updates::qualities_update_string", brief={"object_id", "key", "value"}},
      [0x02d7] = {name="Qualities_PrivateUpdateDataId", type="property_updates::qualities_private_update_data_id", brief={"key", "value"}},
      [0x02d8] = {name="Qualities_UpdateDataId", type="property_updates::qualities_update_data_id", brief={"object_id", "key", "value"}},
      [0x02d9] = {name="Qualities_PrivateUpdateInstanceId", type="property_updates::qualities_private_update_instance_id", brief={"key", "value"}},
      [0x02da] = {name="Qualities_UpdateInstanceId", type="property_updates::qualities_update_instance_id", brief={"object_id", "key", "value"}},
      [0x02db] = {name="Qualities_PrivateUpdatePosition", type="property_updates::qualities_private_update_position", brief={"key", "value"}},
      [0x02dc] = {name="Qualities_UpdatePosition", type="property_updates::qualities_update_position", brief={"object_id", "key", "value"}},
      [0x02dd] = {name="Qualities_PrivateUpdateSkill", type="advancement::qualities_private_update_skill", brief={"key", "value.ranks", "value.advancement_class", "value.experience_spent"}},
      [0x02de] = {name="Qualities_UpdateSkill", type="advancement::qualities_update_skill", brief={"object_id", "key", "value.ranks", "value.advancement_class"}},
      [0x02df] = {name="Qualities_PrivateUpdateSkillLevel", type="advancement::qualities_private_update_skill_level", brief={"key", "value"}},
      [0x02e0] = {name="Qualities_UpdateSkillLevel", type="advancement::qualities_update_skill_level", brief={"object_id", "key", "value"}},
      [0x02e1] = {name="Qualities_PrivateUpdateSkillAC", type="advancement::qualities_private_update_skill_ac", brief={"key", "value"}},
      [0x02e2] = {name="Qualities_UpdateSkillAC", type="advancement::qualities_update_skill_ac", brief={"object_id", "key", "value"}},
      [0x02e3] = {name="Qualities_PrivateUpdateAttribute", type="advancement::qualities_private_update_attribute", brief={"key", "value.ranks", "value.starting_value", "value.experience_spent"}},
      [0x02e4] = {name="Qualities_UpdateAttribute", type="advancement::qualities_update_attribute", brief={"object_id", "key", "value.ranks"}},
      [0x02e5] = {name="Qualities_PrivateUpdateAttributeLevel", type="advancement::qualities_private_update_attribute_level", brief={"key", "value"}},
      [0x02e6] = {name="Qualities_UpdateAttributeLevel", type="advancement::qualities_update_attribute_level", brief={"object_id", "key", "value"}},
      [0x02e7] = {name="Qualities_PrivateUpdateAttribute2nd", type="advancement::qualities_private_update_attribute2nd", brief={"key", "value.ranks", "value.current"}},
      [0x02e8] = {name="Qualities_UpdateAttribute2nd", type="advancement::qualities_update_attribute2nd", brief={"object_id", "key", "value.ranks", "value.current"}},
      [0x02e9] = {name="Qualities_PrivateUpdateAttribute2ndLevel", type="advancement::qualities_private_update_attribute2nd_level", brief={"key", "value"}},
      [0x02ea] = {name="Qualities_UpdateAttribute2ndLevel", type="advancement::qualities_update_attribute2nd_level", brief={"object_id", "key", "value"}},
      [0x02eb] = {name="Communication_TransientString", type="chat::communication_transient_string", brief={"text"}},
      [0x030c] = {name="Evt_Admin__ForceRenameCharacter_ID"},
      [0x030d] = {name="Evt_Admin__GagTime_ID"},
      [0x030e] = {name="Evt_Admin__AddRenameToken_ID"},
      [0x030f] = {name="Evt_Character__Rename_ID"},
      [0x0312] = {name="Magic_PurgeBadEnchantments", type="magic::magic_purge_bad_enchantments"},
      [0x0314] = {name="Social_SendClientContractTrackerTable", type="social::social_send_client_contract_tracker_table", brief={"contracts.entries.key"}},
      [0x0315] = {name="Social_SendClientContractTracker", type="social::social_send_client_contract_tracker", brief={"tracker.contract", "tracker.stage", "remove"}},
      [0xea60] = {name="Admin_Environs", type="admin::admin_environs", brief={"change"}},
      [0xf619] = {name="Movement_PositionAndMovementEvent", type="movement::movement_position_and_movement_event", brief={"object_id", "position", "movement.movement_type", "movement.stance", "movement.state.forward_command"}},
      [0xf625] = {name="Item_ObjDescEvent", type="objects::item_obj_desc_event", brief={"object_id", "appearance.num_subpalettes", "appearance.num_texture_changes", "appearance.num_part_changes"}},
      [0xf630] = {name="Character_SetPlayerVisualDesc", type="login::character_set_player_visual_desc", brief={"text"}},
      [0xf643] = {name="Character_CharGenVerificationResponse", type="login::character_char_gen_verification_response", brief={"result", "character.guid", "character.name"}},
      [0xf648] = {name="Evt_Movement__TurnEvent_ID"},
      [0xf651] = {name="Login_AwaitingSubscriptionExpiration", type="login::login_awaiting_subscription_expiration", brief={"seconds_remaining"}},
      [0xf653] = {name="Login_LogOffCharacter", type="login::login_log_off_character_s2c"},
      [0xf654] = {name="CHARACTER_PREVIEW_EVENT"},
      [0xf655] = {name="Character_CharacterDelete", type="login::character_character_delete_s2c"},
      [0xf658] = {name="Login_LoginCharacterSet", type="login::login_login_character_set", brief={"account", "active.name", "deleted.name"}},
      [0xf659] = {name="Character_CharacterError", type="login::character_character_error", brief={"error"}},
      [0xf65a] = {name="SYSTEM_MESSAGES_EVENT"},
      [0xf69b] = {name="ADMIN_RECV_PLAYER_DATA_EVENT"},
      [0xf745] = {name="Item_CreateObject", type="objects::item_create_object", brief={"object_id", "weenie.name", "weenie.class_id", "weenie.container_id", "weenie.wielder_id", "weenie.stack_size", "physics.position"}},
      [0xf746] = {name="Login_CreatePlayer", type="objects::login_create_player", brief={"object_id"}},
      [0xf747] = {name="Item_DeleteObject", type="objects::item_delete_object", brief={"object_id"}},
      [0xf748] = {name="Movement_PositionEvent", type="movement::movement_position_event", brief={"object_id", "position"}},
      [0xf749] = {name="Item_ParentEvent", type="objects::item_parent_event", brief={"object_id", "parent_id", "parent_location"}},
      [0xf74a] = {name="Inventory_PickupEvent", type="objects::inventory_pickup_event", brief={"object_id"}},
      [0xf74b] = {name="Item_SetState", type="objects::item_set_state", brief={"object_id", "state"}},
      [0xf74c] = {name="Movement_SetObjectMovement", type="movement::movement_set_object_movement", brief={"object_id", "movement.movement_type", "movement.stance", "movement.state.forward_command", "movement.state.forward_speed", "movement.state.sidestep_command", "movement.state.turn_command", "movement.state.actions.command", "movement.target_id", "movement.destination", "movement.turn_parameters.heading", "is_autonomous"}},
      [0xf74e] = {name="Movement_VectorUpdate", type="movement::movement_vector_update", brief={"object_id", "velocity"}},
      [0xf750] = {name="Effects_SoundEvent", type="effects::effects_sound_event", brief={"object_id", "sound"}},
      [0xf751] = {name="Effects_PlayerTeleport", type="effects::effects_player_teleport", brief={"teleport_sequence"}},
      [0xf754] = {name="Effects_PlayScriptId", type="effects::effects_play_script_id", brief={"object_id", "script_id"}},
      [0xf755] = {name="Effects_PlayScriptType", type="effects::effects_play_script_type", brief={"object_id", "script"}},
      [0xf765] = {name="LBDB_STATUS_CLIENT_EVENT"},
      [0xf7a8] = {name="CLIDAT_REQUEST_DATA_EVENT"},
      [0xf7a9] = {name="CLIDAT_REQUEST_CELL_EVENT"},
      [0xf7aa] = {name="CLIDAT_ERROR_EVENT"},
      [0xf7ab] = {name="CLIDAT_LANDBLOCK_EVENT"},
      [0xf7ac] = {name="CLIDAT_CELL_EVENT"},
      [0xf7b7] = {name="CLIDAT_DATA_EVENT"},
      [0xf7bb] = {name="CLIDAT_CELL_PURGE_EVENT"},
      [0xf7c1] = {name="Login_AccountBanned", type="login::login_account_banned", brief={"seconds_remaining", "text"}},
      [0xf7c2] = {name="CLIENT_LOGON_SERVER_EVENT"},
      [0xf7c7] = {name="CHARDB_READY_TO_ENTER_GAME_EVENT"},
      [0xf7ca] = {name="Admin_ReceiveAccountData", type="admin::admin_receive_account_data", brief={"accounts.account"}},
      [0xf7cb] = {name="Admin_ReceivePlayerData", type="admin::admin_receive_player_data", brief={"players.name"}},
      [0xf7ce] = {name="Evt_Admin__ReloadSystemMessages_ID"},
      [0xf7cf] = {name="Evt_Admin__SetUserLimit_ID"},
      [0xf7d0] = {name="Evt_Admin__SetLoadBalanceInterval_ID"},
      [0xf7d1] = {name="Evt_Admin__SetLoadBalanceThreshold_ID"},
      [0xf7d2] = {name="Evt_Admin__SetPortalStormThreshold_ID"},
      [0xf7d3] = {name="Evt_Admin__SetPortalStormNumToMove_ID"},
      [0xf7d4] = {name="Evt_Admin__FingerCharacter_ID"},
      [0xf7d5] = {name="Evt_Admin__FingerAccount_ID"},
      [0xf7d6] = {name="Evt_Admin__AdminLevelList_ID"},
      [0xf7d7] = {name="Evt_Admin__CopyCharacter_ID"},
      [0xf7d8] = {name="Evt_Admin__AdminNextIDsList_ID"},
      [0xf7da] = {name="Evt_Admin__QueryBannedList_ID"},
      [0xf7db] = {name="Item_UpdateObject", type="objects::item_update_object", brief={"object_id", "weenie.name", "weenie.class_id"}},
      [0xf7dc] = {name="Login_AccountBooted", type="login::login_account_booted", brief={"text", "extra_text"}},
      [0xf7dd] = {name="Evt_Admin__ClearLocks_ID"},
      [0xf7de] = {name="Communication_TurbineChat", type="turbine_chat::communication_turbine_chat_s2c", brief={"payload.chat_type", "payload.sender_name", "payload.text", "payload.context"}},
      [0xf7df] = {name="Login_EnterGame_ServerReady", type="login::login_enter_game_server_ready"},
      [0xf7e0] = {name="Communication_TextboxString", type="chat::communication_textbox_string", brief={"text", "text_type"}},
      [0xf7e1] = {name="Login_WorldInfo", type="login::login_world_info", brief={"name", "connections"}},
      [0xf7e2] = {name="DDD_DataMessage", type="patching::ddd_data_message", brief={"dat_file", "resource_type", "resource_id", "iteration"}},
      [0xf7e4] = {name="DDD_ErrorMessage", type="patching::ddd_error_message", brief={"resource_type", "resource_id", "error"}},
      [0xf7e5] = {name="DDD_InterrogationMessage", type="patching::ddd_interrogation_message", brief={"region", "product_id"}},
      [0xf7e7] = {name="DDD_BeginDDDMessage", type="patching::ddd_begin_ddd_message", brief={"total_bytes", "num_revisions"}},
      [0xf7e8] = {name="Evt_DDD__BeginPullDDD_ID"},
      [0xf7e9] = {name="Evt_DDD__IterationData_ID"},
      [0xf7ea] = {name="DDD_OnEndDDD", type="patching::ddd_on_end_ddd_s2c"},
      [0xf7eb] = {name="Evt_DDD__Pending_ID"},
    },
  },
}
local SECRET_FIELDS = false -- in any message
local HEADERS = {{id="server_switch", flag=256, size=8}, {id="logon_server_addr", flag=512, size=16}, {id="referral", flag=2048, size=32}, {id="request_retransmit", flag=4096}, {id="reject_retransmit", flag=8192}, {id="ack_sequence", flag=16384, size=4}, {id="login_request", flag=65536}, {id="world_login_request", flag=131072, size=8}, {id="connect_request", flag=262144, size=32}, {id="connect_response", flag=524288, size=8}, {id="net_error", flag=1048576, size=8}, {id="net_error_disconnect", flag=2097152, size=8}, {id="cicmd_command", flag=4194304, size=8}, {id="time_sync", flag=16777216, size=8}, {id="echo_request", flag=33554432, size=4}, {id="echo_response", flag=67108864, size=8}, {id="flow", flag=134217728, size=6}}
local PASSWORD_COMMANDS = {"passwd", "accountcreate", "set-accountpassword"}
local PASSWORD_WORDS, COMMAND_ECHO = {"passwd", "password", "paswd", "pasword", "accountcreate"}, "Unknown command:"

-- Checksums: Hash32, and the ISAAC stream whose words key them.

local function hash32(data, at, size)
  local total, whole = size * 65536, at + size - size % 4
  for offset = at, whole - 4, 4 do
    total = total + u4(data, offset)
  end
  local a, b, c = byte(data, whole + 1, at + size)
  return total + (a or 0) * 16777216 + (b or 0) * 65536 + (c or 0) * 256
end

local INITIAL_MEMORY = {}
do
  local state, factors = {}, { [0] = 2048, 4, 256, 65536, 1024, 16, 256, 512 }
  local function mix()
    for i = 0, 7 do
      local following, third = (i + 1) % 8, (i + 3) % 8
      local shifted = i % 2 == 1 and floor(state[following] / factors[i])
        or state[following] * factors[i] % WORD
      state[i] = bxor(state[i], shifted)
      state[third] = (state[third] + state[i]) % WORD
      state[following] = (state[following] + state[(i + 2) % 8]) % WORD
    end
  end
  for i = 0, 7 do state[i] = 0x9E3779B9 end
  for _ = 1, 4 do mix() end
  for _ = 1, 2 do
    for start = 0, 255, 8 do
      for i = 0, 7 do state[i] = (state[i] + (INITIAL_MEMORY[start + i] or 0)) % WORD end
      mix()
      for i = 0, 7 do INITIAL_MEMORY[start + i] = state[i] end
    end
  end
end

local function new_keys(seed)
  -- `places` gives each word made so far its number in the stream.
  return { seed = seed, a = seed, b = seed, c = seed, made = 0, reached = 0, sequence = 1, places = {} }
end

local function make_block(keys)
  keys.memory = keys.memory or setmetatable({}, { __index = INITIAL_MEMORY })
  keys.c = keys.c + 1
  local memory, a, b = keys.memory, keys.a, keys.b + keys.c
  for i = 0, 255 do
    local step = i % 4
    local shifted = step == 0 and a * 8192 or step == 1 and a / 64 or step == 2 and a * 4 or a / 65536
    a = (bxor(a, floor(shifted) % WORD) + memory[(i + 128) % 256]) % WORD
    local x = memory[i]
    local y = (memory[floor(x / 4) % 256] + a + b) % WORD
    memory[i] = y
    b = (memory[floor(y / 1024) % 256] + x) % WORD
    keys.places[b] = keys.made + 255 - i
  end
  keys.a, keys.b, keys.made = a, b, keys.made + 256
end

local WORDS_AHEAD, MOST_WORDS_AHEAD = 1024, 131072

-- Whether the word is in the stream. Packets that the capture lost took a word each.
local function is_key_word(keys, word, sequence)
  local lost = math.max(sequence - keys.sequence, 0)
  local reach = keys.reached + WORDS_AHEAD + (lost * 2 < MOST_WORDS_AHEAD and lost * 2 or 0)
  while not keys.places[word] and keys.made < reach do
    make_block(keys)
  end
  local place = keys.places[word]
  if place then
    keys.reached, keys.sequence = math.max(keys.reached, place), math.max(keys.sequence, sequence)
  end
  return place ~= nil
end

-- Registers a Wireshark field for each field in TYPES, and runs a type's plan into the tree.
--
-- A reader `r` has `tvb`, the same bytes as `data`, and the offsets `base`, `pos` and `stop`. `r.hide` masks
-- secrets, and `r.censor` those within text. `r.noted` takes the values that a `wanted` tree of field ids asks for.

local MASKED = "********"
local FIELDS, FLAG_BITS = {}, {} -- by filter name

local function define(name, make, ...)
  FIELDS[name] = FIELDS[name] or make(name, ...)
  return FIELDS[name]
end

local ANY_OBJECT_ID = define("ac.object_id", ProtoField.uint32, "Any object id", base.HEX)
local ANY_TEXT = define("ac.text", ProtoField.string, "Any text")

local UNSIGNED = { function(data, at) return byte(data, at + 1) end, u2, [4] = u4 } -- by size

local function fail(status, reason)
  error({ status = status, reason = reason }, 0)
end

-- Moves past `size` bytes, and gives the offset at which they start.
local function take(r, size)
  local at = r.pos
  if size < 0 then
    fail("invalid", format("its size is %d", size))
  elseif at + size > r.stop then
    fail("truncated", format("needs %d bytes, but %d are left", size, r.stop - at))
  end
  r.pos = at + size
  return at
end

local function take_bytes(r, size)
  return r.data:sub(take(r, size) + 1, r.pos)
end

-- Reading goes on, and the first such place is reported.
local function note_left_over(r)
  if r.pos < r.stop and not r.left_over then
    r.left_over = format("%d bytes left over after the last field", r.stop - r.pos)
  end
end

local function align(r)
  take(r, (r.base - r.pos) % 4)
end

local function packed(r, high_range)
  local first = u2(r.data, take(r, 2))
  return first < 0x8000 and first or first % high_range * 65536 + u2(r.data, take(r, 2))
end

local function compressed_count(r)
  local first = byte(r.data, take(r, 1) + 1)
  if first < 0x80 then
    return first
  end
  local high = first % 0x40 * 256 + byte(r.data, take(r, 1) + 1)
  return first < 0xC0 and high or high * 65536 + u2(r.data, take(r, 2))
end

local NUMBER_CODECS = {
  compressed_count = compressed_count,
  packed_dword = function(r) return packed(r, 0x8000) end,
  packed_id = function(r, first_id) return first_id + packed(r, 0x4000) end,
}

local function decoded(data, encoding)
  local characters = CHARACTERS[encoding]
  if characters then
    return (data:gsub(characters[0x41] == 0x41 and "[^\1-\127]" or ".", function(one)
      local code = characters[byte(one)]
      return code ~= 0xFFFD and utf8_of(code) or fail("invalid", "not " .. encoding .. " text")
    end))
  elseif encoding == "utf-8" and is_utf8(data) then
    return (data:gsub("\0", utf8_of(0)))
  elseif encoding == "utf-8" or #data % 2 == 1 then
    fail("invalid", "not " .. encoding .. " text")
  end
  return from_utf16(encoding == "utf-16-be" and data:gsub("(.)(.)", "%2%1") or data)
end

local TEXT_CODECS = {
  wstring = function(r) return from_utf16(take_bytes(r, 2 * compressed_count(r))) end,
  pstring = function(r)
    local size = u2(r.data, take(r, 2))
    if size == 0xFFFF then
      size = u4(r.data, take(r, 4))
      if size > 0xFFFFFF then fail("invalid", "the text is too long") end
    end
    local text = take_bytes(r, size)
    align(r)
    return decoded(byte(text, -1) == 0 and text:sub(1, -2) or text, "cp1252")
  end,
  iteration_set = function(r)
    local total, covered, runs = u4(r.data, take(r, 4)), 0, {}
    if total > 100000 then fail("invalid", "too many iterations") end
    while covered < total do
      local word = signed(u4(r.data, take(r, 4)), WORD)
      local first = word < 0 and signed(u4(r.data, take(r, 4)), WORD)
      runs[#runs + 1] = first and format("%d-%d", first, first - word - 1) or format("%d", word)
      covered = covered + (first and -word or 1)
    end
    return format("%d (%s)", total, concat(runs, ", "))
  end,
}

local function single_bits(step)
  local bits = {}
  for bit, name in pairs(ENUMS[step.flags]) do
    local rest = bit
    while rest > 1 and rest % 2 == 0 do rest = floor(rest / 2) end
    if rest == 1 then
      local field = define(step.name .. "." .. name, ProtoField.bool, name)
      bits[#bits + 1] = { bit = bit, name = name, field = field }
    end
  end
  table.sort(bits, function(a, b) return a.bit < b.bit end)
  return bits
end

local function register(step)
  local kind, name, id, doc = step.kind, step.name, step.id, step.doc
  step.is_text = kind == "str" or TEXT_CODECS[step.codec] or step.secret and step.op == "Run"
  if step.is_text then
    return define(name, ProtoField.string, id, base.UNICODE, doc)
  elseif step.op == "Structure" or name == "ac.fragment.data" then
    return define(name, ProtoField.none, id, doc)
  elseif kind == "bytes" then
    return define(name, ProtoField.bytes, id, base.NONE, doc)
  elseif kind == "ipv4" then
    return define(name, ProtoField.ipv4, id, doc)
  end
  step.is_big, step.is_signed = (step.layout or ""):find(">"), kind == "int" and step.layout:find("%l")
  if kind == "float" then return define(name, ProtoField[step.width == 4 and "float" or "double"], id) end
  local bits = kind == "int" and 8 * step.width or kind == "bits" and step.bits > 32 and 64 or 32
  step.names = ENUMS[step.enum] or step.boolean and { [0] = "false", "true" } or nil
  step.hex, step.is_wide = step.hex and not step.is_signed, bits == 64
  FLAG_BITS[name] = step.flags and single_bits(step)
  local make = ProtoField[(step.is_signed and "int" or "uint") .. bits]
  return define(name, make, id, step.hex and base.HEX or base.DEC, step.names, nil, doc)
end

local function register_all(steps)
  for _, step in ipairs(steps) do
    step.field = step.name and register(step)
    register_all(step.steps or step.cases or {})
  end
end

for _, owner in pairs(TYPES) do register_all(owner) end

local function note(r, wanted, text)
  local values = wanted and r.noted[wanted.slot]
  if values then values[#values + 1] = text end
end

local function add_flags(item, bits, range, number)
  local names = {}
  for _, flag in ipairs(bits) do
    if flag.bit > number then break end
    if has(number, flag.bit) then
      item:add(flag.field, range, 1):set_text(flag.name)
      names[#names + 1] = flag.name
    end
  end
  local text = #names > 0 and concat(names, "|") or "none"
  item:append_text(" (" .. text .. ")")
  return text
end

local function role_of(step, values)
  return step.key and step.roles[values[step.key]] or step.role
end

local function add_masked(r, tree, step, range, wanted)
  r.has_secret = true
  if step.is_text then tree:add(step.field, range, MASKED) else tree:add(range, step.id .. ": " .. MASKED) end
  note(r, wanted, '"' .. MASKED .. '"')
end

-- `wide` is the whole of a number that has more bits than Lua's.
local function add_number(r, tree, step, values, wanted, range, number, wide)
  values[step.id] = number
  if r.in_secret then return add_masked(r, tree, step, range, wanted) end
  local item = (step.kind == "bits" or step.codec) and tree:add(step.field, range, wide or number)
    or step.is_big and tree:add(step.field, range) or tree:add_le(step.field, range)
  local flags = step.flags and add_flags(item, FLAG_BITS[step.name], range, number)
  if role_of(step, values) == "object_id" then tree:add(ANY_OBJECT_ID, range, number % WORD):set_hidden() end
  if wanted then
    note(r, wanted, flags or wide and tostring(wide) or step.names and step.names[number]
      or format(step.kind == "float" and "%.6g" or step.hex and "0x%08X" or "%d", number))
  end
end

local function add_text(r, tree, step, values, wanted, range, text)
  if r.in_secret then return add_masked(r, tree, step, range, wanted) end
  text = r.censor and r.censor(text, role_of(step, values) == "account") or text
  tree:add(step.field, range, text)
  if not step.secret and step.codec ~= "iteration_set" then tree:add(ANY_TEXT, range, text):set_hidden() end
  note(r, wanted, '"' .. text .. '"')
end

-- One function for each kind of step in schema/plan.py. `index` is the place in a list.
local STEPS = {}

local function run(r, tree, steps, values, wanted, index)
  local in_secret = r.in_secret
  for _, step in ipairs(steps) do
    local inner = wanted
    if wanted and step.kind then -- all the values inside a wanted structure are wanted
      inner = wanted.inside[step.id] or wanted.slot and wanted
    end
    r.reading, r.in_secret = step.id, in_secret or step.secret and r.hide
    STEPS[step.op](r, tree, step, values, inner, index)
  end
  r.in_secret = in_secret
end

function STEPS.Number(r, tree, step, values, wanted)
  local width, data = step.width, r.data
  local at = step.shares_word and r.pos - width or take(r, width)
  local range, number, wide = r.tvb(at, width), nil, nil
  if step.kind == "float" then
    number = step.is_big and range:float() or range:le_float()
  elseif width == 8 then
    wide = range[(step.is_big and "" or "le_") .. (step.is_signed and "int64" or "uint64")](range)
    if step.kind == "bits" then wide = wide:lshift(64 - step.bits - step.shift):rshift(64 - step.bits) end
    -- Of flags, the low bits: as many as a float holds exactly.
    number = step.flags and floor(wide:lower() + wide:higher() % 1048576 * WORD) or floor(wide:tonumber())
    wide = step.is_wide and wide
  else
    if step.is_big then data, at = data:sub(at + 1, at + width):reverse(), 0 end
    number = UNSIGNED[width](data, at)
    if step.is_signed then number = signed(number, floor(256 ^ width)) end
    if step.kind == "bits" then number = floor(number / 2 ^ step.shift % 2 ^ step.bits) end
  end
  add_number(r, tree, step, values, wanted, range, number, wide)
end

function STEPS.Run(r, tree, step, values, wanted)
  local at, size, ending = r.pos, step.size and step.size(values, r), step.terminator and char(step.terminator)
  local data = take_bytes(r, size or (r.data:find(ending, at + 1, true) or r.stop + 1) - at)
  local last, range = #data, r.tvb(at, #data)
  while size and last > 0 and byte(data, last) == step.pad do last = last - 1 end
  data = data:sub(1, math.min(last, (ending and data:find(ending, 1, true) or last + 1) - 1))
  if step.contents and hex_of(data) ~= step.contents then
    fail("invalid", hex_of(data) .. " where " .. step.contents .. " belongs")
  elseif step.is_text or r.in_secret then
    add_text(r, tree, step, values, wanted, range, step.encoding and decoded(data, step.encoding) or hex_of(data))
  elseif step.field then
    tree:add(step.field, range)
  end
end

function STEPS.Codec(r, tree, step, values, wanted)
  local at, read = r.pos, TEXT_CODECS[step.codec] or NUMBER_CODECS[step.codec]
  if step.codec == "align" then return align(r) elseif not read then return end
  local value = read(r, step.arguments and step.arguments[1](values, r))
  local add = step.is_text and add_text or add_number
  add(r, tree, step, values, wanted, r.tvb(at, r.pos - at), value)
end

local VALUES = {
  __index = function(_, id) fail("invalid", "it depends on " .. id .. ", which is absent") end,
}

function STEPS.Structure(r, tree, step, values, wanted, index)
  local owner, at, inner = TYPES[step.type], r.pos, setmetatable({}, VALUES)
  for place, argument in ipairs(step.arguments or {}) do
    inner[owner.parameters[place]] = argument(values, r)
  end
  local item = tree:add(step.field, r.tvb(at, 0))
  run(r, item, owner, inner, wanted)
  item:set_len(r.pos - at)
  if index then item:set_text(format("%s[%d]", step.id, index)) end
end

function STEPS.Check(r, _, step, values)
  if step.test(values, r) ~= 0 then
    fail("invalid", (r.in_secret and MASKED or tostring(values[step.id])) .. " " .. step.reason)
  end
end

function STEPS.If(r, tree, step, values, wanted)
  if step.test(values, r) ~= 0 then run(r, tree, step.steps, values, wanted) end
end

function STEPS.Repeat(r, tree, step, values, wanted)
  local count, at, index = step.times and step.times(values, r), r.pos, 0
  local list = tree:add(r.tvb(at, 0), step.id)
  while count and index < count or not count and r.pos < r.stop do
    values._index = index
    run(r, list, step.steps, values, wanted, index)
    index = index + 1
  end
  list:set_len(r.pos - at)
  list:append_text(format(": %d item%s", index, index == 1 and "" or "s"))
end

function STEPS.Switch(r, tree, step, values, wanted, index)
  local label = step.on(values, r)
  for _, case in ipairs(step.cases) do
    if not case.labels or among(label, case.labels) then
      return run(r, tree, case.steps or {}, values, wanted, index)
    end
  end
end

function STEPS.Substream(r, tree, step, values, wanted, index)
  local base_before, stop_before, at = r.base, r.stop, take(r, step.size(values, r))
  r.base, r.pos, r.stop = at, at, r.pos
  run(r, tree, step.steps, values, wanted, index)
  note_left_over(r)
  r.pos, r.base, r.stop = r.stop, base_before, stop_before
end

-- Reads as much as it can, and gives the status and the reason. Faults in this file are passed on.
local function try_type(r, tree, owner, wanted, to_the_end)
  local fine, problem = pcall(function()
    run(r, tree, owner, setmetatable({}, VALUES), wanted)
    r.reading = nil
    if to_the_end then note_left_over(r) end
  end)
  if fine then
    return r.left_over and "trailing" or "ok", r.left_over
  elseif type(problem) ~= "table" then
    error(problem, 0)
  end
  return problem.status, (r.reading and r.reading .. ": " or "") .. problem.reason
end

-- What depends on earlier packets: direction, verdict, reassembly and duplicates.
-- `follow` runs once for a frame, and its result serves every later visit.

local FLAG = {}
for bit, name in pairs(ENUMS["transport::packet_flags"]) do FLAG[name] = bit end

local function flags_of(...)
  local total = 0
  for _, name in ipairs({ ... }) do total = total + FLAG[name] end
  return total
end

local KNOWN_FLAGS = 0
for _, bit in pairs(FLAG) do KNOWN_FLAGS = KNOWN_FLAGS + bit end
local REQUESTS = flags_of("login_request", "world_login_request")
local TO_SECOND_PORT = flags_of("connect_response", "cicmd_command")
local FROM_CLIENT = REQUESTS + TO_SECOND_PORT + FLAG.echo_request
local FROM_SERVER =
  flags_of("connect_request", "echo_response", "referral", "server_switch", "logon_server_addr")
local QUEUE_VOTES = { [2] = 1, [3] = 1, [9] = -1, [10] = -1 }
local USUAL_LOGIN = "\4\0" .. "1802"
-- Retail reuses ids, so pieces this many seconds old belong to another message.
local STALE, STALE_REPEAT = 300, 2

local state

local function forget_capture()
  state = { frames = {}, roles = {}, routes = {}, connections = {}, logins = {}, secret_pieces = {} }
end
forget_capture()

local function header_size(header, data, at)
  if header.id == "login_request" then
    return math.max(#data - at, 0) -- clients misstate its length
  elseif header.id == "net_error_disconnect" and at == #data then
    return 0
  end
  return header.size or 4 + (at + 4 <= #data and 4 * u4(data, at) or 0)
end

-- Takes a datagram apart. `length` is its size on the wire, of which the capture may hold less.
local function parse(data, length)
  local packet = { data = data, flags = 0, sequence = 0, fragments = {}, headers = {} }
  if #data < 20 then
    packet.cut = #data < length
    return packet
  end
  local flags, at = u4(data, 4), 20
  packet.sequence, packet.flags, packet.id, packet.size = u4(data, 0), flags, u2(data, 12), u2(data, 16)
  for _, header in ipairs(HEADERS) do
    if has(flags, header.flag) then
      packet.headers[header.id] = at
      at = at + header_size(header, data, at)
    end
  end
  packet.headers_end = at
  while has(flags, FLAG.blob_fragments) and at + 16 <= #data do
    local size = u2(data, at + 10)
    if size < 16 or at + size > #data then break end
    packet.fragments[#packet.fragments + 1] = {
      at = at + 16, size = size - 16, sequence = u4(data, at), id = u4(data, at + 4),
      count = u2(data, at + 8), index = u2(data, at + 12), queue = u2(data, at + 14),
    }
    at = at + size
  end
  packet.whole = at == #data and packet.size == #data - 20
  packet.cut = not packet.whole and #data < length and #data < 20 + packet.size
  return packet
end

-- The word that makes the checksum right: 0 for a good cleartext one.
local function key_word(packet)
  local data = packet.data
  local header = hash32(data, 0, 20) - u4(data, 8) + 0xBADD70DD
  local rest = hash32(data, 20, packet.headers_end - 20)
  for _, fragment in ipairs(packet.fragments) do
    rest = rest + hash32(data, fragment.at - 16, fragment.size + 16)
  end
  return bxor((u4(data, 8) - header) % WORD, rest % WORD)
end

-- Whether the content alone shows that this is the game's.
local function looks_right(packet, length)
  local flags = packet.flags
  if flags == FLAG.login_request and packet.data:sub(21, 26) == USUAL_LOGIN then
    return true -- a new client's size or checksum may be wrong
  elseif band(flags, KNOWN_FLAGS) ~= flags
    or not (packet.whole or packet.cut and packet.size == length - 20) then
    return false
  elseif packet.whole and not has(flags, FLAG.encrypted_checksum) and key_word(packet) == 0 then
    return true
  end
  for _, fragment in ipairs(packet.fragments) do
    if fragment.index >= fragment.count or fragment.queue < 1 or fragment.queue > 11 then return false end
  end
  return #packet.fragments > 0 or packet.size > 0 and flags > 3 and has(flags, FLAG.encrypted_checksum)
end

local function vote(packet)
  local score = (band(packet.flags, FROM_CLIENT) ~= 0 and 8 or 0)
    - (band(packet.flags, FROM_SERVER) ~= 0 and 8 or 0)
  for _, fragment in ipairs(packet.fragments) do
    local opcode = fragment.index == 0 and fragment.size >= 4 and u4(packet.data, fragment.at)
    local client = opcode == SIDES.c2s.envelope or SIDES.c2s.outside[opcode]
    local server = opcode == SIDES.s2c.envelope or SIDES.s2c.outside[opcode]
    score = score + (client and 4 or 0) - (server and 4 or 0) + (QUEUE_VOTES[fragment.queue] or 0)
  end
  return score
end

local function endpoint(host, port)
  return format("%s/%d", host, port)
end

local function route_of(ends)
  return endpoint(ends.source, ends.source_port) .. ">" .. endpoint(ends.destination, ends.destination_port)
end

local function is_usual_port(port)
  return port >= 9000 and port <= 9013 and 1 or 0
end

local function is_from_client(packet, ends)
  local roles, route = state.roles, route_of(ends)
  if state.routes[route] ~= nil then
    return state.routes[route]
  end
  local source = endpoint(ends.source, ends.source_port)
  local destination = endpoint(ends.destination, ends.destination_port)
  local score = vote(packet) + 3 * ((roles[source] or 0) - (roles[destination] or 0))
  if score == 0 then
    -- Customs, which are too weak to remember.
    local by_port = is_usual_port(ends.destination_port) - is_usual_port(ends.source_port)
    return by_port > 0 or by_port == 0 and packet.id ~= 11
  end
  roles[source], roles[destination] = score > 0 and 1 or -1, score > 0 and -1 or 1
  state.routes[route] = score > 0
  return score > 0
end

-- Whether the datagram is between endpoints that have played the game, however damaged it is.
local function is_known_route(ends)
  local source = state.roles[endpoint(ends.source, ends.source_port)]
  local destination = state.roles[endpoint(ends.destination, ends.destination_port)]
  return source ~= nil and destination ~= nil and source ~= destination
end

local function new_connection(key)
  local function stream() return { unfinished = {}, seen = {} } end
  state.connections[key] = { key = key, c2s = stream(), s2c = stream() }
  return state.connections[key]
end

-- A server has two neighbouring ports. A connection goes by the lower one.
local function connection_of(packet, ends, from_client)
  local client = from_client and endpoint(ends.source, ends.source_port)
    or endpoint(ends.destination, ends.destination_port)
  local host = from_client and ends.destination or ends.source
  local port = from_client and ends.destination_port or ends.source_port
  local own, below = client .. endpoint(host, port), client .. endpoint(host, port - 1)
  local key = below
  if band(packet.flags, REQUESTS + FLAG.connect_request) ~= 0 then
    key = own
  elseif from_client and band(packet.flags, TO_SECOND_PORT) == 0 then
    key = not state.connections[own] and (state.connections[below] or {}).offer and below or own
  elseif not state.connections[below] and state.connections[own] then
    key = own
  end
  return state.connections[key] or new_connection(key)
end

local function follow_handshake(connection, packet)
  local at = packet.headers.connect_request
  if at then
    local offer = packet.data:sub(at + 9, at + 28)
    if offer ~= connection.offer or connection.ended then
      connection = new_connection(connection.key)
      connection.offer = offer
      connection.s2c.keys = new_keys(u4(packet.data, at + 20))
      connection.c2s.keys = new_keys(u4(packet.data, at + 24))
    end
  elseif band(packet.flags, REQUESTS) ~= 0 then
    connection.asked_again = connection.used
  elseif band(packet.flags, FLAG.disconnect + FLAG.net_error_disconnect) ~= 0 then
    connection.ended = true
  end
end

local function judge(connection, packet, direction)
  if not packet.whole then
    return packet.cut and "unverifiable" or "invalid"
  end
  local word, keys = key_word(packet), connection[direction].keys
  if not has(packet.flags, FLAG.encrypted_checksum) then
    return word == 0 and "valid" or "invalid"
  elseif not keys then
    return "unverifiable"
  elseif is_key_word(keys, word, packet.sequence) then
    connection.used = true
    return "valid"
  elseif (connection.asked_again or connection.ended) and packet.sequence <= keys.sequence
    and not has(packet.flags, FLAG.retransmission) then
    new_connection(connection.key) -- whose handshake the capture lacks
    return "unverifiable"
  end
  return "invalid"
end

-- Gives the record of the message that the fragment is part of. It has `data` once that is complete.
local function add_piece(stream, fragment, key, piece, number, time)
  local repeated = stream.seen[format("%s#%d", key, fragment.index) .. piece]
  local message = stream.unfinished[key]
  local patience = message and message.only_repeats and not repeated and STALE_REPEAT or STALE
  if not message or message.count ~= fragment.count or time - message.time > patience then
    message = { count = fragment.count, received = 0, pieces = {}, frames = {}, only_repeats = true }
    stream.unfinished[key] = message
  end
  local place = fragment.index + 1
  message.received = message.received + (message.pieces[place] and 0 or 1)
  message.pieces[place], message.frames[place], message.time = piece, number, time
  message.only_repeats = message.only_repeats and repeated
  if message.received == message.count then
    for index, one in ipairs(message.pieces) do
      stream.seen[format("%s#%d", key, index - 1) .. one] = true
    end
    message.data, message.completed_in, message.pieces = concat(message.pieces), number, nil
    stream.unfinished[key] = nil
  end
  return message
end

-- The result has, by the fragment's place in the packet: `part_of`, `completes` and `duplicate_of`.
local function follow(packet, ends, number, time)
  local from_client = is_from_client(packet, ends)
  local direction = from_client and "c2s" or "s2c"
  local connection = connection_of(packet, ends, from_client)
  local frame = { direction = direction, verdict = judge(connection, packet, direction) }
  if frame.verdict == "invalid" then
    return frame
  elseif packet.whole then
    follow_handshake(connection, packet)
  end
  local stream = state.connections[connection.key][direction]
  local function record(kind, place, value)
    frame[kind] = frame[kind] or {}
    frame[kind][place] = value
  end
  for place, fragment in ipairs(packet.fragments) do
    local key = format("%d:%d:", fragment.id, fragment.sequence)
    local data = fragment.index < fragment.count
      and packet.data:sub(fragment.at + 1, fragment.at + fragment.size)
    if data and fragment.count > 1 then
      local message = add_piece(stream, fragment, key, data, number, time)
      data = message.data
      record(data and "completes" or "part_of", place, message)
    end
    if data and stream.seen[key .. "=" .. data] then
      record("duplicate_of", place, stream.seen[key .. "=" .. data])
    elseif data then
      stream.seen[key .. "=" .. data] = number
    end
  end
  return frame
end

-- Passwords within text, by the rules of schema/password_commands.py and messages/masking.py.

local MOST_LOGINS = 64

local function starred(text)
  -- A star for each byte or UTF-16 unit that travelled.
  return (text:gsub("[\240-\247][\128-\191]*", "**"):gsub("[\1-\127\192-\255][\128-\191]*", "*"))
end

local PASSWORD_PATTERNS = {}
for place, word in ipairs(PASSWORD_WORDS) do PASSWORD_PATTERNS[place] = word:gsub(".", '%0"*'):sub(1, -3) end

local function may_hold_command(text)
  text = text:lower():gsub('[^\1-\33\35-\255]', "")
  for _, word in ipairs(PASSWORD_WORDS) do
    if text:find(word, 1, true) then return true end
  end
end

-- How many bytes of a password command may be shown.
local function arguments_start(text, from_server)
  text = text:lower()
  local is_echo = text:sub(1, #COMMAND_ECHO) == COMMAND_ECHO:lower()
  local at = text:match("^[^a-z0-9]*()", is_echo and #COMMAND_ECHO + 1 or 1)
  while text:find("^sudo[^a-z0-9]", at) do at = text:match("^sudo[^a-z0-9]+()", at) end
  local word, name = text:match('^[a-z0-9_"-]*', at), nil
  for _, pattern in ipairs(PASSWORD_PATTERNS) do
    local _, last = word:find(pattern)
    if last and (not name or last < #name) then name = word:sub(1, last) end
  end
  if not name or from_server and text:find("^ %- ", at + #name) then return end
  local gap = text:find("^[ \t]", at + #name) and 1 or 0
  if is_echo or text:sub(1, at - 1):find("[@/]") or gap == 1 and among(name, PASSWORD_COMMANDS) then
    return at + #name - 1 + gap
  end
end

local function without_echoes(text)
  for _, login in ipairs(text:find(":", 1, true) and state.logins or {}) do
    local lower, parts, done = text:lower(), {}, 0
    local first, last = lower:find(login, 1, true)
    while first do
      local colon = lower:find(":", first, true)
      parts[#parts + 1], done = text:sub(done + 1, colon) .. starred(text:sub(colon + 1, last)), last
      first, last = lower:find(login, done + 1, true)
    end
    text = concat(parts) .. text:sub(done + 1)
  end
  return text
end

local function censored(text, is_account, from_server)
  local shown = is_account and text:find(":", 1, true)
    or not is_account and may_hold_command(text) and arguments_start(text, from_server)
  return without_echoes(shown and text:sub(1, shown) .. starred(text:sub(shown + 1)) or text)
end

-- GDLE's users log in with `account:password` for an account.
local function note_login(account)
  local login, logins = account:lower(), state.logins
  if login:find(":.*[^*]") and not among(login, logins) then
    table.insert(logins, 1, login)
    logins[MOST_LOGINS + 1] = nil
  end
end

-- The protocol itself: the tree, the Info column, expert info, and how Wireshark finds the traffic.

local ac = Proto("ac", "Asheron's Call")
ac.prefs.show_secrets = Pref.bool("Show passwords and tickets", false, "The bytes pane always shows them")

local DIRECTION = define("ac.direction", ProtoField.string, "direction")
local CHECKSUM = define("ac.checksum", ProtoField.string, "checksum")
local MESSAGE = define("ac.message", ProtoField.string, "message")
local STATUS = define("ac.status", ProtoField.string, "status")
local DUPLICATE_OF = define("ac.duplicate_of", ProtoField.framenum, "duplicate of frame")
local REASSEMBLED_IN = define("ac.reassembled_in", ProtoField.framenum, "reassembled in frame")
local FRAGMENT_IN = define("ac.fragment_in", ProtoField.framenum, "fragment in frame")

local function expert_info(name, text, group, severity)
  return ProtoExpert.new("ac.expert." .. name, text, expert.group[group], expert.severity[severity])
end

local EXPERTS = {
  bad_packet = expert_info("bad_packet", "The packet's sizes do not add up", "MALFORMED", "ERROR"),
  bad_checksum = expert_info("bad_checksum", "The checksum is wrong", "CHECKSUM", "ERROR"),
  bad_message = expert_info("bad_message", "The message does not fit its layout", "MALFORMED", "ERROR"),
  unknown_message = expert_info("unknown_message", "No layout is known for this opcode", "UNDECODED", "WARN"),
  incomplete = expert_info("incomplete", "The rest of this message never came", "REASSEMBLE", "WARN"),
}

local function values_of(by_name)
  local names, values = {}, {}
  for name in pairs(by_name) do names[#names + 1] = name end
  table.sort(names)
  for index, name in ipairs(names) do values[index] = by_name[name] end
  return values
end

ac.fields = values_of(FIELDS)
ac.experts = values_of(EXPERTS)
ac.init = forget_capture

local BRIEF_VALUES, BRIEF_BYTES = 4, 100

local function reader(tvb, data, start, size)
  local hide = not ac.prefs.show_secrets
  return { tvb = tvb, data = data, base = start, pos = start, stop = start + size, hide = hide }
end

local function wanted_by(route)
  if not route.wanted then
    route.wanted = { inside = {} }
    for slot, path in ipairs(route.brief or {}) do
      local node = route.wanted
      for id in path:gmatch("[^.]+") do
        node.inside[id] = node.inside[id] or { inside = {} }
        node = node.inside[id]
      end
      node.slot = slot
    end
  end
  return route.wanted
end

local function brief(route, noted)
  local parts = {}
  for slot, values in ipairs(noted) do
    if #values > 0 then
      local text = concat(values, " ", 1, math.min(#values, BRIEF_VALUES))
        .. (#values > BRIEF_VALUES and " ..." or "")
      if #text > BRIEF_BYTES then
        text = text:sub(1, BRIEF_BYTES):gsub("[\192-\255][\128-\191]*$", "") .. "..."
      end
      local label = route.brief[slot]:match("[^.]+$")
      text = text:gsub("[\1-\31\127]", " ")
      parts[#parts + 1] = format(#values > 1 and " %s=[%s]" or " %s=%s", label, text)
    end
  end
  return concat(parts)
end

-- Gives the message's item and its line for the Info column.
local function add_message(tree, r, direction)
  local side, size = SIDES[direction], r.stop - r.base
  local opcode = size >= 4 and u4(r.data, r.base)
  local sub_opcode = opcode == side.envelope and size >= side.size and u4(r.data, r.base + side.sub_opcode_at)
  local route = sub_opcode and side.inside[sub_opcode] or not sub_opcode and side.outside[opcode] or {}
  local name = route.name
    or "Unknown" .. (opcode and format("_0x%04X", opcode) or "")
      .. (sub_opcode and format("_0x%04X", sub_opcode) or "")
  local item, details = tree:add(MESSAGE, r.tvb(r.base, size), name), ""
  local status, reason = try_type(r, item, side.head)
  if status == "ok" and route.type then
    r.noted, r.censor = {}, r.hide and function(text, is_account)
      local shown = censored(text, is_account, direction == "s2c")
      r.has_secret = r.has_secret or shown ~= text
      return shown
    end
    for slot in ipairs(route.brief or {}) do r.noted[slot] = {} end
    status, reason = try_type(r, item, TYPES[route.type], wanted_by(route), true)
    details = brief(route, r.noted)
  elseif status == "ok" then
    status = "unknown"
  end
  item:add(STATUS, status):set_generated()
  if status == "unknown" then
    item:add_proto_expert_info(EXPERTS.unknown_message)
  elseif status ~= "ok" then
    item:add_proto_expert_info(EXPERTS.bad_message, format("%s is %s: %s", name, status, reason))
  end
  details = details .. (status == "ok" and "" or " [" .. status .. "]")
  item:append_text(details)
  return item, name .. details
end

local function add_fragment(root, tvb, pinfo, packet, frame, place)
  local fragment = packet.fragments[place]
  local whole, part_of = frame.completes and frame.completes[place], frame.part_of and frame.part_of[place]
  local r = fragment.count == 1 and fragment.index == 0
    and reader(tvb, packet.data, fragment.at, fragment.size)
  if whole then
    local joined = #whole.data > 0 and ByteArray.new(whole.data, true):tvb("Reassembled message") or tvb
    r = reader(joined, whole.data, 0, #whole.data)
  elseif not r then
    if part_of and part_of.completed_in then
      root:add(REASSEMBLED_IN, part_of.completed_in):set_generated()
    elseif part_of and pinfo.visited and not part_of.only_repeats then
      root:add_proto_expert_info(EXPERTS.incomplete)
    end
    return format("fragment %d of %d of message %d", fragment.index + 1, fragment.count, fragment.sequence)
  end
  local item, line = add_message(root, r, frame.direction)
  for _, number in ipairs(whole and whole.frames or {}) do
    item:add(FRAGMENT_IN, number):set_generated()
  end
  local original = frame.duplicate_of and frame.duplicate_of[place]
  if original then item:add(DUPLICATE_OF, original):set_generated() end
  return original and line .. " [duplicate]" or line
end

local function flag_lines(packet)
  local lines = {}
  for _, flag in ipairs(FLAG_BITS["ac.flags"]) do
    if flag.bit > FLAG.blob_fragments and has(packet.flags, flag.bit) then
      local at = flag.bit == FLAG.ack_sequence and packet.whole and packet.headers.ack_sequence
      lines[#lines + 1] = at and format("%s=%d", flag.name, u4(packet.data, at)) or flag.name
    end
  end
  return lines
end

local function ends_of(pinfo)
  return {
    source = tostring(pinfo.src), source_port = pinfo.src_port,
    destination = tostring(pinfo.dst), destination_port = pinfo.dst_port,
  }
end

local function packet_in(tvb)
  return parse(tvb:len() > 0 and tvb:raw() or "", tvb:reported_len())
end

local NO_TREE = {}
setmetatable(NO_TREE, { __index = function() return function() return NO_TREE end end })

local function holds_secret(tvb, packet, direction)
  local has_colon, has_command, found = packet.data:find(":", 1, true), may_hold_command(packet.data), false
  for _, fragment in ipairs(packet.fragments) do
    if fragment.count ~= 1 then -- a piece cannot be read, and a password may run on into the next
      local key = direction .. fragment.sequence
      state.secret_pieces[key] = state.secret_pieces[key] or SECRET_FIELDS or has_command or has_colon and #state.logins > 0
      found = found or state.secret_pieces[key]
    elseif has_colon or has_command or SECRET_FIELDS then
      local r = reader(tvb, packet.data, fragment.at, fragment.size)
      local _, line = add_message(NO_TREE, r, direction)
      found = found or r.has_secret or has_command and line:find("^Unknown") or has_command and line:find("%]$")
    end
  end
  return found
end

local CHECKSUM_STEP
for _, step in ipairs(TYPES.transport) do CHECKSUM_STEP = step.id == "checksum_word" and step or CHECKSUM_STEP end

local function censor_login(text, is_account)
  if is_account then note_login(text) end
  return is_account and censored(text, true) or text
end

local function dissect(tvb, pinfo, tree)
  local packet = packet_in(tvb)
  local data, frame = packet.data, state.frames[pinfo.number]
  state.just_shown = pinfo.number
  if not frame then
    frame = follow(packet, ends_of(pinfo), pinfo.number, pinfo.abs_ts)
    state.frames[pinfo.number] = frame
  end
  local root, r = tree:add(ac, tvb(0, #data)), reader(tvb, data, 0, #data)
  root:add(DIRECTION, frame.direction):set_generated()
  root:add(CHECKSUM, frame.verdict):set_generated()
  local is_damaged = frame.verdict == "invalid" or packet.cut
  local is_login = has(packet.flags, FLAG.login_request) or is_damaged and data:sub(1, 32):find(USUAL_LOGIN, 1, true)
  if r.hide and is_damaged and is_login then
    r.stop = math.min(#data, 20) -- in a damaged login, any field may hold the password
  end
  -- The checksum is a plain sum, from which a short password could be worked out.
  CHECKSUM_STEP.secret = r.hide and (is_login or holds_secret(tvb, packet, frame.direction))
  r.censor = r.hide and censor_login
  try_type(r, root, TYPES.transport)
  if frame.verdict == "invalid" then
    root:add_proto_expert_info(packet.whole and EXPERTS.bad_checksum or EXPERTS.bad_packet)
  end

  local lines = #packet.fragments > 0 and band(packet.flags, FLAG.referral) == 0 and {} or flag_lines(packet)
  for place in ipairs(packet.fragments) do
    lines[#lines + 1] = add_fragment(root, tvb, pinfo, packet, frame, place)
  end
  local marks = (has(packet.flags, FLAG.retransmission) and "[retransmission] " or "")
    .. (frame.verdict == "invalid" and "[invalid] " or "") .. (packet.cut and "[cut] " or "")
  pinfo.cols.protocol:set("AC")
  pinfo.cols.info:set(frame.direction .. " " .. marks .. concat(lines, "; "))
  return #data
end

-- For Decode As, which takes whatever comes.
function ac.dissector(tvb, pinfo, tree)
  return pinfo.in_error_pkt and 0 or dissect(tvb, pinfo, tree)
end

local function is_ours(tvb, pinfo)
  -- A later visit must agree with the first, although more is known by then.
  return state.frames[pinfo.number] or not pinfo.visited and is_known_route(ends_of(pinfo))
    or looks_right(packet_in(tvb), tvb:reported_len())
end

local function detect(tvb, pinfo, tree)
  if pinfo.in_error_pkt or tvb:len() == 0 or not is_ours(tvb, pinfo) then
    return false
  end
  pinfo.conversation = ac -- from here on, ahead of any protocol that has one of the ports for its own
  return dissect(tvb, pinfo, tree) > 0
end

ac:register_heuristic("udp", detect)
DissectorTable.get("udp.port"):add_for_decode_as(ac)

-- Wireshark asks the protocol that owns a port before any heuristic, and many take whatever comes.
-- So each frame gets a last look, and the first that is the game's wins its conversation back.
local last_look = Proto("ac_any_port", "Asheron's Call on the ports of other protocols")
local PORT_TYPE_UDP, UDP_HEADER, MOST_BEFORE_UDP = 3, 8, 160
local ICMP, ICMP_V6 = 1, 58

-- Whether two IP headers, with that of ICMP between them, come before the UDP header at this place.
local function is_quoted(head, at)
  return at > 48 and head:byte(at - 48) == 0x45 and head:byte(at - 39) == ICMP
    or at > 88 and floor(head:byte(at - 88) / 16) == 6 and head:byte(at - 82) == ICMP_V6
end

-- Asking for the field udp.payload would make Wireshark build a tree for every frame of every capture.
local function udp_payload(tvb, pinfo)
  local head = tvb:raw(0, math.min(tvb:len(), MOST_BEFORE_UDP))
  local source, destination = pinfo.src_port, pinfo.dst_port
  local ports = string.char(floor(source / 256), source % 256, floor(destination / 256), destination % 256)
  local at = head:find(ports, 1, true)
  while at and at + UDP_HEADER <= #head do
    local start, size = at - 1 + UDP_HEADER, head:byte(at + 4) * 256 + head:byte(at + 5) - UDP_HEADER
    if size > 0 and start + size <= tvb:len() then
      return not is_quoted(head, at) and tvb(start, size):tvb()
    end
    at = head:find(ports, at + 1, true)
  end
end

function last_look.dissector(tvb, pinfo, tree)
  local is_missed = state.just_shown ~= pinfo.number and pinfo.port_type == PORT_TYPE_UDP
  local payload = is_missed and udp_payload(tvb, pinfo)
  if payload and is_ours(payload, pinfo) then
    pinfo.conversation = ac
    Dissector.get("ac"):call(payload, pinfo, tree) -- which does nothing if the user has turned it off
  end
  state.just_shown = nil
end

register_postdissector(last_look)
