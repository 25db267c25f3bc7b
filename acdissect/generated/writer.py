# Generated from ksy/ by `python -m acdissect.schema.generate`. Do not edit.
from acdissect.schema.plan import refusal
from acdissect.schema.writing import apart, fill_size


def write_admin__admin_environs(out, slot):
    s = slot.structure('admin::admin_environs')
    v_change = s['change'].integer(out, '<I')


def write_admin__admin_query_plugin(out, slot):
    s = slot.structure('admin::admin_query_plugin')
    v_context = s['context'].integer(out, '<I')
    s['plugin_name'].codec(out, 'pstring')


def write_admin__admin_query_plugin_list(out, slot):
    s = slot.structure('admin::admin_query_plugin_list')
    v_context = s['context'].integer(out, '<I')


def write_admin__admin_query_plugin_list_response(out, slot):
    s = slot.structure('admin::admin_query_plugin_list_response')
    v_context = s['context'].integer(out, '<I')
    s['plugins'].codec(out, 'pstring')


def write_admin__admin_query_plugin_response(out, slot):
    s = slot.structure('admin::admin_query_plugin_response')
    v_context = s['context'].integer(out, '<I')
    v_success = s['success'].integer(out, '<I')
    s['plugin_name'].codec(out, 'pstring')
    s['author'].codec(out, 'pstring')
    s['email'].codec(out, 'pstring')
    s['web_page'].codec(out, 'pstring')


def write_admin__admin_query_plugin_response2(out, slot):
    s = slot.structure('admin::admin_query_plugin_response2')
    s['player_name'].codec(out, 'pstring')
    s['plugin_name'].codec(out, 'pstring')
    s['author'].codec(out, 'pstring')
    s['email'].codec(out, 'pstring')
    s['web_page'].codec(out, 'pstring')


def write_admin__admin_receive_account_data(out, slot):
    s = slot.structure('admin::admin_receive_account_data')
    v_unknown = s['unknown'].integer(out, '<I')
    s['num_accounts'].value = 0
    if s['accounts'].given:
        s['num_accounts'].value = s['accounts'].count()
    v_num_accounts = s['num_accounts'].integer(out, '<I')
    if (v_num_accounts > 1000000): raise s['num_accounts'].error(refusal(v_num_accounts, 'is above the limit', 1000000))
    for v__index, item in s['accounts'].items(v_num_accounts):
        write_admin__account_record(out, item)


def write_admin__account_record(out, slot):
    s = slot.structure('admin::account_record')
    s['account'].codec(out, 'pstring')
    v_bookie_id = s['bookie_id'].integer(out, '<I')


def write_admin__admin_receive_player_data(out, slot):
    s = slot.structure('admin::admin_receive_player_data')
    v_unknown = s['unknown'].integer(out, '<i')
    s['num_players'].value = 0
    if s['players'].given:
        s['num_players'].value = s['players'].count()
    v_num_players = s['num_players'].integer(out, '<I')
    if (v_num_players > 1000000): raise s['num_players'].error(refusal(v_num_players, 'is above the limit', 1000000))
    for v__index, item in s['players'].items(v_num_players):
        write_admin__player_record(out, item)


def write_admin__player_record(out, slot):
    s = slot.structure('admin::player_record')
    s['name'].codec(out, 'pstring')
    v_bookie_id = s['bookie_id'].integer(out, '<I')


def write_admin__admin_send_admin_get_server_version(out, slot):
    s = slot.structure('admin::admin_send_admin_get_server_version')


def write_admin__admin_send_admin_restore_character(out, slot):
    s = slot.structure('admin::admin_send_admin_restore_character')
    v_object_id = s['object_id'].integer(out, '<I')
    s['name'].codec(out, 'pstring')
    s['account'].codec(out, 'pstring')


def write_admin__advocate_teleport(out, slot):
    s = slot.structure('admin::advocate_teleport')
    s['name'].codec(out, 'pstring')
    write_geometry__position(out, s['position'])


def write_geometry__position(out, slot):
    s = slot.structure('geometry::position')
    v_cell_id = s['cell_id'].integer(out, '<I')
    write_geometry__vector(out, s['origin'])
    write_geometry__quaternion(out, s['rotation'])


def write_geometry__vector(out, slot):
    s = slot.structure('geometry::vector')
    v_x = s['x'].real(out, '<f')
    v_y = s['y'].real(out, '<f')
    v_z = s['z'].real(out, '<f')


def write_geometry__quaternion(out, slot):
    s = slot.structure('geometry::quaternion')
    v_w = s['w'].real(out, '<f')
    v_x = s['x'].real(out, '<f')
    v_y = s['y'].real(out, '<f')
    v_z = s['z'].real(out, '<f')


def write_admin__misc_portal_storm(out, slot):
    s = slot.structure('admin::misc_portal_storm')


def write_admin__misc_portal_storm_brewing(out, slot):
    s = slot.structure('admin::misc_portal_storm_brewing')
    v_extent = s['extent'].real(out, '<f')


def write_admin__misc_portal_storm_imminent(out, slot):
    s = slot.structure('admin::misc_portal_storm_imminent')
    v_extent = s['extent'].real(out, '<f')


def write_admin__misc_portal_storm_subsided(out, slot):
    s = slot.structure('admin::misc_portal_storm_subsided')


def write_advancement__qualities_private_update_attribute(out, slot):
    s = slot.structure('advancement::qualities_private_update_attribute')
    v_sequence = s['sequence'].integer(out, '<B')
    v_key = s['key'].integer(out, '<I')
    write_advancement__attribute_record(out, s['value'])


def write_advancement__attribute_record(out, slot):
    s = slot.structure('advancement::attribute_record')
    v_ranks = s['ranks'].integer(out, '<I')
    v_starting_value = s['starting_value'].integer(out, '<I')
    v_experience_spent = s['experience_spent'].integer(out, '<I')


def write_advancement__qualities_private_update_attribute2nd(out, slot):
    s = slot.structure('advancement::qualities_private_update_attribute2nd')
    v_sequence = s['sequence'].integer(out, '<B')
    v_key = s['key'].integer(out, '<I')
    write_advancement__vital_record(out, s['value'])


def write_advancement__vital_record(out, slot):
    s = slot.structure('advancement::vital_record')
    v_ranks = s['ranks'].integer(out, '<I')
    v_starting_value = s['starting_value'].integer(out, '<I')
    v_experience_spent = s['experience_spent'].integer(out, '<I')
    v_current = s['current'].integer(out, '<I')


def write_advancement__qualities_private_update_attribute2nd_level(out, slot):
    s = slot.structure('advancement::qualities_private_update_attribute2nd_level')
    v_sequence = s['sequence'].integer(out, '<B')
    v_key = s['key'].integer(out, '<I')
    v_value = s['value'].integer(out, '<I')


def write_advancement__qualities_private_update_attribute_level(out, slot):
    s = slot.structure('advancement::qualities_private_update_attribute_level')
    v_sequence = s['sequence'].integer(out, '<B')
    v_key = s['key'].integer(out, '<I')
    v_value = s['value'].integer(out, '<I')


def write_advancement__qualities_private_update_skill(out, slot):
    s = slot.structure('advancement::qualities_private_update_skill')
    v_sequence = s['sequence'].integer(out, '<B')
    v_key = s['key'].integer(out, '<I')
    write_advancement__skill_record(out, s['value'])


def write_advancement__skill_record(out, slot):
    s = slot.structure('advancement::skill_record')
    v_ranks = s['ranks'].integer(out, '<H')
    v_adjust_experience = s['adjust_experience'].integer(out, '<H')
    v_advancement_class = s['advancement_class'].integer(out, '<I')
    v_experience_spent = s['experience_spent'].integer(out, '<I')
    v_starting_value = s['starting_value'].integer(out, '<I')
    v_last_check_difficulty = s['last_check_difficulty'].integer(out, '<I')
    v_last_used_time = s['last_used_time'].real(out, '<d')


def write_advancement__qualities_private_update_skill_ac(out, slot):
    s = slot.structure('advancement::qualities_private_update_skill_ac')
    v_sequence = s['sequence'].integer(out, '<B')
    v_key = s['key'].integer(out, '<I')
    v_value = s['value'].integer(out, '<I')


def write_advancement__qualities_private_update_skill_level(out, slot):
    s = slot.structure('advancement::qualities_private_update_skill_level')
    v_sequence = s['sequence'].integer(out, '<B')
    v_key = s['key'].integer(out, '<I')
    v_value = s['value'].integer(out, '<I')


def write_advancement__qualities_update_attribute(out, slot):
    s = slot.structure('advancement::qualities_update_attribute')
    v_sequence = s['sequence'].integer(out, '<B')
    v_object_id = s['object_id'].integer(out, '<I')
    v_key = s['key'].integer(out, '<I')
    write_advancement__attribute_record(out, s['value'])


def write_advancement__qualities_update_attribute2nd(out, slot):
    s = slot.structure('advancement::qualities_update_attribute2nd')
    v_sequence = s['sequence'].integer(out, '<B')
    v_object_id = s['object_id'].integer(out, '<I')
    v_key = s['key'].integer(out, '<I')
    write_advancement__vital_record(out, s['value'])


def write_advancement__qualities_update_attribute2nd_level(out, slot):
    s = slot.structure('advancement::qualities_update_attribute2nd_level')
    v_sequence = s['sequence'].integer(out, '<B')
    v_object_id = s['object_id'].integer(out, '<I')
    v_key = s['key'].integer(out, '<I')
    v_value = s['value'].integer(out, '<I')


def write_advancement__qualities_update_attribute_level(out, slot):
    s = slot.structure('advancement::qualities_update_attribute_level')
    v_sequence = s['sequence'].integer(out, '<B')
    v_object_id = s['object_id'].integer(out, '<I')
    v_key = s['key'].integer(out, '<I')
    v_value = s['value'].integer(out, '<I')


def write_advancement__qualities_update_skill(out, slot):
    s = slot.structure('advancement::qualities_update_skill')
    v_sequence = s['sequence'].integer(out, '<B')
    v_object_id = s['object_id'].integer(out, '<I')
    v_key = s['key'].integer(out, '<I')
    write_advancement__skill_record(out, s['value'])


def write_advancement__qualities_update_skill_ac(out, slot):
    s = slot.structure('advancement::qualities_update_skill_ac')
    v_sequence = s['sequence'].integer(out, '<B')
    v_object_id = s['object_id'].integer(out, '<I')
    v_key = s['key'].integer(out, '<I')
    v_value = s['value'].integer(out, '<I')


def write_advancement__qualities_update_skill_level(out, slot):
    s = slot.structure('advancement::qualities_update_skill_level')
    v_sequence = s['sequence'].integer(out, '<B')
    v_object_id = s['object_id'].integer(out, '<I')
    v_key = s['key'].integer(out, '<I')
    v_value = s['value'].integer(out, '<I')


def write_advancement__train_train_attribute(out, slot):
    s = slot.structure('advancement::train_train_attribute')
    v_attribute = s['attribute'].integer(out, '<I')
    v_experience = s['experience'].integer(out, '<I')


def write_advancement__train_train_attribute2nd(out, slot):
    s = slot.structure('advancement::train_train_attribute2nd')
    v_vital = s['vital'].integer(out, '<I')
    v_experience = s['experience'].integer(out, '<I')


def write_advancement__train_train_skill(out, slot):
    s = slot.structure('advancement::train_train_skill')
    v_skill = s['skill'].integer(out, '<I')
    v_experience = s['experience'].integer(out, '<I')


def write_advancement__train_train_skill_advancement_class(out, slot):
    s = slot.structure('advancement::train_train_skill_advancement_class')
    v_skill = s['skill'].integer(out, '<I')
    v_credits = s['credits'].integer(out, '<I')


def write_allegiance__allegiance_add_allegiance_ban(out, slot):
    s = slot.structure('allegiance::allegiance_add_allegiance_ban')
    s['name'].codec(out, 'pstring')


def write_allegiance__allegiance_allegiance_chat_boot(out, slot):
    s = slot.structure('allegiance::allegiance_allegiance_chat_boot')
    s['name'].codec(out, 'pstring')
    s['reason'].codec(out, 'pstring')


def write_allegiance__allegiance_allegiance_chat_gag(out, slot):
    s = slot.structure('allegiance::allegiance_allegiance_chat_gag')
    s['name'].codec(out, 'pstring')
    v_gagged = s['gagged'].integer(out, '<I')


def write_allegiance__allegiance_allegiance_info_request(out, slot):
    s = slot.structure('allegiance::allegiance_allegiance_info_request')
    s['name'].codec(out, 'pstring')


def write_allegiance__allegiance_allegiance_info_response_event(out, slot):
    s = slot.structure('allegiance::allegiance_allegiance_info_response_event')
    v_object_id = s['object_id'].integer(out, '<I')
    write_allegiance__allegiance_profile(out, s['profile'])


def write_allegiance__allegiance_profile(out, slot):
    s = slot.structure('allegiance::allegiance_profile')
    v_total_members = s['total_members'].integer(out, '<I')
    v_total_vassals = s['total_vassals'].integer(out, '<I')
    s['num_members'].value = 0
    if s['members'].given:
        s['num_members'].value = s['members'].count()
    v_num_members = s['num_members'].integer(out, '<H')
    v_version = s['version'].integer(out, '<H')
    if (v_version >= 1) and (v_version < 6):
        v_spokesperson_id = s['spokesperson_id'].integer(out, '<I')
    else:
        s['spokesperson_id'].forbid('`version >= 1 and version < 6` is false')
    if (v_version >= 6):
        write_allegiance__officer_table(out, s['officers'])
    else:
        s['officers'].forbid('`version >= 6` is false')
    if (v_version >= 9):
        s['num_officer_titles'].value = 0
        if s['officer_titles'].given:
            s['num_officer_titles'].value = s['officer_titles'].count()
        v_num_officer_titles = s['num_officer_titles'].integer(out, '<I')
        if (v_num_officer_titles > 1000): raise s['num_officer_titles'].error(refusal(v_num_officer_titles, 'is above the limit', 1000))
        for v__index, item in s['officer_titles'].items(v_num_officer_titles):
            item.codec(out, 'pstring')
    else:
        s['officer_titles'].forbid('`version >= 9` is false')
    if (v_version >= 2):
        v_monarch_broadcast_time = s['monarch_broadcast_time'].integer(out, '<I')
        v_monarch_broadcasts_today = s['monarch_broadcasts_today'].integer(out, '<I')
        v_spokesperson_broadcast_time = s['spokesperson_broadcast_time'].integer(out, '<I')
        v_spokesperson_broadcasts_today = s['spokesperson_broadcasts_today'].integer(out, '<I')
    else:
        s['monarch_broadcast_time'].forbid('`version >= 2` is false')
        s['monarch_broadcasts_today'].forbid('`version >= 2` is false')
        s['spokesperson_broadcast_time'].forbid('`version >= 2` is false')
        s['spokesperson_broadcasts_today'].forbid('`version >= 2` is false')
    if (v_version >= 3):
        s['motd'].codec(out, 'pstring')
        s['motd_set_by'].codec(out, 'pstring')
    else:
        s['motd'].forbid('`version >= 3` is false')
        s['motd_set_by'].forbid('`version >= 3` is false')
    if (v_version >= 4):
        v_chat_room_id = s['chat_room_id'].integer(out, '<I')
    else:
        s['chat_room_id'].forbid('`version >= 4` is false')
    if (v_version >= 7):
        write_geometry__position(out, s['bind_point'])
    else:
        s['bind_point'].forbid('`version >= 7` is false')
    if (v_version >= 8):
        s['name'].codec(out, 'pstring')
        v_name_set_time = s['name_set_time'].integer(out, '<I')
    else:
        s['name'].forbid('`version >= 8` is false')
        s['name_set_time'].forbid('`version >= 8` is false')
    if (v_version >= 10):
        v_is_locked = s['is_locked'].integer(out, '<I')
    else:
        s['is_locked'].forbid('`version >= 10` is false')
    if (v_version >= 11):
        v_approved_vassal_id = s['approved_vassal_id'].integer(out, '<I')
    else:
        s['approved_vassal_id'].forbid('`version >= 11` is false')
    for v__index, item in s['members'].items(v_num_members):
        write_allegiance__allegiance_member(out, item, (v__index > 0))


def write_allegiance__officer_table(out, slot):
    s = slot.structure('allegiance::officer_table')
    s['num_entries'].value = 0
    if s['entries'].given:
        s['num_entries'].value = s['entries'].count()
    v_num_entries = s['num_entries'].bits(out, '<I', 0, False)
    if (v_num_entries > 100000): raise s['num_entries'].error(refusal(v_num_entries, 'is above the limit', 100000))
    v_bucket_index = s['bucket_index'].bits(out, '<I', 24, True)
    for v__index, item in s['entries'].items(v_num_entries):
        write_allegiance__officer_entry(out, item)


def write_allegiance__officer_entry(out, slot):
    s = slot.structure('allegiance::officer_entry')
    v_key = s['key'].integer(out, '<I')
    v_value = s['value'].integer(out, '<I')


def write_allegiance__allegiance_member(out, slot, v_has_patron):
    s = slot.structure('allegiance::allegiance_member')
    if v_has_patron:
        v_patron_id = s['patron_id'].integer(out, '<I')
    else:
        s['patron_id'].forbid('`has_patron` is false')
    v_object_id = s['object_id'].integer(out, '<I')
    v_xp_cached = s['xp_cached'].integer(out, '<I')
    v_xp_tithed = s['xp_tithed'].integer(out, '<I')
    v_flags = s['flags'].integer(out, '<I')
    v_gender = s['gender'].integer(out, '<B')
    v_heritage = s['heritage'].integer(out, '<B')
    v_rank = s['rank'].integer(out, '<H')
    if ((v_flags & 8) != 0):
        v_level = s['level'].integer(out, '<I')
    else:
        s['level'].forbid('`flags & member_flags::has_level.to_i != 0` is false')
    v_loyalty = s['loyalty'].integer(out, '<H')
    v_leadership = s['leadership'].integer(out, '<H')
    if ((v_flags & 4) != 0):
        v_time_online = s['time_online'].integer(out, '<I')
        v_allegiance_age = s['allegiance_age'].integer(out, '<I')
    else:
        s['time_online'].forbid('`has_age` is false')
        s['allegiance_age'].forbid('`has_age` is false')
    if (not ((v_flags & 4) != 0)):
        v_old_time_online = s['old_time_online'].real(out, '<d')
    else:
        s['old_time_online'].forbid('`not has_age` is false')
    s['name'].codec(out, 'pstring')


def write_allegiance__allegiance_allegiance_login_notification_event(out, slot):
    s = slot.structure('allegiance::allegiance_allegiance_login_notification_event')
    v_object_id = s['object_id'].integer(out, '<I')
    v_is_online = s['is_online'].integer(out, '<I')


def write_allegiance__allegiance_allegiance_update(out, slot):
    s = slot.structure('allegiance::allegiance_allegiance_update')
    v_rank = s['rank'].integer(out, '<I')
    write_allegiance__allegiance_profile(out, s['profile'])


def write_allegiance__allegiance_allegiance_update_aborted(out, slot):
    s = slot.structure('allegiance::allegiance_allegiance_update_aborted')
    v_error = s['error'].integer(out, '<I')


def write_allegiance__allegiance_allegiance_update_done(out, slot):
    s = slot.structure('allegiance::allegiance_allegiance_update_done')
    v_error = s['error'].integer(out, '<I')


def write_allegiance__allegiance_break_allegiance(out, slot):
    s = slot.structure('allegiance::allegiance_break_allegiance')
    v_object_id = s['object_id'].integer(out, '<I')


def write_allegiance__allegiance_break_allegiance_boot(out, slot):
    s = slot.structure('allegiance::allegiance_break_allegiance_boot')
    s['name'].codec(out, 'pstring')
    v_whole_account = s['whole_account'].integer(out, '<I')


def write_allegiance__allegiance_clear_allegiance_name(out, slot):
    s = slot.structure('allegiance::allegiance_clear_allegiance_name')


def write_allegiance__allegiance_clear_allegiance_officer_titles(out, slot):
    s = slot.structure('allegiance::allegiance_clear_allegiance_officer_titles')


def write_allegiance__allegiance_clear_allegiance_officers(out, slot):
    s = slot.structure('allegiance::allegiance_clear_allegiance_officers')


def write_allegiance__allegiance_clear_motd(out, slot):
    s = slot.structure('allegiance::allegiance_clear_motd')


def write_allegiance__allegiance_do_allegiance_house_action(out, slot):
    s = slot.structure('allegiance::allegiance_do_allegiance_house_action')
    v_action = s['action'].integer(out, '<I')


def write_allegiance__allegiance_do_allegiance_lock_action(out, slot):
    s = slot.structure('allegiance::allegiance_do_allegiance_lock_action')
    v_action = s['action'].integer(out, '<I')


def write_allegiance__allegiance_list_allegiance_bans(out, slot):
    s = slot.structure('allegiance::allegiance_list_allegiance_bans')


def write_allegiance__allegiance_list_allegiance_officer_titles(out, slot):
    s = slot.structure('allegiance::allegiance_list_allegiance_officer_titles')


def write_allegiance__allegiance_list_allegiance_officers(out, slot):
    s = slot.structure('allegiance::allegiance_list_allegiance_officers')


def write_allegiance__allegiance_query_allegiance_name(out, slot):
    s = slot.structure('allegiance::allegiance_query_allegiance_name')


def write_allegiance__allegiance_query_motd(out, slot):
    s = slot.structure('allegiance::allegiance_query_motd')


def write_allegiance__allegiance_recall_allegiance_hometown(out, slot):
    s = slot.structure('allegiance::allegiance_recall_allegiance_hometown')


def write_allegiance__allegiance_remove_allegiance_ban(out, slot):
    s = slot.structure('allegiance::allegiance_remove_allegiance_ban')
    s['name'].codec(out, 'pstring')


def write_allegiance__allegiance_remove_allegiance_officer(out, slot):
    s = slot.structure('allegiance::allegiance_remove_allegiance_officer')
    s['name'].codec(out, 'pstring')


def write_allegiance__allegiance_set_allegiance_approved_vassal(out, slot):
    s = slot.structure('allegiance::allegiance_set_allegiance_approved_vassal')
    s['name'].codec(out, 'pstring')


def write_allegiance__allegiance_set_allegiance_name(out, slot):
    s = slot.structure('allegiance::allegiance_set_allegiance_name')
    s['name'].codec(out, 'pstring')


def write_allegiance__allegiance_set_allegiance_officer(out, slot):
    s = slot.structure('allegiance::allegiance_set_allegiance_officer')
    s['name'].codec(out, 'pstring')
    v_level = s['level'].integer(out, '<I')


def write_allegiance__allegiance_set_allegiance_officer_title(out, slot):
    s = slot.structure('allegiance::allegiance_set_allegiance_officer_title')
    v_level = s['level'].integer(out, '<I')
    s['title'].codec(out, 'pstring')


def write_allegiance__allegiance_set_motd(out, slot):
    s = slot.structure('allegiance::allegiance_set_motd')
    s['text'].codec(out, 'pstring')


def write_allegiance__allegiance_swear_allegiance(out, slot):
    s = slot.structure('allegiance::allegiance_swear_allegiance')
    v_object_id = s['object_id'].integer(out, '<I')


def write_allegiance__allegiance_update_request(out, slot):
    s = slot.structure('allegiance::allegiance_update_request')
    v_subscribe = s['subscribe'].integer(out, '<I')


def write_appraisal__item_appraise(out, slot):
    s = slot.structure('appraisal::item_appraise')
    v_object_id = s['object_id'].integer(out, '<I')


def write_appraisal__item_appraise_done(out, slot):
    s = slot.structure('appraisal::item_appraise_done')
    v_unused = s['unused'].integer(out, '<I')


def write_appraisal__item_get_inscription_response(out, slot):
    s = slot.structure('appraisal::item_get_inscription_response')
    v_object_id = s['object_id'].integer(out, '<I')
    s['inscription'].codec(out, 'pstring')
    v_scribe_id = s['scribe_id'].integer(out, '<I')
    s['scribe_name'].codec(out, 'pstring')
    s['scribe_account'].codec(out, 'pstring')


def write_appraisal__item_query_item_mana(out, slot):
    s = slot.structure('appraisal::item_query_item_mana')
    v_object_id = s['object_id'].integer(out, '<I')


def write_appraisal__item_query_item_mana_response(out, slot):
    s = slot.structure('appraisal::item_query_item_mana_response')
    v_object_id = s['object_id'].integer(out, '<I')
    v_mana_fraction = s['mana_fraction'].real(out, '<f')
    v_success = s['success'].integer(out, '<I')


def write_appraisal__item_set_appraise_info(out, slot):
    s = slot.structure('appraisal::item_set_appraise_info')
    v_object_id = s['object_id'].integer(out, '<I')
    v_flags = s['flags'].integer(out, '<I')
    v_success = s['success'].integer(out, '<I')
    if ((v_flags & 1) != 0):
        write_properties__int_property_table(out, s['int_properties'])
    else:
        s['int_properties'].forbid('`flags & appraisal_flags::int_properties.to_i != 0` is false')
    if ((v_flags & 8192) != 0):
        write_properties__int64_property_table(out, s['int64_properties'])
    else:
        s['int64_properties'].forbid('`flags & appraisal_flags::int64_properties.to_i != 0` is false')
    if ((v_flags & 2) != 0):
        write_properties__bool_property_table(out, s['bool_properties'])
    else:
        s['bool_properties'].forbid('`flags & appraisal_flags::bool_properties.to_i != 0` is false')
    if ((v_flags & 4) != 0):
        write_properties__float_property_table(out, s['float_properties'])
    else:
        s['float_properties'].forbid('`flags & appraisal_flags::float_properties.to_i != 0` is false')
    if ((v_flags & 8) != 0):
        write_properties__string_property_table(out, s['string_properties'])
    else:
        s['string_properties'].forbid('`flags & appraisal_flags::string_properties.to_i != 0` is false')
    if ((v_flags & 4096) != 0):
        write_properties__data_id_property_table(out, s['data_id_properties'])
    else:
        s['data_id_properties'].forbid('`flags & appraisal_flags::data_id_properties.to_i != 0` is false')
    if ((v_flags & 16) != 0):
        s['num_spells'].value = 0
        if s['spells'].given:
            s['num_spells'].value = s['spells'].count()
        v_num_spells = s['num_spells'].integer(out, '<I')
        if (v_num_spells > 10000): raise s['num_spells'].error(refusal(v_num_spells, 'is above the limit', 10000))
        for v__index, item in s['spells'].items(v_num_spells):
            write_appraisal__appraised_spell(out, item)
    else:
        s['spells'].forbid('`flags & appraisal_flags::spells.to_i != 0` is false')
    if ((v_flags & 128) != 0):
        write_appraisal__armor_profile(out, s['armor'])
    else:
        s['armor'].forbid('`flags & appraisal_flags::armor.to_i != 0` is false')
    if ((v_flags & 256) != 0):
        write_appraisal__creature_profile(out, s['creature'])
    else:
        s['creature'].forbid('`flags & appraisal_flags::creature.to_i != 0` is false')
    if ((v_flags & 32) != 0):
        write_appraisal__weapon_profile(out, s['weapon'])
    else:
        s['weapon'].forbid('`flags & appraisal_flags::weapon.to_i != 0` is false')
    if ((v_flags & 64) != 0):
        write_appraisal__hook_profile(out, s['hook'])
    else:
        s['hook'].forbid('`flags & appraisal_flags::hook.to_i != 0` is false')
    if ((v_flags & 512) != 0):
        v_armor_highlights = s['armor_highlights'].integer(out, '<H')
        v_armor_raised = s['armor_raised'].integer(out, '<H')
    else:
        s['armor_highlights'].forbid('`flags & appraisal_flags::armor_highlights.to_i != 0` is false')
        s['armor_raised'].forbid('`flags & appraisal_flags::armor_highlights.to_i != 0` is false')
    if ((v_flags & 2048) != 0):
        v_weapon_highlights = s['weapon_highlights'].integer(out, '<H')
        v_weapon_raised = s['weapon_raised'].integer(out, '<H')
    else:
        s['weapon_highlights'].forbid('`flags & appraisal_flags::weapon_highlights.to_i != 0` is false')
        s['weapon_raised'].forbid('`flags & appraisal_flags::weapon_highlights.to_i != 0` is false')
    if ((v_flags & 1024) != 0):
        v_resistance_highlights = s['resistance_highlights'].integer(out, '<H')
        v_resistance_raised = s['resistance_raised'].integer(out, '<H')
    else:
        s['resistance_highlights'].forbid('`flags & appraisal_flags::resistance_highlights.to_i != 0` is false')
        s['resistance_raised'].forbid('`flags & appraisal_flags::resistance_highlights.to_i != 0` is false')
    if ((v_flags & 16384) != 0):
        write_appraisal__armor_level_set(out, s['armor_levels'])
    else:
        s['armor_levels'].forbid('`flags & appraisal_flags::armor_levels.to_i != 0` is false')


def write_properties__int_property_table(out, slot):
    s = slot.structure('properties::int_property_table')
    s['num_entries'].value = 0
    if s['entries'].given:
        s['num_entries'].value = s['entries'].count()
    v_num_entries = s['num_entries'].integer(out, '<H')
    v_num_buckets = s['num_buckets'].integer(out, '<H')
    for v__index, item in s['entries'].items(v_num_entries):
        write_properties__int_property_entry(out, item)


def write_properties__int_property_entry(out, slot):
    s = slot.structure('properties::int_property_entry')
    v_key = s['key'].integer(out, '<I')
    v_value = s['value'].integer(out, '<i')


def write_properties__int64_property_table(out, slot):
    s = slot.structure('properties::int64_property_table')
    s['num_entries'].value = 0
    if s['entries'].given:
        s['num_entries'].value = s['entries'].count()
    v_num_entries = s['num_entries'].integer(out, '<H')
    v_num_buckets = s['num_buckets'].integer(out, '<H')
    for v__index, item in s['entries'].items(v_num_entries):
        write_properties__int64_property_entry(out, item)


def write_properties__int64_property_entry(out, slot):
    s = slot.structure('properties::int64_property_entry')
    v_key = s['key'].integer(out, '<I')
    v_value = s['value'].integer(out, '<q')


def write_properties__bool_property_table(out, slot):
    s = slot.structure('properties::bool_property_table')
    s['num_entries'].value = 0
    if s['entries'].given:
        s['num_entries'].value = s['entries'].count()
    v_num_entries = s['num_entries'].integer(out, '<H')
    v_num_buckets = s['num_buckets'].integer(out, '<H')
    for v__index, item in s['entries'].items(v_num_entries):
        write_properties__bool_property_entry(out, item)


def write_properties__bool_property_entry(out, slot):
    s = slot.structure('properties::bool_property_entry')
    v_key = s['key'].integer(out, '<I')
    v_value = s['value'].integer(out, '<I')


def write_properties__float_property_table(out, slot):
    s = slot.structure('properties::float_property_table')
    s['num_entries'].value = 0
    if s['entries'].given:
        s['num_entries'].value = s['entries'].count()
    v_num_entries = s['num_entries'].integer(out, '<H')
    v_num_buckets = s['num_buckets'].integer(out, '<H')
    for v__index, item in s['entries'].items(v_num_entries):
        write_properties__float_property_entry(out, item)


def write_properties__float_property_entry(out, slot):
    s = slot.structure('properties::float_property_entry')
    v_key = s['key'].integer(out, '<I')
    v_value = s['value'].real(out, '<d')


def write_properties__string_property_table(out, slot):
    s = slot.structure('properties::string_property_table')
    s['num_entries'].value = 0
    if s['entries'].given:
        s['num_entries'].value = s['entries'].count()
    v_num_entries = s['num_entries'].integer(out, '<H')
    v_num_buckets = s['num_buckets'].integer(out, '<H')
    for v__index, item in s['entries'].items(v_num_entries):
        write_properties__string_property_entry(out, item)


