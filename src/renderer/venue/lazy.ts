import { defineAsyncComponent } from 'vue'

// The only way into this folder, so that a living room downloads none of it.
export const VenueNight = defineAsyncComponent(() => import('./VenueNight.vue'))
export const VenueTab = defineAsyncComponent(() => import('./VenueTab.vue'))
export const DeskSheet = defineAsyncComponent(() => import('./DeskSheet.vue'))
export const ConsolePage = defineAsyncComponent(() => import('./console/ConsolePage.vue'))
export const PrintPage = defineAsyncComponent(() => import('./print/PrintPage.vue'))
