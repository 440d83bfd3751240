<script setup lang="ts">
import { useI18n } from 'vue-i18n'
import type { Hand } from '#shared/games/spec'
import { usePhoneHolder } from '../stores/phone-holder'
import { usePreferences } from '../stores/preferences'
import { useScreenReader } from '../stores/screen-reader'
import { useSheets } from '../stores/sheets'
import PeekTray from './PeekTray.vue'

/** The holder's own dice. `secrets` give the hand away, and so are shown and spoken only with it. */
const { hand, secrets } = defineProps<{
  hand: Hand
  wildOnes?: boolean
  secrets: readonly string[]
}>()

const { t } = useI18n()
const screenReader = useScreenReader()
const sheets = useSheets()
const holder = usePhoneHolder()
const preferences = usePreferences()

function onPeek(open: boolean): void {
  if (open) screenReader.say(t('tray.yours', { dice: hand.join(', ') }), ...secrets)
  else holder.endLook()
}
</script>

<template>
  <PeekTray
    class="own"
    :hand
    :wild-ones
    :secrets
    :linger="!holder.shared"
    :toggle="preferences.peekToggle"
    :shut="Boolean(sheets.current)"
    @peek="onPeek"
  />
</template>
