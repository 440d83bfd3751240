<script setup lang="ts">
import { computed } from 'vue'
import { hasVenueEvent } from '#shared/formats'
import { LIMITS } from '#shared/limits'
import type { GameMessage } from '#shared/protocol/game'
import type { RoomMessage } from '#shared/protocol/room'
import { useHost } from '#ui/host/host'
import { useWords } from '#ui/i18n/words'
import Button from '#ui/kit/Button.vue'
import MenuButton from '../parts/MenuButton.vue'
import SheetButton from '../parts/SheetButton.vue'
import { vFirstFocus } from '../stage/focus'
import { useNight } from '../stores/night'

const { room, game } = defineProps<{ room: RoomMessage; game: GameMessage }>()

const words = useWords()
const night = useNight()
const { run } = useHost()

const inCharge = computed(() => night.hosting && !hasVenueEvent(room))
const playable = computed(() => room.players.length >= 2 && room.players.length <= LIMITS.table)
const again = computed(
  () => room.lineups.find((lineup) => lineup.game === game.game) ?? room.lineup,
)
const others = computed(() => room.lineups.filter((lineup) => lineup.game !== game.game))
</script>

<template>
  <div class="next minor">
    <p class="code cut">
      <span>{{ $t('host.room') }}</span>
      <span class="display brass">{{ room.code }}</span>
    </p>
    <MenuButton v-if="!room.announcement" small />
    <SheetButton :sheet="{ name: 'summary' }" small />
    <Button v-if="inCharge" small @click="run({ type: 'lobby' })">
      {{ $t('host.lobby') }}
    </Button>
    <template v-if="inCharge && playable">
      <Button
        v-for="other in others"
        :key="other.game"
        small
        @click="run({ type: 'start', ...other })"
      >
        {{ $t('finale.play', { game: words.game(other.game) }) }}
      </Button>
      <Button v-first-focus class="again" kind="primary" @click="run({ type: 'start', ...again })">
        {{ $t('finale.rematch') }}
      </Button>
    </template>
  </div>
</template>

<style scoped>
.next {
  display: flex;
  gap: var(--space-4);
  align-items: center;
  white-space: nowrap;
}

.code {
  display: flex;
  flex: 1;
  gap: var(--space-3);
  align-items: baseline;
}

.display {
  font-size: var(--tv-3);
}

.again {
  min-width: 300px;
  height: 100%;
  font-family: var(--font-display);
  font-size: var(--tv-3);
}
</style>
