<template>
  <p class="rehearsal" data-rehearsal>{{ $t('pub.rehearsal') }}</p>
</template>

<style scoped>
.rehearsal {
  padding: 0 var(--gap);
  border-radius: var(--radius-tag);
  background: var(--pink);
  color: var(--ink);
  text-align: center;
}
</style>
