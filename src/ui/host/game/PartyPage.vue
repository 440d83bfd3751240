<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import { runningEvent } from '#shared/formats'
import { PARTY_MINUTES, type TimedEvent } from '#shared/protocol/event'
import { useSecondsUntil } from '../../hub-time'
import Tile from '../../kit/Tile.vue'
import { useEndCommands } from '../end-commands'
import { useHost } from '../host'
import PauseTile from './PauseTile.vue'

/** A party runs itself. This is for a change of plan. */
const { event } = defineProps<{ event: TimedEvent }>()

const { t } = useI18n()
const { hub, room, run, askThenRun, done } = useHost()
const { goToFinal, finishEvent } = useEndCommands()

const left = useSecondsUntil(() => event.endsAt)
const between = computed(() => event.stage === 'between')
const revealing = computed(() =>
  [...hub.games.value.values()].some(({ phase }) => phase === 'reveal'),
)

async function closeAfter(command: Promise<boolean>): Promise<void> {
  if (await command) done()
}

function endGame(): Promise<boolean> {
  const { game } = event
  const question = {
    title: t('host.end.ask'),
    consequence: t('host.party.end'),
    verb: t('host.end.name'),
  }
  return askThenRun(() => (runningEvent(room.value)?.game === game ? question : null), {
    type: 'end',
  })
}
</script>

<template>
  <h2 class="display heading" aria-live="polite">
    {{ left === null ? t('play.paused') : t('host.party.left', Math.ceil(left / 60)) }}
  </h2>
  <div class="tiles">
    <PauseTile />
    <Tile
      icon="skip"
      :label="between ? t('host.party.next.name') : t('host.skip.name')"
      :line="between ? t('host.party.next.line') : t('host.skip.line')"
      :unavailable="between ? event.held : !revealing"
      @press="closeAfter(run({ type: 'skip' }))"
    />
    <Tile
      icon="flag"
      :label="t('host.end.name')"
      :line="t('host.party.scored')"
      :unavailable="between"
      @press="closeAfter(endGame())"
    />
  </div>
  <div class="tiles">
    <Tile
      icon="plus"
      :label="t('host.party.longer.name', PARTY_MINUTES.added)"
      :line="t('host.party.longer.line')"
      @press="run({ type: 'add-time' })"
    />
    <Tile
      icon="right"
      :label="t('host.party.final.name')"
      :line="t('host.party.after')"
      :unavailable="event.final"
      @press="closeAfter(goToFinal())"
    />
    <Tile
      icon="crown"
      danger
      :label="t('host.party.crown.name')"
      :line="t('host.party.after')"
      @press="closeAfter(finishEvent(t('host.party.crown.ask')))"
    />
  </div>
</template>
