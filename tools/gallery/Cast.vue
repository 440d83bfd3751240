<script setup lang="ts">
import { GAME_IDS } from '#shared/games/index'
import { LEVELS } from '#shared/levels'
import { COLOURS, EMBLEMS } from '#shared/looks'
import { REACTIONS } from '#shared/reactions'
import Cup from '#ui/cast/Cup.vue'
import Hat from '#ui/cast/Hat.vue'
import { MOODS } from '#ui/cast/moods'
import Chips from '#ui/props/Chips.vue'
import Confetti from '#ui/props/Confetti.vue'
import Envelope from '#ui/props/Envelope.vue'
import FeltTable from '#ui/props/FeltTable.vue'
import Heart from '#ui/props/Heart.vue'
import NameTag from '#ui/props/NameTag.vue'
import Rays from '#ui/props/Rays.vue'
import ReactionIcon from '#ui/props/ReactionIcon.vue'
import Ribbon from '#ui/props/Ribbon.vue'
import Speech from '#ui/props/Speech.vue'
import Spot from '#ui/props/Spot.vue'
import Stakes from '#ui/props/Stakes.vue'
import Part from './Part.vue'

const LOOKS = EMBLEMS.map((emblem, nth) => ({ emblem, colour: COLOURS[nth] ?? 'tan' }))
const look = { colour: 'coral', emblem: 'spade' } as const
const TAGS = ['ink', 'quiet', 'ivory', 'brass', 'true'] as const
const RIBBONS = ['brass', 'red', 'ivory'] as const
const TAILS = ['left', 'up', 'down', 'right'] as const
</script>

<template>
  <Part name="Cup">
    <div class="row figures">
      <Cup v-for="each in LOOKS" :key="each.emblem" :player="{ look: each }" still />
      <Cup v-for="level in LEVELS" :key="level" :player="{ look, level }" still />
    </div>
    <div class="row spaced">
      <div v-for="mood in MOODS" :key="mood">
        <div class="figures"><Cup :player="{ look }" :mood /></div>
        <p class="caption">{{ mood }}</p>
      </div>
      <div>
        <div class="figures"><Cup :player="{ look }" lifted flip /></div>
        <p class="caption">lifted, flip</p>
      </div>
    </div>
  </Part>
  <Part name="Hat">
    <div class="row figures"><Hat v-for="emblem in EMBLEMS" :key="emblem" :emblem /></div>
  </Part>
  <Part name="Spot">
    <div class="figures lit"><Spot /><Cup :player="{ look }" mood="turn" /></div>
  </Part>
  <Part name="NameTag">
    <div class="row">
      <NameTag v-for="tone in TAGS" :key="tone" :tone>{{ tone }}</NameTag>
    </div>
  </Part>
  <Part name="Stakes">
    <div class="row">
      <NameTag v-for="game in GAME_IDS" :key="game">
        {{ game }}
        <template #below><Stakes :game :left="3" :of="5" /></template>
      </NameTag>
    </div>
  </Part>
  <Part name="Chips">
    <div class="row"><Chips v-for="count in [2, 0, -1]" :key="count" :count /></div>
  </Part>
  <Part name="ReactionIcon">
    <div class="row figures">
      <ReactionIcon v-for="reaction in REACTIONS" :key="reaction" :reaction />
    </div>
  </Part>
  <Part name="Heart"><Heart class="figures alert" /></Part>
  <Part name="Envelope">
    <div class="row figures"><Envelope /><Envelope right /><Envelope :right="false" /></div>
  </Part>
  <Part name="Speech">
    <div class="row spaced">
      <Speech v-for="tail in TAILS" :key="tail" :tail>{{ tail }}</Speech>
    </div>
  </Part>
  <Part name="Ribbon">
    <div class="row spaced">
      <Ribbon v-for="tone in RIBBONS" :key="tone" :tone>{{ tone }}</Ribbon>
    </div>
  </Part>
  <Part name="FeltTable"
    ><div class="frame"><FeltTable :top="300" /></div
  ></Part>
  <Part name="Rays"
    ><div class="frame accent"><Rays /></div
  ></Part>
  <Part name="Confetti"
    ><div class="frame"><Confetti /></div
  ></Part>
</template>

<style scoped>
.figures {
  font-size: var(--text-huge);
}

.row.spaced {
  gap: var(--space-7) var(--space-8);
  padding: var(--space-6) var(--space-7);
}

.lit {
  position: relative;
  margin-left: var(--space-6);
}

.frame {
  position: relative;
  width: 320px;
  height: 180px;
  overflow: hidden;
  background: var(--wall);
}
</style>
