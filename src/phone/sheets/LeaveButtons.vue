<script setup lang="ts">
import ConfirmButtons from '../parts/ConfirmButtons.vue'
import { useOwnPlayers } from '../stores/own-players'
import { useSheets } from '../stores/sheets'

const own = useOwnPlayers()
const sheets = useSheets()

function leave(player: string): void {
  sheets.close()
  void own.leave(player)
}
</script>

<template>
  <div v-for="{ id, name } in own.players" :key="id" class="stack leave">
    <ConfirmButtons
      :choices="[{ label: $t('menu.leave', { name }), question: $t('menu.leave-means') }]"
      @confirm="leave(id)"
    />
  </div>
</template>

<style scoped>
/* A sheet grows downwards, so this keeps the way back under the thumb. */
.stack.leave {
  flex-direction: column-reverse;
}
</style>