def write_properties__string_property_entry(out, slot):
    s = slot.structure('properties::string_property_entry')
    v_key = s['key'].integer(out, '<I')
    s['value'].codec(out, 'pstring')


def write_properties__data_id_property_table(out, slot):
    s = slot.structure('properties::data_id_property_table')
    s['num_entries'].value = 0
    if s['entries'].given:
        s['num_entries'].value = s['entries'].count()
    v_num_entries = s['num_entries'].integer(out, '<H')
    v_num_buckets = s['num_buckets'].integer(out, '<H')
    for v__index, item in s['entries'].items(v_num_entries):
        write_properties__data_id_property_entry(out, item)


def write_properties__data_id_property_entry(out, slot):
    s = slot.structure('properties::data_id_property_entry')
    v_key = s['key'].integer(out, '<I')
    v_value = s['value'].integer(out, '<I')


def write_appraisal__appraised_spell(out, slot):
    s = slot.structure('appraisal::appraised_spell')
    v_spell_id = s['spell_id'].bits(out, '<I', 0, False)
    v_is_enchantment = s['is_enchantment'].bits(out, '<I', 31, True)


def write_appraisal__armor_profile(out, slot):
    s = slot.structure('appraisal::armor_profile')
    v_slash = s['slash'].real(out, '<f')
    v_pierce = s['pierce'].real(out, '<f')
    v_bludgeon = s['bludgeon'].real(out, '<f')
    v_cold = s['cold'].real(out, '<f')
    v_fire = s['fire'].real(out, '<f')
    v_acid = s['acid'].real(out, '<f')
    v_nether = s['nether'].real(out, '<f')
    v_electric = s['electric'].real(out, '<f')


def write_appraisal__creature_profile(out, slot):
    s = slot.structure('appraisal::creature_profile')
    v_flags = s['flags'].integer(out, '<I')
    v_health = s['health'].integer(out, '<I')
    v_max_health = s['max_health'].integer(out, '<I')
    if ((v_flags & 8) != 0):
        v_strength = s['strength'].integer(out, '<I')
        v_endurance = s['endurance'].integer(out, '<I')
        v_quickness = s['quickness'].integer(out, '<I')
        v_coordination = s['coordination'].integer(out, '<I')
        v_focus = s['focus'].integer(out, '<I')
        v_self_attribute = s['self_attribute'].integer(out, '<I')
        v_stamina = s['stamina'].integer(out, '<I')
        v_mana = s['mana'].integer(out, '<I')
        v_max_stamina = s['max_stamina'].integer(out, '<I')
        v_max_mana = s['max_mana'].integer(out, '<I')
    else:
        s['strength'].forbid('`flags & creature_profile_flags::attributes.to_i != 0` is false')
        s['endurance'].forbid('`flags & creature_profile_flags::attributes.to_i != 0` is false')
        s['quickness'].forbid('`flags & creature_profile_flags::attributes.to_i != 0` is false')
        s['coordination'].forbid('`flags & creature_profile_flags::attributes.to_i != 0` is false')
        s['focus'].forbid('`flags & creature_profile_flags::attributes.to_i != 0` is false')
        s['self_attribute'].forbid('`flags & creature_profile_flags::attributes.to_i != 0` is false')
        s['stamina'].forbid('`flags & creature_profile_flags::attributes.to_i != 0` is false')
        s['mana'].forbid('`flags & creature_profile_flags::attributes.to_i != 0` is false')
        s['max_stamina'].forbid('`flags & creature_profile_flags::attributes.to_i != 0` is false')
        s['max_mana'].forbid('`flags & creature_profile_flags::attributes.to_i != 0` is false')
    if ((v_flags & 1) != 0):
        v_attribute_highlights = s['attribute_highlights'].integer(out, '<H')
        v_attribute_raised = s['attribute_raised'].integer(out, '<H')
    else:
        s['attribute_highlights'].forbid('`flags & creature_profile_flags::attribute_highlights.to_i != 0` is false')
        s['attribute_raised'].forbid('`flags & creature_profile_flags::attribute_highlights.to_i != 0` is false')


def write_appraisal__weapon_profile(out, slot):
    s = slot.structure('appraisal::weapon_profile')
    v_damage_type = s['damage_type'].integer(out, '<I')
    v_speed = s['speed'].integer(out, '<I')
    v_skill = s['skill'].integer(out, '<I')
    v_damage = s['damage'].integer(out, '<I')
    v_damage_variance = s['damage_variance'].real(out, '<d')
    v_damage_modifier = s['damage_modifier'].real(out, '<d')
    v_length = s['length'].real(out, '<d')
    v_max_velocity = s['max_velocity'].real(out, '<d')
    v_attack_modifier = s['attack_modifier'].real(out, '<d')
    v_is_max_velocity_estimated = s['is_max_velocity_estimated'].integer(out, '<I')


def write_appraisal__hook_profile(out, slot):
    s = slot.structure('appraisal::hook_profile')
    v_flags = s['flags'].integer(out, '<I')
    v_valid_locations = s['valid_locations'].integer(out, '<I')
    v_ammo_type = s['ammo_type'].integer(out, '<I')


def write_appraisal__armor_level_set(out, slot):
    s = slot.structure('appraisal::armor_level_set')
    v_head = s['head'].integer(out, '<I')
    v_chest = s['chest'].integer(out, '<I')
    v_abdomen = s['abdomen'].integer(out, '<I')
    v_upper_arm = s['upper_arm'].integer(out, '<I')
    v_lower_arm = s['lower_arm'].integer(out, '<I')
    v_hand = s['hand'].integer(out, '<I')
    v_upper_leg = s['upper_leg'].integer(out, '<I')
    v_lower_leg = s['lower_leg'].integer(out, '<I')
    v_foot = s['foot'].integer(out, '<I')


def write_character__character_abuse_log_request(out, slot):
    s = slot.structure('character::character_abuse_log_request')
    s['name'].codec(out, 'pstring')
    v_status = s['status'].integer(out, '<I')
    s['text'].codec(out, 'pstring')


def write_character__character_add_player_permission(out, slot):
    s = slot.structure('character::character_add_player_permission')
    s['name'].codec(out, 'pstring')


def write_character__character_add_short_cut(out, slot):
    s = slot.structure('character::character_add_short_cut')
    v_index = s['index'].integer(out, '<i')
    v_object_id = s['object_id'].integer(out, '<I')
    v_spell_id = s['spell_id'].integer(out, '<I')


def write_character__character_add_spell_favorite(out, slot):
    s = slot.structure('character::character_add_spell_favorite')
    v_spell_id = s['spell_id'].integer(out, '<I')
    v_index = s['index'].integer(out, '<I')
    v_spell_bar = s['spell_bar'].integer(out, '<I')


def write_character__character_clear_player_consent_list(out, slot):
    s = slot.structure('character::character_clear_player_consent_list')


def write_character__character_confirmation_done(out, slot):
    s = slot.structure('character::character_confirmation_done')
    v_confirmation_type = s['confirmation_type'].integer(out, '<I')
    v_context = s['context'].integer(out, '<I')


def write_character__character_confirmation_request(out, slot):
    s = slot.structure('character::character_confirmation_request')
    v_confirmation_type = s['confirmation_type'].integer(out, '<I')
    v_context = s['context'].integer(out, '<I')
    s['text'].codec(out, 'pstring')


def write_character__character_confirmation_response(out, slot):
    s = slot.structure('character::character_confirmation_response')
    v_confirmation_type = s['confirmation_type'].integer(out, '<I')
    v_context = s['context'].integer(out, '<I')
    v_accepted = s['accepted'].integer(out, '<I')


def write_character__character_display_player_consent_list(out, slot):
    s = slot.structure('character::character_display_player_consent_list')


def write_character__character_enter_pklite(out, slot):
    s = slot.structure('character::character_enter_pklite')


def write_character__character_finish_barber(out, slot):
    s = slot.structure('character::character_finish_barber')
    write_character__barber_appearance(out, s['appearance'])


def write_character__barber_appearance(out, slot):
    s = slot.structure('character::barber_appearance')
    v_base_palette_id = s['base_palette_id'].integer(out, '<I')
    v_head_object_id = s['head_object_id'].integer(out, '<I')
    v_head_texture_id = s['head_texture_id'].integer(out, '<I')
    v_default_head_texture_id = s['default_head_texture_id'].integer(out, '<I')
    v_eyes_texture_id = s['eyes_texture_id'].integer(out, '<I')
    v_default_eyes_texture_id = s['default_eyes_texture_id'].integer(out, '<I')
    v_nose_texture_id = s['nose_texture_id'].integer(out, '<I')
    v_default_nose_texture_id = s['default_nose_texture_id'].integer(out, '<I')
    v_mouth_texture_id = s['mouth_texture_id'].integer(out, '<I')
    v_default_mouth_texture_id = s['default_mouth_texture_id'].integer(out, '<I')
    v_skin_palette_id = s['skin_palette_id'].integer(out, '<I')
    v_hair_palette_id = s['hair_palette_id'].integer(out, '<I')
    v_eyes_palette_id = s['eyes_palette_id'].integer(out, '<I')
    v_setup_id = s['setup_id'].integer(out, '<I')
    v_option1 = s['option1'].integer(out, '<i')
    v_option2 = s['option2'].integer(out, '<i')


def write_character__character_login_complete_notification(out, slot):
    s = slot.structure('character::character_login_complete_notification')


def write_character__character_query_age(out, slot):
    s = slot.structure('character::character_query_age')
    v_object_id = s['object_id'].integer(out, '<I')


def write_character__character_query_age_response(out, slot):
    s = slot.structure('character::character_query_age_response')
    s['name'].codec(out, 'pstring')
    s['age'].codec(out, 'pstring')


def write_character__character_query_birth(out, slot):
    s = slot.structure('character::character_query_birth')
    v_object_id = s['object_id'].integer(out, '<I')


def write_character__character_remove_from_player_consent_list(out, slot):
    s = slot.structure('character::character_remove_from_player_consent_list')
    s['name'].codec(out, 'pstring')


def write_character__character_remove_player_permission(out, slot):
    s = slot.structure('character::character_remove_player_permission')
    s['name'].codec(out, 'pstring')


def write_character__character_remove_short_cut(out, slot):
    s = slot.structure('character::character_remove_short_cut')
    v_index = s['index'].integer(out, '<I')


def write_character__character_remove_spell_favorite(out, slot):
    s = slot.structure('character::character_remove_spell_favorite')
    v_spell_id = s['spell_id'].integer(out, '<I')
    v_spell_bar = s['spell_bar'].integer(out, '<I')


def write_character__character_request_ping(out, slot):
    s = slot.structure('character::character_request_ping')


def write_character__character_return_ping(out, slot):
    s = slot.structure('character::character_return_ping')


def write_character__character_server_says_attempt_failed(out, slot):
    s = slot.structure('character::character_server_says_attempt_failed')
    v_object_id = s['object_id'].integer(out, '<I')
    v_error = s['error'].integer(out, '<I')


def write_character__character_set_desired_component_level(out, slot):
    s = slot.structure('character::character_set_desired_component_level')
    v_class_id = s['class_id'].integer(out, '<I')
    v_amount = s['amount'].integer(out, '<I')


def write_character__character_spellbook_filter_event(out, slot):
    s = slot.structure('character::character_spellbook_filter_event')
    v_filters = s['filters'].integer(out, '<I')


def write_character__character_start_barber(out, slot):
    s = slot.structure('character::character_start_barber')
    write_character__barber_appearance(out, s['appearance'])


def write_character__character_suicide(out, slot):
    s = slot.structure('character::character_suicide')


def write_character__character_tele_to_lifestone(out, slot):
    s = slot.structure('character::character_tele_to_lifestone')


def write_character__character_tele_to_marketplace(out, slot):
    s = slot.structure('character::character_tele_to_marketplace')


def write_character__character_tele_to_pk_arena(out, slot):
    s = slot.structure('character::character_tele_to_pk_arena')


def write_character__character_tele_to_pkl_arena(out, slot):
    s = slot.structure('character::character_tele_to_pkl_arena')


def write_chat__communication_add_to_channel(out, slot):
    s = slot.structure('chat::communication_add_to_channel')
    v_channel = s['channel'].integer(out, '<I')


def write_chat__communication_channel_broadcast_c2s(out, slot):
    s = slot.structure('chat::communication_channel_broadcast_c2s')
    v_channel = s['channel'].integer(out, '<I')
    s['text'].codec(out, 'pstring')


def write_chat__communication_channel_broadcast_s2c(out, slot):
    s = slot.structure('chat::communication_channel_broadcast_s2c')
    v_channel = s['channel'].integer(out, '<I')
    s['sender_name'].codec(out, 'pstring')
    s['text'].codec(out, 'pstring')


def write_chat__communication_channel_index_c2s(out, slot):
    s = slot.structure('chat::communication_channel_index_c2s')


def write_chat__communication_channel_index_s2c(out, slot):
    s = slot.structure('chat::communication_channel_index_s2c')
    for v__index, item in s['lists'].items(None):
        write_chat__channel_names(out, item)


def write_chat__channel_names(out, slot):
    s = slot.structure('chat::channel_names')
    s['num_names'].value = 0
    if s['names'].given:
        s['num_names'].value = s['names'].count()
    v_num_names = s['num_names'].integer(out, '<I')
    if (v_num_names > 1000): raise s['num_names'].error(refusal(v_num_names, 'is above the limit', 1000))
    for v__index, item in s['names'].items(v_num_names):
        item.codec(out, 'pstring')


def write_chat__communication_channel_list_c2s(out, slot):
    s = slot.structure('chat::communication_channel_list_c2s')
    v_channel = s['channel'].integer(out, '<I')


def write_chat__communication_channel_list_s2c(out, slot):
    s = slot.structure('chat::communication_channel_list_s2c')
    s['num_names'].value = 0
    if s['names'].given:
        s['num_names'].value = s['names'].count()
    v_num_names = s['num_names'].integer(out, '<I')
    if (v_num_names > 100000): raise s['num_names'].error(refusal(v_num_names, 'is above the limit', 100000))
    for v__index, item in s['names'].items(v_num_names):
        item.codec(out, 'pstring')


def write_chat__communication_emote(out, slot):
    s = slot.structure('chat::communication_emote')
    s['text'].codec(out, 'pstring')


def write_chat__communication_hear_direct_speech(out, slot):
    s = slot.structure('chat::communication_hear_direct_speech')
    s['text'].codec(out, 'pstring')
    s['sender_name'].codec(out, 'pstring')
    v_sender_id = s['sender_id'].integer(out, '<I')
    v_target_id = s['target_id'].integer(out, '<I')
    v_text_type = s['text_type'].integer(out, '<I')
    v_secret_flags = s['secret_flags'].integer(out, '<I')


def write_chat__communication_hear_emote(out, slot):
    s = slot.structure('chat::communication_hear_emote')
    v_sender_id = s['sender_id'].integer(out, '<I')
    s['sender_name'].codec(out, 'pstring')
    s['text'].codec(out, 'pstring')


def write_chat__communication_hear_ranged_speech(out, slot):
    s = slot.structure('chat::communication_hear_ranged_speech')
    s['text'].codec(out, 'pstring')
    s['sender_name'].codec(out, 'pstring')
    v_sender_id = s['sender_id'].integer(out, '<I')
    v_range = s['range'].real(out, '<f')
    v_text_type = s['text_type'].integer(out, '<I')


def write_chat__communication_hear_soul_emote(out, slot):
    s = slot.structure('chat::communication_hear_soul_emote')
    v_sender_id = s['sender_id'].integer(out, '<I')
    s['sender_name'].codec(out, 'pstring')
    s['text'].codec(out, 'pstring')


def write_chat__communication_hear_speech(out, slot):
    s = slot.structure('chat::communication_hear_speech')
    s['text'].codec(out, 'pstring')
    s['sender_name'].codec(out, 'pstring')
    v_sender_id = s['sender_id'].integer(out, '<I')
    v_text_type = s['text_type'].integer(out, '<I')


def write_chat__communication_modify_account_squelch(out, slot):
    s = slot.structure('chat::communication_modify_account_squelch')
    v_squelch = s['squelch'].integer(out, '<I')
    s['name'].codec(out, 'pstring')


def write_chat__communication_modify_character_squelch(out, slot):
    s = slot.structure('chat::communication_modify_character_squelch')
    v_squelch = s['squelch'].integer(out, '<I')
    v_object_id = s['object_id'].integer(out, '<I')
    s['name'].codec(out, 'pstring')
    v_text_type = s['text_type'].integer(out, '<I')


def write_chat__communication_modify_global_squelch(out, slot):
    s = slot.structure('chat::communication_modify_global_squelch')
    v_squelch = s['squelch'].integer(out, '<I')
    v_text_type = s['text_type'].integer(out, '<I')


def write_chat__communication_pop_up_string(out, slot):
    s = slot.structure('chat::communication_pop_up_string')
    s['text'].codec(out, 'pstring')


def write_chat__communication_remove_from_channel(out, slot):
    s = slot.structure('chat::communication_remove_from_channel')
    v_channel = s['channel'].integer(out, '<I')


def write_chat__communication_set_afk_message(out, slot):
    s = slot.structure('chat::communication_set_afk_message')
    s['text'].codec(out, 'pstring')


def write_chat__communication_set_afk_mode(out, slot):
    s = slot.structure('chat::communication_set_afk_mode')
    v_away = s['away'].integer(out, '<I')


def write_chat__communication_set_squelch_db(out, slot):
    s = slot.structure('chat::communication_set_squelch_db')
    write_chat__squelched_account_table(out, s['accounts'])
    write_chat__squelched_character_table(out, s['characters'])
    write_chat__squelch_info(out, s['everyone'])


def write_chat__squelched_account_table(out, slot):
    s = slot.structure('chat::squelched_account_table')
    s['num_entries'].value = 0
    if s['entries'].given:
        s['num_entries'].value = s['entries'].count()
    v_num_entries = s['num_entries'].integer(out, '<H')
    v_num_buckets = s['num_buckets'].integer(out, '<H')
    for v__index, item in s['entries'].items(v_num_entries):
        write_chat__squelched_account_entry(out, item)


def write_chat__squelched_account_entry(out, slot):
    s = slot.structure('chat::squelched_account_entry')
    s['key'].codec(out, 'pstring')
    v_value = s['value'].integer(out, '<I')


def write_chat__squelched_character_table(out, slot):
    s = slot.structure('chat::squelched_character_table')
    s['num_entries'].value = 0
    if s['entries'].given:
        s['num_entries'].value = s['entries'].count()
    v_num_entries = s['num_entries'].integer(out, '<H')
    v_num_buckets = s['num_buckets'].integer(out, '<H')
    for v__index, item in s['entries'].items(v_num_entries):
        write_chat__squelched_character_entry(out, item)


def write_chat__squelched_character_entry(out, slot):
    s = slot.structure('chat::squelched_character_entry')
    v_key = s['key'].integer(out, '<I')
    write_chat__squelch_info(out, s['value'])


def write_chat__squelch_info(out, slot):
    s = slot.structure('chat::squelch_info')
    s['num_filters'].value = 0
    if s['filters'].given:
        s['num_filters'].value = s['filters'].count()
    v_num_filters = s['num_filters'].integer(out, '<I')
    if (v_num_filters > 1000): raise s['num_filters'].error(refusal(v_num_filters, 'is above the limit', 1000))
    for v__index, item in s['filters'].items(v_num_filters):
        v_filters = item.integer(out, '<I')
    s['name'].codec(out, 'pstring')
    v_whole_account = s['whole_account'].integer(out, '<I')


def write_chat__communication_soul_emote(out, slot):
    s = slot.structure('chat::communication_soul_emote')
    s['text'].codec(out, 'pstring')


def write_chat__communication_talk(out, slot):
    s = slot.structure('chat::communication_talk')
    s['text'].codec(out, 'pstring')


def write_chat__communication_talk_direct(out, slot):
    s = slot.structure('chat::communication_talk_direct')
    s['text'].codec(out, 'pstring')
    v_target_id = s['target_id'].integer(out, '<I')


def write_chat__communication_talk_direct_by_name(out, slot):
    s = slot.structure('chat::communication_talk_direct_by_name')
    s['text'].codec(out, 'pstring')
    s['target_name'].codec(out, 'pstring')


def write_chat__communication_textbox_string(out, slot):
    s = slot.structure('chat::communication_textbox_string')
    s['text'].codec(out, 'pstring')
    v_text_type = s['text_type'].integer(out, '<I')


def write_chat__communication_transient_string(out, slot):
    s = slot.structure('chat::communication_transient_string')
    s['text'].codec(out, 'pstring')


def write_chat__communication_weenie_error(out, slot):
    s = slot.structure('chat::communication_weenie_error')
    v_error = s['error'].integer(out, '<I')


def write_chat__communication_weenie_error_with_string(out, slot):
    s = slot.structure('chat::communication_weenie_error_with_string')
    v_error = s['error'].integer(out, '<I')
    s['text'].codec(out, 'pstring')


def write_chess__game_game_over(out, slot):
    s = slot.structure('chess::game_game_over')
    v_object_id = s['object_id'].integer(out, '<I')
    v_winner = s['winner'].integer(out, '<i')


def write_chess__game_join(out, slot):
    s = slot.structure('chess::game_join')
    v_object_id = s['object_id'].integer(out, '<I')
    v_team = s['team'].integer(out, '<i')


def write_chess__game_join_game_response(out, slot):
    s = slot.structure('chess::game_join_game_response')
    v_object_id = s['object_id'].integer(out, '<I')
    v_team = s['team'].integer(out, '<i')


def write_chess__game_move(out, slot):
    s = slot.structure('chess::game_move')
    v_from_x = s['from_x'].integer(out, '<i')
    v_from_y = s['from_y'].integer(out, '<i')
    v_to_x = s['to_x'].integer(out, '<i')
    v_to_y = s['to_y'].integer(out, '<i')


def write_chess__game_move_pass(out, slot):
    s = slot.structure('chess::game_move_pass')


def write_chess__game_move_response(out, slot):
    s = slot.structure('chess::game_move_response')
    v_object_id = s['object_id'].integer(out, '<I')
    v_result = s['result'].integer(out, '<i')


def write_chess__game_opponent_stalemate_state(out, slot):
    s = slot.structure('chess::game_opponent_stalemate_state')
    v_object_id = s['object_id'].integer(out, '<I')
    v_team = s['team'].integer(out, '<i')
    v_offered = s['offered'].integer(out, '<I')


def write_chess__game_opponent_turn(out, slot):
    s = slot.structure('chess::game_opponent_turn')
    v_object_id = s['object_id'].integer(out, '<I')
    v_team = s['team'].integer(out, '<i')
    v_move_type = s['move_type'].integer(out, '<i')
    v_player_id = s['player_id'].integer(out, '<I')
    if (v_move_type == 5):
        v_from_x = s['from_x'].integer(out, '<i')
        v_from_y = s['from_y'].integer(out, '<i')
    else:
        s['from_x'].forbid('`move_type == move_type::from_to` is false')
        s['from_y'].forbid('`move_type == move_type::from_to` is false')
    if ((v_move_type == 4) or (v_move_type == 5)):
        v_to_x = s['to_x'].integer(out, '<i')
        v_to_y = s['to_y'].integer(out, '<i')
    else:
        s['to_x'].forbid('`has_destination` is false')
        s['to_y'].forbid('`has_destination` is false')
    if (v_move_type == 6):
        v_piece_id = s['piece_id'].integer(out, '<I')
    else:
        s['piece_id'].forbid('`move_type == move_type::selected_piece` is false')


def write_chess__game_quit(out, slot):
    s = slot.structure('chess::game_quit')


def write_chess__game_stalemate(out, slot):
    s = slot.structure('chess::game_stalemate')
    v_offered = s['offered'].integer(out, '<I')


def write_chess__game_start_game(out, slot):
    s = slot.structure('chess::game_start_game')
    v_object_id = s['object_id'].integer(out, '<I')
    v_team = s['team'].integer(out, '<i')


def write_combat__combat_cancel_attack(out, slot):
    s = slot.structure('combat::combat_cancel_attack')


def write_combat__combat_change_combat_mode(out, slot):
    s = slot.structure('combat::combat_change_combat_mode')
    v_mode = s['mode'].integer(out, '<I')


def write_combat__combat_handle_attack_done_event(out, slot):
    s = slot.structure('combat::combat_handle_attack_done_event')
    v_error = s['error'].integer(out, '<I')


def write_combat__combat_handle_attacker_notification_event(out, slot):
    s = slot.structure('combat::combat_handle_attacker_notification_event')
    s['defender_name'].codec(out, 'pstring')
    v_damage_type = s['damage_type'].integer(out, '<I')
    v_severity = s['severity'].real(out, '<d')
    v_damage = s['damage'].integer(out, '<I')
    v_is_critical = s['is_critical'].integer(out, '<I')
    v_attack_conditions = s['attack_conditions'].integer(out, '<I')
    if True:
        if s['attack_conditions_high'].given:
            v_attack_conditions_high = s['attack_conditions_high'].integer(out, '<I')
        else: s['attack_conditions_high'].leave_out(out, lambda pos, size: (not (pos >= size)))


def write_combat__combat_handle_commence_attack_event(out, slot):
    s = slot.structure('combat::combat_handle_commence_attack_event')


def write_combat__combat_handle_defender_notification_event(out, slot):
    s = slot.structure('combat::combat_handle_defender_notification_event')
    s['attacker_name'].codec(out, 'pstring')
    v_damage_type = s['damage_type'].integer(out, '<I')
    v_severity = s['severity'].real(out, '<d')
    v_damage = s['damage'].integer(out, '<I')
    v_body_part = s['body_part'].integer(out, '<I')
    v_is_critical = s['is_critical'].integer(out, '<I')
    v_attack_conditions = s['attack_conditions'].integer(out, '<I')
    if True:
        if s['attack_conditions_high'].given:
            v_attack_conditions_high = s['attack_conditions_high'].integer(out, '<I')
        else: s['attack_conditions_high'].leave_out(out, lambda pos, size: (not (pos >= size)))


def write_combat__combat_handle_evasion_attacker_notification_event(out, slot):
    s = slot.structure('combat::combat_handle_evasion_attacker_notification_event')
    s['defender_name'].codec(out, 'pstring')


def write_combat__combat_handle_evasion_defender_notification_event(out, slot):
    s = slot.structure('combat::combat_handle_evasion_defender_notification_event')
    s['attacker_name'].codec(out, 'pstring')


def write_combat__combat_handle_player_death_event(out, slot):
    s = slot.structure('combat::combat_handle_player_death_event')
    s['text'].codec(out, 'pstring')
    v_object_id = s['object_id'].integer(out, '<I')
    v_killer_id = s['killer_id'].integer(out, '<I')


def write_combat__combat_handle_victim_notification_event_other(out, slot):
    s = slot.structure('combat::combat_handle_victim_notification_event_other')
    s['text'].codec(out, 'pstring')


def write_combat__combat_handle_victim_notification_event_self(out, slot):
    s = slot.structure('combat::combat_handle_victim_notification_event_self')
    s['text'].codec(out, 'pstring')


def write_combat__combat_query_health(out, slot):
    s = slot.structure('combat::combat_query_health')
    v_object_id = s['object_id'].integer(out, '<I')


def write_combat__combat_query_health_response(out, slot):
    s = slot.structure('combat::combat_query_health_response')
    v_object_id = s['object_id'].integer(out, '<I')
    v_health_fraction = s['health_fraction'].real(out, '<f')


def write_combat__combat_targeted_melee_attack(out, slot):
    s = slot.structure('combat::combat_targeted_melee_attack')
    v_object_id = s['object_id'].integer(out, '<I')
    v_height = s['height'].integer(out, '<I')
    v_power = s['power'].real(out, '<f')


def write_combat__combat_targeted_missile_attack(out, slot):
    s = slot.structure('combat::combat_targeted_missile_attack')
    v_object_id = s['object_id'].integer(out, '<I')
    v_height = s['height'].integer(out, '<I')
    v_accuracy = s['accuracy'].real(out, '<f')


def write_effects__effects_play_script_id(out, slot):
    s = slot.structure('effects::effects_play_script_id')
    v_object_id = s['object_id'].integer(out, '<I')
    v_script_id = s['script_id'].integer(out, '<I')


def write_effects__effects_play_script_type(out, slot):
    s = slot.structure('effects::effects_play_script_type')
    v_object_id = s['object_id'].integer(out, '<I')
    v_script = s['script'].integer(out, '<I')
    v_intensity = s['intensity'].real(out, '<f')


def write_effects__effects_player_teleport(out, slot):
    s = slot.structure('effects::effects_player_teleport')
    v_teleport_sequence = s['teleport_sequence'].integer(out, '<H')
    s['padding'].codec(out, 'align')


def write_effects__effects_sound_event(out, slot):
    s = slot.structure('effects::effects_sound_event')
    v_object_id = s['object_id'].integer(out, '<I')
    v_sound = s['sound'].integer(out, '<I')
    v_volume = s['volume'].real(out, '<f')


def write_fellowship__fellowship_assign_new_leader(out, slot):
    s = slot.structure('fellowship::fellowship_assign_new_leader')
    v_object_id = s['object_id'].integer(out, '<I')


def write_fellowship__fellowship_change_fellow_openess(out, slot):
    s = slot.structure('fellowship::fellowship_change_fellow_openess')
    v_is_open = s['is_open'].integer(out, '<I')


def write_fellowship__fellowship_create(out, slot):
    s = slot.structure('fellowship::fellowship_create')
    s['name'].codec(out, 'pstring')
    v_share_xp = s['share_xp'].integer(out, '<I')


def write_fellowship__fellowship_disband(out, slot):
    s = slot.structure('fellowship::fellowship_disband')


def write_fellowship__fellowship_dismiss_c2s(out, slot):
    s = slot.structure('fellowship::fellowship_dismiss_c2s')
    v_object_id = s['object_id'].integer(out, '<I')


def write_fellowship__fellowship_dismiss_s2c(out, slot):
    s = slot.structure('fellowship::fellowship_dismiss_s2c')
    v_object_id = s['object_id'].integer(out, '<I')


def write_fellowship__fellowship_fellow_stats_done(out, slot):
    s = slot.structure('fellowship::fellowship_fellow_stats_done')


def write_fellowship__fellowship_fellow_update_done(out, slot):
    s = slot.structure('fellowship::fellowship_fellow_update_done')


def write_fellowship__fellowship_full_update(out, slot):
    s = slot.structure('fellowship::fellowship_full_update')
    write_fellowship__fellow_table(out, s['members'])
    s['name'].codec(out, 'pstring')
    v_leader_id = s['leader_id'].integer(out, '<I')
    v_share_xp = s['share_xp'].integer(out, '<I')
    v_even_xp_split = s['even_xp_split'].integer(out, '<I')
    v_is_open = s['is_open'].integer(out, '<I')
    v_is_locked = s['is_locked'].integer(out, '<I')
    write_fellowship__departure_table(out, s['departed'])
    if True:
        if s['locks'].given:
            write_fellowship__lock_table(out, s['locks'])
        else: s['locks'].leave_out(out, lambda pos, size: (not (pos >= size)))


def write_fellowship__fellow_table(out, slot):
    s = slot.structure('fellowship::fellow_table')
    s['num_entries'].value = 0
    if s['entries'].given:
        s['num_entries'].value = s['entries'].count()
    v_num_entries = s['num_entries'].integer(out, '<H')
    v_num_buckets = s['num_buckets'].integer(out, '<H')
    for v__index, item in s['entries'].items(v_num_entries):
        write_fellowship__fellow_entry(out, item)


def write_fellowship__fellow_entry(out, slot):
    s = slot.structure('fellowship::fellow_entry')
    v_key = s['key'].integer(out, '<I')
    write_fellowship__fellow(out, s['value'])


