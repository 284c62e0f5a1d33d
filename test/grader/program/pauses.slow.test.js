// Programs that wait for Enter, or for a click, before they go on.
import { describe, expect, test } from 'vitest';
import {
  assignmentFor,
  consoleGame,
  failedKinds,
  failureIn,
  gradeGame,
  gradeModel,
} from './model.js';

const BAD_MOVES = ['taken cells', 'off the board'];

const pause = (prompt) =>
  function* (print) {
    print(prompt);
    yield;
  };

describe('a right program gets full marks', () => {
  test.each(['Press Enter', 'Hit <RETURN> to go on', 'press any key...', '[Enter] to continue'])(
    'when it says "%s" after a bad move',
    async (prompt) => {
      expect((await gradeGame({ afterRefusal: pause(prompt) })).score).toBe(1);
    },
  );

  test('when it pauses after every move, even before it announces the ending', async () => {
    expect((await gradeGame({ afterBoard: pause('Press Enter.\n') })).score).toBe(1);
  });

  test.each([[['3']], [['', '3']]])('when it pauses before the set-up %j', async (setup) => {
    const dialogues = [{ input: ['big'], says: 'a number' }];
    const program = function* (print) {
      yield* pause('Press Enter to start')(print);
      while ((yield) !== '3') print('Type a number.');
      yield* consoleGame(print);
    };
    expect((await gradeModel(program, assignmentFor({ setup, dialogues }))).score).toBe(1);
  });

  test('when it refuses the first line of a move, and then pauses', async () => {
    function* read({ print }) {
      print('Row: ');
      const row = Number(yield);
      if (row < 0 || row > 2) return [row, 0];
      print('Column: ');
      return [row, Number(yield)];
    }
    const options = { read, afterRefusal: pause('Press Enter') };
    expect((await gradeGame(options, assignmentFor({ move: '{row}\n{col}' }))).score).toBe(1);
  });

  test('when its prompt for a move only looks like a pause', async () => {
    function* read({ print }) {
      print('Your move (press Enter to give up): ');
      const line = yield;
      if (line === '') throw new Error('given up');
      return line.split(' ').map(Number);
    }
    expect((await gradeGame({ read })).score).toBe(1);
  });
});

test.each([true, false])(
  'a pause in other words after every move gives no score, with printsBoard %s',
  async (printsBoard) => {
    const report = await gradeGame(
      { afterBoard: pause('Weiter? ') },
      assignmentFor({ printsBoard }),
    );
    expect(report.couldNotRun).toMatch(/any pause says "press Enter"[^]*Weiter\?/);
  },
);

describe('a faulty program still loses marks', () => {
  test('when it pauses, and passes the turn', async () => {
    const report = await gradeGame({ afterRefusal: pause('Press Enter'), losesTurn: true });
    expect(failedKinds(report)).toEqual(BAD_MOVES);
    const { likelyCause, message } = failureIn(report, 'taken cells');
    expect(likelyCause).toContain('likely passes the turn');
    expect(message).toContain('typed:     (Enter)');
  });

  test.each(['Enter another square: ', 'Type another and press Enter: '])(
    'when it asks "%s", and ignores the answer',
    async (prompt) => {
      const report = await gradeGame({ afterRefusal: pause(prompt) });
      expect(failedKinds(report)).toEqual(BAD_MOVES);
      expect(failureIn(report, 'taken cells').likelyCause).toContain('ignores that move');
    },
  );

  test('when each empty line is a bad move that passes the turn back', async () => {
    let isRetry = false;
    function* read({ print }) {
      print(isRetry ? 'Press Enter after your move: ' : 'Move: ');
      isRetry = false;
      return (yield).split(' ').map(Number);
    }
    const afterRefusal = () => {
      isRetry = true;
      return [];
    };
    const report = await gradeGame({ read, afterRefusal, losesTurn: true });
    expect(failedKinds(report)).toEqual(BAD_MOVES);
  });
});
