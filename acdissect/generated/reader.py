# Generated from ksy/ by `python -m acdissect.schema.generate`. Do not edit.
from struct import Struct

from acdissect.schema.codecs import *
from acdissect.schema.reading import *

from .model import SCHEMA

field_patching__compressed_resource__data = SCHEMA.types['patching::compressed_resource'].by_id['data']
field_patching__plain_resource__data = SCHEMA.types['patching::plain_resource'].by_id['data']
flags_advancement__attribute_flags = FlagNames(SCHEMA.enums['advancement::attribute_flags'])
flags_allegiance__member_flags = FlagNames(SCHEMA.enums['allegiance::member_flags'])
flags_appraisal__appraisal_flags = FlagNames(SCHEMA.enums['appraisal::appraisal_flags'])
flags_appraisal__armor_highlight = FlagNames(SCHEMA.enums['appraisal::armor_highlight'])
flags_appraisal__creature_profile_flags = FlagNames(SCHEMA.enums['appraisal::creature_profile_flags'])
flags_appraisal__hook_profile_flags = FlagNames(SCHEMA.enums['appraisal::hook_profile_flags'])
flags_appraisal__resistance_highlight = FlagNames(SCHEMA.enums['appraisal::resistance_highlight'])
flags_appraisal__weapon_highlight = FlagNames(SCHEMA.enums['appraisal::weapon_highlight'])
flags_character_enums__character_options1 = FlagNames(SCHEMA.enums['character_enums::character_options1'])
flags_character_enums__character_options2 = FlagNames(SCHEMA.enums['character_enums::character_options2'])
flags_character_enums__spell_book_filter = FlagNames(SCHEMA.enums['character_enums::spell_book_filter'])
flags_chat_enums__text_type_mask = FlagNames(SCHEMA.enums['chat_enums::text_type_mask'])
flags_combat__attack_condition = FlagNames(SCHEMA.enums['combat::attack_condition'])
flags_house__access_flags = FlagNames(SCHEMA.enums['house::access_flags'])
flags_house__house_flags = FlagNames(SCHEMA.enums['house::house_flags'])
flags_item_enums__ammo_type = FlagNames(SCHEMA.enums['item_enums::ammo_type'])
flags_item_enums__coverage_mask = FlagNames(SCHEMA.enums['item_enums::coverage_mask'])
flags_item_enums__damage_type = FlagNames(SCHEMA.enums['item_enums::damage_type'])
flags_item_enums__equip_mask = FlagNames(SCHEMA.enums['item_enums::equip_mask'])
flags_item_enums__hook_type = FlagNames(SCHEMA.enums['item_enums::hook_type'])
flags_item_enums__item_type = FlagNames(SCHEMA.enums['item_enums::item_type'])
flags_item_enums__usable = FlagNames(SCHEMA.enums['item_enums::usable'])
flags_magic__registry_flags = FlagNames(SCHEMA.enums['magic::registry_flags'])
flags_magic__stat_flags = FlagNames(SCHEMA.enums['magic::stat_flags'])
flags_motion__interpreted_state_flags = FlagNames(SCHEMA.enums['motion::interpreted_state_flags'])
flags_motion__movement_flags = FlagNames(SCHEMA.enums['motion::movement_flags'])
flags_motion__parameter_flags = FlagNames(SCHEMA.enums['motion::parameter_flags'])
flags_motion__raw_state_flags = FlagNames(SCHEMA.enums['motion::raw_state_flags'])
flags_movement__contact_flags = FlagNames(SCHEMA.enums['movement::contact_flags'])
flags_movement__position_flags = FlagNames(SCHEMA.enums['movement::position_flags'])
flags_object_physics__physics_flags = FlagNames(SCHEMA.enums['object_physics::physics_flags'])
flags_object_physics__physics_state = FlagNames(SCHEMA.enums['object_physics::physics_state'])
flags_player_description__property_flags = FlagNames(SCHEMA.enums['player_description::property_flags'])
flags_player_description__section_flags = FlagNames(SCHEMA.enums['player_description::section_flags'])
flags_player_settings__generic_option_flags = FlagNames(SCHEMA.enums['player_settings::generic_option_flags'])
flags_player_settings__module_flags = FlagNames(SCHEMA.enums['player_settings::module_flags'])
flags_player_settings__text_filter_flags = FlagNames(SCHEMA.enums['player_settings::text_filter_flags'])
flags_weenie_description__behavior = FlagNames(SCHEMA.enums['weenie_description::behavior'])
flags_weenie_description__old_weenie_flags = FlagNames(SCHEMA.enums['weenie_description::old_weenie_flags'])
flags_weenie_description__ui_effect = FlagNames(SCHEMA.enums['weenie_description::ui_effect'])
flags_weenie_description__weenie_flags = FlagNames(SCHEMA.enums['weenie_description::weenie_flags'])
flags_weenie_description__weenie_flags2 = FlagNames(SCHEMA.enums['weenie_description::weenie_flags2'])
flags_weenie_templates__destination_flags = FlagNames(SCHEMA.enums['weenie_templates::destination_flags'])
flags_weenie_templates__generation_place = FlagNames(SCHEMA.enums['weenie_templates::generation_place'])
flags_weenie_templates__generation_trigger = FlagNames(SCHEMA.enums['weenie_templates::generation_trigger'])
iter_unpack_le_HH = Struct('<HH').iter_unpack
iter_unpack_le_HHf = Struct('<HHf').iter_unpack
iter_unpack_le_I = Struct('<I').iter_unpack
iter_unpack_le_IHHIIIId = Struct('<IHHIIIId').iter_unpack
iter_unpack_le_II = Struct('<II').iter_unpack
iter_unpack_le_III = Struct('<III').iter_unpack
iter_unpack_le_IIIIdd = Struct('<IIIIdd').iter_unpack
iter_unpack_le_IIdIIIII = Struct('<IIdIIIII').iter_unpack
iter_unpack_le_IIfIiI = Struct('<IIfIiI').iter_unpack
iter_unpack_le_IIfffffff = Struct('<IIfffffff').iter_unpack
iter_unpack_le_Id = Struct('<Id').iter_unpack
iter_unpack_le_IdI = Struct('<IdI').iter_unpack
iter_unpack_le_Ii = Struct('<Ii').iter_unpack
iter_unpack_le_Iq = Struct('<Iq').iter_unpack
iter_unpack_le_fIdIIIIIIfIfffffffI = Struct('<fIdIIIIIIfIfffffffI').iter_unpack
iter_unpack_le_iII = Struct('<iII').iter_unpack
name_admin__environment_change = SCHEMA.enums['admin::environment_change'].names.get
name_allegiance__house_action = SCHEMA.enums['allegiance::house_action'].names.get
name_allegiance__lock_action = SCHEMA.enums['allegiance::lock_action'].names.get
name_allegiance__officer_level = SCHEMA.enums['allegiance::officer_level'].names.get
name_character__confirmation_type = SCHEMA.enums['character::confirmation_type'].names.get
name_character_enums__attribute = SCHEMA.enums['character_enums::attribute'].names.get
name_character_enums__character_option = SCHEMA.enums['character_enums::character_option'].names.get
name_character_enums__gender = SCHEMA.enums['character_enums::gender'].names.get
name_character_enums__heritage_group = SCHEMA.enums['character_enums::heritage_group'].names.get
name_character_enums__skill = SCHEMA.enums['character_enums::skill'].names.get
name_character_enums__skill_advancement_class = SCHEMA.enums['character_enums::skill_advancement_class'].names.get
name_character_enums__vital = SCHEMA.enums['character_enums::vital'].names.get
name_chat_enums__channel = SCHEMA.enums['chat_enums::channel'].names.get
name_chat_enums__text_type = SCHEMA.enums['chat_enums::text_type'].names.get
name_chess__move_result = SCHEMA.enums['chess::move_result'].names.get
name_chess__move_type = SCHEMA.enums['chess::move_type'].names.get
name_chess__team = SCHEMA.enums['chess::team'].names.get
name_combat__attack_height = SCHEMA.enums['combat::attack_height'].names.get
name_combat__combat_mode = SCHEMA.enums['combat::combat_mode'].names.get
name_combat__damage_location = SCHEMA.enums['combat::damage_location'].names.get
name_contract_enums__contract = SCHEMA.enums['contract_enums::contract'].names.get
name_effect_enums__play_script = SCHEMA.enums['effect_enums::play_script'].names.get
name_effect_enums__sound = SCHEMA.enums['effect_enums::sound'].names.get
name_emote_scripts__emote_category = SCHEMA.enums['emote_scripts::emote_category'].names.get
name_emote_scripts__emote_type = SCHEMA.enums['emote_scripts::emote_type'].names.get
name_emote_scripts__vendor_event = SCHEMA.enums['emote_scripts::vendor_event'].names.get
name_error_enums__weenie_error = SCHEMA.enums['error_enums::weenie_error'].names.get
name_fellowship__fellow_update_type = SCHEMA.enums['fellowship::fellow_update_type'].names.get
name_house__house_type = SCHEMA.enums['house::house_type'].names.get
name_item_enums__combat_use = SCHEMA.enums['item_enums::combat_use'].names.get
name_item_enums__container_kind = SCHEMA.enums['item_enums::container_kind'].names.get
name_item_enums__material_type = SCHEMA.enums['item_enums::material_type'].names.get
name_item_enums__weenie_type = SCHEMA.enums['item_enums::weenie_type'].names.get
name_login__char_gen_result = SCHEMA.enums['login::char_gen_result'].names.get
name_login__character_error = SCHEMA.enums['login::character_error'].names.get
name_motion__hold_key = SCHEMA.enums['motion::hold_key'].names.get
name_motion__movement_type = SCHEMA.enums['motion::movement_type'].names.get
name_motion_enums__motion_command = SCHEMA.enums['motion_enums::motion_command'].names.get
name_motion_enums__short_motion_command = SCHEMA.enums['motion_enums::short_motion_command'].names.get
name_object_physics__parent_location = SCHEMA.enums['object_physics::parent_location'].names.get
name_object_physics__placement = SCHEMA.enums['object_physics::placement'].names.get
name_patching__dat_file = SCHEMA.enums['patching::dat_file'].names.get
name_patching__language = SCHEMA.enums['patching::language'].names.get
name_patching__resource_type = SCHEMA.enums['patching::resource_type'].names.get
name_player_settings__option_key = SCHEMA.enums['player_settings::option_key'].names.get
name_property_enums__bool_property = SCHEMA.enums['property_enums::bool_property'].names.get
name_property_enums__data_id_property = SCHEMA.enums['property_enums::data_id_property'].names.get
name_property_enums__float_property = SCHEMA.enums['property_enums::float_property'].names.get
name_property_enums__instance_id_property = SCHEMA.enums['property_enums::instance_id_property'].names.get
name_property_enums__int64_property = SCHEMA.enums['property_enums::int64_property'].names.get
name_property_enums__int_property = SCHEMA.enums['property_enums::int_property'].names.get
name_property_enums__position_property = SCHEMA.enums['property_enums::position_property'].names.get
name_property_enums__string_property = SCHEMA.enums['property_enums::string_property'].names.get
name_social__contract_stage = SCHEMA.enums['social::contract_stage'].names.get
name_social__friends_update_type = SCHEMA.enums['social::friends_update_type'].names.get
name_spell_enums__spell_category = SCHEMA.enums['spell_enums::spell_category'].names.get
name_spell_enums__spell_set = SCHEMA.enums['spell_enums::spell_set'].names.get
name_title_enums__character_title = SCHEMA.enums['title_enums::character_title'].names.get
name_trade__end_trade_reason = SCHEMA.enums['trade::end_trade_reason'].names.get
name_trade__trade_side = SCHEMA.enums['trade::trade_side'].names.get
name_trade__trade_status = SCHEMA.enums['trade::trade_status'].names.get
name_turbine_chat__blob_type = SCHEMA.enums['turbine_chat::blob_type'].names.get
name_turbine_chat__chat_type = SCHEMA.enums['turbine_chat::chat_type'].names.get
name_turbine_chat__dispatch_type = SCHEMA.enums['turbine_chat::dispatch_type'].names.get
name_vendors__description_form = SCHEMA.enums['vendors::description_form'].names.get
name_weenie_description__radar_behavior = SCHEMA.enums['weenie_description::radar_behavior'].names.get
name_weenie_description__radar_color = SCHEMA.enums['weenie_description::radar_color'].names.get
name_weenie_templates__body_part_kind = SCHEMA.enums['weenie_templates::body_part_kind'].names.get
unpack_from_le_B = Struct('<B').unpack_from
unpack_from_le_BB = Struct('<BB').unpack_from
unpack_from_le_BBBB = Struct('<BBBB').unpack_from
unpack_from_le_BBH = Struct('<BBH').unpack_from
unpack_from_le_BI = Struct('<BI').unpack_from
unpack_from_le_BIHHIIIId = Struct('<BIHHIIIId').unpack_from
unpack_from_le_BII = Struct('<BII').unpack_from
unpack_from_le_BIIHHIIIId = Struct('<BIIHHIIIId').unpack_from
unpack_from_le_BIII = Struct('<BIII').unpack_from
unpack_from_le_BIIII = Struct('<BIIII').unpack_from
unpack_from_le_BIIIII = Struct('<BIIIII').unpack_from
unpack_from_le_BIIIIII = Struct('<BIIIIII').unpack_from
unpack_from_le_BIIIfffffff = Struct('<BIIIfffffff').unpack_from
unpack_from_le_BIId = Struct('<BIId').unpack_from
unpack_from_le_BIIfffffff = Struct('<BIIfffffff').unpack_from
unpack_from_le_BIIi = Struct('<BIIi').unpack_from
unpack_from_le_BIIq = Struct('<BIIq').unpack_from
unpack_from_le_BId = Struct('<BId').unpack_from
unpack_from_le_BIi = Struct('<BIi').unpack_from
unpack_from_le_BIq = Struct('<BIq').unpack_from
unpack_from_le_H = Struct('<H').unpack_from
unpack_from_le_HH = Struct('<HH').unpack_from
unpack_from_le_HHHH = Struct('<HHHH').unpack_from
unpack_from_le_HHHHHHB = Struct('<HHHHHHB').unpack_from
unpack_from_le_HHHHHHHHH = Struct('<HHHHHHHHH').unpack_from
unpack_from_le_HHHHIddIffdIIf = Struct('<HHHHIddIffdIIf').unpack_from
unpack_from_le_HHII = Struct('<HHII').unpack_from
unpack_from_le_HHIIIId = Struct('<HHIIIId').unpack_from
unpack_from_le_HHf = Struct('<HHf').unpack_from
unpack_from_le_I = Struct('<I').unpack_from
unpack_from_le_IBB = Struct('<IBB').unpack_from
unpack_from_le_IH = Struct('<IH').unpack_from
unpack_from_le_IHH = Struct('<IHH').unpack_from
unpack_from_le_IHHHB = Struct('<IHHHB').unpack_from
unpack_from_le_IHHIIIId = Struct('<IHHIIIId').unpack_from
unpack_from_le_II = Struct('<II').unpack_from
unpack_from_le_IIHH = Struct('<IIHH').unpack_from
unpack_from_le_III = Struct('<III').unpack_from
unpack_from_le_IIII = Struct('<IIII').unpack_from
unpack_from_le_IIIIBBH = Struct('<IIIIBBH').unpack_from
unpack_from_le_IIIIHH = Struct('<IIIIHH').unpack_from
unpack_from_le_IIIII = Struct('<IIIII').unpack_from
unpack_from_le_IIIIIBI = Struct('<IIIIIBI').unpack_from
unpack_from_le_IIIIIIIII = Struct('<IIIIIIIII').unpack_from
unpack_from_le_IIIIIIIIII = Struct('<IIIIIIIIII').unpack_from
unpack_from_le_IIIIIIIIIIIIIIii = Struct('<IIIIIIIIIIIIIIii').unpack_from
unpack_from_le_IIIIIffII = Struct('<IIIIIffII').unpack_from
unpack_from_le_IIIIdd = Struct('<IIIIdd').unpack_from
unpack_from_le_IIIIdddddI = Struct('<IIIIdddddI').unpack_from
unpack_from_le_IIIIiiiiII = Struct('<IIIIiiiiII').unpack_from
unpack_from_le_IIIdd = Struct('<IIIdd').unpack_from
unpack_from_le_IIIddII = Struct('<IIIddII').unpack_from
unpack_from_le_IIIi = Struct('<IIIi').unpack_from
unpack_from_le_IIIiiiiiiiIiIiIiIddddddiiiiiiiiII = Struct('<IIIiiiiiiiIiIiIiIddddddiiiiiiiiII').unpack_from
unpack_from_le_IId = Struct('<IId').unpack_from
unpack_from_le_IIdIIIII = Struct('<IIdIIIII').unpack_from
unpack_from_le_IIf = Struct('<IIf').unpack_from
unpack_from_le_IIfIiI = Struct('<IIfIiI').unpack_from
unpack_from_le_IIfffffff = Struct('<IIfffffff').unpack_from
unpack_from_le_IIi = Struct('<IIi').unpack_from
unpack_from_le_IIiI = Struct('<IIiI').unpack_from
unpack_from_le_IIifiiiiiiiiiI = Struct('<IIifiiiiiiiiiI').unpack_from
unpack_from_le_Id = Struct('<Id').unpack_from
unpack_from_le_IdI = Struct('<IdI').unpack_from
unpack_from_le_IdIII = Struct('<IdIII').unpack_from
unpack_from_le_IdIIII = Struct('<IdIIII').unpack_from
unpack_from_le_IdIIIII = Struct('<IdIIIII').unpack_from
unpack_from_le_If = Struct('<If').unpack_from
unpack_from_le_IfI = Struct('<IfI').unpack_from
unpack_from_le_Iff = Struct('<Iff').unpack_from
unpack_from_le_Ifff = Struct('<Ifff').unpack_from
unpack_from_le_IfffIfffffff = Struct('<IfffIfffffff').unpack_from
unpack_from_le_Iffffff = Struct('<Iffffff').unpack_from
unpack_from_le_IffffffHH = Struct('<IffffffHH').unpack_from
unpack_from_le_Ifffffff = Struct('<Ifffffff').unpack_from
unpack_from_le_IfffffffHHHHB = Struct('<IfffffffHHHHB').unpack_from
unpack_from_le_Ii = Struct('<Ii').unpack_from
unpack_from_le_IiI = Struct('<IiI').unpack_from
unpack_from_le_IiiI = Struct('<IiiI').unpack_from
unpack_from_le_IiiiI = Struct('<IiiiI').unpack_from
unpack_from_le_Iq = Struct('<Iq').unpack_from
unpack_from_le_Q = Struct('<Q').unpack_from
unpack_from_le_QQ = Struct('<QQ').unpack_from
unpack_from_le_QQI = Struct('<QQI').unpack_from
unpack_from_le_d = Struct('<d').unpack_from
unpack_from_le_dQQ = Struct('<dQQ').unpack_from
unpack_from_le_ddI = Struct('<ddI').unpack_from
unpack_from_le_f = Struct('<f').unpack_from
unpack_from_le_fIdIIIIIIfIfffffffI = Struct('<fIdIIIIIIfIfffffffI').unpack_from
unpack_from_le_ff = Struct('<ff').unpack_from
unpack_from_le_fff = Struct('<fff').unpack_from
unpack_from_le_ffff = Struct('<ffff').unpack_from
unpack_from_le_fffffff = Struct('<fffffff').unpack_from
unpack_from_le_ffffffff = Struct('<ffffffff').unpack_from
unpack_from_le_ffffffffffff = Struct('<ffffffffffff').unpack_from
unpack_from_le_i = Struct('<i').unpack_from
unpack_from_le_iI = Struct('<iI').unpack_from
unpack_from_le_iII = Struct('<iII').unpack_from
unpack_from_le_if = Struct('<if').unpack_from
unpack_from_le_ii = Struct('<ii').unpack_from
unpack_from_le_iiI = Struct('<iiI').unpack_from
unpack_from_le_iii = Struct('<iii').unpack_from
unpack_from_le_iiii = Struct('<iiii').unpack_from


def read_admin__admin_environs(data, pos):
    v_change, = unpack_from_le_I(data, pos)
    return {'change': name_admin__environment_change(v_change, v_change)}, pos + 4


def read_admin__admin_query_plugin(data, pos):
    v_context, = unpack_from_le_I(data, pos)
    pos += 4
    v_plugin_name, pos = read_pstring(data, pos)
    return {'context': v_context, 'plugin_name': v_plugin_name}, pos


def read_admin__admin_query_plugin_list(data, pos):
    v_context, = unpack_from_le_I(data, pos)
    return {'context': v_context}, pos + 4


def read_admin__admin_query_plugin_list_response(data, pos):
    v_context, = unpack_from_le_I(data, pos)
    pos += 4
    v_plugins, pos = read_pstring(data, pos)
    return {'context': v_context, 'plugins': v_plugins}, pos


def read_admin__admin_query_plugin_response(data, pos):
    v_context, v_success, = unpack_from_le_II(data, pos)
    pos += 8
    v_plugin_name, pos = read_pstring(data, pos)
    v_author, pos = read_pstring(data, pos)
    v_email, pos = read_pstring(data, pos)
    v_web_page, pos = read_pstring(data, pos)
    return {'context': v_context, 'success': boolean(v_success, v_success), 'plugin_name': v_plugin_name, 'author': v_author, 'email': v_email, 'web_page': v_web_page}, pos


def read_admin__admin_query_plugin_response2(data, pos):
    v_player_name, pos = read_pstring(data, pos)
    v_plugin_name, pos = read_pstring(data, pos)
    v_author, pos = read_pstring(data, pos)
    v_email, pos = read_pstring(data, pos)
    v_web_page, pos = read_pstring(data, pos)
    return {'player_name': v_player_name, 'plugin_name': v_plugin_name, 'author': v_author, 'email': v_email, 'web_page': v_web_page}, pos


def read_admin__admin_receive_account_data(data, pos):
    v_unknown, v_num_accounts, = unpack_from_le_II(data, pos)
    if (v_num_accounts > 1000000): raise ValueError
    pos += 8
    items_accounts = []
    for v__index in range(v_num_accounts):
        if pos >= len(data): raise ValueError
        v_accounts, pos = read_admin__account_record(data, pos)
        items_accounts.append(v_accounts)
    return {'unknown': v_unknown, 'num_accounts': v_num_accounts, 'accounts': items_accounts}, pos


def read_admin__account_record(data, pos):
    v_account, pos = read_pstring(data, pos)
    v_bookie_id, = unpack_from_le_I(data, pos)
    return {'account': v_account, 'bookie_id': v_bookie_id}, pos + 4


def read_admin__admin_receive_player_data(data, pos):
    v_unknown, v_num_players, = unpack_from_le_iI(data, pos)
    if (v_num_players > 1000000): raise ValueError
    pos += 8
    items_players = []
    for v__index in range(v_num_players):
        if pos >= len(data): raise ValueError
        v_players, pos = read_admin__player_record(data, pos)
        items_players.append(v_players)
    return {'unknown': v_unknown, 'num_players': v_num_players, 'players': items_players}, pos


def read_admin__player_record(data, pos):
    v_name, pos = read_pstring(data, pos)
    v_bookie_id, = unpack_from_le_I(data, pos)
    return {'name': v_name, 'bookie_id': v_bookie_id}, pos + 4


def read_admin__admin_send_admin_get_server_version(data, pos):
    return {}, pos


def read_admin__admin_send_admin_restore_character(data, pos):
    v_object_id, = unpack_from_le_I(data, pos)
    pos += 4
    v_name, pos = read_pstring(data, pos)
    v_account, pos = read_pstring(data, pos)
    return {'object_id': v_object_id, 'name': v_name, 'account': v_account}, pos


def read_admin__advocate_teleport(data, pos):
    v_name, pos = read_pstring(data, pos)
    t0, t1, t2, t3, t4, t5, t6, t7, = unpack_from_le_Ifffffff(data, pos)
    return {'name': v_name, 'position': {'cell_id': t0, 'origin': {'x': t1, 'y': t2, 'z': t3}, 'rotation': {'w': t4, 'x': t5, 'y': t6, 'z': t7}}}, pos + 32


def read_geometry__position(data, pos):
    v_cell_id, t0, t1, t2, t3, t4, t5, t6, = unpack_from_le_Ifffffff(data, pos)
    return {'cell_id': v_cell_id, 'origin': {'x': t0, 'y': t1, 'z': t2}, 'rotation': {'w': t3, 'x': t4, 'y': t5, 'z': t6}}, pos + 32


def read_geometry__vector(data, pos):
    v_x, v_y, v_z, = unpack_from_le_fff(data, pos)
    return {'x': v_x, 'y': v_y, 'z': v_z}, pos + 12


def read_geometry__quaternion(data, pos):
    v_w, v_x, v_y, v_z, = unpack_from_le_ffff(data, pos)
    return {'w': v_w, 'x': v_x, 'y': v_y, 'z': v_z}, pos + 16


def read_admin__misc_portal_storm(data, pos):
    return {}, pos


def read_admin__misc_portal_storm_brewing(data, pos):
    v_extent, = unpack_from_le_f(data, pos)
    return {'extent': v_extent}, pos + 4


def read_admin__misc_portal_storm_imminent(data, pos):
    v_extent, = unpack_from_le_f(data, pos)
    return {'extent': v_extent}, pos + 4


def read_admin__misc_portal_storm_subsided(data, pos):
    return {}, pos


def read_advancement__qualities_private_update_attribute(data, pos):
    v_sequence, v_key, t0, t1, t2, = unpack_from_le_BIIII(data, pos)
    return {'sequence': v_sequence, 'key': name_character_enums__attribute(v_key, v_key), 'value': {'ranks': t0, 'starting_value': t1, 'experience_spent': t2}}, pos + 17


def read_advancement__attribute_record(data, pos):
    v_ranks, v_starting_value, v_experience_spent, = unpack_from_le_III(data, pos)
    return {'ranks': v_ranks, 'starting_value': v_starting_value, 'experience_spent': v_experience_spent}, pos + 12


def read_advancement__qualities_private_update_attribute2nd(data, pos):
    v_sequence, v_key, t0, t1, t2, t3, = unpack_from_le_BIIIII(data, pos)
    return {'sequence': v_sequence, 'key': name_character_enums__vital(v_key, v_key), 'value': {'ranks': t0, 'starting_value': t1, 'experience_spent': t2, 'current': t3}}, pos + 21


def read_advancement__vital_record(data, pos):
    v_ranks, v_starting_value, v_experience_spent, v_current, = unpack_from_le_IIII(data, pos)
    return {'ranks': v_ranks, 'starting_value': v_starting_value, 'experience_spent': v_experience_spent, 'current': v_current}, pos + 16


def read_advancement__qualities_private_update_attribute2nd_level(data, pos):
    v_sequence, v_key, v_value, = unpack_from_le_BII(data, pos)
    return {'sequence': v_sequence, 'key': name_character_enums__vital(v_key, v_key), 'value': v_value}, pos + 9


def read_advancement__qualities_private_update_attribute_level(data, pos):
    v_sequence, v_key, v_value, = unpack_from_le_BII(data, pos)
    return {'sequence': v_sequence, 'key': name_character_enums__attribute(v_key, v_key), 'value': v_value}, pos + 9


def read_advancement__qualities_private_update_skill(data, pos):
    v_sequence, v_key, t0, t1, t2, t3, t4, t5, t6, = unpack_from_le_BIHHIIIId(data, pos)
    return {'sequence': v_sequence, 'key': name_character_enums__skill(v_key, v_key), 'value': {'ranks': t0, 'adjust_experience': t1, 'advancement_class': name_character_enums__skill_advancement_class(t2, t2), 'experience_spent': t3, 'starting_value': t4, 'last_check_difficulty': t5, 'last_used_time': t6}}, pos + 33


def read_advancement__skill_record(data, pos):
    v_ranks, v_adjust_experience, v_advancement_class, v_experience_spent, v_starting_value, v_last_check_difficulty, v_last_used_time, = unpack_from_le_HHIIIId(data, pos)
    return {'ranks': v_ranks, 'adjust_experience': v_adjust_experience, 'advancement_class': name_character_enums__skill_advancement_class(v_advancement_class, v_advancement_class), 'experience_spent': v_experience_spent, 'starting_value': v_starting_value, 'last_check_difficulty': v_last_check_difficulty, 'last_used_time': v_last_used_time}, pos + 28


def read_advancement__qualities_private_update_skill_ac(data, pos):
    v_sequence, v_key, v_value, = unpack_from_le_BII(data, pos)
    return {'sequence': v_sequence, 'key': name_character_enums__skill(v_key, v_key), 'value': name_character_enums__skill_advancement_class(v_value, v_value)}, pos + 9


def read_advancement__qualities_private_update_skill_level(data, pos):
    v_sequence, v_key, v_value, = unpack_from_le_BII(data, pos)
    return {'sequence': v_sequence, 'key': name_character_enums__skill(v_key, v_key), 'value': v_value}, pos + 9


def read_advancement__qualities_update_attribute(data, pos):
    v_sequence, v_object_id, v_key, t0, t1, t2, = unpack_from_le_BIIIII(data, pos)
    return {'sequence': v_sequence, 'object_id': v_object_id, 'key': name_character_enums__attribute(v_key, v_key), 'value': {'ranks': t0, 'starting_value': t1, 'experience_spent': t2}}, pos + 21


def read_advancement__qualities_update_attribute2nd(data, pos):
    v_sequence, v_object_id, v_key, t0, t1, t2, t3, = unpack_from_le_BIIIIII(data, pos)
    return {'sequence': v_sequence, 'object_id': v_object_id, 'key': name_character_enums__vital(v_key, v_key), 'value': {'ranks': t0, 'starting_value': t1, 'experience_spent': t2, 'current': t3}}, pos + 25


def read_advancement__qualities_update_attribute2nd_level(data, pos):
    v_sequence, v_object_id, v_key, v_value, = unpack_from_le_BIII(data, pos)
    return {'sequence': v_sequence, 'object_id': v_object_id, 'key': name_character_enums__vital(v_key, v_key), 'value': v_value}, pos + 13


def read_advancement__qualities_update_attribute_level(data, pos):
    v_sequence, v_object_id, v_key, v_value, = unpack_from_le_BIII(data, pos)
    return {'sequence': v_sequence, 'object_id': v_object_id, 'key': name_character_enums__attribute(v_key, v_key), 'value': v_value}, pos + 13


def read_advancement__qualities_update_skill(data, pos):
    v_sequence, v_object_id, v_key, t0, t1, t2, t3, t4, t5, t6, = unpack_from_le_BIIHHIIIId(data, pos)
    return {'sequence': v_sequence, 'object_id': v_object_id, 'key': name_character_enums__skill(v_key, v_key), 'value': {'ranks': t0, 'adjust_experience': t1, 'advancement_class': name_character_enums__skill_advancement_class(t2, t2), 'experience_spent': t3, 'starting_value': t4, 'last_check_difficulty': t5, 'last_used_time': t6}}, pos + 37


def read_advancement__qualities_update_skill_ac(data, pos):
    v_sequence, v_object_id, v_key, v_value, = unpack_from_le_BIII(data, pos)
    return {'sequence': v_sequence, 'object_id': v_object_id, 'key': name_character_enums__skill(v_key, v_key), 'value': name_character_enums__skill_advancement_class(v_value, v_value)}, pos + 13


def read_advancement__qualities_update_skill_level(data, pos):
    v_sequence, v_object_id, v_key, v_value, = unpack_from_le_BIII(data, pos)
    return {'sequence': v_sequence, 'object_id': v_object_id, 'key': name_character_enums__skill(v_key, v_key), 'value': v_value}, pos + 13


def read_advancement__train_train_attribute(data, pos):
    v_attribute, v_experience, = unpack_from_le_II(data, pos)
    return {'attribute': name_character_enums__attribute(v_attribute, v_attribute), 'experience': v_experience}, pos + 8


def read_advancement__train_train_attribute2nd(data, pos):
    v_vital, v_experience, = unpack_from_le_II(data, pos)
    return {'vital': name_character_enums__vital(v_vital, v_vital), 'experience': v_experience}, pos + 8


def read_advancement__train_train_skill(data, pos):
    v_skill, v_experience, = unpack_from_le_II(data, pos)
    return {'skill': name_character_enums__skill(v_skill, v_skill), 'experience': v_experience}, pos + 8


def read_advancement__train_train_skill_advancement_class(data, pos):
    v_skill, v_credits, = unpack_from_le_II(data, pos)
    return {'skill': name_character_enums__skill(v_skill, v_skill), 'credits': v_credits}, pos + 8


def read_allegiance__allegiance_add_allegiance_ban(data, pos):
    v_name, pos = read_pstring(data, pos)
    return {'name': v_name}, pos


def read_allegiance__allegiance_allegiance_chat_boot(data, pos):
    v_name, pos = read_pstring(data, pos)
    v_reason, pos = read_pstring(data, pos)
    return {'name': v_name, 'reason': v_reason}, pos


def read_allegiance__allegiance_allegiance_chat_gag(data, pos):
    v_name, pos = read_pstring(data, pos)
    v_gagged, = unpack_from_le_I(data, pos)
    return {'name': v_name, 'gagged': boolean(v_gagged, v_gagged)}, pos + 4


def read_allegiance__allegiance_allegiance_info_request(data, pos):
    v_name, pos = read_pstring(data, pos)
    return {'name': v_name}, pos


def read_allegiance__allegiance_allegiance_info_response_event(data, pos):
    v_object_id, = unpack_from_le_I(data, pos)
    pos += 4
    v_profile, pos = read_allegiance__allegiance_profile(data, pos)
    return {'object_id': v_object_id, 'profile': v_profile}, pos


def read_allegiance__allegiance_profile(data, pos):
    v_total_members, v_total_vassals, v_num_members, v_version, = unpack_from_le_IIHH(data, pos)
    pos += 12
    out = {'total_members': v_total_members, 'total_vassals': v_total_vassals, 'num_members': v_num_members, 'version': v_version}
    if ((v_version >= 1) and (v_version < 6)):
        v_spokesperson_id, = unpack_from_le_I(data, pos)
        pos += 4
        out['spokesperson_id'] = v_spokesperson_id
    if (v_version >= 6):
        v_officers, pos = read_allegiance__officer_table(data, pos)
        out['officers'] = v_officers
    if (v_version >= 9):
        v_num_officer_titles, = unpack_from_le_I(data, pos)
        if (v_num_officer_titles > 1000): raise ValueError
        pos += 4
        items_officer_titles = []
        for v__index in range(v_num_officer_titles):
            if pos >= len(data): raise ValueError
            v_officer_titles, pos = read_pstring(data, pos)
            items_officer_titles.append(v_officer_titles)
        out['num_officer_titles'] = v_num_officer_titles
        out['officer_titles'] = items_officer_titles
    if (v_version >= 2):
        v_monarch_broadcast_time, v_monarch_broadcasts_today, v_spokesperson_broadcast_time, v_spokesperson_broadcasts_today, = unpack_from_le_IIII(data, pos)
        pos += 16
        out['monarch_broadcast_time'] = v_monarch_broadcast_time
        out['monarch_broadcasts_today'] = v_monarch_broadcasts_today
        out['spokesperson_broadcast_time'] = v_spokesperson_broadcast_time
        out['spokesperson_broadcasts_today'] = v_spokesperson_broadcasts_today
    if (v_version >= 3):
        v_motd, pos = read_pstring(data, pos)
        v_motd_set_by, pos = read_pstring(data, pos)
        out['motd'] = v_motd
        out['motd_set_by'] = v_motd_set_by
    if (v_version >= 4):
        v_chat_room_id, = unpack_from_le_I(data, pos)
        pos += 4
        out['chat_room_id'] = v_chat_room_id
    if (v_version >= 7):
        t0, t1, t2, t3, t4, t5, t6, t7, = unpack_from_le_Ifffffff(data, pos)
        pos += 32
        out['bind_point'] = {'cell_id': t0, 'origin': {'x': t1, 'y': t2, 'z': t3}, 'rotation': {'w': t4, 'x': t5, 'y': t6, 'z': t7}}
    if (v_version >= 8):
        v_name, pos = read_pstring(data, pos)
        v_name_set_time, = unpack_from_le_I(data, pos)
        pos += 4
        out['name'] = v_name
        out['name_set_time'] = v_name_set_time
    if (v_version >= 10):
        v_is_locked, = unpack_from_le_I(data, pos)
        pos += 4
        out['is_locked'] = boolean(v_is_locked, v_is_locked)
    if (v_version >= 11):
        v_approved_vassal_id, = unpack_from_le_I(data, pos)
        pos += 4
        out['approved_vassal_id'] = v_approved_vassal_id
    items_members = []
    for v__index in range(v_num_members):
        if pos >= len(data): raise ValueError
        v_members, pos = read_allegiance__allegiance_member(data, pos, (v__index > 0))
        items_members.append(v_members)
    out['members'] = items_members
    return out, pos


