<script setup lang="ts">
import { useTimeout } from '@vueuse/core'
import { computed, ref, watch } from 'vue'
import { useHub } from '#ui/connection/hub'
import { useWords } from '#ui/i18n/words'
import { useNotices } from '../stores/notices'
import { useVoice } from '../stores/voice'
import HostAlerts from './HostAlerts.vue'

const { room, status } = useHub()
const words = useWords()
const notices = useNotices()
const voice = useVoice()

const away = computed(() => status.value === 'away')
const long = useTimeout(6000, { controls: true, immediate: false })
watch(away, () => long.start())

const dismissed = ref<string | null>(null)
const announcement = computed(() => room.value?.announcement ?? null)
</script>

<template>
  <aside :aria-label="$t('notices')">
    <p class="visually-hidden" aria-live="polite" data-voice>
      <span :key="voice.line.serial">{{ voice.line.text }}</span>
    </p>
    <div aria-live="assertive">
      <p v-if="away" class="banner trouble">
        {{ $t('link.away') }} {{ long.ready.value ? $t('link.check-wifi') : '' }}
      </p>
      <p v-else-if="notices.refusal" class="banner trouble pop">
        {{ words.refusal(notices.refusal) }}
      </p>
      <div v-else-if="announcement && announcement !== dismissed" class="banner news pop">
        <p class="small">{{ announcement }}</p>
        <button class="button" @click="dismissed = announcement">{{ $t('ok') }}</button>
      </div>
    </div>
    <HostAlerts />
  </aside>
</template>

<style scoped>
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

.news {
  display: flex;
  gap: 0.5em;
  align-items: center;
  justify-content: space-between;
  border: 2px solid var(--brass);
  background: var(--wood);
}

.button {
  flex: none;
  min-height: 44px;
}
</style>
