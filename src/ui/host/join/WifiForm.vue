<script setup lang="ts">
import { computed, ref } from 'vue'
import { useI18n } from 'vue-i18n'
import QrCode from '../../QrCode.vue'
import { wifiLink } from '../../wifi-link'
import TextField from '../controls/TextField.vue'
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
    verb: t('host.forget'),
  }
  void askThenRun(() => wifi.value && question, { type: 'configure', wifi: null })
}
</script>

<template>
  <div class="wifi">
    <form class="stack" @submit.prevent="run({ type: 'configure', wifi: { name, password } })">
      <TextField v-model="name" :label="t('host.wifi.network')" :longest="32" :saved="wifi?.name" />
      <TextField
        v-model="password"
        :label="t('host.wifi.password')"
        :longest="64"
        :saved="wifi?.password"
      />
      <p class="quiet">{{ t('host.wifi.warning') }}</p>
      <div class="row">
        <button class="button primary" :disabled="!name">{{ t('host.save') }}</button>
        <button v-if="wifi" type="button" class="button" @click="forget">
          {{ t('host.forget') }}
        </button>
      </div>
    </form>
    <QrCode v-if="wifi" :text="wifiLink(wifi)" :label="t('host.wifi.qr', { name: wifi.name })" />
  </div>
</template>

<style scoped>
.wifi {
  display: flex;
  flex-wrap: wrap;
  gap: 1em 2em;
  align-items: flex-start;
  justify-content: center;
}

form {
  flex: 1 1 16em;
}

.qr {
  width: 15em;
  max-width: 100%;
}
</style>
