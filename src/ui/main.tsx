import { render } from 'preact';
import { App } from './App';
import { startNavigation } from './navigation';
import { startIncoming } from './platform/incoming';
import { startOffline } from './platform/offline';
import { startPreferences } from './preferences';
import './styles/base.css';
import './styles/layout.css';
import './styles/content.css';
import './styles/controls.css';
import './styles/badges.css';

startPreferences();
startNavigation();
startOffline();
startIncoming();
render(<App />, document.getElementById('app') ?? document.body);
