"""The UDP transport. Nothing here touches a file, a socket or a clock."""