def read_allegiance__officer_table(data, pos):
    t0, = unpack_from_le_I(data, pos)
    v_num_entries = (t0 >> 0 & 0xffffff)
    if (v_num_entries > 100000): raise ValueError
    v_bucket_index = (t0 >> 24 & 0xff)
    pos += 4
    items_entries = []
    end = pos + 8 * v_num_entries
    if end > pos: items_entries = [{'key': t1, 'value': name_allegiance__officer_level(t2, t2)} for t1, t2, in iter_unpack_le_II(data[pos:end])]; pos = end
    return {'num_entries': v_num_entries, 'bucket_index': v_bucket_index, 'entries': items_entries}, pos


def read_allegiance__officer_entry(data, pos):
    v_key, v_value, = unpack_from_le_II(data, pos)
    return {'key': v_key, 'value': name_allegiance__officer_level(v_value, v_value)}, pos + 8


def read_allegiance__allegiance_member(data, pos, v_has_patron):
    out = {}
    if v_has_patron:
        v_patron_id, = unpack_from_le_I(data, pos)
        pos += 4
        out['patron_id'] = v_patron_id
    v_object_id, v_xp_cached, v_xp_tithed, v_flags, v_gender, v_heritage, v_rank, = unpack_from_le_IIIIBBH(data, pos)
    pos += 20
    out['object_id'] = v_object_id
    out['xp_cached'] = v_xp_cached
    out['xp_tithed'] = v_xp_tithed
    out['flags'] = [*flags_allegiance__member_flags[v_flags]]
    out['gender'] = name_character_enums__gender(v_gender, v_gender)
    out['heritage'] = name_character_enums__heritage_group(v_heritage, v_heritage)
    out['rank'] = v_rank
    if (v_flags & 8):
        v_level, = unpack_from_le_I(data, pos)
        pos += 4
        out['level'] = v_level
    v_loyalty, v_leadership, = unpack_from_le_HH(data, pos)
    pos += 4
    out['loyalty'] = v_loyalty
    out['leadership'] = v_leadership
    if (v_flags & 4):
        v_time_online, v_allegiance_age, = unpack_from_le_II(data, pos)
        pos += 8
        out['time_online'] = v_time_online
        out['allegiance_age'] = v_allegiance_age
    if (not ((v_flags & 4) != 0)):
        v_old_time_online, = unpack_from_le_d(data, pos)
        pos += 8
        out['old_time_online'] = v_old_time_online
    v_name, pos = read_pstring(data, pos)
    out['name'] = v_name
    return out, pos


def read_allegiance__allegiance_allegiance_login_notification_event(data, pos):
    v_object_id, v_is_online, = unpack_from_le_II(data, pos)
    return {'object_id': v_object_id, 'is_online': boolean(v_is_online, v_is_online)}, pos + 8


def read_allegiance__allegiance_allegiance_update(data, pos):
    v_rank, = unpack_from_le_I(data, pos)
    pos += 4
    v_profile, pos = read_allegiance__allegiance_profile(data, pos)
    return {'rank': v_rank, 'profile': v_profile}, pos


def read_allegiance__allegiance_allegiance_update_aborted(data, pos):
    v_error, = unpack_from_le_I(data, pos)
    return {'error': name_error_enums__weenie_error(v_error, v_error)}, pos + 4


def read_allegiance__allegiance_allegiance_update_done(data, pos):
    v_error, = unpack_from_le_I(data, pos)
    return {'error': name_error_enums__weenie_error(v_error, v_error)}, pos + 4


def read_allegiance__allegiance_break_allegiance(data, pos):
    v_object_id, = unpack_from_le_I(data, pos)
    return {'object_id': v_object_id}, pos + 4


def read_allegiance__allegiance_break_allegiance_boot(data, pos):
    v_name, pos = read_pstring(data, pos)
    v_whole_account, = unpack_from_le_I(data, pos)
    return {'name': v_name, 'whole_account': boolean(v_whole_account, v_whole_account)}, pos + 4


def read_allegiance__allegiance_clear_allegiance_name(data, pos):
    return {}, pos


def read_allegiance__allegiance_clear_allegiance_officer_titles(data, pos):
    return {}, pos


def read_allegiance__allegiance_clear_allegiance_officers(data, pos):
    return {}, pos


def read_allegiance__allegiance_clear_motd(data, pos):
    return {}, pos


def read_allegiance__allegiance_do_allegiance_house_action(data, pos):
    v_action, = unpack_from_le_I(data, pos)
    return {'action': name_allegiance__house_action(v_action, v_action)}, pos + 4


def read_allegiance__allegiance_do_allegiance_lock_action(data, pos):
    v_action, = unpack_from_le_I(data, pos)
    return {'action': name_allegiance__lock_action(v_action, v_action)}, pos + 4


def read_allegiance__allegiance_list_allegiance_bans(data, pos):
    return {}, pos


def read_allegiance__allegiance_list_allegiance_officer_titles(data, pos):
    return {}, pos


def read_allegiance__allegiance_list_allegiance_officers(data, pos):
    return {}, pos


def read_allegiance__allegiance_query_allegiance_name(data, pos):
    return {}, pos


def read_allegiance__allegiance_query_motd(data, pos):
    return {}, pos


def read_allegiance__allegiance_recall_allegiance_hometown(data, pos):
    return {}, pos


def read_allegiance__allegiance_remove_allegiance_ban(data, pos):
    v_name, pos = read_pstring(data, pos)
    return {'name': v_name}, pos


def read_allegiance__allegiance_remove_allegiance_officer(data, pos):
    v_name, pos = read_pstring(data, pos)
    return {'name': v_name}, pos


def read_allegiance__allegiance_set_allegiance_approved_vassal(data, pos):
    v_name, pos = read_pstring(data, pos)
    return {'name': v_name}, pos


def read_allegiance__allegiance_set_allegiance_name(data, pos):
    v_name, pos = read_pstring(data, pos)
    return {'name': v_name}, pos


def read_allegiance__allegiance_set_allegiance_officer(data, pos):
    v_name, pos = read_pstring(data, pos)
    v_level, = unpack_from_le_I(data, pos)
    return {'name': v_name, 'level': name_allegiance__officer_level(v_level, v_level)}, pos + 4


def read_allegiance__allegiance_set_allegiance_officer_title(data, pos):
    v_level, = unpack_from_le_I(data, pos)
    pos += 4
    v_title, pos = read_pstring(data, pos)
    return {'level': name_allegiance__officer_level(v_level, v_level), 'title': v_title}, pos


def read_allegiance__allegiance_set_motd(data, pos):
    v_text, pos = read_pstring(data, pos)
    return {'text': v_text}, pos


def read_allegiance__allegiance_swear_allegiance(data, pos):
    v_object_id, = unpack_from_le_I(data, pos)
    return {'object_id': v_object_id}, pos + 4


def read_allegiance__allegiance_update_request(data, pos):
    v_subscribe, = unpack_from_le_I(data, pos)
    return {'subscribe': boolean(v_subscribe, v_subscribe)}, pos + 4


def read_appraisal__item_appraise(data, pos):
    v_object_id, = unpack_from_le_I(data, pos)
    return {'object_id': v_object_id}, pos + 4


def read_appraisal__item_appraise_done(data, pos):
    v_unused, = unpack_from_le_I(data, pos)
    return {'unused': v_unused}, pos + 4


def read_appraisal__item_get_inscription_response(data, pos):
    v_object_id, = unpack_from_le_I(data, pos)
    pos += 4
    v_inscription, pos = read_pstring(data, pos)
    v_scribe_id, = unpack_from_le_I(data, pos)
    pos += 4
    v_scribe_name, pos = read_pstring(data, pos)
    v_scribe_account, pos = read_pstring(data, pos)
    return {'object_id': v_object_id, 'inscription': v_inscription, 'scribe_id': v_scribe_id, 'scribe_name': v_scribe_name, 'scribe_account': v_scribe_account}, pos


def read_appraisal__item_query_item_mana(data, pos):
    v_object_id, = unpack_from_le_I(data, pos)
    return {'object_id': v_object_id}, pos + 4


def read_appraisal__item_query_item_mana_response(data, pos):
    v_object_id, v_mana_fraction, v_success, = unpack_from_le_IfI(data, pos)
    return {'object_id': v_object_id, 'mana_fraction': v_mana_fraction, 'success': boolean(v_success, v_success)}, pos + 12


def read_appraisal__item_set_appraise_info(data, pos):
    v_object_id, v_flags, v_success, = unpack_from_le_III(data, pos)
    pos += 12
    out = {'object_id': v_object_id, 'flags': [*flags_appraisal__appraisal_flags[v_flags]], 'success': boolean(v_success, v_success)}
    if (v_flags & 1):
        v_int_properties, pos = read_properties__int_property_table(data, pos)
        out['int_properties'] = v_int_properties
    if (v_flags & 8192):
        v_int64_properties, pos = read_properties__int64_property_table(data, pos)
        out['int64_properties'] = v_int64_properties
    if (v_flags & 2):
        v_bool_properties, pos = read_properties__bool_property_table(data, pos)
        out['bool_properties'] = v_bool_properties
    if (v_flags & 4):
        v_float_properties, pos = read_properties__float_property_table(data, pos)
        out['float_properties'] = v_float_properties
    if (v_flags & 8):
        v_string_properties, pos = read_properties__string_property_table(data, pos)
        out['string_properties'] = v_string_properties
    if (v_flags & 4096):
        v_data_id_properties, pos = read_properties__data_id_property_table(data, pos)
        out['data_id_properties'] = v_data_id_properties
    if (v_flags & 16):
        v_num_spells, = unpack_from_le_I(data, pos)
        if (v_num_spells > 10000): raise ValueError
        pos += 4
        items_spells = []
        end = pos + 4 * v_num_spells
        if end > pos: items_spells = [{'spell_id': (t0 >> 0 & 0x7fffffff), 'is_enchantment': boolean((t0 >> 31 & 0x1), (t0 >> 31 & 0x1))} for t0, in iter_unpack_le_I(data[pos:end])]; pos = end
        out['num_spells'] = v_num_spells
        out['spells'] = items_spells
    if (v_flags & 128):
        t1, t2, t3, t4, t5, t6, t7, t8, = unpack_from_le_ffffffff(data, pos)
        pos += 32
        out['armor'] = {'slash': t1, 'pierce': t2, 'bludgeon': t3, 'cold': t4, 'fire': t5, 'acid': t6, 'nether': t7, 'electric': t8}
    if (v_flags & 256):
        v_creature, pos = read_appraisal__creature_profile(data, pos)
        out['creature'] = v_creature
    if (v_flags & 32):
        t9, t10, t11, t12, t13, t14, t15, t16, t17, t18, = unpack_from_le_IIIIdddddI(data, pos)
        pos += 60
        out['weapon'] = {'damage_type': [*flags_item_enums__damage_type[t9]], 'speed': t10, 'skill': name_character_enums__skill(t11, t11), 'damage': t12, 'damage_variance': t13, 'damage_modifier': t14, 'length': t15, 'max_velocity': t16, 'attack_modifier': t17, 'is_max_velocity_estimated': boolean(t18, t18)}
    if (v_flags & 64):
        t19, t20, t21, = unpack_from_le_III(data, pos)
        pos += 12
        out['hook'] = {'flags': [*flags_appraisal__hook_profile_flags[t19]], 'valid_locations': [*flags_item_enums__equip_mask[t20]], 'ammo_type': [*flags_item_enums__ammo_type[t21]]}
    if (v_flags & 512):
        v_armor_highlights, v_armor_raised, = unpack_from_le_HH(data, pos)
        pos += 4
        out['armor_highlights'] = [*flags_appraisal__armor_highlight[v_armor_highlights]]
        out['armor_raised'] = [*flags_appraisal__armor_highlight[v_armor_raised]]
    if (v_flags & 2048):
        v_weapon_highlights, v_weapon_raised, = unpack_from_le_HH(data, pos)
        pos += 4
        out['weapon_highlights'] = [*flags_appraisal__weapon_highlight[v_weapon_highlights]]
        out['weapon_raised'] = [*flags_appraisal__weapon_highlight[v_weapon_raised]]
    if (v_flags & 1024):
        v_resistance_highlights, v_resistance_raised, = unpack_from_le_HH(data, pos)
        pos += 4
        out['resistance_highlights'] = [*flags_appraisal__resistance_highlight[v_resistance_highlights]]
        out['resistance_raised'] = [*flags_appraisal__resistance_highlight[v_resistance_raised]]
    if (v_flags & 16384):
        t22, t23, t24, t25, t26, t27, t28, t29, t30, = unpack_from_le_IIIIIIIII(data, pos)
        pos += 36
        out['armor_levels'] = {'head': t22, 'chest': t23, 'abdomen': t24, 'upper_arm': t25, 'lower_arm': t26, 'hand': t27, 'upper_leg': t28, 'lower_leg': t29, 'foot': t30}
    return out, pos


def read_properties__int_property_table(data, pos):
    v_num_entries, v_num_buckets, = unpack_from_le_HH(data, pos)
    pos += 4
    items_entries = []
    end = pos + 8 * v_num_entries
    if end > pos: items_entries = [{'key': name_property_enums__int_property(t0, t0), 'value': t1} for t0, t1, in iter_unpack_le_Ii(data[pos:end])]; pos = end
    return {'num_entries': v_num_entries, 'num_buckets': v_num_buckets, 'entries': items_entries}, pos


def read_properties__int_property_entry(data, pos):
    v_key, v_value, = unpack_from_le_Ii(data, pos)
    return {'key': name_property_enums__int_property(v_key, v_key), 'value': v_value}, pos + 8


def read_properties__int64_property_table(data, pos):
    v_num_entries, v_num_buckets, = unpack_from_le_HH(data, pos)
    pos += 4
    items_entries = []
    end = pos + 12 * v_num_entries
    if end > pos: items_entries = [{'key': name_property_enums__int64_property(t0, t0), 'value': t1} for t0, t1, in iter_unpack_le_Iq(data[pos:end])]; pos = end
    return {'num_entries': v_num_entries, 'num_buckets': v_num_buckets, 'entries': items_entries}, pos


def read_properties__int64_property_entry(data, pos):
    v_key, v_value, = unpack_from_le_Iq(data, pos)
    return {'key': name_property_enums__int64_property(v_key, v_key), 'value': v_value}, pos + 12


def read_properties__bool_property_table(data, pos):
    v_num_entries, v_num_buckets, = unpack_from_le_HH(data, pos)
    pos += 4
    items_entries = []
    end = pos + 8 * v_num_entries
    if end > pos: items_entries = [{'key': name_property_enums__bool_property(t0, t0), 'value': boolean(t1, t1)} for t0, t1, in iter_unpack_le_II(data[pos:end])]; pos = end
    return {'num_entries': v_num_entries, 'num_buckets': v_num_buckets, 'entries': items_entries}, pos


def read_properties__bool_property_entry(data, pos):
    v_key, v_value, = unpack_from_le_II(data, pos)
    return {'key': name_property_enums__bool_property(v_key, v_key), 'value': boolean(v_value, v_value)}, pos + 8


def read_properties__float_property_table(data, pos):
    v_num_entries, v_num_buckets, = unpack_from_le_HH(data, pos)
    pos += 4
    items_entries = []
    end = pos + 12 * v_num_entries
    if end > pos: items_entries = [{'key': name_property_enums__float_property(t0, t0), 'value': t1} for t0, t1, in iter_unpack_le_Id(data[pos:end])]; pos = end
    return {'num_entries': v_num_entries, 'num_buckets': v_num_buckets, 'entries': items_entries}, pos


def read_properties__float_property_entry(data, pos):
    v_key, v_value, = unpack_from_le_Id(data, pos)
    return {'key': name_property_enums__float_property(v_key, v_key), 'value': v_value}, pos + 12


def read_properties__string_property_table(data, pos):
    v_num_entries, v_num_buckets, = unpack_from_le_HH(data, pos)
    pos += 4
    items_entries = []
    for v__index in range(v_num_entries):
        if pos >= len(data): raise ValueError
        v_entries, pos = read_properties__string_property_entry(data, pos)
        items_entries.append(v_entries)
    return {'num_entries': v_num_entries, 'num_buckets': v_num_buckets, 'entries': items_entries}, pos


def read_properties__string_property_entry(data, pos):
    v_key, = unpack_from_le_I(data, pos)
    pos += 4
    v_value, pos = read_pstring(data, pos)
    return {'key': name_property_enums__string_property(v_key, v_key), 'value': v_value}, pos


def read_properties__data_id_property_table(data, pos):
    v_num_entries, v_num_buckets, = unpack_from_le_HH(data, pos)
    pos += 4
    items_entries = []
    end = pos + 8 * v_num_entries
    if end > pos: items_entries = [{'key': name_property_enums__data_id_property(t0, t0), 'value': t1} for t0, t1, in iter_unpack_le_II(data[pos:end])]; pos = end
    return {'num_entries': v_num_entries, 'num_buckets': v_num_buckets, 'entries': items_entries}, pos


def read_properties__data_id_property_entry(data, pos):
    v_key, v_value, = unpack_from_le_II(data, pos)
    return {'key': name_property_enums__data_id_property(v_key, v_key), 'value': v_value}, pos + 8


def read_appraisal__appraised_spell(data, pos):
    t0, = unpack_from_le_I(data, pos)
    v_spell_id = (t0 >> 0 & 0x7fffffff)
    v_is_enchantment = (t0 >> 31 & 0x1)
    return {'spell_id': v_spell_id, 'is_enchantment': boolean(v_is_enchantment, v_is_enchantment)}, pos + 4


def read_appraisal__armor_profile(data, pos):
    v_slash, v_pierce, v_bludgeon, v_cold, v_fire, v_acid, v_nether, v_electric, = unpack_from_le_ffffffff(data, pos)
    return {'slash': v_slash, 'pierce': v_pierce, 'bludgeon': v_bludgeon, 'cold': v_cold, 'fire': v_fire, 'acid': v_acid, 'nether': v_nether, 'electric': v_electric}, pos + 32


def read_appraisal__creature_profile(data, pos):
    v_flags, v_health, v_max_health, = unpack_from_le_III(data, pos)
    pos += 12
    out = {'flags': [*flags_appraisal__creature_profile_flags[v_flags]], 'health': v_health, 'max_health': v_max_health}
    if (v_flags & 8):
        v_strength, v_endurance, v_quickness, v_coordination, v_focus, v_self_attribute, v_stamina, v_mana, v_max_stamina, v_max_mana, = unpack_from_le_IIIIIIIIII(data, pos)
        pos += 40
        out['strength'] = v_strength
        out['endurance'] = v_endurance
        out['quickness'] = v_quickness
        out['coordination'] = v_coordination
        out['focus'] = v_focus
        out['self_attribute'] = v_self_attribute
        out['stamina'] = v_stamina
        out['mana'] = v_mana
        out['max_stamina'] = v_max_stamina
        out['max_mana'] = v_max_mana
    if (v_flags & 1):
        v_attribute_highlights, v_attribute_raised, = unpack_from_le_HH(data, pos)
        pos += 4
        out['attribute_highlights'] = [*flags_advancement__attribute_flags[v_attribute_highlights]]
        out['attribute_raised'] = [*flags_advancement__attribute_flags[v_attribute_raised]]
    return out, pos


def read_appraisal__weapon_profile(data, pos):
    v_damage_type, v_speed, v_skill, v_damage, v_damage_variance, v_damage_modifier, v_length, v_max_velocity, v_attack_modifier, v_is_max_velocity_estimated, = unpack_from_le_IIIIdddddI(data, pos)
    return {'damage_type': [*flags_item_enums__damage_type[v_damage_type]], 'speed': v_speed, 'skill': name_character_enums__skill(v_skill, v_skill), 'damage': v_damage, 'damage_variance': v_damage_variance, 'damage_modifier': v_damage_modifier, 'length': v_length, 'max_velocity': v_max_velocity, 'attack_modifier': v_attack_modifier, 'is_max_velocity_estimated': boolean(v_is_max_velocity_estimated, v_is_max_velocity_estimated)}, pos + 60


def read_appraisal__hook_profile(data, pos):
    v_flags, v_valid_locations, v_ammo_type, = unpack_from_le_III(data, pos)
    return {'flags': [*flags_appraisal__hook_profile_flags[v_flags]], 'valid_locations': [*flags_item_enums__equip_mask[v_valid_locations]], 'ammo_type': [*flags_item_enums__ammo_type[v_ammo_type]]}, pos + 12


def read_appraisal__armor_level_set(data, pos):
    v_head, v_chest, v_abdomen, v_upper_arm, v_lower_arm, v_hand, v_upper_leg, v_lower_leg, v_foot, = unpack_from_le_IIIIIIIII(data, pos)
    return {'head': v_head, 'chest': v_chest, 'abdomen': v_abdomen, 'upper_arm': v_upper_arm, 'lower_arm': v_lower_arm, 'hand': v_hand, 'upper_leg': v_upper_leg, 'lower_leg': v_lower_leg, 'foot': v_foot}, pos + 36


def read_character__character_abuse_log_request(data, pos):
    v_name, pos = read_pstring(data, pos)
    v_status, = unpack_from_le_I(data, pos)
    pos += 4
    v_text, pos = read_pstring(data, pos)
    return {'name': v_name, 'status': v_status, 'text': v_text}, pos


def read_character__character_add_player_permission(data, pos):
    v_name, pos = read_pstring(data, pos)
    return {'name': v_name}, pos


def read_character__character_add_short_cut(data, pos):
    v_index, v_object_id, v_spell_id, = unpack_from_le_iII(data, pos)
    return {'index': v_index, 'object_id': v_object_id, 'spell_id': v_spell_id}, pos + 12


def read_character__character_add_spell_favorite(data, pos):
    v_spell_id, v_index, v_spell_bar, = unpack_from_le_III(data, pos)
    return {'spell_id': v_spell_id, 'index': v_index, 'spell_bar': v_spell_bar}, pos + 12


def read_character__character_clear_player_consent_list(data, pos):
    return {}, pos


def read_character__character_confirmation_done(data, pos):
    v_confirmation_type, v_context, = unpack_from_le_II(data, pos)
    return {'confirmation_type': name_character__confirmation_type(v_confirmation_type, v_confirmation_type), 'context': v_context}, pos + 8


def read_character__character_confirmation_request(data, pos):
    v_confirmation_type, v_context, = unpack_from_le_II(data, pos)
    pos += 8
    v_text, pos = read_pstring(data, pos)
    return {'confirmation_type': name_character__confirmation_type(v_confirmation_type, v_confirmation_type), 'context': v_context, 'text': v_text}, pos


def read_character__character_confirmation_response(data, pos):
    v_confirmation_type, v_context, v_accepted, = unpack_from_le_III(data, pos)
    return {'confirmation_type': name_character__confirmation_type(v_confirmation_type, v_confirmation_type), 'context': v_context, 'accepted': boolean(v_accepted, v_accepted)}, pos + 12


def read_character__character_display_player_consent_list(data, pos):
    return {}, pos


def read_character__character_enter_pklite(data, pos):
    return {}, pos


def read_character__character_finish_barber(data, pos):
    t0, t1, t2, t3, t4, t5, t6, t7, t8, t9, t10, t11, t12, t13, t14, t15, = unpack_from_le_IIIIIIIIIIIIIIii(data, pos)
    return {'appearance': {'base_palette_id': t0, 'head_object_id': t1, 'head_texture_id': t2, 'default_head_texture_id': t3, 'eyes_texture_id': t4, 'default_eyes_texture_id': t5, 'nose_texture_id': t6, 'default_nose_texture_id': t7, 'mouth_texture_id': t8, 'default_mouth_texture_id': t9, 'skin_palette_id': t10, 'hair_palette_id': t11, 'eyes_palette_id': t12, 'setup_id': t13, 'option1': t14, 'option2': t15}}, pos + 64


def read_character__barber_appearance(data, pos):
    v_base_palette_id, v_head_object_id, v_head_texture_id, v_default_head_texture_id, v_eyes_texture_id, v_default_eyes_texture_id, v_nose_texture_id, v_default_nose_texture_id, v_mouth_texture_id, v_default_mouth_texture_id, v_skin_palette_id, v_hair_palette_id, v_eyes_palette_id, v_setup_id, v_option1, v_option2, = unpack_from_le_IIIIIIIIIIIIIIii(data, pos)
    return {'base_palette_id': v_base_palette_id, 'head_object_id': v_head_object_id, 'head_texture_id': v_head_texture_id, 'default_head_texture_id': v_default_head_texture_id, 'eyes_texture_id': v_eyes_texture_id, 'default_eyes_texture_id': v_default_eyes_texture_id, 'nose_texture_id': v_nose_texture_id, 'default_nose_texture_id': v_default_nose_texture_id, 'mouth_texture_id': v_mouth_texture_id, 'default_mouth_texture_id': v_default_mouth_texture_id, 'skin_palette_id': v_skin_palette_id, 'hair_palette_id': v_hair_palette_id, 'eyes_palette_id': v_eyes_palette_id, 'setup_id': v_setup_id, 'option1': v_option1, 'option2': v_option2}, pos + 64


def read_character__character_login_complete_notification(data, pos):
    return {}, pos


def read_character__character_query_age(data, pos):
    v_object_id, = unpack_from_le_I(data, pos)
    return {'object_id': v_object_id}, pos + 4


def read_character__character_query_age_response(data, pos):
    v_name, pos = read_pstring(data, pos)
    v_age, pos = read_pstring(data, pos)
    return {'name': v_name, 'age': v_age}, pos


def read_character__character_query_birth(data, pos):
    v_object_id, = unpack_from_le_I(data, pos)
    return {'object_id': v_object_id}, pos + 4


def read_character__character_remove_from_player_consent_list(data, pos):
    v_name, pos = read_pstring(data, pos)
    return {'name': v_name}, pos


def read_character__character_remove_player_permission(data, pos):
    v_name, pos = read_pstring(data, pos)
    return {'name': v_name}, pos


def read_character__character_remove_short_cut(data, pos):
    v_index, = unpack_from_le_I(data, pos)
    return {'index': v_index}, pos + 4


def read_character__character_remove_spell_favorite(data, pos):
    v_spell_id, v_spell_bar, = unpack_from_le_II(data, pos)
    return {'spell_id': v_spell_id, 'spell_bar': v_spell_bar}, pos + 8


def read_character__character_request_ping(data, pos):
    return {}, pos


def read_character__character_return_ping(data, pos):
    return {}, pos


def read_character__character_server_says_attempt_failed(data, pos):
    v_object_id, v_error, = unpack_from_le_II(data, pos)
    return {'object_id': v_object_id, 'error': name_error_enums__weenie_error(v_error, v_error)}, pos + 8


def read_character__character_set_desired_component_level(data, pos):
    v_class_id, v_amount, = unpack_from_le_II(data, pos)
    return {'class_id': v_class_id, 'amount': v_amount}, pos + 8


def read_character__character_spellbook_filter_event(data, pos):
    v_filters, = unpack_from_le_I(data, pos)
    return {'filters': [*flags_character_enums__spell_book_filter[v_filters]]}, pos + 4


def read_character__character_start_barber(data, pos):
    t0, t1, t2, t3, t4, t5, t6, t7, t8, t9, t10, t11, t12, t13, t14, t15, = unpack_from_le_IIIIIIIIIIIIIIii(data, pos)
    return {'appearance': {'base_palette_id': t0, 'head_object_id': t1, 'head_texture_id': t2, 'default_head_texture_id': t3, 'eyes_texture_id': t4, 'default_eyes_texture_id': t5, 'nose_texture_id': t6, 'default_nose_texture_id': t7, 'mouth_texture_id': t8, 'default_mouth_texture_id': t9, 'skin_palette_id': t10, 'hair_palette_id': t11, 'eyes_palette_id': t12, 'setup_id': t13, 'option1': t14, 'option2': t15}}, pos + 64


def read_character__character_suicide(data, pos):
    return {}, pos


def read_character__character_tele_to_lifestone(data, pos):
    return {}, pos


def read_character__character_tele_to_marketplace(data, pos):
    return {}, pos


def read_character__character_tele_to_pk_arena(data, pos):
    return {}, pos


def read_character__character_tele_to_pkl_arena(data, pos):
    return {}, pos


def read_chat__communication_add_to_channel(data, pos):
    v_channel, = unpack_from_le_I(data, pos)
    return {'channel': name_chat_enums__channel(v_channel, v_channel)}, pos + 4


def read_chat__communication_channel_broadcast_c2s(data, pos):
    v_channel, = unpack_from_le_I(data, pos)
    pos += 4
    v_text, pos = read_pstring(data, pos)
    return {'channel': name_chat_enums__channel(v_channel, v_channel), 'text': v_text}, pos


def read_chat__communication_channel_broadcast_s2c(data, pos):
    v_channel, = unpack_from_le_I(data, pos)
    pos += 4
    v_sender_name, pos = read_pstring(data, pos)
    v_text, pos = read_pstring(data, pos)
    return {'channel': name_chat_enums__channel(v_channel, v_channel), 'sender_name': v_sender_name, 'text': v_text}, pos


def read_chat__communication_channel_index_c2s(data, pos):
    return {}, pos


def read_chat__communication_channel_index_s2c(data, pos):
    items_lists = []
    for v__index in count():
        if pos >= len(data): break
        v_lists, pos = read_chat__channel_names(data, pos)
        items_lists.append(v_lists)
    return {'lists': items_lists}, pos


def read_chat__channel_names(data, pos):
    v_num_names, = unpack_from_le_I(data, pos)
    if (v_num_names > 1000): raise ValueError
    pos += 4
    items_names = []
    for v__index in range(v_num_names):
        if pos >= len(data): raise ValueError
        v_names, pos = read_pstring(data, pos)
        items_names.append(v_names)
    return {'num_names': v_num_names, 'names': items_names}, pos


def read_chat__communication_channel_list_c2s(data, pos):
    v_channel, = unpack_from_le_I(data, pos)
    return {'channel': name_chat_enums__channel(v_channel, v_channel)}, pos + 4


def read_chat__communication_channel_list_s2c(data, pos):
    v_num_names, = unpack_from_le_I(data, pos)
    if (v_num_names > 100000): raise ValueError
    pos += 4
    items_names = []
    for v__index in range(v_num_names):
        if pos >= len(data): raise ValueError
        v_names, pos = read_pstring(data, pos)
        items_names.append(v_names)
    return {'num_names': v_num_names, 'names': items_names}, pos


def read_chat__communication_emote(data, pos):
    v_text, pos = read_pstring(data, pos)
    return {'text': v_text}, pos


def read_chat__communication_hear_direct_speech(data, pos):
    v_text, pos = read_pstring(data, pos)
    v_sender_name, pos = read_pstring(data, pos)
    v_sender_id, v_target_id, v_text_type, v_secret_flags, = unpack_from_le_IIII(data, pos)
    return {'text': v_text, 'sender_name': v_sender_name, 'sender_id': v_sender_id, 'target_id': v_target_id, 'text_type': name_chat_enums__text_type(v_text_type, v_text_type), 'secret_flags': v_secret_flags}, pos + 16


def read_chat__communication_hear_emote(data, pos):
    v_sender_id, = unpack_from_le_I(data, pos)
    pos += 4
    v_sender_name, pos = read_pstring(data, pos)
    v_text, pos = read_pstring(data, pos)
    return {'sender_id': v_sender_id, 'sender_name': v_sender_name, 'text': v_text}, pos


def read_chat__communication_hear_ranged_speech(data, pos):
    v_text, pos = read_pstring(data, pos)
    v_sender_name, pos = read_pstring(data, pos)
    v_sender_id, v_range, v_text_type, = unpack_from_le_IfI(data, pos)
    return {'text': v_text, 'sender_name': v_sender_name, 'sender_id': v_sender_id, 'range': v_range, 'text_type': name_chat_enums__text_type(v_text_type, v_text_type)}, pos + 12


def read_chat__communication_hear_soul_emote(data, pos):
    v_sender_id, = unpack_from_le_I(data, pos)
    pos += 4
    v_sender_name, pos = read_pstring(data, pos)
    v_text, pos = read_pstring(data, pos)
    return {'sender_id': v_sender_id, 'sender_name': v_sender_name, 'text': v_text}, pos


def read_chat__communication_hear_speech(data, pos):
    v_text, pos = read_pstring(data, pos)
    v_sender_name, pos = read_pstring(data, pos)
    v_sender_id, v_text_type, = unpack_from_le_II(data, pos)
    return {'text': v_text, 'sender_name': v_sender_name, 'sender_id': v_sender_id, 'text_type': name_chat_enums__text_type(v_text_type, v_text_type)}, pos + 8


def read_chat__communication_modify_account_squelch(data, pos):
    v_squelch, = unpack_from_le_I(data, pos)
    pos += 4
    v_name, pos = read_pstring(data, pos)
    return {'squelch': boolean(v_squelch, v_squelch), 'name': v_name}, pos


def read_chat__communication_modify_character_squelch(data, pos):
    v_squelch, v_object_id, = unpack_from_le_II(data, pos)
    pos += 8
    v_name, pos = read_pstring(data, pos)
    v_text_type, = unpack_from_le_I(data, pos)
    return {'squelch': boolean(v_squelch, v_squelch), 'object_id': v_object_id, 'name': v_name, 'text_type': name_chat_enums__text_type(v_text_type, v_text_type)}, pos + 4


def read_chat__communication_modify_global_squelch(data, pos):
    v_squelch, v_text_type, = unpack_from_le_II(data, pos)
    return {'squelch': boolean(v_squelch, v_squelch), 'text_type': name_chat_enums__text_type(v_text_type, v_text_type)}, pos + 8


def read_chat__communication_pop_up_string(data, pos):
    v_text, pos = read_pstring(data, pos)
    return {'text': v_text}, pos


def read_chat__communication_remove_from_channel(data, pos):
    v_channel, = unpack_from_le_I(data, pos)
    return {'channel': name_chat_enums__channel(v_channel, v_channel)}, pos + 4


