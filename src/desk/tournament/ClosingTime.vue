<script setup lang="ts">
import { useI18n } from 'vue-i18n'
import { useHubTime } from '#ui/hub-time'

/** `finishBy` is the time that the field stands for. */
defineProps<{ finishBy: number | null }>()
/** `HH:MM`, or empty for no limit. */
const clock = defineModel<string>({ required: true })

const { t } = useI18n()
const now = useHubTime()
</script>

<template>
  <div class="row">
    <label class="display brass" for="finish-by">{{ t('desk.setUp.finishBy') }}</label>
    <input id="finish-by" v-model="clock" class="field" type="time" />
    <button v-if="clock" class="button" @click="clock = ''">{{ t('desk.setUp.anyTime') }}</button>
    <p v-if="finishBy !== null && finishBy <= now" class="passed" role="alert">
      {{ t('desk.setUp.passed') }}
    </p>
  </div>
</template>

<style scoped>
label {
  flex: 99 1 auto;
  font-size: 1.15em;
}

/* A line of its own, which does not widen the row. */
.passed {
  width: 0;
  min-width: 100%;
  color: var(--red-text);
}
</style>
