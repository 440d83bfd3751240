<script setup lang="ts">
import { computed } from 'vue'
import { useHub } from '#ui/connection/hub'
import PartyButtons from '#ui/host/game/PartyButtons.vue'
import { useRuleWords } from '#ui/i18n/rule-words'
import { useWords } from '#ui/i18n/words'
import Button from '#ui/kit/Button.vue'
import { HostControls } from '../lazy-parts'
import { usePhoneHolder } from '../stores/phone-holder'
import { usePhoneSender } from '../stores/sender'
import { useSheets } from '../stores/sheets'

/** What is played next. The host's phone starts it, and a guest's says who will. */
const { room } = useHub()
const words = useWords()
const ruleWords = useRuleWords()
const holder = usePhoneHolder()
const sheets = useSheets()
const { run } = usePhoneSender()

const host = computed(() => room.value?.players.find((player) => player.host && player.online))
/** Until single games are being played, the host may as well start a party. */
const next = computed(() =>
  room.value?.summary.events.slice(-1)[0]?.kind === 'casual' ? room.value.lineup : null,
)
</script>

<template>
  <div v-if="!room?.desk" class="waiting chalkboard">
    <p v-if="next" class="display">{{ $t('lobby.next', { game: words.game(next.game) }) }}</p>
    <p class="caption">
      {{ host ? $t('lobby.waiting-for', { name: host.name }) : $t('lobby.waiting') }}
    </p>
  </div>
  <template v-else-if="room.players.length < 2">
    <p class="quiet">{{ $t('lobby.alone') }}</p>
    <Button kind="primary" icon="robot" @click="run({ type: 'add-bot', level: 'regular' })">
      {{ $t('play.addBot') }}
    </Button>
  </template>
  <div v-else class="starts">
    <PartyButtons class="party" @start="run({ type: 'party', minutes: $event })" />
    <Button
      v-for="lineup in room.lineups"
      :key="lineup.game"
      class="start"
      @click="run({ type: 'start', ...lineup })"
    >
      <span class="detail">{{ $t('lobby.start') }}</span>
      {{ ' ' }}
      <span>{{ words.game(lineup.game) }}</span>
      <span class="detail">{{ ruleWords.summary(lineup) }}</span>
    </Button>
  </div>
  <HostControls
    v-if="room?.desk && holder.game"
    part="after-game"
    @summary="sheets.open({ name: 'tonight' })"
  />
</template>

<style scoped>
.waiting {
  margin: var(--gap-tight) var(--gap-tight) var(--gap-small);
  padding: var(--gap-small) var(--gap);
  overflow-wrap: anywhere;
}

.starts {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(7.5em, 100%), 1fr));
  gap: var(--gap);
}

.party {
  grid-column: 1 / -1;
}

.start {
  flex-direction: column;
  gap: 0;
  padding: var(--gap-small);
}

.detail {
  font: var(--text-small) / 1.1 var(--font-text);
}

@media (min-height: 700px) {
  .waiting,
  .start {
    padding: var(--gap) var(--gap-small);
  }

  .waiting > .display,
  .start {
    font-size: var(--text-heading);
  }
}
</style>
