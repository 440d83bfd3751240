<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import Cup from '#ui/Cup.vue'
import { tint } from '#ui/tint'
import { vFirstFocus } from '../stage/focus'
import { useNight } from '../stores/night'
import Confetti from './Confetti.vue'

const { winner } = defineProps<{ winner: string }>()
defineEmits<{ done: [] }>()

const { t } = useI18n()
const night = useNight()
const who = computed(() => night.player(winner))
</script>

<template>
  <section class="screen moment" :style="tint(who.look.colour)">
    <Confetti />
    <div class="trophy">
      <svg class="crown" viewBox="0 0 60 36" aria-hidden="true">
        <path d="m3 8 14 12L30 3l13 17L57 8l-6 25H9z" />
      </svg>
      <Cup :look="who.look" />
    </div>
    <h1 class="display pop">{{ t('finale.wins', { name: who.name }) }}</h1>
    <button v-if="night.hosting" v-first-focus class="button" @click="$emit('done')">
      {{ t('finale.results') }}
    </button>
  </section>
</template>

<style scoped>
.moment {
  display: grid;
  gap: 30px;
  place-content: center;
  place-items: center;
  background: radial-gradient(closest-side, rgba(242, 193, 91, 0.36), rgba(242, 193, 91, 0));
  text-align: center;
}

.trophy {
  display: grid;
  justify-items: center;
  font-size: 340px;
  animation: pop 0.7s var(--spring) backwards;
}

.crown {
  width: 190px;
  margin-bottom: -14px;
  fill: var(--brass);
  stroke: var(--brass);
  stroke-linejoin: round;
  stroke-width: 5;
  animation: crown 0.6s 0.6s var(--spring) backwards;
}

h1 {
  position: relative;
  font-size: 140px;
  overflow-wrap: anywhere;
  animation-delay: 0.3s;
}

@keyframes crown {
  from {
    transform: translateY(-160px) rotate(-25deg);
    opacity: 0;
  }
}
</style>
