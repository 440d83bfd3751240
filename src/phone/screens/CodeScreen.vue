<script setup lang="ts">
import { computed, ref } from 'vue'
import { useI18n } from 'vue-i18n'
import { useHub } from '#ui/connection/hub'
import { useWords } from '#ui/i18n/words'
import EntryForm from '../parts/EntryForm.vue'
import LogoLayout from '../parts/LogoLayout.vue'
import { useOwnPlayers } from '../stores/own-players'
import { useSession } from '../stores/session'

const { t } = useI18n()
const words = useWords()
const { refusal, room } = useHub()
const session = useSession()
const own = useOwnPlayers()

/** The code that is now refused is the one that let this phone in. */
const outdated = computed(() => refusal.value === 'wrong-room' && session.code === room.value?.code)
const typed = ref(outdated.value ? '' : session.code)
const problem = computed(() => {
  if (outdated.value) return t('play.codeChanged')
  return refusal.value && session.code ? words.refusal(refusal.value) : ''
})

function enter(): void {
  if (!typed.value.trim()) return
  own.loss = null
  session.enter(typed.value.slice(0, 40))
}
</script>

<template>
  <LogoLayout :mood="problem ? 'gasp' : 'idle'">
    <EntryForm
      v-model="typed"
      :label="t('join.code')"
      :problem
      :action="t('play.next')"
      capitals="characters"
      @answer="enter"
    />
  </LogoLayout>
</template>
