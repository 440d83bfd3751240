<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import { hasVenueEvent } from '#shared/formats'
import { seatsOf } from '#shared/games/index'
import { isIn } from '#shared/games/spec'
import type { GameMessage } from '#shared/protocol/game'
import Cup from '#ui/cast/Cup.vue'
import { useHub } from '#ui/connection/hub'
import Button from '#ui/kit/Button.vue'
import Stakes from '#ui/props/Stakes.vue'
import { tint } from '#ui/tint'
import MenuButton from '../parts/MenuButton.vue'
import { useNames } from '../parts/names'
import { usePhoneHolder } from '../stores/phone-holder'
import { useSentences } from './sentences'
import { fullStake, moodOf, nextUp } from './turn'
import TurnTimer from './TurnTimer.vue'

/** Whose turn it is, across the top of the phone: brass if it is yours, ivory if you are next. */
const { game } = defineProps<{ game: GameMessage }>()

const { t } = useI18n()
const { room } = useHub()
const holder = usePhoneHolder()
const sentences = useSentences()
const { nameOf, lookOf } = useNames()

const seat = computed(() => seatsOf(game).find(({ player }) => player === holder.player?.id))
const tone = computed(() => {
  const id = seat.value?.player
  if (!id || game.paused || game.standIns.includes(id) || holder.outOfTurn) return null
  if (id === game.active) return 'yours'
  return id === nextUp(game) ? 'next' : null
})
const round = computed(() => {
  if (game.lastHand) return t('play.lastHand')
  const table = hasVenueEvent(room.value) ? `${t('play.table', game.table)} · ` : ''
  return table + t(room.value?.rounds ? 'play.hand' : 'play.round', game.public.round)
})
/** Who has a shared phone. The name wraps, and is never cut. */
const whose = computed(() => {
  if (!holder.shared || !holder.player) return ''
  const { id, name } = holder.player
  return t(isIn(seatsOf(game), id) ? 'cup.of' : 'hand-over.has', { name })
})
</script>

<template>
  <header
    class="band bleed"
    :class="[tone, { 'on-light': tone, shared: whose, timed: game.clock }]"
  >
    <h1 v-if="whose" class="whose" :style="tint(lookOf(holder.player?.id).colour)">{{ whose }}</h1>
    <span v-else-if="holder.player" class="own" data-layout="ignore">
      <Cup :player="holder.player" :mood="moodOf(game, holder.player.id)" :gaze="[1, 0.4]" />
    </span>
    <div class="words">
      <h1 v-if="tone === 'yours'" class="display call" :aria-label="sentences.turn(game)">
        {{ t('table.go') }}
      </h1>
      <h1 v-else-if="tone" class="display call">{{ t('table.next') }}</h1>
      <h1 v-else-if="!holder.outOfTurn" class="display">{{ sentences.turn(game) }}</h1>
      <p v-if="tone === 'next'" class="caption one-line">
        {{ game.lastHand ? round : t('table.thinking', { name: nameOf(game.active) }) }}
      </p>
      <p v-else class="caption facts">
        <Stakes
          v-if="seat"
          :game="game.game"
          :left="seat.stake"
          :of="fullStake(game)"
          :chips="game.public.chips?.[seat.player]"
        />
        {{ round }}
      </p>
    </div>
    <TurnTimer v-if="!holder.outOfTurn" :game />
    <Button v-if="whose" small class="back" @click="holder.take(null)">
      {{ t('hand-over.put-down') }}
    </Button>
    <MenuButton />
  </header>
</template>

<style scoped>
.band {
  --height: clamp(48px, 10.5vh, 88px);
  display: flex;
  flex: none;
  gap: var(--space-1);
  align-items: center;
  min-height: var(--height);
  border-bottom: var(--stroke) solid var(--ink);
  background: var(--night);
  color: var(--text);
}

.yours {
  --text-quiet: var(--ink);
  background: var(--brass);
}

.next {
  background: var(--ivory);
}

.own {
  display: flex;
  flex: none;
  align-items: flex-end;
  align-self: stretch;
  justify-content: center;
  width: 1.3em;
  overflow: hidden;
  font-size: calc(var(--height) * 0.74);
}

.cup {
  flex: none;
  margin-bottom: calc(var(--height) * -0.2);
}

.words {
  flex: 1;
  min-width: 0;
  overflow-wrap: anywhere;
}

.shared {
  flex-wrap: wrap;
  row-gap: 0;
}

.whose {
  width: 100%;
  margin: var(--space-1) 0 var(--gap-hair);
  padding: var(--gap-hair) var(--space-2);
  border-radius: var(--radius-tag);
  background: var(--ink);
  color: var(--player-light, var(--ivory));
  line-height: 1.1;
  overflow-wrap: anywhere;
  text-align: center;
}

.back {
  margin-bottom: var(--space-1);
  padding: 0 var(--space-1);
  box-shadow: none;
  font-family: var(--font-text);
}

.call {
  --size: min(var(--text-title), 7.4vw, 7vh);
  font-size: var(--size);
}

.shared .call {
  --size: min(var(--text-title), 5.3vw, 7vh);
}

.facts {
  display: flex;
  flex-wrap: wrap;
  gap: 0 var(--gap);
  align-items: center;
}

.facts > .stakes {
  padding: calc(var(--space-1) / 2) var(--space-1);
  border-radius: var(--radius-tag);
  background: var(--ink);
}

@media (max-width: 380px) {
  .timed .own {
    display: none;
  }
}

@media (max-width: 380px), (max-height: 400px) {
  .shared .facts {
    display: none;
  }

  .shared .call {
    --size: var(--text-body);
  }
}

@media (min-width: 500px) {
  .whose {
    width: auto;
    max-width: 35%;
    margin: 0 var(--space-2) 0 0;
  }
}

@media (max-width: 300px) {
  .band {
    flex-wrap: wrap;
  }

  .words {
    flex-basis: 50%;
  }

  .own,
  .facts {
    display: none;
  }

  .call {
    font-size: var(--text-body);
  }
}
</style>
