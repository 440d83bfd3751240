<script setup lang="ts">
import { useI18n } from 'vue-i18n'
import type { PlayerView } from '#shared/protocol/room'
import Cup from '../../Cup.vue'
import ShortName from '../../ShortName.vue'
import { tint } from '../../tint'
import { usePlayerWords } from './player-words'

/** `detail` is said of every player, in place of their status. */
defineProps<{ players: readonly PlayerView[]; detail?: string; compact?: boolean }>()
defineEmits<{ pick: [player: string] }>()

const { t } = useI18n()
const { status } = usePlayerWords()
</script>

<template>
  <div class="seats felt" :class="{ few: !compact && players.length <= 8 }">
    <p v-if="players.length === 0">{{ t('host.nobody') }}</p>
    <button
      v-for="player in players"
      :key="player.id"
      class="button"
      :style="tint(player.look.colour)"
      @click="$emit('pick', player.id)"
    >
      <Cup :look="player.look" />
      <span class="words">
        <ShortName :name="player.name" />
        <span v-if="detail" class="quiet">{{ detail }}</span>
        <span v-else :class="player.online || player.bot ? 'quiet' : 'away'">{{
          status(player)
        }}</span>
      </span>
    </button>
  </div>
</template>

<style scoped>
.seats {
  display: flex;
  flex: 1;
  flex-wrap: wrap;
  gap: 0.5em;
  place-content: center;
  padding: 0.7em;
}

.button {
  justify-content: flex-start;
  width: 100%;
  padding: 0.25em 0.5em 0.25em 0.3em;
  border-color: var(--player);
  background: var(--ink);
  text-align: left;
}

.wide .button {
  width: calc(25% - 0.4em);
  height: 3.4em;
}

.cup {
  font-size: 2.2em;
}

.wide .few .button {
  flex-direction: column;
  height: 9em;
  padding: 0.7em 0.4em 0.2em;
  text-align: center;
}

.wide .few .cup {
  font-size: 4.8em;
}

.words {
  min-width: 0;
  max-width: 100%;
  line-height: 1.25;
}

.words > span {
  display: block;
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: nowrap;
}

.away {
  color: var(--red-text);
}
</style>
