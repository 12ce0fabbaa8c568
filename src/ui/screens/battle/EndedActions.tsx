import type { JSX } from 'preact';
import type { Playing } from './battle-screen';

/** The roster's footer once the battle is over. */
export function EndedActions({ session, home }: Playing): JSX.Element {
  const { header } = session;
  return (
    <>
      <div class="row">
        <a class="button" href={`#${home}/log`}>
          Log
        </a>
        <a class="button" href={`#${home}/more`}>
          More
        </a>
        {header.campaign && (
          <a class="button" href={`#/report/battle/${header.id}`}>
            Report
          </a>
        )}
      </div>
      <a
        class="button primary"
        href={header.campaign ? `#/campaigns/${header.campaign}` : `#/report/battle/${header.id}`}
      >
        {header.campaign ? 'Back to the campaign' : 'Read the battle report'}
      </a>
    </>
  );
}