def write_fellowship__fellow(out, slot):
    s = slot.structure('fellowship::fellow')
    v_xp_cached = s['xp_cached'].integer(out, '<I')
    v_luminance_cached = s['luminance_cached'].integer(out, '<I')
    v_level = s['level'].integer(out, '<I')
    v_max_health = s['max_health'].integer(out, '<I')
    v_max_stamina = s['max_stamina'].integer(out, '<I')
    v_max_mana = s['max_mana'].integer(out, '<I')
    v_health = s['health'].integer(out, '<I')
    v_stamina = s['stamina'].integer(out, '<I')
    v_mana = s['mana'].integer(out, '<I')
    v_share_loot = s['share_loot'].integer(out, '<I')
    s['name'].codec(out, 'pstring')


def write_fellowship__departure_table(out, slot):
    s = slot.structure('fellowship::departure_table')
    s['num_entries'].value = 0
    if s['entries'].given:
        s['num_entries'].value = s['entries'].count()
    v_num_entries = s['num_entries'].integer(out, '<H')
    v_num_buckets = s['num_buckets'].integer(out, '<H')
    for v__index, item in s['entries'].items(v_num_entries):
        write_fellowship__departure_entry(out, item)


def write_fellowship__departure_entry(out, slot):
    s = slot.structure('fellowship::departure_entry')
    v_key = s['key'].integer(out, '<I')
    v_value = s['value'].integer(out, '<i')


def write_fellowship__lock_table(out, slot):
    s = slot.structure('fellowship::lock_table')
    s['num_entries'].value = 0
    if s['entries'].given:
        s['num_entries'].value = s['entries'].count()
    v_num_entries = s['num_entries'].integer(out, '<H')
    v_num_buckets = s['num_buckets'].integer(out, '<H')
    for v__index, item in s['entries'].items(v_num_entries):
        write_fellowship__lock_entry(out, item)


def write_fellowship__lock_entry(out, slot):
    s = slot.structure('fellowship::lock_entry')
    s['key'].codec(out, 'pstring')
    write_fellowship__fellowship_lock(out, s['value'])


def write_fellowship__fellowship_lock(out, slot):
    s = slot.structure('fellowship::fellowship_lock')
    v_unknown1 = s['unknown1'].integer(out, '<I')
    v_unknown2 = s['unknown2'].integer(out, '<I')
    v_unknown3 = s['unknown3'].integer(out, '<I')
    v_time = s['time'].integer(out, '<I')
    v_sequence = s['sequence'].integer(out, '<I')


def write_fellowship__fellowship_quit_c2s(out, slot):
    s = slot.structure('fellowship::fellowship_quit_c2s')
    v_disband = s['disband'].integer(out, '<I')


def write_fellowship__fellowship_quit_s2c(out, slot):
    s = slot.structure('fellowship::fellowship_quit_s2c')
    v_object_id = s['object_id'].integer(out, '<I')


def write_fellowship__fellowship_recruit(out, slot):
    s = slot.structure('fellowship::fellowship_recruit')
    v_object_id = s['object_id'].integer(out, '<I')


def write_fellowship__fellowship_update_fellow(out, slot):
    s = slot.structure('fellowship::fellowship_update_fellow')
    v_object_id = s['object_id'].integer(out, '<I')
    write_fellowship__fellow(out, s['fellow'])
    v_update_type = s['update_type'].integer(out, '<I')


def write_fellowship__fellowship_update_request(out, slot):
    s = slot.structure('fellowship::fellowship_update_request')
    v_subscribe = s['subscribe'].integer(out, '<I')


def write_house__house_abandon_house(out, slot):
    s = slot.structure('house::house_abandon_house')


def write_house__house_add_all_storage_permission(out, slot):
    s = slot.structure('house::house_add_all_storage_permission')


def write_house__house_add_permanent_guest(out, slot):
    s = slot.structure('house::house_add_permanent_guest')
    s['name'].codec(out, 'pstring')


def write_house__house_available_houses(out, slot):
    s = slot.structure('house::house_available_houses')
    v_house_type = s['house_type'].integer(out, '<I')
    s['num_cell_ids'].value = 0
    if s['cell_ids'].given:
        s['num_cell_ids'].value = s['cell_ids'].count()
    v_num_cell_ids = s['num_cell_ids'].integer(out, '<I')
    if (v_num_cell_ids > 100000): raise s['num_cell_ids'].error(refusal(v_num_cell_ids, 'is above the limit', 100000))
    for v__index, item in s['cell_ids'].items(v_num_cell_ids):
        v_cell_ids = item.integer(out, '<I')
    v_total_available = s['total_available'].integer(out, '<i')


def write_house__house_boot_everyone(out, slot):
    s = slot.structure('house::house_boot_everyone')


def write_house__house_boot_specific_house_guest(out, slot):
    s = slot.structure('house::house_boot_specific_house_guest')
    s['name'].codec(out, 'pstring')


def write_house__house_buy_house(out, slot):
    s = slot.structure('house::house_buy_house')
    v_object_id = s['object_id'].integer(out, '<I')
    s['num_item_ids'].value = 0
    if s['item_ids'].given:
        s['num_item_ids'].value = s['item_ids'].count()
    v_num_item_ids = s['num_item_ids'].integer(out, '<I')
    if (v_num_item_ids > 10000): raise s['num_item_ids'].error(refusal(v_num_item_ids, 'is above the limit', 10000))
    for v__index, item in s['item_ids'].items(v_num_item_ids):
        v_item_ids = item.integer(out, '<I')


def write_house__house_change_storage_permission(out, slot):
    s = slot.structure('house::house_change_storage_permission')
    s['name'].codec(out, 'pstring')
    v_allowed = s['allowed'].integer(out, '<I')


def write_house__house_house_data(out, slot):
    s = slot.structure('house::house_house_data')
    v_buy_time = s['buy_time'].integer(out, '<I')
    v_rent_time = s['rent_time'].integer(out, '<I')
    v_house_type = s['house_type'].integer(out, '<I')
    v_maintenance_free = s['maintenance_free'].integer(out, '<I')
    s['num_buy_payments'].value = 0
    if s['buy_payments'].given:
        s['num_buy_payments'].value = s['buy_payments'].count()
    v_num_buy_payments = s['num_buy_payments'].integer(out, '<I')
    if (v_num_buy_payments > 1000): raise s['num_buy_payments'].error(refusal(v_num_buy_payments, 'is above the limit', 1000))
    for v__index, item in s['buy_payments'].items(v_num_buy_payments):
        write_house__house_payment(out, item)
    s['num_rent_payments'].value = 0
    if s['rent_payments'].given:
        s['num_rent_payments'].value = s['rent_payments'].count()
    v_num_rent_payments = s['num_rent_payments'].integer(out, '<I')
    if (v_num_rent_payments > 1000): raise s['num_rent_payments'].error(refusal(v_num_rent_payments, 'is above the limit', 1000))
    for v__index, item in s['rent_payments'].items(v_num_rent_payments):
        write_house__house_payment(out, item)
    write_geometry__position(out, s['position'])


def write_house__house_payment(out, slot):
    s = slot.structure('house::house_payment')
    v_required = s['required'].integer(out, '<i')
    v_paid = s['paid'].integer(out, '<i')
    v_class_id = s['class_id'].integer(out, '<I')
    s['name'].codec(out, 'pstring')
    s['plural_name'].codec(out, 'pstring')


def write_house__house_house_profile(out, slot):
    s = slot.structure('house::house_house_profile')
    v_object_id = s['object_id'].integer(out, '<I')
    v_house_number = s['house_number'].integer(out, '<I')
    v_owner_id = s['owner_id'].integer(out, '<I')
    v_flags = s['flags'].integer(out, '<I')
    v_min_level = s['min_level'].integer(out, '<i')
    v_max_level = s['max_level'].integer(out, '<i')
    v_min_allegiance_rank = s['min_allegiance_rank'].integer(out, '<i')
    v_max_allegiance_rank = s['max_allegiance_rank'].integer(out, '<i')
    v_maintenance_free = s['maintenance_free'].integer(out, '<I')
    v_house_type = s['house_type'].integer(out, '<I')
    s['owner_name'].codec(out, 'pstring')
    s['num_buy_payments'].value = 0
    if s['buy_payments'].given:
        s['num_buy_payments'].value = s['buy_payments'].count()
    v_num_buy_payments = s['num_buy_payments'].integer(out, '<I')
    if (v_num_buy_payments > 1000): raise s['num_buy_payments'].error(refusal(v_num_buy_payments, 'is above the limit', 1000))
    for v__index, item in s['buy_payments'].items(v_num_buy_payments):
        write_house__house_payment(out, item)
    s['num_rent_payments'].value = 0
    if s['rent_payments'].given:
        s['num_rent_payments'].value = s['rent_payments'].count()
    v_num_rent_payments = s['num_rent_payments'].integer(out, '<I')
    if (v_num_rent_payments > 1000): raise s['num_rent_payments'].error(refusal(v_num_rent_payments, 'is above the limit', 1000))
    for v__index, item in s['rent_payments'].items(v_num_rent_payments):
        write_house__house_payment(out, item)


def write_house__house_house_status(out, slot):
    s = slot.structure('house::house_house_status')
    v_error = s['error'].integer(out, '<I')


def write_house__house_house_transaction(out, slot):
    s = slot.structure('house::house_house_transaction')
    v_error = s['error'].integer(out, '<I')


def write_house__house_list_available_houses(out, slot):
    s = slot.structure('house::house_list_available_houses')
    v_house_type = s['house_type'].integer(out, '<I')


def write_house__house_modify_allegiance_guest_permission(out, slot):
    s = slot.structure('house::house_modify_allegiance_guest_permission')
    v_allowed = s['allowed'].integer(out, '<I')


def write_house__house_modify_allegiance_storage_permission(out, slot):
    s = slot.structure('house::house_modify_allegiance_storage_permission')
    v_allowed = s['allowed'].integer(out, '<I')


def write_house__house_query_house(out, slot):
    s = slot.structure('house::house_query_house')


def write_house__house_query_lord(out, slot):
    s = slot.structure('house::house_query_lord')
    v_object_id = s['object_id'].integer(out, '<I')


def write_house__house_remove_all_permanent_guests(out, slot):
    s = slot.structure('house::house_remove_all_permanent_guests')


def write_house__house_remove_all_storage_permission(out, slot):
    s = slot.structure('house::house_remove_all_storage_permission')


def write_house__house_remove_permanent_guest(out, slot):
    s = slot.structure('house::house_remove_permanent_guest')
    s['name'].codec(out, 'pstring')


def write_house__house_rent_house(out, slot):
    s = slot.structure('house::house_rent_house')
    v_object_id = s['object_id'].integer(out, '<I')
    s['num_item_ids'].value = 0
    if s['item_ids'].given:
        s['num_item_ids'].value = s['item_ids'].count()
    v_num_item_ids = s['num_item_ids'].integer(out, '<I')
    if (v_num_item_ids > 10000): raise s['num_item_ids'].error(refusal(v_num_item_ids, 'is above the limit', 10000))
    for v__index, item in s['item_ids'].items(v_num_item_ids):
        v_item_ids = item.integer(out, '<I')


def write_house__house_request_full_guest_list(out, slot):
    s = slot.structure('house::house_request_full_guest_list')


def write_house__house_set_hooks_visibility(out, slot):
    s = slot.structure('house::house_set_hooks_visibility')
    v_visible = s['visible'].integer(out, '<I')


def write_house__house_set_open_house_status(out, slot):
    s = slot.structure('house::house_set_open_house_status')
    v_is_open = s['is_open'].integer(out, '<I')


def write_house__house_tele_to_house(out, slot):
    s = slot.structure('house::house_tele_to_house')


def write_house__house_tele_to_mansion(out, slot):
    s = slot.structure('house::house_tele_to_mansion')


def write_house__house_update_har(out, slot):
    s = slot.structure('house::house_update_har')
    v_version = s['version'].integer(out, '<I')
    if (v_version > 65535):
        v_flags = s['flags'].integer(out, '<I')
        v_monarch_id = s['monarch_id'].integer(out, '<I')
    else:
        s['flags'].forbid('`has_version` is false')
        s['monarch_id'].forbid('`has_version` is false')
    write_house__guest_table(out, s['guests'])
    if (v_version >= 268435458):
        s['num_roommate_ids'].value = 0
        if s['roommate_ids'].given:
            s['num_roommate_ids'].value = s['roommate_ids'].count()
        v_num_roommate_ids = s['num_roommate_ids'].integer(out, '<I')
        if (v_num_roommate_ids > 10000): raise s['num_roommate_ids'].error(refusal(v_num_roommate_ids, 'is above the limit', 10000))
        for v__index, item in s['roommate_ids'].items(v_num_roommate_ids):
            v_roommate_ids = item.integer(out, '<I')
    else:
        s['roommate_ids'].forbid('`version >= 0x10000002` is false')


def write_house__guest_table(out, slot):
    s = slot.structure('house::guest_table')
    s['num_entries'].value = 0
    if s['entries'].given:
        s['num_entries'].value = s['entries'].count()
    v_num_entries = s['num_entries'].integer(out, '<H')
    v_num_buckets = s['num_buckets'].integer(out, '<H')
    for v__index, item in s['entries'].items(v_num_entries):
        write_house__guest_entry(out, item)


def write_house__guest_entry(out, slot):
    s = slot.structure('house::guest_entry')
    v_key = s['key'].integer(out, '<I')
    write_house__guest(out, s['value'])


def write_house__guest(out, slot):
    s = slot.structure('house::guest')
    v_may_use_storage = s['may_use_storage'].integer(out, '<I')
    s['name'].codec(out, 'pstring')


def write_house__house_update_rent_payment(out, slot):
    s = slot.structure('house::house_update_rent_payment')
    s['num_rent_payments'].value = 0
    if s['rent_payments'].given:
        s['num_rent_payments'].value = s['rent_payments'].count()
    v_num_rent_payments = s['num_rent_payments'].integer(out, '<I')
    if (v_num_rent_payments > 1000): raise s['num_rent_payments'].error(refusal(v_num_rent_payments, 'is above the limit', 1000))
    for v__index, item in s['rent_payments'].items(v_num_rent_payments):
        write_house__house_payment(out, item)


def write_house__house_update_rent_time(out, slot):
    s = slot.structure('house::house_update_rent_time')
    v_rent_time = s['rent_time'].integer(out, '<I')


def write_house__house_update_restrictions(out, slot):
    s = slot.structure('house::house_update_restrictions')
    v_sequence = s['sequence'].integer(out, '<B')
    v_object_id = s['object_id'].integer(out, '<I')
    write_weenie_description__house_restrictions(out, s['restrictions'])


def write_weenie_description__house_restrictions(out, slot):
    s = slot.structure('weenie_description::house_restrictions')
    v_version = s['version'].integer(out, '<I')
    v_is_open = s['is_open'].integer(out, '<I')
    v_monarch_id = s['monarch_id'].integer(out, '<I')
    write_weenie_description__guest_permission_table(out, s['guests'])


def write_weenie_description__guest_permission_table(out, slot):
    s = slot.structure('weenie_description::guest_permission_table')
    s['num_entries'].value = 0
    if s['entries'].given:
        s['num_entries'].value = s['entries'].count()
    v_num_entries = s['num_entries'].bits(out, '<I', 0, False)
    if (v_num_entries > 100000): raise s['num_entries'].error(refusal(v_num_entries, 'is above the limit', 100000))
    v_bucket_index = s['bucket_index'].bits(out, '<I', 24, True)
    for v__index, item in s['entries'].items(v_num_entries):
        write_weenie_description__guest_permission_entry(out, item)


def write_weenie_description__guest_permission_entry(out, slot):
    s = slot.structure('weenie_description::guest_permission_entry')
    v_key = s['key'].integer(out, '<I')
    v_value = s['value'].integer(out, '<I')


def write_inventory__inventory_create_tinkering_tool(out, slot):
    s = slot.structure('inventory::inventory_create_tinkering_tool')
    v_tool_id = s['tool_id'].integer(out, '<I')
    s['num_item_ids'].value = 0
    if s['item_ids'].given:
        s['num_item_ids'].value = s['item_ids'].count()
    v_num_item_ids = s['num_item_ids'].integer(out, '<I')
    if (v_num_item_ids > 10000): raise s['num_item_ids'].error(refusal(v_num_item_ids, 'is above the limit', 10000))
    for v__index, item in s['item_ids'].items(v_num_item_ids):
        v_item_ids = item.integer(out, '<I')


def write_inventory__inventory_drop_item(out, slot):
    s = slot.structure('inventory::inventory_drop_item')
    v_object_id = s['object_id'].integer(out, '<I')


def write_inventory__inventory_get_and_wield_item(out, slot):
    s = slot.structure('inventory::inventory_get_and_wield_item')
    v_object_id = s['object_id'].integer(out, '<I')
    v_location = s['location'].integer(out, '<I')


def write_inventory__inventory_give_object_request(out, slot):
    s = slot.structure('inventory::inventory_give_object_request')
    v_target_id = s['target_id'].integer(out, '<I')
    v_object_id = s['object_id'].integer(out, '<I')
    v_amount = s['amount'].integer(out, '<I')


def write_inventory__inventory_no_longer_viewing_contents(out, slot):
    s = slot.structure('inventory::inventory_no_longer_viewing_contents')
    v_object_id = s['object_id'].integer(out, '<I')


def write_inventory__inventory_put_item_in_container(out, slot):
    s = slot.structure('inventory::inventory_put_item_in_container')
    v_object_id = s['object_id'].integer(out, '<I')
    v_container_id = s['container_id'].integer(out, '<I')
    v_slot = s['slot'].integer(out, '<I')


def write_inventory__inventory_salvage_operations_result_data(out, slot):
    s = slot.structure('inventory::inventory_salvage_operations_result_data')
    v_skill = s['skill'].integer(out, '<I')
    s['num_unsalvageable_ids'].value = 0
    if s['unsalvageable_ids'].given:
        s['num_unsalvageable_ids'].value = s['unsalvageable_ids'].count()
    v_num_unsalvageable_ids = s['num_unsalvageable_ids'].integer(out, '<I')
    if (v_num_unsalvageable_ids > 10000): raise s['num_unsalvageable_ids'].error(refusal(v_num_unsalvageable_ids, 'is above the limit', 10000))
    for v__index, item in s['unsalvageable_ids'].items(v_num_unsalvageable_ids):
        v_unsalvageable_ids = item.integer(out, '<I')
    s['num_results'].value = 0
    if s['results'].given:
        s['num_results'].value = s['results'].count()
    v_num_results = s['num_results'].integer(out, '<I')
    if (v_num_results > 10000): raise s['num_results'].error(refusal(v_num_results, 'is above the limit', 10000))
    for v__index, item in s['results'].items(v_num_results):
        write_inventory__salvage_result(out, item)
    v_augmentation_bonus = s['augmentation_bonus'].integer(out, '<i')


def write_inventory__salvage_result(out, slot):
    s = slot.structure('inventory::salvage_result')
    v_material = s['material'].integer(out, '<I')
    v_workmanship = s['workmanship'].real(out, '<d')
    v_units = s['units'].integer(out, '<I')


def write_inventory__inventory_stackable_merge(out, slot):
    s = slot.structure('inventory::inventory_stackable_merge')
    v_object_id = s['object_id'].integer(out, '<I')
    v_target_id = s['target_id'].integer(out, '<I')
    v_amount = s['amount'].integer(out, '<I')


def write_inventory__inventory_stackable_split_to_3d(out, slot):
    s = slot.structure('inventory::inventory_stackable_split_to_3d')
    v_object_id = s['object_id'].integer(out, '<I')
    v_amount = s['amount'].integer(out, '<I')


def write_inventory__inventory_stackable_split_to_container(out, slot):
    s = slot.structure('inventory::inventory_stackable_split_to_container')
    v_object_id = s['object_id'].integer(out, '<I')
    v_container_id = s['container_id'].integer(out, '<I')
    v_slot = s['slot'].integer(out, '<I')
    v_amount = s['amount'].integer(out, '<I')


def write_inventory__inventory_stackable_split_to_wield(out, slot):
    s = slot.structure('inventory::inventory_stackable_split_to_wield')
    v_object_id = s['object_id'].integer(out, '<I')
    v_location = s['location'].integer(out, '<I')
    v_amount = s['amount'].integer(out, '<i')


def write_inventory__inventory_use_event(out, slot):
    s = slot.structure('inventory::inventory_use_event')
    v_object_id = s['object_id'].integer(out, '<I')


def write_inventory__inventory_use_with_target_event(out, slot):
    s = slot.structure('inventory::inventory_use_with_target_event')
    v_object_id = s['object_id'].integer(out, '<I')
    v_target_id = s['target_id'].integer(out, '<I')


def write_inventory__item_on_view_contents(out, slot):
    s = slot.structure('inventory::item_on_view_contents')
    v_object_id = s['object_id'].integer(out, '<I')
    s['num_contents'].value = 0
    if s['contents'].given:
        s['num_contents'].value = s['contents'].count()
    v_num_contents = s['num_contents'].integer(out, '<I')
    if (v_num_contents > 10000): raise s['num_contents'].error(refusal(v_num_contents, 'is above the limit', 10000))
    for v__index, item in s['contents'].items(v_num_contents):
        write_inventory__contained_item(out, item)


def write_inventory__contained_item(out, slot):
    s = slot.structure('inventory::contained_item')
    v_object_id = s['object_id'].integer(out, '<I')
    v_container_kind = s['container_kind'].integer(out, '<I')


def write_inventory__item_server_says_contain_id(out, slot):
    s = slot.structure('inventory::item_server_says_contain_id')
    v_object_id = s['object_id'].integer(out, '<I')
    v_container_id = s['container_id'].integer(out, '<I')
    v_slot = s['slot'].integer(out, '<I')
    v_container_kind = s['container_kind'].integer(out, '<I')


def write_inventory__item_server_says_move_item(out, slot):
    s = slot.structure('inventory::item_server_says_move_item')
    v_object_id = s['object_id'].integer(out, '<I')


def write_inventory__item_server_says_remove(out, slot):
    s = slot.structure('inventory::item_server_says_remove')
    v_object_id = s['object_id'].integer(out, '<I')


def write_inventory__item_stop_viewing_object_contents(out, slot):
    s = slot.structure('inventory::item_stop_viewing_object_contents')
    v_object_id = s['object_id'].integer(out, '<I')


def write_inventory__item_update_stack_size(out, slot):
    s = slot.structure('inventory::item_update_stack_size')
    v_sequence = s['sequence'].integer(out, '<B')
    v_object_id = s['object_id'].integer(out, '<I')
    v_stack_size = s['stack_size'].integer(out, '<I')
    v_value = s['value'].integer(out, '<I')


def write_inventory__item_use_done(out, slot):
    s = slot.structure('inventory::item_use_done')
    v_error = s['error'].integer(out, '<I')


def write_inventory__item_wear_item(out, slot):
    s = slot.structure('inventory::item_wear_item')
    v_object_id = s['object_id'].integer(out, '<I')
    v_location = s['location'].integer(out, '<I')


def write_login__character_char_gen_verification_response(out, slot):
    s = slot.structure('login::character_char_gen_verification_response')
    v_result = s['result'].integer(out, '<I')
    if (v_result == 1):
        write_login__character_identity(out, s['character'])
    else:
        s['character'].forbid('`result == char_gen_result::ok` is false')


def write_login__character_identity(out, slot):
    s = slot.structure('login::character_identity')
    v_guid = s['guid'].integer(out, '<I')
    s['name'].codec(out, 'pstring')
    v_seconds_greyed_out = s['seconds_greyed_out'].integer(out, '<I')


def write_login__character_character_delete_c2s(out, slot):
    s = slot.structure('login::character_character_delete_c2s')
    s['account'].codec(out, 'pstring')
    v_slot = s['slot'].integer(out, '<i')


def write_login__character_character_delete_s2c(out, slot):
    s = slot.structure('login::character_character_delete_s2c')


def write_login__character_character_error(out, slot):
    s = slot.structure('login::character_character_error')
    v_error = s['error'].integer(out, '<I')


def write_login__character_send_char_gen_result(out, slot):
    s = slot.structure('login::character_send_char_gen_result')
    s['account'].codec(out, 'pstring')
    v_version = s['version'].integer(out, '<I')
    v_heritage = s['heritage'].integer(out, '<I')
    v_gender = s['gender'].integer(out, '<I')
    v_eyes_strip = s['eyes_strip'].integer(out, '<i')
    v_nose_strip = s['nose_strip'].integer(out, '<i')
    v_mouth_strip = s['mouth_strip'].integer(out, '<i')
    v_hair_color = s['hair_color'].integer(out, '<i')
    v_eye_color = s['eye_color'].integer(out, '<i')
    v_hair_style = s['hair_style'].integer(out, '<i')
    v_headgear_style = s['headgear_style'].integer(out, '<i')
    v_headgear_color = s['headgear_color'].integer(out, '<I')
    v_shirt_style = s['shirt_style'].integer(out, '<i')
    v_shirt_color = s['shirt_color'].integer(out, '<I')
    v_trousers_style = s['trousers_style'].integer(out, '<i')
    v_trousers_color = s['trousers_color'].integer(out, '<I')
    v_footwear_style = s['footwear_style'].integer(out, '<i')
    v_footwear_color = s['footwear_color'].integer(out, '<I')
    v_skin_shade = s['skin_shade'].real(out, '<d')
    v_hair_shade = s['hair_shade'].real(out, '<d')
    v_headgear_shade = s['headgear_shade'].real(out, '<d')
    v_shirt_shade = s['shirt_shade'].real(out, '<d')
    v_trousers_shade = s['trousers_shade'].real(out, '<d')
    v_footwear_shade = s['footwear_shade'].real(out, '<d')
    v_template_index = s['template_index'].integer(out, '<i')
    v_strength = s['strength'].integer(out, '<i')
    v_endurance = s['endurance'].integer(out, '<i')
    v_coordination = s['coordination'].integer(out, '<i')
    v_quickness = s['quickness'].integer(out, '<i')
    v_focus = s['focus'].integer(out, '<i')
    v_self_attribute = s['self_attribute'].integer(out, '<i')
    v_slot = s['slot'].integer(out, '<i')
    v_class_id = s['class_id'].integer(out, '<I')
    s['num_skills'].value = 0
    if s['skills'].given:
        s['num_skills'].value = s['skills'].count()
    v_num_skills = s['num_skills'].integer(out, '<I')
    if (v_num_skills > 1000): raise s['num_skills'].error(refusal(v_num_skills, 'is above the limit', 1000))
    for v__index, item in s['skills'].items(v_num_skills):
        v_skills = item.integer(out, '<I')
    s['name'].codec(out, 'pstring')
    v_start_area = s['start_area'].integer(out, '<I')
    v_is_admin = s['is_admin'].integer(out, '<I')
    v_is_envoy = s['is_envoy'].integer(out, '<I')
    v_checksum = s['checksum'].integer(out, '<i')


def write_login__character_set_player_visual_desc(out, slot):
    s = slot.structure('login::character_set_player_visual_desc')
    s['text'].codec(out, 'pstring')


def write_login__login_account_banned(out, slot):
    s = slot.structure('login::login_account_banned')
    v_seconds_remaining = s['seconds_remaining'].integer(out, '<I')
    if True:
        if s['text'].given:
            s['text'].codec(out, 'pstring')
        else: s['text'].leave_out(out, lambda pos, size: (not (pos >= size)))


def write_login__login_account_booted(out, slot):
    s = slot.structure('login::login_account_booted')
    if True:
        if s['text'].given:
            s['text'].codec(out, 'pstring')
        else: s['text'].leave_out(out, lambda pos, size: (not (pos >= size)))
    if True:
        if s['extra_text'].given:
            s['extra_text'].codec(out, 'pstring')
        else: s['extra_text'].leave_out(out, lambda pos, size: (not (pos >= size)))


def write_login__login_awaiting_subscription_expiration(out, slot):
    s = slot.structure('login::login_awaiting_subscription_expiration')
    v_seconds_remaining = s['seconds_remaining'].integer(out, '<I')


def write_login__login_enter_game_server_ready(out, slot):
    s = slot.structure('login::login_enter_game_server_ready')


def write_login__login_log_off_character_c2s(out, slot):
    s = slot.structure('login::login_log_off_character_c2s')
    v_object_id = s['object_id'].integer(out, '<I')


def write_login__login_log_off_character_s2c(out, slot):
    s = slot.structure('login::login_log_off_character_s2c')


def write_login__login_login_character_set(out, slot):
    s = slot.structure('login::login_login_character_set')
    v_status = s['status'].integer(out, '<I')
    s['num_active'].value = 0
    if s['active'].given:
        s['num_active'].value = s['active'].count()
    v_num_active = s['num_active'].integer(out, '<I')
    if (v_num_active > 1000): raise s['num_active'].error(refusal(v_num_active, 'is above the limit', 1000))
    for v__index, item in s['active'].items(v_num_active):
        write_login__character_identity(out, item)
    s['num_deleted'].value = 0
    if s['deleted'].given:
        s['num_deleted'].value = s['deleted'].count()
    v_num_deleted = s['num_deleted'].integer(out, '<I')
    if (v_num_deleted > 1000): raise s['num_deleted'].error(refusal(v_num_deleted, 'is above the limit', 1000))
    for v__index, item in s['deleted'].items(v_num_deleted):
        write_login__character_identity(out, item)
    v_num_allowed_characters = s['num_allowed_characters'].integer(out, '<I')
    s['account'].codec(out, 'pstring')
    v_use_turbine_chat = s['use_turbine_chat'].integer(out, '<I')
    v_has_throne_of_destiny = s['has_throne_of_destiny'].integer(out, '<I')


def write_login__login_send_enter_world(out, slot):
    s = slot.structure('login::login_send_enter_world')
    v_object_id = s['object_id'].integer(out, '<I')
    s['account'].codec(out, 'pstring')


def write_login__login_send_enter_world_request(out, slot):
    s = slot.structure('login::login_send_enter_world_request')


def write_login__login_world_info(out, slot):
    s = slot.structure('login::login_world_info')
    v_connections = s['connections'].integer(out, '<i')
    v_max_connections = s['max_connections'].integer(out, '<i')
    s['name'].codec(out, 'pstring')


def write_magic__magic_cast_targeted_spell(out, slot):
    s = slot.structure('magic::magic_cast_targeted_spell')
    v_object_id = s['object_id'].integer(out, '<I')
    v_spell_id = s['spell_id'].integer(out, '<I')


def write_magic__magic_cast_untargeted_spell(out, slot):
    s = slot.structure('magic::magic_cast_untargeted_spell')
    v_spell_id = s['spell_id'].integer(out, '<I')


def write_magic__magic_dispel_enchantment(out, slot):
    s = slot.structure('magic::magic_dispel_enchantment')
    v_spell_id = s['spell_id'].integer(out, '<H')
    v_layer = s['layer'].integer(out, '<H')


def write_magic__magic_dispel_multiple_enchantments(out, slot):
    s = slot.structure('magic::magic_dispel_multiple_enchantments')
    s['num_enchantments'].value = 0
    if s['enchantments'].given:
        s['num_enchantments'].value = s['enchantments'].count()
    v_num_enchantments = s['num_enchantments'].integer(out, '<I')
    if (v_num_enchantments > 10000): raise s['num_enchantments'].error(refusal(v_num_enchantments, 'is above the limit', 10000))
    for v__index, item in s['enchantments'].items(v_num_enchantments):
        write_magic__enchantment_reference(out, item)


def write_magic__enchantment_reference(out, slot):
    s = slot.structure('magic::enchantment_reference')
    v_spell_id = s['spell_id'].integer(out, '<H')
    v_layer = s['layer'].integer(out, '<H')


def write_magic__magic_purge_bad_enchantments(out, slot):
    s = slot.structure('magic::magic_purge_bad_enchantments')


