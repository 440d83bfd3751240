<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import type { Match } from '#shared/protocol/tournament'
import { useHub } from '#ui/connection/hub'
import { useHost } from '#ui/host/host'
import Button from '#ui/kit/Button.vue'
import Prompt from '#ui/kit/Prompt.vue'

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
      <Button
        v-if="match.players.length > 0"
        kind="primary"
        @click="run({ type: 'start-table', table: match.table })"
      >
        {{ t('desk.held.start') }}
      </Button>
      <Button @click="$emit('reinstate')">{{ t('desk.held.reinstate') }}</Button>
      <Button @click="$emit('end')">{{ t('desk.abandon.name') }}</Button>
    </Prompt>
  </div>
</template>