def read_chat__communication_set_afk_message(data, pos):
    v_text, pos = read_pstring(data, pos)
    return {'text': v_text}, pos


def read_chat__communication_set_afk_mode(data, pos):
    v_away, = unpack_from_le_I(data, pos)
    return {'away': boolean(v_away, v_away)}, pos + 4


def read_chat__communication_set_squelch_db(data, pos):
    v_accounts, pos = read_chat__squelched_account_table(data, pos)
    v_characters, pos = read_chat__squelched_character_table(data, pos)
    v_everyone, pos = read_chat__squelch_info(data, pos)
    return {'accounts': v_accounts, 'characters': v_characters, 'everyone': v_everyone}, pos


def read_chat__squelched_account_table(data, pos):
    v_num_entries, v_num_buckets, = unpack_from_le_HH(data, pos)
    pos += 4
    items_entries = []
    for v__index in range(v_num_entries):
        if pos >= len(data): raise ValueError
        v_entries, pos = read_chat__squelched_account_entry(data, pos)
        items_entries.append(v_entries)
    return {'num_entries': v_num_entries, 'num_buckets': v_num_buckets, 'entries': items_entries}, pos


def read_chat__squelched_account_entry(data, pos):
    v_key, pos = read_pstring(data, pos)
    v_value, = unpack_from_le_I(data, pos)
    return {'key': v_key, 'value': v_value}, pos + 4


def read_chat__squelched_character_table(data, pos):
    v_num_entries, v_num_buckets, = unpack_from_le_HH(data, pos)
    pos += 4
    items_entries = []
    for v__index in range(v_num_entries):
        if pos >= len(data): raise ValueError
        v_entries, pos = read_chat__squelched_character_entry(data, pos)
        items_entries.append(v_entries)
    return {'num_entries': v_num_entries, 'num_buckets': v_num_buckets, 'entries': items_entries}, pos


def read_chat__squelched_character_entry(data, pos):
    v_key, = unpack_from_le_I(data, pos)
    pos += 4
    v_value, pos = read_chat__squelch_info(data, pos)
    return {'key': v_key, 'value': v_value}, pos


def read_chat__squelch_info(data, pos):
    v_num_filters, = unpack_from_le_I(data, pos)
    if (v_num_filters > 1000): raise ValueError
    pos += 4
    items_filters = []
    end = pos + 4 * v_num_filters
    if end > pos: items_filters = [[*flags_chat_enums__text_type_mask[t0]] for t0, in iter_unpack_le_I(data[pos:end])]; pos = end
    v_name, pos = read_pstring(data, pos)
    v_whole_account, = unpack_from_le_I(data, pos)
    return {'num_filters': v_num_filters, 'filters': items_filters, 'name': v_name, 'whole_account': boolean(v_whole_account, v_whole_account)}, pos + 4


def read_chat__communication_soul_emote(data, pos):
    v_text, pos = read_pstring(data, pos)
    return {'text': v_text}, pos


def read_chat__communication_talk(data, pos):
    v_text, pos = read_pstring(data, pos)
    return {'text': v_text}, pos


def read_chat__communication_talk_direct(data, pos):
    v_text, pos = read_pstring(data, pos)
    v_target_id, = unpack_from_le_I(data, pos)
    return {'text': v_text, 'target_id': v_target_id}, pos + 4


def read_chat__communication_talk_direct_by_name(data, pos):
    v_text, pos = read_pstring(data, pos)
    v_target_name, pos = read_pstring(data, pos)
    return {'text': v_text, 'target_name': v_target_name}, pos


def read_chat__communication_textbox_string(data, pos):
    v_text, pos = read_pstring(data, pos)
    v_text_type, = unpack_from_le_I(data, pos)
    return {'text': v_text, 'text_type': name_chat_enums__text_type(v_text_type, v_text_type)}, pos + 4


def read_chat__communication_transient_string(data, pos):
    v_text, pos = read_pstring(data, pos)
    return {'text': v_text}, pos


def read_chat__communication_weenie_error(data, pos):
    v_error, = unpack_from_le_I(data, pos)
    return {'error': name_error_enums__weenie_error(v_error, v_error)}, pos + 4


def read_chat__communication_weenie_error_with_string(data, pos):
    v_error, = unpack_from_le_I(data, pos)
    pos += 4
    v_text, pos = read_pstring(data, pos)
    return {'error': name_error_enums__weenie_error(v_error, v_error), 'text': v_text}, pos


def read_chess__game_game_over(data, pos):
    v_object_id, v_winner, = unpack_from_le_Ii(data, pos)
    return {'object_id': v_object_id, 'winner': name_chess__team(v_winner, v_winner)}, pos + 8


def read_chess__game_join(data, pos):
    v_object_id, v_team, = unpack_from_le_Ii(data, pos)
    return {'object_id': v_object_id, 'team': name_chess__team(v_team, v_team)}, pos + 8


def read_chess__game_join_game_response(data, pos):
    v_object_id, v_team, = unpack_from_le_Ii(data, pos)
    return {'object_id': v_object_id, 'team': name_chess__team(v_team, v_team)}, pos + 8


def read_chess__game_move(data, pos):
    v_from_x, v_from_y, v_to_x, v_to_y, = unpack_from_le_iiii(data, pos)
    return {'from_x': v_from_x, 'from_y': v_from_y, 'to_x': v_to_x, 'to_y': v_to_y}, pos + 16


def read_chess__game_move_pass(data, pos):
    return {}, pos


def read_chess__game_move_response(data, pos):
    v_object_id, v_result, = unpack_from_le_Ii(data, pos)
    return {'object_id': v_object_id, 'result': name_chess__move_result(v_result, v_result)}, pos + 8


def read_chess__game_opponent_stalemate_state(data, pos):
    v_object_id, v_team, v_offered, = unpack_from_le_IiI(data, pos)
    return {'object_id': v_object_id, 'team': name_chess__team(v_team, v_team), 'offered': boolean(v_offered, v_offered)}, pos + 12


def read_chess__game_opponent_turn(data, pos):
    v_object_id, v_team, v_move_type, v_player_id, = unpack_from_le_IiiI(data, pos)
    pos += 16
    out = {'object_id': v_object_id, 'team': name_chess__team(v_team, v_team), 'move_type': name_chess__move_type(v_move_type, v_move_type), 'player_id': v_player_id}
    if (v_move_type == 5):
        v_from_x, v_from_y, = unpack_from_le_ii(data, pos)
        pos += 8
        out['from_x'] = v_from_x
        out['from_y'] = v_from_y
    if ((v_move_type == 4) or (v_move_type == 5)):
        v_to_x, v_to_y, = unpack_from_le_ii(data, pos)
        pos += 8
        out['to_x'] = v_to_x
        out['to_y'] = v_to_y
    if (v_move_type == 6):
        v_piece_id, = unpack_from_le_I(data, pos)
        pos += 4
        out['piece_id'] = v_piece_id
    return out, pos


def read_chess__game_quit(data, pos):
    return {}, pos


def read_chess__game_stalemate(data, pos):
    v_offered, = unpack_from_le_I(data, pos)
    return {'offered': boolean(v_offered, v_offered)}, pos + 4


def read_chess__game_start_game(data, pos):
    v_object_id, v_team, = unpack_from_le_Ii(data, pos)
    return {'object_id': v_object_id, 'team': name_chess__team(v_team, v_team)}, pos + 8


def read_combat__combat_cancel_attack(data, pos):
    return {}, pos


def read_combat__combat_change_combat_mode(data, pos):
    v_mode, = unpack_from_le_I(data, pos)
    return {'mode': name_combat__combat_mode(v_mode, v_mode)}, pos + 4


def read_combat__combat_handle_attack_done_event(data, pos):
    v_error, = unpack_from_le_I(data, pos)
    return {'error': name_error_enums__weenie_error(v_error, v_error)}, pos + 4


def read_combat__combat_handle_attacker_notification_event(data, pos):
    v_defender_name, pos = read_pstring(data, pos)
    v_damage_type, v_severity, v_damage, v_is_critical, v_attack_conditions, = unpack_from_le_IdIII(data, pos)
    pos += 24
    out = {'defender_name': v_defender_name, 'damage_type': [*flags_item_enums__damage_type[v_damage_type]], 'severity': v_severity, 'damage': v_damage, 'is_critical': boolean(v_is_critical, v_is_critical), 'attack_conditions': [*flags_combat__attack_condition[v_attack_conditions]]}
    if (not (pos >= len(data))):
        v_attack_conditions_high, = unpack_from_le_I(data, pos)
        pos += 4
        out['attack_conditions_high'] = v_attack_conditions_high
    return out, pos


def read_combat__combat_handle_commence_attack_event(data, pos):
    return {}, pos


def read_combat__combat_handle_defender_notification_event(data, pos):
    v_attacker_name, pos = read_pstring(data, pos)
    v_damage_type, v_severity, v_damage, v_body_part, v_is_critical, v_attack_conditions, = unpack_from_le_IdIIII(data, pos)
    pos += 28
    out = {'attacker_name': v_attacker_name, 'damage_type': [*flags_item_enums__damage_type[v_damage_type]], 'severity': v_severity, 'damage': v_damage, 'body_part': name_combat__damage_location(v_body_part, v_body_part), 'is_critical': boolean(v_is_critical, v_is_critical), 'attack_conditions': [*flags_combat__attack_condition[v_attack_conditions]]}
    if (not (pos >= len(data))):
        v_attack_conditions_high, = unpack_from_le_I(data, pos)
        pos += 4
        out['attack_conditions_high'] = v_attack_conditions_high
    return out, pos


def read_combat__combat_handle_evasion_attacker_notification_event(data, pos):
    v_defender_name, pos = read_pstring(data, pos)
    return {'defender_name': v_defender_name}, pos


def read_combat__combat_handle_evasion_defender_notification_event(data, pos):
    v_attacker_name, pos = read_pstring(data, pos)
    return {'attacker_name': v_attacker_name}, pos


def read_combat__combat_handle_player_death_event(data, pos):
    v_text, pos = read_pstring(data, pos)
    v_object_id, v_killer_id, = unpack_from_le_II(data, pos)
    return {'text': v_text, 'object_id': v_object_id, 'killer_id': v_killer_id}, pos + 8


def read_combat__combat_handle_victim_notification_event_other(data, pos):
    v_text, pos = read_pstring(data, pos)
    return {'text': v_text}, pos


def read_combat__combat_handle_victim_notification_event_self(data, pos):
    v_text, pos = read_pstring(data, pos)
    return {'text': v_text}, pos


def read_combat__combat_query_health(data, pos):
    v_object_id, = unpack_from_le_I(data, pos)
    return {'object_id': v_object_id}, pos + 4


def read_combat__combat_query_health_response(data, pos):
    v_object_id, v_health_fraction, = unpack_from_le_If(data, pos)
    return {'object_id': v_object_id, 'health_fraction': v_health_fraction}, pos + 8


def read_combat__combat_targeted_melee_attack(data, pos):
    v_object_id, v_height, v_power, = unpack_from_le_IIf(data, pos)
    return {'object_id': v_object_id, 'height': name_combat__attack_height(v_height, v_height), 'power': v_power}, pos + 12


def read_combat__combat_targeted_missile_attack(data, pos):
    v_object_id, v_height, v_accuracy, = unpack_from_le_IIf(data, pos)
    return {'object_id': v_object_id, 'height': name_combat__attack_height(v_height, v_height), 'accuracy': v_accuracy}, pos + 12


def read_effects__effects_play_script_id(data, pos):
    v_object_id, v_script_id, = unpack_from_le_II(data, pos)
    return {'object_id': v_object_id, 'script_id': v_script_id}, pos + 8


def read_effects__effects_play_script_type(data, pos):
    v_object_id, v_script, v_intensity, = unpack_from_le_IIf(data, pos)
    return {'object_id': v_object_id, 'script': name_effect_enums__play_script(v_script, v_script), 'intensity': v_intensity}, pos + 12


def read_effects__effects_player_teleport(data, pos):
    v_teleport_sequence, = unpack_from_le_H(data, pos)
    pos += 2
    if pos & 3: pos = aligned(data, pos)
    return {'teleport_sequence': v_teleport_sequence}, pos


def read_effects__effects_sound_event(data, pos):
    v_object_id, v_sound, v_volume, = unpack_from_le_IIf(data, pos)
    return {'object_id': v_object_id, 'sound': name_effect_enums__sound(v_sound, v_sound), 'volume': v_volume}, pos + 12


def read_fellowship__fellowship_assign_new_leader(data, pos):
    v_object_id, = unpack_from_le_I(data, pos)
    return {'object_id': v_object_id}, pos + 4


def read_fellowship__fellowship_change_fellow_openess(data, pos):
    v_is_open, = unpack_from_le_I(data, pos)
    return {'is_open': boolean(v_is_open, v_is_open)}, pos + 4


def read_fellowship__fellowship_create(data, pos):
    v_name, pos = read_pstring(data, pos)
    v_share_xp, = unpack_from_le_I(data, pos)
    return {'name': v_name, 'share_xp': boolean(v_share_xp, v_share_xp)}, pos + 4


def read_fellowship__fellowship_disband(data, pos):
    return {}, pos


def read_fellowship__fellowship_dismiss_c2s(data, pos):
    v_object_id, = unpack_from_le_I(data, pos)
    return {'object_id': v_object_id}, pos + 4


def read_fellowship__fellowship_dismiss_s2c(data, pos):
    v_object_id, = unpack_from_le_I(data, pos)
    return {'object_id': v_object_id}, pos + 4


def read_fellowship__fellowship_fellow_stats_done(data, pos):
    return {}, pos


def read_fellowship__fellowship_fellow_update_done(data, pos):
    return {}, pos


def read_fellowship__fellowship_full_update(data, pos):
    v_members, pos = read_fellowship__fellow_table(data, pos)
    v_name, pos = read_pstring(data, pos)
    v_leader_id, v_share_xp, v_even_xp_split, v_is_open, v_is_locked, = unpack_from_le_IIIII(data, pos)
    pos += 20
    v_departed, pos = read_fellowship__departure_table(data, pos)
    out = {'members': v_members, 'name': v_name, 'leader_id': v_leader_id, 'share_xp': boolean(v_share_xp, v_share_xp), 'even_xp_split': boolean(v_even_xp_split, v_even_xp_split), 'is_open': boolean(v_is_open, v_is_open), 'is_locked': boolean(v_is_locked, v_is_locked), 'departed': v_departed}
    if (not (pos >= len(data))):
        v_locks, pos = read_fellowship__lock_table(data, pos)
        out['locks'] = v_locks
    return out, pos


def read_fellowship__fellow_table(data, pos):
    v_num_entries, v_num_buckets, = unpack_from_le_HH(data, pos)
    pos += 4
    items_entries = []
    for v__index in range(v_num_entries):
        if pos >= len(data): raise ValueError
        v_entries, pos = read_fellowship__fellow_entry(data, pos)
        items_entries.append(v_entries)
    return {'num_entries': v_num_entries, 'num_buckets': v_num_buckets, 'entries': items_entries}, pos


def read_fellowship__fellow_entry(data, pos):
    v_key, = unpack_from_le_I(data, pos)
    pos += 4
    v_value, pos = read_fellowship__fellow(data, pos)
    return {'key': v_key, 'value': v_value}, pos


def read_fellowship__fellow(data, pos):
    v_xp_cached, v_luminance_cached, v_level, v_max_health, v_max_stamina, v_max_mana, v_health, v_stamina, v_mana, v_share_loot, = unpack_from_le_IIIIIIIIII(data, pos)
    pos += 40
    v_name, pos = read_pstring(data, pos)
    return {'xp_cached': v_xp_cached, 'luminance_cached': v_luminance_cached, 'level': v_level, 'max_health': v_max_health, 'max_stamina': v_max_stamina, 'max_mana': v_max_mana, 'health': v_health, 'stamina': v_stamina, 'mana': v_mana, 'share_loot': v_share_loot, 'name': v_name}, pos


def read_fellowship__departure_table(data, pos):
    v_num_entries, v_num_buckets, = unpack_from_le_HH(data, pos)
    pos += 4
    items_entries = []
    end = pos + 8 * v_num_entries
    if end > pos: items_entries = [{'key': t0, 'value': t1} for t0, t1, in iter_unpack_le_Ii(data[pos:end])]; pos = end
    return {'num_entries': v_num_entries, 'num_buckets': v_num_buckets, 'entries': items_entries}, pos


def read_fellowship__departure_entry(data, pos):
    v_key, v_value, = unpack_from_le_Ii(data, pos)
    return {'key': v_key, 'value': v_value}, pos + 8


def read_fellowship__lock_table(data, pos):
    v_num_entries, v_num_buckets, = unpack_from_le_HH(data, pos)
    pos += 4
    items_entries = []
    for v__index in range(v_num_entries):
        if pos >= len(data): raise ValueError
        v_entries, pos = read_fellowship__lock_entry(data, pos)
        items_entries.append(v_entries)
    return {'num_entries': v_num_entries, 'num_buckets': v_num_buckets, 'entries': items_entries}, pos


def read_fellowship__lock_entry(data, pos):
    v_key, pos = read_pstring(data, pos)
    t0, t1, t2, t3, t4, = unpack_from_le_IIIII(data, pos)
    return {'key': v_key, 'value': {'unknown1': t0, 'unknown2': t1, 'unknown3': t2, 'time': t3, 'sequence': t4}}, pos + 20


def read_fellowship__fellowship_lock(data, pos):
    v_unknown1, v_unknown2, v_unknown3, v_time, v_sequence, = unpack_from_le_IIIII(data, pos)
    return {'unknown1': v_unknown1, 'unknown2': v_unknown2, 'unknown3': v_unknown3, 'time': v_time, 'sequence': v_sequence}, pos + 20


def read_fellowship__fellowship_quit_c2s(data, pos):
    v_disband, = unpack_from_le_I(data, pos)
    return {'disband': boolean(v_disband, v_disband)}, pos + 4


def read_fellowship__fellowship_quit_s2c(data, pos):
    v_object_id, = unpack_from_le_I(data, pos)
    return {'object_id': v_object_id}, pos + 4


def read_fellowship__fellowship_recruit(data, pos):
    v_object_id, = unpack_from_le_I(data, pos)
    return {'object_id': v_object_id}, pos + 4


def read_fellowship__fellowship_update_fellow(data, pos):
    v_object_id, = unpack_from_le_I(data, pos)
    pos += 4
    v_fellow, pos = read_fellowship__fellow(data, pos)
    v_update_type, = unpack_from_le_I(data, pos)
    return {'object_id': v_object_id, 'fellow': v_fellow, 'update_type': name_fellowship__fellow_update_type(v_update_type, v_update_type)}, pos + 4


def read_fellowship__fellowship_update_request(data, pos):
    v_subscribe, = unpack_from_le_I(data, pos)
    return {'subscribe': boolean(v_subscribe, v_subscribe)}, pos + 4


def read_house__house_abandon_house(data, pos):
    return {}, pos


def read_house__house_add_all_storage_permission(data, pos):
    return {}, pos


def read_house__house_add_permanent_guest(data, pos):
    v_name, pos = read_pstring(data, pos)
    return {'name': v_name}, pos


def read_house__house_available_houses(data, pos):
    v_house_type, v_num_cell_ids, = unpack_from_le_II(data, pos)
    if (v_num_cell_ids > 100000): raise ValueError
    pos += 8
    items_cell_ids = []
    end = pos + 4 * v_num_cell_ids
    if end > pos: items_cell_ids = [t0 for t0, in iter_unpack_le_I(data[pos:end])]; pos = end
    v_total_available, = unpack_from_le_i(data, pos)
    return {'house_type': name_house__house_type(v_house_type, v_house_type), 'num_cell_ids': v_num_cell_ids, 'cell_ids': items_cell_ids, 'total_available': v_total_available}, pos + 4


def read_house__house_boot_everyone(data, pos):
    return {}, pos


def read_house__house_boot_specific_house_guest(data, pos):
    v_name, pos = read_pstring(data, pos)
    return {'name': v_name}, pos


def read_house__house_buy_house(data, pos):
    v_object_id, v_num_item_ids, = unpack_from_le_II(data, pos)
    if (v_num_item_ids > 10000): raise ValueError
    pos += 8
    items_item_ids = []
    end = pos + 4 * v_num_item_ids
    if end > pos: items_item_ids = [t0 for t0, in iter_unpack_le_I(data[pos:end])]; pos = end
    return {'object_id': v_object_id, 'num_item_ids': v_num_item_ids, 'item_ids': items_item_ids}, pos


def read_house__house_change_storage_permission(data, pos):
    v_name, pos = read_pstring(data, pos)
    v_allowed, = unpack_from_le_I(data, pos)
    return {'name': v_name, 'allowed': boolean(v_allowed, v_allowed)}, pos + 4


def read_house__house_house_data(data, pos):
    v_buy_time, v_rent_time, v_house_type, v_maintenance_free, v_num_buy_payments, = unpack_from_le_IIIII(data, pos)
    if (v_num_buy_payments > 1000): raise ValueError
    pos += 20
    items_buy_payments = []
    for v__index in range(v_num_buy_payments):
        if pos >= len(data): raise ValueError
        v_buy_payments, pos = read_house__house_payment(data, pos)
        items_buy_payments.append(v_buy_payments)
    v_num_rent_payments, = unpack_from_le_I(data, pos)
    if (v_num_rent_payments > 1000): raise ValueError
    pos += 4
    items_rent_payments = []
    for v__index in range(v_num_rent_payments):
        if pos >= len(data): raise ValueError
        v_rent_payments, pos = read_house__house_payment(data, pos)
        items_rent_payments.append(v_rent_payments)
    t0, t1, t2, t3, t4, t5, t6, t7, = unpack_from_le_Ifffffff(data, pos)
    return {'buy_time': v_buy_time, 'rent_time': v_rent_time, 'house_type': name_house__house_type(v_house_type, v_house_type), 'maintenance_free': boolean(v_maintenance_free, v_maintenance_free), 'num_buy_payments': v_num_buy_payments, 'buy_payments': items_buy_payments, 'num_rent_payments': v_num_rent_payments, 'rent_payments': items_rent_payments, 'position': {'cell_id': t0, 'origin': {'x': t1, 'y': t2, 'z': t3}, 'rotation': {'w': t4, 'x': t5, 'y': t6, 'z': t7}}}, pos + 32


def read_house__house_payment(data, pos):
    v_required, v_paid, v_class_id, = unpack_from_le_iiI(data, pos)
    pos += 12
    v_name, pos = read_pstring(data, pos)
    v_plural_name, pos = read_pstring(data, pos)
    return {'required': v_required, 'paid': v_paid, 'class_id': v_class_id, 'name': v_name, 'plural_name': v_plural_name}, pos


def read_house__house_house_profile(data, pos):
    v_object_id, v_house_number, v_owner_id, v_flags, v_min_level, v_max_level, v_min_allegiance_rank, v_max_allegiance_rank, v_maintenance_free, v_house_type, = unpack_from_le_IIIIiiiiII(data, pos)
    pos += 40
    v_owner_name, pos = read_pstring(data, pos)
    v_num_buy_payments, = unpack_from_le_I(data, pos)
    if (v_num_buy_payments > 1000): raise ValueError
    pos += 4
    items_buy_payments = []
    for v__index in range(v_num_buy_payments):
        if pos >= len(data): raise ValueError
        v_buy_payments, pos = read_house__house_payment(data, pos)
        items_buy_payments.append(v_buy_payments)
    v_num_rent_payments, = unpack_from_le_I(data, pos)
    if (v_num_rent_payments > 1000): raise ValueError
    pos += 4
    items_rent_payments = []
    for v__index in range(v_num_rent_payments):
        if pos >= len(data): raise ValueError
        v_rent_payments, pos = read_house__house_payment(data, pos)
        items_rent_payments.append(v_rent_payments)
    return {'object_id': v_object_id, 'house_number': v_house_number, 'owner_id': v_owner_id, 'flags': [*flags_house__house_flags[v_flags]], 'min_level': v_min_level, 'max_level': v_max_level, 'min_allegiance_rank': v_min_allegiance_rank, 'max_allegiance_rank': v_max_allegiance_rank, 'maintenance_free': boolean(v_maintenance_free, v_maintenance_free), 'house_type': name_house__house_type(v_house_type, v_house_type), 'owner_name': v_owner_name, 'num_buy_payments': v_num_buy_payments, 'buy_payments': items_buy_payments, 'num_rent_payments': v_num_rent_payments, 'rent_payments': items_rent_payments}, pos


def read_house__house_house_status(data, pos):
    v_error, = unpack_from_le_I(data, pos)
    return {'error': name_error_enums__weenie_error(v_error, v_error)}, pos + 4


def read_house__house_house_transaction(data, pos):
    v_error, = unpack_from_le_I(data, pos)
    return {'error': name_error_enums__weenie_error(v_error, v_error)}, pos + 4


def read_house__house_list_available_houses(data, pos):
    v_house_type, = unpack_from_le_I(data, pos)
    return {'house_type': name_house__house_type(v_house_type, v_house_type)}, pos + 4


def read_house__house_modify_allegiance_guest_permission(data, pos):
    v_allowed, = unpack_from_le_I(data, pos)
    return {'allowed': boolean(v_allowed, v_allowed)}, pos + 4


def read_house__house_modify_allegiance_storage_permission(data, pos):
    v_allowed, = unpack_from_le_I(data, pos)
    return {'allowed': boolean(v_allowed, v_allowed)}, pos + 4


def read_house__house_query_house(data, pos):
    return {}, pos


def read_house__house_query_lord(data, pos):
    v_object_id, = unpack_from_le_I(data, pos)
    return {'object_id': v_object_id}, pos + 4


def read_house__house_remove_all_permanent_guests(data, pos):
    return {}, pos


def read_house__house_remove_all_storage_permission(data, pos):
    return {}, pos


def read_house__house_remove_permanent_guest(data, pos):
    v_name, pos = read_pstring(data, pos)
    return {'name': v_name}, pos


def read_house__house_rent_house(data, pos):
    v_object_id, v_num_item_ids, = unpack_from_le_II(data, pos)
    if (v_num_item_ids > 10000): raise ValueError
    pos += 8
    items_item_ids = []
    end = pos + 4 * v_num_item_ids
    if end > pos: items_item_ids = [t0 for t0, in iter_unpack_le_I(data[pos:end])]; pos = end
    return {'object_id': v_object_id, 'num_item_ids': v_num_item_ids, 'item_ids': items_item_ids}, pos


def read_house__house_request_full_guest_list(data, pos):
    return {}, pos


def read_house__house_set_hooks_visibility(data, pos):
    v_visible, = unpack_from_le_I(data, pos)
    return {'visible': boolean(v_visible, v_visible)}, pos + 4


def read_house__house_set_open_house_status(data, pos):
    v_is_open, = unpack_from_le_I(data, pos)
    return {'is_open': boolean(v_is_open, v_is_open)}, pos + 4


def read_house__house_tele_to_house(data, pos):
    return {}, pos


def read_house__house_tele_to_mansion(data, pos):
    return {}, pos


def read_house__house_update_har(data, pos):
    v_version, = unpack_from_le_I(data, pos)
    pos += 4
    out = {'version': v_version}
    if (v_version > 65535):
        v_flags, v_monarch_id, = unpack_from_le_II(data, pos)
        pos += 8
        out['flags'] = [*flags_house__access_flags[v_flags]]
        out['monarch_id'] = v_monarch_id
    v_guests, pos = read_house__guest_table(data, pos)
    out['guests'] = v_guests
    if (v_version >= 268435458):
        v_num_roommate_ids, = unpack_from_le_I(data, pos)
        if (v_num_roommate_ids > 10000): raise ValueError
        pos += 4
        items_roommate_ids = []
        end = pos + 4 * v_num_roommate_ids
        if end > pos: items_roommate_ids = [t0 for t0, in iter_unpack_le_I(data[pos:end])]; pos = end
        out['num_roommate_ids'] = v_num_roommate_ids
        out['roommate_ids'] = items_roommate_ids
    return out, pos


def read_house__guest_table(data, pos):
    v_num_entries, v_num_buckets, = unpack_from_le_HH(data, pos)
    pos += 4
    items_entries = []
    for v__index in range(v_num_entries):
        if pos >= len(data): raise ValueError
        v_entries, pos = read_house__guest_entry(data, pos)
        items_entries.append(v_entries)
    return {'num_entries': v_num_entries, 'num_buckets': v_num_buckets, 'entries': items_entries}, pos


def read_house__guest_entry(data, pos):
    v_key, = unpack_from_le_I(data, pos)
    pos += 4
    v_value, pos = read_house__guest(data, pos)
    return {'key': v_key, 'value': v_value}, pos


def read_house__guest(data, pos):
    v_may_use_storage, = unpack_from_le_I(data, pos)
    pos += 4
    v_name, pos = read_pstring(data, pos)
    return {'may_use_storage': boolean(v_may_use_storage, v_may_use_storage), 'name': v_name}, pos


def read_house__house_update_rent_payment(data, pos):
    v_num_rent_payments, = unpack_from_le_I(data, pos)
    if (v_num_rent_payments > 1000): raise ValueError
    pos += 4
    items_rent_payments = []
    for v__index in range(v_num_rent_payments):
        if pos >= len(data): raise ValueError
        v_rent_payments, pos = read_house__house_payment(data, pos)
        items_rent_payments.append(v_rent_payments)
    return {'num_rent_payments': v_num_rent_payments, 'rent_payments': items_rent_payments}, pos


def read_house__house_update_rent_time(data, pos):
    v_rent_time, = unpack_from_le_I(data, pos)
    return {'rent_time': v_rent_time}, pos + 4


def read_house__house_update_restrictions(data, pos):
    v_sequence, v_object_id, = unpack_from_le_BI(data, pos)
    pos += 5
    v_restrictions, pos = read_weenie_description__house_restrictions(data, pos)
    return {'sequence': v_sequence, 'object_id': v_object_id, 'restrictions': v_restrictions}, pos


def read_weenie_description__house_restrictions(data, pos):
    v_version, v_is_open, v_monarch_id, = unpack_from_le_III(data, pos)
    pos += 12
    v_guests, pos = read_weenie_description__guest_permission_table(data, pos)
    return {'version': v_version, 'is_open': boolean(v_is_open, v_is_open), 'monarch_id': v_monarch_id, 'guests': v_guests}, pos


def read_weenie_description__guest_permission_table(data, pos):
    t0, = unpack_from_le_I(data, pos)
    v_num_entries = (t0 >> 0 & 0xffffff)
    if (v_num_entries > 100000): raise ValueError
    v_bucket_index = (t0 >> 24 & 0xff)
    pos += 4
    items_entries = []
    end = pos + 8 * v_num_entries
    if end > pos: items_entries = [{'key': t1, 'value': boolean(t2, t2)} for t1, t2, in iter_unpack_le_II(data[pos:end])]; pos = end
    return {'num_entries': v_num_entries, 'bucket_index': v_bucket_index, 'entries': items_entries}, pos


def read_weenie_description__guest_permission_entry(data, pos):
    v_key, v_value, = unpack_from_le_II(data, pos)
    return {'key': v_key, 'value': boolean(v_value, v_value)}, pos + 8


def read_inventory__inventory_create_tinkering_tool(data, pos):
    v_tool_id, v_num_item_ids, = unpack_from_le_II(data, pos)
    if (v_num_item_ids > 10000): raise ValueError
    pos += 8
    items_item_ids = []
    end = pos + 4 * v_num_item_ids
    if end > pos: items_item_ids = [t0 for t0, in iter_unpack_le_I(data[pos:end])]; pos = end
    return {'tool_id': v_tool_id, 'num_item_ids': v_num_item_ids, 'item_ids': items_item_ids}, pos


def read_inventory__inventory_drop_item(data, pos):
    v_object_id, = unpack_from_le_I(data, pos)
    return {'object_id': v_object_id}, pos + 4


def read_inventory__inventory_get_and_wield_item(data, pos):
    v_object_id, v_location, = unpack_from_le_II(data, pos)
    return {'object_id': v_object_id, 'location': [*flags_item_enums__equip_mask[v_location]]}, pos + 8


def read_inventory__inventory_give_object_request(data, pos):
    v_target_id, v_object_id, v_amount, = unpack_from_le_III(data, pos)
    return {'target_id': v_target_id, 'object_id': v_object_id, 'amount': v_amount}, pos + 12


def read_inventory__inventory_no_longer_viewing_contents(data, pos):
    v_object_id, = unpack_from_le_I(data, pos)
    return {'object_id': v_object_id}, pos + 4


def read_inventory__inventory_put_item_in_container(data, pos):
    v_object_id, v_container_id, v_slot, = unpack_from_le_III(data, pos)
    return {'object_id': v_object_id, 'container_id': v_container_id, 'slot': v_slot}, pos + 12


def read_inventory__inventory_salvage_operations_result_data(data, pos):
    v_skill, v_num_unsalvageable_ids, = unpack_from_le_II(data, pos)
    if (v_num_unsalvageable_ids > 10000): raise ValueError
    pos += 8
    items_unsalvageable_ids = []
    end = pos + 4 * v_num_unsalvageable_ids
    if end > pos: items_unsalvageable_ids = [t0 for t0, in iter_unpack_le_I(data[pos:end])]; pos = end
    v_num_results, = unpack_from_le_I(data, pos)
    if (v_num_results > 10000): raise ValueError
    pos += 4
    items_results = []
    end = pos + 16 * v_num_results
    if end > pos: items_results = [{'material': name_item_enums__material_type(t1, t1), 'workmanship': t2, 'units': t3} for t1, t2, t3, in iter_unpack_le_IdI(data[pos:end])]; pos = end
    v_augmentation_bonus, = unpack_from_le_i(data, pos)
    return {'skill': name_character_enums__skill(v_skill, v_skill), 'num_unsalvageable_ids': v_num_unsalvageable_ids, 'unsalvageable_ids': items_unsalvageable_ids, 'num_results': v_num_results, 'results': items_results, 'augmentation_bonus': v_augmentation_bonus}, pos + 4


def read_inventory__salvage_result(data, pos):
    v_material, v_workmanship, v_units, = unpack_from_le_IdI(data, pos)
    return {'material': name_item_enums__material_type(v_material, v_material), 'workmanship': v_workmanship, 'units': v_units}, pos + 16


def read_inventory__inventory_stackable_merge(data, pos):
    v_object_id, v_target_id, v_amount, = unpack_from_le_III(data, pos)
    return {'object_id': v_object_id, 'target_id': v_target_id, 'amount': v_amount}, pos + 12


def read_inventory__inventory_stackable_split_to_3d(data, pos):
    v_object_id, v_amount, = unpack_from_le_II(data, pos)
    return {'object_id': v_object_id, 'amount': v_amount}, pos + 8


def read_inventory__inventory_stackable_split_to_container(data, pos):
    v_object_id, v_container_id, v_slot, v_amount, = unpack_from_le_IIII(data, pos)
    return {'object_id': v_object_id, 'container_id': v_container_id, 'slot': v_slot, 'amount': v_amount}, pos + 16


def read_inventory__inventory_stackable_split_to_wield(data, pos):
    v_object_id, v_location, v_amount, = unpack_from_le_IIi(data, pos)
    return {'object_id': v_object_id, 'location': [*flags_item_enums__equip_mask[v_location]], 'amount': v_amount}, pos + 12


def read_inventory__inventory_use_event(data, pos):
    v_object_id, = unpack_from_le_I(data, pos)
    return {'object_id': v_object_id}, pos + 4


