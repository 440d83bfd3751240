<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import { runningEvent } from '#shared/formats'
import type { Command } from '#shared/protocol/commands'
import { PARTY_MINUTES, type TimedEvent } from '#shared/protocol/event'
import { useSecondsUntil } from '../../hub-time'
import Tile from '../../kit/Tile.vue'
import { useHost } from '../host'
import type { Question } from '../sender'
import PauseTile from './PauseTile.vue'

/** A party runs itself. This is for a change of plan. */
const { event } = defineProps<{ event: TimedEvent }>()

const { t } = useI18n()
const { hub, room, run, askThenRun, done } = useHost()

const left = useSecondsUntil(() => event.endsAt)
const between = computed(() => event.stage === 'between')
const revealing = computed(() =>
  [...hub.games.value.values()].some(({ phase }) => phase === 'reveal'),
)

async function skip(): Promise<void> {
  if (await run({ type: 'skip' })) done()
}

/** The question is withdrawn once it no longer `applies`. */
async function ask(
  question: Question,
  command: Command,
  applies: (now: TimedEvent) => boolean,
): Promise<void> {
  function current(): Question | null {
    const now = runningEvent(room.value)
    return now && applies(now) ? question : null
  }
  if (await askThenRun(current, command)) done()
}

function endGame(): void {
  const { game } = event
  void ask(
    { title: t('host.end.ask'), consequence: t('host.party.end'), verb: t('host.end.name') },
    { type: 'end' },
    (now) => now.game === game,
  )
}

function goToFinal(): void {
  void ask(
    {
      title: t('host.party.final.ask'),
      consequence: t('host.party.final.line'),
      verb: t('host.party.final.name'),
    },
    { type: 'end-event', how: 'final' },
    (now) => !now.final,
  )
}

function finish(): void {
  const alternative = {
    verb: t('host.party.abandon'),
    command: { type: 'end-event', how: 'abandon' },
  } as const
  void ask(
    {
      title: t('host.party.crown.ask'),
      consequence: t('host.party.crown.line'),
      verb: t('host.party.crown.name'),
      alternative,
    },
    { type: 'end-event', how: 'crown' },
    () => true,
  )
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
      @press="skip"
    />
    <Tile
      icon="flag"
      :label="t('host.end.name')"
      :line="t('host.party.scored')"
      :unavailable="between"
      @press="endGame"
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
      @press="goToFinal"
    />
    <Tile
      icon="crown"
      danger
      :label="t('host.party.crown.name')"
      :line="t('host.party.after')"
      @press="finish"
    />
  </div>
</template>
