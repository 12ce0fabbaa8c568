import type { JSX } from 'preact';

interface ObjectionsProps {
  readonly objections: readonly string[];
  /** Set where they stand between the player and the roll. */
  readonly role?: 'alert';
}

/** Why the rules forbid an action. */
export function Objections({ objections, role }: ObjectionsProps): JSX.Element {
  return (
    <>
      {objections.map((objection) => (
        <p key={objection} class="card warning" role={role}>
          {objection}
        </p>
      ))}
    </>
  );
}
