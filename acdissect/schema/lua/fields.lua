-- Registers a Wireshark field for each field in TYPES, and reads a type into the tree.
--
-- A reader `r` has `tvb`, the same bytes as `data`, and the offsets `base`, `pos` and `stop`. `r.hide` masks
-- secrets. `r.noted` takes the values that a `wanted` tree of field ids asks for.

local MASKED = "********"
local FIELDS, FLAG_BITS = {}, {} -- by filter name

local function define(name, make, ...)
  FIELDS[name] = FIELDS[name] or make(name, ...)
  return FIELDS[name]
end

local ANY_OBJECT_ID = define("ac.object_id", ProtoField.uint32, "Any object id", base.HEX)
local ANY_TEXT = define("ac.text", ProtoField.string, "Any text")

local function low_bits(data, at)
  return u4(data, at) + u4(data, at + 4) % 1048576 * WORD -- as many as a float holds exactly
end

-- Size, Wireshark's type, and how to read it where an expression or a flag may need it.
local SCALARS = {
  u1 = { 1, "uint8", function(data, at) return byte(data, at + 1) end },
  u2 = { 2, "uint16", u2 },
  u2be = { 2, "uint16", function(data, at) return byte(data, at + 1) * 256 + byte(data, at + 2) end },
  u4 = { 4, "uint32", u4 },
  u8 = { 8, "uint64", low_bits },
  s1 = { 1, "int8", function(data, at) return signed(byte(data, at + 1), 256) end },
  s2 = { 2, "int16", function(data, at) return signed(u2(data, at), 65536) end },
  s4 = { 4, "int32", function(data, at) return signed(u4(data, at), WORD) end },
  s8 = { 8, "int64", low_bits },
  f4 = { 4, "float" },
  f8 = { 8, "double" },
}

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