def write_magic__magic_purge_enchantments(out, slot):
    s = slot.structure('magic::magic_purge_enchantments')


def write_magic__magic_remove_enchantment(out, slot):
    s = slot.structure('magic::magic_remove_enchantment')
    v_spell_id = s['spell_id'].integer(out, '<H')
    v_layer = s['layer'].integer(out, '<H')


def write_magic__magic_remove_multiple_enchantments(out, slot):
    s = slot.structure('magic::magic_remove_multiple_enchantments')
    s['num_enchantments'].value = 0
    if s['enchantments'].given:
        s['num_enchantments'].value = s['enchantments'].count()
    v_num_enchantments = s['num_enchantments'].integer(out, '<I')
    if (v_num_enchantments > 10000): raise s['num_enchantments'].error(refusal(v_num_enchantments, 'is above the limit', 10000))
    for v__index, item in s['enchantments'].items(v_num_enchantments):
        write_magic__enchantment_reference(out, item)


def write_magic__magic_remove_spell_c2s(out, slot):
    s = slot.structure('magic::magic_remove_spell_c2s')
    v_spell_id = s['spell_id'].integer(out, '<I')


def write_magic__magic_remove_spell_s2c(out, slot):
    s = slot.structure('magic::magic_remove_spell_s2c')
    v_spell_id = s['spell_id'].integer(out, '<I')


def write_magic__magic_update_enchantment(out, slot):
    s = slot.structure('magic::magic_update_enchantment')
    write_magic__enchantment(out, s['enchantment'])


def write_magic__enchantment(out, slot):
    s = slot.structure('magic::enchantment')
    v_spell_id = s['spell_id'].integer(out, '<H')
    v_layer = s['layer'].integer(out, '<H')
    v_category = s['category'].integer(out, '<H')
    v_has_spell_set = s['has_spell_set'].integer(out, '<H')
    v_power_level = s['power_level'].integer(out, '<I')
    v_start_time = s['start_time'].real(out, '<d')
    v_duration = s['duration'].real(out, '<d')
    v_caster_id = s['caster_id'].integer(out, '<I')
    v_degrade_modifier = s['degrade_modifier'].real(out, '<f')
    v_degrade_limit = s['degrade_limit'].real(out, '<f')
    v_last_degraded_time = s['last_degraded_time'].real(out, '<d')
    v_stat_flags = s['stat_flags'].integer(out, '<I')
    v_stat_key = s['stat_key'].integer(out, '<I')
    v_stat_value = s['stat_value'].real(out, '<f')
    if (v_has_spell_set != 0):
        v_spell_set = s['spell_set'].integer(out, '<I')
    else:
        s['spell_set'].forbid('`has_spell_set != 0` is false')


def write_magic__magic_update_multiple_enchantments(out, slot):
    s = slot.structure('magic::magic_update_multiple_enchantments')
    s['num_enchantments'].value = 0
    if s['enchantments'].given:
        s['num_enchantments'].value = s['enchantments'].count()
    v_num_enchantments = s['num_enchantments'].integer(out, '<I')
    if (v_num_enchantments > 10000): raise s['num_enchantments'].error(refusal(v_num_enchantments, 'is above the limit', 10000))
    for v__index, item in s['enchantments'].items(v_num_enchantments):
        write_magic__enchantment(out, item)


def write_magic__magic_update_spell(out, slot):
    s = slot.structure('magic::magic_update_spell')
    v_spell_id = s['spell_id'].integer(out, '<I')


def write_movement__movement_autonomous_position(out, slot):
    s = slot.structure('movement::movement_autonomous_position')
    write_geometry__position(out, s['position'])
    v_instance_sequence = s['instance_sequence'].integer(out, '<H')
    v_server_control_sequence = s['server_control_sequence'].integer(out, '<H')
    v_teleport_sequence = s['teleport_sequence'].integer(out, '<H')
    v_force_position_sequence = s['force_position_sequence'].integer(out, '<H')
    v_on_ground = s['on_ground'].integer(out, '<B')
    s['padding'].codec(out, 'align')


def write_movement__movement_autonomy_level(out, slot):
    s = slot.structure('movement::movement_autonomy_level')
    v_autonomy_level = s['autonomy_level'].integer(out, '<I')


def write_movement__movement_do_movement_command(out, slot):
    s = slot.structure('movement::movement_do_movement_command')
    v_command = s['command'].integer(out, '<I')
    v_speed = s['speed'].real(out, '<f')
    v_hold_key = s['hold_key'].integer(out, '<I')


def write_movement__movement_jump(out, slot):
    s = slot.structure('movement::movement_jump')
    v_extent = s['extent'].real(out, '<f')
    write_geometry__vector(out, s['velocity'])
    if True:
        if s['position'].given:
            write_geometry__position(out, s['position'])
        else: s['position'].leave_out(out, lambda pos, size: ((size - pos) != 16))
    v_instance_sequence = s['instance_sequence'].integer(out, '<H')
    v_server_control_sequence = s['server_control_sequence'].integer(out, '<H')
    v_teleport_sequence = s['teleport_sequence'].integer(out, '<H')
    v_force_position_sequence = s['force_position_sequence'].integer(out, '<H')
    if True:
        if s['ace_tail'].given:
            write_movement__ace_jump_tail(out, s['ace_tail'])
        else: s['ace_tail'].leave_out(out, lambda pos, size: (not (pos >= size)))


def write_movement__ace_jump_tail(out, slot):
    s = slot.structure('movement::ace_jump_tail')
    v_object_id = s['object_id'].integer(out, '<I')
    v_spell_id = s['spell_id'].integer(out, '<I')


def write_movement__movement_jump_non_autonomous(out, slot):
    s = slot.structure('movement::movement_jump_non_autonomous')
    v_extent = s['extent'].real(out, '<f')


def write_movement__movement_move_to_state(out, slot):
    s = slot.structure('movement::movement_move_to_state')
    write_motion__raw_state(out, s['state'])
    write_geometry__position(out, s['position'])
    v_instance_sequence = s['instance_sequence'].integer(out, '<H')
    v_server_control_sequence = s['server_control_sequence'].integer(out, '<H')
    v_teleport_sequence = s['teleport_sequence'].integer(out, '<H')
    v_force_position_sequence = s['force_position_sequence'].integer(out, '<H')
    v_contact_flags = s['contact_flags'].integer(out, '<B')
    s['padding'].codec(out, 'align')


def write_motion__raw_state(out, slot):
    s = slot.structure('motion::raw_state')
    v_flags = s['flags'].bits(out, '<I', 0, False)
    s['num_actions'].value = 0
    if s['actions'].given:
        s['num_actions'].value = s['actions'].count()
    v_num_actions = s['num_actions'].bits(out, '<I', 11, True)
    if (v_num_actions > 1000): raise s['num_actions'].error(refusal(v_num_actions, 'is above the limit', 1000))
    if ((v_flags & 1) != 0):
        v_hold_key = s['hold_key'].integer(out, '<I')
    else:
        s['hold_key'].forbid('`flags & raw_state_flags::hold_key.to_i != 0` is false')
    if ((v_flags & 2) != 0):
        v_stance = s['stance'].integer(out, '<I')
    else:
        s['stance'].forbid('`flags & raw_state_flags::stance.to_i != 0` is false')
    if ((v_flags & 4) != 0):
        v_forward_command = s['forward_command'].integer(out, '<I')
    else:
        s['forward_command'].forbid('`flags & raw_state_flags::forward_command.to_i != 0` is false')
    if ((v_flags & 8) != 0):
        v_forward_hold_key = s['forward_hold_key'].integer(out, '<I')
    else:
        s['forward_hold_key'].forbid('`flags & raw_state_flags::forward_hold_key.to_i != 0` is false')
    if ((v_flags & 16) != 0):
        v_forward_speed = s['forward_speed'].real(out, '<f')
    else:
        s['forward_speed'].forbid('`flags & raw_state_flags::forward_speed.to_i != 0` is false')
    if ((v_flags & 32) != 0):
        v_sidestep_command = s['sidestep_command'].integer(out, '<I')
    else:
        s['sidestep_command'].forbid('`flags & raw_state_flags::sidestep_command.to_i != 0` is false')
    if ((v_flags & 64) != 0):
        v_sidestep_hold_key = s['sidestep_hold_key'].integer(out, '<I')
    else:
        s['sidestep_hold_key'].forbid('`flags & raw_state_flags::sidestep_hold_key.to_i != 0` is false')
    if ((v_flags & 128) != 0):
        v_sidestep_speed = s['sidestep_speed'].real(out, '<f')
    else:
        s['sidestep_speed'].forbid('`flags & raw_state_flags::sidestep_speed.to_i != 0` is false')
    if ((v_flags & 256) != 0):
        v_turn_command = s['turn_command'].integer(out, '<I')
    else:
        s['turn_command'].forbid('`flags & raw_state_flags::turn_command.to_i != 0` is false')
    if ((v_flags & 512) != 0):
        v_turn_hold_key = s['turn_hold_key'].integer(out, '<I')
    else:
        s['turn_hold_key'].forbid('`flags & raw_state_flags::turn_hold_key.to_i != 0` is false')
    if ((v_flags & 1024) != 0):
        v_turn_speed = s['turn_speed'].real(out, '<f')
    else:
        s['turn_speed'].forbid('`flags & raw_state_flags::turn_speed.to_i != 0` is false')
    for v__index, item in s['actions'].items(v_num_actions):
        write_motion__action(out, item)


def write_motion__action(out, slot):
    s = slot.structure('motion::action')
    v_command = s['command'].integer(out, '<H')
    v_sequence = s['sequence'].bits(out, '<H', 0, False)
    v_is_autonomous = s['is_autonomous'].bits(out, '<H', 15, True)
    v_speed = s['speed'].real(out, '<f')


def write_movement__movement_position_and_movement_event(out, slot):
    s = slot.structure('movement::movement_position_and_movement_event')
    v_object_id = s['object_id'].integer(out, '<I')
    v_flags = s['flags'].integer(out, '<I')
    write_movement__packed_position(out, s['position'], v_flags)
    if ((v_flags & 1) != 0):
        write_geometry__vector(out, s['velocity'])
    else:
        s['velocity'].forbid('`flags & position_flags::velocity.to_i != 0` is false')
    if ((v_flags & 2) != 0):
        v_placement = s['placement'].integer(out, '<I')
    else:
        s['placement'].forbid('`flags & position_flags::placement.to_i != 0` is false')
    v_instance_sequence = s['instance_sequence'].integer(out, '<H')
    v_position_sequence = s['position_sequence'].integer(out, '<H')
    v_teleport_sequence = s['teleport_sequence'].integer(out, '<H')
    v_force_position_sequence = s['force_position_sequence'].integer(out, '<H')
    v_movement_sequence = s['movement_sequence'].integer(out, '<H')
    v_server_control_sequence = s['server_control_sequence'].integer(out, '<H')
    v_is_autonomous = s['is_autonomous'].integer(out, '<B')
    s['padding'].codec(out, 'align')
    write_motion__movement(out, s['movement'])


def write_movement__packed_position(out, slot, v_flags):
    s = slot.structure('movement::packed_position')
    v_cell_id = s['cell_id'].integer(out, '<I')
    write_geometry__vector(out, s['origin'])
    write_movement__packed_rotation(out, s['rotation'], v_flags)


def write_movement__packed_rotation(out, slot, v_flags):
    s = slot.structure('movement::packed_rotation')
    if ((v_flags & 8) == 0):
        v_w = s['w'].real(out, '<f')
    else:
        s['w'].forbid('`has_w` is false')
    if ((v_flags & 16) == 0):
        v_x = s['x'].real(out, '<f')
    else:
        s['x'].forbid('`has_x` is false')
    if ((v_flags & 32) == 0):
        v_y = s['y'].real(out, '<f')
    else:
        s['y'].forbid('`has_y` is false')
    if ((v_flags & 64) == 0):
        v_z = s['z'].real(out, '<f')
    else:
        s['z'].forbid('`has_z` is false')


def write_motion__movement(out, slot):
    s = slot.structure('motion::movement')
    v_movement_type = s['movement_type'].integer(out, '<B')
    v_flags = s['flags'].integer(out, '<B')
    v_stance = s['stance'].integer(out, '<H')
    if (v_movement_type == 0):
        write_motion__interpreted_state(out, s['state'])
    else:
        s['state'].forbid('`is_interpreted` is false')
    if (v_movement_type == 0) and ((v_flags & 1) != 0):
        v_sticky_target_id = s['sticky_target_id'].integer(out, '<I')
    else:
        s['sticky_target_id'].forbid('`is_interpreted and flags & movement_flags::sticky.to_i != 0` is false')
    if ((v_movement_type == 6) or (v_movement_type == 8)):
        v_target_id = s['target_id'].integer(out, '<I')
    else:
        s['target_id'].forbid('`movement_type == movement_type::move_to_object or movement_type == movement_type::turn_to_object` is false')
    if ((v_movement_type == 6) or (v_movement_type == 7)):
        write_geometry__location(out, s['destination'])
        write_motion__move_parameters(out, s['move_parameters'])
        v_run_rate = s['run_rate'].real(out, '<f')
    else:
        s['destination'].forbid('`is_move` is false')
        s['move_parameters'].forbid('`is_move` is false')
        s['run_rate'].forbid('`is_move` is false')
    if (v_movement_type == 8):
        v_target_heading = s['target_heading'].real(out, '<f')
    else:
        s['target_heading'].forbid('`movement_type == movement_type::turn_to_object` is false')
    if ((v_movement_type == 8) or (v_movement_type == 9)):
        write_motion__turn_parameters(out, s['turn_parameters'])
    else:
        s['turn_parameters'].forbid('`is_turn` is false')


def write_motion__interpreted_state(out, slot):
    s = slot.structure('motion::interpreted_state')
    v_flags = s['flags'].bits(out, '<I', 0, False)
    s['num_actions'].value = 0
    if s['actions'].given:
        s['num_actions'].value = s['actions'].count()
    v_num_actions = s['num_actions'].bits(out, '<I', 7, True)
    v_unused = s['unused'].bits(out, '<I', 12, True)
    if ((v_flags & 1) != 0):
        v_stance = s['stance'].integer(out, '<H')
    else:
        s['stance'].forbid('`flags & interpreted_state_flags::stance.to_i != 0` is false')
    if ((v_flags & 2) != 0):
        v_forward_command = s['forward_command'].integer(out, '<H')
    else:
        s['forward_command'].forbid('`flags & interpreted_state_flags::forward_command.to_i != 0` is false')
    if ((v_flags & 8) != 0):
        v_sidestep_command = s['sidestep_command'].integer(out, '<H')
    else:
        s['sidestep_command'].forbid('`flags & interpreted_state_flags::sidestep_command.to_i != 0` is false')
    if ((v_flags & 32) != 0):
        v_turn_command = s['turn_command'].integer(out, '<H')
    else:
        s['turn_command'].forbid('`flags & interpreted_state_flags::turn_command.to_i != 0` is false')
    if ((v_flags & 4) != 0):
        v_forward_speed = s['forward_speed'].real(out, '<f')
    else:
        s['forward_speed'].forbid('`flags & interpreted_state_flags::forward_speed.to_i != 0` is false')
    if ((v_flags & 16) != 0):
        v_sidestep_speed = s['sidestep_speed'].real(out, '<f')
    else:
        s['sidestep_speed'].forbid('`flags & interpreted_state_flags::sidestep_speed.to_i != 0` is false')
    if ((v_flags & 64) != 0):
        v_turn_speed = s['turn_speed'].real(out, '<f')
    else:
        s['turn_speed'].forbid('`flags & interpreted_state_flags::turn_speed.to_i != 0` is false')
    for v__index, item in s['actions'].items(v_num_actions):
        write_motion__action(out, item)
    s['padding'].codec(out, 'align')


def write_geometry__location(out, slot):
    s = slot.structure('geometry::location')
    v_cell_id = s['cell_id'].integer(out, '<I')
    write_geometry__vector(out, s['origin'])


def write_motion__move_parameters(out, slot):
    s = slot.structure('motion::move_parameters')
    v_flags = s['flags'].integer(out, '<I')
    v_distance_to_object = s['distance_to_object'].real(out, '<f')
    v_min_distance = s['min_distance'].real(out, '<f')
    v_fail_distance = s['fail_distance'].real(out, '<f')
    v_speed = s['speed'].real(out, '<f')
    v_walk_run_threshold = s['walk_run_threshold'].real(out, '<f')
    v_heading = s['heading'].real(out, '<f')


def write_motion__turn_parameters(out, slot):
    s = slot.structure('motion::turn_parameters')
    v_flags = s['flags'].integer(out, '<I')
    v_speed = s['speed'].real(out, '<f')
    v_heading = s['heading'].real(out, '<f')


def write_movement__movement_position_event(out, slot):
    s = slot.structure('movement::movement_position_event')
    v_object_id = s['object_id'].integer(out, '<I')
    v_flags = s['flags'].integer(out, '<I')
    write_movement__packed_position(out, s['position'], v_flags)
    if ((v_flags & 1) != 0):
        write_geometry__vector(out, s['velocity'])
    else:
        s['velocity'].forbid('`flags & position_flags::velocity.to_i != 0` is false')
    if ((v_flags & 2) != 0):
        v_placement = s['placement'].integer(out, '<I')
    else:
        s['placement'].forbid('`flags & position_flags::placement.to_i != 0` is false')
    v_instance_sequence = s['instance_sequence'].integer(out, '<H')
    v_position_sequence = s['position_sequence'].integer(out, '<H')
    v_teleport_sequence = s['teleport_sequence'].integer(out, '<H')
    v_force_position_sequence = s['force_position_sequence'].integer(out, '<H')


def write_movement__movement_set_object_movement(out, slot):
    s = slot.structure('movement::movement_set_object_movement')
    v_object_id = s['object_id'].integer(out, '<I')
    v_instance_sequence = s['instance_sequence'].integer(out, '<H')
    v_movement_sequence = s['movement_sequence'].integer(out, '<H')
    v_server_control_sequence = s['server_control_sequence'].integer(out, '<H')
    v_is_autonomous = s['is_autonomous'].integer(out, '<B')
    s['padding'].codec(out, 'align')
    write_motion__movement(out, s['movement'])


def write_movement__movement_stop_movement_command(out, slot):
    s = slot.structure('movement::movement_stop_movement_command')
    v_command = s['command'].integer(out, '<I')
    v_hold_key = s['hold_key'].integer(out, '<I')


def write_movement__movement_vector_update(out, slot):
    s = slot.structure('movement::movement_vector_update')
    v_object_id = s['object_id'].integer(out, '<I')
    write_geometry__vector(out, s['velocity'])
    write_geometry__vector(out, s['angular_velocity'])
    v_instance_sequence = s['instance_sequence'].integer(out, '<H')
    v_vector_sequence = s['vector_sequence'].integer(out, '<H')


def write_objects__inventory_pickup_event(out, slot):
    s = slot.structure('objects::inventory_pickup_event')
    v_object_id = s['object_id'].integer(out, '<I')
    v_instance_sequence = s['instance_sequence'].integer(out, '<H')
    v_position_sequence = s['position_sequence'].integer(out, '<H')


def write_objects__item_create_object(out, slot):
    s = slot.structure('objects::item_create_object')
    v_object_id = s['object_id'].integer(out, '<I')
    write_object_appearance__appearance(out, s['appearance'])
    write_object_physics__physics(out, s['physics'])
    write_weenie_description__weenie(out, s['weenie'])


def write_object_appearance__appearance(out, slot):
    s = slot.structure('object_appearance::appearance')
    v_version = s['version'].integer(out, '<B')
    s['num_subpalettes'].value = 0
    if s['subpalettes'].given:
        s['num_subpalettes'].value = s['subpalettes'].count()
    v_num_subpalettes = s['num_subpalettes'].integer(out, '<B')
    s['num_texture_changes'].value = 0
    if s['texture_changes'].given:
        s['num_texture_changes'].value = s['texture_changes'].count()
    v_num_texture_changes = s['num_texture_changes'].integer(out, '<B')
    s['num_part_changes'].value = 0
    if s['part_changes'].given:
        s['num_part_changes'].value = s['part_changes'].count()
    v_num_part_changes = s['num_part_changes'].integer(out, '<B')
    if (v_num_subpalettes > 0):
        s['palette_id'].codec(out, 'packed_id', 67108864, s['palette_id_is_short'].value)
    else:
        s['palette_id'].forbid('`num_subpalettes > 0` is false')
    for v__index, item in s['subpalettes'].items(v_num_subpalettes):
        write_object_appearance__subpalette(out, item)
    for v__index, item in s['texture_changes'].items(v_num_texture_changes):
        write_object_appearance__texture_change(out, item)
    for v__index, item in s['part_changes'].items(v_num_part_changes):
        write_object_appearance__part_change(out, item)
    s['padding'].codec(out, 'align')


def write_object_appearance__subpalette(out, slot):
    s = slot.structure('object_appearance::subpalette')
    s['palette_id'].codec(out, 'packed_id', 67108864, s['palette_id_is_short'].value)
    v_offset = s['offset'].integer(out, '<B')
    v_length = s['length'].integer(out, '<B')


def write_object_appearance__texture_change(out, slot):
    s = slot.structure('object_appearance::texture_change')
    v_part_index = s['part_index'].integer(out, '<B')
    s['old_texture_id'].codec(out, 'packed_id', 83886080, s['old_texture_id_is_short'].value)
    s['new_texture_id'].codec(out, 'packed_id', 83886080, s['new_texture_id_is_short'].value)


def write_object_appearance__part_change(out, slot):
    s = slot.structure('object_appearance::part_change')
    v_part_index = s['part_index'].integer(out, '<B')
    s['model_id'].codec(out, 'packed_id', 16777216, s['model_id_is_short'].value)


def write_object_physics__physics(out, slot):
    s = slot.structure('object_physics::physics')
    v_flags = s['flags'].integer(out, '<I')
    v_state = s['state'].integer(out, '<I')
    if ((v_flags & 65536) != 0):
        s['len_movement'].value = 0
        if s['movement'].given:
            def measure(out):
                write_motion__movement(out, s['movement'])
            s['len_movement'].value = len(apart(measure))
        v_len_movement = s['len_movement'].integer(out, '<I')
        if (v_len_movement > 65535): raise s['len_movement'].error(refusal(v_len_movement, 'is above the limit', 65535))
    if ((v_flags & 65536) != 0) and (v_len_movement > 0):
        def write(out):
            write_motion__movement(out, s['movement'])
        s['movement'].fill(out, apart(write), v_len_movement)
        v_is_autonomous = s['is_autonomous'].integer(out, '<I')
    else:
        s['movement'].forbid('`has_movement` is false')
        s['is_autonomous'].forbid('`has_movement` is false')
    if ((v_flags & 131072) != 0) and ((v_flags & 65536) == 0):
        v_placement = s['placement'].integer(out, '<I')
    else:
        s['placement'].forbid('`has_placement` is false')
    if ((v_flags & 32768) != 0):
        write_geometry__position(out, s['position'])
    else:
        s['position'].forbid('`flags & physics_flags::position.to_i != 0` is false')
    if ((v_flags & 2) != 0):
        v_motion_table_id = s['motion_table_id'].integer(out, '<I')
    else:
        s['motion_table_id'].forbid('`flags & physics_flags::motion_table.to_i != 0` is false')
    if ((v_flags & 2048) != 0):
        v_sound_table_id = s['sound_table_id'].integer(out, '<I')
    else:
        s['sound_table_id'].forbid('`flags & physics_flags::sound_table.to_i != 0` is false')
    if ((v_flags & 4096) != 0):
        v_effect_table_id = s['effect_table_id'].integer(out, '<I')
    else:
        s['effect_table_id'].forbid('`flags & physics_flags::effect_table.to_i != 0` is false')
    if ((v_flags & 1) != 0):
        v_setup_id = s['setup_id'].integer(out, '<I')
    else:
        s['setup_id'].forbid('`flags & physics_flags::setup.to_i != 0` is false')
    if ((v_flags & 32) != 0):
        v_parent_id = s['parent_id'].integer(out, '<I')
        v_parent_location = s['parent_location'].integer(out, '<I')
    else:
        s['parent_id'].forbid('`flags & physics_flags::parent.to_i != 0` is false')
        s['parent_location'].forbid('`flags & physics_flags::parent.to_i != 0` is false')
    if ((v_flags & 64) != 0):
        s['num_children'].value = 0
        if s['children'].given:
            s['num_children'].value = s['children'].count()
        v_num_children = s['num_children'].integer(out, '<I')
        if (v_num_children > 1000): raise s['num_children'].error(refusal(v_num_children, 'is above the limit', 1000))
        for v__index, item in s['children'].items(v_num_children):
            write_object_physics__child(out, item)
    else:
        s['children'].forbid('`flags & physics_flags::children.to_i != 0` is false')
    if ((v_flags & 128) != 0):
        v_scale = s['scale'].real(out, '<f')
    else:
        s['scale'].forbid('`flags & physics_flags::scale.to_i != 0` is false')
    if ((v_flags & 256) != 0):
        v_friction = s['friction'].real(out, '<f')
    else:
        s['friction'].forbid('`flags & physics_flags::friction.to_i != 0` is false')
    if ((v_flags & 512) != 0):
        v_elasticity = s['elasticity'].real(out, '<f')
    else:
        s['elasticity'].forbid('`flags & physics_flags::elasticity.to_i != 0` is false')
    if ((v_flags & 262144) != 0):
        v_translucency = s['translucency'].real(out, '<f')
    else:
        s['translucency'].forbid('`flags & physics_flags::translucency.to_i != 0` is false')
    if ((v_flags & 4) != 0):
        write_geometry__vector(out, s['velocity'])
    else:
        s['velocity'].forbid('`flags & physics_flags::velocity.to_i != 0` is false')
    if ((v_flags & 8) != 0):
        write_geometry__vector(out, s['acceleration'])
    else:
        s['acceleration'].forbid('`flags & physics_flags::acceleration.to_i != 0` is false')
    if ((v_flags & 16) != 0):
        write_geometry__vector(out, s['angular_velocity'])
    else:
        s['angular_velocity'].forbid('`flags & physics_flags::angular_velocity.to_i != 0` is false')
    if ((v_flags & 8192) != 0):
        v_default_script = s['default_script'].integer(out, '<I')
    else:
        s['default_script'].forbid('`flags & physics_flags::default_script.to_i != 0` is false')
    if ((v_flags & 16384) != 0):
        v_default_script_intensity = s['default_script_intensity'].real(out, '<f')
    else:
        s['default_script_intensity'].forbid('`flags & physics_flags::default_script_intensity.to_i != 0` is false')
    v_position_sequence = s['position_sequence'].integer(out, '<H')
    v_movement_sequence = s['movement_sequence'].integer(out, '<H')
    v_state_sequence = s['state_sequence'].integer(out, '<H')
    v_vector_sequence = s['vector_sequence'].integer(out, '<H')
    v_teleport_sequence = s['teleport_sequence'].integer(out, '<H')
    v_server_control_sequence = s['server_control_sequence'].integer(out, '<H')
    v_force_position_sequence = s['force_position_sequence'].integer(out, '<H')
    v_appearance_sequence = s['appearance_sequence'].integer(out, '<H')
    v_instance_sequence = s['instance_sequence'].integer(out, '<H')
    s['padding'].codec(out, 'align')


def write_object_physics__child(out, slot):
    s = slot.structure('object_physics::child')
    v_object_id = s['object_id'].integer(out, '<I')
    v_parent_location = s['parent_location'].integer(out, '<I')


