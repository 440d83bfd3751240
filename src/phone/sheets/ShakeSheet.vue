<script setup lang="ts">
import { usePhoneSender } from '../stores/sender'
import { useSession } from '../stores/session'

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
    <p>{{ $t('shake.why') }}</p>
    <ol class="stack">
      <li
        v-for="(button, index) in $t(`shake.buttons.${warning}`).split(' › ')"
        :key="button"
        class="flex-row"
      >
        <span class="display brass" aria-hidden="true">{{ index + 1 }}</span>
        <span class="sample">{{ button }}</span>
      </li>
    </ol>
    <button class="button primary" @click="go">{{ $t('shake.go') }}</button>
    <p class="quiet small">{{ $t('shake.back') }}</p>
  </div>
</template>

<style scoped>
.shake {
  gap: 0.9em;
  text-align: center;
}

li {
  gap: 0.6em;
}

.display {
  width: 0.8em;
  font-size: 1.6em;
}

/* Dressed as the browser's own buttons, to be known again there. */
.sample {
  flex: 1;
  padding: 0.6em;
  border-radius: 0.3em;
  background: #fff;
  color: #0b57d0;
  font-family: system-ui, sans-serif;
  font-weight: 500;
}
</style>
