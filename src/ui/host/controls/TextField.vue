<script setup lang="ts">
defineProps<{ label: string; longest?: number }>()
const text = defineModel<string>({ required: true })
</script>

<template>
  <label>
    <span class="quiet">{{ label }}</span>
    <input
      v-model="text"
      class="field"
      :maxlength="longest"
      autocomplete="off"
      autocapitalize="off"
      autocorrect="off"
      spellcheck="false"
      @focus="($event.target as HTMLInputElement).select()"
    />
  </label>
</template>

<style scoped>
label {
  display: grid;
  gap: 0.35em;
  max-width: 28em;
}

.field {
  font-size: 1.25em;
}
</style>
