<script setup lang="ts" generic="Part extends keyof Outfit">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import type { PlayerView } from '#shared/protocol/room'
import Cup from '#ui/cast/Cup.vue'
import Die from '#ui/Die.vue'
import Button from '#ui/kit/Button.vue'
import { isWorn, surprise, type Outfit } from './looks'

/** Every hat, or every colour. One that someone else has bears their cup, and is taken if it would make twins. */
const { part, choices, name, own, others } = defineProps<{
  part: Part
  choices: readonly Outfit[Part][]
  name: (choice: Outfit[Part]) => string
  own: Outfit
  others: readonly PlayerView[]
}>()
const emit = defineEmits<{ choose: [outfit: Partial<Outfit>] }>()

const { t } = useI18n()
const worn = computed(() => others.map(({ look }) => look))

const cells = computed(() =>
  choices.map((choice) => {
    const wearer = others.find(({ look }) => look[part] === choice)
    const label = wearer ? t('cup.worn', { what: name(choice), name: wearer.name }) : name(choice)
    const chosen = choice === own[part]
    const taken = !chosen && isWorn({ ...own, [part]: choice }, worn.value)
    return { choice, wearer, label, chosen, taken }
  }),
)
</script>

<template>
  <div class="swatches">
    <button
      v-for="{ choice, wearer, label, chosen, taken } in cells"
      :key="choice"
      class="swatch"
      :class="{ worn: wearer }"
      :aria-label="label"
      :aria-pressed="chosen"
      :disabled="taken"
      @click="emit('choose', { [part]: choice })"
    >
      <slot :choice />
      <Cup v-if="wearer" :player="wearer" still data-layout="ignore" />
    </button>
    <Button class="surprise" small @click="emit('choose', surprise(own, worn, Math.random))">
      <Die :face="5" aria-hidden="true" />{{ t('cup.surprise') }}
    </Button>
  </div>
</template>

<style scoped>
.swatches {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(max(var(--target), 14%), 1fr));
  gap: var(--gap-tight);
}

.swatch {
  --size: clamp(40px, 12.5vw, 52px);
  position: relative;
  display: grid;
  place-content: center;
  height: max(var(--target), min(13vw, 6.5vh));
  border-radius: var(--radius-tag);
  background: var(--paper-edge);
  font-size: var(--size);
}

.worn {
  background: var(--wall-edge);
}

.swatch[aria-pressed='true'] {
  background: var(--brass);
  box-shadow: inset 0 0 0 var(--stroke) var(--ivory);
}

.swatch:disabled {
  opacity: 0.3;
}

.cup {
  position: absolute;
  right: var(--gap-hair);
  bottom: 0;
  font-size: calc(var(--size) * 0.4);
}

.surprise {
  grid-column: span 4;
}

.die {
  font-size: var(--text-heading);
  transform: rotate(-10deg);
}

@media (max-width: 319px) {
  .surprise {
    grid-column: 1 / -1;
  }
}
</style>
