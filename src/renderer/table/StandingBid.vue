<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import type { Said } from '#shared/games/index'
import type { GameMessage } from '#shared/protocol/game'
import { uiGame } from '#ui/games/index'
import Speech from '#ui/props/Speech.vue'
import { tvGame } from '../games/index'
import { textWidth } from '../stage/text-size'
import { useSpoken } from '../stores/announcer'
import { useNight } from '../stores/night'
import NamedLine from './NamedLine.vue'

/** In pixels: a small letter's width in the lead-in, with some to spare. */
const LETTER = 19
/** In pixels: a narrower bubble has smaller figures. */
const FULL_WIDTH = 560

/** The bid or claim that can be challenged, in a bubble `width` pixels wide. */
const { game, said, width, unspoken } = defineProps<{
  game: GameMessage
  said: Said
  width: number
  unspoken?: boolean
}>()

const { t } = useI18n()
const night = useNight()

const name = computed(() => night.player(said.player).name)
const bubble = computed(() => tvGame(game.game).talk.bubble(game.public, width))
const leadIn = computed(() => t(bubble.value.says, { name: name.value }))

useSpoken(() => (unspoken ? null : `${leadIn.value} ${uiGame(game.game).spoken(said, t)}`))
</script>

<template>
  <Speech class="bubble pop" tail="right">
    <NamedLine
      class="says"
      :class="{ long: textWidth(leadIn) * LETTER > width }"
      :message="bubble.says"
      :name
    />
    <p
      class="standing display"
      :style="{ fontSize: `${bubble.size * Math.min(1, width / FULL_WIDTH)}px` }"
      data-standing
    >
      <component :is="uiGame(game.game).Said" :said :flat="bubble.flat" />
    </p>
  </Speech>
</template>

<style scoped>
.bubble {
  display: flex;
  flex-direction: column;
  justify-content: center;
  width: 100%;
  height: 100%;
  padding: 0 var(--space-4);
  transform-origin: 100% 50%;
}

.says {
  color: var(--quiet-ink);
  font-size: var(--tv-2);
}

.long {
  font-size: var(--tv-1);
  line-height: 1;
}

.standing {
  display: flex;
  letter-spacing: -0.025em;
  justify-content: center;
}
</style>
