<script setup lang="ts">
import { useI18n } from 'vue-i18n'
import Setting from './Setting.vue'

defineProps<{ name: string; line: string; on: boolean }>()
defineEmits<{ set: [on: boolean] }>()

const { t } = useI18n()
</script>

<template>
  <Setting
    :name
    :line
    :choices="[false, true]"
    :chosen="on"
    :label="(choice) => (choice ? t('switch.on') : t('switch.off'))"
    @choose="$emit('set', $event)"
  />
</template>
