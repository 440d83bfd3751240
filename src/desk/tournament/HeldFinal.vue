<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import type { Match } from '#shared/protocol/tournament'
import { useHub } from '#ui/connection/hub'
import Prompt from '#ui/kit/Prompt.vue'
import { useHost } from '#ui/host/host'

/** A final that will not start by itself, and the ways on from there. */
const { match } = defineProps<{ match: Match }>()
defineEmits<{ reinstate: []; end: [] }>()

const { t } = useI18n()
const hub = useHub()
const { run } = useHost()

const text = computed(() => {
  const [first, second] = match.players
  if (!first) return t('desk.held.empty')
  return second ? t('desk.held.absent') : t('desk.held.alone', { name: hub.player(first)?.name })
})
</script>

<template>
  <div role="alert">
    <Prompt :text>
      <button
        v-if="match.players.length > 0"
        class="button primary"
        @click="run({ type: 'start-table', table: match.table })"
      >
        {{ t('desk.held.start') }}
      </button>
      <button class="button" @click="$emit('reinstate')">{{ t('desk.held.reinstate') }}</button>
      <button class="button" @click="$emit('end')">{{ t('desk.abandon.name') }}</button>
    </Prompt>
  </div>
</template>
