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
