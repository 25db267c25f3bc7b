meta:
  id: writing
  title: "Asheron's Call: books and inscriptions"
  imports:
    - primitives
  endian: le
types:
  writing_book_data:
    doc: Asks for a book's list of pages.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionBookData.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Writing.cs
    -message:
      name: Writing_BookData
      direction: c2s
      envelope: game_action
      opcode: 0x00aa
      queue: 3
      aliases: [BookData, Evt_Writing__BookData_ID]
      brief: [object_id]
    -answers:
      ends: [Writing_BookOpen object_id=$object_id]
    -confidence: confirmed
    -evidence:
      - ace_reads_aclogview_agrees
      - The community's protocol.xml swaps the names of this action and 0x00AC.
    seq:
      - id: object_id
        type: u4
        -role: object_id
  writing_book_open:
    doc: Opens a book, with its pages' authors but usually not their text.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameEvent/Events/GameEventBookDataResponse.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Writing.cs
    -message:
      name: Writing_BookOpen
      direction: s2c
      envelope: game_event
      opcode: 0x00b4
      queue: 9
      aliases: [BookDataResponse, BOOK_DATA_RESPONSE_EVENT]
      brief: [object_id, num_pages, inscription]
    -confidence: confirmed
    -evidence:
      - in_retail_captures
      - ace_writes_aclogview_agrees
      - The older form of a page follows the retail client's PageData::UnPack.
      - The community's protocol.xml has only the newer form of a page.
      - Retail and ACE both give ordinary players "beer good" as every author's account.
    -questions:
      - >-
        ACE writes max_pages twice. aclogview takes the second for the number of pages, which the list
        gives again.
    seq:
      - id: object_id
        type: u4
        -role: object_id
      - id: max_pages
        type: s4
        doc: The most pages that the book may have.
      - id: page_capacity
        type: s4
        doc: The same as `max_pages` from ACE, which says that retail's two were always equal too.
      - id: max_chars_per_page
        type: s4
        doc: The longest text that a page may have.
      - id: num_pages
        type: u4
        valid:
          max: 10000
      - id: pages
        type: book_page
        repeat: expr
        repeat-expr: num_pages
      - id: inscription
        type: primitives::pstring
        -role: typed_text
      - id: scribe_id
        type: u4
        -role: object_id
      - id: scribe_name
        type: primitives::pstring
        -role: player_name
  writing_book_page_data:
    doc: Asks for the text of a page.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionBookPageData.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Writing.cs
    -message:
      name: Writing_BookPageData
      direction: c2s
      envelope: game_action
      opcode: 0x00ae
      queue: 3
      aliases: [BookPageData, Evt_Writing__BookPageData_ID]
      brief: [object_id, page_index]
    -answers:
      ends: [Writing_BookPageDataResponse object_id=$object_id page_index=$page_index]
    -confidence: confirmed
    -evidence: [in_retail_captures, ace_reads_aclogview_agrees, xml_agrees]
    seq:
      - id: object_id
        type: u4
        -role: object_id
      - id: page_index
        type: s4
        doc: Which page, from 0.
  writing_book_page_data_response:
    doc: Gives the text of a page.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameEvent/Events/GameEventBookPageDataResponse.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Writing.cs
    -message:
      name: Writing_BookPageDataResponse
      direction: s2c
      envelope: game_event
      opcode: 0x00b8
      queue: 9
      aliases: [BookPageDataResponse, BOOK_PAGE_DATA_RESPONSE_EVENT]
      brief: [object_id, page_index, page.text]
    -confidence: confirmed
    -evidence:
      - in_retail_captures
      - ace_writes_aclogview_agrees
      - The older form of a page follows the retail client's PageData::UnPack.
      - The community's protocol.xml has only the newer form of a page.
      - Retail and ACE both give ordinary players "Password is cheese" as every author's account.
    seq:
      - id: object_id
        type: u4
        -role: object_id
      - id: page_index
        type: s4
        doc: Which page, from 0.
      - id: page
        type: book_page
  writing_book_add_page:
    doc: Adds a blank page to a book.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionBookAddPage.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Writing.cs
    -message:
      name: Writing_BookAddPage
      direction: c2s
      envelope: game_action
      opcode: 0x00ac
      queue: 3
      aliases: [BookAddPage, Evt_Writing__BookAddPage_ID]
      brief: [object_id]
    -answers:
      ends: [Writing_BookAddPageResponse object_id=$object_id]
    -confidence: confirmed
    -evidence:
      - ace_reads_aclogview_agrees
      - The community's protocol.xml swaps the names of this action and 0x00AA.
    seq:
      - id: object_id
        type: u4
        -role: object_id
  writing_book_add_page_response:
    doc: Tells whether a page was added.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameEvent/Events/GameEventBookAddPageResponse.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Writing.cs
    -message:
      name: Writing_BookAddPageResponse
      direction: s2c
      envelope: game_event
      opcode: 0x00b6
      queue: 9
      aliases: [BookAddPageResponse, BOOK_ADD_PAGE_RESPONSE_EVENT]
      brief: [object_id, page_index, success]
    -confidence: confirmed
    -evidence: [ace_writes_aclogview_agrees, xml_agrees]
    seq:
      - id: object_id
        type: u4
        -role: object_id
      - id: page_index
        type: s4
        doc: Which page, from 0.
      - id: success
        type: u4
        -role: boolean
  writing_book_modify_page:
    doc: Replaces the text of a page.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionBookModifyPage.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Writing.cs
    -message:
      name: Writing_BookModifyPage
      direction: c2s
      envelope: game_action
      opcode: 0x00ab
      queue: 3
      aliases: [BookModifyPage, Evt_Writing__BookModifyPage_ID]
      brief: [object_id, page_index, text]
    -answers:
      ends: [Writing_BookModifyPageResponse object_id=$object_id]
    -confidence: confirmed
    -evidence: [ace_reads_aclogview_agrees, xml_agrees]
    seq:
      - id: object_id
        type: u4
        -role: object_id
      - id: page_index
        type: s4
        doc: Which page, from 0.
      - id: text
        type: primitives::pstring
        -role: typed_text
  writing_book_modify_page_response:
    doc: Tells whether a page was changed.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameEvent/Events/GameEventBookModifyPageResponse.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Writing.cs
    -message:
      name: Writing_BookModifyPageResponse
      direction: s2c
      envelope: game_event
      opcode: 0x00b5
      queue: 9
      aliases: [BookModifyPageResponse, BOOK_MODIFY_PAGE_RESPONSE_EVENT]
      brief: [object_id, page_index, success]
    -confidence: confirmed
    -evidence:
      - ace_writes_aclogview_agrees
      - The community's protocol.xml lacks the message.
    -compatibility:
      - ACE sends it, but the retail client of 2013 has no handler for it.
    seq:
      - id: object_id
        type: u4
        -role: object_id
      - id: page_index
        type: s4
        doc: Which page, from 0.
      - id: success
        type: u4
        -role: boolean
  writing_book_delete_page:
    doc: Removes a page from a book.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionBookDeletePage.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Writing.cs
    -message:
      name: Writing_BookDeletePage
      direction: c2s
      envelope: game_action
      opcode: 0x00ad
      queue: 3
      aliases: [BookDeletePage, Evt_Writing__BookDeletePage_ID]
      brief: [object_id, page_index]
    -answers:
      ends: [Writing_BookDeletePageResponse object_id=$object_id]
    -confidence: confirmed
    -evidence: [ace_reads_aclogview_agrees, xml_agrees]
    seq:
      - id: object_id
        type: u4
        -role: object_id
      - id: page_index
        type: s4
        doc: Which page, from 0.
  writing_book_delete_page_response:
    doc: Tells whether a page was removed.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameEvent/Events/GameEventBookDeletePageResponse.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Writing.cs
    -message:
      name: Writing_BookDeletePageResponse
      direction: s2c
      envelope: game_event
      opcode: 0x00b7
      queue: 9
      aliases: [BookDeletePageResponse, BOOK_DELETE_PAGE_RESPONSE_EVENT]
      brief: [object_id, page_index, success]
    -confidence: confirmed
    -evidence: [ace_writes_aclogview_agrees, xml_agrees]
    seq:
      - id: object_id
        type: u4
        -role: object_id
      - id: page_index
        type: s4
        doc: Which page, from 0.
      - id: success
        type: u4
        -role: boolean
  writing_set_inscription:
    doc: Inscribes an item, or erases its inscription with empty text.
    doc-ref:
      - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionSetInscription.cs
      - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Writing.cs
    -message:
      name: Writing_SetInscription
      direction: c2s
      envelope: game_action
      opcode: 0x00bf
      queue: 3
      aliases: [SetInscription, Evt_Writing__SetInscription_ID]
      brief: [object_id, text]
    -answers:
      replies: [Item_GetInscriptionResponse object_id=$object_id, remarks]
    -confidence: confirmed
    -evidence: [ace_reads_aclogview_agrees, xml_agrees]
    seq:
      - id: object_id
        type: u4
        -role: object_id
      - id: text
        type: primitives::pstring
        -role: typed_text
  book_page:
    doc: One page of a book.
    doc-ref: https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Writing.cs#L145
    -orig-id: PageData
    seq:
      - id: author_id
        type: u4
        -role: object_id
      - id: author_name
        type: primitives::pstring
        -role: player_name
      - id: author_account
        type: primitives::pstring
        -role: account
      - id: version
        type: u4
        -default: 0xffff0002
        doc: >-
          The older form has no version. There the high half is not 0xFFFF, and the word tells whether
          text follows.
      - id: text_included
        type: u4
        if: has_options
        -role: boolean
      - id: ignore_author
        type: u4
        if: has_options
        -role: boolean
        doc: Whether anyone may change the page.
      - id: text
        type: primitives::pstring
        if: has_text
        -role: typed_text
    instances:
      has_options:
        value: version == 0xffff0002
      has_text:
        value: 'has_options ? text_included != 0 : version != 0 and version < 0xffff0000'
