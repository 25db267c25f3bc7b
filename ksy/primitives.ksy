meta:
  id: primitives
  title: "Asheron's Call: strings, packed numbers and padding"
  endian: le
doc: |
  The encodings that plain Kaitai fields cannot express. A type with a `-codec`
  stands for one value in acdissect's output, and has a hand-written reader and
  writer that the tests hold equal to the description here.
# The Rust target needs the `.as<s4>` casts, and cannot negate `_io.pos`.
types:
  align:
    doc: Padding up to a multiple of 4 bytes, counted from the start of the message.
    -codec: align
    seq:
      - id: padding
        size: (4 - _io.pos % 4) % 4
  nothing:
    doc: No bytes. The case of a switch that has no body.
    -codec: nothing
  pstring:
    doc: Windows-1252 text with its length in front, padded to a multiple of 4 bytes.
    doc-ref: https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Packets.cs#L209
    -orig-id: PStringBase<char>
    -codec: pstring
    seq:
      - id: len_short
        type: u2
      - id: len_long
        type: u4
        if: len_short == 0xffff
        valid:
          max: 0xffffff
      - id: text
        size: 'len_short == 0xffff ? len_long.as<s4> : len_short.as<s4>'
        doc: |
          Kept as bytes, because real text holds five byte values that strict
          Windows-1252 decoders reject. The client drops one trailing NUL.
      - id: padding
        size: (4 - _io.pos % 4) % 4
    instances:
      value:
        value: text.to_s("windows-1252")
  compressed_count:
    doc: A number in 1, 2 or 4 bytes. The top bits of the first byte give the size.
    -orig-id: SB_As32Bit_Compressed
    -codec: compressed_count
    seq:
      - id: first
        type: u1
        doc: Below 0x80, the number itself. Otherwise its highest bits, under the marks of the size.
      - id: second
        type: u1
        if: first >= 0x80
        doc: The next 8 bits.
      - id: low_half
        type: u2
        if: first >= 0xc0
        doc: The low 16 bits of the long form.
    instances:
      value:
        value: >-
          first < 0x80 ? first.as<s4>
          : first < 0xc0 ? (first & 0x7f) << 8 | second
          : (first & 0x3f) << 24 | second.as<s4> << 16 | low_half
  wstring:
    doc: UTF-16 text with a compressed count of code units in front, and no padding.
    -codec: wstring
    seq:
      - id: num_units
        type: compressed_count
      - id: text
        size: num_units.value * 2
        doc: Kept as bytes, because text that was cut short can end in half a surrogate pair.
    instances:
      value:
        value: text.to_s("UTF-16LE")
  packed_dword:
    doc: A number in 2 bytes, or in 4 with the high half first when bit 15 is set.
    -codec: packed_dword
    seq:
      - id: first
        type: u2
        doc: Below 0x8000, the number itself. Otherwise its high half, with bit 15 set.
      - id: low_half
        type: u2
        if: first >= 0x8000
        doc: The low 16 bits of the long form.
    instances:
      value:
        value: 'first < 0x8000 ? first.as<s4> : (first & 0x7fff) << 16 | low_half'
  packed_id:
    doc: A data id of a known kind, stored in 2 or 4 bytes as its distance from that kind's first id.
    -codec: packed_id
    params:
      - id: first_id
        type: u4
    seq:
      - id: first
        type: u2
        doc: Below 0x8000, the distance itself. Otherwise its high half, with bit 15 set.
      - id: low_half
        type: u2
        if: first >= 0x8000
        doc: The low 16 bits of the long form.
    instances:
      value:
        value: 'first_id + (first < 0x8000 ? first.as<s4> : (first & 0x3fff) << 16 | low_half)'
  iteration_set:
    doc: The iterations of a DAT file that a client holds, as single values and runs.
    doc-ref: https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Login.cs#L967
    -orig-id: CMostlyConsecutiveIntSet
    -codec: iteration_set
    seq:
      - id: total
        type: u4
        valid:
          max: 100000
        doc: How many iterations the runs cover. The client refuses more than 100,000.
      - id: runs
        type: 'iteration_run(_index == 0 ? 0 : runs[_index - 1].covered)'
        repeat: until
        repeat-until: _.covered >= total
        if: total > 0
    types:
      iteration_run:
        params:
          - id: covered_before
            type: s4
        seq:
          - id: word
            type: s4
            doc: One iteration when not negative; otherwise minus the length of a run.
          - id: run_start
            type: s4
            if: word < 0
            doc: The first iteration of the run.
        instances:
          covered:
            value: '(covered_before + (word < 0 ? -word : 1)).as<s4>'
