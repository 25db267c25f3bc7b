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
