<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import { useHub } from '#ui/connection/hub'
import { useWords } from '#ui/i18n/words'
import { useOwnPlayers } from '../stores/own-players'
import NoticeScreen from './NoticeScreen.vue'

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
  <NoticeScreen
    :text="notice.text"
    :way="notice.way"
    :mood="own.loss?.why === 'removed' ? 'ghost' : 'asleep'"
    @go="notice.go"
  />
</template>
