meta:
  id: geometry
  title: "Asheron's Call: places and directions"
  endian: le
doc: |
  The world is a grid of landblocks, each 192 metres square. The top two bytes
  of a cell id are the landblock's column and row, and an origin is measured
  from that landblock's south-west corner.
types:
  vector:
    doc: Three components, with x to the east, y to the north and z up.
    -role: vector
    seq:
      - id: x
        type: f4
        doc: To the east. Metres in a position, and metres a second in a velocity.
      - id: 'y'
        type: f4
        doc: To the north.
      - id: z
        type: f4
        doc: Upwards.
  quaternion:
    doc: A rotation. Negating all four components gives the same rotation.
    -role: quaternion
    seq:
      - id: w
        type: f4
        doc: The cosine of half the angle.
      - id: x
        type: f4
        doc: The axis's part to the east, times the sine of half the angle.
      - id: 'y'
        type: f4
        doc: The axis's part to the north, times the sine of half the angle.
      - id: z
        type: f4
        doc: The axis's upward part, times the sine of half the angle.
  position:
    doc: A point in a cell, and which way something there faces.
    doc-ref: https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Packets.cs#L419
    -role: position
    seq:
      - id: cell_id
        type: u4
        -role: cell_id
      - id: origin
        type: vector
      - id: rotation
        type: quaternion
  location:
    doc: A point in a cell.
    -role: position
    seq:
      - id: cell_id
        type: u4
        -role: cell_id
      - id: origin
        type: vector
  frame:
    doc: A point and a rotation, relative to something else.
    doc-ref: https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Packets.cs#L354
    seq:
      - id: origin
        type: vector
      - id: rotation
        type: quaternion
