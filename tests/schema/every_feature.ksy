meta:
  id: every_feature
  endian: be
  encoding: ASCII
  imports:
    - ../../ksy/primitives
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
  - id: numbers
    type: numbers
  - id: little
    type: little
  - id: texts
    type: texts
  - id: codecs
    type: codecs
  - id: choices
    type: choices(kind)
  - id: sums
    type: sums
  - id: noted
    type: noted
  - id: secrets
    type: secrets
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
  numbers:
    seq:
      - {id: a, type: u1, valid: 1}
      - {id: b, type: u2, valid: {eq: 2}}
      - {id: c, type: u4, valid: {any-of: [3, 4]}}
      - {id: d, type: u8}
      - {id: e, type: s1, valid: {min: -5, max: a}}
      - {id: f, type: s2}
      - {id: g, type: s4}
      - {id: h, type: s8}
      - {id: i, type: f4}
      - {id: j, type: f8}
      - {id: top, type: b4}
      - {id: wide, type: b60}
      - {id: negative, type: u1, if: h < 0 and g < 0 and f < 0}
      - {id: whole, type: b64}
  little:
    meta: {endian: le, bit-endian: le}
    seq:
      - {id: low, type: b3, enum: kind}
      - {id: high, type: b29}
      - {id: pairs, type: pair, repeat: expr, repeat-expr: 2}
      - {id: big, type: u4be}
      - {id: long, type: s8}
      - {id: limited, type: u1, repeat: expr, repeat-expr: 2, valid: {max: 9}}
    types:
      pair:
        seq:
          - {id: is_set, type: b1}
          - {id: shade, type: b7, enum: shade}
          - {id: weight, type: u2}
        enums:
          shade: {1: dark, 2: light}
  texts:
    seq:
      - {id: fixed, type: str, size: 4}
      - {id: ended, type: strz, size: 4}
      - {id: line, type: str, terminator: 0x0a, encoding: UTF-8}
      - {id: wide_be, type: str, size: 4, encoding: UTF-16BE}
      - {id: wide_le, type: str, size: 2, encoding: UTF-16LE}
      - {id: latin, type: str, size: 2, encoding: ISO-8859-1}
      - {id: cyrillic, type: str, size: 1, encoding: windows-1251}
      - {id: raw, terminator: 0xff}
      - {id: both, size: 4, terminator: 0x3b, pad-right: 0x2e}
      - {id: words, type: strz, repeat: expr, repeat-expr: 2}
      - {id: len_sentence, type: u1}
      - {id: sentence, type: sentence, size: len_sentence - 1}
  sentence:
    seq:
      - {id: text, type: str, size-eos: true}
  codecs:
    seq:
      - {id: gap, type: primitives::align}
      - {id: name, type: primitives::pstring}
      - {id: title, type: primitives::wstring}
      - {id: small, type: primitives::compressed_count}
      - {id: packed, type: primitives::packed_dword}
      - {id: icon, type: primitives::packed_id(0x06000000), -role: data_id}
      - {id: seen, type: primitives::iteration_set}
      - {id: odd, type: u1}
      - {id: boxed, type: primitives::pstring, size: 4}
  choices:
    params:
      - {id: kind, type: u1, enum: kind}
    seq:
      - id: each
        type: {switch-on: _index, cases: {0: u1, 1: u1, 2: s2, _: 'point(1, true)'}}
        repeat: expr
        repeat-expr: 4
      - id: silent
        type: {switch-on: kind, cases: {kind::small: extra, _: primitives::nothing}}
      - {id: len_boxed, type: u1}
      - id: boxed
        size: len_boxed
        type: {switch-on: kind, cases: {kind::large: optional, _: extra}}
  optional:
    seq:
      - {id: first, type: u1}
      - {id: second, type: u1, if: not _io.eof}
      - {id: third, type: u1, if: _io.size - _io.pos >= 1}
      - {id: last, type: sentence, size-eos: true}
  sums:
    seq:
      - {id: a, type: s1}
      - {id: b, type: u1}
      - {id: same, type: u1, if: a * 2 + b <= 3}
      - {id: again, type: u1, if: a * 2 + b <= 3}
      - {id: mixed, size: '((b | 1) << 1) % 3 + (-a / 2 != 1 ? 1 : 0)'}
      - {id: never, type: u1, if: false}
  noted:
    seq:
      - {id: len_rest, type: u2, -size-of-rest: true}
      - {id: marks, type: u4, -flags: mark}
      - {id: is_open, type: u1, -role: boolean, -default: 1}
      - {id: bonus, type: u1, if: marks & mark::bonus.to_i != 0, -if-absent: 0}
      - {id: entries, type: entry, repeat: expr, repeat-expr: 2, -table: true}
  entry:
    seq:
      - {id: key, type: u1, enum: key}
      - {id: value, type: u4, -role-from: key}
  secrets:
    seq:
      - {id: word, type: primitives::pstring, -secret: true}
      - {id: phrase, type: strz, -secret: true}
      - {id: ticket, size: 4, -secret: true}
      - {id: pin, type: u4, -secret: true}
      - {id: spares, type: u2, repeat: expr, repeat-expr: 2, -secret: true}
      - {id: vault, type: vault, -secret: true}
      - {id: plain, type: u1}
  vault:
    seq:
      - {id: len_code, type: u1}
      - {id: code, type: str, size: len_code}
enums:
  mark:
    1: bonus
    4: rare
  key:
    1: {id: owner, -role: object_id}
    2: amount
  kind:
    1: small
    2: large
    3: empty
