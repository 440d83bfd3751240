<script setup lang="ts">
import Tile from '../../kit/Tile.vue'
import { useEndCommands } from '../end-commands'
import { useHost } from '../host'
import Moderation from '../players/Moderation.vue'
import LockAndCode from './LockAndCode.vue'
import StorageNotices from './StorageNotices.vue'

const { room, done } = useHost()
const { newNight } = useEndCommands()

async function startAfresh(): Promise<void> {
  if (await newNight()) done()
}
</script>

<template>
  <Moderation>
    <template #above>
      <h2 class="display title">
        {{ $t('host.tab.room') }} <span class="accent">{{ room.code }}</span>
      </h2>
    </template>
    <div class="tiles">
      <LockAndCode />
      <Tile
        icon="moon"
        danger
        :label="$t('host.new-night.name')"
        :line="$t('host.new-night.line')"
        @press="startAfresh"
      />
    </div>
    <StorageNotices />
  </Moderation>
</template>
