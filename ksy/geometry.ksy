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
      - id: 'y'
        type: f4
      - id: z
        type: f4
  quaternion:
    doc: A rotation. Negating all four components gives the same rotation.
    -role: quaternion
    seq:
      - id: w
        type: f4
      - id: x
        type: f4
      - id: 'y'
        type: f4
      - id: z
        type: f4
  position:
    doc: A point in a cell, and which way something there faces.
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
    seq:
      - id: origin
        type: vector
      - id: rotation
        type: quaternion
