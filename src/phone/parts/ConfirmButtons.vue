<script
  setup
  lang="ts"
  generic="Choice extends { label: string; question: string; grave?: boolean }"
>
import { shallowRef } from 'vue'
import { vFocus } from './focus'

/**
 * Buttons that a slip of the thumb cannot work. The first tap asks, and the way back takes the
 * button's place, so a double tap undoes itself. The slot holds the everyday controls above them.
 */
defineProps<{ choices: readonly Choice[] }>()
const emit = defineEmits<{ confirm: [choice: Choice] }>()
const asking = shallowRef<Choice | null>(null)

function confirm(): void {
  if (asking.value) emit('confirm', asking.value)
  asking.value = null
}
</script>

<template>
  <template v-if="asking">
    <button v-focus class="button danger confirm pop" @click="confirm">
      <span class="display">{{ asking.label }}</span>
      {{ ' ' }}
      <span class="small">{{ asking.question }}</span>
    </button>
    <button class="button" @click="asking = null">{{ $t('kit.cancel') }}</button>
  </template>
  <template v-else>
    <slot />
    <div v-if="choices.length > 0" class="row">
      <button
        v-for="choice in choices"
        :key="choice.label"
        class="button wide"
        :class="{ danger: choice.grave }"
        @click="asking = choice"
      >
        {{ choice.label }}
      </button>
    </div>
  </template>
</template>

<style scoped>
.confirm {
  flex-direction: column;
  min-height: 6.2em;
}

.display {
  font-size: 1.5em;
}
</style>
