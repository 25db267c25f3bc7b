meta:
  id: transport
  title: "Asheron's Call: one UDP datagram"
  endian: le
  imports:
    - primitives
doc: |
  A header of 20 bytes, the optional headers that its flags name, and then
  fragments of messages up to the end. Nothing is encrypted but the checksum.
doc-ref:
  - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/PacketHeader.cs
  - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/PacketHeaderOptional.cs
-confidence: confirmed
-evidence:
  - Retail servers, the retail client and ACE send this layout.
  - LogonServerAddr and NetError are in no capture. Their sizes are aclogview's.
seq:
  - id: sequence
    type: u4
    doc: Counted for each direction, from 2. The handshake has 0, and a lone ack repeats the last one.
    -role: counter
  - id: flags
    type: u4
    -flags: packet_flags
  - id: checksum_word
    type: u4
    doc: Hash32 of the header, plus that of the rest. With `encrypted_checksum`, the latter is XORed with a key word.
    -volatile: true
  - id: id
    type: u2
    doc: The sender's id. A client's is the one that it got in the ConnectRequest, and can be 0.
    -volatile: true
  - id: header_time
    type: u2
    doc: The sender's clock, in half seconds (retail) or seconds (ACE).
    -role: time
  - id: size
    type: u2
    doc: The number of bytes after this header.
  - id: iteration
    type: u2
    -role: counter
  - id: server_switch
    type: server_switch
    if: flags & packet_flags::server_switch.to_i != 0
  - id: logon_server_addr
    type: socket_address
    if: flags & packet_flags::logon_server_addr.to_i != 0
  - id: referral
    type: referral
    if: flags & packet_flags::referral.to_i != 0
  - id: request_retransmit
    type: sequence_list
    if: flags & packet_flags::request_retransmit.to_i != 0
  - id: reject_retransmit
    type: sequence_list
    if: flags & packet_flags::reject_retransmit.to_i != 0
  - id: ack_sequence
    type: ack_sequence
    if: flags & packet_flags::ack_sequence.to_i != 0
  - id: login_request
    type: login_request
    if: flags & packet_flags::login_request.to_i != 0
  - id: world_login_request
    type: handshake_cookie
    if: flags & packet_flags::world_login_request.to_i != 0
  - id: connect_request
    type: connect_request
    if: flags & packet_flags::connect_request.to_i != 0
  - id: connect_response
    type: handshake_cookie
    if: flags & packet_flags::connect_response.to_i != 0
  - id: net_error
    type: net_error
    if: flags & packet_flags::net_error.to_i != 0
  - id: net_error_disconnect
    type: net_error
    if: flags & packet_flags::net_error_disconnect.to_i != 0 and not _io.eof
    doc: ACE takes the flag only without this body.
  - id: cicmd_command
    type: cicmd_command
    if: flags & packet_flags::cicmd_command.to_i != 0
  - id: time_sync
    type: time_sync
    if: flags & packet_flags::time_sync.to_i != 0
  - id: echo_request
    type: echo_request
    if: flags & packet_flags::echo_request.to_i != 0
  - id: echo_response
    type: echo_response
    if: flags & packet_flags::echo_response.to_i != 0
  - id: flow
    type: flow
    if: flags & packet_flags::flow.to_i != 0
  - id: fragments
    type: fragment
    repeat: eos
    if: flags & packet_flags::blob_fragments.to_i != 0
