<script setup lang="ts">
import { until } from '@vueuse/core'
import { computed, ref, watch } from 'vue'
import { useI18n } from 'vue-i18n'
import { useHub } from '#ui/connection/hub'
import type { Refused } from '#ui/connection/replies'
import { useWords } from '#ui/i18n/words'
import { useSound } from '#ui/sound/sound'
import Question from './Question.vue'

const { suggestion = '' } = defineProps<{ label: string; suggestion?: string }>()
const emit = defineEmits<{ seated: [] }>()

const { t } = useI18n()
const words = useWords()
const sound = useSound()
const hub = useHub()
const name = ref('')
const problem = ref<Refused['reason'] | 'declined' | null>(null)
const sending = ref(false)

/** The player whose seat this phone has asked the host for. */
const asked = computed(() => {
  const room = hub.room.value
  return room?.desk ? undefined : room?.reclaims[0]
})

const explanation = computed(() => {
  if (problem.value === 'declined') return t('join.declined')
  if (problem.value === 'name-offline') return t('join.offline', { name: name.value.trim() })
  return problem.value ? words.refusal(problem.value) : ''
})

async function ask(type: 'join' | 'reclaim'): Promise<void> {
  if (sending.value) return
  sending.value = true
  await until(hub.status).toBe('online', { timeout: 5000 })
  const reply = await hub.send({ type, name: name.value })
  sending.value = false
  problem.value = reply.type === 'error' ? reply.reason : null
  if (reply.type === 'error' || type === 'reclaim') return
  sound.play('join')
  emit('seated')
}

watch(
  () => suggestion,
  () => (name.value ||= suggestion),
  { immediate: true },
)
watch(name, () => (problem.value = null))
watch(asked, (_, player) => {
  if (!player) return
  if (hub.room.value?.yours.includes(player)) emit('seated')
  else problem.value = 'declined'
})
</script>

<template>
  <Question
    v-model="name"
    :label
    :submit="t('join.sit')"
    :problem="explanation"
    capitals="words"
    @answer="ask(problem === 'name-offline' ? 'reclaim' : 'join')"
  >
    <p v-if="asked && !problem" class="brass" role="status">{{ t('join.asking') }}</p>
    <button v-if="problem === 'name-offline'" class="button primary">
      {{ t('join.reclaim') }}
    </button>
  </Question>
</template>
