<script setup lang="ts">
import { ref, watch } from 'vue'
import Button from '../../kit/Button.vue'
import Drilldown from '../../kit/Drilldown.vue'
import { useHost } from '../host'
import NameForm from '../NameForm.vue'
import RemoveMany from './RemoveMany.vue'

/** "Remove many" and "Allow a name", between the two slots. Each opens in place of both. */
const { run } = useHost()

const subpage = ref<'remove-many' | 'allow' | null>(null)
const allowed = ref('')
watch(subpage, () => (allowed.value = ''))

async function allow(name: string): Promise<void> {
  allowed.value = ''
  if (await run({ type: 'allow-name', name })) allowed.value = name.trim()
}
</script>

<template>
  <Drilldown
    :open="subpage !== null"
    :title="subpage ? $t(`host.${subpage}.name`) : ''"
    @back="subpage = null"
  >
    <div class="row">
      <div class="above"><slot name="above" /></div>
      <Button small @click="subpage = 'remove-many'">{{ $t('host.remove-many.name') }}</Button>
      <Button small @click="subpage = 'allow'">{{ $t('host.allow.name') }}</Button>
    </div>
    <slot />
    <template #subpage>
      <RemoveMany v-if="subpage === 'remove-many'" />
      <template v-else>
        <p>{{ $t('host.allow.line') }}</p>
        <NameForm :label="$t('host.allow.label')" @named="allow" />
        <p class="accent" role="status">
          {{ allowed && $t('host.allow.done', { name: allowed }) }}
        </p>
      </template>
    </template>
  </Drilldown>
</template>

<style scoped>
.above {
  flex: 1 1 12em;
  min-width: min(100%, 12em);
}

.kit-button {
  align-self: end;
}
</style>
