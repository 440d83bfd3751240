<script setup lang="ts">
import { useTimeout } from '@vueuse/core'
import { computed, watch } from 'vue'
import { useHub } from '#ui/connection/hub'
import { useWords } from '#ui/i18n/words'
import { usePhoneSender } from '../stores/sender'
import { useScreenReader } from '../stores/screen-reader'
import HostAlerts from './HostAlerts.vue'
import GuestNotes from './GuestNotes.vue'

const { status } = useHub()
const words = useWords()
const sender = usePhoneSender()
const screenReader = useScreenReader()

const away = computed(() => status.value === 'away')
const long = useTimeout(6000, { controls: true, immediate: false })
watch(away, () => long.start())
</script>

<template>
  <aside :aria-label="$t('notices')">
    <p class="visually-hidden" aria-live="polite" data-voice>
      <span :key="screenReader.line.serial">{{ screenReader.line.text }}</span>
    </p>
    <div aria-live="assertive">
      <p v-if="away" class="banner trouble">
        {{ $t('link.away') }} {{ long.ready.value ? $t('link.check-wifi') : '' }}
      </p>
      <p v-else-if="sender.refusal" class="banner trouble pop">
        {{ words.refusal(sender.refusal.reason) }}
      </p>
      <GuestNotes v-else-if="status !== 'refused'" />
    </div>
    <HostAlerts />
  </aside>
</template>

<style scoped>
aside {
  flex: none;
  max-height: 50vh;
  overflow: hidden auto;
}

.banner {
  margin-bottom: 0.4em;
  padding: 0.4em 0.6em;
  border-radius: 0.7em;
  overflow-wrap: anywhere;
}

.trouble {
  background: var(--red);
  color: #fff;
  text-align: center;
}
</style>
