<script setup lang="ts">
import { refAutoReset, refDebounced } from '@vueuse/core'
import { computed, watch } from 'vue'
import type { RoomMessage } from '#shared/protocol/room'
import { useHost } from '#ui/host/host'
import SeatRequests from '#ui/host/players/SeatRequests.vue'
import { useStorageNotices } from '#ui/host/room/storage-notices'
import { useWords } from '#ui/i18n/words'
import Button from '#ui/kit/Button.vue'
import PlayerSentence from '../parts/PlayerSentence.vue'
import { useNight } from '../stores/night'
import { useSheets } from '../stores/sheets'

/** A blip in the connection mends itself before anyone needs telling. */
const BLIP_MS = 800
const NEWS_MS = 8000

/** The one thing that most needs saying, laid over the top of any screen. */
const { room } = defineProps<{ room: RoomMessage }>()

const words = useWords()
const night = useNight()
const sheets = useSheets()
const { refusal, question } = useHost()
const notices = useStorageNotices()

const away = refDebounced(
  computed(() => night.hub.status.value === 'away'),
  BLIP_MS,
)
/** An open sheet shows requests itself, in front. */
const asked = computed(
  () => night.hosting && room.requests.length > 0 && !sheets.current && !question.value,
)
const notice = computed(() => notices.value[0])

const moved = refAutoReset<string | null>(null, NEWS_MS)
watch(
  () => room.reclaimed?.at,
  (at = 0) => {
    if (room.reclaimed && night.hub.now() - at < NEWS_MS) moved.value = room.reclaimed.player
  },
  { immediate: true },
)
</script>

<template>
  <p v-if="away" class="banner status bad" role="alert">{{ $t('host.reconnecting') }}</p>
  <p v-else-if="refusal" class="banner status bad" role="alert">
    {{ words.refusal(refusal.reason) }}
  </p>
  <div v-else-if="asked" class="banner status on-light" role="alert">
    <SeatRequests class="request" />
  </div>
  <div v-else-if="moved" class="banner status on-light" role="status">
    <PlayerSentence message="banner.moved" :player="moved" />
  </div>
  <div v-else-if="notice" class="banner status bad" role="alert">
    <p class="notice">{{ notice.text }}</p>
    <Button :key="notice.text" class="dismiss" small @click="notice.dismiss">
      {{ $t('host.notice.dismiss') }}
    </Button>
  </div>
</template>

<style scoped>
.status {
  --target: 60px;
  position: absolute;
  z-index: 2;
  inset: calc(var(--space-7) - var(--space-1)) var(--space-8) auto;
  display: flex;
  gap: var(--gap-large);
  align-items: center;
  justify-content: center;
  min-height: 96px;
  padding: 0 var(--gap-large);
  border: 4px solid var(--ink);
  border-radius: var(--radius-card);
  background: var(--ivory);
  box-shadow: 0 4px 0 var(--ink);
  color: var(--text);
  font-size: var(--tv-2);
  animation: rise 0.3s ease-out;
}

.bad {
  background: var(--red-shade);
}

.status .request {
  padding: 0;
  border: none;
  background: none;
  box-shadow: none;
}

.request,
.notice {
  font-size: var(--tv-1);
  line-height: 1.1;
}

.dismiss {
  flex: none;
}
</style>
