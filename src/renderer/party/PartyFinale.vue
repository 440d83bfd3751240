<script setup lang="ts">
import { useTimeoutFn } from '@vueuse/core'
import { computed, onMounted, ref } from 'vue'
import type { TimedEvent } from '#shared/protocol/event'
import type { RoomMessage } from '#shared/protocol/room'
import { usePartyWords } from '#ui/party/words'
import { useSound } from '#ui/sound/sound'
import { useSpoken } from '../stores/announcer'
import PartyPodium from './PartyPodium.vue'
import Replay from './Replay.vue'

/** How long the podium is on show before the best moments play by themselves, once. */
const CHEER_MS = 20_000

const { event } = defineProps<{ room: RoomMessage; event: TimedEvent }>()

const sound = useSound()
const partyWords = usePartyWords()

const moments = computed(() => event.finale?.moments ?? [])
const replaying = ref(false)
const due = useTimeoutFn(replay, CHEER_MS)

function replay(): void {
  due.stop()
  replaying.value = moments.value.length > 0
}

onMounted(() => event.champions.length > 0 && sound.play('win'))
useSpoken(() => partyWords.ending(event))
</script>

<template>
  <div class="screen" data-phase="over">
    <Replay v-if="replaying" :moments @done="replaying = false" />
    <PartyPodium v-else :room :event @replay="replay" />
  </div>
</template>