def read_inventory__inventory_use_with_target_event(data, pos):
    v_object_id, v_target_id, = unpack_from_le_II(data, pos)
    return {'object_id': v_object_id, 'target_id': v_target_id}, pos + 8


def read_inventory__item_on_view_contents(data, pos):
    v_object_id, v_num_contents, = unpack_from_le_II(data, pos)
    if (v_num_contents > 10000): raise ValueError
    pos += 8
    items_contents = []
    end = pos + 8 * v_num_contents
    if end > pos: items_contents = [{'object_id': t0, 'container_kind': name_item_enums__container_kind(t1, t1)} for t0, t1, in iter_unpack_le_II(data[pos:end])]; pos = end
    return {'object_id': v_object_id, 'num_contents': v_num_contents, 'contents': items_contents}, pos


def read_inventory__contained_item(data, pos):
    v_object_id, v_container_kind, = unpack_from_le_II(data, pos)
    return {'object_id': v_object_id, 'container_kind': name_item_enums__container_kind(v_container_kind, v_container_kind)}, pos + 8


def read_inventory__item_server_says_contain_id(data, pos):
    v_object_id, v_container_id, v_slot, v_container_kind, = unpack_from_le_IIII(data, pos)
    return {'object_id': v_object_id, 'container_id': v_container_id, 'slot': v_slot, 'container_kind': name_item_enums__container_kind(v_container_kind, v_container_kind)}, pos + 16


def read_inventory__item_server_says_move_item(data, pos):
    v_object_id, = unpack_from_le_I(data, pos)
    return {'object_id': v_object_id}, pos + 4


def read_inventory__item_server_says_remove(data, pos):
    v_object_id, = unpack_from_le_I(data, pos)
    return {'object_id': v_object_id}, pos + 4


def read_inventory__item_stop_viewing_object_contents(data, pos):
    v_object_id, = unpack_from_le_I(data, pos)
    return {'object_id': v_object_id}, pos + 4


def read_inventory__item_update_stack_size(data, pos):
    v_sequence, v_object_id, v_stack_size, v_value, = unpack_from_le_BIII(data, pos)
    return {'sequence': v_sequence, 'object_id': v_object_id, 'stack_size': v_stack_size, 'value': v_value}, pos + 13


def read_inventory__item_use_done(data, pos):
    v_error, = unpack_from_le_I(data, pos)
    return {'error': name_error_enums__weenie_error(v_error, v_error)}, pos + 4


def read_inventory__item_wear_item(data, pos):
    v_object_id, v_location, = unpack_from_le_II(data, pos)
    return {'object_id': v_object_id, 'location': [*flags_item_enums__equip_mask[v_location]]}, pos + 8


def read_login__character_char_gen_verification_response(data, pos):
    v_result, = unpack_from_le_I(data, pos)
    pos += 4
    out = {'result': name_login__char_gen_result(v_result, v_result)}
    if (v_result == 1):
        v_character, pos = read_login__character_identity(data, pos)
        out['character'] = v_character
    return out, pos


def read_login__character_identity(data, pos):
    v_guid, = unpack_from_le_I(data, pos)
    pos += 4
    v_name, pos = read_pstring(data, pos)
    v_seconds_greyed_out, = unpack_from_le_I(data, pos)
    return {'guid': v_guid, 'name': v_name, 'seconds_greyed_out': v_seconds_greyed_out}, pos + 4


def read_login__character_character_delete_c2s(data, pos):
    v_account, pos = read_pstring(data, pos)
    v_slot, = unpack_from_le_i(data, pos)
    return {'account': v_account, 'slot': v_slot}, pos + 4


def read_login__character_character_delete_s2c(data, pos):
    return {}, pos


def read_login__character_character_error(data, pos):
    v_error, = unpack_from_le_I(data, pos)
    return {'error': name_login__character_error(v_error, v_error)}, pos + 4


def read_login__character_send_char_gen_result(data, pos):
    v_account, pos = read_pstring(data, pos)
    v_version, v_heritage, v_gender, v_eyes_strip, v_nose_strip, v_mouth_strip, v_hair_color, v_eye_color, v_hair_style, v_headgear_style, v_headgear_color, v_shirt_style, v_shirt_color, v_trousers_style, v_trousers_color, v_footwear_style, v_footwear_color, v_skin_shade, v_hair_shade, v_headgear_shade, v_shirt_shade, v_trousers_shade, v_footwear_shade, v_template_index, v_strength, v_endurance, v_coordination, v_quickness, v_focus, v_self_attribute, v_slot, v_class_id, v_num_skills, = unpack_from_le_IIIiiiiiiiIiIiIiIddddddiiiiiiiiII(data, pos)
    if (v_num_skills > 1000): raise ValueError
    pos += 156
    items_skills = []
    end = pos + 4 * v_num_skills
    if end > pos: items_skills = [name_character_enums__skill_advancement_class(t0, t0) for t0, in iter_unpack_le_I(data[pos:end])]; pos = end
    v_name, pos = read_pstring(data, pos)
    v_start_area, v_is_admin, v_is_envoy, v_checksum, = unpack_from_le_IIIi(data, pos)
    return {'account': v_account, 'version': v_version, 'heritage': name_character_enums__heritage_group(v_heritage, v_heritage), 'gender': name_character_enums__gender(v_gender, v_gender), 'eyes_strip': v_eyes_strip, 'nose_strip': v_nose_strip, 'mouth_strip': v_mouth_strip, 'hair_color': v_hair_color, 'eye_color': v_eye_color, 'hair_style': v_hair_style, 'headgear_style': v_headgear_style, 'headgear_color': v_headgear_color, 'shirt_style': v_shirt_style, 'shirt_color': v_shirt_color, 'trousers_style': v_trousers_style, 'trousers_color': v_trousers_color, 'footwear_style': v_footwear_style, 'footwear_color': v_footwear_color, 'skin_shade': v_skin_shade, 'hair_shade': v_hair_shade, 'headgear_shade': v_headgear_shade, 'shirt_shade': v_shirt_shade, 'trousers_shade': v_trousers_shade, 'footwear_shade': v_footwear_shade, 'template_index': v_template_index, 'strength': v_strength, 'endurance': v_endurance, 'coordination': v_coordination, 'quickness': v_quickness, 'focus': v_focus, 'self_attribute': v_self_attribute, 'slot': v_slot, 'class_id': v_class_id, 'num_skills': v_num_skills, 'skills': items_skills, 'name': v_name, 'start_area': v_start_area, 'is_admin': boolean(v_is_admin, v_is_admin), 'is_envoy': boolean(v_is_envoy, v_is_envoy), 'checksum': v_checksum}, pos + 16


def read_login__character_set_player_visual_desc(data, pos):
    v_text, pos = read_pstring(data, pos)
    return {'text': v_text}, pos


def read_login__login_account_banned(data, pos):
    v_seconds_remaining, = unpack_from_le_I(data, pos)
    pos += 4
    out = {'seconds_remaining': v_seconds_remaining}
    if (not (pos >= len(data))):
        v_text, pos = read_pstring(data, pos)
        out['text'] = v_text
    return out, pos


def read_login__login_account_booted(data, pos):
    out = {}
    if (not (pos >= len(data))):
        v_text, pos = read_pstring(data, pos)
        out['text'] = v_text
    if (not (pos >= len(data))):
        v_extra_text, pos = read_pstring(data, pos)
        out['extra_text'] = v_extra_text
    return out, pos


def read_login__login_awaiting_subscription_expiration(data, pos):
    v_seconds_remaining, = unpack_from_le_I(data, pos)
    return {'seconds_remaining': v_seconds_remaining}, pos + 4


def read_login__login_enter_game_server_ready(data, pos):
    return {}, pos


def read_login__login_log_off_character_c2s(data, pos):
    v_object_id, = unpack_from_le_I(data, pos)
    return {'object_id': v_object_id}, pos + 4


def read_login__login_log_off_character_s2c(data, pos):
    return {}, pos


def read_login__login_login_character_set(data, pos):
    v_status, v_num_active, = unpack_from_le_II(data, pos)
    if (v_num_active > 1000): raise ValueError
    pos += 8
    items_active = []
    for v__index in range(v_num_active):
        if pos >= len(data): raise ValueError
        v_active, pos = read_login__character_identity(data, pos)
        items_active.append(v_active)
    v_num_deleted, = unpack_from_le_I(data, pos)
    if (v_num_deleted > 1000): raise ValueError
    pos += 4
    items_deleted = []
    for v__index in range(v_num_deleted):
        if pos >= len(data): raise ValueError
        v_deleted, pos = read_login__character_identity(data, pos)
        items_deleted.append(v_deleted)
    v_num_allowed_characters, = unpack_from_le_I(data, pos)
    pos += 4
    v_account, pos = read_pstring(data, pos)
    v_use_turbine_chat, v_has_throne_of_destiny, = unpack_from_le_II(data, pos)
    return {'status': v_status, 'num_active': v_num_active, 'active': items_active, 'num_deleted': v_num_deleted, 'deleted': items_deleted, 'num_allowed_characters': v_num_allowed_characters, 'account': v_account, 'use_turbine_chat': boolean(v_use_turbine_chat, v_use_turbine_chat), 'has_throne_of_destiny': boolean(v_has_throne_of_destiny, v_has_throne_of_destiny)}, pos + 8


def read_login__login_send_enter_world(data, pos):
    v_object_id, = unpack_from_le_I(data, pos)
    pos += 4
    v_account, pos = read_pstring(data, pos)
    return {'object_id': v_object_id, 'account': v_account}, pos


def read_login__login_send_enter_world_request(data, pos):
    return {}, pos


def read_login__login_world_info(data, pos):
    v_connections, v_max_connections, = unpack_from_le_ii(data, pos)
    pos += 8
    v_name, pos = read_pstring(data, pos)
    return {'connections': v_connections, 'max_connections': v_max_connections, 'name': v_name}, pos


def read_magic__magic_cast_targeted_spell(data, pos):
    v_object_id, v_spell_id, = unpack_from_le_II(data, pos)
    return {'object_id': v_object_id, 'spell_id': v_spell_id}, pos + 8


def read_magic__magic_cast_untargeted_spell(data, pos):
    v_spell_id, = unpack_from_le_I(data, pos)
    return {'spell_id': v_spell_id}, pos + 4


def read_magic__magic_dispel_enchantment(data, pos):
    v_spell_id, v_layer, = unpack_from_le_HH(data, pos)
    return {'spell_id': v_spell_id, 'layer': v_layer}, pos + 4


def read_magic__magic_dispel_multiple_enchantments(data, pos):
    v_num_enchantments, = unpack_from_le_I(data, pos)
    if (v_num_enchantments > 10000): raise ValueError
    pos += 4
    items_enchantments = []
    end = pos + 4 * v_num_enchantments
    if end > pos: items_enchantments = [{'spell_id': t0, 'layer': t1} for t0, t1, in iter_unpack_le_HH(data[pos:end])]; pos = end
    return {'num_enchantments': v_num_enchantments, 'enchantments': items_enchantments}, pos


def read_magic__enchantment_reference(data, pos):
    v_spell_id, v_layer, = unpack_from_le_HH(data, pos)
    return {'spell_id': v_spell_id, 'layer': v_layer}, pos + 4


def read_magic__magic_purge_bad_enchantments(data, pos):
    return {}, pos


def read_magic__magic_purge_enchantments(data, pos):
    return {}, pos


def read_magic__magic_remove_enchantment(data, pos):
    v_spell_id, v_layer, = unpack_from_le_HH(data, pos)
    return {'spell_id': v_spell_id, 'layer': v_layer}, pos + 4


def read_magic__magic_remove_multiple_enchantments(data, pos):
    v_num_enchantments, = unpack_from_le_I(data, pos)
    if (v_num_enchantments > 10000): raise ValueError
    pos += 4
    items_enchantments = []
    end = pos + 4 * v_num_enchantments
    if end > pos: items_enchantments = [{'spell_id': t0, 'layer': t1} for t0, t1, in iter_unpack_le_HH(data[pos:end])]; pos = end
    return {'num_enchantments': v_num_enchantments, 'enchantments': items_enchantments}, pos


def read_magic__magic_remove_spell_c2s(data, pos):
    v_spell_id, = unpack_from_le_I(data, pos)
    return {'spell_id': v_spell_id}, pos + 4


def read_magic__magic_remove_spell_s2c(data, pos):
    v_spell_id, = unpack_from_le_I(data, pos)
    return {'spell_id': v_spell_id}, pos + 4


def read_magic__magic_update_enchantment(data, pos):
    v_enchantment, pos = read_magic__enchantment(data, pos)
    return {'enchantment': v_enchantment}, pos


def read_magic__enchantment(data, pos):
    v_spell_id, v_layer, v_category, v_has_spell_set, v_power_level, v_start_time, v_duration, v_caster_id, v_degrade_modifier, v_degrade_limit, v_last_degraded_time, v_stat_flags, v_stat_key, v_stat_value, = unpack_from_le_HHHHIddIffdIIf(data, pos)
    pos += 60
    out = {'spell_id': v_spell_id, 'layer': v_layer, 'category': name_spell_enums__spell_category(v_category, v_category), 'has_spell_set': boolean(v_has_spell_set, v_has_spell_set), 'power_level': v_power_level, 'start_time': v_start_time, 'duration': v_duration, 'caster_id': v_caster_id, 'degrade_modifier': v_degrade_modifier, 'degrade_limit': v_degrade_limit, 'last_degraded_time': v_last_degraded_time, 'stat_flags': [*flags_magic__stat_flags[v_stat_flags]], 'stat_key': v_stat_key, 'stat_value': v_stat_value}
    if v_has_spell_set:
        v_spell_set, = unpack_from_le_I(data, pos)
        pos += 4
        out['spell_set'] = name_spell_enums__spell_set(v_spell_set, v_spell_set)
    return out, pos


def read_magic__magic_update_multiple_enchantments(data, pos):
    v_num_enchantments, = unpack_from_le_I(data, pos)
    if (v_num_enchantments > 10000): raise ValueError
    pos += 4
    items_enchantments = []
    for v__index in range(v_num_enchantments):
        if pos >= len(data): raise ValueError
        v_enchantments, pos = read_magic__enchantment(data, pos)
        items_enchantments.append(v_enchantments)
    return {'num_enchantments': v_num_enchantments, 'enchantments': items_enchantments}, pos


def read_magic__magic_update_spell(data, pos):
    v_spell_id, = unpack_from_le_I(data, pos)
    return {'spell_id': v_spell_id}, pos + 4


def read_movement__movement_autonomous_position(data, pos):
    t0, t1, t2, t3, t4, t5, t6, t7, v_instance_sequence, v_server_control_sequence, v_teleport_sequence, v_force_position_sequence, v_on_ground, = unpack_from_le_IfffffffHHHHB(data, pos)
    pos += 41
    if pos & 3: pos = aligned(data, pos)
    return {'position': {'cell_id': t0, 'origin': {'x': t1, 'y': t2, 'z': t3}, 'rotation': {'w': t4, 'x': t5, 'y': t6, 'z': t7}}, 'instance_sequence': v_instance_sequence, 'server_control_sequence': v_server_control_sequence, 'teleport_sequence': v_teleport_sequence, 'force_position_sequence': v_force_position_sequence, 'on_ground': boolean(v_on_ground, v_on_ground)}, pos


def read_movement__movement_autonomy_level(data, pos):
    v_autonomy_level, = unpack_from_le_I(data, pos)
    return {'autonomy_level': v_autonomy_level}, pos + 4


def read_movement__movement_do_movement_command(data, pos):
    v_command, v_speed, v_hold_key, = unpack_from_le_IfI(data, pos)
    return {'command': name_motion_enums__motion_command(v_command, v_command), 'speed': v_speed, 'hold_key': name_motion__hold_key(v_hold_key, v_hold_key)}, pos + 12


def read_movement__movement_jump(data, pos):
    v_extent, t0, t1, t2, = unpack_from_le_ffff(data, pos)
    pos += 16
    out = {'extent': v_extent, 'velocity': {'x': t0, 'y': t1, 'z': t2}}
    if ((len(data) - pos) != 16):
        t3, t4, t5, t6, t7, t8, t9, t10, = unpack_from_le_Ifffffff(data, pos)
        pos += 32
        out['position'] = {'cell_id': t3, 'origin': {'x': t4, 'y': t5, 'z': t6}, 'rotation': {'w': t7, 'x': t8, 'y': t9, 'z': t10}}
    v_instance_sequence, v_server_control_sequence, v_teleport_sequence, v_force_position_sequence, = unpack_from_le_HHHH(data, pos)
    pos += 8
    out['instance_sequence'] = v_instance_sequence
    out['server_control_sequence'] = v_server_control_sequence
    out['teleport_sequence'] = v_teleport_sequence
    out['force_position_sequence'] = v_force_position_sequence
    if (not (pos >= len(data))):
        t11, t12, = unpack_from_le_II(data, pos)
        pos += 8
        out['ace_tail'] = {'object_id': t11, 'spell_id': t12}
    return out, pos


def read_movement__ace_jump_tail(data, pos):
    v_object_id, v_spell_id, = unpack_from_le_II(data, pos)
    return {'object_id': v_object_id, 'spell_id': v_spell_id}, pos + 8


def read_movement__movement_jump_non_autonomous(data, pos):
    v_extent, = unpack_from_le_f(data, pos)
    return {'extent': v_extent}, pos + 4


def read_movement__movement_move_to_state(data, pos):
    v_state, pos = read_motion__raw_state(data, pos)
    t0, t1, t2, t3, t4, t5, t6, t7, v_instance_sequence, v_server_control_sequence, v_teleport_sequence, v_force_position_sequence, v_contact_flags, = unpack_from_le_IfffffffHHHHB(data, pos)
    pos += 41
    if pos & 3: pos = aligned(data, pos)
    return {'state': v_state, 'position': {'cell_id': t0, 'origin': {'x': t1, 'y': t2, 'z': t3}, 'rotation': {'w': t4, 'x': t5, 'y': t6, 'z': t7}}, 'instance_sequence': v_instance_sequence, 'server_control_sequence': v_server_control_sequence, 'teleport_sequence': v_teleport_sequence, 'force_position_sequence': v_force_position_sequence, 'contact_flags': [*flags_movement__contact_flags[v_contact_flags]]}, pos


def read_motion__raw_state(data, pos):
    t0, = unpack_from_le_I(data, pos)
    v_flags = (t0 >> 0 & 0x7ff)
    v_num_actions = (t0 >> 11 & 0x1fffff)
    if (v_num_actions > 1000): raise ValueError
    pos += 4
    out = {'flags': [*flags_motion__raw_state_flags[v_flags]], 'num_actions': v_num_actions}
    if (v_flags & 1):
        v_hold_key, = unpack_from_le_I(data, pos)
        pos += 4
        out['hold_key'] = name_motion__hold_key(v_hold_key, v_hold_key)
    if (v_flags & 2):
        v_stance, = unpack_from_le_I(data, pos)
        pos += 4
        out['stance'] = name_motion_enums__motion_command(v_stance, v_stance)
    if (v_flags & 4):
        v_forward_command, = unpack_from_le_I(data, pos)
        pos += 4
        out['forward_command'] = name_motion_enums__motion_command(v_forward_command, v_forward_command)
    if (v_flags & 8):
        v_forward_hold_key, = unpack_from_le_I(data, pos)
        pos += 4
        out['forward_hold_key'] = name_motion__hold_key(v_forward_hold_key, v_forward_hold_key)
    if (v_flags & 16):
        v_forward_speed, = unpack_from_le_f(data, pos)
        pos += 4
        out['forward_speed'] = v_forward_speed
    if (v_flags & 32):
        v_sidestep_command, = unpack_from_le_I(data, pos)
        pos += 4
        out['sidestep_command'] = name_motion_enums__motion_command(v_sidestep_command, v_sidestep_command)
    if (v_flags & 64):
        v_sidestep_hold_key, = unpack_from_le_I(data, pos)
        pos += 4
        out['sidestep_hold_key'] = name_motion__hold_key(v_sidestep_hold_key, v_sidestep_hold_key)
    if (v_flags & 128):
        v_sidestep_speed, = unpack_from_le_f(data, pos)
        pos += 4
        out['sidestep_speed'] = v_sidestep_speed
    if (v_flags & 256):
        v_turn_command, = unpack_from_le_I(data, pos)
        pos += 4
        out['turn_command'] = name_motion_enums__motion_command(v_turn_command, v_turn_command)
    if (v_flags & 512):
        v_turn_hold_key, = unpack_from_le_I(data, pos)
        pos += 4
        out['turn_hold_key'] = name_motion__hold_key(v_turn_hold_key, v_turn_hold_key)
    if (v_flags & 1024):
        v_turn_speed, = unpack_from_le_f(data, pos)
        pos += 4
        out['turn_speed'] = v_turn_speed
    items_actions = []
    end = pos + 8 * v_num_actions
    if end > pos: items_actions = [{'command': name_motion_enums__short_motion_command(t1, t1), 'sequence': (t2 >> 0 & 0x7fff), 'is_autonomous': boolean((t2 >> 15 & 0x1), (t2 >> 15 & 0x1)), 'speed': t3} for t1, t2, t3, in iter_unpack_le_HHf(data[pos:end])]; pos = end
    out['actions'] = items_actions
    return out, pos


def read_motion__action(data, pos):
    v_command, t0, v_speed, = unpack_from_le_HHf(data, pos)
    v_sequence = (t0 >> 0 & 0x7fff)
    v_is_autonomous = (t0 >> 15 & 0x1)
    return {'command': name_motion_enums__short_motion_command(v_command, v_command), 'sequence': v_sequence, 'is_autonomous': boolean(v_is_autonomous, v_is_autonomous), 'speed': v_speed}, pos + 8


def read_movement__movement_position_and_movement_event(data, pos):
    v_object_id, v_flags, = unpack_from_le_II(data, pos)
    pos += 8
    v_position, pos = read_movement__packed_position(data, pos, v_flags)
    out = {'object_id': v_object_id, 'flags': [*flags_movement__position_flags[v_flags]], 'position': v_position}
    if (v_flags & 1):
        t0, t1, t2, = unpack_from_le_fff(data, pos)
        pos += 12
        out['velocity'] = {'x': t0, 'y': t1, 'z': t2}
    if (v_flags & 2):
        v_placement, = unpack_from_le_I(data, pos)
        pos += 4
        out['placement'] = name_object_physics__placement(v_placement, v_placement)
    v_instance_sequence, v_position_sequence, v_teleport_sequence, v_force_position_sequence, v_movement_sequence, v_server_control_sequence, v_is_autonomous, = unpack_from_le_HHHHHHB(data, pos)
    pos += 13
    if pos & 3: pos = aligned(data, pos)
    v_movement, pos = read_motion__movement(data, pos)
    out['instance_sequence'] = v_instance_sequence
    out['position_sequence'] = v_position_sequence
    out['teleport_sequence'] = v_teleport_sequence
    out['force_position_sequence'] = v_force_position_sequence
    out['movement_sequence'] = v_movement_sequence
    out['server_control_sequence'] = v_server_control_sequence
    out['is_autonomous'] = boolean(v_is_autonomous, v_is_autonomous)
    out['movement'] = v_movement
    return out, pos


def read_movement__packed_position(data, pos, v_flags):
    v_cell_id, t0, t1, t2, = unpack_from_le_Ifff(data, pos)
    pos += 16
    v_rotation, pos = read_movement__packed_rotation(data, pos, v_flags)
    return {'cell_id': v_cell_id, 'origin': {'x': t0, 'y': t1, 'z': t2}, 'rotation': v_rotation}, pos


def read_movement__packed_rotation(data, pos, v_flags):
    out = {}
    if ((v_flags & 8) == 0):
        v_w, = unpack_from_le_f(data, pos)
        pos += 4
        out['w'] = v_w
    if ((v_flags & 16) == 0):
        v_x, = unpack_from_le_f(data, pos)
        pos += 4
        out['x'] = v_x
    if ((v_flags & 32) == 0):
        v_y, = unpack_from_le_f(data, pos)
        pos += 4
        out['y'] = v_y
    if ((v_flags & 64) == 0):
        v_z, = unpack_from_le_f(data, pos)
        pos += 4
        out['z'] = v_z
    return out, pos


def read_motion__movement(data, pos):
    v_movement_type, v_flags, v_stance, = unpack_from_le_BBH(data, pos)
    pos += 4
    out = {'movement_type': name_motion__movement_type(v_movement_type, v_movement_type), 'flags': [*flags_motion__movement_flags[v_flags]], 'stance': name_motion_enums__short_motion_command(v_stance, v_stance)}
    if (v_movement_type == 0):
        v_state, pos = read_motion__interpreted_state(data, pos)
        out['state'] = v_state
    if ((v_movement_type == 0) and ((v_flags & 1) != 0)):
        v_sticky_target_id, = unpack_from_le_I(data, pos)
        pos += 4
        out['sticky_target_id'] = v_sticky_target_id
    if ((v_movement_type == 6) or (v_movement_type == 8)):
        v_target_id, = unpack_from_le_I(data, pos)
        pos += 4
        out['target_id'] = v_target_id
    if ((v_movement_type == 6) or (v_movement_type == 7)):
        t0, t1, t2, t3, t4, t5, t6, t7, t8, t9, t10, v_run_rate, = unpack_from_le_IfffIfffffff(data, pos)
        pos += 48
        out['destination'] = {'cell_id': t0, 'origin': {'x': t1, 'y': t2, 'z': t3}}
        out['move_parameters'] = {'flags': [*flags_motion__parameter_flags[t4]], 'distance_to_object': t5, 'min_distance': t6, 'fail_distance': t7, 'speed': t8, 'walk_run_threshold': t9, 'heading': t10}
        out['run_rate'] = v_run_rate
    if (v_movement_type == 8):
        v_target_heading, = unpack_from_le_f(data, pos)
        pos += 4
        out['target_heading'] = v_target_heading
    if ((v_movement_type == 8) or (v_movement_type == 9)):
        t11, t12, t13, = unpack_from_le_Iff(data, pos)
        pos += 12
        out['turn_parameters'] = {'flags': [*flags_motion__parameter_flags[t11]], 'speed': t12, 'heading': t13}
    return out, pos


def read_motion__interpreted_state(data, pos):
    t0, = unpack_from_le_I(data, pos)
    v_flags = (t0 >> 0 & 0x7f)
    v_num_actions = (t0 >> 7 & 0x1f)
    v_unused = (t0 >> 12 & 0xfffff)
    pos += 4
    out = {'flags': [*flags_motion__interpreted_state_flags[v_flags]], 'num_actions': v_num_actions, 'unused': v_unused}
    if (v_flags & 1):
        v_stance, = unpack_from_le_H(data, pos)
        pos += 2
        out['stance'] = name_motion_enums__short_motion_command(v_stance, v_stance)
    if (v_flags & 2):
        v_forward_command, = unpack_from_le_H(data, pos)
        pos += 2
        out['forward_command'] = name_motion_enums__short_motion_command(v_forward_command, v_forward_command)
    if (v_flags & 8):
        v_sidestep_command, = unpack_from_le_H(data, pos)
        pos += 2
        out['sidestep_command'] = name_motion_enums__short_motion_command(v_sidestep_command, v_sidestep_command)
    if (v_flags & 32):
        v_turn_command, = unpack_from_le_H(data, pos)
        pos += 2
        out['turn_command'] = name_motion_enums__short_motion_command(v_turn_command, v_turn_command)
    if (v_flags & 4):
        v_forward_speed, = unpack_from_le_f(data, pos)
        pos += 4
        out['forward_speed'] = v_forward_speed
    if (v_flags & 16):
        v_sidestep_speed, = unpack_from_le_f(data, pos)
        pos += 4
        out['sidestep_speed'] = v_sidestep_speed
    if (v_flags & 64):
        v_turn_speed, = unpack_from_le_f(data, pos)
        pos += 4
        out['turn_speed'] = v_turn_speed
    items_actions = []
    end = pos + 8 * v_num_actions
    if end > pos: items_actions = [{'command': name_motion_enums__short_motion_command(t1, t1), 'sequence': (t2 >> 0 & 0x7fff), 'is_autonomous': boolean((t2 >> 15 & 0x1), (t2 >> 15 & 0x1)), 'speed': t3} for t1, t2, t3, in iter_unpack_le_HHf(data[pos:end])]; pos = end
    if pos & 3: pos = aligned(data, pos)
    out['actions'] = items_actions
    return out, pos


def read_geometry__location(data, pos):
    v_cell_id, t0, t1, t2, = unpack_from_le_Ifff(data, pos)
    return {'cell_id': v_cell_id, 'origin': {'x': t0, 'y': t1, 'z': t2}}, pos + 16


def read_motion__move_parameters(data, pos):
    v_flags, v_distance_to_object, v_min_distance, v_fail_distance, v_speed, v_walk_run_threshold, v_heading, = unpack_from_le_Iffffff(data, pos)
    return {'flags': [*flags_motion__parameter_flags[v_flags]], 'distance_to_object': v_distance_to_object, 'min_distance': v_min_distance, 'fail_distance': v_fail_distance, 'speed': v_speed, 'walk_run_threshold': v_walk_run_threshold, 'heading': v_heading}, pos + 28


def read_motion__turn_parameters(data, pos):
    v_flags, v_speed, v_heading, = unpack_from_le_Iff(data, pos)
    return {'flags': [*flags_motion__parameter_flags[v_flags]], 'speed': v_speed, 'heading': v_heading}, pos + 12


def read_movement__movement_position_event(data, pos):
    v_object_id, v_flags, = unpack_from_le_II(data, pos)
    pos += 8
    v_position, pos = read_movement__packed_position(data, pos, v_flags)
    out = {'object_id': v_object_id, 'flags': [*flags_movement__position_flags[v_flags]], 'position': v_position}
    if (v_flags & 1):
        t0, t1, t2, = unpack_from_le_fff(data, pos)
        pos += 12
        out['velocity'] = {'x': t0, 'y': t1, 'z': t2}
    if (v_flags & 2):
        v_placement, = unpack_from_le_I(data, pos)
        pos += 4
        out['placement'] = name_object_physics__placement(v_placement, v_placement)
    v_instance_sequence, v_position_sequence, v_teleport_sequence, v_force_position_sequence, = unpack_from_le_HHHH(data, pos)
    out['instance_sequence'] = v_instance_sequence
    out['position_sequence'] = v_position_sequence
    out['teleport_sequence'] = v_teleport_sequence
    out['force_position_sequence'] = v_force_position_sequence
    return out, pos + 8


def read_movement__movement_set_object_movement(data, pos):
    v_object_id, v_instance_sequence, v_movement_sequence, v_server_control_sequence, v_is_autonomous, = unpack_from_le_IHHHB(data, pos)
    pos += 11
    if pos & 3: pos = aligned(data, pos)
    v_movement, pos = read_motion__movement(data, pos)
    return {'object_id': v_object_id, 'instance_sequence': v_instance_sequence, 'movement_sequence': v_movement_sequence, 'server_control_sequence': v_server_control_sequence, 'is_autonomous': boolean(v_is_autonomous, v_is_autonomous), 'movement': v_movement}, pos


def read_movement__movement_stop_movement_command(data, pos):
    v_command, v_hold_key, = unpack_from_le_II(data, pos)
    return {'command': name_motion_enums__motion_command(v_command, v_command), 'hold_key': name_motion__hold_key(v_hold_key, v_hold_key)}, pos + 8


def read_movement__movement_vector_update(data, pos):
    v_object_id, t0, t1, t2, t3, t4, t5, v_instance_sequence, v_vector_sequence, = unpack_from_le_IffffffHH(data, pos)
    return {'object_id': v_object_id, 'velocity': {'x': t0, 'y': t1, 'z': t2}, 'angular_velocity': {'x': t3, 'y': t4, 'z': t5}, 'instance_sequence': v_instance_sequence, 'vector_sequence': v_vector_sequence}, pos + 32


def read_objects__inventory_pickup_event(data, pos):
    v_object_id, v_instance_sequence, v_position_sequence, = unpack_from_le_IHH(data, pos)
    return {'object_id': v_object_id, 'instance_sequence': v_instance_sequence, 'position_sequence': v_position_sequence}, pos + 8


def read_objects__item_create_object(data, pos):
    v_object_id, = unpack_from_le_I(data, pos)
    pos += 4
    v_appearance, pos = read_object_appearance__appearance(data, pos)
    v_physics, pos = read_object_physics__physics(data, pos)
    v_weenie, pos = read_weenie_description__weenie(data, pos)
    return {'object_id': v_object_id, 'appearance': v_appearance, 'physics': v_physics, 'weenie': v_weenie}, pos


def read_object_appearance__appearance(data, pos):
    v_version, v_num_subpalettes, v_num_texture_changes, v_num_part_changes, = unpack_from_le_BBBB(data, pos)
    pos += 4
    out = {'version': v_version, 'num_subpalettes': v_num_subpalettes, 'num_texture_changes': v_num_texture_changes, 'num_part_changes': v_num_part_changes}
    if (v_num_subpalettes > 0):
        start = pos
        v_palette_id, pos = read_packed_id(data, pos, 67108864)
        out['palette_id'] = v_palette_id
        if is_short_packed_id(data, start): out['palette_id_is_short'] = True
    items_subpalettes = []
    for v__index in range(v_num_subpalettes):
        if pos >= len(data): raise ValueError
        v_subpalettes, pos = read_object_appearance__subpalette(data, pos)
        items_subpalettes.append(v_subpalettes)
    items_texture_changes = []
    for v__index in range(v_num_texture_changes):
        if pos >= len(data): raise ValueError
        v_texture_changes, pos = read_object_appearance__texture_change(data, pos)
        items_texture_changes.append(v_texture_changes)
    items_part_changes = []
    for v__index in range(v_num_part_changes):
        if pos >= len(data): raise ValueError
        v_part_changes, pos = read_object_appearance__part_change(data, pos)
        items_part_changes.append(v_part_changes)
    if pos & 3: pos = aligned(data, pos)
    out['subpalettes'] = items_subpalettes
    out['texture_changes'] = items_texture_changes
    out['part_changes'] = items_part_changes
    return out, pos


def read_object_appearance__subpalette(data, pos):
    start = pos
    v_palette_id, pos = read_packed_id(data, pos, 67108864)
    out = {'palette_id': v_palette_id}
    if is_short_packed_id(data, start): out['palette_id_is_short'] = True
    v_offset, v_length, = unpack_from_le_BB(data, pos)
    out['offset'] = v_offset
    out['length'] = v_length
    return out, pos + 2


def read_object_appearance__texture_change(data, pos):
    v_part_index, = unpack_from_le_B(data, pos)
    pos += 1
    start = pos
    v_old_texture_id, pos = read_packed_id(data, pos, 83886080)
    out = {'part_index': v_part_index, 'old_texture_id': v_old_texture_id}
    if is_short_packed_id(data, start): out['old_texture_id_is_short'] = True
    start = pos
    v_new_texture_id, pos = read_packed_id(data, pos, 83886080)
    out['new_texture_id'] = v_new_texture_id
    if is_short_packed_id(data, start): out['new_texture_id_is_short'] = True
    return out, pos


def read_object_appearance__part_change(data, pos):
    v_part_index, = unpack_from_le_B(data, pos)
    pos += 1
    start = pos
    v_model_id, pos = read_packed_id(data, pos, 16777216)
    out = {'part_index': v_part_index, 'model_id': v_model_id}
    if is_short_packed_id(data, start): out['model_id_is_short'] = True
    return out, pos


