<script setup lang="ts">
import { computed } from 'vue'
import { useHub } from '#ui/connection/hub'
import { useNotices } from '../stores/notices'

/** The way into a friendly game, for a player who is out of the tournament. */
const { player } = defineProps<{ player: string }>()

const hub = useHub()
const { send } = useNotices()
const entry = computed(() => hub.player(player)?.entry)
const tournament = computed(() => hub.room.value?.tournament)
</script>

<template>
  <template v-if="tournament && tournament.stage !== 'over' && !tournament.final">
    <button
      v-if="entry === 'out'"
      class="button primary"
      @click="send({ type: 'friendly', player, on: true })"
    >
      {{ $t('night.friendly') }}
    </button>
    <template v-else-if="entry === 'queued'">
      <p class="small" role="status">{{ $t('night.queue', tournament.queued) }}</p>
      <div class="row">
        <button class="button wide" @click="send({ type: 'friendly', player, on: false })">
          {{ $t('kit.cancel') }}
        </button>
        <button
          class="button wide primary"
          :disabled="tournament.queued < 2"
          @click="send({ type: 'start-friendly', player })"
        >
          {{ $t('night.start-now') }}
        </button>
      </div>
    </template>
  </template>
</template>
