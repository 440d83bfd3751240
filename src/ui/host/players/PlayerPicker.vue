<script setup lang="ts">
import type { PlayerView } from '#shared/protocol/room'
import ShortName from '../../ShortName.vue'
import PlayerCup from './PlayerCup.vue'
import { useStatusWord } from './status'

/** `detail` is said of every player, in place of their status. */
defineProps<{ players: readonly PlayerView[]; detail?: string; compact?: boolean }>()
defineEmits<{ pick: [player: string] }>()

const status = useStatusWord()
</script>

<template>
  <div class="shelf on-dark" :class="{ few: !compact && players.length <= 8 }">
    <p v-if="players.length === 0">{{ $t('host.nobody') }}</p>
    <button v-for="player in players" :key="player.id" @click="$emit('pick', player.id)">
      <PlayerCup :player />
      <span class="tag">
        <ShortName :name="player.name" />
        <span class="one-line" :class="detail || player.online || player.bot ? 'quiet' : 'alert'">
          {{ detail ?? status(player) }}
        </span>
      </span>
    </button>
  </div>
</template>

<style scoped>
.shelf {
  display: flex;
  flex: 1;
  flex-wrap: wrap;
  gap: var(--gap) 0;
  place-content: center;
  padding: var(--gap) 0;
  border: var(--stroke) solid var(--ink);
  border-radius: var(--radius);
  background: var(--wood);
  color: var(--text);
  font-size: var(--text-small);
}

button {
  display: flex;
  flex: 1 1 19em;
  gap: var(--gap-small);
  align-items: center;
  min-width: 0;
  min-height: var(--target);
  padding: 0 var(--gap-small) var(--space-1);
  border-bottom: var(--space-2) solid var(--plank);
  outline-offset: calc(var(--stroke) * -1);
  text-align: left;
}

/* On the TV the rows have one height, so the planks run the whole width. */
.scale-tv .shelf {
  --row: 4.4em;
  --foot: 3.8em;
  gap: 0;
  align-content: flex-start;
  padding: 0;
  background:
    linear-gradient(
        transparent var(--foot),
        var(--plank) 0 calc(var(--foot) + 16px),
        var(--ink) 0 calc(var(--foot) + 21px),
        transparent 0
      )
      0 0 / 100% var(--row),
    repeating-linear-gradient(90deg, transparent 0 106px, var(--stripe-shade) 0 110px),
    radial-gradient(at 30% 40%, transparent, var(--shade)),
    var(--wood);
}

.scale-tv .few {
  --row: 11.8em;
  --foot: 7.7em;
}

.scale-tv button {
  flex: 0 0 25%;
  height: var(--row);
  border: 0;
}

.scale-tv .few button {
  flex-direction: column;
  justify-content: flex-start;
  padding-top: var(--space-3);
  text-align: center;
}

.cup {
  font-size: var(--text-title);
}

.scale-tv .cup {
  font-size: calc(var(--picture) / 3);
}

.scale-tv .few .cup {
  font-size: calc(var(--picture) * 0.72);
}

.tag {
  display: grid;
  min-width: 0;
  max-width: 100%;
  padding: var(--space-1) var(--gap-small);
  border-radius: var(--radius-tag);
  background: var(--ink);
}

.scale-tv .few .tag > :first-child {
  font-size: var(--text-body);
}
</style>
