<script setup lang="ts">
import type { PlayerView } from '#shared/protocol/room'
import { useWords } from '#ui/i18n/words'
import Button from '#ui/kit/Button.vue'
import PlayerTag from '../../phone/parts/PlayerTag.vue'
import { usePhoneSender } from '../../phone/stores/sender'
import { useSheets } from '../../phone/stores/sheets'

/** In the order in which the phone goes round. A person's row opens their cup. */
const { players } = defineProps<{ players: readonly PlayerView[] }>()

const words = useWords()
const sheets = useSheets()
const { run } = usePhoneSender()

function moveUp(nth: number): void {
  const ring = players.map(({ id }) => id)
  ring.splice(nth - 1, 0, ...ring.splice(nth, 1))
  void run({ type: 'reorder', players: ring })
}
</script>

<template>
  <ol v-if="players.length > 0" class="chalkboard">
    <li v-for="({ id, name, level }, nth) in players" :key="id">
      <span v-if="level" class="who">
        <PlayerTag :player="id" /><span class="caption">{{ words.level(level) }}</span>
      </span>
      <button
        v-else
        class="who"
        :aria-label="$t('cup.of', { name })"
        @click="sheets.open({ name: 'cup', player: id })"
      >
        <PlayerTag :player="id" />
      </button>
      <Button
        v-if="nth > 0 && players.length > 2"
        kind="plain"
        icon="left"
        class="up"
        :aria-label="$t('pocket.up', { name })"
        @click="moveUp(nth)"
      />
      <Button
        kind="plain"
        icon="cross"
        :aria-label="$t('pocket.remove', { name })"
        @click="run({ type: level ? 'remove' : 'leave', player: id })"
      />
    </li>
  </ol>
</template>

<style scoped>
ol {
  --tag-cup: 1.5em;
  margin: var(--gap-small) var(--stroke);
  padding-left: var(--gap);
}

li,
.who {
  display: flex;
  align-items: center;
}

.who {
  flex: 1;
  gap: var(--gap);
  min-width: 0;
  min-height: var(--target);
}

.up > :deep(.icon) {
  transform: rotate(90deg);
}
</style>
