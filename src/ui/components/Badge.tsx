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

/** An origin that a whole list shares is marked once, on its heading. */
export function sharedOrigin(items: readonly { origin: Origin }[]): Origin | undefined {
  return new Set(items.map(({ origin }) => origin)).size === 1 ? items[0]?.origin : undefined;
}