def read_object_physics__physics(data, pos):
    v_flags, v_state, = unpack_from_le_II(data, pos)
    pos += 8
    out = {'flags': [*flags_object_physics__physics_flags[v_flags]], 'state': [*flags_object_physics__physics_state[v_state]]}
    if (v_flags & 65536):
        v_len_movement, = unpack_from_le_I(data, pos)
        if (v_len_movement > 65535): raise ValueError
        pos += 4
        out['len_movement'] = v_len_movement
    if (((v_flags & 65536) != 0) and (v_len_movement > 0)):
        size = v_len_movement
        outer, after = data, pos + size
        data, pos = data[pos:after], 0
        v_movement, pos = read_motion__movement(data, pos)
        if pos != size: raise ValueError
        data, pos = outer, after
        v_is_autonomous, = unpack_from_le_I(data, pos)
        pos += 4
        out['movement'] = v_movement
        out['is_autonomous'] = boolean(v_is_autonomous, v_is_autonomous)
    if (((v_flags & 131072) != 0) and ((v_flags & 65536) == 0)):
        v_placement, = unpack_from_le_I(data, pos)
        pos += 4
        out['placement'] = name_object_physics__placement(v_placement, v_placement)
    if (v_flags & 32768):
        t0, t1, t2, t3, t4, t5, t6, t7, = unpack_from_le_Ifffffff(data, pos)
        pos += 32
        out['position'] = {'cell_id': t0, 'origin': {'x': t1, 'y': t2, 'z': t3}, 'rotation': {'w': t4, 'x': t5, 'y': t6, 'z': t7}}
    if (v_flags & 2):
        v_motion_table_id, = unpack_from_le_I(data, pos)
        pos += 4
        out['motion_table_id'] = v_motion_table_id
    if (v_flags & 2048):
        v_sound_table_id, = unpack_from_le_I(data, pos)
        pos += 4
        out['sound_table_id'] = v_sound_table_id
    if (v_flags & 4096):
        v_effect_table_id, = unpack_from_le_I(data, pos)
        pos += 4
        out['effect_table_id'] = v_effect_table_id
    if (v_flags & 1):
        v_setup_id, = unpack_from_le_I(data, pos)
        pos += 4
        out['setup_id'] = v_setup_id
    if (v_flags & 32):
        v_parent_id, v_parent_location, = unpack_from_le_II(data, pos)
        pos += 8
        out['parent_id'] = v_parent_id
        out['parent_location'] = name_object_physics__parent_location(v_parent_location, v_parent_location)
    if (v_flags & 64):
        v_num_children, = unpack_from_le_I(data, pos)
        if (v_num_children > 1000): raise ValueError
        pos += 4
        items_children = []
        end = pos + 8 * v_num_children
        if end > pos: items_children = [{'object_id': t8, 'parent_location': name_object_physics__parent_location(t9, t9)} for t8, t9, in iter_unpack_le_II(data[pos:end])]; pos = end
        out['num_children'] = v_num_children
        out['children'] = items_children
    if (v_flags & 128):
        v_scale, = unpack_from_le_f(data, pos)
        pos += 4
        out['scale'] = v_scale
    if (v_flags & 256):
        v_friction, = unpack_from_le_f(data, pos)
        pos += 4
        out['friction'] = v_friction
    if (v_flags & 512):
        v_elasticity, = unpack_from_le_f(data, pos)
        pos += 4
        out['elasticity'] = v_elasticity
    if (v_flags & 262144):
        v_translucency, = unpack_from_le_f(data, pos)
        pos += 4
        out['translucency'] = v_translucency
    if (v_flags & 4):
        t10, t11, t12, = unpack_from_le_fff(data, pos)
        pos += 12
        out['velocity'] = {'x': t10, 'y': t11, 'z': t12}
    if (v_flags & 8):
        t13, t14, t15, = unpack_from_le_fff(data, pos)
        pos += 12
        out['acceleration'] = {'x': t13, 'y': t14, 'z': t15}
    if (v_flags & 16):
        t16, t17, t18, = unpack_from_le_fff(data, pos)
        pos += 12
        out['angular_velocity'] = {'x': t16, 'y': t17, 'z': t18}
    if (v_flags & 8192):
        v_default_script, = unpack_from_le_I(data, pos)
        pos += 4
        out['default_script'] = name_effect_enums__play_script(v_default_script, v_default_script)
    if (v_flags & 16384):
        v_default_script_intensity, = unpack_from_le_f(data, pos)
        pos += 4
        out['default_script_intensity'] = v_default_script_intensity
    v_position_sequence, v_movement_sequence, v_state_sequence, v_vector_sequence, v_teleport_sequence, v_server_control_sequence, v_force_position_sequence, v_appearance_sequence, v_instance_sequence, = unpack_from_le_HHHHHHHHH(data, pos)
    pos += 18
    if pos & 3: pos = aligned(data, pos)
    out['position_sequence'] = v_position_sequence
    out['movement_sequence'] = v_movement_sequence
    out['state_sequence'] = v_state_sequence
    out['vector_sequence'] = v_vector_sequence
    out['teleport_sequence'] = v_teleport_sequence
    out['server_control_sequence'] = v_server_control_sequence
    out['force_position_sequence'] = v_force_position_sequence
    out['appearance_sequence'] = v_appearance_sequence
    out['instance_sequence'] = v_instance_sequence
    return out, pos


def read_object_physics__child(data, pos):
    v_object_id, v_parent_location, = unpack_from_le_II(data, pos)
    return {'object_id': v_object_id, 'parent_location': name_object_physics__parent_location(v_parent_location, v_parent_location)}, pos + 8


def read_weenie_description__weenie(data, pos):
    v_flags, = unpack_from_le_I(data, pos)
    pos += 4
    v_name, pos = read_pstring(data, pos)
    v_class_id, pos = read_packed_dword(data, pos)
    start = pos
    v_icon_id, pos = read_packed_id(data, pos, 100663296)
    out = {'flags': [*flags_weenie_description__weenie_flags[v_flags]], 'name': v_name, 'class_id': v_class_id, 'icon_id': v_icon_id}
    if is_short_packed_id(data, start): out['icon_id_is_short'] = True
    v_item_type, v_behavior, = unpack_from_le_II(data, pos)
    pos += 8
    if pos & 3: pos = aligned(data, pos)
    out['item_type'] = [*flags_item_enums__item_type[v_item_type]]
    out['behavior'] = [*flags_weenie_description__behavior[v_behavior]]
    if (v_behavior & 67108864):
        v_flags2, = unpack_from_le_I(data, pos)
        pos += 4
        out['flags2'] = [*flags_weenie_description__weenie_flags2[v_flags2]]
    if (v_flags & 1):
        v_plural_name, pos = read_pstring(data, pos)
        out['plural_name'] = v_plural_name
    if (v_flags & 2):
        v_items_capacity, = unpack_from_le_B(data, pos)
        pos += 1
        out['items_capacity'] = v_items_capacity
    if (v_flags & 4):
        v_containers_capacity, = unpack_from_le_B(data, pos)
        pos += 1
        out['containers_capacity'] = v_containers_capacity
    if (v_flags & 256):
        v_ammo_type, = unpack_from_le_H(data, pos)
        pos += 2
        out['ammo_type'] = [*flags_item_enums__ammo_type[v_ammo_type]]
    if (v_flags & 8):
        v_value, = unpack_from_le_I(data, pos)
        pos += 4
        out['value'] = v_value
    if (v_flags & 16):
        v_usable, = unpack_from_le_I(data, pos)
        pos += 4
        out['usable'] = [*flags_item_enums__usable[v_usable]]
    if (v_flags & 32):
        v_use_radius, = unpack_from_le_f(data, pos)
        pos += 4
        out['use_radius'] = v_use_radius
    if (v_flags & 524288):
        v_target_type, = unpack_from_le_I(data, pos)
        pos += 4
        out['target_type'] = [*flags_item_enums__item_type[v_target_type]]
    if (v_flags & 128):
        v_ui_effects, = unpack_from_le_I(data, pos)
        pos += 4
        out['ui_effects'] = [*flags_weenie_description__ui_effect[v_ui_effects]]
    if (v_flags & 512):
        v_combat_use, = unpack_from_le_B(data, pos)
        pos += 1
        out['combat_use'] = name_item_enums__combat_use(v_combat_use, v_combat_use)
    if (v_flags & 1024):
        v_structure, = unpack_from_le_H(data, pos)
        pos += 2
        out['structure'] = v_structure
    if (v_flags & 2048):
        v_max_structure, = unpack_from_le_H(data, pos)
        pos += 2
        out['max_structure'] = v_max_structure
    if (v_flags & 4096):
        v_stack_size, = unpack_from_le_H(data, pos)
        pos += 2
        out['stack_size'] = v_stack_size
    if (v_flags & 8192):
        v_max_stack_size, = unpack_from_le_H(data, pos)
        pos += 2
        out['max_stack_size'] = v_max_stack_size
    if (v_flags & 16384):
        v_container_id, = unpack_from_le_I(data, pos)
        pos += 4
        out['container_id'] = v_container_id
    if (v_flags & 32768):
        v_wielder_id, = unpack_from_le_I(data, pos)
        pos += 4
        out['wielder_id'] = v_wielder_id
    if (v_flags & 65536):
        v_valid_locations, = unpack_from_le_I(data, pos)
        pos += 4
        out['valid_locations'] = [*flags_item_enums__equip_mask[v_valid_locations]]
    if (v_flags & 131072):
        v_location, = unpack_from_le_I(data, pos)
        pos += 4
        out['location'] = [*flags_item_enums__equip_mask[v_location]]
    if (v_flags & 262144):
        v_coverage, = unpack_from_le_I(data, pos)
        pos += 4
        out['coverage'] = [*flags_item_enums__coverage_mask[v_coverage]]
    if (v_flags & 1048576):
        v_radar_color, = unpack_from_le_B(data, pos)
        pos += 1
        out['radar_color'] = name_weenie_description__radar_color(v_radar_color, v_radar_color)
    if (v_flags & 8388608):
        v_radar_behavior, = unpack_from_le_B(data, pos)
        pos += 1
        out['radar_behavior'] = name_weenie_description__radar_behavior(v_radar_behavior, v_radar_behavior)
    if (v_flags & 134217728):
        v_script, = unpack_from_le_H(data, pos)
        pos += 2
        out['script'] = name_effect_enums__play_script(v_script, v_script)
    if (v_flags & 16777216):
        v_workmanship, = unpack_from_le_f(data, pos)
        pos += 4
        out['workmanship'] = v_workmanship
    if (v_flags & 2097152):
        v_burden, = unpack_from_le_H(data, pos)
        pos += 2
        out['burden'] = v_burden
    if (v_flags & 4194304):
        v_spell_id, = unpack_from_le_H(data, pos)
        pos += 2
        out['spell_id'] = v_spell_id
    if (v_flags & 33554432):
        v_house_owner_id, = unpack_from_le_I(data, pos)
        pos += 4
        out['house_owner_id'] = v_house_owner_id
    if (v_flags & 67108864):
        v_house_restrictions, pos = read_weenie_description__house_restrictions(data, pos)
        out['house_restrictions'] = v_house_restrictions
    if (v_flags & 536870912):
        v_hook_item_types, = unpack_from_le_I(data, pos)
        pos += 4
        out['hook_item_types'] = [*flags_item_enums__item_type[v_hook_item_types]]
    if (v_flags & 64):
        v_monarch_id, = unpack_from_le_I(data, pos)
        pos += 4
        out['monarch_id'] = v_monarch_id
    if (v_flags & 268435456):
        v_hook_type, = unpack_from_le_H(data, pos)
        pos += 2
        out['hook_type'] = [*flags_item_enums__hook_type[v_hook_type]]
    if (v_flags & 1073741824):
        start = pos
        v_icon_overlay_id, pos = read_packed_id(data, pos, 100663296)
        out['icon_overlay_id'] = v_icon_overlay_id
        if is_short_packed_id(data, start): out['icon_overlay_id_is_short'] = True
    if (((v_behavior & 67108864) != 0) and ((v_flags2 & 1) != 0)):
        start = pos
        v_icon_underlay_id, pos = read_packed_id(data, pos, 100663296)
        out['icon_underlay_id'] = v_icon_underlay_id
        if is_short_packed_id(data, start): out['icon_underlay_id_is_short'] = True
    if (v_flags & 2147483648):
        v_material, = unpack_from_le_I(data, pos)
        pos += 4
        out['material'] = name_item_enums__material_type(v_material, v_material)
    if (((v_behavior & 67108864) != 0) and ((v_flags2 & 2) != 0)):
        v_cooldown_id, = unpack_from_le_I(data, pos)
        pos += 4
        out['cooldown_id'] = v_cooldown_id
    if (((v_behavior & 67108864) != 0) and ((v_flags2 & 4) != 0)):
        v_cooldown_duration, = unpack_from_le_d(data, pos)
        pos += 8
        out['cooldown_duration'] = v_cooldown_duration
    if (((v_behavior & 67108864) != 0) and ((v_flags2 & 8) != 0)):
        v_pet_owner_id, = unpack_from_le_I(data, pos)
        pos += 4
        out['pet_owner_id'] = v_pet_owner_id
    if pos & 3: pos = aligned(data, pos)
    return out, pos


def read_objects__item_delete_object(data, pos):
    v_object_id, v_instance_sequence, = unpack_from_le_IH(data, pos)
    pos += 6
    if pos & 3: pos = aligned(data, pos)
    return {'object_id': v_object_id, 'instance_sequence': v_instance_sequence}, pos


def read_objects__item_obj_desc_event(data, pos):
    v_object_id, = unpack_from_le_I(data, pos)
    pos += 4
    v_appearance, pos = read_object_appearance__appearance(data, pos)
    v_instance_sequence, v_appearance_sequence, = unpack_from_le_HH(data, pos)
    return {'object_id': v_object_id, 'appearance': v_appearance, 'instance_sequence': v_instance_sequence, 'appearance_sequence': v_appearance_sequence}, pos + 4


def read_objects__item_parent_event(data, pos):
    v_parent_id, v_object_id, v_parent_location, v_placement, v_instance_sequence, v_position_sequence, = unpack_from_le_IIIIHH(data, pos)
    return {'parent_id': v_parent_id, 'object_id': v_object_id, 'parent_location': name_object_physics__parent_location(v_parent_location, v_parent_location), 'placement': name_object_physics__placement(v_placement, v_placement), 'instance_sequence': v_instance_sequence, 'position_sequence': v_position_sequence}, pos + 20


def read_objects__item_set_state(data, pos):
    v_object_id, v_state, v_instance_sequence, v_state_sequence, = unpack_from_le_IIHH(data, pos)
    return {'object_id': v_object_id, 'state': [*flags_object_physics__physics_state[v_state]], 'instance_sequence': v_instance_sequence, 'state_sequence': v_state_sequence}, pos + 12


def read_objects__item_update_object(data, pos):
    v_object_id, = unpack_from_le_I(data, pos)
    pos += 4
    v_appearance, pos = read_object_appearance__appearance(data, pos)
    v_physics, pos = read_object_physics__physics(data, pos)
    v_weenie, pos = read_weenie_description__weenie(data, pos)
    return {'object_id': v_object_id, 'appearance': v_appearance, 'physics': v_physics, 'weenie': v_weenie}, pos


def read_objects__login_create_player(data, pos):
    v_object_id, = unpack_from_le_I(data, pos)
    return {'object_id': v_object_id}, pos + 4


def read_objects__object_send_force_objdesc(data, pos):
    v_object_id, = unpack_from_le_I(data, pos)
    return {'object_id': v_object_id}, pos + 4


def read_patching__ddd_begin_ddd_message(data, pos):
    v_total_bytes, v_num_revisions, = unpack_from_le_II(data, pos)
    if (v_num_revisions > 1000000): raise ValueError
    pos += 8
    items_revisions = []
    for v__index in range(v_num_revisions):
        if pos >= len(data): raise ValueError
        v_revisions, pos = read_patching__dat_revision(data, pos)
        items_revisions.append(v_revisions)
    return {'total_bytes': v_total_bytes, 'num_revisions': v_num_revisions, 'revisions': items_revisions}, pos


def read_patching__dat_revision(data, pos):
    v_dat_type, v_dat_file, v_iteration, v_num_download_ids, = unpack_from_le_IIII(data, pos)
    if (v_num_download_ids > 10000000): raise ValueError
    pos += 16
    items_download_ids = []
    end = pos + 4 * v_num_download_ids
    if end > pos: items_download_ids = [t0 for t0, in iter_unpack_le_I(data[pos:end])]; pos = end
    v_num_purge_ids, = unpack_from_le_I(data, pos)
    if (v_num_purge_ids > 10000000): raise ValueError
    pos += 4
    items_purge_ids = []
    end = pos + 4 * v_num_purge_ids
    if end > pos: items_purge_ids = [t1 for t1, in iter_unpack_le_I(data[pos:end])]; pos = end
    return {'dat_type': v_dat_type, 'dat_file': name_patching__dat_file(v_dat_file, v_dat_file), 'iteration': v_iteration, 'num_download_ids': v_num_download_ids, 'download_ids': items_download_ids, 'num_purge_ids': v_num_purge_ids, 'purge_ids': items_purge_ids}, pos


def read_patching__ddd_data_message(data, pos):
    v_dat_type, v_dat_file, v_resource_type, v_resource_id, v_iteration, v_is_compressed, v_version, = unpack_from_le_IIIIIBI(data, pos)
    pos += 25
    out = {'dat_type': v_dat_type, 'dat_file': name_patching__dat_file(v_dat_file, v_dat_file), 'resource_type': name_patching__resource_type(v_resource_type, v_resource_type), 'resource_id': v_resource_id, 'iteration': v_iteration, 'is_compressed': boolean(v_is_compressed, v_is_compressed), 'version': v_version}
    case = v_is_compressed
    if case == 0x0:
        v_resource, pos = read_patching__plain_resource(data, pos)
        out['resource'] = v_resource
    elif True:
        v_resource, pos = read_patching__compressed_resource(data, pos)
        out['resource'] = v_resource
    return out, pos


def read_patching__plain_resource(data, pos):
    v_len_data, = unpack_from_le_I(data, pos)
    if (v_len_data < 4): raise ValueError
    if (v_len_data > 268435456): raise ValueError
    pos += 4
    v_data, pos = read_run(field_patching__plain_resource__data, data, pos, (v_len_data - 4))
    return {'len_data': v_len_data, 'data': v_data}, pos


def read_patching__compressed_resource(data, pos):
    v_len_data, v_uncompressed_size, = unpack_from_le_II(data, pos)
    if (v_len_data < 8): raise ValueError
    if (v_len_data > 268435456): raise ValueError
    pos += 8
    v_data, pos = read_run(field_patching__compressed_resource__data, data, pos, (v_len_data - 8))
    return {'len_data': v_len_data, 'uncompressed_size': v_uncompressed_size, 'data': v_data}, pos


def read_patching__ddd_error_message(data, pos):
    v_resource_type, v_resource_id, v_error, = unpack_from_le_III(data, pos)
    return {'resource_type': name_patching__resource_type(v_resource_type, v_resource_type), 'resource_id': v_resource_id, 'error': v_error}, pos + 12


def read_patching__ddd_interrogation_message(data, pos):
    v_region, v_name_rule_language, v_product_id, v_num_languages, = unpack_from_le_IIII(data, pos)
    if (v_num_languages > 1000): raise ValueError
    pos += 16
    items_languages = []
    end = pos + 4 * v_num_languages
    if end > pos: items_languages = [name_patching__language(t0, t0) for t0, in iter_unpack_le_I(data[pos:end])]; pos = end
    return {'region': v_region, 'name_rule_language': name_patching__language(v_name_rule_language, v_name_rule_language), 'product_id': v_product_id, 'num_languages': v_num_languages, 'languages': items_languages}, pos


def read_patching__ddd_interrogation_response_message(data, pos):
    v_language, v_num_files, = unpack_from_le_II(data, pos)
    if (v_num_files > 1000): raise ValueError
    pos += 8
    items_files = []
    for v__index in range(v_num_files):
        if pos >= len(data): raise ValueError
        v_files, pos = read_patching__dat_iterations(data, pos)
        items_files.append(v_files)
    v_num_files_without_keys, = unpack_from_le_I(data, pos)
    if (v_num_files_without_keys > 1000): raise ValueError
    pos += 4
    items_files_without_keys = []
    for v__index in range(v_num_files_without_keys):
        if pos >= len(data): raise ValueError
        v_files_without_keys, pos = read_patching__dat_iterations(data, pos)
        items_files_without_keys.append(v_files_without_keys)
    v_flags, = unpack_from_le_I(data, pos)
    return {'language': name_patching__language(v_language, v_language), 'num_files': v_num_files, 'files': items_files, 'num_files_without_keys': v_num_files_without_keys, 'files_without_keys': items_files_without_keys, 'flags': v_flags}, pos + 4


def read_patching__dat_iterations(data, pos):
    v_dat_type, v_dat_file, = unpack_from_le_II(data, pos)
    pos += 8
    v_iterations, pos = read_iteration_set(data, pos)
    return {'dat_type': v_dat_type, 'dat_file': name_patching__dat_file(v_dat_file, v_dat_file), 'iterations': v_iterations}, pos


def read_patching__ddd_on_end_ddd_c2s(data, pos):
    return {}, pos


def read_patching__ddd_on_end_ddd_s2c(data, pos):
    return {}, pos


def read_patching__ddd_request_data_message(data, pos):
    v_resource_type, v_resource_id, = unpack_from_le_II(data, pos)
    return {'resource_type': name_patching__resource_type(v_resource_type, v_resource_type), 'resource_id': v_resource_id}, pos + 8


def read_player_description__login_player_description(data, pos):
    v_property_flags, v_weenie_type, = unpack_from_le_II(data, pos)
    pos += 8
    out = {'property_flags': [*flags_player_description__property_flags[v_property_flags]], 'weenie_type': name_item_enums__weenie_type(v_weenie_type, v_weenie_type)}
    if (v_property_flags & 1):
        v_int_properties, pos = read_properties__int_property_table(data, pos)
        out['int_properties'] = v_int_properties
    if (v_property_flags & 128):
        v_int64_properties, pos = read_properties__int64_property_table(data, pos)
        out['int64_properties'] = v_int64_properties
    if (v_property_flags & 2):
        v_bool_properties, pos = read_properties__bool_property_table(data, pos)
        out['bool_properties'] = v_bool_properties
    if (v_property_flags & 4):
        v_float_properties, pos = read_properties__float_property_table(data, pos)
        out['float_properties'] = v_float_properties
    if (v_property_flags & 16):
        v_string_properties, pos = read_properties__string_property_table(data, pos)
        out['string_properties'] = v_string_properties
    if (v_property_flags & 8):
        v_data_id_properties, pos = read_properties__data_id_property_table(data, pos)
        out['data_id_properties'] = v_data_id_properties
    if (v_property_flags & 64):
        v_instance_id_properties, pos = read_properties__instance_id_property_table(data, pos)
        out['instance_id_properties'] = v_instance_id_properties
    if (v_property_flags & 32):
        v_position_properties, pos = read_properties__position_property_table(data, pos)
        out['position_properties'] = v_position_properties
    v_section_flags, v_has_health, = unpack_from_le_II(data, pos)
    pos += 8
    out['section_flags'] = [*flags_player_description__section_flags[v_section_flags]]
    out['has_health'] = boolean(v_has_health, v_has_health)
    if (v_section_flags & 1):
        v_attributes, pos = read_advancement__attribute_set(data, pos)
        out['attributes'] = v_attributes
    if (v_section_flags & 2):
        v_skills, pos = read_advancement__skill_table(data, pos)
        out['skills'] = v_skills
    if (v_section_flags & 4):
        v_body_parts, pos = read_weenie_templates__body_part_table(data, pos)
        out['body_parts'] = v_body_parts
    if (v_section_flags & 256):
        v_spell_book, pos = read_magic__spell_book_table(data, pos)
        out['spell_book'] = v_spell_book
    if (v_section_flags & 512):
        v_enchantments, pos = read_magic__enchantment_registry(data, pos)
        out['enchantments'] = v_enchantments
    if (v_section_flags & 8):
        v_num_filtered_events, = unpack_from_le_I(data, pos)
        if (v_num_filtered_events > 10000): raise ValueError
        pos += 4
        items_filtered_events = []
        end = pos + 4 * v_num_filtered_events
        if end > pos: items_filtered_events = [t0 for t0, in iter_unpack_le_I(data[pos:end])]; pos = end
        out['num_filtered_events'] = v_num_filtered_events
        out['filtered_events'] = items_filtered_events
    if (v_section_flags & 16):
        v_emotes, pos = read_emote_scripts__emote_table(data, pos)
        out['emotes'] = v_emotes
    if (v_section_flags & 32):
        v_num_creation_profiles, = unpack_from_le_I(data, pos)
        if (v_num_creation_profiles > 10000): raise ValueError
        pos += 4
        items_creation_profiles = []
        end = pos + 24 * v_num_creation_profiles
        if end > pos: items_creation_profiles = [{'class_id': t1, 'palette_template': t2, 'shade': t3, 'destination': [*flags_weenie_templates__destination_flags[t4]], 'stack_size': t5, 'try_to_bond': boolean(t6, t6)} for t1, t2, t3, t4, t5, t6, in iter_unpack_le_IIfIiI(data[pos:end])]; pos = end
        out['num_creation_profiles'] = v_num_creation_profiles
        out['creation_profiles'] = items_creation_profiles
    if (v_section_flags & 64):
        v_book, pos = read_weenie_templates__page_list(data, pos)
        out['book'] = v_book
    if (v_section_flags & 128):
        v_num_generators, = unpack_from_le_I(data, pos)
        if (v_num_generators > 10000): raise ValueError
        pos += 4
        items_generators = []
        end = pos + 80 * v_num_generators
        if end > pos: items_generators = [{'probability': t7, 'class_id': t8, 'delay': t9, 'initial_count': t10, 'max_count': t11, 'when_create': [*flags_weenie_templates__generation_trigger[t12]], 'where_create': [*flags_weenie_templates__generation_place[t13]], 'stack_size': t14, 'palette_template': t15, 'shade': t16, 'position': {'cell_id': t17, 'origin': {'x': t18, 'y': t19, 'z': t20}, 'rotation': {'w': t21, 'x': t22, 'y': t23, 'z': t24}}, 'slot': t25} for t7, t8, t9, t10, t11, t12, t13, t14, t15, t16, t17, t18, t19, t20, t21, t22, t23, t24, t25, in iter_unpack_le_fIdIIIIIIfIfffffffI(data[pos:end])]; pos = end
        out['num_generators'] = v_num_generators
        out['generators'] = items_generators
    if (v_section_flags & 1024):
        v_generator_registry, pos = read_weenie_templates__generated_object_table(data, pos)
        out['generator_registry'] = v_generator_registry
    if (v_section_flags & 2048):
        v_num_generator_queue, = unpack_from_le_I(data, pos)
        if (v_num_generator_queue > 10000): raise ValueError
        pos += 4
        items_generator_queue = []
        end = pos + 12 * v_num_generator_queue
        if end > pos: items_generator_queue = [{'slot': t26, 'due_time': t27} for t26, t27, in iter_unpack_le_Id(data[pos:end])]; pos = end
        out['num_generator_queue'] = v_num_generator_queue
        out['generator_queue'] = items_generator_queue
    v_settings, pos = read_player_settings__player_module(data, pos)
    v_num_contents, = unpack_from_le_I(data, pos)
    if (v_num_contents > 10000): raise ValueError
    pos += 4
    items_contents = []
    end = pos + 8 * v_num_contents
    if end > pos: items_contents = [{'object_id': t28, 'container_kind': name_item_enums__container_kind(t29, t29)} for t28, t29, in iter_unpack_le_II(data[pos:end])]; pos = end
    v_num_equipment, = unpack_from_le_I(data, pos)
    if (v_num_equipment > 10000): raise ValueError
    pos += 4
    items_equipment = []
    end = pos + 12 * v_num_equipment
    if end > pos: items_equipment = [{'object_id': t30, 'location': [*flags_item_enums__equip_mask[t31]], 'coverage': [*flags_item_enums__coverage_mask[t32]]} for t30, t31, t32, in iter_unpack_le_III(data[pos:end])]; pos = end
    out['settings'] = v_settings
    out['num_contents'] = v_num_contents
    out['contents'] = items_contents
    out['num_equipment'] = v_num_equipment
    out['equipment'] = items_equipment
    return out, pos


def read_properties__instance_id_property_table(data, pos):
    v_num_entries, v_num_buckets, = unpack_from_le_HH(data, pos)
    pos += 4
    items_entries = []
    end = pos + 8 * v_num_entries
    if end > pos: items_entries = [{'key': name_property_enums__instance_id_property(t0, t0), 'value': t1} for t0, t1, in iter_unpack_le_II(data[pos:end])]; pos = end
    return {'num_entries': v_num_entries, 'num_buckets': v_num_buckets, 'entries': items_entries}, pos


def read_properties__instance_id_property_entry(data, pos):
    v_key, v_value, = unpack_from_le_II(data, pos)
    return {'key': name_property_enums__instance_id_property(v_key, v_key), 'value': v_value}, pos + 8


def read_properties__position_property_table(data, pos):
    v_num_entries, v_num_buckets, = unpack_from_le_HH(data, pos)
    pos += 4
    items_entries = []
    end = pos + 36 * v_num_entries
    if end > pos: items_entries = [{'key': name_property_enums__position_property(t0, t0), 'value': {'cell_id': t1, 'origin': {'x': t2, 'y': t3, 'z': t4}, 'rotation': {'w': t5, 'x': t6, 'y': t7, 'z': t8}}} for t0, t1, t2, t3, t4, t5, t6, t7, t8, in iter_unpack_le_IIfffffff(data[pos:end])]; pos = end
    return {'num_entries': v_num_entries, 'num_buckets': v_num_buckets, 'entries': items_entries}, pos


def read_properties__position_property_entry(data, pos):
    v_key, t0, t1, t2, t3, t4, t5, t6, t7, = unpack_from_le_IIfffffff(data, pos)
    return {'key': name_property_enums__position_property(v_key, v_key), 'value': {'cell_id': t0, 'origin': {'x': t1, 'y': t2, 'z': t3}, 'rotation': {'w': t4, 'x': t5, 'y': t6, 'z': t7}}}, pos + 36


def read_advancement__attribute_set(data, pos):
    v_flags, = unpack_from_le_I(data, pos)
    pos += 4
    out = {'flags': [*flags_advancement__attribute_flags[v_flags]]}
    if (v_flags & 1):
        t0, t1, t2, = unpack_from_le_III(data, pos)
        pos += 12
        out['strength'] = {'ranks': t0, 'starting_value': t1, 'experience_spent': t2}
    if (v_flags & 2):
        t3, t4, t5, = unpack_from_le_III(data, pos)
        pos += 12
        out['endurance'] = {'ranks': t3, 'starting_value': t4, 'experience_spent': t5}
    if (v_flags & 4):
        t6, t7, t8, = unpack_from_le_III(data, pos)
        pos += 12
        out['quickness'] = {'ranks': t6, 'starting_value': t7, 'experience_spent': t8}
    if (v_flags & 8):
        t9, t10, t11, = unpack_from_le_III(data, pos)
        pos += 12
        out['coordination'] = {'ranks': t9, 'starting_value': t10, 'experience_spent': t11}
    if (v_flags & 16):
        t12, t13, t14, = unpack_from_le_III(data, pos)
        pos += 12
        out['focus'] = {'ranks': t12, 'starting_value': t13, 'experience_spent': t14}
    if (v_flags & 32):
        t15, t16, t17, = unpack_from_le_III(data, pos)
        pos += 12
        out['self_attribute'] = {'ranks': t15, 'starting_value': t16, 'experience_spent': t17}
    if (v_flags & 64):
        t18, t19, t20, t21, = unpack_from_le_IIII(data, pos)
        pos += 16
        out['health'] = {'ranks': t18, 'starting_value': t19, 'experience_spent': t20, 'current': t21}
    if (v_flags & 128):
        t22, t23, t24, t25, = unpack_from_le_IIII(data, pos)
        pos += 16
        out['stamina'] = {'ranks': t22, 'starting_value': t23, 'experience_spent': t24, 'current': t25}
    if (v_flags & 256):
        t26, t27, t28, t29, = unpack_from_le_IIII(data, pos)
        pos += 16
        out['mana'] = {'ranks': t26, 'starting_value': t27, 'experience_spent': t28, 'current': t29}
    return out, pos


def read_advancement__skill_table(data, pos):
    v_num_entries, v_num_buckets, = unpack_from_le_HH(data, pos)
    pos += 4
    items_entries = []
    end = pos + 32 * v_num_entries
    if end > pos: items_entries = [{'key': name_character_enums__skill(t0, t0), 'value': {'ranks': t1, 'adjust_experience': t2, 'advancement_class': name_character_enums__skill_advancement_class(t3, t3), 'experience_spent': t4, 'starting_value': t5, 'last_check_difficulty': t6, 'last_used_time': t7}} for t0, t1, t2, t3, t4, t5, t6, t7, in iter_unpack_le_IHHIIIId(data[pos:end])]; pos = end
    return {'num_entries': v_num_entries, 'num_buckets': v_num_buckets, 'entries': items_entries}, pos


def read_advancement__skill_entry(data, pos):
    v_key, t0, t1, t2, t3, t4, t5, t6, = unpack_from_le_IHHIIIId(data, pos)
    return {'key': name_character_enums__skill(v_key, v_key), 'value': {'ranks': t0, 'adjust_experience': t1, 'advancement_class': name_character_enums__skill_advancement_class(t2, t2), 'experience_spent': t3, 'starting_value': t4, 'last_check_difficulty': t5, 'last_used_time': t6}}, pos + 32


def read_weenie_templates__body_part_table(data, pos):
    v_num_entries, v_num_buckets, = unpack_from_le_HH(data, pos)
    pos += 4
    items_entries = []
    for v__index in range(v_num_entries):
        if pos >= len(data): raise ValueError
        v_entries, pos = read_weenie_templates__body_part_entry(data, pos)
        items_entries.append(v_entries)
    return {'num_entries': v_num_entries, 'num_buckets': v_num_buckets, 'entries': items_entries}, pos


def read_weenie_templates__body_part_entry(data, pos):
    v_key, = unpack_from_le_I(data, pos)
    pos += 4
    v_value, pos = read_weenie_templates__body_part(data, pos)
    return {'key': name_weenie_templates__body_part_kind(v_key, v_key), 'value': v_value}, pos