types:
  fragment:
    doc: A piece of a message. The message is the data of all its pieces, joined by index.
    doc-ref: https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/PacketFragmentHeader.cs
    seq:
      - id: sequence
        type: u4
        -role: counter
      - id: id
        type: u4
        doc: The high word of the message's 64-bit id, whose low word is `sequence`. Bit 31 marks it ephemeral.
        -role: counter
      - id: count
        type: u2
        doc: How many pieces the message has.
      - id: size
        type: u2
        doc: Includes these 16 bytes.
        valid:
          min: 16
      - id: index
        type: u2
        doc: Which piece this is, from 0.
      - id: queue
        type: u2
        doc: The queue that the message travels on. Each type of message has its own.
      - id: data
        size: size - 16
  server_switch:
    doc: The sender takes over a role for this client.
    seq:
      - id: counter
        type: u4
        -role: counter
      - id: kind
        type: u4
        doc: 0 for the world server, 1 for the logon server.
  socket_address:
    doc: A `sockaddr_in`.
    seq:
      - id: family
        type: u2
        doc: 2, for IPv4.
      - id: port
        type: u2be
        doc: A UDP port, in network byte order.
      - id: address
        size: 4
        doc: The four bytes of an IPv4 address.
      - id: padding
        size: 8
  referral:
    doc: Sends the client to another server, which expects the cookie in a WorldLoginRequest.
    doc-ref: https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/Packets/PacketOutboundReferral.cs
    seq:
      - id: cookie
        type: u8
        -volatile: true
        doc: A token that the client shows to the other server.
      - id: server
        type: socket_address
      - id: server_id
        type: u2
        doc: The other server's number.
      - id: padding
        size: 6
  sequence_list:
    doc: Packets that the sender wants again, or that it can no longer send again.
    seq:
      - id: num_sequences
        type: u4
        valid:
          max: 16383
      - id: sequences
        type: u4
        repeat: expr
        repeat-expr: num_sequences
        doc: The packets' sequence numbers.
  ack_sequence:
    seq:
      - id: sequence
        type: u4
        doc: The highest packet that has arrived with no gap before it.
        -role: counter
  login_request:
    doc: Opens a session. It runs to the end of the datagram.
    doc-ref: https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/Packets/PacketInboundLoginRequest.cs
    seq:
      - id: client_version
        type: primitives::pstring
        doc: The final retail client sends 1802.
      - id: len_rest
        type: u4
        -size-of-rest: true
      - id: auth_type
        type: u4
        enum: auth_type
      - id: auth_flags
        type: u4
        doc: Bit 1 (value 2) asks to log in as another account, which only staff may do.
      - id: timestamp
        type: u4
        -role: time
      - id: account
        type: primitives::pstring
        -role: account
      - id: account_to_impersonate
        type: primitives::pstring
        -role: account
      - id: len_credential
        type: u4
        valid:
          max: 0xffff
      - id: password_prefix
        size: len_prefix
        if: has_password
        doc: The password's own length.
        -secret: true
      - id: password
        type: str
        size: len_credential - len_prefix
        encoding: ISO-8859-1
        if: has_password
        -secret: true
        doc: In clear text.
      - id: ticket
        size: len_credential
        if: len_credential != 0 and not has_password
        -secret: true
      - id: padding
        size-eos: true
    instances:
      has_password:
        value: auth_type == auth_type::account_password and len_credential != 0
      len_prefix:
        value: 'len_credential > 256 ? 2 : 1'
  handshake_cookie:
    doc: Returns the cookie of a Referral or a ConnectRequest.
    seq:
      - id: cookie
        type: u8
        -volatile: true
        doc: The value that the server sent, unchanged.
  connect_request:
    doc: The server's offer of a connection. It comes before the password has been checked.
    doc-ref: https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/Packets/PacketoutboundConnectRequest.cs
    seq:
      - id: server_time
        type: f8
        -role: time
      - id: cookie
        type: u8
        -volatile: true
        doc: A token that the client returns in its ConnectResponse.
      - id: client_id
        type: u4
        -volatile: true
        doc: The id that the client puts in the header of each later packet.
      - id: server_seed
        type: u4
        doc: Seeds the key words of the server's packets.
        -volatile: true
      - id: client_seed
        type: u4
        doc: Seeds the key words of the client's packets.
        -volatile: true
      - id: padding
        size: 4
  net_error:
    doc: Names a text in the client's string tables.
    seq:
      - id: string_id
        type: u4
        doc: The text's key in the string table.
      - id: table_id
        type: u4
        doc: The data id of the string table.
  cicmd_command:
    doc: The retail client's keep-alive to a server's second port.
    seq:
      - id: command
        type: u4
      - id: parameter
        type: u4
  time_sync:
    seq:
      - id: game_time
        type: f8
        -role: time
  echo_request:
    seq:
      - id: client_time
        type: f4
        -role: time
  echo_response:
    seq:
      - id: client_time
        type: f4
        doc: As in the request.
        -role: time
      - id: hold_time
        type: f4
        -role: time
  flow:
    doc: Tells how much has arrived. Its 6 bytes leave the fragments unaligned.
    seq:
      - id: bytes_received
        type: u4
        -volatile: true
        doc: In bytes.
      - id: peer_time
        type: u2
        doc: A recent `header_time` of the other side.
        -role: time
enums:
  auth_type:
    0x1: account
    0x2: account_password
    0x40000002: gls_ticket
  packet_flags:
    0x1: retransmission
    0x2: encrypted_checksum
    0x4: blob_fragments
    0x100: server_switch
    0x200: logon_server_addr
    0x400: empty_header
    0x800: referral
    0x1000: request_retransmit
    0x2000: reject_retransmit
    0x4000: ack_sequence
    0x8000: disconnect
    0x10000: login_request
    0x20000: world_login_request
    0x40000: connect_request
    0x80000: connect_response
    0x100000: net_error
    0x200000: net_error_disconnect
    0x400000: cicmd_command
    0x1000000: time_sync
    0x2000000: echo_request
    0x4000000: echo_response
    0x8000000: flow
