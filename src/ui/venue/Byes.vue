<script setup lang="ts">
import { computed } from 'vue'
import { useHub } from '../connection/hub'
import { nameAFew } from './words'

/** Who was reinstated straight into the next heat, and so is at no table yet. */
const { byes } = defineProps<{ byes: readonly string[] }>()

const hub = useHub()
const names = computed(() => nameAFew(byes.flatMap((id) => hub.player(id)?.name ?? [])))
</script>

<template>
  <p>{{ $t('venue.reinstate.byes', { names }) }}</p>
</template>
