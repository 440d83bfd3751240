<script setup lang="ts">
import { computed } from 'vue'
import Icon from '#ui/Icon.vue'
import NameTag from '#ui/props/NameTag.vue'
import ShortName from '#ui/ShortName.vue'
import { useRattle } from '../cup/rattle'
import { useShaking } from '../motion/shaking'
import { useOwnPlayers } from '../stores/own-players'
import { useSheets } from '../stores/sheets'
import Portrait from './Portrait.vue'

/** The cups on this phone. Each is the button that changes its look. */
const own = useOwnPlayers()
const sheets = useSheets()
const several = computed(() => own.players.length > 1)

// A shake here rolls nothing, and shows a guest that theirs works.
const shaking = useShaking(() => !sheets.current)
useRattle(shaking, () => own.players[0]?.id)
</script>

<template>
  <div class="own-cups" :class="{ several }">
    <button
      v-for="player in own.players"
      :key="player.id"
      class="pop"
      @click="sheets.open({ name: 'cup', player: player.id })"
    >
      <Portrait :player :mood="shaking ? 'shake' : 'idle'" />
      <NameTag>
        <Icon name="pencil" />
        <ShortName v-if="several" :name="player.name" />
        <template v-else>{{ $t('cup.change') }}</template>
      </NameTag>
    </button>
  </div>
</template>

<style scoped>
.own-cups {
  display: flex;
  flex: 1 0 auto;
  flex-wrap: wrap;
  gap: var(--gap-small);
  width: 100%;
  max-height: 30em;
}

button {
  display: flex;
  flex: 1 1 9em;
  flex-direction: column;
  align-items: center;
  justify-content: center;
  min-width: 0;
  border-radius: var(--radius);
}

.several {
  font-size: var(--text-small);
}

.several .portrait {
  max-height: 13em;
}

.name-tag {
  position: relative;
}

:deep(.name-tag-name) {
  display: flex;
  gap: var(--gap-small);
  align-items: center;
  padding: var(--gap-hair) var(--gap);
  white-space: normal;
}

.icon {
  color: var(--brass);
}
</style>
