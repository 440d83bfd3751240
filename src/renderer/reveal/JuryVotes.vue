<script setup lang="ts">
import { computed } from 'vue'
import { isRight, type Vote } from '#shared/protocol/game'
import { jurorsSaying } from '#ui/jury'
import Envelope from '#ui/props/Envelope.vue'

const { votes, open } = defineProps<{
  votes: Readonly<Record<string, Vote>>
  /** Whether they are all the jury's. */
  jury: boolean
  /** How many have been counted. */
  open: number
  /** Null until the verdict. */
  held: boolean | null
}>()

const sides = computed(() =>
  (['true', 'bluff'] as const).map((says) => ({
    says,
    count: jurorsSaying(says, votes, open).length,
  })),
)
</script>

<template>
  <div class="jury">
    <span>{{ jury ? $t('reveal.jury') : $t('reveal.predictions') }}</span>
    <p
      v-for="{ says, count } in sides"
      :key="says"
      class="side"
      :class="{ right: isRight(says, held) }"
    >
      <Envelope class="sealed" :right="held === null ? undefined : isRight(says, held)" />
      {{ $t(`reveal.votes.${says}`, count) }}
      <span v-if="isRight(says, held)" class="visually-hidden">{{ $t('reveal.right') }}</span>
    </p>
  </div>
</template>

<style scoped>
.jury,
.side {
  display: flex;
  gap: var(--space-3);
  align-items: center;
}

.side {
  padding: var(--space-1) var(--space-3);
  border-radius: var(--radius-tag);
  background: var(--ink);
}

.right {
  background: var(--true);
  color: var(--ink);
}

.sealed {
  font-size: var(--tv-4);
}
</style>
