import '#ui/kit/kit.css'
import { createApp } from 'vue'
import { createTranslator } from '#ui/i18n/translator'
import Gallery from './Gallery.vue'

createApp(Gallery)
  .use(await createTranslator('en', {}, document.documentElement))
  .mount('#app')
