<script setup lang="ts">
import { computed } from 'vue'
import { CALLS, COLOURS, EMBLEMS, RUDE_CALLS, type Look } from '#shared/looks'
import { useHub } from '#ui/connection/hub'
import Cup from '#ui/Cup.vue'
import EmblemMark from '#ui/EmblemMark.vue'
import { useWords } from '#ui/i18n/words'
import { tint } from '#ui/tint'
import { useNames } from '../parts/names'
import { usePhoneSender } from '../stores/sender'

const { player } = defineProps<{ player: string }>()

const { room } = useHub()
const words = useWords()
const { run } = usePhoneSender()
const { nameOf, lookOf } = useNames()

const look = computed(() => lookOf(player))
const calls = computed(() => (room.value?.rude ? [...CALLS, ...RUDE_CALLS] : CALLS))
const dress = (change: Partial<Look>): void => void run({ type: 'dress', player, ...change })
</script>

<template>
  <div class="stack" :style="tint(look.colour)">
    <div class="preview felt flex-row">
      <Cup :key="look.colour + look.emblem" :look state="slam" />
      <p>
        {{ nameOf(player) }}
        <span class="display">{{ words.call(look.call) }}</span>
      </p>
    </div>
    <div class="swatches" role="group" :aria-label="$t('cup.colour')">
      <button
        v-for="colour in COLOURS"
        :key="colour"
        class="button"
        :aria-label="words.colour(colour)"
        :aria-pressed="colour === look.colour"
        @click="dress({ colour })"
      >
        <Cup :look="{ colour, emblem: look.emblem }" />
      </button>
    </div>
    <div class="swatches" role="group" :aria-label="$t('cup.emblem')">
      <button
        v-for="emblem in EMBLEMS"
        :key="emblem"
        class="button"
        :aria-label="words.emblem(emblem)"
        :aria-pressed="emblem === look.emblem"
        @click="dress({ emblem })"
      >
        <EmblemMark :emblem />
      </button>
    </div>
    <h2 class="brass">{{ $t('cup.call') }}</h2>
    <div class="calls">
      <button
        v-for="call in calls"
        :key="call"
        class="button"
        :aria-pressed="call === look.call"
        @click="dress({ call })"
      >
        {{ words.call(call) }}
      </button>
    </div>
  </div>
</template>

<style scoped>
.preview {
  flex-wrap: wrap;
  gap: 0.2em 0.8em;
  padding: 0.6em 1em;
  overflow-wrap: anywhere;
}

.preview p {
  flex: 1 1 6em;
}

.preview .cup {
  font-size: 4.5em;
}

.preview .display {
  display: block;
  font-size: 1.4em;
}

.swatches,
.calls {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(max(2.8em, 44px, 17%), 1fr));
  gap: 6px;
}

.calls {
  grid-template-columns: repeat(auto-fill, minmax(max(6.5em, 40%), 1fr));
}

.swatches .button {
  padding: 0;
  color: var(--player);
}

.swatches .cup,
.emblem {
  font-size: 1.8em;
}
</style>
