<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import { stakeOf } from '#shared/games/lineup'
import { nightSeconds, planHeats, type KnockoutSetup } from '#shared/schedule/plan'
import { propose } from '#shared/schedule/proposal'
import { useHost } from '#ui/host/host'
import { useWords } from '#ui/i18n/words'
import Button from '#ui/kit/Button.vue'
import Card from '#ui/kit/Card.vue'
import { useTimeWords } from '#ui/venue/words'

/** The night that these choices make for those signed up so far, and how it fits the closing time. */
const { setup, finishBy, now } = defineProps<{
  setup: KnockoutSetup
  finishBy: number | null
  now: number
}>()
defineEmits<{ adopt: [setup: KnockoutSetup] }>()

const { t } = useI18n()
const words = useWords()
const time = useTimeWords()
const { room } = useHost()

const players = computed(() => room.value.players.length)
const heats = computed(() =>
  planHeats(players.value, setup.tableSize)
    .map(({ tables, players }) =>
      tables > 1 ? t('venue.tables', tables) : t('desk.setUp.final', players),
    )
    .join(' › '),
)
const seconds = computed(() => nightSeconds(setup, players.value, room.value.pace))
const available = computed(() => (finishBy && finishBy > now ? (finishBy - now) / 1000 : null))
const proposal = computed(
  () => available.value && propose(setup, players.value, room.value.pace, available.value),
)
</script>

<template>
  <Card class="stack">
    <h2 class="display heading">{{ t('venue.signUp.count', players) }}</h2>
    <p v-if="players < 2">{{ t('desk.setUp.needsTwo') }}</p>
    <template v-else>
      <p>{{ heats }}</p>
      <p>
        {{ t('desk.setUp.length', { length: time.duration(seconds) }) }} ·
        {{ t('venue.schedule.ends', { time: time.clock(now + seconds * 1000) }) }}
      </p>
      <Card v-if="available" class="stack" inset role="status">
        <p v-if="seconds <= available">
          {{ t('desk.setUp.fits', { length: time.duration(available - seconds) }) }}
        </p>
        <p v-else class="alert">
          {{ t('desk.setUp.overruns', { length: time.duration(seconds - available) }) }}
          <template v-if="!proposal || !proposal.fits">{{ t('desk.setUp.nothingFits') }}</template>
        </p>
        <Button v-if="proposal" @click="$emit('adopt', proposal)">
          {{
            t('desk.setUp.proposal', {
              stake: words.stake(proposal.lineup.game, stakeOf(proposal.lineup)),
              size: proposal.tableSize,
              length: time.duration(proposal.seconds),
            })
          }}
        </Button>
      </Card>
    </template>
    <slot />
  </Card>
</template>
