import { useI18n } from 'vue-i18n'
import type { PlayerView } from '#shared/protocol/room'
import { useHost } from '#ui/host/host'
import { useStatusWord } from '#ui/host/players/status'

/** "Table 3 · Not checked in · Offline" */
export function usePlayerStatus(): (player: PlayerView) => string {
  const { t } = useI18n()
  const { room } = useHost()
  const status = useStatusWord()
  return (player) => {
    const { id, table, entry } = player
    if (room.value.desk.removed.some((each) => each.id === id)) return t('desk.entry.removed')
    const { rounds, event } = room.value
    const line = event?.standings.find((each) => each.player === id)
    const idle = entry === 'through' || entry === 'out'
    const parts = [
      table && !(rounds && idle) && t('play.table', table),
      rounds && idle ? t('night.unseated') : t(`desk.entry.${entry ?? 'signedUp'}`),
      line && `${t('play.points', line.points)} · ${t('desk.league.place', { place: line.place })}`,
    ]
    return [...parts, player.team, status(player)].filter(Boolean).join(' · ')
  }
}
