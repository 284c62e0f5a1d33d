// The boardgame.io recipe of docs/apps.md, on a real server that only this computer can reach.
import { createRequire } from 'node:module';
import { loadMatch } from 'gridrules/match';
import { afterAll, afterEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { recipe } from './recipes.js';

const require = createRequire(import.meta.url);
const { Client, LobbyClient } = require('boardgame.io/client');
const { SocketIO } = require('boardgame.io/multiplayer');

// boardgame.io logs each move that it refuses.
vi.spyOn(console, 'error').mockImplementation(() => {});
vi.spyOn(console, 'log').mockImplementation(() => {});

const game = await recipe('ConnectFour');
const server = await recipe('server');
const running = await server.run({ port: { host: '127.0.0.1', port: 0 } });
const address = `http://127.0.0.1:${running.appServer.address().port}`;
const lobby = new LobbyClient({ server: address });
afterAll(() => server.kill(running));

// An error in one of the server's handlers is an unhandled rejection, which would end its process.
const crashes = [];
process.on('unhandledRejection', (error) => crashes.push(error));
afterEach(() => expect(crashes.splice(0)).toEqual([]));

const until = (check) => vi.waitFor(check, { timeout: 10_000 });
const stateOnServer = (matchID) => server.db.fetch(matchID, { state: true }).state;

function connect(options) {
  const multiplayer = SocketIO({ server: address, socketOpts: { forceNew: true } });
  const client = Client({ game, multiplayer, debug: false, ...options });
  client.start();
  onTestFinished(() => client.stop());
  return client;
}

/** Two clients that have joined a new match through the lobby. */
async function newMatch() {
  const { matchID } = await lobby.createMatch(game.name, { numPlayers: 2 });
  const clients = [];
  for (const playerName of ['first', 'second']) {
    const seat = await lobby.joinMatch(game.name, matchID, { playerName });
    clients.push(
      connect({ matchID, playerID: seat.playerID, credentials: seat.playerCredentials }),
    );
  }
  await until(() => expect(clients.map((client) => client.getState())).not.toContain(null));
  return clients;
}

/** Plays a legal move, and waits until both clients have it from the server. */
async function play(clients, seat, row, col) {
  const logLength = clients[seat].getState().log.length;
  clients[seat].moves.play(row, col);
  await until(() => {
    for (const client of clients) expect(client.getState().log.length).toBeGreaterThan(logLength);
  });
}

/** Sends an action as a modified client could, without the checks of the usual one. */
function send(client, { type, payload, state, ...envelope }) {
  const { credentials } = client;
  const { stateID, matchID, playerID } = {
    stateID: client.getState()._stateID,
    matchID: client.matchID,
    playerID: client.playerID,
    ...envelope,
  };
  const action = { type, state, payload: { playerID, credentials, ...payload } };
  client.transport.socket.emit('update', action, stateID, matchID, playerID);
}

test('two clients play a match to a win', async () => {
  const clients = await newMatch();
  for (let n = 0; n < 7; n++) await play(clients, n % 2, 5 - Math.floor(n / 2), n % 2);
  for (const client of clients) expect(client.getState().ctx.gameover).toEqual({ winner: '0' });
});

async function expectResignation(clients, winner) {
  await until(() => {
    for (const client of clients)
      expect(client.getState().ctx.gameover).toEqual({ winner: String(winner - 1) });
  });
  const { G } = stateOnServer(clients[0].matchID);
  expect(loadMatch(G).result()).toEqual({ winner, reason: 'resignation', wins: [] });
}

test.each([
  ['on their turn', 1, 1],
  ["on the opponent's turn", 0, 2],
])('a player resigns %s', async (_, seat, winner) => {
  const clients = await newMatch();
  await play(clients, 0, 5, 0);
  clients[seat].moves.resign();
  await expectResignation(clients, winner);
});

test("a resignation counts if it crosses the opponent's move", async () => {
  const clients = await newMatch();
  await play(clients, 0, 5, 0);
  send(clients[1], { ...resignation(), stateID: 0 });
  await expectResignation(clients, 1);
});

test('a move out of turn, and a resignation after the end, change nothing', async () => {
  const clients = await newMatch();
  const refused = (words) => until(() => expect(console.error.mock.calls.join()).toContain(words));
  console.error.mockClear();
  send(clients[1], move());
  await refused('invalid move');
  clients[1].moves.resign();
  await expectResignation(clients, 1);
  send(clients[0], resignation());
  await refused('game over');
  await expectResignation(clients, 1);
  expect(stateOnServer(clients[0].matchID).G.moves).toEqual([]);
});

test('the usual client offers no events', async () => {
  const [client] = await newMatch();
  expect(client.events).toEqual({});
});

const event = (type, ...args) => ({ type: 'GAME_EVENT', payload: { type, args } });
const move = (payload) => ({
  type: 'MAKE_MOVE',
  payload: { type: 'play', args: [5, 6], ...payload },
});
const resignation = (payload) => move({ type: 'resign', args: [], ...payload });
/** Converting this to a string throws. */
const UNPRINTABLE = { toString: 0 };

describe('the game goes on unchanged after', () => {
  /** The second player misbehaves on their turn, and then moves. One socket keeps those in order. */
  async function expectNoEffect(misbehave) {
    const clients = await newMatch();
    await play(clients, 0, 5, 0);
    misbehave(clients[1]);
    await play(clients, 1, 5, 1);
    const { G, ctx, _stateID } = stateOnServer(clients[0].matchID);
    const moves = G.moves.map(({ row, col }) => `${row},${col}`).join(' ');
    expect([moves, G.end, ctx.gameover, _stateID]).toEqual(['5,0 5,1', undefined, undefined, 2]);
    expect(ctx).toMatchObject({ currentPlayer: '0', turn: 3, phase: null });
    expect(ctx.activePlayers).toEqual({ 0: null, 1: null });
  }

  test.each([
    ['endGame', event('endGame', { winner: '1' })],
    ['pass', event('pass')],
    ['endTurn', event('endTurn', { next: '1' })],
    ['endPhase', event('endPhase')],
    ['setPhase', event('setPhase', 'other')],
    ['endStage', event('endStage')],
    ['setStage', event('setStage', 'other')],
    ['setActivePlayers', event('setActivePlayers', { all: 'other' })],
    ['an event that does not exist', event('toString')],
    ["an undo of the opponent's move", { type: 'UNDO', payload: { playerID: null } }],
    ['a redo', { type: 'REDO' }],
    ['a move in mid-air', move({ args: [0, 0] })],
    ['a move on a taken cell', move({ args: [5, 0] })],
    ['a move off the board', move({ args: [5, -1] })],
    ['a move with no cell', move({ args: [] })],
    ['a move with null for its arguments', move({ args: null })],
    ['a move in strings', move({ args: ['5', '6'] })],
    ['a move in fractions', move({ args: [5, 0.5] })],
    ['a move that cannot be logged', move({ args: [UNPRINTABLE] })],
    ['a move that does not exist', move({ type: '__defineGetter__' })],
    ['a move by nobody, which would not end the turn', move({ playerID: null })],
    ['a move with the wrong credentials', move({ credentials: 'wrong' })],
    ["a move from the opponent's seat", { ...move(), playerID: '0' }],
    ['a resignation for the opponent', { ...resignation(), playerID: '0' }],
    ['a resignation from a third seat', { ...resignation(), playerID: '2' }],
    ['a resignation with the wrong credentials', resignation({ credentials: 'wrong' })],
    ['a move from a third seat', { ...move(), playerID: '2' }],
    ['a move with a malformed state number', { ...move(), stateID: UNPRINTABLE }],
    ['a move with a malformed match', { ...move(), matchID: UNPRINTABLE }],
    ['a move with a malformed seat', { ...move(), playerID: UNPRINTABLE }],
  ])('%s', (_, action) => expectNoEffect((client) => send(client, action)));

  test.each(['SYNC', 'UPDATE', 'RESET'])('a %s action that carries a won game', (type) =>
    expectNoEffect((client) => {
      const state = structuredClone(stateOnServer(client.matchID));
      state.ctx.gameover = { winner: '1' };
      send(client, { type, state });
    }),
  );

  test('an empty message', () =>
    expectNoEffect(({ transport }) => transport.socket.emit('update')));

  test("the usual client's undo", () => expectNoEffect((client) => client.undo()));
});

describe('there is no third seat', () => {
  test.each([1, 3])('the lobby refuses a match for %i', async (numPlayers) => {
    await expect(lobby.createMatch(game.name, { numPlayers })).rejects.toThrow('400');
  });

  test('the lobby refuses a third player', async () => {
    const [{ matchID }] = await newMatch();
    const join = (seat) => lobby.joinMatch(game.name, matchID, { playerName: 'third', ...seat });
    await expect(join({})).rejects.toThrow('409');
    await expect(join({ playerID: '2' })).rejects.toThrow('404');
  });

  test('a client cannot start a match for three without the lobby', async () => {
    const [{ transport }] = await newMatch();
    transport.socket.emit('sync', 'for-three', '2', undefined, 3);
    transport.socket.emit('sync', 'for-two', '0', undefined, 2);
    await until(() => expect(stateOnServer('for-two')).toBeDefined());
    expect(stateOnServer('for-three')).toBeUndefined();
  });
});
