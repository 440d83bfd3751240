<script setup lang="ts">
import { computed } from 'vue'
import type { GameMessage } from '#shared/protocol/game'
import { jurorsSaying, votesOpen } from '#ui/reveal/jury'
import { useHolder } from '../stores/holder'

/** `held` is whether the bid was true, once that may be told. */
const { game, progress, held } = defineProps<{
  game: GameMessage
  progress: number
  held: boolean | null
}>()

const holder = useHolder()
const votes = computed(() => game.jury ?? {})
const open = computed(() => votesOpen(Object.keys(votes.value).length, progress))
const tally = computed(() => ({
  truths: jurorsSaying('true', votes.value, open.value).length,
  bluffs: jurorsSaying('bluff', votes.value, open.value).length,
}))
const own = computed(() => votes.value[holder.player?.id ?? ''])
</script>

<template>
  <p v-if="own && held !== null" class="small brass">
    {{ held === (own === 'true') ? $t('juror.right') : $t('juror.wrong') }}
  </p>
  <p v-else-if="open > 0 && held === null" class="brass">{{ $t('juror.tally', tally) }}</p>
</template>
