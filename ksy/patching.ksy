meta:
  id: patching
  title: "Asheron's Call: checking and patching the client's DAT files"
  imports:
    - primitives
  endian: le
types:
  ddd_interrogation_message:
    doc: Asks which iterations of its DAT files the client holds.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameMessages/Messages/GameMessageDDDInterrogation.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Login.cs
    -message:
      name: DDD_InterrogationMessage
      direction: s2c
      envelope: none
      opcode: 0xf7e5
      queue: 5
      aliases: [DDD_Interrogation, Evt_DDD__Interrogation_ID, GameMessageDDDInterrogation]
      brief: [region, product_id]
    -confidence: confirmed
    -evidence: [in_emulator_captures, ace_writes_aclogview_agrees, xml_agrees]
    seq:
      - id: region
        type: u4
        doc: The server's region. ACE sends 1.
      - id: name_rule_language
        type: u4
        enum: language
        doc: The language whose rules apply to character names.
      - id: product_id
        type: u4
        doc: ACE sends 1, and adds 4 when it offers the high-resolution DAT file.
      - id: num_languages
        type: u4
        valid:
          max: 1000
      - id: languages
        type: u4
        enum: language
        repeat: expr
        repeat-expr: num_languages
        doc: The languages that the server supports.
  ddd_interrogation_response_message:
    doc: Lists the iterations that each of the client's DAT files holds.
    doc-ref: https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Login.cs
    -message:
      name: DDD_InterrogationResponseMessage
      direction: c2s
      envelope: none
      opcode: 0xf7e6
      queue: 5
      aliases: [DDD_InterrogationResponse, Evt_DDD__InterrogationResponse_ID]
      brief: [language, files.dat_file, files.iterations]
    -answers:
      prompts: [DDD_InterrogationMessage]
      ends: [DDD_OnEndDDD, DDD_BeginDDDMessage sustains]
      refusals: [Login_AccountBooted]
      later: [DDD_DataMessage]
      within: 10
      lingers: 10
    -confidence: confirmed
    -evidence:
      - in_emulator_captures
      - aclogview_reads
      - The iteration sets follow the retail client's CMostlyConsecutiveIntSet::Serialize.
      - The community's protocol.xml has a list of 64-bit numbers instead.
    -compatibility:
      - ACE stops reading after the first list.
    seq:
      - id: language
        type: u4
        enum: language
      - id: num_files
        type: u4
        valid:
          max: 1000
      - id: files
        -orig-id: m_ItersWithKeys
        type: dat_iterations
        repeat: expr
        repeat-expr: num_files
        -unordered: true
      - id: num_files_without_keys
        type: u4
        valid:
          max: 1000
      - id: files_without_keys
        -orig-id: m_ItersWithoutKeys
        type: dat_iterations
        repeat: expr
        repeat-expr: num_files_without_keys
        -unordered: true
      - id: flags
        type: u4
        -default: 0
        doc: Its bits have no known meaning, and ACE does not read it.
  ddd_begin_ddd_message:
    doc: 'Announces a patch: the iterations that the client lacks, and what each one changes.'
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameMessages/Messages/GameMessageDDDBeginDDD.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Login.cs
    -message:
      name: DDD_BeginDDDMessage
      direction: s2c
      envelope: none
      opcode: 0xf7e7
      queue: 5
      aliases: [DDD_BeginDDD, Evt_DDD__BeginDDD_ID, GameMessageDDDBeginDDD]
      brief: [total_bytes, num_revisions]
    -confidence: confirmed
    -evidence:
      - ace_writes_aclogview_agrees
      - >-
        The community's protocol.xml swaps the two halves of the DAT file's identity and packs the
        resource ids.
    seq:
      - id: total_bytes
        type: u4
        doc: How much data the client should expect.
      - id: num_revisions
        type: u4
        valid:
          max: 1000000
      - id: revisions
        type: dat_revision
        repeat: expr
        repeat-expr: num_revisions
  ddd_request_data_message:
    doc: Asks for a resource that the client's DAT files lack.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/Handlers/DDDHandler.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Login.cs
    -message:
      name: DDD_RequestDataMessage
      direction: c2s
      envelope: none
      opcode: 0xf7e3
      queue: 5
      aliases: [DDD_RequestDataMessage, Evt_DDD__RequestData_ID]
      brief: [resource_type, resource_id]
    -answers:
      ends: [DDD_DataMessage resource_id=$resource_id]
      refusals: [DDD_ErrorMessage resource_id=$resource_id]
      within: 10
    -confidence: confirmed
    -evidence:
      - ace_reads_aclogview_agrees
      - The community's protocol.xml wrongly packs the id.
    seq:
      - id: resource_type
        type: u4
        enum: resource_type
      - id: resource_id
        type: u4
        -role: data_id
  ddd_data_message:
    doc: Delivers one resource for a DAT file.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameMessages/Messages/GameMessageDDDDataMessage.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Login.cs
    -message:
      name: DDD_DataMessage
      direction: s2c
      envelope: none
      opcode: 0xf7e2
      queue: 5
      aliases: [DDD_DataMessage, Evt_DDD__Data_ID]
      brief: [dat_file, resource_type, resource_id, iteration]
    -confidence: confirmed
    -evidence:
      - ace_writes
      - >-
        ACE and the community's protocol.xml count the length's own 4 bytes in it; aclogview does not,
        and reads too far.
    seq:
      - id: dat_type
        type: u4
        doc: >-
          0 for the portal file, 1 for the cell and language files, and the letters "HiFi" for the
          high-resolution portal file.
      - id: dat_file
        type: u4
        enum: dat_file
      - id: resource_type
        type: u4
        enum: resource_type
      - id: resource_id
        type: u4
        -role: data_id
      - id: iteration
        type: u4
        doc: The DAT iteration in which the resource last changed.
      - id: is_compressed
        type: u1
        -role: boolean
        doc: Nothing after this byte is aligned.
      - id: version
        type: u4
        -default: 3
        doc: The version of the packing. ACE sends 3.
      - id: resource
        type:
          switch-on: is_compressed
          cases:
            0: plain_resource
            _: compressed_resource
  ddd_error_message:
    doc: Refuses a request for a resource.
    doc-ref: https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameMessages/Messages/GameMessageDDDErrorMessage.cs
    -message:
      name: DDD_ErrorMessage
      direction: s2c
      envelope: none
      opcode: 0xf7e4
      queue: 5
      aliases: [DDD_ErrorMessage, Evt_DDD__Error_ID]
      brief: [resource_type, resource_id, error]
    -confidence: likely
    -evidence:
      - ace_writes
      - The community's protocol.xml has the same fields, but packs the id.
    -questions:
      - The error codes have no known names.
    seq:
      - id: resource_type
        type: u4
        enum: resource_type
      - id: resource_id
        type: u4
        -role: data_id
      - id: error
        type: u4
        doc: ACE sends 1, after which the client seems to ask again. No other value is known.
  ddd_on_end_ddd_c2s:
    doc: Tells the server that the client has finished patching.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/Handlers/DDDHandler.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Login.cs
    -message:
      name: DDD_OnEndDDD
      direction: c2s
      envelope: none
      opcode: 0xf7ea
      queue: 5
      aliases: [DDD_EndDDD, Evt_DDD__EndDDD_ID]
    -answers:
      replies: [DDD_OnEndDDD]
    -confidence: confirmed
    -evidence:
      - in_emulator_captures
      - ace_reads_empty_aclogview_agrees
      - >-
        The community's protocol.xml also lists 0xF7EB for this purpose, which ACE and aclogview do not
        bear out.
  ddd_on_end_ddd_s2c:
    doc: Tells the client that there is nothing more to patch.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameMessages/Messages/GameMessageDDDEndDDD.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Login.cs
    -message:
      name: DDD_OnEndDDD
      direction: s2c
      envelope: none
      opcode: 0xf7ea
      queue: 5
      aliases: [DDD_EndDDD, Evt_DDD__EndDDD_ID, GameMessageDDDEndDDD]
    -confidence: confirmed
    -evidence: [in_emulator_captures, ace_writes_empty_aclogview_agrees, xml_agrees]
  dat_iterations:
    doc: The iterations that one DAT file holds.
    doc-ref: https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Login.cs#L951
    -orig-id: PTaggedIterationList
    seq:
      - id: dat_type
        type: u4
        doc: >-
          0 for the portal file, 1 for the cell and language files, and the letters "HiFi" for the
          high-resolution portal file.
      - id: dat_file
        type: u4
        enum: dat_file
      - id: iterations
        type: primitives::iteration_set
  dat_revision:
    doc: What one iteration changes in a DAT file.
    doc-ref: https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Login.cs#L1026
    -orig-id: MissingIteration
    seq:
      - id: dat_type
        type: u4
        doc: >-
          0 for the portal file, 1 for the cell and language files, and the letters "HiFi" for the
          high-resolution portal file.
      - id: dat_file
        type: u4
        enum: dat_file
      - id: iteration
        type: u4
        doc: The number of an iteration that the client lacks.
      - id: num_download_ids
        type: u4
        valid:
          max: 10000000
      - id: download_ids
        type: u4
        repeat: expr
        repeat-expr: num_download_ids
        -role: data_id
        -unordered: true
      - id: num_purge_ids
        type: u4
        valid:
          max: 10000000
      - id: purge_ids
        type: u4
        repeat: expr
        repeat-expr: num_purge_ids
        -role: data_id
        -unordered: true
  plain_resource:
    doc: A resource as the DAT file stores it.
    seq:
      - id: len_data
        type: u4
        valid:
          min: 4
          max: 0x10000000
        doc: Counts its own 4 bytes too.
      - id: data
        size: len_data - 4
  compressed_resource:
    doc: A resource compressed with zlib.
    seq:
      - id: len_data
        type: u4
        valid:
          min: 8
          max: 0x10000000
        doc: Counts its own 4 bytes and the next 4 too.
      - id: uncompressed_size
        type: u4
        doc: In bytes.
      - id: data
        size: len_data - 8
        doc: A zlib stream.
