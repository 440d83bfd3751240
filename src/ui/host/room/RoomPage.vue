<script setup lang="ts">
import { useI18n } from 'vue-i18n'
import Tile from '../controls/Tile.vue'
import { useHost } from '../host'
import StorageNotices from './StorageNotices.vue'

const { t } = useI18n()
const { room, run, askThenRun, done } = useHost()

async function confirm(type: 'change-code' | 'new-night'): Promise<void> {
  const question = {
    title: t(`host.${type}.ask`),
    consequence: t(`host.${type}.consequence`),
    verb: t(`host.${type}.name`),
  }
  if ((await askThenRun(question, { type })) && type === 'new-night') done()
}
</script>

<template>
  <div class="stack fill">
    <h2 class="code felt display">
      {{ t('host.tab.room') }} <span class="brass">{{ room.code }}</span>
    </h2>
    <div class="tiles">
      <Tile
        :icon="room.locked ? 'locked' : 'unlocked'"
        :label="room.locked ? t('host.unlock.name') : t('host.lock.name')"
        :line="room.locked ? t('host.unlock.line') : t('host.lock.line')"
        @press="run({ type: 'lock', on: !room.locked })"
      />
      <Tile
        icon="ring"
        :label="t('host.change-code.name')"
        :line="t('host.change-code.line')"
        @press="confirm('change-code')"
      />
      <Tile
        icon="moon"
        danger
        :label="t('host.new-night.name')"
        :line="t('host.new-night.line')"
        @press="confirm('new-night')"
      />
    </div>
    <StorageNotices />
  </div>
</template>

<style scoped>
.code {
  display: flex;
  flex: 1;
  gap: 0.4em;
  align-items: center;
  justify-content: center;
  padding: 0.25em;
  border-width: 0.06em;
  border-radius: 0.7em;
  font-size: 1.8em;
}

.wide .code {
  font-size: 2.4em;
}

.brass {
  letter-spacing: 0.12em;
}
</style>
