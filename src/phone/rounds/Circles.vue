<script setup lang="ts">
import { useIntervalFn } from '@vueuse/core'
import { computed, ref, shallowRef, watch } from 'vue'
import type { Answer } from '#shared/protocol/commands'
import { useHub } from '#ui/connection/hub'
import ChoiceGroup from '#ui/kit/ChoiceGroup.vue'
import { useNames } from '../parts/names'
import { useOwnPlayers } from '../stores/own-players'
import CircleForm from './CircleForm.vue'
import { openCircles } from './circles'

/** A friend may be founding the team at this moment, and a phone in a crowd is not told of that. */
const REFRESH_MS = 3000

const hub = useHub()
const own = useOwnPlayers()
const { nameOf } = useNames()

const circles = shallowRef<Answer<'circles'>>({ team: [], group: [] })
const picked = ref<string>()
const player = computed(() => own.players.find(({ id }) => id === picked.value) ?? own.players[0])
const kinds = computed(() => openCircles(hub.room.value))

async function refresh(): Promise<void> {
  const reply = await hub.send({ type: 'circles' })
  if (reply.type === 'ok') circles.value = reply
}

useIntervalFn(refresh, REFRESH_MS)
watch(() => [player.value?.team, player.value?.group].join(), refresh, { immediate: true })
</script>

<template>
  <div v-if="player" class="stack">
    <ChoiceGroup
      v-if="own.players.length > 1"
      :name="$t('guest.circle.who')"
      :choices="own.players.map(({ id }) => id)"
      :chosen="player.id"
      :label="nameOf"
      @choose="picked = $event"
    />
    <CircleForm
      v-for="kind in kinds"
      :key="`${kind} ${player.id}`"
      :kind
      :player
      :circles="circles[kind]"
    />
    <p v-if="hub.room.value?.rounds?.teams.length" class="caption">
      {{ $t('pub.refusal.teams-fixed') }}
    </p>
  </div>
</template>
