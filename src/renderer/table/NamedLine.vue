<script setup lang="ts">
import { I18nT } from 'vue-i18n'

/** A message with a `{name}` in full, on as many lines as that takes. */
defineProps<{ message: string; name: string }>()
</script>

<template>
  <p class="named-line">
    <I18nT :keypath="message" tag="span" scope="global">
      <template #name
        ><bdi>{{ name }}</bdi></template
      >
      <template #said><slot /></template>
    </I18nT>
  </p>
</template>

<style scoped>
.named-line {
  overflow-wrap: anywhere;
  text-wrap: balance;
}
</style>
