<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import { isRight, type GameMessage } from '#shared/protocol/game'
import { jurorsSaying, votesOpen } from '#ui/jury'
import { useOwnPlayers } from '../stores/own-players'

/** `held` is whether the bid was true, once that may be told. */
const { game, progress, held } = defineProps<{
  game: GameMessage
  progress: number
  held: boolean | null
}>()

const { t } = useI18n()
const own = useOwnPlayers()
const votes = computed(() => game.predictions ?? {})
const juryAlone = computed(() => Object.keys(votes.value).every((id) => game.jury?.[id]))
const open = computed(() => votesOpen(Object.keys(votes.value).length, progress))
const tally = computed(() => ({
  truths: jurorsSaying('true', votes.value, open.value).length,
  bluffs: jurorsSaying('bluff', votes.value, open.value).length,
}))
const jurors = computed(() => own.players.filter(({ id }) => id in votes.value))

function verdictOn(id: string, name: string): string {
  const right = isRight(votes.value[id], held)
  if (own.players.length === 1) return t(right ? 'juror.right' : 'juror.wrong')
  return t(right ? 'juror.they-right' : 'juror.they-wrong', { name })
}
</script>

<template>
  <template v-if="held !== null">
    <p v-for="{ id, name } in jurors" :key="id" class="coach">
      {{ verdictOn(id, name) }}
    </p>
  </template>
  <p v-else-if="open > 0" class="accent">
    {{ $t(juryAlone ? 'juror.tally' : 'juror.predictions', tally) }}
  </p>
</template>
