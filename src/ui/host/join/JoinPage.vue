<script setup lang="ts">
import { ref } from 'vue'
import QrCode from '../../QrCode.vue'
import Card from '../../kit/Card.vue'
import Drilldown from '../../kit/Drilldown.vue'
import Switch from '../../kit/Switch.vue'
import Tile from '../../kit/Tile.vue'
import { useHost } from '../host'
import AddressList from './AddressList.vue'
import Troubleshooting from './Troubleshooting.vue'
import WifiForm from './WifiForm.vue'

const SUBPAGES = { address: 'ring', wifi: 'wifi', help: 'help' } as const

const { room, run } = useHost()

const subpage = ref<keyof typeof SUBPAGES | null>(null)
</script>

<template>
  <Drilldown
    v-if="room.join"
    :open="subpage !== null"
    :title="$t(`host.${subpage ?? 'help'}.name`)"
    @back="subpage = null"
  >
    <Card class="row centred" inset>
      <QrCode :text="room.join.url" :label="$t('host.join-qr')" />
      <p class="display heading">
        {{ room.join.typed }}<br />{{ $t('host.tab.room') }}
        <span class="accent">{{ room.code }}</span>
      </p>
    </Card>
    <div class="tiles">
      <Tile
        v-for="(icon, name) in SUBPAGES"
        :key="name"
        :icon
        :label="$t(`host.${name}.name`)"
        :line="$t(`host.${name}.line`)"
        @press="subpage = name"
      />
    </div>
    <Switch
      :label="$t('host.secure.name')"
      :line="room.join.secure ? $t('host.secure.on') : $t('host.secure.off')"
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
.qr {
  width: 7.5em;
}
</style>
