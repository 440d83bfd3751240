<script setup lang="ts">
import { computed } from 'vue'
import type { RoomMessage } from '#shared/protocol/room'
import { useRuleWords } from '#ui/i18n/rule-words'
import { useWords } from '#ui/i18n/words'
import Button from '#ui/kit/Button.vue'
import RoundsClock from '#ui/rounds/RoundsClock.vue'
import EarlierChampions from '#ui/venue/EarlierChampions.vue'
import Logo from '#ui/venue/Logo.vue'
import JoinScreen from '../lobby/JoinScreen.vue'
import Announcement from '../notices/Announcement.vue'
import SheetButton from '../parts/SheetButton.vue'
import { openDesk } from '../route'
import { vFirstFocus } from '../stage/focus'
import { fontSizeFor } from '../stage/text-size'
import { useNight } from '../stores/night'
import Arrivals from './Arrivals.vue'
import Toolbar from './Toolbar.vue'

const { room } = defineProps<{ room: RoomMessage }>()

const words = useWords()
const ruleWords = useRuleWords()
const night = useNight()

const terms = computed(() => room.rounds?.terms ?? room.plan)

/** The longer the venue's name, the smaller, so that it takes two lines at most. */
const nameSize = computed(() => fontSizeFor(room.venueName, 5, [17, 34, 56]))
</script>

<template>
  <JoinScreen class="sign-up" :room helps>
    <div class="side">
      <Toolbar class="top-bar">
        <SheetButton :sheet="{ name: 'how-to' }" />
      </Toolbar>
      <div class="brand">
        <Logo v-if="room.logo" :path="room.logo" />
        <h2 class="display cut" :style="{ fontSize: nameSize }" dir="auto">
          {{ room.venueName || $t('venue.signUp.title') }}
        </h2>
      </div>
      <Arrivals class="crowd" :players="room.players" />
      <EarlierChampions class="earlier brass" :room />
      <Announcement v-if="room.announcement" :key="room.announcementId" :text="room.announcement" />
      <div class="tonight">
        <div v-if="terms" class="board chalkboard">
          <p class="game display">
            {{ $t('pub.outline', room.event ? room.event.games - 1 : terms.rounds) }}
          </p>
          <RoundsClock v-if="room.event && room.rounds" :event="room.event" :rounds="room.rounds" />
          <p v-else class="quiet">{{ $t('pub.everyone') }}</p>
        </div>
        <div v-else class="board chalkboard">
          <p class="game display">{{ words.game(room.lineup.game) }}</p>
          <p class="quiet">{{ ruleWords.summary(room.lineup) }}</p>
        </div>
        <Button
          v-if="night.hosting && !room.rounds"
          v-first-focus
          kind="primary"
          @click="openDesk('tournament')"
        >
          {{ $t('venue.signUp.setUp') }}
        </Button>
      </div>
    </div>
  </JoinScreen>
</template>

<style scoped>
.side {
  position: relative;
  display: flex;
  flex-direction: column;
  gap: var(--gap);
}

.brand,
.tonight {
  display: flex;
  flex: none;
  gap: var(--space-6);
  align-items: center;
  justify-content: center;
}

.brand {
  height: 128px;
  font-size: var(--tv-6);
}

h2 {
  line-height: 1.05;
  overflow-wrap: anywhere;
}

.crowd {
  flex: 1;
}

.earlier {
  text-align: center;
}

.board {
  flex: 1;
  margin: var(--stroke);
  padding: var(--gap-small) var(--gap-large);
  text-align: center;
}

.game {
  font-size: var(--tv-3);
}

.primary {
  flex: none;
  height: 100px;
}
</style>
