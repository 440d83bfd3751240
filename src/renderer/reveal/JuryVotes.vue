<script setup lang="ts">
import { computed } from 'vue'
import type { Vote } from '#shared/protocol/game'
import Icon from '#ui/Icon.vue'
import EmblemMark from '#ui/EmblemMark.vue'
import { jurorsSaying, votesOpen } from '#ui/jury'
import { useNight } from '../stores/night'

const MOST_EMBLEMS = 7

const { votes, progress } = defineProps<{
  votes: Readonly<Record<string, Vote>>
  progress: number
  /** Null until the verdict. */
  held: boolean | null
}>()

const night = useNight()

const open = computed(() => votesOpen(Object.keys(votes).length, progress))
const sides = computed(() =>
  (['true', 'bluff'] as const).map((says) => ({
    says,
    jurors: jurorsSaying(says, votes, open.value).map(night.player),
  })),
)
</script>

<template>
  <div v-if="open > 0" class="jury flex-row">
    <span>{{ $t('reveal.jury') }}</span>
    <p
      v-for="{ says, jurors } in sides"
      :key="says"
      class="side flex-row"
      :class="{ right: held === (says === 'true') }"
    >
      <Icon v-if="held === (says === 'true')" name="tick" :label="$t('reveal.right')" />
      {{ $t(`reveal.votes.${says}`, jurors.length) }}
      <EmblemMark
        v-for="juror in jurors.slice(0, MOST_EMBLEMS)"
        :key="juror.id"
        class="juror pop"
        :emblem="juror.look.emblem"
        :colour="juror.look.colour"
      />
    </p>
  </div>
</template>

<style scoped>
.jury,
.side {
  gap: 12px;
  white-space: nowrap;
}

.side {
  gap: 6px;
  padding: 0 16px;
  border: 3px solid transparent;
  border-radius: 22px;
  background: var(--felt-dark);
}

.right {
  border-color: var(--brass);
  background: var(--ink);
  color: var(--brass);
}
</style>
