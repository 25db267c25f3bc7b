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
