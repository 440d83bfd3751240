import { useEventListener, useTimeoutFn } from '@vueuse/core'
import { defineStore } from 'pinia'
import { computed, ref, watch } from 'vue'
import type { GameMessage } from '#shared/protocol/game'
import type { PlayerView } from '#shared/protocol/room'
import { useHub } from '#ui/connection/hub'
import { useOwnPlayers } from './own-players'
import { useSheets } from './sheets'

/** How long a shared phone stays with a player who is not on turn and does not touch it. */
const IDLE_MS = 8000

/** Whose hands the phone is in. A shared one is in nobody's until a player says that it is theirs. */
export const usePhoneHolder = defineStore('phone-holder', () => {
  const hub = useHub()
  const own = useOwnPlayers()
  const sheets = useSheets()
  const taker = ref<string | null>(null)

  const shared = computed(() => own.players.length > 1)
  const player = computed(() => own.players.find(({ id }) => !shared.value || id === taker.value))

  /** In Rounds only the final is watched. Any other game at their table is not yet theirs. */
  function gameOf({ id, table }: PlayerView): GameMessage | undefined {
    const game = hub.games.value.get(table ?? 0)
    const { rounds, event } = hub.room.value ?? {}
    const watching = !rounds || event?.stage === 'final'
    return watching || game?.public.seats.some(({ player }) => player === id) ? game : undefined
  }

  function isDue(each: PlayerView): boolean {
    const game = gameOf(each)
    return game?.active === each.id && !game.standIns.includes(each.id)
  }

  /** Who is on turn. With players at several tables, whoever has the phone finishes first. */
  const due = computed(() => [player.value ?? [], own.players].flat().find(isDue))

  const game = computed(() => {
    const subject = player.value ?? due.value
    if (subject) return gameOf(subject)
    const games = own.players.flatMap((each) => gameOf(each) ?? [])
    const inPhase = (wanted: string): GameMessage | undefined =>
      games.find(({ phase }) => phase === wanted)
    return inPhase('reveal') ?? inPhase('play') ?? games[0]
  })

  /** Whether a move is wanted of this phone now. */
  const awaited = computed(() => due.value !== undefined && !game.value?.paused)

  function take(id: string | null): void {
    taker.value = id
  }

  // The phone is given up when the turn passes to or from one of its players, or the round ends.
  watch(
    () => due.value?.id,
    (next, last) => {
      if (last === taker.value || (next && next !== taker.value)) take(null)
    },
  )
  watch(
    () => game.value && ([game.value.table, game.value.public.round, game.value.phase] as const),
    (now, before) => {
      if (now?.[0] === before?.[0] && String(now) !== String(before)) take(null)
    },
  )

  // It may go round the table during a pause, or while seats are tapped.
  watch(
    () => Boolean(game.value?.paused || hub.room.value?.seating),
    (halted) => halted && take(null),
  )

  const outOfTurn = computed(
    () =>
      shared.value &&
      game.value?.phase === 'play' &&
      player.value !== undefined &&
      !isDue(player.value),
  )

  /** Out of turn, the phone is lent for one look. */
  function endLook(): void {
    if (outOfTurn.value) take(null)
  }

  const idle = useTimeoutFn(() => sheets.current || endLook(), IDLE_MS, { immediate: false })
  const ownDice = (): string => String(game.value?.private[taker.value ?? '']?.hand)
  watch([outOfTurn, ownDice, () => sheets.current], () => idle.start())
  useEventListener('pointerdown', idle.stop)
  useEventListener(['pointerup', 'pointercancel', 'keydown', 'focusin'], () => idle.start())

  return { shared, player, due, game, awaited, outOfTurn, gameOf, take, endLook }
})
