<script setup lang="ts">
import { until, useTimeout } from '@vueuse/core'
import { computed, ref, watch } from 'vue'
import { useI18n } from 'vue-i18n'
import { useHub } from '#ui/connection/hub'
import type { Refused } from '#ui/connection/replies'
import { useWords } from '#ui/i18n/words'
import { useSound } from '#ui/sound/sound'
import { useSeatRequest } from '../stores/seat-request'
import EntryForm from './EntryForm.vue'

const { suggestion = '' } = defineProps<{ label: string; suggestion?: string }>()

/** The hub takes a few seconds over a name whose phone may have died. Others are answered at once. */
const NOTICEABLE_MS = 400

const { t } = useI18n()
const words = useWords()
const sound = useSound()
const hub = useHub()
const request = useSeatRequest()
const name = ref('')
const problem = ref<Refused['reason'] | null>(null)
const sending = ref(false)
const slow = useTimeout(NOTICEABLE_MS, { controls: true, immediate: false })
/** Whether another name has been typed since a seat was asked for. */
const retyped = ref(false)

const explanation = computed(() => {
  if (problem.value === 'name-offline') return t('join.offline', { name: name.value.trim() })
  if (problem.value) return words.refusal(problem.value)
  return request.declined ? t('join.declined') : ''
})

async function ask(): Promise<void> {
  if (sending.value || (request.pending && !retyped.value)) return
  const command = {
    type: problem.value === 'name-offline' ? 'reclaim' : 'join',
    name: name.value,
  } as const
  sending.value = true
  request.declined = false
  slow.start()
  await until(hub.status).toBe('online', { timeout: 5000 })
  await request.withdraw()
  const reply = await hub.send(command)
  sending.value = false
  if (reply.type === 'ok' && command.type === 'join') sound.play('join')
  if (name.value !== command.name) return
  problem.value = reply.type === 'error' ? reply.reason : null
  retyped.value = false
}

watch(
  () => suggestion,
  () => (name.value ||= suggestion),
  { immediate: true },
)
watch(name, () => {
  problem.value = null
  request.declined = false
  retyped.value = true
})
</script>

<template>
  <EntryForm v-model="name" :label :problem="explanation" capitals="words" @answer="ask">
    <div role="status">
      <p v-if="sending && slow.ready.value" class="brass">{{ t('join.checking') }}</p>
      <template v-else-if="request.pending">
        <p class="brass">{{ t('join.asking') }}</p>
        <p class="display number">{{ t('join.number', { number: request.pending.request }) }}</p>
      </template>
    </div>
    <button v-if="!request.pending || retyped" class="button primary">
      {{ problem === 'name-offline' ? t('join.reclaim') : t('join.sit') }}
    </button>
    <button v-if="request.pending" type="button" class="button" @click="request.withdraw">
      {{ t('kit.cancel') }}
    </button>
  </EntryForm>
</template>

<style scoped>
.number {
  font-size: 1.5em;
}
</style>
