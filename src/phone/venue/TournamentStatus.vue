<script setup lang="ts">
import { computed } from 'vue'
import type { PlayerView } from '#shared/protocol/room'
import type { Mood } from '#ui/cast/moods'
import { useHub } from '#ui/connection/hub'
import Button from '#ui/kit/Button.vue'
import PlayerTag from '../parts/PlayerTag.vue'
import Portrait from '../parts/Portrait.vue'
import { usePhoneHolder } from '../stores/phone-holder'
import { usePhoneSender } from '../stores/sender'
import { useCallToTable } from './call'
import Coaster from './Coaster.vue'
import FriendlyButton from './FriendlyButton.vue'
import Tablemates from './Tablemates.vue'

/** Where one player stands in the tournament, and what they should do next. */
const { player } = defineProps<{ player: PlayerView }>()

const { room } = useHub()
const holder = usePhoneHolder()
const { run } = usePhoneSender()
const drawn = computed(() => player.entry === 'called' || player.entry === 'seated')
/** Null for a player who is through, or was beaten: there is no more to say. */
const reason = computed(() => (player.outBecause === 'beaten' ? null : player.outBecause))
const mood = computed((): Mood => {
  if (player.entry === 'through') return 'champion'
  return player.entry === 'queued' || reason.value === 'runner-up' ? 'turn' : 'ghost'
})

useCallToTable(() => (player.entry === 'called' ? player.table : null))
</script>

<template>
  <div
    class="ticket stack"
    :class="{ shared: holder.shared, drawn, queued: player.entry === 'queued' }"
  >
    <PlayerTag v-if="holder.shared" :player="player.id" />
    <Portrait v-else-if="!drawn" :player :mood />
    <div role="status">
      <Coaster
        v-if="drawn && player.table"
        :line="player.entry === 'called' ? $t('night.go') : $t('night.checked-in')"
        :table="player.table"
      />
      <div v-else class="news chalkboard">
        <template v-if="reason">
          <p class="display heading">{{ $t(`night.because.${reason}.title`) }}</p>
          <p class="caption">{{ $t(`night.because.${reason}.line`) }}</p>
        </template>
        <p v-else class="display heading" :class="{ brass: player.entry === 'through' }">
          {{ player.entry === 'through' ? $t('night.through') : $t('night.out') }}
        </p>
        <p v-if="room?.tournament?.final" class="brass">{{ $t('juror.watching') }}</p>
      </div>
    </div>
    <Tablemates v-if="drawn && player.table && !holder.shared" :table="player.table" />
    <Button
      v-if="player.entry === 'called'"
      class="main"
      kind="primary"
      @click="run({ type: 'check-in', player: player.id })"
    >
      {{ $t('night.check-in') }}
    </Button>
    <FriendlyButton :player="player.id" />
  </div>
</template>

<style scoped>
.ticket {
  --gap-large: var(--gap);
  flex: 1 0 auto;
  justify-content: center;
  width: 100%;
}

.drawn {
  justify-content: space-evenly;
}

.shared {
  --coaster: 9em;
}

.tag {
  align-self: center;
}

.portrait {
  align-self: center;
  width: 72%;
  max-height: 18em;
}

.news {
  margin: var(--stroke) var(--stroke) var(--gap);
  padding: var(--gap);
}

@media (max-height: 540px) {
  .portrait,
  .queued .news {
    display: none;
  }
}
</style>
