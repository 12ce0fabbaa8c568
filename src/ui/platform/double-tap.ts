const DOUBLE_TAP_MILLISECONDS = 300;
const RADIUS_PIXELS = 24;

/** Not toggles, steppers or Undo, which are meant to be tapped again and again. */
const ONE_TAP_CONTROLS = ':is(main, footer) :is(.button:not([aria-pressed]), .piece-face)';

/**
 * Covers the spot just tapped for a moment. A write is quicker than a finger, so the second half of
 * a double tap would otherwise repeat the action, or press whatever has taken its place.
 */
export function guardAgainstDoubleTaps(): () => void {
  const cover = document.createElement('div');
  // It waits beyond the corner in a layer of its own, so moving it costs no layout or paint.
  cover.style.cssText = `position: fixed; z-index: 100; touch-action: manipulation;
    will-change: translate; padding: ${RADIUS_PIXELS}px;
    left: ${-2 * RADIUS_PIXELS}px; top: ${-2 * RADIUS_PIXELS}px`;
  // Keeps the focus where it is, and stops a phone from moving the tap to the nearest button.
  cover.addEventListener('mousedown', (event) => event.preventDefault());
  let timer: number | undefined;

  const coverTap = ({ target, detail, clientX, clientY }: MouseEvent): void => {
    const isFromKeyboard = detail === 0;
    if (isFromKeyboard || !(target instanceof Element) || !target.closest(ONE_TAP_CONTROLS)) return;
    cover.style.translate = `${clientX + RADIUS_PIXELS}px ${clientY + RADIUS_PIXELS}px`;
    clearTimeout(timer);
    timer = window.setTimeout(() => (cover.style.translate = ''), DOUBLE_TAP_MILLISECONDS);
  };

  document.body.append(cover);
  addEventListener('click', coverTap, true);
  return () => {
    removeEventListener('click', coverTap, true);
    cover.remove();
  };
}
