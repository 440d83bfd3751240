<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import { useI18n } from 'vue-i18n'
import type { PlayerView } from '#shared/protocol/room'
import Button from '../../kit/Button.vue'
import Drilldown from '../../kit/Drilldown.vue'
import Tile from '../../kit/Tile.vue'
import NameForm from '../NameForm.vue'
import { useHost } from '../host'
import { useRemovePlayer } from './add-remove'
import PlayerCard from './PlayerCard.vue'

const { id } = defineProps<{ id: string }>()
const emit = defineEmits<{ gone: [] }>()

const { t } = useI18n()
const remove = useRemovePlayer()
const { room, run, askThenRun } = useHost()

const renaming = ref(false)
const forgotten = ref(false)
const player = computed(() => room.value.players.find((each) => each.id === id))
watch(player, (still) => still || emit('gone'))

async function rename(name: string): Promise<void> {
  if (await run({ type: 'rename', player: id, name })) renaming.value = false
}

function toggleHost({ host, name }: PlayerView): void {
  const command = { type: 'pass-host', player: host ? null : id } as const
  // A phone that gives up its rights cannot take them back; the TV always can.
  if (room.value.yours.length === 0) return void run(command)
  const title = host ? t('host.rights.ask-drop') : t('host.rights.ask-pass', { name })
  const verb = host ? t('host.rights.take') : t('host.rights.give')
  const question = { title, consequence: t('host.rights.consequence'), verb }
  void askThenRun(() => (player.value?.host === host ? question : null), command)
}

async function forget({ name }: PlayerView): Promise<void> {
  const question = {
    title: t('host.forget-guest.ask', { name }),
    consequence: t('host.forget-guest.consequence'),
    verb: t('forget'),
  }
  forgotten.value = await askThenRun(() => (player.value ? question : null), {
    type: 'forget-player',
    player: id,
  })
}
</script>

<template>
  <Drilldown v-if="player" :open="renaming" :title="t('host.rename.name')" @back="renaming = false">
    <PlayerCard v-if="!room.venue" :player />
    <div class="tiles">
      <Tile
        icon="pencil"
        :label="t('host.rename.name')"
        :line="t('host.rename.line')"
        @press="renaming = true"
      />
      <Tile
        v-if="!player.bot"
        icon="robot"
        :label="t('host.stand-in.name')"
        :line="player.standIn ? t('host.stand-in.on') : t('host.stand-in.off')"
        :aria-pressed="player.standIn"
        @press="run({ type: 'stand-in', player: id, on: !player.standIn })"
      />
      <Tile
        v-if="!player.bot && !room.venue"
        icon="crown"
        :label="player.host ? t('host.rights.take') : t('host.rights.give')"
        :line="player.host ? t('host.rights.take-line') : t('host.rights.give-line')"
        @press="toggleHost(player)"
      />
      <Tile
        icon="cross"
        danger
        :label="t('host.remove.name')"
        :line="t('host.remove.line')"
        @press="remove(id)"
      />
    </div>
    <!-- A phone with host rights is a guest's, and may not. -->
    <div v-if="!player.bot && room.yours.length === 0" class="row">
      <Button small @click="forget(player)">{{ t('host.forget-guest.name') }}</Button>
      <p class="caption" role="status">{{ forgotten ? t('host.forget-guest.done') : '' }}</p>
    </div>
    <template #subpage>
      <NameForm :label="t('host.rename.label')" :initial="player.name" @named="rename" />
    </template>
  </Drilldown>
</template>
