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
