<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import type { TimedEvent } from '#shared/protocol/event'
import type { RoundsView } from '#shared/protocol/rounds'
import { useEndCommands } from '#ui/host/end-commands'
import { useHost } from '#ui/host/host'
import Button from '#ui/kit/Button.vue'
import Card from '#ui/kit/Card.vue'
import Tile from '#ui/kit/Tile.vue'
import { useRoundsWords } from '#ui/rounds/words'
import ExportButtons from '../league/ExportButtons.vue'
import Corrections from './Corrections.vue'

const { event, rounds } = defineProps<{ event: TimedEvent; rounds: RoundsView }>()

const { t } = useI18n()
const roundsWords = useRoundsWords()
const { hub, room, run, askThenRun } = useHost()
const { newNight } = useEndCommands()

const owed = computed(() => rounds.wins.filter(({ code, handed }) => code && !handed).length)
/** The league takes only an event in which a guest has played. */
const recorded = computed(
  () =>
    !rounds.rehearsal &&
    room.value.summary.standings.some(({ player, games }) => games > 0 && !hub.player(player)?.bot),
)

function clear(): void {
  const question = {
    title: t('night.owed.ask'),
    consequence: t('night.owed.line'),
    verb: t('night.again'),
  }
  void (owed.value > 0 && !rounds.rehearsal
    ? askThenRun(question, { type: 'lobby' })
    : run({ type: 'lobby' }))
}
</script>

<template>
  <Card class="stack">
    <h2 class="display heading">
      {{ roundsWords.ending(event, (id) => hub.player(id)?.name ?? '') }}
    </h2>
    <ul v-if="rounds.wins.length > 0" class="stack">
      <Card
        v-for="({ prize, name, code, handed }, nth) in rounds.wins"
        :key="nth"
        as="li"
        class="row"
        inset
        data-prize
      >
        <p class="who">
          <span class="caption"
            >{{ t(`pub.prize.${prize}`)
            }}<template v-if="code">
              · <bdi>{{ rounds.terms.prizes[prize] }}</bdi></template
            ></span
          >
          <bdi>{{ name }}</bdi>
        </p>
        <template v-if="code">
          <p class="code display title">{{ code }}</p>
          <Button
            :icon="handed ? 'ticked' : 'box'"
            :aria-pressed="handed"
            @click="run({ type: 'hand-over', code, on: !handed })"
            >{{ t('pub.handed') }}</Button
          >
        </template>
      </Card>
    </ul>
    <ExportButtons
      v-if="recorded"
      :scope="{ night: event.id }"
      :sheets="['results', 'rounds', 'teams']"
    />
    <div class="tiles">
      <Tile
        icon="ring"
        :label="rounds.rehearsal ? t('night.endRehearsal') : t('night.again')"
        :line="rounds.rehearsal ? t('night.endRehearsalLine') : t('desk.finished.againLine')"
        @press="clear"
      />
      <Tile
        v-if="!rounds.rehearsal"
        icon="moon"
        :label="t('host.new-night.name')"
        :line="t('host.new-night.line')"
        @press="newNight"
      />
    </div>
  </Card>
  <Corrections :corrections="rounds.corrections" />
</template>

<style scoped>
ul.stack {
  gap: var(--gap);
}

li.row {
  column-gap: var(--space-5);
  padding: var(--gap) var(--gap-large);
}

.who {
  display: grid;
  flex: 99 1 12em;
  justify-items: start;
}

.code {
  letter-spacing: 0.08em;
}
</style>
