meta:
  id: properties
  title: "Asheron's Call: property tables"
  imports:
    - geometry
    - primitives
    - property_enums
  endian: le
doc: The keyed values that make up an object, with one table for each kind of value.
types:
  int_property_table:
    doc: An object's 32-bit integer properties.
    seq:
      - id: num_entries
        type: u2
      - id: num_buckets
        type: u2
        -role: layout
        -default: 64
      - id: entries
        type: int_property_entry
        repeat: expr
        repeat-expr: num_entries
        -table: true
        -buckets: num_buckets
  int_property_entry:
    doc: One 32-bit integer property.
    seq:
      - id: key
        type: u4
        enum: property_enums::int_property
      - id: value
        type: s4
        -role-from: key
  int64_property_table:
    doc: An object's 64-bit integer properties.
    seq:
      - id: num_entries
        type: u2
      - id: num_buckets
        type: u2
        -role: layout
        -default: 64
      - id: entries
        type: int64_property_entry
        repeat: expr
        repeat-expr: num_entries
        -table: true
        -buckets: num_buckets
  int64_property_entry:
    doc: One 64-bit integer property.
    seq:
      - id: key
        type: u4
        enum: property_enums::int64_property
      - id: value
        type: s8
        -role-from: key
  bool_property_table:
    doc: An object's true-or-false properties.
    seq:
      - id: num_entries
        type: u2
      - id: num_buckets
        type: u2
        -role: layout
        -default: 32
      - id: entries
        type: bool_property_entry
        repeat: expr
        repeat-expr: num_entries
        -table: true
        -buckets: num_buckets
  bool_property_entry:
    doc: One true-or-false property.
    seq:
      - id: key
        type: u4
        enum: property_enums::bool_property
      - id: value
        type: u4
        -role: boolean
  float_property_table:
    doc: An object's floating-point properties.
    seq:
      - id: num_entries
        type: u2
      - id: num_buckets
        type: u2
        -role: layout
        -default: 32
      - id: entries
        type: float_property_entry
        repeat: expr
        repeat-expr: num_entries
        -table: true
        -buckets: num_buckets
  float_property_entry:
    doc: One floating-point property.
    seq:
      - id: key
        type: u4
        enum: property_enums::float_property
      - id: value
        type: f8
        -role-from: key
  string_property_table:
    doc: An object's text properties.
    seq:
      - id: num_entries
        type: u2
      - id: num_buckets
        type: u2
        -role: layout
        -default: 32
      - id: entries
        type: string_property_entry
        repeat: expr
        repeat-expr: num_entries
        -table: true
        -buckets: num_buckets
  string_property_entry:
    doc: One text property.
    seq:
      - id: key
        type: u4
        enum: property_enums::string_property
      - id: value
        type: primitives::pstring
        -role-from: key
  data_id_property_table:
    doc: An object's data id properties.
    seq:
      - id: num_entries
        type: u2
      - id: num_buckets
        type: u2
        -role: layout
        -default: 32
      - id: entries
        type: data_id_property_entry
        repeat: expr
        repeat-expr: num_entries
        -table: true
        -buckets: num_buckets
  data_id_property_entry:
    doc: One data id property.
    seq:
      - id: key
        type: u4
        enum: property_enums::data_id_property
      - id: value
        type: u4
        -role-from: key
  instance_id_property_table:
    doc: An object's object id properties.
    seq:
      - id: num_entries
        type: u2
      - id: num_buckets
        type: u2
        -role: layout
        -default: 32
      - id: entries
        type: instance_id_property_entry
        repeat: expr
        repeat-expr: num_entries
        -table: true
        -buckets: num_buckets
  instance_id_property_entry:
    doc: One object id property.
    seq:
      - id: key
        type: u4
        enum: property_enums::instance_id_property
      - id: value
        type: u4
        -role: object_id
  position_property_table:
    doc: An object's position properties.
    seq:
      - id: num_entries
        type: u2
      - id: num_buckets
        type: u2
        -role: layout
        -default: 16
      - id: entries
        type: position_property_entry
        repeat: expr
        repeat-expr: num_entries
        -table: true
        -buckets: num_buckets
  position_property_entry:
    doc: One position property.
    seq:
      - id: key
        type: u4
        enum: property_enums::position_property
      - id: value
        type: geometry::position
