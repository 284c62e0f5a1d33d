// The server and the database of docs/apps.md.
import { EventEmitter } from 'node:events';
import { connectFour, parseBoard, ticTacToe } from 'gridrules';
import { loadMatch, Match, ultimate } from 'gridrules/match';
import { expect, test } from 'vitest';
import { recipe } from './recipes.js';

const createRoom = await recipe('createRoom');
const toDocument = await recipe('toDocument');
const afterMove = await recipe('afterMove');

/** A client of a room. As in the ws package, what it sends arrives as bytes. */
function connect(join, seat) {
  const received = [];
  const socket = Object.assign(new EventEmitter(), {
    send: (text) => received.push(JSON.parse(text)),
  });
  join(socket, seat);
  return {
    received,
    send: (text) => socket.emit('message', Buffer.from(text)),
    close: () => socket.emit('close'),
  };
}

test('two players play to the end, and a spectator watches until they leave', () => {
  const join = createRoom(new Match(connectFour()));
  const [red, yellow, spectator] = [1, 2, undefined].map((seat) => connect(join, seat));
  for (let round = 0; round < 3; round++) {
    red.send('{"col":0}');
    yellow.send('{"col":1}');
  }
  spectator.close();
  red.send('{"row":2,"col":0}');
  expect(yellow.received.at(-1).snapshot).toMatchObject({ status: 'won', winner: 1 });
  expect([red, yellow, spectator].map(({ received }) => received.length)).toEqual([8, 8, 7]);
});

test.each([
  [undefined, '{"col":0}', 'wrong-turn'],
  [undefined, '{"col":0,"player":1}', 'wrong-turn'],
  [2, '{"col":0,"player":1}', 'wrong-turn'],
  [1, '{"col":7}', 'out-of-bounds'],
  [1, 'null', 'invalid-move'],
  [1, '{"col"', 'invalid-move'],
])('seat %s sends %s, and alone is told %s', (seat, text, code) => {
  const match = new Match(connectFour());
  const join = createRoom(match);
  const [sender, other] = [connect(join, seat), connect(join)];
  sender.send(text);
  expect(sender.received.slice(1)).toEqual([{ code, message: expect.any(String) }]);
  expect([other.received.length, match.moves]).toEqual([1, []]);
});

test('a client that joins late can draw ultimate', () => {
  const join = createRoom(new Match(ultimate(), { moves: 'f6' }));
  expect(connect(join).received[0].snapshot.view.open).toEqual([{ row: 0, col: 2 }]);
});

test('a document holds no arrays, and a match goes on from it', () => {
  const stored = toDocument(new Match(ticTacToe(), { board: parseBoard('XX./OO./...') }));
  expect(stored).toEqual({ saved: expect.any(String), status: 'playing', turn: 1 });
  expect(afterMove(stored, 2, { row: 1, col: 2 })).toMatchObject({ ok: false, code: 'wrong-turn' });
  const { document } = afterMove(stored, 1, { row: 0, col: 2 });
  expect(document).toEqual({ saved: expect.any(String), status: 'won', turn: null });
  expect(loadMatch(document.saved).winner).toBe(1);
});
