import type { JSX } from 'preact';
import { latestBattle } from '../../../storage/battle-list';
import { Button } from '../../components/Button';
import { LinkRow } from '../../components/LinkRow';
import { Screen } from '../../components/Screen';
import { useLoaded } from '../../hooks/use-loaded';
import { HomeNotices } from './HomeNotices';
import './home.css';

const PLACES = [
  ['/quick', 'Quick resolve', 'One roll, no army'],
  ['/armies', 'Armies', 'Build and print lists'],
  ['/battles', 'Battles', 'Start or resume'],
  ['/campaigns', 'Campaigns', 'Linked battles'],
  ['/rules', 'Rules', 'Reference sheets'],
  ['/house-rules', 'House rules', 'Change or write rules'],
  ['/receive', 'Receive', 'By QR code or file'],
  ['/settings', 'Settings', 'Backup and looks'],
] as const;

export function Home(): JSX.Element {
  const loaded = useLoaded(latestBattle, []);
  const battle = loaded.status === 'ready' ? loaded.value : undefined;
  const playSample = async (): Promise<void> => (await import('./play-sample')).playSample();

  const footer = battle ? (
    <a class="button primary two-lines" href={`#/battles/${battle.header.id}`}>
      <span>Continue {battle.header.name}</span>
      <small>
        Turn {battle.turn} · {battle.sides.join(' against ')}
      </small>
    </a>
  ) : (
    <Button kind="primary" onClick={playSample}>
      Play a sample battle
    </Button>
  );

  return (
    <Screen
      title="Adjutant"
      subtitle="You move the figures. It does the paperwork."
      footer={loaded.status !== 'loading' && footer}
    >
      <HomeNotices />
      <nav class="places" aria-label="Main">
        {PLACES.map(([to, title, detail]) => (
          <a key={to} class="card" href={`#${to}`}>
            <strong>{title}</strong> <small>{detail}</small>
          </a>
        ))}
      </nav>
      <div class="rows">
        <LinkRow to="/samples" title="Sample battles" detail="One for every ruleset" />
      </div>
    </Screen>
  );
}
