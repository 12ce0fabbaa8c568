import { expect, test } from 'vitest';
import { profileOf } from './profile';

const event = (name, from, length, tid = 1, data = {}) => ({
  name,
  pid: 1,
  tid,
  ts: from * 1000,
  dur: length * 1000,
  args: { data },
});

test('a profile counts the main thread’s outermost work, while the clock runs', () => {
  const events = [
    event('Layout', 2, 5),
    event('EventDispatch', 10, 1, 1, { type: 'pointerup' }),
    event('FunctionCall', 13, 2),
    event('RunMicrotasks', 12, 8),
    event('Layout', 20, 4),
    event('Paint', 24, 3, 2),
    event('Paint', 28, 9),
  ];
  expect(profileOf(events, 20)).toEqual({
    all: 20,
    script: 8,
    'style and layout': 4,
    paint: 2,
    'waiting and other': 6,
  });
});
