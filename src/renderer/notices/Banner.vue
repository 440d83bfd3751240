<script setup lang="ts">
import { refAutoReset, refDebounced } from '@vueuse/core'
import { computed, ref, watch } from 'vue'
import { useI18n } from 'vue-i18n'
import type { RoomMessage } from '#shared/protocol/room'
import { useWords } from '#ui/i18n/words'
import Sentence from '../parts/Sentence.vue'
import { useNight } from '../stores/night'

/** A blip in the connection mends itself before anyone needs telling. */
const BLIP_MS = 800
const NEWS_MS = 8000

/** The one thing that most needs saying, laid over the top of any screen. */
const { room } = defineProps<{ room: RoomMessage }>()

const { t } = useI18n()
const words = useWords()
const night = useNight()

const away = refDebounced(
  computed(() => night.hub.status.value === 'away'),
  BLIP_MS,
)
const claimed = computed(() => (night.hosting ? room.reclaims[0] : undefined))
const dismissed = ref<string[]>([])
const notice = computed(() =>
  room.desk?.notices.find((each) => !dismissed.value.includes(JSON.stringify(each))),
)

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
  <p v-if="away" class="banner bad" role="alert">{{ t('banner.away') }}</p>
  <p v-else-if="night.refused" class="banner bad" role="alert">
    {{ words.refusal(night.refused) }}
  </p>
  <div v-else-if="claimed" class="banner" role="alert">
    <Sentence message="banner.reclaim" :player="claimed" />
    <button class="button" @click="night.send({ type: 'approve', player: claimed, allow: false })">
      {{ t('banner.refuse') }}
    </button>
    <button
      class="button primary"
      @click="night.send({ type: 'approve', player: claimed, allow: true })"
    >
      {{ t('banner.allow') }}
    </button>
  </div>
  <div v-else-if="moved" class="banner" role="status">
    <Sentence message="banner.moved" :player="moved" />
  </div>
  <div v-else-if="notice" class="banner bad" role="alert">
    <p>{{ t(`banner.notice.${notice.kind}`, notice) }}</p>
    <button class="button" @click="dismissed.push(JSON.stringify(notice))">
      {{ t('banner.ok') }}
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
  display: flex;
  gap: 24px;
  align-items: center;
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

.button {
  flex: none;
  font-size: 28px;
}
</style>
