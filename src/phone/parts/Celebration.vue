<script setup lang="ts">
import { onMounted } from 'vue'
import Confetti from '#ui/props/Confetti.vue'
import { useSound } from '#ui/sound/sound'
import { buzz } from '../device/buzz'

/** A `loud` one is heard and felt too, for a win that no table has cheered. */
const { loud } = defineProps<{ loud?: boolean }>()

const sound = useSound()

onMounted(() => {
  if (!loud) return
  sound.play('win')
  buzz('win')
})
</script>

<template>
  <div class="backdrop"><Confetti :count="48" /></div>
</template>

<style scoped>
.backdrop {
  bottom: 35%;
  font-size: var(--space-3);
}
</style>
