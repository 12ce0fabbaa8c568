import type { JSX } from 'preact';
import type { Origin } from '../../rules/origin';
import type { Badge as BadgeData } from '../../rules/ruleset';

export function Badge({ text, tone }: BadgeData): JSX.Element {
  return <span class={`badge ${tone}`}>{text}</span>;
}

const ORIGIN_WORDS = {
  stated: '',
  reading: 'our reading',
  default: 'app default',
  house: 'house rule',
};

interface OriginBadgeProps {
  readonly origin: Origin | undefined;
  /** Readings are marked on the reference sheet only. */
  readonly readings?: boolean;
}

export function OriginBadge({ origin = 'stated', readings }: OriginBadgeProps): JSX.Element | null {
  if (origin === 'stated' || (origin === 'reading' && !readings)) return null;
  return (
    <>
      {' '}
      <span class={`origin ${origin}`}>{ORIGIN_WORDS[origin]}</span>
    </>
  );
}
