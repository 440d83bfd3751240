import { computed, ref, type ComputedRef } from 'vue'
import { useI18n } from 'vue-i18n'
import { useHost } from '../host'

interface StorageNotice {
  readonly kind: 'not-saving' | 'set-aside'
  readonly text: string
  dismiss(): void
}

/**
 * One of each kind at most. The hub keeps a damaged file's notice until it is dismissed. A disk
 * that cannot be written is a fault that goes on, so its notice is only put away here.
 */
export function useStorageNotices(): ComputedRef<StorageNotice[]> {
  const { t } = useI18n()
  const { hub, run } = useHost()
  const seen = ref(false)

  return computed(() => {
    const all = hub.room.value?.desk?.notices ?? []
    const notices: StorageNotice[] = []
    if (!seen.value && all.some(({ kind }) => kind === 'not-saving')) {
      const dismiss = (): void => void (seen.value = true)
      notices.push({ kind: 'not-saving', text: t('host.notice.not-saving'), dismiss })
    }
    const damaged = all.find((notice) => notice.kind === 'set-aside')
    if (damaged) {
      const { kind, file, restored } = damaged
      const text = t(restored ? 'host.notice.restored' : 'host.notice.set-aside', { file })
      notices.push({ kind, text, dismiss: () => void run({ type: 'dismiss-notice', file }) })
    }
    return notices
  })
}
