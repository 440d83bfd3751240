<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import { GAME_IDS, type GameId } from '#shared/games/index'
import { LIMITS } from '#shared/limits'
import { PRIZES } from '#shared/protocol/rounds'
import { asPlanned, endOf, ifOpenedAt } from '#shared/rounds/sitting'
import { ROUND_COUNT, ROUND_MINUTES, roundsIn, shortestNight } from '#shared/rounds/timetable'
import { useHost } from '#ui/host/host'
import { useHubTime } from '#ui/hub-time'
import { useWords } from '#ui/i18n/words'
import Button from '#ui/kit/Button.vue'
import Card from '#ui/kit/Card.vue'
import ChoiceGroup from '#ui/kit/ChoiceGroup.vue'
import Field from '#ui/kit/Field.vue'
import Stepper from '#ui/kit/Stepper.vue'
import Switch from '#ui/kit/Switch.vue'
import { useTimeWords } from '#ui/venue/words'
import { openPrintPage } from '../print/open'
import { usePlanning } from './plan'
import Timetable from './Timetable.vue'

const BREAKS = [0, 5, 10, 15, 20]

const { t } = useI18n()
const words = useWords()
const time = useTimeWords()
const now = useHubTime()
const { room, run } = useHost()
const { plan, edit, save } = usePlanning()

const tonight = computed(() => ifOpenedAt(plan.value, now.value))
/** A plan that is made late at night for next week is still shown as it was meant. */
const shown = computed(() =>
  tonight.value.fits ? tonight.value : asPlanned(plan.value, now.value),
)
const played = computed(() => roundsIn(shown.value.slots))
const alone = computed(() => tonight.value.startAt === null && room.value.players.length < 2)
const gameName = (game: GameId | null): string => (game ? words.game(game) : t('plan.bothGames'))

function begin(): void {
  const { startAt, finishBy } = tonight.value
  const { start, finish, ...terms } = plan.value
  void run({ type: 'rounds', ...terms, startAt, finishBy })
}

function rehearse(): void {
  const { start, finish, ...terms } = plan.value
  void run({ type: 'rehearse', ...terms, rounds: shown.value.fits ? played.value : terms.rounds })
}
</script>

<template>
  <Card class="stack">
    <div class="row">
      <h2 class="display heading">{{ t('pub.outline', shown.fits ? played : plan.rounds) }}</h2>
      <p class="caption">
        {{ t('venue.players', room.players.length) }}
        <template v-if="shown.fits"
          >· {{ t('venue.schedule.ends', { time: time.clock(endOf(shown)) }) }}</template
        >
      </p>
    </div>
    <Timetable v-if="shown.fits" :slots="shown.slots" :game="plan.game" />
    <p v-if="!tonight.fits" class="alert" role="alert">
      {{ shown.fits ? t('plan.tooLate') : '' }}
      {{ t('plan.tight', { minutes: shortestNight(plan) }) }}
    </p>
    <p v-else-if="played < plan.rounds" class="alert" role="status">
      {{ t('plan.fewer', { fit: played, wanted: plan.rounds }) }}
    </p>
    <p v-else-if="alone" class="quiet">{{ t('desk.setUp.needsTwo') }}</p>
    <div class="row">
      <Button kind="primary" class="start" :disabled="!tonight.fits || alone" @click="begin">
        {{
          tonight.startAt ? t('plan.open', { time: time.clock(tonight.startAt) }) : t('plan.start')
        }}
      </Button>
      <Button icon="robot" @click="rehearse">{{ t('plan.rehearse') }}</Button>
      <Button icon="pencil" @click="openPrintPage(room.code)">{{ t('desk.print.title') }}</Button>
    </div>
  </Card>
  <div class="tiles">
    <Card class="stack">
      <h2 class="display heading">{{ t('plan.when') }}</h2>
      <div v-for="edge in ['start', 'finish'] as const" :key="edge" class="field-row">
        <Field
          type="time"
          :model-value="plan[edge] ?? ''"
          :label="edge === 'start' ? t('plan.startsAt') : t('desk.setUp.finishBy')"
          @update:model-value="save({ [edge]: $event || null })"
        />
        <Button v-if="plan[edge]" @click="save({ [edge]: null })">{{
          edge === 'start' ? t('plan.anyStart') : t('desk.setUp.anyTime')
        }}</Button>
      </div>
      <Stepper
        :model-value="plan.rounds"
        :name="t('pub.name')"
        :least="ROUND_COUNT.least"
        :most="ROUND_COUNT.most"
        @update:model-value="save({ rounds: $event })"
      />
      <Stepper
        v-if="!plan.finish"
        :model-value="plan.minutes"
        :name="t('plan.minutes')"
        :least="ROUND_MINUTES.least"
        :most="ROUND_MINUTES.most"
        @update:model-value="save({ minutes: $event })"
      />
      <ChoiceGroup
        :name="t('plan.break')"
        :choices="BREAKS"
        :chosen="plan.breakMinutes"
        :label="String"
        @choose="save({ breakMinutes: $event })"
      />
    </Card>
    <Card class="stack">
      <h2 class="display heading">{{ t('plan.how') }}</h2>
      <ChoiceGroup
        :name="t('host.tab.game')"
        :choices="[null, ...GAME_IDS]"
        :chosen="plan.game"
        :label="gameName"
        @choose="save({ game: $event })"
      />
      <Switch
        :model-value="plan.teams"
        :label="t('pub.teams')"
        :line="t('plan.teamsLine')"
        @update:model-value="save({ teams: $event })"
      />
      <Switch
        :model-value="plan.stay"
        :label="t('plan.stay')"
        :line="plan.stay ? t('plan.stayOn') : t('plan.stayOff')"
        @update:model-value="save({ stay: $event })"
      />
    </Card>
    <Card class="stack">
      <h2 class="display heading">{{ t('pub.prizes') }}</h2>
      <template v-for="prize in PRIZES" :key="prize">
        <Field
          v-if="prize !== 'team' || plan.teams"
          :model-value="plan.prizes[prize]"
          :label="t(`pub.prize.${prize}`)"
          :maxlength="LIMITS.prizeLength"
          @update:model-value="edit({ prizes: { ...plan.prizes, [prize]: $event } })"
          @change="save()"
        />
      </template>
    </Card>
  </div>
</template>

<style scoped>
.row > h2 {
  flex: auto;
}

.start {
  font-size: var(--text-heading);
}
</style>
