import type { Language } from '#shared/languages'
import type { Fields } from '#shared/protocol/commands'

type Sheet = Fields<'export'>['sheet']
export type Row = readonly (string | number)[]

const en = {
  date: 'Date',
  place: 'Place',
  name: 'Name',
  points: 'Points',
  nights: 'Nights',
  nightsWon: 'Nights won',
  games: 'Games',
  gamesWon: 'Games won',
  team: 'Team',
  round: 'Round',
  players: 'Players',
  score: 'Score',
  final: 'Final',
  correction: 'Correction',
}

/** All but the English are machine-translated. */
export const CSV_WORDS: Record<Language, typeof en> = {
  en,
  es: {
    date: 'Fecha',
    place: 'Puesto',
    name: 'Nombre',
    points: 'Puntos',
    nights: 'Noches',
    nightsWon: 'Noches ganadas',
    games: 'Partidas',
    gamesWon: 'Partidas ganadas',
    team: 'Equipo',
    round: 'Ronda',
    players: 'Jugadores',
    score: 'Puntuación',
    final: 'Final',
    correction: 'Corrección',
  },
  de: {
    date: 'Datum',
    place: 'Platz',
    name: 'Name',
    points: 'Punkte',
    nights: 'Abende',
    nightsWon: 'Gewonnene Abende',
    games: 'Spiele',
    gamesWon: 'Gewonnene Spiele',
    team: 'Team',
    round: 'Runde',
    players: 'Spieler',
    score: 'Wertung',
    final: 'Finale',
    correction: 'Korrektur',
  },
  fr: {
    date: 'Date',
    place: 'Place',
    name: 'Nom',
    points: 'Points',
    nights: 'Soirées',
    nightsWon: 'Soirées gagnées',
    games: 'Parties',
    gamesWon: 'Parties gagnées',
    team: 'Équipe',
    round: 'Manche',
    players: 'Joueurs',
    score: 'Score',
    final: 'Finale',
    correction: 'Correction',
  },
  zh: {
    date: '日期',
    place: '名次',
    name: '名字',
    points: '积分',
    nights: '参加晚数',
    nightsWon: '夺冠晚数',
    games: '局数',
    gamesWon: '获胜局数',
    team: '队伍',
    round: '轮次',
    players: '人数',
    score: '得分',
    final: '决赛',
    correction: '更正',
  },
}

const COLUMNS: Record<Sheet, readonly (keyof typeof en)[]> = {
  standings: ['place', 'name', 'points', 'nights', 'nightsWon'],
  results: ['date', 'place', 'name', 'points', 'games', 'gamesWon'],
  rounds: ['date', 'place', 'name', 'team', 'round', 'points'],
  teams: ['date', 'place', 'team', 'players', 'score', 'points'],
}

export function headingsOf(sheet: Sheet, language: Language): Row {
  return COLUMNS[sheet].map((column) => CSV_WORDS[language][column])
}
