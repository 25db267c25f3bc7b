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
