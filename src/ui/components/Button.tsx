import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { reporting } from '../messages';
import { revealProblem } from '../reveal-problem';

interface ButtonProps {
  readonly kind?: 'primary' | 'blocked' | 'strong' | 'quiet' | 'danger';
  readonly disabled?: boolean;
  /** Makes it one of a set of which some are on. */
  readonly pressed?: boolean;
  /** While a returned promise is pending, further taps are ignored. A failure is reported. */
  readonly onClick: () => unknown;
  readonly children: ComponentChildren;
}

export function Button({ kind, disabled, pressed, onClick, children }: ButtonProps): JSX.Element {
  const [task] = useState({ isRunning: false });
  const start = (): void =>
    reporting(async () => {
      if (task.isRunning) return;
      task.isRunning = true;
      try {
        await onClick();
      } finally {
        task.isRunning = false;
      }
    });
  return (
    <button
      type="button"
      class={`button ${kind ?? ''}`}
      disabled={disabled}
      aria-pressed={pressed}
      onClick={start}
    >
      {children}
    </button>
  );
}

/** Stands in for the main button while something is missing, and leads to it. */
export function Blocked({ reason }: { reason: string }): JSX.Element {
  return (
    <Button kind="blocked" onClick={revealProblem}>
      {reason}
    </Button>
  );
}
