meta:
  id: every_feature
  endian: be
  encoding: ASCII
doc: Uses each feature of the subset, mostly those that the game's own schemas do without.
seq:
  - id: magic
    contents: [AB, 0x01]
  - id: kind
    type: u1
    enum: kind
    valid:
      in-enum: true
  - id: urgent
    type: b1
  - id: num_points
    type: b3
    valid:
      max: 5
  - id: level
    type: b12
  - id: points
    type: point(_index, urgent)
    repeat: expr
    repeat-expr: num_points
  - id: label
    type: strz
  - id: padded
    type: str
    size: 4
    pad-right: 0x20
  - id: len_extra
    type: u1
  - id: extra
    type: extra
    size: len_extra
    if: len_extra > 0
  - id: body
    type:
      switch-on: kind
      cases:
        kind::small: s1
        kind::large: f4le
  - id: third
    size: 'is_odd ? (level / 3) % 2 + 1 : -(~0)'
  - id: rest
    type: u2le
    repeat: eos
instances:
  is_odd:
    value: level & 1 == 1 and not urgent or level >> 4 ^ 1 == 0
types:
  point:
    params:
      - id: index
        type: s4
      - id: wide
        type: bool
    seq:
      - id: x
        type: s2
      - id: "y"
        type: u1
        if: wide or index > 0
  extra:
    seq:
      - id: word
        type: u2
      - id: tail
        size-eos: true
enums:
  kind:
    1: small
    2: large
    3: empty
