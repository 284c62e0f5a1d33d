// The files of the JavaScript launcher, by name. The build inlines them as text.
import colours from './colours.cjs';
import eventLoop from './event-loop.cjs';
import events from './events.cjs';
import failures from './failures.cjs';
import main from './main.cjs';
import modules from './modules.cjs';
import prompts from './prompts.cjs';
import streams from './streams.cjs';
import syntax from './syntax.cjs';

export const LAUNCHER_SOURCES: Readonly<Record<string, string>> = {
  'colours.cjs': colours,
  'event-loop.cjs': eventLoop,
  'events.cjs': events,
  'failures.cjs': failures,
  'main.cjs': main,
  'modules.cjs': modules,
  'prompts.cjs': prompts,
  'streams.cjs': streams,
  'syntax.cjs': syntax,
};
