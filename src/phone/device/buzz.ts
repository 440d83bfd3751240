const PATTERNS = {
  turn: [120, 80, 120],
  slam: [40],
  loss: [400],
  win: [80, 60, 80, 60, 300],
}

/** Does nothing on an iPhone, or before the first tap, when Chrome would log a complaint. */
export function buzz(pattern: keyof typeof PATTERNS): void {
  if (navigator.userActivation?.hasBeenActive !== false) navigator.vibrate?.(PATTERNS[pattern])
}