def read_weenie_templates__body_part(data, pos):
    v_has_hit_chances, v_damage_type, v_damage, v_damage_variance, v_base_armor, v_armor_vs_slash, v_armor_vs_pierce, v_armor_vs_bludgeon, v_armor_vs_cold, v_armor_vs_fire, v_armor_vs_acid, v_armor_vs_electric, v_armor_vs_nether, v_height, = unpack_from_le_IIifiiiiiiiiiI(data, pos)
    pos += 56
    out = {'has_hit_chances': boolean(v_has_hit_chances, v_has_hit_chances), 'damage_type': [*flags_item_enums__damage_type[v_damage_type]], 'damage': v_damage, 'damage_variance': v_damage_variance, 'base_armor': v_base_armor, 'armor_vs_slash': v_armor_vs_slash, 'armor_vs_pierce': v_armor_vs_pierce, 'armor_vs_bludgeon': v_armor_vs_bludgeon, 'armor_vs_cold': v_armor_vs_cold, 'armor_vs_fire': v_armor_vs_fire, 'armor_vs_acid': v_armor_vs_acid, 'armor_vs_electric': v_armor_vs_electric, 'armor_vs_nether': v_armor_vs_nether, 'height': name_combat__attack_height(v_height, v_height)}
    if v_has_hit_chances:
        t0, t1, t2, t3, t4, t5, t6, t7, t8, t9, t10, t11, = unpack_from_le_ffffffffffff(data, pos)
        pos += 48
        out['hit_chances'] = {'high_left_front': t0, 'medium_left_front': t1, 'low_left_front': t2, 'high_right_front': t3, 'medium_right_front': t4, 'low_right_front': t5, 'high_left_back': t6, 'medium_left_back': t7, 'low_left_back': t8, 'high_right_back': t9, 'medium_right_back': t10, 'low_right_back': t11}
    return out, pos


def read_weenie_templates__hit_chance_set(data, pos):
    v_high_left_front, v_medium_left_front, v_low_left_front, v_high_right_front, v_medium_right_front, v_low_right_front, v_high_left_back, v_medium_left_back, v_low_left_back, v_high_right_back, v_medium_right_back, v_low_right_back, = unpack_from_le_ffffffffffff(data, pos)
    return {'high_left_front': v_high_left_front, 'medium_left_front': v_medium_left_front, 'low_left_front': v_low_left_front, 'high_right_front': v_high_right_front, 'medium_right_front': v_medium_right_front, 'low_right_front': v_low_right_front, 'high_left_back': v_high_left_back, 'medium_left_back': v_medium_left_back, 'low_left_back': v_low_left_back, 'high_right_back': v_high_right_back, 'medium_right_back': v_medium_right_back, 'low_right_back': v_low_right_back}, pos + 48


def read_magic__spell_book_table(data, pos):
    v_num_entries, v_num_buckets, = unpack_from_le_HH(data, pos)
    pos += 4
    items_entries = []
    for v__index in range(v_num_entries):
        if pos >= len(data): raise ValueError
        v_entries, pos = read_magic__spell_book_entry(data, pos)
        items_entries.append(v_entries)
    return {'num_entries': v_num_entries, 'num_buckets': v_num_buckets, 'entries': items_entries}, pos


def read_magic__spell_book_entry(data, pos):
    v_key, = unpack_from_le_I(data, pos)
    pos += 4
    v_value, pos = read_magic__spell_book_page(data, pos)
    return {'key': v_key, 'value': v_value}, pos


def read_magic__spell_book_page(data, pos):
    v_casting_likelihood, = unpack_from_le_f(data, pos)
    pos += 4
    out = {'casting_likelihood': v_casting_likelihood}
    if (v_casting_likelihood < 2):
        v_old_unknown, v_old_casting_likelihood, = unpack_from_le_if(data, pos)
        pos += 8
        out['old_unknown'] = v_old_unknown
        out['old_casting_likelihood'] = v_old_casting_likelihood
    return out, pos


def read_magic__enchantment_registry(data, pos):
    v_flags, = unpack_from_le_I(data, pos)
    pos += 4
    out = {'flags': [*flags_magic__registry_flags[v_flags]]}
    if (v_flags & 1):
        v_num_multiplicative, = unpack_from_le_I(data, pos)
        if (v_num_multiplicative > 10000): raise ValueError
        pos += 4
        items_multiplicative = []
        for v__index in range(v_num_multiplicative):
            if pos >= len(data): raise ValueError
            v_multiplicative, pos = read_magic__enchantment(data, pos)
            items_multiplicative.append(v_multiplicative)
        out['num_multiplicative'] = v_num_multiplicative
        out['multiplicative'] = items_multiplicative
    if (v_flags & 2):
        v_num_additive, = unpack_from_le_I(data, pos)
        if (v_num_additive > 10000): raise ValueError
        pos += 4
        items_additive = []
        for v__index in range(v_num_additive):
            if pos >= len(data): raise ValueError
            v_additive, pos = read_magic__enchantment(data, pos)
            items_additive.append(v_additive)
        out['num_additive'] = v_num_additive
        out['additive'] = items_additive
    if (v_flags & 8):
        v_num_cooldowns, = unpack_from_le_I(data, pos)
        if (v_num_cooldowns > 10000): raise ValueError
        pos += 4
        items_cooldowns = []
        for v__index in range(v_num_cooldowns):
            if pos >= len(data): raise ValueError
            v_cooldowns, pos = read_magic__enchantment(data, pos)
            items_cooldowns.append(v_cooldowns)
        out['num_cooldowns'] = v_num_cooldowns
        out['cooldowns'] = items_cooldowns
    if (v_flags & 4):
        v_vitae, pos = read_magic__enchantment(data, pos)
        out['vitae'] = v_vitae
    return out, pos


def read_emote_scripts__emote_table(data, pos):
    v_num_entries, v_num_buckets, = unpack_from_le_HH(data, pos)
    pos += 4
    items_entries = []
    for v__index in range(v_num_entries):
        if pos >= len(data): raise ValueError
        v_entries, pos = read_emote_scripts__emote_entry(data, pos)
        items_entries.append(v_entries)
    return {'num_entries': v_num_entries, 'num_buckets': v_num_buckets, 'entries': items_entries}, pos


def read_emote_scripts__emote_entry(data, pos):
    v_key, = unpack_from_le_I(data, pos)
    pos += 4
    v_value, pos = read_emote_scripts__emote_set_list(data, pos)
    return {'key': name_emote_scripts__emote_category(v_key, v_key), 'value': v_value}, pos


def read_emote_scripts__emote_set_list(data, pos):
    v_num_sets, = unpack_from_le_I(data, pos)
    if (v_num_sets > 10000): raise ValueError
    pos += 4
    items_sets = []
    for v__index in range(v_num_sets):
        if pos >= len(data): raise ValueError
        v_sets, pos = read_emote_scripts__emote_set(data, pos)
        items_sets.append(v_sets)
    return {'num_sets': v_num_sets, 'sets': items_sets}, pos


def read_emote_scripts__emote_set(data, pos):
    v_category, v_probability, = unpack_from_le_If(data, pos)
    pos += 8
    out = {'category': name_emote_scripts__emote_category(v_category, v_category), 'probability': v_probability}
    case = v_category
    if case in {1, 6}:
        t0, = unpack_from_le_I(data, pos)
        pos += 4
        out['condition'] = {'class_id': t0}
    elif case == 0x5:
        t1, t2, = unpack_from_le_II(data, pos)
        pos += 8
        out['condition'] = {'stance': name_motion_enums__motion_command(t1, t1), 'command': name_motion_enums__motion_command(t2, t2)}
    elif case == 0x2:
        t3, = unpack_from_le_I(data, pos)
        pos += 4
        out['condition'] = {'vendor_event': name_emote_scripts__vendor_event(t3, t3)}
    elif case == 0xf:
        t4, t5, = unpack_from_le_ff(data, pos)
        pos += 8
        out['condition'] = {'min_health': t4, 'max_health': t5}
    elif case in {32, 33, 34, 35, 36, 37, 38, 12, 13, 22, 23, 27, 28, 29, 30, 31}:
        v_condition, pos = read_emote_scripts__quest_condition(data, pos)
        out['condition'] = v_condition
    elif True:
        pass
    v_num_emotes, = unpack_from_le_I(data, pos)
    if (v_num_emotes > 10000): raise ValueError
    pos += 4
    items_emotes = []
    for v__index in range(v_num_emotes):
        if pos >= len(data): raise ValueError
        v_emotes, pos = read_emote_scripts__emote(data, pos)
        items_emotes.append(v_emotes)
    out['num_emotes'] = v_num_emotes
    out['emotes'] = items_emotes
    return out, pos


def read_emote_scripts__item_condition(data, pos):
    v_class_id, = unpack_from_le_I(data, pos)
    return {'class_id': v_class_id}, pos + 4


def read_emote_scripts__stance_condition(data, pos):
    v_stance, v_command, = unpack_from_le_II(data, pos)
    return {'stance': name_motion_enums__motion_command(v_stance, v_stance), 'command': name_motion_enums__motion_command(v_command, v_command)}, pos + 8


def read_emote_scripts__vendor_condition(data, pos):
    v_vendor_event, = unpack_from_le_I(data, pos)
    return {'vendor_event': name_emote_scripts__vendor_event(v_vendor_event, v_vendor_event)}, pos + 4


def read_emote_scripts__health_condition(data, pos):
    v_min_health, v_max_health, = unpack_from_le_ff(data, pos)
    return {'min_health': v_min_health, 'max_health': v_max_health}, pos + 8


def read_emote_scripts__quest_condition(data, pos):
    v_quest, pos = read_pstring(data, pos)
    return {'quest': v_quest}, pos


def read_emote_scripts__emote(data, pos):
    v_emote_type, v_delay, v_extent, = unpack_from_le_Iff(data, pos)
    pos += 12
    out = {'emote_type': name_emote_scripts__emote_type(v_emote_type, v_emote_type), 'delay': v_delay, 'extent': v_extent}
    case = v_emote_type
    if case in {1, 8, 10, 13, 16, 17, 18, 20, 21, 22, 23, 24, 25, 26, 31, 51, 58, 60, 61, 64, 65, 67, 68, 79, 80, 81, 83, 88, 121}:
        v_arguments, pos = read_emote_scripts__text_arguments(data, pos)
        out['arguments'] = v_arguments
    elif case in {32, 33, 70, 102, 103, 104, 105, 106, 107, 108, 109, 84, 85, 86, 89}:
        v_arguments, pos = read_emote_scripts__text_amount_arguments(data, pos)
        out['arguments'] = v_arguments
    elif case in {69, 53, 54, 55}:
        t0, t1, = unpack_from_le_II(data, pos)
        pos += 8
        out['arguments'] = {'stat': t0, 'amount': t1}
    elif case in {115, 110}:
        t2, = unpack_from_le_I(data, pos)
        pos += 4
        out['arguments'] = {'stat': t2}
    elif case == 0x76:
        t3, t4, = unpack_from_le_Id(data, pos)
        pos += 12
        out['arguments'] = {'stat': t3, 'value': t4}
    elif case in {82, 59, 30, 71}:
        v_arguments, pos = read_emote_scripts__text_range_arguments(data, pos)
        out['arguments'] = v_arguments
    elif case in {2, 62}:
        t5, t6, = unpack_from_le_QQ(data, pos)
        pos += 16
        out['arguments'] = {'amount': t5, 'hero_experience': t6}
    elif case in {112, 113}:
        t7, = unpack_from_le_Q(data, pos)
        pos += 8
        out['arguments'] = {'amount': t7}
    elif case in {34, 111, 48, 47, 119, 120, 90}:
        t8, = unpack_from_le_I(data, pos)
        pos += 4
        out['arguments'] = {'amount': t8}
    elif case in {27, 73, 19, 14}:
        t9, = unpack_from_le_I(data, pos)
        pos += 4
        out['arguments'] = {'spell_id': t9}
    elif case in {74, 3}:
        t10, t11, t12, t13, t14, t15, = unpack_from_le_IIfIiI(data, pos)
        pos += 24
        out['arguments'] = {'item': {'class_id': t10, 'palette_template': t11, 'shade': t12, 'destination': [*flags_weenie_templates__destination_flags[t13]], 'stack_size': t14, 'try_to_bond': boolean(t15, t15)}}
    elif case == 0x4c:
        v_arguments, pos = read_emote_scripts__text_item_arguments(data, pos)
        out['arguments'] = v_arguments
    elif case == 0x38:
        t16, t17, t18, = unpack_from_le_iii(data, pos)
        pos += 12
        out['arguments'] = {'wealth_rating': t16, 'treasure_class': t17, 'treasure_type': t18}
    elif case in {52, 5}:
        t19, = unpack_from_le_I(data, pos)
        pos += 4
        out['arguments'] = {'command': name_motion_enums__motion_command(t19, t19)}
    elif case in {11, 4, 6, 87}:
        t20, t21, t22, t23, t24, t25, t26, = unpack_from_le_fffffff(data, pos)
        pos += 28
        out['arguments'] = {'frame': {'origin': {'x': t20, 'y': t21, 'z': t22}, 'rotation': {'w': t23, 'x': t24, 'y': t25, 'z': t26}}}
    elif case == 0x7:
        t27, = unpack_from_le_I(data, pos)
        pos += 4
        out['arguments'] = {'script': name_effect_enums__play_script(t27, t27)}
    elif case == 0x9:
        t28, = unpack_from_le_I(data, pos)
        pos += 4
        out['arguments'] = {'sound': name_effect_enums__sound(t28, t28)}
    elif case in {28, 29}:
        t29, t30, = unpack_from_le_II(data, pos)
        pos += 8
        out['arguments'] = {'amount': t29, 'skill': name_character_enums__skill(t30, t30)}
    elif case in {35, 45, 46}:
        v_arguments, pos = read_emote_scripts__stat_test_arguments(data, pos)
        out['arguments'] = v_arguments
    elif case in {75, 38}:
        v_arguments, pos = read_emote_scripts__string_test_arguments(data, pos)
        out['arguments'] = v_arguments
    elif case in {36, 39, 40, 41, 42, 43, 44}:
        v_arguments, pos = read_emote_scripts__int_test_arguments(data, pos)
        out['arguments'] = v_arguments
    elif case == 0x72:
        v_arguments, pos = read_emote_scripts__int64_test_arguments(data, pos)
        out['arguments'] = v_arguments
    elif case == 0x25:
        v_arguments, pos = read_emote_scripts__float_test_arguments(data, pos)
        out['arguments'] = v_arguments
    elif case == 0x31:
        t31, t32, t33, = unpack_from_le_dQQ(data, pos)
        pos += 24
        out['arguments'] = {'fraction': t31, 'minimum': t32, 'maximum': t33}
    elif case == 0x32:
        t34, t35, t36, t37, t38, = unpack_from_le_IdIII(data, pos)
        pos += 24
        out['arguments'] = {'skill': name_character_enums__skill(t34, t34), 'fraction': t35, 'minimum': t36, 'maximum': t37, 'display': boolean(t38, t38)}
    elif case in {99, 100, 63}:
        t39, t40, t41, t42, t43, t44, t45, t46, = unpack_from_le_Ifffffff(data, pos)
        pos += 32
        out['arguments'] = {'position': {'cell_id': t39, 'origin': {'x': t40, 'y': t41, 'z': t42}, 'rotation': {'w': t43, 'x': t44, 'y': t45, 'z': t46}}}
    elif True:
        pass
    return out, pos


def read_emote_scripts__text_arguments(data, pos):
    v_text, pos = read_pstring(data, pos)
    return {'text': v_text}, pos


def read_emote_scripts__text_amount_arguments(data, pos):
    v_text, pos = read_pstring(data, pos)
    v_amount, = unpack_from_le_I(data, pos)
    return {'text': v_text, 'amount': v_amount}, pos + 4


def read_emote_scripts__stat_amount_arguments(data, pos):
    v_stat, v_amount, = unpack_from_le_II(data, pos)
    return {'stat': v_stat, 'amount': v_amount}, pos + 8


def read_emote_scripts__stat_arguments(data, pos):
    v_stat, = unpack_from_le_I(data, pos)
    return {'stat': v_stat}, pos + 4


def read_emote_scripts__stat_float_arguments(data, pos):
    v_stat, v_value, = unpack_from_le_Id(data, pos)
    return {'stat': v_stat, 'value': v_value}, pos + 12


def read_emote_scripts__text_range_arguments(data, pos):
    v_text, pos = read_pstring(data, pos)
    v_minimum, v_maximum, = unpack_from_le_II(data, pos)
    return {'text': v_text, 'minimum': v_minimum, 'maximum': v_maximum}, pos + 8


def read_emote_scripts__experience_arguments(data, pos):
    v_amount, v_hero_experience, = unpack_from_le_QQ(data, pos)
    return {'amount': v_amount, 'hero_experience': v_hero_experience}, pos + 16


def read_emote_scripts__luminance_arguments(data, pos):
    v_amount, = unpack_from_le_Q(data, pos)
    return {'amount': v_amount}, pos + 8


def read_emote_scripts__amount_arguments(data, pos):
    v_amount, = unpack_from_le_I(data, pos)
    return {'amount': v_amount}, pos + 4


def read_emote_scripts__spell_arguments(data, pos):
    v_spell_id, = unpack_from_le_I(data, pos)
    return {'spell_id': v_spell_id}, pos + 4


def read_emote_scripts__item_arguments(data, pos):
    t0, t1, t2, t3, t4, t5, = unpack_from_le_IIfIiI(data, pos)
    return {'item': {'class_id': t0, 'palette_template': t1, 'shade': t2, 'destination': [*flags_weenie_templates__destination_flags[t3]], 'stack_size': t4, 'try_to_bond': boolean(t5, t5)}}, pos + 24


def read_weenie_templates__creation_profile(data, pos):
    v_class_id, v_palette_template, v_shade, v_destination, v_stack_size, v_try_to_bond, = unpack_from_le_IIfIiI(data, pos)
    return {'class_id': v_class_id, 'palette_template': v_palette_template, 'shade': v_shade, 'destination': [*flags_weenie_templates__destination_flags[v_destination]], 'stack_size': v_stack_size, 'try_to_bond': boolean(v_try_to_bond, v_try_to_bond)}, pos + 24


def read_emote_scripts__text_item_arguments(data, pos):
    v_text, pos = read_pstring(data, pos)
    t0, t1, t2, t3, t4, t5, = unpack_from_le_IIfIiI(data, pos)
    return {'text': v_text, 'item': {'class_id': t0, 'palette_template': t1, 'shade': t2, 'destination': [*flags_weenie_templates__destination_flags[t3]], 'stack_size': t4, 'try_to_bond': boolean(t5, t5)}}, pos + 24


def read_emote_scripts__treasure_arguments(data, pos):
    v_wealth_rating, v_treasure_class, v_treasure_type, = unpack_from_le_iii(data, pos)
    return {'wealth_rating': v_wealth_rating, 'treasure_class': v_treasure_class, 'treasure_type': v_treasure_type}, pos + 12


def read_emote_scripts__motion_arguments(data, pos):
    v_command, = unpack_from_le_I(data, pos)
    return {'command': name_motion_enums__motion_command(v_command, v_command)}, pos + 4


def read_emote_scripts__frame_arguments(data, pos):
    t0, t1, t2, t3, t4, t5, t6, = unpack_from_le_fffffff(data, pos)
    return {'frame': {'origin': {'x': t0, 'y': t1, 'z': t2}, 'rotation': {'w': t3, 'x': t4, 'y': t5, 'z': t6}}}, pos + 28


def read_geometry__frame(data, pos):
    t0, t1, t2, t3, t4, t5, t6, = unpack_from_le_fffffff(data, pos)
    return {'origin': {'x': t0, 'y': t1, 'z': t2}, 'rotation': {'w': t3, 'x': t4, 'y': t5, 'z': t6}}, pos + 28


def read_emote_scripts__script_arguments(data, pos):
    v_script, = unpack_from_le_I(data, pos)
    return {'script': name_effect_enums__play_script(v_script, v_script)}, pos + 4


def read_emote_scripts__sound_arguments(data, pos):
    v_sound, = unpack_from_le_I(data, pos)
    return {'sound': name_effect_enums__sound(v_sound, v_sound)}, pos + 4


def read_emote_scripts__skill_award_arguments(data, pos):
    v_amount, v_skill, = unpack_from_le_II(data, pos)
    return {'amount': v_amount, 'skill': name_character_enums__skill(v_skill, v_skill)}, pos + 8


def read_emote_scripts__stat_test_arguments(data, pos):
    v_text, pos = read_pstring(data, pos)
    v_stat, = unpack_from_le_I(data, pos)
    return {'text': v_text, 'stat': v_stat}, pos + 4


def read_emote_scripts__string_test_arguments(data, pos):
    v_text, pos = read_pstring(data, pos)
    v_test_text, pos = read_pstring(data, pos)
    v_stat, = unpack_from_le_I(data, pos)
    return {'text': v_text, 'test_text': v_test_text, 'stat': v_stat}, pos + 4


def read_emote_scripts__int_test_arguments(data, pos):
    v_text, pos = read_pstring(data, pos)
    v_minimum, v_maximum, v_stat, = unpack_from_le_III(data, pos)
    return {'text': v_text, 'minimum': v_minimum, 'maximum': v_maximum, 'stat': v_stat}, pos + 12


def read_emote_scripts__int64_test_arguments(data, pos):
    v_text, pos = read_pstring(data, pos)
    v_minimum, v_maximum, v_stat, = unpack_from_le_QQI(data, pos)
    return {'text': v_text, 'minimum': v_minimum, 'maximum': v_maximum, 'stat': v_stat}, pos + 20


def read_emote_scripts__float_test_arguments(data, pos):
    v_text, pos = read_pstring(data, pos)
    v_minimum, v_maximum, v_stat, = unpack_from_le_ddI(data, pos)
    return {'text': v_text, 'minimum': v_minimum, 'maximum': v_maximum, 'stat': v_stat}, pos + 20


def read_emote_scripts__level_share_arguments(data, pos):
    v_fraction, v_minimum, v_maximum, = unpack_from_le_dQQ(data, pos)
    return {'fraction': v_fraction, 'minimum': v_minimum, 'maximum': v_maximum}, pos + 24


def read_emote_scripts__skill_share_arguments(data, pos):
    v_skill, v_fraction, v_minimum, v_maximum, v_display, = unpack_from_le_IdIII(data, pos)
    return {'skill': name_character_enums__skill(v_skill, v_skill), 'fraction': v_fraction, 'minimum': v_minimum, 'maximum': v_maximum, 'display': boolean(v_display, v_display)}, pos + 24


def read_emote_scripts__position_arguments(data, pos):
    t0, t1, t2, t3, t4, t5, t6, t7, = unpack_from_le_Ifffffff(data, pos)
    return {'position': {'cell_id': t0, 'origin': {'x': t1, 'y': t2, 'z': t3}, 'rotation': {'w': t4, 'x': t5, 'y': t6, 'z': t7}}}, pos + 32


def read_weenie_templates__page_list(data, pos):
    v_max_pages, v_max_characters_per_page, v_num_pages, = unpack_from_le_III(data, pos)
    if (v_num_pages > 10000): raise ValueError
    pos += 12
    items_pages = []
    for v__index in range(v_num_pages):
        if pos >= len(data): raise ValueError
        v_pages, pos = read_writing__book_page(data, pos)
        items_pages.append(v_pages)
    return {'max_pages': v_max_pages, 'max_characters_per_page': v_max_characters_per_page, 'num_pages': v_num_pages, 'pages': items_pages}, pos


def read_writing__book_page(data, pos):
    v_author_id, = unpack_from_le_I(data, pos)
    pos += 4
    v_author_name, pos = read_pstring(data, pos)
    v_author_account, pos = read_pstring(data, pos)
    v_version, = unpack_from_le_I(data, pos)
    pos += 4
    out = {'author_id': v_author_id, 'author_name': v_author_name, 'author_account': v_author_account, 'version': v_version}
    if (v_version == 4294901762):
        v_text_included, v_ignore_author, = unpack_from_le_II(data, pos)
        pos += 8
        out['text_included'] = boolean(v_text_included, v_text_included)
        out['ignore_author'] = boolean(v_ignore_author, v_ignore_author)
    if ((v_text_included != 0) if (v_version == 4294901762) else ((v_version != 0) and (v_version < 4294901760))):
        v_text, pos = read_pstring(data, pos)
        out['text'] = v_text
    return out, pos


def read_weenie_templates__generator_profile(data, pos):
    v_probability, v_class_id, v_delay, v_initial_count, v_max_count, v_when_create, v_where_create, v_stack_size, v_palette_template, v_shade, t0, t1, t2, t3, t4, t5, t6, t7, v_slot, = unpack_from_le_fIdIIIIIIfIfffffffI(data, pos)
    return {'probability': v_probability, 'class_id': v_class_id, 'delay': v_delay, 'initial_count': v_initial_count, 'max_count': v_max_count, 'when_create': [*flags_weenie_templates__generation_trigger[v_when_create]], 'where_create': [*flags_weenie_templates__generation_place[v_where_create]], 'stack_size': v_stack_size, 'palette_template': v_palette_template, 'shade': v_shade, 'position': {'cell_id': t0, 'origin': {'x': t1, 'y': t2, 'z': t3}, 'rotation': {'w': t4, 'x': t5, 'y': t6, 'z': t7}}, 'slot': v_slot}, pos + 80


def read_weenie_templates__generated_object_table(data, pos):
    v_num_entries, v_num_buckets, = unpack_from_le_HH(data, pos)
    pos += 4
    items_entries = []
    end = pos + 36 * v_num_entries
    if end > pos: items_entries = [{'key': t0, 'value': {'class_id': t1, 'spawn_time': t2, 'treasure_type': t3, 'slot': t4, 'checkpointed': t5, 'shop': t6, 'amount': t7}} for t0, t1, t2, t3, t4, t5, t6, t7, in iter_unpack_le_IIdIIIII(data[pos:end])]; pos = end
    return {'num_entries': v_num_entries, 'num_buckets': v_num_buckets, 'entries': items_entries}, pos


def read_weenie_templates__generated_object_entry(data, pos):
    v_key, t0, t1, t2, t3, t4, t5, t6, = unpack_from_le_IIdIIIII(data, pos)
    return {'key': v_key, 'value': {'class_id': t0, 'spawn_time': t1, 'treasure_type': t2, 'slot': t3, 'checkpointed': t4, 'shop': t5, 'amount': t6}}, pos + 36


def read_weenie_templates__generated_object(data, pos):
    v_class_id, v_spawn_time, v_treasure_type, v_slot, v_checkpointed, v_shop, v_amount, = unpack_from_le_IdIIIII(data, pos)
    return {'class_id': v_class_id, 'spawn_time': v_spawn_time, 'treasure_type': v_treasure_type, 'slot': v_slot, 'checkpointed': v_checkpointed, 'shop': v_shop, 'amount': v_amount}, pos + 32


def read_weenie_templates__queued_generation(data, pos):
    v_slot, v_due_time, = unpack_from_le_Id(data, pos)
    return {'slot': v_slot, 'due_time': v_due_time}, pos + 12


def read_player_settings__player_module(data, pos):
    v_flags, v_options, = unpack_from_le_II(data, pos)
    pos += 8
    out = {'flags': [*flags_player_settings__module_flags[v_flags]], 'options': [*flags_character_enums__character_options1[v_options]]}
    if (v_flags & 1):
        v_num_shortcuts, = unpack_from_le_I(data, pos)
        if (v_num_shortcuts > 1000): raise ValueError
        pos += 4
        items_shortcuts = []
        end = pos + 12 * v_num_shortcuts
        if end > pos: items_shortcuts = [{'index': t0, 'object_id': t1, 'spell_id': t2} for t0, t1, t2, in iter_unpack_le_iII(data[pos:end])]; pos = end
        out['num_shortcuts'] = v_num_shortcuts
        out['shortcuts'] = items_shortcuts
    items_spell_bars = []
    for v__index in range((5 if ((v_flags & 4) != 0) else (7 if ((v_flags & 16) != 0) else (8 if ((v_flags & 1024) != 0) else 1)))):
        if pos >= len(data): raise ValueError
        v_spell_bars, pos = read_player_settings__spell_bar(data, pos)
        items_spell_bars.append(v_spell_bars)
    out['spell_bars'] = items_spell_bars
    if (v_flags & 8):
        v_desired_components, pos = read_player_settings__desired_component_table(data, pos)
        out['desired_components'] = v_desired_components
    if (v_flags & 32):
        v_spell_book_filters, = unpack_from_le_I(data, pos)
        pos += 4
        out['spell_book_filters'] = [*flags_character_enums__spell_book_filter[v_spell_book_filters]]
    if (v_flags & 64):
        v_options2, = unpack_from_le_I(data, pos)
        pos += 4
        out['options2'] = [*flags_character_enums__character_options2[v_options2]]
    if (v_flags & 128):
        v_timestamp_format, pos = read_pstring(data, pos)
        out['timestamp_format'] = v_timestamp_format
    if (v_flags & 256):
        v_generic_options, pos = read_player_settings__generic_option_set(data, pos)
        out['generic_options'] = v_generic_options
    if (v_flags & 512):
        v_gameplay_options, pos = read_player_settings__gameplay_option_set(data, pos)
        out['gameplay_options'] = v_gameplay_options
    return out, pos


def read_player_settings__shortcut(data, pos):
    v_index, v_object_id, v_spell_id, = unpack_from_le_iII(data, pos)
    return {'index': v_index, 'object_id': v_object_id, 'spell_id': v_spell_id}, pos + 12


def read_player_settings__spell_bar(data, pos):
    v_num_spell_ids, = unpack_from_le_I(data, pos)
    if (v_num_spell_ids > 10000): raise ValueError
    pos += 4
    items_spell_ids = []
    end = pos + 4 * v_num_spell_ids
    if end > pos: items_spell_ids = [t0 for t0, in iter_unpack_le_I(data[pos:end])]; pos = end
    return {'num_spell_ids': v_num_spell_ids, 'spell_ids': items_spell_ids}, pos


def read_player_settings__desired_component_table(data, pos):
    v_num_entries, v_num_buckets, = unpack_from_le_HH(data, pos)
    pos += 4
    items_entries = []
    end = pos + 8 * v_num_entries
    if end > pos: items_entries = [{'key': t0, 'value': t1} for t0, t1, in iter_unpack_le_II(data[pos:end])]; pos = end
    return {'num_entries': v_num_entries, 'num_buckets': v_num_buckets, 'entries': items_entries}, pos


def read_player_settings__desired_component_entry(data, pos):
    v_key, v_value, = unpack_from_le_II(data, pos)
    return {'key': v_key, 'value': v_value}, pos + 8


def read_player_settings__generic_option_set(data, pos):
    v_flags, = unpack_from_le_I(data, pos)
    pos += 4
    out = {'flags': [*flags_player_settings__generic_option_flags[v_flags]]}
    if (v_flags & 1):
        v_int_options, pos = read_player_settings__int_option_table(data, pos)
        out['int_options'] = v_int_options
    if (v_flags & 2):
        v_bool_options, pos = read_player_settings__bool_option_table(data, pos)
        out['bool_options'] = v_bool_options
    if (v_flags & 4):
        v_float_options, pos = read_player_settings__float_option_table(data, pos)
        out['float_options'] = v_float_options
    if (v_flags & 8):
        v_string_options, pos = read_player_settings__string_option_table(data, pos)
        out['string_options'] = v_string_options
    return out, pos


def read_player_settings__int_option_table(data, pos):
    v_num_entries, v_num_buckets, = unpack_from_le_HH(data, pos)
    pos += 4
    items_entries = []
    end = pos + 8 * v_num_entries
    if end > pos: items_entries = [{'key': t0, 'value': t1} for t0, t1, in iter_unpack_le_Ii(data[pos:end])]; pos = end
    return {'num_entries': v_num_entries, 'num_buckets': v_num_buckets, 'entries': items_entries}, pos


def read_player_settings__int_option_entry(data, pos):
    v_key, v_value, = unpack_from_le_Ii(data, pos)
    return {'key': v_key, 'value': v_value}, pos + 8


def read_player_settings__bool_option_table(data, pos):
    v_num_entries, v_num_buckets, = unpack_from_le_HH(data, pos)
    pos += 4
    items_entries = []
    end = pos + 8 * v_num_entries
    if end > pos: items_entries = [{'key': t0, 'value': boolean(t1, t1)} for t0, t1, in iter_unpack_le_II(data[pos:end])]; pos = end
    return {'num_entries': v_num_entries, 'num_buckets': v_num_buckets, 'entries': items_entries}, pos


def read_player_settings__bool_option_entry(data, pos):
    v_key, v_value, = unpack_from_le_II(data, pos)
    return {'key': v_key, 'value': boolean(v_value, v_value)}, pos + 8


def read_player_settings__float_option_table(data, pos):
    v_num_entries, v_num_buckets, = unpack_from_le_HH(data, pos)
    pos += 4
    items_entries = []
    end = pos + 12 * v_num_entries
    if end > pos: items_entries = [{'key': t0, 'value': t1} for t0, t1, in iter_unpack_le_Id(data[pos:end])]; pos = end
    return {'num_entries': v_num_entries, 'num_buckets': v_num_buckets, 'entries': items_entries}, pos


def read_player_settings__float_option_entry(data, pos):
    v_key, v_value, = unpack_from_le_Id(data, pos)
    return {'key': v_key, 'value': v_value}, pos + 12


def read_player_settings__string_option_table(data, pos):
    v_num_entries, v_num_buckets, = unpack_from_le_HH(data, pos)
    pos += 4
    items_entries = []
    for v__index in range(v_num_entries):
        if pos >= len(data): raise ValueError
        v_entries, pos = read_player_settings__string_option_entry(data, pos)
        items_entries.append(v_entries)
    return {'num_entries': v_num_entries, 'num_buckets': v_num_buckets, 'entries': items_entries}, pos


def read_player_settings__string_option_entry(data, pos):
    v_key, = unpack_from_le_I(data, pos)
    pos += 4
    v_value, pos = read_pstring(data, pos)
    return {'key': v_key, 'value': v_value}, pos


def read_player_settings__gameplay_option_set(data, pos):
    v_version, v_bucket_index, v_num_entries, = unpack_from_le_IBB(data, pos)
    pos += 6
    items_entries = []
    for v__index in range(v_num_entries):
        if pos >= len(data): raise ValueError
        v_entries, pos = read_player_settings__gameplay_option(data, pos)
        items_entries.append(v_entries)
    if pos & 3: pos = aligned(data, pos)
    return {'version': v_version, 'bucket_index': v_bucket_index, 'num_entries': v_num_entries, 'entries': items_entries}, pos


def read_player_settings__gameplay_option(data, pos):
    v_key, v_descriptor, = unpack_from_le_II(data, pos)
    if (not (v_key in {268435583, 268435584, 268435585, 268435590, 268435591, 268435592, 268435593, 268435594, 268435596, 268435597})): raise ValueError
    pos += 8
    out = {'key': name_player_settings__option_key(v_key, v_key), 'descriptor': name_player_settings__option_key(v_descriptor, v_descriptor)}
    case = v_key
    if case == 0x1000007f:
        t0, = unpack_from_le_Q(data, pos)
        pos += 8
        out['value'] = {'text_types': [*flags_player_settings__text_filter_flags[t0]]}
    elif case in {268435584, 268435585}:
        v_value, = unpack_from_le_f(data, pos)
        pos += 4
        out['value'] = v_value
    elif case in {268435592, 268435593, 268435590, 268435591}:
        v_value, = unpack_from_le_I(data, pos)
        pos += 4
        out['value'] = v_value
    elif case == 0x1000008a:
        v_value, = unpack_from_le_B(data, pos)
        pos += 1
        out['value'] = v_value
    elif case == 0x1000008c:
        v_value, pos = read_player_settings__window_list(data, pos)
        out['value'] = v_value
    elif case == 0x1000008d:
        v_value, pos = read_player_settings__window_title(data, pos)
        out['value'] = v_value
    elif True:
        pass
    return out, pos


def read_player_settings__text_filter(data, pos):
    v_text_types, = unpack_from_le_Q(data, pos)
    return {'text_types': [*flags_player_settings__text_filter_flags[v_text_types]]}, pos + 8


