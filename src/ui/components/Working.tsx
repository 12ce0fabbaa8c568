import type { JSX } from 'preact';
import type { WorkingLine } from '../../rules/script';
import { OriginBadge } from './Badge';

export function Working({
  lines,
  title,
}: {
  lines: readonly WorkingLine[];
  title?: string;
}): JSX.Element | null {
  if (lines.length === 0) return null;
  return (
    <section class="card">
      {title && <h2>{title}</h2>}
      <dl class="pairs">
        {lines.map(({ label, value, origin }, index) => (
          <div key={index}>
            <dt>
              {label}
              <OriginBadge origin={origin} />
            </dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}
