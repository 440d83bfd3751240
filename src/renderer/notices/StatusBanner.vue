<script setup lang="ts">
import { refAutoReset, refDebounced } from '@vueuse/core'
import { computed, watch } from 'vue'
import type { RoomMessage } from '#shared/protocol/room'
import { useHost } from '#ui/host/host'
import SeatRequests from '#ui/host/players/SeatRequests.vue'
import { useStorageNotices } from '#ui/host/room/storage-notices'
import { useWords } from '#ui/i18n/words'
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
  <p v-if="away" class="banner bad flex-row" role="alert">{{ $t('host.reconnecting') }}</p>
  <p v-else-if="refusal" class="banner bad flex-row" role="alert">
    {{ words.refusal(refusal.reason) }}
  </p>
  <div v-else-if="asked" class="banner flex-row" role="alert"><SeatRequests class="request" /></div>
  <div v-else-if="moved" class="banner flex-row" role="status">
    <PlayerSentence message="banner.moved" :player="moved" />
  </div>
  <div v-else-if="notice" class="banner bad flex-row" role="alert">
    <p class="notice">{{ notice.text }}</p>
    <button :key="notice.text" class="button" @click="notice.dismiss">
      {{ $t('host.notice.dismiss') }}
    </button>
  </div>
</template>

<style scoped>
.banner {
  position: absolute;
  z-index: 1;
  top: 40px;
  right: 80px;
  left: 80px;
  gap: 24px;
  justify-content: center;
  min-height: 88px;
  padding: 4px 24px;
  border: 3px solid var(--brass);
  border-radius: 24px;
  background: var(--ink);
  font-size: 32px;
  animation: rise 0.3s ease-out;
}

.bad {
  border-color: var(--red-text);
  background: var(--red-dark);
}

.banner .request {
  padding: 0;
  border: none;
  background: none;
}

.request,
.notice {
  font-size: 30px;
  line-height: 1.1;
}

.button {
  flex: none;
  font-size: 28px;
}
</style>