def read_player_settings__window_list(data, pos):
    v_num_windows, = unpack_from_le_I(data, pos)
    if (v_num_windows > 1000): raise ValueError
    pos += 4
    items_windows = []
    for v__index in range(v_num_windows):
        if pos >= len(data): raise ValueError
        v_windows, pos = read_player_settings__window(data, pos)
        items_windows.append(v_windows)
    return {'num_windows': v_num_windows, 'windows': items_windows}, pos


def read_player_settings__window(data, pos):
    v_key, v_bucket_index, v_num_entries, = unpack_from_le_IBB(data, pos)
    if (not (v_key in {268435595})): raise ValueError
    pos += 6
    items_entries = []
    for v__index in range(v_num_entries):
        if pos >= len(data): raise ValueError
        v_entries, pos = read_player_settings__window_option(data, pos)
        items_entries.append(v_entries)
    return {'key': name_player_settings__option_key(v_key, v_key), 'bucket_index': v_bucket_index, 'num_entries': v_num_entries, 'entries': items_entries}, pos


def read_player_settings__window_option(data, pos):
    v_key, v_descriptor, = unpack_from_le_II(data, pos)
    if (not (v_key in {268435583, 268435584, 268435585, 268435590, 268435591, 268435592, 268435593, 268435594, 268435597})): raise ValueError
    pos += 8
    out = {'key': name_player_settings__option_key(v_key, v_key), 'descriptor': name_player_settings__option_key(v_descriptor, v_descriptor)}
    case = v_key
    if case == 0x1000007f:
        t0, = unpack_from_le_Q(data, pos)
        pos += 8
        out['value'] = {'text_types': [*flags_player_settings__text_filter_flags[t0]]}
    elif case in {268435584, 268435585}:
        v_value, = unpack_from_le_f(data, pos)
        pos += 4
        out['value'] = v_value
    elif case in {268435592, 268435593, 268435590, 268435591}:
        v_value, = unpack_from_le_I(data, pos)
        pos += 4
        out['value'] = v_value
    elif case == 0x1000008a:
        v_value, = unpack_from_le_B(data, pos)
        pos += 1
        out['value'] = v_value
    elif case == 0x1000008d:
        v_value, pos = read_player_settings__window_title(data, pos)
        out['value'] = v_value
    elif True:
        pass
    return out, pos


def read_player_settings__window_title(data, pos):
    v_is_literal, = unpack_from_le_B(data, pos)
    pos += 1
    out = {'is_literal': boolean(v_is_literal, v_is_literal)}
    if (v_is_literal == 1):
        v_text, pos = read_wstring(data, pos)
        out['text'] = v_text
    if (v_is_literal != 1):
        v_string_id, v_table_id, = unpack_from_le_II(data, pos)
        pos += 8
        out['string_id'] = v_string_id
        out['table_id'] = v_table_id
    v_has_strings, v_bucket_index, v_variable_count, = unpack_from_le_IBB(data, pos)
    out['has_strings'] = boolean(v_has_strings, v_has_strings)
    out['bucket_index'] = v_bucket_index
    out['variable_count'] = v_variable_count
    return out, pos + 6


def read_player_description__equipped_item(data, pos):
    v_object_id, v_location, v_coverage, = unpack_from_le_III(data, pos)
    return {'object_id': v_object_id, 'location': [*flags_item_enums__equip_mask[v_location]], 'coverage': [*flags_item_enums__coverage_mask[v_coverage]]}, pos + 12


def read_player_settings__character_character_options_event(data, pos):
    v_settings, pos = read_player_settings__player_module(data, pos)
    return {'settings': v_settings}, pos


def read_player_settings__character_player_option_changed_event(data, pos):
    v_option, v_value, = unpack_from_le_II(data, pos)
    return {'option': name_character_enums__character_option(v_option, v_option), 'value': boolean(v_value, v_value)}, pos + 8


def read_property_removals__qualities_private_remove_bool_event(data, pos):
    v_sequence, v_key, = unpack_from_le_BI(data, pos)
    return {'sequence': v_sequence, 'key': name_property_enums__bool_property(v_key, v_key)}, pos + 5


def read_property_removals__qualities_private_remove_data_id_event(data, pos):
    v_sequence, v_key, = unpack_from_le_BI(data, pos)
    return {'sequence': v_sequence, 'key': name_property_enums__data_id_property(v_key, v_key)}, pos + 5


def read_property_removals__qualities_private_remove_float_event(data, pos):
    v_sequence, v_key, = unpack_from_le_BI(data, pos)
    return {'sequence': v_sequence, 'key': name_property_enums__float_property(v_key, v_key)}, pos + 5


def read_property_removals__qualities_private_remove_instance_id_event(data, pos):
    v_sequence, v_key, = unpack_from_le_BI(data, pos)
    return {'sequence': v_sequence, 'key': name_property_enums__instance_id_property(v_key, v_key)}, pos + 5


def read_property_removals__qualities_private_remove_int64_event(data, pos):
    v_sequence, v_key, = unpack_from_le_BI(data, pos)
    return {'sequence': v_sequence, 'key': name_property_enums__int64_property(v_key, v_key)}, pos + 5


def read_property_removals__qualities_private_remove_int_event(data, pos):
    v_sequence, v_key, = unpack_from_le_BI(data, pos)
    return {'sequence': v_sequence, 'key': name_property_enums__int_property(v_key, v_key)}, pos + 5


def read_property_removals__qualities_private_remove_position_event(data, pos):
    v_sequence, v_key, = unpack_from_le_BI(data, pos)
    return {'sequence': v_sequence, 'key': name_property_enums__position_property(v_key, v_key)}, pos + 5


def read_property_removals__qualities_private_remove_string_event(data, pos):
    v_sequence, v_key, = unpack_from_le_BI(data, pos)
    return {'sequence': v_sequence, 'key': name_property_enums__string_property(v_key, v_key)}, pos + 5


def read_property_removals__qualities_remove_bool_event(data, pos):
    v_sequence, v_object_id, v_key, = unpack_from_le_BII(data, pos)
    return {'sequence': v_sequence, 'object_id': v_object_id, 'key': name_property_enums__bool_property(v_key, v_key)}, pos + 9


def read_property_removals__qualities_remove_data_id_event(data, pos):
    v_sequence, v_object_id, v_key, = unpack_from_le_BII(data, pos)
    return {'sequence': v_sequence, 'object_id': v_object_id, 'key': name_property_enums__data_id_property(v_key, v_key)}, pos + 9


def read_property_removals__qualities_remove_float_event(data, pos):
    v_sequence, v_object_id, v_key, = unpack_from_le_BII(data, pos)
    return {'sequence': v_sequence, 'object_id': v_object_id, 'key': name_property_enums__float_property(v_key, v_key)}, pos + 9


def read_property_removals__qualities_remove_instance_id_event(data, pos):
    v_sequence, v_object_id, v_key, = unpack_from_le_BII(data, pos)
    return {'sequence': v_sequence, 'object_id': v_object_id, 'key': name_property_enums__instance_id_property(v_key, v_key)}, pos + 9


def read_property_removals__qualities_remove_int64_event(data, pos):
    v_sequence, v_object_id, v_key, = unpack_from_le_BII(data, pos)
    return {'sequence': v_sequence, 'object_id': v_object_id, 'key': name_property_enums__int64_property(v_key, v_key)}, pos + 9


def read_property_removals__qualities_remove_int_event(data, pos):
    v_sequence, v_object_id, v_key, = unpack_from_le_BII(data, pos)
    return {'sequence': v_sequence, 'object_id': v_object_id, 'key': name_property_enums__int_property(v_key, v_key)}, pos + 9


def read_property_removals__qualities_remove_position_event(data, pos):
    v_sequence, v_object_id, v_key, = unpack_from_le_BII(data, pos)
    return {'sequence': v_sequence, 'object_id': v_object_id, 'key': name_property_enums__position_property(v_key, v_key)}, pos + 9


def read_property_removals__qualities_remove_string_event(data, pos):
    v_sequence, v_object_id, v_key, = unpack_from_le_BII(data, pos)
    return {'sequence': v_sequence, 'object_id': v_object_id, 'key': name_property_enums__string_property(v_key, v_key)}, pos + 9


def read_property_updates__qualities_private_update_bool(data, pos):
    v_sequence, v_key, v_value, = unpack_from_le_BII(data, pos)
    return {'sequence': v_sequence, 'key': name_property_enums__bool_property(v_key, v_key), 'value': boolean(v_value, v_value)}, pos + 9


def read_property_updates__qualities_private_update_data_id(data, pos):
    v_sequence, v_key, v_value, = unpack_from_le_BII(data, pos)
    return {'sequence': v_sequence, 'key': name_property_enums__data_id_property(v_key, v_key), 'value': v_value}, pos + 9


def read_property_updates__qualities_private_update_float(data, pos):
    v_sequence, v_key, v_value, = unpack_from_le_BId(data, pos)
    return {'sequence': v_sequence, 'key': name_property_enums__float_property(v_key, v_key), 'value': v_value}, pos + 13


def read_property_updates__qualities_private_update_instance_id(data, pos):
    v_sequence, v_key, v_value, = unpack_from_le_BII(data, pos)
    return {'sequence': v_sequence, 'key': name_property_enums__instance_id_property(v_key, v_key), 'value': v_value}, pos + 9


def read_property_updates__qualities_private_update_int(data, pos):
    v_sequence, v_key, v_value, = unpack_from_le_BIi(data, pos)
    return {'sequence': v_sequence, 'key': name_property_enums__int_property(v_key, v_key), 'value': v_value}, pos + 9


def read_property_updates__qualities_private_update_int64(data, pos):
    v_sequence, v_key, v_value, = unpack_from_le_BIq(data, pos)
    return {'sequence': v_sequence, 'key': name_property_enums__int64_property(v_key, v_key), 'value': v_value}, pos + 13


def read_property_updates__qualities_private_update_position(data, pos):
    v_sequence, v_key, t0, t1, t2, t3, t4, t5, t6, t7, = unpack_from_le_BIIfffffff(data, pos)
    return {'sequence': v_sequence, 'key': name_property_enums__position_property(v_key, v_key), 'value': {'cell_id': t0, 'origin': {'x': t1, 'y': t2, 'z': t3}, 'rotation': {'w': t4, 'x': t5, 'y': t6, 'z': t7}}}, pos + 37


def read_property_updates__qualities_private_update_string(data, pos):
    v_sequence, v_key, = unpack_from_le_BI(data, pos)
    pos += 5
    if pos & 3: pos = aligned(data, pos)
    v_value, pos = read_pstring(data, pos)
    return {'sequence': v_sequence, 'key': name_property_enums__string_property(v_key, v_key), 'value': v_value}, pos


def read_property_updates__qualities_update_bool(data, pos):
    v_sequence, v_object_id, v_key, v_value, = unpack_from_le_BIII(data, pos)
    return {'sequence': v_sequence, 'object_id': v_object_id, 'key': name_property_enums__bool_property(v_key, v_key), 'value': boolean(v_value, v_value)}, pos + 13


def read_property_updates__qualities_update_data_id(data, pos):
    v_sequence, v_object_id, v_key, v_value, = unpack_from_le_BIII(data, pos)
    return {'sequence': v_sequence, 'object_id': v_object_id, 'key': name_property_enums__data_id_property(v_key, v_key), 'value': v_value}, pos + 13


def read_property_updates__qualities_update_float(data, pos):
    v_sequence, v_object_id, v_key, v_value, = unpack_from_le_BIId(data, pos)
    return {'sequence': v_sequence, 'object_id': v_object_id, 'key': name_property_enums__float_property(v_key, v_key), 'value': v_value}, pos + 17


def read_property_updates__qualities_update_instance_id(data, pos):
    v_sequence, v_object_id, v_key, v_value, = unpack_from_le_BIII(data, pos)
    return {'sequence': v_sequence, 'object_id': v_object_id, 'key': name_property_enums__instance_id_property(v_key, v_key), 'value': v_value}, pos + 13


def read_property_updates__qualities_update_int(data, pos):
    v_sequence, v_object_id, v_key, v_value, = unpack_from_le_BIIi(data, pos)
    return {'sequence': v_sequence, 'object_id': v_object_id, 'key': name_property_enums__int_property(v_key, v_key), 'value': v_value}, pos + 13


def read_property_updates__qualities_update_int64(data, pos):
    v_sequence, v_object_id, v_key, v_value, = unpack_from_le_BIIq(data, pos)
    return {'sequence': v_sequence, 'object_id': v_object_id, 'key': name_property_enums__int64_property(v_key, v_key), 'value': v_value}, pos + 17


def read_property_updates__qualities_update_position(data, pos):
    v_sequence, v_object_id, v_key, t0, t1, t2, t3, t4, t5, t6, t7, = unpack_from_le_BIIIfffffff(data, pos)
    return {'sequence': v_sequence, 'object_id': v_object_id, 'key': name_property_enums__position_property(v_key, v_key), 'value': {'cell_id': t0, 'origin': {'x': t1, 'y': t2, 'z': t3}, 'rotation': {'w': t4, 'x': t5, 'y': t6, 'z': t7}}}, pos + 41


def read_property_updates__qualities_update_string(data, pos):
    v_sequence, v_key, v_object_id, = unpack_from_le_BII(data, pos)
    pos += 9
    if pos & 3: pos = aligned(data, pos)
    v_value, pos = read_pstring(data, pos)
    return {'sequence': v_sequence, 'key': name_property_enums__string_property(v_key, v_key), 'object_id': v_object_id, 'value': v_value}, pos


def read_social__social_abandon_contract(data, pos):
    v_contract, = unpack_from_le_I(data, pos)
    return {'contract': name_contract_enums__contract(v_contract, v_contract)}, pos + 4


def read_social__social_add_friend(data, pos):
    v_name, pos = read_pstring(data, pos)
    return {'name': v_name}, pos


def read_social__social_add_or_set_character_title(data, pos):
    v_title, v_display, = unpack_from_le_II(data, pos)
    return {'title': name_title_enums__character_title(v_title, v_title), 'display': boolean(v_display, v_display)}, pos + 8


def read_social__social_character_title_table(data, pos):
    v_version, v_display_title, v_num_titles, = unpack_from_le_III(data, pos)
    if (v_num_titles > 100000): raise ValueError
    pos += 12
    items_titles = []
    end = pos + 4 * v_num_titles
    if end > pos: items_titles = [name_title_enums__character_title(t0, t0) for t0, in iter_unpack_le_I(data[pos:end])]; pos = end
    return {'version': v_version, 'display_title': name_title_enums__character_title(v_display_title, v_display_title), 'num_titles': v_num_titles, 'titles': items_titles}, pos


def read_social__social_clear_friends(data, pos):
    return {}, pos


def read_social__social_friends_update(data, pos):
    v_num_friends, = unpack_from_le_I(data, pos)
    if (v_num_friends > 100000): raise ValueError
    pos += 4
    items_friends = []
    for v__index in range(v_num_friends):
        if pos >= len(data): raise ValueError
        v_friends, pos = read_social__friend_info(data, pos)
        items_friends.append(v_friends)
    v_update_type, = unpack_from_le_I(data, pos)
    return {'num_friends': v_num_friends, 'friends': items_friends, 'update_type': name_social__friends_update_type(v_update_type, v_update_type)}, pos + 4


def read_social__friend_info(data, pos):
    v_object_id, v_is_online, v_appear_offline, = unpack_from_le_III(data, pos)
    pos += 12
    v_name, pos = read_pstring(data, pos)
    v_num_friend_ids, = unpack_from_le_I(data, pos)
    if (v_num_friend_ids > 100000): raise ValueError
    pos += 4
    items_friend_ids = []
    end = pos + 4 * v_num_friend_ids
    if end > pos: items_friend_ids = [t0 for t0, in iter_unpack_le_I(data[pos:end])]; pos = end
    v_num_friend_of_ids, = unpack_from_le_I(data, pos)
    if (v_num_friend_of_ids > 100000): raise ValueError
    pos += 4
    items_friend_of_ids = []
    end = pos + 4 * v_num_friend_of_ids
    if end > pos: items_friend_of_ids = [t1 for t1, in iter_unpack_le_I(data[pos:end])]; pos = end
    return {'object_id': v_object_id, 'is_online': boolean(v_is_online, v_is_online), 'appear_offline': boolean(v_appear_offline, v_appear_offline), 'name': v_name, 'num_friend_ids': v_num_friend_ids, 'friend_ids': items_friend_ids, 'num_friend_of_ids': v_num_friend_of_ids, 'friend_of_ids': items_friend_of_ids}, pos


def read_social__social_remove_friend(data, pos):
    v_object_id, = unpack_from_le_I(data, pos)
    return {'object_id': v_object_id}, pos + 4


def read_social__social_send_client_contract_tracker(data, pos):
    t0, t1, t2, t3, t4, v_remove, v_display, = unpack_from_le_IIIddII(data, pos)
    pos += 36
    out = {'tracker': {'version': t0, 'contract': name_contract_enums__contract(t1, t1), 'stage': name_social__contract_stage(t2, t2), 'time_when_done': t3, 'time_when_repeats': t4}, 'remove': boolean(v_remove, v_remove), 'display': boolean(v_display, v_display)}
    if ((len(data) - pos) >= 12):
        items_unused = []
        end = pos + 4 * 3
        if end > pos: items_unused = [t5 for t5, in iter_unpack_le_I(data[pos:end])]; pos = end
        out['unused'] = items_unused
    return out, pos


def read_social__contract_tracker(data, pos):
    v_version, v_contract, v_stage, v_time_when_done, v_time_when_repeats, = unpack_from_le_IIIdd(data, pos)
    return {'version': v_version, 'contract': name_contract_enums__contract(v_contract, v_contract), 'stage': name_social__contract_stage(v_stage, v_stage), 'time_when_done': v_time_when_done, 'time_when_repeats': v_time_when_repeats}, pos + 28


def read_social__social_send_client_contract_tracker_table(data, pos):
    v_contracts, pos = read_social__contract_table(data, pos)
    return {'contracts': v_contracts}, pos


def read_social__contract_table(data, pos):
    v_num_entries, v_num_buckets, = unpack_from_le_HH(data, pos)
    pos += 4
    items_entries = []
    end = pos + 32 * v_num_entries
    if end > pos: items_entries = [{'key': name_contract_enums__contract(t0, t0), 'value': {'version': t1, 'contract': name_contract_enums__contract(t2, t2), 'stage': name_social__contract_stage(t3, t3), 'time_when_done': t4, 'time_when_repeats': t5}} for t0, t1, t2, t3, t4, t5, in iter_unpack_le_IIIIdd(data[pos:end])]; pos = end
    return {'num_entries': v_num_entries, 'num_buckets': v_num_buckets, 'entries': items_entries}, pos


def read_social__contract_entry(data, pos):
    v_key, t0, t1, t2, t3, t4, = unpack_from_le_IIIIdd(data, pos)
    return {'key': name_contract_enums__contract(v_key, v_key), 'value': {'version': t0, 'contract': name_contract_enums__contract(t1, t1), 'stage': name_social__contract_stage(t2, t2), 'time_when_done': t3, 'time_when_repeats': t4}}, pos + 32


def read_social__social_send_friends_command(data, pos):
    v_command, = unpack_from_le_I(data, pos)
    pos += 4
    v_name, pos = read_pstring(data, pos)
    return {'command': v_command, 'name': v_name}, pos


def read_social__social_set_display_character_title(data, pos):
    v_title, = unpack_from_le_I(data, pos)
    return {'title': name_title_enums__character_title(v_title, v_title)}, pos + 4


def read_trade__trade_accept_trade_c2s(data, pos):
    v_partner_id, v_stamp, v_status, v_initiator_id, v_accepted, v_partner_accepted, v_num_own_items, = unpack_from_le_IdIIIII(data, pos)
    if (v_num_own_items > 10000): raise ValueError
    pos += 32
    items_own_items = []
    end = pos + 8 * v_num_own_items
    if end > pos: items_own_items = [{'object_id': t0, 'container_kind': name_item_enums__container_kind(t1, t1)} for t0, t1, in iter_unpack_le_II(data[pos:end])]; pos = end
    v_num_partner_items, = unpack_from_le_I(data, pos)
    if (v_num_partner_items > 10000): raise ValueError
    pos += 4
    items_partner_items = []
    end = pos + 8 * v_num_partner_items
    if end > pos: items_partner_items = [{'object_id': t2, 'container_kind': name_item_enums__container_kind(t3, t3)} for t2, t3, in iter_unpack_le_II(data[pos:end])]; pos = end
    return {'partner_id': v_partner_id, 'stamp': v_stamp, 'status': name_trade__trade_status(v_status, v_status), 'initiator_id': v_initiator_id, 'accepted': boolean(v_accepted, v_accepted), 'partner_accepted': boolean(v_partner_accepted, v_partner_accepted), 'num_own_items': v_num_own_items, 'own_items': items_own_items, 'num_partner_items': v_num_partner_items, 'partner_items': items_partner_items}, pos


def read_trade__trade_accept_trade_s2c(data, pos):
    v_object_id, = unpack_from_le_I(data, pos)
    return {'object_id': v_object_id}, pos + 4


def read_trade__trade_add_to_trade_c2s(data, pos):
    v_object_id, v_slot, = unpack_from_le_II(data, pos)
    return {'object_id': v_object_id, 'slot': v_slot}, pos + 8


def read_trade__trade_add_to_trade_s2c(data, pos):
    v_object_id, v_side, v_slot, = unpack_from_le_III(data, pos)
    return {'object_id': v_object_id, 'side': name_trade__trade_side(v_side, v_side), 'slot': v_slot}, pos + 12


def read_trade__trade_clear_trade_acceptance(data, pos):
    return {}, pos


def read_trade__trade_close_trade(data, pos):
    v_reason, = unpack_from_le_I(data, pos)
    return {'reason': name_trade__end_trade_reason(v_reason, v_reason)}, pos + 4


def read_trade__trade_close_trade_negotiations(data, pos):
    return {}, pos


def read_trade__trade_decline_trade_c2s(data, pos):
    return {}, pos


def read_trade__trade_decline_trade_s2c(data, pos):
    v_object_id, = unpack_from_le_I(data, pos)
    return {'object_id': v_object_id}, pos + 4


def read_trade__trade_open_trade(data, pos):
    v_object_id, = unpack_from_le_I(data, pos)
    return {'object_id': v_object_id}, pos + 4


def read_trade__trade_open_trade_negotiations(data, pos):
    v_object_id, = unpack_from_le_I(data, pos)
    return {'object_id': v_object_id}, pos + 4


def read_trade__trade_register_trade(data, pos):
    v_initiator_id, v_partner_id, v_stamp, = unpack_from_le_IId(data, pos)
    return {'initiator_id': v_initiator_id, 'partner_id': v_partner_id, 'stamp': v_stamp}, pos + 16


def read_trade__trade_remove_from_trade(data, pos):
    v_object_id, v_side, = unpack_from_le_II(data, pos)
    return {'object_id': v_object_id, 'side': name_trade__trade_side(v_side, v_side)}, pos + 8


def read_trade__trade_reset_trade_c2s(data, pos):
    return {}, pos


def read_trade__trade_reset_trade_s2c(data, pos):
    v_object_id, = unpack_from_le_I(data, pos)
    return {'object_id': v_object_id}, pos + 4


def read_trade__trade_trade_failure(data, pos):
    v_object_id, v_error, = unpack_from_le_II(data, pos)
    return {'object_id': v_object_id, 'error': name_error_enums__weenie_error(v_error, v_error)}, pos + 8


def read_turbine_chat__communication_chat_room_tracker(data, pos):
    v_allegiance_room_id, v_general_room_id, v_trade_room_id, v_lfg_room_id, v_roleplay_room_id, v_olthoi_room_id, v_society_room_id, v_celestial_hand_room_id, v_eldrytch_web_room_id, v_radiant_blood_room_id, = unpack_from_le_IIIIIIIIII(data, pos)
    return {'allegiance_room_id': v_allegiance_room_id, 'general_room_id': v_general_room_id, 'trade_room_id': v_trade_room_id, 'lfg_room_id': v_lfg_room_id, 'roleplay_room_id': v_roleplay_room_id, 'olthoi_room_id': v_olthoi_room_id, 'society_room_id': v_society_room_id, 'celestial_hand_room_id': v_celestial_hand_room_id, 'eldrytch_web_room_id': v_eldrytch_web_room_id, 'radiant_blood_room_id': v_radiant_blood_room_id}, pos + 40


def read_turbine_chat__communication_turbine_chat_c2s(data, pos):
    v_blob_size, v_blob_type, v_dispatch_type, v_target_type, v_target_id, v_transport_type, v_transport_id, v_cookie, v_payload_size, = unpack_from_le_IIIIIIIII(data, pos)
    if (not (v_blob_type in {1, 3, 5})): raise ValueError
    pos += 36
    out = {'blob_size': v_blob_size, 'blob_type': name_turbine_chat__blob_type(v_blob_type, v_blob_type), 'dispatch_type': name_turbine_chat__dispatch_type(v_dispatch_type, v_dispatch_type), 'target_type': v_target_type, 'target_id': v_target_id, 'transport_type': v_transport_type, 'transport_id': v_transport_id, 'cookie': v_cookie, 'payload_size': v_payload_size}
    case = v_blob_type
    if case == 0x1:
        v_payload, pos = read_turbine_chat__room_event(data, pos)
        out['payload'] = v_payload
    elif case == 0x3:
        v_payload, pos = read_turbine_chat__room_request(data, pos, (v_dispatch_type == 1))
        out['payload'] = v_payload
    elif case == 0x5:
        t0, t1, t2, t3, = unpack_from_le_IIIi(data, pos)
        pos += 16
        out['payload'] = {'context': t0, 'response_id': t1, 'method_id': t2, 'result': t3}
    elif True:
        pass
    return out, pos


def read_turbine_chat__room_event(data, pos):
    v_room_id, = unpack_from_le_I(data, pos)
    pos += 4
    v_sender_name, pos = read_wstring(data, pos)
    v_text, pos = read_wstring(data, pos)
    v_extra_size, v_sender_id, v_result, v_chat_type, = unpack_from_le_IIiI(data, pos)
    return {'room_id': v_room_id, 'sender_name': v_sender_name, 'text': v_text, 'extra_size': v_extra_size, 'sender_id': v_sender_id, 'result': v_result, 'chat_type': name_turbine_chat__chat_type(v_chat_type, v_chat_type)}, pos + 16


def read_turbine_chat__room_request(data, pos, v_by_name):
    v_context, v_request_id, v_method_id, = unpack_from_le_III(data, pos)
    pos += 12
    out = {'context': v_context, 'request_id': v_request_id, 'method_id': v_method_id}
    if v_by_name:
        v_room_name, pos = read_wstring(data, pos)
        out['room_name'] = v_room_name
    if (not v_by_name):
        v_room_id, = unpack_from_le_I(data, pos)
        pos += 4
        out['room_id'] = v_room_id
    v_text, pos = read_wstring(data, pos)
    v_extra_size, v_sender_id, v_result, v_chat_type, = unpack_from_le_IIiI(data, pos)
    out['text'] = v_text
    out['extra_size'] = v_extra_size
    out['sender_id'] = v_sender_id
    out['result'] = v_result
    out['chat_type'] = name_turbine_chat__chat_type(v_chat_type, v_chat_type)
    return out, pos + 16


def read_turbine_chat__room_response(data, pos):
    v_context, v_response_id, v_method_id, v_result, = unpack_from_le_IIIi(data, pos)
    return {'context': v_context, 'response_id': v_response_id, 'method_id': v_method_id, 'result': v_result}, pos + 16


def read_turbine_chat__communication_turbine_chat_s2c(data, pos):
    v_blob_size, v_blob_type, v_dispatch_type, v_target_type, v_target_id, v_transport_type, v_transport_id, v_cookie, v_payload_size, = unpack_from_le_IIIIIIIII(data, pos)
    if (not (v_blob_type in {1, 3, 5})): raise ValueError
    pos += 36
    out = {'blob_size': v_blob_size, 'blob_type': name_turbine_chat__blob_type(v_blob_type, v_blob_type), 'dispatch_type': name_turbine_chat__dispatch_type(v_dispatch_type, v_dispatch_type), 'target_type': v_target_type, 'target_id': v_target_id, 'transport_type': v_transport_type, 'transport_id': v_transport_id, 'cookie': v_cookie, 'payload_size': v_payload_size}
    case = v_blob_type
    if case == 0x1:
        v_payload, pos = read_turbine_chat__room_event(data, pos)
        out['payload'] = v_payload
    elif case == 0x3:
        v_payload, pos = read_turbine_chat__room_request(data, pos, (v_dispatch_type == 1))
        out['payload'] = v_payload
    elif case == 0x5:
        t0, t1, t2, t3, = unpack_from_le_IIIi(data, pos)
        pos += 16
        out['payload'] = {'context': t0, 'response_id': t1, 'method_id': t2, 'result': t3}
    elif True:
        pass
    return out, pos


def read_vendors__vendor_buy(data, pos):
    v_object_id, v_num_items, = unpack_from_le_II(data, pos)
    if (v_num_items > 10000): raise ValueError
    pos += 8
    items_items = []
    for v__index in range(v_num_items):
        if pos >= len(data): raise ValueError
        v_items, pos = read_vendors__item_profile(data, pos)
        items_items.append(v_items)
    v_currency_class_id, = unpack_from_le_I(data, pos)
    return {'object_id': v_object_id, 'num_items': v_num_items, 'items': items_items, 'currency_class_id': v_currency_class_id}, pos + 4


def read_vendors__item_profile(data, pos):
    t0, v_object_id, = unpack_from_le_II(data, pos)
    v_amount = (t0 >> 0 & 0xffffff)
    v_description_form = (t0 >> 24 & 0xff)
    pos += 8
    out = {'amount': v_amount, 'description_form': name_vendors__description_form(v_description_form, v_description_form), 'object_id': v_object_id}
    if (v_description_form == 255):
        v_weenie, pos = read_weenie_description__weenie(data, pos)
        out['weenie'] = v_weenie
    if (v_description_form == 1):
        v_old_weenie, pos = read_weenie_description__old_weenie(data, pos)
        out['old_weenie'] = v_old_weenie
    return out, pos


def read_weenie_description__old_weenie(data, pos):
    v_flags, = unpack_from_le_I(data, pos)
    pos += 4
    v_name, pos = read_pstring(data, pos)
    v_class_id, v_icon_index, v_item_type, v_behavior, = unpack_from_le_HHII(data, pos)
    pos += 12
    out = {'flags': [*flags_weenie_description__old_weenie_flags[v_flags]], 'name': v_name, 'class_id': v_class_id, 'icon_index': v_icon_index, 'item_type': [*flags_item_enums__item_type[v_item_type]], 'behavior': [*flags_weenie_description__behavior[v_behavior]]}
    if (v_flags & 1):
        v_plural_name, pos = read_pstring(data, pos)
        out['plural_name'] = v_plural_name
    if (v_flags & 2):
        v_items_capacity, = unpack_from_le_B(data, pos)
        pos += 1
        out['items_capacity'] = v_items_capacity
    if (v_flags & 4):
        v_containers_capacity, = unpack_from_le_B(data, pos)
        pos += 1
        out['containers_capacity'] = v_containers_capacity
    if (v_flags & 8):
        v_value, = unpack_from_le_I(data, pos)
        pos += 4
        out['value'] = v_value
    if (v_flags & 16):
        v_usable, = unpack_from_le_I(data, pos)
        pos += 4
        out['usable'] = [*flags_item_enums__usable[v_usable]]
    if (v_flags & 32):
        v_use_radius, = unpack_from_le_f(data, pos)
        pos += 4
        out['use_radius'] = v_use_radius
    if (v_flags & 524288):
        v_target_type, = unpack_from_le_I(data, pos)
        pos += 4
        out['target_type'] = [*flags_item_enums__item_type[v_target_type]]
    if (v_flags & 128):
        v_ui_effects, = unpack_from_le_I(data, pos)
        pos += 4
        out['ui_effects'] = [*flags_weenie_description__ui_effect[v_ui_effects]]
    if (v_flags & 256):
        v_ammo_type, = unpack_from_le_B(data, pos)
        pos += 1
        out['ammo_type'] = [*flags_item_enums__ammo_type[v_ammo_type]]
    if (v_flags & 512):
        v_combat_use, = unpack_from_le_B(data, pos)
        pos += 1
        out['combat_use'] = name_item_enums__combat_use(v_combat_use, v_combat_use)
    if (v_flags & 1024):
        v_structure, = unpack_from_le_H(data, pos)
        pos += 2
        out['structure'] = v_structure
    if (v_flags & 2048):
        v_max_structure, = unpack_from_le_H(data, pos)
        pos += 2
        out['max_structure'] = v_max_structure
    if (v_flags & 4096):
        v_stack_size, = unpack_from_le_H(data, pos)
        pos += 2
        out['stack_size'] = v_stack_size
    if (v_flags & 8192):
        v_max_stack_size, = unpack_from_le_H(data, pos)
        pos += 2
        out['max_stack_size'] = v_max_stack_size
    if (v_flags & 16384):
        v_container_id, = unpack_from_le_I(data, pos)
        pos += 4
        out['container_id'] = v_container_id
    if (v_flags & 32768):
        v_wielder_id, = unpack_from_le_I(data, pos)
        pos += 4
        out['wielder_id'] = v_wielder_id
    if (v_flags & 65536):
        v_valid_locations, = unpack_from_le_I(data, pos)
        pos += 4
        out['valid_locations'] = [*flags_item_enums__equip_mask[v_valid_locations]]
    if (v_flags & 131072):
        v_location, = unpack_from_le_I(data, pos)
        pos += 4
        out['location'] = [*flags_item_enums__equip_mask[v_location]]
    if (v_flags & 262144):
        v_coverage, = unpack_from_le_I(data, pos)
        pos += 4
        out['coverage'] = [*flags_item_enums__coverage_mask[v_coverage]]
    if (v_flags & 1048576):
        v_radar_color, = unpack_from_le_B(data, pos)
        pos += 1
        out['radar_color'] = name_weenie_description__radar_color(v_radar_color, v_radar_color)
    if (v_flags & 8388608):
        v_radar_behavior, = unpack_from_le_B(data, pos)
        pos += 1
        out['radar_behavior'] = name_weenie_description__radar_behavior(v_radar_behavior, v_radar_behavior)
    if (v_flags & 16777216):
        v_radar_distance, = unpack_from_le_f(data, pos)
        pos += 4
        out['radar_distance'] = v_radar_distance
    if (v_flags & 2097152):
        v_vendor_class_id, = unpack_from_le_H(data, pos)
        pos += 2
        out['vendor_class_id'] = v_vendor_class_id
    if (v_flags & 4194304):
        v_spell_id, = unpack_from_le_H(data, pos)
        pos += 2
        out['spell_id'] = v_spell_id
    if (v_flags & 33554432):
        v_house_owner_id, = unpack_from_le_I(data, pos)
        pos += 4
        out['house_owner_id'] = v_house_owner_id
    if (v_flags & 134217728):
        v_script, = unpack_from_le_H(data, pos)
        pos += 2
        out['script'] = name_effect_enums__play_script(v_script, v_script)
    if (v_flags & 67108864):
        v_house_restrictions, pos = read_weenie_description__house_restrictions(data, pos)
        out['house_restrictions'] = v_house_restrictions
    if (v_flags & 268435456):
        v_hook_type, = unpack_from_le_H(data, pos)
        pos += 2
        out['hook_type'] = [*flags_item_enums__hook_type[v_hook_type]]
    if (v_flags & 536870912):
        v_hook_item_types, = unpack_from_le_I(data, pos)
        pos += 4
        out['hook_item_types'] = [*flags_item_enums__item_type[v_hook_item_types]]
    if (v_flags & 64):
        v_monarch_id, = unpack_from_le_I(data, pos)
        pos += 4
        out['monarch_id'] = v_monarch_id
    if (v_flags & 1073741824):
        v_icon_overlay_index, = unpack_from_le_H(data, pos)
        pos += 2
        out['icon_overlay_index'] = v_icon_overlay_index
    if (v_flags & 2147483648):
        v_material, = unpack_from_le_I(data, pos)
        pos += 4
        out['material'] = name_item_enums__material_type(v_material, v_material)
    if pos & 3: pos = aligned(data, pos)
    return out, pos


