<script setup lang="ts">
import { computed } from 'vue'
import type { RoomMessage } from '#shared/protocol/room'
import type { Plan } from '#shared/rounds/plan'
import { asPlanned } from '#shared/rounds/sitting'
import { gameIn, roundsIn } from '#shared/rounds/timetable'
import { useWords } from '#ui/i18n/words'
import { useRoundsWords } from '#ui/rounds/words'
import { useTimeWords } from '#ui/venue/words'
import Notice from './Notice.vue'

/** The plan as a poster. It has no date, so it serves every week. */
const { plan } = defineProps<{ room: RoomMessage; plan: Plan }>()

const words = useWords()
const time = useTimeWords()
const roundsWords = useRoundsWords()

/** With no start time there is no telling what a finish time leaves. */
const sitting = computed(() => asPlanned(plan.start ? plan : { ...plan, finish: null }, Date.now()))
const steps = computed(() => sitting.value.slots.filter(({ kind }) => kind !== 'gap'))
const prizes = computed(() => roundsWords.prizes(plan))
</script>

<template>
  <Notice
    :room
    :title="$t('pub.outline', roundsIn(steps))"
    :class="{ full: steps.length + prizes.length > 11 }"
  >
    <p class="small">{{ $t('pub.everyone') }} {{ $t('pub.rule') }}</p>
    <ol>
      <li v-if="sitting.startAt">
        <span>{{ $t('venue.slide.seating') }}</span><span class="figure display">{{
          time.clock(sitting.startAt)
        }}</span>
      </li>
      <li v-for="step in steps" :key="`${step.kind} ${step.round}`">
        <span
          >{{ roundsWords.slot(step)
          }}<template v-if="step.kind !== 'break'">
            · {{ words.game(gameIn(step, plan.game)) }}</template
          ></span
        >
        <span class="figure display">{{
          sitting.startAt ? time.clock(step.at) : $t('play.minutes', step.minutes)
        }}</span>
      </li>
    </ol>
    <div v-if="prizes.length > 0">
      <h3 class="display">{{ $t('pub.prizes') }}</h3>
      <ul>
        <li v-for="{ prize, label, text } in prizes" :key="prize">
          <span class="figure">{{ label }}</span><bdi>{{ text }}</bdi>
        </li>
      </ul>
    </div>
    <p v-if="plan.teams" class="small">{{ $t('plan.teamsLine') }}</p>
  </Notice>
</template>

<style scoped>
ol {
  font-size: 1.25em;
  line-height: 1.5;
}

.full ol {
  font-size: 0.9em;
  line-height: 1.3;
}

.small,
.full ul {
  font-size: 0.85em;
}

.figure {
  flex: none;
}
</style>
