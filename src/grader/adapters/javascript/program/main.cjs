// The JavaScript launcher. It runs a whole program, as grader/run/programs/launcher.ts describes. Its
// arguments are the program's main file and the student's folder.
const { realpathSync } = require('node:fs');
const { syncBuiltinESMExports } = require('node:module');
const { installRandom, seed } = require('../random.cjs');
const { installEventLoop } = require('./event-loop.cjs');
const { reportFailures } = require('./failures.cjs');
const { runMain } = require('./modules.cjs');
const { installDialogs } = require('./packages.cjs');
const { announce, installStreams } = require('./streams.cjs');

const [main, root] = process.argv.slice(2).map((path) => realpathSync(path));
process.argv = [process.execPath, main];
process.execArgv = [];

installStreams();
installDialogs();
installEventLoop();
installRandom();
seed(Number(process.env.GRIDRULES_SEED ?? 0));
syncBuiltinESMExports();
reportFailures(root);

announce({ event: 'started' });
runMain(main);
