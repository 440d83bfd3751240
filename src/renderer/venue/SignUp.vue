<script setup lang="ts">
import type { RoomMessage } from '#shared/protocol/room'
import { useRuleWords } from '#ui/i18n/rule-words'
import { useWords } from '#ui/i18n/words'
import EarlierChampions from '#ui/venue/EarlierChampions.vue'
import Logo from '#ui/venue/Logo.vue'
import JoinScreen from '../lobby/JoinScreen.vue'
import Announcement from '../notices/Announcement.vue'
import SheetButton from '../parts/SheetButton.vue'
import { openDesk } from '../route'
import { vFirstFocus } from '../stage/focus'
import { useNight } from '../stores/night'
import Arrivals from './Arrivals.vue'
import Toolbar from './Toolbar.vue'

defineProps<{ room: RoomMessage }>()

const words = useWords()
const ruleWords = useRuleWords()
const night = useNight()
</script>

<template>
  <JoinScreen class="sign-up" :room helps>
    <div class="side">
      <Toolbar>
        <SheetButton :sheet="{ name: 'how-to' }" />
      </Toolbar>
      <div class="brand flex-row">
        <Logo v-if="room.logo" :path="room.logo" />
        <h2 class="display" :class="{ long: room.venueName.length > 18 }" dir="auto">
          {{ room.venueName || $t('venue.signUp.title') }}
        </h2>
      </div>
      <Arrivals class="crowd" :players="room.players" />
      <EarlierChampions class="earlier brass" :room />
      <Announcement v-if="room.announcement" :key="room.announcementId" :text="room.announcement" />
      <div class="tonight flex-row">
        <div>
          <p class="game display">{{ words.game(room.lineup.game) }}</p>
          <p class="quiet">{{ ruleWords.summary(room.lineup) }}</p>
        </div>
        <button
          v-if="night.hosting"
          v-first-focus
          class="button primary"
          @click="openDesk('tournament')"
        >
          {{ $t('venue.signUp.setUp') }}
        </button>
      </div>
    </div>
  </JoinScreen>
</template>

<style scoped>
.side {
  display: flex;
  flex-direction: column;
  gap: 16px;
}

.brand,
.tonight {
  gap: 28px;
}

.brand {
  height: 120px;
  font-size: 120px;
}

h2 {
  max-height: 120px;
  font-size: 76px;
  overflow-wrap: anywhere;
}

.long {
  font-size: 44px;
}

.crowd {
  flex: 1;
  margin: 24px;
}

.earlier {
  font-size: 32px;
  text-align: center;
}

.tonight {
  justify-content: space-between;
  font-size: 32px;
}

.game {
  font-size: 52px;
}

.primary {
  height: 100px;
  font-size: 40px;
}
</style>
