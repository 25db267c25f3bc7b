-- Just enough of Wireshark to run the dissector under a plain Lua: lua wireshark_mock.lua DISSECTOR < datagrams
-- A line of input is source, port, destination, port, time and hex. A line of output is frame, field, bytes, value.

local function hex(data)
  return (data:gsub(".", function(one) return string.format("%02x", one:byte()) end))
end

local function anything(make)
  return setmetatable({}, { __index = function(_, key) return make(key) end })
end

local function nothing() end

local Wide = {}
Wide.__index = Wide
local function wide(number, signed) return setmetatable({ number = number, signed = signed }, Wide) end
function Wide:tonumber() return self.number + ((self.signed or self.number >= 0) and 0.0 or 2 ^ 64) end
function Wide:__tostring()
  local tens = (self.number >> 1) // 5
  return (self.signed or self.number >= 0) and tostring(self.number) or tens .. self.number - tens * 10
end
function Wide:lower() return self.number & 0xFFFFFFFF end
function Wide:higher() return self.number >> 32 end
function Wide:lshift(places) return wide(self.number << places) end
function Wide:rshift(places) return wide(self.number >> places) end

local Range = {}
Range.__index = Range
for prefix, order in pairs({ [""] = ">", le_ = "<" }) do
  Range[prefix .. "float"] = function(self) return (string.unpack(order .. (#self.data == 4 and "f" or "d"), self.data)) end
  Range[prefix .. "int64"] = function(self) return wide(string.unpack(order .. "i8", self.data), true) end
  Range[prefix .. "uint64"] = function(self) return wide((string.unpack(order .. "i8", self.data))) end
end

local function new_tvb(data)
  local tvb = { raw = function() return data end, len = function() return #data end }
  tvb.reported_len = tvb.len
  return setmetatable(tvb, {
    __call = function(_, at, size)
      assert(at + size <= #data, "range out of bounds")
      return setmetatable({ data = data:sub(at + 1, at + size) }, Range)
    end,
  })
end

local number, detect = 0, nil
local tree = anything(function() return function(self) return self end end)

function tree:add(field, range, value)
  if getmetatable(range) ~= Range then range, value = { data = "" }, range end
  if field.filter then
    local text = type(value) == "number" and string.format("%d", value) or value and tostring(value)
    print(number, field.filter, hex(range.data), text and hex(text) or "-")
  end
  return self
end
tree.add_le = tree.add

base, expert = anything(tostring), anything(function() return anything(tostring) end)
ProtoField = anything(function() return function(name) return { filter = name } end end)
ProtoExpert, Pref = { new = tostring }, { bool = function(_, default) return default end }
DissectorTable = { get = function() return { add_for_decode_as = nothing } end }
ByteArray = { new = function(data) return { tvb = function() return new_tvb(data) end } end }
register_postdissector = nothing
function Proto()
  return { prefs = {}, register_heuristic = function(_, _, heuristic) detect = heuristic end }
end

dofile(arg[1])

for line in io.lines() do
  local source, source_port, destination, destination_port, time, payload = line:match(("(%S+) "):rep(5) .. "(%S*)")
  number = number + 1
  local pinfo = {
    number = number, abs_ts = tonumber(time), cols = anything(function() return { set = nothing } end),
    src = source, src_port = tonumber(source_port), dst = destination, dst_port = tonumber(destination_port),
  }
  detect(new_tvb((payload:gsub("..", function(two) return string.char(tonumber(two, 16)) end))), pinfo, tree)
end
