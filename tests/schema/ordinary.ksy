meta:
  id: ordinary
  endian: be
seq:
  - id: header
    type: header
  - size: 1
  - id: text
    type: str
    encoding: ASCII
    size: header.length
  - id: chunks
    type: chunk
    repeat: until
    repeat-until: _.kind == kind::last or _io.eof
  - id: levels
    type: u1
    repeat: until
    repeat-until: _ == 0
types:
  header:
    seq:
      - id: from
        type: u1
      - id: length
        type: u2
    instances:
      is_wide:
        value: from > 1
  chunk:
    seq:
      - id: kind
        type: u1
        enum: kind
      - id: len_body
        type: u1
      - id: body
        size: len_body
        type:
          switch-on: kind
          cases:
            kind::point: point
  point:
    seq:
      - id: x
        type: u1
      - id: y
        type: u1
        if: _root.header.is_wide and _parent.len_body > 1
enums:
  kind:
    0: last
    1: point
