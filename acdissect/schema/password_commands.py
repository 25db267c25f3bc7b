"""ACE's chat commands whose arguments hold a password. Python and the Lua dissector both mask them."""

PASSWORD_COMMANDS = ("passwd", "accountcreate", "set-accountpassword")
