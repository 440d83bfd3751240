<script setup lang="ts">
import { useId } from 'vue'
import { PARTY_LENGTHS } from '#shared/protocol/event'
import Button from '../../kit/Button.vue'

/** One tap on a length starts a party. It uses none of the host's words, so a phone's lobby has it at once. */
defineEmits<{ start: [minutes: number] }>()

const id = useId()
</script>

<template>
  <div class="party-buttons" role="group" :aria-labelledby="id">
    <span :id class="display">{{ $t('play.startParty') }}</span>
    <Button
      v-for="minutes in PARTY_LENGTHS"
      :key="minutes"
      kind="primary"
      small
      @click="$emit('start', minutes)"
    >
      {{ $t('play.minutes', minutes) }}
    </Button>
  </div>
</template>

<style scoped>
.party-buttons {
  display: flex;
  flex-wrap: wrap;
  gap: var(--gap-hair) var(--gap);
  text-align: center;
}

span {
  width: 100%;
}

.kit-button {
  flex: 1 0 auto;
}
</style>
