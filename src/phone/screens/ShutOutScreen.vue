<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import { useHub } from '#ui/connection/hub'
import Button from '#ui/kit/Button.vue'
import { useWords } from '#ui/i18n/words'
import { vFocus } from '../parts/focus'
import LogoLayout from '../parts/LogoLayout.vue'
import { useOwnPlayers } from '../stores/own-players'

const { t } = useI18n()
const words = useWords()
const hub = useHub()
const own = useOwnPlayers()

// Reloading reads the token afresh, which the other tab may have changed.
const reload = (): void => location.reload()

const notice = computed(() => {
  const { loss } = own
  const refusal = hub.refusal.value
  if (refusal) return { text: words.refusal(refusal), way: t('link.retry'), go: reload }
  if (!loss) return { text: t('link.replaced'), way: t('link.play-here'), go: reload }
  return { text: t(`lost.${loss.why}`, { ...loss }), way: t('ok'), go: () => (own.loss = null) }
})
</script>

<template>
  <LogoLayout :mood="own.loss?.why === 'removed' ? 'ghost' : 'asleep'">
    <div class="stack">
      <p v-focus class="notice cutout heading" role="alert" tabindex="-1">{{ notice.text }}</p>
      <Button class="main" kind="primary" @click="notice.go">{{ notice.way }}</Button>
    </div>
  </LogoLayout>
</template>

<style scoped>
.notice {
  padding: var(--space-4);
}
</style>
