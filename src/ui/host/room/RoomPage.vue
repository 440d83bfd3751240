<script setup lang="ts">
import { ref } from 'vue'
import { useI18n } from 'vue-i18n'
import Detour from '../controls/Detour.vue'
import Tile from '../controls/Tile.vue'
import { useEndings } from '../endings'
import { useHost } from '../host'
import AllowName from '../players/AllowName.vue'
import RemoveMany from '../players/RemoveMany.vue'
import DoorTiles from './DoorTiles.vue'
import StorageNotices from './StorageNotices.vue'

const { t } = useI18n()
const { room, done } = useHost()
const { newNight } = useEndings()

const detour = ref<'sweep' | 'allow' | null>(null)

async function startAfresh(): Promise<void> {
  if (await newNight()) done()
}
</script>

<template>
  <Detour
    :open="detour !== null"
    :title="detour ? t(`host.${detour}.name`) : ''"
    @back="detour = null"
  >
    <div class="row">
      <h2 class="code felt display">
        {{ t('host.tab.room') }} <span class="brass">{{ room.code }}</span>
      </h2>
      <button class="button" @click="detour = 'sweep'">{{ t('host.sweep.name') }}</button>
      <button class="button" @click="detour = 'allow'">{{ t('host.allow.name') }}</button>
    </div>
    <div class="tiles">
      <DoorTiles />
      <Tile
        icon="moon"
        danger
        :label="t('host.new-night.name')"
        :line="t('host.new-night.line')"
        @press="startAfresh"
      />
    </div>
    <StorageNotices />
    <template #detour>
      <RemoveMany v-if="detour === 'sweep'" />
      <AllowName v-else />
    </template>
  </Detour>
</template>

<style scoped>
.code {
  display: flex;
  flex: 1 1 100%;
  gap: 0.4em;
  align-items: center;
  justify-content: center;
  padding: 0.25em;
  border-width: 0.06em;
  border-radius: 0.7em;
  font-size: 1.8em;
}

.wide .code {
  flex-basis: 0;
  white-space: nowrap;
  font-size: 2.4em;
}

.brass {
  letter-spacing: 0.12em;
}
</style>
