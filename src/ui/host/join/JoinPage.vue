<script setup lang="ts">
import { ref } from 'vue'
import { useI18n } from 'vue-i18n'
import QrCode from '../../QrCode.vue'
import Detour from '../controls/Detour.vue'
import OnOff from '../controls/OnOff.vue'
import Tile from '../controls/Tile.vue'
import { useHost } from '../host'
import AddressList from './AddressList.vue'
import CureList from './CureList.vue'
import WifiForm from './WifiForm.vue'

const { t } = useI18n()
const { room, run } = useHost()

const detour = ref<'address' | 'wifi' | 'help' | null>(null)
</script>

<template>
  <Detour
    v-if="room.join"
    :open="detour !== null"
    :title="t(`host.${detour ?? 'help'}.name`)"
    @back="detour = null"
  >
    <div class="directions felt">
      <QrCode :text="room.join.url" :label="t('host.join-qr')" />
      <p class="display">
        {{ room.join.typed }}<br />{{ t('host.tab.room') }}
        <span class="brass">{{ room.code }}</span>
      </p>
    </div>
    <div class="tiles">
      <Tile
        icon="ring"
        :label="t('host.address.name')"
        :line="t('host.address.line')"
        @press="detour = 'address'"
      />
      <Tile
        icon="wifi"
        :label="t('host.wifi.name')"
        :line="t('host.wifi.line')"
        @press="detour = 'wifi'"
      />
      <Tile
        icon="help"
        :label="t('host.help.name')"
        :line="t('host.help.line')"
        @press="detour = 'help'"
      />
    </div>
    <OnOff
      :name="t('host.secure.name')"
      :line="room.join.secure ? t('host.secure.on') : t('host.secure.off')"
      :on="room.join.secure"
      @set="run({ type: 'configure', secureJoin: $event })"
    />
    <template #detour>
      <AddressList v-if="detour === 'address'" :join="room.join" />
      <WifiForm v-else-if="detour === 'wifi'" />
      <CureList v-else />
    </template>
  </Detour>
</template>

<style scoped>
.directions {
  display: flex;
  flex-wrap: wrap;
  gap: 0.6em 1.6em;
  align-items: center;
  justify-content: center;
  padding: 0.6em;
}

.qr {
  width: 9em;
}

p {
  min-width: 0;
  font-size: 1.15em;
  line-height: 1.3;
  overflow-wrap: anywhere;
  text-align: center;
}

.wide p {
  max-width: 18em;
  font-size: 1.7em;
}
</style>
