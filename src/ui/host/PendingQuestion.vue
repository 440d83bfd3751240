<script setup lang="ts">
import Card from '../kit/Card.vue'
import Checklist from '../kit/Checklist.vue'
import Confirmation from '../kit/Confirmation.vue'
import { useHost } from './host'

const { question, answer, wide } = useHost()

function toggle(id: string): void {
  const ticked = question.value?.checklist?.ticked
  if (!ticked?.delete(id)) ticked?.add(id)
}
</script>

<template>
  <Card v-if="question" class="question" :light="wide">
    <Confirmation
      :title="question.title"
      :consequence="question.consequence"
      :verb="question.verb"
      :alternative="question.alternative?.verb"
      @answer="answer"
    >
      <Checklist
        v-if="question.checklist"
        v-bind="question.checklist"
        :page-size="wide ? 9 : 6"
        @toggle="toggle"
      />
    </Confirmation>
  </Card>
</template>

<style scoped>
.scale-tv .question {
  width: 47em;
  margin: auto;
  padding: var(--space-7);
}
</style>
