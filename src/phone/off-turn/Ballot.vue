<script setup lang="ts">
import type { Vote } from '#shared/protocol/game'

/**
 * An envelope. The seal that is pressed stays on it until the bid changes. It is `slim` for someone
 * who also has dice to look after, where the phone is short.
 */
defineProps<{ open: boolean; vote?: Vote; slim?: boolean }>()
defineEmits<{ vote: [says: Vote] }>()

const VOTES: readonly Vote[] = ['true', 'bluff']
const LOBES = 26
const WAX = Array.from({ length: LOBES }, (_, nth) => {
  const [angle, radius] = [(2 * Math.PI * nth) / LOBES, nth % 2 ? 43 : 48]
  return [radius * Math.cos(angle), radius * Math.sin(angle)]
}).join(' ')
</script>

<template>
  <div class="ballot on-light" :class="{ slim }">
    <div class="flap">
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        <path d="M0 0V62L50 98 100 62V0" vector-effect="non-scaling-stroke" />
      </svg>
      <h2 class="display heading">{{ $t('juror.question') }}</h2>
    </div>
    <div class="seals">
      <button
        v-for="says in VOTES"
        :key="says"
        class="display"
        :class="says"
        :disabled="!open"
        :aria-pressed="vote === says"
        @click="$emit('vote', says)"
      >
        <svg v-if="vote === says" class="pop" viewBox="-50 -50 100 100" aria-hidden="true">
          <polygon :points="WAX" />
          <circle r="37" opacity="0.3" />
        </svg>
        <span>{{ $t(`juror.says.${says}`) }}</span>
      </button>
    </div>
    <p class="caption" role="status">
      {{ $t(!open ? 'juror.wait' : vote ? 'juror.sealed' : 'juror.seal') }}
    </p>
  </div>
</template>

<style scoped>
.ballot {
  padding-bottom: var(--space-1);
  border: var(--stroke) solid var(--ink);
  background: var(--paper);
  box-shadow: var(--drop);
  color: var(--text);
}

.flap,
button,
h2,
span {
  position: relative;
}

.flap {
  padding: var(--space-2) var(--space-2) var(--space-5);
}

svg {
  position: absolute;
  inset: 0;
  width: 100%;
  height: 100%;
  fill: var(--wax, var(--ivory));
  stroke: var(--ink);
  stroke-linejoin: round;
  stroke-width: 3;
}

.seals {
  display: flex;
  flex-wrap: wrap;
  justify-content: space-evenly;
}

button {
  --size: clamp(4.8em, 14vh, 7em);
  width: var(--size);
  height: var(--size);
  border-radius: calc(var(--radius-speech) * 2);
  color: var(--text-quiet);
}

[aria-pressed='false'] {
  border: var(--stroke) dashed var(--plank);
}

:disabled {
  opacity: 0.5;
}

[aria-pressed='true'] {
  color: var(--white);
}

[aria-pressed='true'] span {
  display: block;
  transform: rotate(-8deg);
}

.true {
  --wax: var(--felt);
}

.bluff {
  --wax: var(--red);
}

.slim button {
  --size: 4.8em;
}

@media (max-height: 799px) {
  .slim {
    display: flex;
    align-items: center;
    padding: 0 var(--space-1) 0 0;
  }

  .slim .flap {
    flex: 1;
    padding: 0 var(--space-2);
  }

  .slim .flap svg,
  .slim .caption {
    display: none;
  }

  .slim.ballot h2 {
    font-size: var(--text-body);
  }

  .slim .seals {
    gap: var(--space-1);
    padding: var(--space-1) 0;
  }

  .slim button {
    --size: 4.1em;

    font-size: var(--text-small);
  }
}
</style>
