<script setup lang="ts">
import { computed, watch } from 'vue'
import { useI18n } from 'vue-i18n'
import type { Hand } from '#shared/games/spec'
import { useSound } from '#ui/sound/sound'
import { buzz } from '../device/buzz'
import { useSensor } from '../motion/sensor'
import { useNames } from '../parts/names'
import { usePhoneHolder } from '../stores/phone-holder'
import { usePreferences } from '../stores/preferences'
import { useSheets } from '../stores/sheets'
import { useScreenReader } from '../stores/screen-reader'
import { usePeek } from './peek'
import { useRattle } from './rattle'
import CupScene, { type Pose } from './CupScene.vue'
import { useThrow } from './throw'
import { usePressAndHold } from './press-and-hold'

/** The player's own cup: to be thrown while `hand` is null, and peeked under after. */
const { player, hand, roll, blanks, secrets } = defineProps<{
  player: string
  hand: Hand | null
  count: number
  roll: () => Promise<unknown>
  wildOnes?: boolean
  /** Shows "?" dice in place of the cup before the throw. */
  blanks?: boolean
  /** Lines that give the hand away, and so are shown and spoken only with it. */
  secrets: readonly string[]
}>()

const { t } = useI18n()
const sound = useSound()
const screenReader = useScreenReader()
const sensor = useSensor()
const sheets = useSheets()
const holder = usePhoneHolder()
const preferences = usePreferences()
const { lookOf } = useNames()

const toss = useThrow(() => !hand && !sheets.current, roll)
const peek = usePeek(() => hand !== null && !sheets.current)
useRattle(toss.rattling, () => player)

const pose = computed<Pose>(() => {
  if (hand) return peek.open.value ? 'lifted' : 'covered'
  if (toss.rattling.value) return toss.tumbling.value ? 'tumbling' : 'rattling'
  return blanks ? 'blanks' : 'ready'
})

const caption = computed(() => {
  if (!hand) return sensor.state === 'on' ? t('tray.shake') : t('tray.tap')
  return preferences.peekToggle ? t('tray.toggle') : t('tray.hold')
})

const touch = usePressAndHold({
  press() {
    if (!hand) toss.grab()
    else if (preferences.peekToggle) peek.toggle()
    else peek.press()
  },
  release() {
    if (!hand) toss.release()
    else if (!preferences.peekToggle) peek.release()
  },
  activate: () => (hand ? peek.toggle() : toss.release()),
})

watch(
  () => hand !== null,
  (settled) => {
    if (!settled) return
    sound.play('slam')
    buzz('slam')
    screenReader.say(t('tray.settled'))
  },
)
watch(peek.open, (open) => {
  if (!open) holder.endLook()
  else if (hand) screenReader.say(t('tray.yours', { dice: hand.join(', ') }), ...secrets)
})
</script>

<template>
  <button
    class="middle felt tray"
    :aria-label="hand ? t('tray.peek') : t('tray.roll')"
    :aria-pressed="hand ? peek.open.value : undefined"
    v-on="touch"
    @contextmenu.prevent
  >
    <CupScene
      :pose
      :look="lookOf(player)"
      :count
      :shown="pose === 'lifted' ? hand : null"
      :wild-ones
    />
    <span v-if="pose === 'lifted' && secrets.length > 0" class="secrets small">
      <span v-for="line in secrets" :key="line">{{ line }}</span>
    </span>
    <span v-else :class="{ display: !hand }">{{ caption }}</span>
  </button>
</template>

<style scoped>
.screen > .tray {
  overflow: hidden;
  touch-action: none;
}

.display {
  font-size: 1.3em;
}

.secrets {
  display: grid;
}
</style>
