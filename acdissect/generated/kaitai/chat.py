# This is a generated file! Please edit source .ksy file and use kaitai-struct-compiler to rebuild
# type: ignore

import kaitaistruct
from kaitaistruct import KaitaiStruct, KaitaiStream, BytesIO
from . import chat_enums
from . import primitives
from . import error_enums


if getattr(kaitaistruct, 'API_VERSION', (0, 9)) < (0, 11):
    raise Exception("Incompatible Kaitai Struct Python API: 0.11 or later is required, but you have %s" % (kaitaistruct.__version__))

class Chat(KaitaiStruct):
    def __init__(self, _io, _parent=None, _root=None):
        super(Chat, self).__init__(_io)
        self._parent = _parent
        self._root = _root or self
        self._read()

    def _read(self):
        pass


    def _fetch_instances(self):
        pass

    class ChannelNames(KaitaiStruct):
        """The channels that one staff role may join."""
        def __init__(self, _io, _parent=None, _root=None):
            super(Chat.ChannelNames, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.num_names = self._io.read_u4le()
            if not self.num_names <= 1000:
                raise kaitaistruct.ValidationGreaterThanError(1000, self.num_names, self._io, u"/types/channel_names/seq/0")
            self.names = []
            for i in range(self.num_names):
                self.names.append(primitives.Primitives.Pstring(self._io))



        def _fetch_instances(self):
            pass
            for i in range(len(self.names)):
                pass
                self.names[i]._fetch_instances()



    class CommunicationAddToChannel(KaitaiStruct):
        """Joins a staff channel.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionAddChannel.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Chat.CommunicationAddToChannel, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.channel = KaitaiStream.resolve_enum(chat_enums.ChatEnums.Channel, self._io.read_u4le())


        def _fetch_instances(self):
            pass


    class CommunicationChannelBroadcastC2s(KaitaiStruct):
        """Speaks on a fellowship, allegiance or staff channel.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionChatChannel.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Communication.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Chat.CommunicationChannelBroadcastC2s, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.channel = KaitaiStream.resolve_enum(chat_enums.ChatEnums.Channel, self._io.read_u4le())
            self.text = primitives.Primitives.Pstring(self._io)


        def _fetch_instances(self):
            pass
            self.text._fetch_instances()


    class CommunicationChannelBroadcastS2c(KaitaiStruct):
        """Delivers what was said on a fellowship, allegiance or staff channel.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameEvent/Events/GameEventChannelBroadcast.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Communication.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Chat.CommunicationChannelBroadcastS2c, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.channel = KaitaiStream.resolve_enum(chat_enums.ChatEnums.Channel, self._io.read_u4le())
            self.sender_name = primitives.Primitives.Pstring(self._io)
            self.text = primitives.Primitives.Pstring(self._io)


        def _fetch_instances(self):
            pass
            self.sender_name._fetch_instances()
            self.text._fetch_instances()


    class CommunicationChannelIndexC2s(KaitaiStruct):
        """Asks which channels the player may join.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionChannelIndex.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Chat.CommunicationChannelIndexC2s, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            pass


        def _fetch_instances(self):
            pass


    class CommunicationChannelIndexS2c(KaitaiStruct):
        """Lists the channels that the player may join.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameEvent/Events/GameEventChannelIndex.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Chat.CommunicationChannelIndexS2c, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.lists = []
            i = 0
            while not self._io.is_eof():
                self.lists.append(Chat.ChannelNames(self._io, self, self._root))
                i += 1



        def _fetch_instances(self):
            pass
            for i in range(len(self.lists)):
                pass
                self.lists[i]._fetch_instances()



    class CommunicationChannelListC2s(KaitaiStruct):
        """Asks who listens to a channel.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionChannelList.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Chat.CommunicationChannelListC2s, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.channel = KaitaiStream.resolve_enum(chat_enums.ChatEnums.Channel, self._io.read_u4le())


        def _fetch_instances(self):
            pass


    class CommunicationChannelListS2c(KaitaiStruct):
        """Lists the players who listen to a channel.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameEvent/Events/GameEventChannelList.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Chat.CommunicationChannelListS2c, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.num_names = self._io.read_u4le()
            if not self.num_names <= 100000:
                raise kaitaistruct.ValidationGreaterThanError(100000, self.num_names, self._io, u"/types/communication_channel_list_s2c/seq/0")
            self.names = []
            for i in range(self.num_names):
                self.names.append(primitives.Primitives.Pstring(self._io))



        def _fetch_instances(self):
            pass
            for i in range(len(self.names)):
                pass
                self.names[i]._fetch_instances()



    class CommunicationEmote(KaitaiStruct):
        """Acts out text that the player typed.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionEmote.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Communication.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Chat.CommunicationEmote, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.text = primitives.Primitives.Pstring(self._io)


        def _fetch_instances(self):
            pass
            self.text._fetch_instances()


    class CommunicationHearDirectSpeech(KaitaiStruct):
        """Delivers a tell from a player or creature.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameEvent/Events/GameEventTell.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Communication.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Chat.CommunicationHearDirectSpeech, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.text = primitives.Primitives.Pstring(self._io)
            self.sender_name = primitives.Primitives.Pstring(self._io)
            self.sender_id = self._io.read_u4le()
            self.target_id = self._io.read_u4le()
            self.text_type = KaitaiStream.resolve_enum(chat_enums.ChatEnums.TextType, self._io.read_u4le())
            self.secret_flags = self._io.read_u4le()


        def _fetch_instances(self):
            pass
            self.text._fetch_instances()
            self.sender_name._fetch_instances()


    class CommunicationHearEmote(KaitaiStruct):
        """Delivers an emote from a player or creature nearby.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameMessages/Messages/GameMessageEmoteText.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Communication.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Chat.CommunicationHearEmote, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.sender_id = self._io.read_u4le()
            self.sender_name = primitives.Primitives.Pstring(self._io)
            self.text = primitives.Primitives.Pstring(self._io)


        def _fetch_instances(self):
            pass
            self.sender_name._fetch_instances()
            self.text._fetch_instances()


    class CommunicationHearRangedSpeech(KaitaiStruct):
        """Delivers speech that carries a given distance.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameMessages/Messages/GameMessageHearRangedSpeech.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Communication.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Chat.CommunicationHearRangedSpeech, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.text = primitives.Primitives.Pstring(self._io)
            self.sender_name = primitives.Primitives.Pstring(self._io)
            self.sender_id = self._io.read_u4le()
            self.range = self._io.read_f4le()
            self.text_type = KaitaiStream.resolve_enum(chat_enums.ChatEnums.TextType, self._io.read_u4le())


        def _fetch_instances(self):
            pass
            self.text._fetch_instances()
            self.sender_name._fetch_instances()


    class CommunicationHearSoulEmote(KaitaiStruct):
        """Delivers the text that goes with the pose of someone nearby.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameMessages/Messages/GameMessageSoulEmote.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Communication.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Chat.CommunicationHearSoulEmote, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.sender_id = self._io.read_u4le()
            self.sender_name = primitives.Primitives.Pstring(self._io)
            self.text = primitives.Primitives.Pstring(self._io)


        def _fetch_instances(self):
            pass
            self.sender_name._fetch_instances()
            self.text._fetch_instances()


    class CommunicationHearSpeech(KaitaiStruct):
        """Delivers what a player or creature nearby said.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameMessages/Messages/GameMessageHearSpeech.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Communication.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Chat.CommunicationHearSpeech, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.text = primitives.Primitives.Pstring(self._io)
            self.sender_name = primitives.Primitives.Pstring(self._io)
            self.sender_id = self._io.read_u4le()
            self.text_type = KaitaiStream.resolve_enum(chat_enums.ChatEnums.TextType, self._io.read_u4le())


        def _fetch_instances(self):
            pass
            self.text._fetch_instances()
            self.sender_name._fetch_instances()


    class CommunicationModifyAccountSquelch(KaitaiStruct):
        """Mutes or unmutes every character on another player's account.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionModifyAccountSquelch.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Communication.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Chat.CommunicationModifyAccountSquelch, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.squelch = self._io.read_u4le()
            self.name = primitives.Primitives.Pstring(self._io)


        def _fetch_instances(self):
            pass
            self.name._fetch_instances()


    class CommunicationModifyCharacterSquelch(KaitaiStruct):
        """Mutes or unmutes one kind of text from a character, given by id or by name.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionModifyCharacterSquelch.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Communication.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Chat.CommunicationModifyCharacterSquelch, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.squelch = self._io.read_u4le()
            self.object_id = self._io.read_u4le()
            self.name = primitives.Primitives.Pstring(self._io)
            self.text_type = KaitaiStream.resolve_enum(chat_enums.ChatEnums.TextType, self._io.read_u4le())


        def _fetch_instances(self):
            pass
            self.name._fetch_instances()


    class CommunicationModifyGlobalSquelch(KaitaiStruct):
        """Mutes or unmutes one kind of text from everyone.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionModifyGlobalSquelch.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Communication.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Chat.CommunicationModifyGlobalSquelch, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.squelch = self._io.read_u4le()
            self.text_type = KaitaiStream.resolve_enum(chat_enums.ChatEnums.TextType, self._io.read_u4le())


        def _fetch_instances(self):
            pass


    class CommunicationPopUpString(KaitaiStruct):
        """Shows text in a dialog box.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameEvent/Events/GameEventPopupString.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Communication.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Chat.CommunicationPopUpString, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.text = primitives.Primitives.Pstring(self._io)


        def _fetch_instances(self):
            pass
            self.text._fetch_instances()


    class CommunicationRemoveFromChannel(KaitaiStruct):
        """Leaves a staff channel.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionRemoveChannel.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Chat.CommunicationRemoveFromChannel, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.channel = KaitaiStream.resolve_enum(chat_enums.ChatEnums.Channel, self._io.read_u4le())


        def _fetch_instances(self):
            pass


    class CommunicationSetAfkMessage(KaitaiStruct):
        """Sets the reply that tells get while the player is away.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionSetAFKMessage.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Communication.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Chat.CommunicationSetAfkMessage, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.text = primitives.Primitives.Pstring(self._io)


        def _fetch_instances(self):
            pass
            self.text._fetch_instances()


    class CommunicationSetAfkMode(KaitaiStruct):
        """Marks the player as away from the keyboard, or as back.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionSetAFKMode.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Communication.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Chat.CommunicationSetAfkMode, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.away = self._io.read_u4le()


        def _fetch_instances(self):
            pass


    class CommunicationSetSquelchDb(KaitaiStruct):
        """Lists everyone and everything that the player has muted.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameEvent/Events/GameEventCommunicationSetSquelch.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Communication.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Chat.CommunicationSetSquelchDb, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.accounts = Chat.SquelchedAccountTable(self._io, self, self._root)
            self.characters = Chat.SquelchedCharacterTable(self._io, self, self._root)
            self.everyone = Chat.SquelchInfo(self._io, self, self._root)


        def _fetch_instances(self):
            pass
            self.accounts._fetch_instances()
            self.characters._fetch_instances()
            self.everyone._fetch_instances()


    class CommunicationSoulEmote(KaitaiStruct):
        """Sends the text that goes with a pose, such as a wave.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionSoulEmote.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Communication.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Chat.CommunicationSoulEmote, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.text = primitives.Primitives.Pstring(self._io)


        def _fetch_instances(self):
            pass
            self.text._fetch_instances()


    class CommunicationTalk(KaitaiStruct):
        """Says something to everyone nearby.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionTalk.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Communication.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Chat.CommunicationTalk, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.text = primitives.Primitives.Pstring(self._io)


        def _fetch_instances(self):
            pass
            self.text._fetch_instances()


    class CommunicationTalkDirect(KaitaiStruct):
        """Sends a tell to a player or creature, by id.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionTalkDirect.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Communication.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Chat.CommunicationTalkDirect, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.text = primitives.Primitives.Pstring(self._io)
            self.target_id = self._io.read_u4le()


        def _fetch_instances(self):
            pass
            self.text._fetch_instances()


    class CommunicationTalkDirectByName(KaitaiStruct):
        """Sends a tell to a player, by name.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameAction/Actions/GameActionTell.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Communication.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Chat.CommunicationTalkDirectByName, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.text = primitives.Primitives.Pstring(self._io)
            self.target_name = primitives.Primitives.Pstring(self._io)


        def _fetch_instances(self):
            pass
            self.text._fetch_instances()
            self.target_name._fetch_instances()


    class CommunicationTextboxString(KaitaiStruct):
        """Prints a line in the chat window.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameMessages/Messages/GameMessageSystemChat.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Communication.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Chat.CommunicationTextboxString, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.text = primitives.Primitives.Pstring(self._io)
            self.text_type = KaitaiStream.resolve_enum(chat_enums.ChatEnums.TextType, self._io.read_u4le())


        def _fetch_instances(self):
            pass
            self.text._fetch_instances()


    class CommunicationTransientString(KaitaiStruct):
        """Shows a short notice that fades.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameEvent/Events/GameEventCommunicationTransientString.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Communication.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Chat.CommunicationTransientString, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.text = primitives.Primitives.Pstring(self._io)


        def _fetch_instances(self):
            pass
            self.text._fetch_instances()


    class CommunicationWeenieError(KaitaiStruct):
        """Shows one of the client's stock errors or notices.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameEvent/Events/GameEventWeenieError.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Communication.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Chat.CommunicationWeenieError, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.error = KaitaiStream.resolve_enum(error_enums.ErrorEnums.WeenieError, self._io.read_u4le())


        def _fetch_instances(self):
            pass


    class CommunicationWeenieErrorWithString(KaitaiStruct):
        """Shows a stock error or notice, with text to fill its blank.
        
        .. seealso::
           Source - https://github.com/ACEmulator/ACE/blob/7b47913ae/Source/ACE.Server/Network/GameEvent/Events/GameEventWeenieErrorWithString.cs
        
        
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Communication.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Chat.CommunicationWeenieErrorWithString, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.error = KaitaiStream.resolve_enum(error_enums.ErrorEnums.WeenieError, self._io.read_u4le())
            self.text = primitives.Primitives.Pstring(self._io)


        def _fetch_instances(self):
            pass
            self.text._fetch_instances()


    class SquelchInfo(KaitaiStruct):
        """What is muted from one source.
        
        .. seealso::
           Source - https://github.com/ACEmulator/aclogview/blob/8a0d9d29c/aclogview/Message%20Processors/CM_Communication.cs#L478
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(Chat.SquelchInfo, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.num_filters = self._io.read_u4le()
            if not self.num_filters <= 1000:
                raise kaitaistruct.ValidationGreaterThanError(1000, self.num_filters, self._io, u"/types/squelch_info/seq/0")
            self.filters = []
            for i in range(self.num_filters):
                self.filters.append(self._io.read_u4le())

            self.name = primitives.Primitives.Pstring(self._io)
            self.whole_account = self._io.read_u4le()


        def _fetch_instances(self):
            pass
            for i in range(len(self.filters)):
                pass

            self.name._fetch_instances()


    class SquelchedAccountEntry(KaitaiStruct):
        def __init__(self, _io, _parent=None, _root=None):
            super(Chat.SquelchedAccountEntry, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.key = primitives.Primitives.Pstring(self._io)
            self.value = self._io.read_u4le()


        def _fetch_instances(self):
            pass
            self.key._fetch_instances()


    class SquelchedAccountTable(KaitaiStruct):
        """Muted accounts, by name. Servers list these among the characters instead."""
        def __init__(self, _io, _parent=None, _root=None):
            super(Chat.SquelchedAccountTable, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.num_entries = self._io.read_u2le()
            self.num_buckets = self._io.read_u2le()
            self.entries = []
            for i in range(self.num_entries):
                self.entries.append(Chat.SquelchedAccountEntry(self._io, self, self._root))



        def _fetch_instances(self):
            pass
            for i in range(len(self.entries)):
                pass
                self.entries[i]._fetch_instances()



    class SquelchedCharacterEntry(KaitaiStruct):
        def __init__(self, _io, _parent=None, _root=None):
            super(Chat.SquelchedCharacterEntry, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.key = self._io.read_u4le()
            self.value = Chat.SquelchInfo(self._io, self, self._root)


        def _fetch_instances(self):
            pass
            self.value._fetch_instances()


    class SquelchedCharacterTable(KaitaiStruct):
        """Muted characters, by id."""
        def __init__(self, _io, _parent=None, _root=None):
            super(Chat.SquelchedCharacterTable, self).__init__(_io)
            self._parent = _parent
            self._root = _root
            self._read()

        def _read(self):
            self.num_entries = self._io.read_u2le()
            self.num_buckets = self._io.read_u2le()
            self.entries = []
            for i in range(self.num_entries):
                self.entries.append(Chat.SquelchedCharacterEntry(self._io, self, self._root))



        def _fetch_instances(self):
            pass
            for i in range(len(self.entries)):
                pass
                self.entries[i]._fetch_instances()




