<script setup lang="ts">
import { computed, reactive, ref, shallowRef, watch } from 'vue'
import { useI18n } from 'vue-i18n'
import type { Arrival } from '#shared/protocol/room'
import { useHub } from '../../connection/hub'
import Paged from '../controls/Paged.vue'
import Setting from '../controls/Setting.vue'
import Tile from '../controls/Tile.vue'
import { useHost } from '../host'
import type { Question } from '../orders'
import DoorTiles from '../room/DoorTiles.vue'
import { groupArrivals, GROUPINGS, type Group, type Grouping } from './arrival-groups'

const NAMED = 2

const { t, locale } = useI18n()
const hub = useHub()
const { room, request, askThenRun } = useHost()

const by = ref<Grouping>('address')
const arrivals = shallowRef<readonly Arrival[]>()
const removed = ref(0)

/** The host's own players are never swept away. */
const removable = computed(
  () => new Set(room.value.players.flatMap(({ id }) => (room.value.yours.includes(id) ? [] : id))),
)
const present = (among: readonly Arrival[]): Arrival[] =>
  among.filter(({ player }) => removable.value.has(player))
const groups = computed(() => groupArrivals(present(arrivals.value ?? []), by.value))

watch(
  [() => room.value.players.map(({ id }) => id).join(), hub.status],
  async () => {
    if (hub.status.value !== 'online') return
    arrivals.value = (await request({ type: 'arrivals' }))?.arrivals ?? arrivals.value
  },
  { immediate: true },
)

function labelOf([{ address, name, at }]: Group): string {
  if (by.value === 'address') return address
  if (by.value === 'phone') return t('host.sweep.phone-of', { name })
  return t('host.sweep.since', { time: new Date(at).toLocaleTimeString(locale.value) })
}

function namesOf(group: Group): string {
  const names = group.slice(0, NAMED).map(({ name }) => name)
  if (group.length > NAMED) names.push('…')
  return t('host.sweep.who', { names: names.join(', ') }, group.length)
}

async function remove(group: Group): Promise<void> {
  const ticked = reactive(new Set(group.map(({ player }) => player)))
  const chosen = (): string[] =>
    present(group).flatMap(({ player }) => (ticked.has(player) ? player : []))
  let count = 0

  function question(): Question | null {
    const items = present(group).map(({ player, name }) => ({ id: player, label: name }))
    if (items.length === 0) return null
    return {
      title: t('host.sweep.ask', chosen().length),
      consequence: t('host.sweep.consequence'),
      verb: t('host.remove.name'),
      checklist: { label: t('host.tab.players'), items, ticked },
    }
  }

  const done = await askThenRun(question, () => {
    const players = chosen()
    count = players.length
    return { type: 'remove-many', players }
  })
  if (done) removed.value = count
}
</script>

<template>
  <template v-if="removed > 0">
    <p role="status">{{ t('host.sweep.done', removed) }}</p>
    <div class="tiles"><DoorTiles /></div>
    <div class="row">
      <button class="button" @click="removed = 0">{{ t('host.sweep.more') }}</button>
    </div>
  </template>
  <template v-else>
    <Setting
      :name="t('host.sweep.by')"
      :line="t(`host.sweep.${by}.line`)"
      :choices="GROUPINGS"
      :chosen="by"
      :label="(grouping) => t(`host.sweep.${grouping}.name`)"
      @choose="by = $event"
    />
    <p v-if="arrivals && groups.length === 0">{{ t('host.sweep.nobody') }}</p>
    <Paged :key="by" v-slot="{ page }" :items="groups" :size="4">
      <div class="tiles groups">
        <Tile
          v-for="group in page"
          :key="group[0].player"
          :label="labelOf(group)"
          :line="namesOf(group)"
          @press="remove(group)"
        />
      </div>
    </Paged>
  </template>
</template>

<style scoped>
.groups {
  overflow-wrap: anywhere;
}

.host-frame.wide .groups {
  grid-template-columns: 1fr 1fr;
}

.wide .groups .tile {
  padding: 0.4em;
}
</style>