local TEXT_CODECS = {
  str = function(r, size) return from_latin1(take_bytes(r, size)) end,
  wstring = function(r) return from_utf16(take_bytes(r, 2 * compressed_count(r))) end,
  pstring = function(r)
    local size = u2(r.data, take(r, 2))
    if size == 0xFFFF then
      size = u4(r.data, take(r, 4))
      if size > 0xFFFFFF then fail("invalid", "the text is too long") end
    end
    local text = take_bytes(r, size)
    align(r)
    return from_1252(byte(text, -1) == 0 and text:sub(1, -2) or text)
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

local function single_bits(shape)
  local bits = {}
  for bit, name in pairs(ENUMS[shape.flags]) do
    local rest = bit
    while rest > 1 and rest % 2 == 0 do rest = floor(rest / 2) end
    if rest == 1 then
      local field = define(shape.name .. "." .. name, ProtoField.bool, name)
      bits[#bits + 1] = { bit = bit, name = name, field = field }
    end
  end
  table.sort(bits, function(a, b) return a.bit < b.bit end)
  return bits
end

local function register(member, shape)
  local kind, name, id, doc = shape.kind, shape.name, member.id, shape.doc
  local scalar = SCALARS[kind]
  shape.scalar, shape.names = scalar, ENUMS[shape.enum] or shape.boolean and { [0] = "false", "true" } or nil
  if not name then
    return
  elseif shape.secret or TEXT_CODECS[kind] then
    shape.field = define(name, ProtoField.string, id, base.UNICODE, doc)
  elseif kind == "struct" or name == "ac.fragment.data" then
    shape.field = define(name, ProtoField.none, id, doc)
  elseif kind == "bytes" then
    shape.field = define(name, ProtoField.bytes, id, base.NONE, doc)
  elseif kind == "ipv4" then
    shape.field = define(name, ProtoField.ipv4, id, doc)
  elseif scalar and not scalar[3] then
    shape.field = define(name, ProtoField[scalar[2]], id)
  else
    local ftype = scalar and scalar[2] or "uint32"
    shape.hex = shape.hex and ftype:sub(1, 1) == "u"
    local display = shape.hex and base.HEX or base.DEC
    shape.field = define(name, ProtoField[ftype], id, display, shape.names, nil, doc)
    shape.bits = shape.flags and single_bits(shape)
    FLAG_BITS[name] = shape.bits
  end
end

for _, owner in pairs(TYPES) do
  for _, member in ipairs(owner) do
    for _, shape in pairs(member.cases or { member }) do
      register(member, shape)
    end
  end
end

local function note(r, wanted, text)
  local values = r.noted[wanted.slot]
  values[#values + 1] = text
end

local function add_flags(item, shape, range, number)
  local names = {}
  for _, flag in ipairs(shape.bits) do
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

local function number_text(shape, range, number)
  if shape.kind == "u8" or shape.kind == "s8" then
    return tostring(shape.kind == "u8" and range:le_uint64() or range:le_int64())
  elseif not shape.scalar or shape.scalar[3] then
    return shape.names and shape.names[number] or format(shape.hex and "0x%08X" or "%d", number)
  end
  return format("%.6g", number)
end

local function check_number(r, member, values, number)
  if member.any_of and not member.any_of[number] then
    fail("invalid", format("%d is not a value it may have", number))
  elseif member.minimum and number < member.minimum(values, r) then
    fail("invalid", tostring(number) .. " is below the limit")
  elseif member.maximum and number > member.maximum(values, r) then
    fail("invalid", tostring(number) .. " is above the limit")
  end
end

local function read_number(r, tree, member, shape, values, wanted)
  local scalar, at, range, number, item = shape.scalar, r.pos, nil, nil, nil
  if scalar then
    range = r.tvb(take(r, scalar[1]), scalar[1])
    number = scalar[3] and scalar[3](r.data, at) or range:le_float()
    item = shape.kind == "u2be" and tree:add(shape.field, range) or tree:add_le(shape.field, range)
  else
    if member.word then
      local word = SCALARS[member.word]
      number = floor(word[3](r.data, take(r, word[1])) / member.unit) % member.range
    else
      number = NUMBER_CODECS[shape.kind](r, shape.arguments and shape.arguments[1](values, r))
    end
    range = r.tvb(at, r.pos - at)
    item = tree:add(shape.field, range, number)
    if member.word and not member.last then r.pos = at end
  end
  values[member.id] = number
  local flags = shape.bits and add_flags(item, shape, range, number)
  if shape.object_id or (shape.key and shape.id_keys[values[shape.key]]) then
    tree:add(ANY_OBJECT_ID, range, number % WORD):set_hidden()
  end
  if wanted and wanted.slot then note(r, wanted, flags or number_text(shape, range, number)) end
  check_number(r, member, values, number)
end

local function read_text(r, tree, shape, size, wanted)
  local at = r.pos
  local text = shape.kind == "bytes" and hex_of(take_bytes(r, size)) or TEXT_CODECS[shape.kind](r, size)
  local range = r.tvb(at, r.pos - at)
  if shape.secret and r.hide then
    text = MASKED
  elseif r.censor then
    text = r.censor(text)
  end
  tree:add(shape.field, range, text)
  if not shape.secret and shape.kind ~= "iteration_set" then
    tree:add(ANY_TEXT, range, text):set_hidden()
  end
  if wanted and wanted.slot then note(r, wanted, '"' .. text .. '"') end
end

local VALUES = {
  __index = function(_, id) fail("invalid", "it depends on " .. id .. ", which is absent") end,
}

local read_type

local function read_struct(r, tree, shape, values, size, wanted)
  local owner, at, base_before, stop_before = TYPES[shape.type], r.pos, r.base, r.stop
  if size then
    take(r, size)
    r.base, r.pos, r.stop = at, at, at + size
  end
  local inner = {}
  for index, argument in ipairs(shape.arguments or inner) do
    inner[owner.parameters[index]] = argument(values, r)
  end
  local item = tree:add(shape.field, r.tvb(at, 0))
  read_type(r, item, owner, wanted, inner)
  item:set_len(r.pos - at)
  if size then
    note_left_over(r)
    r.pos, r.base, r.stop = r.stop, base_before, stop_before
  end
  return item
end

local function read_item(r, tree, member, values, wanted)
  local shape = member
  if member.switch then
    shape = member.cases[member.switch(values, r)] or member.cases.other or { kind = "nothing" }
  end
  local kind, size = shape.kind, member.size and member.size(values, r)
  if shape.scalar or member.word or NUMBER_CODECS[kind] then
    read_number(r, tree, member, shape, values, wanted)
  elseif kind == "struct" then
    return read_struct(r, tree, shape, values, size, wanted)
  elseif TEXT_CODECS[kind] or shape.secret then
    read_text(r, tree, shape, size, wanted)
  elseif kind == "align" then
    align(r)
  elseif size then
    local at = take(r, size)
    if shape.field then tree:add(shape.field, r.tvb(at, size)) end
  end
end

local function read_list(r, tree, member, values, wanted)
  local count, at, index = member.count and member.count(values, r), r.pos, 0
  local list = tree:add(r.tvb(at, 0), member.id)
  while count and index < count or not count and r.pos < r.stop do
    values._index = index
    local item = read_item(r, list, member, values, wanted)
    if item then item:set_text(format("%s[%d]", member.id, index)) end
    index = index + 1
  end
  list:set_len(r.pos - at)
  list:append_text(format(": %d item%s", index, index == 1 and "" or "s"))
end

function read_type(r, tree, owner, wanted, values)
  setmetatable(values, VALUES)
  for _, member in ipairs(owner) do
    r.reading = member.id
    if not member.when or member.when(values, r) then
      -- All the values inside a wanted structure are wanted.
      local inner = wanted and (wanted.inside[member.id] or wanted.slot and wanted)
      if member.count or member.to_end then
        read_list(r, tree, member, values, inner)
      else
        read_item(r, tree, member, values, inner)
      end
    end
  end
end

-- Reads as much as it can, and gives the status and the reason. Faults in this file are passed on.
local function try_type(r, tree, owner, wanted, to_the_end)
  local fine, problem = pcall(function()
    read_type(r, tree, owner, wanted, {})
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
