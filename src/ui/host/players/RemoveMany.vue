<script setup lang="ts">
import { computed, reactive, ref, shallowRef, watch } from 'vue'
import { useI18n } from 'vue-i18n'
import type { Arrival } from '#shared/protocol/room'
import Button from '../../kit/Button.vue'
import ChoiceGroup from '../../kit/ChoiceGroup.vue'
import Pager from '../../kit/Pager.vue'
import Tile from '../../kit/Tile.vue'
import { useHost } from '../host'
import type { Question } from '../sender'
import LockAndCode from '../room/LockAndCode.vue'
import { groupArrivals, GROUPINGS, type Group, type Grouping } from './arrival-groups'

const NAMED = 2

const { t, locale } = useI18n()
const { hub, room, request, askThenRun } = useHost()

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
  if (by.value === 'phone') return t('host.remove-many.phone-of', { name })
  return t('host.remove-many.since', { time: new Date(at).toLocaleTimeString(locale.value) })
}

function namesOf(group: Group): string {
  const names = group.slice(0, NAMED).map(({ name }) => name)
  if (group.length > NAMED) names.push('…')
  return t('host.remove-many.who', { names: names.join(', ') }, group.length)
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
      title: t('host.remove-many.ask', chosen().length),
      consequence: t('host.remove-many.consequence'),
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
    <p role="status">{{ t('host.remove-many.done', removed) }}</p>
    <div class="tiles"><LockAndCode /></div>
    <div class="row">
      <Button @click="removed = 0">{{ t('host.remove-many.more') }}</Button>
    </div>
  </template>
  <template v-else>
    <ChoiceGroup
      :name="t('host.remove-many.by')"
      :line="t(`host.remove-many.${by}.line`)"
      :choices="GROUPINGS"
      :chosen="by"
      :label="(grouping) => t(`host.remove-many.${grouping}.name`)"
      @choose="by = $event"
    />
    <p v-if="arrivals && groups.length === 0">{{ t('host.remove-many.nobody') }}</p>
    <Pager :key="by" v-slot="{ page }" :items="groups" :size="4">
      <div class="tiles pairs">
        <Tile
          v-for="group in page"
          :key="group[0].player"
          :label="labelOf(group)"
          :line="namesOf(group)"
          @press="remove(group)"
        />
      </div>
    </Pager>
  </template>
</template>