def write_weenie_description__weenie(out, slot):
    s = slot.structure('weenie_description::weenie')
    v_flags = s['flags'].integer(out, '<I')
    s['name'].codec(out, 'pstring')
    s['class_id'].codec(out, 'packed_dword')
    s['icon_id'].codec(out, 'packed_id', 100663296, s['icon_id_is_short'].value)
    v_item_type = s['item_type'].integer(out, '<I')
    v_behavior = s['behavior'].integer(out, '<I')
    s['header_padding'].codec(out, 'align')
    if ((v_behavior & 67108864) != 0):
        v_flags2 = s['flags2'].integer(out, '<I')
    else:
        s['flags2'].forbid('`has_flags2` is false')
    if ((v_flags & 1) != 0):
        s['plural_name'].codec(out, 'pstring')
    else:
        s['plural_name'].forbid('`flags & weenie_flags::plural_name.to_i != 0` is false')
    if ((v_flags & 2) != 0):
        v_items_capacity = s['items_capacity'].integer(out, '<B')
    else:
        s['items_capacity'].forbid('`flags & weenie_flags::items_capacity.to_i != 0` is false')
    if ((v_flags & 4) != 0):
        v_containers_capacity = s['containers_capacity'].integer(out, '<B')
    else:
        s['containers_capacity'].forbid('`flags & weenie_flags::containers_capacity.to_i != 0` is false')
    if ((v_flags & 256) != 0):
        v_ammo_type = s['ammo_type'].integer(out, '<H')
    else:
        s['ammo_type'].forbid('`flags & weenie_flags::ammo_type.to_i != 0` is false')
    if ((v_flags & 8) != 0):
        v_value = s['value'].integer(out, '<I')
    else:
        s['value'].forbid('`flags & weenie_flags::value.to_i != 0` is false')
    if ((v_flags & 16) != 0):
        v_usable = s['usable'].integer(out, '<I')
    else:
        s['usable'].forbid('`flags & weenie_flags::usable.to_i != 0` is false')
    if ((v_flags & 32) != 0):
        v_use_radius = s['use_radius'].real(out, '<f')
    else:
        s['use_radius'].forbid('`flags & weenie_flags::use_radius.to_i != 0` is false')
    if ((v_flags & 524288) != 0):
        v_target_type = s['target_type'].integer(out, '<I')
    else:
        s['target_type'].forbid('`flags & weenie_flags::target_type.to_i != 0` is false')
    if ((v_flags & 128) != 0):
        v_ui_effects = s['ui_effects'].integer(out, '<I')
    else:
        s['ui_effects'].forbid('`flags & weenie_flags::ui_effects.to_i != 0` is false')
    if ((v_flags & 512) != 0):
        v_combat_use = s['combat_use'].integer(out, '<B')
    else:
        s['combat_use'].forbid('`flags & weenie_flags::combat_use.to_i != 0` is false')
    if ((v_flags & 1024) != 0):
        v_structure = s['structure'].integer(out, '<H')
    else:
        s['structure'].forbid('`flags & weenie_flags::structure.to_i != 0` is false')
    if ((v_flags & 2048) != 0):
        v_max_structure = s['max_structure'].integer(out, '<H')
    else:
        s['max_structure'].forbid('`flags & weenie_flags::max_structure.to_i != 0` is false')
    if ((v_flags & 4096) != 0):
        v_stack_size = s['stack_size'].integer(out, '<H')
    else:
        s['stack_size'].forbid('`flags & weenie_flags::stack_size.to_i != 0` is false')
    if ((v_flags & 8192) != 0):
        v_max_stack_size = s['max_stack_size'].integer(out, '<H')
    else:
        s['max_stack_size'].forbid('`flags & weenie_flags::max_stack_size.to_i != 0` is false')
    if ((v_flags & 16384) != 0):
        v_container_id = s['container_id'].integer(out, '<I')
    else:
        s['container_id'].forbid('`flags & weenie_flags::container.to_i != 0` is false')
    if ((v_flags & 32768) != 0):
        v_wielder_id = s['wielder_id'].integer(out, '<I')
    else:
        s['wielder_id'].forbid('`flags & weenie_flags::wielder.to_i != 0` is false')
    if ((v_flags & 65536) != 0):
        v_valid_locations = s['valid_locations'].integer(out, '<I')
    else:
        s['valid_locations'].forbid('`flags & weenie_flags::valid_locations.to_i != 0` is false')
    if ((v_flags & 131072) != 0):
        v_location = s['location'].integer(out, '<I')
    else:
        s['location'].forbid('`flags & weenie_flags::location.to_i != 0` is false')
    if ((v_flags & 262144) != 0):
        v_coverage = s['coverage'].integer(out, '<I')
    else:
        s['coverage'].forbid('`flags & weenie_flags::coverage.to_i != 0` is false')
    if ((v_flags & 1048576) != 0):
        v_radar_color = s['radar_color'].integer(out, '<B')
    else:
        s['radar_color'].forbid('`flags & weenie_flags::radar_color.to_i != 0` is false')
    if ((v_flags & 8388608) != 0):
        v_radar_behavior = s['radar_behavior'].integer(out, '<B')
    else:
        s['radar_behavior'].forbid('`flags & weenie_flags::radar_behavior.to_i != 0` is false')
    if ((v_flags & 134217728) != 0):
        v_script = s['script'].integer(out, '<H')
    else:
        s['script'].forbid('`flags & weenie_flags::script.to_i != 0` is false')
    if ((v_flags & 16777216) != 0):
        v_workmanship = s['workmanship'].real(out, '<f')
    else:
        s['workmanship'].forbid('`flags & weenie_flags::workmanship.to_i != 0` is false')
    if ((v_flags & 2097152) != 0):
        v_burden = s['burden'].integer(out, '<H')
    else:
        s['burden'].forbid('`flags & weenie_flags::burden.to_i != 0` is false')
    if ((v_flags & 4194304) != 0):
        v_spell_id = s['spell_id'].integer(out, '<H')
    else:
        s['spell_id'].forbid('`flags & weenie_flags::spell.to_i != 0` is false')
    if ((v_flags & 33554432) != 0):
        v_house_owner_id = s['house_owner_id'].integer(out, '<I')
    else:
        s['house_owner_id'].forbid('`flags & weenie_flags::house_owner.to_i != 0` is false')
    if ((v_flags & 67108864) != 0):
        write_weenie_description__house_restrictions(out, s['house_restrictions'])
    else:
        s['house_restrictions'].forbid('`flags & weenie_flags::house_restrictions.to_i != 0` is false')
    if ((v_flags & 536870912) != 0):
        v_hook_item_types = s['hook_item_types'].integer(out, '<I')
    else:
        s['hook_item_types'].forbid('`flags & weenie_flags::hook_item_types.to_i != 0` is false')
    if ((v_flags & 64) != 0):
        v_monarch_id = s['monarch_id'].integer(out, '<I')
    else:
        s['monarch_id'].forbid('`flags & weenie_flags::monarch.to_i != 0` is false')
    if ((v_flags & 268435456) != 0):
        v_hook_type = s['hook_type'].integer(out, '<H')
    else:
        s['hook_type'].forbid('`flags & weenie_flags::hook_type.to_i != 0` is false')
    if ((v_flags & 1073741824) != 0):
        s['icon_overlay_id'].codec(out, 'packed_id', 100663296, s['icon_overlay_id_is_short'].value)
    else:
        s['icon_overlay_id'].forbid('`flags & weenie_flags::icon_overlay.to_i != 0` is false')
    if ((v_behavior & 67108864) != 0) and ((v_flags2 & 1) != 0):
        s['icon_underlay_id'].codec(out, 'packed_id', 100663296, s['icon_underlay_id_is_short'].value)
    else:
        s['icon_underlay_id'].forbid('`has_flags2 and flags2 & weenie_flags2::icon_underlay.to_i != 0` is false')
    if ((v_flags & 2147483648) != 0):
        v_material = s['material'].integer(out, '<I')
    else:
        s['material'].forbid('`flags & weenie_flags::material.to_i != 0` is false')
    if ((v_behavior & 67108864) != 0) and ((v_flags2 & 2) != 0):
        v_cooldown_id = s['cooldown_id'].integer(out, '<I')
    else:
        s['cooldown_id'].forbid('`has_flags2 and flags2 & weenie_flags2::cooldown.to_i != 0` is false')
    if ((v_behavior & 67108864) != 0) and ((v_flags2 & 4) != 0):
        v_cooldown_duration = s['cooldown_duration'].real(out, '<d')
    else:
        s['cooldown_duration'].forbid('`has_flags2 and flags2 & weenie_flags2::cooldown_duration.to_i != 0` is false')
    if ((v_behavior & 67108864) != 0) and ((v_flags2 & 8) != 0):
        v_pet_owner_id = s['pet_owner_id'].integer(out, '<I')
    else:
        s['pet_owner_id'].forbid('`has_flags2 and flags2 & weenie_flags2::pet_owner.to_i != 0` is false')
    s['padding'].codec(out, 'align')


def write_objects__item_delete_object(out, slot):
    s = slot.structure('objects::item_delete_object')
    v_object_id = s['object_id'].integer(out, '<I')
    v_instance_sequence = s['instance_sequence'].integer(out, '<H')
    s['padding'].codec(out, 'align')


def write_objects__item_obj_desc_event(out, slot):
    s = slot.structure('objects::item_obj_desc_event')
    v_object_id = s['object_id'].integer(out, '<I')
    write_object_appearance__appearance(out, s['appearance'])
    v_instance_sequence = s['instance_sequence'].integer(out, '<H')
    v_appearance_sequence = s['appearance_sequence'].integer(out, '<H')


def write_objects__item_parent_event(out, slot):
    s = slot.structure('objects::item_parent_event')
    v_parent_id = s['parent_id'].integer(out, '<I')
    v_object_id = s['object_id'].integer(out, '<I')
    v_parent_location = s['parent_location'].integer(out, '<I')
    v_placement = s['placement'].integer(out, '<I')
    v_instance_sequence = s['instance_sequence'].integer(out, '<H')
    v_position_sequence = s['position_sequence'].integer(out, '<H')


def write_objects__item_set_state(out, slot):
    s = slot.structure('objects::item_set_state')
    v_object_id = s['object_id'].integer(out, '<I')
    v_state = s['state'].integer(out, '<I')
    v_instance_sequence = s['instance_sequence'].integer(out, '<H')
    v_state_sequence = s['state_sequence'].integer(out, '<H')


def write_objects__item_update_object(out, slot):
    s = slot.structure('objects::item_update_object')
    v_object_id = s['object_id'].integer(out, '<I')
    write_object_appearance__appearance(out, s['appearance'])
    write_object_physics__physics(out, s['physics'])
    write_weenie_description__weenie(out, s['weenie'])


def write_objects__login_create_player(out, slot):
    s = slot.structure('objects::login_create_player')
    v_object_id = s['object_id'].integer(out, '<I')


def write_objects__object_send_force_objdesc(out, slot):
    s = slot.structure('objects::object_send_force_objdesc')
    v_object_id = s['object_id'].integer(out, '<I')


def write_patching__ddd_begin_ddd_message(out, slot):
    s = slot.structure('patching::ddd_begin_ddd_message')
    v_total_bytes = s['total_bytes'].integer(out, '<I')
    s['num_revisions'].value = 0
    if s['revisions'].given:
        s['num_revisions'].value = s['revisions'].count()
    v_num_revisions = s['num_revisions'].integer(out, '<I')
    if (v_num_revisions > 1000000): raise s['num_revisions'].error(refusal(v_num_revisions, 'is above the limit', 1000000))
    for v__index, item in s['revisions'].items(v_num_revisions):
        write_patching__dat_revision(out, item)


def write_patching__dat_revision(out, slot):
    s = slot.structure('patching::dat_revision')
    v_dat_type = s['dat_type'].integer(out, '<I')
    v_dat_file = s['dat_file'].integer(out, '<I')
    v_iteration = s['iteration'].integer(out, '<I')
    s['num_download_ids'].value = 0
    if s['download_ids'].given:
        s['num_download_ids'].value = s['download_ids'].count()
    v_num_download_ids = s['num_download_ids'].integer(out, '<I')
    if (v_num_download_ids > 10000000): raise s['num_download_ids'].error(refusal(v_num_download_ids, 'is above the limit', 10000000))
    for v__index, item in s['download_ids'].items(v_num_download_ids):
        v_download_ids = item.integer(out, '<I')
    s['num_purge_ids'].value = 0
    if s['purge_ids'].given:
        s['num_purge_ids'].value = s['purge_ids'].count()
    v_num_purge_ids = s['num_purge_ids'].integer(out, '<I')
    if (v_num_purge_ids > 10000000): raise s['num_purge_ids'].error(refusal(v_num_purge_ids, 'is above the limit', 10000000))
    for v__index, item in s['purge_ids'].items(v_num_purge_ids):
        v_purge_ids = item.integer(out, '<I')


def write_patching__ddd_data_message(out, slot):
    s = slot.structure('patching::ddd_data_message')
    v_dat_type = s['dat_type'].integer(out, '<I')
    v_dat_file = s['dat_file'].integer(out, '<I')
    v_resource_type = s['resource_type'].integer(out, '<I')
    v_resource_id = s['resource_id'].integer(out, '<I')
    v_iteration = s['iteration'].integer(out, '<I')
    v_is_compressed = s['is_compressed'].integer(out, '<B')
    v_version = s['version'].integer(out, '<I')
    case = v_is_compressed
    if case in (0,):
        write_patching__plain_resource(out, s['resource'])
    elif True:
        write_patching__compressed_resource(out, s['resource'])


def write_patching__plain_resource(out, slot):
    s = slot.structure('patching::plain_resource')
    s['len_data'].value = 0
    if s['data'].given:
        def measure(out):
            s['data'].run(out, None)
        s['len_data'].value = len(apart(measure)) + 4
    v_len_data = s['len_data'].integer(out, '<I')
    if (v_len_data < 4): raise s['len_data'].error(refusal(v_len_data, 'is below the limit', 4))
    if (v_len_data > 268435456): raise s['len_data'].error(refusal(v_len_data, 'is above the limit', 268435456))
    s['data'].run(out, (v_len_data - 4))


def write_patching__compressed_resource(out, slot):
    s = slot.structure('patching::compressed_resource')
    s['len_data'].value = 0
    if s['data'].given:
        def measure(out):
            s['data'].run(out, None)
        s['len_data'].value = len(apart(measure)) + 8
    v_len_data = s['len_data'].integer(out, '<I')
    if (v_len_data < 8): raise s['len_data'].error(refusal(v_len_data, 'is below the limit', 8))
    if (v_len_data > 268435456): raise s['len_data'].error(refusal(v_len_data, 'is above the limit', 268435456))
    v_uncompressed_size = s['uncompressed_size'].integer(out, '<I')
    s['data'].run(out, (v_len_data - 8))


def write_patching__ddd_error_message(out, slot):
    s = slot.structure('patching::ddd_error_message')
    v_resource_type = s['resource_type'].integer(out, '<I')
    v_resource_id = s['resource_id'].integer(out, '<I')
    v_error = s['error'].integer(out, '<I')


def write_patching__ddd_interrogation_message(out, slot):
    s = slot.structure('patching::ddd_interrogation_message')
    v_region = s['region'].integer(out, '<I')
    v_name_rule_language = s['name_rule_language'].integer(out, '<I')
    v_product_id = s['product_id'].integer(out, '<I')
    s['num_languages'].value = 0
    if s['languages'].given:
        s['num_languages'].value = s['languages'].count()
    v_num_languages = s['num_languages'].integer(out, '<I')
    if (v_num_languages > 1000): raise s['num_languages'].error(refusal(v_num_languages, 'is above the limit', 1000))
    for v__index, item in s['languages'].items(v_num_languages):
        v_languages = item.integer(out, '<I')


def write_patching__ddd_interrogation_response_message(out, slot):
    s = slot.structure('patching::ddd_interrogation_response_message')
    v_language = s['language'].integer(out, '<I')
    s['num_files'].value = 0
    if s['files'].given:
        s['num_files'].value = s['files'].count()
    v_num_files = s['num_files'].integer(out, '<I')
    if (v_num_files > 1000): raise s['num_files'].error(refusal(v_num_files, 'is above the limit', 1000))
    for v__index, item in s['files'].items(v_num_files):
        write_patching__dat_iterations(out, item)
    s['num_files_without_keys'].value = 0
    if s['files_without_keys'].given:
        s['num_files_without_keys'].value = s['files_without_keys'].count()
    v_num_files_without_keys = s['num_files_without_keys'].integer(out, '<I')
    if (v_num_files_without_keys > 1000): raise s['num_files_without_keys'].error(refusal(v_num_files_without_keys, 'is above the limit', 1000))
    for v__index, item in s['files_without_keys'].items(v_num_files_without_keys):
        write_patching__dat_iterations(out, item)
    v_flags = s['flags'].integer(out, '<I')


def write_patching__dat_iterations(out, slot):
    s = slot.structure('patching::dat_iterations')
    v_dat_type = s['dat_type'].integer(out, '<I')
    v_dat_file = s['dat_file'].integer(out, '<I')
    s['iterations'].codec(out, 'iteration_set')


def write_patching__ddd_on_end_ddd_c2s(out, slot):
    s = slot.structure('patching::ddd_on_end_ddd_c2s')


def write_patching__ddd_on_end_ddd_s2c(out, slot):
    s = slot.structure('patching::ddd_on_end_ddd_s2c')


def write_patching__ddd_request_data_message(out, slot):
    s = slot.structure('patching::ddd_request_data_message')
    v_resource_type = s['resource_type'].integer(out, '<I')
    v_resource_id = s['resource_id'].integer(out, '<I')


def write_player_description__login_player_description(out, slot):
    s = slot.structure('player_description::login_player_description')
    v_property_flags = s['property_flags'].integer(out, '<I')
    v_weenie_type = s['weenie_type'].integer(out, '<I')
    if ((v_property_flags & 1) != 0):
        write_properties__int_property_table(out, s['int_properties'])
    else:
        s['int_properties'].forbid('`property_flags & property_flags::int_properties.to_i != 0` is false')
    if ((v_property_flags & 128) != 0):
        write_properties__int64_property_table(out, s['int64_properties'])
    else:
        s['int64_properties'].forbid('`property_flags & property_flags::int64_properties.to_i != 0` is false')
    if ((v_property_flags & 2) != 0):
        write_properties__bool_property_table(out, s['bool_properties'])
    else:
        s['bool_properties'].forbid('`property_flags & property_flags::bool_properties.to_i != 0` is false')
    if ((v_property_flags & 4) != 0):
        write_properties__float_property_table(out, s['float_properties'])
    else:
        s['float_properties'].forbid('`property_flags & property_flags::float_properties.to_i != 0` is false')
    if ((v_property_flags & 16) != 0):
        write_properties__string_property_table(out, s['string_properties'])
    else:
        s['string_properties'].forbid('`property_flags & property_flags::string_properties.to_i != 0` is false')
    if ((v_property_flags & 8) != 0):
        write_properties__data_id_property_table(out, s['data_id_properties'])
    else:
        s['data_id_properties'].forbid('`property_flags & property_flags::data_id_properties.to_i != 0` is false')
    if ((v_property_flags & 64) != 0):
        write_properties__instance_id_property_table(out, s['instance_id_properties'])
    else:
        s['instance_id_properties'].forbid('`property_flags & property_flags::instance_id_properties.to_i != 0` is false')
    if ((v_property_flags & 32) != 0):
        write_properties__position_property_table(out, s['position_properties'])
    else:
        s['position_properties'].forbid('`property_flags & property_flags::position_properties.to_i != 0` is false')
    v_section_flags = s['section_flags'].integer(out, '<I')
    v_has_health = s['has_health'].integer(out, '<I')
    if ((v_section_flags & 1) != 0):
        write_advancement__attribute_set(out, s['attributes'])
    else:
        s['attributes'].forbid('`section_flags & section_flags::attributes.to_i != 0` is false')
    if ((v_section_flags & 2) != 0):
        write_advancement__skill_table(out, s['skills'])
    else:
        s['skills'].forbid('`section_flags & section_flags::skills.to_i != 0` is false')
    if ((v_section_flags & 4) != 0):
        write_weenie_templates__body_part_table(out, s['body_parts'])
    else:
        s['body_parts'].forbid('`section_flags & section_flags::body_parts.to_i != 0` is false')
    if ((v_section_flags & 256) != 0):
        write_magic__spell_book_table(out, s['spell_book'])
    else:
        s['spell_book'].forbid('`section_flags & section_flags::spell_book.to_i != 0` is false')
    if ((v_section_flags & 512) != 0):
        write_magic__enchantment_registry(out, s['enchantments'])
    else:
        s['enchantments'].forbid('`section_flags & section_flags::enchantments.to_i != 0` is false')
    if ((v_section_flags & 8) != 0):
        s['num_filtered_events'].value = 0
        if s['filtered_events'].given:
            s['num_filtered_events'].value = s['filtered_events'].count()
        v_num_filtered_events = s['num_filtered_events'].integer(out, '<I')
        if (v_num_filtered_events > 10000): raise s['num_filtered_events'].error(refusal(v_num_filtered_events, 'is above the limit', 10000))
        for v__index, item in s['filtered_events'].items(v_num_filtered_events):
            v_filtered_events = item.integer(out, '<I')
    else:
        s['filtered_events'].forbid('`section_flags & section_flags::filtered_events.to_i != 0` is false')
    if ((v_section_flags & 16) != 0):
        write_emote_scripts__emote_table(out, s['emotes'])
    else:
        s['emotes'].forbid('`section_flags & section_flags::emotes.to_i != 0` is false')
    if ((v_section_flags & 32) != 0):
        s['num_creation_profiles'].value = 0
        if s['creation_profiles'].given:
            s['num_creation_profiles'].value = s['creation_profiles'].count()
        v_num_creation_profiles = s['num_creation_profiles'].integer(out, '<I')
        if (v_num_creation_profiles > 10000): raise s['num_creation_profiles'].error(refusal(v_num_creation_profiles, 'is above the limit', 10000))
        for v__index, item in s['creation_profiles'].items(v_num_creation_profiles):
            write_weenie_templates__creation_profile(out, item)
    else:
        s['creation_profiles'].forbid('`section_flags & section_flags::creation_profiles.to_i != 0` is false')
    if ((v_section_flags & 64) != 0):
        write_weenie_templates__page_list(out, s['book'])
    else:
        s['book'].forbid('`section_flags & section_flags::book.to_i != 0` is false')
    if ((v_section_flags & 128) != 0):
        s['num_generators'].value = 0
        if s['generators'].given:
            s['num_generators'].value = s['generators'].count()
        v_num_generators = s['num_generators'].integer(out, '<I')
        if (v_num_generators > 10000): raise s['num_generators'].error(refusal(v_num_generators, 'is above the limit', 10000))
        for v__index, item in s['generators'].items(v_num_generators):
            write_weenie_templates__generator_profile(out, item)
    else:
        s['generators'].forbid('`section_flags & section_flags::generators.to_i != 0` is false')
    if ((v_section_flags & 1024) != 0):
        write_weenie_templates__generated_object_table(out, s['generator_registry'])
    else:
        s['generator_registry'].forbid('`section_flags & section_flags::generator_registry.to_i != 0` is false')
    if ((v_section_flags & 2048) != 0):
        s['num_generator_queue'].value = 0
        if s['generator_queue'].given:
            s['num_generator_queue'].value = s['generator_queue'].count()
        v_num_generator_queue = s['num_generator_queue'].integer(out, '<I')
        if (v_num_generator_queue > 10000): raise s['num_generator_queue'].error(refusal(v_num_generator_queue, 'is above the limit', 10000))
        for v__index, item in s['generator_queue'].items(v_num_generator_queue):
            write_weenie_templates__queued_generation(out, item)
    else:
        s['generator_queue'].forbid('`section_flags & section_flags::generator_queue.to_i != 0` is false')
    write_player_settings__player_module(out, s['settings'])
    s['num_contents'].value = 0
    if s['contents'].given:
        s['num_contents'].value = s['contents'].count()
    v_num_contents = s['num_contents'].integer(out, '<I')
    if (v_num_contents > 10000): raise s['num_contents'].error(refusal(v_num_contents, 'is above the limit', 10000))
    for v__index, item in s['contents'].items(v_num_contents):
        write_inventory__contained_item(out, item)
    s['num_equipment'].value = 0
    if s['equipment'].given:
        s['num_equipment'].value = s['equipment'].count()
    v_num_equipment = s['num_equipment'].integer(out, '<I')
    if (v_num_equipment > 10000): raise s['num_equipment'].error(refusal(v_num_equipment, 'is above the limit', 10000))
    for v__index, item in s['equipment'].items(v_num_equipment):
        write_player_description__equipped_item(out, item)


def write_properties__instance_id_property_table(out, slot):
    s = slot.structure('properties::instance_id_property_table')
    s['num_entries'].value = 0
    if s['entries'].given:
        s['num_entries'].value = s['entries'].count()
    v_num_entries = s['num_entries'].integer(out, '<H')
    v_num_buckets = s['num_buckets'].integer(out, '<H')
    for v__index, item in s['entries'].items(v_num_entries):
        write_properties__instance_id_property_entry(out, item)


def write_properties__instance_id_property_entry(out, slot):
    s = slot.structure('properties::instance_id_property_entry')
    v_key = s['key'].integer(out, '<I')
    v_value = s['value'].integer(out, '<I')


def write_properties__position_property_table(out, slot):
    s = slot.structure('properties::position_property_table')
    s['num_entries'].value = 0
    if s['entries'].given:
        s['num_entries'].value = s['entries'].count()
    v_num_entries = s['num_entries'].integer(out, '<H')
    v_num_buckets = s['num_buckets'].integer(out, '<H')
    for v__index, item in s['entries'].items(v_num_entries):
        write_properties__position_property_entry(out, item)


def write_properties__position_property_entry(out, slot):
    s = slot.structure('properties::position_property_entry')
    v_key = s['key'].integer(out, '<I')
    write_geometry__position(out, s['value'])


def write_advancement__attribute_set(out, slot):
    s = slot.structure('advancement::attribute_set')
    v_flags = s['flags'].integer(out, '<I')
    if ((v_flags & 1) != 0):
        write_advancement__attribute_record(out, s['strength'])
    else:
        s['strength'].forbid('`flags & attribute_flags::strength.to_i != 0` is false')
    if ((v_flags & 2) != 0):
        write_advancement__attribute_record(out, s['endurance'])
    else:
        s['endurance'].forbid('`flags & attribute_flags::endurance.to_i != 0` is false')
    if ((v_flags & 4) != 0):
        write_advancement__attribute_record(out, s['quickness'])
    else:
        s['quickness'].forbid('`flags & attribute_flags::quickness.to_i != 0` is false')
    if ((v_flags & 8) != 0):
        write_advancement__attribute_record(out, s['coordination'])
    else:
        s['coordination'].forbid('`flags & attribute_flags::coordination.to_i != 0` is false')
    if ((v_flags & 16) != 0):
        write_advancement__attribute_record(out, s['focus'])
    else:
        s['focus'].forbid('`flags & attribute_flags::focus.to_i != 0` is false')
    if ((v_flags & 32) != 0):
        write_advancement__attribute_record(out, s['self_attribute'])
    else:
        s['self_attribute'].forbid('`flags & attribute_flags::self_attribute.to_i != 0` is false')
    if ((v_flags & 64) != 0):
        write_advancement__vital_record(out, s['health'])
    else:
        s['health'].forbid('`flags & attribute_flags::health.to_i != 0` is false')
    if ((v_flags & 128) != 0):
        write_advancement__vital_record(out, s['stamina'])
    else:
        s['stamina'].forbid('`flags & attribute_flags::stamina.to_i != 0` is false')
    if ((v_flags & 256) != 0):
        write_advancement__vital_record(out, s['mana'])
    else:
        s['mana'].forbid('`flags & attribute_flags::mana.to_i != 0` is false')


def write_advancement__skill_table(out, slot):
    s = slot.structure('advancement::skill_table')
    s['num_entries'].value = 0
    if s['entries'].given:
        s['num_entries'].value = s['entries'].count()
    v_num_entries = s['num_entries'].integer(out, '<H')
    v_num_buckets = s['num_buckets'].integer(out, '<H')
    for v__index, item in s['entries'].items(v_num_entries):
        write_advancement__skill_entry(out, item)


def write_advancement__skill_entry(out, slot):
    s = slot.structure('advancement::skill_entry')
    v_key = s['key'].integer(out, '<I')
    write_advancement__skill_record(out, s['value'])


def write_weenie_templates__body_part_table(out, slot):
    s = slot.structure('weenie_templates::body_part_table')
    s['num_entries'].value = 0
    if s['entries'].given:
        s['num_entries'].value = s['entries'].count()
    v_num_entries = s['num_entries'].integer(out, '<H')
    v_num_buckets = s['num_buckets'].integer(out, '<H')
    for v__index, item in s['entries'].items(v_num_entries):
        write_weenie_templates__body_part_entry(out, item)


def write_weenie_templates__body_part_entry(out, slot):
    s = slot.structure('weenie_templates::body_part_entry')
    v_key = s['key'].integer(out, '<I')
    write_weenie_templates__body_part(out, s['value'])


def write_weenie_templates__body_part(out, slot):
    s = slot.structure('weenie_templates::body_part')
    v_has_hit_chances = s['has_hit_chances'].integer(out, '<I')
    v_damage_type = s['damage_type'].integer(out, '<I')
    v_damage = s['damage'].integer(out, '<i')
    v_damage_variance = s['damage_variance'].real(out, '<f')
    v_base_armor = s['base_armor'].integer(out, '<i')
    v_armor_vs_slash = s['armor_vs_slash'].integer(out, '<i')
    v_armor_vs_pierce = s['armor_vs_pierce'].integer(out, '<i')
    v_armor_vs_bludgeon = s['armor_vs_bludgeon'].integer(out, '<i')
    v_armor_vs_cold = s['armor_vs_cold'].integer(out, '<i')
    v_armor_vs_fire = s['armor_vs_fire'].integer(out, '<i')
    v_armor_vs_acid = s['armor_vs_acid'].integer(out, '<i')
    v_armor_vs_electric = s['armor_vs_electric'].integer(out, '<i')
    v_armor_vs_nether = s['armor_vs_nether'].integer(out, '<i')
    v_height = s['height'].integer(out, '<I')
    if (v_has_hit_chances != 0):
        write_weenie_templates__hit_chance_set(out, s['hit_chances'])
    else:
        s['hit_chances'].forbid('`has_hit_chances != 0` is false')


def write_weenie_templates__hit_chance_set(out, slot):
    s = slot.structure('weenie_templates::hit_chance_set')
    v_high_left_front = s['high_left_front'].real(out, '<f')
    v_medium_left_front = s['medium_left_front'].real(out, '<f')
    v_low_left_front = s['low_left_front'].real(out, '<f')
    v_high_right_front = s['high_right_front'].real(out, '<f')
    v_medium_right_front = s['medium_right_front'].real(out, '<f')
    v_low_right_front = s['low_right_front'].real(out, '<f')
    v_high_left_back = s['high_left_back'].real(out, '<f')
    v_medium_left_back = s['medium_left_back'].real(out, '<f')
    v_low_left_back = s['low_left_back'].real(out, '<f')
    v_high_right_back = s['high_right_back'].real(out, '<f')
    v_medium_right_back = s['medium_right_back'].real(out, '<f')
    v_low_right_back = s['low_right_back'].real(out, '<f')


def write_magic__spell_book_table(out, slot):
    s = slot.structure('magic::spell_book_table')
    s['num_entries'].value = 0
    if s['entries'].given:
        s['num_entries'].value = s['entries'].count()
    v_num_entries = s['num_entries'].integer(out, '<H')
    v_num_buckets = s['num_buckets'].integer(out, '<H')
    for v__index, item in s['entries'].items(v_num_entries):
        write_magic__spell_book_entry(out, item)


def write_magic__spell_book_entry(out, slot):
    s = slot.structure('magic::spell_book_entry')
    v_key = s['key'].integer(out, '<I')
    write_magic__spell_book_page(out, s['value'])


def write_magic__spell_book_page(out, slot):
    s = slot.structure('magic::spell_book_page')
    v_casting_likelihood = s['casting_likelihood'].real(out, '<f')
    if (v_casting_likelihood < 2):
        v_old_unknown = s['old_unknown'].integer(out, '<i')
        v_old_casting_likelihood = s['old_casting_likelihood'].real(out, '<f')
    else:
        s['old_unknown'].forbid('`is_old_form` is false')
        s['old_casting_likelihood'].forbid('`is_old_form` is false')


def write_magic__enchantment_registry(out, slot):
    s = slot.structure('magic::enchantment_registry')
    v_flags = s['flags'].integer(out, '<I')
    if ((v_flags & 1) != 0):
        s['num_multiplicative'].value = 0
        if s['multiplicative'].given:
            s['num_multiplicative'].value = s['multiplicative'].count()
        v_num_multiplicative = s['num_multiplicative'].integer(out, '<I')
        if (v_num_multiplicative > 10000): raise s['num_multiplicative'].error(refusal(v_num_multiplicative, 'is above the limit', 10000))
        for v__index, item in s['multiplicative'].items(v_num_multiplicative):
            write_magic__enchantment(out, item)
    else:
        s['multiplicative'].forbid('`flags & registry_flags::multiplicative.to_i != 0` is false')
    if ((v_flags & 2) != 0):
        s['num_additive'].value = 0
        if s['additive'].given:
            s['num_additive'].value = s['additive'].count()
        v_num_additive = s['num_additive'].integer(out, '<I')
        if (v_num_additive > 10000): raise s['num_additive'].error(refusal(v_num_additive, 'is above the limit', 10000))
        for v__index, item in s['additive'].items(v_num_additive):
            write_magic__enchantment(out, item)
    else:
        s['additive'].forbid('`flags & registry_flags::additive.to_i != 0` is false')
    if ((v_flags & 8) != 0):
        s['num_cooldowns'].value = 0
        if s['cooldowns'].given:
            s['num_cooldowns'].value = s['cooldowns'].count()
        v_num_cooldowns = s['num_cooldowns'].integer(out, '<I')
        if (v_num_cooldowns > 10000): raise s['num_cooldowns'].error(refusal(v_num_cooldowns, 'is above the limit', 10000))
        for v__index, item in s['cooldowns'].items(v_num_cooldowns):
            write_magic__enchantment(out, item)
    else:
        s['cooldowns'].forbid('`flags & registry_flags::cooldowns.to_i != 0` is false')
    if ((v_flags & 4) != 0):
        write_magic__enchantment(out, s['vitae'])
    else:
        s['vitae'].forbid('`flags & registry_flags::vitae.to_i != 0` is false')


def write_emote_scripts__emote_table(out, slot):
    s = slot.structure('emote_scripts::emote_table')
    s['num_entries'].value = 0
    if s['entries'].given:
        s['num_entries'].value = s['entries'].count()
    v_num_entries = s['num_entries'].integer(out, '<H')
    v_num_buckets = s['num_buckets'].integer(out, '<H')
    for v__index, item in s['entries'].items(v_num_entries):
        write_emote_scripts__emote_entry(out, item)


def write_emote_scripts__emote_entry(out, slot):
    s = slot.structure('emote_scripts::emote_entry')
    v_key = s['key'].integer(out, '<I')
    write_emote_scripts__emote_set_list(out, s['value'])


def write_emote_scripts__emote_set_list(out, slot):
    s = slot.structure('emote_scripts::emote_set_list')
    s['num_sets'].value = 0
    if s['sets'].given:
        s['num_sets'].value = s['sets'].count()
    v_num_sets = s['num_sets'].integer(out, '<I')
    if (v_num_sets > 10000): raise s['num_sets'].error(refusal(v_num_sets, 'is above the limit', 10000))
    for v__index, item in s['sets'].items(v_num_sets):
        write_emote_scripts__emote_set(out, item)


