<script setup lang="ts">
import { computed, ref } from 'vue'
import { useHub } from '#ui/connection/hub'
import Card from '#ui/kit/Card.vue'
import ConfirmButtons from '../parts/ConfirmButtons.vue'
import { usePhoneSender } from '../stores/sender'
import { useSession } from '../stores/session'
import NightCard from './NightCard.vue'
import { useOwnRecord } from './own-record'
import { useWordsReady } from './words'

const COUNTS = ['nights', 'titles', 'caught', 'caughtOut'] as const

/** Tonight's card, all that the league holds on a player, and the way to have it deleted. */
const { player } = defineProps<{ player: string }>()

const { room } = useHub()
const session = useSession()
const { run } = usePhoneSender()
const ready = useWordsReady()
const record = useOwnRecord(() => player)

const forgotten = ref(false)
const forgettable = computed(() =>
  room.value?.known.some((it) => it.player === player && it.forgettable),
)

async function forget(): Promise<void> {
  forgotten.value = await run({ type: 'forget-me', player })
  if (forgotten.value) session.$patch({ knownAs: '', knownLook: undefined })
}
</script>

<template>
  <div v-if="ready" class="stack">
    <NightCard :player />
    <p v-if="forgotten" role="status">{{ $t('record.forgotten') }}</p>
    <p v-else-if="record === null">{{ $t('record.none') }}</p>
    <template v-else-if="record">
      <Card v-if="record.season" as="section" class="season">
        <h2 class="caption">{{ record.season.name || $t('record.season') }}</h2>
        <p class="display heading brass">{{ $t('result.place', { ...record.season }) }}</p>
        <p>{{ $t('play.points', record.season.points) }}</p>
        <p v-if="record.season.chasing" class="caption">
          {{ $t('record.behind', { name: record.season.chasing.name }, record.season.chasing.by) }}
        </p>
      </Card>
      <Card as="dl">
        <div v-for="count in COUNTS" :key="count">
          <dt>{{ $t(`record.count.${count}`) }}</dt>
          <dd class="display">{{ record[count] }}</dd>
        </div>
      </Card>
      <div v-if="forgettable" class="stack forget">
        <ConfirmButtons
          :choices="[{ label: $t('record.forget'), question: $t('record.forget-means') }]"
          @confirm="forget"
        />
      </div>
      <p v-else class="caption">{{ $t('record.ask-host') }}</p>
    </template>
  </div>
</template>

<style scoped>
.season {
  overflow-wrap: anywhere;
  text-align: center;
}

dl > div {
  display: flex;
  gap: var(--gap);
  justify-content: space-between;
}

/* A sheet grows downwards, so this keeps the way back under the thumb. */
.stack.forget {
  flex-direction: column-reverse;
}
</style>
