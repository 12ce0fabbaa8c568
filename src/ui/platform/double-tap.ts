const DOUBLE_TAP_MILLISECONDS = 300;
const RADIUS_PIXELS = 24;

/** Not toggles, steppers or Undo, which are meant to be tapped again and again. */
const ONE_TAP_CONTROLS = ':is(main, footer) :is(.button:not([aria-pressed]), .piece-face)';

/**
 * Covers the spot just tapped for a moment. A write is quicker than a finger, so the second half of
 * a double tap would otherwise repeat the action, or press whatever has taken its place.
 */
function coverTap({ target, detail, clientX, clientY }: MouseEvent): void {
  const isFromKeyboard = detail === 0;
  if (isFromKeyboard || !(target instanceof Element) || !target.closest(ONE_TAP_CONTROLS)) return;
  const cover = document.createElement('div');
  cover.style.cssText = `position: fixed; z-index: 100; touch-action: manipulation;
    -webkit-tap-highlight-color: transparent; padding: ${RADIUS_PIXELS}px;
    left: ${clientX - RADIUS_PIXELS}px; top: ${clientY - RADIUS_PIXELS}px`;
  // Keeps the focus where it is, and stops a phone from moving the tap to the nearest button.
  cover.addEventListener('mousedown', (event) => event.preventDefault());
  document.body.append(cover);
  setTimeout(() => cover.remove(), DOUBLE_TAP_MILLISECONDS);
}

export function guardAgainstDoubleTaps(): () => void {
  addEventListener('click', coverTap, true);
  return () => removeEventListener('click', coverTap, true);
}
