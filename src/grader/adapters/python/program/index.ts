// The source of each module of the Python launcher, by its name. `main.py` is the place to start.
// They make a package inside the adapter's, so `..` in their imports is `../python`.
import clock from './clock.py';
import colours from './colours.py';
import console from './console.py';
import events from './events.py';
import failures from './failures.py';
import graphics from './graphics.py';
import importing from './importing.py';
import main from './main.py';
import pictures from './pictures.py';
import screen from './screen.py';
import shapes from './shapes.py';
import texts from './texts.py';
import toolkit from './toolkit.py';
import window from './window.py';

export const PYTHON_PROGRAM_MODULES: Readonly<Record<string, string>> = {
  clock,
  colours,
  console,
  events,
  failures,
  graphics,
  importing,
  main,
  pictures,
  screen,
  shapes,
  texts,
  toolkit,
  window,
};
