<script setup lang="ts">
import { computed } from 'vue'
import type { TimedEvent } from '#shared/protocol/event'
import type { RoundsView } from '#shared/protocol/rounds'
import { useHub } from '#ui/connection/hub'
import { useRoundsWords } from '#ui/rounds/words'
import { SeasonLine } from '../lazy-parts'
import Celebration from '../parts/Celebration.vue'
import { useNames } from '../parts/names'
import PocketLink from '../parts/PocketLink.vue'
import Portrait from '../parts/Portrait.vue'
import { useOwnPlayers } from '../stores/own-players'
import Scorecard from './Scorecard.vue'

const { event, rounds } = defineProps<{ event: TimedEvent; rounds: RoundsView }>()

const hub = useHub()
const roundsWords = useRoundsWords()
const own = useOwnPlayers()
const { nameOf } = useNames()

const champion = computed(() => hub.player(event.champions[0]))
const wins = computed(() =>
  rounds.wins.filter(({ players }) => own.players.some(({ id }) => players.includes(id))),
)
</script>

<template>
  <div class="screen">
    <Celebration v-if="wins.length > 0" loud />
    <h1 class="top display heading cut pop">{{ roundsWords.ending(event, nameOf) }}</h1>
    <div class="middle" tabindex="0" role="group" :aria-label="$t('result.places')">
      <div
        v-for="({ prize, name, code, handed }, nth) in wins"
        :key="nth"
        class="voucher cutout on-light"
        data-prize
      >
        <p class="display heading">{{ $t(`pub.prize.${prize}`) }}</p>
        <p>
          <bdi>{{ name }}</bdi>
        </p>
        <template v-if="code">
          <p class="accent">
            <bdi>{{ rounds.terms.prizes[prize] }}</bdi>
          </p>
          <p class="code display" :class="{ handed }">{{ code }}</p>
          <p class="caption" role="status">{{ handed ? $t('pub.handed') : $t('guest.showBar') }}</p>
        </template>
      </div>
      <Portrait v-if="champion && wins.length === 0" :player="champion" mood="champion" />
      <template v-for="player in own.players" :key="player.id">
        <Scorecard :player :event :rounds />
        <SeasonLine v-if="!rounds.rehearsal" :player="player.id" />
      </template>
      <PocketLink />
    </div>
  </div>
</template>

<style scoped>
.voucher {
  flex: none;
  width: 100%;
  padding: var(--gap);
  overflow-wrap: anywhere;
}

.code {
  font-size: var(--text-huge);
  letter-spacing: 0.08em;
}

.handed {
  color: var(--text-quiet);
  text-decoration: line-through;
}

.middle > .portrait {
  max-height: 20em;
}
</style>
