<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import type { TimedEvent } from '#shared/protocol/event'
import type { RoomMessage } from '#shared/protocol/room'
import FeltTable from '#ui/props/FeltTable.vue'
import FittedText from '../parts/FittedText.vue'
import MenuButton from '../parts/MenuButton.vue'
import Wall from '../scenery/Wall.vue'
import { useSpoken } from '../stores/announcer'
import JoinCorner from '../table/JoinCorner.vue'
import { pointsBefore } from './lanes'
import NextUp from './NextUp.vue'
import Progress from './Progress.vue'
import Race from './Race.vue'
import Welcome from './Welcome.vue'

/** Before each game: the standings, and the twist to come. */
const { event } = defineProps<{ room: RoomMessage; event: TimedEvent }>()

const { t } = useI18n()

const headline = computed(() => {
  const [leader, ...rest] = event.standings
  if (event.game === 1 || !leader) return t('evening.welcome')
  if (rest[0]?.place === 1) return t('evening.level')
  const led = rest.every((rival) => pointsBefore(rival) < pointsBefore(leader))
  return t(led ? 'evening.stillLeads' : 'evening.takesLead', { name: leader.name })
})

useSpoken(() => headline.value)
</script>

<template>
  <section class="screen interlude" data-phase="between">
    <Wall class="back-wall"><FeltTable :top="186" :rx="30000" :ry="900" /></Wall>
    <div class="header top-bar minor">
      <div class="about">
        <h1 class="display cut">
          <FittedText>{{ headline }}</FittedText>
        </h1>
        <Progress :event />
      </div>
      <MenuButton small />
      <JoinCorner :games="[]" :roomy="false" />
    </div>
    <Welcome v-if="event.game === 1" :standings="event.standings" />
    <Race v-else :standings="event.standings" />
    <NextUp :room :event />
  </section>
</template>

<style scoped>
.interlude {
  display: grid;
  grid-template: 180px minmax(0, 1fr) / 1290px minmax(0, 1fr);
  column-gap: var(--space-5);
  isolation: isolate;
}

.back-wall {
  z-index: -1;
}

.header {
  display: flex;
  grid-column: 1 / 3;
  gap: var(--gap);
  align-items: flex-start;
  white-space: nowrap;
}

.about {
  flex: 1;
  min-width: 0;
}

h1 {
  font-size: calc(var(--tv-4) * 1.2);
  line-height: 1.3;
}
</style>
