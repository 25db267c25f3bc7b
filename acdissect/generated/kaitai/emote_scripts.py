# This is a generated file! Please edit source .ksy file and use kaitai-struct-compiler to rebuild
# type: ignore

import kaitaistruct
from kaitaistruct import KaitaiStruct, KaitaiStream, BytesIO
from . import effect_enums
from . import weenie_templates
from . import primitives
from . import geometry
from . import motion_enums
from . import character_enums
from enum import IntEnum


if getattr(kaitaistruct, 'API_VERSION', (0, 9)) < (0, 11):
    raise Exception("Incompatible Kaitai Struct Python API: 0.11 or later is required, but you have %s" % (kaitaistruct.__version__))

class EmoteScripts(KaitaiStruct):
    """The scripts with which an object reacts to events. A player description has room for them, but no server is known to send them, and the layouts rest on the community's protocol.xml."""

    class EmoteCategory(IntEnum):
        invalid = 0
        refuse = 1
        vendor = 2
        death = 3
        portal = 4
        heartbeat = 5
        give = 6
        use = 7
        activation = 8
        generation = 9
        pick_up = 10
        drop = 11
        quest_success = 12
        quest_failure = 13
        taunt = 14
        wounded_taunt = 15
        kill_taunt = 16
        new_enemy = 17
        scream = 18
        homesick = 19
        receive_critical = 20
        resist_spell = 21
        test_success = 22
        test_failure = 23
        hear_chat = 24
        wield = 25
        unwield = 26
        event_success = 27
        event_failure = 28
        test_no_quality = 29
        quest_no_fellow = 30
        test_no_fellow = 31
        goto_set = 32
        num_fellows_success = 33
        num_fellows_failure = 34
        num_character_titles_success = 35
        num_character_titles_failure = 36
        receive_local_signal = 37
        receive_talk_direct = 38

    class EmoteType(IntEnum):
        invalid = 0
        act = 1
        award_xp = 2
        give = 3
        move_home = 4
        motion = 5
        move = 6
        phys_script = 7
        say = 8
        sound = 9
        tell = 10
        turn = 11
        turn_to_target = 12
        text_direct = 13
        cast_spell = 14
        activate = 15
        world_broadcast = 16
        local_broadcast = 17
        direct_broadcast = 18
        cast_spell_instant = 19
        update_quest = 20
        inq_quest = 21
        stamp_quest = 22
        start_event = 23
        stop_event = 24
        log = 25
        admin_spam = 26
        teach_spell = 27
        award_skill_xp = 28
        award_skill_points = 29
        inq_quest_solves = 30
        erase_quest = 31
        decrement_quest = 32
        increment_quest = 33
        add_character_title = 34
        inq_bool_stat = 35
        inq_int_stat = 36
        inq_float_stat = 37
        inq_string_stat = 38
        inq_attribute_stat = 39
        inq_raw_attribute_stat = 40
        inq_secondary_attribute_stat = 41
        inq_raw_secondary_attribute_stat = 42
        inq_skill_stat = 43
        inq_raw_skill_stat = 44
        inq_skill_trained = 45
        inq_skill_specialized = 46
        award_training_credits = 47
        inflict_vitae_penalty = 48
        award_level_proportional_xp = 49
        award_level_proportional_skill_xp = 50
        inq_event = 51
        force_motion = 52
        set_int_stat = 53
        increment_int_stat = 54
        decrement_int_stat = 55
        create_treasure = 56
        reset_home_position = 57
        inq_fellow_quest = 58
        inq_fellow_num = 59
        update_fellow_quest = 60
        stamp_fellow_quest = 61
        award_no_share_xp = 62
        set_sanctuary_position = 63
        tell_fellow = 64
        fellow_broadcast = 65
        lock_fellow = 66
        goto = 67
        pop_up = 68
        set_bool_stat = 69
        set_quest_completions = 70
        inq_num_character_titles = 71
        generate = 72
        pet_cast_spell_on_owner = 73
        take_items = 74
        inq_yes_no = 75
        inq_owns_items = 76
        delete_self = 77
        kill_self = 78
        update_my_quest = 79
        inq_my_quest = 80
        stamp_my_quest = 81
        inq_my_quest_solves = 82
        erase_my_quest = 83
        decrement_my_quest = 84
        increment_my_quest = 85
        set_my_quest_completions = 86
        move_to_pos = 87
        local_signal = 88
        inq_pack_space = 89
        remove_vitae_penalty = 90
        set_eye_texture = 91
        set_eye_palette = 92
        set_nose_texture = 93
        set_nose_palette = 94
        set_mouth_texture = 95
        set_mouth_palette = 96
        set_head_object = 97
        set_head_palette = 98
        teleport_target = 99
        teleport_self = 100
        start_barber = 101
        inq_quest_bits_on = 102
        inq_quest_bits_off = 103
        inq_my_quest_bits_on = 104
        inq_my_quest_bits_off = 105
        set_quest_bits_on = 106
        set_quest_bits_off = 107
        set_my_quest_bits_on = 108
        set_my_quest_bits_off = 109
        untrain_skill = 110
        set_alt_racial_skills = 111
        spend_luminance = 112
        award_luminance = 113
        inq_int64_stat = 114
        set_int64_stat = 115
        open_me = 116
        close_me = 117
        set_float_stat = 118
        add_contract = 119
        remove_contract = 120
        inq_contracts_full = 121
        enlightenment = 9001

    class VendorEvent(IntEnum):
        undef = 0
        open = 1
        close = 2
        sell = 3
        buy = 4
        heartbeat = 5
    def __init__(self, _io, _parent=None, _root=None):
        super(EmoteScripts, self).__init__(_io)
        self._parent = _parent
        self._root = _root or self
        self._read()

    def _read(self):
        pass


    def _fetch_instances(self):
        pass

    class AmountArguments(KaitaiStruct):
        """A count, or the number of a title or contract."""
        def __init__(self, _io, _parent=None, _root=None):
            super(EmoteScripts.AmountArguments, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.amount = self._io.read_u4le()


        def _fetch_instances(self):
            pass


    class Emote(KaitaiStruct):
        """One step of a script.
        
        .. seealso::
           Source - https://github.com/Chorizite/Chorizite.ACProtocol/blob/ff7dffd6a/Chorizite.ACProtocol/protocol.xml#L5732
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(EmoteScripts.Emote, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.emote_type = KaitaiStream.resolve_enum(EmoteScripts.EmoteType, self._io.read_u4le())
            self.delay = self._io.read_f4le()
            self.extent = self._io.read_f4le()
            _on = self.emote_type
            if _on == EmoteScripts.EmoteType.act:
                pass
                self.arguments = EmoteScripts.TextArguments(self._io, self, self._root)
            elif _on == EmoteScripts.EmoteType.add_character_title:
                pass
                self.arguments = EmoteScripts.AmountArguments(self._io, self, self._root)
            elif _on == EmoteScripts.EmoteType.add_contract:
                pass
                self.arguments = EmoteScripts.AmountArguments(self._io, self, self._root)
            elif _on == EmoteScripts.EmoteType.admin_spam:
                pass
                self.arguments = EmoteScripts.TextArguments(self._io, self, self._root)
            elif _on == EmoteScripts.EmoteType.award_level_proportional_skill_xp:
                pass
                self.arguments = EmoteScripts.SkillShareArguments(self._io, self, self._root)
            elif _on == EmoteScripts.EmoteType.award_level_proportional_xp:
                pass
                self.arguments = EmoteScripts.LevelShareArguments(self._io, self, self._root)
            elif _on == EmoteScripts.EmoteType.award_luminance:
                pass
                self.arguments = EmoteScripts.LuminanceArguments(self._io, self, self._root)
            elif _on == EmoteScripts.EmoteType.award_no_share_xp:
                pass
                self.arguments = EmoteScripts.ExperienceArguments(self._io, self, self._root)
            elif _on == EmoteScripts.EmoteType.award_skill_points:
                pass
                self.arguments = EmoteScripts.SkillAwardArguments(self._io, self, self._root)
            elif _on == EmoteScripts.EmoteType.award_skill_xp:
                pass
                self.arguments = EmoteScripts.SkillAwardArguments(self._io, self, self._root)
            elif _on == EmoteScripts.EmoteType.award_training_credits:
                pass
                self.arguments = EmoteScripts.AmountArguments(self._io, self, self._root)
            elif _on == EmoteScripts.EmoteType.award_xp:
                pass
                self.arguments = EmoteScripts.ExperienceArguments(self._io, self, self._root)
            elif _on == EmoteScripts.EmoteType.cast_spell:
                pass
                self.arguments = EmoteScripts.SpellArguments(self._io, self, self._root)
            elif _on == EmoteScripts.EmoteType.cast_spell_instant:
                pass
                self.arguments = EmoteScripts.SpellArguments(self._io, self, self._root)
            elif _on == EmoteScripts.EmoteType.create_treasure:
                pass
                self.arguments = EmoteScripts.TreasureArguments(self._io, self, self._root)
            elif _on == EmoteScripts.EmoteType.decrement_int_stat:
                pass
                self.arguments = EmoteScripts.StatAmountArguments(self._io, self, self._root)
            elif _on == EmoteScripts.EmoteType.decrement_my_quest:
                pass
                self.arguments = EmoteScripts.TextAmountArguments(self._io, self, self._root)
            elif _on == EmoteScripts.EmoteType.decrement_quest:
                pass
                self.arguments = EmoteScripts.TextAmountArguments(self._io, self, self._root)
            elif _on == EmoteScripts.EmoteType.direct_broadcast:
                pass
                self.arguments = EmoteScripts.TextArguments(self._io, self, self._root)
            elif _on == EmoteScripts.EmoteType.erase_my_quest:
                pass
                self.arguments = EmoteScripts.TextArguments(self._io, self, self._root)
            elif _on == EmoteScripts.EmoteType.erase_quest:
                pass
                self.arguments = EmoteScripts.TextArguments(self._io, self, self._root)
            elif _on == EmoteScripts.EmoteType.fellow_broadcast:
                pass
                self.arguments = EmoteScripts.TextArguments(self._io, self, self._root)
            elif _on == EmoteScripts.EmoteType.force_motion:
                pass
                self.arguments = EmoteScripts.MotionArguments(self._io, self, self._root)
            elif _on == EmoteScripts.EmoteType.give:
                pass
                self.arguments = EmoteScripts.ItemArguments(self._io, self, self._root)
            elif _on == EmoteScripts.EmoteType.goto:
                pass
                self.arguments = EmoteScripts.TextArguments(self._io, self, self._root)
            elif _on == EmoteScripts.EmoteType.increment_int_stat:
                pass
                self.arguments = EmoteScripts.StatAmountArguments(self._io, self, self._root)
            elif _on == EmoteScripts.EmoteType.increment_my_quest:
                pass
                self.arguments = EmoteScripts.TextAmountArguments(self._io, self, self._root)
            elif _on == EmoteScripts.EmoteType.increment_quest:
                pass
                self.arguments = EmoteScripts.TextAmountArguments(self._io, self, self._root)
            elif _on == EmoteScripts.EmoteType.inflict_vitae_penalty:
                pass
                self.arguments = EmoteScripts.AmountArguments(self._io, self, self._root)
            elif _on == EmoteScripts.EmoteType.inq_attribute_stat:
                pass
                self.arguments = EmoteScripts.IntTestArguments(self._io, self, self._root)
            elif _on == EmoteScripts.EmoteType.inq_bool_stat:
                pass
                self.arguments = EmoteScripts.StatTestArguments(self._io, self, self._root)
            elif _on == EmoteScripts.EmoteType.inq_contracts_full:
                pass
                self.arguments = EmoteScripts.TextArguments(self._io, self, self._root)
            elif _on == EmoteScripts.EmoteType.inq_event:
                pass
                self.arguments = EmoteScripts.TextArguments(self._io, self, self._root)
            elif _on == EmoteScripts.EmoteType.inq_fellow_num:
                pass
                self.arguments = EmoteScripts.TextRangeArguments(self._io, self, self._root)
            elif _on == EmoteScripts.EmoteType.inq_fellow_quest:
                pass
                self.arguments = EmoteScripts.TextArguments(self._io, self, self._root)
            elif _on == EmoteScripts.EmoteType.inq_float_stat:
                pass
                self.arguments = EmoteScripts.FloatTestArguments(self._io, self, self._root)
            elif _on == EmoteScripts.EmoteType.inq_int64_stat:
                pass
                self.arguments = EmoteScripts.Int64TestArguments(self._io, self, self._root)
            elif _on == EmoteScripts.EmoteType.inq_int_stat:
                pass
                self.arguments = EmoteScripts.IntTestArguments(self._io, self, self._root)
            elif _on == EmoteScripts.EmoteType.inq_my_quest:
                pass
                self.arguments = EmoteScripts.TextArguments(self._io, self, self._root)
            elif _on == EmoteScripts.EmoteType.inq_my_quest_bits_off:
                pass
                self.arguments = EmoteScripts.TextAmountArguments(self._io, self, self._root)
            elif _on == EmoteScripts.EmoteType.inq_my_quest_bits_on:
                pass
                self.arguments = EmoteScripts.TextAmountArguments(self._io, self, self._root)
            elif _on == EmoteScripts.EmoteType.inq_my_quest_solves:
                pass
                self.arguments = EmoteScripts.TextRangeArguments(self._io, self, self._root)
            elif _on == EmoteScripts.EmoteType.inq_num_character_titles:
                pass
                self.arguments = EmoteScripts.TextRangeArguments(self._io, self, self._root)
            elif _on == EmoteScripts.EmoteType.inq_owns_items:
                pass
                self.arguments = EmoteScripts.TextItemArguments(self._io, self, self._root)
            elif _on == EmoteScripts.EmoteType.inq_pack_space:
                pass
                self.arguments = EmoteScripts.TextAmountArguments(self._io, self, self._root)
            elif _on == EmoteScripts.EmoteType.inq_quest:
                pass
                self.arguments = EmoteScripts.TextArguments(self._io, self, self._root)
            elif _on == EmoteScripts.EmoteType.inq_quest_bits_off:
                pass
                self.arguments = EmoteScripts.TextAmountArguments(self._io, self, self._root)
            elif _on == EmoteScripts.EmoteType.inq_quest_bits_on:
                pass
                self.arguments = EmoteScripts.TextAmountArguments(self._io, self, self._root)
            elif _on == EmoteScripts.EmoteType.inq_quest_solves:
                pass
                self.arguments = EmoteScripts.TextRangeArguments(self._io, self, self._root)
            elif _on == EmoteScripts.EmoteType.inq_raw_attribute_stat:
                pass
                self.arguments = EmoteScripts.IntTestArguments(self._io, self, self._root)
            elif _on == EmoteScripts.EmoteType.inq_raw_secondary_attribute_stat:
                pass
                self.arguments = EmoteScripts.IntTestArguments(self._io, self, self._root)
            elif _on == EmoteScripts.EmoteType.inq_raw_skill_stat:
                pass
                self.arguments = EmoteScripts.IntTestArguments(self._io, self, self._root)
            elif _on == EmoteScripts.EmoteType.inq_secondary_attribute_stat:
                pass
                self.arguments = EmoteScripts.IntTestArguments(self._io, self, self._root)
            elif _on == EmoteScripts.EmoteType.inq_skill_specialized:
                pass
                self.arguments = EmoteScripts.StatTestArguments(self._io, self, self._root)
            elif _on == EmoteScripts.EmoteType.inq_skill_stat:
                pass
                self.arguments = EmoteScripts.IntTestArguments(self._io, self, self._root)
            elif _on == EmoteScripts.EmoteType.inq_skill_trained:
                pass
                self.arguments = EmoteScripts.StatTestArguments(self._io, self, self._root)
            elif _on == EmoteScripts.EmoteType.inq_string_stat:
                pass
                self.arguments = EmoteScripts.StringTestArguments(self._io, self, self._root)
            elif _on == EmoteScripts.EmoteType.inq_yes_no:
                pass
                self.arguments = EmoteScripts.StringTestArguments(self._io, self, self._root)
            elif _on == EmoteScripts.EmoteType.local_broadcast:
                pass
                self.arguments = EmoteScripts.TextArguments(self._io, self, self._root)
            elif _on == EmoteScripts.EmoteType.local_signal:
                pass
                self.arguments = EmoteScripts.TextArguments(self._io, self, self._root)
            elif _on == EmoteScripts.EmoteType.log:
                pass
                self.arguments = EmoteScripts.TextArguments(self._io, self, self._root)
            elif _on == EmoteScripts.EmoteType.motion:
                pass
                self.arguments = EmoteScripts.MotionArguments(self._io, self, self._root)
            elif _on == EmoteScripts.EmoteType.move:
                pass
                self.arguments = EmoteScripts.FrameArguments(self._io, self, self._root)
            elif _on == EmoteScripts.EmoteType.move_home:
                pass
                self.arguments = EmoteScripts.FrameArguments(self._io, self, self._root)
            elif _on == EmoteScripts.EmoteType.move_to_pos:
                pass
                self.arguments = EmoteScripts.FrameArguments(self._io, self, self._root)
            elif _on == EmoteScripts.EmoteType.pet_cast_spell_on_owner:
                pass
                self.arguments = EmoteScripts.SpellArguments(self._io, self, self._root)
            elif _on == EmoteScripts.EmoteType.phys_script:
                pass
                self.arguments = EmoteScripts.ScriptArguments(self._io, self, self._root)
            elif _on == EmoteScripts.EmoteType.pop_up:
                pass
                self.arguments = EmoteScripts.TextArguments(self._io, self, self._root)
            elif _on == EmoteScripts.EmoteType.remove_contract:
                pass
                self.arguments = EmoteScripts.AmountArguments(self._io, self, self._root)
            elif _on == EmoteScripts.EmoteType.remove_vitae_penalty:
                pass
                self.arguments = EmoteScripts.AmountArguments(self._io, self, self._root)
            elif _on == EmoteScripts.EmoteType.say:
                pass
                self.arguments = EmoteScripts.TextArguments(self._io, self, self._root)
            elif _on == EmoteScripts.EmoteType.set_alt_racial_skills:
                pass
                self.arguments = EmoteScripts.AmountArguments(self._io, self, self._root)
            elif _on == EmoteScripts.EmoteType.set_bool_stat:
                pass
                self.arguments = EmoteScripts.StatAmountArguments(self._io, self, self._root)
            elif _on == EmoteScripts.EmoteType.set_float_stat:
                pass
                self.arguments = EmoteScripts.StatFloatArguments(self._io, self, self._root)
            elif _on == EmoteScripts.EmoteType.set_int64_stat:
                pass
                self.arguments = EmoteScripts.StatArguments(self._io, self, self._root)
            elif _on == EmoteScripts.EmoteType.set_int_stat:
                pass
                self.arguments = EmoteScripts.StatAmountArguments(self._io, self, self._root)
            elif _on == EmoteScripts.EmoteType.set_my_quest_bits_off:
                pass
                self.arguments = EmoteScripts.TextAmountArguments(self._io, self, self._root)
            elif _on == EmoteScripts.EmoteType.set_my_quest_bits_on:
                pass
                self.arguments = EmoteScripts.TextAmountArguments(self._io, self, self._root)
            elif _on == EmoteScripts.EmoteType.set_my_quest_completions:
                pass
                self.arguments = EmoteScripts.TextAmountArguments(self._io, self, self._root)
            elif _on == EmoteScripts.EmoteType.set_quest_bits_off:
                pass
                self.arguments = EmoteScripts.TextAmountArguments(self._io, self, self._root)
            elif _on == EmoteScripts.EmoteType.set_quest_bits_on:
                pass
                self.arguments = EmoteScripts.TextAmountArguments(self._io, self, self._root)
            elif _on == EmoteScripts.EmoteType.set_quest_completions:
                pass
                self.arguments = EmoteScripts.TextAmountArguments(self._io, self, self._root)
            elif _on == EmoteScripts.EmoteType.set_sanctuary_position:
                pass
                self.arguments = EmoteScripts.PositionArguments(self._io, self, self._root)
            elif _on == EmoteScripts.EmoteType.sound:
                pass
                self.arguments = EmoteScripts.SoundArguments(self._io, self, self._root)
            elif _on == EmoteScripts.EmoteType.spend_luminance:
                pass
                self.arguments = EmoteScripts.LuminanceArguments(self._io, self, self._root)
            elif _on == EmoteScripts.EmoteType.stamp_fellow_quest:
                pass
                self.arguments = EmoteScripts.TextArguments(self._io, self, self._root)
            elif _on == EmoteScripts.EmoteType.stamp_my_quest:
                pass
                self.arguments = EmoteScripts.TextArguments(self._io, self, self._root)
            elif _on == EmoteScripts.EmoteType.stamp_quest:
                pass
                self.arguments = EmoteScripts.TextArguments(self._io, self, self._root)
            elif _on == EmoteScripts.EmoteType.start_event:
                pass
                self.arguments = EmoteScripts.TextArguments(self._io, self, self._root)
            elif _on == EmoteScripts.EmoteType.stop_event:
                pass
                self.arguments = EmoteScripts.TextArguments(self._io, self, self._root)
            elif _on == EmoteScripts.EmoteType.take_items:
                pass
                self.arguments = EmoteScripts.ItemArguments(self._io, self, self._root)
            elif _on == EmoteScripts.EmoteType.teach_spell:
                pass
                self.arguments = EmoteScripts.SpellArguments(self._io, self, self._root)
            elif _on == EmoteScripts.EmoteType.teleport_self:
                pass
                self.arguments = EmoteScripts.PositionArguments(self._io, self, self._root)
            elif _on == EmoteScripts.EmoteType.teleport_target:
                pass
                self.arguments = EmoteScripts.PositionArguments(self._io, self, self._root)
            elif _on == EmoteScripts.EmoteType.tell:
                pass
                self.arguments = EmoteScripts.TextArguments(self._io, self, self._root)
            elif _on == EmoteScripts.EmoteType.tell_fellow:
                pass
                self.arguments = EmoteScripts.TextArguments(self._io, self, self._root)
            elif _on == EmoteScripts.EmoteType.text_direct:
                pass
                self.arguments = EmoteScripts.TextArguments(self._io, self, self._root)
            elif _on == EmoteScripts.EmoteType.turn:
                pass
                self.arguments = EmoteScripts.FrameArguments(self._io, self, self._root)
            elif _on == EmoteScripts.EmoteType.untrain_skill:
                pass
                self.arguments = EmoteScripts.StatArguments(self._io, self, self._root)
            elif _on == EmoteScripts.EmoteType.update_fellow_quest:
                pass
                self.arguments = EmoteScripts.TextArguments(self._io, self, self._root)
            elif _on == EmoteScripts.EmoteType.update_my_quest:
                pass
                self.arguments = EmoteScripts.TextArguments(self._io, self, self._root)
            elif _on == EmoteScripts.EmoteType.update_quest:
                pass
                self.arguments = EmoteScripts.TextArguments(self._io, self, self._root)
            elif _on == EmoteScripts.EmoteType.world_broadcast:
                pass
                self.arguments = EmoteScripts.TextArguments(self._io, self, self._root)
            else:
                pass
                self.arguments = primitives.Primitives.Nothing(self._io)


        def _fetch_instances(self):
            pass
            _on = self.emote_type
            if _on == EmoteScripts.EmoteType.act:
                pass
                self.arguments._fetch_instances()
            elif _on == EmoteScripts.EmoteType.add_character_title:
                pass
                self.arguments._fetch_instances()
            elif _on == EmoteScripts.EmoteType.add_contract:
                pass
                self.arguments._fetch_instances()
            elif _on == EmoteScripts.EmoteType.admin_spam:
                pass
                self.arguments._fetch_instances()
            elif _on == EmoteScripts.EmoteType.award_level_proportional_skill_xp:
                pass
                self.arguments._fetch_instances()
            elif _on == EmoteScripts.EmoteType.award_level_proportional_xp:
                pass
                self.arguments._fetch_instances()
            elif _on == EmoteScripts.EmoteType.award_luminance:
                pass
                self.arguments._fetch_instances()
            elif _on == EmoteScripts.EmoteType.award_no_share_xp:
                pass
                self.arguments._fetch_instances()
            elif _on == EmoteScripts.EmoteType.award_skill_points:
                pass
                self.arguments._fetch_instances()
            elif _on == EmoteScripts.EmoteType.award_skill_xp:
                pass
                self.arguments._fetch_instances()
            elif _on == EmoteScripts.EmoteType.award_training_credits:
                pass
                self.arguments._fetch_instances()
            elif _on == EmoteScripts.EmoteType.award_xp:
                pass
                self.arguments._fetch_instances()
            elif _on == EmoteScripts.EmoteType.cast_spell:
                pass
                self.arguments._fetch_instances()
            elif _on == EmoteScripts.EmoteType.cast_spell_instant:
                pass
                self.arguments._fetch_instances()
            elif _on == EmoteScripts.EmoteType.create_treasure:
                pass
                self.arguments._fetch_instances()
            elif _on == EmoteScripts.EmoteType.decrement_int_stat:
                pass
                self.arguments._fetch_instances()
            elif _on == EmoteScripts.EmoteType.decrement_my_quest:
                pass
                self.arguments._fetch_instances()
            elif _on == EmoteScripts.EmoteType.decrement_quest:
                pass
                self.arguments._fetch_instances()
            elif _on == EmoteScripts.EmoteType.direct_broadcast:
                pass
                self.arguments._fetch_instances()
            elif _on == EmoteScripts.EmoteType.erase_my_quest:
                pass
                self.arguments._fetch_instances()
            elif _on == EmoteScripts.EmoteType.erase_quest:
                pass
                self.arguments._fetch_instances()
            elif _on == EmoteScripts.EmoteType.fellow_broadcast:
                pass
                self.arguments._fetch_instances()
            elif _on == EmoteScripts.EmoteType.force_motion:
                pass
                self.arguments._fetch_instances()
            elif _on == EmoteScripts.EmoteType.give:
                pass
                self.arguments._fetch_instances()
            elif _on == EmoteScripts.EmoteType.goto:
                pass
                self.arguments._fetch_instances()
            elif _on == EmoteScripts.EmoteType.increment_int_stat:
                pass
                self.arguments._fetch_instances()
            elif _on == EmoteScripts.EmoteType.increment_my_quest:
                pass
                self.arguments._fetch_instances()
            elif _on == EmoteScripts.EmoteType.increment_quest:
                pass
                self.arguments._fetch_instances()
            elif _on == EmoteScripts.EmoteType.inflict_vitae_penalty:
                pass
                self.arguments._fetch_instances()
            elif _on == EmoteScripts.EmoteType.inq_attribute_stat:
                pass
                self.arguments._fetch_instances()
            elif _on == EmoteScripts.EmoteType.inq_bool_stat:
                pass
                self.arguments._fetch_instances()
            elif _on == EmoteScripts.EmoteType.inq_contracts_full:
                pass
                self.arguments._fetch_instances()
            elif _on == EmoteScripts.EmoteType.inq_event:
                pass
                self.arguments._fetch_instances()
            elif _on == EmoteScripts.EmoteType.inq_fellow_num:
                pass
                self.arguments._fetch_instances()
            elif _on == EmoteScripts.EmoteType.inq_fellow_quest:
                pass
                self.arguments._fetch_instances()
            elif _on == EmoteScripts.EmoteType.inq_float_stat:
                pass
                self.arguments._fetch_instances()
            elif _on == EmoteScripts.EmoteType.inq_int64_stat:
                pass
                self.arguments._fetch_instances()
            elif _on == EmoteScripts.EmoteType.inq_int_stat:
                pass
                self.arguments._fetch_instances()
            elif _on == EmoteScripts.EmoteType.inq_my_quest:
                pass
                self.arguments._fetch_instances()
            elif _on == EmoteScripts.EmoteType.inq_my_quest_bits_off:
                pass
                self.arguments._fetch_instances()
            elif _on == EmoteScripts.EmoteType.inq_my_quest_bits_on:
                pass
                self.arguments._fetch_instances()
            elif _on == EmoteScripts.EmoteType.inq_my_quest_solves:
                pass
                self.arguments._fetch_instances()
            elif _on == EmoteScripts.EmoteType.inq_num_character_titles:
                pass
                self.arguments._fetch_instances()
            elif _on == EmoteScripts.EmoteType.inq_owns_items:
                pass
                self.arguments._fetch_instances()
            elif _on == EmoteScripts.EmoteType.inq_pack_space:
                pass
                self.arguments._fetch_instances()
            elif _on == EmoteScripts.EmoteType.inq_quest:
                pass
                self.arguments._fetch_instances()
            elif _on == EmoteScripts.EmoteType.inq_quest_bits_off:
                pass
                self.arguments._fetch_instances()
            elif _on == EmoteScripts.EmoteType.inq_quest_bits_on:
                pass
                self.arguments._fetch_instances()
            elif _on == EmoteScripts.EmoteType.inq_quest_solves:
                pass
                self.arguments._fetch_instances()
            elif _on == EmoteScripts.EmoteType.inq_raw_attribute_stat:
                pass
                self.arguments._fetch_instances()
            elif _on == EmoteScripts.EmoteType.inq_raw_secondary_attribute_stat:
                pass
                self.arguments._fetch_instances()
            elif _on == EmoteScripts.EmoteType.inq_raw_skill_stat:
                pass
                self.arguments._fetch_instances()
            elif _on == EmoteScripts.EmoteType.inq_secondary_attribute_stat:
                pass
                self.arguments._fetch_instances()
            elif _on == EmoteScripts.EmoteType.inq_skill_specialized:
                pass
                self.arguments._fetch_instances()
            elif _on == EmoteScripts.EmoteType.inq_skill_stat:
                pass
                self.arguments._fetch_instances()
            elif _on == EmoteScripts.EmoteType.inq_skill_trained:
                pass
                self.arguments._fetch_instances()
            elif _on == EmoteScripts.EmoteType.inq_string_stat:
                pass
                self.arguments._fetch_instances()
            elif _on == EmoteScripts.EmoteType.inq_yes_no:
                pass
                self.arguments._fetch_instances()
            elif _on == EmoteScripts.EmoteType.local_broadcast:
                pass
                self.arguments._fetch_instances()
            elif _on == EmoteScripts.EmoteType.local_signal:
                pass
                self.arguments._fetch_instances()
            elif _on == EmoteScripts.EmoteType.log:
                pass
                self.arguments._fetch_instances()
            elif _on == EmoteScripts.EmoteType.motion:
                pass
                self.arguments._fetch_instances()
            elif _on == EmoteScripts.EmoteType.move:
                pass
                self.arguments._fetch_instances()
            elif _on == EmoteScripts.EmoteType.move_home:
                pass
                self.arguments._fetch_instances()
            elif _on == EmoteScripts.EmoteType.move_to_pos:
                pass
                self.arguments._fetch_instances()
            elif _on == EmoteScripts.EmoteType.pet_cast_spell_on_owner:
                pass
                self.arguments._fetch_instances()
            elif _on == EmoteScripts.EmoteType.phys_script:
                pass
                self.arguments._fetch_instances()
            elif _on == EmoteScripts.EmoteType.pop_up:
                pass
                self.arguments._fetch_instances()
            elif _on == EmoteScripts.EmoteType.remove_contract:
                pass
                self.arguments._fetch_instances()
            elif _on == EmoteScripts.EmoteType.remove_vitae_penalty:
                pass
                self.arguments._fetch_instances()
            elif _on == EmoteScripts.EmoteType.say:
                pass
                self.arguments._fetch_instances()
            elif _on == EmoteScripts.EmoteType.set_alt_racial_skills:
                pass
                self.arguments._fetch_instances()
            elif _on == EmoteScripts.EmoteType.set_bool_stat:
                pass
                self.arguments._fetch_instances()
            elif _on == EmoteScripts.EmoteType.set_float_stat:
                pass
                self.arguments._fetch_instances()
            elif _on == EmoteScripts.EmoteType.set_int64_stat:
                pass
                self.arguments._fetch_instances()
            elif _on == EmoteScripts.EmoteType.set_int_stat:
                pass
                self.arguments._fetch_instances()
            elif _on == EmoteScripts.EmoteType.set_my_quest_bits_off:
                pass
                self.arguments._fetch_instances()
            elif _on == EmoteScripts.EmoteType.set_my_quest_bits_on:
                pass
                self.arguments._fetch_instances()
            elif _on == EmoteScripts.EmoteType.set_my_quest_completions:
                pass
                self.arguments._fetch_instances()
            elif _on == EmoteScripts.EmoteType.set_quest_bits_off:
                pass
                self.arguments._fetch_instances()
            elif _on == EmoteScripts.EmoteType.set_quest_bits_on:
                pass
                self.arguments._fetch_instances()
            elif _on == EmoteScripts.EmoteType.set_quest_completions:
                pass
                self.arguments._fetch_instances()
            elif _on == EmoteScripts.EmoteType.set_sanctuary_position:
                pass
                self.arguments._fetch_instances()
            elif _on == EmoteScripts.EmoteType.sound:
                pass
                self.arguments._fetch_instances()
            elif _on == EmoteScripts.EmoteType.spend_luminance:
                pass
                self.arguments._fetch_instances()
            elif _on == EmoteScripts.EmoteType.stamp_fellow_quest:
                pass
                self.arguments._fetch_instances()
            elif _on == EmoteScripts.EmoteType.stamp_my_quest:
                pass
                self.arguments._fetch_instances()
            elif _on == EmoteScripts.EmoteType.stamp_quest:
                pass
                self.arguments._fetch_instances()
            elif _on == EmoteScripts.EmoteType.start_event:
                pass
                self.arguments._fetch_instances()
            elif _on == EmoteScripts.EmoteType.stop_event:
                pass
                self.arguments._fetch_instances()
            elif _on == EmoteScripts.EmoteType.take_items:
                pass
                self.arguments._fetch_instances()
            elif _on == EmoteScripts.EmoteType.teach_spell:
                pass
                self.arguments._fetch_instances()
            elif _on == EmoteScripts.EmoteType.teleport_self:
                pass
                self.arguments._fetch_instances()
            elif _on == EmoteScripts.EmoteType.teleport_target:
                pass
                self.arguments._fetch_instances()
            elif _on == EmoteScripts.EmoteType.tell:
                pass
                self.arguments._fetch_instances()
            elif _on == EmoteScripts.EmoteType.tell_fellow:
                pass
                self.arguments._fetch_instances()
            elif _on == EmoteScripts.EmoteType.text_direct:
                pass
                self.arguments._fetch_instances()
            elif _on == EmoteScripts.EmoteType.turn:
                pass
                self.arguments._fetch_instances()
            elif _on == EmoteScripts.EmoteType.untrain_skill:
                pass
                self.arguments._fetch_instances()
            elif _on == EmoteScripts.EmoteType.update_fellow_quest:
                pass
                self.arguments._fetch_instances()
            elif _on == EmoteScripts.EmoteType.update_my_quest:
                pass
                self.arguments._fetch_instances()
            elif _on == EmoteScripts.EmoteType.update_quest:
                pass
                self.arguments._fetch_instances()
            elif _on == EmoteScripts.EmoteType.world_broadcast:
                pass
                self.arguments._fetch_instances()
            else:
                pass
                self.arguments._fetch_instances()


    class EmoteEntry(KaitaiStruct):
        """The scripts for one kind of event."""
        def __init__(self, _io, _parent=None, _root=None):
            super(EmoteScripts.EmoteEntry, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.key = KaitaiStream.resolve_enum(EmoteScripts.EmoteCategory, self._io.read_u4le())
            self.value = EmoteScripts.EmoteSetList(self._io, self, self._root)


        def _fetch_instances(self):
            pass
            self.value._fetch_instances()


    class EmoteSet(KaitaiStruct):
        """One script, and the condition under which it runs.
        
        .. seealso::
           Source - https://github.com/Chorizite/Chorizite.ACProtocol/blob/ff7dffd6a/Chorizite.ACProtocol/protocol.xml#L5708
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(EmoteScripts.EmoteSet, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.category = KaitaiStream.resolve_enum(EmoteScripts.EmoteCategory, self._io.read_u4le())
            self.probability = self._io.read_f4le()
            _on = self.category
            if _on == EmoteScripts.EmoteCategory.event_failure:
                pass
                self.condition = EmoteScripts.QuestCondition(self._io, self, self._root)
            elif _on == EmoteScripts.EmoteCategory.event_success:
                pass
                self.condition = EmoteScripts.QuestCondition(self._io, self, self._root)
            elif _on == EmoteScripts.EmoteCategory.give:
                pass
                self.condition = EmoteScripts.ItemCondition(self._io, self, self._root)
            elif _on == EmoteScripts.EmoteCategory.goto_set:
                pass
                self.condition = EmoteScripts.QuestCondition(self._io, self, self._root)
            elif _on == EmoteScripts.EmoteCategory.heartbeat:
                pass
                self.condition = EmoteScripts.StanceCondition(self._io, self, self._root)
            elif _on == EmoteScripts.EmoteCategory.num_character_titles_failure:
                pass
                self.condition = EmoteScripts.QuestCondition(self._io, self, self._root)
            elif _on == EmoteScripts.EmoteCategory.num_character_titles_success:
                pass
                self.condition = EmoteScripts.QuestCondition(self._io, self, self._root)
            elif _on == EmoteScripts.EmoteCategory.num_fellows_failure:
                pass
                self.condition = EmoteScripts.QuestCondition(self._io, self, self._root)
            elif _on == EmoteScripts.EmoteCategory.num_fellows_success:
                pass
                self.condition = EmoteScripts.QuestCondition(self._io, self, self._root)
            elif _on == EmoteScripts.EmoteCategory.quest_failure:
                pass
                self.condition = EmoteScripts.QuestCondition(self._io, self, self._root)
            elif _on == EmoteScripts.EmoteCategory.quest_no_fellow:
                pass
                self.condition = EmoteScripts.QuestCondition(self._io, self, self._root)
            elif _on == EmoteScripts.EmoteCategory.quest_success:
                pass
                self.condition = EmoteScripts.QuestCondition(self._io, self, self._root)
            elif _on == EmoteScripts.EmoteCategory.receive_local_signal:
                pass
                self.condition = EmoteScripts.QuestCondition(self._io, self, self._root)
            elif _on == EmoteScripts.EmoteCategory.receive_talk_direct:
                pass
                self.condition = EmoteScripts.QuestCondition(self._io, self, self._root)
            elif _on == EmoteScripts.EmoteCategory.refuse:
                pass
                self.condition = EmoteScripts.ItemCondition(self._io, self, self._root)
            elif _on == EmoteScripts.EmoteCategory.test_failure:
                pass
                self.condition = EmoteScripts.QuestCondition(self._io, self, self._root)
            elif _on == EmoteScripts.EmoteCategory.test_no_fellow:
                pass
                self.condition = EmoteScripts.QuestCondition(self._io, self, self._root)
            elif _on == EmoteScripts.EmoteCategory.test_no_quality:
                pass
                self.condition = EmoteScripts.QuestCondition(self._io, self, self._root)
            elif _on == EmoteScripts.EmoteCategory.test_success:
                pass
                self.condition = EmoteScripts.QuestCondition(self._io, self, self._root)
            elif _on == EmoteScripts.EmoteCategory.vendor:
                pass
                self.condition = EmoteScripts.VendorCondition(self._io, self, self._root)
            elif _on == EmoteScripts.EmoteCategory.wounded_taunt:
                pass
                self.condition = EmoteScripts.HealthCondition(self._io, self, self._root)
            else:
                pass
                self.condition = primitives.Primitives.Nothing(self._io)
            self.num_emotes = self._io.read_u4le()
            if not self.num_emotes <= 10000:
                raise kaitaistruct.ValidationGreaterThanError(10000, self.num_emotes, self._io, u"/types/emote_set/seq/3")
            self.emotes = []
            for i in range(self.num_emotes):
                self.emotes.append(EmoteScripts.Emote(self._io, self, self._root))



        def _fetch_instances(self):
            pass
            _on = self.category
            if _on == EmoteScripts.EmoteCategory.event_failure:
                pass
                self.condition._fetch_instances()
            elif _on == EmoteScripts.EmoteCategory.event_success:
                pass
                self.condition._fetch_instances()
            elif _on == EmoteScripts.EmoteCategory.give:
                pass
                self.condition._fetch_instances()
            elif _on == EmoteScripts.EmoteCategory.goto_set:
                pass
                self.condition._fetch_instances()
            elif _on == EmoteScripts.EmoteCategory.heartbeat:
                pass
                self.condition._fetch_instances()
            elif _on == EmoteScripts.EmoteCategory.num_character_titles_failure:
                pass
                self.condition._fetch_instances()
            elif _on == EmoteScripts.EmoteCategory.num_character_titles_success:
                pass
                self.condition._fetch_instances()
            elif _on == EmoteScripts.EmoteCategory.num_fellows_failure:
                pass
                self.condition._fetch_instances()
            elif _on == EmoteScripts.EmoteCategory.num_fellows_success:
                pass
                self.condition._fetch_instances()
            elif _on == EmoteScripts.EmoteCategory.quest_failure:
                pass
                self.condition._fetch_instances()
            elif _on == EmoteScripts.EmoteCategory.quest_no_fellow:
                pass
                self.condition._fetch_instances()
            elif _on == EmoteScripts.EmoteCategory.quest_success:
                pass
                self.condition._fetch_instances()
            elif _on == EmoteScripts.EmoteCategory.receive_local_signal:
                pass
                self.condition._fetch_instances()
            elif _on == EmoteScripts.EmoteCategory.receive_talk_direct:
                pass
                self.condition._fetch_instances()
            elif _on == EmoteScripts.EmoteCategory.refuse:
                pass
                self.condition._fetch_instances()
            elif _on == EmoteScripts.EmoteCategory.test_failure:
                pass
                self.condition._fetch_instances()
            elif _on == EmoteScripts.EmoteCategory.test_no_fellow:
                pass
                self.condition._fetch_instances()
            elif _on == EmoteScripts.EmoteCategory.test_no_quality:
                pass
                self.condition._fetch_instances()
            elif _on == EmoteScripts.EmoteCategory.test_success:
                pass
                self.condition._fetch_instances()
            elif _on == EmoteScripts.EmoteCategory.vendor:
                pass
                self.condition._fetch_instances()
            elif _on == EmoteScripts.EmoteCategory.wounded_taunt:
                pass
                self.condition._fetch_instances()
            else:
                pass
                self.condition._fetch_instances()
            for i in range(len(self.emotes)):
                pass
                self.emotes[i]._fetch_instances()



    class EmoteSetList(KaitaiStruct):
        """Scripts of which chance picks one.
        
        .. seealso::
           Source - https://github.com/Chorizite/Chorizite.ACProtocol/blob/ff7dffd6a/Chorizite.ACProtocol/protocol.xml#L5705
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(EmoteScripts.EmoteSetList, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.num_sets = self._io.read_u4le()
            if not self.num_sets <= 10000:
                raise kaitaistruct.ValidationGreaterThanError(10000, self.num_sets, self._io, u"/types/emote_set_list/seq/0")
            self.sets = []
            for i in range(self.num_sets):
                self.sets.append(EmoteScripts.EmoteSet(self._io, self, self._root))



        def _fetch_instances(self):
            pass
            for i in range(len(self.sets)):
                pass
                self.sets[i]._fetch_instances()



    class EmoteTable(KaitaiStruct):
        """An object's scripts, by the event that starts them."""
        def __init__(self, _io, _parent=None, _root=None):
            super(EmoteScripts.EmoteTable, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.num_entries = self._io.read_u2le()
            self.num_buckets = self._io.read_u2le()
            self.entries = []
            for i in range(self.num_entries):
                self.entries.append(EmoteScripts.EmoteEntry(self._io, self, self._root))



        def _fetch_instances(self):
            pass
            for i in range(len(self.entries)):
                pass
                self.entries[i]._fetch_instances()



    class ExperienceArguments(KaitaiStruct):
        """Experience to award."""
        def __init__(self, _io, _parent=None, _root=None):
            super(EmoteScripts.ExperienceArguments, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.amount = self._io.read_u8le()
            self.hero_experience = self._io.read_u8le()


        def _fetch_instances(self):
            pass


    class FloatTestArguments(KaitaiStruct):
        """A label and the range in which a float passes."""
        def __init__(self, _io, _parent=None, _root=None):
            super(EmoteScripts.FloatTestArguments, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.text = primitives.Primitives.Pstring(self._io)
            self.minimum = self._io.read_f8le()
            self.maximum = self._io.read_f8le()
            self.stat = self._io.read_u4le()


        def _fetch_instances(self):
            pass
            self.text._fetch_instances()


    class FrameArguments(KaitaiStruct):
        """Where to move or turn."""
        def __init__(self, _io, _parent=None, _root=None):
            super(EmoteScripts.FrameArguments, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.frame = geometry.Geometry.Frame(self._io)


        def _fetch_instances(self):
            pass
            self.frame._fetch_instances()


    class HealthCondition(KaitaiStruct):
        """The range that the object's share of health must be in."""
        def __init__(self, _io, _parent=None, _root=None):
            super(EmoteScripts.HealthCondition, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.min_health = self._io.read_f4le()
            self.max_health = self._io.read_f4le()


        def _fetch_instances(self):
            pass


    class Int64TestArguments(KaitaiStruct):
        """A label and the range in which a 64-bit integer passes."""
        def __init__(self, _io, _parent=None, _root=None):
            super(EmoteScripts.Int64TestArguments, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.text = primitives.Primitives.Pstring(self._io)
            self.minimum = self._io.read_u8le()
            self.maximum = self._io.read_u8le()
            self.stat = self._io.read_u4le()


        def _fetch_instances(self):
            pass
            self.text._fetch_instances()


    class IntTestArguments(KaitaiStruct):
        """A label and the range in which an integer passes."""
        def __init__(self, _io, _parent=None, _root=None):
            super(EmoteScripts.IntTestArguments, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.text = primitives.Primitives.Pstring(self._io)
            self.minimum = self._io.read_u4le()
            self.maximum = self._io.read_u4le()
            self.stat = self._io.read_u4le()


        def _fetch_instances(self):
            pass
            self.text._fetch_instances()


    class ItemArguments(KaitaiStruct):
        """An item to give or take."""
        def __init__(self, _io, _parent=None, _root=None):
            super(EmoteScripts.ItemArguments, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.item = weenie_templates.WeenieTemplates.CreationProfile(self._io)


        def _fetch_instances(self):
            pass
            self.item._fetch_instances()


    class ItemCondition(KaitaiStruct):
        """The kind of item that was offered."""
        def __init__(self, _io, _parent=None, _root=None):
            super(EmoteScripts.ItemCondition, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.class_id = self._io.read_u4le()


        def _fetch_instances(self):
            pass


    class LevelShareArguments(KaitaiStruct):
        """Experience as a share of a level, within limits."""
        def __init__(self, _io, _parent=None, _root=None):
            super(EmoteScripts.LevelShareArguments, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.fraction = self._io.read_f8le()
            self.minimum = self._io.read_u8le()
            self.maximum = self._io.read_u8le()


        def _fetch_instances(self):
            pass


    class LuminanceArguments(KaitaiStruct):
        """Luminance to award or spend."""
        def __init__(self, _io, _parent=None, _root=None):
            super(EmoteScripts.LuminanceArguments, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.amount = self._io.read_u8le()


        def _fetch_instances(self):
            pass


    class MotionArguments(KaitaiStruct):
        """An animation to play."""
        def __init__(self, _io, _parent=None, _root=None):
            super(EmoteScripts.MotionArguments, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.command = KaitaiStream.resolve_enum(motion_enums.MotionEnums.MotionCommand, self._io.read_u4le())


        def _fetch_instances(self):
            pass


    class PositionArguments(KaitaiStruct):
        """A place to bind or teleport to."""
        def __init__(self, _io, _parent=None, _root=None):
            super(EmoteScripts.PositionArguments, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.position = geometry.Geometry.Position(self._io)


        def _fetch_instances(self):
            pass
            self.position._fetch_instances()


    class QuestCondition(KaitaiStruct):
        """The quest, test or signal that the script answers."""
        def __init__(self, _io, _parent=None, _root=None):
            super(EmoteScripts.QuestCondition, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.quest = primitives.Primitives.Pstring(self._io)


        def _fetch_instances(self):
            pass
            self.quest._fetch_instances()


    class ScriptArguments(KaitaiStruct):
        """A visual effect to play."""
        def __init__(self, _io, _parent=None, _root=None):
            super(EmoteScripts.ScriptArguments, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.script = KaitaiStream.resolve_enum(effect_enums.EffectEnums.PlayScript, self._io.read_u4le())


        def _fetch_instances(self):
            pass


    class SkillAwardArguments(KaitaiStruct):
        """Experience or points for a skill."""
        def __init__(self, _io, _parent=None, _root=None):
            super(EmoteScripts.SkillAwardArguments, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.amount = self._io.read_u4le()
            self.skill = KaitaiStream.resolve_enum(character_enums.CharacterEnums.Skill, self._io.read_u4le())


        def _fetch_instances(self):
            pass


    class SkillShareArguments(KaitaiStruct):
        """Experience as a share of a skill's next rank, within limits."""
        def __init__(self, _io, _parent=None, _root=None):
            super(EmoteScripts.SkillShareArguments, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.skill = KaitaiStream.resolve_enum(character_enums.CharacterEnums.Skill, self._io.read_u4le())
            self.fraction = self._io.read_f8le()
            self.minimum = self._io.read_u4le()
            self.maximum = self._io.read_u4le()
            self.display = self._io.read_u4le()


        def _fetch_instances(self):
            pass


    class SoundArguments(KaitaiStruct):
        """A sound to play."""
        def __init__(self, _io, _parent=None, _root=None):
            super(EmoteScripts.SoundArguments, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.sound = KaitaiStream.resolve_enum(effect_enums.EffectEnums.Sound, self._io.read_u4le())


        def _fetch_instances(self):
            pass


    class SpellArguments(KaitaiStruct):
        """A spell to cast or teach."""
        def __init__(self, _io, _parent=None, _root=None):
            super(EmoteScripts.SpellArguments, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.spell_id = self._io.read_u4le()


        def _fetch_instances(self):
            pass


    class StanceCondition(KaitaiStruct):
        """The stance and motion that the object must be in."""
        def __init__(self, _io, _parent=None, _root=None):
            super(EmoteScripts.StanceCondition, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.stance = KaitaiStream.resolve_enum(motion_enums.MotionEnums.MotionCommand, self._io.read_u4le())
            self.command = KaitaiStream.resolve_enum(motion_enums.MotionEnums.MotionCommand, self._io.read_u4le())


        def _fetch_instances(self):
            pass


    class StatAmountArguments(KaitaiStruct):
        """A property and a number for it."""
        def __init__(self, _io, _parent=None, _root=None):
            super(EmoteScripts.StatAmountArguments, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.stat = self._io.read_u4le()
            self.amount = self._io.read_u4le()


        def _fetch_instances(self):
            pass


    class StatArguments(KaitaiStruct):
        """A property or skill."""
        def __init__(self, _io, _parent=None, _root=None):
            super(EmoteScripts.StatArguments, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.stat = self._io.read_u4le()


        def _fetch_instances(self):
            pass


    class StatFloatArguments(KaitaiStruct):
        """A float property and its new value."""
        def __init__(self, _io, _parent=None, _root=None):
            super(EmoteScripts.StatFloatArguments, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.stat = self._io.read_u4le()
            self.value = self._io.read_f8le()


        def _fetch_instances(self):
            pass


    class StatTestArguments(KaitaiStruct):
        """A label and a property or skill to test."""
        def __init__(self, _io, _parent=None, _root=None):
            super(EmoteScripts.StatTestArguments, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.text = primitives.Primitives.Pstring(self._io)
            self.stat = self._io.read_u4le()


        def _fetch_instances(self):
            pass
            self.text._fetch_instances()


    class StringTestArguments(KaitaiStruct):
        """A label and text to compare or ask."""
        def __init__(self, _io, _parent=None, _root=None):
            super(EmoteScripts.StringTestArguments, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.text = primitives.Primitives.Pstring(self._io)
            self.test_text = primitives.Primitives.Pstring(self._io)
            self.stat = self._io.read_u4le()


        def _fetch_instances(self):
            pass
            self.text._fetch_instances()
            self.test_text._fetch_instances()


    class TextAmountArguments(KaitaiStruct):
        """A name and a number."""
        def __init__(self, _io, _parent=None, _root=None):
            super(EmoteScripts.TextAmountArguments, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.text = primitives.Primitives.Pstring(self._io)
            self.amount = self._io.read_u4le()


        def _fetch_instances(self):
            pass
            self.text._fetch_instances()


    class TextArguments(KaitaiStruct):
        """Words to show, or the name of a quest, event or signal."""
        def __init__(self, _io, _parent=None, _root=None):
            super(EmoteScripts.TextArguments, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.text = primitives.Primitives.Pstring(self._io)


        def _fetch_instances(self):
            pass
            self.text._fetch_instances()


    class TextItemArguments(KaitaiStruct):
        """A label and an item to look for."""
        def __init__(self, _io, _parent=None, _root=None):
            super(EmoteScripts.TextItemArguments, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.text = primitives.Primitives.Pstring(self._io)
            self.item = weenie_templates.WeenieTemplates.CreationProfile(self._io)


        def _fetch_instances(self):
            pass
            self.text._fetch_instances()
            self.item._fetch_instances()


    class TextRangeArguments(KaitaiStruct):
        """A name and the range that passes the test."""
        def __init__(self, _io, _parent=None, _root=None):
            super(EmoteScripts.TextRangeArguments, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.text = primitives.Primitives.Pstring(self._io)
            self.minimum = self._io.read_u4le()
            self.maximum = self._io.read_u4le()


        def _fetch_instances(self):
            pass
            self.text._fetch_instances()


    class TreasureArguments(KaitaiStruct):
        """Random treasure to create."""
        def __init__(self, _io, _parent=None, _root=None):
            super(EmoteScripts.TreasureArguments, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.wealth_rating = self._io.read_s4le()
            self.treasure_class = self._io.read_s4le()
            self.treasure_type = self._io.read_s4le()


        def _fetch_instances(self):
            pass


    class VendorCondition(KaitaiStruct):
        """What happened at the shop."""
        def __init__(self, _io, _parent=None, _root=None):
            super(EmoteScripts.VendorCondition, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.vendor_event = KaitaiStream.resolve_enum(EmoteScripts.VendorEvent, self._io.read_u4le())


        def _fetch_instances(self):
            pass