def write_emote_scripts__emote_set(out, slot):
    s = slot.structure('emote_scripts::emote_set')
    v_category = s['category'].integer(out, '<I')
    v_probability = s['probability'].real(out, '<f')
    case = v_category
    if case in (1, 6):
        write_emote_scripts__item_condition(out, s['condition'])
    elif case in (5,):
        write_emote_scripts__stance_condition(out, s['condition'])
    elif case in (2,):
        write_emote_scripts__vendor_condition(out, s['condition'])
    elif case in (15,):
        write_emote_scripts__health_condition(out, s['condition'])
    elif case in (12, 13, 22, 23, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38):
        write_emote_scripts__quest_condition(out, s['condition'])
    elif True:
        s['condition'].codec(out, 'nothing')
    s['num_emotes'].value = 0
    if s['emotes'].given:
        s['num_emotes'].value = s['emotes'].count()
    v_num_emotes = s['num_emotes'].integer(out, '<I')
    if (v_num_emotes > 10000): raise s['num_emotes'].error(refusal(v_num_emotes, 'is above the limit', 10000))
    for v__index, item in s['emotes'].items(v_num_emotes):
        write_emote_scripts__emote(out, item)


def write_emote_scripts__item_condition(out, slot):
    s = slot.structure('emote_scripts::item_condition')
    v_class_id = s['class_id'].integer(out, '<I')


def write_emote_scripts__stance_condition(out, slot):
    s = slot.structure('emote_scripts::stance_condition')
    v_stance = s['stance'].integer(out, '<I')
    v_command = s['command'].integer(out, '<I')


def write_emote_scripts__vendor_condition(out, slot):
    s = slot.structure('emote_scripts::vendor_condition')
    v_vendor_event = s['vendor_event'].integer(out, '<I')


def write_emote_scripts__health_condition(out, slot):
    s = slot.structure('emote_scripts::health_condition')
    v_min_health = s['min_health'].real(out, '<f')
    v_max_health = s['max_health'].real(out, '<f')


def write_emote_scripts__quest_condition(out, slot):
    s = slot.structure('emote_scripts::quest_condition')
    s['quest'].codec(out, 'pstring')


def write_emote_scripts__emote(out, slot):
    s = slot.structure('emote_scripts::emote')
    v_emote_type = s['emote_type'].integer(out, '<I')
    v_delay = s['delay'].real(out, '<f')
    v_extent = s['extent'].real(out, '<f')
    case = v_emote_type
    if case in (1, 8, 10, 13, 16, 17, 18, 20, 21, 22, 23, 24, 25, 26, 31, 51, 58, 60, 61, 64, 65, 67, 68, 79, 80, 81, 83, 88, 121):
        write_emote_scripts__text_arguments(out, s['arguments'])
    elif case in (32, 33, 70, 84, 85, 86, 89, 102, 103, 104, 105, 106, 107, 108, 109):
        write_emote_scripts__text_amount_arguments(out, s['arguments'])
    elif case in (53, 54, 55, 69):
        write_emote_scripts__stat_amount_arguments(out, s['arguments'])
    elif case in (110, 115):
        write_emote_scripts__stat_arguments(out, s['arguments'])
    elif case in (118,):
        write_emote_scripts__stat_float_arguments(out, s['arguments'])
    elif case in (30, 59, 71, 82):
        write_emote_scripts__text_range_arguments(out, s['arguments'])
    elif case in (2, 62):
        write_emote_scripts__experience_arguments(out, s['arguments'])
    elif case in (112, 113):
        write_emote_scripts__luminance_arguments(out, s['arguments'])
    elif case in (34, 47, 48, 90, 111, 119, 120):
        write_emote_scripts__amount_arguments(out, s['arguments'])
    elif case in (14, 19, 27, 73):
        write_emote_scripts__spell_arguments(out, s['arguments'])
    elif case in (3, 74):
        write_emote_scripts__item_arguments(out, s['arguments'])
    elif case in (76,):
        write_emote_scripts__text_item_arguments(out, s['arguments'])
    elif case in (56,):
        write_emote_scripts__treasure_arguments(out, s['arguments'])
    elif case in (5, 52):
        write_emote_scripts__motion_arguments(out, s['arguments'])
    elif case in (4, 6, 11, 87):
        write_emote_scripts__frame_arguments(out, s['arguments'])
    elif case in (7,):
        write_emote_scripts__script_arguments(out, s['arguments'])
    elif case in (9,):
        write_emote_scripts__sound_arguments(out, s['arguments'])
    elif case in (28, 29):
        write_emote_scripts__skill_award_arguments(out, s['arguments'])
    elif case in (35, 45, 46):
        write_emote_scripts__stat_test_arguments(out, s['arguments'])
    elif case in (38, 75):
        write_emote_scripts__string_test_arguments(out, s['arguments'])
    elif case in (36, 39, 40, 41, 42, 43, 44):
        write_emote_scripts__int_test_arguments(out, s['arguments'])
    elif case in (114,):
        write_emote_scripts__int64_test_arguments(out, s['arguments'])
    elif case in (37,):
        write_emote_scripts__float_test_arguments(out, s['arguments'])
    elif case in (49,):
        write_emote_scripts__level_share_arguments(out, s['arguments'])
    elif case in (50,):
        write_emote_scripts__skill_share_arguments(out, s['arguments'])
    elif case in (63, 99, 100):
        write_emote_scripts__position_arguments(out, s['arguments'])
    elif True:
        s['arguments'].codec(out, 'nothing')


def write_emote_scripts__text_arguments(out, slot):
    s = slot.structure('emote_scripts::text_arguments')
    s['text'].codec(out, 'pstring')


def write_emote_scripts__text_amount_arguments(out, slot):
    s = slot.structure('emote_scripts::text_amount_arguments')
    s['text'].codec(out, 'pstring')
    v_amount = s['amount'].integer(out, '<I')


def write_emote_scripts__stat_amount_arguments(out, slot):
    s = slot.structure('emote_scripts::stat_amount_arguments')
    v_stat = s['stat'].integer(out, '<I')
    v_amount = s['amount'].integer(out, '<I')


def write_emote_scripts__stat_arguments(out, slot):
    s = slot.structure('emote_scripts::stat_arguments')
    v_stat = s['stat'].integer(out, '<I')


def write_emote_scripts__stat_float_arguments(out, slot):
    s = slot.structure('emote_scripts::stat_float_arguments')
    v_stat = s['stat'].integer(out, '<I')
    v_value = s['value'].real(out, '<d')


def write_emote_scripts__text_range_arguments(out, slot):
    s = slot.structure('emote_scripts::text_range_arguments')
    s['text'].codec(out, 'pstring')
    v_minimum = s['minimum'].integer(out, '<I')
    v_maximum = s['maximum'].integer(out, '<I')


def write_emote_scripts__experience_arguments(out, slot):
    s = slot.structure('emote_scripts::experience_arguments')
    v_amount = s['amount'].integer(out, '<Q')
    v_hero_experience = s['hero_experience'].integer(out, '<Q')


def write_emote_scripts__luminance_arguments(out, slot):
    s = slot.structure('emote_scripts::luminance_arguments')
    v_amount = s['amount'].integer(out, '<Q')


def write_emote_scripts__amount_arguments(out, slot):
    s = slot.structure('emote_scripts::amount_arguments')
    v_amount = s['amount'].integer(out, '<I')


def write_emote_scripts__spell_arguments(out, slot):
    s = slot.structure('emote_scripts::spell_arguments')
    v_spell_id = s['spell_id'].integer(out, '<I')


def write_emote_scripts__item_arguments(out, slot):
    s = slot.structure('emote_scripts::item_arguments')
    write_weenie_templates__creation_profile(out, s['item'])


def write_weenie_templates__creation_profile(out, slot):
    s = slot.structure('weenie_templates::creation_profile')
    v_class_id = s['class_id'].integer(out, '<I')
    v_palette_template = s['palette_template'].integer(out, '<I')
    v_shade = s['shade'].real(out, '<f')
    v_destination = s['destination'].integer(out, '<I')
    v_stack_size = s['stack_size'].integer(out, '<i')
    v_try_to_bond = s['try_to_bond'].integer(out, '<I')


def write_emote_scripts__text_item_arguments(out, slot):
    s = slot.structure('emote_scripts::text_item_arguments')
    s['text'].codec(out, 'pstring')
    write_weenie_templates__creation_profile(out, s['item'])


def write_emote_scripts__treasure_arguments(out, slot):
    s = slot.structure('emote_scripts::treasure_arguments')
    v_wealth_rating = s['wealth_rating'].integer(out, '<i')
    v_treasure_class = s['treasure_class'].integer(out, '<i')
    v_treasure_type = s['treasure_type'].integer(out, '<i')


def write_emote_scripts__motion_arguments(out, slot):
    s = slot.structure('emote_scripts::motion_arguments')
    v_command = s['command'].integer(out, '<I')


def write_emote_scripts__frame_arguments(out, slot):
    s = slot.structure('emote_scripts::frame_arguments')
    write_geometry__frame(out, s['frame'])


def write_geometry__frame(out, slot):
    s = slot.structure('geometry::frame')
    write_geometry__vector(out, s['origin'])
    write_geometry__quaternion(out, s['rotation'])


def write_emote_scripts__script_arguments(out, slot):
    s = slot.structure('emote_scripts::script_arguments')
    v_script = s['script'].integer(out, '<I')


def write_emote_scripts__sound_arguments(out, slot):
    s = slot.structure('emote_scripts::sound_arguments')
    v_sound = s['sound'].integer(out, '<I')


def write_emote_scripts__skill_award_arguments(out, slot):
    s = slot.structure('emote_scripts::skill_award_arguments')
    v_amount = s['amount'].integer(out, '<I')
    v_skill = s['skill'].integer(out, '<I')


def write_emote_scripts__stat_test_arguments(out, slot):
    s = slot.structure('emote_scripts::stat_test_arguments')
    s['text'].codec(out, 'pstring')
    v_stat = s['stat'].integer(out, '<I')


def write_emote_scripts__string_test_arguments(out, slot):
    s = slot.structure('emote_scripts::string_test_arguments')
    s['text'].codec(out, 'pstring')
    s['test_text'].codec(out, 'pstring')
    v_stat = s['stat'].integer(out, '<I')


def write_emote_scripts__int_test_arguments(out, slot):
    s = slot.structure('emote_scripts::int_test_arguments')
    s['text'].codec(out, 'pstring')
    v_minimum = s['minimum'].integer(out, '<I')
    v_maximum = s['maximum'].integer(out, '<I')
    v_stat = s['stat'].integer(out, '<I')


def write_emote_scripts__int64_test_arguments(out, slot):
    s = slot.structure('emote_scripts::int64_test_arguments')
    s['text'].codec(out, 'pstring')
    v_minimum = s['minimum'].integer(out, '<Q')
    v_maximum = s['maximum'].integer(out, '<Q')
    v_stat = s['stat'].integer(out, '<I')


def write_emote_scripts__float_test_arguments(out, slot):
    s = slot.structure('emote_scripts::float_test_arguments')
    s['text'].codec(out, 'pstring')
    v_minimum = s['minimum'].real(out, '<d')
    v_maximum = s['maximum'].real(out, '<d')
    v_stat = s['stat'].integer(out, '<I')


def write_emote_scripts__level_share_arguments(out, slot):
    s = slot.structure('emote_scripts::level_share_arguments')
    v_fraction = s['fraction'].real(out, '<d')
    v_minimum = s['minimum'].integer(out, '<Q')
    v_maximum = s['maximum'].integer(out, '<Q')


def write_emote_scripts__skill_share_arguments(out, slot):
    s = slot.structure('emote_scripts::skill_share_arguments')
    v_skill = s['skill'].integer(out, '<I')
    v_fraction = s['fraction'].real(out, '<d')
    v_minimum = s['minimum'].integer(out, '<I')
    v_maximum = s['maximum'].integer(out, '<I')
    v_display = s['display'].integer(out, '<I')


def write_emote_scripts__position_arguments(out, slot):
    s = slot.structure('emote_scripts::position_arguments')
    write_geometry__position(out, s['position'])


def write_weenie_templates__page_list(out, slot):
    s = slot.structure('weenie_templates::page_list')
    v_max_pages = s['max_pages'].integer(out, '<I')
    v_max_characters_per_page = s['max_characters_per_page'].integer(out, '<I')
    s['num_pages'].value = 0
    if s['pages'].given:
        s['num_pages'].value = s['pages'].count()
    v_num_pages = s['num_pages'].integer(out, '<I')
    if (v_num_pages > 10000): raise s['num_pages'].error(refusal(v_num_pages, 'is above the limit', 10000))
    for v__index, item in s['pages'].items(v_num_pages):
        write_writing__book_page(out, item)


def write_writing__book_page(out, slot):
    s = slot.structure('writing::book_page')
    v_author_id = s['author_id'].integer(out, '<I')
    s['author_name'].codec(out, 'pstring')
    s['author_account'].codec(out, 'pstring')
    v_version = s['version'].integer(out, '<I')
    if (v_version == 4294901762):
        v_text_included = s['text_included'].integer(out, '<I')
        v_ignore_author = s['ignore_author'].integer(out, '<I')
    else:
        s['text_included'].forbid('`has_options` is false')
        s['ignore_author'].forbid('`has_options` is false')
    if ((v_text_included != 0) if (v_version == 4294901762) else ((v_version != 0) and (v_version < 4294901760))):
        s['text'].codec(out, 'pstring')
    else:
        s['text'].forbid('`has_text` is false')


def write_weenie_templates__generator_profile(out, slot):
    s = slot.structure('weenie_templates::generator_profile')
    v_probability = s['probability'].real(out, '<f')
    v_class_id = s['class_id'].integer(out, '<I')
    v_delay = s['delay'].real(out, '<d')
    v_initial_count = s['initial_count'].integer(out, '<I')
    v_max_count = s['max_count'].integer(out, '<I')
    v_when_create = s['when_create'].integer(out, '<I')
    v_where_create = s['where_create'].integer(out, '<I')
    v_stack_size = s['stack_size'].integer(out, '<I')
    v_palette_template = s['palette_template'].integer(out, '<I')
    v_shade = s['shade'].real(out, '<f')
    write_geometry__position(out, s['position'])
    v_slot = s['slot'].integer(out, '<I')


def write_weenie_templates__generated_object_table(out, slot):
    s = slot.structure('weenie_templates::generated_object_table')
    s['num_entries'].value = 0
    if s['entries'].given:
        s['num_entries'].value = s['entries'].count()
    v_num_entries = s['num_entries'].integer(out, '<H')
    v_num_buckets = s['num_buckets'].integer(out, '<H')
    for v__index, item in s['entries'].items(v_num_entries):
        write_weenie_templates__generated_object_entry(out, item)


def write_weenie_templates__generated_object_entry(out, slot):
    s = slot.structure('weenie_templates::generated_object_entry')
    v_key = s['key'].integer(out, '<I')
    write_weenie_templates__generated_object(out, s['value'])


def write_weenie_templates__generated_object(out, slot):
    s = slot.structure('weenie_templates::generated_object')
    v_class_id = s['class_id'].integer(out, '<I')
    v_spawn_time = s['spawn_time'].real(out, '<d')
    v_treasure_type = s['treasure_type'].integer(out, '<I')
    v_slot = s['slot'].integer(out, '<I')
    v_checkpointed = s['checkpointed'].integer(out, '<I')
    v_shop = s['shop'].integer(out, '<I')
    v_amount = s['amount'].integer(out, '<I')


def write_weenie_templates__queued_generation(out, slot):
    s = slot.structure('weenie_templates::queued_generation')
    v_slot = s['slot'].integer(out, '<I')
    v_due_time = s['due_time'].real(out, '<d')


def write_player_settings__player_module(out, slot):
    s = slot.structure('player_settings::player_module')
    v_flags = s['flags'].integer(out, '<I')
    v_options = s['options'].integer(out, '<I')
    if ((v_flags & 1) != 0):
        s['num_shortcuts'].value = 0
        if s['shortcuts'].given:
            s['num_shortcuts'].value = s['shortcuts'].count()
        v_num_shortcuts = s['num_shortcuts'].integer(out, '<I')
        if (v_num_shortcuts > 1000): raise s['num_shortcuts'].error(refusal(v_num_shortcuts, 'is above the limit', 1000))
        for v__index, item in s['shortcuts'].items(v_num_shortcuts):
            write_player_settings__shortcut(out, item)
    else:
        s['shortcuts'].forbid('`flags & module_flags::shortcuts.to_i != 0` is false')
    for v__index, item in s['spell_bars'].items((5 if ((v_flags & 4) != 0) else (7 if ((v_flags & 16) != 0) else (8 if ((v_flags & 1024) != 0) else 1)))):
        write_player_settings__spell_bar(out, item)
    if ((v_flags & 8) != 0):
        write_player_settings__desired_component_table(out, s['desired_components'])
    else:
        s['desired_components'].forbid('`flags & module_flags::desired_components.to_i != 0` is false')
    if ((v_flags & 32) != 0):
        v_spell_book_filters = s['spell_book_filters'].integer(out, '<I')
    else:
        s['spell_book_filters'].forbid('`flags & module_flags::spell_book_filters.to_i != 0` is false')
    if ((v_flags & 64) != 0):
        v_options2 = s['options2'].integer(out, '<I')
    else:
        s['options2'].forbid('`flags & module_flags::options2.to_i != 0` is false')
    if ((v_flags & 128) != 0):
        s['timestamp_format'].codec(out, 'pstring')
    else:
        s['timestamp_format'].forbid('`flags & module_flags::timestamp_format.to_i != 0` is false')
    if ((v_flags & 256) != 0):
        write_player_settings__generic_option_set(out, s['generic_options'])
    else:
        s['generic_options'].forbid('`flags & module_flags::generic_options.to_i != 0` is false')
    if ((v_flags & 512) != 0):
        write_player_settings__gameplay_option_set(out, s['gameplay_options'])
    else:
        s['gameplay_options'].forbid('`flags & module_flags::gameplay_options.to_i != 0` is false')


def write_player_settings__shortcut(out, slot):
    s = slot.structure('player_settings::shortcut')
    v_index = s['index'].integer(out, '<i')
    v_object_id = s['object_id'].integer(out, '<I')
    v_spell_id = s['spell_id'].integer(out, '<I')


def write_player_settings__spell_bar(out, slot):
    s = slot.structure('player_settings::spell_bar')
    s['num_spell_ids'].value = 0
    if s['spell_ids'].given:
        s['num_spell_ids'].value = s['spell_ids'].count()
    v_num_spell_ids = s['num_spell_ids'].integer(out, '<I')
    if (v_num_spell_ids > 10000): raise s['num_spell_ids'].error(refusal(v_num_spell_ids, 'is above the limit', 10000))
    for v__index, item in s['spell_ids'].items(v_num_spell_ids):
        v_spell_ids = item.integer(out, '<I')


def write_player_settings__desired_component_table(out, slot):
    s = slot.structure('player_settings::desired_component_table')
    s['num_entries'].value = 0
    if s['entries'].given:
        s['num_entries'].value = s['entries'].count()
    v_num_entries = s['num_entries'].integer(out, '<H')
    v_num_buckets = s['num_buckets'].integer(out, '<H')
    for v__index, item in s['entries'].items(v_num_entries):
        write_player_settings__desired_component_entry(out, item)


def write_player_settings__desired_component_entry(out, slot):
    s = slot.structure('player_settings::desired_component_entry')
    v_key = s['key'].integer(out, '<I')
    v_value = s['value'].integer(out, '<I')


def write_player_settings__generic_option_set(out, slot):
    s = slot.structure('player_settings::generic_option_set')
    v_flags = s['flags'].integer(out, '<I')
    if ((v_flags & 1) != 0):
        write_player_settings__int_option_table(out, s['int_options'])
    else:
        s['int_options'].forbid('`flags & generic_option_flags::int_options.to_i != 0` is false')
    if ((v_flags & 2) != 0):
        write_player_settings__bool_option_table(out, s['bool_options'])
    else:
        s['bool_options'].forbid('`flags & generic_option_flags::bool_options.to_i != 0` is false')
    if ((v_flags & 4) != 0):
        write_player_settings__float_option_table(out, s['float_options'])
    else:
        s['float_options'].forbid('`flags & generic_option_flags::float_options.to_i != 0` is false')
    if ((v_flags & 8) != 0):
        write_player_settings__string_option_table(out, s['string_options'])
    else:
        s['string_options'].forbid('`flags & generic_option_flags::string_options.to_i != 0` is false')


def write_player_settings__int_option_table(out, slot):
    s = slot.structure('player_settings::int_option_table')
    s['num_entries'].value = 0
    if s['entries'].given:
        s['num_entries'].value = s['entries'].count()
    v_num_entries = s['num_entries'].integer(out, '<H')
    v_num_buckets = s['num_buckets'].integer(out, '<H')
    for v__index, item in s['entries'].items(v_num_entries):
        write_player_settings__int_option_entry(out, item)


def write_player_settings__int_option_entry(out, slot):
    s = slot.structure('player_settings::int_option_entry')
    v_key = s['key'].integer(out, '<I')
    v_value = s['value'].integer(out, '<i')


def write_player_settings__bool_option_table(out, slot):
    s = slot.structure('player_settings::bool_option_table')
    s['num_entries'].value = 0
    if s['entries'].given:
        s['num_entries'].value = s['entries'].count()
    v_num_entries = s['num_entries'].integer(out, '<H')
    v_num_buckets = s['num_buckets'].integer(out, '<H')
    for v__index, item in s['entries'].items(v_num_entries):
        write_player_settings__bool_option_entry(out, item)


def write_player_settings__bool_option_entry(out, slot):
    s = slot.structure('player_settings::bool_option_entry')
    v_key = s['key'].integer(out, '<I')
    v_value = s['value'].integer(out, '<I')


def write_player_settings__float_option_table(out, slot):
    s = slot.structure('player_settings::float_option_table')
    s['num_entries'].value = 0
    if s['entries'].given:
        s['num_entries'].value = s['entries'].count()
    v_num_entries = s['num_entries'].integer(out, '<H')
    v_num_buckets = s['num_buckets'].integer(out, '<H')
    for v__index, item in s['entries'].items(v_num_entries):
        write_player_settings__float_option_entry(out, item)


def write_player_settings__float_option_entry(out, slot):
    s = slot.structure('player_settings::float_option_entry')
    v_key = s['key'].integer(out, '<I')
    v_value = s['value'].real(out, '<d')


def write_player_settings__string_option_table(out, slot):
    s = slot.structure('player_settings::string_option_table')
    s['num_entries'].value = 0
    if s['entries'].given:
        s['num_entries'].value = s['entries'].count()
    v_num_entries = s['num_entries'].integer(out, '<H')
    v_num_buckets = s['num_buckets'].integer(out, '<H')
    for v__index, item in s['entries'].items(v_num_entries):
        write_player_settings__string_option_entry(out, item)


def write_player_settings__string_option_entry(out, slot):
    s = slot.structure('player_settings::string_option_entry')
    v_key = s['key'].integer(out, '<I')
    s['value'].codec(out, 'pstring')


def write_player_settings__gameplay_option_set(out, slot):
    s = slot.structure('player_settings::gameplay_option_set')
    v_version = s['version'].integer(out, '<I')
    v_bucket_index = s['bucket_index'].integer(out, '<B')
    s['num_entries'].value = 0
    if s['entries'].given:
        s['num_entries'].value = s['entries'].count()
    v_num_entries = s['num_entries'].integer(out, '<B')
    for v__index, item in s['entries'].items(v_num_entries):
        write_player_settings__gameplay_option(out, item)
    s['padding'].codec(out, 'align')


def write_player_settings__gameplay_option(out, slot):
    s = slot.structure('player_settings::gameplay_option')
    v_key = s['key'].integer(out, '<I')
    if (not (v_key in {268435583, 268435584, 268435585, 268435590, 268435591, 268435592, 268435593, 268435594, 268435596, 268435597})): raise s['key'].error(refusal(v_key, 'is not a value it may have', None))
    v_descriptor = s['descriptor'].integer(out, '<I')
    case = v_key
    if case in (268435583,):
        write_player_settings__text_filter(out, s['value'])
    elif case in (268435584, 268435585):
        v_value = s['value'].real(out, '<f')
    elif case in (268435590, 268435591, 268435592, 268435593):
        v_value = s['value'].integer(out, '<I')
    elif case in (268435594,):
        v_value = s['value'].integer(out, '<B')
    elif case in (268435596,):
        write_player_settings__window_list(out, s['value'])
    elif case in (268435597,):
        write_player_settings__window_title(out, s['value'])
    elif True:
        s['value'].codec(out, 'nothing')


def write_player_settings__text_filter(out, slot):
    s = slot.structure('player_settings::text_filter')
    v_text_types = s['text_types'].integer(out, '<Q')


def write_player_settings__window_list(out, slot):
    s = slot.structure('player_settings::window_list')
    s['num_windows'].value = 0
    if s['windows'].given:
        s['num_windows'].value = s['windows'].count()
    v_num_windows = s['num_windows'].integer(out, '<I')
    if (v_num_windows > 1000): raise s['num_windows'].error(refusal(v_num_windows, 'is above the limit', 1000))
    for v__index, item in s['windows'].items(v_num_windows):
        write_player_settings__window(out, item)


def write_player_settings__window(out, slot):
    s = slot.structure('player_settings::window')
    v_key = s['key'].integer(out, '<I')
    if (not (v_key in {268435595})): raise s['key'].error(refusal(v_key, 'is not a value it may have', None))
    v_bucket_index = s['bucket_index'].integer(out, '<B')
    s['num_entries'].value = 0
    if s['entries'].given:
        s['num_entries'].value = s['entries'].count()
    v_num_entries = s['num_entries'].integer(out, '<B')
    for v__index, item in s['entries'].items(v_num_entries):
        write_player_settings__window_option(out, item)


def write_player_settings__window_option(out, slot):
    s = slot.structure('player_settings::window_option')
    v_key = s['key'].integer(out, '<I')
    if (not (v_key in {268435583, 268435584, 268435585, 268435590, 268435591, 268435592, 268435593, 268435594, 268435597})): raise s['key'].error(refusal(v_key, 'is not a value it may have', None))
    v_descriptor = s['descriptor'].integer(out, '<I')
    case = v_key
    if case in (268435583,):
        write_player_settings__text_filter(out, s['value'])
    elif case in (268435584, 268435585):
        v_value = s['value'].real(out, '<f')
    elif case in (268435590, 268435591, 268435592, 268435593):
        v_value = s['value'].integer(out, '<I')
    elif case in (268435594,):
        v_value = s['value'].integer(out, '<B')
    elif case in (268435597,):
        write_player_settings__window_title(out, s['value'])
    elif True:
        s['value'].codec(out, 'nothing')


def write_player_settings__window_title(out, slot):
    s = slot.structure('player_settings::window_title')
    v_is_literal = s['is_literal'].integer(out, '<B')
    if (v_is_literal == 1):
        s['text'].codec(out, 'wstring')
    else:
        s['text'].forbid('`is_literal == 1` is false')
    if (v_is_literal != 1):
        v_string_id = s['string_id'].integer(out, '<I')
        v_table_id = s['table_id'].integer(out, '<I')
    else:
        s['string_id'].forbid('`is_literal != 1` is false')
        s['table_id'].forbid('`is_literal != 1` is false')
    v_has_strings = s['has_strings'].integer(out, '<I')
    v_bucket_index = s['bucket_index'].integer(out, '<B')
    v_variable_count = s['variable_count'].integer(out, '<B')


def write_player_description__equipped_item(out, slot):
    s = slot.structure('player_description::equipped_item')
    v_object_id = s['object_id'].integer(out, '<I')
    v_location = s['location'].integer(out, '<I')
    v_coverage = s['coverage'].integer(out, '<I')


def write_player_settings__character_character_options_event(out, slot):
    s = slot.structure('player_settings::character_character_options_event')
    write_player_settings__player_module(out, s['settings'])


def write_player_settings__character_player_option_changed_event(out, slot):
    s = slot.structure('player_settings::character_player_option_changed_event')
    v_option = s['option'].integer(out, '<I')
    v_value = s['value'].integer(out, '<I')


def write_property_removals__qualities_private_remove_bool_event(out, slot):
    s = slot.structure('property_removals::qualities_private_remove_bool_event')
    v_sequence = s['sequence'].integer(out, '<B')
    v_key = s['key'].integer(out, '<I')


def write_property_removals__qualities_private_remove_data_id_event(out, slot):
    s = slot.structure('property_removals::qualities_private_remove_data_id_event')
    v_sequence = s['sequence'].integer(out, '<B')
    v_key = s['key'].integer(out, '<I')


def write_property_removals__qualities_private_remove_float_event(out, slot):
    s = slot.structure('property_removals::qualities_private_remove_float_event')
    v_sequence = s['sequence'].integer(out, '<B')
    v_key = s['key'].integer(out, '<I')


def write_property_removals__qualities_private_remove_instance_id_event(out, slot):
    s = slot.structure('property_removals::qualities_private_remove_instance_id_event')
    v_sequence = s['sequence'].integer(out, '<B')
    v_key = s['key'].integer(out, '<I')


def write_property_removals__qualities_private_remove_int64_event(out, slot):
    s = slot.structure('property_removals::qualities_private_remove_int64_event')
    v_sequence = s['sequence'].integer(out, '<B')
    v_key = s['key'].integer(out, '<I')


def write_property_removals__qualities_private_remove_int_event(out, slot):
    s = slot.structure('property_removals::qualities_private_remove_int_event')
    v_sequence = s['sequence'].integer(out, '<B')
    v_key = s['key'].integer(out, '<I')


def write_property_removals__qualities_private_remove_position_event(out, slot):
    s = slot.structure('property_removals::qualities_private_remove_position_event')
    v_sequence = s['sequence'].integer(out, '<B')
    v_key = s['key'].integer(out, '<I')


def write_property_removals__qualities_private_remove_string_event(out, slot):
    s = slot.structure('property_removals::qualities_private_remove_string_event')
    v_sequence = s['sequence'].integer(out, '<B')
    v_key = s['key'].integer(out, '<I')


def write_property_removals__qualities_remove_bool_event(out, slot):
    s = slot.structure('property_removals::qualities_remove_bool_event')
    v_sequence = s['sequence'].integer(out, '<B')
    v_object_id = s['object_id'].integer(out, '<I')
    v_key = s['key'].integer(out, '<I')


def write_property_removals__qualities_remove_data_id_event(out, slot):
    s = slot.structure('property_removals::qualities_remove_data_id_event')
    v_sequence = s['sequence'].integer(out, '<B')
    v_object_id = s['object_id'].integer(out, '<I')
    v_key = s['key'].integer(out, '<I')


def write_property_removals__qualities_remove_float_event(out, slot):
    s = slot.structure('property_removals::qualities_remove_float_event')
    v_sequence = s['sequence'].integer(out, '<B')
    v_object_id = s['object_id'].integer(out, '<I')
    v_key = s['key'].integer(out, '<I')


def write_property_removals__qualities_remove_instance_id_event(out, slot):
    s = slot.structure('property_removals::qualities_remove_instance_id_event')
    v_sequence = s['sequence'].integer(out, '<B')
    v_object_id = s['object_id'].integer(out, '<I')
    v_key = s['key'].integer(out, '<I')


def write_property_removals__qualities_remove_int64_event(out, slot):
    s = slot.structure('property_removals::qualities_remove_int64_event')
    v_sequence = s['sequence'].integer(out, '<B')
    v_object_id = s['object_id'].integer(out, '<I')
    v_key = s['key'].integer(out, '<I')


def write_property_removals__qualities_remove_int_event(out, slot):
    s = slot.structure('property_removals::qualities_remove_int_event')
    v_sequence = s['sequence'].integer(out, '<B')
    v_object_id = s['object_id'].integer(out, '<I')
    v_key = s['key'].integer(out, '<I')


def write_property_removals__qualities_remove_position_event(out, slot):
    s = slot.structure('property_removals::qualities_remove_position_event')
    v_sequence = s['sequence'].integer(out, '<B')
    v_object_id = s['object_id'].integer(out, '<I')
    v_key = s['key'].integer(out, '<I')


