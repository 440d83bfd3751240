<script setup lang="ts">
import { computed } from 'vue'
import { useHub } from '#ui/connection/hub'
import Button from '#ui/kit/Button.vue'
import { usePhoneSender } from '../stores/sender'

/** The way into a friendly game, for a player who is out of the tournament. */
const { player } = defineProps<{ player: string }>()

const hub = useHub()
const { run } = usePhoneSender()
const entry = computed(() => hub.player(player)?.entry)
const tournament = computed(() => hub.room.value?.tournament)
</script>

<template>
  <template v-if="tournament && tournament.stage !== 'over' && !tournament.final">
    <Button
      v-if="entry === 'out'"
      kind="primary"
      @click="run({ type: 'friendly', player, on: true })"
    >
      {{ $t('night.friendly') }}
    </Button>
    <template v-else-if="entry === 'queued'">
      <p class="caption" role="status">{{ $t('night.queue', tournament.queued) }}</p>
      <div class="row">
        <Button @click="run({ type: 'friendly', player, on: false })">
          {{ $t('kit.cancel') }}
        </Button>
        <Button
          kind="primary"
          :disabled="tournament.queued < 2"
          @click="run({ type: 'start-friendly', player })"
        >
          {{ $t('night.start-now') }}
        </Button>
      </div>
    </template>
  </template>
</template>
