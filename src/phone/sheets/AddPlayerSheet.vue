<script setup lang="ts">
import { watch } from 'vue'
import JoinForm from '../parts/JoinForm.vue'
import { useOwnPlayers } from '../stores/own-players'
import { useSheets } from '../stores/sheets'

const sheets = useSheets()
const own = useOwnPlayers()

// By joining, or by a seat that the host has handed over.
watch(
  () => own.players.length,
  (now, before) => now > before && sheets.close(),
)
</script>

<template>
  <div class="stack add">
    <p class="quiet">{{ $t('join.share') }}</p>
    <JoinForm :label="$t('join.their-name')" />
  </div>
</template>

<style scoped>
.add {
  gap: 1em;
  text-align: center;
}
</style>
