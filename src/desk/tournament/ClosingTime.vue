<script setup lang="ts">
import { useHubTime } from '#ui/hub-time'
import Button from '#ui/kit/Button.vue'
import Field from '#ui/kit/Field.vue'

/** `finishBy` is the time that the field stands for. */
defineProps<{ finishBy: number | null }>()
/** `HH:MM`, or empty for no limit. */
const clock = defineModel<string>({ required: true })

const now = useHubTime()
</script>

<template>
  <div class="field-row">
    <Field
      v-model="clock"
      type="time"
      :label="$t('desk.setUp.finishBy')"
      :error="finishBy !== null && finishBy <= now ? $t('desk.setUp.passed') : undefined"
    />
    <Button v-if="clock" @click="clock = ''">{{ $t('desk.setUp.anyTime') }}</Button>
  </div>
</template>
