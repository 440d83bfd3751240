<script setup lang="ts">
import { computed } from 'vue'
import { uiGame } from '#ui/games/index'
import { phoneGame } from '../games/index'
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
    <h2 v-if="history.length > 0" class="brass">{{ $t('table.so-far') }}</h2>
    <ol class="stack">
      <li v-for="(said, index) in history" :key="index">
        <PlayerTag :player="said.player" />
        <component :is="phoneGame(holder.game.game).Said" :said />
      </li>
    </ol>
  </div>
</template>

<style scoped>
li {
  display: flex;
  gap: 0.5em;
  justify-content: space-between;
  padding: 0 0.5em;
}
</style>