def read_vendors__vendor_sell(data, pos):
    v_object_id, v_num_items, = unpack_from_le_II(data, pos)
    if (v_num_items > 10000): raise ValueError
    pos += 8
    items_items = []
    for v__index in range(v_num_items):
        if pos >= len(data): raise ValueError
        v_items, pos = read_vendors__item_profile(data, pos)
        items_items.append(v_items)
    return {'object_id': v_object_id, 'num_items': v_num_items, 'items': items_items}, pos


def read_vendors__vendor_vendor_info(data, pos):
    v_object_id, v_item_types, v_min_value, v_max_value, v_deals_in_magic, v_buy_rate, v_sell_rate, v_currency_class_id, v_currency_amount, = unpack_from_le_IIIIIffII(data, pos)
    pos += 36
    v_currency_name, pos = read_pstring(data, pos)
    v_num_items, = unpack_from_le_I(data, pos)
    if (v_num_items > 10000): raise ValueError
    pos += 4
    items_items = []
    for v__index in range(v_num_items):
        if pos >= len(data): raise ValueError
        v_items, pos = read_vendors__item_profile(data, pos)
        items_items.append(v_items)
    return {'object_id': v_object_id, 'item_types': [*flags_item_enums__item_type[v_item_types]], 'min_value': v_min_value, 'max_value': v_max_value, 'deals_in_magic': boolean(v_deals_in_magic, v_deals_in_magic), 'buy_rate': v_buy_rate, 'sell_rate': v_sell_rate, 'currency_class_id': v_currency_class_id, 'currency_amount': v_currency_amount, 'currency_name': v_currency_name, 'num_items': v_num_items, 'items': items_items}, pos


def read_writing__writing_book_add_page(data, pos):
    v_object_id, = unpack_from_le_I(data, pos)
    return {'object_id': v_object_id}, pos + 4


def read_writing__writing_book_add_page_response(data, pos):
    v_object_id, v_page_index, v_success, = unpack_from_le_IiI(data, pos)
    return {'object_id': v_object_id, 'page_index': v_page_index, 'success': boolean(v_success, v_success)}, pos + 12


def read_writing__writing_book_data(data, pos):
    v_object_id, = unpack_from_le_I(data, pos)
    return {'object_id': v_object_id}, pos + 4


def read_writing__writing_book_delete_page(data, pos):
    v_object_id, v_page_index, = unpack_from_le_Ii(data, pos)
    return {'object_id': v_object_id, 'page_index': v_page_index}, pos + 8


def read_writing__writing_book_delete_page_response(data, pos):
    v_object_id, v_page_index, v_success, = unpack_from_le_IiI(data, pos)
    return {'object_id': v_object_id, 'page_index': v_page_index, 'success': boolean(v_success, v_success)}, pos + 12


def read_writing__writing_book_modify_page(data, pos):
    v_object_id, v_page_index, = unpack_from_le_Ii(data, pos)
    pos += 8
    v_text, pos = read_pstring(data, pos)
    return {'object_id': v_object_id, 'page_index': v_page_index, 'text': v_text}, pos


def read_writing__writing_book_modify_page_response(data, pos):
    v_object_id, v_page_index, v_success, = unpack_from_le_IiI(data, pos)
    return {'object_id': v_object_id, 'page_index': v_page_index, 'success': boolean(v_success, v_success)}, pos + 12


def read_writing__writing_book_open(data, pos):
    v_object_id, v_max_pages, v_page_capacity, v_max_chars_per_page, v_num_pages, = unpack_from_le_IiiiI(data, pos)
    if (v_num_pages > 10000): raise ValueError
    pos += 20
    items_pages = []
    for v__index in range(v_num_pages):
        if pos >= len(data): raise ValueError
        v_pages, pos = read_writing__book_page(data, pos)
        items_pages.append(v_pages)
    v_inscription, pos = read_pstring(data, pos)
    v_scribe_id, = unpack_from_le_I(data, pos)
    pos += 4
    v_scribe_name, pos = read_pstring(data, pos)
    return {'object_id': v_object_id, 'max_pages': v_max_pages, 'page_capacity': v_page_capacity, 'max_chars_per_page': v_max_chars_per_page, 'num_pages': v_num_pages, 'pages': items_pages, 'inscription': v_inscription, 'scribe_id': v_scribe_id, 'scribe_name': v_scribe_name}, pos


def read_writing__writing_book_page_data(data, pos):
    v_object_id, v_page_index, = unpack_from_le_Ii(data, pos)
    return {'object_id': v_object_id, 'page_index': v_page_index}, pos + 8


def read_writing__writing_book_page_data_response(data, pos):
    v_object_id, v_page_index, = unpack_from_le_Ii(data, pos)
    pos += 8
    v_page, pos = read_writing__book_page(data, pos)
    return {'object_id': v_object_id, 'page_index': v_page_index, 'page': v_page}, pos


def read_writing__writing_set_inscription(data, pos):
    v_object_id, = unpack_from_le_I(data, pos)
    pos += 4
    v_text, pos = read_pstring(data, pos)
    return {'object_id': v_object_id, 'text': v_text}, pos


READERS = {
    'admin::admin_environs': read_admin__admin_environs,
    'admin::admin_query_plugin': read_admin__admin_query_plugin,
    'admin::admin_query_plugin_list': read_admin__admin_query_plugin_list,
    'admin::admin_query_plugin_list_response': read_admin__admin_query_plugin_list_response,
    'admin::admin_query_plugin_response': read_admin__admin_query_plugin_response,
    'admin::admin_query_plugin_response2': read_admin__admin_query_plugin_response2,
    'admin::admin_receive_account_data': read_admin__admin_receive_account_data,
    'admin::admin_receive_player_data': read_admin__admin_receive_player_data,
    'admin::admin_send_admin_get_server_version': read_admin__admin_send_admin_get_server_version,
    'admin::admin_send_admin_restore_character': read_admin__admin_send_admin_restore_character,
    'admin::advocate_teleport': read_admin__advocate_teleport,
    'admin::misc_portal_storm': read_admin__misc_portal_storm,
    'admin::misc_portal_storm_brewing': read_admin__misc_portal_storm_brewing,
    'admin::misc_portal_storm_imminent': read_admin__misc_portal_storm_imminent,
    'admin::misc_portal_storm_subsided': read_admin__misc_portal_storm_subsided,
    'advancement::qualities_private_update_attribute': read_advancement__qualities_private_update_attribute,
    'advancement::qualities_private_update_attribute2nd': read_advancement__qualities_private_update_attribute2nd,
    'advancement::qualities_private_update_attribute2nd_level': read_advancement__qualities_private_update_attribute2nd_level,
    'advancement::qualities_private_update_attribute_level': read_advancement__qualities_private_update_attribute_level,
    'advancement::qualities_private_update_skill': read_advancement__qualities_private_update_skill,
    'advancement::qualities_private_update_skill_ac': read_advancement__qualities_private_update_skill_ac,
    'advancement::qualities_private_update_skill_level': read_advancement__qualities_private_update_skill_level,
    'advancement::qualities_update_attribute': read_advancement__qualities_update_attribute,
    'advancement::qualities_update_attribute2nd': read_advancement__qualities_update_attribute2nd,
    'advancement::qualities_update_attribute2nd_level': read_advancement__qualities_update_attribute2nd_level,
    'advancement::qualities_update_attribute_level': read_advancement__qualities_update_attribute_level,
    'advancement::qualities_update_skill': read_advancement__qualities_update_skill,
    'advancement::qualities_update_skill_ac': read_advancement__qualities_update_skill_ac,
    'advancement::qualities_update_skill_level': read_advancement__qualities_update_skill_level,
    'advancement::train_train_attribute': read_advancement__train_train_attribute,
    'advancement::train_train_attribute2nd': read_advancement__train_train_attribute2nd,
    'advancement::train_train_skill': read_advancement__train_train_skill,
    'advancement::train_train_skill_advancement_class': read_advancement__train_train_skill_advancement_class,
    'allegiance::allegiance_add_allegiance_ban': read_allegiance__allegiance_add_allegiance_ban,
    'allegiance::allegiance_allegiance_chat_boot': read_allegiance__allegiance_allegiance_chat_boot,
    'allegiance::allegiance_allegiance_chat_gag': read_allegiance__allegiance_allegiance_chat_gag,
    'allegiance::allegiance_allegiance_info_request': read_allegiance__allegiance_allegiance_info_request,
    'allegiance::allegiance_allegiance_info_response_event': read_allegiance__allegiance_allegiance_info_response_event,
    'allegiance::allegiance_allegiance_login_notification_event': read_allegiance__allegiance_allegiance_login_notification_event,
    'allegiance::allegiance_allegiance_update': read_allegiance__allegiance_allegiance_update,
    'allegiance::allegiance_allegiance_update_aborted': read_allegiance__allegiance_allegiance_update_aborted,
    'allegiance::allegiance_allegiance_update_done': read_allegiance__allegiance_allegiance_update_done,
    'allegiance::allegiance_break_allegiance': read_allegiance__allegiance_break_allegiance,
    'allegiance::allegiance_break_allegiance_boot': read_allegiance__allegiance_break_allegiance_boot,
    'allegiance::allegiance_clear_allegiance_name': read_allegiance__allegiance_clear_allegiance_name,
    'allegiance::allegiance_clear_allegiance_officer_titles': read_allegiance__allegiance_clear_allegiance_officer_titles,
    'allegiance::allegiance_clear_allegiance_officers': read_allegiance__allegiance_clear_allegiance_officers,
    'allegiance::allegiance_clear_motd': read_allegiance__allegiance_clear_motd,
    'allegiance::allegiance_do_allegiance_house_action': read_allegiance__allegiance_do_allegiance_house_action,
    'allegiance::allegiance_do_allegiance_lock_action': read_allegiance__allegiance_do_allegiance_lock_action,
    'allegiance::allegiance_list_allegiance_bans': read_allegiance__allegiance_list_allegiance_bans,
    'allegiance::allegiance_list_allegiance_officer_titles': read_allegiance__allegiance_list_allegiance_officer_titles,
    'allegiance::allegiance_list_allegiance_officers': read_allegiance__allegiance_list_allegiance_officers,
    'allegiance::allegiance_query_allegiance_name': read_allegiance__allegiance_query_allegiance_name,
    'allegiance::allegiance_query_motd': read_allegiance__allegiance_query_motd,
    'allegiance::allegiance_recall_allegiance_hometown': read_allegiance__allegiance_recall_allegiance_hometown,
    'allegiance::allegiance_remove_allegiance_ban': read_allegiance__allegiance_remove_allegiance_ban,
    'allegiance::allegiance_remove_allegiance_officer': read_allegiance__allegiance_remove_allegiance_officer,
    'allegiance::allegiance_set_allegiance_approved_vassal': read_allegiance__allegiance_set_allegiance_approved_vassal,
    'allegiance::allegiance_set_allegiance_name': read_allegiance__allegiance_set_allegiance_name,
    'allegiance::allegiance_set_allegiance_officer': read_allegiance__allegiance_set_allegiance_officer,
    'allegiance::allegiance_set_allegiance_officer_title': read_allegiance__allegiance_set_allegiance_officer_title,
    'allegiance::allegiance_set_motd': read_allegiance__allegiance_set_motd,
    'allegiance::allegiance_swear_allegiance': read_allegiance__allegiance_swear_allegiance,
    'allegiance::allegiance_update_request': read_allegiance__allegiance_update_request,
    'appraisal::item_appraise': read_appraisal__item_appraise,
    'appraisal::item_appraise_done': read_appraisal__item_appraise_done,
    'appraisal::item_get_inscription_response': read_appraisal__item_get_inscription_response,
    'appraisal::item_query_item_mana': read_appraisal__item_query_item_mana,
    'appraisal::item_query_item_mana_response': read_appraisal__item_query_item_mana_response,
    'appraisal::item_set_appraise_info': read_appraisal__item_set_appraise_info,
    'character::character_abuse_log_request': read_character__character_abuse_log_request,
    'character::character_add_player_permission': read_character__character_add_player_permission,
    'character::character_add_short_cut': read_character__character_add_short_cut,
    'character::character_add_spell_favorite': read_character__character_add_spell_favorite,
    'character::character_clear_player_consent_list': read_character__character_clear_player_consent_list,
    'character::character_confirmation_done': read_character__character_confirmation_done,
    'character::character_confirmation_request': read_character__character_confirmation_request,
    'character::character_confirmation_response': read_character__character_confirmation_response,
    'character::character_display_player_consent_list': read_character__character_display_player_consent_list,
    'character::character_enter_pklite': read_character__character_enter_pklite,
    'character::character_finish_barber': read_character__character_finish_barber,
    'character::character_login_complete_notification': read_character__character_login_complete_notification,
    'character::character_query_age': read_character__character_query_age,
    'character::character_query_age_response': read_character__character_query_age_response,
    'character::character_query_birth': read_character__character_query_birth,
    'character::character_remove_from_player_consent_list': read_character__character_remove_from_player_consent_list,
    'character::character_remove_player_permission': read_character__character_remove_player_permission,
    'character::character_remove_short_cut': read_character__character_remove_short_cut,
    'character::character_remove_spell_favorite': read_character__character_remove_spell_favorite,
    'character::character_request_ping': read_character__character_request_ping,
    'character::character_return_ping': read_character__character_return_ping,
    'character::character_server_says_attempt_failed': read_character__character_server_says_attempt_failed,
    'character::character_set_desired_component_level': read_character__character_set_desired_component_level,
    'character::character_spellbook_filter_event': read_character__character_spellbook_filter_event,
    'character::character_start_barber': read_character__character_start_barber,
    'character::character_suicide': read_character__character_suicide,
    'character::character_tele_to_lifestone': read_character__character_tele_to_lifestone,
    'character::character_tele_to_marketplace': read_character__character_tele_to_marketplace,
    'character::character_tele_to_pk_arena': read_character__character_tele_to_pk_arena,
    'character::character_tele_to_pkl_arena': read_character__character_tele_to_pkl_arena,
    'chat::communication_add_to_channel': read_chat__communication_add_to_channel,
    'chat::communication_channel_broadcast_c2s': read_chat__communication_channel_broadcast_c2s,
    'chat::communication_channel_broadcast_s2c': read_chat__communication_channel_broadcast_s2c,
    'chat::communication_channel_index_c2s': read_chat__communication_channel_index_c2s,
    'chat::communication_channel_index_s2c': read_chat__communication_channel_index_s2c,
    'chat::communication_channel_list_c2s': read_chat__communication_channel_list_c2s,
    'chat::communication_channel_list_s2c': read_chat__communication_channel_list_s2c,
    'chat::communication_emote': read_chat__communication_emote,
    'chat::communication_hear_direct_speech': read_chat__communication_hear_direct_speech,
    'chat::communication_hear_emote': read_chat__communication_hear_emote,
    'chat::communication_hear_ranged_speech': read_chat__communication_hear_ranged_speech,
    'chat::communication_hear_soul_emote': read_chat__communication_hear_soul_emote,
    'chat::communication_hear_speech': read_chat__communication_hear_speech,
    'chat::communication_modify_account_squelch': read_chat__communication_modify_account_squelch,
    'chat::communication_modify_character_squelch': read_chat__communication_modify_character_squelch,
    'chat::communication_modify_global_squelch': read_chat__communication_modify_global_squelch,
    'chat::communication_pop_up_string': read_chat__communication_pop_up_string,
    'chat::communication_remove_from_channel': read_chat__communication_remove_from_channel,
    'chat::communication_set_afk_message': read_chat__communication_set_afk_message,
    'chat::communication_set_afk_mode': read_chat__communication_set_afk_mode,
    'chat::communication_set_squelch_db': read_chat__communication_set_squelch_db,
    'chat::communication_soul_emote': read_chat__communication_soul_emote,
    'chat::communication_talk': read_chat__communication_talk,
    'chat::communication_talk_direct': read_chat__communication_talk_direct,
    'chat::communication_talk_direct_by_name': read_chat__communication_talk_direct_by_name,
    'chat::communication_textbox_string': read_chat__communication_textbox_string,
    'chat::communication_transient_string': read_chat__communication_transient_string,
    'chat::communication_weenie_error': read_chat__communication_weenie_error,
    'chat::communication_weenie_error_with_string': read_chat__communication_weenie_error_with_string,
    'chess::game_game_over': read_chess__game_game_over,
    'chess::game_join': read_chess__game_join,
    'chess::game_join_game_response': read_chess__game_join_game_response,
    'chess::game_move': read_chess__game_move,
    'chess::game_move_pass': read_chess__game_move_pass,
    'chess::game_move_response': read_chess__game_move_response,
    'chess::game_opponent_stalemate_state': read_chess__game_opponent_stalemate_state,
    'chess::game_opponent_turn': read_chess__game_opponent_turn,
    'chess::game_quit': read_chess__game_quit,
    'chess::game_stalemate': read_chess__game_stalemate,
    'chess::game_start_game': read_chess__game_start_game,
    'combat::combat_cancel_attack': read_combat__combat_cancel_attack,
    'combat::combat_change_combat_mode': read_combat__combat_change_combat_mode,
    'combat::combat_handle_attack_done_event': read_combat__combat_handle_attack_done_event,
    'combat::combat_handle_attacker_notification_event': read_combat__combat_handle_attacker_notification_event,
    'combat::combat_handle_commence_attack_event': read_combat__combat_handle_commence_attack_event,
    'combat::combat_handle_defender_notification_event': read_combat__combat_handle_defender_notification_event,
    'combat::combat_handle_evasion_attacker_notification_event': read_combat__combat_handle_evasion_attacker_notification_event,
    'combat::combat_handle_evasion_defender_notification_event': read_combat__combat_handle_evasion_defender_notification_event,
    'combat::combat_handle_player_death_event': read_combat__combat_handle_player_death_event,
    'combat::combat_handle_victim_notification_event_other': read_combat__combat_handle_victim_notification_event_other,
    'combat::combat_handle_victim_notification_event_self': read_combat__combat_handle_victim_notification_event_self,
    'combat::combat_query_health': read_combat__combat_query_health,
    'combat::combat_query_health_response': read_combat__combat_query_health_response,
    'combat::combat_targeted_melee_attack': read_combat__combat_targeted_melee_attack,
    'combat::combat_targeted_missile_attack': read_combat__combat_targeted_missile_attack,
    'effects::effects_play_script_id': read_effects__effects_play_script_id,
    'effects::effects_play_script_type': read_effects__effects_play_script_type,
    'effects::effects_player_teleport': read_effects__effects_player_teleport,
    'effects::effects_sound_event': read_effects__effects_sound_event,
    'fellowship::fellowship_assign_new_leader': read_fellowship__fellowship_assign_new_leader,
    'fellowship::fellowship_change_fellow_openess': read_fellowship__fellowship_change_fellow_openess,
    'fellowship::fellowship_create': read_fellowship__fellowship_create,
    'fellowship::fellowship_disband': read_fellowship__fellowship_disband,
    'fellowship::fellowship_dismiss_c2s': read_fellowship__fellowship_dismiss_c2s,
    'fellowship::fellowship_dismiss_s2c': read_fellowship__fellowship_dismiss_s2c,
    'fellowship::fellowship_fellow_stats_done': read_fellowship__fellowship_fellow_stats_done,
    'fellowship::fellowship_fellow_update_done': read_fellowship__fellowship_fellow_update_done,
    'fellowship::fellowship_full_update': read_fellowship__fellowship_full_update,
    'fellowship::fellowship_quit_c2s': read_fellowship__fellowship_quit_c2s,
    'fellowship::fellowship_quit_s2c': read_fellowship__fellowship_quit_s2c,
    'fellowship::fellowship_recruit': read_fellowship__fellowship_recruit,
    'fellowship::fellowship_update_fellow': read_fellowship__fellowship_update_fellow,
    'fellowship::fellowship_update_request': read_fellowship__fellowship_update_request,
    'house::house_abandon_house': read_house__house_abandon_house,
    'house::house_add_all_storage_permission': read_house__house_add_all_storage_permission,
    'house::house_add_permanent_guest': read_house__house_add_permanent_guest,
    'house::house_available_houses': read_house__house_available_houses,
    'house::house_boot_everyone': read_house__house_boot_everyone,
    'house::house_boot_specific_house_guest': read_house__house_boot_specific_house_guest,
    'house::house_buy_house': read_house__house_buy_house,
    'house::house_change_storage_permission': read_house__house_change_storage_permission,
    'house::house_house_data': read_house__house_house_data,
    'house::house_house_profile': read_house__house_house_profile,
    'house::house_house_status': read_house__house_house_status,
    'house::house_house_transaction': read_house__house_house_transaction,
    'house::house_list_available_houses': read_house__house_list_available_houses,
    'house::house_modify_allegiance_guest_permission': read_house__house_modify_allegiance_guest_permission,
    'house::house_modify_allegiance_storage_permission': read_house__house_modify_allegiance_storage_permission,
    'house::house_query_house': read_house__house_query_house,
    'house::house_query_lord': read_house__house_query_lord,
    'house::house_remove_all_permanent_guests': read_house__house_remove_all_permanent_guests,
    'house::house_remove_all_storage_permission': read_house__house_remove_all_storage_permission,
    'house::house_remove_permanent_guest': read_house__house_remove_permanent_guest,
    'house::house_rent_house': read_house__house_rent_house,
    'house::house_request_full_guest_list': read_house__house_request_full_guest_list,
    'house::house_set_hooks_visibility': read_house__house_set_hooks_visibility,
    'house::house_set_open_house_status': read_house__house_set_open_house_status,
    'house::house_tele_to_house': read_house__house_tele_to_house,
    'house::house_tele_to_mansion': read_house__house_tele_to_mansion,
    'house::house_update_har': read_house__house_update_har,
    'house::house_update_rent_payment': read_house__house_update_rent_payment,
    'house::house_update_rent_time': read_house__house_update_rent_time,
    'house::house_update_restrictions': read_house__house_update_restrictions,
    'inventory::inventory_create_tinkering_tool': read_inventory__inventory_create_tinkering_tool,
    'inventory::inventory_drop_item': read_inventory__inventory_drop_item,
    'inventory::inventory_get_and_wield_item': read_inventory__inventory_get_and_wield_item,
    'inventory::inventory_give_object_request': read_inventory__inventory_give_object_request,
    'inventory::inventory_no_longer_viewing_contents': read_inventory__inventory_no_longer_viewing_contents,
    'inventory::inventory_put_item_in_container': read_inventory__inventory_put_item_in_container,
    'inventory::inventory_salvage_operations_result_data': read_inventory__inventory_salvage_operations_result_data,
    'inventory::inventory_stackable_merge': read_inventory__inventory_stackable_merge,
    'inventory::inventory_stackable_split_to_3d': read_inventory__inventory_stackable_split_to_3d,
    'inventory::inventory_stackable_split_to_container': read_inventory__inventory_stackable_split_to_container,
    'inventory::inventory_stackable_split_to_wield': read_inventory__inventory_stackable_split_to_wield,
    'inventory::inventory_use_event': read_inventory__inventory_use_event,
    'inventory::inventory_use_with_target_event': read_inventory__inventory_use_with_target_event,
    'inventory::item_on_view_contents': read_inventory__item_on_view_contents,
    'inventory::item_server_says_contain_id': read_inventory__item_server_says_contain_id,
    'inventory::item_server_says_move_item': read_inventory__item_server_says_move_item,
    'inventory::item_server_says_remove': read_inventory__item_server_says_remove,
    'inventory::item_stop_viewing_object_contents': read_inventory__item_stop_viewing_object_contents,
    'inventory::item_update_stack_size': read_inventory__item_update_stack_size,
    'inventory::item_use_done': read_inventory__item_use_done,
    'inventory::item_wear_item': read_inventory__item_wear_item,
    'login::character_char_gen_verification_response': read_login__character_char_gen_verification_response,
    'login::character_character_delete_c2s': read_login__character_character_delete_c2s,
    'login::character_character_delete_s2c': read_login__character_character_delete_s2c,
    'login::character_character_error': read_login__character_character_error,
    'login::character_send_char_gen_result': read_login__character_send_char_gen_result,
    'login::character_set_player_visual_desc': read_login__character_set_player_visual_desc,
    'login::login_account_banned': read_login__login_account_banned,
    'login::login_account_booted': read_login__login_account_booted,
    'login::login_awaiting_subscription_expiration': read_login__login_awaiting_subscription_expiration,
    'login::login_enter_game_server_ready': read_login__login_enter_game_server_ready,
    'login::login_log_off_character_c2s': read_login__login_log_off_character_c2s,
    'login::login_log_off_character_s2c': read_login__login_log_off_character_s2c,
    'login::login_login_character_set': read_login__login_login_character_set,
    'login::login_send_enter_world': read_login__login_send_enter_world,
    'login::login_send_enter_world_request': read_login__login_send_enter_world_request,
    'login::login_world_info': read_login__login_world_info,
    'magic::magic_cast_targeted_spell': read_magic__magic_cast_targeted_spell,
    'magic::magic_cast_untargeted_spell': read_magic__magic_cast_untargeted_spell,
    'magic::magic_dispel_enchantment': read_magic__magic_dispel_enchantment,
    'magic::magic_dispel_multiple_enchantments': read_magic__magic_dispel_multiple_enchantments,
    'magic::magic_purge_bad_enchantments': read_magic__magic_purge_bad_enchantments,
    'magic::magic_purge_enchantments': read_magic__magic_purge_enchantments,
    'magic::magic_remove_enchantment': read_magic__magic_remove_enchantment,
    'magic::magic_remove_multiple_enchantments': read_magic__magic_remove_multiple_enchantments,
    'magic::magic_remove_spell_c2s': read_magic__magic_remove_spell_c2s,
    'magic::magic_remove_spell_s2c': read_magic__magic_remove_spell_s2c,
    'magic::magic_update_enchantment': read_magic__magic_update_enchantment,
    'magic::magic_update_multiple_enchantments': read_magic__magic_update_multiple_enchantments,
    'magic::magic_update_spell': read_magic__magic_update_spell,
    'movement::movement_autonomous_position': read_movement__movement_autonomous_position,
    'movement::movement_autonomy_level': read_movement__movement_autonomy_level,
    'movement::movement_do_movement_command': read_movement__movement_do_movement_command,
    'movement::movement_jump': read_movement__movement_jump,
    'movement::movement_jump_non_autonomous': read_movement__movement_jump_non_autonomous,
    'movement::movement_move_to_state': read_movement__movement_move_to_state,
    'movement::movement_position_and_movement_event': read_movement__movement_position_and_movement_event,
    'movement::movement_position_event': read_movement__movement_position_event,
    'movement::movement_set_object_movement': read_movement__movement_set_object_movement,
    'movement::movement_stop_movement_command': read_movement__movement_stop_movement_command,
    'movement::movement_vector_update': read_movement__movement_vector_update,
    'objects::inventory_pickup_event': read_objects__inventory_pickup_event,
    'objects::item_create_object': read_objects__item_create_object,
    'objects::item_delete_object': read_objects__item_delete_object,
    'objects::item_obj_desc_event': read_objects__item_obj_desc_event,
    'objects::item_parent_event': read_objects__item_parent_event,
    'objects::item_set_state': read_objects__item_set_state,
    'objects::item_update_object': read_objects__item_update_object,
    'objects::login_create_player': read_objects__login_create_player,
    'objects::object_send_force_objdesc': read_objects__object_send_force_objdesc,
    'patching::ddd_begin_ddd_message': read_patching__ddd_begin_ddd_message,
    'patching::ddd_data_message': read_patching__ddd_data_message,
    'patching::ddd_error_message': read_patching__ddd_error_message,
    'patching::ddd_interrogation_message': read_patching__ddd_interrogation_message,
    'patching::ddd_interrogation_response_message': read_patching__ddd_interrogation_response_message,
    'patching::ddd_on_end_ddd_c2s': read_patching__ddd_on_end_ddd_c2s,
    'patching::ddd_on_end_ddd_s2c': read_patching__ddd_on_end_ddd_s2c,
    'patching::ddd_request_data_message': read_patching__ddd_request_data_message,
    'player_description::login_player_description': read_player_description__login_player_description,
    'player_settings::character_character_options_event': read_player_settings__character_character_options_event,
    'player_settings::character_player_option_changed_event': read_player_settings__character_player_option_changed_event,
    'property_removals::qualities_private_remove_bool_event': read_property_removals__qualities_private_remove_bool_event,
    'property_removals::qualities_private_remove_data_id_event': read_property_removals__qualities_private_remove_data_id_event,
    'property_removals::qualities_private_remove_float_event': read_property_removals__qualities_private_remove_float_event,
    'property_removals::qualities_private_remove_instance_id_event': read_property_removals__qualities_private_remove_instance_id_event,
    'property_removals::qualities_private_remove_int64_event': read_property_removals__qualities_private_remove_int64_event,
    'property_removals::qualities_private_remove_int_event': read_property_removals__qualities_private_remove_int_event,
    'property_removals::qualities_private_remove_position_event': read_property_removals__qualities_private_remove_position_event,
    'property_removals::qualities_private_remove_string_event': read_property_removals__qualities_private_remove_string_event,
    'property_removals::qualities_remove_bool_event': read_property_removals__qualities_remove_bool_event,
    'property_removals::qualities_remove_data_id_event': read_property_removals__qualities_remove_data_id_event,
    'property_removals::qualities_remove_float_event': read_property_removals__qualities_remove_float_event,
    'property_removals::qualities_remove_instance_id_event': read_property_removals__qualities_remove_instance_id_event,
    'property_removals::qualities_remove_int64_event': read_property_removals__qualities_remove_int64_event,
    'property_removals::qualities_remove_int_event': read_property_removals__qualities_remove_int_event,
    'property_removals::qualities_remove_position_event': read_property_removals__qualities_remove_position_event,
    'property_removals::qualities_remove_string_event': read_property_removals__qualities_remove_string_event,
    'property_updates::qualities_private_update_bool': read_property_updates__qualities_private_update_bool,
    'property_updates::qualities_private_update_data_id': read_property_updates__qualities_private_update_data_id,
    'property_updates::qualities_private_update_float': read_property_updates__qualities_private_update_float,
    'property_updates::qualities_private_update_instance_id': read_property_updates__qualities_private_update_instance_id,
    'property_updates::qualities_private_update_int': read_property_updates__qualities_private_update_int,
    'property_updates::qualities_private_update_int64': read_property_updates__qualities_private_update_int64,
    'property_updates::qualities_private_update_position': read_property_updates__qualities_private_update_position,
    'property_updates::qualities_private_update_string': read_property_updates__qualities_private_update_string,
    'property_updates::qualities_update_bool': read_property_updates__qualities_update_bool,
    'property_updates::qualities_update_data_id': read_property_updates__qualities_update_data_id,
    'property_updates::qualities_update_float': read_property_updates__qualities_update_float,
    'property_updates::qualities_update_instance_id': read_property_updates__qualities_update_instance_id,
    'property_updates::qualities_update_int': read_property_updates__qualities_update_int,
    'property_updates::qualities_update_int64': read_property_updates__qualities_update_int64,
    'property_updates::qualities_update_position': read_property_updates__qualities_update_position,
    'property_updates::qualities_update_string': read_property_updates__qualities_update_string,
    'social::social_abandon_contract': read_social__social_abandon_contract,
    'social::social_add_friend': read_social__social_add_friend,
    'social::social_add_or_set_character_title': read_social__social_add_or_set_character_title,
    'social::social_character_title_table': read_social__social_character_title_table,
    'social::social_clear_friends': read_social__social_clear_friends,
    'social::social_friends_update': read_social__social_friends_update,
    'social::social_remove_friend': read_social__social_remove_friend,
    'social::social_send_client_contract_tracker': read_social__social_send_client_contract_tracker,
    'social::social_send_client_contract_tracker_table': read_social__social_send_client_contract_tracker_table,
    'social::social_send_friends_command': read_social__social_send_friends_command,
    'social::social_set_display_character_title': read_social__social_set_display_character_title,
    'trade::trade_accept_trade_c2s': read_trade__trade_accept_trade_c2s,
    'trade::trade_accept_trade_s2c': read_trade__trade_accept_trade_s2c,
    'trade::trade_add_to_trade_c2s': read_trade__trade_add_to_trade_c2s,
    'trade::trade_add_to_trade_s2c': read_trade__trade_add_to_trade_s2c,
    'trade::trade_clear_trade_acceptance': read_trade__trade_clear_trade_acceptance,
    'trade::trade_close_trade': read_trade__trade_close_trade,
    'trade::trade_close_trade_negotiations': read_trade__trade_close_trade_negotiations,
    'trade::trade_decline_trade_c2s': read_trade__trade_decline_trade_c2s,
    'trade::trade_decline_trade_s2c': read_trade__trade_decline_trade_s2c,
    'trade::trade_open_trade': read_trade__trade_open_trade,
    'trade::trade_open_trade_negotiations': read_trade__trade_open_trade_negotiations,
    'trade::trade_register_trade': read_trade__trade_register_trade,
    'trade::trade_remove_from_trade': read_trade__trade_remove_from_trade,
    'trade::trade_reset_trade_c2s': read_trade__trade_reset_trade_c2s,
    'trade::trade_reset_trade_s2c': read_trade__trade_reset_trade_s2c,
    'trade::trade_trade_failure': read_trade__trade_trade_failure,
    'turbine_chat::communication_chat_room_tracker': read_turbine_chat__communication_chat_room_tracker,
    'turbine_chat::communication_turbine_chat_c2s': read_turbine_chat__communication_turbine_chat_c2s,
    'turbine_chat::communication_turbine_chat_s2c': read_turbine_chat__communication_turbine_chat_s2c,
    'vendors::vendor_buy': read_vendors__vendor_buy,
    'vendors::vendor_sell': read_vendors__vendor_sell,
    'vendors::vendor_vendor_info': read_vendors__vendor_vendor_info,
    'writing::writing_book_add_page': read_writing__writing_book_add_page,
    'writing::writing_book_add_page_response': read_writing__writing_book_add_page_response,
    'writing::writing_book_data': read_writing__writing_book_data,
    'writing::writing_book_delete_page': read_writing__writing_book_delete_page,
    'writing::writing_book_delete_page_response': read_writing__writing_book_delete_page_response,
    'writing::writing_book_modify_page': read_writing__writing_book_modify_page,
    'writing::writing_book_modify_page_response': read_writing__writing_book_modify_page_response,
    'writing::writing_book_open': read_writing__writing_book_open,
    'writing::writing_book_page_data': read_writing__writing_book_page_data,
    'writing::writing_book_page_data_response': read_writing__writing_book_page_data_response,
    'writing::writing_set_inscription': read_writing__writing_set_inscription,
}
