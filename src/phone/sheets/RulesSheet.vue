<script setup lang="ts">
import { computed, ref } from 'vue'
import { nextLineup, runningEvent } from '#shared/formats'
import { GAME_IDS, type GameId, type Lineup } from '#shared/games/index'
import { useHub } from '#ui/connection/hub'
import Button from '#ui/kit/Button.vue'
import { useWords } from '#ui/i18n/words'
import RulesCard from '#ui/RulesCard.vue'
import { usePhoneHolder } from '../stores/phone-holder'

/** The rules in play, unless it is `asked` for those of another game. */
const { asked } = defineProps<{ asked?: GameId }>()

const { room } = useHub()
const words = useWords()
const holder = usePhoneHolder()
const chosen = ref(asked)

const playing = computed(() => !asked && holder.game && holder.game.phase !== 'over')
const scored = computed(() => runningEvent(room.value) !== null)
const lineup = computed<Lineup | undefined>(() => {
  if (holder.game && playing.value)
    return { game: holder.game.game, rules: holder.game.public.rules }
  const next = room.value ? nextLineup(room.value) : undefined
  if (!chosen.value || chosen.value === next?.game) return next
  return room.value?.lineups.find(({ game }) => game === chosen.value)
})
</script>

<template>
  <div v-if="lineup" class="stack">
    <div v-if="!playing && !scored" class="row">
      <Button
        v-for="game in GAME_IDS"
        :key="game"
        :aria-pressed="game === lineup.game"
        @click="chosen = game"
      >
        {{ words.game(game) }}
      </Button>
    </div>
    <RulesCard :lineup :scored />
  </div>
</template>
