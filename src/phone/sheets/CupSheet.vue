<script setup lang="ts">
import { computed, ref } from 'vue'
import { CALLS, COLOURS, EMBLEMS, RUDE_CALLS, type Look } from '#shared/looks'
import Hat from '#ui/cast/Hat.vue'
import { useHub } from '#ui/connection/hub'
import { useWords } from '#ui/i18n/words'
import Button from '#ui/kit/Button.vue'
import NameTag from '#ui/props/NameTag.vue'
import { tint } from '#ui/tint'
import Portrait from '../parts/Portrait.vue'
import { usePhoneSender } from '../stores/sender'
import { useSheets } from '../stores/sheets'
import FolderTabs from './FolderTabs.vue'
import LookGrid from './LookGrid.vue'

const { player: id } = defineProps<{ player: string }>()

const TABS = ['hat', 'colour', 'shout'] as const

const hub = useHub()
const words = useWords()
const sheets = useSheets()
const { run } = usePhoneSender()
const tab = ref<(typeof TABS)[number]>('hat')

const player = computed(() => hub.player(id))
const others = computed(() => hub.room.value?.players.filter((other) => other.id !== id) ?? [])
const calls = computed(() => (hub.room.value?.rude ? [...CALLS, ...RUDE_CALLS] : CALLS))
const dress = (change: Partial<Look>): void => void run({ type: 'dress', player: id, ...change })
</script>

<template>
  <div v-if="player" class="picker">
    <div class="mirror">
      <Portrait :class="tab" :player :mood="tab === 'shout' ? 'accuse' : 'smug'" />
      <NameTag :tone="tab === 'shout' ? 'ivory' : 'ink'" class="heading">
        {{ tab === 'shout' ? words.call(player.look.call) : player.name }}
      </NameTag>
    </div>
    <FolderTabs v-model="tab" :tabs="TABS" :label="(it) => $t(`cup.tab.${it}`)">
      <LookGrid
        v-if="tab === 'hat'"
        v-slot="{ choice }"
        part="emblem"
        :choices="EMBLEMS"
        :name="words.emblem"
        :own="player.look"
        :others
        @choose="dress"
      >
        <Hat :emblem="choice" />
      </LookGrid>
      <LookGrid
        v-else-if="tab === 'colour'"
        v-slot="{ choice }"
        part="colour"
        :choices="COLOURS"
        :name="words.colour"
        :own="player.look"
        :others
        @choose="dress"
      >
        <span class="leather" :style="tint(choice)" />
      </LookGrid>
      <div v-else class="calls">
        <p class="caption">{{ $t('cup.call') }}</p>
        <Button
          v-for="call in calls"
          :key="call"
          small
          :aria-pressed="call === player.look.call"
          @click="dress({ call })"
        >
          {{ words.call(call) }}
        </Button>
      </div>
    </FolderTabs>
    <Button class="main" kind="primary" @click="sheets.close">{{ $t('cup.done') }}</Button>
  </div>
</template>

<style scoped>
.picker {
  display: flex;
  flex-direction: column;
  gap: var(--gap);
  min-height: 100%;
  text-align: center;
}

.mirror {
  display: flex;
  flex: 1 0 auto;
  flex-direction: column;
  align-items: center;
}

/* Room for the pointing arm. */
.portrait.shout {
  width: 70%;
  transform: translateX(-10%);
}

.name-tag {
  position: relative;
}

.leather {
  width: 0.8em;
  height: 0.8em;
  border: var(--stroke) solid var(--ink);
  border-radius: var(--radius-speech);
  background: var(--player, var(--wood));
}

/* Its stitches. */
.leather::after {
  content: '';
  display: block;
  height: calc(100% - var(--space-2));
  margin: var(--space-1);
  border: var(--gap-hair) dashed var(--shade);
  border-radius: inherit;
}

.calls {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(max(6.5em, 40%), 1fr));
  gap: var(--gap) var(--gap-small);
}

.calls > p {
  grid-column: 1 / -1;
}

.main {
  flex: none;
}
</style>
