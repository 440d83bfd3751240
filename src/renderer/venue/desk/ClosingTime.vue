<script setup lang="ts">
import { useI18n } from 'vue-i18n'

/** `HH:MM`, or empty for no limit. */
const clock = defineModel<string>({ required: true })

const { t } = useI18n()
</script>

<template>
  <div class="row">
    <label class="display brass" for="finish-by">{{ t('venue.setUp.finishBy') }}</label>
    <input id="finish-by" v-model="clock" class="field" type="time" />
    <button v-if="clock" class="button" @click="clock = ''">{{ t('venue.setUp.anyTime') }}</button>
  </div>
</template>

<style scoped>
label {
  flex: 99 1 auto;
  font-size: 1.15em;
}
</style>
