<script setup lang="ts">
import { computed } from 'vue'
import { useLastReveal } from './recap'
import { useSentences } from './sentences'

/** How the last round ended. It stays up until somebody opens this one. */
const last = useLastReveal()
const sentences = useSentences()
const told = computed(() => last.game && sentences.verdict(last.game))
</script>

<template>
  <p v-if="told" class="recap caption">{{ told.sum }}<br />{{ told.outcome }}</p>
</template>
