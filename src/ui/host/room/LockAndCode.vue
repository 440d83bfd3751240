<script setup lang="ts">
import { reactive } from 'vue'
import { useI18n } from 'vue-i18n'
import Tile from '../../kit/Tile.vue'
import { useHost } from '../host'
import type { Question } from '../sender'

const { t } = useI18n()
const { room, run, askThenRun } = useHost()

function changeCode(): void {
  const { code } = room.value
  const ticked = reactive(new Set<string>())

  function question(): Question | null {
    if (room.value.code !== code) return null
    const asked = {
      title: t('host.change-code.ask'),
      consequence: t('host.change-code.consequence'),
      verb: t('host.change-code.name'),
    }
    const items = room.value.desk.screens.map((screen) => ({
      id: String(screen.number),
      label: t('host.change-code.screen', { ...screen }),
    }))
    if (items.length === 0) return asked
    return {
      ...asked,
      consequence: t('host.change-code.with-screens'),
      checklist: { label: t('host.change-code.keep'), items, ticked },
    }
  }

  void askThenRun(question, () => ({ type: 'change-code', keep: [...ticked].map(Number) }))
}
</script>

<template>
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
    @press="changeCode"
  />
</template>
