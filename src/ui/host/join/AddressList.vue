<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import type { JoinInfo } from '#shared/protocol/room'
import Pager from '../../kit/Pager.vue'
import Tile from '../../kit/Tile.vue'
import { useHost } from '../host'

const { join } = defineProps<{ join: JoinInfo }>()

const { t } = useI18n()
const { room, run } = useHost()

/** A pick that the laptop has lost is not in force. */
const picked = computed(
  () =>
    join.addresses.find(({ address }) => address === room.value.desk.preferences.address)
      ?.address ?? null,
)
const choices = computed(() => [
  { address: null, adapter: t('host.address.best') },
  ...join.addresses,
])
</script>

<template>
  <p v-if="join.addresses.length === 0">{{ t('host.address.none') }}</p>
  <p v-else>{{ t('host.address.now', { address: join.typed }) }}</p>
  <Pager v-slot="{ page }" :items="choices" :size="4">
    <div class="tiles pairs">
      <Tile
        v-for="{ address, adapter } in page"
        :key="address ?? ''"
        :label="address ?? t('host.automatic')"
        :line="adapter"
        :aria-pressed="address === picked"
        @press="run({ type: 'configure', address })"
      />
    </div>
  </Pager>
</template>