def write_property_removals__qualities_remove_string_event(out, slot):
    s = slot.structure('property_removals::qualities_remove_string_event')
    v_sequence = s['sequence'].integer(out, '<B')
    v_object_id = s['object_id'].integer(out, '<I')
    v_key = s['key'].integer(out, '<I')


def write_property_updates__qualities_private_update_bool(out, slot):
    s = slot.structure('property_updates::qualities_private_update_bool')
    v_sequence = s['sequence'].integer(out, '<B')
    v_key = s['key'].integer(out, '<I')
    v_value = s['value'].integer(out, '<I')


def write_property_updates__qualities_private_update_data_id(out, slot):
    s = slot.structure('property_updates::qualities_private_update_data_id')
    v_sequence = s['sequence'].integer(out, '<B')
    v_key = s['key'].integer(out, '<I')
    v_value = s['value'].integer(out, '<I')


def write_property_updates__qualities_private_update_float(out, slot):
    s = slot.structure('property_updates::qualities_private_update_float')
    v_sequence = s['sequence'].integer(out, '<B')
    v_key = s['key'].integer(out, '<I')
    v_value = s['value'].real(out, '<d')


def write_property_updates__qualities_private_update_instance_id(out, slot):
    s = slot.structure('property_updates::qualities_private_update_instance_id')
    v_sequence = s['sequence'].integer(out, '<B')
    v_key = s['key'].integer(out, '<I')
    v_value = s['value'].integer(out, '<I')


def write_property_updates__qualities_private_update_int(out, slot):
    s = slot.structure('property_updates::qualities_private_update_int')
    v_sequence = s['sequence'].integer(out, '<B')
    v_key = s['key'].integer(out, '<I')
    v_value = s['value'].integer(out, '<i')


def write_property_updates__qualities_private_update_int64(out, slot):
    s = slot.structure('property_updates::qualities_private_update_int64')
    v_sequence = s['sequence'].integer(out, '<B')
    v_key = s['key'].integer(out, '<I')
    v_value = s['value'].integer(out, '<q')


def write_property_updates__qualities_private_update_position(out, slot):
    s = slot.structure('property_updates::qualities_private_update_position')
    v_sequence = s['sequence'].integer(out, '<B')
    v_key = s['key'].integer(out, '<I')
    write_geometry__position(out, s['value'])


def write_property_updates__qualities_private_update_string(out, slot):
    s = slot.structure('property_updates::qualities_private_update_string')
    v_sequence = s['sequence'].integer(out, '<B')
    v_key = s['key'].integer(out, '<I')
    s['padding'].codec(out, 'align')
    s['value'].codec(out, 'pstring')


def write_property_updates__qualities_update_bool(out, slot):
    s = slot.structure('property_updates::qualities_update_bool')
    v_sequence = s['sequence'].integer(out, '<B')
    v_object_id = s['object_id'].integer(out, '<I')
    v_key = s['key'].integer(out, '<I')
    v_value = s['value'].integer(out, '<I')


def write_property_updates__qualities_update_data_id(out, slot):
    s = slot.structure('property_updates::qualities_update_data_id')
    v_sequence = s['sequence'].integer(out, '<B')
    v_object_id = s['object_id'].integer(out, '<I')
    v_key = s['key'].integer(out, '<I')
    v_value = s['value'].integer(out, '<I')


def write_property_updates__qualities_update_float(out, slot):
    s = slot.structure('property_updates::qualities_update_float')
    v_sequence = s['sequence'].integer(out, '<B')
    v_object_id = s['object_id'].integer(out, '<I')
    v_key = s['key'].integer(out, '<I')
    v_value = s['value'].real(out, '<d')


def write_property_updates__qualities_update_instance_id(out, slot):
    s = slot.structure('property_updates::qualities_update_instance_id')
    v_sequence = s['sequence'].integer(out, '<B')
    v_object_id = s['object_id'].integer(out, '<I')
    v_key = s['key'].integer(out, '<I')
    v_value = s['value'].integer(out, '<I')


def write_property_updates__qualities_update_int(out, slot):
    s = slot.structure('property_updates::qualities_update_int')
    v_sequence = s['sequence'].integer(out, '<B')
    v_object_id = s['object_id'].integer(out, '<I')
    v_key = s['key'].integer(out, '<I')
    v_value = s['value'].integer(out, '<i')


def write_property_updates__qualities_update_int64(out, slot):
    s = slot.structure('property_updates::qualities_update_int64')
    v_sequence = s['sequence'].integer(out, '<B')
    v_object_id = s['object_id'].integer(out, '<I')
    v_key = s['key'].integer(out, '<I')
    v_value = s['value'].integer(out, '<q')


def write_property_updates__qualities_update_position(out, slot):
    s = slot.structure('property_updates::qualities_update_position')
    v_sequence = s['sequence'].integer(out, '<B')
    v_object_id = s['object_id'].integer(out, '<I')
    v_key = s['key'].integer(out, '<I')
    write_geometry__position(out, s['value'])


def write_property_updates__qualities_update_string(out, slot):
    s = slot.structure('property_updates::qualities_update_string')
    v_sequence = s['sequence'].integer(out, '<B')
    v_key = s['key'].integer(out, '<I')
    v_object_id = s['object_id'].integer(out, '<I')
    s['padding'].codec(out, 'align')
    s['value'].codec(out, 'pstring')


def write_social__social_abandon_contract(out, slot):
    s = slot.structure('social::social_abandon_contract')
    v_contract = s['contract'].integer(out, '<I')


def write_social__social_add_friend(out, slot):
    s = slot.structure('social::social_add_friend')
    s['name'].codec(out, 'pstring')


def write_social__social_add_or_set_character_title(out, slot):
    s = slot.structure('social::social_add_or_set_character_title')
    v_title = s['title'].integer(out, '<I')
    v_display = s['display'].integer(out, '<I')


def write_social__social_character_title_table(out, slot):
    s = slot.structure('social::social_character_title_table')
    v_version = s['version'].integer(out, '<I')
    v_display_title = s['display_title'].integer(out, '<I')
    s['num_titles'].value = 0
    if s['titles'].given:
        s['num_titles'].value = s['titles'].count()
    v_num_titles = s['num_titles'].integer(out, '<I')
    if (v_num_titles > 100000): raise s['num_titles'].error(refusal(v_num_titles, 'is above the limit', 100000))
    for v__index, item in s['titles'].items(v_num_titles):
        v_titles = item.integer(out, '<I')


def write_social__social_clear_friends(out, slot):
    s = slot.structure('social::social_clear_friends')


def write_social__social_friends_update(out, slot):
    s = slot.structure('social::social_friends_update')
    s['num_friends'].value = 0
    if s['friends'].given:
        s['num_friends'].value = s['friends'].count()
    v_num_friends = s['num_friends'].integer(out, '<I')
    if (v_num_friends > 100000): raise s['num_friends'].error(refusal(v_num_friends, 'is above the limit', 100000))
    for v__index, item in s['friends'].items(v_num_friends):
        write_social__friend_info(out, item)
    v_update_type = s['update_type'].integer(out, '<I')


def write_social__friend_info(out, slot):
    s = slot.structure('social::friend_info')
    v_object_id = s['object_id'].integer(out, '<I')
    v_is_online = s['is_online'].integer(out, '<I')
    v_appear_offline = s['appear_offline'].integer(out, '<I')
    s['name'].codec(out, 'pstring')
    s['num_friend_ids'].value = 0
    if s['friend_ids'].given:
        s['num_friend_ids'].value = s['friend_ids'].count()
    v_num_friend_ids = s['num_friend_ids'].integer(out, '<I')
    if (v_num_friend_ids > 100000): raise s['num_friend_ids'].error(refusal(v_num_friend_ids, 'is above the limit', 100000))
    for v__index, item in s['friend_ids'].items(v_num_friend_ids):
        v_friend_ids = item.integer(out, '<I')
    s['num_friend_of_ids'].value = 0
    if s['friend_of_ids'].given:
        s['num_friend_of_ids'].value = s['friend_of_ids'].count()
    v_num_friend_of_ids = s['num_friend_of_ids'].integer(out, '<I')
    if (v_num_friend_of_ids > 100000): raise s['num_friend_of_ids'].error(refusal(v_num_friend_of_ids, 'is above the limit', 100000))
    for v__index, item in s['friend_of_ids'].items(v_num_friend_of_ids):
        v_friend_of_ids = item.integer(out, '<I')


def write_social__social_remove_friend(out, slot):
    s = slot.structure('social::social_remove_friend')
    v_object_id = s['object_id'].integer(out, '<I')


def write_social__social_send_client_contract_tracker(out, slot):
    s = slot.structure('social::social_send_client_contract_tracker')
    write_social__contract_tracker(out, s['tracker'])
    v_remove = s['remove'].integer(out, '<I')
    v_display = s['display'].integer(out, '<I')
    if True:
        if s['unused'].given:
            for v__index, item in s['unused'].items(3):
                v_unused = item.integer(out, '<I')
        else: s['unused'].leave_out(out, lambda pos, size: ((size - pos) >= 12))


def write_social__contract_tracker(out, slot):
    s = slot.structure('social::contract_tracker')
    v_version = s['version'].integer(out, '<I')
    v_contract = s['contract'].integer(out, '<I')
    v_stage = s['stage'].integer(out, '<I')
    v_time_when_done = s['time_when_done'].real(out, '<d')
    v_time_when_repeats = s['time_when_repeats'].real(out, '<d')


def write_social__social_send_client_contract_tracker_table(out, slot):
    s = slot.structure('social::social_send_client_contract_tracker_table')
    write_social__contract_table(out, s['contracts'])


def write_social__contract_table(out, slot):
    s = slot.structure('social::contract_table')
    s['num_entries'].value = 0
    if s['entries'].given:
        s['num_entries'].value = s['entries'].count()
    v_num_entries = s['num_entries'].integer(out, '<H')
    v_num_buckets = s['num_buckets'].integer(out, '<H')
    for v__index, item in s['entries'].items(v_num_entries):
        write_social__contract_entry(out, item)


def write_social__contract_entry(out, slot):
    s = slot.structure('social::contract_entry')
    v_key = s['key'].integer(out, '<I')
    write_social__contract_tracker(out, s['value'])


def write_social__social_send_friends_command(out, slot):
    s = slot.structure('social::social_send_friends_command')
    v_command = s['command'].integer(out, '<I')
    s['name'].codec(out, 'pstring')


def write_social__social_set_display_character_title(out, slot):
    s = slot.structure('social::social_set_display_character_title')
    v_title = s['title'].integer(out, '<I')


def write_trade__trade_accept_trade_c2s(out, slot):
    s = slot.structure('trade::trade_accept_trade_c2s')
    v_partner_id = s['partner_id'].integer(out, '<I')
    v_stamp = s['stamp'].real(out, '<d')
    v_status = s['status'].integer(out, '<I')
    v_initiator_id = s['initiator_id'].integer(out, '<I')
    v_accepted = s['accepted'].integer(out, '<I')
    v_partner_accepted = s['partner_accepted'].integer(out, '<I')
    s['num_own_items'].value = 0
    if s['own_items'].given:
        s['num_own_items'].value = s['own_items'].count()
    v_num_own_items = s['num_own_items'].integer(out, '<I')
    if (v_num_own_items > 10000): raise s['num_own_items'].error(refusal(v_num_own_items, 'is above the limit', 10000))
    for v__index, item in s['own_items'].items(v_num_own_items):
        write_inventory__contained_item(out, item)
    s['num_partner_items'].value = 0
    if s['partner_items'].given:
        s['num_partner_items'].value = s['partner_items'].count()
    v_num_partner_items = s['num_partner_items'].integer(out, '<I')
    if (v_num_partner_items > 10000): raise s['num_partner_items'].error(refusal(v_num_partner_items, 'is above the limit', 10000))
    for v__index, item in s['partner_items'].items(v_num_partner_items):
        write_inventory__contained_item(out, item)


def write_trade__trade_accept_trade_s2c(out, slot):
    s = slot.structure('trade::trade_accept_trade_s2c')
    v_object_id = s['object_id'].integer(out, '<I')


def write_trade__trade_add_to_trade_c2s(out, slot):
    s = slot.structure('trade::trade_add_to_trade_c2s')
    v_object_id = s['object_id'].integer(out, '<I')
    v_slot = s['slot'].integer(out, '<I')


def write_trade__trade_add_to_trade_s2c(out, slot):
    s = slot.structure('trade::trade_add_to_trade_s2c')
    v_object_id = s['object_id'].integer(out, '<I')
    v_side = s['side'].integer(out, '<I')
    v_slot = s['slot'].integer(out, '<I')


def write_trade__trade_clear_trade_acceptance(out, slot):
    s = slot.structure('trade::trade_clear_trade_acceptance')


def write_trade__trade_close_trade(out, slot):
    s = slot.structure('trade::trade_close_trade')
    v_reason = s['reason'].integer(out, '<I')


def write_trade__trade_close_trade_negotiations(out, slot):
    s = slot.structure('trade::trade_close_trade_negotiations')


def write_trade__trade_decline_trade_c2s(out, slot):
    s = slot.structure('trade::trade_decline_trade_c2s')


def write_trade__trade_decline_trade_s2c(out, slot):
    s = slot.structure('trade::trade_decline_trade_s2c')
    v_object_id = s['object_id'].integer(out, '<I')


def write_trade__trade_open_trade(out, slot):
    s = slot.structure('trade::trade_open_trade')
    v_object_id = s['object_id'].integer(out, '<I')


def write_trade__trade_open_trade_negotiations(out, slot):
    s = slot.structure('trade::trade_open_trade_negotiations')
    v_object_id = s['object_id'].integer(out, '<I')


def write_trade__trade_register_trade(out, slot):
    s = slot.structure('trade::trade_register_trade')
    v_initiator_id = s['initiator_id'].integer(out, '<I')
    v_partner_id = s['partner_id'].integer(out, '<I')
    v_stamp = s['stamp'].real(out, '<d')


def write_trade__trade_remove_from_trade(out, slot):
    s = slot.structure('trade::trade_remove_from_trade')
    v_object_id = s['object_id'].integer(out, '<I')
    v_side = s['side'].integer(out, '<I')


def write_trade__trade_reset_trade_c2s(out, slot):
    s = slot.structure('trade::trade_reset_trade_c2s')


def write_trade__trade_reset_trade_s2c(out, slot):
    s = slot.structure('trade::trade_reset_trade_s2c')
    v_object_id = s['object_id'].integer(out, '<I')


def write_trade__trade_trade_failure(out, slot):
    s = slot.structure('trade::trade_trade_failure')
    v_object_id = s['object_id'].integer(out, '<I')
    v_error = s['error'].integer(out, '<I')


def write_turbine_chat__communication_chat_room_tracker(out, slot):
    s = slot.structure('turbine_chat::communication_chat_room_tracker')
    v_allegiance_room_id = s['allegiance_room_id'].integer(out, '<I')
    v_general_room_id = s['general_room_id'].integer(out, '<I')
    v_trade_room_id = s['trade_room_id'].integer(out, '<I')
    v_lfg_room_id = s['lfg_room_id'].integer(out, '<I')
    v_roleplay_room_id = s['roleplay_room_id'].integer(out, '<I')
    v_olthoi_room_id = s['olthoi_room_id'].integer(out, '<I')
    v_society_room_id = s['society_room_id'].integer(out, '<I')
    v_celestial_hand_room_id = s['celestial_hand_room_id'].integer(out, '<I')
    v_eldrytch_web_room_id = s['eldrytch_web_room_id'].integer(out, '<I')
    v_radiant_blood_room_id = s['radiant_blood_room_id'].integer(out, '<I')


def write_turbine_chat__communication_turbine_chat_c2s(out, slot):
    s = slot.structure('turbine_chat::communication_turbine_chat_c2s')
    sizes = []
    pending = not s['blob_size'].given
    if pending: s['blob_size'].value = 0
    v_blob_size = s['blob_size'].integer(out, '<I')
    if pending: sizes.append((s['blob_size'], '<I', len(out)))
    v_blob_type = s['blob_type'].integer(out, '<I')
    if (not (v_blob_type in {1, 3, 5})): raise s['blob_type'].error(refusal(v_blob_type, 'is not a value it may have', None))
    v_dispatch_type = s['dispatch_type'].integer(out, '<I')
    v_target_type = s['target_type'].integer(out, '<I')
    v_target_id = s['target_id'].integer(out, '<I')
    v_transport_type = s['transport_type'].integer(out, '<I')
    v_transport_id = s['transport_id'].integer(out, '<I')
    v_cookie = s['cookie'].integer(out, '<I')
    pending = not s['payload_size'].given
    if pending: s['payload_size'].value = 0
    v_payload_size = s['payload_size'].integer(out, '<I')
    if pending: sizes.append((s['payload_size'], '<I', len(out)))
    case = v_blob_type
    if case in (1,):
        write_turbine_chat__room_event(out, s['payload'])
    elif case in (3,):
        write_turbine_chat__room_request(out, s['payload'], (v_dispatch_type == 1))
    elif case in (5,):
        write_turbine_chat__room_response(out, s['payload'])
    elif True:
        s['payload'].codec(out, 'nothing')
    for size in sizes: fill_size(out, *size)


def write_turbine_chat__room_event(out, slot):
    s = slot.structure('turbine_chat::room_event')
    v_room_id = s['room_id'].integer(out, '<I')
    s['sender_name'].codec(out, 'wstring')
    s['text'].codec(out, 'wstring')
    v_extra_size = s['extra_size'].integer(out, '<I')
    v_sender_id = s['sender_id'].integer(out, '<I')
    v_result = s['result'].integer(out, '<i')
    v_chat_type = s['chat_type'].integer(out, '<I')


def write_turbine_chat__room_request(out, slot, v_by_name):
    s = slot.structure('turbine_chat::room_request')
    v_context = s['context'].integer(out, '<I')
    v_request_id = s['request_id'].integer(out, '<I')
    v_method_id = s['method_id'].integer(out, '<I')
    if v_by_name:
        s['room_name'].codec(out, 'wstring')
    else:
        s['room_name'].forbid('`by_name` is false')
    if (not v_by_name):
        v_room_id = s['room_id'].integer(out, '<I')
    else:
        s['room_id'].forbid('`not by_name` is false')
    s['text'].codec(out, 'wstring')
    v_extra_size = s['extra_size'].integer(out, '<I')
    v_sender_id = s['sender_id'].integer(out, '<I')
    v_result = s['result'].integer(out, '<i')
    v_chat_type = s['chat_type'].integer(out, '<I')


def write_turbine_chat__room_response(out, slot):
    s = slot.structure('turbine_chat::room_response')
    v_context = s['context'].integer(out, '<I')
    v_response_id = s['response_id'].integer(out, '<I')
    v_method_id = s['method_id'].integer(out, '<I')
    v_result = s['result'].integer(out, '<i')


def write_turbine_chat__communication_turbine_chat_s2c(out, slot):
    s = slot.structure('turbine_chat::communication_turbine_chat_s2c')
    sizes = []
    pending = not s['blob_size'].given
    if pending: s['blob_size'].value = 0
    v_blob_size = s['blob_size'].integer(out, '<I')
    if pending: sizes.append((s['blob_size'], '<I', len(out)))
    v_blob_type = s['blob_type'].integer(out, '<I')
    if (not (v_blob_type in {1, 3, 5})): raise s['blob_type'].error(refusal(v_blob_type, 'is not a value it may have', None))
    v_dispatch_type = s['dispatch_type'].integer(out, '<I')
    v_target_type = s['target_type'].integer(out, '<I')
    v_target_id = s['target_id'].integer(out, '<I')
    v_transport_type = s['transport_type'].integer(out, '<I')
    v_transport_id = s['transport_id'].integer(out, '<I')
    v_cookie = s['cookie'].integer(out, '<I')
    pending = not s['payload_size'].given
    if pending: s['payload_size'].value = 0
    v_payload_size = s['payload_size'].integer(out, '<I')
    if pending: sizes.append((s['payload_size'], '<I', len(out)))
    case = v_blob_type
    if case in (1,):
        write_turbine_chat__room_event(out, s['payload'])
    elif case in (3,):
        write_turbine_chat__room_request(out, s['payload'], (v_dispatch_type == 1))
    elif case in (5,):
        write_turbine_chat__room_response(out, s['payload'])
    elif True:
        s['payload'].codec(out, 'nothing')
    for size in sizes: fill_size(out, *size)


def write_vendors__vendor_buy(out, slot):
    s = slot.structure('vendors::vendor_buy')
    v_object_id = s['object_id'].integer(out, '<I')
    s['num_items'].value = 0
    if s['items'].given:
        s['num_items'].value = s['items'].count()
    v_num_items = s['num_items'].integer(out, '<I')
    if (v_num_items > 10000): raise s['num_items'].error(refusal(v_num_items, 'is above the limit', 10000))
    for v__index, item in s['items'].items(v_num_items):
        write_vendors__item_profile(out, item)
    v_currency_class_id = s['currency_class_id'].integer(out, '<I')


def write_vendors__item_profile(out, slot):
    s = slot.structure('vendors::item_profile')
    v_amount = s['amount'].bits(out, '<I', 0, False)
    v_description_form = s['description_form'].bits(out, '<I', 24, True)
    v_object_id = s['object_id'].integer(out, '<I')
    if (v_description_form == 255):
        write_weenie_description__weenie(out, s['weenie'])
    else:
        s['weenie'].forbid('`description_form == description_form::current` is false')
    if (v_description_form == 1):
        write_weenie_description__old_weenie(out, s['old_weenie'])
    else:
        s['old_weenie'].forbid('`description_form == description_form::old` is false')


def write_weenie_description__old_weenie(out, slot):
    s = slot.structure('weenie_description::old_weenie')
    v_flags = s['flags'].integer(out, '<I')
    s['name'].codec(out, 'pstring')
    v_class_id = s['class_id'].integer(out, '<H')
    v_icon_index = s['icon_index'].integer(out, '<H')
    v_item_type = s['item_type'].integer(out, '<I')
    v_behavior = s['behavior'].integer(out, '<I')
    if ((v_flags & 1) != 0):
        s['plural_name'].codec(out, 'pstring')
    else:
        s['plural_name'].forbid('`flags & old_weenie_flags::plural_name.to_i != 0` is false')
    if ((v_flags & 2) != 0):
        v_items_capacity = s['items_capacity'].integer(out, '<B')
    else:
        s['items_capacity'].forbid('`flags & old_weenie_flags::items_capacity.to_i != 0` is false')
    if ((v_flags & 4) != 0):
        v_containers_capacity = s['containers_capacity'].integer(out, '<B')
    else:
        s['containers_capacity'].forbid('`flags & old_weenie_flags::containers_capacity.to_i != 0` is false')
    if ((v_flags & 8) != 0):
        v_value = s['value'].integer(out, '<I')
    else:
        s['value'].forbid('`flags & old_weenie_flags::value.to_i != 0` is false')
    if ((v_flags & 16) != 0):
        v_usable = s['usable'].integer(out, '<I')
    else:
        s['usable'].forbid('`flags & old_weenie_flags::usable.to_i != 0` is false')
    if ((v_flags & 32) != 0):
        v_use_radius = s['use_radius'].real(out, '<f')
    else:
        s['use_radius'].forbid('`flags & old_weenie_flags::use_radius.to_i != 0` is false')
    if ((v_flags & 524288) != 0):
        v_target_type = s['target_type'].integer(out, '<I')
    else:
        s['target_type'].forbid('`flags & old_weenie_flags::target_type.to_i != 0` is false')
    if ((v_flags & 128) != 0):
        v_ui_effects = s['ui_effects'].integer(out, '<I')
    else:
        s['ui_effects'].forbid('`flags & old_weenie_flags::ui_effects.to_i != 0` is false')
    if ((v_flags & 256) != 0):
        v_ammo_type = s['ammo_type'].integer(out, '<B')
    else:
        s['ammo_type'].forbid('`flags & old_weenie_flags::ammo_type.to_i != 0` is false')
    if ((v_flags & 512) != 0):
        v_combat_use = s['combat_use'].integer(out, '<B')
    else:
        s['combat_use'].forbid('`flags & old_weenie_flags::combat_use.to_i != 0` is false')
    if ((v_flags & 1024) != 0):
        v_structure = s['structure'].integer(out, '<H')
    else:
        s['structure'].forbid('`flags & old_weenie_flags::structure.to_i != 0` is false')
    if ((v_flags & 2048) != 0):
        v_max_structure = s['max_structure'].integer(out, '<H')
    else:
        s['max_structure'].forbid('`flags & old_weenie_flags::max_structure.to_i != 0` is false')
    if ((v_flags & 4096) != 0):
        v_stack_size = s['stack_size'].integer(out, '<H')
    else:
        s['stack_size'].forbid('`flags & old_weenie_flags::stack_size.to_i != 0` is false')
    if ((v_flags & 8192) != 0):
        v_max_stack_size = s['max_stack_size'].integer(out, '<H')
    else:
        s['max_stack_size'].forbid('`flags & old_weenie_flags::max_stack_size.to_i != 0` is false')
    if ((v_flags & 16384) != 0):
        v_container_id = s['container_id'].integer(out, '<I')
    else:
        s['container_id'].forbid('`flags & old_weenie_flags::container.to_i != 0` is false')
    if ((v_flags & 32768) != 0):
        v_wielder_id = s['wielder_id'].integer(out, '<I')
    else:
        s['wielder_id'].forbid('`flags & old_weenie_flags::wielder.to_i != 0` is false')
    if ((v_flags & 65536) != 0):
        v_valid_locations = s['valid_locations'].integer(out, '<I')
    else:
        s['valid_locations'].forbid('`flags & old_weenie_flags::valid_locations.to_i != 0` is false')
    if ((v_flags & 131072) != 0):
        v_location = s['location'].integer(out, '<I')
    else:
        s['location'].forbid('`flags & old_weenie_flags::location.to_i != 0` is false')
    if ((v_flags & 262144) != 0):
        v_coverage = s['coverage'].integer(out, '<I')
    else:
        s['coverage'].forbid('`flags & old_weenie_flags::coverage.to_i != 0` is false')
    if ((v_flags & 1048576) != 0):
        v_radar_color = s['radar_color'].integer(out, '<B')
    else:
        s['radar_color'].forbid('`flags & old_weenie_flags::radar_color.to_i != 0` is false')
    if ((v_flags & 8388608) != 0):
        v_radar_behavior = s['radar_behavior'].integer(out, '<B')
    else:
        s['radar_behavior'].forbid('`flags & old_weenie_flags::radar_behavior.to_i != 0` is false')
    if ((v_flags & 16777216) != 0):
        v_radar_distance = s['radar_distance'].real(out, '<f')
    else:
        s['radar_distance'].forbid('`flags & old_weenie_flags::radar_distance.to_i != 0` is false')
    if ((v_flags & 2097152) != 0):
        v_vendor_class_id = s['vendor_class_id'].integer(out, '<H')
    else:
        s['vendor_class_id'].forbid('`flags & old_weenie_flags::vendor_class.to_i != 0` is false')
    if ((v_flags & 4194304) != 0):
        v_spell_id = s['spell_id'].integer(out, '<H')
    else:
        s['spell_id'].forbid('`flags & old_weenie_flags::spell.to_i != 0` is false')
    if ((v_flags & 33554432) != 0):
        v_house_owner_id = s['house_owner_id'].integer(out, '<I')
    else:
        s['house_owner_id'].forbid('`flags & old_weenie_flags::house_owner.to_i != 0` is false')
    if ((v_flags & 134217728) != 0):
        v_script = s['script'].integer(out, '<H')
    else:
        s['script'].forbid('`flags & old_weenie_flags::script.to_i != 0` is false')
    if ((v_flags & 67108864) != 0):
        write_weenie_description__house_restrictions(out, s['house_restrictions'])
    else:
        s['house_restrictions'].forbid('`flags & old_weenie_flags::house_restrictions.to_i != 0` is false')
    if ((v_flags & 268435456) != 0):
        v_hook_type = s['hook_type'].integer(out, '<H')
    else:
        s['hook_type'].forbid('`flags & old_weenie_flags::hook_type.to_i != 0` is false')
    if ((v_flags & 536870912) != 0):
        v_hook_item_types = s['hook_item_types'].integer(out, '<I')
    else:
        s['hook_item_types'].forbid('`flags & old_weenie_flags::hook_item_types.to_i != 0` is false')
    if ((v_flags & 64) != 0):
        v_monarch_id = s['monarch_id'].integer(out, '<I')
    else:
        s['monarch_id'].forbid('`flags & old_weenie_flags::monarch.to_i != 0` is false')
    if ((v_flags & 1073741824) != 0):
        v_icon_overlay_index = s['icon_overlay_index'].integer(out, '<H')
    else:
        s['icon_overlay_index'].forbid('`flags & old_weenie_flags::icon_overlay.to_i != 0` is false')
    if ((v_flags & 2147483648) != 0):
        v_material = s['material'].integer(out, '<I')
    else:
        s['material'].forbid('`flags & old_weenie_flags::material.to_i != 0` is false')
    s['padding'].codec(out, 'align')


def write_vendors__vendor_sell(out, slot):
    s = slot.structure('vendors::vendor_sell')
    v_object_id = s['object_id'].integer(out, '<I')
    s['num_items'].value = 0
    if s['items'].given:
        s['num_items'].value = s['items'].count()
    v_num_items = s['num_items'].integer(out, '<I')
    if (v_num_items > 10000): raise s['num_items'].error(refusal(v_num_items, 'is above the limit', 10000))
    for v__index, item in s['items'].items(v_num_items):
        write_vendors__item_profile(out, item)


def write_vendors__vendor_vendor_info(out, slot):
    s = slot.structure('vendors::vendor_vendor_info')
    v_object_id = s['object_id'].integer(out, '<I')
    v_item_types = s['item_types'].integer(out, '<I')
    v_min_value = s['min_value'].integer(out, '<I')
    v_max_value = s['max_value'].integer(out, '<I')
    v_deals_in_magic = s['deals_in_magic'].integer(out, '<I')
    v_buy_rate = s['buy_rate'].real(out, '<f')
    v_sell_rate = s['sell_rate'].real(out, '<f')
    v_currency_class_id = s['currency_class_id'].integer(out, '<I')
    v_currency_amount = s['currency_amount'].integer(out, '<I')
    s['currency_name'].codec(out, 'pstring')
    s['num_items'].value = 0
    if s['items'].given:
        s['num_items'].value = s['items'].count()
    v_num_items = s['num_items'].integer(out, '<I')
    if (v_num_items > 10000): raise s['num_items'].error(refusal(v_num_items, 'is above the limit', 10000))
    for v__index, item in s['items'].items(v_num_items):
        write_vendors__item_profile(out, item)


def write_writing__writing_book_add_page(out, slot):
    s = slot.structure('writing::writing_book_add_page')
    v_object_id = s['object_id'].integer(out, '<I')


def write_writing__writing_book_add_page_response(out, slot):
    s = slot.structure('writing::writing_book_add_page_response')
    v_object_id = s['object_id'].integer(out, '<I')
    v_page_index = s['page_index'].integer(out, '<i')
    v_success = s['success'].integer(out, '<I')


def write_writing__writing_book_data(out, slot):
    s = slot.structure('writing::writing_book_data')
    v_object_id = s['object_id'].integer(out, '<I')


def write_writing__writing_book_delete_page(out, slot):
    s = slot.structure('writing::writing_book_delete_page')
    v_object_id = s['object_id'].integer(out, '<I')
    v_page_index = s['page_index'].integer(out, '<i')


def write_writing__writing_book_delete_page_response(out, slot):
    s = slot.structure('writing::writing_book_delete_page_response')
    v_object_id = s['object_id'].integer(out, '<I')
    v_page_index = s['page_index'].integer(out, '<i')
    v_success = s['success'].integer(out, '<I')


