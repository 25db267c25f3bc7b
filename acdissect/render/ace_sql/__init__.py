"""Files for ACE's world database: one for each class, or for each landblock."""
