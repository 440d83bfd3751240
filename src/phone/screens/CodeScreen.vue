<script setup lang="ts">
import { ref } from 'vue'
import { useI18n } from 'vue-i18n'
import { useHub } from '#ui/connection/hub'
import { useWords } from '#ui/i18n/words'
import Question from '../parts/Question.vue'
import Welcome from '../parts/Welcome.vue'
import { useSession } from '../stores/session'

const { t } = useI18n()
const words = useWords()
const { refusal } = useHub()
const session = useSession()
const typed = ref(session.code)
</script>

<template>
  <Welcome>
    <Question
      v-model="typed"
      :label="t('join.code')"
      :submit="t('join.next')"
      :problem="refusal && session.code ? words.refusal(refusal) : ''"
      capitals="characters"
      @answer="typed.trim() && session.enter(typed.slice(0, 40))"
    />
  </Welcome>
</template>
