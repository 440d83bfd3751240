<script setup lang="ts">
import { computed } from 'vue'
import { uiGame } from '#ui/games/index'
import PlayerTag from '../parts/PlayerTag.vue'
import { usePhoneHolder } from '../stores/phone-holder'
import SeatList from '../table/SeatList.vue'

const holder = usePhoneHolder()
const history = computed(() => {
  const { game } = holder
  return game ? uiGame(game.game).history(game.public) : []
})
</script>

<template>
  <div v-if="holder.game" class="stack">
    <SeatList :game="holder.game" />
    <template v-if="history.length > 0">
      <h2 class="display heading accent">{{ $t('table.so-far') }}</h2>
      <ol class="stack">
        <li v-for="(said, index) in history" :key="index">
          <PlayerTag :player="said.player" />
          <component :is="uiGame(holder.game.game).Said" :said flat />
        </li>
      </ol>
    </template>
  </div>
</template>

<style scoped>
li {
  display: flex;
  gap: var(--gap);
  align-items: center;
  justify-content: space-between;
  padding: 0 var(--space-2);
}
</style>
