meta:
  id: object_appearance
  title: "Asheron's Call: how an object looks"
  imports:
    - primitives
  endian: le
doc: Changes to the colours, textures and parts of an object's basic model.
types:
  appearance:
    doc: Everything in which an object differs from its basic model.
    doc-ref: https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Physics.cs#L173
    -orig-id: ObjDesc
    -compatibility:
      - An id that lies 0x4000 to 0x7fff above its base takes 4 bytes from retail servers and 2 from ACE.
    seq:
      - id: version
        type: u1
        -default: 0x11
        doc: Always 0x11.
      - id: num_subpalettes
        type: u1
      - id: num_texture_changes
        type: u1
      - id: num_part_changes
        type: u1
      - id: palette_id
        type: primitives::packed_id(0x04000000)
        if: num_subpalettes > 0
        -role: data_id
        doc: The palette that the subpalettes are laid over.
      - id: subpalettes
        type: subpalette
        repeat: expr
        repeat-expr: num_subpalettes
      - id: texture_changes
        type: texture_change
        repeat: expr
        repeat-expr: num_texture_changes
      - id: part_changes
        type: part_change
        repeat: expr
        repeat-expr: num_part_changes
      - id: padding
        type: primitives::align
  subpalette:
    doc: A range of colours taken from another palette.
    doc-ref: https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Physics.cs#L90
    seq:
      - id: palette_id
        type: primitives::packed_id(0x04000000)
        -role: data_id
        -chance: face
      - id: offset
        type: u1
        doc: In units of 8 colours.
      - id: length
        type: u1
        doc: In units of 8 colours. Zero stands for 256.
  texture_change:
    doc: Swaps one texture on one part of the model.
    doc-ref: https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Physics.cs#L118
    seq:
      - id: part_index
        type: u1
        doc: Which part of the model's setup, from 0.
      - id: old_texture_id
        type: primitives::packed_id(0x05000000)
        -role: data_id
        -chance: face
      - id: new_texture_id
        type: primitives::packed_id(0x05000000)
        -role: data_id
        -chance: face
  part_change:
    doc: Swaps the mesh of one part of the model.
    doc-ref: https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Physics.cs#L151
    seq:
      - id: part_index
        type: u1
        doc: Which part of the model's setup, from 0.
      - id: model_id
        type: primitives::packed_id(0x01000000)
        -role: data_id
        -chance: face
