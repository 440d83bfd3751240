<script setup lang="ts">
import { computed } from 'vue'
import type { GameMessage } from '#shared/protocol/game'
import { useHub } from '#ui/connection/hub'
import { useWords } from '#ui/i18n/words'
import { usePhoneHolder } from '../stores/phone-holder'
import { usePhoneSender } from '../stores/sender'

/** In place of the cup while the game is paused, or a stand-in has the seat. */
defineProps<{ game: GameMessage }>()

const { room } = useHub()
const words = useWords()
const holder = usePhoneHolder()
const { run } = usePhoneSender()

/** A stand-in who is only finishing a reclaimed hand cannot be sent away. */
const absent = computed(() =>
  holder.player?.standIn || holder.player?.entry === 'called' ? holder.player : undefined,
)
</script>

<template>
  <div class="middle felt" role="status">
    <p v-if="game.paused" class="display title">{{ $t('play.paused') }}</p>
    <p v-else-if="absent" class="note">{{ $t('table.stand-in') }}</p>
    <p v-else class="note">{{ words.refusal('stand-in') }}</p>
  </div>
  <div class="controls">
    <button
      v-if="absent"
      class="button primary"
      @click="run({ type: 'check-in', player: absent.id })"
    >
      {{ $t('table.back') }}
    </button>
    <button
      v-if="game.paused && room?.desk"
      class="button primary"
      @click="run({ type: 'pause', on: false })"
    >
      {{ $t('table.resume') }}
    </button>
  </div>
</template>

<style scoped>
.note {
  font-size: 1.3em;
}
</style>
