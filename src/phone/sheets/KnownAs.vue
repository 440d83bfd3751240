<script setup lang="ts">
import type { KnownAs } from '#shared/protocol/room'
import { useShortDate } from '../parts/short-date'
import ConfirmButtons from '../parts/ConfirmButtons.vue'
import { usePhoneSender } from '../stores/sender'

/** Whose league history a player is adding to, and the way to say that it is somebody else's. */
const { known } = defineProps<{ known: KnownAs }>()

const { run } = usePhoneSender()
const day = useShortDate()
</script>

<template>
  <div class="stack small known">
    <p class="quiet">
      {{ $t('known.taken-for', { name: known.name, date: day(known.playedAt) }) }}
    </p>
    <div class="stack undo">
      <ConfirmButtons
        :choices="[{ label: $t('known.not-you'), question: $t('known.not-you-means') }]"
        @confirm="
          run({ type: 'identify', player: known.player, person: known.person, same: false })
        "
      />
    </div>
  </div>
</template>

<style scoped>
.known {
  overflow-wrap: anywhere;
  text-align: center;
}

.undo {
  flex-direction: column-reverse;
}
</style>
