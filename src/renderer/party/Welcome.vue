<script setup lang="ts">
import type { EventStanding } from '#shared/protocol/event'
import Cup from '#ui/cast/Cup.vue'
import Chips from '#ui/props/Chips.vue'
import Envelope from '#ui/props/Envelope.vue'
import Bell from '../scenery/Bell.vue'
import { useNight } from '../stores/night'

/** All that there is to know about a party, in place of the standings before its first game. */
defineProps<{ standings: readonly EventStanding[] }>()

const night = useNight()
</script>

<template>
  <div class="welcome">
    <ol class="cut">
      <li class="rise">
        <span class="mark" aria-hidden="true"><Chips :count="1" /></span
        >{{ $t('evening.how.chips') }}
      </li>
      <li class="rise">
        <span class="mark"><Bell class="chime" /></span>{{ $t('evening.how.bell') }}
      </li>
      <li class="rise">
        <span class="mark"><Envelope class="sealed" /></span>{{ $t('evening.how.predict') }}
      </li>
    </ol>
    <div class="cast" :class="{ few: standings.length <= 8 }">
      <Cup
        v-for="{ player } in standings"
        :key="player"
        :player="night.player(player)"
        mood="laugh"
        still
      />
    </div>
  </div>
</template>

<style scoped>
.welcome {
  display: grid;
  align-content: space-evenly;
  padding-right: var(--space-7);
}

ol {
  display: grid;
  gap: var(--space-6);
  font-size: var(--tv-3);
  line-height: 1.15;
}

li {
  display: flex;
  gap: var(--space-6);
  align-items: center;
}

li:nth-child(2) {
  animation-delay: 0.8s;
}

li:nth-child(3) {
  animation-delay: 1.6s;
}

.mark {
  display: flex;
  flex: none;
  justify-content: center;
  width: 140px;
  padding: var(--space-3) 0;
  overflow: hidden;
  font-size: var(--tv-4);
  text-shadow: none;
}

.mark > .chime {
  width: 110px;
}

.sealed {
  font-size: var(--tv-6);
}

.cast {
  display: flex;
  flex-wrap: wrap;
  justify-content: center;
  padding: 0 var(--space-8);
  font-size: var(--tv-5);
}

.few {
  padding: 0;
  font-size: calc(var(--tv-6) * 1.1);
}
</style>
