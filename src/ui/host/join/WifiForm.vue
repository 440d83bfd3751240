<script setup lang="ts">
import { computed, ref } from 'vue'
import { useI18n } from 'vue-i18n'
import QrCode from '../../QrCode.vue'
import { wifiLink } from '../../wifi-link'
import Button from '../../kit/Button.vue'
import TextField from '../TextField.vue'
import { useHost } from '../host'

const { t } = useI18n()
const { room, run, askThenRun } = useHost()

const wifi = computed(() => room.value.desk.preferences.wifi)
const name = ref(wifi.value?.name ?? '')
const password = ref(wifi.value?.password ?? '')

function forget(): void {
  const question = {
    title: t('host.wifi.ask'),
    consequence: t('host.wifi.consequence'),
    verb: t('forget'),
  }
  void askThenRun(() => wifi.value && question, { type: 'configure', wifi: null })
}
</script>

<template>
  <div class="row">
    <form class="stack" @submit.prevent="run({ type: 'configure', wifi: { name, password } })">
      <TextField v-model="name" :label="t('host.wifi.network')" :longest="32" :saved="wifi?.name" />
      <TextField
        v-model="password"
        :label="t('host.wifi.password')"
        :longest="64"
        :saved="wifi?.password"
      />
      <p class="caption">{{ t('host.wifi.warning') }}</p>
      <div class="row">
        <Button kind="primary" :disabled="!name">{{ t('save') }}</Button>
        <Button v-if="wifi" type="button" @click="forget">
          {{ t('forget') }}
        </Button>
      </div>
    </form>
    <QrCode v-if="wifi" :text="wifiLink(wifi)" :label="t('host.wifi.qr', { name: wifi.name })" />
  </div>
</template>

<style scoped>
form {
  flex: 1 1 16em;
}

.qr {
  width: 13em;
  max-width: 100%;
  margin: auto;
}
</style>
