<script setup lang="ts">
import Button from '#ui/kit/Button.vue'
import Portrait from '../parts/Portrait.vue'
import { useOwnPlayers } from '../stores/own-players'
import { usePhoneSender } from '../stores/sender'
import { useSession } from '../stores/session'

const own = useOwnPlayers()
const session = useSession()
const sender = usePhoneSender()
const warning = certificateWarningOf(navigator.userAgent)

/** Whose certificate warning the guest is about to meet. */
function certificateWarningOf(userAgent: string): 'safari' | 'chrome' | 'firefox' {
  if (/Firefox|FxiOS/.test(userAgent)) return 'firefox'
  // Every Chromium says "Safari" too.
  return /Chrome|CriOS|EdgiOS|Android/.test(userAgent) ? 'chrome' : 'safari'
}

async function go(): Promise<void> {
  if (!(await session.goSecure())) sender.refuse('offline')
}
</script>

<template>
  <div class="stack shake">
    <Portrait v-if="own.players[0]" :player="own.players[0]" mood="shake" />
    <p>{{ $t('shake.why') }}</p>
    <ol class="stack cutout on-light">
      <li v-for="(button, index) in $t(`shake.buttons.${warning}`).split(' › ')" :key="button">
        <span class="display heading" aria-hidden="true">{{ index + 1 }}</span>
        <span class="sample">{{ button }}</span>
      </li>
    </ol>
    <Button class="main" kind="primary" @click="go">{{ $t('shake.go') }}</Button>
    <p class="caption">{{ $t('shake.back') }}</p>
  </div>
</template>

<style scoped>
.shake {
  min-height: 100%;
  text-align: center;
}

.portrait {
  max-height: 14em;
}

ol {
  padding: var(--gap-large);
}

li {
  display: flex;
  gap: var(--gap-large);
  align-items: center;
}

.display {
  width: 0.8em;
}

/* Dressed as the browser's own buttons, to be known again there. */
.sample {
  flex: 1;
  padding: var(--gap);
  border: 1px solid var(--dim);
  border-radius: var(--radius-tag);
  background: var(--white);
  color: var(--cold);
  font-family: system-ui, sans-serif;
}

.main {
  flex: none;
}
</style>
