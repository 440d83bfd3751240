<script setup lang="ts">
import { ref, watch } from 'vue'
import Cup from '#ui/cast/Cup.vue'
import { useHub } from '#ui/connection/hub'
import { useWords } from '#ui/i18n/words'
import Button from '#ui/kit/Button.vue'
import Field from '#ui/kit/Field.vue'
import ShortName from '#ui/ShortName.vue'
import { useSound } from '#ui/sound/sound'
import { useOwnPlayers } from '../../phone/stores/own-players'
import { useKnownNames } from '../stores/known-names'

/** Seats one player after another, by a name that is typed or one from before. */
const hub = useHub()
const words = useWords()
const sound = useSound()
const own = useOwnPlayers()
const known = useKnownNames()

const typed = ref('')
const error = ref('')
watch(typed, () => (error.value = ''))

async function seat(name: string): Promise<boolean> {
  const look = known.lookOf(name.trim())
  const reply = await hub.send({ type: 'join', name })
  error.value = reply.type === 'error' ? words.refusal(reply.reason) : ''
  if (reply.type === 'error') return false
  sound.play('join')
  // If someone else has that cup now, they keep the fresh one.
  if (look) await hub.send({ type: 'dress', player: reply.player, ...look })
  return true
}

async function seatTyped(): Promise<void> {
  if (await seat(typed.value)) typed.value = ''
}
</script>

<template>
  <div class="entry">
    <form @submit.prevent="seatTyped">
      <Field
        v-model="typed"
        :label="own.players.length > 0 ? $t('join.their-name') : $t('join.name')"
        :error
        autocapitalize="words"
        enterkeyhint="next"
        maxlength="200"
      />
      <Button kind="primary" @mousedown.prevent>{{ $t('pocket.add') }}</Button>
    </form>
    <div v-if="known.away.length > 0" class="known" role="group" :aria-label="$t('pocket.known')">
      <Button
        v-for="{ name, look } in known.away"
        :key="name"
        small
        icon="plus"
        @click="seat(name)"
      >
        <Cup :player="{ look }" still />
        <ShortName :name />
      </Button>
    </div>
  </div>
</template>

<style scoped>
form {
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto;
  gap: var(--gap-small) var(--gap);
  text-align: left;
}

/* The button stands beside the box, with the label above both and any refusal below. */
form > .kit-field {
  display: contents;
}

form :deep(label),
form :deep(.alert) {
  grid-column: 1 / -1;
}

form :deep(input) {
  border-color: var(--ink);
  background: var(--ivory);
  color: var(--ink);
  color-scheme: only light;
}

form > button {
  grid-area: 2 / 2;
}

.known {
  display: flex;
  gap: var(--gap);
  padding: var(--gap) var(--space-1);
  overflow-x: auto;
}

.known > button {
  flex: none;
  gap: var(--gap-small);
  max-width: 12em;
}
</style>
