<template>
  <main class="phone kit scale-phone on-dark wallpaper">
    <div class="stack centred">
      <h1 class="display title brass cut">Rattlecup</h1>
      <p>{{ $t('pocket.too-old') }}</p>
    </div>
  </main>
</template>
