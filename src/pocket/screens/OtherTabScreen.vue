<script setup lang="ts">
import NoticeScreen from '../../phone/screens/NoticeScreen.vue'

const reload = (): void => location.reload()
</script>

<template>
  <NoticeScreen :text="$t('link.replaced')" :way="$t('link.play-here')" @go="reload" />
</template>
