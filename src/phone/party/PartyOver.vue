<script setup lang="ts">
import { computed } from 'vue'
import type { TimedEvent } from '#shared/protocol/event'
import { useHub } from '#ui/connection/hub'
import Button from '#ui/kit/Button.vue'
import { usePartyWords } from '#ui/party/words'
import Celebration from '../parts/Celebration.vue'
import PocketLink from '../parts/PocketLink.vue'
import { useOwnPlayers } from '../stores/own-players'
import { usePhoneSender } from '../stores/sender'
import NightCard from './NightCard.vue'
import SeasonLine from './SeasonLine.vue'
import Standings from './Standings.vue'

const { event } = defineProps<{ event: TimedEvent }>()

const { room } = useHub()
const partyWords = usePartyWords()
const own = useOwnPlayers()
const { run } = usePhoneSender()

const won = computed(() => own.players.some(({ id }) => event.champions.includes(id)))
</script>

<template>
  <div class="screen">
    <Celebration v-if="won" loud />
    <h1 class="top display heading cut pop">{{ partyWords.ending(event) }}</h1>
    <div class="middle" tabindex="0" role="group" :aria-label="$t('result.places')">
      <template v-for="{ id } in own.players" :key="id">
        <NightCard :player="id" />
        <SeasonLine :player="id" />
      </template>
      <Standings :standings="event.standings" />
      <PocketLink />
    </div>
    <div v-if="room?.desk" class="controls">
      <Button @click="run({ type: 'lobby' })">{{ $t('keepsake.again') }}</Button>
    </div>
  </div>
</template>

<style scoped>
.middle > * {
  flex: none;
}
</style>
