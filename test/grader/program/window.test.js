import { expect, test } from 'vitest';
import { assignmentFor, consoleGame, failedKinds, failureIn, gradeModel } from './model.js';

const assignment = assignmentFor({ move: 'click', printsBoard: undefined });

const shapeAt = (row, col, style, size = 0.6) => {
  const [from, to] = [0.5 - size / 2, 0.5 + size / 2];
  const box = [col + from, row + from, col + to, row + to].map((units) => units / 3);
  return { kind: 'Circle', box, style };
};

/** After each click, it clears the window and draws `paint(row, col, mark)` for each mark. */
function gradeWindow(paint, { onClick = () => [], ...options } = {}) {
  return gradeModel((print, shapes) => {
    function* read({ mark }) {
      const { x, y } = yield 'click';
      const cell = [Math.floor(3 * y), Math.floor(3 * x)];
      shapes.push(...onClick(...cell, mark));
      return cell;
    }
    function draw(board) {
      const painted = board.flatMap((marks, row) =>
        marks.flatMap((mark, col) => (mark === '.' ? [] : paint(row, col, mark))),
      );
      shapes.splice(0, Infinity, ...painted);
      return '';
    }
    return consoleGame(print, { read, draw, ...options });
  }, assignment);
}

test.each([
  ['colour', shapeAt],
  ['size', (row, col, mark) => shapeAt(row, col, '', mark === 'X' ? 0.8 : 0.4)],
  ['text', (row, col, text) => ({ ...shapeAt(row, col, '', 0), kind: 'Text', text })],
])('marks that differ in %s get full marks', async (_, paint) => {
  expect((await gradeWindow(paint)).score).toBe(1);
});

test('a message over a taken square does not change it', async () => {
  const onClick = (row, col) => [
    shapeAt(row, col, 'panel', 2),
    { ...shapeAt(row, col, '', 0), kind: 'Text', text: 'Try again' },
  ];
  expect((await gradeWindow(shapeAt, { onClick })).score).toBe(1);
});

test('marks that look the same cost marks, and the feedback shows the clicks', async () => {
  const report = await gradeWindow((row, col) => shapeAt(row, col, 'red'));
  expect(failedKinds(report)).toEqual(['moves shown']);
  const { message } = failureIn(report, 'moves shown');
  expect(message.match(/clicked: +row \d, column \d/g)).toHaveLength(2);
  expect(message).toMatch(/drew the same mark at row \d, column \d as it had for Player 1/);
});

test('a mark in another square costs marks', async () => {
  const report = await gradeWindow((row, col, mark) => shapeAt(2 - row, col, mark));
  expect(failedKinds(report)).toEqual(['moves shown']);
  expect(failureIn(report, 'moves shown').actual).toMatch(/drew nothing in the square/);
});

test('a mark that is drawn over a taken square costs marks', async () => {
  const onClick = (row, col, mark) => [shapeAt(row, col, mark)];
  const report = await gradeWindow(shapeAt, { onClick });
  expect(failedKinds(report)).toEqual(['taken cells']);
  expect(failureIn(report, 'taken cells').actual).toMatch(/changed the square at/);
});

test('a console game is not graded as a window', async () => {
  const report = await gradeModel((print) => consoleGame(print), assignment);
  expect(report.couldNotRun).toContain('It should have waited for a click.');
});
