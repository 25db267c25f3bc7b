meta:
  id: answer_sets
  title: "Asheron's Call: replies that many actions share"
doc: Holds no layout. The `-answers` key of a client message may use these names in place of their lines.
-reply-sets:
  text:
    - Communication_TextboxString text_type!=world_broadcast|combat|combat_enemy|combat_self|magic
    - Communication_TransientString
  errors:
    - Communication_WeenieError error=youre_too_busy busy
    - Communication_WeenieError
    - Communication_WeenieErrorWithString
  remarks: [text, errors]
  strays:
    - Communication_WeenieError error!=i_teleported
    - Communication_WeenieErrorWithString
    - Communication_TransientString
    - Communication_TextboxString text_type!=world_broadcast|combat|combat_enemy|combat_self|magic
    - Character_ServerSaysAttemptFailed
    - Communication_PopUpString together
    - Item_UseDone together
    - Qualities_Update* object_id=named
    - Item_UpdateObject object_id=named
    - Item_SetState object_id=named together
    - Qualities_PrivateUpdateInt key!=num_deaths|death_level|vitae_cp_pool together
    - Qualities_PrivateUpdateBool together
    - Qualities_PrivateUpdateFloat together
    - Qualities_PrivateUpdateAttribute together
    - own_effects chance
  use_refused:
    - Item_UseDone error=youre_too_busy busy
    - >-
      Item_UseDone at_once
      error=you_cant_do_that_while_in_the_air|you_dont_have_all_the_components|you_dont_have_enough_mana_to_cast
    - >-
      Item_UseDone at_once
      error=magic_invalid_spell_type|target_not_acquired|missile_out_of_range|you_have_been_in_pk_battle_too_recently
  item_refused:
    - Character_ServerSaysAttemptFailed object_id=$object_id
  own_motion:
    - Movement_SetObjectMovement object_id=player is_autonomous=false
  approach:
    - Movement_SetObjectMovement object_id=player movement.target_id=named movement.movement_type=move_to_object chance waits
    - Movement_SetObjectMovement object_id=player movement.target_id=named chance
  own_effects:
    - Effects_SoundEvent object_id=player sound!=wound1|wound2|wound3|hit_flesh1|spell_expire together
    - Effects_PlayScriptType object_id=player script!~^(splatter|spark) together
  vitals:
    - Qualities_PrivateUpdateAttribute2ndLevel together chance
  experience:
    - Qualities_PrivateUpdateInt64
    - Qualities_PrivateUpdateInt key=level|available_skill_credits
    - Qualities_PrivateUpdateSkill
  object_news:
    - Qualities_Update* object_id=named
    - Item_ServerSays* object_id=named
    - Item_CreateObject object_id=named
    - Item_UpdateObject object_id=named
    - Item_DeleteObject object_id=named
    - Item_UpdateStackSize object_id=named
    - Item_SetState object_id=named
    - Item_ObjDescEvent object_id=named
    - Item_ParentEvent object_id=named
    - Item_WearItem object_id=named
    - Item_OnViewContents object_id=named
    - Item_StopViewingObjectContents object_id=named
    - Inventory_PickupEvent object_id=named
    - Effects_PlayScript* object_id=named
    - Effects_SoundEvent object_id=named
  belongings:
    - Qualities_PrivateUpdateInt key=encumbrance_val|coin_value
    - Item_ServerSaysContainId container_id=player
    - Item_CreateObject weenie.container_id=player
    - Item_OnViewContents together
    - Item_ServerSaysRemove
    - Item_UpdateStackSize
  equipment:
    - Item_ObjDescEvent object_id=player
    - Item_ParentEvent parent_id=player
    - vitals
    - Qualities_PrivateUpdate* together
    - Magic_*Enchantment* together
    - Communication_TextboxString text_type=magic together
    - Qualities_UpdateInstanceId key=container|wielder together
    - Qualities_UpdateInt key=current_wielded_location together
    - Inventory_PickupEvent together
  moved_item:
    - approach
    - object_news
    - belongings
    - equipment
    - own_motion
    - own_effects
    - remarks
    - Effects_SoundEvent object_id=player sound=pick_up_item|drop_item|wield_object|unwield_object
    - Item_CreateObject weenie.container_id=named
    - Communication_PopUpString
    - Social_SendClientContractTracker together
  teleport:
    - Effects_PlayerTeleport
    - Item_SetState object_id=player state=hidden together
  dialogue:
    - Communication_WeenieError error=i_teleported chance
    - Communication_HearDirectSpeech sender_id=named sustains
    - Communication_HearSpeech sender_id=named together chance
    - Communication_HearEmote sender_id=named
    - Communication_HearSoulEmote sender_id=named
    - Communication_PopUpString
    - Character_ConfirmationRequest
    - Character_StartBarber
    - Social_AddOrSetCharacterTitle
    - Social_SendClientContractTracker
    - Magic_UpdateSpell
    - Magic_UpdateEnchantment
    - experience
    - belongings
    - Communication_TextboxString text_type=magic together
    - vitals
    - Qualities_PrivateUpdate* together
    - Movement_SetObjectMovement object_id=named together chance
    - remarks
    - own_effects
    - teleport chance
  used_object:
    - approach
    - object_news
    - own_motion
    - Movement_SetObjectMovement object_id=named chance
    - Item_CreateObject weenie.container_id=named
    - Item_StopViewingObjectContents together
    - Character_ServerSaysAttemptFailed object_id=named|player
    - Communication_TextboxString text_type=magic
    - Communication_HearSpeech sender_id=named chance
    - equipment
  trade_at_vendor:
    - Vendor_VendorInfo object_id=$object_id
    - Character_ServerSaysAttemptFailed object_id=named|player
    - Communication_HearDirectSpeech sender_id=$object_id chance
    - Communication_PopUpString
    - Movement_SetObjectMovement object_id=$object_id chance
    - object_news
    - belongings
    - own_effects
    - remarks
  training:
    - Qualities_PrivateUpdateInt64 key=available_experience
    - Qualities_PrivateUpdateInt key=available_skill_credits
    - Qualities_PrivateUpdateAttribute2nd together
    - Effects_SoundEvent object_id=player sound=raise_trait
    - Effects_PlayScriptType object_id=player script=wedding_bliss
    - remarks
  kill:
    - Combat_HandleVictimNotificationEventOther chance
    - experience together chance
    - Effects_SoundEvent object_id=player sound=raise_trait together chance
    - Effects_PlayScriptType object_id=player script=level_up together chance
    - text together chance
  blow_on_target:
    - Movement_SetObjectMovement object_id=$object_id movement.state.forward_command=dead chance
    - Combat_QueryHealthResponse object_id=$object_id together chance
    - Effects_SoundEvent object_id=$object_id together chance
    - Effects_PlayScriptType object_id=$object_id together chance
  projectile:
    - Item_CreateObject physics.state=missile together launches chance
    - Effects_PlayScript* object_id=launched chance
    - Effects_SoundEvent object_id=launched chance
    - Item_SetState object_id=launched chance
    - Movement_VectorUpdate object_id=launched chance
  spell_words:
    - Communication_HearSpeech sender_id=player text_type=spellcasting
  casting:
    - own_motion chance
    - own_effects chance
    - errors chance
    - Communication_TransientString chance
    - Qualities_PrivateUpdateAttribute2ndLevel key=mana value=less
    - vitals
    - Effects_PlayScriptType object_id=player script=fizzle chance
    - Magic_UpdateEnchantment enchantment.caster_id=player chance
    - Magic_Dispel* together chance
    - Item_CreateObject together weenie.item_type=portal chance
    - Qualities_PrivateUpdateInt key=encumbrance_val chance
    - Item_UpdateStackSize chance
    - Item_ServerSaysRemove chance
  spell_text:
    - >-
      Communication_TextboxString text_type=magic chance
      'text!~^You resist |has expired|\byou (for|with)\b|\bon you\b|^(?!You |With ).* of your '
  swing:
    - Combat_HandleCommenceAttackEvent chance
    - Combat_HandleAttackDoneEvent chance
    - Combat_HandleAttackerNotificationEvent chance
    - Combat_HandleEvasionAttackerNotificationEvent chance
    - Qualities_PrivateUpdateInt key=attack_type chance
    - Qualities_PrivateUpdateAttribute2ndLevel key=stamina value=less together chance
    - own_motion chance
    - blow_on_target
    - kill
  recalling:
    - own_motion
    - text
    - Qualities_PrivateUpdateInt key=combat_mode
    - Qualities_PrivateUpdateAttribute2ndLevel key=mana value=less
    - Item_SetState object_id=player state=hidden together
  chat_rooms:
    - Communication_ChatRoomTracker
    - Communication_WeenieErrorWithString
  allegiance_news:
    - Allegiance_AllegianceUpdate*
    - Qualities_*InstanceId* key=monarch|patron
    - chat_rooms
    - remarks
  house_news:
    - House_House*
    - House_Update*
    - remarks
  arrival:
    - Login_*
    - Qualities_* key!~^(health|stamina|mana)$
    - vitals
    - Item_*
    - Inventory_*
    - Effects_*
    - Magic_*
    - Social_*
    - Allegiance_*
    - Fellowship_*
    - House_*
    - Admin_*
    - Character_*
    - Communication_*String
    - Communication_*Error
    - Communication_*Tracker
    - Communication_Set*
    - Movement_* object_id=player
