<script setup lang="ts">
import { computed } from 'vue'
import type { EventAward } from '#shared/protocol/event'
import Cup from '#ui/cast/Cup.vue'
import type { Mood } from '#ui/cast/moods'
import { uiGame } from '#ui/games/index'
import NameTag from '#ui/props/NameTag.vue'
import ShortName from '#ui/ShortName.vue'
import { tint } from '#ui/tint'
import { useNight } from '../stores/night'

/** A placard in its winner's colour, with their cup behind it. The `nth` takes its turn and its corner. */
const { nth } = defineProps<{ award: EventAward; nth: number; inOneGame?: boolean }>()

const MOODS: Readonly<Record<EventAward['kind'], Mood>> = {
  'boldest-bluff': 'bid',
  'sharpest-call': 'smug',
  'most-trustworthy': 'laugh',
  oracle: 'smug',
}

const night = useNight()

const flip = computed(() => nth % 2 === 1)
const entrance = computed(() => ({
  animationDelay: `${1.4 + nth * 0.5}s`,
  transform: `rotate(${nth === 1 || nth === 2 ? 1.5 : -1.5}deg)`,
}))
</script>

<template>
  <div
    class="award pop"
    :class="{ flip }"
    :style="[tint(night.player(award.player).look.colour), entrance]"
  >
    <div class="holder">
      <Cup class="figure" :player="night.player(award.player)" :mood="MOODS[award.kind]" :flip />
      <NameTag class="tag"><ShortName data-name :name="night.player(award.player).name" /></NameTag>
    </div>
    <div class="placard cutout">
      <h2 class="display">{{ $t(`play.award.${award.kind}`) }}</h2>
      <p v-if="award.kind === 'most-trustworthy'">
        {{ $t('finale.truths', { truths: award.truths, of: award.of }) }}
      </p>
      <p v-else-if="award.kind === 'oracle'">
        {{ $t('finale.foresaw', { right: award.right, of: award.of }) }}
      </p>
      <p v-else>
        {{
          $t(inOneGame ? `finale.deed.${award.kind}` : `finale.feat.${award.kind}`, {
            said: uiGame(award.game).spoken(award.said, $t),
            round: award.round,
          })
        }}
      </p>
    </div>
  </div>
</template>

<style scoped>
.holder {
  display: flex;
  gap: var(--space-2);
  align-items: flex-end;
  padding-left: var(--space-4);
}

.flip .holder {
  flex-direction: row-reverse;
  padding: 0 var(--space-4) 0 0;
}

.figure {
  --size: 150px;
  margin-bottom: calc(var(--space-6) * -1);
  font-size: var(--size);
}

.tag {
  min-width: 0;
  margin-bottom: var(--space-2);
  font-size: var(--tv-2);
}

.placard {
  position: relative;
  overflow: hidden;
  border-radius: var(--radius-tag);
  text-align: center;
}

h2 {
  padding: var(--space-3) 0;
  border-bottom: var(--stroke) solid var(--ink);
  background: var(--player-light, var(--brass));
  font-size: var(--tv-2);
}

p {
  display: grid;
  place-items: center;
  min-height: 90px;
  padding: var(--space-1) var(--space-4);
  line-height: 1.15;
  text-wrap: balance;
}
</style>
