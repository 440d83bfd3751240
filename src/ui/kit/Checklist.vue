<script setup lang="ts">
import Icon from '../Icon.vue'
import Button from './Button.vue'
import Pager from './Pager.vue'

defineProps<{
  label: string
  items: readonly { id: string; label: string }[]
  ticked: ReadonlySet<string>
  pageSize: number
}>()
defineEmits<{ toggle: [id: string] }>()
</script>

<template>
  <Pager v-slot="{ page }" :items :size="pageSize">
    <div class="tiles pairs" role="group" :aria-label="label">
      <Button
        v-for="item in page"
        :key="item.id"
        small
        role="checkbox"
        :aria-checked="ticked.has(item.id)"
        @click="$emit('toggle', item.id)"
      >
        <Icon :name="ticked.has(item.id) ? 'ticked' : 'box'" /><bdi>{{ item.label }}</bdi>
      </Button>
    </div>
  </Pager>
</template>

<style scoped>
.kit-button {
  --icon-size: 1.4em;
  justify-content: flex-start;
  text-align: left;
  overflow-wrap: anywhere;
}
</style>
