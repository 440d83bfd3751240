<script setup lang="ts">
import { computed } from 'vue'
import type { GameMessage } from '#shared/protocol/game'
import Die from '#ui/Die.vue'
import Icon from '#ui/Icon.vue'
import { phoneGame } from '../games/index'
import { useSheets } from '../stores/sheets'

/** What players reckon with. One tap on it shows everyone's stakes, bids and records. */
const { game } = defineProps<{ game: GameMessage; wild?: boolean }>()

const sheets = useSheets()
const remaining = computed(() => phoneGame(game.game).remaining(game.public))
</script>

<template>
  <div class="facts caption">
    <button @click="sheets.open({ name: 'table' })">
      {{ $t(remaining[0], remaining[1]) }}<Icon name="right" />
    </button>
    <span v-if="wild"><Die :face="1" wild /> {{ $t('liars-dice.wild') }}</span>
  </div>
</template>

<style scoped>
.facts {
  display: flex;
  flex-wrap: wrap;
  gap: 0 var(--gap-large);
  align-items: center;
  justify-content: center;
}

button {
  min-height: 44px;
  text-decoration: underline;
  text-underline-offset: 0.25em;
}

.die {
  font-size: var(--text-body);
}
</style>
