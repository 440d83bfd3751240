<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import { useHost } from '#ui/host/host'
import Button from '#ui/kit/Button.vue'
import Card from '#ui/kit/Card.vue'
import Field from '#ui/kit/Field.vue'
import Prompt from '#ui/kit/Prompt.vue'
import QrCode from '#ui/QrCode.vue'

/** The links that bring in other devices: consoles, which only the laptop invites, and watching screens. */
defineProps<{ laptop: boolean }>()

const { room, run, request } = useHost()

const consoleUrl = ref<string>()
const table = ref('')

const consoles = computed(() => room.value.desk.consoles.filter(({ confirmed }) => confirmed))
const watchingUrl = computed(() => {
  const link = new URL(room.value.join?.url ?? `/?room=${room.value.code}`, location.origin)
  const number = Number(table.value)
  link.pathname = '/tv'
  if (Number.isInteger(number) && number > 0) link.searchParams.set('table', String(number))
  return link.href
})

async function invite(): Promise<void> {
  consoleUrl.value = (await request({ type: 'console-link' }))?.url
}

// The link works once, so it comes down as soon as a device has used it.
watch(
  () => room.value.desk.consoles.length,
  (now, before) => now > before && (consoleUrl.value = undefined),
)
</script>

<template>
  <div class="tiles">
    <Card v-if="laptop" class="stack">
      <h2 class="display heading">{{ $t('desk.console.title') }}</h2>
      <p class="quiet">{{ $t('desk.console.line') }}</p>
      <div v-if="consoleUrl" class="link row">
        <QrCode :text="consoleUrl" :label="$t('desk.console.qr')" />
        <p>{{ $t('desk.console.steps') }}</p>
      </div>
      <Button :kind="consoleUrl ? undefined : 'primary'" @click="invite">
        {{ consoleUrl ? $t('desk.console.again') : $t('desk.console.invite') }}
      </Button>
      <Prompt
        v-for="{ id, pin, online } in consoles"
        :key="id"
        :text="online ? $t('desk.console.online', { pin }) : $t('desk.console.offline', { pin })"
      >
        <Button kind="danger" @click="run({ type: 'revoke-console', console: id })">
          {{ $t('desk.console.revoke') }}
        </Button>
      </Prompt>
    </Card>
    <Card class="stack">
      <h2 class="display heading">{{ $t('desk.watch.title') }}</h2>
      <p class="quiet">{{ $t('desk.watch.line') }}</p>
      <div class="link row">
        <QrCode :text="watchingUrl" :label="$t('desk.watch.title')" />
        <Field v-model="table" :label="$t('desk.watch.table')" type="number" min="1" />
      </div>
      <p class="accent">{{ watchingUrl }}</p>
    </Card>
  </div>
</template>

<style scoped>
.link > :first-child {
  width: 13em;
}

.link > :last-child {
  flex: 1 1 12em;
}
</style>
