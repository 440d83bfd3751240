/** Strokes on a 24 by 24 square. */
export const ICONS = {
  left: 'm15 4-8 8 8 8',
  right: 'm9 4 8 8-8 8',
  plus: 'M12 4v16M4 12h16',
  tick: 'm4 13 5.5 5.5L20 6',
  cross: 'm5 5 14 14M19 5 5 19',
  pause: 'M8 4v16M16 4v16',
  play: 'M7 4v16l13-8z',
  skip: 'M4 5v14l11-7zM20 5v14',
  flag: 'M5 22V3h15l-4 5.5 4 5.5H5',
  ring: 'M20 12a8 8 0 1 1-3-6.2M18 2v5h-5',
  pencil: 'm4 20 1-5L16 4l4 4L9 19z',
  robot: 'M4 8h16v12H4zM12 8V3M9 13v2m6-2v2',
  crown: 'm3 7 5 4 4-7 4 7 5-4-2 12H5z',
  locked: 'M5 11h14v10H5zM8 11V7a4 4 0 0 1 8 0v4',
  unlocked: 'M5 11h14v10H5zM8 11V7a4 4 0 0 1 7.5-2',
  moon: 'M10 3a9 9 0 1 0 11 11A8 8 0 0 1 10 3z',
  wifi: 'M2 9a15 15 0 0 1 20 0M6.5 14a8.5 8.5 0 0 1 11 0M12 19v.1',
  offline: 'M2 9a15 15 0 0 1 20 0M6 14a9 9 0 0 1 12 0M12 19.5v.01M4 3l16 18',
  menu: 'M4 6h16M4 12h16M4 18h16',
  help: 'M7 8c0-6 10-6 10 0 0 4-5 3.5-5 7.5M12 20.5v.1',
  switches: 'M3 7h18M3 17h18M9 3v8m6 2v8',
}

export type IconName = keyof typeof ICONS
