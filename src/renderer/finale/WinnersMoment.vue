<script setup lang="ts">
import { computed } from 'vue'
import { tint } from '#ui/tint'
import { vFirstFocus } from '../stage/focus'
import { useNight } from '../stores/night'
import Confetti from './Confetti.vue'
import Trophy from './Trophy.vue'

/** The slot takes the place of the way on to the results. */
const { winner } = defineProps<{ winner: string; headline?: string }>()
defineEmits<{ done: [] }>()

const night = useNight()
const who = computed(() => night.player(winner))
</script>

<template>
  <section class="screen moment centre-grid" :style="tint(who.look.colour)">
    <Confetti />
    <Trophy class="prize" :look="who.look" />
    <h1 class="display pop" :class="{ long: who.name.length > 12 }">
      {{ headline ?? $t('game.wins', { name: who.name }) }}
    </h1>
    <slot
      ><button v-if="night.hosting" v-first-focus class="button" @click="$emit('done')">
        {{ $t('finale.results') }}
      </button></slot
    >
  </section>
</template>

<style scoped>
.moment {
  gap: 30px;
  place-content: center;
  background: radial-gradient(closest-side, rgba(242, 193, 91, 0.36), rgba(242, 193, 91, 0));
  text-align: center;
}

.prize {
  font-size: 340px;
}

h1 {
  position: relative;
  font-size: 140px;
  overflow-wrap: anywhere;
  animation-delay: 0.3s;
}

.long {
  font-size: 92px;
}
</style>