def write_writing__writing_book_modify_page(out, slot):
    s = slot.structure('writing::writing_book_modify_page')
    v_object_id = s['object_id'].integer(out, '<I')
    v_page_index = s['page_index'].integer(out, '<i')
    s['text'].codec(out, 'pstring')


def write_writing__writing_book_modify_page_response(out, slot):
    s = slot.structure('writing::writing_book_modify_page_response')
    v_object_id = s['object_id'].integer(out, '<I')
    v_page_index = s['page_index'].integer(out, '<i')
    v_success = s['success'].integer(out, '<I')


def write_writing__writing_book_open(out, slot):
    s = slot.structure('writing::writing_book_open')
    v_object_id = s['object_id'].integer(out, '<I')
    v_max_pages = s['max_pages'].integer(out, '<i')
    v_page_capacity = s['page_capacity'].integer(out, '<i')
    v_max_chars_per_page = s['max_chars_per_page'].integer(out, '<i')
    s['num_pages'].value = 0
    if s['pages'].given:
        s['num_pages'].value = s['pages'].count()
    v_num_pages = s['num_pages'].integer(out, '<I')
    if (v_num_pages > 10000): raise s['num_pages'].error(refusal(v_num_pages, 'is above the limit', 10000))
    for v__index, item in s['pages'].items(v_num_pages):
        write_writing__book_page(out, item)
    s['inscription'].codec(out, 'pstring')
    v_scribe_id = s['scribe_id'].integer(out, '<I')
    s['scribe_name'].codec(out, 'pstring')


def write_writing__writing_book_page_data(out, slot):
    s = slot.structure('writing::writing_book_page_data')
    v_object_id = s['object_id'].integer(out, '<I')
    v_page_index = s['page_index'].integer(out, '<i')


def write_writing__writing_book_page_data_response(out, slot):
    s = slot.structure('writing::writing_book_page_data_response')
    v_object_id = s['object_id'].integer(out, '<I')
    v_page_index = s['page_index'].integer(out, '<i')
    write_writing__book_page(out, s['page'])


def write_writing__writing_set_inscription(out, slot):
    s = slot.structure('writing::writing_set_inscription')
    v_object_id = s['object_id'].integer(out, '<I')
    s['text'].codec(out, 'pstring')


WRITERS = {
    'admin::admin_environs': write_admin__admin_environs,
    'admin::admin_query_plugin': write_admin__admin_query_plugin,
    'admin::admin_query_plugin_list': write_admin__admin_query_plugin_list,
    'admin::admin_query_plugin_list_response': write_admin__admin_query_plugin_list_response,
    'admin::admin_query_plugin_response': write_admin__admin_query_plugin_response,
    'admin::admin_query_plugin_response2': write_admin__admin_query_plugin_response2,
    'admin::admin_receive_account_data': write_admin__admin_receive_account_data,
    'admin::admin_receive_player_data': write_admin__admin_receive_player_data,
    'admin::admin_send_admin_get_server_version': write_admin__admin_send_admin_get_server_version,
    'admin::admin_send_admin_restore_character': write_admin__admin_send_admin_restore_character,
    'admin::advocate_teleport': write_admin__advocate_teleport,
    'admin::misc_portal_storm': write_admin__misc_portal_storm,
    'admin::misc_portal_storm_brewing': write_admin__misc_portal_storm_brewing,
    'admin::misc_portal_storm_imminent': write_admin__misc_portal_storm_imminent,
    'admin::misc_portal_storm_subsided': write_admin__misc_portal_storm_subsided,
    'advancement::qualities_private_update_attribute': write_advancement__qualities_private_update_attribute,
    'advancement::qualities_private_update_attribute2nd': write_advancement__qualities_private_update_attribute2nd,
    'advancement::qualities_private_update_attribute2nd_level': write_advancement__qualities_private_update_attribute2nd_level,
    'advancement::qualities_private_update_attribute_level': write_advancement__qualities_private_update_attribute_level,
    'advancement::qualities_private_update_skill': write_advancement__qualities_private_update_skill,
    'advancement::qualities_private_update_skill_ac': write_advancement__qualities_private_update_skill_ac,
    'advancement::qualities_private_update_skill_level': write_advancement__qualities_private_update_skill_level,
    'advancement::qualities_update_attribute': write_advancement__qualities_update_attribute,
    'advancement::qualities_update_attribute2nd': write_advancement__qualities_update_attribute2nd,
    'advancement::qualities_update_attribute2nd_level': write_advancement__qualities_update_attribute2nd_level,
    'advancement::qualities_update_attribute_level': write_advancement__qualities_update_attribute_level,
    'advancement::qualities_update_skill': write_advancement__qualities_update_skill,
    'advancement::qualities_update_skill_ac': write_advancement__qualities_update_skill_ac,
    'advancement::qualities_update_skill_level': write_advancement__qualities_update_skill_level,
    'advancement::train_train_attribute': write_advancement__train_train_attribute,
    'advancement::train_train_attribute2nd': write_advancement__train_train_attribute2nd,
    'advancement::train_train_skill': write_advancement__train_train_skill,
    'advancement::train_train_skill_advancement_class': write_advancement__train_train_skill_advancement_class,
    'allegiance::allegiance_add_allegiance_ban': write_allegiance__allegiance_add_allegiance_ban,
    'allegiance::allegiance_allegiance_chat_boot': write_allegiance__allegiance_allegiance_chat_boot,
    'allegiance::allegiance_allegiance_chat_gag': write_allegiance__allegiance_allegiance_chat_gag,
    'allegiance::allegiance_allegiance_info_request': write_allegiance__allegiance_allegiance_info_request,
    'allegiance::allegiance_allegiance_info_response_event': write_allegiance__allegiance_allegiance_info_response_event,
    'allegiance::allegiance_allegiance_login_notification_event': write_allegiance__allegiance_allegiance_login_notification_event,
    'allegiance::allegiance_allegiance_update': write_allegiance__allegiance_allegiance_update,
    'allegiance::allegiance_allegiance_update_aborted': write_allegiance__allegiance_allegiance_update_aborted,
    'allegiance::allegiance_allegiance_update_done': write_allegiance__allegiance_allegiance_update_done,
    'allegiance::allegiance_break_allegiance': write_allegiance__allegiance_break_allegiance,
    'allegiance::allegiance_break_allegiance_boot': write_allegiance__allegiance_break_allegiance_boot,
    'allegiance::allegiance_clear_allegiance_name': write_allegiance__allegiance_clear_allegiance_name,
    'allegiance::allegiance_clear_allegiance_officer_titles': write_allegiance__allegiance_clear_allegiance_officer_titles,
    'allegiance::allegiance_clear_allegiance_officers': write_allegiance__allegiance_clear_allegiance_officers,
    'allegiance::allegiance_clear_motd': write_allegiance__allegiance_clear_motd,
    'allegiance::allegiance_do_allegiance_house_action': write_allegiance__allegiance_do_allegiance_house_action,
    'allegiance::allegiance_do_allegiance_lock_action': write_allegiance__allegiance_do_allegiance_lock_action,
    'allegiance::allegiance_list_allegiance_bans': write_allegiance__allegiance_list_allegiance_bans,
    'allegiance::allegiance_list_allegiance_officer_titles': write_allegiance__allegiance_list_allegiance_officer_titles,
    'allegiance::allegiance_list_allegiance_officers': write_allegiance__allegiance_list_allegiance_officers,
    'allegiance::allegiance_query_allegiance_name': write_allegiance__allegiance_query_allegiance_name,
    'allegiance::allegiance_query_motd': write_allegiance__allegiance_query_motd,
    'allegiance::allegiance_recall_allegiance_hometown': write_allegiance__allegiance_recall_allegiance_hometown,
    'allegiance::allegiance_remove_allegiance_ban': write_allegiance__allegiance_remove_allegiance_ban,
    'allegiance::allegiance_remove_allegiance_officer': write_allegiance__allegiance_remove_allegiance_officer,
    'allegiance::allegiance_set_allegiance_approved_vassal': write_allegiance__allegiance_set_allegiance_approved_vassal,
    'allegiance::allegiance_set_allegiance_name': write_allegiance__allegiance_set_allegiance_name,
    'allegiance::allegiance_set_allegiance_officer': write_allegiance__allegiance_set_allegiance_officer,
    'allegiance::allegiance_set_allegiance_officer_title': write_allegiance__allegiance_set_allegiance_officer_title,
    'allegiance::allegiance_set_motd': write_allegiance__allegiance_set_motd,
    'allegiance::allegiance_swear_allegiance': write_allegiance__allegiance_swear_allegiance,
    'allegiance::allegiance_update_request': write_allegiance__allegiance_update_request,
    'appraisal::item_appraise': write_appraisal__item_appraise,
    'appraisal::item_appraise_done': write_appraisal__item_appraise_done,
    'appraisal::item_get_inscription_response': write_appraisal__item_get_inscription_response,
    'appraisal::item_query_item_mana': write_appraisal__item_query_item_mana,
    'appraisal::item_query_item_mana_response': write_appraisal__item_query_item_mana_response,
    'appraisal::item_set_appraise_info': write_appraisal__item_set_appraise_info,
    'character::character_abuse_log_request': write_character__character_abuse_log_request,
    'character::character_add_player_permission': write_character__character_add_player_permission,
    'character::character_add_short_cut': write_character__character_add_short_cut,
    'character::character_add_spell_favorite': write_character__character_add_spell_favorite,
    'character::character_clear_player_consent_list': write_character__character_clear_player_consent_list,
    'character::character_confirmation_done': write_character__character_confirmation_done,
    'character::character_confirmation_request': write_character__character_confirmation_request,
    'character::character_confirmation_response': write_character__character_confirmation_response,
    'character::character_display_player_consent_list': write_character__character_display_player_consent_list,
    'character::character_enter_pklite': write_character__character_enter_pklite,
    'character::character_finish_barber': write_character__character_finish_barber,
    'character::character_login_complete_notification': write_character__character_login_complete_notification,
    'character::character_query_age': write_character__character_query_age,
    'character::character_query_age_response': write_character__character_query_age_response,
    'character::character_query_birth': write_character__character_query_birth,
    'character::character_remove_from_player_consent_list': write_character__character_remove_from_player_consent_list,
    'character::character_remove_player_permission': write_character__character_remove_player_permission,
    'character::character_remove_short_cut': write_character__character_remove_short_cut,
    'character::character_remove_spell_favorite': write_character__character_remove_spell_favorite,
    'character::character_request_ping': write_character__character_request_ping,
    'character::character_return_ping': write_character__character_return_ping,
    'character::character_server_says_attempt_failed': write_character__character_server_says_attempt_failed,
    'character::character_set_desired_component_level': write_character__character_set_desired_component_level,
    'character::character_spellbook_filter_event': write_character__character_spellbook_filter_event,
    'character::character_start_barber': write_character__character_start_barber,
    'character::character_suicide': write_character__character_suicide,
    'character::character_tele_to_lifestone': write_character__character_tele_to_lifestone,
    'character::character_tele_to_marketplace': write_character__character_tele_to_marketplace,
    'character::character_tele_to_pk_arena': write_character__character_tele_to_pk_arena,
    'character::character_tele_to_pkl_arena': write_character__character_tele_to_pkl_arena,
    'chat::communication_add_to_channel': write_chat__communication_add_to_channel,
    'chat::communication_channel_broadcast_c2s': write_chat__communication_channel_broadcast_c2s,
    'chat::communication_channel_broadcast_s2c': write_chat__communication_channel_broadcast_s2c,
    'chat::communication_channel_index_c2s': write_chat__communication_channel_index_c2s,
    'chat::communication_channel_index_s2c': write_chat__communication_channel_index_s2c,
    'chat::communication_channel_list_c2s': write_chat__communication_channel_list_c2s,
    'chat::communication_channel_list_s2c': write_chat__communication_channel_list_s2c,
    'chat::communication_emote': write_chat__communication_emote,
    'chat::communication_hear_direct_speech': write_chat__communication_hear_direct_speech,
    'chat::communication_hear_emote': write_chat__communication_hear_emote,
    'chat::communication_hear_ranged_speech': write_chat__communication_hear_ranged_speech,
    'chat::communication_hear_soul_emote': write_chat__communication_hear_soul_emote,
    'chat::communication_hear_speech': write_chat__communication_hear_speech,
    'chat::communication_modify_account_squelch': write_chat__communication_modify_account_squelch,
    'chat::communication_modify_character_squelch': write_chat__communication_modify_character_squelch,
    'chat::communication_modify_global_squelch': write_chat__communication_modify_global_squelch,
    'chat::communication_pop_up_string': write_chat__communication_pop_up_string,
    'chat::communication_remove_from_channel': write_chat__communication_remove_from_channel,
    'chat::communication_set_afk_message': write_chat__communication_set_afk_message,
    'chat::communication_set_afk_mode': write_chat__communication_set_afk_mode,
    'chat::communication_set_squelch_db': write_chat__communication_set_squelch_db,
    'chat::communication_soul_emote': write_chat__communication_soul_emote,
    'chat::communication_talk': write_chat__communication_talk,
    'chat::communication_talk_direct': write_chat__communication_talk_direct,
    'chat::communication_talk_direct_by_name': write_chat__communication_talk_direct_by_name,
    'chat::communication_textbox_string': write_chat__communication_textbox_string,
    'chat::communication_transient_string': write_chat__communication_transient_string,
    'chat::communication_weenie_error': write_chat__communication_weenie_error,
    'chat::communication_weenie_error_with_string': write_chat__communication_weenie_error_with_string,
    'chess::game_game_over': write_chess__game_game_over,
    'chess::game_join': write_chess__game_join,
    'chess::game_join_game_response': write_chess__game_join_game_response,
    'chess::game_move': write_chess__game_move,
    'chess::game_move_pass': write_chess__game_move_pass,
    'chess::game_move_response': write_chess__game_move_response,
    'chess::game_opponent_stalemate_state': write_chess__game_opponent_stalemate_state,
    'chess::game_opponent_turn': write_chess__game_opponent_turn,
    'chess::game_quit': write_chess__game_quit,
    'chess::game_stalemate': write_chess__game_stalemate,
    'chess::game_start_game': write_chess__game_start_game,
    'combat::combat_cancel_attack': write_combat__combat_cancel_attack,
    'combat::combat_change_combat_mode': write_combat__combat_change_combat_mode,
    'combat::combat_handle_attack_done_event': write_combat__combat_handle_attack_done_event,
    'combat::combat_handle_attacker_notification_event': write_combat__combat_handle_attacker_notification_event,
    'combat::combat_handle_commence_attack_event': write_combat__combat_handle_commence_attack_event,
    'combat::combat_handle_defender_notification_event': write_combat__combat_handle_defender_notification_event,
    'combat::combat_handle_evasion_attacker_notification_event': write_combat__combat_handle_evasion_attacker_notification_event,
    'combat::combat_handle_evasion_defender_notification_event': write_combat__combat_handle_evasion_defender_notification_event,
    'combat::combat_handle_player_death_event': write_combat__combat_handle_player_death_event,
    'combat::combat_handle_victim_notification_event_other': write_combat__combat_handle_victim_notification_event_other,
    'combat::combat_handle_victim_notification_event_self': write_combat__combat_handle_victim_notification_event_self,
    'combat::combat_query_health': write_combat__combat_query_health,
    'combat::combat_query_health_response': write_combat__combat_query_health_response,
    'combat::combat_targeted_melee_attack': write_combat__combat_targeted_melee_attack,
    'combat::combat_targeted_missile_attack': write_combat__combat_targeted_missile_attack,
    'effects::effects_play_script_id': write_effects__effects_play_script_id,
    'effects::effects_play_script_type': write_effects__effects_play_script_type,
    'effects::effects_player_teleport': write_effects__effects_player_teleport,
    'effects::effects_sound_event': write_effects__effects_sound_event,
    'fellowship::fellowship_assign_new_leader': write_fellowship__fellowship_assign_new_leader,
    'fellowship::fellowship_change_fellow_openess': write_fellowship__fellowship_change_fellow_openess,
    'fellowship::fellowship_create': write_fellowship__fellowship_create,
    'fellowship::fellowship_disband': write_fellowship__fellowship_disband,
    'fellowship::fellowship_dismiss_c2s': write_fellowship__fellowship_dismiss_c2s,
    'fellowship::fellowship_dismiss_s2c': write_fellowship__fellowship_dismiss_s2c,
    'fellowship::fellowship_fellow_stats_done': write_fellowship__fellowship_fellow_stats_done,
    'fellowship::fellowship_fellow_update_done': write_fellowship__fellowship_fellow_update_done,
    'fellowship::fellowship_full_update': write_fellowship__fellowship_full_update,
    'fellowship::fellowship_quit_c2s': write_fellowship__fellowship_quit_c2s,
    'fellowship::fellowship_quit_s2c': write_fellowship__fellowship_quit_s2c,
    'fellowship::fellowship_recruit': write_fellowship__fellowship_recruit,
    'fellowship::fellowship_update_fellow': write_fellowship__fellowship_update_fellow,
    'fellowship::fellowship_update_request': write_fellowship__fellowship_update_request,
    'house::house_abandon_house': write_house__house_abandon_house,
    'house::house_add_all_storage_permission': write_house__house_add_all_storage_permission,
    'house::house_add_permanent_guest': write_house__house_add_permanent_guest,
    'house::house_available_houses': write_house__house_available_houses,
    'house::house_boot_everyone': write_house__house_boot_everyone,
    'house::house_boot_specific_house_guest': write_house__house_boot_specific_house_guest,
    'house::house_buy_house': write_house__house_buy_house,
    'house::house_change_storage_permission': write_house__house_change_storage_permission,
    'house::house_house_data': write_house__house_house_data,
    'house::house_house_profile': write_house__house_house_profile,
    'house::house_house_status': write_house__house_house_status,
    'house::house_house_transaction': write_house__house_house_transaction,
    'house::house_list_available_houses': write_house__house_list_available_houses,
    'house::house_modify_allegiance_guest_permission': write_house__house_modify_allegiance_guest_permission,
    'house::house_modify_allegiance_storage_permission': write_house__house_modify_allegiance_storage_permission,
    'house::house_query_house': write_house__house_query_house,
    'house::house_query_lord': write_house__house_query_lord,
    'house::house_remove_all_permanent_guests': write_house__house_remove_all_permanent_guests,
    'house::house_remove_all_storage_permission': write_house__house_remove_all_storage_permission,
    'house::house_remove_permanent_guest': write_house__house_remove_permanent_guest,
    'house::house_rent_house': write_house__house_rent_house,
    'house::house_request_full_guest_list': write_house__house_request_full_guest_list,
    'house::house_set_hooks_visibility': write_house__house_set_hooks_visibility,
    'house::house_set_open_house_status': write_house__house_set_open_house_status,
    'house::house_tele_to_house': write_house__house_tele_to_house,
    'house::house_tele_to_mansion': write_house__house_tele_to_mansion,
    'house::house_update_har': write_house__house_update_har,
    'house::house_update_rent_payment': write_house__house_update_rent_payment,
    'house::house_update_rent_time': write_house__house_update_rent_time,
    'house::house_update_restrictions': write_house__house_update_restrictions,
    'inventory::inventory_create_tinkering_tool': write_inventory__inventory_create_tinkering_tool,
    'inventory::inventory_drop_item': write_inventory__inventory_drop_item,
    'inventory::inventory_get_and_wield_item': write_inventory__inventory_get_and_wield_item,
    'inventory::inventory_give_object_request': write_inventory__inventory_give_object_request,
    'inventory::inventory_no_longer_viewing_contents': write_inventory__inventory_no_longer_viewing_contents,
    'inventory::inventory_put_item_in_container': write_inventory__inventory_put_item_in_container,
    'inventory::inventory_salvage_operations_result_data': write_inventory__inventory_salvage_operations_result_data,
    'inventory::inventory_stackable_merge': write_inventory__inventory_stackable_merge,
    'inventory::inventory_stackable_split_to_3d': write_inventory__inventory_stackable_split_to_3d,
    'inventory::inventory_stackable_split_to_container': write_inventory__inventory_stackable_split_to_container,
    'inventory::inventory_stackable_split_to_wield': write_inventory__inventory_stackable_split_to_wield,
    'inventory::inventory_use_event': write_inventory__inventory_use_event,
    'inventory::inventory_use_with_target_event': write_inventory__inventory_use_with_target_event,
    'inventory::item_on_view_contents': write_inventory__item_on_view_contents,
    'inventory::item_server_says_contain_id': write_inventory__item_server_says_contain_id,
    'inventory::item_server_says_move_item': write_inventory__item_server_says_move_item,
    'inventory::item_server_says_remove': write_inventory__item_server_says_remove,
    'inventory::item_stop_viewing_object_contents': write_inventory__item_stop_viewing_object_contents,
    'inventory::item_update_stack_size': write_inventory__item_update_stack_size,
    'inventory::item_use_done': write_inventory__item_use_done,
    'inventory::item_wear_item': write_inventory__item_wear_item,
    'login::character_char_gen_verification_response': write_login__character_char_gen_verification_response,
    'login::character_character_delete_c2s': write_login__character_character_delete_c2s,
    'login::character_character_delete_s2c': write_login__character_character_delete_s2c,
    'login::character_character_error': write_login__character_character_error,
    'login::character_send_char_gen_result': write_login__character_send_char_gen_result,
    'login::character_set_player_visual_desc': write_login__character_set_player_visual_desc,
    'login::login_account_banned': write_login__login_account_banned,
    'login::login_account_booted': write_login__login_account_booted,
    'login::login_awaiting_subscription_expiration': write_login__login_awaiting_subscription_expiration,
    'login::login_enter_game_server_ready': write_login__login_enter_game_server_ready,
    'login::login_log_off_character_c2s': write_login__login_log_off_character_c2s,
    'login::login_log_off_character_s2c': write_login__login_log_off_character_s2c,
    'login::login_login_character_set': write_login__login_login_character_set,
    'login::login_send_enter_world': write_login__login_send_enter_world,
    'login::login_send_enter_world_request': write_login__login_send_enter_world_request,
    'login::login_world_info': write_login__login_world_info,
    'magic::magic_cast_targeted_spell': write_magic__magic_cast_targeted_spell,
    'magic::magic_cast_untargeted_spell': write_magic__magic_cast_untargeted_spell,
    'magic::magic_dispel_enchantment': write_magic__magic_dispel_enchantment,
    'magic::magic_dispel_multiple_enchantments': write_magic__magic_dispel_multiple_enchantments,
    'magic::magic_purge_bad_enchantments': write_magic__magic_purge_bad_enchantments,
    'magic::magic_purge_enchantments': write_magic__magic_purge_enchantments,
    'magic::magic_remove_enchantment': write_magic__magic_remove_enchantment,
    'magic::magic_remove_multiple_enchantments': write_magic__magic_remove_multiple_enchantments,
    'magic::magic_remove_spell_c2s': write_magic__magic_remove_spell_c2s,
    'magic::magic_remove_spell_s2c': write_magic__magic_remove_spell_s2c,
    'magic::magic_update_enchantment': write_magic__magic_update_enchantment,
    'magic::magic_update_multiple_enchantments': write_magic__magic_update_multiple_enchantments,
    'magic::magic_update_spell': write_magic__magic_update_spell,
    'movement::movement_autonomous_position': write_movement__movement_autonomous_position,
    'movement::movement_autonomy_level': write_movement__movement_autonomy_level,
    'movement::movement_do_movement_command': write_movement__movement_do_movement_command,
    'movement::movement_jump': write_movement__movement_jump,
    'movement::movement_jump_non_autonomous': write_movement__movement_jump_non_autonomous,
    'movement::movement_move_to_state': write_movement__movement_move_to_state,
    'movement::movement_position_and_movement_event': write_movement__movement_position_and_movement_event,
    'movement::movement_position_event': write_movement__movement_position_event,
    'movement::movement_set_object_movement': write_movement__movement_set_object_movement,
    'movement::movement_stop_movement_command': write_movement__movement_stop_movement_command,
    'movement::movement_vector_update': write_movement__movement_vector_update,
    'objects::inventory_pickup_event': write_objects__inventory_pickup_event,
    'objects::item_create_object': write_objects__item_create_object,
    'objects::item_delete_object': write_objects__item_delete_object,
    'objects::item_obj_desc_event': write_objects__item_obj_desc_event,
    'objects::item_parent_event': write_objects__item_parent_event,
    'objects::item_set_state': write_objects__item_set_state,
    'objects::item_update_object': write_objects__item_update_object,
    'objects::login_create_player': write_objects__login_create_player,
    'objects::object_send_force_objdesc': write_objects__object_send_force_objdesc,
    'patching::ddd_begin_ddd_message': write_patching__ddd_begin_ddd_message,
    'patching::ddd_data_message': write_patching__ddd_data_message,
    'patching::ddd_error_message': write_patching__ddd_error_message,
    'patching::ddd_interrogation_message': write_patching__ddd_interrogation_message,
    'patching::ddd_interrogation_response_message': write_patching__ddd_interrogation_response_message,
    'patching::ddd_on_end_ddd_c2s': write_patching__ddd_on_end_ddd_c2s,
    'patching::ddd_on_end_ddd_s2c': write_patching__ddd_on_end_ddd_s2c,
    'patching::ddd_request_data_message': write_patching__ddd_request_data_message,
    'player_description::login_player_description': write_player_description__login_player_description,
    'player_settings::character_character_options_event': write_player_settings__character_character_options_event,
    'player_settings::character_player_option_changed_event': write_player_settings__character_player_option_changed_event,
    'property_removals::qualities_private_remove_bool_event': write_property_removals__qualities_private_remove_bool_event,
    'property_removals::qualities_private_remove_data_id_event': write_property_removals__qualities_private_remove_data_id_event,
    'property_removals::qualities_private_remove_float_event': write_property_removals__qualities_private_remove_float_event,
    'property_removals::qualities_private_remove_instance_id_event': write_property_removals__qualities_private_remove_instance_id_event,
    'property_removals::qualities_private_remove_int64_event': write_property_removals__qualities_private_remove_int64_event,
    'property_removals::qualities_private_remove_int_event': write_property_removals__qualities_private_remove_int_event,
    'property_removals::qualities_private_remove_position_event': write_property_removals__qualities_private_remove_position_event,
    'property_removals::qualities_private_remove_string_event': write_property_removals__qualities_private_remove_string_event,
    'property_removals::qualities_remove_bool_event': write_property_removals__qualities_remove_bool_event,
    'property_removals::qualities_remove_data_id_event': write_property_removals__qualities_remove_data_id_event,
    'property_removals::qualities_remove_float_event': write_property_removals__qualities_remove_float_event,
    'property_removals::qualities_remove_instance_id_event': write_property_removals__qualities_remove_instance_id_event,
    'property_removals::qualities_remove_int64_event': write_property_removals__qualities_remove_int64_event,
    'property_removals::qualities_remove_int_event': write_property_removals__qualities_remove_int_event,
    'property_removals::qualities_remove_position_event': write_property_removals__qualities_remove_position_event,
    'property_removals::qualities_remove_string_event': write_property_removals__qualities_remove_string_event,
    'property_updates::qualities_private_update_bool': write_property_updates__qualities_private_update_bool,
    'property_updates::qualities_private_update_data_id': write_property_updates__qualities_private_update_data_id,
    'property_updates::qualities_private_update_float': write_property_updates__qualities_private_update_float,
    'property_updates::qualities_private_update_instance_id': write_property_updates__qualities_private_update_instance_id,
    'property_updates::qualities_private_update_int': write_property_updates__qualities_private_update_int,
    'property_updates::qualities_private_update_int64': write_property_updates__qualities_private_update_int64,
    'property_updates::qualities_private_update_position': write_property_updates__qualities_private_update_position,
    'property_updates::qualities_private_update_string': write_property_updates__qualities_private_update_string,
    'property_updates::qualities_update_bool': write_property_updates__qualities_update_bool,
    'property_updates::qualities_update_data_id': write_property_updates__qualities_update_data_id,
    'property_updates::qualities_update_float': write_property_updates__qualities_update_float,
    'property_updates::qualities_update_instance_id': write_property_updates__qualities_update_instance_id,
    'property_updates::qualities_update_int': write_property_updates__qualities_update_int,
    'property_updates::qualities_update_int64': write_property_updates__qualities_update_int64,
    'property_updates::qualities_update_position': write_property_updates__qualities_update_position,
    'property_updates::qualities_update_string': write_property_updates__qualities_update_string,
    'social::social_abandon_contract': write_social__social_abandon_contract,
    'social::social_add_friend': write_social__social_add_friend,
    'social::social_add_or_set_character_title': write_social__social_add_or_set_character_title,
    'social::social_character_title_table': write_social__social_character_title_table,
    'social::social_clear_friends': write_social__social_clear_friends,
    'social::social_friends_update': write_social__social_friends_update,
    'social::social_remove_friend': write_social__social_remove_friend,
    'social::social_send_client_contract_tracker': write_social__social_send_client_contract_tracker,
    'social::social_send_client_contract_tracker_table': write_social__social_send_client_contract_tracker_table,
    'social::social_send_friends_command': write_social__social_send_friends_command,
    'social::social_set_display_character_title': write_social__social_set_display_character_title,
    'trade::trade_accept_trade_c2s': write_trade__trade_accept_trade_c2s,
    'trade::trade_accept_trade_s2c': write_trade__trade_accept_trade_s2c,
    'trade::trade_add_to_trade_c2s': write_trade__trade_add_to_trade_c2s,
    'trade::trade_add_to_trade_s2c': write_trade__trade_add_to_trade_s2c,
    'trade::trade_clear_trade_acceptance': write_trade__trade_clear_trade_acceptance,
    'trade::trade_close_trade': write_trade__trade_close_trade,
    'trade::trade_close_trade_negotiations': write_trade__trade_close_trade_negotiations,
    'trade::trade_decline_trade_c2s': write_trade__trade_decline_trade_c2s,
    'trade::trade_decline_trade_s2c': write_trade__trade_decline_trade_s2c,
    'trade::trade_open_trade': write_trade__trade_open_trade,
    'trade::trade_open_trade_negotiations': write_trade__trade_open_trade_negotiations,
    'trade::trade_register_trade': write_trade__trade_register_trade,
    'trade::trade_remove_from_trade': write_trade__trade_remove_from_trade,
    'trade::trade_reset_trade_c2s': write_trade__trade_reset_trade_c2s,
    'trade::trade_reset_trade_s2c': write_trade__trade_reset_trade_s2c,
    'trade::trade_trade_failure': write_trade__trade_trade_failure,
    'turbine_chat::communication_chat_room_tracker': write_turbine_chat__communication_chat_room_tracker,
    'turbine_chat::communication_turbine_chat_c2s': write_turbine_chat__communication_turbine_chat_c2s,
    'turbine_chat::communication_turbine_chat_s2c': write_turbine_chat__communication_turbine_chat_s2c,
    'vendors::vendor_buy': write_vendors__vendor_buy,
    'vendors::vendor_sell': write_vendors__vendor_sell,
    'vendors::vendor_vendor_info': write_vendors__vendor_vendor_info,
    'writing::writing_book_add_page': write_writing__writing_book_add_page,
    'writing::writing_book_add_page_response': write_writing__writing_book_add_page_response,
    'writing::writing_book_data': write_writing__writing_book_data,
    'writing::writing_book_delete_page': write_writing__writing_book_delete_page,
    'writing::writing_book_delete_page_response': write_writing__writing_book_delete_page_response,
    'writing::writing_book_modify_page': write_writing__writing_book_modify_page,
    'writing::writing_book_modify_page_response': write_writing__writing_book_modify_page_response,
    'writing::writing_book_open': write_writing__writing_book_open,
    'writing::writing_book_page_data': write_writing__writing_book_page_data,
    'writing::writing_book_page_data_response': write_writing__writing_book_page_data_response,
    'writing::writing_set_inscription': write_writing__writing_set_inscription,
}
