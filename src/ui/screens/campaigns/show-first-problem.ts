/** Moves to the first field with a message, once the screen has drawn it. */
export function showFirstProblem(): void {
  requestAnimationFrame(() =>
    document.querySelector<HTMLElement>('[aria-invalid="true"]')?.focus(),
  );
}
