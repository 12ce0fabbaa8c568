const UNFINISHED = '[aria-invalid="true"], [data-unanswered] button';

/** Brings the first field that is wrong or unanswered into view. False if there is none yet. */
export function revealProblem(): boolean {
  const reveal = (): boolean => {
    const field = document.querySelector<HTMLElement>(UNFINISHED);
    field?.closest('details')?.setAttribute('open', '');
    field?.focus({ preventScroll: true });
    field?.scrollIntoView({ block: 'center' });
    return field !== null;
  };
  if (reveal()) return true;
  // The tap that asked may itself be what makes the message appear.
  requestAnimationFrame(reveal);
  return false;
}