enums:
  dat_file:
    1: portal
    2: cell
    3: language
  language:
    0: invalid
    1: english
  resource_type:
    0x01: land_block
    0x02: land_block_info
    0x03: env_cell
    0x04: land_block_objects
    0x05: instantiation
    0x06: graphics_object
    0x07: setup
    0x08: animation
    0x09: animation_hook
    0x0a: palette
    0x0b: surface_texture
    0x0c: texture
    0x0d: surface
    0x0e: motion_table
    0x0f: wave
    0x10: environment
    0x11: chat_pose_table
    0x12: object_hierarchy
    0x13: bad_data
    0x14: taboo_table
    0x15: file_to_id
    0x16: name_filter_table
    0x17: monitored_properties
    0x18: palette_set
    0x19: clothing
    0x1a: degrade_info
    0x1b: scene
    0x1c: region
    0x1d: key_map
    0x1e: render_texture
    0x1f: render_material
    0x20: material_modifier
    0x21: material_instance
    0x22: sound_table
    0x23: ui_layout
    0x24: enum_mapper
    0x25: string_table
    0x26: did_mapper
    0x27: action_map
    0x28: dual_did_mapper
    0x29: string
    0x2a: particle_emitter
    0x2b: physics_script
    0x2c: physics_script_table
    0x2d: master_property
    0x2e: font
    0x2f: font_local
    0x30: string_state
    0x31: db_properties
    0x43: render_mesh
    0x10000001: weenie_defaults
    0x10000002: character_generator
    0x10000003: secondary_attribute_table
    0x10000004: skill_table
    0x10000005: spell_table
    0x10000006: spell_component_table
    0x10000007: treasure_table
    0x10000008: craft_table
    0x10000009: xp_table
    0x1000000a: quests
    0x1000000b: game_event_table
    0x1000000c: quality_filter
    0x1000000d: combat_table
    0x1000000e: item_mutation
    0x10000010: contract_table
