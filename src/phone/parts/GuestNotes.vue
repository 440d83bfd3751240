<script setup lang="ts">
import { computed } from 'vue'
import { seatsOf } from '#shared/games/index'
import { isIn } from '#shared/games/spec'
import { LIMITS } from '#shared/limits'
import { useHub } from '#ui/connection/hub'
import Button from '#ui/kit/Button.vue'
import Prompt from '#ui/kit/Prompt.vue'
import { useSound } from '#ui/sound/sound'
import { usePhoneHolder } from '../stores/phone-holder'
import { usePhoneSender } from '../stores/sender'
import { usePreferences } from '../stores/preferences'
import { storedOnPhone } from '../stores/stored-on-phone'
import { useSeatRequest } from '../stores/seat-request'
import { useHostRightsNews } from '../stores/host-rights-news'
import { useOwnPlayers } from '../stores/own-players'
import { useSheets } from '../stores/sheets'
import { useSilentSwitch } from '../stores/silent-switch'
import { useShortDate } from './short-date'

/** News and questions for the guest, one at a time and most pressing first. */
const { room } = useHub()
const { muted } = useSound()
const { run } = usePhoneSender()
const own = useOwnPlayers()
const holder = usePhoneHolder()
const sheets = useSheets()
const request = useSeatRequest()
const rights = useHostRightsNews()
const preferences = usePreferences()
const silentSwitch = useSilentSwitch()
const day = useShortDate()

const dismissed = storedOnPhone('announcement', '')
const announcement = computed(() => {
  const { night, announcementId, announcement: text } = room.value ?? {}
  const id = `${night} ${announcementId}`
  return text && id !== dismissed.value ? { id, text } : null
})

/** The name form tells of its own request, and so do the host's prompts. */
const formClosed = computed(() => own.players.length > 0 && sheets.current?.name !== 'add-player')

/** A question waits until nobody on this phone has a cup to look after. */
const idle = computed(() => {
  if (own.players.length === 0 || sheets.current || room.value?.seating) return false
  return own.players.every((player) => {
    const game = holder.gameOf(player)
    return !game || game.phase === 'over' || !isIn(seatsOf(game), player.id)
  })
})

const unsure = computed(() => room.value?.known.find(({ sure }) => !sure))

function identify(same: boolean): void {
  if (!unsure.value) return
  const { player, person } = unsure.value
  void run({ type: 'identify', player, person, same })
}

const soundOffered = storedOnPhone('sound-offered', false)
const offerSound = computed(
  () => silentSwitch.present && !soundOffered.value && !preferences.soundOnSilent && !muted.value,
)

function chooseSound(on: boolean): void {
  soundOffered.value = true
  preferences.soundOnSilent = on
}
</script>

<template>
  <Prompt v-if="announcement" :key="announcement.id" class="news" :text="announcement.text">
    <Button small @click="dismissed = announcement.id">{{ $t('ok') }}</Button>
  </Prompt>
  <Prompt
    v-else-if="request.pending && formClosed && !room?.desk"
    :text="`${$t('join.asking')} ${$t('join.number', { number: request.pending.request })}`"
  >
    <Button small @click="request.withdraw">{{ $t('kit.cancel') }}</Button>
  </Prompt>
  <Prompt v-else-if="request.declined && formClosed" :text="$t('join.declined')">
    <Button small @click="request.declined = false">{{ $t('ok') }}</Button>
  </Prompt>
  <Prompt v-else-if="rights.news" :text="$t(`rights.${rights.news}`, LIMITS)">
    <Button small @click="rights.news = null">{{ $t('ok') }}</Button>
  </Prompt>
  <Prompt
    v-else-if="idle && unsure"
    :key="`${unsure.player} ${unsure.person}`"
    :text="$t('known.ask', { name: unsure.name, date: day(unsure.playedAt) })"
  >
    <Button small @click="identify(false)">{{ $t('no') }}</Button>
    <Button small kind="primary" @click="identify(true)">{{ $t('yes') }}</Button>
  </Prompt>
  <Prompt v-else-if="idle && offerSound" :text="`${$t('silent.offer')} ${$t('silent.cost')}`">
    <Button small @click="chooseSound(false)">{{ $t('no') }}</Button>
    <Button small @click="chooseSound(true)">{{ $t('yes') }}</Button>
  </Prompt>
</template>
