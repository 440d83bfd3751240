<script setup lang="ts">
import JoinForm from '../parts/JoinForm.vue'
import Welcome from '../parts/Welcome.vue'
import { useSession } from '../stores/session'

const session = useSession()
</script>

<template>
  <Welcome>
    <JoinForm :label="$t('join.name')" :suggestion="session.knownAs" />
  </Welcome>
</template>
