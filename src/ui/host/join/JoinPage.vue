<script setup lang="ts">
import { ref } from 'vue'
import { useI18n } from 'vue-i18n'
import QrCode from '../../QrCode.vue'
import Card from '../../kit/Card.vue'
import Drilldown from '../../kit/Drilldown.vue'
import Switch from '../../kit/Switch.vue'
import Tile from '../../kit/Tile.vue'
import { useHost } from '../host'
import AddressList from './AddressList.vue'
import Troubleshooting from './Troubleshooting.vue'
import WifiForm from './WifiForm.vue'

const { t } = useI18n()
const { room, run } = useHost()

const subpage = ref<'address' | 'wifi' | 'help' | null>(null)
</script>

<template>
  <Drilldown
    v-if="room.join"
    :open="subpage !== null"
    :title="t(`host.${subpage ?? 'help'}.name`)"
    @back="subpage = null"
  >
    <Card class="directions row" inset>
      <QrCode :text="room.join.url" :label="t('host.join-qr')" />
      <p class="display heading">
        {{ room.join.typed }}<br />{{ t('host.tab.room') }}
        <span class="accent">{{ room.code }}</span>
      </p></Card
    >
    <div class="tiles">
      <Tile
        icon="ring"
        :label="t('host.address.name')"
        :line="t('host.address.line')"
        @press="subpage = 'address'"
      />
      <Tile
        icon="wifi"
        :label="t('host.wifi.name')"
        :line="t('host.wifi.line')"
        @press="subpage = 'wifi'"
      />
      <Tile
        icon="help"
        :label="t('host.help.name')"
        :line="t('host.help.line')"
        @press="subpage = 'help'"
      />
    </div>
    <Switch
      :label="t('host.secure.name')"
      :line="room.join.secure ? t('host.secure.on') : t('host.secure.off')"
      :model-value="room.join.secure"
      @update:model-value="run({ type: 'configure', secureJoin: $event })"
    />
    <template #subpage>
      <AddressList v-if="subpage === 'address'" :join="room.join" />
      <WifiForm v-else-if="subpage === 'wifi'" />
      <Troubleshooting v-else />
    </template>
  </Drilldown>
</template>

<style scoped>
.directions {
  flex: 1;
  place-content: center;
  padding-block: var(--gap);
  text-align: center;
}

.qr {
  width: 7.5em;
}
</style>
