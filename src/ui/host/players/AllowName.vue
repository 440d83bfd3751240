<script setup lang="ts">
import { ref } from 'vue'
import { useI18n } from 'vue-i18n'
import NameForm from '../controls/NameForm.vue'
import { useHost } from '../host'

const { t } = useI18n()
const { run } = useHost()

const allowed = ref('')

async function allow(name: string): Promise<void> {
  allowed.value = ''
  if (await run({ type: 'allow-name', name })) allowed.value = name.trim()
}
</script>

<template>
  <p>{{ t('host.allow.line') }}</p>
  <NameForm :label="t('host.allow.label')" @named="allow" />
  <p class="brass" role="status">{{ allowed && t('host.allow.done', { name: allowed }) }}</p>
</template>
