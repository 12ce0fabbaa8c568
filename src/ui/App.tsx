import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useErrorBoundary, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { DeadEnd } from './components/DeadEnd';
import { Interruptions } from './components/Interruptions';
import { announcement } from './messages';
import { address } from './navigation';
import { guardAgainstDoubleTaps } from './platform/double-tap';
import { matchRoute, type Match, type Routes, type ScreenComponent } from './router';

const screens = new Map<Routes[string], ScreenComponent | Promise<ScreenComponent>>();

function screenFor(match: Match): ScreenComponent | Promise<ScreenComponent> {
  const screen = screens.get(match.load) ?? match.load(match);
  screens.set(match.load, screen);
  return screen;
}

/** Keeps the last screen up while the next one's code loads. */
function Router(): JSX.Element | null {
  const match = matchRoute(address.value);
  const screen = match && screenFor(match);
  const shown = useRef<JSX.Element | null>(null);
  const [, redraw] = useState({});

  useLayoutEffect(() => {
    if (!match || !(screen instanceof Promise)) return;
    const failed = (error: unknown) => (): JSX.Element => (
      <DeadEnd title="This screen did not load" error={error} />
    );
    void screen.catch(failed).then((loaded) => {
      screens.set(match.load, loaded);
      redraw({});
    });
  }, [screen]);

  if (!match || !screen) {
    shown.current = <DeadEnd title="No such page" error="There is nothing at this address." />;
  } else if (!(screen instanceof Promise)) {
    const Screen = screen;
    shown.current = (
      <Boundary key={match.path}>
        <Screen param={match.param} query={match.query} />
      </Boundary>
    );
  }
  return shown.current;
}

function Boundary({ children }: { children: ComponentChildren }): JSX.Element {
  const [error] = useErrorBoundary() as [unknown, () => void];
  return error ? <DeadEnd title="Something went wrong" error={error} /> : <>{children}</>;
}

export function App(): JSX.Element {
  useEffect(guardAgainstDoubleTaps, []);
  return (
    <>
      <Interruptions>
        <Router />
      </Interruptions>
      <p class="visually-hidden" role="status">
        {announcement}
      </p>
    </>
  );
}
