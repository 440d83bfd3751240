<script setup lang="ts">
import { ref, watch } from 'vue'
import EntryForm from '../parts/EntryForm.vue'
import { useJoining } from '../parts/joining'
import SeatRequest from '../parts/SeatRequest.vue'
import { useOwnPlayers } from '../stores/own-players'
import { useSheets } from '../stores/sheets'

const sheets = useSheets()
const own = useOwnPlayers()
const name = ref('')
const joining = useJoining(name)

// By joining, or by a seat that the host has handed over.
watch(
  () => own.players.length,
  (now, before) => now > before && sheets.close(),
)
</script>

<template>
  <div class="stack">
    <p class="quiet">{{ $t('join.share') }}</p>
    <EntryForm
      v-model="name"
      :label="$t('join.their-name')"
      :problem="joining.problem"
      :action="joining.action"
      capitals="words"
      @answer="joining.ask"
    >
      <p role="status">{{ joining.status }}</p>
      <SeatRequest />
    </EntryForm>
  </div>
</template>

<style scoped>
.entry-form {
  text-align: center;
}
</style>
