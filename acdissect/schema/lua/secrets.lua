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
