meta:
  id: named_opcodes
  title: "Asheron's Call: opcodes with a name and no known layout"
doc: |
  The first alias of each is the retail client's name for it, and the second ACE's.
  `anywhere` holds those whose direction and envelope are not known either.
enums:
  anywhere:
    0x0001:
      id: admin_create_rare
      -aliases: [Evt_Admin__CreateRare_ID]
    0x0002:
      id: nsp_notify_event
      -aliases: [NSP_NOTIFY_EVENT]
    0x0006:
      id: admin_teleport_character_return
      -aliases: [Evt_Admin__TeleportCharacterReturn_ID]
    0x0007:
      id: combat_untargeted_melee_attack
      -aliases: [Evt_Combat__UntargetedMeleeAttack_ID]
    0x0009:
      id: object_startup_event
      -aliases: [OBJECT_STARTUP_EVENT]
    0x000b:
      id: combat_untargeted_missile_attack
      -aliases: [Evt_Combat__UntargetedMissileAttack_ID]
    0x000c:
      id: admin_teleport_character_to_me
      -aliases: [Evt_Admin__TeleportCharacterToMe_ID]
    0x000d:
      id: admin_admin_char_data_by_name
      -aliases: [Evt_Admin__AdminCharDataByName_ID]
    0x000e:
      id: admin_set_body_part
      -aliases: [Evt_Admin__SetBodyPart_ID]
    0x001c:
      id: weenie_error_event
      -aliases: [WEENIE_ERROR_EVENT]
    0x0028:
      id: social_add_character_title
      -aliases: [Evt_Social__AddCharacterTitle_ID]
    0x002a:
      id: character_generation_result_event
      -aliases: [CHARACTER_GENERATION_RESULT_EVENT]
    0x002d:
      id: admin_remove_character_title
      -aliases: [Evt_Admin__RemoveCharacterTitle_ID]
    0x002e:
      id: admin_add_character_title
      -aliases: [Evt_Admin__AddCharacterTitle_ID]
    0x002f:
      id: admin_dump_character_titles
      -aliases: [Evt_Admin__DumpCharacterTitles_ID]
    0x0034:
      id: char_base_objdesc_event
      -aliases: [CHAR_BASE_OBJDESC_EVENT]
    0x0037:
      id: hear_textbox_speech
      -aliases: [HEAR_TEXTBOX_SPEECH]
    0x0038:
      id: hear_textbox_speech_direct
      -aliases: [HEAR_TEXTBOX_SPEECH_DIRECT]
    0x0039:
      id: admin_reset_allegiance_name
      -aliases: [Evt_Admin__ResetAllegianceName_ID]
    0x003a:
      id: character_logon_event
      -aliases: [CHARACTER_LOGON_EVENT]
    0x004b:
      id: magic_research_spell
      -aliases: [Evt_Magic__ResearchSpell_ID]
    0x004c:
      id: update_spell_event
      -aliases: [UPDATE_SPELL_EVENT]
    0x004d:
      id: remove_spell_event
      -aliases: [REMOVE_SPELL_EVENT]
    0x004e:
      id: update_enchantment_event
      -aliases: [UPDATE_ENCHANTMENT_EVENT]
    0x004f:
      id: remove_enchantment_event
      -aliases: [REMOVE_ENCHANTMENT_EVENT]
    0x0050:
      id: inventory_commence_viewing_contents
      -aliases: [Evt_Inventory__CommenceViewingContents_ID]
    0x0051:
      id: update_spell_timestamp_event
      -aliases: [UPDATE_SPELL_TIMESTAMP_EVENT]
    0x005a:
      id: communication_squelch_query
      -aliases: [Evt_Communication__SquelchQuery_ID]
    0x005e:
      id: attack_notification_event
      -aliases: [ATTACK_NOTIFICATION_EVENT]
    0x0061:
      id: vendor_request_vendor_info
      -aliases: [Evt_Vendor__RequestVendorInfo_ID]
    0x0064:
      id: admin_inq_weenie_desc
      -aliases: [Evt_Admin__InqWeenieDesc_ID]
    0x0065:
      id: admin_set_position
      -aliases: [Evt_Admin__SetPosition_ID]
    0x0066:
      id: admin_set_skill
      -aliases: [Evt_Admin__SetSkill_ID]
    0x0067:
      id: admin_set_data_id
      -aliases: [Evt_Admin__SetDataID_ID]
    0x0068:
      id: admin_set_string
      -aliases: [Evt_Admin__SetString_ID]
    0x0069:
      id: admin_set_float
      -aliases: [Evt_Admin__SetFloat_ID]
    0x006a:
      id: admin_set_int
      -aliases: [Evt_Admin__SetInt_ID]
    0x006b:
      id: admin_set_attribute2nd
      -aliases: [Evt_Admin__SetAttribute2nd_ID]
    0x006c:
      id: admin_set_attribute
      -aliases: [Evt_Admin__SetAttribute_ID]
    0x006d:
      id: admin_teleport
      -aliases: [Evt_Admin__Teleport_ID]
    0x0070:
      id: admin_create
      -aliases: [Evt_Admin__Create_ID]
    0x0076:
      id: admin_delete
      -aliases: [Evt_Admin__Delete_ID]
    0x007d:
      id: admin_raise_attribute2nd
      -aliases: [Evt_Admin__RaiseAttribute2nd_ID]
    0x007e:
      id: admin_raise_attribute
      -aliases: [Evt_Admin__RaiseAttribute_ID]
    0x007f:
      id: admin_raise_skill
      -aliases: [Evt_Admin__RaiseSkill_ID]
    0x0080:
      id: admin_raise_xp
      -aliases: [Evt_Admin__RaiseXP_ID]
    0x0081:
      id: admin_weenie_log_event
      -aliases: [Evt_Admin__WeenieLogEvent_ID]
    0x0082:
      id: admin_inq_player_data_event
      -aliases: [Evt_Admin__InqPlayerDataEvent_ID]
    0x0084:
      id: admin_inq_full_player_data_event
      -aliases: [Evt_Admin__InqFullPlayerDataEvent_ID]
    0x0085:
      id: admin_recv_full_player_data_event
      -aliases: [ADMIN_RECV_FULL_PLAYER_DATA_EVENT]
    0x0086:
      id: admin_cloak_request
      -aliases: [Evt_Admin__CloakRequest_ID]
    0x0087:
      id: admin_portal_teleport
      -aliases: [Evt_Admin__PortalTeleport_ID]
    0x0088:
      id: admin_set_instance_id
      -aliases: [Evt_Admin__SetInstanceID_ID]
    0x0089:
      id: admin_sticky_request
      -aliases: [Evt_Admin__StickyRequest_ID]
    0x008a:
      id: admin_set_bool
      -aliases: [Evt_Admin__SetBool_ID]
    0x0096:
      id: admin_recv_weenie_desc_event
      -aliases: [ADMIN_RECV_WEENIE_DESC_EVENT]
    0x0097:
      id: admin_recv_position_event
      -aliases: [ADMIN_RECV_POSITION_EVENT]
    0x009c:
      id: portal_storm_subsided_event
      -aliases: [PORTAL_STORM_SUBSIDED_EVENT]
    0x009d:
      id: portal_storm_brewing_event
      -aliases: [PORTAL_STORM_BREWING_EVENT]
    0x009e:
      id: portal_storm_imminent_event
      -aliases: [PORTAL_STORM_IMMINENT_EVENT]
    0x009f:
      id: portal_storm_event
      -aliases: [PORTAL_STORM_EVENT]
    0x00a7:
      id: recv_quit_fellow_event
      -aliases: [RECV_QUIT_FELLOW_EVENT]
    0x00af:
      id: recv_fellowship_update_event
      -aliases: [RECV_FELLOWSHIP_UPDATE_EVENT]
    0x00b0:
      id: recv_update_fellow_event
      -aliases: [RECV_UPDATE_FELLOW_EVENT]
    0x00b1:
      id: recv_dismiss_fellow_event
      -aliases: [RECV_DISMISS_FELLOW_EVENT]
    0x00b2:
      id: recv_logoff_fellow_event
      -aliases: [RECV_LOGOFF_FELLOW_EVENT]
    0x00b3:
      id: recv_disband_fellowship_event
      -aliases: [RECV_DISBAND_FELLOWSHIP_EVENT]
    0x00be:
      id: writing_get_inscription
      -aliases: [Evt_Writing__GetInscription_ID]
    0x00ca:
      id: fellowship_appraise
      -aliases: [Evt_Fellowship__Appraise_ID]
    0x00d3:
      id: advocate_bestow
      -aliases: [Evt_Advocate__Bestow_ID]
    0x00d4:
      id: advocate_set_state
      -aliases: [Evt_Advocate__SetState_ID]
    0x00d5:
      id: advocate_set_attackable
      -aliases: [Evt_Advocate__SetAttackable_ID]
    0x0122:
      id: hear_local_signals_int
      -aliases: [HEAR_LOCAL_SIGNALS_INT]
    0x0123:
      id: hear_local_signals_radius_int
      -aliases: [HEAR_LOCAL_SIGNALS_RADIUS_INT]
    0x014a:
      id: channel_broadcast_event
      -aliases: [CHANNEL_BROADCAST_EVENT]
    0x014b:
      id: channel_list_event
      -aliases: [CHANNEL_LIST_EVENT]
    0x014c:
      id: channel_index_event
      -aliases: [CHANNEL_INDEX_EVENT]
    0x01a2:
      id: admin_save_sanctuary_position
      -aliases: [Evt_Admin__SaveSanctuaryPosition_ID]
    0x01a4:
      id: dispel_enchantment_event
      -aliases: [DISPEL_ENCHANTMENT_EVENT]
    0x01a5:
      id: update_enchantments_event
      -aliases: [UPDATE_ENCHANTMENTS_EVENT]
    0x01a6:
      id: remove_enchantments_event
      -aliases: [REMOVE_ENCHANTMENTS_EVENT]
    0x01ab:
      id: purge_enchantments_event
      -aliases: [PURGE_ENCHANTMENTS_EVENT]
    0x01ae:
      id: dispel_enchantments_event
      -aliases: [DISPEL_ENCHANTMENTS_EVENT]
    0x01b5:
      id: hear_ranged_textbox_speech
      -aliases: [HEAR_RANGED_TEXTBOX_SPEECH]
    0x01b6:
      id: admin_dump_enemy_table
      -aliases: [Evt_Admin__DumpEnemyTable_ID]
    0x01b9:
      id: admin_kill
      -aliases: [Evt_Admin__Kill_ID]
    0x01ba:
      id: admin_drop_all
      -aliases: [Evt_Admin__DropAll_ID]
    0x01bb:
      id: admin_dispel
      -aliases: [Evt_Admin__Dispel_ID]
    0x01bc:
      id: admin_humble
      -aliases: [Evt_Admin__Humble_ID]
    0x01bd:
      id: admin_query_active
      -aliases: [Evt_Admin__QueryActive_ID]
    0x01be:
      id: admin_query_context
      -aliases: [Evt_Admin__QueryContext_ID]
    0x01c1:
      id: admin_query_house_keeping
      -aliases: [Evt_Admin__QueryHouseKeeping_ID]
    0x01c6:
      id: admin_query_shop
      -aliases: [Evt_Admin__QueryShop_ID]
    0x01cc:
      id: admin_query_cp_worth
      -aliases: [Evt_Admin__QueryCPWorth_ID]
    0x01cd:
      id: admin_heal
      -aliases: [Evt_Admin__Heal_ID]
    0x01ce:
      id: admin_inq_account_data_event
      -aliases: [Evt_Admin__InqAccountDataEvent_ID]
    0x01cf:
      id: admin_freeze
      -aliases: [Evt_Admin__Freeze_ID]
    0x01d0:
      id: admin_teleport_home
      -aliases: [Evt_Admin__TeleportHome_ID]
    0x01e5:
      id: admin_force_regen
      -aliases: [Evt_Admin__ForceRegen_ID]
    0x01e6:
      id: advocate_teleport_to
      -aliases: [Evt_Advocate__TeleportTo_ID]
    0x01e7:
      id: admin_query_message
      -aliases: [Evt_Admin__QueryMessage_ID]
    0x01e8:
      id: admin_query_time
      -aliases: [Evt_Admin__QueryTime_ID]
    0x01ec:
      id: admin_gag
      -aliases: [Evt_Admin__Gag_ID]
    0x01ed:
      id: admin_dump_quest_table
      -aliases: [Evt_Admin__DumpQuestTable_ID]
    0x01ee:
      id: admin_world_broadcast_emote
      -aliases: [Evt_Admin__WorldBroadcastEmote_ID]
    0x01ef:
      id: admin_local_broadcast_emote
      -aliases: [Evt_Admin__LocalBroadcastEmote_ID]
    0x01f0:
      id: admin_direct_broadcast_emote
      -aliases: [Evt_Admin__DirectBroadcastEmote_ID]
    0x01f1:
      id: admin_query_event_status
      -aliases: [Evt_Admin__QueryEventStatus_ID]
    0x01f2:
      id: admin_set_event_state
      -aliases: [Evt_Admin__SetEventState_ID]
    0x01f5:
      id: admin_create_internal
      -aliases: [Evt_Admin__CreateInternal_ID]
    0x01f9:
      id: trade_remove_from_trade
      -aliases: [Evt_Trade__RemoveFromTrade_ID]
    0x01fc:
      id: trade_dump_trade
      -aliases: [Evt_Trade__DumpTrade_ID]
    0x0206:
      id: admin_query_viewing
      -aliases: [Evt_Admin__QueryViewing_ID]
    0x021b:
      id: house_dump_house
      -aliases: [Evt_House__DumpHouse_ID]
    0x0220:
      id: house_steal_house
      -aliases: [Evt_House__StealHouse_ID]
    0x0222:
      id: house_link_to_house
      -aliases: [Evt_House__LinkToHouse_ID]
    0x0223:
      id: house_re_cache_house
      -aliases: [Evt_House__ReCacheHouse_ID]
    0x0229:
      id: update_int_event
      -aliases: [UPDATE_INT_EVENT]
    0x022a:
      id: update_float_event
      -aliases: [UPDATE_FLOAT_EVENT]
    0x022b:
      id: update_string_event
      -aliases: [UPDATE_STRING_EVENT]
    0x022c:
      id: update_bool_event
      -aliases: [UPDATE_BOOL_EVENT]
    0x022d:
      id: update_iid_event
      -aliases: [UPDATE_IID_EVENT]
    0x022e:
      id: update_did_event
      -aliases: [UPDATE_DID_EVENT]
    0x022f:
      id: update_position_event
      -aliases: [UPDATE_POSITION_EVENT]
    0x0230:
      id: update_skill_event
      -aliases: [UPDATE_SKILL_EVENT]
    0x0231:
      id: update_skill_level_event
      -aliases: [UPDATE_SKILL_LEVEL_EVENT]
    0x0232:
      id: update_sac_event
      -aliases: [UPDATE_SAC_EVENT]
    0x0233:
      id: update_attribute_event
      -aliases: [UPDATE_ATTRIBUTE_EVENT]
    0x0234:
      id: update_attribute_level_event
      -aliases: [UPDATE_ATTRIBUTE_LEVEL_EVENT]
    0x0235:
      id: update_attribute_2_nd_event
      -aliases: [UPDATE_ATTRIBUTE_2ND_EVENT]
    0x0236:
      id: update_attribute_2_nd_level_event
      -aliases: [UPDATE_ATTRIBUTE_2ND_LEVEL_EVENT]
    0x0237:
      id: update_int_private_event
      -aliases: [UPDATE_INT_PRIVATE_EVENT]
    0x0238:
      id: update_float_private_event
      -aliases: [UPDATE_FLOAT_PRIVATE_EVENT]
    0x0239:
      id: update_string_private_event
      -aliases: [UPDATE_STRING_PRIVATE_EVENT]
    0x023a:
      id: update_bool_private_event
      -aliases: [UPDATE_BOOL_PRIVATE_EVENT]
    0x023b:
      id: update_iid_private_event
      -aliases: [UPDATE_IID_PRIVATE_EVENT]
    0x023c:
      id: update_did_private_event
      -aliases: [UPDATE_DID_PRIVATE_EVENT]
    0x023d:
      id: update_position_private_event
      -aliases: [UPDATE_POSITION_PRIVATE_EVENT]
    0x023e:
      id: update_skill_private_event
      -aliases: [UPDATE_SKILL_PRIVATE_EVENT]
    0x023f:
      id: update_skill_level_private_event
      -aliases: [UPDATE_SKILL_LEVEL_PRIVATE_EVENT]
    0x0240:
      id: update_sac_private_event
      -aliases: [UPDATE_SAC_PRIVATE_EVENT]
    0x0241:
      id: update_attribute_private_event
      -aliases: [UPDATE_ATTRIBUTE_PRIVATE_EVENT]
    0x0242:
      id: update_attribute_level_private_event
      -aliases: [UPDATE_ATTRIBUTE_LEVEL_PRIVATE_EVENT]
    0x0243:
      id: update_attribute_2_nd_private_event
      -aliases: [UPDATE_ATTRIBUTE_2ND_PRIVATE_EVENT]
    0x0244:
      id: update_attribute_2_nd_level_private_event
      -aliases: [UPDATE_ATTRIBUTE_2ND_LEVEL_PRIVATE_EVENT]
    0x024b:
      id: house_boot_all_uninvited_guests_event
      -aliases: [Evt_House__BootAllUninvitedGuests_Event_ID]
    0x024e:
      id: house_rent_pay
      -aliases: [Evt_House__RentPay_ID]
    0x024f:
      id: house_rent_warn
      -aliases: [Evt_House__RentWarn_ID]
    0x0250:
      id: house_rent_due
      -aliases: [Evt_House__RentDue_ID]
    0x025a:
      id: house_rent_over_due
      -aliases: [Evt_House__RentOverDue_ID]
    0x025b:
      id: admin_query_inv
      -aliases: [Evt_Admin__QueryInv_ID]
    0x025d:
      id: house_query_house_owner
      -aliases: [Evt_House__QueryHouseOwner_ID]
    0x0260:
      id: admin_orphan
      -aliases: [Evt_Admin__Orphan_ID]
    0x0261:
      id: house_admin_tele_to_house
      -aliases: [Evt_House__AdminTeleToHouse_ID]
    0x0265:
      id: house_pay_rent_for_all_houses
      -aliases: [Evt_House__PayRentForAllHouses_ID]
    0x026c:
      id: game_move_grid
      -aliases: [Evt_Game__MoveGrid_ID]
    0x026f:
      id: admin_create_treasure
      -aliases: [Evt_Admin__CreateTreasure_ID]
    0x0272:
      id: admin_toggle_portal_bypass
      -aliases: [Evt_Admin__TogglePortalBypass_ID]
    0x0273:
      id: admin_mutate
      -aliases: [Evt_Admin__Mutate_ID]
    0x027e:
      id: admin_create_material
      -aliases: [Evt_Admin__CreateMaterial_ID]
    0x027f:
      id: admin_erase_quest_table
      -aliases: [Evt_Admin__EraseQuestTable_ID]
    0x0280:
      id: recv_game_opponent_stalemate_state
      -aliases: [Recv_Game__OpponentStalemateState_ID]
    0x0287:
      id: admin_query_trophy_drops
      -aliases: [Evt_Admin__QueryTrophyDrops_ID]
    0x0288:
      id: house_set_maintenance_free
      -aliases: [Evt_House__SetMaintenanceFree_ID]
    0x0289:
      id: house_dump_house_access
      -aliases: [Evt_House__DumpHouseAccess_ID]
    0x028e:
      id: admin_stamp_quest
      -aliases: [Evt_Admin__StampQuest_ID]
    0x0292:
      id: admin_clear_event
      -aliases: [Evt_Admin__ClearEvent_ID]
    0x0293:
      id: admin_limbo
      -aliases: [Evt_Admin__Limbo_ID]
    0x0294:
      id: admin_sentinel_run_boost
      -aliases: [Evt_Admin__SentinelRunBoost_ID]
    0x0296:
      id: admin_passup_info
      -aliases: [Evt_Admin__PassupInfo_ID]
    0x0297:
      id: admin_set_never_house_kept
      -aliases: [Evt_Admin__SetNeverHouseKept_ID]
    0x0298:
      id: admin_set_cp_worth
      -aliases: [Evt_Admin__SetCPWorth_ID]
    0x0299:
      id: admin_set_deaf_mode
      -aliases: [Evt_Admin__SetDeafMode_ID]
    0x029a:
      id: admin_set_deaf_hear
      -aliases: [Evt_Admin__SetDeafHear_ID]
    0x029b:
      id: admin_set_deaf_mute
      -aliases: [Evt_Admin__SetDeafMute_ID]
    0x029c:
      id: admin_snoop_on
      -aliases: [Evt_Admin__SnoopOn_ID]
    0x029d:
      id: admin_set_invincibility
      -aliases: [Evt_Admin__SetInvincibility_ID]
    0x029f:
      id: admin_assert_the_server
      -aliases: [Evt_Admin__AssertTheServer_ID]
    0x02a4:
      id: allegiance_add_allegiance_officer
      -aliases: [Evt_Allegiance__AddAllegianceOfficer_ID]
    0x02a8:
      id: admin_save_position
      -aliases: [Evt_Admin__SavePosition_ID]
    0x02a9:
      id: admin_recall_position
      -aliases: [Evt_Admin__RecallPosition_ID]
    0x02aa:
      id: admin_admin_boot
      -aliases: [Evt_Admin__AdminBoot_ID]
    0x02ac:
      id: admin_dump_rare_tiers
      -aliases: [Evt_Admin__DumpRareTiers_ID]
    0x02ad:
      id: admin_query_plugin_list
      -aliases: [Evt_Admin__QueryPluginList_ID]
    0x02b0:
      id: admin_query_plugin
      -aliases: [Evt_Admin__QueryPlugin_ID]
    0x02b5:
      id: admin_set_int64
      -aliases: [Evt_Admin__SetInt64_ID]
    0x02b6:
      id: update_int64_event
      -aliases: [UPDATE_INT64_EVENT]
    0x02b7:
      id: update_int64_private_event
      -aliases: [UPDATE_INT64_PRIVATE_EVENT]
    0x02ba:
      id: admin_raise_level
      -aliases: [Evt_Admin__RaiseLevel_ID]
    0x030c:
      id: admin_force_rename_character
      -aliases: [Evt_Admin__ForceRenameCharacter_ID]
    0x030d:
      id: admin_gag_time
      -aliases: [Evt_Admin__GagTime_ID]
    0x030e:
      id: admin_add_rename_token
      -aliases: [Evt_Admin__AddRenameToken_ID]
    0x030f:
      id: character_rename
      -aliases: [Evt_Character__Rename_ID]
    0xf648:
      id: movement_turn_event
      -aliases: [Evt_Movement__TurnEvent_ID]
    0xf654:
      id: character_preview_event
      -aliases: [CHARACTER_PREVIEW_EVENT]
    0xf65a:
      id: system_messages_event
      -aliases: [SYSTEM_MESSAGES_EVENT]
    0xf69b:
      id: admin_recv_player_data_event
      -aliases: [ADMIN_RECV_PLAYER_DATA_EVENT]
    0xf765:
      id: lbdb_status_client_event
      -aliases: [LBDB_STATUS_CLIENT_EVENT]
    0xf7a8:
      id: clidat_request_data_event
      -aliases: [CLIDAT_REQUEST_DATA_EVENT]
    0xf7a9:
      id: clidat_request_cell_event
      -aliases: [CLIDAT_REQUEST_CELL_EVENT]
    0xf7aa:
      id: clidat_error_event
      -aliases: [CLIDAT_ERROR_EVENT]
    0xf7ab:
      id: clidat_landblock_event
      -aliases: [CLIDAT_LANDBLOCK_EVENT]
    0xf7ac:
      id: clidat_cell_event
      -aliases: [CLIDAT_CELL_EVENT]
    0xf7b7:
      id: clidat_data_event
      -aliases: [CLIDAT_DATA_EVENT]
    0xf7bb:
      id: clidat_cell_purge_event
      -aliases: [CLIDAT_CELL_PURGE_EVENT]
    0xf7c2:
      id: client_logon_server_event
      -aliases: [CLIENT_LOGON_SERVER_EVENT]
    0xf7c7:
      id: chardb_ready_to_enter_game_event
      -aliases: [CHARDB_READY_TO_ENTER_GAME_EVENT]
    0xf7ce:
      id: admin_reload_system_messages
      -aliases: [Evt_Admin__ReloadSystemMessages_ID]
    0xf7cf:
      id: admin_set_user_limit
      -aliases: [Evt_Admin__SetUserLimit_ID]
    0xf7d0:
      id: admin_set_load_balance_interval
      -aliases: [Evt_Admin__SetLoadBalanceInterval_ID]
    0xf7d1:
      id: admin_set_load_balance_threshold
      -aliases: [Evt_Admin__SetLoadBalanceThreshold_ID]
    0xf7d2:
      id: admin_set_portal_storm_threshold
      -aliases: [Evt_Admin__SetPortalStormThreshold_ID]
    0xf7d3:
      id: admin_set_portal_storm_num_to_move
      -aliases: [Evt_Admin__SetPortalStormNumToMove_ID]
    0xf7d4:
      id: admin_finger_character
      -aliases: [Evt_Admin__FingerCharacter_ID]
    0xf7d5:
      id: admin_finger_account
      -aliases: [Evt_Admin__FingerAccount_ID]
    0xf7d6:
      id: admin_admin_level_list
      -aliases: [Evt_Admin__AdminLevelList_ID]
    0xf7d7:
      id: admin_copy_character
      -aliases: [Evt_Admin__CopyCharacter_ID]
    0xf7d8:
      id: admin_admin_next_i_ds_list
      -aliases: [Evt_Admin__AdminNextIDsList_ID]
    0xf7da:
      id: admin_query_banned_list
      -aliases: [Evt_Admin__QueryBannedList_ID]
    0xf7dd:
      id: admin_clear_locks
      -aliases: [Evt_Admin__ClearLocks_ID]
    0xf7e8:
      id: ddd_begin_pull_ddd
      -aliases: [Evt_DDD__BeginPullDDD_ID, DDD_BeginPullDDD]
    0xf7e9:
      id: ddd_iteration_data
      -aliases: [Evt_DDD__IterationData_ID, DDD_IterationData]
  game_action:
    0xf649:
      id: movement_turn_to_event
      -aliases: [Evt_Movement__TurnToEvent_ID, TurnTo]
    0xf6ea:
      id: control_force_objdesc_send_event
      -aliases: [CONTROL_FORCE_OBJDESC_SEND_EVENT, ForceObjectDescSend]
    0xf745:
      id: physics_create_object
      -aliases: [Evt_Physics__CreateObject_ID, ObjectCreate]
    0xf747:
      id: physics_delete_object
      -aliases: [Evt_Physics__DeleteObject_ID, ObjectDelete]
    0xf74c:
      id: movement_movement_event
      -aliases: [Evt_Movement__MovementEvent_ID, MovementEvent]
    0xf750:
      id: physics_sound_event
      -aliases: [Evt_Physics__SoundEvent_ID, ApplySoundEffect]
    0xf755:
      id: physics_play_script_type
      -aliases: [Evt_Physics__PlayScriptType_ID, ApplyVisualEffect]
  game_event:
    0x01e2:
      id: communication_hear_soul_emote
      -aliases: [Evt_Communication__HearSoulEmote_ID, Emote]
  server:
    0xf7eb:
      id: ddd_pending
      -aliases: [Evt_DDD__Pending_ID]
